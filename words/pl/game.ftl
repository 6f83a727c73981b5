### Polish: the game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Przygoda
players-title = Kto gra?
path-level = Poziom { $n }
path-making = Nowy poziom
album-title = Album
album-count = { $n } z { $all }
stars = { $n ->
    [one] { $n-figure-f } gwiazdka
    [few] { $n-figure-f } gwiazdki
   *[other] { $n-figure-f } gwiazdek
}

## Playing by picture

play-row = Płyniemy!
play-walk = Idziemy!
play-unload = { $kind }: zostaje
play-weight = Razem mogą ważyć najwyżej { $n }.
play-minutes = Szybszy czeka na wolniejszego.
result-next = Dalej
result-again = Jeszcze raz
result-tale = Bajka
result-why = Dlaczego?
result-record = rekord: { $best }
result-is-best = Najlepszy wynik!
result-gift = Nowość w twoim albumie: { $animal }!

## Guessing

menu-guess = Zgadnij, kto zostanie
guess-question = Kto zostanie?
guess-right = Dobrze!
guess-wrong = Nie tym razem.
guess-entry = { $herds-counted }. Na koniec: { $left }
guess-secret = Znasz już sekret?
hint-not-yet = nie
hint-show-me = pokaż

## Forgetting a player

grown-ups-forget = Usuń: { $player }
forget-question = Usunąć: { $player }?
forget-code = Ustaw { $code }: { $dialled }
hint-keep = nie
hint-forget = usuń

## The titles of levels

level-river-1 = Mglisty bród
level-river-2 = Kacza rzeka
level-river-3 = Chybotliwa przeprawa
level-river-4 = Leniwy strumyk
level-river-5 = Srebrna rzeka
level-river-6 = Szemrzący potok

level-bridge-1 = Skrzypiący most
level-bridge-2 = Most świetlików
level-bridge-3 = Księżycowa kładka
level-bridge-4 = Omszały most
level-bridge-5 = Bujający się most
level-bridge-6 = Ostatnia latarnia

level-forest-1 = Łaskotliwy las
level-forest-2 = Muchomorowa dolina
level-forest-3 = Szepczący las
level-forest-4 = Las czkawki
level-forest-5 = Jeżynowa polana
level-forest-6 = Senne sosny

## The titles of levels in space

