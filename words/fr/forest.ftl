### French: the magic forest.

forest-label = Forêt magique
forest-easy = Facile : petit bois
forest-tricky = Moyen : petite forêt
forest-hard = Dur : 17, 55 et 6
forest-tally = { $herds-counted }
forest-step = repas { $n-digits }
meals = { $n } repas

## Play

forest-rule = { $eater-a } qui mange { $food-a } se change en { $becomes }.
forest-goal = Mange tant que tu peux. Garde le plus d'animaux possible !
forest-choice = { $eater } mange { $food }
forest-refusal = Il faut { $missing-a } pour ce repas, et il n'y en a pas.
forest-score = { $n ->
    [one] { $n } animal restant
   *[other] { $n } animaux restants
}

## The opening

forest-title = La forêt magique

forest-once-1 = Il était une fois une forêt magique qui luisait la nuit.
forest-once-2 = Il était une fois une forêt aux chênes barbus.
forest-once-3 = Il y a bien longtemps poussait une forêt d'argent.
forest-once-4 = Là où finissent les cartes dormait une forêt magique.
forest-once-5 = Au temps où la lune était jeune, il y avait une forêt magique.
forest-once-6 = Par-delà les collines bleues chantait une forêt magique.
forest-once-7 = Il était une forêt où la neige tombait vers le ciel.

forest-dwellers-1 = Là { $n ->
    [one] vivait
   *[other] vivaient
} { $herds-told }.
forest-dwellers-2 = Elle abritait { $herds-told }.
forest-dwellers-3 = Dans ses fougères { $n ->
    [one] dormait
   *[other] dormaient
} { $herds-told }.
forest-dwellers-4 = On y croisait { $herds-told }.
forest-dwellers-5 = Le hibou y comptait { $herds-told }.

forest-empty-1 = Pas un seul animal n'y vivait.
forest-empty-2 = Il n'y avait là pas un chat.

forest-spell-1 = Qui y croquait un voisin devenait de la troisième espèce.
forest-spell-2 = Un sort y régnait : à chaque repas, un nouveau pelage.
forest-spell-3 = Mais une sorcière avait dit : qui dîne se transforme.
forest-spell-4 = Mais gare ! Une bouchée, et l'on changeait de peau.
forest-spell-5 = Un mage y avait éternué, et depuis, manger métamorphosait.

forest-hero-1 = Voici l'histoire de { $hero }, { $kind-a }.
forest-hero-2 = Il y avait là { $kind-a } du nom de { $hero }.
forest-hero-3 = Gardez l'œil sur { $hero } { $kind-the }.
forest-hero-4 = Dans un chêne creux logeait { $hero } { $kind-the }.

## The meals

forest-first-meal-1 = Une nuit, { $eater-a } goba { $food-a } et se réveilla { $becomes }.
forest-first-meal-2 = D'abord, { $eater-a } croqua { $food-a }. Pouf, { $becomes-a } !
forest-first-meal-3 = Un jour, { $eater-a } vit { $food-a }. Gloups ! Voilà { $becomes-a }.
forest-first-meal-4 = À l'aube, { $eater-a } mangea { $food-a } et devint { $becomes }.

forest-first-meal-hero-1 = Une nuit, { $hero } goba { $food-a } et se réveilla { $becomes }.
forest-first-meal-hero-2 = D'abord, { $hero } croqua { $food-a }. Pouf, { $becomes-a } !
forest-first-meal-hero-3 = { $hero } avala { $food-a }, eut le hoquet et devint { $becomes } !
forest-first-meal-hero-4 = { $hero } croqua { $food-a } le matin, et fut { $becomes } à midi.

forest-meal-1 = Puis { $eater-a } mangea { $food-a } et devint { $becomes }.
forest-meal-2 = { $eater-a } croqua { $food-a }. Pouf, { $becomes-a } !
forest-meal-3 = Au ruisseau, { $eater-a } goba { $food-a } et repartit { $becomes }.
forest-meal-4 = Et hop, { $eater-a } avala { $food-a }, et voilà { $becomes-a }.
forest-meal-5 = Dans la brume, { $eater-a } mangea { $food-a } et devint { $becomes }.
forest-meal-6 = { $eater-a } dîna d'{ $food-a } et se réveilla { $becomes }.

