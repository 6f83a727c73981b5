### French: the plot of a crossing's tale.

plot-never-with = il ne fallait jamais laisser { $who-told } avec { $others-told }

## A party

plot-crossing-party-wish-1 = Une fête se préparait, avec un gâteau haut comme une meule de foin. « Pas question de manquer ça ! » dit { $hero }, qui adorait les gâteaux.
plot-crossing-party-wish-2 = { $hero } fêtait justement son anniversaire. Mais pas de gâteau avant d'avoir traversé ! « Oh, comme j'ai hâte ! »
plot-crossing-party-urge-1 = Une bonne odeur de gâteau chaud flottait dans l'air. Vite, vite !
plot-crossing-party-urge-2 = Au loin, les musiciens de la fête accordaient leurs violons. Pas de temps à perdre !
plot-crossing-party-turn-1 = Déjà, on allumait les bougies du gâteau. « Attendez, on arrive ! » cria { $hero }.
plot-crossing-party-turn-2 = La musique de la fête commençait ! { $hero } sautillait d'impatience.
plot-crossing-party-answer-1 = La fête battit bientôt son plein, et { $hero } eut la plus grosse part du gâteau.
plot-crossing-party-answer-2 = Juste à temps pour la fête ! { $hero } souffla toutes les bougies d'un seul coup.

## A race against a storm

plot-crossing-storm-wish-1 = Au loin, le tonnerre grondait. { $hero } avait peur de l'orage. « Pourvu qu'on soit à la maison avant la pluie ! »
plot-crossing-storm-wish-2 = De gros nuages noirs montaient dans le ciel. « Il faut se mettre à l'abri avant l'orage », dit { $hero } en frissonnant.
plot-crossing-storm-urge-1 = Broum, badaboum ! L'orage approchait.
plot-crossing-storm-urge-2 = Le vent se mit à hurler. Vite, avant l'orage !
plot-crossing-storm-turn-1 = Plic ! { $hero } reçut la première goutte sur le nez.
plot-crossing-storm-turn-2 = Un éclair ! Badaboum ! « Vite, vite ! » cria { $hero }.
plot-crossing-storm-answer-1 = À peine la porte de la maison refermée, il se mit à pleuvoir des cordes. « Trop tard, l'orage ! » dit { $hero } en riant.
plot-crossing-storm-answer-2 = Alors l'orage éclata. Mais { $hero }, bien au chaud près du feu, n'avait plus peur du tout.

## A promise

plot-crossing-promise-wish-1 = « Je ramènerai tout le monde à la maison, et sans traîner », avait promis { $hero } à Mamie. Et { $hero } tenait toujours ses promesses.
plot-crossing-promise-wish-2 = Mamie attendait à la maison. « Tout le monde sera là pour le bisou du soir », avait dit { $hero }. « Promis, juré ! »
plot-crossing-promise-urge-1 = Mamie devait déjà guetter à la fenêtre. Comment faire au plus vite ?
plot-crossing-promise-urge-2 = Pas question de faire attendre Mamie !
plot-crossing-promise-turn-1 = « Mais j'ai promis ! » murmura { $hero }, et une larme roula sur sa joue.
plot-crossing-promise-turn-2 = Qu'allait dire Mamie ? { $hero } en avait la gorge serrée.
plot-crossing-promise-answer-1 = « Tu as tenu ta promesse », dit Mamie, et { $hero } eut droit à un énorme câlin.
plot-crossing-promise-answer-2 = Sur le pas de sa porte, Mamie compta son petit monde. « Il ne manque personne ! Bravo, { $hero } ! » Et { $hero } rougit de fierté.

## A quarrel

