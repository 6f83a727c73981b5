### French: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n-figure-f } traversée
   *[other] { $n-figure-f } traversées
}
    .told = { $n ->
        [one] une traversée
       *[other] { $n-word-f } traversées
    }
seats = { $n ->
    [one] une place
   *[other] { $n-word-f } places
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
crossing-once-2 = Il était une fois une rivière qui avait avalé tous ses ponts.
crossing-once-3 = Jadis coulait une rivière froide comme une grenouille.
crossing-once-4 = Loin, très loin d'ici, une rivière descendait vers la mer en chantant.

crossing-hero-1 = Parmi les { $kind-plural }, il y avait { $hero }.
crossing-hero-2 = { $hero } { $kind-the } n'avait jamais vu de barque.
crossing-hero-3 = Dans cette histoire, garde un œil sur { $hero } { $kind-the }.

crossing-hero-only-1 = { $kind-the } s'appelait { $hero }.
crossing-hero-only-2 = { $kind-the } s'appelait { $hero } et détestait se mouiller.

## The crossings

# The ending of a verb in -er whose subject is the load.
crossing-verb = { $n ->
    [one] a
   *[other] èrent
}

crossing-over-1 = Et hop, { $load-told } ram{ crossing-verb } vers { $to-the }.
crossing-over-2 = Flic, floc ! La barque emporta { $load-told }.
crossing-over-3 = Au milieu des canards, { $load-told } travers{ crossing-verb } la rivière.
crossing-over-4 = À grands coups de rame, { $load-told } gagn{ crossing-verb } l'autre bord.

crossing-back-1 = Puis { $load-told } ramen{ crossing-verb } la barque.
crossing-back-2 = Sans traîner, { $load-told } retravers{ crossing-verb } la rivière.
crossing-back-3 = La barque revint avec { $load-told }.

crossing-rowed-over-1 = La fermière fit passer { $load-told }.
crossing-rowed-over-2 = Flic, floc ! La fermière traversa avec { $load-told }.
crossing-rowed-over-3 = Devant les canards étonnés, la fermière emmena { $load-told } sur l'autre rive.

crossing-rowed-back-1 = La fermière ramena { $load-told } au point de départ !
crossing-rowed-back-2 = La fermière revint avec { $load-told } à bord.

crossing-alone-back-1 = La fermière revint seule.
crossing-alone-back-2 = La fermière revint seule, en sifflotant.
crossing-alone-back-3 = La fermière revint seule, poussée par le vent.

crossing-alone-over = La fermière traversa seule.

crossing-again-1 = On refit les { $length-word } dernières traversées { more-times }.
crossing-again-2 = Aller, retour ! On refit les { $length-word } mêmes traversées { more-times }.
crossing-again-3 = Sous les yeux du héron, les { $length-word } mêmes traversées se répétèrent { more-times }.

## Turning points

crossing-last-1 = Plus qu'une traversée !
crossing-last-2 = Courage, plus qu'un voyage !

## The ending

crossing-already = Personne n'eut donc besoin de traverser.

crossing-arrived-1 = Et voilà : { crossings.told }, et pas une égratignure !
crossing-arrived-2 = Après { crossings.told }, la barque put se reposer.

crossing-best-1 = On ne pouvait pas faire plus court.
crossing-best-2 = Même le héron ne connaissait pas de meilleure solution.

crossing-unproven = Cette recherche ne garantit pas le plus court chemin.

crossing-ever-after-1 = Et tous vécurent heureux pour toujours.
crossing-ever-after-2 = Et c'est ainsi que tous vécurent heureux pour toujours.

crossing-headline = Arrivés !
crossing-detail = en { crossings }

## When it cannot be done

crossing-impossible-1 = On chercha par tous les moyens, mais avec { seats }, c'était impossible.
crossing-impossible-2 = On eut beau chercher et chercher encore : avec { seats }, c'était impossible.

crossing-hero-idea-1 = « J'ai trouvé ! » s'écria { $hero }. « Il nous faut une barque plus grande ! »
crossing-hero-idea-2 = « J'y suis ! » s'écria { $hero }. « La barque est trop petite ! »

crossing-smallest = Il fallait une barque à { seats }, pas moins.
crossing-built = On construisit la nouvelle barque, et tous vécurent heureux pour toujours.
crossing-stayed = On resta donc sur place, et l'on fit un grand pique-nique.
crossing-impossible-headline = Impossible !
crossing-impossible-detail = avec { seats }
crossing-needs = il faut { seats }
