### French: the plot of a forest's tale.

## The temptation

plot-forest-animals = { $n ->
    [1] un animal
   *[other] { $n-word } animaux
}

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

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } avait très peur du sortilège. « Pourvu que personne ne se fasse jamais manger ici ! »
plot-forest-idle-wish-2 = { $hero } n'en dormait plus. « Et si quelqu'un se faisait croquer ? Je veux une forêt sans danger ! »
plot-forest-idle-search-1 = Alors, à petits pas, { $hero } chercha le danger. Derrière le chêne ? Non. Sous les fougères ? Non. Au bord du ruisseau ? Non plus !
plot-forest-idle-search-2 = Alors { $hero } monta la garde. Ce gloups ? Ce n'était qu'une grenouille. Ce grognement ? Ce n'était que le vent.
plot-forest-idle-idea-1 = « J'y suis ! » dit { $hero } en riant. « Pour réveiller le sortilège, il faut un gourmand, et quelqu'un à son goût ! »
plot-forest-idle-idea-2 = « Mais bien sûr ! » s'écria { $hero }. « Pas de repas, pas de magie ! Et ici, qui pourrait manger qui ? »
plot-forest-idle-answer-1 = Il n'y avait donc rien à craindre ! { $hero } se roula en boule et dormit sur ses deux oreilles.
plot-forest-idle-answer-2 = C'était la forêt la plus tranquille du monde, et { $hero } n'eut plus jamais peur.
