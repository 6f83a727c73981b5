### The magic forest.

forest-label = Magic forest
forest-easy = Easy: tiny forest
forest-tricky = Tricky: small forest
forest-hard = Hard: { 17 }, { 55 } and { 6 }
forest-tally = { $herds-counted }
forest-step = meal { $n-digits }
meals = { $n ->
    [one] { $n } meal
   *[other] { $n } meals
}

## Play

forest-rule = { $eater-a } that eats { $food-a } turns into { $becomes-a }.
forest-goal = Eat until nobody can. Keep as many animals as you can!
forest-choice = { $eater } eats { $food }
forest-refusal = That meal needs { $missing-a }, and there is none.
forest-score = { $n ->
    [one] { $n } animal left
   *[other] { $n } animals left
}

## The opening

forest-title = The Magic Forest

forest-once-1 = Long ago, beyond the blue hills, grew a magic forest.
forest-once-2 = Once there was a forest so old that its oaks had beards.
forest-once-3 = Far away, where the maps run out, lay a magic forest.
forest-once-4 = Once upon a time, a magic forest hummed in its sleep.
forest-once-5 = Behind the seventh mountain stood a magic forest.
forest-once-6 = Once upon a time there was a forest with silver leaves.
forest-once-7 = Just past the last house in the world lay a magic forest.
forest-once-8 = There was once a forest whose paths moved about at night.
forest-once-9 = Across nine rivers and a puddle lay a magic forest.
forest-once-10 = Once upon a time, a magic forest smelled of warm cake.
forest-once-11 = There was once a forest where the acorns rang like bells.
forest-once-12 = Long, long ago, a forest grew from a magic bean.
forest-once-13 = At the foot of the rainbow there was once a forest.

forest-dwellers-1 = It was home to { $herds-told }.
forest-dwellers-2 = In its shade lived { $herds-told }.
forest-dwellers-3 = Among its ferns slept { $herds-told }.
forest-dwellers-4 = In it lived { $herds-told }.
forest-dwellers-5 = Under its trees roamed { $herds-told }.
forest-dwellers-6 = Deep inside it hid { $herds-told }.
forest-dwellers-7 = By its pond played { $herds-told }.
forest-dwellers-8 = On its moss dozed { $herds-told }.
forest-dwellers-9 = Along its paths trotted { $herds-told }.
forest-dwellers-10 = It sheltered { $herds-told }.
forest-dwellers-11 = Through its glades ran { $herds-told }.
forest-dwellers-12 = There you could meet { $herds-told }.

forest-empty-1 = Not one animal lived in it.
forest-empty-2 = Nobody lived in it at all.

## The meals. Each wording must name the eater, the food and what the eater becomes.

