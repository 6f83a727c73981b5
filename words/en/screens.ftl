### The box's screens. A label must fit its place, which the tests check.

## What the buttons do

hint-back = back
hint-menu = menu
hint-next = next
hint-go = go
hint-done = done
hint-pick = pick
hint-pause = pause
hint-paused = paused { $percent }%
hint-scroll = scroll
hint-why = why?
hint-stop = stop
hint-skip = press to skip
hint-invitation = have a go
hint-results = results
hint-change = change
hint-digit = digit
hint-page = { $page }/{ $pages }
hint-leave = leave
hint-play-on = play on

## Menus

menu-title = Talebox
menu-listen = Listen
menu-bedtime = Bedtime
menu-invitation = Hello, press a button and let's begin!
listen-another = Another tale
menu-puzzles = Puzzles
menu-more = More
menu-hear-it = Hear it
menu-play-it = Play it
menu-play = Play it yourself
menu-watch = Watch the search
menu-race = Race the searches
menu-self-test = Self-test
menu-language = Language
languages-title = Language
challenges-title = Challenges
races-title = Race on...
grown-ups-title = For grown-ups
grown-ups-volume = Volume { $n }%
grown-ups-speed = Speed { $n }%
grown-ups-bedtime = Bedtime tales: { $n }
grown-ups-language = Language: { $name }

## Counts

dial-question = How many { $noun-plural }?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
dial-spoken = { $noun-counted }
no-puzzle = That makes no puzzle.

## Any tale

the-end = The End
the-end-line = { the-end }: { $headline } ({ $detail })
taken-up = You made { moves }, and this is how the tale went on.
gave-up = The search went as far as its budget allows, and found no way yet.
gave-up-headline = No answer
gave-up-detail = budget reached
times = { $n ->
    [2] twice
   *[other] { $n } times
}
more-times = { $n ->
    [1] once more
    [2] twice more
   *[other] { $n-word } more times
}

## Play

moves = { $n ->
    [one] { $n } move
   *[other] { $n } moves
}
play-rules = Rules
play-undo = Undo
play-hint = Hint
play-finish = Finish it for me
play-nothing-to-undo = There is no move to undo yet.
play-leave = Leave this game?
advice-no-way = This one has no solution at all.
advice-too-big = This one is too big for a hint.
advice-move = { $n ->
    [1] Try: { $move }.
   *[other] Try: { $move }, { times }.
}
result-solved = You did it in { moves }!
result-best = Your result: { $yours }. Well done! Nobody can beat that.
result-worse = Your result: { $yours }. The best is { $best }. Try again?

## Searches

thinking = Thinking...
thinking-tried = { moves } tried
diagram-reached = { $states-counted }
diagram-noun = { $states-agreeing }
race-title = States expanded
race-expanded = { $states ->
    [one] It expanded { $states } state.
   *[other] It expanded { $states } states.
}
race-gave-up = { $search } reached its budget. { race-expanded }
race-impossible = { $search } found it impossible. { race-expanded }
race-found = { $search } took { moves }. { race-expanded }
race-shortest = { $search } took { moves }, the fewest. { race-expanded }
race-quickest = { $search } took { moves } and { $score }, the least. { race-expanded }
race-slower = { $search } took { moves } and { $score }, which is not the least. { race-expanded }
race-longer = { $search } took { moves }, { $extra } too many. { race-expanded }

## Self-test

self-test-title = Press each button
button-up = Up
button-down = Down
button-select = Select
button-back = Back
button-held = { $button }: held
button-works = { $button }: works
button-untried = { $button }: not yet
self-test-top = top
self-test-red = red
self-test-green = green
self-test-blue = blue
