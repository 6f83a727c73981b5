### ### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Warum ist { $n } das Beste? Schauen wir, wie es enden kann.
reason-so-most = Und der beste Weg schafft wirklich { $n }. Besser geht es also nicht!
reason-why-fewest = Warum geht es nicht schneller?
reason-so-fewest = Und der beste Weg braucht genau { $n }. Schneller geht es also nicht!
reason-why-for-ever = Warum hört es nie auf? Schauen wir, wie es enden könnte.
reason-so-for-ever = Also ist kein Ende möglich, und es geht ewig weiter.
reason-why-never = Warum geht es nie?
reason-so-never = Darum schafft es niemand, auch nicht mit noch so viel Mühe.

## One sort of ending

reason-suppose = Am Ende nur { $left }?
reason-suppose-nobody = Am Ende gar niemand?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] minus { $n }
   *[no] { $n }
}
reason-weights = Rechne zusammen: { $weights }.{ $others ->
    [yes] { " " }Sonst zählt niemand.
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
reason-remainder-end = Am Ende wäre die Summe aber { $sum }, und der Rest { $remainder }. Das geht also nicht.
reason-falls = Die Summe ist { $sum }. Was auch geschieht, sie wird nie größer.
reason-falls-end = Am Ende wäre sie aber { $sum } oder mehr. Das geht also nicht.
reason-falls-most = { $heavy ->
    [yes] Jeder aus der letzten Herde zählt mindestens { $each }. So
   *[no] So
} schafft man also höchstens { $n }.
reason-pace = Die Summe ist { $sum } und muss auf { $end } sinken. Ein Treffen senkt sie höchstens um { $pace }.
reason-pace-end = Also braucht es mindestens { meetings }.

## Where no sum is told

reason-more = Solche Summen klären auch noch weitere Enden.
reason-tried = { $others ->
    [yes] Für die übrigen Enden
   *[no] Hier
} hilft keine einfache Summe. Die Box hat alle Wege geprüft.
reason-no-room = Wären es mehr, könnten sich noch zwei treffen, und es wäre nicht vorbei.
reason-all = Niemand geht verloren, und nie kommt ein Tier dazu. Mehr geht also nicht!
reason-there = Das Ziel war schon am Anfang erreicht. Schneller geht es nicht!
reason-unknown = Das ist so schwer, dass die Box keinen Beweis hat. Vielleicht findest du einen!
