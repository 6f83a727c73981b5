### German: chickens and wolves.

river-label = Hühner und Wölfe
river-tricky = Knifflig: { 3 } Hühner
river-hard = Schwer: { 5 } Hühner
river-outnumbered = Mehr Wölfe als Hühner!
river-nobody = Niemand will hinüber!

## Play

river-rule-boat = Das Boot hat { seats }, und jemand muss rudern.
river-rule = Mehr Wölfe als Hühner am Ufer? Dann fressen die Wölfe!
river-refusal = { $bank-at } würden { $wolves-counted } { $chickens-told-acc } fressen.

## The tale

river-title = Der breite Fluss
river-opening-split = Am linken Ufer sah man { $left-told-acc }, am rechten { $right-told-acc }.
river-wish = Am Ende sollte man links { $left-told-acc } sehen, rechts { $right-told-acc } und das Boot { $boat-at }.

river-opening-1 = Eines Tages wollte{ crossing-verb } dort { $right-told } ans linke Ufer.
river-opening-2 = Am rechten Ufer wartete{ crossing-verb } { $right-told } auf die Überfahrt.

river-boat-1 = Das Boot hatte { seats }, und jemand musste rudern.
river-boat-2 = Im Schilf lag ein Kahn mit { seats.dat }. Den musste jemand rudern.

river-danger-1 = Wo Hühner am Ufer standen, durfte es nicht mehr Wölfe als Hühner geben. Sonst flogen die Federn!
river-danger-2 = Sobald an einem Ufer mehr Wölfe als Hühner standen, war dort kein Huhn mehr sicher.
