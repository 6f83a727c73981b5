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
forest-goal = Friss, bis nichts mehr geht. Lass möglichst viele übrig!
forest-choice = { $eater } frisst { $food }
forest-refusal = Für diese Mahlzeit fehlt { $missing-a }.
forest-score = { $n ->
    [one] { $n-figure-n } Tier übrig
   *[other] { $n } Tiere übrig
}

## The opening

forest-title = Der Zauberwald

forest-once-1 = Es war einmal ein Zauberwald, der duftete nach warmem Kuchen.
forest-once-2 = Hinter den sieben Bergen lag einst ein Zauberwald.
forest-once-3 = Es war einmal ein Wald, in dem die Eichen Bärte trugen.
forest-once-4 = Vor langer, langer Zeit wuchs ein Wald mit silbernen Blättern.
forest-once-5 = Wo Fuchs und Hase sich gute Nacht sagen, lag ein Zauberwald.
forest-once-6 = Es war einmal ein Wald, der im Schlaf summte.
forest-once-7 = Hinter neun Flüssen und einer Pfütze lag einmal ein Zauberwald.

forest-dwellers-1 = Dort gab es { $herds-told-acc }.
forest-dwellers-2 = In seinem Schatten traf man { $herds-told-acc }.
forest-dwellers-3 = Unter seinen Bäumen { forest-lived } { $herds-told }.
forest-dwellers-4 = Tief drinnen { forest-lived } { $herds-told }.
forest-dwellers-5 = Zwischen Farn und Moos { forest-lived } { $herds-told }.

forest-lived = { $n ->
    [one] wohnte
   *[other] wohnten
}

forest-empty-1 = Kein einziges Tier wohnte darin.
forest-empty-2 = Weit und breit war kein Tier zu sehen.

## The meals

forest-first-meal-1 = Als Erstes fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-first-meal-2 = Zuerst fraß { $eater-a } { $food-a-acc }. Schwupp, da stand { $becomes-a }!
forest-first-meal-3 = Da knurrte ein Magen. { $eater-a } fraß { $food-a-acc } und wurde { $becomes-a }!
forest-first-meal-4 = Los ging es! { $eater-a } fraß { $food-a-acc } und verwandelte sich in { $becomes-a-acc }.

forest-meal-1 = Dann fraß { $eater-a } { $food-a-acc } und verwandelte sich in { $becomes-a-acc }.
forest-meal-2 = { $eater-a } schnappte sich { $food-a-acc }. Schwupp, da stand { $becomes-a }!
forest-meal-3 = Hinter einem Busch fraß { $eater-a } { $food-a-acc } und kam als { $becomes } hervor.
forest-meal-4 = { $eater-a } fraß { $food-a-acc } und war im Nu { $becomes-a }.
forest-meal-5 = { $eater-a } fraß { $food-a-acc }, nieste und wurde { $becomes-a }.
forest-meal-6 = { $eater-a } verputzte { $food-a-acc } und war, hicks, { $becomes-a }!

forest-last-meal-1 = Schließlich fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-2 = Ein Happs fehlte noch. { $eater-a } fraß { $food-a-acc } und war, schwupp, { $becomes-a }!
forest-last-meal-3 = Am Ende fraß { $eater-a } { $food-a-acc } und verwandelte sich in { $becomes-a-acc }.

## Repeats

forest-again-1 = { more-times } fraß { $eater-a } { $food-a-acc }.
forest-again-2 = Das machte Appetit: { $n ->
    [one] Noch { $eater-a } verputzte
   *[other] Noch { $eaters-told } verputzten je
} { $food-a-acc }.
forest-again-3 = Happs! { more-times } verschlang { $eater-a } { $food-a-acc }.
forest-again-4 = Und { more-times } schnappte sich { $eater-a } { $food-a-acc }.
forest-again-5 = { $n ->
    [one] Danach fraß noch { $eater-a } { $food-a-acc }.
   *[other] Danach fraßen noch { $eaters-told } je { $food-a-acc }.
}
forest-again-6 = Schmatz! { more-times } ließ sich { $eater-a } { $food-a-acc } schmecken.

forest-again-cycle-1 = Die letzten { $length-word } Mahlzeiten wiederholten sich { more-times }.
forest-again-cycle-2 = Wie im Reigen folgten dieselben { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-3 = Und wieder von vorn! Dieselben { $length-word } Mahlzeiten gab es { more-times }.
forest-again-cycle-4 = Immer reihum gab es { more-times } dieselben { $length-word } Mahlzeiten.

## The ending

forest-no-meal-1 = Niemand konnte dort jemanden fressen.
forest-no-meal-2 = Keiner konnte den anderen fressen, und der Zauber schlief.

forest-empty-end = Nie wurde dort jemand gefressen, und die Bäume lebten glücklich bis ans Ende ihrer Tage.

forest-ever-after-1 = Und so lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-2 = Von da an lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-3 = In Ruhe und Frieden lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-4 = Froh und munter lebten { $left } glücklich bis ans Ende ihrer Tage.

forest-ever-after-alone = Und so lebte { $left } dort glücklich bis ans Ende aller Tage.

forest-best-1 = Besser hätte es niemand gekonnt.
forest-best-2 = Auf keinem anderen Weg wären mehr übrig geblieben.
forest-best-3 = Einen schlaueren Plan gab es nicht.

forest-tie-1 = Am Ende hätte es auch { $others-told-acc } geben können. Das sind genauso viele, und mehr geht nicht.
forest-tie-2 = Ein anderer Weg hätte genauso viele übrig gelassen: { $others }. Mehr geht nicht.

forest-ties = Es gab noch { $n-word } andere Wege, die ebenso gut ausgingen, aber keinen besseren.
forest-unproven = Diese Suche verspricht nicht das beste Ende.
forest-headline = { $left }
forest-headline-empty = Niemand
forest-headline-mixed = { $n } übrig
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
