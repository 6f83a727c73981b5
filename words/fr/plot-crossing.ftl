### French: the plot of a crossing's tale.

## The rules

plot-never-with = il ne fallait jamais laisser { $who-told } avec { $others-told }

plot-quickest = { $who-told } pouvait traverser en { minutes.told }. C'était le record de vitesse.
plot-slowest = Mais { $who-told } mettait { minutes.told }. C'était le record de lenteur.
plot-same-speed = Chaque trajet durait { minutes.told }.
plot-wait-for-the-slow = Et quand on partait ensemble, on avançait à la vitesse du plus lent.
plot-pace-1 = Il fallut attendre { $who-told }, et cela prit { minutes.told }.
plot-pace-2 = Avec { $who-told }, le trajet dura { minutes.told }.

plot-too-heavy-for-anybody = { $who-told } pesait trop lourd pour traverser avec quelqu'un d'autre.
plot-too-heavy-together = Ensemble, { $load-told } pesaient trop lourd.
plot-too-heavy-with = { $who-told } ne pouvait pas traverser avec { $others-told } : à deux, c'était trop lourd.

## A cake

plot-cake-wish = La maison était de l'autre côté, et un gâteau y cuisait. « Traversons avant qu'il ne brûle ! » dit { $hero }.
plot-cake-far = Snif, snif, fit { $hero }. Cela sentait le gâteau presque cuit.
plot-cake-near = Snif, snif, snif ! Cela sentait le gâteau très, très cuit.
plot-cake-here = Snif, snif, snif, snif ! Là-bas, n'était-ce pas un petit filet de fumée ?
plot-cake-urge = Pensez au gâteau !
plot-cake-answer = { $hero } courut à la maison et ouvrit le four. Le gâteau était doré, croustillant, juste à point. On n'en laissa pas une miette.

## The washing

plot-washing-wish = La maison était de l'autre côté, et tout le linge séchait dehors. « Traversons avant qu'il ne pleuve ! » dit { $hero }.
plot-washing-far = { $hero } leva le nez. Il y avait un nuage, petit comme une chaussette.
plot-washing-near = { $hero } leva encore le nez. Le nuage était devenu grand comme une couverture.
plot-washing-here = { $hero } leva le nez une fois de plus, et plic ! Une goutte.
plot-washing-urge = Pensez au linge !
plot-washing-answer = On rentra les chaussettes, on rentra les draps, et la pluie tomba. « Trop tard, nuage ! » dit { $hero } en riant.

## The fair

plot-fair-wish = De l'autre côté, il y avait une fête foraine. Aux trois coups de cloche, sa grille commencerait à se fermer. « Traversons vite, et à nous le manège ! » dit { $hero }.
plot-fair-far = Dong ! « Un coup de cloche », compta { $hero }.
plot-fair-near = Dong, dong ! « Deux coups de cloche », compta { $hero }.
plot-fair-here = Dong, dong, dong ! Trois coups ! La grille de la fête se mit à grincer. « Attendez-nous ! » cria { $hero }.
plot-fair-urge = Pensez au manège !
plot-fair-answer = On passa la grille juste à temps. Et tourne, tourne le manège ! C'est { $hero } qui fit le plus de tours.

## A giant

plot-giant-wish = De ce côté-ci dormait un géant grognon. « Traversons avant qu'il ne se réveille », chuchota { $hero }.
plot-giant-far = Ron-pchi ! Le géant remua un orteil. { $hero } ne bougea plus d'un poil.
plot-giant-near = Ron-pchi, ron-pchi ! Le géant se retourna. { $hero } osait à peine respirer.
plot-giant-here = Ron-pchi, ron-pchi, ron-pchou ! Le géant ouvrit un œil. « Vite ! » chuchota { $hero }.
plot-giant-urge = Pensez au géant !
plot-giant-answer = Le géant se redressa et rugit : « Qui va là ? » Mais il n'y avait plus personne. Tout là-bas, de l'autre côté, { $hero } lui faisait coucou.

## A candle

plot-candle-wish = La maison était de l'autre côté, et dans la lanterne brûlait la toute dernière bougie. « Traversons avant qu'elle ne s'éteigne ! » dit { $hero }.
plot-candle-far = { $hero } regarda la bougie. Elle était longue comme une carotte.
plot-candle-near = { $hero } regarda encore la bougie. Elle n'était pas plus longue qu'un pouce.
plot-candle-here = { $hero } regarda une fois de plus. La bougie n'était pas plus grosse qu'un petit pois !
plot-candle-urge = Pensez à la bougie !
plot-candle-answer = La petite flamme tint bon jusqu'à la porte de la maison. Et puis, pfuit ! « Bonne nuit, bougie », dit { $hero }.

