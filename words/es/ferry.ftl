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

ferry-opening-1 = A su orilla llegó una granjera con { $items-introduced }.
ferry-opening-2 = Una granjera tenía que cruzarlo con { $items-introduced }.

ferry-boat-1 = Además del sitio de la granjera, la barca tenía { seats }.
ferry-boat-2 = En la barquita de la granjera solo { $n ->
    [one] quedaba { seats } libre
   *[other] quedaban { seats } libres
}.

ferry-dangers-1 = Si la granjera se alejaba, { $dangers }.
ferry-dangers-2 = En cuanto la granjera se descuidara, { $dangers }.
