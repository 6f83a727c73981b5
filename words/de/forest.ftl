### German: the magic forest.

forest-label = Zauberwald
forest-easy = Leicht: Wäldchen
forest-tricky = Knifflig: kleiner Wald
forest-hard = Schwer: { 17 }, { 55 } und { 6 }
forest-tally = { $herds-counted }
forest-step = Mahl { $n-digits }
meals = { $n ->
    [one] { $n-figure-f-dat } Mahlzeit
   *[other] { $n } Mahlzeiten
}

## Play

forest-rule = Frisst { $eater-a } { $food-a-acc }, so wird daraus { $becomes-a }.
forest-goal = Friss, bis nichts mehr geht. Rette möglichst viele Tiere!
forest-choice = { $eater } frisst { $food }
forest-refusal = Für diese Mahlzeit fehlt { $missing-a }.
forest-score = { $n ->
    [one] { $n-figure-n } Tier übrig
   *[other] { $n } Tiere übrig
}

## The opening

forest-title = Der Zauberwald

forest-once-1 = Es war einmal ein Zauberwald, der im Dunkeln leuchtete.
forest-once-2 = Hinter den sieben Bergen lag einst ein Zauberwald.
forest-once-3 = Es war einmal ein Wald, in dem die Eichen Bärte trugen.
forest-once-4 = Vor langer, langer Zeit wuchs ein Wald aus Silber.
forest-once-5 = Wo Fuchs und Hase sich gute Nacht sagen, lag ein Zauberwald.
forest-once-6 = Es war einmal ein Wald, der im Schlaf summte.
forest-once-7 = Als der Mond noch jung war, gab es einen Zauberwald.

forest-dwellers-1 = Dort gab es { $herds-told-acc }.
forest-dwellers-2 = In seinem Schatten traf man { $herds-told-acc }.
forest-dwellers-3 = Unter seinen Bäumen { forest-lived } { $herds-told }.
forest-dwellers-4 = Tief drinnen { forest-lived } { $herds-told }.
forest-dwellers-5 = Die Eule zählte dort { $herds-told-acc }.

forest-lived = { $n ->
    [one] wohnte
   *[other] wohnten
}

forest-empty-1 = Kein einziges Tier wohnte darin.
forest-empty-2 = Weit und breit war kein Tier zu sehen.

forest-spell-1 = Wer in diesem Wald einen Nachbarn fraß, wurde ein anderes Tier.
forest-spell-2 = Auf dem Wald lag ein Zauber: Wer einen Nachbarn fraß, wechselte die Gestalt.
forest-spell-3 = Der Wald war verhext: Wer einen Nachbarn fraß, wurde ein anderes Tier.
forest-spell-4 = Aber Vorsicht: Wer in diesem Wald einen Nachbarn fraß, wurde selbst verwandelt.
forest-spell-5 = Einst hatte im Wald ein Zauberer geniest. Seitdem verwandelte sich jeder, der einen Nachbarn fraß.

forest-hero-1 = In unserem Märchen geht es um { $kind-the-acc } { $hero }.
forest-hero-2 = Besonders neugierig war { $kind-the } { $hero }.
forest-hero-3 = Gebt gut acht auf { $kind-the-acc } { $hero }!
forest-hero-4 = In einer hohlen Buche döste { $kind-the } { $hero }.

## The meals

forest-first-meal-1 = Noch am Abend fraß { $eater-a } { $food-a-acc } und erwachte als { $becomes }.
forest-first-meal-2 = Zuerst fraß { $eater-a } { $food-a-acc }. Schwupp, da stand { $becomes-a }!
forest-first-meal-3 = Bald darauf traf { $eater-a } { $food-a-acc }. Happs! Da stand { $becomes-a }.
forest-first-meal-4 = Im Morgenrot fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.

forest-first-meal-hero-1 = Noch am Abend fraß { $hero } { $food-a-acc } und erwachte als { $becomes }.
forest-first-meal-hero-2 = Zuerst fraß { $hero } { $food-a-acc } und war, schwupp, { $becomes-a }!
forest-first-meal-hero-3 = { $hero } verputzte { $food-a-acc } und war, hicks, { $becomes-a }!
forest-first-meal-hero-4 = { $hero } frühstückte { $food-a-acc } und war mittags { $becomes-a }.

