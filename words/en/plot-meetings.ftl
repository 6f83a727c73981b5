### The plot of a forest that has meetings, or a goal. The order is at the top of plot.ftl.

## How the tempting way ends: after $n meetings in all, or never

plot-meeting-price-meetings = Oh dear! That way would take { $n-word } meetings in all. Too many!
plot-meeting-price-never = Oh no! After that, the spell could never be broken.

## The work and the ending

plot-meeting-refrain-1 = "Round the oak and through the trees, who comes next? Oh, tell me, please!" sang { $hero }.
plot-meeting-refrain-2 = { $hero } sang, "Two by two, and who finds who? Off you go, it's up to you!"
plot-meeting-bite = { $eater-a } met { $food-a }
plot-meeting-bite-becomes = { $eater-a } and { $food-a } { $vanish ->
    [yes] vanished
   *[no] became { $results-told }
}
plot-meeting-counted = { $n ->
    [1] One more meeting went by.
   *[other] Then came { $n-word } more meetings, too fast to tell.
}
plot-meeting-count = The spell was over. { $hero } counted who was left: { $n ->
    [0] nobody
   *[other] { $n-word }
}!
plot-meeting-broken = { $hero } counted: { $goal-told }. Ping! The spell was broken.

## When the spell cannot be ended

plot-meeting-try = { $hero } tried it with acorns, this way and that way, and every other way too.
plot-meeting-despair = "Then my wish will never come true," sniffed { $hero }.
# Then comes the shape's answer.
plot-ask-for-help = "Spell or no spell," said { $hero }, "I shall just ask them nicely." And so { $hero } did.

## The turning point. The second character is $eater, and would like to meet $food, but does not.

plot-tempt-meeting = "My turn! Let me meet { $food-a }. { $urge }"
plot-dream-meeting = { $hero } imagined it. { $vanish ->
    [yes] Poof, both gone!
   *[no] Poof, { $results-told }!
} And on it would go.
plot-compare-meetings = "That way takes { $other-word } meetings. My way takes only { $n-word }!"
