### The magic forest.

forest-label = Magic forest
forest-easy = Easy: tiny forest
forest-tricky = Tricky: small forest
forest-hard = Hard: 17, 55 and 6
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
forest-dwellers-4 = { $herds-told } lived there.
forest-dwellers-5 = Under its trees roamed { $herds-told }.
forest-dwellers-6 = Deep inside it hid { $herds-told }.
forest-dwellers-7 = At its spring drank { $herds-told }.
forest-dwellers-8 = On its moss dozed { $herds-told }.
forest-dwellers-9 = Along its paths trotted { $herds-told }.
forest-dwellers-10 = A squirrel there counted { $herds-told }.
forest-dwellers-11 = It sheltered { $herds-told }.
forest-dwellers-12 = Through its glades ran { $herds-told }.
forest-dwellers-13 = { $herds-told } called it home.

forest-empty-1 = Not one animal lived in it.
forest-empty-2 = Nobody lived in it at all.

forest-spell-1 = By its spell, whoever ate a neighbour became the third kind.
forest-spell-2 = A spell lay on it: eat another beast, and you turn into the third.
forest-spell-3 = But a witch had ruled that every meal must change the eater.
forest-spell-4 = And there was a spell: nobody kept their shape after supper.
forest-spell-5 = It had one odd law: whoever had a meal became a different beast.
forest-spell-6 = Now, a wizard had sneezed there, and every meal changed the eater.
forest-spell-7 = But beware: in that forest, one bite gave you a new shape.
forest-spell-8 = The place was bewitched: a full tummy made a different beast.
forest-spell-9 = Its magic was this: no beast was the same after dinner.
forest-spell-10 = But the fairies there changed anyone who ate a neighbour.
forest-spell-11 = An old charm gave a new coat to anyone who had a meal.
forest-spell-12 = And oh, what a spell! To eat was to become somebody else.
forest-spell-13 = In that place, you were never what you ate, nor what you had been.
forest-spell-14 = Each meal there ended in a puff, and a different beast.

# $kind is what the hero is at first.
forest-hero-1 = Our tale is about { $kind-a } called { $hero }.
forest-hero-2 = Meet { $hero }, { $kind-a } with big dreams.
forest-hero-3 = There was { $kind-a } there named { $hero }.
forest-hero-4 = Keep an eye on { $hero } { $kind-the }.
forest-hero-5 = { $hero } { $kind-the } was the nosiest of all.
forest-hero-6 = In a hollow oak lived { $hero } { $kind-the }.

## The meals. Each wording must name the eater, the food and what the eater becomes.

forest-first-meal-1 = It began when { $eater-a } ate { $food-a }, and was { $becomes-a }!
forest-first-meal-2 = One night { $eater-a } gulped { $food-a }, and woke as { $becomes-a }.
forest-first-meal-3 = First { $eater-a } nibbled up { $food-a }. Poof, { $becomes-a }!
forest-first-meal-4 = One day { $eater-a } met { $food-a }. Gulp! There stood { $becomes-a }.
forest-first-meal-5 = { $eater-a } was first: one { $food } later, it was { $becomes-a }.
forest-first-meal-6 = At dawn { $eater-a } ate { $food-a }, and out came { $becomes-a }.
forest-first-meal-7 = A tummy rumbled. { $eater-a } ate { $food-a }, and was { $becomes-a }!
forest-first-meal-8 = One noon { $eater-a } ate { $food-a }, and blinked: { $becomes-a }!
forest-first-meal-9 = To begin, { $eater-a } ate { $food-a }, and became { $becomes-a }.

forest-first-meal-hero-1 = One night { $hero } gulped { $food-a }, and woke as { $becomes-a }.
forest-first-meal-hero-2 = { $hero } ate first. Just one { $food }, and poof: { $becomes-a }!
forest-first-meal-hero-3 = It began when { $hero } ate { $food-a }, and became { $becomes-a }.
forest-first-meal-hero-4 = One day { $hero } met { $food-a }. Gulp! { $hero } was { $becomes-a }.
forest-first-meal-hero-5 = { $hero } had { $food-a } for breakfast, and was { $becomes-a } by lunch.
forest-first-meal-hero-6 = { $hero } swallowed { $food-a }, hiccuped, and was { $becomes-a }!

