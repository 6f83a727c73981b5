### French: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n } traversée
   *[other] { $n } traversées
}
    .told = { $n ->
        [one] une traversée
       *[other] { $n-word } traversées
    }
seats = { $n ->
    [one] une place
   *[other] { $n-word } places
}
bank-left = gauche
    .the = la rive gauche
bank-right = droite
    .the = la rive droite
bank-near = ici
    .the = cette rive
bank-far = en face
    .the = l'autre rive
crossing-scene = { $left_bank } : { $left } | { $right_bank } : { $right } | barque : { $boat }

## Play

crossing-goal = Fais passer tout le monde en un minimum de traversées !
crossing-choice = { $load }
crossing-choice-rowed = avec { $load }
crossing-choice-alone = ramer seule
crossing-not-here = Ils ne sont pas tous de ce côté.

## The opening

crossing-once-1 = Il était une fois une rivière où personne n'avait pied.
crossing-once-2 = Il était une rivière qui avait avalé tous ses ponts.
crossing-once-3 = Jadis coulait une rivière froide comme une grenouille.
crossing-once-4 = Au loin, une rivière chantait en allant à la mer.

crossing-hero-1 = Tout devant venait { $hero } { $kind-the }.
crossing-hero-2 = { $hero } { $kind-the } n'avait jamais vu de barque.
crossing-hero-3 = Suivez bien { $hero } { $kind-the }.

crossing-hero-only-1 = { $kind-the } s'appelait { $hero }.
crossing-hero-only-2 = { $kind-the } s'appelait { $hero } et détestait l'eau.

## The crossings

# The ending of a verb in -er whose subject is the load.
crossing-verb = { $n ->
    [one] a
   *[other] èrent
}

crossing-over-1 = { $load-told } ram{ crossing-verb } vers { $to-the }.
crossing-over-2 = Flic, floc ! La barque emporta { $load-told }.
crossing-over-3 = { $load-told } travers{ crossing-verb } parmi les canards.
crossing-over-4 = { $load-told } travers{ crossing-verb } dans la brume.

crossing-back-1 = { $load-told } ramen{ crossing-verb } la barque.
crossing-back-2 = En soupirant, { $load-told } ram{ crossing-verb } en sens inverse.
crossing-back-3 = La barque revint avec { $load-told }.

crossing-rowed-over-1 = La fermière fit passer { $load-told }.
crossing-rowed-over-2 = Flic, floc ! La fermière passa avec { $load-told }.
crossing-rowed-over-3 = Parmi les canards, la fermière emmena { $load-told }.

crossing-rowed-back-1 = Mais la fermière ramena { $load-told } !
crossing-rowed-back-2 = Rusée, la fermière revint avec { $load-told }.

crossing-alone-back-1 = La fermière revint seule.
crossing-alone-back-2 = La fermière revint seule, en chantant.
crossing-alone-back-3 = La fermière revint seule, poussée par le vent.

crossing-alone-over = La fermière traversa seule.

crossing-again-1 = On refit ces { $length-word } traversées { more-times }.
crossing-again-2 = Aller, retour ! Les { $length-word } mêmes traversées, { more-times }.
crossing-again-3 = Le héron vit ces { $length-word } traversées { more-times }.

## Turning points

crossing-hero-over-1 = { $hero } traversa les yeux fermés.
crossing-hero-over-2 = En chemin, { $hero } salua les poissons.
crossing-hero-over-3 = { $hero } chantait à tue-tête.

crossing-hero-back-1 = Pauvre { $hero }, retour au départ !
crossing-hero-back-2 = « Demi-tour ? Oh non ! » grogna { $hero }.

crossing-half-1 = La moitié était déjà en face.
crossing-half-2 = La moitié était passée, sous les bravos des grenouilles.

crossing-last-1 = Plus qu'une traversée !
crossing-last-2 = Il se faisait tard. Plus qu'un voyage !

## The ending

crossing-already = Mais chacun était déjà à sa place, et rien ne bougea.

crossing-arrived-1 = Ce fut fait en { crossings.told }, sans un coup de dent.
crossing-arrived-2 = Après { crossings.told }, la barque put se reposer.

crossing-best-1 = Impossible de faire plus court.
crossing-best-2 = Même le héron n'aurait pas fait plus court.

crossing-unproven = Cette recherche ne garantit pas le plus court chemin.

crossing-hero-end-1 = { $hero } en parla pendant des années.
crossing-hero-end-2 = { $hero } s'ébroua et s'endormit.
crossing-hero-end-3 = { $hero } voulait recommencer.

crossing-ever-after-1 = Et tous vécurent heureux pour toujours.
crossing-ever-after-2 = Puis on soupa, et tous vécurent heureux pour toujours.

crossing-headline = Sauvés !
crossing-detail = en { crossings }

## When it cannot be done

crossing-impossible-1 = On essaya tout, mais avec { seats }, c'était impossible.
crossing-impossible-2 = On chercha jusqu'au soir, mais avec { seats }, c'était impossible.

crossing-hero-idea-1 = Alors { $hero } eut une idée.
crossing-hero-idea-2 = « La barque est trop petite ! » dit { $hero }.

crossing-smallest = Il fallait une barque à { seats }, pas moins.
crossing-built = On la construisit, et tous vécurent heureux pour toujours.
crossing-stayed = On resta donc sur place, et l'on pique-niqua.
crossing-impossible-headline = Impossible !
crossing-impossible-detail = avec { seats }
crossing-needs = il faut { seats }
