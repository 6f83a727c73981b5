### French: the plot of a forest's tale.

plot-forest-spell-1 = La forêt était ensorcelée, et chaque repas y était magique.
plot-forest-spell-2 = Une fée avait jeté un sort à la forêt : qui mangeait se transformait.

## A party

plot-forest-party-wish-1 = { $hero } voulait donner un bal après le dernier repas. Mais chaque bouchée, c'était un invité de moins !
plot-forest-party-wish-2 = « Quand plus personne ne mangera personne, je ferai une fête », dit { $hero }. « Pourvu qu'il reste beaucoup d'invités ! »
plot-forest-party-wish-3 = { $hero } allait fêter son anniversaire, et n'avait qu'un souhait : garder beaucoup d'amis pour la fête.
plot-forest-party-urge-1 = « Le buffet est ouvert ! » s'écria { $eater-a } en voyant { $food-a }.
plot-forest-party-urge-2 = Sans attendre le gâteau, { $eater-a } se glissa vers { $food-a }.
plot-forest-party-urge-3 = « Juste une bouchée avant la fête ? » supplia { $eater-a } en lorgnant { $food-a }.
plot-forest-party-turn-1 = { $hero } accrocha les lampions, sans trop oser regarder.
plot-forest-party-turn-2 = Le gâteau était prêt. { $hero } ne tenait plus en place.
plot-forest-party-turn-3 = { $hero } mit le couvert. Viendrait-il du monde ?
plot-forest-party-answer-1 = Personne ne manqua la fête, et { $hero } dansa jusqu'au matin.
plot-forest-party-answer-2 = Quelle fête ! Chacun eut du gâteau, et { $hero } en reprit deux fois.
plot-forest-party-answer-3 = On mit des chapeaux de fête, et l'on cria : « Vive { $hero } ! »

## A promise

plot-forest-promise-wish-1 = À chaque repas, un animal disparaissait. « J'en sauverai le plus possible », promit { $hero } au vieux chêne.
plot-forest-promise-wish-2 = Il fallait bien manger ! « Mais je sauverai le plus d'amis possible », promit { $hero } au vieux chêne.
plot-forest-promise-wish-3 = Le vieux chêne avait peur de rester seul. « Je sauverai le plus d'animaux possible », dit { $hero }. « Promis ! »
plot-forest-promise-urge-1 = Soudain, { $eater-a } lorgna { $food-a }. « Rien qu'une petite bouchée ! »
plot-forest-promise-urge-2 = « Tant pis pour les promesses », dit { $eater-a } en guettant { $food-a }.
plot-forest-promise-urge-3 = « Le chêne n'en saura rien », chuchota { $eater-a } en flairant { $food-a }.
plot-forest-promise-turn-1 = « Et ma promesse ? » dit { $hero }, au bord des larmes.
plot-forest-promise-turn-2 = Le vieux chêne soupira, et { $hero } baissa la tête.
plot-forest-promise-turn-3 = La promesse était-elle trop dure à tenir ?
plot-forest-promise-answer-1 = { $best ->
    [yes] « Tu as tenu parole », murmura le vieux chêne, et { $hero } rougit de fierté.
   *[no] « Tu as fait de ton mieux », murmura le vieux chêne, et { $hero } rougit de fierté.
}
plot-forest-promise-answer-2 = { $hero } courut tout raconter au vieux chêne. De joie, l'arbre laissa tomber tous ses glands !
plot-forest-promise-answer-3 = « Merci, { $hero } », dit le vieux chêne en serrant tout le monde dans ses branches.

## A race against winter

