### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

plot-meeting-spell = A spell lay on the forest, and every meeting there was magic.

## A nap. Its turn comes before the idea. In an urge, $eater would like to meet $food.

plot-meeting-nap-wish = With all that poofing, { $hero } had not slept for a week. "I must end this spell, and end it well!"
plot-meeting-nap-urge = Just then, { $eater-a } spotted { $food-a }. Why not start with those two, and get to bed?
plot-meeting-nap-turn = { $hero } gave an enormous yawn. It was so hard to think!
plot-meeting-nap-answer = Not a poof was to be heard. { $hero } curled up in the moss, and slept till Tuesday.

## A painting. Its turn comes before the last meeting.

plot-meeting-painting-wish = { $hero } longed to paint a picture of the whole forest. "But nothing here keeps still! I must end this spell first."
plot-meeting-painting-urge = The paint was drying, and { $eater-a } was skipping up to { $food-a }. Why not let them?
plot-meeting-painting-turn = { $hero } dipped the brush. "Nearly there!"
plot-meeting-painting-answer = At last everything kept still, and { $hero } painted the finest picture you ever saw.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price = Oh no! That way, { $n ->
    [0] nobody
   *[other] only { $n-word }
} would be left in the end.
plot-meeting-price-meetings = Oh dear! That way would take { $n-word } meetings in all. Too many!
plot-meeting-price-never = Oh no! After that, the spell could never be broken.

## The idea, the work and the ending

plot-meeting-idea-1 = "Aha!" cried { $hero }. "I know who must meet! { $eater-a } must find { $food-a }."
plot-meeting-idea-2 = "I've got it!" cried { $hero }. "The pair we need is { $eater-a } and { $food-a }!"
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
plot-meeting-idle-idea = "Wait a moment!" laughed { $hero }. "There is nothing left to do!"

## When the spell cannot be ended

plot-meeting-try = { $hero } tried it with acorns, this way and that way, and every other way too.
plot-meeting-despair = "Then my wish will never come true," sniffed { $hero }.
plot-meeting-never-idea = "I know!" said { $hero }. "If nobody can stop the spell, let's make a dance of it!"
