### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

plot-meeting-spell = Na las rzucono czar i każde spotkanie było tam magiczne.

## A nap. Its turn comes before the idea. In an urge, $eater would like to meet $food.

plot-meeting-nap-wish = Przez ten harmider { $hero } od tygodnia nie spa{ hero-past }. — Muszę skończyć z tym czarem, i to mądrze!
plot-meeting-nap-urge = Wtem { $eater } zobaczy{ eater-past } { $food-acc }. Może niech się spotkają, i do łóżka?
plot-meeting-nap-turn = { $hero } ziewa{ hero-past } raz za razem. Tak trudno było myśleć!
plot-meeting-nap-answer = Wreszcie zrobiło się cicho. { $hero } ułoży{ hero-past } się na mchu i spa{ hero-past } aż do wtorku.

## A painting. Its turn comes before the last meeting.

plot-meeting-painting-wish = { $hero } marzy{ hero-past }, żeby namalować cały las. — Ale tu ciągle coś się zmienia! Najpierw trzeba skończyć z czarem.
plot-meeting-painting-urge = Farby już schły, a { $eater } zbliża{ eater-past } się do { $food-gen }. Czemu nie?
plot-meeting-painting-turn = { $hero } zanurzy{ hero-past } pędzel w farbie. — Jeszcze chwilka!
plot-meeting-painting-answer = Wreszcie nic się nie zmieniało i { $hero } namalowa{ hero-past } najpiękniejszy obraz na świecie.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price = O nie! Na koniec { $n ->
    [0] nie zostałby nikt
   *[other] { plot-forest-remained }by tylko { plot-forest-animals }
}.
plot-meeting-price-meetings = Ojej! Trzeba by wtedy aż { $n-gen } spotkań. Za dużo!
plot-meeting-price-never = O nie! Potem czaru nie dałoby się już nigdy zdjąć.

## The idea, the work and the ending

plot-meeting-idea = — Aha! — { hero-cried } { $hero }. — Wiem, kto musi się spotkać! Niech { $eater } znajdzie { $food-acc }.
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
plot-meeting-idle-idea = — Chwileczkę! — { plot-hero-laughed } się { $hero }. — Przecież nie ma już nic do zrobienia!

## When the spell cannot be ended

plot-meeting-try = { $hero } ustawia{ hero-past } żołędzie raz tak, raz siak i na każdy inny sposób.
plot-meeting-despair = — Czyli moje marzenie się nie spełni — { plot-hero-whispered } { $hero }.
plot-meeting-never-idea = — Wiem! — { plot-hero-said } { $hero }. — Skoro nikt nie zdejmie tego czaru, zróbmy z niego taniec!
