### A whole language, as `talebox words --language de` printed it in the release that brought the game.
### German: numbers, lists, nouns and names. The English files say what each variable holds.
### A form that ends in -acc is the accusative, one in -dat the dative, and .no is "kein Wolf".
### A member's .new is for its first mention: "ein Wolf", where .told is "der Wolf".

language-name = Deutsch
digit-separator = .
nobody = niemand
    .told-acc = niemanden
    .new-acc = niemanden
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
    .figure-f-dat = { $n }
    .figure-m = { $n }
    .figure-m-acc = { $n }
    .figure-m-dat = { $n }
    .figure-n = { $n }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } Mrd

member-only = { $kind }
    .told = { $kind-the }
    .told-acc = { $kind-the-acc }
    .told-dat = { $kind-the-dat }
    .new = { $kind-a }
    .new-acc = { $kind-a-acc }
member-any = { $kind }
    .told = { $kind-a }
    .told-acc = { $kind-a-acc }
    .told-dat = { $kind-a-dat }
member-some = { $kind-counted }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
    .new = { $kind-told }
    .new-acc = { $kind-told-acc }
party = { $members-told }
    .told-acc = { $members-told-acc }
    .new = { $members-new }
    .new-acc = { $members-new-acc }

hero-1 = Fritz
    .gender = m
hero-2 = Lotte
    .gender = f
hero-3 = Emil
    .gender = m
hero-4 = Frieda
    .gender = f
hero-5 = Kasimir
    .gender = m
hero-6 = Trude
    .gender = f
hero-7 = Anton
    .gender = m
hero-8 = Mathilde
    .gender = f
hero-9 = Moritz
    .gender = m
hero-10 = Rosa
    .gender = f
hero-11 = Willi
    .gender = m
hero-12 = Hedi
    .gender = f

### German: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n-figure-f-dat } Fahrt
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
crossing-once-2 = Es war einmal ein Fluss, der hatte all seine Brücken verschluckt.
crossing-once-3 = Es war einmal ein Fluss, so kalt wie Froschzehen.
crossing-once-4 = In einem fernen Land plätscherte einst ein Fluss dem Meer entgegen.

crossing-hero-1 = Ganz vorn stand { $kind-the } { $hero }.
crossing-hero-2 = { $kind-the } { $hero } war noch nie Boot gefahren.
crossing-hero-3 = Gebt gut acht auf { $kind-the-acc } { $hero }!

crossing-hero-only-1 = { $kind-the } hieß { $hero }.
crossing-hero-only-2 = { $kind-the } hieß { $hero } und war ein bisschen wasserscheu.

## The crossings

# The ending of a verb whose subject is the load.
crossing-verb = { $n ->
    [one] { "" }
   *[other] n
}

crossing-over-1 = Nun ruderte{ crossing-verb } { $load-told } { $to-to }.
crossing-over-2 = Plitsch, platsch! Das Boot trug { $load-told-acc } hinüber.
crossing-over-3 = An den Enten vorbei paddelte{ crossing-verb } { $load-told } hinüber.
crossing-over-4 = Durch den Nebel schaukelte{ crossing-verb } { $load-told } hinüber.
crossing-over-5 = Mit Schwung fuhr{ $n ->
    [one] { "" }
   *[other] en
} { $load-told } über den Fluss.

crossing-back-1 = { $load-told } brachte{ crossing-verb } das Boot zurück.
crossing-back-2 = Seufzend ruderte{ crossing-verb } { $load-told } zurück.
crossing-back-3 = Das Boot trug { $load-told-acc } wieder zurück.
crossing-back-4 = Drüben wendete{ crossing-verb } { $load-told } das Boot und paddelte{ crossing-verb } zurück.

crossing-rowed-over-1 = Die Bäuerin ruderte { $load-told-acc } hinüber.
crossing-rowed-over-2 = Plitsch, platsch! Die Bäuerin brachte { $load-told-acc } über den Fluss.
crossing-rowed-over-3 = Die Bäuerin fuhr { $load-told-acc } an den Enten vorbei ans andere Ufer.

crossing-rowed-back-1 = Die Bäuerin nahm { $load-told-acc } mit zurück.
crossing-rowed-back-2 = Die Bäuerin ruderte zurück und nahm { $load-told-acc } mit.

crossing-alone-back-1 = Die Bäuerin fuhr allein zurück.
crossing-alone-back-2 = Summend kam die Bäuerin allein zurück.
crossing-alone-back-3 = Nur der Wind fuhr mit der Bäuerin zurück.

crossing-alone-over = Die Bäuerin fuhr allein hinüber.

crossing-again-1 = Die letzten { $length-word } Fahrten wiederholten sich { more-times }.
crossing-again-2 = Hin und her! Dieselben { $length-word } Fahrten machten sie { more-times }.
crossing-again-3 = Der Reiher sah dieselben { $length-word } Fahrten { more-times }.

## Turning points

crossing-hero-over-1 = Auf dem Wasser kniff { $hero } beide Augen zu.
crossing-hero-over-2 = Unterwegs winkte { $hero } den Fischen zu.
crossing-hero-over-3 = { $hero } saß stolz ganz vorn im Boot.

crossing-hero-back-1 = Oje, nun war { $hero } wieder am Anfang!
crossing-hero-back-2 = „Schon wieder zurück?“, brummte { $hero }.

crossing-half-1 = Nun war die Hälfte drüben.
crossing-half-2 = Die Hälfte war drüben, und die Frösche jubelten.

crossing-last-1 = Nur noch einmal hinüber!
crossing-last-2 = Und jetzt zum letzten Mal!

## The ending

crossing-already = Der Wunsch war schon erfüllt, und das Boot blieb, wo es war.

crossing-arrived-1 = Nach { crossings.told } war es geschafft.
crossing-arrived-2 = Nach { crossings.told } durfte das Boot ausruhen.

crossing-best-1 = Einen kürzeren Weg gab es nicht.
crossing-best-2 = Selbst der Reiher kannte keinen kürzeren Weg.

crossing-unproven = Diese Suche verspricht nicht den kürzesten Weg.

crossing-hero-end-1 = { $hero } erzählte noch jahrelang davon.
crossing-hero-end-2 = { $hero } schüttelte sich und schlief ein.
crossing-hero-end-3 = { $hero } wollte gleich noch mal fahren.

crossing-ever-after-1 = Und alle lebten glücklich bis ans Ende ihrer Tage.
crossing-ever-after-2 = Und wenn sie nicht gestorben sind, dann leben sie noch heute.

crossing-headline = Geschafft!
crossing-detail = in { crossings }

## When it cannot be done

crossing-impossible-1 = Sie gingen jede Möglichkeit durch, doch mit { seats.dat } war es einfach nicht zu schaffen.
crossing-impossible-2 = Sie grübelten und grübelten, doch mit { seats.dat } war es unmöglich.

crossing-hero-idea-1 = „Aha!“, rief { $hero }. „Wir brauchen ein größeres Boot!“
crossing-hero-idea-2 = „Ich hab's!“, rief { $hero }. „Das Boot ist zu klein!“

crossing-smallest = Ein Boot mit mindestens { seats.dat } musste her.
crossing-built = Also bauten sie das neue Boot und lebten glücklich bis ans Ende ihrer Tage.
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

ferry-opening-1 = Eine Bäuerin wollte { $items-new-acc } ans andere Ufer bringen.
ferry-opening-2 = Ans Ufer kam eine Bäuerin, die hatte { $items-new-acc } dabei.

ferry-boat-1 = Im Boot hatte die Bäuerin neben sich noch { seats } frei.
ferry-boat-2 = Die Bäuerin hatte in ihrem Kahn nur { seats } frei.

ferry-dangers-1 = Wehe, wenn die Bäuerin nicht dabei war! { $dangers }.
ferry-dangers-2 = Und wenn die Bäuerin nicht aufpasste? { $dangers }.
ferry-dangers-3 = Ohne die Bäuerin konnte es nicht gut gehen. { $dangers }.

ferry-close-call-1 = { $eater-the } beäugte { $food-the-acc }, doch die Bäuerin passte auf.
ferry-close-call-2 = { $eater-the } beschnupperte { $food-the-acc }. „Untersteh dich!“, sagte die Bäuerin.

### German: puzzles from files.

title-bridge = Die Brücke bei Nacht
title-bridge-five = Fünf auf der Brücke
title-bridge-zurg = Eine Stunde Licht
title-raft = Das wacklige Floß
title-two-families = Zwei Familien
title-dragon-forest = Der Drachenwald
title-moon = Flug zum Mond
title-chameleons = Die Chamäleons

## Forests

file-spells = Auf dem Wald lag ein Zauber. Hört gut zu!
file-more-rules = Und es gab noch mehr Regeln.
forest-refusal-two = Für diese Mahlzeit braucht es zwei { $missing-plural }.
forest-choice-becomes = { $eater } frisst { $food }: { $becomes }

## Crossings

file-travellers = Dort wollte{ crossing-verb } { $who-new } auf die andere Seite.
file-rowers = Rudern konnte nur { $who-told }.
file-figure = { $many ->
    [yes] die { $kind-plural }
   *[no] { $kind-the }
}{ $first ->
    [yes] { " " }{ $unit ->
        [minutes] { $many ->
            [yes] brauchten
           *[no] brauchte
        } für den Weg
       *[weight] { $many ->
            [yes] wogen
           *[no] wog
        }
    }
   *[no] { "" }
} { $many ->
    [yes] je{ " " }
   *[no] { "" }
}{ $unit ->
    [minutes] { $first ->
        [yes] { minutes.told }
       *[no] { $n ->
            [one] eine
           *[other] { $n-word }
        }
    }
   *[weight] { $n }
}
file-weights = Keine Last durfte mehr als { $n } wiegen. { $weights }.
file-minutes = { $minutes }. Gemeinsam waren sie immer nur so schnell wie der Langsamste.
file-never = { $past ->
    [yes] { $n ->
        [1] { $who-told } durfte nirgends bleiben
       *[other] { $who-told } durften nie beisammen sein
    }
   *[no] { $n ->
        [1] { $who-told } darf nirgends bleiben
       *[other] { $who-told } dürfen nie beisammen sein
    }
}
file-never-more = { $past ->
    [yes] wo { $than-plural } waren, durften nicht mehr { $more-plural } als { $than-plural } sein
   *[no] wo { $than-plural } sind, dürfen nicht mehr { $more-plural } als { $than-plural } sein
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, außer wenn { $guards-told } dabei war.
   *[no] { $ban }, außer { $guards-told } ist dabei.
}
file-goal-timed = Bring alle hinüber, in möglichst wenigen Minuten!

## Refusals

crossing-too-many = Mehr als { $n } auf einmal geht nicht.
crossing-nobody-rows = Niemand an Bord kann rudern.
file-too-heavy = Das ist zu schwer.
file-broken = Das verstößt { $underway ->
    [yes] unterwegs
   *[no] auf einer Seite
} gegen eine Regel.

## Minutes

minutes = { $n ->
    [one] { $n-figure-f-dat } Minute
   *[other] { $n } Minuten
}
    .told = { $n ->
        [one] eine Minute
       *[other] { $n-word } Minuten
    }

crossing-took-1 = Das dauerte { minutes.told }.
crossing-took-2 = Ticktack, das kostete { minutes.told }.
crossing-took-3 = Die Uhr rückte um { minutes.told } vor.

