### French: the box's screens.

## What the buttons do

hint-back = retour
hint-menu = menu
hint-next = suite
hint-go = ok
hint-done = fini
hint-pick = choix
hint-pause = pause
hint-paused = pause { $percent }%
hint-scroll = lire
hint-why = preuve
hint-stop = stop
hint-skip = appuie pour passer
hint-invitation = à toi !
hint-results = résultats
hint-change = régler
hint-digit = chiffre
hint-page = { $page }/{ $pages }
hint-leave = quitter
hint-play-on = rester

## Menus

menu-title = Talebox
menu-listen = Histoires
menu-bedtime = Au dodo
menu-invitation = Coucou, appuie sur un bouton et c'est parti !
listen-another = Une autre !
menu-puzzles = Énigmes
menu-more = Plus
menu-hear-it = Écouter
menu-play-it = Jouer
menu-play = À toi de jouer
menu-watch = Voir la recherche
menu-race = Course de recherches
menu-self-test = Autotest
menu-language = Langue
languages-title = Langue
challenges-title = Défis
races-title = Course sur...
grown-ups-title = Pour les grands
grown-ups-volume = Volume { $n }%
grown-ups-speed = Vitesse { $n }%
grown-ups-bedtime = Contes du soir : { $n }
grown-ups-language = Langue : { $name }

## Counts

dial-question = Combien { $noun-of-plural } ?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
dial-spoken = { $noun-counted }
no-puzzle = Pas d'énigme ainsi.

## Any tale

the-end = Fin
the-end-line = { the-end } : { $headline } ({ $detail })
taken-up = Tu as joué { moves }, et voici la suite du conte.
gave-up = La recherche est allée jusqu'à sa limite, sans trouver de chemin.
gave-up-headline = Sans réponse
gave-up-detail = limite atteinte
times = { $n-figure-f } fois
more-times = { $n ->
    [1] encore une fois
   *[other] encore { $n-word-f } fois
}

## Play

moves = { $n ->
    [one] { $n } coup
   *[other] { $n } coups
}
play-rules = Règles
play-undo = Annuler
play-hint = Indice
play-finish = Finis pour moi
play-nothing-to-undo = Il n'y a encore rien à annuler.
play-leave = Quitter la partie ?
advice-no-way = Celle-ci n'a aucune solution.
advice-too-big = Celle-ci est trop grande pour un indice.
advice-move = { $n ->
    [1] Essaie : { $move }.
   *[other] Essaie : { $move }, { times }.
}
result-solved = Réussi en { moves } !
result-best = Ton résultat : { $yours }. Bravo ! Nul ne fait mieux.
result-worse = Ton résultat : { $yours }. Le mieux : { $best }. On rejoue ?

## Searches

thinking = Je réfléchis...
thinking-tried = { moves } { $n ->
    [one] essayé
   *[other] essayés
}
diagram-reached = { $states-counted }
diagram-noun = { $states-agreeing }
race-title = États développés
race-expanded = { $states } { $states ->
    [one] état développé
   *[other] états développés
}.
race-gave-up = { $search } a atteint sa limite. { race-expanded }
race-impossible = { $search } conclut : impossible. { race-expanded }
race-found = { $search } a mis { moves }. { race-expanded }
race-shortest = { $search } a mis { moves }, le minimum. { race-expanded }
race-quickest = { $search } a mis { moves } et { $score }, le minimum. { race-expanded }
race-slower = { $search } a mis { moves } et { $score }. Il y a plus rapide. { race-expanded }
race-longer = { $search } a mis { moves }, { $extra } de trop. { race-expanded }

## Self-test

self-test-title = Teste les boutons
button-up = Haut
button-down = Bas
button-select = OK
button-back = Retour
button-held = { $button } : appuyé
button-works = { $button } : marche
button-untried = { $button } : pas encore
self-test-top = haut
self-test-red = rouge
self-test-green = vert
self-test-blue = bleu
