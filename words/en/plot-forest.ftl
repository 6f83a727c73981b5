### The plot of a forest's tale. The order is: the hero, the spell, the wish, the urge, the daydream,
### the price, the stop, the idea, the meals with their refrain, the count, and the answer.
###
### A tale may have 350 words. With more, it leaves out its turning points, so keep these short.

# In place of a list of the meals.
plot-forest-spell-1 = A spell lay on the forest, and every meal there was magic.
plot-forest-spell-2 = The forest was under a hungry spell, and every meal was magic.

## Four shapes of plot. In an urge, $eater would like to eat $food, but does not. A turn is a moment
## of doubt. An answer follows the count of those who are left, who are $n, and two or more.

## A party. Its turn comes before the last meal.

plot-forest-party-wish-1 = { $hero } wanted a big party when the munching was over. But every meal meant one guest fewer!
plot-forest-party-wish-2 = "When the munching stops, I shall give a party," said { $hero }. "I do hope lots of guests are left!"
plot-forest-party-wish-3 = It was nearly { $hero }'s birthday. { $hero } had just one wish: to have lots of friends left for the party.
plot-forest-party-urge-1 = "Party snacks!" cried { $eater-a }, and eyed { $food-a }.
plot-forest-party-urge-2 = { $eater-a } could not wait for the party, and tiptoed up to { $food-a }.
plot-forest-party-urge-3 = "Just a nibble before the party?" begged { $eater-a }, eyeing { $food-a }.
plot-forest-party-turn-1 = { $hero } hung up the party lanterns. Nearly time!
plot-forest-party-turn-2 = The cake was ready. { $hero } was fizzing with hope.
plot-forest-party-turn-3 = { $hero } laid out the party cups. How many would come?
plot-forest-party-answer-1 = Everybody came to the party, and { $hero } danced till dawn.
plot-forest-party-answer-2 = What a party it was! They all had cake, and { $hero } had two slices.
plot-forest-party-answer-3 = They all put on party hats, and gave three cheers for { $hero }.

## A promise. Its turn comes before the idea. $best is no if more could have been left.

plot-forest-promise-wish-1 = Every meal left one animal fewer. "I will save as many as I can," { $hero } promised the old oak tree.
plot-forest-promise-wish-2 = { $hero } could not stop the spell. "But I will save all the friends I can," { $hero } promised the old oak.
plot-forest-promise-wish-3 = The old oak tree loved every animal. "I will save all I can," said { $hero }. "I promise!"
plot-forest-promise-urge-1 = Just then, { $eater-a } eyed { $food-a }. "One little bite can't hurt!"
plot-forest-promise-urge-2 = "Never mind the old oak," said { $eater-a }, tiptoeing up to { $food-a }.
plot-forest-promise-urge-3 = "The oak will never know," whispered { $eater-a }, sniffing at { $food-a }.
plot-forest-promise-turn-1 = "How can I keep my promise?" sniffed { $hero }.
plot-forest-promise-turn-2 = The old oak sighed, and { $hero } felt very small.
plot-forest-promise-turn-3 = Was the promise too big to keep?
plot-forest-promise-answer-1 = { $best ->
    [yes] "You kept your promise," rustled the old oak, and { $hero } glowed with pride.
   *[no] "You tried so hard," rustled the old oak, and { $hero } glowed with pride.
}
plot-forest-promise-answer-2 = { $hero } ran to tell the old oak, who was so glad that it dropped all its acorns.
plot-forest-promise-answer-3 = "Thank you, { $hero }," said the old oak, and gave them all a leafy hug.

## A race against winter. Its turn comes before the last meal.

plot-forest-winter-wish-1 = Winter was coming, and { $hero } hated the cold. "I want lots of friends left to snuggle up with!"
plot-forest-winter-wish-2 = Winter was near, and { $hero } shivered. "I hope the munching leaves lots of friends to cuddle!"
plot-forest-winter-wish-3 = The nights were getting cold. { $hero } longed for a big, warm heap of friends, but each meal meant one fewer.
plot-forest-winter-urge-1 = "I need a full tummy for winter," said { $eater-a }, eyeing { $food-a }.
plot-forest-winter-urge-2 = "Brr! Time for a hot dinner," said { $eater-a }, and looked at { $food-a }.
plot-forest-winter-urge-3 = The cold wind made { $eater-a } hungry, and there stood { $food-a }.
plot-forest-winter-turn-1 = A snowflake landed on { $hero }'s nose. "Quick, quick!"
plot-forest-winter-turn-2 = Frost crept over the grass. "Hurry!" called { $hero }.
plot-forest-winter-turn-3 = The puddles froze, and { $hero }'s teeth began to chatter.
plot-forest-winter-answer-1 = When winter came, they all curled up in one warm heap, with { $hero } in the middle.
plot-forest-winter-answer-2 = Let it snow! They all snuggled up, and { $hero } was as warm as toast.
plot-forest-winter-answer-3 = They cuddled close all winter long, and { $hero } never shivered once.

