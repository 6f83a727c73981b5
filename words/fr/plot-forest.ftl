### French: the plot of a forest's tale.

plot-watcher-1 = À la lisière habitait { $hero }, { $kind-a }.
plot-watcher-2 = Au pied d'un arbre habitait { $hero } { $kind-the }.

## What the hero needs

plot-need-few-meals = Personne n'aiderait avant la fin du festin. Mais à chaque repas, un ami disparaissait. « Mangez le moins possible », dit { $hero }.
plot-need-many-left = D'ici là, personne n'aiderait. « Plus il restera de monde, mieux ce sera », dit { $hero }.
plot-need-few-meetings = D'ici là, personne n'aiderait. « Alors, pas de rencontre inutile », dit { $hero }.

## Winter

plot-winter-wish = L'hiver approchait, et { $hero } n'avait pas de toit. « Il me faut du monde pour le construire. »
plot-winter-far = Une feuille tomba. { $hero } frissonna.
plot-winter-near = Toutes les feuilles tombèrent. { $hero } claqua des dents.
plot-winter-here = { $hero } reçut un flocon sur le nez !
plot-winter-urge = L'hiver n'attend pas.
plot-winter-answer = Tous apportèrent des branches, et hop, un toit ! « Maintenant, il peut neiger ! » dit { $hero }.

## A turnip

plot-turnip-wish = { $hero } avait fait pousser un navet impossible à arracher. « Il me faut du monde pour tirer. »
plot-turnip-far = Le navet, lui, devenait gros comme un seau.
plot-turnip-near = Le navet poussait encore. Il devint gros comme une baignoire.
plot-turnip-here = Et le navet poussait toujours. « Gros comme ma maison ! » couina { $hero }.
plot-turnip-urge = Le navet n'attend pas.
plot-turnip-answer = Tous tirèrent, et plop ! { $hero } fit une grande soupe au navet.

## The moon

plot-moon-wish = La lune dormait encore. « Il me faut du monde pour la réveiller en chantant », dit { $hero }.
plot-moon-far = Le ciel s'assombrit. { $hero } ne voyait plus les collines.
plot-moon-near = L'ombre s'épaissit. { $hero } ne voyait plus les arbres.
plot-moon-here = Dans le noir, boum, { $hero } se cogna contre la porte.
plot-moon-urge = La nuit tombe.
plot-moon-answer = Tous chantèrent à tue-tête, et la lune se leva en bâillant. « Bonsoir ! » dit { $hero }.

## A kite

plot-kite-wish = { $hero } avait coincé son cerf-volant dans le grand chêne. « Il me faut du monde pour secouer l'arbre. »
plot-kite-far = Fiou, le vent tira sur le cerf-volant.
plot-kite-near = Fiou, fiou, le vent arracha la queue du cerf-volant.
plot-kite-here = Fiou, fiou, fiou, le cerf-volant ne tenait qu'à un fil. { $hero } n'osait plus regarder.
plot-kite-urge = Le cerf-volant n'attend pas.
plot-kite-answer = Tous secouèrent le chêne, et le cerf-volant descendit droit vers { $hero }.

## A brook

plot-brook-wish = Il pleuvait fort, et { $hero } voyait le ruisseau monter vers sa porte. « Il me faut du monde pour construire un barrage. »
plot-brook-far = Plic, { $hero } avait de l'eau jusqu'aux orteils.
plot-brook-near = Plic, ploc, { $hero } avait de l'eau jusqu'aux genoux.
plot-brook-here = Plic, ploc, plouf, { $hero } avait de l'eau jusqu'au menton !
plot-brook-urge = Le ruisseau n'attend pas.
plot-brook-answer = Tous entassèrent des pierres, et glouglou, l'eau s'en alla. « Enfin les pieds au sec ! » dit { $hero }.

## The turning point

plot-forest-where = { $hero } voyait maintenant { $herds-told }. À qui le tour ?
plot-tempt-meal = « À moi de manger { $food-a }. { $urge } »
plot-dream-meal = { $hero } imagina la scène. Gloups, pouf, { $becomes-a } ! Puis viendraient d'autres repas.
plot-dream-eats = { $hero } imagina la scène. Gloups ! Puis viendraient d'autres repas.
plot-dream-end = À la fin, il { $n ->
    [0] ne resterait personne
   *[other] resterait seulement { $left-told }
}.

## The reasons

plot-plan = Si { $gone-the-plural } disparaissent, le sortilège s'arrête.
plot-plan-partly = Pour arrêter le sortilège au plus vite, { $gone-the-plural } doivent disparaître.

plot-so-fewer = { $more ->
    [yes] Chaque { $kind } en plus devra disparaître aussi, alors n'en créons pas.
   *[no] Alors, réduisons tout de suite le nombre { $kind-of-plural }.
}