forest-meal-1 = Then { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-meal-2 = { $eater-a } crept up on { $food-a }. Poof, { $becomes-a }!
forest-meal-3 = By the brook { $eater-a } ate { $food-a }, and was { $becomes-a }.
forest-meal-4 = { $eater-a } dined on { $food-a }, and left as { $becomes-a }.
forest-meal-5 = Snap: { $eater-a } ate { $food-a }, and there stood { $becomes-a }.
forest-meal-6 = { $eater-a } gobbled { $food-a }, and woke as { $becomes-a }.
forest-meal-7 = At dusk { $eater-a } ate { $food-a }, and grew into { $becomes-a }.
forest-meal-8 = { $eater-a } had { $food-a } for tea. Whoosh, { $becomes-a }!
forest-meal-9 = In the fog { $eater-a } ate { $food-a }, and out came { $becomes-a }.
forest-meal-10 = Under an oak { $eater-a } ate { $food-a }, and was { $becomes-a }.
forest-meal-11 = { $eater-a } snacked on { $food-a }, and sprang up { $becomes-a }.
forest-meal-12 = Hungry, { $eater-a } ate { $food-a }, and turned into { $becomes-a }.
forest-meal-13 = In the rain { $eater-a } ate { $food-a }, and dried off as { $becomes-a }.

forest-meal-hero-1 = Then { $hero } ate { $food-a }, and became { $becomes-a }.
forest-meal-hero-2 = { $hero } crept up on { $food-a }. Poof! { $hero } was { $becomes-a }.
forest-meal-hero-3 = Peckish, { $hero } ate { $food-a }, and woke as { $becomes-a }.
forest-meal-hero-4 = { $hero } dined on { $food-a }, and left as { $becomes-a }.
forest-meal-hero-5 = { $hero } gobbled { $food-a }. Whoosh! { $hero } { $becomes-the }!
forest-meal-hero-6 = { $hero } ate { $food-a }, and the pond showed { $becomes-a }.

forest-last-meal-1 = Last of all, { $eater-a } ate { $food-a }, and was { $becomes-a }.
forest-last-meal-2 = One meal was left: { $eater-a } ate { $food-a }. Poof, { $becomes-a }!
forest-last-meal-3 = At the very end { $eater-a } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-4 = One last gulp: { $eater-a } ate { $food-a }, and was { $becomes-a }.
forest-last-meal-5 = At last { $eater-a } ate { $food-a }, and rose as { $becomes-a }.

forest-last-meal-hero-1 = Last of all, { $hero } ate { $food-a }, and was { $becomes-a }.
forest-last-meal-hero-2 = The last meal was for { $hero }: { $food-a }. Poof, { $becomes-a }!
forest-last-meal-hero-3 = At the very end { $hero } ate { $food-a }, and became { $becomes-a }.
forest-last-meal-hero-4 = At long last { $hero } ate { $food-a }, and rose as { $becomes-a }.
forest-last-meal-hero-5 = One last gulp: { $hero } ate { $food-a }, and was { $becomes-a }.

## Repeats. $n is how many more times, and $length how many meals come round.

forest-again-1 = { $n-word } more { $eaters-agreeing } did just the same.
forest-again-2 = { $n-word } more { $eaters-agreeing } had the same idea.
forest-again-3 = The spell struck like that { more-times }.
forest-again-4 = And the same again, { more-times }!
forest-again-5 = Poof! It went just so { more-times }.
forest-again-6 = { $n-word } more { $eaters-agreeing } followed suit.
forest-again-7 = The owls saw the same thing { more-times }.
forest-again-8 = So did { $n-word } more { $eaters-agreeing }, one by one.
forest-again-9 = The news spread, and { $n-word } more { $eaters-agreeing } tried it.
forest-again-10 = Gulp and poof, { more-times }!
forest-again-11 = The moon saw that happen { more-times }.
forest-again-12 = "Me too!" said { $n-word } more { $eaters-agreeing }.
forest-again-13 = It caught on: { $n-word } more { $eaters-agreeing } did it.

forest-again-cycle-1 = Those { $length-word } meals came round { more-times }.
forest-again-cycle-2 = Round and round those { $length-word } meals went, { more-times }.
forest-again-cycle-3 = The same { $length-word } meals followed { more-times }.
forest-again-cycle-4 = Like a dance, the { $length-word } meals went round { more-times }.
forest-again-cycle-5 = The owls saw those { $length-word } meals { more-times }.
forest-again-cycle-6 = And { more-times } came the same { $length-word } meals.
forest-again-cycle-7 = Tick, tock: those { $length-word } meals, { more-times }.
forest-again-cycle-8 = The moon watched those { $length-word } meals { more-times }.
forest-again-cycle-9 = Like a song, the { $length-word } meals came back { more-times }.
forest-again-cycle-10 = Turn and turn about, those { $length-word } meals came { more-times }.
forest-again-cycle-11 = Poof after poof, the { $length-word } meals went by { more-times }.

forest-among-those-hero-1 = { $hero } was one of them: { $food-a } went in, and { $hero } was { $becomes-a }.
forest-among-those-hero-2 = Even { $hero } joined in, ate { $food-a }, and became { $becomes-a }.

forest-last-of-those-1 = The last of them made one more { $becomes }. Then, hush.
forest-last-of-those-2 = With the very last bite came one more { $becomes }.
forest-last-of-those-3 = The last of those meals left one more { $becomes }, and peace.
forest-last-of-those-4 = One last { $becomes } appeared, and the eating was over.

forest-last-of-those-hero-1 = The last to eat was { $hero }, who became { $becomes-a }.
forest-last-of-those-hero-2 = The very last bite made { $hero } { $becomes-a }.
forest-last-of-those-hero-3 = { $hero } ate last of all, and rose as { $becomes-a }.
forest-last-of-those-hero-4 = And the last of those meals turned { $hero } into { $becomes-a }.

## Turning points

forest-gone-1 = And now there was not one { $kind } left.
forest-gone-2 = Where were the { $kind-plural }? All gone!
forest-gone-3 = That was the end of the { $kind-plural }.
forest-gone-4 = Not { $kind-a } was to be seen.
forest-gone-5 = The last { $kind } was gone.
forest-gone-6 = Call as you might, no { $kind } came.
forest-gone-7 = And the { $kind-plural } had run out.
forest-gone-8 = No { $kind } came down to drink now.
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

forest-overtake-1 = Now { $kind-plural } outnumbered { $other-plural }.
forest-overtake-2 = The { $kind-plural } had passed the { $other-plural }!
forest-overtake-3 = Now there were more { $kind-plural } than { $other-plural }.
forest-overtake-4 = The { $other-plural } had fallen behind the { $kind-plural }.
forest-overtake-5 = More { $kind-plural } than { $other-plural }! Who would have thought it?
forest-overtake-6 = The { $kind-plural } were ahead of the { $other-plural } now.
forest-overtake-7 = And so the { $kind-plural } overtook the { $other-plural }.
forest-overtake-8 = Count them: more { $kind-plural } than { $other-plural }!
forest-overtake-9 = Fewer { $other-plural } than { $kind-plural } now. Well, well!

forest-half-1 = Half of the animals were gone.
forest-half-2 = The forest was half empty now.
forest-half-3 = Half of the beds were empty that night.
forest-half-4 = How quiet it was, with half of them gone.
forest-half-5 = By now, half had been eaten.
forest-half-6 = Half of the voices had fallen still.
forest-half-7 = Half of the paths lay still.
forest-half-8 = Only half came to the spring now.
forest-half-9 = The crows counted: half were gone.

forest-halved-1 = Half of the { $kind-plural } were gone.
forest-halved-2 = The { $kind-plural } were down to half.
forest-halved-3 = The { $kind-plural } counted heads: only half!
forest-halved-4 = Only half of the { $kind-plural } came home.
forest-halved-5 = Half as many { $kind-plural } now. Oh dear!
forest-halved-6 = Half of the { $kind-plural } were missing.
forest-halved-7 = Where were half of the { $kind-plural }?
forest-halved-8 = The bees missed half of the { $kind-plural }.

## The ending. $kind is what the hero is at last, and $left is everyone who is left.

forest-no-meal-1 = But nobody there could eat anybody.
forest-no-meal-2 = Yet there was no meal to be had, so the spell slept.
forest-no-meal-3 = But with nobody to eat, the spell had nothing to do.

forest-empty-end-1 = So nobody was eaten, and the trees lived happily ever after.
forest-empty-end-2 = So the spell fell asleep, and the trees lived happily ever after.

forest-hero-end-1 = And { $hero }? A fine, proud { $kind }.
forest-hero-end-2 = { $hero } { $kind-the } had made it!
forest-hero-end-3 = { $hero } stayed { $kind-a } for good.
forest-hero-end-4 = { $hero } rather liked being { $kind-a }.
forest-hero-end-5 = { $hero } { $kind-the } yawned and smiled.
forest-hero-end-6 = There sat { $hero }, { $kind-a }, safe and sound.

forest-ever-after-1 = And so { $left } lived happily ever after.
forest-ever-after-2 = { $left } were left, and lived happily ever after.
forest-ever-after-3 = In peace and quiet, { $left } lived happily ever after.
forest-ever-after-4 = Under the stars, { $left } lived happily ever after.
forest-ever-after-5 = With nobody to fear, { $left } lived happily ever after.
forest-ever-after-6 = Side by side, { $left } lived happily ever after.
forest-ever-after-7 = From that day on, { $left } lived happily ever after.
forest-ever-after-8 = Full at last, { $left } lived happily ever after.
forest-ever-after-9 = On berries and dew, { $left } lived happily ever after.
forest-ever-after-10 = The best of friends, { $left } lived happily ever after.
forest-ever-after-11 = Among the ferns, { $left } lived happily ever after.
forest-ever-after-12 = Snug and safe, { $left } lived happily ever after.
forest-ever-after-13 = Come rain or shine, { $left } lived happily ever after.

forest-ever-after-alone-1 = With all the shade to itself, { $left } lived happily ever after.
forest-ever-after-alone-2 = And so { $left }, lord of the trees, lived happily ever after.

forest-best-1 = No other meals could have left more.
forest-best-2 = Not even an owl could save more.
forest-best-3 = There was no way to keep more.
forest-best-4 = Try as you like, you cannot leave more.
forest-best-5 = No tale of that forest ends with more.
forest-best-6 = And more than that cannot be.
forest-best-7 = Ask anyone: more cannot be left.
forest-best-8 = No wizard could have kept more.
forest-best-9 = That is as many as can ever stay.
forest-best-10 = No other way leaves more.
forest-best-11 = The wisest fox could do no better.
forest-best-12 = It could not have ended with more.
forest-best-13 = Never could more have been saved.

forest-tie-1 = Other meals might have left { $others }, but never more.
forest-tie-2 = It could have been { $others } too, but no more.
forest-tie-3 = Some tell it with { $others }. Nobody tells it with more.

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
why-zero = The eating stops only when two kinds are both at 0. So those two must match.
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
