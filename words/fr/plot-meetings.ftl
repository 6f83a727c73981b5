### French: the plot of a forest that has meetings, or a goal.

## How the tempting way ends

plot-meeting-price-meetings = Aïe ! Comme ça, il faudrait { $n-word-f } rencontres en tout. C'est trop !
plot-meeting-price-never = Oh non ! Après cela, plus moyen de briser le sortilège.

## The work and the ending

plot-meeting-refrain-1 = « Deux par deux, à qui le tour ? Qui vient nous dire bonjour ? » chantait { $hero }.
plot-meeting-refrain-2 = { $hero } chantait : « Promenons-nous dans le bois, qui va là, est-ce toi ? »
plot-meeting-bite = { $eater-a } rencontra { $food-a }
plot-meeting-bite-becomes = { $eater-a } et { $food-a } { $vanish ->
    [yes] disparurent
   *[no] devinrent { $results-told }
}
plot-meeting-counted = { $n ->
    [1] Il y eut encore une rencontre.
   *[other] Suivirent { $n-word-f } autres rencontres, trop rapides pour être racontées.
}
plot-meeting-count = Le sortilège avait pris fin. { $hero } compta ceux qui restaient : { $n ->
    [0] plus personne
   *[other] { $n-word }
} !
plot-meeting-broken = { $hero } compta : { $goal-told }. Ding ! Le sortilège était brisé.

## When the spell cannot be ended

plot-meeting-try = { $hero } essaya avec des glands, comme ci, comme ça, et de toutes les autres façons.
plot-meeting-despair = « Alors, mon vœu ne se réalisera jamais », dit { $hero } en reniflant.
plot-ask-for-help = « Sortilège ou pas, je vais leur demander gentiment », décida { $hero }. Et { $hero } le fit aussitôt.

## The turning point

plot-tempt-meeting = « À moi de rencontrer { $food-a }. { $urge } »
plot-dream-meeting = { $hero } imagina la scène. { $vanish ->
    [yes] Pouf, deux de moins !
   *[no] Pouf, { $results-told } !
} Et ainsi de suite.
plot-compare-meetings = « Avec l'autre plan, il faut { $other-word-f } rencontres. Avec le mien, seulement { $n-word-f } ! »
