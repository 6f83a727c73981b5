### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Why is { $n } the most that can be left? Let's try every sort of ending.
reason-so-most = And the best way does leave { $n }. So nobody can do better!
reason-why-fewest = Why does it take { meetings }, and no fewer?
reason-so-fewest = And the best way takes just { $n }. So nobody can be quicker!
reason-why-for-ever = Why can it never end? Let's try every sort of ending.
reason-so-for-ever = So no ending can happen, and it goes on for ever.
reason-why-never = Why can it never be done?
reason-so-never = That is why nobody can ever do it, however hard they try.

## One sort of ending

reason-suppose = What if it ends with only { $left }?
reason-suppose-nobody = What if it ends with nobody left?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] minus { $n }
   *[no] { $n }
}
reason-weights = Add up those who were there at the start: { $weights }.{ $others ->
    [yes] { " " }Nobody else counts.
   *[no] { "" }
}
reason-weight = { $kind-a } counts as { $weight }
reason-exact = The sum is { $sum }. Whatever happens, it stays { $sum }.
reason-exact-end = But at the end it would be { $sum }. So that cannot happen.
reason-odd = The sum is { $sum }, which is { $odd ->
    [yes] odd. Whatever happens, it stays odd
   *[no] even. Whatever happens, it stays even
}.
reason-odd-end = But at the end it would be { $sum }, which is { $odd ->
    [yes] odd
   *[no] even
}. So that cannot happen.
reason-remainder = The sum is { $sum }. Divide it by { $modulo }, and the remainder is { $remainder }. Whatever happens, the remainder stays the same.
reason-remainder-end = But at the end the sum would be { $sum }, with the remainder { $remainder }. So that cannot happen.
reason-falls = The sum is { $sum }. Whatever happens, it can never grow.
reason-falls-end = But at the end it would be { $sum } or more. So that cannot happen.
reason-falls-most = { $heavy ->
    [yes] Each one who is left counts as { $each } or more. So
   *[no] So
} at most { $n } can be left that way.
reason-pace = The sum is { $sum }, and must come down to { $end }. A meeting lowers it by { $pace } at most.
reason-pace-end = So it takes { meetings } at least.

## Where no sum is told

reason-more = Sums like these work for other endings too.
reason-tried = { $others ->
    [yes] For the other endings, no
   *[no] No
} simple sum shows why. The box has tried every way.
reason-no-room = With any more of them, two could still meet, and it would not be over.
reason-all = Nobody is lost, and nothing ever adds an animal. So no more can be left!
reason-there = The goal was reached before anything happened. Nothing is quicker than that!
reason-unknown = This one is so hard that the box has no proof. Perhaps you can find one!
