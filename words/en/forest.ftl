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

forest-once-1 = Once upon a time, a magic forest glowed in the dark.
forest-once-2 = Long ago, beyond the blue hills, grew a magic forest.
forest-once-3 = Once there was a forest so old that its oaks had beards.
forest-once-4 = Far away, where the maps run out, lay a magic forest.
forest-once-5 = Once upon a time, a magic forest hummed in its sleep.
forest-once-6 = Behind the seventh mountain stood a magic forest.
forest-once-7 = There was once a forest where the snow fell upwards.
forest-once-8 = When the moon was young, there was a magic forest.
forest-once-9 = Once upon a time there was a forest with silver leaves.
forest-once-10 = Just past the last house in the world lay a magic forest.
forest-once-11 = There was once a forest whose paths moved about at night.
forest-once-12 = Once, between winter and spring, there grew a magic forest.
forest-once-13 = Across nine rivers and a puddle lay a magic forest.
forest-once-14 = Once upon a time, a magic forest smelled of warm cake.
forest-once-15 = There was once a forest where the acorns rang like bells.
forest-once-16 = Long, long ago, a forest grew from a magic bean.
forest-once-17 = At the foot of the rainbow there was once a forest.

forest-dwellers-1 = It was home to { $herds-told }.
forest-dwellers-2 = In its shade lived { $herds-told }.
forest-dwellers-3 = Among its ferns slept { $herds-told }.
forest-dwellers-4 = In it lived { $herds-told }.
forest-dwellers-5 = Under its trees roamed { $herds-told }.
forest-dwellers-6 = Deep inside it hid { $herds-told }.
forest-dwellers-7 = By its pond played { $herds-told }.
forest-dwellers-8 = On its moss dozed { $herds-told }.
forest-dwellers-9 = Along its paths trotted { $herds-told }.
forest-dwellers-10 = A squirrel there counted { $herds-told }.
forest-dwellers-11 = It sheltered { $herds-told }.
forest-dwellers-12 = Through its glades ran { $herds-told }.
forest-dwellers-13 = There you could meet { $herds-told }.

forest-empty-1 = Not one animal lived in it.
forest-empty-2 = Nobody lived in it at all.

forest-spell-1 = A spell made everyone hungry, and whoever ate a neighbour became a different animal.
forest-spell-2 = A hungry spell lay on the forest. Eat a neighbour, and poof, you changed shape!
forest-spell-3 = A witch had cast a munching spell. Whoever ate a neighbour changed shape!
forest-spell-4 = A spell made tummies rumble there. Gobble a neighbour, and poof, you changed shape!
forest-spell-5 = The forest had a munching spell. Whoever gobbled a neighbour became a different animal!
forest-spell-6 = A wizard once sneezed a hungry spell there. Whoever ate a neighbour changed shape!
forest-spell-7 = A munching spell was loose! Gobble a neighbour, and you became a different animal.
forest-spell-8 = Magic made everyone hungry there, and whoever ate a neighbour changed shape.
forest-spell-9 = The forest had hungry magic. Eat a neighbour, and pop, you were a different animal!
forest-spell-10 = Naughty fairies had cast a munching spell. Anyone who ate a neighbour got a new shape!
forest-spell-11 = An old, hungry spell turned anyone who ate a neighbour into a different animal.
forest-spell-12 = And oh, what a hungry spell it had! Whoever ate a neighbour changed shape.
forest-spell-13 = A spell made the animals gobble each other up, and change shape each time.
forest-spell-14 = When one animal ate another there, poof! The eater became a different beast.

# $kind is what the hero is at first.
forest-hero-1 = Our tale is about { $kind-a } called { $hero }.
forest-hero-2 = Meet { $hero }, { $kind-a } with big dreams.
forest-hero-3 = One of them was { $kind-a } named { $hero }.
forest-hero-4 = Keep an eye on { $hero } { $kind-the }.
forest-hero-5 = { $hero } { $kind-the } was the nosiest of all.
forest-hero-6 = In a hollow oak lived { $hero } { $kind-the }.

## The meals. Each wording must name the eater, the food and what the eater becomes.

