### French: the magic forest.

forest-label = Forêt magique
forest-easy = Facile : petit bois
forest-tricky = Moyen : petite forêt
forest-hard = Dur : { 17 }, { 55 } et { 6 }
forest-tally = { $herds-counted }
forest-step = repas { $n-digits }
meals = { $n } repas

## Play

forest-rule = { $eater-a } qui mange { $food-a } se change en { $becomes }.
forest-goal = Joue tant qu'on peut manger. Garde le plus d'animaux possible !
forest-choice = { $eater } mange { $food }
forest-refusal = Il faut { $missing-a } pour ce repas, et il n'y en a pas.
forest-score = { $n ->
    [one] { $n } animal restant
   *[other] { $n } animaux restants
}

## The opening

forest-title = La forêt magique

forest-once-1 = Il était une fois une forêt magique qui fredonnait en dormant.
forest-once-2 = Il était une fois une forêt aux chênes barbus.
forest-once-3 = Jadis poussait une forêt aux feuilles d'argent.
forest-once-4 = Tout au bout du monde dormait une forêt magique.
forest-once-5 = Derrière la septième montagne se cachait une forêt magique.
forest-once-6 = Par-delà les collines bleues chantait une forêt magique.
forest-once-7 = Il était une fois une forêt qui sentait le pain d'épices.

forest-dwellers-1 = Là { $n ->
    [one] vivait
   *[other] vivaient
} { $herds-told }.
forest-dwellers-2 = Cette forêt abritait { $herds-told }.
forest-dwellers-3 = Dans les fougères { $n ->
    [one] dormait
   *[other] dormaient
} { $herds-told }.
forest-dwellers-4 = On y croisait { $herds-told }.
forest-dwellers-5 = Le hibou y comptait { $herds-told }.

forest-empty-1 = Pas un seul animal n'y vivait.
forest-empty-2 = On n'y croisait pas un chat.

## The meals

forest-first-meal-1 = Un ventre gargouilla. { $eater-a } goba { $food-a } et devint { $becomes-a }.
forest-first-meal-2 = D'abord, { $eater-a } croqua { $food-a }. Pouf, { $becomes-a } !
forest-first-meal-3 = Pour commencer, { $eater-a } avala { $food-a }. Gloups ! Et voilà { $becomes-a }.
forest-first-meal-4 = Tout commença quand { $eater-a } mangea { $food-a } et devint { $becomes-a }.

forest-meal-1 = Alors { $eater-a } mangea { $food-a } et se changea en { $becomes }.
forest-meal-2 = { $eater-a } croqua { $food-a }. Pouf, { $becomes-a } !
forest-meal-3 = Sous un chêne, { $eater-a } goba { $food-a } et se changea en { $becomes }.
forest-meal-4 = Et hop ! { $eater-a } avala { $food-a } et se transforma en { $becomes }.
forest-meal-5 = Miam ! { $eater-a } mangea { $food-a } et devint { $becomes-a }.
forest-meal-6 = { $eater-a } dévora { $food-a }, éternua et devint { $becomes-a }.

forest-last-meal-1 = Enfin, { $eater-a } mangea { $food-a } et devint { $becomes-a }.
forest-last-meal-2 = Dernière bouchée : { $eater-a } goba { $food-a }. Pouf, { $becomes-a } !
forest-last-meal-3 = Pour finir, { $eater-a } croqua { $food-a } et devint { $becomes-a }.

## Repeats

# A user's own noun has no known gender.
forest-each = { $eaters-gender ->
    [f] chacune
    [m] chacun
   *[unknown] tour à tour
}

forest-again-1 = { $n ->
    [1] Puis, de nouveau, { $eater-a } mangea { $food-a }.
   *[other] Puis { $n-word } autres { $eaters-plural } mangèrent { forest-each } { $food-a }.
}
forest-again-2 = { $n ->
    [1] Quel appétit ! À son tour, { $eater-a } croqua { $food-a }.
   *[other] Quel appétit ! Aussitôt, { $n-word } autres { $eaters-plural } croquèrent { forest-each } { $food-a }.
}
forest-again-3 = { $n ->
    [1] Gloups et pouf ! De nouveau, { $eater-a } goba { $food-a }.
   *[other] Gloups et pouf ! Ensuite, { $n-word } autres { $eaters-plural } gobèrent { forest-each } { $food-a }.
}
forest-again-4 = { $n ->
    [1] Aussitôt, { $eater-a } avala encore { $food-a }.
   *[other] La nouvelle se répandit, et { $n-word } autres { $eaters-plural } avalèrent { forest-each } { $food-a }.
}
forest-again-5 = { $n ->
    [1] À son tour, { $eater-a } croqua { $food-a }.
   *[other] Bientôt, { $n-word } autres { $eaters-plural } croquèrent { forest-each } { $food-a }.
}
forest-again-6 = { $n ->
    [1] Une fois de plus, { $eater-a } mangea { $food-a }.
   *[other] Ensuite, { $n-word } autres { $eaters-plural } mangèrent { forest-each } { $food-a }.
}