plot-forest-winter-wish-1 = L'hiver approchait, et { $hero } détestait le froid. « Je veux garder plein d'amis pour me tenir chaud ! »
plot-forest-winter-wish-2 = { $hero } frissonna. « Avant l'hiver, il faut cesser de se croquer, et rester nombreux pour se tenir chaud ! »
plot-forest-winter-wish-3 = L'hiver arrivait. { $hero } voulait se blottir contre plein d'amis. Mais chaque repas, c'était un ami de moins.
plot-forest-winter-urge-1 = « Pour l'hiver, il faut un ventre plein », dit { $eater-a } en lorgnant { $food-a }.
plot-forest-winter-urge-2 = « Brr ! Vite, un repas chaud ! » dit { $eater-a } en regardant { $food-a }.
plot-forest-winter-urge-3 = Le froid donnait faim, et { $eater-a } guettait déjà { $food-a }.
plot-forest-winter-turn-1 = { $hero } reçut un flocon sur le nez. « Vite, vite ! »
plot-forest-winter-turn-2 = Le givre blanchissait l'herbe. « Dépêchons-nous ! » cria { $hero }.
plot-forest-winter-turn-3 = Les flaques gelaient, et { $hero } claquait des dents.
plot-forest-winter-answer-1 = L'hiver venu, tout le monde se blottit bien au chaud, avec { $hero } au milieu.
plot-forest-winter-answer-2 = Il pouvait bien neiger ! Au milieu de ses amis, { $hero } avait chaud comme sous un édredon.
plot-forest-winter-answer-3 = On se tint chaud tout l'hiver, et { $hero } n'eut pas un seul frisson.

## A quarrel

plot-forest-quarrel-wish-1 = Qui mangerait qui ? On se disputait sans cesse. { $hero } voulait vivre en paix, avec beaucoup d'amis.
plot-forest-quarrel-wish-2 = « À moi de manger ! » « Non, à moi ! » Quelle dispute ! { $hero } voulait ramener la paix et garder beaucoup d'amis.
plot-forest-quarrel-wish-3 = À chaque repas, c'était la dispute. « Je veux que ça s'arrête », dit { $hero }, « et qu'il me reste plein d'amis. »
plot-forest-quarrel-urge-1 = « C'est mon tour ! » cria { $eater-a } en fonçant sur { $food-a }.
plot-forest-quarrel-urge-2 = « Ça, c'est pour moi ! » hurla { $eater-a } en montrant { $food-a }.
plot-forest-quarrel-urge-3 = « Ce n'est pas juste ! Je veux { $food-a } ! » ronchonna { $eater-a }.
plot-forest-quarrel-turn-1 = Tout le monde criait, et { $hero } se bouchait les oreilles.
plot-forest-quarrel-turn-2 = « C'est ta faute ! » « Non, la tienne ! » { $hero } aurait voulu se cacher.
plot-forest-quarrel-turn-3 = La dispute reprit de plus belle.
plot-forest-quarrel-answer-1 = Plus de raison de se disputer ! On se demanda pardon, et { $hero } retrouva le sourire.
plot-forest-quarrel-answer-2 = Écoutez : plus une seule dispute ! { $hero } poussa un long soupir de bonheur.
plot-forest-quarrel-answer-3 = « On fait la paix ? » demanda { $hero }. « Oui ! » répondit toute la forêt.

## The temptation

plot-forest-animals = { $n ->
    [1] un animal
   *[other] { $n-word } animaux
}

plot-forest-price-1 = Oh non ! À la fin, il resterait seulement { plot-forest-animals }.
plot-forest-price-2 = Après cette bouchée-là, on sauverait seulement { plot-forest-animals }.
plot-forest-price-3 = Mais alors, il resterait seulement { plot-forest-animals } à la fin !
plot-forest-price-4 = Comme ça, il resterait { plot-forest-animals }, pas un de plus !
plot-forest-price-5 = Tout finirait bien tristement, avec seulement { plot-forest-animals }.

plot-forest-stop-1 = « Stop ! » cria { $hero } en tremblant. « On peut faire mieux. »
plot-forest-stop-2 = { $hero } sursauta. « Attendez ! Surtout pas ça ! »
plot-forest-stop-3 = « Non, non et non ! » cria { $hero }. « Il y a sûrement mieux à faire. »
plot-forest-stop-4 = { $hero } en eut des frissons. « Pas touche, s'il te plaît ! »

