### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price-meetings = Aïe ! Comme ça, il faudrait { $n-word-f } rencontres en tout. C'est trop !
plot-meeting-price-never = Oh non ! Après cela, le sortilège ne se briserait jamais.

## The idea, the work and the ending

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

## When the spell cannot be ended

plot-meeting-try = { $hero } essaya avec des glands, comme ci, comme ça, et de toutes les autres façons.
plot-meeting-despair = « Alors, mon vœu ne se réalisera jamais », dit { $hero } en reniflant.