## An egg

plot-egg-wish = De l'autre côté, il y avait un gros œuf tacheté. « Soyons tous là pour dire bonjour quand il éclora ! » dit { $hero }.
plot-egg-far = Toc, fit l'œuf. « Pas encore ! » cria { $hero }.
plot-egg-near = Toc, toc, fit l'œuf, et la coquille se fendit. « Pas encore ! » cria { $hero }.
plot-egg-here = Toc, toc, toc, fit l'œuf, et un petit bec apparut. « On arrive ! » cria { $hero }.
plot-egg-urge = Pensez à l'œuf !
plot-egg-answer = Crac ! Un poussin tout mouillé roula hors de sa coquille. « Bonjour ! » dit { $hero }. Et le poussin répondit : « Piou ! »

## A comet

plot-comet-wish = Une comète porte-bonheur approchait, mais elle ne passerait que près de l'autre monde. « Allons-y pour faire un vœu ! » dit { $hero }.
plot-comet-far = { $hero } chercha la comète des yeux. Ce n'était qu'un petit point.
plot-comet-near = { $hero } regarda encore. La comète était déjà grosse comme une pomme.
plot-comet-here = { $hero } regarda une fois de plus. La queue de la comète éclairait la moitié du ciel !
plot-comet-urge = Pensez à la comète !
plot-comet-answer = Zioum ! La comète passa, et chacun fit un vœu. Et { $hero }, alors ? Chut, son vœu est un secret.

## Who is where

plot-where-nobody-over = Personne n'avait encore traversé. Par qui fallait-il commencer ?
plot-where = À présent, { $over-told } { $n_over ->
    [one] était
   *[other] étaient
} de l'autre côté. { $waiting-told } { $n_waiting ->
    [one] attendait
   *[other] attendaient
} encore.

## The tempting way

plot-passer-by = { $kind-a } observait tout cela depuis le début.

plot-tempt-apart = « Deux lambins ensemble, ce serait bien trop long. Envoyons plutôt { $load-told } ! { $urge } »
plot-tempt-now = « Envoyons d'abord { $load-told }, et le plus dur sera fait. { $urge } »
plot-tempt-anybody = « Renvoyons { $load-told }. L'un ou l'autre, qu'est-ce que ça change ? { $urge } »
plot-tempt-stay = « Il suffit de renvoyer { $load-told }. Pourquoi déranger plus de monde ? { $urge } »
plot-tempt-farmer = { $n ->
    [0] « Je repars seule », dit la fermière. « Pourquoi ramener quelqu'un ? { $urge } »
   *[other] « Je ramène seulement { $load-told } », dit la fermière. « { $urge } »
}

## The daydream, and how it ends

plot-dream-1 = { $hero } ferma les yeux et imagina la suite.
plot-dream-2 = { $hero } fit l'essai, mais seulement dans sa tête.
plot-dream-3 = { $hero } prit le temps d'imaginer ce qui arriverait.

plot-dream-apart = { $same ->
    [yes] Il faudrait attendre { $who-told } pendant { minutes.told }, puis l'autre tout aussi longtemps.
   *[no] Il faudrait { $first-word-f } { $first ->
        [one] minute
       *[other] minutes
    } pour { $who-told }, et encore { minutes.told } pour { $other-told }, dans un autre voyage.
}
plot-dream-slow-back = Cahin-caha, cahin-caha ! { $load-told } mettrait { minutes.told } rien que pour revenir.
plot-dream-nobody-there = { $n ->
    [one] { $load-told } traverserait, mais devrait aussitôt revenir chercher les autres. Tout serait à refaire !
   *[other] { $load-told } traverseraient. Mais qui reviendrait chercher les autres ? À peine arrivé, quelqu'un devrait refaire tout le chemin !
}

plot-crossing-price-minutes = Faire passer tout le monde prendrait alors { minutes.told }.
plot-crossing-price-crossings = Faire passer tout le monde demanderait alors { crossings.told }.
plot-crossing-price-eaten = Oh non ! Sans personne pour surveiller, { $eater-told } mangerait { $food-told } !
plot-crossing-price-outnumbered = Oh non ! Il y aurait alors { $more-told } contre seulement { $than-told }. Bien trop dangereux !
plot-crossing-price-together = { $n ->
    [1] Mais alors, { $who-told } resterait sans surveillance !
   *[other] Aïe, aïe, aïe ! { $who-told } se retrouveraient ensemble, et cela finirait mal !
}

## The question, and the reasons

plot-ask-over = « Il y a sûrement mieux », dit { $hero }. Et toi, qui ferais-tu traverser ?
plot-ask-back = « Il y a sûrement mieux », dit { $hero }. Et toi, qui ferais-tu revenir ?

