### German: the box's screens.

## What the buttons do

hint-back = zurück
hint-menu = Menü
hint-next = vor
hint-go = los
hint-done = fertig
hint-pick = Wahl
hint-pause = Halt
hint-paused = Halt { $percent }%
hint-scroll = Zeile
hint-why = wieso?
hint-stop = Stopp
hint-skip = Taste: weiter
hint-invitation = mach mit
hint-results = Ergebnis
hint-change = Zahl
hint-digit = Ziffer
hint-page = { $page }/{ $pages }
hint-leave = beenden
hint-play-on = bleiben

## Menus

menu-title = Talebox
menu-listen = Zuhören
menu-bedtime = Gute Nacht
menu-invitation = Hallo, drück einen Knopf, dann geht es los!
listen-another = Noch eine!
menu-puzzles = Rätsel
menu-more = Mehr
menu-hear-it = Anhören
menu-play-it = Spielen
menu-play = Selbst spielen
menu-watch = Der Suche zusehen
menu-race = Wettlauf der Suchen
menu-self-test = Selbsttest
menu-language = Sprache
languages-title = Sprache
challenges-title = Aufgaben
races-title = Wettlauf mit...
grown-ups-title = Für Erwachsene
grown-ups-volume = Lautstärke { $n }%
grown-ups-speed = Tempo { $n }%
grown-ups-bedtime = Abendmärchen: { $n }
grown-ups-language = Sprache: { $name }

## Counts

dial-question = Wie viele { $noun-plural }?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
dial-spoken = { $noun-counted }
no-puzzle = Das ergibt kein Rätsel.

## Any tale

the-end = Ende
the-end-line = { the-end }: { $headline } ({ $detail })
taken-up = Nach { moves.dat } von dir ging das Märchen so weiter.
gave-up = Die Suche ging so weit, wie sie darf, und fand noch keinen Weg.
gave-up-headline = Ungelöst
gave-up-detail = Grenze erreicht
times = { $n }-mal
    .told = { $n ->
        [1] einmal
        [2] zweimal
        [3] dreimal
        [4] viermal
        [5] fünfmal
        [6] sechsmal
        [7] siebenmal
        [8] achtmal
        [9] neunmal
        [10] zehnmal
        [11] elfmal
        [12] zwölfmal
       *[other] { $n }-mal
    }
more-times = noch { times.told }

## Play

moves = { $n ->
    [one] { $n-figure-m } Zug
   *[other] { $n } Züge
}
    .dat = { $n ->
        [one] { $n-figure-m-dat } Zug
       *[other] { $n } Zügen
    }
play-rules = Regeln
play-undo = Zug zurück
play-hint = Tipp
play-finish = Spiel du zu Ende
play-nothing-to-undo = Du hast noch keinen Zug gemacht.
play-leave = Spiel beenden?
advice-no-way = Dieses Rätsel hat gar keine Lösung.
advice-too-big = Dieses Rätsel ist zu groß für einen Tipp.
advice-move = { $n ->
    [1] Versuch es so: { $move }.
   *[other] Versuch es so: { $move }, { times }.
}
result-solved = Geschafft, in { moves.dat }!
result-best = Dein Ergebnis: { $yours }. Bravo! Besser geht es nicht.
result-worse = Dein Ergebnis: { $yours }. Das beste: { $best }. Noch einmal?

## Searches

thinking = Ich denke nach...
thinking-tried = { moves } probiert
diagram-reached = { $states-counted }
diagram-noun = { $states-agreeing }
race-title = Besuchte Zustände
race-expanded = Die Suche hat { $states-figure-m-acc } { $states ->
    [one] Zustand
   *[other] Zustände
} expandiert.
race-gave-up = { $search } stieß an die Grenze. { race-expanded }
race-impossible = { $search } fand: unmöglich. { race-expanded }
race-found = { $search } brauchte { moves }. { race-expanded }
race-shortest = { $search } brauchte { moves }, das Minimum. { race-expanded }
race-quickest = { $search } brauchte { moves } und { $score }, das Minimum. { race-expanded }
race-slower = { $search } brauchte { moves } und { $score }. Es geht schneller. { race-expanded }
race-longer = { $search } brauchte { moves }, { $extra } zu viel. { race-expanded }

## Self-test

self-test-title = Drück jede Taste
button-up = Auf
button-down = Ab
button-select = OK
button-back = Zurück
button-held = { $button }: gedrückt
button-works = { $button }: geht
button-untried = { $button }: noch nicht
self-test-top = oben
self-test-red = rot
self-test-green = grün
self-test-blue = blau