forest-first-meal-1 = It began when { $eater-a } ate { $food-a }, and became { $becomes-a }!
forest-first-meal-2 = First { $eater-a } gobbled { $food-a }. Poof! It was { $becomes-a }.
forest-first-meal-3 = To start with, { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-first-meal-4 = A tummy rumbled. { $eater-a } ate { $food-a }, and was { $becomes-a }!
forest-first-meal-5 = To begin, { $eater-a } ate { $food-a }, and became { $becomes-a }.

forest-meal-1 = Then { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-meal-2 = { $eater-a } gobbled { $food-a }, and poof, became { $becomes-a }!
forest-meal-3 = { $eater-a } ate { $food-a }, hiccuped, and turned into { $becomes-a }.
forest-meal-4 = Gulp! { $eater-a } ate { $food-a }, and turned into { $becomes-a }.
forest-meal-5 = { $eater-a } gobbled { $food-a }, sneezed, and became { $becomes-a }.
forest-meal-6 = { $eater-a } had { $food-a } for tea, and whoosh, became { $becomes-a }!
forest-meal-7 = Under an oak { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-meal-8 = { $eater-a } snacked on { $food-a }, and changed into { $becomes-a }.
forest-meal-9 = Munch! { $eater-a } ate { $food-a }, and turned into { $becomes-a }.

forest-last-meal-1 = Last of all, { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-2 = One meal to go! { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-3 = At the very end { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-4 = One last gulp! { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-5 = To finish, { $eater-a } ate { $food-a }, and turned into { $becomes-a }.

## Repeats. $n is how many more times, and $length how many meals come round.

forest-again-1 = Then { $n-word } more { $eaters-agreeing } ate { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-2 = Soon { $n-word } more { $eaters-agreeing } had gulped down { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-3 = Then { $n-word } more { $eaters-agreeing } found { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
} to eat.
forest-again-4 = The news spread, and { $n-word } more { $eaters-agreeing } tried { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-5 = "{ $food-a } for me too!" said { $n-word } more { $eaters-agreeing }.
forest-again-6 = It caught on: { $n-word } more { $eaters-agreeing } ate { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.

forest-again-cycle-1 = The last { $length-word } meals came round { more-times }.
forest-again-cycle-2 = Round and round went the last { $length-word } meals, { more-times }.
forest-again-cycle-3 = The same { $length-word } meals followed { more-times }.
forest-again-cycle-4 = Like a dance, the { $length-word } meals went round { more-times }.
forest-again-cycle-5 = The owls saw the same { $length-word } meals { more-times }.
forest-again-cycle-6 = And { more-times } came the same { $length-word } meals.
forest-again-cycle-7 = Tick, tock: the same { $length-word } meals, { more-times }.
forest-again-cycle-8 = The moon watched the same { $length-word } meals { more-times }.
forest-again-cycle-9 = Like a song, the { $length-word } meals came back { more-times }.
forest-again-cycle-10 = Turn and turn about, the same { $length-word } meals came { more-times }.
forest-again-cycle-11 = Poof after poof, the { $length-word } meals went by { more-times }.

## The ending. $kind is what the hero is at last, and $left is everyone who is left.

forest-no-meal-1 = Nobody there could eat anybody.
forest-no-meal-2 = There was no meal to be had, so the spell slept.
forest-no-meal-3 = With nobody to eat, the spell had nothing to do.

forest-empty-end-1 = Nobody was ever eaten there, and the trees lived happily ever after.
forest-empty-end-2 = The spell never woke, and the trees lived happily ever after.

forest-ever-after-1 = And so { $left } lived happily ever after.
forest-ever-after-2 = So { $left } lived happily ever after.
forest-ever-after-3 = In peace and quiet, { $left } lived happily ever after.
forest-ever-after-4 = Side by side, { $left } lived happily ever after.
forest-ever-after-5 = From that day on, { $left } lived happily ever after.
forest-ever-after-6 = Merry as can be, { $left } lived happily ever after.
forest-ever-after-7 = The best of friends, { $left } lived happily ever after.
forest-ever-after-8 = Among the ferns, { $left } lived happily ever after.
forest-ever-after-9 = Snug and safe, { $left } lived happily ever after.
forest-ever-after-10 = Come rain or shine, { $left } lived happily ever after.

forest-ever-after-alone-1 = With the birds for company, { $left } lived happily ever after.
forest-ever-after-alone-2 = And so, among the singing birds, { $left } lived happily ever after.

forest-best-1 = Nobody could have done any better.
forest-best-2 = No other way would have left more.
forest-best-3 = There was no cleverer plan than that.

forest-tie-1 = Another way would have left just as many: { $others }. But none leaves more.
forest-tie-2 = It could have ended with { $others }. That is just as many, and no way leaves more.

forest-ties = There were { $n-word } other endings just as good, but none better.
forest-unproven = This search does not promise the best ending.
forest-headline = { $left }
forest-headline-empty = Nobody
forest-headline-mixed = { $n } left
forest-detail = { $n ->
    [0] and not one meal
   *[other] after { meals }
}
forest-detail-tie = { meals }, a tie

## The proof

why-stable = Why { $total }? A meal needs two different kinds of animal.
why-stable-empty = This forest is empty, so no meal can ever happen.
why-stable-only = This forest has only { $left-counted }, so no meal can ever happen.
why-stable-answer = Nothing changes, so { $total } is the only answer, and the best.
why-question = Why { $total }? Each meal moves all three counts by one: two go down and one goes up.
why-flip = So at each meal, odd counts turn even and even counts turn odd.
why-match = Two counts match if both are odd or both are even. Meals never change which match.
why-zero = The eating stops only when two kinds are both at { 0 }. So those two must match.
why-parity = { $odd ->
    [yes] { $herd-counted } (odd)
   *[no] { $herd-counted } (even)
}
why-began = We began with { $herds }.
why-not-last = Can { $kind-plural } be last? No: { $one-counted } and { $other-counted } do not match.
why-maybe-last = { $odd ->
    [yes] Can { $kind-plural } be last? Maybe: { $one-counted } and { $other-counted } are both odd.
   *[no] Can { $kind-plural } be last? Maybe: { $one-counted } and { $other-counted } are both even.
}
why-sum = Add up the { $kind-plural } and the { $partner-plural }: { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = That sum can never grow. Making { $kind-a } uses up { $partner-a }, and making { $partner-a } uses up { $kind-a }.
why-at-most = So at most { $most-counted } can be left.
why-highest = { $tied ->
    [yes] The highest limit is a tie: { $winners-counted }. Nobody can leave more.
   *[no] The highest limit is { $winners-counted }. Nobody can leave more.
}
why-answer = And the best strategy does leave { $left-counted }, after { meals }. So { $left-n } is the answer!

## The verdicts of the solver for large forests

forest-bound = Perhaps there is a better way. But this is the limit: { $limit }.
forest-unbeaten = No ending could have been better.
forest-more-ties = There were other endings just as good, but none better.