plot-crossing-quarrel-wish-1 = « Moi d'abord ! » « Non, moi ! » Quelle dispute ! { $hero } détestait les cris. « Je veux qu'on rentre à la maison, et qu'on fasse la paix. »
plot-crossing-quarrel-wish-2 = On se poussait, on se bousculait, personne ne voulait attendre son tour. « Si seulement on pouvait rentrer sans se disputer ! » soupira { $hero }.
plot-crossing-quarrel-urge-1 = « Alors, ça avance ? » criait-on de tous les côtés.
plot-crossing-quarrel-urge-2 = « C'est pour aujourd'hui ou pour demain ? » ronchonna quelqu'un.
plot-crossing-quarrel-turn-1 = « C'est ta faute ! » « Non, c'est la tienne ! » La dispute reprit de plus belle.
plot-crossing-quarrel-turn-2 = Chacun boudait dans son coin, et plus personne ne se parlait.
plot-crossing-quarrel-answer-1 = « Au fait, pourquoi se disputait-on ? » Personne ne s'en souvenait, et { $hero } éclata de rire.
plot-crossing-quarrel-answer-2 = On se demanda pardon, et l'on rentra bras dessus, bras dessous, avec { $hero } au milieu.

## The temptation

plot-crossing-tempt-escort-1 = « Moi, je suis rapide ! » dit { $hero }. « Je pourrais accompagner tout le monde, et revenir bien vite à chaque fois. »
plot-crossing-tempt-escort-2 = « Personne ne va plus vite que moi », dit { $hero }. « Et si je faisais tous les voyages, pour accompagner chacun de vous ? »
plot-crossing-tempt-over-1 = Cela semblait tout simple : il n'y avait qu'à faire passer { $load-told }.
plot-crossing-tempt-over-2 = Pourquoi ne pas faire passer { $load-told } tout de suite ?
plot-crossing-tempt-back-1 = Cela semblait tout simple : il n'y avait qu'à laisser repartir { $load-told }, sans personne d'autre.
plot-crossing-tempt-back-2 = Pourquoi ne pas laisser repartir { $load-told }, sans personne d'autre ?
plot-crossing-tempt-alone-1 = Cela semblait tout simple : la fermière n'avait qu'à repartir seule.
plot-crossing-tempt-alone-2 = Pourquoi ne pas laisser la fermière repartir seule ?

## Its price

plot-crossing-price-minutes-1 = Tic, tac, tic, tac ! Comme ça, il faudrait { minutes.told } en tout.
plot-crossing-price-minutes-2 = Aïe, aïe, aïe ! Cela prendrait { minutes.told } en tout.
plot-crossing-price-crossings-1 = Aïe, aïe, aïe ! Comme ça, il faudrait { crossings.told } en tout.
plot-crossing-price-crossings-2 = Que d'allers-retours ! Cela ferait { crossings.told } en tout.
plot-crossing-price-heavy = Mais ce serait bien trop lourd. Et plouf, tout le monde à l'eau !
plot-crossing-price-eaten = Mais alors, { $eater-told } mangerait { $food-told } !
plot-crossing-price-outnumbered = Mais alors, il y aurait { $more-told } face à { $than-told } seulement. Bien trop dangereux !
plot-crossing-price-together = { $n ->
    [1] Mais alors, { $who-told } resterait sans surveillance !
   *[other] Mais alors, { $who-told } se retrouveraient ensemble, sans personne pour les surveiller !
}

plot-crossing-stop-1 = { $hero } sursauta. « Non, ça ne va pas du tout ! »
plot-crossing-stop-2 = « Attendez ! » cria { $hero }. « Surtout pas comme ça ! »
plot-crossing-stop-3 = { $hero } secoua la tête pour chasser ce mauvais rêve. « Il y a sûrement mieux à faire. »

plot-crossing-doubt-1 = À qui le tour ? Personne n'osait le dire.
plot-crossing-doubt-2 = Mais qui devait partir, à présent ? Quel casse-tête !

## The idea

