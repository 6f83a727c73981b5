### The plot of a forest's tale. Its order is at the top of plot.ftl.
###
### The hero watches and advises, and neither eats nor is eaten. The spell changes the animals, and
### the tale does not mourn or cheer that. A tale may have 350 words beyond its rules, so keep these short.

# $kind is none of the forest's own.
plot-watcher-1 = At its edge lived { $kind-a } called { $hero }.
plot-watcher-2 = In a hollow tree nearby lived { $hero } { $kind-the }.

## What the hero needs. One of these follows the rules.

plot-need-few-meals = Nobody would help until the munching stopped. But every meal left one helper fewer. "So the fewer meals, the better," said { $hero }.
plot-need-many-left = Until then, nobody would help. "And the more who are left, the better," said { $hero }.
plot-need-few-meetings = Until then, nobody would help. "So the fewer meetings, the better," said { $hero }.

## Winter

plot-winter-wish = Winter was coming, and { $hero } had no roof. "I need lots of helpers to build one."
plot-winter-far = One leaf came tumbling down. { $hero } shivered.
plot-winter-near = All the leaves came tumbling down. { $hero } shivered and shook.
plot-winter-here = A snowflake came tumbling down, right on { $hero }'s nose!
plot-winter-urge = Winter won't wait!
plot-winter-answer = They all fetched sticks and moss, and up went the roof. "Now let it snow!" said { $hero }.

## A turnip

plot-turnip-wish = { $hero } had grown a turnip that would not come up. "I need lots of helpers to pull."
plot-turnip-far = Meanwhile, the turnip grew. It was as big as a bucket.
plot-turnip-near = And the turnip grew. Now it was as big as a bath!
plot-turnip-here = And still the turnip grew. "It's as big as my house!" squeaked { $hero }.
plot-turnip-urge = That turnip won't wait!
plot-turnip-answer = They all took hold, and pulled, and pop! { $hero } made turnip soup for everybody.

## The moon

plot-moon-wish = The moon had overslept. "I need lots of helpers to sing it awake," said { $hero }.
plot-moon-far = It grew so dark that { $hero } could not see the hills.
plot-moon-near = It grew so dark that { $hero } could not see the trees.
plot-moon-here = It grew so dark that { $hero } walked into the door. Bump!
plot-moon-urge = It's getting dark!
plot-moon-answer = They all sang as loud as they could, and up yawned the moon. "Good evening!" said { $hero }.

## A kite

plot-kite-wish = { $hero }'s kite was stuck in the tallest oak. "I need lots of helpers to shake it down."
plot-kite-far = Whoo, went the wind, and tugged at the kite.
plot-kite-near = Whoo, whoo, went the wind, and tore off the kite's tail.
plot-kite-here = Whoo, whoo, whoo! The kite hung by one thread. { $hero } could hardly look.
plot-kite-urge = That kite won't wait!
plot-kite-answer = They all shook the oak, and down sailed the kite, straight to { $hero }.

## A brook

plot-brook-wish = It rained and rained, and the brook was creeping towards { $hero }'s door. "I need lots of helpers to build a dam."
plot-brook-far = Drip! The water came up to { $hero }'s toes.
plot-brook-near = Drip, drop! The water came up to { $hero }'s knees.
plot-brook-here = Drip, drop, splosh! The water came up to { $hero }'s chin!
plot-brook-urge = The brook won't wait!
plot-brook-answer = They all heaped up stones and mud, and the water gurgled away. "Dry toes at last!" said { $hero }.

## The turning point. The second character is $eater, and would like to eat $food, but does not.

# $herds are all who are there.
plot-forest-where = { $hero } looked about, and saw { $herds-told }. Whose turn should it be?
plot-tempt-meal = "My turn! Let me eat { $food-a }. { $urge }"
plot-dream-meal = { $hero } imagined it. Gulp, poof, there stood { $becomes-a }! And on it would go, meal after meal.
# The eater stays what it is.
plot-dream-eats = { $hero } imagined it. Gulp! And on it would go, meal after meal.
# $left are all who would be left, and $n is their number.
plot-dream-end = In the end, { $n ->
    [0] nobody would be left
   *[other] only { $left-told } would be left
}.

## The reasons. Each stands inside the quotation marks of plot-idea. $kind and $other are two kinds.
## $plan is one of the next two messages. $more is yes if the tempting meal makes one of $kind.

# With none of the kinds in the list $gone, which has "and", no meal is possible.
plot-plan = If we run out of { $gone-plural }, the spell has to stop.
# The same kinds are in no best ending, but that is not all that stops the spell.
plot-plan-partly = To stop the spell soonest, we must run out of { $gone-plural }.

plot-so-fewer = { $more ->
    [yes] Every new { $kind } is one more to use up, so let's not make one!
   *[no] So let's use up one of the { $kind-plural } right now!
}