## A quarrel. Its turn comes before the idea.

plot-forest-quarrel-wish-1 = All day long, the animals quarrelled about dinner. { $hero } wanted peace, and plenty of friends to share it.
plot-forest-quarrel-wish-2 = "My turn to eat!" "No, mine!" What a quarrel! { $hero } wanted it to end with lots of friends left.
plot-forest-quarrel-wish-3 = Nobody could agree about dinner. "I want this quarrel to end," said { $hero }, "with lots of friends left."
plot-forest-quarrel-urge-1 = "My turn!" shouted { $eater-a }, and made for { $food-a }.
plot-forest-quarrel-urge-2 = "That one is mine!" yelled { $eater-a }, pointing at { $food-a }.
plot-forest-quarrel-urge-3 = "It's not fair! I want { $food-a }!" sulked { $eater-a }.
plot-forest-quarrel-turn-1 = Everybody shouted at once, till { $hero }'s ears hurt.
plot-forest-quarrel-turn-2 = "It's your fault!" everybody shouted. { $hero } felt like hiding.
plot-forest-quarrel-turn-3 = The quarrel grew louder than ever.
plot-forest-quarrel-answer-1 = There was nothing left to quarrel about. They all said sorry, and { $hero } beamed.
plot-forest-quarrel-answer-2 = Listen: no more quarrelling! { $hero } sighed a long, happy sigh.
plot-forest-quarrel-answer-3 = "Friends?" asked { $hero }. "Friends!" they all said, and the quarrel was over.

## The temptation. After the tempting meal, $n animals can be left at best.

plot-forest-price-1 = Oh no! In the end, only { $n-word } { $n ->
    [one] animal
   *[other] animals
} would be left.
plot-forest-price-2 = That bite would leave only { $n-word } { $n ->
    [one] animal
   *[other] animals
} in the end.
plot-forest-price-3 = But then they would end up with only { $n-word } { $n ->
    [one] animal
   *[other] animals
}!
plot-forest-price-4 = That way, only { $n-word } { $n ->
    [one] animal
   *[other] animals
} would be left in the end.
plot-forest-price-5 = The daydream ended with only { $n-word } { $n ->
    [one] animal
   *[other] animals
} left.

plot-forest-stop-1 = "Stop!" cried { $hero }, just in time. "We can do better."
plot-forest-stop-2 = { $hero } jumped up. "Wait! Not that meal!"
plot-forest-stop-3 = "No, no, no!" cried { $hero }. "There must be a better way."
plot-forest-stop-4 = "Not that bite, please!" called { $hero }.

# From here on, no kind but $eater eats $food.
plot-forest-stop-only-1 = "Stop!" cried { $hero }. "To save more, only { $eater-plural } may eat { $food-plural }!"
plot-forest-stop-only-2 = "No!" cried { $hero }. "We can save more if only { $eater-plural } eat { $food-plural }!"
plot-forest-stop-only-3 = "Wait!" gasped { $hero }. "Leave the { $food-plural } to the { $eater-plural }. That saves more!"

# Where there is no temptation.
plot-forest-doubt-1 = Tummies rumbled. But who should eat first?
plot-forest-doubt-2 = It was dinner time, and nobody knew what to do.

## The idea, which is a meal: $eater eats $food, and turns into $becomes.

# There are $n of $eater, and none of $food.
plot-forest-lack-1 = But not one { $food } was there for the { $eater-agreeing } to eat.
plot-forest-lack-2 = Now the hungry { $eater-agreeing } needed { $food-a }, but there wasn't one!
plot-forest-lack-3 = The { $eater-agreeing } looked high and low for { $food-a }. There was not one!

# There is none of $becomes, and one is needed.
plot-forest-idea-anew-1 = "Aha!" cried { $hero }. "No { $becomes-plural }? Then { $eater-a } must turn into one!"
plot-forest-idea-anew-2 = "I've got it!" cried { $hero }. "The spell can make { $becomes-a } out of { $eater-a }!"
plot-forest-idea-anew-3 = "Of course!" laughed { $hero }. "If there is no { $becomes }, we shall make one!"
plot-forest-idea-anew-4 = { $hero }'s eyes lit up. "The spell can make us { $becomes-a }!"

# The same, when the hero is the one who eats.
plot-forest-idea-anew-me-1 = "Aha!" cried { $hero }. "No { $becomes-plural }? Then I shall turn into one!"
plot-forest-idea-anew-me-2 = "I've got it!" cried { $hero }. "With the spell, I can be { $becomes-a } myself!"

