### ### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Pourquoi pas plus de { $n } ? Voyons comment cela peut finir.
reason-so-most = Et la meilleure façon arrive bien à { $n }. Personne ne peut faire mieux !
reason-why-fewest = Pourquoi faut-il { meetings }, et pas moins ?
reason-so-fewest = Et la meilleure façon en prend tout juste { $n }. Impossible d'aller plus vite !
reason-why-for-ever = Pourquoi cela ne finit-il jamais ? Voyons comment cela pourrait finir.
reason-so-for-ever = Aucune fin n'est donc possible, et cela continue pour toujours.
reason-why-never = Pourquoi est-ce impossible ?
reason-so-never = Voilà pourquoi personne n'y arrivera jamais.

## One sort of ending

reason-suppose = Et s'il restait seulement { $left } ?
reason-suppose-nobody = Et s'il ne restait personne ?
reason-any = des { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] moins { $n }
   *[no] { $n }
}
reason-weights = Fais la somme : { $weights }.{ $others ->
    [yes] { " " }Les autres ne comptent pas.
   *[no] { "" }
}
reason-weight = { $kind-a } vaut { $weight }
reason-exact = La somme est { $sum }. Quoi qu'il arrive, elle reste { $sum }.
reason-exact-end = Mais à la fin, elle serait { $sum }. C'est donc impossible.
reason-odd = La somme est { $sum }, un nombre { $odd ->
    [yes] impair. Quoi qu'il arrive, elle reste impaire
   *[no] pair. Quoi qu'il arrive, elle reste paire
}.
reason-odd-end = Mais à la fin, elle serait { $sum }, un nombre { $odd ->
    [yes] impair
   *[no] pair
}. C'est donc impossible.
reason-remainder = La somme est { $sum }. Divise-la par { $modulo } : le reste est { $remainder }. Quoi qu'il arrive, ce reste ne change pas.
reason-remainder-end = Mais à la fin, la somme serait { $sum }, et le reste { $remainder }. C'est donc impossible.
reason-falls = La somme est { $sum }. Quoi qu'il arrive, elle ne grandit jamais.
reason-falls-end = Mais à la fin, elle serait { $sum } ou plus. C'est donc impossible.
reason-falls-most = { $heavy ->
    [yes] Dans le dernier troupeau, chacun vaut { $each } ou plus. Ainsi
   *[no] Ainsi
}, on arrive au plus à { $n }.
reason-pace = La somme est { $sum }, et doit descendre à { $end }. Une rencontre lui enlève { $pace } au plus.
reason-pace-end = Il faut donc au moins { meetings }.

## Where no sum is told

reason-more = Des sommes comme celles-ci règlent aussi d'autres fins.
reason-tried = { $others ->
    [yes] Pour les autres fins
   *[no] Ici
}, aucune somme simple ne suffit. La boîte a tout essayé.
reason-no-room = S'ils étaient plus nombreux, deux se rencontreraient encore, et ce ne serait pas fini.
reason-all = Personne ne manque, et le total ne grandit jamais. Il ne peut pas en rester plus !
reason-there = Le but était atteint dès le départ. Rien n'est plus rapide !
reason-unknown = C'est si difficile que la boîte n'a pas de preuve. Peut-être en trouveras-tu une !
