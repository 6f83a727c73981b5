### Spanish: chickens and wolves.

river-label = Pollos y lobos
river-tricky = Medio: 3 pollos
river-hard = Difícil: 5 pollos
river-outnumbered = ¡Más lobos que pollos!
river-nobody = ¡No hay quien cruce!

## Play

river-rule-boat = La barca tiene { seats }, y alguien debe remar.
river-rule = ¿Más lobos que pollos en una orilla? ¡Se los comen!
river-refusal = { $wolves-counted } se comerían a { $chickens-counted } en { $bank-the }.

## The tale

river-title = El río ancho
river-opening-split = En su orilla izquierda, { $left-told }; en la derecha, { $right-told }.
river-wish = Había que acabar así: a la izquierda, { $left-told }; a la derecha, { $right-told }; y la barca, a la { $boat }.

river-opening-1 = { $right-told } { $n ->
    [one] quería
   *[other] querían
} llegar a su orilla izquierda.
river-opening-2 = { $right-told } { $n ->
    [one] quería
   *[other] querían
} cruzarlo desde la orilla derecha.

river-boat-1 = La barca tenía { seats }, y alguien debía remar.
river-boat-2 = Entre los juncos esperaba una barca de { seats }. ¡Tocaba remar!

river-danger-1 = Donde hubiera más lobos que pollos, ¡adiós, pollos!
river-danger-2 = Los lobos se portaban bien, salvo donde eran más que los pollos.

river-close-call-1 = En { $bank-the }, { $chickens-told } frente a { $wolves-told }. ¡Por los pelos!
river-close-call-2 = { $wolves-told } y { $chickens-told } en { $bank-the }: nadie pestañeaba.
