### The web page. Each message is one line, with no variables.

## The box

page-box = Pudełko
page-in-sight = Na ekranie
page-back = Wstecz
page-up = W górę
page-down = W dół
page-select = Wybierz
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
page-replace = Zastąpić twoją zagadkę?
page-no-draft = Ta przeglądarka nie zachowa twojego szkicu. Pobierz go przed wyjściem.
page-real-box = W prawdziwym pudełku plik trafia do /etc/talebox.d, a ustawienia do /etc.

## The worksheet

worksheet-name = Imię
worksheet-move = Mój ruch
worksheet-after = Kto gdzie potem jest
worksheet-answer = Rozwiązanie
