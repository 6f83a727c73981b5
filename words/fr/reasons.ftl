### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Pourquoi pas plus de { $n } ? Voyons comment cela peut finir.
reason-so-most = Et la meilleure stratégie en laisse bien { $n }. Personne ne peut faire mieux !
reason-why-fewest = Pourquoi faut-il { meetings }, et pas moins ?
reason-so-fewest = Et avec la meilleure stratégie, il en faut justement { $n-figure-f }. Impossible d'aller plus vite !
reason-why-for-ever = Pourquoi cela ne finit-il jamais ? Voyons comment cela pourrait finir.
reason-so-for-ever = Aucune fin n'est donc possible, et cela continue pour toujours.
reason-why-never = Pourquoi est-ce impossible ?
reason-so-never = Voilà pourquoi personne n'y arrivera jamais.

## One sort of ending

reason-suppose = Et si, à la fin, il restait seulement { $left } ?
reason-suppose-nobody = Et s'il ne restait personne ?
reason-any = des { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] moins { $n }
   *[no] { $n }
}
reason-weights = Fais la somme du début : { $weights }.{ $others ->
    [yes] { " " }Les autres ne comptent pas.
   *[no] { "" }
}
reason-weight = { $kind-a } vaut { $weight }
reason-exact = La somme est { $sum }. Quoi qu'il arrive, elle reste égale à { $sum }.
reason-exact-end = Mais à la fin, elle vaudrait { $sum }. C'est donc impossible.
reason-odd = La somme est { $sum }, un nombre { $odd ->
    [yes] impair. Quoi qu'il arrive, elle reste impaire
   *[no] pair. Quoi qu'il arrive, elle reste paire
}.
reason-odd-end = Mais à la fin, elle vaudrait { $sum }, un nombre { $odd ->
    [yes] impair
   *[no] pair
}. C'est donc impossible.
reason-remainder = La somme est { $sum }. Divise-la par { $modulo } : le reste est { $remainder }. Quoi qu'il arrive, ce reste ne change pas.
reason-remainder-end = Mais à la fin, la somme vaudrait { $sum }, avec un reste de { $remainder }. C'est donc impossible.
reason-falls = La somme est { $sum }. Quoi qu'il arrive, elle ne grandit jamais.
reason-falls-end = Mais à la fin, elle vaudrait { $sum } ou plus. C'est donc impossible.
reason-falls-most = { $heavy ->
    [yes] S'il reste un troupeau, chacun de ses animaux vaut { $each } ou plus. Avec
   *[no] Avec
} cette fin, il en reste donc { $n } au maximum.
reason-pace = La somme est { $sum } et doit descendre à { $end }. Une rencontre lui enlève { $pace } au maximum.
reason-pace-end = Il faut donc au moins { meetings }.

## Where no sum is told

reason-more = Des sommes comme celles-ci servent aussi pour d'autres fins.
reason-tried = { $others ->
    [yes] Pour les autres fins
   *[no] Ici
}, aucune somme simple ne suffit. La boîte a tout essayé.
reason-no-room = S'il en restait plus, deux pourraient encore se rencontrer, et ce ne serait pas fini.
reason-all = Personne ne manque, et le total ne grandit jamais. Il ne peut pas en rester davantage !
reason-there = Le but était atteint dès le départ. Rien n'est plus rapide !
reason-unknown = C'est si difficile que la boîte n'a pas de preuve. Peut-être en trouveras-tu une !
