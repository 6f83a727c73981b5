### Puzzles from files.

title-bridge = The Bridge at Night
title-bridge-five = Five on the Bridge
title-bridge-zurg = Four Toys at Night
title-raft = The Flimsy Raft
title-two-families = Two Families
title-dragon-forest = The Dragon's Wood
title-moon = To the Moon
title-chameleons = The Chameleons

## Forests

file-spells = A spell lay on the forest, and this is how it went.
file-more-rules = And there were more rules besides.
forest-refusal-two = That meal needs two { $missing-plural }.
forest-choice-becomes = { $eater } eats { $food }: { $becomes }

## Crossings

file-travellers = { $who-told } wanted to get across.
file-rowers = Only { $who-told } could row.
# One traveller in a list of weights or of minutes, as $unit says. $many is yes if it stands for
# several of its kind, and $first is yes for the first in the list.
file-figure = { $many ->
    [yes] each { $kind }
   *[no] { $kind-the }
} { $first ->
    [yes] { $unit ->
        [minutes] needed { minutes.told } to cross
       *[weight] weighed { $n }
    }
   *[no] { $unit ->
        [minutes] { $n-word }
       *[weight] { $n }
    }
}
file-weights = Any load heavier than { $n } was too much. { $weights }.
file-minutes = { $minutes }. On a trip together, the quick had to wait for the slow.
# $past is yes in a tale, and no in Play.
file-never = { $past ->
    [yes] { $n ->
        [1] { $who-told } was not allowed to stay anywhere
       *[other] { $who-told } were not allowed to be together
    }
   *[no] { $n ->
        [1] { $who-told } must not stay anywhere
       *[other] { $who-told } must never be together
    }
}
file-never-more = { $past ->
    [yes] the { $than-plural } were never to be outnumbered by the { $more-plural }
   *[no] the { $than-plural } must never be outnumbered by the { $more-plural }
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, unless { $guards-told } was there too.
   *[no] { $ban }, unless { $guards-told } is there too.
}
# A rule that does not hold on the way. $rule is a whole sentence.
file-rule-on-land = On land, { $rule }
file-goal-timed = Take everyone across, in as few minutes as you can!

## Refusals

crossing-too-many = At most { $n-word } may cross at once.
crossing-nobody-rows = Nobody aboard can row.
crossing-nobody-goes = Somebody has to go. Who will it be?
file-too-heavy = That load is too heavy.
file-broken = That would break a rule { $underway ->
    [yes] on the way
   *[no] on one side
}.

## Minutes

minutes = { $n ->
    [one] { $n } minute
   *[other] { $n } minutes
}
    .told = { $n ->
        [one] { $n-word } minute
       *[other] { $n-word } minutes
    }

crossing-took-1 = That took { minutes.told }.
crossing-took-2 = Tick, tock: { minutes.told }.
crossing-took-3 = That trip took { minutes.told }.
crossing-took-4 = The clock ticked away { minutes.told }.

crossing-took-in-all = Altogether, it had taken { minutes.told }.
crossing-quickest = Nobody could have been quicker.
crossing-detail-timed = in { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | lantern: { $boat }

bridge-once-1 = Once upon a time, a rickety bridge hung over a river.
bridge-once-2 = One moonlit night, an old rope bridge swayed in the wind.
bridge-once-3 = Long ago there was a bridge that creaked in its sleep.
bridge-once-4 = Deep in the dark wood stood a very narrow bridge.

bridge-limit = The bridge could hold only { $n-word } at a time. There was one lantern, and nobody could cross without it.
bridge-bearers = Only { $who-told } could carry the lantern.
bridge-nobody-rows = None of them can carry the lantern.
bridge-too-many = At most { $n-word } may cross, and only with the lantern.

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

bridge-again-1 = Then they made those last { $length-word } crossings { more-times }.
bridge-again-2 = To and fro! They made the same { $length-word } crossings { more-times }.

bridge-arrived-1 = They had made it! After { crossings.told }, they could put the lantern down.
bridge-arrived-2 = Hooray! After { crossings.told }, everyone was over.

bridge-impossible = They puzzled and puzzled, but with only { $n-word } at a time it was impossible.
bridge-hero-idea = "Aha!" cried { $hero }. "If the bridge is too weak, let's make it stronger!"
bridge-smallest = The bridge would have to hold { $n-word } at a time, and no fewer.
bridge-built = Tap, tap, bang! They mended the bridge, crossed over, and all lived happily ever after.
bridge-impossible-detail = with { $n-word } at a time
bridge-needs = it must bear { $n-word }

## More rules of a crossing

# $who may stay only where one of $guards is. $past is as in file-never.
file-never-without = { $who-told } { $past ->
    [yes] was never to
   *[no] must never
} be without { $guards-told }.

## A deadline

file-deadline = They had only { minutes.told }, not a moment more.
play-deadline = You have { minutes.told } at most.
file-too-late = There is not enough time left for that.
# $n minutes are left over.
crossing-in-time = { $n ->
    [0] That was just in time!
   *[other] They even had { minutes.told } to spare.
}
crossing-late = But too much time had gone by, and nobody could hurry enough. They would have to try again another day.
crossing-late-headline = Too late!
crossing-late-detail = try again
