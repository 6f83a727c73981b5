### Polish: the plot of a forest that has meetings, or a goal.

## How the tempting way ends

plot-meeting-price-meetings = Ojej! Trzeba by wtedy aż { $n-gen } spotkań. Za dużo!
plot-meeting-price-never = O nie! Potem czaru nie dałoby się już nigdy zdjąć.

## The work and the ending

plot-meeting-refrain-1 = — Para tu i para tam, kto następny? Powiedz nam! — śpiewa{ hero-verb } { $hero }.
plot-meeting-refrain-2 = — Dookoła dębu, hop, kto na czyj dziś wpadnie trop? — śpiewa{ hero-verb } { $hero }.
plot-meeting-bite = { $eater } { eater-met } { $food-acc }
plot-meeting-bite-becomes = { $eater } { eater-met } { $food-acc } i para { $vanish ->
    [yes] zniknęła
   *[no] zmieniła się w { $results-told-acc }
}
plot-meeting-counted = Potem { $n ->
    [one] było jeszcze jedno spotkanie
    [few] były jeszcze { $n-word } spotkania, jedno za drugim
   *[other] było jeszcze { $n-word } spotkań, jedno za drugim
}.
plot-meeting-count = Czar prysł. { $hero } { $n ->
    [0] rozejrza{ hero-past } się: nikt nie został
   *[other] naliczy{ hero-past } w lesie { plot-forest-helpers }
}!
plot-meeting-broken = { $hero } policzy{ hero-past }: { $goal-told }. Dzyń! Czar prysł.

## When the spell cannot be ended

plot-meeting-try = { $hero } przekłada{ hero-past } na próbę żołędzie: raz tak, raz siak, a raz jeszcze inaczej.
plot-meeting-despair = — Czyli moje marzenie się nie spełni — { plot-hero-whispered } { $hero }.
plot-ask-for-help = — Czary czarami, a ja ich po prostu ładnie poproszę — { plot-hero-said } { $hero }. I poprosi{ hero-past }.

## The turning point

plot-tempt-meeting = — Teraz ja! Chcę spotkać { $food-acc }. { $urge }
plot-dream-meeting = { $hero } { plot-hero-imagined } to sobie. { $vanish ->
    [yes] Puf, i nie ma pary!
   *[no] Puf, i oto { $results-told }!
} I tak dalej, i tak dalej.
plot-compare-meetings = — Tamten sposób to { $other-word } { $other ->
    [few] spotkania
   *[other] spotkań
}, a mój tylko { $n ->
    [1] jedno
   *[other] { $n-word }
}!
