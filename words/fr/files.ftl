### French: puzzles from files.

title-bridge = Le pont, la nuit
title-bridge-five = Cinq sur le pont
title-bridge-zurg = Jouets dans la nuit
title-raft = Le radeau fragile
title-two-families = Deux familles
title-dragon-forest = Le bois du dragon
title-moon = Vers la Lune
title-chameleons = Les caméléons

## Forests

file-spells = La forêt était ensorcelée. Écoute bien.
file-more-rules = Et il y avait d'autres règles encore.
forest-refusal-two = Il faut deux { $missing-plural } pour ce repas.
forest-choice-becomes = { $eater } mange { $food } : { $becomes }

## Crossings

file-travellers = { $who-a } { $n ->
    [one] voulait
   *[other] voulaient
} passer de l'autre côté.
file-rowers = { $who-gender ->
    [f] Seule { $who-told } savait ramer.
    [m] Seul { $who-told } savait ramer.
   *[other] Personne ne savait ramer, sauf { $who-told }.
}
file-figure = { $many ->
    [yes] chaque { $kind }
   *[no] { $kind-the }
} { $first ->
    [yes] { $unit ->
        [minutes] mettait { minutes.told } à traverser
       *[weight] pesait { $n }
    }
   *[no] { $unit ->
        [minutes] { $n ->
            [1] une
           *[other] { $n-word }
        }
       *[weight] { $n }
    }
}
file-weights = Le chargement ne devait pas peser plus de { $n }. { $weights }.
file-minutes = { $minutes }. Ensemble, on allait à la vitesse du plus lent.
file-never = il ne { $past ->
    [yes] fallait
   *[no] faut
} { $n ->
    [1] laisser { $who-told } nulle part
   *[other] jamais laisser ensemble { $who-told }
}
file-never-more = il ne { $past ->
    [yes] fallait
   *[no] faut
} jamais laisser { $than-the-plural } face à des { $more-plural } { $more-gender ->
    [f] plus nombreuses
    [m] plus nombreux
   *[other] en plus grand nombre
}
file-rule = { $ban }.
file-rule-unless = { $ban }, sauf si { $guards-told } { $past ->
    [yes] était
   *[no] est
} là.
file-rule-on-land = À terre, { $rule }
file-goal-timed = Fais passer tout le monde en un minimum de temps !

## Refusals

crossing-too-many = { $n ->
    [1] Pas plus d'un à la fois.
   *[other] Pas plus de { $n-word } à la fois.
}
crossing-nobody-rows = Personne à bord ne sait ramer.
crossing-nobody-goes = Il faut que quelqu'un parte. Qui donc ?
file-too-heavy = C'est trop lourd.
file-broken = Une règle l'interdit { $underway ->
    [yes] en chemin
   *[no] d'un côté
}.

## Minutes

minutes = { $n ->
    [one] { $n-figure-f } minute
   *[other] { $n-figure-f } minutes
}
    .told = { $n ->
        [1] une minute
        [one] { $n-word } minute
       *[other] { $n-word-f } minutes
    }

crossing-took-1 = Cela prit { minutes.told }.
crossing-took-2 = Tic, tac : { minutes.told }.
crossing-took-3 = Le trajet dura { minutes.told }.

crossing-took-in-all = En tout, il avait fallu { minutes.told }.
crossing-quickest = Personne n'aurait pu faire plus vite.
crossing-detail-timed = en { minutes }

## Bridges

bridge-scene = { $left_bank } : { $left } | { $right_bank } : { $right } | lanterne : { $boat }

bridge-once-1 = Il était une fois un pont branlant, au-dessus d'une rivière.
bridge-once-2 = Par une nuit de lune, un vieux pont se balançait au-dessus de l'eau.

bridge-limit = Le pont ne pouvait porter { $n ->
    [1] qu'un voyageur
   *[other] que { $n-word } voyageurs
} à la fois, et personne ne passait sans l'unique lanterne.
bridge-bearers = { $who-gender ->
    [f] Seule { $who-told } pouvait porter la lanterne.
    [m] Seul { $who-told } pouvait porter la lanterne.
   *[other] Personne ne pouvait porter la lanterne, sauf { $who-told }.
}
bridge-nobody-rows = Personne ici ne peut porter la lanterne.
bridge-too-many = Pas plus de { $n } à la fois, et toujours avec la lanterne.

bridge-hero-1 = { $hero } { $kind-the } n'aimait pas le noir.
bridge-hero-2 = { $hero } { $kind-the } n'avait jamais veillé si tard.

bridge-over-1 = Cric, crac ! Planche après planche, { $load-told } travers{ crossing-verb }.
bridge-over-2 = À tout petits pas, { $load-told } pass{ crossing-verb } le pont.
bridge-over-3 = À la lueur de la lanterne, { $load-told } gagn{ crossing-verb } l'autre bord.

bridge-back-1 = Puis { $load-told } rapport{ crossing-verb } la lanterne.
bridge-back-2 = Lanterne levée, { $load-told } retravers{ crossing-verb } le pont.

bridge-again = On refit les { $length-word } dernières traversées { more-times }.

bridge-arrived = Après { crossings.told }, tout le monde était passé. Hourra !
bridge-impossible = On eut beau chercher et chercher encore : { $n ->
    [1] un par un
   *[other] à { $n-word } au plus
}, c'était impossible.
bridge-hero-idea = « J'ai trouvé ! » s'écria { $hero }. « Le pont est trop fragile ! »
bridge-smallest = Il fallait un pont capable de porter { $n-word } voyageurs à la fois, pas moins.
bridge-built = On renforça le pont, et tous vécurent heureux pour toujours.
bridge-impossible-detail = à { $n } à la fois
bridge-needs = il faut y tenir à { $n }

## More rules of a crossing

file-never-without = il ne { $past ->
    [yes] fallait
   *[no] faut
} jamais laisser { $who-told } sans { $guards-told }.

## A deadline

file-deadline = Il fallait avoir traversé en { minutes.told }, pas une seconde de plus.
play-deadline = Tu as { minutes.told } au plus.
file-too-late = Il ne reste pas assez de temps pour ça.
crossing-in-time = { $n ->
    [0] Juste à temps !
   *[other] Il restait même { minutes.told }.
}
crossing-late = Mais trop de temps avait passé, et rien ne servait de courir. On réessaierait un autre jour.
crossing-late-headline = Trop tard !
crossing-late-detail = on réessaie ?
