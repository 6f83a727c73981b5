### Spanish: the farmer's ferry.

ferry-label = Lobo, cabra y col
ferry-which = ¿Qué barca?
ferry-riddle = El viejo acertijo
ferry-lion = También va un león
ferry-farm = Toda la granja
ferry-too-small = Barca muy pequeña
ferry-easy = Fácil: viejo acertijo
ferry-hard = Difícil: la granja

## Play

ferry-rule-boat = La granjera rema. Su barca tiene { seats } además de la suya.
ferry-rule = A solas, { $eater-the } se come { $food-the-object }.
ferry-refusal = No: { ferry-danger }.

## The tale

ferry-title = La barquita
ferry-danger = { $eater-the } se comería { $food-the-object }

ferry-opening-1 = A su orilla llegó una granjera con { $items-told }.
ferry-opening-2 = Una granjera tenía que cruzarlo con { $items-told }.

ferry-boat-1 = Su barca tenía { seats } además de la suya.
ferry-boat-2 = A su barquita solo le { $n ->
    [one] sobraba
   *[other] sobraban
} { seats }.

ferry-dangers-1 = Si ella se alejaba, { $dangers }.
ferry-dangers-2 = En cuanto ella se descuidara, { $dangers }.

ferry-close-call-1 = { $eater-the } miró { $food-the-object }, pero la granjera vigilaba.
ferry-close-call-2 = { $eater-the } olisqueó { $food-the-object }. «¡Ni hablar!», dijo la granjera.
