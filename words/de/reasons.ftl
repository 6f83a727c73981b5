### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Warum { $n ->
    [one] kann
   *[other] können
} nicht mehr als { $n } übrig bleiben? Prüfen wir jedes Ende.
reason-so-most = Und der beste Weg lässt wirklich { $n } übrig. Besser geht es also nicht!
reason-why-fewest = Warum braucht man { meetings } und nicht weniger?
reason-so-fewest = Und der beste Weg braucht genau { $n }. Schneller geht es also nicht!
reason-why-for-ever = Warum hört es nie auf? Schauen wir, wie es enden könnte.
reason-so-for-ever = Also ist kein Ende möglich, und es geht ewig weiter.
reason-why-never = Warum ist das unmöglich?
reason-so-never = Darum schafft es niemand, auch nicht mit der größten Mühe.

## One sort of ending

reason-suppose = Was, wenn es am Ende nur { $left-told-acc } gibt?
reason-suppose-nobody = Was, wenn am Ende niemand übrig ist?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] minus { $n }
   *[no] { $n }
}
reason-weights = Rechne alle zusammen, die am Anfang da waren! { $weights }.{ $others ->
    [yes] { " " }Die anderen zählen nicht.
   *[no] { "" }
}
reason-weight = { $kind-a } zählt { $weight }
reason-exact = Die Summe ist { $sum }. Was auch geschieht, sie bleibt { $sum }.
reason-exact-end = Am Ende wäre sie aber { $sum }. Das geht also nicht.
reason-odd = Die Summe ist { $sum }, also { $odd ->
    [yes] ungerade. Was auch geschieht, sie bleibt ungerade
   *[no] gerade. Was auch geschieht, sie bleibt gerade
}.
reason-odd-end = Am Ende wäre sie aber { $sum }, also { $odd ->
    [yes] ungerade
   *[no] gerade
}. Das geht nicht.
reason-remainder = Die Summe ist { $sum }. Teile sie durch { $modulo }: Der Rest ist { $remainder }. Was auch geschieht, dieser Rest bleibt.
reason-remainder-end = Am Ende wäre die Summe aber { $sum } und der Rest { $remainder }. Das geht also nicht.
reason-falls = Die Summe ist { $sum }. Was auch geschieht, sie wird nie größer.
reason-falls-end = Am Ende wäre sie aber { $sum } oder mehr. Das geht also nicht.
reason-falls-most = { $heavy ->
    [yes] Bleibt eine Herde übrig, zählt jedes Tier darin mindestens { $each }. Bei
   *[no] Bei
} diesem Ende { $n ->
    [one] bleibt
   *[other] bleiben
} also höchstens { $n } übrig.
reason-pace = Die Summe ist { $sum } und muss auf { $end } sinken. Ein Treffen senkt sie höchstens um { $pace }.
reason-pace-end = Also braucht man mindestens { meetings }.

## Where no sum is told

reason-more = Solche Summen helfen auch bei weiteren Enden.
reason-tried = { $others ->
    [yes] Bei den übrigen Enden
   *[no] Hier
} hilft keine einfache Summe. Die Box hat alle Wege geprüft.
reason-no-room = Wären es mehr, könnten sich noch zwei treffen, und es wäre nicht vorbei.
reason-all = Niemand geht verloren, und nie kommt ein Tier dazu. Mehr geht also nicht!
reason-there = Das Ziel war schon am Anfang erreicht. Schneller geht es nicht!
reason-unknown = Das ist so schwer, dass die Box keinen Beweis hat. Vielleicht findest du einen!
