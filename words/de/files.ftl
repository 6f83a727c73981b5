### German: puzzles from files.

title-bridge = Die Brücke bei Nacht
title-bridge-five = Fünf auf der Brücke
title-bridge-zurg = Spielzeug bei Nacht
title-raft = Das wacklige Floß
title-two-families = Zwei Familien
title-dragon-forest = Der Drachenwald
title-moon = Flug zum Mond
title-chameleons = Die Chamäleons

## Forests

file-spells = Auf dem Wald lag ein Zauber. Hör gut zu!
file-more-rules = Und es gab noch mehr Regeln.
forest-refusal-two = Für diese Mahlzeit braucht es zwei { $missing-plural }.
forest-choice-becomes = { $eater } frisst { $food }: { $becomes }

## Crossings

file-travellers = Dort wollte{ crossing-verb } { $who-new } auf die andere Seite.
file-rowers = Rudern konnte nur { $who-told }.
file-figure = { $many ->
    [yes] { $kind-the-plural }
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
    [yes] wo { $than-plural } waren, durfte es nicht mehr { $more-plural } als { $than-plural } geben
   *[no] wo { $than-plural } sind, dürfen { $more-plural } nie in der Überzahl sein
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, außer wenn { $guards-told } dabei war.
   *[no] { $ban }, außer { $guards-told } ist dabei.
}
file-rule-on-land = { $rule } { $past ->
    [yes] Nur unterwegs galt das nicht.
   *[no] Das gilt nur an Land.
}
file-goal-timed = Bring alle hinüber, in möglichst wenigen Minuten!

## Refusals

crossing-too-many = Mehr als { $n } auf einmal geht nicht.
crossing-nobody-rows = Niemand an Bord kann rudern.
crossing-nobody-goes = Jemand muss mit. Wer soll es sein?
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
    .told-dat = { $n ->
        [one] einer Minute
       *[other] { $n-word } Minuten
    }

crossing-took-1 = Das dauerte { minutes.told }.
crossing-took-2 = Ticktack, das kostete { minutes.told }.
crossing-took-3 = Dabei { $n ->
    [one] verging
   *[other] vergingen
} { minutes.told }.

crossing-took-in-all = Alles in allem hatte es { minutes.told } gedauert.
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
bridge-too-many = Höchstens { $n } auf einmal, und nur mit der Laterne.

bridge-hero-1 = { $kind-the } { $hero } mochte die Dunkelheit gar nicht.
bridge-hero-2 = { $kind-the } { $hero } war noch nie so spät draußen gewesen.

bridge-over-1 = Knarz, knarz! Hinüber tappte{ crossing-verb } { $load-told }.
bridge-over-2 = Brett für Brett tastete{ crossing-verb } sich { $load-told } hinüber.
bridge-over-3 = Im Laternenschein wagte{ crossing-verb } sich { $load-told } hinüber.

bridge-back-1 = { $load-told } brachte{ crossing-verb } die Laterne zurück.
bridge-back-2 = Mit dem Licht kehrte{ crossing-verb } { $load-told } zurück.

bridge-again = Die letzten { $length-word } Wege gingen sie { more-times }.

bridge-arrived = Nach { $n ->
    [one] einer Überquerung
   *[other] { $n-word } Überquerungen
} waren endlich alle drüben.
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

file-never-without = Auf { $who-told-acc } { $past ->
    [yes] musste
   *[no] muss
} immer { $guards-told } aufpassen.

## A deadline

file-deadline = Sie hatten nur { minutes.told } Zeit, keinen Augenblick länger.
play-deadline = Du hast höchstens { minutes.told } Zeit.
file-too-late = Dafür reicht die Zeit nicht mehr.
crossing-in-time = { $n ->
    [0] Das war gerade noch rechtzeitig!
   *[other] Sie hatten sogar noch { minutes.told } übrig.
}
crossing-late = Doch es war zu viel Zeit vergangen, und alle Eile half nichts. Sie würden es ein andermal wieder versuchen.
crossing-late-headline = Zu spät!
crossing-late-detail = noch einmal?