forest-meal-hero-1 = Puis { $hero } mangea { $food-a } et devint { $becomes }.
forest-meal-hero-2 = { $hero } croqua { $food-a }. Pouf ! Voilà { $hero } { $becomes-the }.
forest-meal-hero-3 = { $hero } goba { $food-a } et vit { $becomes-a } dans la mare.
forest-meal-hero-4 = { $hero } dîna d'{ $food-a } et se réveilla { $becomes }.

forest-last-meal-1 = Enfin, { $eater-a } mangea { $food-a } et devint { $becomes }.
forest-last-meal-2 = Dernière bouchée : { $eater-a } goba { $food-a }. Pouf, { $becomes-a } !
forest-last-meal-3 = Pour finir, { $eater-a } croqua { $food-a } et fut { $becomes }.

forest-last-meal-hero-1 = Enfin, { $hero } mangea { $food-a } et devint { $becomes }.
forest-last-meal-hero-2 = Dernière bouchée : { $hero } goba { $food-a }. Pouf, { $becomes-a } !
forest-last-meal-hero-3 = Pour finir, { $hero } croqua { $food-a } et fut { $becomes }.

## Repeats

forest-again-1 = Et cela arriva { more-times }.
forest-again-2 = Le bruit courut, et on le refit { more-times }.
forest-again-3 = Gloups et pouf, { more-times } !
forest-again-4 = La lune vit cela { more-times }.
forest-again-5 = { $eaters-told } de plus en { $n ->
    [one] fit
   *[other] firent
} autant.
forest-again-6 = Le sort frappa ainsi { more-times }.

forest-again-cycle-1 = Ces { $length-word } repas revinrent { more-times }.
forest-again-cycle-2 = Comme une ronde, les { $length-word } repas tournèrent { more-times }.
forest-again-cycle-3 = La lune vit ces { $length-word } repas { more-times }.
forest-again-cycle-4 = Et rebelote : les { $length-word } mêmes repas, { more-times }.

forest-among-those-hero-1 = { $hero } aussi mangea { $food-a } et devint { $becomes }.
forest-among-those-hero-2 = { $hero } s'invita, croqua { $food-a } et fut { $becomes }.

forest-last-of-those-1 = La dernière bouchée fit { $becomes-a } de plus. Puis, chut.
forest-last-of-those-2 = { $becomes-a } parut encore, et le festin prit fin.

forest-last-of-those-hero-1 = La dernière bouchée changea { $hero } en { $becomes }.
forest-last-of-those-hero-2 = { $hero } mangea en dernier et devint { $becomes }.

## Turning points

forest-gone-1 = Il n'y avait plus { $kind-of-plural }.
forest-gone-2 = Et les { $kind-plural } ? Plus la moindre trace !
forest-gone-3 = C'en était fini des { $kind-plural }.
forest-gone-4 = Plus { $kind-a } ne venait boire.
forest-gone-5 = Adieu, les { $kind-plural } !

forest-back-1 = Tiens, revoilà { $kind-a } !
forest-back-2 = Il y avait donc de nouveau { $kind-a }.
forest-back-3 = Surprise : encore { $kind-a } !
forest-back-4 = Qui a dit : plus { $kind-of-plural } ?

forest-overtake-1 = Il y avait à présent plus { $kind-of-plural } que { $other-of-plural }.
forest-overtake-2 = Les { $kind-plural } avaient dépassé les { $other-plural } !
forest-overtake-3 = Plus { $kind-of-plural } que { $other-of-plural } ! Qui l'eût cru ?

forest-half-1 = La moitié des animaux manquait.
forest-half-2 = La forêt était à moitié vide.
forest-half-3 = Ce soir-là, un lit sur deux resta vide.
forest-half-4 = Quel calme, avec moitié moins de monde !

forest-halved-1 = La moitié des { $kind-plural } manquait.
forest-halved-2 = Les { $kind-plural } firent l'appel : plus que la moitié !
forest-halved-3 = Moitié moins { $kind-of-plural }. Oh là là !

