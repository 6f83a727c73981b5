### Polish: the plot that both families of puzzle share.

## The hero

plot-visitor-1 = Przechodzi{ kind-past } tamtędy { $kind } o imieniu { $hero }. Bardzo lubi{ kind-past } pomagać.
plot-visitor-2 = Wszystkiemu przygląda{ kind-past } się { $kind } o imieniu { $hero }.

plot-member-hero = { $hero }
    .acc = { $hero-acc }
    .told = { $hero }
    .told-acc = { $hero-acc }
    .subject = { $hero-gender }
    .gender = { $hero-gender }
    .verb = { $hero-gender ->
        [m] verb-m
        [f] verb-f
       *[other] verb-any
    }

plot-many-rules-1 = — Czy to już wszystko? — { plot-hero-asked } { $hero }. Ale gdzie tam!
plot-many-rules-2 = — Ojej, ile tego! — { hero-sighed } { $hero }. A to jeszcze nie był koniec.

## The daydream

plot-dream-1 = { $hero } { plot-hero-shut } oczy i { plot-hero-imagined } to sobie.
plot-dream-2 = — Co by wtedy było? — zastanawia{ hero-verb } się { $hero }.
plot-dream-3 = { $hero } { plot-hero-imagined } sobie, co by było dalej.
plot-dream-4 = { $hero } { plot-hero-saw } to w myślach jak na obrazku.
plot-dream-5 = — Najpierw sprawdzę to na niby — { plot-hero-said } { $hero }.
plot-dream-6 = — Zaraz, niech to sobie wyobrażę — { plot-hero-said } { $hero }.
plot-dream-7 = { $hero } { plot-hero-looked } w niebo i { plot-hero-imagined } to sobie.
plot-caption-daydream = (w wyobraźni)

## The idea

plot-caption-idea = (pomysł!)
