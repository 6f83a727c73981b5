### The plot: what both families of puzzle share. A language needs every message that begins with
### plot-, or its tales are told without any of them. $hero is the hero's name, of either gender.
###
### A tale goes: who is there, the hero, the wish, the rules, and the moves. Among the moves come the
### refrain, the three troubles, and the turning point. That goes: who is where, a second character,
### the tempting way, the daydream, a question, the idea, and the comparison.

## The hero

# The hero of a crossing whose own cast has none. $kind does not cross.
plot-visitor-1 = Along came { $kind-a } called { $hero }, who liked to help.
plot-visitor-2 = { $kind-a } called { $hero } was passing, and stopped to help.

# The hero in a list of travellers. $kind is its noun.
plot-member-hero = { $hero }
    .told = { $hero }

# In the middle of a long list of rules.
plot-many-rules-1 = "Is that all?" asked { $hero }. It was not.
plot-many-rules-2 = { $hero } blinked. And there was more!

## The second character, who wants the tempting way. $rival has the forms of member-only.

plot-rival = "{ $sound }" said { $rival-told }.
# For a person, or for a kind that a file has named.
plot-rival-unknown = "I know what to do," said { $rival-told }.

# What each kind says, and what it is like. $animal is its English name.
plot-sound = { $animal ->
    [goat] Maa, maa!
    [wolf] Awoo!
    [lion] Roar!
    [chicken] Cluck, cluck!
    [hen] Cluck, cluck!
    [hare] Hop to it!
    [fox] Yip, yip!
    [badger] Harrumph!
    [tortoise] Slowly, slowly!
    [robot] Beep, boop!
    [doll] Mama!
    [dinosaur] Stomp, stomp!
    [piglet] Oink, oink!
    [bear] Grrr!
    [cub] Grr, grr!
    [mouse] Squeak!
    [cat] Miaow!
    [dog] Woof, woof!
    [kitten] Mew, mew!
    [puppy] Yap, yap!
    [dragon] Huff, puff!
    [owl] Too-whoo!
    [frog] Ribbit!
    [duck] Quack, quack!
    [sheep] Baa!
    [cow] Moo!
    [pony] Neigh!
    [elephant] Toot, toot!
    [monkey] Ooh, ooh, aah!
    [penguin] Honk!
    [hedgehog] Snuffle, snuffle!
    [squirrel] Chit, chit!
    [crocodile] Snip, snap!
    [unicorn] Neigh!
    [alien] Blip, blop!
   *[other] Listen to me!
}
plot-trait = { $animal ->
    [goat] Goats always butt in.
    [wolf] Wolves hate to wait.
    [lion] Lions like to be in charge.
    [chicken] Chickens do get in a flap.
    [hen] Hens do get in a flap.
    [hare] Hares are always in a hurry.
    [fox] Foxes think they are so clever.
    [badger] Badgers are very stubborn.
    [tortoise] Tortoises are never hurried.
    [robot] Robots are sure they are right.
    [doll] Dolls like their own way.
    [dinosaur] Dinosaurs stomp first, and think later.
    [piglet] Piglets never sit still.
    [bear] Bears get grumpy when they wait.
    [cub] Cubs never sit still.
    [mouse] Mice worry about everything.
    [cat] Cats always know best.
    [dog] Dogs are keen on everything.
    [kitten] Kittens pounce first, and think later.
    [puppy] Puppies are keen on everything.
    [farmer] Farmers have no time to waste.
    [dragon] Dragons have hot tempers.
    [owl] Owls think they know everything.
    [frog] Frogs leap before they look.
    [duck] Ducks love to give advice.
    [sheep] Sheep like things simple.
    [cow] Cows do not like a fuss.
    [pony] Ponies are always raring to go.
    [elephant] Elephants are used to being heard.
    [monkey] Monkeys cannot keep quiet.
    [penguin] Penguins are terribly proper.
    [hedgehog] Hedgehogs can be prickly.
    [squirrel] Squirrels do everything in a rush.
    [deer] Deer are jumpy creatures.
    [crocodile] Crocodiles are rather snappy.
    [giraffe] Giraffes think they can see it all.
    [snail] Snails speak seldom, but firmly.
    [unicorn] Unicorns are a little vain.
    [chameleon] Chameleons can never keep still.
    [alien] Aliens have their own way of doing things.
   *[other] Some folk always know best.
}

## The daydream and the idea

plot-caption-daydream = (only a daydream)
plot-caption-idea = (an idea!)

# The hero, to the listener. The tale then waits a moment.
plot-ask-instead = "There must be a better way," said { $hero }. What would you do?

# $because is one of the messages plot-because-.
plot-idea-1 = "I've got it!" cried { $hero }. "{ $because }"
plot-idea-2 = "Aha!" cried { $hero }. "{ $because }"
