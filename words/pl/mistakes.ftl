### What can be wrong with a puzzle file. Each follows the number of its line. $key is the key at
### fault, $heading the word in the brackets above it, and $typed what the file has.

mistake-syntax = nie da się zrozumieć { $typed }. { $slip ->
    [endings] Zapisz plik z końcami wierszy Windows lub Unix
    [invisible] Wpisz ten wiersz od nowa, bo jest w nim niewidoczny znak
    [heading] Każdą część zacznij od osobnego wiersza w podwójnych nawiasach, na przykład [[animal]]
    [curly] Użyj prostego cudzysłowu (")
    [backslash] Każdy znak \ wpisz dwa razy
    [comment] Komentarz zacznij od #
   *[value] Pisz nazwa = wartość, a słowa bierz w "cudzysłów"
}
mistake-version = to wersja { $typed-digits } formatu, a ten Talebox czyta wersję { $most }: zaktualizuj go

## Keys and their values

mistake-key = { $typed } nic tu nie znaczy. { $fix ->
    [crossing] To słowo dotyczy przeprawy, a to jest las: usuń ten wiersz
    [forest] To słowo dotyczy lasu, a to jest przeprawa: usuń ten wiersz
    [top] Przenieś ten wiersz na samą górę, nad pierwszy wiersz z [[
    [guess] Może chodziło o { $guess }?
   *[list] Tutaj można użyć: { $all }
}
mistake-lacks = w tym [[{ $heading }]] brakuje wiersza takiego jak { $example }
mistake-heading = nad każdym napisz [[{ $key }]], z dwoma nawiasami po obu stronach
mistake-too-many = w zagadce [[{ $heading }]] może być najwyżej { $most } razy: usuń kilka
mistake-number = { $key } musi być liczbą całkowitą od { $least-digits } do { $most-digits }, bez cudzysłowu
mistake-flag = { $key } musi mieć wartość true albo false, bez cudzysłowu
mistake-text = { $key } musi mieć od 1 do { $most-digits } znaków, w "cudzysłowie"
mistake-choice = { $key } musi mieć wartość { $all }

## Names and pictures. $guess is none where no known word is near.

mistake-word = { $typed } nie może być nazwą: użyj liter, w jednym wierszu
mistake-twins = nazwa { $typed } się powtarza. Nazwij każdego inaczej albo zostaw jednego i ustaw count = 2
mistake-name = nikt nie nazywa się { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Może chodziło o { $guess }?
} Do wyboru są: { $all }
mistake-one-name = { $key } musi być jedną nazwą w "cudzysłowie"
mistake-names = { $key } wymaga nazw w cudzysłowie, na przykład ["wolf", "goat"]
mistake-twice = { $typed } jest na tej liście dwa razy: wystarczy raz
mistake-picture = nie ma obrazka { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Może chodziło o { $guess }?
} Do wyboru są: { $all }

## The puzzle as a whole

mistake-nobody = w tej zagadce nikogo nie ma: dodaj [[animal]] dla lasu albo [[traveller]] dla przeprawy
mistake-two-families = plik ma [[animal]] dla lasu albo [[traveller]] dla przeprawy, ale nie jedno i drugie
mistake-one-kind = w lesie muszą być co najmniej dwa gatunki: dodaj jeszcze jedno zwierzę
mistake-no-traveller = nie ma kto się przeprawić: potrzebny jest co najmniej jeden podróżny
mistake-no-rower = nikt nie umie sterować, więc nikt się nie przeprawi: ustaw komuś rows = true
mistake-loads = miejsca można zająć na ponad { $most-digits } sposobów, a to za dużo dla pudełka: daj mniej miejsc

## Rules

mistake-two-bans = zasada ma never albo never_more z than, ale nie jedno i drugie: zrób dwie zasady
mistake-no-names = ta zasada nikogo nie dotyczy: { $key } wymaga nazw, na przykład ["wolf", "goat"]
mistake-both-sides = never_more i than muszą mieć różne nazwy
mistake-start-together = ta zasada jest złamana już na początku, bo wszyscy zaczynają po jednej stronie. Dodaj kogoś do pilnowania, pisząc unless = ["NAZWA"]
mistake-start-more = ta zasada jest złamana już na początku, bo wszyscy zaczynają po jednej stronie: { $more } i tylko { $than }. Zmień którąś liczbę
mistake-person = imię własne nie ma rodzajnika: usuń article albo person
mistake-bridge-boat = na moście nie ma łódki: usuń ten wiersz albo zmień over

## Meals

mistake-becomes = becomes może mieć najwyżej dwie nazwy, bo zwierząt nigdy nie przybywa
mistake-goal = goal wymaga nazw z liczbami, na przykład { $example }

## Pictures of one's own

mistake-picture-outside = { $typed } leży poza folderem tego pliku: umieść obrazek obok i wpisz samą nazwę
mistake-picture-data = obrazek w tym wierszu jest uszkodzony: usuń wiersz albo narysuj go od nowa

## In the page's editor

mistake-at = wiersz { $line-digits }: { $cause }
mistake-size = plik przekracza limit 64 KiB
verdict-solved = Da się! Wystarczy: { moves }.{ $plain ->
    [yes] { "" }
   *[no] { " " }Najlepszy wynik: { $score }.
}
verdict-impossible = Tej zagadki nie da się rozwiązać. Obejrzyj, dlaczego.
verdict-large = To za duże, żeby od razu odpowiedzieć. Obejrzyj, a się dowiesz.
verdict-your-name = Jak masz na imię? Wpisz je, a pojawi się w bajce.
verdict-unshown = Pudełko nie umie pokazać { $letter } w { $name }, a głos może to pominąć. Użyj zwykłych liter.
verdict-picture-missing = Brakuje jeszcze obrazka { $name }, więc zastępuje go litera. Otwórz także ten plik.
verdict-picture-damaged = Obrazek { $name } jest uszkodzony, więc zastępuje go litera.
verdict-tap-somebody = Stuknij tych, których dotyczy twoja zasada.
verdict-tap-a-keeper = Na początku wszyscy są razem. Stuknij też kogoś, kto pilnuje porządku.
verdict-change-a-count = Na początku wszyscy są razem i to już łamie twoją zasadę. Zmień u kogoś „{ page-count }”.
verdict-add-another = Twojej zagadce brakuje jeszcze kogoś. Stuknij „{ page-add }”.
verdict-tap-a-rower = Nikt jeszcze nie może się przeprawić. Stuknij u kogoś „{ page-rows }”.
verdict-tap-a-carrier = Nikt jeszcze nie może się przeprawić. Stuknij u kogoś „{ page-carries }”.
verdict-fewer-seats = Jest za dużo możliwości. Zmniejsz „{ page-seats }”.
verdict-too-many = To za dużo jak na jedną zagadkę. Stuknij krzyżyk na jednej z kart.
verdict-too-large = Twoja zagadka jest za duża. Stuknij krzyżyk przy jednym z rysunków.
verdict-use-letters = Imię musi mieć litery. Wpisz inne.
worksheet-cell = { $part }
worksheet-best = Najlepszy wynik: { $score }. Inne ruchy są tak samo dobre, jeśli nie łamią zasad i dają ten sam wynik.
worksheet-idea = Pomysł, w ruchu { $n-digits }: { $idea }.