level-space-1 = Serowy księżyc
level-space-2 = Leniwa kometa
level-space-3 = Gwiezdny pył
advice-quick-back = Ktoś musi wrócić. Kto jest najszybszy?
advice-slow-together = Która dwójka jest najwolniejsza? Może ruszą razem?
advice-taken-back = Kto nie może zostać razem? Może ktoś z nich wróci?
advice-someone-waits = Kto wróci po resztę? Może po drugiej stronie poczeka pomocnik?
advice-runs-out = Co zrobić, żeby wszystkie zniknęły jak najprędzej?
advice-every-turn = Najdłużej będą znikać { $kind-plural }. Czy może ich ubywać za każdym razem?
advice-enough-already = Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }. Kiedy będzie ich dość?
advice-two-at-once = Czy da się pozbyć dwóch naraz?
advice-save-for-later = Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }. Może warto je oszczędzić?
advice-make-anew = Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }. Może czar je wyczaruje?
advice-undo = Był lepszy sposób. Cofnij { moves }!
idea-name = { $reason ->
    [quick-back] Wraca najszybszy
    [runs-out] Szybko przerwij czar
    [taken-back] Zabierz kogoś z powrotem
    [save-for-later] Zostaw na później
    [slow-together] Powolni idą razem
    [someone-waits] Pomocnik czeka
    [every-turn] Każdy ruch się liczy
    [enough-already] Tyle wystarczy
    [must-go] Ktoś musi zniknąć
    [two-at-once] Dwa naraz
   *[make-anew] Wyczaruj, co trzeba
}
idea-lesson = { $reason ->
    [quick-back] Niech wraca najszybszy. Wtedy powrót trwa najkrócej!
    [runs-out] Każdy posiłek to jedno zwierzę mniej. Zobacz, kto musi zniknąć, żeby czar ustał, i nie twórz takich więcej!
    [taken-back] Gdy dwoje nie może zostać razem, zabierz jedno z powrotem. Przeprawi się później!
    [save-for-later] Czasem jedno zwierzę jest potrzebne, żeby zniknęło inne. Nie zużyj go za wcześnie!
    [slow-together] Niech dwójka najwolniejszych ruszy razem. Wtedy czekasz na nich tylko raz!
    [someone-waits] Najpierw zostaw po drugiej stronie lekkiego lub szybkiego pomocnika. To on wróci po resztę!
    [every-turn] Zobacz, kto będzie znikać najdłużej, i w każdym ruchu zabierz jedno takie zwierzę!
    [enough-already] Twórz tylko tylu pomocników, ilu trzeba. Każdy następny też musiałby zniknąć!
    [must-go] Jeden gatunek nigdy nie zostanie do końca, choćby był liczny. Znajdź go, i niech zniknie!
    [two-at-once] Gdy muszą zniknąć dwa gatunki, niech się spotkają. Wtedy znikają naraz!
   *[make-anew] Gdy potrzebujesz zwierzęcia, żeby zniknęło inne, niech czar je wyczaruje!
}
result-idea = Pomysł: { $idea }!
result-mend = Co poszło źle?
result-had-help = Zrób to jeszcze raz bez pomocy, a dostaniesz trzecią gwiazdkę.
path-challenge = Dodatkowa zagadka! Zagraj albo idź dalej.
land-welcome = { $land ->
    [meadow] Idziemy na przyjęcie wśród gwiazd! Najpierw pójdźmy po krowę, na koniec tej łąki.
    [autumn] Szur, szur, Złoty Las! Na jego końcu czeka borsuk.
    [snow] Brrr, Śnieżne Szczyty! Po drugiej stronie czeka pingwin.
    [shore] Plusk, Słoneczna Plaża! Pod ostatnią palmą czeka małpa.
   *[space] Trzy, dwa, jeden, start! Mały kosmita czeka z przyjęciem.
}
land-met = { $land ->
    [meadow] „Muu, jesteście! Wezmę tort. A oto twoje odkrycie:”
    [autumn] „Przyjęcie? To ja wezmę lampiony. A oto twoje odkrycie:”
    [snow] „Nareszcie! Wezmę lody. A oto twoje odkrycie:”
    [shore] „U-u-u, czekajcie na mnie! Wezmę bębenek. A oto twoje odkrycie:”
   *[space] „Bip, bip! Taki kawał drogi dla mnie? A oto twoje odkrycie:”
}
land-finale = Tort, lampiony, lody i bębenek! Wszyscy tańczyli wśród gwiazd, a to dzięki tobie.
land-onward = Urządzimy jeszcze jedno przyjęcie? Ścieżka wiedzie dalej, a zagadki są trudniejsze!
play-chairs = { $n ->
    [one] Ocal jedno zwierzę, bo czeka na nie krzesło!
    [few] Na przyjęciu są { $n-figure-n } krzesła. Ocal zwierzę na każde z nich!
   *[other] Na przyjęciu jest { $n } krzeseł. Ocal zwierzę na każde z nich!
}
result-chairs-filled = Wszystkie krzesła zajęte!
result-chairs-empty = { $n ->
    [one] Ojej! Jedno krzesło jest puste.
    [few] Ojej! { $n-figure-n } krzesła są puste.
   *[other] Ojej! { $n } krzeseł jest pustych.
}
play-picked = { $who-told }.
play-and-also = { $first } { $last }
play-takes = Czas: { minutes }.
play-weighs = Waży { $n }.
play-can-row = Umie wiosłować.
play-can-carry = Może nieść latarnię.
play-can-steer = Umie sterować.
guide-hello = Cześć, pokażę ci drogę! Naciśnij ten guzik.
guide-load = Ten guzik wsadza zwierzę do łódki. Spróbuj!
guide-go-back-alone = Wraca tylko jeden! Ten guzik prowadzi do strzałki.
guide-choose = Twoja kolej! Ten guzik wybiera to, co świeci.
guide-next = Ten guzik przesuwa światło dalej. Spróbuj!
guide-lamp = Ten guzik prowadzi do żarówki. Ona podpowiada!
guide-blocks = Powolni zużywają więcej klocków czasu. Zdąż, nim się skończą!
guide-spell = Ten las jest zaczarowany. Każdy posiłek to jedno zwierzę mniej, a czar ustaje dopiero, gdy nikt nie może jeść.
guide-numbers = Teraz czas to liczba. Zegar go zlicza, a gwiazdka pokazuje najlepszy.
guide-out-of-time = Czas się skończył! Graj dalej o jedną gwiazdkę albo cofnij się zagiętą strzałką.
guide-too-few = Zwierząt jest już mniej niż krzeseł! Zagięta strzałka cofa posiłek.
guide-been-here = Już tu byliśmy. Poprosimy o podpowiedź?
guide-lead = Pokażę ci! Naciskaj tylko ten guzik.
guide-slip = Tu poszło źle: { $move }.
guide-nudge = Podpowiedzieć?
guide-leave = Naciśnij znowu!
together-title = Razem
together-question = Kto jeszcze gra?
together-alone = Tylko ja
play-turn = Teraz { $player }!
