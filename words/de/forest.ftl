### German: the magic forest.

forest-label = Zauberwald
forest-easy = Leicht: Wäldchen
forest-tricky = Knifflig: kleiner Wald
forest-hard = Schwer: 17, 55 und 6
forest-tally = { $herds-counted }
forest-step = Mahl { $n-digits }
meals = { $n ->
    [one] { $n } Mahlzeit
   *[other] { $n } Mahlzeiten
}

## Play

forest-rule = Frisst { $eater-a } { $food-a-acc }, so wird daraus { $becomes-a }.
forest-goal = Friss, bis nichts mehr geht. Rette möglichst viele Tiere!
forest-choice = { $eater } frisst { $food }
forest-refusal = Für diese Mahlzeit fehlt { $missing-a }.
forest-score = { $n ->
    [one] { $n } Tier übrig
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
forest-dwellers-3 = Er war ein Zuhause für { $herds-told-acc }.
forest-dwellers-4 = Tief drinnen { forest-lived } { $herds-told }.
forest-dwellers-5 = Die Eule zählte dort { $herds-told-acc }.

forest-lived = { $n ->
    [one] wohnte
   *[other] wohnten
}

forest-empty-1 = Kein einziges Tier wohnte darin.
forest-empty-2 = Weit und breit war kein Tier zu sehen.

forest-spell-1 = Wer dort einen Nachbarn fraß, wurde zum dritten Tier.
forest-spell-2 = Ein Zauber lag darauf: Wer fraß, bekam ein neues Fell.
forest-spell-3 = Doch der Wald war verhext: Wer fraß, wurde ein anderes Tier.
forest-spell-4 = Aber Vorsicht: Nach dem Fressen war dort keiner mehr der Alte.
forest-spell-5 = Seit dort ein Zauberer geniest hatte, verwandelte sich jeder, der fraß.

forest-hero-1 = In unserem Märchen geht es um { $kind-a-acc } namens { $hero }.
forest-hero-2 = Da war auch { $kind-a } namens { $hero }.
forest-hero-3 = Gebt gut acht auf { $kind-a-acc } namens { $hero }!
forest-hero-4 = In einer hohlen Eiche schlief { $kind-a } namens { $hero }.

## The meals

forest-first-meal-1 = Eines Nachts fraß { $eater-a } { $food-a-acc } und erwachte als { $becomes }.
forest-first-meal-2 = Zuerst fraß { $eater-a } { $food-a-acc }. Puff, { $becomes-a }!
forest-first-meal-3 = Einmal traf { $eater-a } { $food-a-acc }. Happs! Da stand { $becomes-a }.
forest-first-meal-4 = Im Morgenrot fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.

forest-first-meal-hero-1 = Eines Nachts fraß { $hero } { $food-a-acc } und erwachte als { $becomes }.
forest-first-meal-hero-2 = Zuerst fraß { $hero } { $food-a-acc }. Puff, { $becomes-a }!
forest-first-meal-hero-3 = { $hero } verputzte { $food-a-acc } und war, hicks, { $becomes-a }!
forest-first-meal-hero-4 = { $hero } frühstückte { $food-a-acc } und war mittags { $becomes-a }.

forest-meal-1 = Dann fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-meal-2 = { $eater-a } schnappte sich { $food-a-acc }. Puff, { $becomes-a }!
forest-meal-3 = Am Bach fraß { $eater-a } { $food-a-acc } und ging als { $becomes } heim.
forest-meal-4 = { $eater-a } fraß { $food-a-acc } und war im Nu { $becomes-a }.
forest-meal-5 = Im Nebel fraß { $eater-a } { $food-a-acc }. Heraus kam { $becomes-a }.
forest-meal-6 = { $eater-a } verputzte { $food-a-acc } und erwachte als { $becomes }.

forest-meal-hero-1 = Dann fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.
forest-meal-hero-2 = { $hero } schnappte sich { $food-a-acc }. Puff! Nun war { $hero } { $becomes-a }.
forest-meal-hero-3 = { $hero } fraß { $food-a-acc }. Im Teich spiegelte sich { $becomes-a }!
forest-meal-hero-4 = { $hero } verspeiste { $food-a-acc } und erwachte als { $becomes }.

forest-last-meal-1 = Zuletzt fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-2 = Ein letzter Happs! { $eater-a } fraß { $food-a-acc }. Puff, { $becomes-a }!
forest-last-meal-3 = Ganz am Ende fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.

forest-last-meal-hero-1 = Zuletzt fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-hero-2 = Ein letzter Happs! { $hero } fraß { $food-a-acc }. Puff, { $becomes-a }!
forest-last-meal-hero-3 = Ganz am Ende fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.

## Repeats

forest-again-1 = So ging es { more-times }.
forest-again-2 = Das sprach sich herum, und so ging es { more-times }.
forest-again-3 = Happs und puff, { more-times }!
forest-again-4 = Der Mond sah { more-times } dabei zu.
forest-again-5 = { $n ->
    [one] Noch { $eaters-told } machte es nach.
   *[other] Noch { $eaters-told } machten es nach.
}
forest-again-6 = Genauso wirkte der Zauber { more-times }.

forest-again-cycle-1 = Diese { $length-word } Mahlzeiten gab es { more-times }.
forest-again-cycle-2 = Wie im Reigen folgten die { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-3 = Der Mond sah diese { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-4 = Immer reihum: { more-times } dieselben { $length-word } Mahlzeiten.

forest-among-those-hero-1 = Auch { $hero } fraß dabei { $food-a-acc } und wurde { $becomes-a }.
forest-among-those-hero-2 = { $hero } machte mit, fraß { $food-a-acc } und wurde { $becomes-a }.

forest-last-of-those-1 = Beim letzten Bissen kam { $becomes-a } dazu. Dann war Ruhe.
forest-last-of-those-2 = Zuletzt erschien { $becomes-a }, und der Schmaus war aus.

forest-last-of-those-hero-1 = { $hero } fraß den letzten Bissen und wurde { $becomes-a }.
forest-last-of-those-hero-2 = Ganz zuletzt fraß { $hero } und wurde { $becomes-a }.

## Turning points

forest-gone-1 = Nun war { $kind-no } mehr da.
forest-gone-2 = Wo waren die { $kind-plural }? Alle fort!
forest-gone-3 = { $kind-no } kam mehr zur Quelle.
forest-gone-4 = Nun waren alle { $kind-plural } verschwunden.
forest-gone-5 = Man rief und rief, doch { $kind-no } kam.

forest-back-1 = Seht nur, wieder { $kind-a }!
forest-back-2 = Nun gab es wieder { $kind-a-acc }.
forest-back-3 = Willkommen zurück, { $kind }!
forest-back-4 = Nanu, doch noch { $kind-a }!

forest-overtake-1 = Nun gab es mehr { $kind-plural } als { $other-plural }.
forest-overtake-2 = Die { $kind-plural } hatten die { $other-plural } überholt!
forest-overtake-3 = Mehr { $kind-plural } als { $other-plural }! Wer hätte das gedacht?

forest-half-1 = Die Hälfte der Tiere war fort.
forest-half-2 = Nun war der Wald halb leer.
forest-half-3 = Jedes zweite Moosbett blieb leer.
forest-half-4 = Wie still es war! Die Hälfte fehlte schon.

forest-halved-1 = Die Hälfte der { $kind-plural } war fort.
forest-halved-2 = Nur noch halb so viele { $kind-plural }. Oje!
forest-halved-3 = Die { $kind-plural } zählten nach: nur noch die Hälfte!

## The ending

forest-no-meal-1 = Doch niemand konnte dort jemanden fressen.
forest-no-meal-2 = Doch es gab nichts zu fressen, und der Zauber schlief.

forest-empty-end = So wurde niemand gefressen, und die Bäume lebten glücklich bis ans Ende ihrer Tage.

forest-hero-end-1 = Und { $hero }? { $hero } blieb für immer { $kind-a }.
forest-hero-end-2 = { $hero } war { $kind-a } und hatte es geschafft!
forest-hero-end-3 = { $hero } war recht gern { $kind-a }.
forest-hero-end-4 = { $hero } blieb { $kind-a } und gähnte zufrieden.

forest-ever-after-1 = Und so lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-2 = { $left } blieben übrig und lebten glücklich bis ans Ende ihrer Tage.
forest-ever-after-3 = Satt und glücklich lebten { $left } bis ans Ende ihrer Tage.
forest-ever-after-4 = Unter den Sternen lebten { $left } glücklich bis ans Ende ihrer Tage.

forest-ever-after-alone = Und so lebte { $left } dort glücklich bis ans Ende aller Tage.

forest-best-1 = Mehr Tiere konnten nicht übrig bleiben.
forest-best-2 = Mehr Tiere hätte selbst die Eule nicht gerettet.
forest-best-3 = Mehr geht nicht, wie man es auch dreht.
forest-best-4 = Kein Zauberer hätte mehr Tiere gerettet.

forest-tie-1 = Es hätte auch { $others-told-acc } geben können, mehr aber nicht.
forest-tie-2 = Manche sagen, am Ende gab es { $others-told-acc }. Mehr waren es nie.

forest-ties = Es gab noch { $n-word } ebenso gute Enden, aber kein besseres.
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
why-zero = Das Fressen endet erst, wenn zwei Arten bei 0 sind. Diese zwei müssen also zusammenpassen.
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
