### German: numbers, lists, nouns and names. The English files say what each variable holds.
### A form that ends in -acc is the accusative, and .no is "kein Wolf".

language-name = Museumsdeutsch
digit-separator = .
nobody = niemand
    .told-acc = niemanden
list-comma = { $first }, { $last }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

number = { $n }
    .word = { $n ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $n }
    }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } Mrd

member-only = { $kind }
    .told = { $kind-the }
    .told-acc = { $kind-the-acc }
member-any = { $kind }
    .told = { $kind-a }
member-some = { $kind-counted }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
party = { $members-told }

hero-1 = Fritz
hero-2 = Lotte
hero-3 = Emil
hero-4 = Frieda
hero-5 = Kasimir
hero-6 = Trude
hero-7 = Anton
hero-8 = Mathilde
hero-9 = Moritz
hero-10 = Rosa
hero-11 = Willi
hero-12 = Hedi

### German: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n } Fahrt
   *[other] { $n } Fahrten
}
    .told = { $n ->
        [one] einer Fahrt
       *[other] { $n-word } Fahrten
    }
seats = { $n ->
    [one] einen Platz
   *[other] { $n-word } Plätze
}
    .dat = { $n ->
        [one] einem Platz
       *[other] { $n-word } Plätzen
    }
bank-left = links
    .at = am linken Ufer
    .to = zum linken Ufer
bank-right = rechts
    .at = am rechten Ufer
    .to = zum rechten Ufer
bank-near = hier
    .at = an diesem Ufer
    .to = zu diesem Ufer
bank-far = drüben
    .at = am anderen Ufer
    .to = zum anderen Ufer
crossing-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | Boot: { $boat }

## Play

crossing-goal = Bring alle hinüber, mit möglichst wenigen Fahrten!
crossing-choice = { $load }
crossing-choice-rowed = nimm { $load }
crossing-choice-alone = allein rudern
crossing-not-here = Sie sind nicht alle auf dieser Seite.

## The opening

crossing-once-1 = Es war einmal ein Fluss, der war zu tief zum Waten.
crossing-once-2 = Vor langer Zeit hatte ein Fluss all seine Brücken verschluckt.
crossing-once-3 = Es war einmal ein Fluss, so kalt wie Froschzehen.
crossing-once-4 = In einem fernen Land sang ein Fluss auf dem Weg zum Meer.

crossing-hero-1 = Ganz vorn stand { $hero }, { $kind-the }.
crossing-hero-2 = { $hero }, { $kind-the }, war noch nie Boot gefahren.
crossing-hero-3 = Gebt gut acht: Hier kommt { $hero }, { $kind-the }.

crossing-hero-only-1 = { $kind-the } hieß { $hero }.
crossing-hero-only-2 = { $kind-the } hieß { $hero } und war wasserscheu.

## The crossings

# The ending of a verb whose subject is the load.
crossing-verb = { $n ->
    [one] { "" }
   *[other] n
}

crossing-over-1 = { $load-told } ruderte{ crossing-verb } { $to-to }.
crossing-over-2 = Plitsch, platsch! Das Boot trug { $load-told-acc } hinüber.
crossing-over-3 = An den Enten vorbei paddelte{ crossing-verb } { $load-told } hinüber.
crossing-over-4 = Durch den Nebel schaukelte{ crossing-verb } { $load-told } hinüber.

crossing-back-1 = { $load-told } brachte{ crossing-verb } das Boot zurück.
crossing-back-2 = Seufzend ruderte{ crossing-verb } { $load-told } zurück.
crossing-back-3 = Zurück trug das Boot { $load-told-acc }.

crossing-rowed-over-1 = Sie brachte { $load-told-acc } hinüber.
crossing-rowed-over-2 = Plitsch, platsch! Sie setzte { $load-told-acc } über.
crossing-rowed-over-3 = An den Enten vorbei ruderte sie { $load-told-acc }.

crossing-rowed-back-1 = Doch { $load-told-acc } nahm sie wieder mit zurück!
crossing-rowed-back-2 = Schlau, wie sie war, brachte sie { $load-told-acc } zurück.

crossing-alone-back-1 = Sie ruderte allein zurück.
crossing-alone-back-2 = Summend kam sie ganz allein zurück.
crossing-alone-back-3 = Zurück fuhr nur der Wind mit ihr.

crossing-alone-over = Sie ruderte allein hinüber.

crossing-again-1 = Diese { $length-word } Fahrten gab es { more-times }.
crossing-again-2 = Hin und her! Dieselben { $length-word } Fahrten, { more-times }.
crossing-again-3 = Der Reiher sah diese { $length-word } Fahrten { more-times }.

## Turning points

crossing-hero-over-1 = { $hero } kniff dabei beide Augen zu.
crossing-hero-over-2 = Unterwegs winkte { $hero } den Fischen.
crossing-hero-over-3 = { $hero } saß stolz im Bug.

crossing-hero-back-1 = Oje, { $hero } war wieder am Anfang!
crossing-hero-back-2 = „Schon wieder zurück?“, brummte { $hero }.

crossing-half-1 = Nun war die Hälfte drüben.
crossing-half-2 = Die Hälfte war drüben, und die Frösche jubelten.

crossing-last-1 = Nur noch eine Fahrt!
crossing-last-2 = Die Sonne sank, und eine Fahrt blieb noch.

