### The magic forest.

forest-label = Magic forest
forest-easy = Easy: tiny forest
forest-tricky = Tricky: small forest
forest-hard = Hard: 17, 55 and 6
forest-tally = { $herds-counted }
forest-choice = { $eater } eats { $food }
forest-refusal = That meal needs { $missing-a }, and there is none.
forest-score = { $n ->
    [one] { $n } animal left
   *[other] { $n } animals left
}
forest-step = meal { $n-digits }
meals = { $n ->
    [one] { $n } meal
   *[other] { $n } meals
}

## The tale

forest-title = The Magic Forest
forest-empty = Once upon a time there was a magic forest, and nobody lived in it.
forest-herd = { $herd-n ->
    [0] no { $herd-plural }
   *[other] { $herd-counted }
}
forest-opening = Once upon a time, { $herds } lived in a magic forest.
forest-spell = A spell lay on it: whoever ate a neighbour turned into the third kind of beast.
forest-when = { $when ->
    [first] One night,
    [then] Then
    [last] At last,
    [0] At dawn,
    [1] By noon,
    [2] At dusk,
    [3] Under the moon,
   *[4] Next day,
}
forest-meal = { $wording ->
    [0] { forest-when } { $eater-a } devoured { $food-a } and became { $becomes-a }.
    [1] { forest-when } { $eater-a } gobbled up { $food-a } and woke as { $becomes-a }.
    [2] { forest-when } { $eater-a } gulped down { $food-a } and, poof, was { $becomes-a }.
   *[3] { forest-when } { $eater-a } dined on { $food-a } and left as { $becomes-a }.
}
forest-repeats = { $length ->
    [1] That happened { times } in all.
   *[other] Round and round: those { $length } meals happened { times } in all.
}
forest-end-empty = So nobody ate, nobody was eaten, and the trees grew tall in peace.
forest-end-no-meal = { $left-n ->
    [1] But there was nobody to eat, so { $left-counted } had all the shade to itself.
   *[other] But no beast eats its own kind, so all { $left-counted } lived on in peace.
}
forest-end = { $left-n ->
    [1] And so { $left-counted } was left, with all the shade to itself.
   *[other] And so { $left-counted } were left, with nobody to eat and nobody to fear.
}
forest-best = No other choice of meals leaves more.
forest-tie = It is a tie: other meals could have left { $others-counted }, but never more.
forest-unproven = This search does not promise the best ending.
forest-headline = { $left-counted }
forest-headline-empty = Nobody
forest-detail = { $n ->
    [0] and not one meal
   *[other] after { meals }
}
forest-detail-tie = { meals }, a tie

## The proof

why-stable = Why { $total }? A meal needs two different kinds of animal.
why-stable-empty = This forest is empty, so no meal can ever happen.
why-stable-only = This forest has only { $left-counted }, so no meal can ever happen.
why-stable-answer = Nothing changes, so { $total } is the only answer, and the best.
why-question = Why { $total }? Each meal moves all three counts by one: two go down and one goes up.
why-flip = So at each meal, odd counts turn even and even counts turn odd.
why-match = Two counts match if both are odd or both are even. Meals never change which match.
why-zero = The eating stops only when two kinds are both at 0. So those two must match.
why-parity = { $odd ->
    [yes] { $herd-counted } (odd)
   *[no] { $herd-counted } (even)
}
why-began = We began with { $herds }.
why-not-last = Can { $kind-plural } be last? No: { $one-counted } and { $other-counted } do not match.
why-maybe-last = { $odd ->
    [yes] Can { $kind-plural } be last? Maybe: { $one-counted } and { $other-counted } are both odd.
   *[no] Can { $kind-plural } be last? Maybe: { $one-counted } and { $other-counted } are both even.
}
why-sum = Add up the { $kind-plural } and the { $partner-plural }: { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = That sum can never grow. Making { $kind-a } uses up { $partner-a }, and making { $partner-a } uses up { $kind-a }.
why-at-most = So at most { $most-counted } can be left.
why-highest = { $tied ->
    [yes] The highest limit is a tie: { $winners-counted }. Nobody can leave more.
   *[no] The highest limit is { $winners-counted }. Nobody can leave more.
}
why-answer = And the best strategy does leave { $left-counted }, after { meals }. So { $left-n } is the answer!
