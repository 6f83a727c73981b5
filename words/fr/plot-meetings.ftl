### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

plot-meeting-spell = La forêt était ensorcelée, et chaque rencontre y était magique.

## A nap. Its turn comes before the idea. In an urge, $eater would like to meet $food.

plot-meeting-nap-wish = Avec ce remue-ménage, { $hero } n'avait pas dormi depuis une semaine. « Il faut que ce sortilège finisse, et qu'il finisse bien ! »
plot-meeting-nap-urge = Soudain, { $eater-a } aperçut { $food-a }. Pourquoi pas ces deux-là, et au lit ?
plot-meeting-nap-turn = { $hero } bâilla à s'en décrocher la mâchoire. Que c'était dur de réfléchir !
plot-meeting-nap-answer = Plus un bruit. { $hero } se blottit dans la mousse et dormit jusqu'à mardi.

## A painting. Its turn comes before the last meeting.

plot-meeting-painting-wish = { $hero } rêvait de peindre toute la forêt. « Mais rien ne tient en place, ici ! Il faut d'abord arrêter ce sortilège. »
plot-meeting-painting-urge = La peinture séchait déjà, et { $eater-a } sautillait vers { $food-a }. Pourquoi pas ?
plot-meeting-painting-turn = { $hero } trempa son pinceau. « On y est presque ! »
plot-meeting-painting-answer = Enfin, plus rien ne bougea, et { $hero } peignit le plus beau tableau du monde.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price = Oh non ! Comme ça, à la fin, { $n ->
    [0] il ne resterait personne
   *[other] il resterait seulement { plot-forest-animals }
}.
plot-meeting-price-meetings = Aïe ! Comme ça, il faudrait { $n-word-f } rencontres en tout. C'est trop !
plot-meeting-price-never = Oh non ! Après cela, le sortilège ne se briserait jamais.

## The idea, the work and the ending

plot-meeting-idea = « J'ai trouvé ! » s'écria { $hero }. « Je sais qui doit se rencontrer ! Il nous faut { $eater-a } et { $food-a }. »
plot-meeting-refrain = « Deux par deux, à qui le tour ? Qui vient nous dire bonjour ? » chantait { $hero }.
plot-meeting-bite = { $eater-a } rencontra { $food-a }
plot-meeting-bite-becomes = { $eater-a } et { $food-a } { $vanish ->
    [yes] disparurent
   *[no] devinrent { $results-told }
}
plot-meeting-counted = { $n ->
    [1] Il y eut encore une rencontre.
   *[other] Il y eut encore { $n-word-f } rencontres, trop rapides pour être racontées.
}
plot-meeting-count = Le sortilège était fini. { $hero } compta ceux qui restaient : { $n-word } !
plot-meeting-broken = { $hero } compta : { $goal-told }. Ding ! Le sortilège était brisé.
plot-meeting-idle-idea = « Attendez un peu ! » dit { $hero } en riant. « Il n'y a plus rien à faire ! »

## When the spell cannot be ended

plot-meeting-try = { $hero } essaya avec des glands, comme ci, comme ça, et de toutes les autres façons.
plot-meeting-despair = « Alors, mon vœu ne se réalisera jamais », dit { $hero } en reniflant.
plot-meeting-never-idea = « Je sais ! » dit { $hero }. « Si personne ne peut arrêter le sortilège, faisons-en une danse ! »