plot-because-runs-out = { $plan } { plot-so-fewer }
plot-because-must-go = The { $kind-plural } can never be left at the end. { $plan } { plot-so-fewer }
# The classic forest. Of the other two herds, $odd has an odd number and $even an even one.
plot-because-must-go-odd = The { $kind-plural } can only be left if the others run out together. But each meal changes both by one, so with { $odd-told } and { $even-told }, one number is always odd and one even. The { $kind-plural } must go! { plot-so-fewer }
plot-because-every-turn = { $plan } The { $kind-plural } will take longest, so every single turn must use one up. Anybody else can go along the way!
plot-because-enough-already = { $plan } We have enough { $kind-plural } now to use up the { $other-plural }. Another { $kind } would only be one more to get rid of!
plot-because-two-at-once = { $plan } So let { $kind-a } meet { $other-a }, because that uses up both at once!
plot-because-save-for-later = { $plan } It takes { $kind-plural } to use up the { $other-plural }, so let's save that { $kind } for later!
plot-because-make-anew = { $plan } It takes { $kind-plural } to use up the { $other-plural }, so let the spell make one!

# The tempting way leaves $other, and the best way $n.
plot-compare-left = "That way leaves { $other ->
    [0] nobody
   *[other] { $other-word }
} to help. My way leaves { $n-word }!"

## The work. A tale has one refrain, and says it twice or more, for a child to join in.

plot-forest-refrain-1 = "One goes in, and one comes out. Gulp and poof, and turn about!" sang { $hero }.
plot-forest-refrain-2 = "Munch, munch, magic lunch!" chanted { $hero }.
plot-forest-refrain-3 = { $hero } sang, "Nibble, gobble, munch and chew, poof, and you are someone new!"
plot-forest-refrain-4 = { $hero } sang, "Rumble, tumble, gulp and pop, when will all this munching stop?"
plot-forest-refrain-5 = { $hero } stamped the beat: "Yum, yum, fiddle-dee-dum, poof, and look what you've become!"

# $meals is a list of bites, which all happen $n times, one after another.
plot-forest-run-1 = { $n ->
    [1] { $meals }.
    [2] Twice over, { $meals }.
   *[other] { $n-word } times over, { $meals }.
}
plot-forest-run-2 = { $n ->
    [1] Quick as a wink, { $meals }.
    [2] Not once but twice, { $meals }.
   *[other] { $n-word } times in a row, { $meals }.
}
plot-forest-bite = { $eater-a } ate { $food-a }
plot-forest-bite-becomes = { $eater-a } ate { $food-a } to become { $becomes-a }

plot-forest-counted = { $n ->
    [1] One more meal went by.
   *[other] Then came { $n-word } more meals, too fast to tell.
}

## The ending. $n animals are left.

plot-forest-count-1 = Hush! The munching had stopped. { $hero } counted who was left: { $n-word }!
plot-forest-count-2 = Then all was still. How many were left? "{ $n-word }!" called { $hero }.
plot-forest-count-3 = The spell fell asleep. { $hero } counted, and counted again: { $n-word }!
plot-forest-count-4 = The munching was done. "{ $n-word } left!" called { $hero }.

# Before the answer, where fewer than two are left.
plot-birds-help = That was not enough. So { $hero } whistled, and the birds came to help.

# After the answer. $who are $n people with names of their own, whom the spell has taken.
plot-only-a-spell = And { $who-told }? It was only a spell, after all. By morning { $who-told } { $n ->
    [one] was
   *[other] were
} back, as good as new.

## A forest in which nobody can eat. It may have no animals but the hero, who is then a visitor.

plot-forest-idle-wish-1 = { $hero } was frightened of that spell. "Oh, I do wish that nobody would ever be eaten here!"
plot-forest-idle-wish-2 = { $hero } could not sleep for worrying. "What if somebody gets gobbled up? I want this forest to be safe!"
plot-forest-idle-search-1 = So { $hero } tiptoed off to look for danger. Behind the oak? No. Under the ferns? No. Down by the brook? No!
plot-forest-idle-search-2 = So { $hero } crept out to keep watch. Was that a gulp? Only a frog. Was that a growl? Only the wind.
plot-forest-idle-idea-1 = "Aha!" laughed { $hero }. "It takes a dinner to wake the spell, and nobody here is anybody's dinner!"
plot-forest-idle-idea-2 = "Of course!" cried { $hero }. "There's nobody here for anyone to gobble. No gobbling, no magic!"
plot-forest-idle-answer-1 = The forest had been safe all along. { $hero } curled up, and slept without a worry.
plot-forest-idle-answer-2 = It was the safest forest in the world, and { $hero } was never frightened again.