# More can be left after this meal than after the tempting one.
plot-forest-idea-better-1 = "Aha!" cried { $hero }. "If { $eater-a } eats { $food-a } instead, more friends are left!"
plot-forest-idea-better-2 = "I've got it!" cried { $hero }. "Let { $eater-a } eat { $food-a } instead. That saves more!"
plot-forest-idea-better-3 = { $hero }'s eyes lit up. "{ $eater-a } must eat { $food-a } instead. That saves more friends!"
plot-forest-idea-better-me-1 = "Aha!" cried { $hero }. "If I eat { $food-a } instead, more friends are left!"
plot-forest-idea-better-me-2 = "I've got it!" cried { $hero }. "If I eat { $food-a } myself, we save more!"

plot-forest-idea-first-1 = "I know!" said { $hero }. "Let { $eater-a } eat { $food-a }, and the spell will do the rest."
plot-forest-idea-first-2 = "Aha!" cried { $hero }. "We begin with { $eater-a } and { $food-a }!"
plot-forest-idea-first-me-1 = "I know!" said { $hero }. "I shall eat { $food-a }, and the spell will do the rest."
plot-forest-idea-first-me-2 = "Aha!" cried { $hero }. "Somebody has to try the spell. I'll go first!"

## The work. A tale has one refrain, and says it twice or more, for a child to join in.

plot-forest-refrain-1 = "Gulp and poof, and who is new? Is it me, or is it you?" sang { $hero }.
plot-forest-refrain-2 = "One goes in, and one comes out. Gulp and poof, and turn about!" sang { $hero }.
plot-forest-refrain-3 = "Munch, munch, magic lunch!" chanted { $hero }.
plot-forest-refrain-4 = { $hero } sang, "Nibble, gobble, munch and chew, poof, and you are someone new!"
plot-forest-refrain-5 = { $hero } sang, "Rumble, tumble, gulp and pop, when will all this munching stop?"
plot-forest-refrain-6 = "Snip, snap, snickety-snack, poof goes the magic, and clickety-clack!" sang { $hero }.
plot-forest-refrain-7 = { $hero } clapped along: "A gulp and a puff, is that enough?"
plot-forest-refrain-8 = "Hip, hop, gobble and swap!" sang { $hero }.
plot-forest-refrain-9 = { $hero } stamped the beat: "Yum, yum, fiddle-dee-dum, poof, and look what you've become!"

# $meals is a list of bites, which all happen $n times, one after another.
plot-forest-run-1 = { $n ->
    [1] Then { $meals }.
    [2] Then, twice over, { $meals }.
   *[other] Then, { $n-word } times over, { $meals }.
}
plot-forest-run-2 = { $n ->
    [1] Next, { $meals }.
    [2] Twice in a row, { $meals }.
   *[other] Next, { $n-word } times in a row, { $meals }.
}
plot-forest-bite = { $eater-a } ate { $food-a }
plot-forest-bite-becomes = { $eater-a } ate { $food-a } to become { $becomes-a }

plot-forest-counted = { $n ->
    [1] One more meal went by.
   *[other] Then came { $n-word } more meals, too fast to tell.
}

## The ending. $n animals are left.

plot-forest-count-1 = The munching was over, and { $hero } counted noses: { $n-word }!
plot-forest-count-2 = Hush! The munching had stopped. { $hero } counted who was left: { $n-word }!
plot-forest-count-3 = Then all was still. How many were left? "{ $n-word }!" called { $hero }.
plot-forest-count-4 = The spell fell asleep. { $hero } counted, and counted again: { $n-word }!
plot-forest-count-5 = The munching was done. "{ $n-word } left!" called { $hero }.

# In place of the answer, when only one is left. That may be the hero.
plot-forest-alone-1 = One is not many. So { $hero } invited the birds and the bees, and they all came to stay.
plot-forest-alone-2 = It was a little lonely. But { $hero } whistled, and all the robins came to be friends.

## A forest in which nobody can eat. It may have no animals but the hero, who is then a visitor.

plot-forest-idle-wish-1 = { $hero } was frightened of that spell. "Oh, I do wish that nobody would ever be eaten here!"
plot-forest-idle-wish-2 = { $hero } could not sleep for worrying. "What if somebody gets gobbled up? I want this forest to be safe!"
plot-forest-idle-search-1 = So { $hero } tiptoed off to look for danger. Behind the oak? No. Under the ferns? No. Down by the brook? No!
plot-forest-idle-search-2 = So { $hero } crept out to keep watch. Was that a gulp? Only a frog. Was that a growl? Only the wind.
plot-forest-idle-idea-1 = "Aha!" laughed { $hero }. "It takes a dinner to wake the spell, and nobody here is anybody's dinner!"
plot-forest-idle-idea-2 = "Of course!" cried { $hero }. "There's nobody here for anyone to gobble. No gobbling, no magic!"
plot-forest-idle-answer-1 = The forest had been safe all along. { $hero } curled up, and slept without a worry.
plot-forest-idle-answer-2 = It was the safest forest in the world, and { $hero } was never frightened again.
