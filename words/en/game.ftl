### The game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Adventure
players-title = Who is playing?
path-level = Level { $n }
path-making = Making a level
album-title = Album
album-count = { $n } of { $all }
stars = { $n ->
    [one] { $n } star
   *[other] { $n } stars
}

## Playing by picture

play-row = Row!
play-walk = Cross!
play-unload = { $kind }: get off
play-weight = Together they may weigh { $n } at most.
play-minutes = The quick must wait for the slow.
result-next = Next
result-again = Again
result-tale = The tale
result-why = Why?
result-record = best: { $best }
result-is-best = The best!
result-gift = New in your album: { $animal }!

## Guessing

menu-guess = Guess who is left
guess-question = Who will be left?
guess-right = You were right!
guess-wrong = Not this time.
guess-entry = { $herds-counted }. Left: { $left }
guess-secret = Found the secret?
hint-not-yet = not yet
hint-show-me = show me

## Forgetting a player

grown-ups-forget = Forget: { $player }
forget-question = Forget { $player }?
forget-code = Dial { $code }: { $dialled }
hint-keep = keep
hint-forget = forget

## The titles of levels

level-river-1 = The Misty Ford
level-river-2 = Duckweed River
level-river-3 = The Wobbly Crossing
level-river-4 = The Lazy Stream
level-river-5 = The Silver River
level-river-6 = The Bubbling Brook

level-bridge-1 = The Creaky Bridge
level-bridge-2 = The Firefly Bridge
level-bridge-3 = The Moonlit Plank
level-bridge-4 = The Mossy Bridge
level-bridge-5 = The Swaying Bridge
level-bridge-6 = The Last Lantern

level-forest-1 = The Tickly Wood
level-forest-2 = Toadstool Hollow
level-forest-3 = The Whisper Wood
level-forest-4 = The Hiccup Forest
level-forest-5 = Bramble Glade
level-forest-6 = The Sleepy Pines

## The titles of levels in space

level-space-1 = The Cheese Moon
level-space-2 = The Slow Comet
level-space-3 = Stardust Hop

## Hints. The first asks about the idea. In a forest it follows the plan, which names who must run out.

advice-quick-back = Somebody must go back. Who is the quickest?
advice-slow-together = Who are the two slowest? Could they go together?
advice-taken-back = Who must not be left together? Could one of them come back again?
advice-someone-waits = Who will make the trip back? Could a helper be waiting over there?
advice-runs-out = How can you get rid of all of those soonest?
advice-every-turn = The { $kind-plural } will take longest. Could every turn use one up?
advice-enough-already = It takes { $kind-plural } to use up the { $other-plural }. When do you have enough?
advice-two-at-once = Could one turn use up two of them?
advice-save-for-later = It takes { $kind-plural } to use up the { $other-plural }. Should you save some for that?
advice-make-anew = It takes { $kind-plural } to use up the { $other-plural }. Could the spell make one?
advice-undo = There was a better way. Take back { moves }!

## The ideas. A name must fit one line. A lesson holds for any puzzle that has the idea.

idea-name = { $reason ->
    [quick-back] The quickest goes back
    [runs-out] Stop the spell early
    [taken-back] Take somebody back
    [save-for-later] Save some for later
    [slow-together] The slow go together
    [someone-waits] A helper waits
    [every-turn] Make every turn count
    [enough-already] Enough is enough
    [must-go] Some can never stay
    [two-at-once] Two at once
   *[make-anew] Make what you need
}
idea-lesson = { $reason ->
    [quick-back] Send the quickest back. Then going back wastes the least time!
    [runs-out] Every meal costs an animal. See who must run out to stop the spell, and make no more of them!
    [taken-back] If two cannot be left together, take one back with you. It can always cross again!
    [save-for-later] You may need one animal to use up another. Do not spend it too soon!
    [slow-together] Let the two slowest go together. Then you wait for both of them at once!
    [someone-waits] First leave a light or quick helper over there. The helper can make the trip back!
    [every-turn] See who takes longest to run out, and use one of them up at every turn!
    [enough-already] Make only as many helpers as you need. Each one more must be used up too!
    [must-go] One kind can never be left at the end, however many there are. Find it, and use it up!
    [two-at-once] If two kinds must both run out, let them meet. That uses up both at once!
   *[make-anew] If you need one animal to use up another, let the spell make it!
}
result-idea = The idea: { $idea }!
result-mend = What went wrong?
result-had-help = Do it again with no help, and the third star is yours.
path-challenge = An extra puzzle! Play it, or walk on.

## The lands. The lesson of a land's idea follows land-met.

land-welcome = { $land ->
    [meadow] We're off to a party among the stars! First let's fetch the cow, at the end of this meadow.
    [autumn] Crunch, crunch, the Golden Wood! The badger is waiting at its far end.
    [snow] Brrr, the Snowy Peaks! The penguin is waiting on the other side.
    [shore] Splash, the Sunny Shore! The monkey is waiting under the last palm.
   *[space] Three, two, one, lift-off! The little alien is waiting with the party.
}
land-met = { $land ->
    [meadow] "Moo, you came! I'll bring the cake. And here is what you found out:"
    [autumn] "A party? Then I'll bring the lanterns. And here is what you found out:"
    [snow] "At last! I'll bring the ice cream. And here is what you found out:"
    [shore] "Ooh ooh, wait for me! I'll bring my drum. And here is what you found out:"
   *[space] "Beep beep! You came all this way for me? And you found out this:"
}
land-finale = Cake, lanterns, ice cream and a drum! Everybody danced among the stars, and you got them all there.
land-onward = Shall we have another party? The path goes on, and its puzzles are trickier!

## A forest's chairs

play-chairs = { $n ->
    [one] Keep one animal for the chair at the party!
   *[other] The party has { $n-word } chairs. Keep an animal for each one!
}
result-chairs-filled = Every chair is filled!
result-chairs-empty = { $n ->
    [one] Oh! One chair is still empty.
   *[other] Oh! { $n-word } chairs are still empty.
}

## What the voice says of a traveller who is picked

play-picked = { $who-told }.
play-and-also = { $first } { $last }
play-takes = Takes { minutes }.
play-weighs = Weighs { $n }.
play-can-row = Can row.
play-can-carry = Can carry the lantern.
play-can-steer = Can steer.

## The guide. "This button" is lit in its picture. "The light" is the marker.

guide-hello = Hello, I'm your guide! Press this button to go on.
guide-load = This button puts an animal in the boat. Try it!
guide-go-back-alone = One can row back alone! This button goes to the arrow.
guide-choose = Your turn! This button takes what the light is on.
guide-next = This button moves the light to the next choice. Try it!
guide-lamp = Press this button to find the lamp. It gives a hint!
guide-blocks = Slow ones use up more blocks of time. Cross before they run out!
guide-spell = This wood is under a spell. Each meal costs an animal, and the spell only stops when nobody can eat.
guide-numbers = Now time is a number. The clock adds it up, and the star shows the best time.
guide-out-of-time = The time has run out! Go on for one star, or go back with the bent arrow.
guide-too-few = Now there are too few for the chairs! The bent arrow takes a meal back.
guide-been-here = We have been here before. Shall we ask for a hint?
guide-lead = Let's try it my way! Just press this button.
guide-slip = This is where it went wrong: { $move }.
guide-nudge = Try a hint!
guide-leave = Press again!

## Two players

together-title = Together
together-question = Who plays too?
together-alone = Only me
play-turn = Now { $player }!
