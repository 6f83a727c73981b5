### The web page. Each message is one line, with no variables.

## The box

page-box = Pudełko
page-in-sight = Na ekranie
page-back = Wstecz
page-up = W górę
page-down = W dół
page-select = Wybierz
page-unsaved = Ta przeglądarka nie może zapisać twoich gwiazdek. Znikną, gdy zamkniesz stronę.
page-keys = Na klawiaturze: strzałki, Enter to Wybierz, a Esc lub Backspace to Wstecz.
page-about = Pudełko, które rozwiązuje zagadki i robi z nich bajki.
page-view-play = Graj
page-view-make = Twórz
page-view-teach = Ucz
page-full-screen = Pełny ekran
page-leave = Wyjdź z pełnego ekranu
page-link-cut = Ten link został po drodze ucięty lub zmieniony, więc się nie otworzył. Poproś o cały link.
page-link-damaged = Ten link jest uszkodzony i się nie otworzył. Jest w nim coś, czego pudełko nie zna.
page-place-damaged = Przeglądarka źle zapamiętała twoje miejsce. Pudełko zaczyna od początku.

## Teach

page-own-puzzle = Moja zagadka
page-puzzle = Co dostanie klasa?
page-what-is-open = To, co jest otwarte w Graj, z ruchami
page-doors = Całe pudełko, od pierwszych drzwi
page-puzzles = Zagadki
page-challenges = Wyzwania
page-more = Więcej
page-a-level = Poziom z przygody
page-level = Poziom
page-another = Inna podobna
page-guess = Las: zgadnij, kto zostanie
page-as-game = Jako gra do rozwiązania
page-as-tale = Jako bajka z rozwiązaniem
page-out-of-range = Wpisz liczbę całkowitą z tego zakresu:
page-mend-first = Ta zagadka nie jest jeszcze gotowa. Otwórz ją w „{ page-view-make }”.
page-exhibit = Na wystawę
page-return-after = Zacznij od nowa po tylu sekundach bezczynności
page-attract-after = Opowiadaj bajki po tylu sekundach bezczynności
page-zero-is-never = 0 oznacza nigdy.
page-preview = To zobaczą na początku
page-try = Wypróbuj jak uczeń
page-the-link = Link
page-copy = Kopiuj
page-copied = Link jest skopiowany.
page-copy-by-hand = Przeglądarka go nie skopiowała. Link jest zaznaczony, skopiuj go ręcznie.
page-code = Kod QR z linkiem
page-no-code = Ten link jest za długi na kod QR.
page-address = Adres strony w internecie
page-address-why = Ta strona to plik na twoim urządzeniu, więc link do niej nikomu innemu nie zadziała. Umieść plik w internecie, na przykład na stronie szkoły, i wpisz tu jego adres. Możesz też skopiować plik na każde urządzenie i otworzyć zagadkę w menu { menu-puzzles }.
page-address-wrong = Wpisz cały adres, z https:// na początku i bez hasła.
page-worksheet = Karta pracy
page-lessons = Trzy lekcje po 45 minut (po angielsku)
page-build = Prawdziwe pudełko
page-display = Jego płytka lub ekran, widoczny też w Graj
page-wired = podłączony samodzielnie
page-config-place = Na karcie ten plik trafia do folderu talebox na dysku bootfs, w miejsce pliku talebox.toml, który tam jest.
page-no-buttons = Ta płytka nie ma przycisków, więc pudełko samo opowiada bajki.
page-language = Język
page-aloud = Czytaj na głos
page-no-voice = Ta przeglądarka nie ma głosu w tym języku, więc słychać tylko dźwięki.
page-print = Drukuj kartę pracy
page-no-puzzle = Najpierw otwórz zagadkę.
page-config = Pobierz ustawienia

## Make

page-drafts = Moje zagadki
page-sample = Przykłady
page-discard = Wyrzuć
page-hand-out = Wyślij lub drukuj
page-puzzle-place = Na karcie pudełka pobrany plik trafia do folderu talebox/puzzles.
page-file = Plik zagadki
page-no-mistakes = Bez błędów.
page-watch = Obejrzyj
page-play = Zagraj
page-download = Pobierz
page-open = Otwórz plik
page-no-draft = Ta przeglądarka nie zachowa twojego szkicu. Pobierz go przed wyjściem.

