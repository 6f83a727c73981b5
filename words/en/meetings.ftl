### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater-a } may eat { $food-a }, and stays just the same.
forest-eats-1 = Gulp! { $eater-a } ate { $food-a }.
forest-eats-2 = { $eater-a } had { $food-a } for tea.
forest-eats-3 = Snap! { $eater-a } swallowed { $food-a }.
forest-eats-again = It happened { more-times }: { $eater-a } ate { $food-a }.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = When { $eater-a } meets { $food-a }, { $vanish ->
    [yes] both vanish
   *[no] they turn into { $results-told }
}.
meeting-1 = { $eater-a } met { $food-a }. { $vanish ->
    [yes] Poof! Both were gone.
   *[no] Poof! There stood { $results-told }.
}
meeting-2 = Bump! { $eater-a } ran into { $food-a }, and they { $vanish ->
    [yes] vanished in a puff
   *[no] turned into { $results-told }
}.
meeting-3 = { $eater-a } came nose to nose with { $food-a }. { $vanish ->
    [yes] Pop, and away went both!
   *[no] Pop! Now they were { $results-told }!
}
meeting-again-1 = It happened { more-times }: { $eater-a } met { $food-a }.
meeting-again-2 = Poof, poof! { more-times }, { $eater-a } found { $food-a }.
meeting-choice = { $eater } meets { $food }
meeting-choice-becomes = { $eater } meets { $food }: { $results }

## A forest that has meetings, or a goal. $goal is a list of the counts to reach.

meetings = { $n } { $n ->
    [one] meeting
   *[other] meetings
}
meeting-goal = Go on until no pair is left. Save as many as you can!
meeting-reach = End with { $goal-counted }, in as few meetings as you can!
meeting-refusal = There are too few { $missing-plural } for that.
meeting-aim = The spell would break only when there were { $goal-told }.
meeting-aim-most = The spell would go on until none of those things could happen any more.
meeting-again-cycle = Like a dance, the last { $length-word } meetings came round { more-times }.
meeting-best = No other way would have left more.
meeting-quickest = Nobody could have done it in fewer meetings.
meeting-ties = There { $n ->
    [one] was one other ending
   *[other] were { $n-word } other endings
} just as good, but none better.
meeting-empty-end = The forest was quiet and empty, and the trees lived happily ever after.
meeting-detail = after { meetings }
meeting-never = { $goal-told }? No matter who met whom, it was impossible.
meeting-for-ever = Whoever met first, there was always one more pair. The spell would go round and round for ever.
meeting-never-detail = the spell stays
