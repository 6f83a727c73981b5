### Which message takes the place of which, in every language. Each line has the key that a tale asks
### for, and the key that is said instead.

# A crossing over a bridge.
bridge =
    .river-boat = bridge-limit
    .play-row = play-walk
    .play-can-row = play-can-carry
    .crossing-once = bridge-once
    .crossing-hero = bridge-hero
    .crossing-hero-only = bridge-hero
    .crossing-over = bridge-over
    .crossing-back = bridge-back
    .crossing-again = bridge-again
    .crossing-arrived = bridge-arrived
    .crossing-scene = bridge-scene
    .crossing-impossible = bridge-impossible
    .crossing-hero-idea = bridge-hero-idea
    .crossing-smallest = bridge-smallest
    .crossing-built = bridge-built
    .crossing-impossible-detail = bridge-impossible-detail
    .crossing-needs = bridge-needs
    .crossing-nobody-rows = bridge-nobody-rows
    .crossing-too-many = bridge-too-many
    .plot-crossing-refrain = plot-bridge-refrain
    .plot-crossing-help-weight = plot-bridge-help-weight
    .plot-crossing-help-rowers = plot-bridge-help-rowers
    .file-rowers = bridge-bearers

# A crossing between two planets.
space =
    .crossing-once = space-once
    .crossing-over = space-over
    .crossing-back = space-back
    .crossing-again = space-again
    .crossing-best = space-best
    .plot-crossing-refrain = plot-space-refrain

# A crossing in anything but the usual boat. These have $vessel.
vessel =
    .river-boat = vessel-limit
    .play-row = vessel-go
    .play-can-row = play-can-steer
    .file-rowers = vessel-rowers
    .crossing-hero-only = vessel-hero
    .crossing-scene = vessel-scene
    .crossing-hero = vessel-hero
    .crossing-over = vessel-over
    .crossing-back = vessel-back
    .crossing-arrived = vessel-arrived
    .crossing-impossible = vessel-impossible
    .crossing-hero-idea = vessel-hero-idea
    .crossing-smallest = vessel-smallest
    .crossing-built = vessel-built
    .crossing-nobody-rows = vessel-nobody-rows
    .plot-crossing-refrain = plot-vessel-refrain
    .plot-crossing-help-weight = plot-vessel-help-weight
    .plot-crossing-help-rowers = plot-vessel-help-rowers

# A meal after which the eater is what it was.
unchanged =
    .plot-dream-meal = plot-dream-eats
    .forest-rule = forest-eats-rule
    .forest-first-meal = forest-eats
    .forest-meal = forest-eats
    .forest-last-meal = forest-eats
    .forest-again = forest-eats-again

# A forest that has such a meal.
some-unchanged =
    .plot-forest-refrain = plot-meeting-refrain

# A meal that leaves two or nobody.
meeting =
    .forest-rule = meeting-rule
    .forest-first-meal = meeting
    .forest-meal = meeting
    .forest-last-meal = meeting
    .forest-again = meeting-again
    .forest-choice = meeting-choice
    .forest-choice-becomes = meeting-choice-becomes
    .plot-tempt-meal = plot-tempt-meeting
    .plot-choice-meal = plot-choice-meeting
    .plot-suppose-meal = plot-suppose-meeting
    .plot-dream-meal = plot-dream-meeting
    .plot-forest-bite = plot-meeting-bite
    .plot-forest-bite-becomes = plot-meeting-bite-becomes

# A forest that has such a meal, or a goal.
meetings =
    .forest-again-cycle = meeting-again-cycle
    .forest-empty-end = meeting-empty-end
    .forest-best = meeting-best
    .forest-detail = meeting-detail
    .forest-goal = meeting-goal
    .forest-refusal = meeting-refusal
    .forest-refusal-two = meeting-refusal
    .forest-detail-tie = meeting-detail
    .forest-tie = meeting-ties
    .forest-ties = meeting-ties
    .plot-forest-refrain = plot-meeting-refrain
    .plot-forest-counted = plot-meeting-counted
    .plot-forest-count = plot-meeting-count
