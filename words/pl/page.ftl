### The web page. Each message is one line, with no variables.

## The box

page-box = Pudełko
page-in-sight = Na ekranie
page-back = Wstecz
page-up = W górę
page-down = W dół
page-select = Wybierz
page-unsaved = Ta przeglądarka nie może zapisać twoich gwiazdek. Znikną, gdy zamkniesz stronę.
page-keys = Naciskaj Wybierz, aż zacznie się bajka. Na klawiaturze: strzałki, Enter to Wybierz, a Esc to Wstecz.

## Choosing

page-choose = Do wyboru
page-puzzle = Zagadka
page-menu = Menu
page-own-puzzle = Moja zagadka
page-language = Język
page-display = Ekran
page-aloud = Czytaj na głos
page-no-voice = (ta przeglądarka nie ma takiego głosu)
page-share = Utwórz link
page-link = Link do tego, co jest otwarte, z dotychczasowymi ruchami
page-print = Drukuj kartę pracy
page-no-puzzle = Najpierw otwórz zagadkę.
page-config = Pobierz ustawienia

## Inventing

page-invent = Wymyśl zagadkę
page-sample = Zacznij od przykładu
page-link-puzzle = Zagadka z linku
page-draft = Mój szkic:
page-file = Plik zagadki
page-no-mistakes = Bez błędów.
page-watch = Obejrzyj
page-play = Zagraj
page-download = Pobierz
page-open = Otwórz plik
page-no-draft = Ta przeglądarka nie zachowa twojego szkicu. Pobierz go przed wyjściem.
page-real-box = W prawdziwym pudełku plik trafia do /etc/talebox.d, a ustawienia do /etc.

## The worksheet

worksheet-name = Imię
worksheet-move = Mój ruch
worksheet-after = Kto gdzie potem jest
worksheet-answer = Rozwiązanie

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Obrazki
page-as-text = Tekst
page-afresh = Nowa zagadka
page-undo = Cofnij
page-no-form = Obrazki wrócą, gdy poprawisz tekst.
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
