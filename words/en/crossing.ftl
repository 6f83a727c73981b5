### The tale that every crossing shares.

crossings = { $n ->
    [one] { $n } crossing
   *[other] { $n } crossings
}
seats = { $n ->
    [one] { $n } seat
   *[other] { $n } seats
}
bank-left = left
bank-right = right
bank-near = near
bank-far = far

# One kind of traveller in a list: the only one of its kind, or some of several.
traveller-only = { $kind }
    .told = { $kind-the }
traveller-some = { $kind-counted }

crossing-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | boat: { $boat }
crossing-choice = { $load }
crossing-choice-rowed = take { $load }
crossing-choice-alone = row alone
crossing-cannot-board = That load cannot board.

crossing-when = { $when ->
    [first] First,
    [then] Then
    [last] At last,
    [0] Next,
    [1] Soon
    [2] After that,
    [3] In the mist,
   *[4] By and by,
}
crossing-trip = { $wording ->
    [0] { crossing-when } { $load-told } rowed to the { $to } bank.
    [1] { crossing-when } { $load-told } paddled to the { $to } bank.
   *[2] { crossing-when } { $load-told } splashed to the { $to } bank.
}
crossing-trip-rowed = { $back ->
    [yes] { crossing-when } she brought { $load-told } back.
   *[no] { crossing-when } she took { $load-told } over.
}
crossing-trip-alone = { $back ->
    [yes] { crossing-when } she rowed back alone.
   *[no] { crossing-when } she rowed over alone.
}
crossing-repeats = To and fro: those { $length } crossings were made { times } in all.
crossing-arrived = { $n ->
    [0] But the wish had already come true, so the boat stayed where it was.
   *[other] And so the wish came true in { crossings }, without so much as a nibble.
}
crossing-best = There is no shorter way.
crossing-unproven = This search does not promise the shortest way.
crossing-headline = All safe!
crossing-detail = in { crossings }
crossing-impossible = Every way was tried, but with { seats } it was impossible.
crossing-smallest = The smallest boat that works has { seats }.
crossing-impossible-headline = No way!
crossing-impossible-detail = with { seats }
crossing-needs = it needs { seats }
