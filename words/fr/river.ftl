### French: chickens and wolves.

river-label = Poulets et loups
river-tricky = Moyen : { 3 } poulets
river-hard = Dur : { 5 } poulets
river-outnumbered = Plus de loups que de poulets !
river-nobody = Personne ne traverse !

## Play

river-rule-boat = La barque a { seats }, et quelqu'un doit ramer.
river-rule = Plus de loups que de poulets sur une rive ? Miam !
river-refusal = { $wolves-counted } mangeraient { $chickens-counted } sur { $bank-the }.

## The tale

river-title = La grande rivière
river-opening-split = Voici qui attendait au bord de l'eau. Sur la rive gauche, { $left-told }. Sur la rive droite, { $right-told }.
river-wish = Et voici comment tout devait finir : à gauche, { $left-told } ; à droite, { $right-told } ; et la barque à { $boat }.

river-opening-1 = { $right-told } { $n ->
    [one] voulait
   *[other] voulaient
} gagner la rive gauche.
river-opening-2 = Sur la rive droite, { $right-told } { $n ->
    [one] rêvait
   *[other] rêvaient
} de traverser.

river-boat-1 = La barque avait { seats }, et quelqu'un devait ramer.
river-boat-2 = Dans les roseaux, une barque à { seats } attendait un rameur.

river-danger-1 = Mais s'il y avait plus de loups que de poulets sur une rive, gare aux plumes !
river-danger-2 = Les loups restaient sages, sauf s'ils étaient les plus nombreux sur une rive.