crossing-took-in-all = Alles in allem hatte es nur { minutes.told } gedauert.
crossing-quickest = Schneller hätte es niemand geschafft.
crossing-detail-timed = in { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | Laterne: { $boat }

bridge-once-1 = Es war einmal eine wacklige Brücke über einem Fluss.
bridge-once-2 = In einer mondhellen Nacht schwankte eine alte Brücke über dem Fluss.

bridge-limit = Die Brücke trug höchstens { $n ->
    [one] einen
   *[other] { $n-word }
} auf einmal. Es gab nur eine Laterne, und ohne die kam niemand hinüber.
bridge-bearers = Nur { $who-told } konnte die Laterne tragen.
bridge-nobody-rows = Keiner von ihnen kann die Laterne tragen.

bridge-hero-1 = { $kind-the } { $hero } mochte die Dunkelheit gar nicht.
bridge-hero-2 = { $kind-the } { $hero } war noch nie so spät draußen gewesen.

bridge-over-1 = Knarz, knarz! Hinüber tappte{ crossing-verb } { $load-told }.
bridge-over-2 = Brett für Brett tastete{ crossing-verb } sich { $load-told } hinüber.
bridge-over-3 = Im Laternenschein wagte{ crossing-verb } sich { $load-told } hinüber.

bridge-back-1 = { $load-told } brachte{ crossing-verb } die Laterne zurück.
bridge-back-2 = Mit dem Licht kehrte{ crossing-verb } { $load-told } zurück.

bridge-again = Die letzten { $length-word } Wege gingen sie { more-times }.

bridge-hero-over-1 = { $hero } sah kein einziges Mal hinab.
bridge-hero-over-2 = { $hero } pfiff unterwegs leise gegen die Angst.

bridge-hero-back = Oje, { $hero } war wieder am Anfang!
bridge-arrived = Nach { $n ->
    [one] einer Überquerung
   *[other] { $n-word } Überquerungen
} bliesen sie die Laterne aus.
bridge-hero-end = { $hero } hatte nie wieder Angst im Dunkeln.
bridge-impossible = Sie grübelten und grübelten, doch mit nur { $n ->
    [one] einem
   *[other] { $n-word }
} auf einmal war es unmöglich.
bridge-hero-idea = „Aha!“, rief { $hero }. „Die Brücke ist zu schwach!“
bridge-smallest = Die Brücke musste mindestens { $n-word } auf einmal tragen.
bridge-built = Also machten sie die Brücke stärker und lebten glücklich bis ans Ende ihrer Tage.
bridge-impossible-detail = mit { $n } auf einmal
bridge-needs = sie muss { $n } tragen

## More rules of a crossing

file-never-without = { $who-told } { $past ->
    [yes] durfte
   *[no] darf
} nie ohne { $guards-told-acc } bleiben.

## A deadline

file-deadline = Sie hatten nur { minutes.told } Zeit, keinen Augenblick länger.
play-deadline = Du hast höchstens { minutes.told } Zeit.
file-too-late = Dafür reicht die Zeit nicht mehr.
advice-dead-end = Von hier geht es nicht weiter. Nimm Züge zurück!
crossing-in-time = { $n ->
    [0] Das war gerade noch rechtzeitig!
   *[other] Sie hatten sogar noch { minutes.told } übrig.
}
crossing-late = Doch es war zu viel Zeit vergangen, und alle Eile half nichts. Sie würden es ein andermal wieder versuchen.
crossing-late-headline = Zu spät!
crossing-late-detail = noch einmal?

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

### German: the game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Abenteuer
players-title = Wer spielt?
path-level = Stufe { $n }
path-making = Neue Stufe
album-title = Album
album-count = { $n } von { $all }
stars = { $n ->
    [one] ein Stern
   *[other] { $n } Sterne
}

## Playing by picture

play-row = Rudern!
play-walk = Hinüber!
play-unload = { $kind }: aussteigen
play-weight = Zusammen dürfen sie höchstens { $n } wiegen.
play-minutes = Wer schneller ist, muss warten.
result-next = Weiter
result-again = Noch einmal
result-tale = Das Märchen
result-why = Warum?
result-record = Rekord: { $best }
result-gift = Neu in deinem Album: { $animal }!

## Guessing

menu-guess = Rate, wer bleibt
guess-question = Wer bleibt übrig?
guess-right = Richtig geraten!
guess-wrong = Diesmal nicht.
guess-entry = { $herds-counted }. Übrig: { $left }
guess-secret = Geheimnis entdeckt?
hint-not-yet = nein
hint-show-me = zeigen

## Forgetting a player

grown-ups-forget = Löschen: { $player }
forget-question = Sterne löschen?
hint-keep = nein
hint-forget = löschen

## The titles of levels

level-river-1 = Die Nebelfurt
level-river-2 = Der Entenfluss
level-river-3 = Die Wackelfahrt
level-river-4 = Der faule Bach
level-river-5 = Der Silberfluss
level-river-6 = Der Plätscherbach

level-bridge-1 = Die Knarzbrücke
level-bridge-2 = Der Glühwurmsteg
level-bridge-3 = Der Mondscheinsteg
level-bridge-4 = Die Moosbrücke
level-bridge-5 = Die Schaukelbrücke
level-bridge-6 = Die letzte Laterne

level-forest-1 = Der Kitzelwald
level-forest-2 = Das Pilztal
level-forest-3 = Der Flüsterwald
level-forest-4 = Der Schluckaufwald
level-forest-5 = Die Brombeerwiese
level-forest-6 = Die müden Tannen

## The titles of levels in space

level-space-1 = Der Käsemond
level-space-2 = Der müde Komet
level-space-3 = Sternenstaub

### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater-a } darf { $food-a-acc } fressen.
forest-eats-1 = Happs! { $eater-a } fraß { $food-a-acc }.
forest-eats-2 = { $eater-a } ließ sich { $food-a-acc } schmecken.
forest-eats-hero = { $hero } verputzte { $food-a-acc }.
forest-eats-again = { more-times } fraß { $eater-a } { $food-a-acc }.
forest-eats-last = Und das war der allerletzte Bissen.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = Trifft { $eater-a } auf { $food-a-acc }, { $vanish ->
    [yes] so verschwinden beide
   *[no] so werden daraus { $results-told }
}.
meeting-1 = { $eater-a } traf { $food-a-acc }. { $vanish ->
    [yes] Schwupp, weg waren sie!
   *[no] Schwupp, da standen { $results-told }!
}
meeting-2 = Rums! { $eater-a } stieß auf { $food-a-acc }, und { $vanish ->
    [yes] beide lösten sich in Luft auf
   *[no] daraus wurden { $results-told }
}.
meeting-again = { more-times } traf { $eater-a } auf { $food-a-acc }.
meeting-last = Und das war der allerletzte Zauber.
meeting-choice = { $eater } trifft { $food }
meeting-choice-becomes = { $eater } trifft { $food }: { $results }

## A forest that has meetings, or a goal. $goal is a list of the counts to reach.

meetings = { $n-figure-n } Treffen
meeting-goal = Spiele, bis nichts mehr geht. Rette möglichst viele!
meeting-reach = Ziel: { $goal-counted }, mit möglichst wenigen Treffen!
meeting-refusal = Dafür gibt es zu wenige { $missing-plural }.
meeting-aim = Der Zauber würde erst brechen, wenn es { $goal-told-acc } gäbe.
meeting-aim-most = Der Zauber würde wirken, bis er kein passendes Paar mehr fand.
meeting-again-cycle = Die letzten { $length-word } Treffen wiederholten sich { more-times }.
meeting-best = Mehr hätte niemand retten können.
meeting-quickest = Mit weniger Treffen hätte es niemand geschafft.
meeting-ties = Es gab noch { $n ->
    [one] ein anderes Ende, das ebenso gut war
   *[other] { $n-word } andere Enden, die ebenso gut waren
}, aber kein besseres.
meeting-empty-end = Der Wald war still und leer, und die Bäume lebten glücklich bis ans Ende ihrer Tage.
meeting-detail = { meetings }
meeting-never = { $goal-told }? Ganz gleich, wer wen traf: Es war unmöglich.
meeting-for-ever = Wie sie sich auch trafen, immer fand sich noch ein Paar. Der Zauber würde ewig weitergehen.
meeting-never-detail = der Zauber bleibt

### What can be wrong with a puzzle file. Each follows the number of its line. $key is the key at
### fault, $heading the word in the brackets above it, and $typed what the file has.

mistake-syntax = { $typed } ist nicht zu verstehen. { $slip ->
    [endings] Speichere die Datei mit Zeilenenden für Windows oder Unix
    [invisible] Tippe die Zeile neu, denn sie hat ein unsichtbares Zeichen
    [heading] Beginne jeden Abschnitt mit einer eigenen Zeile in doppelten Klammern, etwa [[animal]]
    [curly] Nimm gerade Anführungszeichen (")
    [backslash] Schreibe jeden \ doppelt
    [comment] Beginne einen Kommentar mit #
   *[value] Schreibe name = wert, und setze Wörter in "Anführungszeichen"
}
mistake-version = das ist Version { $typed-digits } des Formats, und diese Talebox liest Version { $most }: Aktualisiere sie

## Keys and their values

mistake-key = { $typed } bedeutet hier nichts. { $fix ->
    [crossing] Es gehört zu einer Überfahrt, und dies ist ein Wald: Lösche die Zeile
    [forest] Es gehört zu einem Wald, und dies ist eine Überfahrt: Lösche die Zeile
    [top] Setze die Zeile ganz nach oben, über die erste Zeile mit [[
    [guess] Meinst du { $guess }?
   *[list] Hier gibt es { $all }
}
mistake-lacks = dieses [[{ $heading }]] braucht eine Zeile wie { $example }
mistake-heading = schreibe jedes Mal [[{ $key }]] darüber, mit zwei Klammern auf jeder Seite
mistake-too-many = ein Rätsel darf höchstens { $most }-mal [[{ $heading }]] haben: Lösche ein paar
mistake-number = { $key } muss eine ganze Zahl von { $least-digits } bis { $most-digits } sein, ohne Anführungszeichen
mistake-flag = { $key } muss true oder false sein, ohne Anführungszeichen
mistake-text = { $key } muss 1 bis { $most-digits } Zeichen haben, in "Anführungszeichen"
mistake-choice = { $key } muss { $all } sein

## Names and pictures. $guess is none where no known word is near.

mistake-word = { $typed } geht nicht als Name: Nimm Buchstaben, in einer Zeile
mistake-twins = zwei heißen { $typed }. Gib jedem einen eigenen Namen, oder behalte einen und setze count = 2
mistake-name = niemand heißt { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Meinst du { $guess }?
} Es gibt { $all }
mistake-one-name = { $key } muss ein einzelner Name in "Anführungszeichen" sein
mistake-names = { $key } braucht Namen in Anführungszeichen, etwa ["wolf", "goat"]
mistake-twice = { $typed } steht zweimal in dieser Liste: Einmal genügt
mistake-picture = es gibt kein Bild { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Meinst du { $guess }?
} Es gibt { $all }

## The puzzle as a whole

mistake-nobody = in diesem Rätsel ist niemand: Ein Wald braucht [[animal]], eine Überfahrt [[traveller]]
mistake-two-families = eine Datei hat [[animal]] für einen Wald oder [[traveller]] für eine Überfahrt, aber nicht beides
mistake-one-kind = ein Wald braucht mindestens zwei Tierarten: Nimm noch ein Tier dazu
mistake-no-traveller = niemand will hinüber: Von irgendwem muss mindestens einer da sein
mistake-no-rower = niemand kann steuern, also kommt niemand hinüber: Setze bei jemandem rows = true
mistake-loads = die Plätze lassen sich auf über { $most-digits } Arten besetzen, und das ist der Box zu viel: Nimm weniger Plätze

## Rules

mistake-two-bans = eine Regel hat never oder never_more mit than, aber nicht beides: Mach zwei Regeln daraus
mistake-no-names = diese Regel gilt für niemanden: { $key } braucht Namen, etwa ["wolf", "goat"]
mistake-both-sides = never_more und than brauchen verschiedene Namen
mistake-start-together = schon der Anfang verstößt gegen diese Regel, denn alle starten auf derselben Seite. Nimm jemanden dazu, der aufpasst, mit unless = ["NAME"]
mistake-start-more = schon der Anfang verstößt gegen diese Regel, denn alle starten auf derselben Seite: { $more } und nur { $than }. Ändere eine Anzahl
mistake-person = ein Eigenname hat keinen Artikel: Lösche article oder person
mistake-bridge-boat = auf einer Brücke gibt es kein Boot: Lösche diese Zeile, oder ändere over

## Meals

mistake-becomes = becomes darf höchstens zwei Namen haben, denn die Tiere werden nie mehr
mistake-goal = goal braucht Namen mit ihrer Anzahl, etwa { $example }

## Pictures of one's own

mistake-picture-outside = { $typed } liegt nicht im Ordner dieser Datei: Lege das Bild daneben, und schreibe nur seinen Namen
mistake-picture-data = das Bild in dieser Zeile ist beschädigt: Lösche die Zeile, oder male es neu

## In the page's editor

mistake-at = Zeile { $line-digits }: { $cause }
mistake-size = die Datei ist größer als die erlaubten 64 KiB
verdict-solved = Das geht! Züge: { $n }.{ $plain ->
    [yes] { "" }
   *[no] { " " }Das Beste: { $score }.
}
verdict-impossible = Dieses Rätsel hat keine Lösung. Schau zu, warum.
verdict-large = Das ist zu groß für eine schnelle Antwort. Sieh es dir an!
verdict-picture-missing = Das Bild { $name } fehlt noch, und ein Buchstabe steht dafür. Öffne auch diese Datei.
verdict-picture-damaged = Das Bild von { $name } ist beschädigt, und ein Buchstabe steht dafür.
verdict-tap-somebody = Tippe an, für wen deine Regel gilt.
verdict-tap-a-keeper = Am Anfang sind alle beisammen. Tippe also auch jemanden an, der aufpasst.

### German: the nouns. $n is how many there are.

noun-goat = Ziege
    .gender = f
    .plural = Ziegen
    .a = eine Ziege
    .a-acc = eine Ziege
    .a-dat = einer Ziege
    .the = die Ziege
    .the-acc = die Ziege
    .the-dat = der Ziege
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
    .gender = m
    .plural = Wölfe
    .a = ein Wolf
    .a-acc = einen Wolf
    .a-dat = einem Wolf
    .the = der Wolf
    .the-acc = den Wolf
    .the-dat = dem Wolf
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
    .gender = m
    .plural = Löwen
    .a = ein Löwe
    .a-acc = einen Löwen
    .a-dat = einem Löwen
    .the = der Löwe
    .the-acc = den Löwen
    .the-dat = dem Löwen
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
    .gender = n
    .plural = Hühner
    .a = ein Huhn
    .a-acc = ein Huhn
    .a-dat = einem Huhn
    .the = das Huhn
    .the-acc = das Huhn
    .the-dat = dem Huhn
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
    .gender = f
    .plural = Hennen
    .a = eine Henne
    .a-acc = eine Henne
    .a-dat = einer Henne
    .the = die Henne
    .the-acc = die Henne
    .the-dat = der Henne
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
    .gender = m
    .plural = Kohlköpfe
    .a = ein Kohl
    .a-acc = einen Kohl
    .a-dat = einem Kohl
    .the = der Kohl
    .the-acc = den Kohl
    .the-dat = dem Kohl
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
    .gender = m
    .plural = Plätze
    .a = ein Platz
    .a-acc = einen Platz
    .a-dat = einem Platz
    .the = der Platz
    .the-acc = den Platz
    .the-dat = dem Platz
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
    .gender = m
    .plural = Wälder
    .a = ein Wald
    .a-acc = einen Wald
    .a-dat = einem Wald
    .the = der Wald
    .the-acc = den Wald
    .the-dat = dem Wald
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
    .gender = m
    .plural = Hasen
    .a = ein Hase
    .a-acc = einen Hasen
    .a-dat = einem Hasen
    .the = der Hase
    .the-acc = den Hasen
    .the-dat = dem Hasen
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
    .gender = m
    .plural = Füchse
    .a = ein Fuchs
    .a-acc = einen Fuchs
    .a-dat = einem Fuchs
    .the = der Fuchs
    .the-acc = den Fuchs
    .the-dat = dem Fuchs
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
    .gender = m
    .plural = Dachse
    .a = ein Dachs
    .a-acc = einen Dachs
    .a-dat = einem Dachs
    .the = der Dachs
    .the-acc = den Dachs
    .the-dat = dem Dachs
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
    .gender = f
    .plural = Schildkröten
    .a = eine Schildkröte
    .a-acc = eine Schildkröte
    .a-dat = einer Schildkröte
    .the = die Schildkröte
    .the-acc = die Schildkröte
    .the-dat = der Schildkröte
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
    .gender = m
    .plural = Roboter
    .a = ein Roboter
    .a-acc = einen Roboter
    .a-dat = einem Roboter
    .the = der Roboter
    .the-acc = den Roboter
    .the-dat = dem Roboter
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
    .gender = f
    .plural = Puppen
    .a = eine Puppe
    .a-acc = eine Puppe
    .a-dat = einer Puppe
    .the = die Puppe
    .the-acc = die Puppe
    .the-dat = der Puppe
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
    .gender = m
    .plural = Dinos
    .a = ein Dino
    .a-acc = einen Dino
    .a-dat = einem Dino
    .the = der Dino
    .the-acc = den Dino
    .the-dat = dem Dino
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
    .gender = n
    .plural = Ferkel
    .a = ein Ferkel
    .a-acc = ein Ferkel
    .a-dat = einem Ferkel
    .the = das Ferkel
    .the-acc = das Ferkel
    .the-dat = dem Ferkel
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
    .gender = m
    .plural = Bären
    .a = ein Bär
    .a-acc = einen Bären
    .a-dat = einem Bären
    .the = der Bär
    .the-acc = den Bären
    .the-dat = dem Bären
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
    .gender = n
    .plural = Bärchen
    .a = ein Bärchen
    .a-acc = ein Bärchen
    .a-dat = einem Bärchen
    .the = das Bärchen
    .the-acc = das Bärchen
    .the-dat = dem Bärchen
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
    .gender = f
    .plural = Mäuse
    .a = eine Maus
    .a-acc = eine Maus
    .a-dat = einer Maus
    .the = die Maus
    .the-acc = die Maus
    .the-dat = der Maus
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
    .gender = f
    .plural = Katzen
    .a = eine Katze
    .a-acc = eine Katze
    .a-dat = einer Katze
    .the = die Katze
    .the-acc = die Katze
    .the-dat = der Katze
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
    .gender = m
    .plural = Hunde
    .a = ein Hund
    .a-acc = einen Hund
    .a-dat = einem Hund
    .the = der Hund
    .the-acc = den Hund
    .the-dat = dem Hund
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
    .gender = n
    .plural = Kätzchen
    .a = ein Kätzchen
    .a-acc = ein Kätzchen
    .a-dat = einem Kätzchen
    .the = das Kätzchen
    .the-acc = das Kätzchen
    .the-dat = dem Kätzchen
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
    .gender = m
    .plural = Welpen
    .a = ein Welpe
    .a-acc = einen Welpen
    .a-dat = einem Welpen
    .the = der Welpe
    .the-acc = den Welpen
    .the-dat = dem Welpen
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
    .gender = f
    .plural = Bäuerinnen
    .a = eine Bäuerin
    .a-acc = eine Bäuerin
    .a-dat = einer Bäuerin
    .the = die Bäuerin
    .the-acc = die Bäuerin
    .the-dat = der Bäuerin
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
    .gender = m
    .plural = Drachen
    .a = ein Drache
    .a-acc = einen Drachen
    .a-dat = einem Drachen
    .the = der Drache
    .the-acc = den Drachen
    .the-dat = dem Drachen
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
    .told = { $n ->
        [one] { $declension ->
            [unknown] { $n } { $name }
           *[other] { noun-named.a }
        }
       *[other] { $n-word } { noun-named.plural }
    }
    .told-acc = { $n ->
        [one] { $declension ->
            [unknown] { $n } { $name }
           *[other] { noun-named.a-acc }
        }
       *[other] { $n-word } { noun-named.plural }
    }
    .gender = { $gender }
    .a = { $declension ->
        [m] ein { $name }
        [f] eine { $name }
        [n] ein { $name }
       *[unknown] { $name }
    }
    .a-acc = { $declension ->
        [m] einen { $name }
        [f] eine { $name }
        [n] ein { $name }
       *[unknown] { $name }
    }
    .a-dat = { $declension ->
        [m] einem { $name }
        [f] einer { $name }
        [n] einem { $name }
       *[unknown] { $name }
    }
    .the = { $declension ->
        [m] der { $name }
        [f] die { $name }
        [n] das { $name }
       *[unknown] { $name }
    }
    .the-acc = { $declension ->
        [m] den { $name }
        [f] die { $name }
        [n] das { $name }
       *[unknown] { $name }
    }
    .the-dat = { $declension ->
        [m] dem { $name }
        [f] der { $name }
        [n] dem { $name }
       *[unknown] { $name }
    }
    .no = { $declension ->
        [m] kein { $name }
        [f] keine { $name }
        [n] kein { $name }
       *[unknown] kein { $name }
    }

noun-owl = Eule
    .gender = f
    .plural = Eulen
    .a = eine Eule
    .a-acc = eine Eule
    .a-dat = einer Eule
    .the = die Eule
    .the-acc = die Eule
    .the-dat = der Eule
    .no = keine Eule
    .agreeing = { $n ->
        [one] Eule
       *[other] Eulen
    }
    .counted = { $n } { noun-owl.agreeing }
    .told = { $n ->
        [one] eine Eule
       *[other] { $n-word } Eulen
    }
    .told-acc = { $n ->
        [one] eine Eule
       *[other] { $n-word } Eulen
    }

noun-frog = Frosch
    .gender = m
    .plural = Frösche
    .a = ein Frosch
    .a-acc = einen Frosch
    .a-dat = einem Frosch
    .the = der Frosch
    .the-acc = den Frosch
    .the-dat = dem Frosch
    .no = kein Frosch
    .agreeing = { $n ->
        [one] Frosch
       *[other] Frösche
    }
    .counted = { $n } { noun-frog.agreeing }
    .told = { $n ->
        [one] ein Frosch
       *[other] { $n-word } Frösche
    }
    .told-acc = { $n ->
        [one] einen Frosch
       *[other] { $n-word } Frösche
    }

noun-duck = Ente
    .gender = f
    .plural = Enten
    .a = eine Ente
    .a-acc = eine Ente
    .a-dat = einer Ente
    .the = die Ente
    .the-acc = die Ente
    .the-dat = der Ente
    .no = keine Ente
    .agreeing = { $n ->
        [one] Ente
       *[other] Enten
    }
    .counted = { $n } { noun-duck.agreeing }
    .told = { $n ->
        [one] eine Ente
       *[other] { $n-word } Enten
    }
    .told-acc = { $n ->
        [one] eine Ente
       *[other] { $n-word } Enten
    }

noun-sheep = Schaf
    .gender = n
    .plural = Schafe
    .a = ein Schaf
    .a-acc = ein Schaf
    .a-dat = einem Schaf
    .the = das Schaf
    .the-acc = das Schaf
    .the-dat = dem Schaf
    .no = kein Schaf
    .agreeing = { $n ->
        [one] Schaf
       *[other] Schafe
    }
    .counted = { $n } { noun-sheep.agreeing }
    .told = { $n ->
        [one] ein Schaf
       *[other] { $n-word } Schafe
    }
    .told-acc = { $n ->
        [one] ein Schaf
       *[other] { $n-word } Schafe
    }

noun-cow = Kuh
    .gender = f
    .plural = Kühe
    .a = eine Kuh
    .a-acc = eine Kuh
    .a-dat = einer Kuh
    .the = die Kuh
    .the-acc = die Kuh
    .the-dat = der Kuh
    .no = keine Kuh
    .agreeing = { $n ->
        [one] Kuh
       *[other] Kühe
    }
    .counted = { $n } { noun-cow.agreeing }
    .told = { $n ->
        [one] eine Kuh
       *[other] { $n-word } Kühe
    }
    .told-acc = { $n ->
        [one] eine Kuh
       *[other] { $n-word } Kühe
    }

noun-pony = Pony
    .gender = n
    .plural = Ponys
    .a = ein Pony
    .a-acc = ein Pony
    .a-dat = einem Pony
    .the = das Pony
    .the-acc = das Pony
    .the-dat = dem Pony
    .no = kein Pony
    .agreeing = { $n ->
        [one] Pony
       *[other] Ponys
    }
    .counted = { $n } { noun-pony.agreeing }
    .told = { $n ->
        [one] ein Pony
       *[other] { $n-word } Ponys
    }
    .told-acc = { $n ->
        [one] ein Pony
       *[other] { $n-word } Ponys
    }

noun-elephant = Elefant
    .gender = m
    .plural = Elefanten
    .a = ein Elefant
    .a-acc = einen Elefanten
    .a-dat = einem Elefanten
    .the = der Elefant
    .the-acc = den Elefanten
    .the-dat = dem Elefanten
    .no = kein Elefant
    .agreeing = { $n ->
        [one] Elefant
       *[other] Elefanten
    }
    .counted = { $n } { noun-elephant.agreeing }
    .told = { $n ->
        [one] ein Elefant
       *[other] { $n-word } Elefanten
    }
    .told-acc = { $n ->
        [one] einen Elefanten
       *[other] { $n-word } Elefanten
    }

noun-monkey = Affe
    .gender = m
    .plural = Affen
    .a = ein Affe
    .a-acc = einen Affen
    .a-dat = einem Affen
    .the = der Affe
    .the-acc = den Affen
    .the-dat = dem Affen
    .no = kein Affe
    .agreeing = { $n ->
        [one] Affe
       *[other] Affen
    }
    .counted = { $n } { noun-monkey.agreeing }
    .told = { $n ->
        [one] ein Affe
       *[other] { $n-word } Affen
    }
    .told-acc = { $n ->
        [one] einen Affen
       *[other] { $n-word } Affen
    }

noun-penguin = Pinguin
    .gender = m
    .plural = Pinguine
    .a = ein Pinguin
    .a-acc = einen Pinguin
    .a-dat = einem Pinguin
    .the = der Pinguin
    .the-acc = den Pinguin
    .the-dat = dem Pinguin
    .no = kein Pinguin
    .agreeing = { $n ->
        [one] Pinguin
       *[other] Pinguine
    }
    .counted = { $n } { noun-penguin.agreeing }
    .told = { $n ->
        [one] ein Pinguin
       *[other] { $n-word } Pinguine
    }
    .told-acc = { $n ->
        [one] einen Pinguin
       *[other] { $n-word } Pinguine
    }

noun-hedgehog = Igel
    .gender = m
    .plural = Igel
    .a = ein Igel
    .a-acc = einen Igel
    .a-dat = einem Igel
    .the = der Igel
    .the-acc = den Igel
    .the-dat = dem Igel
    .no = kein Igel
    .agreeing = { $n ->
        [one] Igel
       *[other] Igel
    }
    .counted = { $n } { noun-hedgehog.agreeing }
    .told = { $n ->
        [one] ein Igel
       *[other] { $n-word } Igel
    }
    .told-acc = { $n ->
        [one] einen Igel
       *[other] { $n-word } Igel
    }

noun-squirrel = Eichhörnchen
    .gender = n
    .plural = Eichhörnchen
    .a = ein Eichhörnchen
    .a-acc = ein Eichhörnchen
    .a-dat = einem Eichhörnchen
    .the = das Eichhörnchen
    .the-acc = das Eichhörnchen
    .the-dat = dem Eichhörnchen
    .no = kein Eichhörnchen
    .agreeing = { $n ->
        [one] Eichhörnchen
       *[other] Eichhörnchen
    }
    .counted = { $n } { noun-squirrel.agreeing }
    .told = { $n ->
        [one] ein Eichhörnchen
       *[other] { $n-word } Eichhörnchen
    }
    .told-acc = { $n ->
        [one] ein Eichhörnchen
       *[other] { $n-word } Eichhörnchen
    }

noun-deer = Hirsch
    .gender = m
    .plural = Hirsche
    .a = ein Hirsch
    .a-acc = einen Hirsch
    .a-dat = einem Hirsch
    .the = der Hirsch
    .the-acc = den Hirsch
    .the-dat = dem Hirsch
    .no = kein Hirsch
    .agreeing = { $n ->
        [one] Hirsch
       *[other] Hirsche
    }
    .counted = { $n } { noun-deer.agreeing }
    .told = { $n ->
        [one] ein Hirsch
       *[other] { $n-word } Hirsche
    }
    .told-acc = { $n ->
        [one] einen Hirsch
       *[other] { $n-word } Hirsche
    }

noun-crocodile = Krokodil
    .gender = n
    .plural = Krokodile
    .a = ein Krokodil
    .a-acc = ein Krokodil
    .a-dat = einem Krokodil
    .the = das Krokodil
    .the-acc = das Krokodil
    .the-dat = dem Krokodil
    .no = kein Krokodil
    .agreeing = { $n ->
        [one] Krokodil
       *[other] Krokodile
    }
    .counted = { $n } { noun-crocodile.agreeing }
    .told = { $n ->
        [one] ein Krokodil
       *[other] { $n-word } Krokodile
    }
    .told-acc = { $n ->
        [one] ein Krokodil
       *[other] { $n-word } Krokodile
    }

noun-giraffe = Giraffe
    .gender = f
    .plural = Giraffen
    .a = eine Giraffe
    .a-acc = eine Giraffe
    .a-dat = einer Giraffe
    .the = die Giraffe
    .the-acc = die Giraffe
    .the-dat = der Giraffe
    .no = keine Giraffe
    .agreeing = { $n ->
        [one] Giraffe
       *[other] Giraffen
    }
    .counted = { $n } { noun-giraffe.agreeing }
    .told = { $n ->
        [one] eine Giraffe
       *[other] { $n-word } Giraffen
    }
    .told-acc = { $n ->
        [one] eine Giraffe
       *[other] { $n-word } Giraffen
    }

noun-snail = Schnecke
    .gender = f
    .plural = Schnecken
    .a = eine Schnecke
    .a-acc = eine Schnecke
    .a-dat = einer Schnecke
    .the = die Schnecke
    .the-acc = die Schnecke
    .the-dat = der Schnecke
    .no = keine Schnecke
    .agreeing = { $n ->
        [one] Schnecke
       *[other] Schnecken
    }
    .counted = { $n } { noun-snail.agreeing }
    .told = { $n ->
        [one] eine Schnecke
       *[other] { $n-word } Schnecken
    }
    .told-acc = { $n ->
        [one] eine Schnecke
       *[other] { $n-word } Schnecken
    }

noun-unicorn = Einhorn
    .gender = n
    .plural = Einhörner
    .a = ein Einhorn
    .a-acc = ein Einhorn
    .a-dat = einem Einhorn
    .the = das Einhorn
    .the-acc = das Einhorn
    .the-dat = dem Einhorn
    .no = kein Einhorn
    .agreeing = { $n ->
        [one] Einhorn
       *[other] Einhörner
    }
    .counted = { $n } { noun-unicorn.agreeing }
    .told = { $n ->
        [one] ein Einhorn
       *[other] { $n-word } Einhörner
    }
    .told-acc = { $n ->
        [one] ein Einhorn
       *[other] { $n-word } Einhörner
    }

noun-chameleon = Chamäleon
    .gender = n
    .plural = Chamäleons
    .a = ein Chamäleon
    .a-acc = ein Chamäleon
    .a-dat = einem Chamäleon
    .the = das Chamäleon
    .the-acc = das Chamäleon
    .the-dat = dem Chamäleon
    .no = kein Chamäleon
    .agreeing = { $n ->
        [one] Chamäleon
       *[other] Chamäleons
    }
    .counted = { $n } { noun-chameleon.agreeing }
    .told = { $n ->
        [one] ein Chamäleon
       *[other] { $n-word } Chamäleons
    }
    .told-acc = { $n ->
        [one] ein Chamäleon
       *[other] { $n-word } Chamäleons
    }

noun-alien = Alien
    .gender = n
    .plural = Aliens
    .a = ein Alien
    .a-acc = ein Alien
    .a-dat = einem Alien
    .the = das Alien
    .the-acc = das Alien
    .the-dat = dem Alien
    .no = kein Alien
    .agreeing = { $n ->
        [one] Alien
       *[other] Aliens
    }
    .counted = { $n } { noun-alien.agreeing }
    .told = { $n ->
        [one] ein Alien
       *[other] { $n-word } Aliens
    }
    .told-acc = { $n ->
        [one] ein Alien
       *[other] { $n-word } Aliens
    }

noun-boat = Boot
    .gender = n
    .plural = Boote
    .a = ein Boot
    .a-acc = ein Boot
    .a-dat = einem Boot
    .the = das Boot
    .the-acc = das Boot
    .the-dat = dem Boot
    .no = kein Boot
    .agreeing = { $n ->
        [one] Boot
       *[other] Boote
    }
    .counted = { $n } { noun-boat.agreeing }
    .told = { $n ->
        [one] ein Boot
       *[other] { $n-word } Boote
    }
    .told-acc = { $n ->
        [one] ein Boot
       *[other] { $n-word } Boote
    }

noun-raft = Floß
    .gender = n
    .plural = Flöße
    .a = ein Floß
    .a-acc = ein Floß
    .a-dat = einem Floß
    .the = das Floß
    .the-acc = das Floß
    .the-dat = dem Floß
    .no = kein Floß
    .agreeing = { $n ->
        [one] Floß
       *[other] Flöße
    }
    .counted = { $n } { noun-raft.agreeing }
    .told = { $n ->
        [one] ein Floß
       *[other] { $n-word } Flöße
    }
    .told-acc = { $n ->
        [one] ein Floß
       *[other] { $n-word } Flöße
    }

noun-canoe = Kanu
    .gender = n
    .plural = Kanus
    .a = ein Kanu
    .a-acc = ein Kanu
    .a-dat = einem Kanu
    .the = das Kanu
    .the-acc = das Kanu
    .the-dat = dem Kanu
    .no = kein Kanu
    .agreeing = { $n ->
        [one] Kanu
       *[other] Kanus
    }
    .counted = { $n } { noun-canoe.agreeing }
    .told = { $n ->
        [one] ein Kanu
       *[other] { $n-word } Kanus
    }
    .told-acc = { $n ->
        [one] ein Kanu
       *[other] { $n-word } Kanus
    }

noun-ship = Schiff
    .gender = n
    .plural = Schiffe
    .a = ein Schiff
    .a-acc = ein Schiff
    .a-dat = einem Schiff
    .the = das Schiff
    .the-acc = das Schiff
    .the-dat = dem Schiff
    .no = kein Schiff
    .agreeing = { $n ->
        [one] Schiff
       *[other] Schiffe
    }
    .counted = { $n } { noun-ship.agreeing }
    .told = { $n ->
        [one] ein Schiff
       *[other] { $n-word } Schiffe
    }
    .told-acc = { $n ->
        [one] ein Schiff
       *[other] { $n-word } Schiffe
    }

noun-rocket = Rakete
    .gender = f
    .plural = Raketen
    .a = eine Rakete
    .a-acc = eine Rakete
    .a-dat = einer Rakete
    .the = die Rakete
    .the-acc = die Rakete
    .the-dat = der Rakete
    .no = keine Rakete
    .agreeing = { $n ->
        [one] Rakete
       *[other] Raketen
    }
    .counted = { $n } { noun-rocket.agreeing }
    .told = { $n ->
        [one] eine Rakete
       *[other] { $n-word } Raketen
    }
    .told-acc = { $n ->
        [one] eine Rakete
       *[other] { $n-word } Raketen
    }

noun-red-chameleon = rotes Chamäleon
    .gender = n
    .plural = rote Chamäleons
    .a = ein rotes Chamäleon
    .a-acc = ein rotes Chamäleon
    .a-dat = einem roten Chamäleon
    .the = das rote Chamäleon
    .the-acc = das rote Chamäleon
    .the-dat = dem roten Chamäleon
    .no = kein rotes Chamäleon
    .agreeing = { $n ->
        [one] rotes Chamäleon
       *[other] rote Chamäleons
    }
    .counted = { $n } { noun-red-chameleon.agreeing }
    .told = { $n ->
        [one] ein rotes Chamäleon
       *[other] { $n-word } rote Chamäleons
    }
    .told-acc = { $n ->
        [one] ein rotes Chamäleon
       *[other] { $n-word } rote Chamäleons
    }

noun-green-chameleon = grünes Chamäleon
    .gender = n
    .plural = grüne Chamäleons
    .a = ein grünes Chamäleon
    .a-acc = ein grünes Chamäleon
    .a-dat = einem grünen Chamäleon
    .the = das grüne Chamäleon
    .the-acc = das grüne Chamäleon
    .the-dat = dem grünen Chamäleon
    .no = kein grünes Chamäleon
    .agreeing = { $n ->
        [one] grünes Chamäleon
       *[other] grüne Chamäleons
    }
    .counted = { $n } { noun-green-chameleon.agreeing }
    .told = { $n ->
        [one] ein grünes Chamäleon
       *[other] { $n-word } grüne Chamäleons
    }
    .told-acc = { $n ->
        [one] ein grünes Chamäleon
       *[other] { $n-word } grüne Chamäleons
    }

noun-blue-chameleon = blaues Chamäleon
    .gender = n
    .plural = blaue Chamäleons
    .a = ein blaues Chamäleon
    .a-acc = ein blaues Chamäleon
    .a-dat = einem blauen Chamäleon
    .the = das blaue Chamäleon
    .the-acc = das blaue Chamäleon
    .the-dat = dem blauen Chamäleon
    .no = kein blaues Chamäleon
    .agreeing = { $n ->
        [one] blaues Chamäleon
       *[other] blaue Chamäleons
    }
    .counted = { $n } { noun-blue-chameleon.agreeing }
    .told = { $n ->
        [one] ein blaues Chamäleon
       *[other] { $n-word } blaue Chamäleons
    }
    .told-acc = { $n ->
        [one] ein blaues Chamäleon
       *[other] { $n-word } blaue Chamäleons
    }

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
page-menu = Das Menü
page-own-puzzle = Mein eigenes Rätsel
page-language = Sprache
page-display = Display
page-aloud = Vorlesen
page-no-voice = (dafür fehlt diesem Browser die Stimme)
page-share = Link erstellen
page-link = Ein Link zu dem, was gerade offen ist, mit den bisherigen Zügen
page-print = Arbeitsblatt drucken
page-no-puzzle = Öffne zuerst ein Rätsel.
page-config = Konfiguration speichern

## Inventing

page-invent = Erfinde ein Rätsel
page-sample = Mit einem Beispiel anfangen
page-link-puzzle = Das Rätsel aus dem Link
page-draft = Mein Entwurf:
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

## The form. page-articles and page-pens are lists, with spaces between their words.

page-as-form = Bilder
page-as-text = Text
page-afresh = Neues Rätsel
page-no-form = Die Bilder kommen wieder, wenn der Text stimmt.
page-title = Titel
page-where = Wo?
page-water = Ein Fluss
page-bridge = Eine Brücke
page-space = Das Weltall
page-wood = Ein Zauberwald
page-lose-rules = Deine Regeln passen dort nicht. Ohne sie weitermachen?
page-vessel = Sie reisen mit
page-other-vessel = oder mit
page-seats = Wie viele auf einmal
page-most-minutes = Minuten insgesamt
page-most-weight = Schwerste Last
page-no-limit = egal
page-who = Wer?
page-add = Jemanden dazunehmen
page-add-first = Nimm jemanden in dein Rätsel.
page-name = Name
page-new-name = Kritzel
page-picture = Das Bild ändern
page-remove = Entfernen
page-count = Wie viele
page-minutes = Minuten
page-weight = Gewicht
page-rows = Kann steuern
page-carries = Kann die Laterne tragen
page-goal = Anzahl am Ende
page-person = Ein Vorname
page-articles = der die das
page-rules = Regeln
page-add-never = Nie zusammen
page-add-without = Nie ohne
page-add-more = Nie mehr als
page-add-meal = Wenn sich zwei treffen
page-never = Diese dürfen nie zusammen bleiben
page-never-one = Lass diesen nie allein
page-unless = außer einer von diesen ist dabei
page-never-more = Nie mehr von diesen
page-than = als von diesen
page-in-boat = Auch unterwegs
page-eater = Wenn dieser
page-food = diesen frisst oder trifft,
page-first-left = bleibt übrig
page-second-left = und außerdem
page-nobody = niemand
page-draw = Malen
page-photo = Foto von einem Bild
page-pad = Male eine Figur, Blick nach rechts
page-pens = Schwarz Rot Orange Gelb Grün Blau Lila Rosa Braun Radierer
page-wipe = Wegwischen
page-done = Fertig
page-cancel = Schließen
page-photo-large = Dieses Bild ist zu groß. Es darf 16 MB und 50 Megapixel haben.
page-photo-blank = Da ist nichts gemalt. Nimm einen dunklen oder bunten Stift.
page-photo-broken = Das ist kein PNG oder JPEG, oder es ist beschädigt.
page-photo-unused = Das Rätsel nutzt dieses Bild nicht.
page-not-a-puzzle = Eine Rätseldatei ist Text in UTF-8 mit höchstens 64 KiB.
page-aim = Am Ende sollen möglichst viele übrig sein. Für ein anderes Ziel stellst du ein, wie viele es am Ende sein müssen.

### German: the plot of a crossing's tale.

plot-never-with = { $who-told } durfte nie mit { $others-told-dat } zusammen sein

## A party

plot-crossing-party-wish-1 = Drüben sollte es ein Fest geben, mit einer Torte so hoch wie ein Heuhaufen. „Das darf niemand verpassen!“, rief { $hero }.
plot-crossing-party-wish-2 = Drüben sollte gefeiert werden, denn { $hero } hatte Geburtstag. „Ich kann es kaum erwarten!“
plot-crossing-party-urge-1 = Vom Fest her duftete es nach warmem Kuchen. Jetzt aber schnell!
plot-crossing-party-urge-2 = In der Ferne stimmten die Musikanten schon ihre Geigen. Höchste Zeit!
plot-crossing-party-turn-1 = Auf der Torte brannten schon die Kerzen. „Noch nicht anfangen!“, rief { $hero }.
plot-crossing-party-turn-2 = Schon spielte die Musik! { $hero } zappelte vor Ungeduld.
plot-crossing-party-answer-1 = Nun konnte das Fest beginnen, und das größte Stück Torte bekam { $hero }.
plot-crossing-party-answer-2 = Gerade noch rechtzeitig zum Fest! { $hero } pustete alle Kerzen auf einmal aus.

## A race against a storm

plot-crossing-storm-wish-1 = In der Ferne grollte der Donner. { $hero } hatte Angst vor Gewittern. „Hoffentlich sind wir vor dem Regen zu Hause!“
plot-crossing-storm-wish-2 = Dicke schwarze Wolken zogen auf. „Wir müssen ins Trockene, bevor das Gewitter kommt“, sagte { $hero } und zitterte.
plot-crossing-storm-urge-1 = Rumpel, pumpel! Das Gewitter kam näher.
plot-crossing-storm-urge-2 = Hui, wie der Wind heulte! Bald würde das Gewitter da sein.
plot-crossing-storm-turn-1 = Plitsch! Der erste Regentropfen fiel { $hero } auf die Nase.
plot-crossing-storm-turn-2 = Es blitzte und krachte. „Schnell, schnell!“, rief { $hero }.
plot-crossing-storm-answer-1 = Kaum war die Haustür zu, da prasselte der Regen los. „Ätsch, zu spät!“, lachte { $hero }.
plot-crossing-storm-answer-2 = Dann brach das Gewitter los. Doch { $hero } saß schon am warmen Ofen und hatte kein bisschen Angst.

## A promise

plot-crossing-promise-wish-1 = „Ich bringe alle schnell und heil nach Hause“, hatte { $hero } der Oma versprochen. Und versprochen ist versprochen!
plot-crossing-promise-wish-2 = Zu Hause wartete die Oma. „Zur Gutenachtgeschichte sind wir alle da“, hatte { $hero } ihr versprochen. „Großes Ehrenwort!“
plot-crossing-promise-urge-1 = Bestimmt stand die Oma schon am Fenster. Wie ging es wohl am schnellsten?
plot-crossing-promise-urge-2 = Die Oma durfte man doch nicht warten lassen!
plot-crossing-promise-turn-1 = „Ich habe es doch versprochen“, flüsterte { $hero } mit Tränen in den Augen.
plot-crossing-promise-turn-2 = Was würde die Oma sagen? { $hero } ließ den Kopf hängen.
plot-crossing-promise-answer-1 = „Du hast Wort gehalten“, sagte die Oma und drückte { $hero } ganz fest.
plot-crossing-promise-answer-2 = Die Oma stand schon in der Tür und zählte nach. „Alle da! Gut gemacht, { $hero }!“ Da strahlte { $hero } vor Stolz.

## A quarrel

plot-crossing-quarrel-wish-1 = „Ich zuerst!“ – „Nein, ich!“ So ein Gezank! { $hero } mochte kein Geschrei. „Ich will doch nur, dass wir heimkommen und uns vertragen.“
plot-crossing-quarrel-wish-2 = Alle drängelten und schubsten, und niemand wollte warten. „Ach, kämen wir doch ohne Streit nach Hause!“, seufzte { $hero }.
plot-crossing-quarrel-urge-1 = „Nun macht schon!“, riefen alle durcheinander.
plot-crossing-quarrel-urge-2 = „Warum dauert das denn so lange?“, maulten alle.
plot-crossing-quarrel-turn-1 = „Du bist schuld!“ – „Nein, du!“ Das Gezank wurde lauter und lauter.
plot-crossing-quarrel-turn-2 = Alle schmollten, und keiner sah den anderen an.
plot-crossing-quarrel-answer-1 = „Worüber haben wir eigentlich gestritten?“ Niemand wusste es mehr, und { $hero } musste lachen.
plot-crossing-quarrel-answer-2 = Alle vertrugen sich wieder und zogen fröhlich heim, und { $hero } war mittendrin.

## The temptation

plot-crossing-tempt-escort-1 = „Ich bin doch so flink!“, sagte { $hero }. „Ich könnte euch alle selbst hinüberbringen und jedes Mal zurückflitzen.“
plot-crossing-tempt-escort-2 = „Niemand ist schneller als ich“, sagte { $hero }. „Soll ich euch nicht der Reihe nach hinüberbringen?“
plot-crossing-tempt-over-1 = Es sah so leicht aus: Man brauchte doch nur { $load-told-acc } hinüberzuschicken.
plot-crossing-tempt-over-2 = Warum nicht einfach { $load-told-acc } hinüberschicken?
plot-crossing-tempt-back-1 = Es sah so leicht aus: Man brauchte doch nur { $load-told-acc } allein zurückzuschicken.
plot-crossing-tempt-back-2 = Warum nicht einfach { $load-told-acc } allein zurückschicken?
plot-crossing-tempt-alone-1 = Es sah so leicht aus: Die Bäuerin brauchte doch nur allein zurückzurudern.
plot-crossing-tempt-alone-2 = Konnte die Bäuerin nicht einfach allein zurückrudern?

## Its price

plot-crossing-price-minutes-1 = Ticktack, ticktack! So würde es im Ganzen { minutes.told } dauern.
plot-crossing-price-minutes-2 = Aber o weh! Das würde alles in allem { minutes.told } dauern.
plot-crossing-price-crossings-1 = Aber o weh! So müssten sie im Ganzen { times.told } hin oder her.
plot-crossing-price-crossings-2 = Hin und her, hin und her! So ginge es im Ganzen { times.told } hin oder her.
plot-crossing-price-heavy = Aber das wäre zu schwer. Platsch, schon läge alles im Wasser!
plot-crossing-price-eaten = Aber dann würde { $eater-told } ja { $food-told-acc } fressen!
plot-crossing-price-outnumbered = Aber dann träfen { $more-told } auf nur { $than-told-acc }. Viel zu gefährlich!
plot-crossing-price-together = { $n ->
    [1] Aber dann wäre { $who-told } ja ohne Aufsicht!
   *[other] Aber dann wären { $who-told } beisammen, und niemand würde aufpassen!
}

plot-crossing-stop-1 = { $hero } schreckte hoch. „Nein, so geht das nicht!“
plot-crossing-stop-2 = „Halt!“, rief { $hero } mit klopfendem Herzen. „So nicht!“
plot-crossing-stop-3 = { $hero } schüttelte den Kopf. „Das muss doch besser gehen.“

plot-crossing-doubt-1 = Wer war an der Reihe? Das wusste niemand so recht.
plot-crossing-doubt-2 = Doch wer sollte jetzt los? Da war guter Rat teuer.

## The idea

plot-crossing-idea-slow-1 = „Aha!“, rief { $hero }. „Die Langsamen müssen zusammen hinüber! Dann warten wir nur einmal auf sie.“
plot-crossing-idea-slow-2 = „Ich hab's!“, rief { $hero }. „Wir schicken die Langsamen zusammen los. Dann trödeln sie gleichzeitig!“
plot-crossing-idea-back-1 = „Aha!“, rief { $hero }. „Manchmal muss man umkehren, um weiterzukommen! Diesmal schicken wir { $load-told-acc } zurück.“
plot-crossing-idea-back-2 = „Ich hab's!“, rief { $hero }. „Es klingt verrückt, aber wir müssen { $load-told-acc } zurückschicken!“
plot-crossing-idea-back-with-me-1 = „Aha!“, rief { $hero }. „Manchmal muss man umkehren, um weiterzukommen! Ich nehme { $load-told-acc } mit zurück.“
plot-crossing-idea-back-with-me-2 = „Ich hab's!“, rief { $hero }. „Es klingt verrückt, aber ich muss { $load-told-acc } mit zurücknehmen!“
plot-crossing-idea-take-me-1 = „Aha!“, rief { $hero }. „Bäuerin, nimm mich mit zurück! Du kannst mich ja später wieder holen.“
plot-crossing-idea-take-me-2 = „Ich hab's!“, rief { $hero }. „Wer sagt denn, dass ich hierbleiben muss? Nimm mich mit zurück, Bäuerin!“
plot-crossing-idea-waiting-1 = „Aha!“, rief { $hero }. „Es kann ja auch jemand zurück, der schon länger wartet! Wir schicken { $load-told-acc }.“
plot-crossing-idea-waiting-2 = „Ich hab's!“, rief { $hero }. „Wir tauschen einfach und schicken { $load-told-acc } zurück!“
plot-crossing-idea-me-1 = „Aha!“, rief { $hero }. „Jetzt bin ich an der Reihe!“
plot-crossing-idea-me-2 = „Na klar!“, sagte { $hero } tapfer. „Ich muss selbst los!“
plot-crossing-idea-with-me-1 = „Aha!“, rief { $hero }. „Ich muss selbst los und { $load-told-acc } mitnehmen!“
plot-crossing-idea-with-me-2 = „Ich hab's!“, rief { $hero }. „Jetzt bin ich dran, und { $load-told-acc } nehme ich mit!“
plot-crossing-idea-next-1 = „Aha!“, rief { $hero }. „Ich weiß, wer jetzt dran ist: { $load-told }!“
plot-crossing-idea-next-2 = „Ich hab's!“, rief { $hero }. „Wir müssen { $load-told-acc } losschicken!“

## The work

plot-crossing-refrain-1 = „Plitsch und platsch und hin und her, Rudern ist doch gar nicht schwer!“, sang { $hero }.
plot-crossing-refrain-2 = { $hero } sang: „Ruder rein und Ruder raus, Bötchen, fahr schön geradeaus!“
plot-crossing-refrain-3 = „Hin und her und her und hin, im Wasser sind die Fische drin!“, sang { $hero }.
plot-crossing-refrain-4 = { $hero } sang: „Schaukel, schaukel, kleiner Kahn, irgendwann, da kommst du an!“

plot-bridge-refrain-1 = „Knick und knack und Stück für Stück, erst hinüber, dann zurück!“, sang { $hero }.
plot-bridge-refrain-2 = { $hero } sang: „Tipp und tapp und Schritt für Schritt, unser Licht kommt immer mit!“
plot-bridge-refrain-3 = „Wickel, wackel, Brücke, halt! Unten ist das Wasser kalt!“, sang { $hero }.

plot-crossing-close-call-1 = { $eater-told } beäugte { $food-told-acc }, doch die Bäuerin passte auf.
plot-crossing-close-call-2 = { $eater-told } beschnupperte { $food-told-acc }. „Untersteh dich!“, sagte die Bäuerin.

## When everybody is in the right place from the start

plot-crossing-idle-look = { $hero } machte sich auf viel Arbeit gefasst und zählte nach, erst am einen Ufer, dann am anderen.
plot-crossing-idle-idea = „Moment mal!“, lachte { $hero }. „Es sind ja alle schon da, wo sie hinwollen!“

## When it cannot be done

plot-crossing-try = { $hero } probierte es mit Kieselsteinen aus, mal so und mal so. Doch jedes Mal blieb jemand zurück.
plot-crossing-try-one-seat = Bald merkte { $hero }, wo der Haken war. Wer drüben ankam, musste gleich wieder zurück, um den Nächsten zu holen. So konnte niemand drüben bleiben!
plot-crossing-impossible = Doch wie sie es auch drehten und wendeten, es war unmöglich.
plot-crossing-despair-1 = „Dann kommen wir ja nie an“, schniefte { $hero }.
plot-crossing-despair-2 = { $hero } hätte am liebsten geweint.

plot-crossing-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir brauchen ein Boot, das mehr trägt!“
plot-bridge-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir müssen die Brücke stärker machen!“
plot-crossing-help-rowers = „Aha!“, rief { $hero }. „Alle müssen rudern lernen!“
plot-bridge-help-rowers = „Aha!“, rief { $hero }. „Alle müssen lernen, die Laterne zu tragen!“
plot-crossing-help-rules = „Aha!“, rief { $hero }. „Wenn wir alle versprechen, lieb zu sein, brauchen wir die Regeln gar nicht!“
plot-crossing-hope = So konnte der Wunsch doch noch wahr werden! { $hero } tanzte vor Freude.
plot-crossing-helped = Alle packten mit an, und dann kamen sie gut hinüber.
plot-crossing-impossible-detail = jedenfalls nicht so

plot-crossing-help-none = „Ich weiß was!“, sagte { $hero }. „Wir machen es uns einfach hier gemütlich.“
plot-crossing-content = Gewünscht hatte sich { $hero } etwas anderes, aber so war es fast genauso schön.

## A deadline

plot-crossing-late = Dabei hatten sie doch nur { minutes.told }!
plot-crossing-try-minutes = { $hero } zählte die Minuten zusammen, mal so und mal so. Nie ging es auf.
plot-crossing-too-slow = Selbst der schnellste Weg dauerte { minutes.told }. Es war also unmöglich.
plot-crossing-needs-minutes = erst ab { $n } Min.
plot-crossing-help-minutes = „Aha!“, rief { $hero }. „Schneller geht es nicht, aber wir können früher aufbrechen!“

### German: the plot of a forest's tale.

plot-forest-spell-1 = Der Wald war verwunschen: Wer ein Tier fraß, wurde verzaubert.
plot-forest-spell-2 = Der Wald war verhext, und in jeder Mahlzeit steckte ein Zauber.

# The same in the nominative and the accusative.
plot-animals = { $n ->
    [one] ein Tier
   *[other] { $n-word } Tiere
}

## A party

plot-forest-party-wish-1 = Nach dem großen Fressen wollte { $hero } ein Fest feiern. Doch jede Mahlzeit kostete einen Gast!
plot-forest-party-wish-2 = „Wenn das Fressen vorbei ist, feiere ich ein Fest“, sagte { $hero }. „Hoffentlich bleiben viele Gäste übrig!“
plot-forest-party-wish-3 = { $hero } hatte bald Geburtstag und nur einen Wunsch: Zum Fest sollten noch viele Freunde da sein.
plot-forest-party-urge-1 = „Oh, ein Festschmaus!“, rief { $eater-a } und beäugte { $food-a-acc }.
plot-forest-party-urge-2 = { $eater-a } mochte nicht auf den Kuchen warten und umschlich { $food-a-acc }.
plot-forest-party-urge-3 = „Nur ein Häppchen vor dem Fest!“, bettelte { $eater-a } und beschnupperte { $food-a-acc }.
plot-forest-party-turn-1 = { $hero } hängte die Lampions auf und wagte kaum hinzusehen.
plot-forest-party-turn-2 = Der Kuchen war fertig. { $hero } zappelte vor Aufregung.
plot-forest-party-turn-3 = { $hero } deckte den Tisch. Ob wohl jemand kommen würde?
plot-forest-party-answer-1 = Alle kamen zum Fest, und { $hero } tanzte bis zum Morgen.
plot-forest-party-answer-2 = War das ein Fest! Alle bekamen Kuchen, { $hero } sogar zwei Stück.
plot-forest-party-answer-3 = Beim Fest trugen alle bunte Hüte und ließen { $hero } dreimal hochleben.

## A promise

plot-forest-promise-wish-1 = Nach jeder Mahlzeit fehlte ein Tier. „Ich rette, so viele ich kann“, versprach { $hero } der alten Eiche.
plot-forest-promise-wish-2 = Das Fressen ließ sich nicht verbieten. „Aber ich rette möglichst viele“, versprach { $hero } der alten Eiche.
plot-forest-promise-wish-3 = Die alte Eiche hatte Angst vor dem Alleinsein. „Ich rette, so viele ich kann“, sagte { $hero }. „Versprochen!“
plot-forest-promise-urge-1 = Da erspähte { $eater-a } { $food-a-acc }. „Ein Happs schadet doch nicht!“
plot-forest-promise-urge-2 = „Ich habe ja nichts versprochen“, brummte { $eater-a } und umschlich { $food-a-acc }.
plot-forest-promise-urge-3 = „Das merkt die Eiche nie“, flüsterte { $eater-a } und beschnupperte { $food-a-acc }.
plot-forest-promise-turn-1 = „Ach, mein Versprechen!“, seufzte { $hero }, den Tränen nah.
plot-forest-promise-turn-2 = Die alte Eiche seufzte, und { $hero } ließ den Kopf hängen.
plot-forest-promise-turn-3 = Hatte { $hero } etwa zu viel versprochen?
plot-forest-promise-answer-1 = { $best ->
    [yes] „Du hast Wort gehalten“, rauschte die alte Eiche, und { $hero } strahlte vor Stolz.
   *[no] „Du hast dir solche Mühe gegeben“, rauschte die alte Eiche, und { $hero } strahlte.
}
plot-forest-promise-answer-2 = { $hero } erzählte alles der alten Eiche. Die ließ vor Freude sämtliche Eicheln fallen.
plot-forest-promise-answer-3 = „Danke, { $hero }“, sagte die alte Eiche und legte ihre Zweige um alle.

## A race against winter

plot-forest-winter-wish-1 = Der Winter nahte, und { $hero } fror so leicht. „Hoffentlich bleiben viele Freunde zum Kuscheln übrig!“
plot-forest-winter-wish-2 = { $hero } bibberte. „Bald kommt der Winter! Hoffentlich sind dann noch viele da, die mich wärmen.“
plot-forest-winter-wish-3 = Die Nächte wurden kalt. { $hero } wünschte sich viele Freunde zum Kuscheln, doch nach jeder Mahlzeit fehlte einer.
plot-forest-winter-urge-1 = „Ich brauche Winterspeck“, brummte { $eater-a } und beäugte { $food-a-acc }.
plot-forest-winter-urge-2 = „Brr! Zeit für etwas Warmes“, sagte { $eater-a } und beschnupperte { $food-a-acc }.
plot-forest-winter-urge-3 = Kälte macht hungrig, und schon umschlich { $eater-a } { $food-a-acc }.
plot-forest-winter-turn-1 = Eine Schneeflocke fiel { $hero } auf die Nase. „Schnell, schnell!“
plot-forest-winter-turn-2 = Schon glitzerte Reif im Gras. „Beeilt euch!“, rief { $hero }.
plot-forest-winter-turn-3 = Die Pfützen froren zu, und { $hero } schlotterte vor Kälte.
plot-forest-winter-answer-1 = Als der Winter kam, kuschelten sich alle zusammen, und { $hero } lag mittendrin.
plot-forest-winter-answer-2 = Nun konnte der Schnee kommen! Alle rückten zusammen, und { $hero } hatte es mollig warm.
plot-forest-winter-answer-3 = Den ganzen Winter wärmten sie einander, und { $hero } fror kein einziges Mal.

## A quarrel

plot-forest-quarrel-wish-1 = Von früh bis spät stritten die Tiere, wer wen fressen durfte. { $hero } wünschte sich Frieden und viele Freunde.
plot-forest-quarrel-wish-2 = „Ich fresse zuerst!“ – „Nein, ich!“ So ein Gezank! { $hero } wollte Frieden stiften und dabei möglichst viele Freunde behalten.
plot-forest-quarrel-wish-3 = Ständig gab es Streit ums Fressen. „Ich will endlich Frieden“, seufzte { $hero }, „und viele Freunde sollen übrig bleiben.“
plot-forest-quarrel-urge-1 = „Ich bin dran!“, schrie { $eater-a } und stapfte auf { $food-a-acc } zu.
plot-forest-quarrel-urge-2 = „Meins, meins, meins!“, rief { $eater-a } und starrte auf { $food-a-acc }.
plot-forest-quarrel-urge-3 = „Wie gemein! Ich will aber { $food-a-acc }!“, maulte { $eater-a }.
plot-forest-quarrel-turn-1 = Alle schrien, und { $hero } hielt sich die Ohren zu.
plot-forest-quarrel-turn-2 = „Du bist schuld!“ – „Nein, du!“ { $hero } wollte sich verkriechen.
plot-forest-quarrel-turn-3 = Das Gezank wurde lauter und lauter.
plot-forest-quarrel-answer-1 = Nun gab es nichts mehr zu streiten. Alle vertrugen sich, und { $hero } strahlte.
plot-forest-quarrel-answer-2 = Und horcht: Niemand zankte mehr! { $hero } seufzte vor Glück.
plot-forest-quarrel-answer-3 = „Wieder Freunde?“, fragte { $hero }. „Wieder Freunde!“, riefen alle, und der Streit war vergessen.

## The temptation

plot-forest-price-1 = O weh! Am Ende gäbe es nur noch { plot-animals }.
plot-forest-price-2 = Nach diesem Happs könnte man nur { plot-animals } retten.
plot-forest-price-3 = Aber dann gäbe es am Ende nur noch { plot-animals }!
plot-forest-price-4 = So gäbe es zum Schluss nur { plot-animals }. Wie schade!
plot-forest-price-5 = Das ginge traurig aus: Übrig { $n ->
    [one] bliebe
   *[other] blieben
} nur { plot-animals }.

plot-forest-stop-1 = „Halt!“, rief { $hero } mit klopfendem Herzen. „Das können wir besser.“
plot-forest-stop-2 = { $hero } schreckte hoch. „Warte! Bloß nicht!“
plot-forest-stop-3 = „Nein, nein, nein!“, rief { $hero }. „Das muss doch besser gehen.“
plot-forest-stop-4 = { $hero } schüttelte sich. „Halt, nicht zubeißen!“

plot-forest-stop-only-1 = „Halt!“, rief { $hero }. „Nur die { $eater-plural } dürfen { $food-plural } fressen!“
plot-forest-stop-only-2 = { $hero } schreckte hoch. „Nein! Lass die { $food-plural } für die { $eater-plural } übrig!“
plot-forest-stop-only-3 = „Warte!“, rief { $hero }. „Die { $food-plural } sind nur für die { $eater-plural }.“

plot-forest-doubt-1 = Die Mägen knurrten, doch wer sollte anfangen?
plot-forest-doubt-2 = Es war Essenszeit, und niemand wusste so recht weiter.

## The idea

plot-forest-lack-1 = Doch für { $eater-n ->
    [one] { $eater-the-acc }
   *[other] die { $eater-plural }
} gab es keine { $food-plural } zu fressen.
plot-forest-lack-2 = Nun { $eater-n ->
    [one] hatte { $eater-the }
   *[other] hatten die { $eater-plural }
} Hunger auf { $food-plural }, doch es gab keine.
plot-forest-lack-3 = Überall { $eater-n ->
    [one] suchte { $eater-the }
   *[other] suchten die { $eater-plural }
} { $food-a-acc }. Vergeblich!

plot-forest-idea-anew-1 = „Aha!“, rief { $hero }. „Keine { $becomes-plural }? Dann verwandeln wir eben { $eater-a-acc } in { $becomes-a-acc }!“
plot-forest-idea-anew-2 = „Ich hab's!“, rief { $hero }. „Der Zauber kann doch { $eater-a-acc } in { $becomes-a-acc } verwandeln!“
plot-forest-idea-anew-3 = „Na klar!“, lachte { $hero }. „Dann zaubern wir uns eben { $becomes-a-acc }!“
plot-forest-idea-anew-4 = { $hero } machte einen Luftsprung. „Wir können doch { $becomes-a-acc } herbeizaubern!“

plot-forest-idea-anew-me-1 = „Aha!“, rief { $hero }. „Keine { $becomes-plural }? Dann werde ich eben selbst { $becomes-a }!“
plot-forest-idea-anew-me-2 = „Ich hab's!“, rief { $hero }. „Der Zauber kann doch mich in { $becomes-a-acc } verwandeln!“

plot-forest-idea-better-1 = „Aha!“, rief { $hero }. „Wenn stattdessen { $eater-a } { $food-a-acc } frisst, bleiben mehr übrig!“
plot-forest-idea-better-2 = „Ich hab's!“, rief { $hero }. „{ $eater-a } soll { $food-a-acc } fressen. So retten wir mehr!“
plot-forest-idea-better-3 = { $hero } machte einen Luftsprung. „{ $eater-a } muss { $food-a-acc } fressen! Dann bleiben mehr übrig.“
plot-forest-idea-better-me-1 = „Aha!“, rief { $hero }. „Besser, ich fresse { $food-a-acc }! Dann bleiben mehr übrig.“
plot-forest-idea-better-me-2 = „Ich hab's!“, rief { $hero }. „Ich muss selbst { $food-a-acc } fressen. So retten wir mehr!“

plot-forest-idea-first-1 = „Ich weiß was!“, rief { $hero }. „{ $eater-a } frisst { $food-a-acc }, und den Rest macht der Zauber.“
plot-forest-idea-first-2 = „Aha!“, rief { $hero }. „Den Anfang machen { $eater-a } und { $food-a }!“
plot-forest-idea-first-me-1 = „Ich weiß was!“, rief { $hero }. „Ich fresse { $food-a-acc }, und den Rest macht der Zauber.“
plot-forest-idea-first-me-2 = „Nur Mut!“, sagte { $hero }. „Jemand muss ja anfangen. Also ich!“

## The work

plot-forest-refrain-1 = „Happs und schwupp, wer bist denn du? Zaubern geht bei uns im Nu!“, sang { $hero }.
plot-forest-refrain-2 = „Knusper, knabber, eins, zwei, drei, nach dem Schmaus kommt Zauberei!“, sang { $hero }.
plot-forest-refrain-3 = „Mampf, mampf, Zauberdampf!“, sang { $hero }.
plot-forest-refrain-4 = { $hero } sang: „Zauberbissen, Zauberschmaus, wer kommt diesmal wohl heraus?“
plot-forest-refrain-5 = { $hero } sang: „Grummel, brummel, macht der Bauch, und wer frisst, der zaubert auch!“
plot-forest-refrain-6 = „Schnipp und schnapp, nun schau mal hier: schwuppdiwupp, ein neues Tier!“, sang { $hero }.
plot-forest-refrain-7 = { $hero } sang: „Kribbel, krabbel, ach du Schreck, einer neu und einer weg!“
plot-forest-refrain-8 = „Schmatz und schluck, das geht ruck, zuck!“, sang { $hero }.
plot-forest-refrain-9 = { $hero } stampfte im Takt: „Happs im Wald, happs im Wald, schwupp, da wechselt die Gestalt!“

plot-forest-run-1 = { $n ->
    [1] { $meals }.
   *[other] { $meals }, und das gleich { times.told }.
}
plot-forest-run-2 = { $n ->
    [1] { $meals }.
   *[other] { $meals }. So ging das { times.told } hintereinander.
}
plot-forest-bite = { $eater-a } fraß { $food-a-acc }
plot-forest-bite-becomes = { $eater-a } fraß { $food-a-acc } und wurde { $becomes-a }

plot-forest-counted = { $n ->
    [1] Dann gab es noch eine Mahlzeit.
   *[other] Dann folgten { $n-word } Mahlzeiten, schneller, als man erzählen kann.
}

## The ending

plot-forest-count-1 = Der Schmaus war aus. { $hero } zählte die Nasen: { $n-word }!
plot-forest-count-2 = Pst! Niemand konnte mehr fressen. { $hero } zählte nach: { plot-animals }!
plot-forest-count-3 = Dann wurde es still. Wie viele waren übrig? „Genau { $n-word }!“, rief { $hero }.
plot-forest-count-4 = Der Zauber schlief ein. { $hero } zählte zweimal nach: { plot-animals }!
plot-forest-count-5 = Nun war Schluss mit dem Fressen. „{ $n ->
    [one] Ein Tier ist noch da
   *[other] Es sind noch { $n-word } Tiere da
}!“, rief { $hero }.

plot-forest-alone-1 = Ein Tier ist nicht viel. Also lud { $hero } Käfer und Schmetterlinge ein, und alle blieben da.
plot-forest-alone-2 = Ein bisschen einsam war es schon. Doch { $hero } pfiff, und alle Rotkehlchen kamen zum Spielen.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } fürchtete sich vor dem Zauber. „Ach, wenn hier doch nie jemand gefressen würde!“
plot-forest-idle-wish-2 = Vor lauter Sorge konnte { $hero } nicht schlafen. „Hoffentlich wird hier niemand gefressen!“
plot-forest-idle-search-1 = Also schlich { $hero } los und sah nach. Lauerte jemand hinter der Eiche? Nein. Unter dem Farn? Nein. Unten am Bach? Auch nicht!
plot-forest-idle-search-2 = Also hielt { $hero } Wache. Schmatzte da jemand? Nur ein Frosch. Knurrte da jemand? Nur der Wind.
plot-forest-idle-idea-1 = „Aha!“, lachte { $hero }. „Der Zauber braucht eine Mahlzeit, und dazu gehören die richtigen zwei!“
plot-forest-idle-idea-2 = „Na klar!“, rief { $hero }. „Ohne Fressen kein Zauber! Und wer sollte hier wen fressen?“
plot-forest-idle-answer-1 = Der Wunsch war längst erfüllt. { $hero } kuschelte sich ins Moos und schlief seelenruhig ein.
plot-forest-idle-answer-2 = Es war der sicherste Wald der Welt, und { $hero } hatte nie wieder Angst.

### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

plot-meeting-spell = Der Wald war verwunschen, und jedes Treffen war Zauberei.

## A nap. Its turn comes before the idea. In an urge, $eater would like to meet $food.

plot-meeting-nap-wish = Bei all dem Gezauber hatte { $hero } seit einer Woche kein Auge zugetan. „Der Zauber muss enden, und zwar gut!“
plot-meeting-nap-urge = Da erspähte { $eater-a } { $food-a-acc }. Warum nicht gleich die beiden, und dann ab ins Bett?
plot-meeting-nap-turn = { $hero } gähnte gewaltig. Das Denken fiel so schwer!
plot-meeting-nap-answer = Endlich war es still. { $hero } kuschelte sich ins Moos und schlief bis Dienstag.

## A painting. Its turn comes before the last meeting.

plot-meeting-painting-wish = { $hero } wollte so gern den ganzen Wald malen. „Aber hier hält ja nichts still! Erst muss der Zauber aufhören.“
plot-meeting-painting-urge = Die Farbe trocknete schon, und { $eater-a } hüpfte auf { $food-a-acc } zu. Warum auch nicht?
plot-meeting-painting-turn = { $hero } tauchte den Pinsel ein. „Gleich ist es so weit!“
plot-meeting-painting-answer = Endlich hielt alles still, und { $hero } malte das schönste Bild der Welt.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price = O weh! So gäbe es am Ende { $n ->
    [0] niemanden mehr
   *[other] nur noch { plot-animals }
}.
plot-meeting-price-meetings = O weh! Das wären insgesamt { $n-word } Treffen. Zu viele!
plot-meeting-price-never = O weh! Danach ließe sich der Zauber nie mehr brechen.

## The idea, the work and the ending

plot-meeting-idea = „Aha!“, rief { $hero }. „Es kommt darauf an, wer wen trifft! { $eater-a } muss { $food-a-acc } finden.“
plot-meeting-refrain = „Zwei und zwei, wer ist jetzt dran? Kommt herbei und stellt euch an!“, sang { $hero }.
plot-meeting-bite = { $eater-a } traf { $food-a-acc }
plot-meeting-bite-becomes = { $eater-a } und { $food-a } { $vanish ->
    [yes] verschwanden
   *[no] wurden { $results-told }
}
plot-meeting-counted = { $n ->
    [1] Dann gab es noch ein Treffen.
   *[other] Dann folgten { $n-word } Treffen, schneller, als man erzählen kann.
}
plot-meeting-count = Der Zauber war vorbei. { $hero } zählte, wer übrig war: { $n-word }!
plot-meeting-broken = { $hero } zählte nach: { $goal-told }. Pling! Der Zauber war gebrochen.
plot-meeting-idle-idea = „Moment mal!“, lachte { $hero }. „Es gibt ja gar nichts mehr zu tun!“

## When the spell cannot be ended

plot-meeting-try = { $hero } probierte es mit Eicheln aus, mal so, mal so und auf jede andere Weise.
plot-meeting-despair = „Dann wird mein Wunsch ja nie wahr“, schniefte { $hero }.
plot-meeting-never-idea = „Ich weiß was!“, sagte { $hero }. „Wenn niemand den Zauber brechen kann, machen wir einen Tanz daraus!“

### German: what the plots of both families of puzzle share.

## The hero

plot-visitor-1 = Da kam { $kind-the } { $hero } des Weges und wollte helfen.
plot-visitor-2 = { $kind-a } namens { $hero } kam vorbei und blieb neugierig stehen.

plot-own-name-1 = Dies ist die Geschichte von { $hero }.
plot-own-name-2 = Gebt gut acht auf { $hero }!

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

plot-ponder-1 = { $hero } überlegte hin und überlegte her.
plot-ponder-2 = { $hero } kratzte sich am Kopf, erst links, dann rechts.
plot-ponder-3 = { $hero } setzte sich auf einen Stein und grübelte.
plot-ponder-4 = { $hero } lief grübelnd dreimal im Kreis herum.
plot-ponder-5 = { $hero } legte die Stirn in tiefe Denkfalten.
plot-ponder-6 = { $hero } wurde mucksmäuschenstill und überlegte.
plot-ponder-7 = { $hero } zerbrach sich lange den Kopf.
plot-ponder-8 = „Hm“, machte { $hero }. „Hm, hm, hm.“
plot-caption-idea = (eine Idee!)

### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Warum { $n ->
    [one] kann
   *[other] können
} nicht mehr als { $n } übrig bleiben? Prüfen wir jedes Ende.
reason-so-most = Und der beste Weg lässt wirklich { $n } übrig. Besser geht es also nicht!
reason-why-fewest = Warum braucht man { meetings } und nicht weniger?
reason-so-fewest = Und der beste Weg braucht genau { $n }. Schneller geht es also nicht!
reason-why-for-ever = Warum hört es nie auf? Schauen wir, wie es enden könnte.
reason-so-for-ever = Also ist kein Ende möglich, und es geht ewig weiter.
reason-why-never = Warum ist das unmöglich?
reason-so-never = Darum schafft es niemand, auch nicht mit der größten Mühe.

## One sort of ending

reason-suppose = Was, wenn es am Ende nur { $left-told-acc } gibt?
reason-suppose-nobody = Was, wenn am Ende niemand übrig ist?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] minus { $n }
   *[no] { $n }
}
reason-weights = Rechne alle zusammen, die am Anfang da waren! { $weights }.{ $others ->
    [yes] { " " }Die anderen zählen nicht.
   *[no] { "" }
}
reason-weight = { $kind-a } zählt { $weight }
reason-exact = Die Summe ist { $sum }. Was auch geschieht, sie bleibt { $sum }.
reason-exact-end = Am Ende wäre sie aber { $sum }. Das geht also nicht.
reason-odd = Die Summe ist { $sum }, also { $odd ->
    [yes] ungerade. Was auch geschieht, sie bleibt ungerade
   *[no] gerade. Was auch geschieht, sie bleibt gerade
}.
reason-odd-end = Am Ende wäre sie aber { $sum }, also { $odd ->
    [yes] ungerade
   *[no] gerade
}. Das geht nicht.
reason-remainder = Die Summe ist { $sum }. Teile sie durch { $modulo }: Der Rest ist { $remainder }. Was auch geschieht, dieser Rest bleibt.
reason-remainder-end = Am Ende wäre die Summe aber { $sum } und der Rest { $remainder }. Das geht also nicht.
reason-falls = Die Summe ist { $sum }. Was auch geschieht, sie wird nie größer.
reason-falls-end = Am Ende wäre sie aber { $sum } oder mehr. Das geht also nicht.
reason-falls-most = { $heavy ->
    [yes] Bleibt eine Herde übrig, zählt jedes Tier darin mindestens { $each }. Bei
   *[no] Bei
} diesem Ende { $n ->
    [one] bleibt
   *[other] bleiben
} also höchstens { $n } übrig.
reason-pace = Die Summe ist { $sum } und muss auf { $end } sinken. Ein Treffen senkt sie höchstens um { $pace }.
reason-pace-end = Also braucht man mindestens { meetings }.

