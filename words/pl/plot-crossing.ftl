### Polish: the plot of a crossing's tale. A hero may have a name of its own, which cannot be
### declined, so every sentence has the hero in the nominative.

plot-never-with = { $who-told } nie { who-could } być tam, gdzie { $others-told }

## Its price

plot-crossing-price-minutes-1 = Tik-tak, tik-tak! Wszystko razem trwałoby wtedy aż { minutes.told-acc }.
plot-crossing-price-minutes-2 = Ojej! Cała przeprawa zajęłaby wtedy aż { minutes.told-acc }.
plot-crossing-price-crossings-1 = Ojej! Trzeba by się wtedy przeprawiać w sumie aż { $n-word } razy.
plot-crossing-price-crossings-2 = Tam i z powrotem, tam i z powrotem! Trzeba by wtedy w sumie aż { $n-gen } przepraw.
plot-crossing-price-eaten = Ale wtedy { $eater-told } { $eater-gender ->
    [m] zjadłby
    [f] zjadłaby
    [n] zjadłoby
   *[other] zje
} { $food-told-acc }!
plot-crossing-price-outnumbered = Ale wtedy w jednym miejscu { $more-n ->
    [few] byłyby
   *[other] byłoby
} { $more-told } i tylko { $than-told }. Strach pomyśleć!
plot-crossing-price-together = Ale wtedy { $who-told } { $who-verb ->
    [verb-m] zostałby
    [verb-f] zostałaby
    [verb-n] zostałoby
    [verb-one] zostałyby razem
    [verb-any] zostanie
    [verb-any-plural] zostaną razem
   *[verb-oni] zostaliby razem
} bez opieki!

## The work

plot-crossing-refrain-1 = — Chlupu-chlupu, chlup, chlup, chlup, z tyłu rufa, z przodu dziób! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-2 = — Wiosło w górę, wiosło w dół, przecinamy rzekę wpół! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-3 = — Płyń, łódeczko, tu i tam, dobrą drogę pokaż nam! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-4 = — Plusku-plusku, fala gna, machaj wiosłem, raz i dwa! — śpiewa{ hero-verb } { $hero }.

plot-bridge-refrain-1 = — Skrzypi deska, skrzypi most, a my śmiało, a my wprost! — śpiewa{ hero-verb } { $hero }.
plot-bridge-refrain-2 = — Świeć, latarnio, rozprosz mrok, jeszcze kroczek, jeszcze krok! — śpiewa{ hero-verb } { $hero }.
plot-bridge-refrain-3 = — Tupu-tupu, noga w nogę, małe światło zna tę drogę! — śpiewa{ hero-verb } { $hero }.

## When it cannot be done

plot-crossing-try = { $hero } układa{ hero-verb } na próbę kamyki zamiast podróżnych, raz tak, raz siak. Zawsze ktoś zostawał po złej stronie.
plot-crossing-try-one-seat = — Już widzę, w czym kłopot — { plot-hero-said } { $hero }. — Kto się przeprawi, musi zaraz wrócić po następnego. Nikt nie może tam zostać!
plot-crossing-impossible = Głowili się i głowili, rozważyli każdy sposób, ale o przeprawie nie było mowy.
plot-crossing-despair-1 = — Czyli nigdy tam nie dotrzemy — { plot-hero-whispered } { $hero }.
plot-crossing-despair-2 = — Aż chce się płakać — { hero-sighed } { $hero }.

plot-crossing-help-weight = — Aha! — { hero-cried } { $hero }. — Za dużo ważymy. Potrzebna nam mocniejsza łódka!
plot-bridge-help-weight = — Aha! — { hero-cried } { $hero }. — Za dużo ważymy. Trzeba wzmocnić most!
plot-crossing-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć wiosłować!
plot-bridge-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć nosić latarnię!
plot-crossing-help-rules = — Aha! — { hero-cried } { $hero }. — Obiecajmy, że będziemy grzeczni, a zakazy nie będą potrzebne!
plot-crossing-helped = Wszyscy wzięli się do dzieła i wreszcie przeprawa się udała.
plot-crossing-impossible-detail = nie w ten sposób

plot-crossing-help-none = — Wiem! — { plot-hero-said } { $hero }. — Przecież tutaj też może nam być dobrze.
plot-crossing-content = — Miało być inaczej, ale tak też jest miło — { plot-hero-said } { $hero }.

## A deadline

plot-crossing-late = A przecież mieli tylko { minutes.told-acc }!
plot-crossing-try-minutes = { $hero } przelicza{ hero-verb } minuty raz tak, raz siak. Wciąż za długo.
plot-crossing-too-slow = Nawet najszybszy sposób zajmował { minutes.told-acc }, więc nie było o czym mówić.
plot-crossing-needs-minutes = trzeba { $n } min
plot-crossing-help-minutes = — Aha! — { hero-cried } { $hero }. — Szybciej się nie da, ale możemy wyruszyć wcześniej!
