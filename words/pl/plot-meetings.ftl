### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price-meetings = Ojej! Trzeba by wtedy aż { $n-gen } spotkań. Za dużo!
plot-meeting-price-never = O nie! Potem czaru nie dałoby się już nigdy zdjąć.

## The idea, the work and the ending

plot-meeting-refrain = — Para tu i para tam, kto następny, powiem wam! — śpiewa{ hero-verb } { $hero }.
plot-meeting-bite = { $eater } spotka{ eater-past } { $food-acc }
plot-meeting-bite-becomes = { $eater } spotka{ eater-past } { $food-acc } ({ $vanish ->
    [yes] i para zniknęła
   *[no] i oto { $results-told }
})
plot-meeting-counted = Potem { $n ->
    [one] było jeszcze jedno spotkanie
    [few] były jeszcze { $n-word } spotkania
   *[other] było jeszcze { $n-word } spotkań
}.
plot-meeting-count = Czar prysł. { $hero } naliczy{ hero-past } w lesie { plot-forest-animals }.
plot-meeting-broken = { $hero } policzy{ hero-past }: { $goal-told }. Dzyń! Czar prysł.

## When the spell cannot be ended

plot-meeting-try = { $hero } ustawia{ hero-past } żołędzie raz tak, raz siak i na każdy inny sposób.
plot-meeting-despair = — Czyli moje marzenie się nie spełni — { plot-hero-whispered } { $hero }.