## Where no sum is told

reason-more = Solche Summen helfen auch bei weiteren Enden.
reason-tried = { $others ->
    [yes] Bei den übrigen Enden
   *[no] Hier
} hilft keine einfache Summe. Die Box hat alle Wege geprüft.
reason-no-room = Wären es mehr, könnten sich noch zwei treffen, und es wäre nicht vorbei.
reason-all = Niemand geht verloren, und nie kommt ein Tier dazu. Mehr geht also nicht!
reason-there = Das Ziel war schon am Anfang erreicht. Schneller geht es nicht!
reason-unknown = Das ist so schwer, dass die Box keinen Beweis hat. Vielleicht findest du einen!

### German: chickens and wolves.

river-label = Hühner und Wölfe
river-tricky = Knifflig: { 3 } Hühner
river-hard = Schwer: { 5 } Hühner
river-outnumbered = Mehr Wölfe als Hühner!
river-nobody = Niemand will hinüber!

## Play

river-rule-boat = Das Boot hat { seats }, und jemand muss rudern.
river-rule = Mehr Wölfe als Hühner am Ufer? Dann fressen die Wölfe!
river-refusal = { $bank-at } würden { $wolves-counted } { $chickens-told-acc } fressen.

## The tale

river-title = Der breite Fluss
river-opening-split = Am linken Ufer sah man { $left-told-acc }, am rechten { $right-told-acc }.
river-wish = Am Ende sollte es so sein: links { $left-told }, rechts { $right-told } und das Boot { $boat }.