forest-first-meal-1 = It began when { $eater-a } ate { $food-a }, and became { $becomes-a }!
forest-first-meal-2 = One night { $eater-a } gobbled { $food-a }, and turned into { $becomes-a }.
forest-first-meal-3 = First { $eater-a } gobbled { $food-a }. Poof! It was { $becomes-a }.
forest-first-meal-4 = One day { $eater-a } met { $food-a }. Gulp! There stood { $becomes-a }.
forest-first-meal-5 = To start with, { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-first-meal-6 = At dawn { $eater-a } ate { $food-a }, and turned into { $becomes-a }.
forest-first-meal-7 = A tummy rumbled. { $eater-a } ate { $food-a }, and was { $becomes-a }!
forest-first-meal-8 = At noon { $eater-a } ate { $food-a }, and pop, became { $becomes-a }!
forest-first-meal-9 = To begin, { $eater-a } ate { $food-a }, and became { $becomes-a }.

forest-first-meal-hero-1 = One night { $hero } gobbled { $food-a }, and turned into { $becomes-a }.
forest-first-meal-hero-2 = { $hero } ate first. Just one { $food }, and poof, { $hero } was { $becomes-a }!
forest-first-meal-hero-3 = It began when { $hero } ate { $food-a }, and became { $becomes-a }.
forest-first-meal-hero-4 = { $hero } met { $food-a }. Gulp! Poof! Now { $hero } was { $becomes-a }.
forest-first-meal-hero-5 = { $hero } had { $food-a } for breakfast, and was { $becomes-a } by lunch.
forest-first-meal-hero-6 = { $hero } swallowed { $food-a }, hiccuped, and was { $becomes-a }!

forest-meal-1 = Then { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-meal-2 = { $eater-a } gobbled { $food-a }, and poof, became { $becomes-a }!
forest-meal-3 = By the brook { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-meal-4 = { $eater-a } ate { $food-a }, hiccuped, and turned into { $becomes-a }.
forest-meal-5 = Gulp! { $eater-a } ate { $food-a }, and turned into { $becomes-a }.
forest-meal-6 = { $eater-a } gobbled { $food-a }, sneezed, and became { $becomes-a }.
forest-meal-7 = At dusk { $eater-a } ate { $food-a }, and turned into { $becomes-a }.
forest-meal-8 = { $eater-a } had { $food-a } for tea, and whoosh, became { $becomes-a }!
forest-meal-9 = In the fog { $eater-a } ate { $food-a }, and changed into { $becomes-a }.
forest-meal-10 = Under an oak { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-meal-11 = { $eater-a } snacked on { $food-a }, and changed into { $becomes-a }.
forest-meal-12 = Munch! { $eater-a } ate { $food-a }, and turned into { $becomes-a }.
forest-meal-13 = In the rain { $eater-a } ate { $food-a }, and dried off as { $becomes-a }.

forest-meal-hero-1 = Then { $hero } ate { $food-a }, and became { $becomes-a }.
forest-meal-hero-2 = { $hero } gobbled up { $food-a }. Poof! Now { $hero } was { $becomes-a }.
forest-meal-hero-3 = { $hero } ate { $food-a }, sneezed, and turned into { $becomes-a }.
forest-meal-hero-4 = { $hero } had { $food-a } for tea, and became { $becomes-a }.
forest-meal-hero-5 = { $hero } gobbled { $food-a }. Whoosh! There stood { $hero } { $becomes-the }!
forest-meal-hero-6 = { $hero } ate { $food-a }, wiggled, and turned into { $becomes-a }.

forest-last-meal-1 = Last of all, { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-2 = One meal to go! { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-3 = At the very end { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-4 = One last gulp! { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-5 = At last { $eater-a } ate { $food-a }, and turned into { $becomes-a }.

forest-last-meal-hero-1 = Last of all, { $hero } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-hero-2 = { $hero } ate the last meal, { $food-a }, and poof, became { $becomes-a }!
forest-last-meal-hero-3 = At the very end { $hero } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-hero-4 = At last { $hero } ate { $food-a }, and turned into { $becomes-a }.
forest-last-meal-hero-5 = One last gulp! { $hero } ate { $food-a }, and became { $becomes-a }.

## Repeats. $n is how many more times, and $length how many meals come round.

forest-again-1 = Then { $n-word } more { $eaters-agreeing } ate { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-2 = Soon { $n-word } more { $eaters-agreeing } had gulped down { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-3 = The spell worked { more-times }: { $eater-a } ate { $food-a }.
forest-again-4 = It happened { more-times }: { $eater-a } ate { $food-a }!
forest-again-5 = Poof! The same thing happened { more-times }: { $eater-a } ate { $food-a }.
forest-again-6 = For lunch, { $n-word } more { $eaters-agreeing } had { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-7 = The owls saw it { more-times }: { $eater-a } ate { $food-a }.
forest-again-8 = Then { $n-word } more { $eaters-agreeing } found { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
} to eat.
forest-again-9 = The news spread, and { $n-word } more { $eaters-agreeing } tried { $n ->
    [1] { $food-a }
   *[other] { $food-a } each
}.
forest-again-10 = Gulp! It happened { more-times }: { $eater-a } swallowed { $food-a }.
forest-again-11 = The moon saw it { more-times }: { $eater-a } gobbled { $food-a }.
forest-again-12 = "{ $food-a } for me too!" said { $n-word } more { $eaters-agreeing }.
forest-again-13 = It caught on: { $n-word } more { $eaters-agreeing } ate { $n ->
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

forest-among-those-hero-1 = { $hero } ate { $food-a } too, and turned into { $becomes-a }.
forest-among-those-hero-2 = Even { $hero } joined in, ate { $food-a }, and became { $becomes-a }.

forest-last-of-those-1 = The last of them made one more { $becomes }. Then, hush.
forest-last-of-those-2 = With the very last bite came one more { $becomes }.
forest-last-of-those-3 = The last of those meals left one more { $becomes }, and peace.
forest-last-of-those-4 = One last { $becomes } appeared, and the eating was over.

forest-last-of-those-hero-1 = The last to eat was { $hero }, who became { $becomes-a }.
forest-last-of-those-hero-2 = The very last bite made { $hero } { $becomes-a }.
forest-last-of-those-hero-3 = { $hero } ate last of all, and turned into { $becomes-a }.
forest-last-of-those-hero-4 = And the last of those meals turned { $hero } into { $becomes-a }.

## Turning points

forest-gone-1 = And now there was not one { $kind } left.
forest-gone-2 = Where were the { $kind-plural }? All gone!
forest-gone-3 = Now the forest had no { $kind-plural }.
forest-gone-4 = Not { $kind-a } was to be seen.
forest-gone-5 = The last { $kind } was gone.
forest-gone-6 = And the { $kind-plural }? Not one was left.
forest-gone-7 = And the { $kind-plural } had run out.
forest-gone-8 = No { $kind-plural } here, and no { $kind-plural } there!
forest-gone-9 = There went the very last { $kind }.
forest-gone-10 = The mice counted the { $kind-plural }: none!
forest-gone-11 = Goodbye, { $kind-plural }!

forest-back-1 = Look, { $kind-a } was back!
forest-back-2 = So there was { $kind-a } again!
forest-back-3 = The forest had { $kind-a } once more.
forest-back-4 = Welcome back, { $kind }!
forest-back-5 = { $kind-a }, after all!
forest-back-6 = Surprise: { $kind-a } again!
forest-back-7 = But wait: here was { $kind-a } again!
forest-back-8 = The jays cried, "Look, { $kind-a }!"
forest-back-9 = Who said there were no { $kind-plural }?
forest-back-10 = The { $kind-plural } were not done yet!

forest-overtake-1 = Look, more { $kind-plural } than { $other-plural } now!
forest-overtake-2 = Suddenly there were more { $kind-plural } than { $other-plural }!
forest-overtake-3 = Now there were more { $kind-plural } than { $other-plural }.
forest-overtake-4 = Now there were fewer { $other-plural } than { $kind-plural }.
forest-overtake-5 = More { $kind-plural } than { $other-plural }! Who would have thought it?
forest-overtake-6 = The mice counted more { $kind-plural } than { $other-plural } now.
forest-overtake-7 = And that made more { $kind-plural } than { $other-plural }.
forest-overtake-8 = Count them: more { $kind-plural } than { $other-plural }!
forest-overtake-9 = Fewer { $other-plural } than { $kind-plural } now. Well, well!

forest-half-1 = Half of the animals were gone.
forest-half-2 = The forest was half empty now.
forest-half-3 = Now there were half as many noses.
forest-half-4 = Half as many animals, and so much room!
forest-half-5 = By now, half the animals were left.
forest-half-6 = Half as many tummies were rumbling now.
forest-half-7 = Half as many tails were wagging now.
forest-half-8 = Half as many animals played there now.
forest-half-9 = The crows counted: half the animals were left.

forest-halved-1 = Half of the { $kind-plural } were gone.
forest-halved-2 = The { $kind-plural } were down to half.
forest-halved-3 = The { $kind-plural } counted heads: only half!
forest-halved-4 = Now there were half as many { $kind-plural }.
forest-halved-5 = Half as many { $kind-plural } now. Fancy that!
forest-halved-6 = Half of the { $kind-plural } were left.
forest-halved-7 = Look, only half as many { $kind-plural }!
forest-halved-8 = The bees counted half as many { $kind-plural }.

## The ending. $kind is what the hero is at last, and $left is everyone who is left.

forest-no-meal-1 = Nobody there could eat anybody.
forest-no-meal-2 = There was no meal to be had, so the spell slept.
forest-no-meal-3 = With nobody to eat, the spell had nothing to do.

forest-empty-end-1 = Nobody was ever eaten there, and the trees lived happily ever after.
forest-empty-end-2 = The spell never woke, and the trees lived happily ever after.

forest-hero-end-1 = { $hero } was now a fine, proud { $kind }.
forest-hero-end-2 = { $hero } had ended up as { $kind-a }!
forest-hero-end-3 = { $hero } stayed { $kind-a } for good.
forest-hero-end-4 = { $hero } rather liked being { $kind-a }.
forest-hero-end-5 = { $hero } { $kind-the } yawned and smiled.
forest-hero-end-6 = There sat { $hero } { $kind-the }, safe and sound.

forest-ever-after-1 = And so { $left } lived happily ever after.
forest-ever-after-2 = So { $left } lived happily ever after.
forest-ever-after-3 = In peace and quiet, { $left } lived happily ever after.
forest-ever-after-4 = Under the stars, { $left } lived happily ever after.
forest-ever-after-5 = With nobody to fear, { $left } lived happily ever after.
forest-ever-after-6 = Side by side, { $left } lived happily ever after.
forest-ever-after-7 = From that day on, { $left } lived happily ever after.
forest-ever-after-8 = Merry as can be, { $left } lived happily ever after.
forest-ever-after-9 = Picking berries all day, { $left } lived happily ever after.
forest-ever-after-10 = The best of friends, { $left } lived happily ever after.
forest-ever-after-11 = Among the ferns, { $left } lived happily ever after.
forest-ever-after-12 = Snug and safe, { $left } lived happily ever after.
forest-ever-after-13 = Come rain or shine, { $left } lived happily ever after.

forest-ever-after-alone-1 = With the birds for company, { $left } lived happily ever after.
forest-ever-after-alone-2 = And so, among the singing birds, { $left } lived happily ever after.

forest-best-1 = No other meals could have saved more.
forest-best-2 = The wisest owl could not have saved more.
forest-best-3 = There was no way to save more.
forest-best-4 = Try as you like, you could not save more.
forest-best-5 = Not even a fairy could have saved more.
forest-best-6 = That was the most anyone could save.
forest-best-7 = Nobody could have saved more.
forest-best-8 = No wizard could have saved more.
forest-best-9 = Nobody could have done any better.
forest-best-10 = No other way would have left more.
forest-best-11 = The wisest fox could do no better.
forest-best-12 = There was no cleverer plan than that.
forest-best-13 = No plan in the world could save more.

forest-tie-1 = Other meals might have left { $others }, but never more.
forest-tie-2 = Another way might leave { $others }, but no way leaves more.
forest-tie-3 = Some tales end with { $others }, but none with more.

forest-ties = There were { $n-word } other endings just as good, but none better.
forest-unproven = This search does not promise the best ending.
forest-headline = { $left }
forest-headline-empty = Nobody
forest-headline-mixed = { $n } animals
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
