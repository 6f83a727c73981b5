### French: puzzles from files.

title-bridge = Le pont, la nuit
title-bridge-five = Cinq sur le pont
title-bridge-zurg = Une heure de lumière
title-raft = Le radeau fragile
title-two-families = Deux familles
title-dragon-forest = Le bois du dragon

## Forests

file-spells = Elle était ensorcelée. Écoutez bien.
file-more-rules = Et il y avait d'autres règles encore.
forest-refusal-two = Il faut deux { $missing-plural } pour ce repas.
forest-choice-becomes = { $eater } mange { $food } : { $becomes }

## Crossings

file-travellers = { $who-told } { $n ->
    [one] voulait
   *[other] voulaient
} traverser.
file-rowers = Pour ramer, il fallait { $who-told }.
file-figure = { $kind } { $n }
file-weights = La charge ne devait pas dépasser { $n }. Les poids : { $weights }.
file-minutes = À chacun son temps, en minutes : { $minutes }. Ensemble, on allait au pas du plus lent.
file-never = { $n ->
    [1] interdit de laisser { $who-told } où que ce soit
   *[other] interdit de laisser ensemble { $who-told }
}
file-never-more = là où il y a des { $than-plural }, jamais plus { $more-of-plural } que { $than-of-plural }
file-rule = { $ban }.
file-rule-unless = { $ban }, sauf avec { $guards-told }.
file-goal-timed = Fais passer tout le monde en un minimum de temps !

## Refusals

crossing-too-many = { $n ->
    [1] Pas plus d'un à la fois.
   *[other] Pas plus de { $n-word } à la fois.
}
crossing-nobody-rows = Personne à bord ne sait ramer.
file-too-heavy = C'est trop lourd.
file-broken = Une règle l'interdit { $underway ->
    [yes] en chemin
   *[no] sur la rive
}.

## Minutes

minutes = { $n ->
    [one] { $n } minute
   *[other] { $n } minutes
}

crossing-took-1 = Cela prit { $n ->
    [1] une minute
   *[other] { minutes }
}.
crossing-took-2 = Tic, tac : { minutes }.
crossing-took-3 = Il s'écoula { $n ->
    [1] une minute
   *[other] { minutes }
}.

crossing-took-in-all = Le tout ne prit { $n ->
    [1] qu'une minute
   *[other] que { minutes }
}.
crossing-quickest = Impossible d'aller plus vite.
crossing-detail-timed = en { minutes }

## Bridges

bridge-scene = { $left_bank } : { $left } | { $right_bank } : { $right } | lanterne : { $boat }

bridge-once-1 = Il était une fois un pont branlant sur une rivière.
bridge-once-2 = Par une nuit sans lune, un vieux pont se balançait au vent.

bridge-limit = On passait le pont { $n ->
    [1] un par un
   *[other] à { $n-word } au plus
}, et jamais sans l'unique lanterne.
bridge-bearers = Pour porter la lanterne, il fallait { $who-told }.
bridge-nobody-rows = Personne ici ne peut porter la lanterne.

bridge-hero-1 = { $hero } { $kind-the } n'aimait pas le noir.
bridge-hero-2 = { $hero } { $kind-the } n'avait jamais veillé si tard.

bridge-over-1 = { $load-told } travers{ crossing-verb }. Cric, crac !
bridge-over-2 = { $load-told } pass{ crossing-verb } à petits pas.
bridge-over-3 = Lanterne levée, { $load-told } travers{ crossing-verb }.

bridge-back-1 = { $load-told } rapport{ crossing-verb } la lanterne.
bridge-back-2 = La lumière revint avec { $load-told }.

bridge-again = On refit ces { $length-word } traversées { more-times }.

bridge-hero-over-1 = { $hero } ne regarda pas en bas.
bridge-hero-over-2 = { $hero } fredonnait pour se rassurer.

bridge-hero-back = Pauvre { $hero }, retour au départ !
bridge-arrived = Après { crossings.told }, on souffla la lanterne.
bridge-hero-end = { $hero } n'eut plus jamais peur du noir.
bridge-impossible = On chercha jusqu'à l'aube, mais { $n ->
    [1] un par un
   *[other] à { $n-word }
}, c'était impossible.
bridge-hero-idea = « Le pont est trop fragile ! » dit { $hero }.
bridge-smallest = Il fallait un pont pour { $n-word }, pas moins.
bridge-built = On le renforça, et tous vécurent heureux pour toujours.
bridge-impossible-detail = à { $n } à la fois
bridge-needs = il faut y tenir à { $n }