## The ending

forest-no-meal-1 = Mais personne n'y pouvait manger personne.
forest-no-meal-2 = Mais faute de repas, le sort s'endormit.

forest-empty-end = Nul ne fut donc mangé, et les arbres vécurent heureux pour toujours.

forest-hero-end-1 = Et { $hero } resta { $kind } pour de bon.
forest-hero-end-2 = { $hero } { $kind-the } s'en tirait bien !
forest-hero-end-3 = { $hero } aimait assez être { $kind }.
forest-hero-end-4 = { $hero } { $kind-the } bâilla et sourit.

forest-happy = { $left-gender ->
    [f] heureuse
   *[m] heureux
}
    .plural = { $left-gender ->
        [f] heureuses
       *[m] heureux
    }

forest-ever-after-1 = Et { $left } vécurent { forest-happy.plural } pour toujours.
forest-ever-after-2 = Il resta { $left }, qui vécurent { forest-happy.plural } pour toujours.
forest-ever-after-3 = Sous les étoiles, { $left } vécurent { forest-happy.plural } pour toujours.
forest-ever-after-4 = Côte à côte, { $left } vécurent { forest-happy.plural } pour toujours.

forest-ever-after-alone = Avec toute la forêt pour soi, { $left } vécut { forest-happy } pour toujours.

forest-best-1 = Il ne pouvait en rester davantage.
forest-best-2 = Même le hibou n'en eût pas sauvé plus.
forest-best-3 = Essayez donc : on ne fait pas mieux.
forest-best-4 = Aucun mage n'en aurait gardé plus.

forest-tie-1 = Il aurait pu rester { $others }, mais jamais plus.
forest-tie-2 = Certains le content avec { $others }. Avec plus, personne.

forest-ties = Il y avait { $n-word } autres fins aussi bonnes, mais aucune meilleure.
forest-unproven = Cette recherche ne promet pas la meilleure fin.
forest-headline = { $left }
forest-headline-empty = Personne
forest-headline-mixed = { $n } animaux
forest-detail = { $n ->
    [0] sans un repas
   *[other] après { meals }
}
forest-detail-tie = { meals }, égalité

## The proof

why-stable = Pourquoi { $total } ? Un repas demande deux espèces différentes.
why-stable-empty = Cette forêt est vide, donc personne ne peut manger.
why-stable-only = Il n'y a ici que { $left-counted }, donc personne ne peut manger.
why-stable-answer = Rien ne change : { $total } est la seule réponse, et la meilleure.
why-question = Pourquoi { $total } ? Chaque repas change les trois nombres de un : deux baissent, un monte.
why-flip = À chaque repas, l'impair devient donc pair, et le pair impair.
why-match = Deux nombres s'accordent s'ils sont tous deux pairs ou impairs. Aucun repas n'y change rien.
why-zero = On ne cesse de manger que si deux espèces sont à 0. Ces deux-là doivent donc s'accorder.
why-parity = { $odd ->
    [yes] { $herd-counted } (impair)
   *[no] { $herd-counted } (pair)
}
why-began = Au début, il y avait { $herds }.
why-not-last = Peut-il rester des { $kind-plural } ? Non : { $one-counted } et { $other-counted } ne s'accordent pas.
why-maybe-last = Peut-il rester des { $kind-plural } ? Peut-être : { $one-counted } et { $other-counted }, deux nombres { $odd ->
    [yes] impairs
   *[no] pairs
}.
why-sum = Additionne { $kind-plural } et { $partner-plural } : { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = Cette somme ne grandit jamais. Faire { $kind-a } coûte { $partner-a }, et faire { $partner-a } coûte { $kind-a }.
why-at-most = Il reste donc au plus { $most-counted }.
why-highest = { $tied ->
    [yes] Le plus haut plafond est à égalité : { $winners-counted }. Nul ne fait mieux.
   *[no] Le plus haut plafond est { $winners-counted }. Nul ne fait mieux.
}
why-answer = Et la meilleure stratégie laisse bien { $left-counted }, après { meals }. La réponse est donc { $left-n } !
