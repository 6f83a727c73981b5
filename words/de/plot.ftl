### German: what the plots of both families of puzzle share.

## The hero

plot-visitor-1 = Da kam { $kind-the } { $hero } des Weges und wollte helfen.
plot-visitor-2 = { $kind-a } namens { $hero } kam vorbei und blieb neugierig stehen.

plot-member-hero = { $hero }
    .told = { $hero }
    .told-acc = { $hero }
    .told-dat = { $hero }
    .new = { $hero }
    .new-acc = { $hero }

plot-many-rules-1 = „Ist das alles?“, fragte { $hero }. Von wegen!
plot-many-rules-2 = { $hero } schluckte. Und es ging noch weiter!

## The daydream

plot-dream-1 = { $hero } schloss die Augen und stellte es sich vor.
plot-dream-2 = „Und was passiert dann?“, dachte { $hero } und begann zu träumen.
plot-dream-3 = { $hero } malte sich aus, was dann geschehen würde.
plot-dream-4 = Wie im Traum sah { $hero } alles vor sich.
plot-dream-5 = { $hero } spielte erst einmal alles in Gedanken durch.
plot-dream-6 = „Das stelle ich mir mal vor“, murmelte { $hero }.
plot-dream-7 = { $hero } sah zum Himmel und malte es sich aus.
plot-caption-daydream = (nur ein Tagtraum)

## The idea

plot-caption-idea = (eine Idee!)