plot-crossing-idea-slow-1 = « J'ai trouvé ! » s'écria { $hero }. « Les plus lents doivent passer ensemble ! Comme ça, on ne les attendra qu'une fois. »
plot-crossing-idea-slow-2 = « J'y suis ! » s'écria { $hero }. « Faisons passer les plus lents ensemble : ils traîneront en même temps ! »
plot-crossing-idea-back-1 = « J'ai trouvé ! » s'écria { $hero }. « Parfois, il faut reculer pour avancer ! Cette fois, renvoyons { $load-told } de l'autre côté. »
plot-crossing-idea-back-2 = « J'y suis ! » s'écria { $hero }. « Ça a l'air bête, mais il faut renvoyer { $load-told } au point de départ ! »
plot-crossing-idea-back-with-me-1 = « J'ai trouvé ! » s'écria { $hero }. « Parfois, il faut reculer pour avancer ! Je vais ramener { $load-told } avec moi. »
plot-crossing-idea-back-with-me-2 = « J'y suis ! » s'écria { $hero }. « Ça a l'air bête, mais je dois repartir avec { $load-told } ! »
plot-crossing-idea-take-me-1 = « J'ai trouvé ! » s'écria { $hero }. « Fermière, ramène-moi avec toi ! Tu me feras retraverser plus tard. »
plot-crossing-idea-take-me-2 = « J'y suis ! » s'écria { $hero }. « Rien ne m'oblige à rester ici. Fermière, ramène-moi ! »
plot-crossing-idea-waiting-1 = « J'ai trouvé ! » s'écria { $hero }. « Ceux qui ont déjà traversé peuvent repartir, eux aussi ! Renvoyons { $load-told }. »
plot-crossing-idea-waiting-2 = « J'y suis ! » s'écria { $hero }. « On n'a qu'à se relayer, et renvoyer plutôt { $load-told } ! »
plot-crossing-idea-me-1 = « J'ai trouvé ! » s'écria { $hero }. « C'est mon tour. À moi d'y aller ! »
plot-crossing-idea-me-2 = « Mais bien sûr ! » dit bravement { $hero }. « C'est moi qui dois y aller ! »
plot-crossing-idea-with-me-1 = « J'ai trouvé ! » s'écria { $hero }. « Je dois y aller moi-même, et emmener { $load-told } ! »
plot-crossing-idea-with-me-2 = « J'y suis ! » s'écria { $hero }. « C'est moi qui pars, avec { $load-told } ! »
plot-crossing-idea-next-1 = « J'ai trouvé ! » s'écria { $hero }. « Je sais qui doit y aller : { $load-told } ! »
plot-crossing-idea-next-2 = « J'y suis ! » s'écria { $hero }. « Il faut envoyer { $load-told } ! »

## The work

plot-crossing-refrain-1 = « Flic et floc, au fil de l'eau, va et viens, petit bateau ! » chantait { $hero }.
plot-crossing-refrain-2 = { $hero } chantait : « Plonge la rame, et plonge encore, on va bientôt toucher le bord ! »
plot-crossing-refrain-3 = « Oh, hisse ! Oh, hisse ! Sur l'eau, la barque glisse ! » chantait { $hero }.
plot-crossing-refrain-4 = { $hero } chantait : « Clapi, clapo, clapotis, un coup par-là, un coup par-ci ! »

plot-bridge-refrain-1 = « Cric et crac, petit pont, nous allons, nous revenons ! » chantait { $hero }.
plot-bridge-refrain-2 = { $hero } chantait : « Un pied devant, un pied derrière, suivons la petite lumière ! »
plot-bridge-refrain-3 = « Tip et tap, à pas de loup, tip et tap, et gare aux trous ! » chantait { $hero }.

plot-crossing-close-call-1 = { $eater-told } lorgnait { $food-told }, mais la fermière veillait.
plot-crossing-close-call-2 = { $eater-told } se glissa vers { $food-told }. « Pas touche ! » dit la fermière.

## When everybody is in the right place from the start

plot-crossing-idle-look = La journée promettait d'être longue. { $hero } compta les voyageurs sur une rive, puis sur l'autre.
plot-crossing-idle-idea = « Attendez un peu ! » dit { $hero } en riant. « Tout le monde est déjà du bon côté ! »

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
plot-crossing-hope = Tout pouvait donc s'arranger ! { $hero } en dansa de joie.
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
