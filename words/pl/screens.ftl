### Polish: the box's screens.

## What the buttons do

hint-back = wróć
hint-menu = menu
hint-next = dalej
hint-go = start
hint-done = koniec
hint-pick = wybór
hint-pause = pauza
hint-paused = pauza { $percent }%
hint-scroll = tekst
hint-why = czemu?
hint-stop = stop
hint-skip = naciśnij: pomiń
hint-invitation = spróbuj
hint-results = wyniki
hint-change = zmień
hint-digit = cyfra
hint-page = { $page }/{ $pages }
hint-leave = wyjdź
hint-play-on = graj dalej

## Menus

menu-title = Talebox
menu-listen = Bajki
menu-bedtime = Dobranocka
menu-invitation = Cześć, naciśnij guzik i zaczynamy!
listen-another = Nowa bajka
menu-puzzles = Zagadki
menu-more = Więcej
menu-hear-it = Posłuchaj
menu-play-it = Zagraj
menu-play = Zagraj
menu-watch = Zobacz szukanie
menu-race = Wyścig algorytmów
menu-self-test = Autotest
menu-language = Język
languages-title = Język
challenges-title = Wyzwania
races-title = Wyścig na...
grown-ups-title = Dla dorosłych
grown-ups-volume = Głośność { $n }%
grown-ups-speed = Tempo { $n }%
grown-ups-bedtime = Dobranocki: { $n }
grown-ups-language = Język: { $name }

## Counts

dial-question = Ile { $noun-plural-gen }?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
dial-spoken = { $noun-counted }
no-puzzle = To nie jest zagadka.

## Any tale

the-end = Koniec
the-end-line = { the-end }: { $headline } ({ $detail })
taken-up = Masz za sobą { moves }, a dalej było tak.
gave-up = Szukano długo, ale limit się wyczerpał, zanim znalazła się droga.
gave-up-headline = Brak wyniku
gave-up-detail = osiągnięto limit
times = { $n } razy
more-times = { $n ->
    [1] jeszcze raz
   *[other] jeszcze { $n-word } razy
}

## Play

moves = { $n ->
    [one] { $n } ruch
    [few] { $n } ruchy
   *[other] { $n } ruchów
}
play-rules = Zasady
play-undo = Cofnij
play-hint = Podpowiedź
play-finish = Dokończ za mnie
play-nothing-to-undo = Nie ma jeszcze czego cofać.
play-leave = Wyjść z gry?
advice-no-way = Ta zagadka nie ma rozwiązania.
advice-too-big = Ta zagadka jest za duża na podpowiedź.
advice-move = { $n ->
    [1] Spróbuj: { $move }.
   *[other] Spróbuj: { $move }, { times }.
}
result-solved = Udało się! Tylko { moves }.
result-best = Twój wynik: { $yours }. Brawo! Lepiej się nie da.
result-worse = Twój wynik: { $yours }. Najlepszy: { $best }. Jeszcze raz?

## Searches

thinking = Myślę...
thinking-tried = zbadano { moves }
diagram-reached = { $states-counted }
diagram-noun = { $states-agreeing }
race-title = Rozwinięte stany
race-expanded = Rozwinięto { $states } { $states ->
    [one] stan
    [few] stany
   *[other] stanów
}.
race-gave-up = { $search }: osiągnięto limit. { race-expanded }
race-impossible = { $search }: to niemożliwe. { race-expanded }
race-found = { $search }: { moves }. { race-expanded }
race-shortest = { $search }: { moves }, najmniej. { race-expanded }
race-quickest = { $search }: { moves } i { $score }, najkrócej. { race-expanded }
race-slower = { $search }: { moves } i { $score }. Da się szybciej. { race-expanded }
race-longer = { $search }: { moves }, o { $extra } za dużo. { race-expanded }

## Self-test

self-test-title = Naciśnij przyciski
button-up = Góra
button-down = Dół
button-select = OK
button-back = Wróć
button-held = { $button }: wciśnięty
button-works = { $button }: działa
button-untried = { $button }: jeszcze nie
self-test-top = góra
self-test-red = czerw.
self-test-green = zielony
self-test-blue = nieb.