forest-again-cycle-1 = Les { $length-word } derniers repas se répétèrent { more-times }.
forest-again-cycle-2 = Comme dans une ronde, les { $length-word } mêmes repas revinrent { more-times }.
forest-again-cycle-3 = Comme un refrain, on reprit les { $length-word } mêmes repas { more-times }.
forest-again-cycle-4 = Et rebelote : les { $length-word } mêmes repas, { more-times }.

## The ending

forest-no-meal-1 = Dans cette forêt, personne ne pouvait manger personne.
forest-no-meal-2 = Faute de repas, le sortilège dormait à poings fermés.

forest-empty-end = Personne ne fut jamais mangé, et les arbres vécurent heureux pour toujours.

# A name of unknown gender, or a list that may hold one, gets words that need not agree.
forest-happy = { $left-gender ->
    [f] vécut heureuse
    [m] vécut heureux
   *[other] vécut dans la joie
}
    .plural = { $left-gender ->
        [f] vécurent heureuses
        [m] vécurent heureux
       *[other] vécurent dans la joie
    }

forest-ever-after-1 = Dans la forêt apaisée, { $left } { forest-happy.plural } pour toujours.
forest-ever-after-2 = Loin des soucis, { $left } { forest-happy.plural } pour toujours.
forest-ever-after-3 = Parmi les fougères, { $left } { forest-happy.plural } pour toujours.
forest-ever-after-4 = Côte à côte, { $left } { forest-happy.plural } pour toujours.

forest-ever-after-alone = Et dans la grande forêt, { $left } { forest-happy } pour toujours.

forest-best-1 = Personne n'aurait fait mieux.
forest-best-2 = Aucun autre plan n'aurait laissé plus de monde.
forest-best-3 = Il n'existait pas de plan plus malin.

forest-tie-1 = Un autre plan aurait laissé autant de monde : { $others }. Mais aucun n'en laisse davantage.
forest-tie-2 = Ce conte aurait pu finir avec { $others }. C'est autant, et on ne peut pas faire mieux.

forest-ties = Il existait { $n-word } autres fins tout aussi belles, mais aucune meilleure.
forest-unproven = Cette recherche ne garantit pas la meilleure fin.
forest-headline = { $left }
forest-headline-empty = Personne
forest-headline-mixed = { $n } restants
forest-detail = { $n ->
    [0] sans aucun repas
   *[other] après { meals }
}
forest-detail-tie = { meals }, égalité

## The proof

why-stable = Pourquoi { $total } ? Pour un repas, il faut deux espèces différentes.
why-stable-empty = Cette forêt est vide, donc personne ne peut manger.
why-stable-only = Il y a seulement { $left-counted }, donc personne ne peut manger.
why-stable-answer = Rien ne change : { $total } est la seule réponse, et la meilleure.
why-question = Pourquoi { $total } ? À chaque repas, deux nombres baissent de { 1 } et le troisième monte de { 1 }.
why-flip = Chaque fois, l'impair devient donc pair, et le pair impair.
why-match = Deux nombres pairs, ou deux impairs, vont ensemble. Aucun repas n'y change rien.
why-zero = On ne cesse de manger que si deux espèces sont à { 0 }. Ces deux-là doivent aller ensemble.
why-parity = { $odd ->
    [yes] { $herd-counted } (impair)
   *[no] { $herd-counted } (pair)
}
why-began = Au début, il y avait { $herds }.
why-not-last = Peut-il rester des { $kind-plural } ? Non : { $one-counted } et { $other-counted } ne vont pas ensemble.
why-maybe-last = Peut-il rester des { $kind-plural } ? Peut-être : { $one-counted } et { $other-counted }, deux nombres { $odd ->
    [yes] impairs
   *[no] pairs
}.
why-sum = Additionne { $kind-plural } et { $partner-plural } : { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = Cette somme ne grandit jamais. Faire { $kind-a } coûte { $partner-a }, et faire { $partner-a } coûte { $kind-a }.
why-at-most = Il reste donc au plus { $most-counted }.
why-highest = { $tied ->
    [yes] Au mieux, à égalité : { $winners-counted }. Impossible d'en garder plus.
   *[no] Au mieux, il reste { $winners-counted }. Impossible d'en garder plus.
}
why-answer = Et la meilleure stratégie laisse bien { $left-counted }, après { meals }. La réponse est donc { $left-n } !

## The verdicts of the solver for large forests

forest-bound = On peut peut-être faire mieux. Mais voici la limite : { $limit }.
forest-unbeaten = Aucune fin n'aurait été meilleure.
forest-more-ties = Il existait d'autres fins tout aussi belles, mais aucune meilleure.