plot-forest-stop-only-1 = « Stop ! » cria { $hero }. « Les { $food-plural }, c'est seulement pour les { $eater-plural } ! »
plot-forest-stop-only-2 = { $hero } sursauta. « Non ! Laissez les { $food-plural } aux { $eater-plural } ! »
plot-forest-stop-only-3 = « Attendez ! » cria { $hero }. « Gardons les { $food-plural } pour les { $eater-plural }. »

plot-forest-doubt-1 = Les ventres gargouillaient, mais par où commencer ?
plot-forest-doubt-2 = C'était l'heure de manger, et personne ne savait que faire.

## The idea

plot-forest-lack-1 = Mais voilà : pas { $food-of-plural } pour nourrir { $eater-n ->
    [1] { $eater-the }
   *[other] les { $eater-plural }
} !
plot-forest-lack-2 = À présent, { $eater-n ->
    [1] { $eater-the } réclamait
   *[other] les { $eater-plural } réclamaient
} { $food-a }, et il n'y en avait pas.
plot-forest-lack-3 = { $eater-n ->
    [1] { $eater-the } chercha
   *[other] Les { $eater-plural } cherchèrent
} partout { $food-a }. Pas la moindre trace !

plot-forest-idea-anew-1 = « J'ai trouvé ! » s'écria { $hero }. « Pas { $becomes-of-plural } ? Changeons { $eater-a } en { $becomes } ! »
plot-forest-idea-anew-2 = « J'y suis ! » s'écria { $hero }. « La magie peut changer { $eater-a } en { $becomes } ! »
plot-forest-idea-anew-3 = « Mais bien sûr ! » dit { $hero } en riant. « Pas { $becomes-of-plural } ? Fabriquons-en ! »
plot-forest-idea-anew-4 = { $hero } sauta de joie. « La magie peut nous fabriquer { $becomes-a } ! »

plot-forest-idea-anew-me-1 = « J'ai trouvé ! » s'écria { $hero }. « Pas { $becomes-of-plural } ? Je vais me changer en { $becomes } ! »
plot-forest-idea-anew-me-2 = « J'y suis ! » s'écria { $hero }. « Grâce à la magie, je peux devenir { $becomes-a } ! »

plot-forest-idea-better-1 = « J'ai trouvé ! » s'écria { $hero }. « Si { $eater-a } mange { $food-a }, on sauvera plus de monde ! »
plot-forest-idea-better-2 = « J'y suis ! » s'écria { $hero }. « Laissons plutôt { $eater-a } manger { $food-a } : il restera plus de monde ! »
plot-forest-idea-better-3 = { $hero } sauta de joie. « { $eater-a } doit manger { $food-a } ! Ainsi, on sauvera plus d'amis. »
plot-forest-idea-better-me-1 = « J'ai trouvé ! » s'écria { $hero }. « Si c'est moi qui mange { $food-a }, il restera plus de monde ! »
plot-forest-idea-better-me-2 = « J'y suis ! » s'écria { $hero }. « À moi de manger { $food-a }, et on sauvera plus d'amis ! »

plot-forest-idea-first-1 = « Je sais ! » dit { $hero }. « Laissons { $eater-a } manger { $food-a }, et la magie fera le reste. »
plot-forest-idea-first-2 = « J'ai trouvé ! » s'écria { $hero }. « Commençons par { $eater-a } et { $food-a } ! »
plot-forest-idea-first-me-1 = « Je sais ! » dit { $hero }. « Je vais manger { $food-a }, et la magie fera le reste. »
plot-forest-idea-first-me-2 = « Courage ! » s'écria { $hero }. « Il faut bien que quelqu'un commence. Ce sera moi ! »

## The work

