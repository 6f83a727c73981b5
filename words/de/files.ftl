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
file-weights = Keine Last durfte schwerer sein als { $n }. So viel wogen sie: { $weights }.
file-minutes = So viele Minuten brauchten sie: { $minutes }. Wer zusammen ging, wartete auf den Langsamsten.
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
    [yes] { $ban }, außer { $guards-told } war dabei.
   *[no] { $ban }, außer { $guards-told } ist dabei.
}
file-goal-timed = Bring alle hinüber, in möglichst wenigen Minuten!

## Refusals

crossing-too-many = Mehr als { $n } auf einmal geht nicht.
crossing-nobody-rows = Niemand an Bord kann rudern.
file-too-heavy = Das ist zu schwer.
file-broken = Das verstößt { $underway ->
    [yes] unterwegs
   *[no] am Ufer
} gegen eine Regel.

## Minutes

minutes = { $n ->
    [one] { $n } Minute
   *[other] { $n } Minuten
}
    .told = { $n ->
        [one] eine Minute
       *[other] { $n-word } Minuten
    }

crossing-took-1 = Das dauerte { minutes.told }.
crossing-took-2 = Ticktack, { minutes.told } lang.
crossing-took-3 = Die Uhr rückte { minutes.told } vor.

crossing-took-in-all = Alles in allem dauerte es nur { minutes.told }.
crossing-quickest = Schneller geht es nicht.
crossing-detail-timed = in { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | Laterne: { $boat }

bridge-once-1 = Es war einmal eine wacklige Brücke über einem Fluss.
bridge-once-2 = In einer mondlosen Nacht schwankte eine alte Brücke im Wind.

bridge-limit = Die Brücke trug nur { $n ->
    [one] einen
   *[other] { $n-word }
} auf einmal, und ohne die einzige Laterne kam niemand hinüber.
bridge-bearers = Nur { $who-told } konnte die Laterne tragen.
bridge-nobody-rows = Keiner von ihnen kann die Laterne tragen.

bridge-hero-1 = { $kind-the } namens { $hero } mochte die Dunkelheit nicht.
bridge-hero-2 = { $kind-the } namens { $hero } war sonst nie so spät draußen.

bridge-over-1 = Knarz, knarz! Hinüber tappte{ crossing-verb } { $load-told }.
bridge-over-2 = { $load-told } huschte{ crossing-verb } hinüber.
bridge-over-3 = Im Laternenschein wagte{ crossing-verb } sich { $load-told } hinüber.

bridge-back-1 = { $load-told } brachte{ crossing-verb } die Laterne zurück.
bridge-back-2 = Mit dem Licht kehrte{ crossing-verb } { $load-told } zurück.

bridge-again = Diese { $length-word } Wege gingen sie { more-times }.

bridge-hero-over-1 = { $hero } sah kein einziges Mal hinab.
bridge-hero-over-2 = { $hero } summte sich Mut zu.

bridge-hero-back = Oje, { $hero } war wieder am Anfang!
bridge-arrived = Nach { $n ->
    [one] einer Überquerung
   *[other] { $n-word } Überquerungen
} bliesen sie die Laterne aus.
bridge-hero-end = { $hero } hatte nie wieder Angst im Dunkeln.
bridge-impossible = Sie grübelten bis zum Morgen, doch mit nur { $n ->
    [one] einem
   *[other] { $n-word }
} auf einmal ging es nicht.
bridge-hero-idea = „Die Brücke ist zu schwach!“, rief { $hero }.
bridge-smallest = Die Brücke musste mindestens { $n-word } auf einmal tragen.
bridge-built = Also flickten sie die Brücke und lebten glücklich bis ans Ende ihrer Tage.
bridge-impossible-detail = mit { $n } auf einmal
bridge-needs = sie muss { $n } tragen
