### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater-a } peut manger { $food-a } sans se transformer.
forest-eats-1 = Gloups ! { $eater-a } mangea { $food-a }.
forest-eats-2 = Miam ! { $eater-a } croqua { $food-a }.
forest-eats-again = { more-times }, { $eater-a } mangea { $food-a }.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = Quand { $eater-a } rencontre { $food-a }, { $vanish ->
    [yes] les deux disparaissent
   *[no] cela donne { $results-told }
}.
meeting-1 = { $eater-a } rencontra { $food-a }. { $vanish ->
    [yes] Pouf ! Les deux disparurent.
   *[no] Pouf ! À leur place, il y avait { $results-told }.
}
meeting-2 = Boum ! { $eater-a } tomba nez à nez avec { $food-a }, et { $vanish ->
    [yes] les deux disparurent
   *[no] cela donna { $results-told }
}.
meeting-again = { more-times }, { $eater-a } rencontra { $food-a }.
meeting-choice = { $eater } et { $food }
meeting-choice-becomes = { $eater } et { $food } : { $results }

## A forest that has meetings, or a goal. $goal is a list of the counts to reach.

meetings = { $n-figure-f } { $n ->
    [one] rencontre
   *[other] rencontres
}
meeting-goal = Joue tant que tu peux. Garde le plus de monde possible !
meeting-reach = Ton but : { $goal-told }, en un minimum de rencontres !
meeting-refusal = Il n'y a pas assez { $missing-of-plural } pour ça.
meeting-aim = Pour briser le sortilège, voici ce qu'il fallait : { $goal-told }.
meeting-aim-most = Le sortilège durerait tant qu'une de ces rencontres serait possible.
meeting-again-cycle = Les { $length-word } dernières rencontres se répétèrent { more-times }.
meeting-best = Aucun autre plan n'aurait laissé plus de monde.
meeting-quickest = Personne n'aurait pu y arriver en moins de rencontres.
meeting-ties = Il existait { $n ->
    [one] une autre fin tout aussi belle
   *[other] { $n-word } autres fins tout aussi belles
}, mais aucune meilleure.
meeting-empty-end = La forêt était vide et calme, et les arbres vécurent heureux pour toujours.
meeting-detail = après { meetings }
meeting-never = { $goal-told } ? On avait beau faire, c'était impossible.
meeting-for-ever = On avait beau faire, il restait toujours une paire. Le sortilège tournerait en rond pour toujours.
meeting-never-detail = le sort demeure