river-opening-1 = Eines Tages wollte{ crossing-verb } dort { $right-told } ans linke Ufer.
river-opening-2 = Am rechten Ufer wartete{ crossing-verb } { $right-told } auf die Überfahrt.

river-boat-1 = Das Boot hatte { seats }, und jemand musste rudern.
river-boat-2 = Im Schilf lag ein Kahn mit { seats.dat }. Den musste jemand rudern.

river-danger-1 = Doch wehe, wenn an einem Ufer mehr Wölfe als Hühner standen! Dann flogen die Federn.
river-danger-2 = Die Wölfe waren brav, solange an keinem Ufer mehr Wölfe als Hühner standen.

river-close-call-1 = { $bank-at } standen { $chickens-told } und { $wolves-told }. Das war knapp!
river-close-call-2 = { $bank-at } saßen sich { $wolves-told } und { $chickens-told } gegenüber. Keiner rührte sich.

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
grown-ups-title = Für Erwachsene
grown-ups-volume = Lautstärke { $n }%
grown-ups-speed = Tempo { $n }%
grown-ups-language = Sprache: { $name }

## Counts

dial-question = Wie viele { $noun-plural }?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
dial-spoken = { $noun-counted }
no-puzzle = Das ergibt kein Rätsel.

## Any tale