## The ending

crossing-already = Doch der Wunsch war schon erfüllt, und das Boot blieb liegen.

crossing-arrived-1 = Nach { crossings.told } war es geschafft.
crossing-arrived-2 = Nach { crossings.told } durfte das Boot ausruhen.

crossing-best-1 = Kürzer geht es nicht.
crossing-best-2 = Selbst der Reiher kannte keinen kürzeren Weg.

crossing-unproven = Diese Suche verspricht nicht den kürzesten Weg.

crossing-hero-end-1 = { $hero } erzählte noch jahrelang davon.
crossing-hero-end-2 = { $hero } schüttelte sich und schlief ein.
crossing-hero-end-3 = { $hero } wollte gleich noch einmal.

crossing-ever-after-1 = Und alle lebten glücklich bis ans Ende ihrer Tage.
crossing-ever-after-2 = Und wenn sie nicht gestorben sind, dann leben sie noch heute.

crossing-headline = Geschafft!
crossing-detail = in { crossings }

## When it cannot be done

crossing-impossible-1 = Sie versuchten alles, doch mit { seats.dat } war es unmöglich.
crossing-impossible-2 = Sie grübelten bis zum Abend, doch mit { seats.dat } war es unmöglich.

crossing-hero-idea-1 = Da hatte { $hero } eine Idee.
crossing-hero-idea-2 = „Das Boot ist zu klein!“, rief { $hero }.

crossing-smallest = Das kleinste Boot, mit dem es geht, hat { seats }.
crossing-built = Also bauten sie eines und lebten glücklich bis ans Ende ihrer Tage.
crossing-stayed = So blieben sie, wo sie waren, und machten ein Picknick.
crossing-impossible-headline = Geht nicht!
crossing-impossible-detail = mit { seats.dat }
crossing-needs = erst ab { seats.dat }

### German: the farmer's ferry.

ferry-label = Wolf, Ziege, Kohl
ferry-which = Welche Fähre?
ferry-riddle = Das alte Rätsel
ferry-lion = Ein Löwe kommt mit
ferry-farm = Der ganze Hof
ferry-too-small = Ein zu kleines Boot
ferry-easy = Leicht: altes Rätsel
ferry-hard = Schwer: ganzer Hof

## Play

ferry-rule-boat = Die Bäuerin rudert. Ihr Boot hat noch { seats } frei.
ferry-rule = Ohne Aufsicht frisst { $eater-the } { $food-the-acc }.
ferry-refusal = Nein, { ferry-danger }.

## The tale

ferry-title = Die kleine Fähre
ferry-danger = { $eater-the } würde { $food-the-acc } fressen

ferry-opening-1 = Eine Bäuerin wollte { $items-told-acc } hinüberbringen.
ferry-opening-2 = Ans Ufer kam eine Bäuerin, die hatte { $items-told-acc } dabei.

ferry-boat-1 = Ihr Boot hatte außer ihrem noch { seats }.
ferry-boat-2 = Ihr Kahn hatte nur { seats } frei.

ferry-dangers-1 = Sie durfte nicht wegsehen, denn { $dangers }.
ferry-dangers-2 = Allein lassen ging nicht, denn { $dangers }.

ferry-close-call-1 = { $eater-the } beäugte { $food-the-acc }, doch die Bäuerin passte auf.
ferry-close-call-2 = { $eater-the } beschnupperte { $food-the-acc }. „Untersteh dich!“, rief sie.

### German: puzzles from files.

title-bridge = Die Brücke bei Nacht
title-bridge-five = Fünf auf der Brücke
title-bridge-zurg = Eine Stunde Licht
title-raft = Das wacklige Floß
title-two-families = Zwei Familien
title-dragon-forest = Der Drachenwald

## Forests

file-spells = Ein Zauber lag darauf, und der ging so.
file-more-rules = Und es gab noch mehr Regeln.
forest-refusal-two = Für diese Mahlzeit braucht es zwei { $missing-plural }.
forest-choice-becomes = { $eater } frisst { $food }: { $becomes }

## Crossings

file-travellers = { $who-told } wollte{ crossing-verb } hinüber.
file-rowers = Rudern konnte nur { $who-told }.
file-figure = { $kind } { $n }
file-weights = Mehr Gewicht als { $n } ging nicht. So viel wogen sie: { $weights }.
file-minutes = So viele Minuten brauchten sie: { $minutes }. Zusammen ging es im langsamsten Tempo.
file-never = { $who-told } dürfen nie beisammen sein
file-never-more = wo { $than-plural } sind, dürfen nie mehr { $more-plural } als { $than-plural } sein
file-rule = { $ban }.
file-rule-unless = { $ban }, außer { $guards-told } ist dabei.
file-goal-timed = Bring alle hinüber, in möglichst wenigen Minuten!

## Refusals

crossing-too-many = Mehr als { $n } auf einmal geht nicht.
crossing-nobody-rows = Niemand an Bord kann rudern.
file-too-heavy = Das ist zu schwer.
file-broken = Das bräche { $underway ->
    [yes] unterwegs
   *[no] am Ufer
} eine Regel.

## Minutes

minutes = { $n ->
    [one] { $n } Minute
   *[other] { $n } Minuten
}