plot-because-runs-out = { $plan } { plot-so-fewer }
plot-because-must-go = Impossible de finir avec des { $kind-plural }. { $plan } { plot-so-fewer }
plot-because-must-go-odd = { $kind-the-plural } ne resteront que si les autres disparaissent d'un même coup. Mais à chaque repas, chaque troupeau gagne ou perd un animal. Avec { $odd-told } et { $even-told }, un nombre sera toujours pair, l'autre impair. { $kind-the-plural } doivent donc disparaître. { plot-so-fewer }
plot-because-every-turn = { $plan } Pour { $kind-the-plural }, ce sera le plus long. Leur nombre doit baisser à chaque tour. Les autres partiront en chemin.
plot-because-enough-already = { $plan } Nous avons assez { $kind-of-plural } pour éliminer { $other-the-plural }. Chaque { $kind } en plus devrait disparaître aussi.
plot-because-two-at-once = { $plan } Alors { $kind-a } doit rencontrer { $other-a }, car les deux partiront d'un coup.
plot-because-save-for-later = { $plan } Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }, alors gardons-en pour plus tard.
plot-because-make-anew = { $plan } Il faut des { $kind-plural } pour faire disparaître { $other-the-plural }, alors laissons la magie en créer.

plot-compare-left = « { $other ->
    [0] L'autre plan ne me laisse aucun ami. Le mien,
    [1] L'autre plan me laisse un seul ami. Le mien,
   *[other] L'autre plan me laisse { $other-word } amis. Le mien,
} { $n-word } ! »

## The work

plot-forest-refrain-1 = « Tourne, tourne, tourniquet, une bouchée, le tour est joué », chantait { $hero }.
plot-forest-refrain-2 = « Cric, crac, croque, magie loufoque », chantonnait { $hero }.
plot-forest-refrain-3 = { $hero } chantait : « Grignoti, grignota, pouf, on change de pyjama. »
plot-forest-refrain-4 = { $hero } chantait : « Gargouilli, gargouillou, quand en verrons-nous le bout ? »
plot-forest-refrain-5 = { $hero } chantait : « Miam et pouf, turlututu, on ne te reconnaît plus. »
plot-forest-refrain-6 = « Hopla, hoplo, change de museau », chantait { $hero }.

plot-forest-run-1 = { $n ->
    [1] { $meals }.
   *[other] { $n-word-f } fois de suite, { $meals }.
}
plot-forest-run-2 = { $n ->
    [1] En un éclair, { $meals }.
   *[other] { $n-word-f } fois d'affilée, { $meals }.
}
plot-forest-bite = { $eater-a } mangea { $food-a }
plot-forest-bite-becomes = { $eater-a } mangea { $food-a } pour devenir { $becomes-a }

plot-forest-counted = { $n ->
    [1] Il y eut encore un repas.
   *[other] Suivirent { $n-word } autres repas, trop rapides pour être racontés.
}

## The ending

plot-forest-count-1 = Chut, le festin était fini. { $hero } compta ses amis : { $n-word } !
plot-forest-count-2 = Le calme revint. Combien d'amis restait-il ? « { $n-word } ! » annonça { $hero }.
plot-forest-count-3 = Le sortilège s'endormit. { $hero } compta et recompta : { $n-word } !
plot-forest-count-4 = Fini, le festin. « Il en reste { $n-word } ! » annonça { $hero }.

plot-birds-help = Cela ne suffisait pas. Alors { $hero } siffla, et les oiseaux vinrent aider.

plot-only-a-spell = Et { $who-told } ? Ce n'était qu'un sortilège, après tout. Au matin, { $who-told } { $n ->
    [one] était
   *[other] étaient
} de retour, en pleine forme.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } avait très peur du sortilège. « Pourvu que personne ne se fasse jamais manger ici ! »
plot-forest-idle-wish-2 = { $hero } n'en dormait plus. « Et si quelqu'un se faisait croquer ? Je veux une forêt sans danger ! »
plot-forest-idle-search-1 = Alors, à petits pas, { $hero } chercha le danger. Derrière le chêne ? Non. Sous les fougères ? Non. Près du ruisseau ? Non plus !
plot-forest-idle-search-2 = Alors { $hero } monta la garde. Ce gloups ? Une grenouille. Ce grognement ? Rien que le vent.
plot-forest-idle-idea-1 = « J'y suis ! » dit { $hero } en riant. « Pour réveiller le sortilège, il faut un repas. Et ici, personne n'est au menu ! »
plot-forest-idle-idea-2 = « Mais bien sûr ! » s'écria { $hero }. « Ici, personne ne peut croquer personne. Pas de repas, pas de magie ! »
plot-forest-idle-answer-1 = Il n'y avait donc rien à craindre ! { $hero } dormit sur ses deux oreilles.
plot-forest-idle-answer-2 = C'était la forêt la plus tranquille du monde, et { $hero } n'eut plus jamais peur.