forest-meal-1 = Dann fraß { $eater-a } { $food-a-acc } und verwandelte sich in { $becomes-a-acc }.
forest-meal-2 = { $eater-a } schnappte sich { $food-a-acc }. Schwupp, da stand { $becomes-a }!
forest-meal-3 = Am Bach fraß { $eater-a } { $food-a-acc } und ging als { $becomes } heim.
forest-meal-4 = { $eater-a } fraß { $food-a-acc } und war im Nu { $becomes-a }.
forest-meal-5 = Im Nebel fraß { $eater-a } { $food-a-acc }. Heraus kam { $becomes-a }.
forest-meal-6 = { $eater-a } verputzte { $food-a-acc } und erwachte als { $becomes }.

forest-meal-hero-1 = Dann fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.
forest-meal-hero-2 = { $hero } schnappte sich { $food-a-acc }. Schwupp! Nun war { $hero } { $becomes-a }.
forest-meal-hero-3 = { $hero } fraß { $food-a-acc }, sah in den Teich und staunte: { $becomes-a }!
forest-meal-hero-4 = { $hero } verspeiste { $food-a-acc } und erwachte als { $becomes }.

forest-last-meal-1 = Schließlich fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-2 = Ein Happs fehlte noch. { $eater-a } fraß { $food-a-acc } und war, schwupp, { $becomes-a }!
forest-last-meal-3 = Am Ende fraß { $eater-a } { $food-a-acc } und verwandelte sich in { $becomes-a-acc }.

forest-last-meal-hero-1 = Schließlich fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-hero-2 = Ein Happs fehlte noch. { $hero } fraß { $food-a-acc } und war, schwupp, { $becomes-a }!
forest-last-meal-hero-3 = Am Ende fraß { $hero } { $food-a-acc } und verwandelte sich in { $becomes-a-acc }.

## Repeats

forest-again-1 = { more-times } fraß { $eater-a } { $food-a-acc }.
forest-again-2 = Das machte Appetit: { $n ->
    [one] Noch { $eater-a } verputzte
   *[other] Weitere { $eaters-told } verputzten je
} { $food-a-acc }.
forest-again-3 = Happs! { more-times } verschlang { $eater-a } { $food-a-acc }.
forest-again-4 = Der Mond sah { more-times } zu, wie { $eater-a } { $food-a-acc } fraß.
forest-again-5 = { $n ->
    [one] Danach fraß noch { $eater-a } { $food-a-acc }.
   *[other] Danach fraßen noch { $eaters-told } je { $food-a-acc }.
}
forest-again-6 = Die Eule sah { more-times }, wie { $eater-a } { $food-a-acc } verspeiste.