plot-forest-refrain-1 = « Gloups et pouf, abracadabra ! Qui a changé ? C'est toi ? C'est moi ? » chantait { $hero }.
plot-forest-refrain-2 = « Croqui, croquo, tout nouveau ! Croqui, croqua, qui va là ? » chantait { $hero }.
plot-forest-refrain-3 = « Cric, crac, croque, magie loufoque ! » chantonnait { $hero }.
plot-forest-refrain-4 = { $hero } chantait : « Grignoti, grignota, pouf, on change de pyjama ! »
plot-forest-refrain-5 = { $hero } chantait : « Gargouilli, gargouillou, quand en verrons-nous le bout ? »
plot-forest-refrain-6 = « Tourne, tourne, tourniquet, une bouchée, le tour est joué ! » chantait { $hero }.
plot-forest-refrain-7 = { $hero } battait la mesure : « Pif, paf, pouf, ni vu ni connu, qui es-tu devenu ? »
plot-forest-refrain-8 = « Hopla, hoplo, change de museau ! » chantait { $hero }.
plot-forest-refrain-9 = { $hero } chantait en dansant : « Miam et pouf, turlututu, on ne te reconnaît plus ! »

plot-forest-run-1 = { $n ->
    [1] Puis { $meals }.
   *[other] Puis, { $n-word-f } fois de suite, { $meals }.
}
plot-forest-run-2 = { $n ->
    [1] Ensuite, { $meals }.
   *[other] Et { $n-word-f } fois d'affilée, { $meals }.
}
plot-forest-bite = { $eater-a } mangea { $food-a }
plot-forest-bite-becomes = { $eater-a } mangea { $food-a } pour se changer en { $becomes }

plot-forest-counted = { $n ->
    [1] Il y eut encore un repas.
   *[other] Il y eut encore { $n-word } repas, trop rapides pour être racontés.
}

## The ending

plot-forest-count-1 = Le festin était fini. { $hero } compta les museaux : { $n-word } !
plot-forest-count-2 = Chut ! Plus personne ne pouvait manger. { $hero } compta ceux qui restaient : { $n-word } !
plot-forest-count-3 = Le calme revint. Combien restait-il d'animaux ? « { $n-word } ! » annonça { $hero }.
plot-forest-count-4 = Le sortilège s'endormit. { $hero } compta et recompta : { plot-forest-animals } !
plot-forest-count-5 = Ce fut le dernier gloups. « Il reste { plot-forest-animals } ! » annonça { $hero }.

plot-forest-alone-1 = Un, ce n'est pas beaucoup. Alors { $hero } invita les oiseaux et les abeilles, qui ne repartirent plus.
plot-forest-alone-2 = La forêt semblait bien vide. Mais { $hero } siffla, et tous les rouges-gorges devinrent ses amis.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } avait très peur du sortilège. « Pourvu que personne ne se fasse jamais manger ici ! »
plot-forest-idle-wish-2 = { $hero } n'en dormait plus. « Et si quelqu'un se faisait croquer ? Je veux une forêt sans danger ! »
plot-forest-idle-search-1 = Alors, à petits pas, { $hero } chercha le danger. Derrière le chêne ? Non. Sous les fougères ? Non. Au bord du ruisseau ? Non plus !
plot-forest-idle-search-2 = Alors { $hero } monta la garde. Ce gloups ? Ce n'était qu'une grenouille. Ce grognement ? Ce n'était que le vent.
plot-forest-idle-idea-1 = « J'y suis ! » dit { $hero } en riant. « Pour réveiller le sortilège, il faut un gourmand, et quelqu'un à son goût ! »
plot-forest-idle-idea-2 = « Mais bien sûr ! » s'écria { $hero }. « Pas de repas, pas de magie ! Et ici, qui pourrait manger qui ? »
plot-forest-idle-answer-1 = Il n'y avait donc rien à craindre ! { $hero } se roula en boule et dormit sur ses deux oreilles.
plot-forest-idle-answer-2 = C'était la forêt la plus tranquille du monde, et { $hero } n'eut plus jamais peur.
