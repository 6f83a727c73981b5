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
advice-runs-out = How can you get rid of the { $kind-plural } soonest?
advice-every-turn = The { $kind-plural } will take longest. Could every turn use one up?
advice-enough-already = It takes { $kind-plural } to use up the { $other-plural }. When do you have enough?
advice-two-at-once = Could one turn use up two of them?
advice-save-for-later = It takes { $kind-plural } to use up the { $other-plural }. Should you save some for that?
advice-make-anew = It takes { $kind-plural } to use up the { $other-plural }. Could the spell make one?
advice-undo = There was a better way. Take back { moves }!