forest-again-cycle-1 = Die letzten { $length-word } Mahlzeiten wiederholten sich { more-times }.
forest-again-cycle-2 = Wie im Reigen folgten dieselben { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-3 = Der Mond sah dieselben { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-4 = Immer reihum gab es { more-times } dieselben { $length-word } Mahlzeiten.

forest-among-those-hero-1 = Auch { $hero } fraß dabei { $food-a-acc } und wurde { $becomes-a }.
forest-among-those-hero-2 = { $hero } machte mit, fraß { $food-a-acc } und wurde { $becomes-a }.

forest-last-of-those-1 = Beim letzten Bissen kam { $becomes-a } dazu. Dann war Ruhe.
forest-last-of-those-2 = Zuletzt erschien { $becomes-a }, und der Schmaus war aus.

forest-last-of-those-hero-1 = { $hero } fraß den letzten Bissen und wurde { $becomes-a }.
forest-last-of-those-hero-2 = Ganz zuletzt fraß { $hero } und wurde { $becomes-a }.

## Turning points

forest-gone-1 = Nun gab es keine { $kind-plural } mehr.
forest-gone-2 = Wo waren die { $kind-plural }? Alle fort!
forest-gone-3 = Zur Quelle kamen keine { $kind-plural } mehr.
forest-gone-4 = Nun waren alle { $kind-plural } verschwunden.
forest-gone-5 = Man rief die { $kind-plural }, doch niemand kam.

forest-back-1 = Seht nur, wieder { $kind-a }!
forest-back-2 = Nun gab es wieder { $kind-a-acc }.
forest-back-3 = Hurra, im Wald lebte wieder { $kind-a }!
forest-back-4 = Nanu, da war ja wieder { $kind-a }!

forest-overtake-1 = Nun gab es mehr { $kind-plural } als { $other-plural }.
forest-overtake-2 = Schon waren { $kind-plural } zahlreicher als { $other-plural }!
forest-overtake-3 = Mehr { $kind-plural } als { $other-plural }! Wer hätte das gedacht?

forest-half-1 = Die Hälfte der Tiere war fort.
forest-half-2 = Nun war der Wald halb leer.
forest-half-3 = Jedes zweite Moosbett blieb leer.
forest-half-4 = Wie still es war! Die Hälfte fehlte schon.

forest-halved-1 = Die Hälfte der { $kind-plural } war fort.
forest-halved-2 = Nur noch halb so viele { $kind-plural }. Oje!
forest-halved-3 = Die Eule zählte die { $kind-plural }: nur noch die Hälfte!

## The ending

forest-no-meal-1 = Niemand konnte dort jemanden fressen.
forest-no-meal-2 = Keiner konnte den anderen fressen, und der Zauber schlief.

forest-empty-end = Nie wurde dort jemand gefressen, und die Bäume lebten glücklich bis ans Ende ihrer Tage.

forest-hero-end-1 = Und { $hero }? { $hero } blieb für immer { $kind-a }.
forest-hero-end-2 = { $hero } fühlte sich als { $kind } pudelwohl.
forest-hero-end-3 = { $hero } war recht gern { $kind-a }.
forest-hero-end-4 = { $hero } blieb { $kind-a } und gähnte zufrieden.

forest-ever-after-1 = Und so lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-2 = Von da an lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-3 = In Ruhe und Frieden lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-4 = Unter den Sternen lebten { $left } glücklich bis ans Ende ihrer Tage.

forest-ever-after-alone = Und so lebte { $left } dort glücklich bis ans Ende aller Tage.

forest-best-1 = Mehr Tiere hätten nicht übrig bleiben können.
forest-best-2 = Mehr Tiere hätte selbst die Eule nicht gerettet.
forest-best-3 = Mehr Tiere waren beim besten Willen nicht zu retten.
forest-best-4 = Kein Zauberer hätte mehr Tiere gerettet.

forest-tie-1 = Am Ende hätte es auch { $others-told-acc } geben können, mehr Tiere aber nicht.
forest-tie-2 = Manche erzählen, am Ende habe es { $others-told-acc } gegeben. Mehr Tiere waren es nie.

forest-ties = Es gab noch { $n-word } andere Wege, die ebenso gut ausgingen, aber keinen besseren.
forest-unproven = Diese Suche verspricht nicht das beste Ende.
forest-headline = { $left }
forest-headline-empty = Niemand
forest-headline-mixed = { $n } Tiere
forest-detail = { $n ->
    [0] ohne Mahlzeit
   *[other] nach { meals }
}
forest-detail-tie = unentschieden

## The proof

why-stable = Warum { $total }? Zu einer Mahlzeit gehören zwei verschiedene Arten.
why-stable-empty = Dieser Wald ist leer, also kann niemand fressen.
why-stable-only = Hier gibt es nur { $left-told-acc }, also kann niemand fressen.
why-stable-answer = Nichts ändert sich. Also ist { $total } die einzige Antwort und die beste.
why-question = Warum { $total }? Jede Mahlzeit ändert alle drei Zahlen um eins: Zwei sinken, eine steigt.
why-flip = Also wird jedes Mal aus ungerade gerade und aus gerade ungerade.
why-match = Zwei Zahlen passen zusammen, wenn beide gerade oder beide ungerade sind. Keine Mahlzeit ändert das.
why-zero = Das Fressen endet erst, wenn zwei Arten bei { 0 } sind. Diese zwei müssen also zusammenpassen.
why-parity = { $odd ->
    [yes] { $herd-counted } (ungerade)
   *[no] { $herd-counted } (gerade)
}
why-began = Am Anfang waren es { $herds }.
why-not-last = Können { $kind-plural } übrig bleiben? Nein: { $one-counted } und { $other-counted } passen nicht zusammen.
why-maybe-last = Können { $kind-plural } übrig bleiben? Vielleicht: { $one-counted } und { $other-counted }, beides { $odd ->
    [yes] ungerade
   *[no] gerade
}.
why-sum = Zähle { $kind-plural } und { $partner-plural } zusammen: { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = Diese Summe wächst nie. Für { $kind-a-acc } verschwindet { $partner-a }, und für { $partner-a-acc } verschwindet { $kind-a }.
why-at-most = Also { $most-n ->
    [one] bleibt
   *[other] bleiben
} höchstens { $most-counted } übrig.
why-highest = { $tied ->
    [yes] Gleichstand bei der höchsten Grenze: { $winners-counted }. Mehr geht nicht.
   *[no] Die höchste Grenze: { $winners-counted }. Mehr geht nicht.
}
why-answer = Und der beste Weg lässt nach { meals } wirklich { $left-told-acc } übrig. Also ist { $left-n } die Antwort!

## The verdicts of the solver for large forests

forest-bound = Vielleicht geht es noch besser. Aber das ist die Grenze: { $limit }.
forest-unbeaten = Besser hätte es nicht enden können.
forest-more-ties = Es hätte auch anders gut enden können, aber nicht besser.
