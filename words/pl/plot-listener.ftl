### Polish: what a tale says to the child who hears it. The English file explains each message.

plot-question-over = Kto ma ruszyć?
plot-question-back = Kto ma wrócić?
plot-question-two = Którą parę wybierasz?
plot-pick = Wybierz obrazek!
plot-choice = { $load-told }?
plot-choice-meal = { $eater } zjada { $food-acc }?
plot-choice-meeting = { $eater } i { $food }?
plot-suppose = { $n ->
    [0] A gdyby gospodyni popłynęła sama?
    [1] A gdyby tak wysłać tylko { $load-told-acc }?
   *[other] A gdyby tak wysłać { $load-told-acc }?
}
plot-suppose-meal = A co będzie, jeśli { $eater } zje { $food-acc }?
plot-suppose-meeting = A co będzie, jeśli { $eater } spotka { $food-acc }?
plot-try-again = — Warto było sprawdzić — { plot-hero-said } { $hero }. — Ale chyba jest lepszy sposób.
plot-your-idea = — Tak! Świetny pomysł! — { hero-cried } { $hero }. — { $because }
plot-your-way = — I to twój pomysł! Lepszego nie ma.
plot-as-good = — Tak! Lepiej się nie da — { plot-hero-said } { $hero }. — A jest jeszcze drugi sposób.
plot-hello = Hej, { $children }! Czas na bajkę.
plot-snuggle = Pora zamknąć oczy, { $children }. Czas na bajkę.
plot-question-to = { $child }! { $question }
plot-thanks = — Dziękuję za towarzystwo, { $children } — { plot-hero-said } { $hero }.
plot-good-night = Teraz wszystkie zwierzęta leżą już pod kołderką i smacznie śpią. Dobranoc.
plot-good-night-to = Teraz wszystkie zwierzęta leżą już pod kołderką i smacznie śpią. Dobranoc, { $children }.
