### Spanish: chickens and wolves.

river-label = Pollos y lobos
river-tricky = Medio: { 3 } pollos
river-hard = Difícil: { 5 } pollos
river-outnumbered = ¡Más lobos que pollos!
river-nobody = ¡No hay quien cruce!

## Play

river-rule-boat = La barca tiene { seats }, y alguien tiene que remar.
river-rule = ¿Más lobos que pollos en una orilla? ¡Se los comen!
river-refusal = { $wolves-counted } se comerían a { $chickens-counted } en { $bank-the }.

## The tale

river-title = El río ancho
river-opening-split = En su orilla izquierda, { $left-told }. En la derecha, { $right-told }.
river-wish = Había que acabar así: en la orilla izquierda, { $left-told }; en la derecha, { $right-told }; y la barca, a la { $boat }.

river-opening-1 = En la orilla derecha había { $right-told } que { $n ->
    [one] quería
   *[other] querían
} pasar a la izquierda.
river-opening-2 = A su orilla derecha { $n ->
    [one] llegó { $right-told }, que quería
   *[other] llegaron { $right-told }, que querían
} cruzar.

river-boat-1 = Había una barca de { seats }, y alguien tenía que remar.
river-boat-2 = Entre los juncos esperaba una barca de { seats }, pero no cruzaba sola: había que remar.

river-danger-1 = Si en una orilla había más lobos que pollos, ¡adiós, pollos!
river-danger-2 = Los lobos se portaban bien, pero si en una orilla eran más que los pollos, ¡se los comían!
