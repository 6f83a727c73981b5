### The plot: what both families of puzzle share. A language needs every message that begins with
### plot-, or its tales are told without any of them. $hero is the hero's name, of either gender.

## The hero

# The hero where none of the cast can be. $kind is a mouse, who takes no part in the moves.
plot-visitor-1 = Along came { $kind-a } called { $hero }, who liked to help.
plot-visitor-2 = { $kind-a } called { $hero } was passing, and stopped to look.

# The hero is a traveller with a name of its own.
plot-own-name-1 = This is the story of { $hero }.
plot-own-name-2 = Keep an eye on { $hero }.

# The hero in a list of travellers. $kind is its noun.
plot-member-hero = { $hero }
    .told = { $hero }

# In the middle of a long list of rules.
plot-many-rules-1 = "Is that all?" asked { $hero }. It was not.
plot-many-rules-2 = { $hero } blinked. And there was more!

## The temptation. This comes just before the picture of a daydream.

plot-dream-1 = { $hero } shut both eyes, and imagined it.
plot-dream-2 = { $hero } drifted into a little daydream.
plot-dream-3 = { $hero } stopped, and pictured what would happen.
plot-dream-4 = In a daydream, { $hero } saw how it would go.
plot-dream-5 = { $hero } tried it out, but only in a daydream.
plot-dream-6 = "Hmm, let me see," said { $hero }.
plot-dream-7 = { $hero } gazed far away, and imagined it.
plot-caption-daydream = (only a daydream)

## The idea. This comes just before the picture of a lamp that lights up.

plot-ponder-1 = { $hero } thought, and thought, and thought.
plot-ponder-2 = { $hero } scratched one ear, and then the other.
plot-ponder-3 = { $hero } sat down on a stone to think.
plot-ponder-4 = { $hero } walked round in three small circles.
plot-ponder-5 = { $hero } frowned a great big thinking frown.
plot-ponder-6 = { $hero } went very, very quiet.
plot-ponder-7 = { $hero } looked up, and down, and up again.
plot-ponder-8 = { $hero } hummed a little thinking hum.
plot-caption-idea = (an idea!)