the-end = Ende
the-end-line = { the-end }: { $headline } ({ $detail })
taken-up = Nach { moves.dat } von dir ging das Märchen so weiter.
gave-up = Die Suche ging so weit, wie sie darf, und fand noch keinen Weg.
gave-up-headline = Ungelöst
gave-up-detail = Grenze erreicht
times = { $n }-mal
    .told = { $n ->
        [1] einmal
        [2] zweimal
        [3] dreimal
        [4] viermal
        [5] fünfmal
        [6] sechsmal
        [7] siebenmal
        [8] achtmal
        [9] neunmal
        [10] zehnmal
        [11] elfmal
        [12] zwölfmal
       *[other] { $n }-mal
    }
more-times = noch { times.told }

## Play

moves = { $n ->
    [one] { $n-figure-m } Zug
   *[other] { $n } Züge
}
    .dat = { $n ->
        [one] { $n-figure-m-dat } Zug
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
race-expanded = Die Suche hat { $states-figure-m-acc } { $states ->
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

### Numbers in words, for a voice. words/en/spelled.ftl explains the variables.

spelled-small = { $n ->
    [0] null
    [1] { $place ->
        [lead] ein
        [tail] eins
       *[other] { $form ->
            [m] ein
            [n] ein
            [f] eine
            [m-acc] einen
            [m-dat] einem
            [f-dat] einer
           *[other] eins
        }
    }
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
    [13] dreizehn
    [14] vierzehn
    [15] fünfzehn
    [16] sechzehn
    [17] siebzehn
    [18] achtzehn
   *[other] neunzehn
}
spelled-tens = { $rest ->
    [0] { "" }
    [1] einund
   *[other] { $tail }und
}{ $n ->
    [2] zwanzig
    [3] dreißig
    [4] vierzig
    [5] fünfzig
    [6] sechzig
    [7] siebzig
    [8] achtzig
   *[other] neunzig
}
spelled-hundreds = { $lead }hundert{ $rest ->
    [0] { "" }
   *[other] { $tail }
}
spelled-thousands = { $lead }tausend{ $rest ->
    [0] { "" }
   *[other] { $tail }
}
spelled-millions = { $n ->
    [1] eine Million
   *[other] { $lead } Millionen
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-billions = { $n ->
    [1] eine Milliarde
   *[other] { $lead } Milliarden
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}

### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

vessel-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | { $vessel }: { $boat }
vessel-go = Los!
vessel-limit = { $vessel-the } hatte { seats }, und jemand musste steuern.
vessel-rowers = Steuern konnte nur { $who-told }.
vessel-nobody-rows = Niemand an Bord kann steuern.
vessel-hero = { $kind-the } { $hero } freute sich auf die Reise.
vessel-over-1 = { $vessel-the } brachte { $load-told-acc } hinüber.
vessel-over-2 = Alle an Bord! Hinüber fuhr{ vessel-verb } { $load-told }.
vessel-verb = { $n ->
    [one] { "" }
   *[other] en
}
vessel-back = { $load-told } brachte{ crossing-verb } { $vessel-the-acc } zurück.
vessel-hero-over = Unterwegs hielt { $hero } sich gut fest.
vessel-arrived = Nach { crossings.told } war es geschafft, und { $vessel-the } durfte sich ausruhen.
vessel-hero-end = { $hero } erzählte noch jahrelang davon.
vessel-impossible = Sie grübelten und grübelten, doch mit { seats.dat } war es unmöglich.
vessel-hero-idea = „Aha!“, rief { $hero }. „{ $vessel-the } ist zu klein. Wir brauchen mehr Plätze!“
vessel-smallest = Mindestens { seats } mussten es sein.
vessel-built = Sie bauten { $vessel-the-acc } um, kamen gut hinüber und lebten glücklich und zufrieden.
plot-vessel-refrain = „Hin und her und her und hin, bis ich endlich drüben bin!“, sang { $hero }.
plot-vessel-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir müssen { $vessel-the-acc } stärker machen!“
plot-vessel-help-rowers = „Aha!“, rief { $hero }. „Alle müssen steuern lernen!“

## Space

space-once-1 = Es waren einmal zwei kleine Planeten, die blinzelten einander im Dunkeln zu.
space-once-2 = Hoch über der letzten Wolke drehten sich einmal zwei Welten nebeneinander.
space-over-1 = Drei, zwei, eins! { $vessel-the } hob ab und brachte { $load-told-acc } hinüber.
space-over-2 = Wusch! { $load-told } sauste{ crossing-verb } zwischen den Sternen davon.
space-back = { $load-told } kam{ vessel-verb } durch den Sternenstaub zurück.
space-again = Die Sterne sahen dieselben { $length-word } Flüge { more-times }.
space-half = Nun war die Hälfte gelandet.
space-best = Kein Kapitän am ganzen Himmel kannte einen kürzeren Weg.
plot-space-refrain = „Drei, zwei, eins, wir fliegen gern, hin und her von Stern zu Stern!“, sang { $hero }.
plot-space-price-heavy = Stotter, stotter, plumps! Das wäre viel zu schwer zum Abheben.

