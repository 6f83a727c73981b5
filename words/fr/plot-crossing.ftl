### French: the plot of a crossing's tale.

plot-never-with = il ne fallait jamais laisser { $who-told } avec { $others-told }

## Its price

plot-crossing-price-minutes-1 = Tic, tac, tic, tac ! Comme ça, il faudrait { minutes.told } en tout.
plot-crossing-price-minutes-2 = Aïe, aïe, aïe ! Cela prendrait { minutes.told } en tout.
plot-crossing-price-crossings-1 = Aïe, aïe, aïe ! Comme ça, il faudrait { crossings.told } en tout.
plot-crossing-price-crossings-2 = Que d'allers-retours ! Cela ferait { crossings.told } en tout.
plot-crossing-price-eaten = Mais alors, { $eater-told } mangerait { $food-told } !
plot-crossing-price-outnumbered = Mais alors, il y aurait { $more-told } face à { $than-told } seulement. Bien trop dangereux !
plot-crossing-price-together = { $n ->
    [1] Mais alors, { $who-told } resterait sans surveillance !
   *[other] Mais alors, { $who-told } se retrouveraient ensemble, sans personne pour les surveiller !
}

## The work

plot-crossing-refrain-1 = « Flic et floc, au fil de l'eau, va et viens, petit bateau ! » chantait { $hero }.
plot-crossing-refrain-2 = { $hero } chantait : « Plonge la rame, et plonge encore, on va bientôt toucher le bord ! »
plot-crossing-refrain-3 = « Oh, hisse ! Oh, hisse ! Sur l'eau, la barque glisse ! » chantait { $hero }.
plot-crossing-refrain-4 = { $hero } chantait : « Clapi, clapo, clapotis, un coup par-là, un coup par-ci ! »

plot-bridge-refrain-1 = « Cric et crac, petit pont, nous allons, nous revenons ! » chantait { $hero }.
plot-bridge-refrain-2 = { $hero } chantait : « Un pied devant, un pied derrière, suivons la petite lumière ! »
plot-bridge-refrain-3 = « Tip et tap, à pas de loup, tip et tap, et gare aux trous ! » chantait { $hero }.

## When it cannot be done

plot-crossing-try = Avec des cailloux en guise de voyageurs, { $hero } essaya comme ci, puis comme ça. Chaque fois, quelqu'un restait du mauvais côté.
plot-crossing-try-one-seat = { $hero } comprit vite ce qui clochait. Celui qui traversait devait aussitôt revenir chercher le suivant. Personne ne pouvait donc rester en face !
plot-crossing-impossible = On eut beau tourner le problème dans tous les sens, c'était impossible.
plot-crossing-despair-1 = « Alors, on n'y arrivera jamais », dit { $hero } en reniflant.
plot-crossing-despair-2 = { $hero } en avait les larmes aux yeux.

plot-crossing-help-weight = « J'ai trouvé ! » s'écria { $hero }. « Nous pesons trop lourd. Il nous faut une barque plus solide ! »
plot-bridge-help-weight = « J'ai trouvé ! » s'écria { $hero }. « Nous pesons trop lourd. Il faut renforcer le pont ! »
plot-crossing-help-rowers = « J'ai trouvé ! » s'écria { $hero }. « Tout le monde doit apprendre à ramer ! »
plot-bridge-help-rowers = « J'ai trouvé ! » s'écria { $hero }. « Tout le monde doit apprendre à porter la lanterne ! »
plot-crossing-help-rules = « J'ai trouvé ! » s'écria { $hero }. « Si chacun promet d'être sage, nous n'aurons plus besoin de ces règles ! »
plot-crossing-helped = Tout le monde s'y mit, et l'on put enfin traverser.
plot-crossing-impossible-detail = pas comme ça

plot-crossing-help-none = « Je sais ! » dit { $hero }. « Nous n'avons qu'à nous installer ici. »
plot-crossing-content = { $hero } avait rêvé d'autre chose, mais c'était presque aussi bien.

## A deadline

plot-crossing-late = Et on n'avait que { minutes.told } !
plot-crossing-try-minutes = { $hero } additionna les minutes, comme ci, puis comme ça. C'était toujours trop long.
plot-crossing-too-slow = Même au plus vite, il fallait { minutes.told }. C'était donc impossible.
plot-crossing-needs-minutes = il faut { $n } min
plot-crossing-help-minutes = « J'ai trouvé ! » s'écria { $hero }. « On ne peut pas aller plus vite, mais on peut partir plus tôt ! »