## The worksheet

worksheet-name = Imię
worksheet-move = Mój ruch
worksheet-answer = Rozwiązanie
worksheet-start = Na początku
worksheet-minutes = Minuty razem
worksheet-guess = Zgaduję
worksheet-left = Kto zostaje
worksheet-rule = Zasada: jeśli jedno stado jest nieparzyste, a pozostałe parzyste, albo odwrotnie, zostaje właśnie to stado. Jeśli wszystkie są parzyste albo wszystkie nieparzyste, może zostać każde, ale z największego zostaje najwięcej. Każdy posiłek zmienia każdą liczbę o jeden, więc dwa stada mogą zniknąć razem tylko wtedy, gdy oba są parzyste albo oba nieparzyste.
worksheet-too-long = Ta zagadka wymaga ponad 100 ruchów, a to za dużo na kartę pracy. Wybierz mniejsze liczby.

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Obrazki
page-as-text = Tekst
page-afresh = Nowa zagadka
page-undo = Cofnij
page-no-form = Tego nie da się naprawić obrazkami. Stuknij „{ page-as-text }”, żeby zobaczyć błąd, albo „{ page-undo }”.
page-title = Tytuł
page-where = Gdzie?
page-water = Rzeka
page-bridge = Most
page-space = Kosmos
page-wood = Zaczarowany las
page-vessel = Czym podróżują
page-other-vessel = albo wpisz
page-seats = Ilu naraz
page-most-minutes = Ile minut łącznie
page-most-weight = Największy ciężar
page-no-limit = dowolnie
page-who = Kto?
page-add = Dodaj kogoś
page-add-first = Dodaj kogoś do swojej zagadki.
page-name = Nazwa
page-name-taken = Ktoś już ma takie imię. Wybierz inne.
page-name-empty = Wpisz imię.
page-new-name = bazgrołek
page-picture = Zmień obrazek
page-remove = Usuń
page-count = Ile
page-minutes = Minuty
page-weight = Waga
page-rows = Umie sterować
page-carries = Może nieść latarnię
page-goal = Na końcu ma być
page-person = To imię
page-people = Dziewczynka Chłopiec Mama Tata Babcia Dziadek Dzidziuś
page-skin = Skóra
page-hair = Włosy
page-articles = ten ta to
page-rules = Zasady
page-add-never = Nigdy razem
page-add-without = Nigdy bez
page-add-more = Nigdy więcej niż
page-add-meal = Gdy dwoje się spotka
page-never = Tych nie wolno zostawić razem
page-never-one = Nie wolno zostawić
page-unless = chyba że jest ktoś z tych
page-never-more = Nigdy więcej tych
page-than = niż tych
page-in-boat = Po drodze też
page-eater = Gdy ten
page-food = zje albo spotka tego,
page-first-left = zostaje
page-second-left = i jeszcze
page-nobody = nikt
page-draw = Narysuj
page-photo = Zdjęcie rysunku
page-pad = Rysuj tu. Nos po prawej!
page-pens = czarny czerwony pomarańczowy żółty zielony niebieski fioletowy różowy brązowy gumka
page-wipe = Wytrzyj
page-done = Gotowe
page-cancel = Zamknij
page-photo-large = Ten obrazek jest za duży. Może mieć 32 MB i 52 megapikseli.
page-photo-blank = Nie widać rysunku. Użyj ciemnego albo jaskrawego pisaka.
page-photo-broken = To nie jest PNG ani JPEG albo plik jest uszkodzony.
page-photo-unused = Zagadka nie używa tego obrazka.
page-not-a-puzzle = Plik zagadki to tekst w UTF-8, najwyżej 64 KiB.
page-aim = Na końcu ma zostać jak najwięcej postaci. Jeśli chcesz inny cel, ustaw, ile ma ich być na końcu.
