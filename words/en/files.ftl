### Puzzles from files.

title-bridge = The Bridge at Night
title-bridge-five = Five on the Bridge
title-bridge-zurg = One Hour of Light
title-raft = The Flimsy Raft
title-two-families = Two Families
title-dragon-forest = The Dragon's Wood

## Forests

file-spells = A spell lay on it, and this is how it went.
file-more-rules = And there were more rules besides.
forest-refusal-two = That meal needs two { $missing-plural }.
forest-choice-becomes = { $eater } eats { $food }: { $becomes }

## Crossings

file-travellers = { $who-told } wanted to get across.
file-rowers = Only { $who-told } could row.
file-figure = { $kind } { $n }
file-weights = No load could weigh more than { $n }. The weights: { $weights }.
file-minutes = Each took its own time, in minutes: { $minutes }. Together they went at the slowest pace.
# $past is yes in a tale, and no in Play.
file-never = { $past ->
    [yes] { $n ->
        [1] { $who-told } could not stay anywhere
       *[other] { $who-told } could never be together
    }
   *[no] { $n ->
        [1] { $who-told } must not stay anywhere
       *[other] { $who-told } must never be together
    }
}
file-never-more = { $past ->
    [yes] there could never be more { $more-plural } than { $than-plural }, where there were any { $than-plural }
   *[no] there must never be more { $more-plural } than { $than-plural }, where there are any { $than-plural }
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, unless { $guards-told } was there too.
   *[no] { $ban }, unless { $guards-told } is there too.
}
file-goal-timed = Take everyone across, in as few minutes as you can!

## Refusals

crossing-too-many = At most { $n-word } may cross at once.
crossing-nobody-rows = Nobody aboard can row.
file-too-heavy = That load is too heavy.
file-broken = That would break a rule { $underway ->
    [yes] on the way
   *[no] on a bank
}.

## Minutes

minutes = { $n ->
    [one] { $n } minute
   *[other] { $n } minutes
}

crossing-took-1 = That took { minutes }.
crossing-took-2 = Tick, tock: { minutes }.
crossing-took-3 = { minutes } went by.
crossing-took-4 = The clock crept on by { minutes }.

crossing-took-in-all = The clock had moved on by just { minutes }.
crossing-quickest = Nobody could have done it sooner.
crossing-detail-timed = in { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | lantern: { $boat }

bridge-once-1 = Once upon a time, a rickety bridge hung over a river.
bridge-once-2 = One moonless night, an old rope bridge swayed in the wind.
bridge-once-3 = Long ago there was a bridge that creaked in its sleep.
bridge-once-4 = Deep in the dark wood stood a very narrow bridge.

bridge-limit = The bridge bore only { $n-word } at a time, and nobody could cross without the one lantern.
bridge-bearers = Only { $who-told } could carry the lantern.
bridge-nobody-rows = None of them can carry the lantern.

bridge-hero-1 = { $hero } { $kind-the } did not like the dark.
bridge-hero-2 = { $hero } { $kind-the } had never been out so late.
bridge-hero-3 = Keep an eye on { $hero } { $kind-the }.

bridge-over-1 = Creak, creak! Over went { $load-told }.
bridge-over-2 = { $load-told } tiptoed across.
bridge-over-3 = By lantern light, { $load-told } crept over.
bridge-over-4 = Plank by plank, { $load-told } crossed.

bridge-back-1 = { $load-told } brought the lantern back.
bridge-back-2 = Back came { $load-told }, with the light.
bridge-back-3 = The lantern bobbed back with { $load-told }.

bridge-again-1 = Those { $length-word } crossings came round { more-times }.
bridge-again-2 = To and fro! The same { $length-word } crossings, { more-times }.

bridge-hero-over-1 = { $hero } did not look down once.
bridge-hero-over-2 = { $hero } hummed, to be brave.

bridge-hero-back-1 = Poor { $hero } was back at the start!
bridge-hero-back-2 = "Back again?" sighed { $hero }.

bridge-arrived-1 = After { crossings.told }, they blew out the lantern.
bridge-arrived-2 = { crossings.told }, and everyone was over!

bridge-hero-end-1 = { $hero } told the tale for years.
bridge-hero-end-2 = { $hero } was never afraid of the dark again.

bridge-impossible = They thought till dawn, but with { $n-word } at a time it was impossible.
bridge-hero-idea = "The bridge is too weak!" said { $hero }.
bridge-smallest = It would have to bear { $n-word } at a time, and no fewer.
bridge-built = So they mended it, and all lived happily ever after.
bridge-impossible-detail = with { $n-word } at a time
bridge-needs = it must bear { $n-word }
