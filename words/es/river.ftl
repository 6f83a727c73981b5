### Spanish: chickens and wolves.

river-label = Pollos y lobos
river-tricky = Medio: 3 pollos
river-hard = Difícil: 5 pollos
river-outnumbered = ¡Más lobos que pollos!
river-nobody = ¡No hay quien cruce!

## Play

river-rule-boat = La barca tiene { seats }, y alguien debe remar.
river-rule = ¿Más lobos que pollos en una orilla? ¡Se los comen!
river-refusal = { $wolves-counted } se comerían { $chickens-counted } en { $bank-the }.

## The tale

river-title = El río ancho
river-opening-split = A la izquierda se veía { $left-told-object }, y a la derecha, { $right-told-object }.
river-wish = El deseo era: a la izquierda, { $left-told }; a la derecha, { $right-told }; y la barca, a la { $boat }.

river-opening-1 = { $right-told } { $n ->
    [one] quería
   *[other] querían
} llegar a su orilla izquierda.
river-opening-2 = En su orilla derecha { $n ->
    [one] esperaba
   *[other] esperaban
} { $right-told }.

river-boat-1 = La barca tenía { seats }, y alguien debía remar.
river-boat-2 = Entre los juncos había una barca de { seats }, que no remaba sola.

river-danger-1 = Donde hubiera más lobos que pollos, volarían las plumas.
river-danger-2 = Los lobos eran educados, salvo si eran mayoría en una orilla.

river-close-call-1 = En { $bank-the }, { $chickens-told } ante { $wolves-told }. ¡Por los pelos!
river-close-call-2 = { $wolves-told } y { $chickens-told } en { $bank-the }: nadie pestañeaba.