plot-because-slow-together = Les deux plus lents doivent partir ensemble : comme ça, on ne les attend qu'une seule fois !
plot-because-quick-back = Parmi ceux qui ont traversé, c'est le plus rapide qui doit revenir : comme ça, on perd le moins de temps possible !
plot-because-taken-back = { $taken ->
    [me] Personne n'a dit que je devais rester ici. Ramenez-moi, et il n'y aura plus de danger ! Je pourrai toujours retraverser.
    [another] Ramenons { $kind-told } de plus, et il n'y aura rien à craindre ! On pourra toujours retraverser.
   *[other] Ramenons aussi { $who-told }, et il n'y aura plus de danger ! On pourra toujours retraverser.
}
plot-because-someone-waits = Il faut d'abord qu'un ami attende de l'autre côté : comme ça, c'est lui qui se chargera du retour !

plot-compare-minutes = « Avec l'autre plan, il faut { $other-word-f } minutes. Avec le mien, seulement { $n-word-f } ! »
plot-compare-crossings = « Avec l'autre plan, il faut { $other-word-f } traversées. Avec le mien, seulement { $n-word-f } ! »

## The work

plot-crossing-refrain-1 = « Flic et floc, au fil de l'eau, va et viens, petit bateau ! » chantait { $hero }.
plot-crossing-refrain-2 = { $hero } chantait : « Plonge la rame, et plonge encore, on va bientôt toucher le bord ! »
plot-crossing-refrain-3 = « Oh, hisse ! Oh, hisse ! Sur l'eau, la barque glisse ! » chantait { $hero }.
plot-crossing-refrain-4 = { $hero } chantait : « Clapi, clapo, clapotis, un coup par-là, un coup par-ci ! »

plot-bridge-refrain-1 = « Cric et crac, petit pont, nous allons, nous revenons ! » chantait { $hero }.
plot-bridge-refrain-2 = { $hero } chantait : « Un pied devant, un pied derrière, suivons la petite lumière ! »
plot-bridge-refrain-3 = « Tip et tap, à pas de loup, tip et tap, et gare aux trous ! » chantait { $hero }.

## When it cannot be done

plot-crossing-try = { $hero } essaya avec des cailloux, comme ci, puis comme ça. Mais il restait toujours un caillou du mauvais côté.
plot-crossing-try-one-seat = { $hero } comprit vite ce qui clochait. Celui qui traversait devait aussitôt revenir chercher le suivant. Personne ne pouvait donc rester en face !
plot-crossing-impossible = On eut beau tourner le problème dans tous les sens, c'était impossible.
plot-crossing-despair-1 = « Alors, on n'y arrivera jamais », dit { $hero } en reniflant.
plot-crossing-despair-2 = { $hero } sentit une grosse larme rouler sur sa joue. Ploc !

plot-crossing-help-weight = « J'ai trouvé ! » s'écria { $hero }. « Nous pesons trop lourd. Il nous faut une barque plus solide ! »
plot-bridge-help-weight = « J'ai trouvé ! » s'écria { $hero }. « Nous pesons trop lourd. Il faut renforcer le pont ! »
plot-crossing-help-rowers = « J'ai trouvé ! » s'écria { $hero }. « Tout le monde doit apprendre à ramer ! »
plot-bridge-help-rowers = « J'ai trouvé ! » s'écria { $hero }. « Tout le monde doit apprendre à porter la lanterne ! »
plot-crossing-help-rules = « J'ai trouvé ! » s'écria { $hero }. « Si chacun promet d'être sage, nous n'aurons plus besoin de ces règles ! »
plot-crossing-built = Toc, toc, pan ! On se mit au travail, et bientôt tout le monde fut de l'autre côté.
plot-crossing-helped = Chacun y mit du sien, et tout le monde put enfin traverser.
plot-crossing-impossible-detail = pas comme ça

plot-crossing-help-none = « Je sais ! » dit { $hero }. « Nous n'avons qu'à nous installer ici. »
plot-crossing-content = { $hero } avait rêvé d'autre chose, mais c'était presque aussi bien.

## A deadline

plot-crossing-late = Et on avait seulement { minutes.told } !
plot-crossing-try-minutes = { $hero } additionna les minutes, comme ci, puis comme ça. C'était toujours trop long.
plot-crossing-too-slow = Même au plus vite, il fallait { minutes.told }. C'était donc impossible.
plot-crossing-needs-minutes = il faut { $n } min
plot-crossing-help-minutes = « J'ai trouvé ! » s'écria { $hero }. « On ne peut pas aller plus vite, mais on peut partir plus tôt ! »