crossing-took-1 = Das dauerte { minutes }.
crossing-took-2 = Ticktack: { minutes }.
crossing-took-3 = Die Uhr rückte um { minutes } vor.

crossing-took-in-all = Alles in allem dauerte es nur { minutes }.
crossing-quickest = Schneller geht es nicht.
crossing-detail-timed = in { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | Laterne: { $boat }

bridge-once-1 = Es war einmal eine wacklige Brücke über einem Fluss.
bridge-once-2 = In einer mondlosen Nacht schwankte eine alte Brücke im Wind.

bridge-limit = Die Brücke trug nur { $n } auf einmal, und ohne die einzige Laterne ging niemand hinüber.
bridge-bearers = Die Laterne tragen konnte nur { $who-told }.
bridge-nobody-rows = Niemand davon kann die Laterne tragen.

bridge-hero-1 = { $hero }, { $kind-the }, mochte die Dunkelheit nicht.
bridge-hero-2 = { $hero }, { $kind-the }, war noch nie so spät draußen.

bridge-over-1 = Knarz, knarz! Hinüber tappte{ crossing-verb } { $load-told }.
bridge-over-2 = { $load-told } huschte{ crossing-verb } hinüber.
bridge-over-3 = Im Laternenschein wagte{ crossing-verb } sich { $load-told } hinüber.

bridge-back-1 = { $load-told } brachte{ crossing-verb } die Laterne zurück.
bridge-back-2 = Mit dem Licht kehrte{ crossing-verb } { $load-told } zurück.

bridge-again = Diese { $length-word } Gänge gab es { more-times }.

bridge-hero-over-1 = { $hero } sah kein einziges Mal hinab.
bridge-hero-over-2 = { $hero } summte sich Mut zu.

bridge-hero-back = Oje, { $hero } war wieder am Anfang!
bridge-arrived = Nach { $n } { $n ->
    [one] Gang
   *[other] Gängen
} bliesen sie die Laterne aus.
bridge-hero-end = { $hero } hatte nie wieder Angst im Dunkeln.
bridge-impossible = Sie grübelten bis zum Morgen, doch mit { $n } auf einmal war es unmöglich.
bridge-hero-idea = „Die Brücke ist zu schwach!“, rief { $hero }.
bridge-smallest = Sie müsste { $n-word } auf einmal tragen, nicht weniger.
bridge-built = Also flickten sie die Brücke und lebten glücklich bis ans Ende ihrer Tage.
bridge-impossible-detail = mit { $n } auf einmal
bridge-needs = sie muss { $n } tragen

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

forest-once-1 = Es war einmal ein Zauberwald, der im Dunkeln glomm.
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
forest-empty-2 = Weit und breit war niemand darin.

forest-spell-1 = Wer dort einen Nachbarn fraß, wurde zur dritten Art.
forest-spell-2 = Ein Zauber lag darauf: Jede Mahlzeit gab ein neues Fell.
forest-spell-3 = Doch eine Hexe wollte, dass jeder Bissen verwandelt.
forest-spell-4 = Aber Obacht: Nach dem Essen war dort keiner mehr der Alte.
forest-spell-5 = Ein Zauberer hatte geniest, und seitdem verwandelte jedes Mahl.

forest-hero-1 = Unser Märchen handelt von { $hero }. Das war { $kind-a }.
forest-hero-2 = Da war auch { $kind-a } namens { $hero }.
forest-hero-3 = Gebt gut acht: Hier kommt { $hero }, { $kind-the }.
forest-hero-4 = In einer hohlen Eiche schlief { $hero }, { $kind-the }.

## The meals

forest-first-meal-1 = Eines Nachts fraß { $eater-a } { $food-a-acc } und erwachte als { $becomes }.
forest-first-meal-2 = Zuerst fraß { $eater-a } { $food-a-acc }. Puff, { $becomes-a }!
forest-first-meal-3 = Da traf { $eater-a } { $food-a-acc }. Happs! Schon stand da { $becomes-a }.
forest-first-meal-4 = Im Morgenrot fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.

forest-first-meal-hero-1 = Eines Nachts fraß { $hero } { $food-a-acc } und erwachte als { $becomes }.
forest-first-meal-hero-2 = Zuerst fraß { $hero } { $food-a-acc }. Puff, { $becomes-a }!
forest-first-meal-hero-3 = { $hero } verputzte { $food-a-acc }, hickste und war { $becomes-a }!
forest-first-meal-hero-4 = { $hero } frühstückte { $food-a-acc } und war mittags { $becomes-a }.

forest-meal-1 = Dann fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-meal-2 = { $eater-a } schnappte { $food-a-acc }. Puff, { $becomes-a }!
forest-meal-3 = Am Bach fraß { $eater-a } { $food-a-acc } und ging als { $becomes } heim.
forest-meal-4 = Schwups fraß { $eater-a } { $food-a-acc } und war { $becomes-a }.
forest-meal-5 = Im Nebel fraß { $eater-a } { $food-a-acc }. Heraus kam { $becomes-a }.
forest-meal-6 = { $eater-a } naschte { $food-a-acc } und erwachte als { $becomes }.

forest-meal-hero-1 = Dann fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.
forest-meal-hero-2 = { $hero } schnappte { $food-a-acc }. Puff! Nun war { $hero } { $becomes-a }.
forest-meal-hero-3 = { $hero } fraß { $food-a-acc } und sah im Teich { $becomes-a-acc }.
forest-meal-hero-4 = { $hero } naschte { $food-a-acc } und erwachte als { $becomes }.

forest-last-meal-1 = Zuletzt fraß { $eater-a } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-2 = Ein letzter Happs: { $eater-a } fraß { $food-a-acc }. Puff, { $becomes-a }!
forest-last-meal-3 = Ganz am Ende fraß { $eater-a } { $food-a-acc } und war { $becomes-a }.

forest-last-meal-hero-1 = Zuletzt fraß { $hero } { $food-a-acc } und wurde { $becomes-a }.
forest-last-meal-hero-2 = Ein letzter Happs: { $hero } fraß { $food-a-acc }. Puff, { $becomes-a }!
forest-last-meal-hero-3 = Ganz am Ende fraß { $hero } { $food-a-acc } und war { $becomes-a }.

## Repeats

forest-again-1 = So ging es { more-times }.
forest-again-2 = Das sprach sich herum und geschah { more-times }.
forest-again-3 = Happs und puff, { more-times }!
forest-again-4 = Der Mond sah das { more-times }.
forest-again-5 = { $n ->
    [one] Noch { $eaters-told } machte es nach.
   *[other] Noch { $eaters-told } machten es nach.
}
forest-again-6 = Der Zauber wirkte so { more-times }.

forest-again-cycle-1 = Diese { $length-word } Mahlzeiten gab es { more-times }.
forest-again-cycle-2 = Wie ein Reigen kamen die { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-3 = Der Mond sah diese { $length-word } Mahlzeiten { more-times }.
forest-again-cycle-4 = Reihum ging es so, { more-times } dieselben { $length-word } Mahlzeiten.

forest-among-those-hero-1 = Auch { $hero } fraß dabei { $food-a-acc } und wurde { $becomes-a }.
forest-among-those-hero-2 = { $hero } war dabei, fraß { $food-a-acc } und war { $becomes-a }.

forest-last-of-those-1 = Mit dem letzten Bissen kam noch { $becomes-a }. Dann war Ruhe.
forest-last-of-those-2 = Zuletzt erschien { $becomes-a }, und der Schmaus war aus.

forest-last-of-those-hero-1 = Den letzten Bissen nahm { $hero } und wurde { $becomes-a }.
forest-last-of-those-hero-2 = Ganz zuletzt fraß { $hero } und war { $becomes-a }.

## Turning points

forest-gone-1 = Nun war { $kind-no } mehr da.
forest-gone-2 = Wo waren die { $kind-plural }? Alle fort!
forest-gone-3 = { $kind-no } kam mehr zur Quelle.
forest-gone-4 = Da war es aus mit allem, was { $kind } hieß.
forest-gone-5 = Man rief und rief, doch { $kind-no } kam.

forest-back-1 = Seht nur, wieder { $kind-a }!
forest-back-2 = So gab es wieder { $kind-a-acc }.
forest-back-3 = Willkommen zurück, { $kind }!
forest-back-4 = Nanu, doch noch { $kind-a }!

forest-overtake-1 = Nun gab es mehr { $kind-plural } als { $other-plural }.
forest-overtake-2 = Die { $kind-plural } hatten die { $other-plural } überholt!
forest-overtake-3 = Mehr { $kind-plural } als { $other-plural }! Wer hätte das gedacht?

forest-half-1 = Die Hälfte der Tiere war fort.
forest-half-2 = Nun war der Wald halb leer.
forest-half-3 = Jedes zweite Moosbett blieb leer.
forest-half-4 = Wie still es war, mit halb so vielen!

forest-halved-1 = Die Hälfte der { $kind-plural } war fort.
forest-halved-2 = Nur noch halb so viele { $kind-plural }. Oje!
forest-halved-3 = Die { $kind-plural } zählten nach: nur noch die Hälfte!

## The ending

forest-no-meal-1 = Doch niemand konnte dort jemanden fressen.
forest-no-meal-2 = Doch es gab nichts zu fressen, und der Zauber schlief.

forest-empty-end = So wurde niemand gefressen, und die Bäume lebten glücklich bis ans Ende ihrer Tage.

forest-hero-end-1 = Und { $hero }? Blieb für immer { $kind-a }.
forest-hero-end-2 = { $hero }, { $kind-the }, hatte es geschafft!
forest-hero-end-3 = { $hero } war recht gern { $kind-a }.
forest-hero-end-4 = { $hero }, { $kind-the }, gähnte zufrieden.

forest-ever-after-1 = Und so lebten { $left } glücklich bis ans Ende ihrer Tage.
forest-ever-after-2 = { $left } blieben übrig und lebten glücklich bis ans Ende ihrer Tage.
forest-ever-after-3 = Satt und glücklich lebten { $left } bis ans Ende ihrer Tage.
forest-ever-after-4 = Unter den Sternen lebten { $left } glücklich bis ans Ende ihrer Tage.

forest-ever-after-alone = Und so lebte { $left } dort glücklich bis ans Ende aller Tage.

forest-best-1 = Mehr hätten nie übrig bleiben können.
forest-best-2 = Selbst die Eule hätte nicht mehr gerettet.
forest-best-3 = Mehr geht nicht, wie man es auch dreht.
forest-best-4 = Kein Zauberer hätte mehr bewahrt.

forest-tie-1 = Es hätten auch { $others } sein können, aber niemals mehr.
forest-tie-2 = Manche sagen, es blieben { $others }. Mehr waren es nie.

forest-ties = Noch { $n-word } andere Enden wären ebenso gut, doch keines besser.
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
why-not-last = Können { $kind-plural } übrig bleiben? Nein: { $one-counted } und { $other-counted } passen nicht.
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
    [yes] Die höchste Grenze gibt es mehrmals: { $winners-counted }. Mehr geht nicht.
   *[no] Die höchste Grenze: { $winners-counted }. Mehr geht nicht.
}
why-answer = Und der beste Weg lässt nach { meals } wirklich { $left-told-acc } übrig. Also ist { $left-n } die Antwort!

### German: the nouns. $n is how many there are.

noun-goat = Ziege
    .plural = Ziegen
    .a = eine Ziege
    .a-acc = eine Ziege
    .the = die Ziege
    .the-acc = die Ziege
    .no = keine Ziege
    .agreeing = { $n ->
        [one] Ziege
       *[other] Ziegen
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }
    .told-acc = { $n ->
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }

noun-wolf = Wolf
    .plural = Wölfe
    .a = ein Wolf
    .a-acc = einen Wolf
    .the = der Wolf
    .the-acc = den Wolf
    .no = kein Wolf
    .agreeing = { $n ->
        [one] Wolf
       *[other] Wölfe
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [one] ein Wolf
       *[other] { $n-word } Wölfe
    }
    .told-acc = { $n ->
        [one] einen Wolf
       *[other] { $n-word } Wölfe
    }

noun-lion = Löwe
    .plural = Löwen
    .a = ein Löwe
    .a-acc = einen Löwen
    .the = der Löwe
    .the-acc = den Löwen
    .no = kein Löwe
    .agreeing = { $n ->
        [one] Löwe
       *[other] Löwen
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [one] ein Löwe
       *[other] { $n-word } Löwen
    }
    .told-acc = { $n ->
        [one] einen Löwen
       *[other] { $n-word } Löwen
    }

noun-chicken = Huhn
    .plural = Hühner
    .a = ein Huhn
    .a-acc = ein Huhn
    .the = das Huhn
    .the-acc = das Huhn
    .no = kein Huhn
    .agreeing = { $n ->
        [one] Huhn
       *[other] Hühner
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }
    .told-acc = { $n ->
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }

noun-hen = Henne
    .plural = Hennen
    .a = eine Henne
    .a-acc = eine Henne
    .the = die Henne
    .the-acc = die Henne
    .no = keine Henne
    .agreeing = { $n ->
        [one] Henne
       *[other] Hennen
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [one] eine Henne
       *[other] { $n-word } Hennen
    }
    .told-acc = { $n ->
        [one] eine Henne
       *[other] { $n-word } Hennen
    }

noun-cabbage = Kohl
    .plural = Kohlköpfe
    .a = ein Kohl
    .a-acc = einen Kohl
    .the = der Kohl
    .the-acc = den Kohl
    .no = kein Kohl
    .agreeing = { $n ->
        [one] Kohl
       *[other] Kohlköpfe
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [one] ein Kohl
       *[other] { $n-word } Kohlköpfe
    }
    .told-acc = { $n ->
        [one] einen Kohl
       *[other] { $n-word } Kohlköpfe
    }

noun-seat = Platz
    .plural = Plätze
    .a = ein Platz
    .a-acc = einen Platz
    .the = der Platz
    .the-acc = den Platz
    .no = kein Platz
    .agreeing = { $n ->
        [one] Platz
       *[other] Plätze
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [one] ein Platz
       *[other] { $n-word } Plätze
    }
    .told-acc = { $n ->
        [one] einen Platz
       *[other] { $n-word } Plätze
    }

noun-forest = Wald
    .plural = Wälder
    .a = ein Wald
    .a-acc = einen Wald
    .the = der Wald
    .the-acc = den Wald
    .no = kein Wald
    .agreeing = { $n ->
        [one] Wald
       *[other] Wälder
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [one] ein Wald
       *[other] { $n-word } Wälder
    }
    .told-acc = { $n ->
        [one] einen Wald
       *[other] { $n-word } Wälder
    }

noun-hare = Hase
    .plural = Hasen
    .a = ein Hase
    .a-acc = einen Hasen
    .the = der Hase
    .the-acc = den Hasen
    .no = kein Hase
    .agreeing = { $n ->
        [one] Hase
       *[other] Hasen
    }
    .counted = { $n } { noun-hare.agreeing }
    .told = { $n ->
        [one] ein Hase
       *[other] { $n-word } Hasen
    }
    .told-acc = { $n ->
        [one] einen Hasen
       *[other] { $n-word } Hasen
    }

noun-fox = Fuchs
    .plural = Füchse
    .a = ein Fuchs
    .a-acc = einen Fuchs
    .the = der Fuchs
    .the-acc = den Fuchs
    .no = kein Fuchs
    .agreeing = { $n ->
        [one] Fuchs
       *[other] Füchse
    }
    .counted = { $n } { noun-fox.agreeing }
    .told = { $n ->
        [one] ein Fuchs
       *[other] { $n-word } Füchse
    }
    .told-acc = { $n ->
        [one] einen Fuchs
       *[other] { $n-word } Füchse
    }

noun-badger = Dachs
    .plural = Dachse
    .a = ein Dachs
    .a-acc = einen Dachs
    .the = der Dachs
    .the-acc = den Dachs
    .no = kein Dachs
    .agreeing = { $n ->
        [one] Dachs
       *[other] Dachse
    }
    .counted = { $n } { noun-badger.agreeing }
    .told = { $n ->
        [one] ein Dachs
       *[other] { $n-word } Dachse
    }
    .told-acc = { $n ->
        [one] einen Dachs
       *[other] { $n-word } Dachse
    }

noun-tortoise = Schildkröte
    .plural = Schildkröten
    .a = eine Schildkröte
    .a-acc = eine Schildkröte
    .the = die Schildkröte
    .the-acc = die Schildkröte
    .no = keine Schildkröte
    .agreeing = { $n ->
        [one] Schildkröte
       *[other] Schildkröten
    }
    .counted = { $n } { noun-tortoise.agreeing }
    .told = { $n ->
        [one] eine Schildkröte
       *[other] { $n-word } Schildkröten
    }
    .told-acc = { $n ->
        [one] eine Schildkröte
       *[other] { $n-word } Schildkröten
    }

noun-robot = Roboter
    .plural = Roboter
    .a = ein Roboter
    .a-acc = einen Roboter
    .the = der Roboter
    .the-acc = den Roboter
    .no = kein Roboter
    .agreeing = { $n ->
        [one] Roboter
       *[other] Roboter
    }
    .counted = { $n } { noun-robot.agreeing }
    .told = { $n ->
        [one] ein Roboter
       *[other] { $n-word } Roboter
    }
    .told-acc = { $n ->
        [one] einen Roboter
       *[other] { $n-word } Roboter
    }

noun-doll = Puppe
    .plural = Puppen
    .a = eine Puppe
    .a-acc = eine Puppe
    .the = die Puppe
    .the-acc = die Puppe
    .no = keine Puppe
    .agreeing = { $n ->
        [one] Puppe
       *[other] Puppen
    }
    .counted = { $n } { noun-doll.agreeing }
    .told = { $n ->
        [one] eine Puppe
       *[other] { $n-word } Puppen
    }
    .told-acc = { $n ->
        [one] eine Puppe
       *[other] { $n-word } Puppen
    }

noun-dinosaur = Dino
    .plural = Dinos
    .a = ein Dino
    .a-acc = einen Dino
    .the = der Dino
    .the-acc = den Dino
    .no = kein Dino
    .agreeing = { $n ->
        [one] Dino
       *[other] Dinos
    }
    .counted = { $n } { noun-dinosaur.agreeing }
    .told = { $n ->
        [one] ein Dino
       *[other] { $n-word } Dinos
    }
    .told-acc = { $n ->
        [one] einen Dino
       *[other] { $n-word } Dinos
    }

noun-piglet = Ferkel
    .plural = Ferkel
    .a = ein Ferkel
    .a-acc = ein Ferkel
    .the = das Ferkel
    .the-acc = das Ferkel
    .no = kein Ferkel
    .agreeing = { $n ->
        [one] Ferkel
       *[other] Ferkel
    }
    .counted = { $n } { noun-piglet.agreeing }
    .told = { $n ->
        [one] ein Ferkel
       *[other] { $n-word } Ferkel
    }
    .told-acc = { $n ->
        [one] ein Ferkel
       *[other] { $n-word } Ferkel
    }

noun-bear = Bär
    .plural = Bären
    .a = ein Bär
    .a-acc = einen Bären
    .the = der Bär
    .the-acc = den Bären
    .no = kein Bär
    .agreeing = { $n ->
        [one] Bär
       *[other] Bären
    }
    .counted = { $n } { noun-bear.agreeing }
    .told = { $n ->
        [one] ein Bär
       *[other] { $n-word } Bären
    }
    .told-acc = { $n ->
        [one] einen Bären
       *[other] { $n-word } Bären
    }

noun-cub = Bärchen
    .plural = Bärchen
    .a = ein Bärchen
    .a-acc = ein Bärchen
    .the = das Bärchen
    .the-acc = das Bärchen
    .no = kein Bärchen
    .agreeing = { $n ->
        [one] Bärchen
       *[other] Bärchen
    }
    .counted = { $n } { noun-cub.agreeing }
    .told = { $n ->
        [one] ein Bärchen
       *[other] { $n-word } Bärchen
    }
    .told-acc = { $n ->
        [one] ein Bärchen
       *[other] { $n-word } Bärchen
    }

noun-mouse = Maus
    .plural = Mäuse
    .a = eine Maus
    .a-acc = eine Maus
    .the = die Maus
    .the-acc = die Maus
    .no = keine Maus
    .agreeing = { $n ->
        [one] Maus
       *[other] Mäuse
    }
    .counted = { $n } { noun-mouse.agreeing }
    .told = { $n ->
        [one] eine Maus
       *[other] { $n-word } Mäuse
    }
    .told-acc = { $n ->
        [one] eine Maus
       *[other] { $n-word } Mäuse
    }

noun-cat = Katze
    .plural = Katzen
    .a = eine Katze
    .a-acc = eine Katze
    .the = die Katze
    .the-acc = die Katze
    .no = keine Katze
    .agreeing = { $n ->
        [one] Katze
       *[other] Katzen
    }
    .counted = { $n } { noun-cat.agreeing }
    .told = { $n ->
        [one] eine Katze
       *[other] { $n-word } Katzen
    }
    .told-acc = { $n ->
        [one] eine Katze
       *[other] { $n-word } Katzen
    }

noun-dog = Hund
    .plural = Hunde
    .a = ein Hund
    .a-acc = einen Hund
    .the = der Hund
    .the-acc = den Hund
    .no = kein Hund
    .agreeing = { $n ->
        [one] Hund
       *[other] Hunde
    }
    .counted = { $n } { noun-dog.agreeing }
    .told = { $n ->
        [one] ein Hund
       *[other] { $n-word } Hunde
    }
    .told-acc = { $n ->
        [one] einen Hund
       *[other] { $n-word } Hunde
    }

noun-kitten = Kätzchen
    .plural = Kätzchen
    .a = ein Kätzchen
    .a-acc = ein Kätzchen
    .the = das Kätzchen
    .the-acc = das Kätzchen
    .no = kein Kätzchen
    .agreeing = { $n ->
        [one] Kätzchen
       *[other] Kätzchen
    }
    .counted = { $n } { noun-kitten.agreeing }
    .told = { $n ->
        [one] ein Kätzchen
       *[other] { $n-word } Kätzchen
    }
    .told-acc = { $n ->
        [one] ein Kätzchen
       *[other] { $n-word } Kätzchen
    }

noun-puppy = Welpe
    .plural = Welpen
    .a = ein Welpe
    .a-acc = einen Welpen
    .the = der Welpe
    .the-acc = den Welpen
    .no = kein Welpe
    .agreeing = { $n ->
        [one] Welpe
       *[other] Welpen
    }
    .counted = { $n } { noun-puppy.agreeing }
    .told = { $n ->
        [one] ein Welpe
       *[other] { $n-word } Welpen
    }
    .told-acc = { $n ->
        [one] einen Welpen
       *[other] { $n-word } Welpen
    }

noun-farmer = Bäuerin
    .plural = Bäuerinnen
    .a = eine Bäuerin
    .a-acc = eine Bäuerin
    .the = die Bäuerin
    .the-acc = die Bäuerin
    .no = keine Bäuerin
    .agreeing = { $n ->
        [one] Bäuerin
       *[other] Bäuerinnen
    }
    .counted = { $n } { noun-farmer.agreeing }
    .told = { $n ->
        [one] eine Bäuerin
       *[other] { $n-word } Bäuerinnen
    }
    .told-acc = { $n ->
        [one] eine Bäuerin
       *[other] { $n-word } Bäuerinnen
    }

noun-dragon = Drache
    .plural = Drachen
    .a = ein Drache
    .a-acc = einen Drachen
    .the = der Drache
    .the-acc = den Drachen
    .no = kein Drache
    .agreeing = { $n ->
        [one] Drache
       *[other] Drachen
    }
    .counted = { $n } { noun-dragon.agreeing }
    .told = { $n ->
        [one] ein Drache
       *[other] { $n-word } Drachen
    }
    .told-acc = { $n ->
        [one] einen Drachen
       *[other] { $n-word } Drachen
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
    .plural = { $plural }
    .agreeing = { $n ->
        [one] { $name }
       *[other] { noun-named.plural }
    }
    .counted = { $n } { noun-named.agreeing }
    .told = { $n } { noun-named.agreeing }
    .told-acc = { noun-named.told }
    .no = kein { $name }

### The web page. Each message is one line, with no variables.

## The box

page-box = Die Box
page-in-sight = Auf dem Display
page-back = Zurück
page-up = Hoch
page-down = Runter
page-select = OK
page-keys = Drück OK, bis das Märchen beginnt. Auf der Tastatur: die Pfeile, Enter für OK und Esc für Zurück.

## Choosing

page-choose = Auswählen
page-puzzle = Rätsel
page-own-puzzle = Mein eigenes Rätsel
page-language = Sprache
page-display = Display
page-aloud = Vorlesen
page-no-voice = (dafür fehlt diesem Browser die Stimme)
page-share = Link erstellen
page-link = Ein Link zu diesem Rätsel, mit Zahlen und Sprache
page-print = Arbeitsblatt drucken
page-config = Konfiguration speichern

## Inventing

page-invent = Erfinde ein Rätsel
page-sample = Mit einem Beispiel anfangen
page-link-puzzle = Das Rätsel aus dem Link
page-file = Die Rätseldatei
page-no-mistakes = Keine Fehler.
page-watch = Ansehen
page-play = Spielen
page-download = Speichern
page-open = Datei öffnen
page-replace = Soll dein eigenes Rätsel ersetzt werden?
page-no-draft = Dieser Browser kann deinen Entwurf nicht behalten. Speichere ihn, bevor du gehst.
page-real-box = Auf einer echten Box gehört die Datei nach /etc/talebox.d und die Konfiguration nach /etc.

## The worksheet

worksheet-name = Name
worksheet-move = Mein Zug
worksheet-after = Wer danach wo ist
worksheet-answer = Die Lösung

### German: chickens and wolves.

river-label = Hühner und Wölfe
river-tricky = Knifflig: 3 Hühner
river-hard = Schwer: 5 Hühner
river-outnumbered = Mehr Wölfe als Hühner!
river-nobody = Niemand will hinüber!

## Play

river-rule-boat = Das Boot hat { seats }, und jemand muss rudern.
river-rule = Mehr Wölfe als Hühner am Ufer? Dann fressen sie!
river-refusal = { $bank-at } würden { $wolves-counted } { $chickens-counted } fressen.

## The tale

river-title = Der breite Fluss
river-opening-split = Links sah man { $left-told-acc } und rechts { $right-told-acc }.
river-wish = Am Ende wollte man links { $left-told-acc } sehen, rechts { $right-told-acc } und das Boot { $boat }.

river-opening-1 = { $right-told } wollte{ crossing-verb } ans linke Ufer.
river-opening-2 = Am rechten Ufer wartete{ crossing-verb } { $right-told } auf die Überfahrt.

river-boat-1 = Das Boot hatte { seats }, und jemand musste rudern.
river-boat-2 = Im Schilf lag ein Kahn mit { seats.dat }, der nicht von selbst fuhr.

river-danger-1 = Wo mehr Wölfe als Hühner standen, flogen die Federn.
river-danger-2 = Die Wölfe waren höflich, solange sie an keinem Ufer in der Überzahl waren.

river-close-call-1 = { $bank-at }: { $chickens-told } und { $wolves-told }. Das war knapp!
river-close-call-2 = { $wolves-told } und { $chickens-told } { $bank-at }: Keiner wagte zu blinzeln.

### German: the box's screens.

## What the buttons do

hint-back = zurück
hint-menu = Menü
hint-next = vor
hint-go = los
hint-done = fertig
hint-pick = Wahl
hint-pause = Halt
hint-paused = Halt { $percent }%
hint-scroll = Zeile
hint-why = wieso?
hint-stop = Stopp
hint-skip = Taste: weiter
hint-invitation = mach mit
hint-results = Ergebnis
hint-change = Zahl
hint-digit = Ziffer
hint-page = { $page }/{ $pages }
hint-leave = beenden
hint-play-on = bleiben

## Menus

menu-title = Talebox
menu-play = Selbst spielen
menu-watch = Der Suche zusehen
menu-race = Wettlauf der Suchen
menu-self-test = Selbsttest
menu-language = Sprache
languages-title = Sprache
challenges-title = Aufgaben
races-title = Wettlauf mit...

## Counts

dial-question = Wie viele { $noun-plural }?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
no-puzzle = Das ergibt kein Rätsel.

## Any tale

the-end = Ende
the-end-line = { the-end }: { $headline } ({ $detail })
taken-up = Nach { moves.dat } von dir ging das Märchen so weiter.
gave-up = Die Suche ging so weit, wie sie darf, und fand noch keinen Weg.
gave-up-headline = Ungelöst
gave-up-detail = Grenze erreicht
times = { $n }-mal
more-times = { $n ->
    [1] noch einmal
    [2] noch zweimal
    [3] noch dreimal
   *[other] noch { $n-word } Mal
}

## Play

moves = { $n ->
    [one] { $n } Zug
   *[other] { $n } Züge
}
    .dat = { $n ->
        [one] { $n } Zug
       *[other] { $n } Zügen
    }
play-rules = Regeln
play-undo = Zug zurück
play-hint = Tipp
play-finish = Spiel du zu Ende
play-nothing-to-undo = Du hast noch keinen Zug gemacht.
play-leave = Spiel beenden?
advice-no-way = Dieses Rätsel hat gar keine Lösung.
advice-too-big = Dieses Rätsel ist zu groß für einen Tipp.
advice-move = { $n ->
    [1] Versuch es so: { $move }.
   *[other] Versuch es so: { $move }, { times }.
}
advice-out-of-reach = Das Beste, { $best }, geht nicht mehr. Nimm Züge zurück, sonst heißt es: { $possible }.
result-solved = Geschafft, in { moves.dat }!
result-best = Dein Ergebnis: { $yours }. Bravo! Besser geht es nicht.
result-worse = Dein Ergebnis: { $yours }. Das beste: { $best }. Noch einmal?

## Searches

thinking = Ich denke nach...
thinking-tried = { moves } probiert
diagram-reached = { $states-counted }
diagram-noun = { $states-agreeing }
race-title = Besuchte Zustände
race-expanded = Die Suche hat { $states } { $states ->
    [one] Zustand
   *[other] Zustände
} expandiert.
race-gave-up = { $search } stieß an die Grenze. { race-expanded }
race-impossible = { $search } fand: unmöglich. { race-expanded }
race-found = { $search } brauchte { moves }. { race-expanded }
race-shortest = { $search } brauchte { moves }, das Minimum. { race-expanded }
race-quickest = { $search } brauchte { moves } und { $score }, das Minimum. { race-expanded }
race-slower = { $search } brauchte { moves } und { $score }. Es geht schneller. { race-expanded }
race-longer = { $search } brauchte { moves }, { $extra } zu viel. { race-expanded }

## Self-test

self-test-title = Drück jede Taste
button-up = Auf
button-down = Ab
button-select = OK
button-back = Zurück
button-held = { $button }: gedrückt
button-works = { $button }: geht
button-untried = { $button }: noch nicht
self-test-top = oben
self-test-red = rot
self-test-green = grün
self-test-blue = blau
