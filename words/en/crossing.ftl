### The tale that every crossing shares.

crossings = { $n ->
    [one] { $n } crossing
   *[other] { $n } crossings
}
    .told = { $n ->
        [one] { $n-word } crossing
       *[other] { $n-word } crossings
    }
seats = { $n ->
    [one] { $n-word } seat
   *[other] { $n-word } seats
}
bank-left = left
bank-right = right
bank-near = near
bank-far = far
crossing-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | boat: { $boat }

## Play

crossing-goal = Take everyone across, in as few crossings as you can!
crossing-choice = { $load }
crossing-choice-rowed = take { $load }
crossing-choice-alone = row alone
crossing-not-here = They are not all on this side.

## The opening

crossing-once-1 = Once upon a time there was a river too deep to wade.
crossing-once-2 = Long ago, a wide green river wound through the hills.
crossing-once-3 = There was once a river that had swallowed all its bridges.
crossing-once-4 = Far away ran a river as cold as a frog's toes.
crossing-once-5 = Once upon a time, a river sang its way to the sea.
crossing-once-6 = Once upon a time, a misty river ran right across the road.
crossing-once-7 = There was once a river where the fish wore crowns.

crossing-hero-1 = One of the { $kind-plural } was called { $hero }.
crossing-hero-2 = The smallest of the { $kind-plural } was { $hero }.
crossing-hero-3 = { $hero } { $kind-the } had never been in a boat.
crossing-hero-4 = Keep an eye on { $hero } { $kind-the }.

crossing-hero-only-1 = { $kind-the } was called { $hero }.
crossing-hero-only-2 = { $hero } { $kind-the } loved an adventure.
crossing-hero-only-3 = { $kind-the } was named { $hero }, and hated getting wet.

## The crossings. $load is who is in the boat, $n how many they are, and $to the bank ahead.

crossing-over-1 = { $load-told } pushed off for the { $to } bank.
crossing-over-2 = Splish, splash! Over went { $load-told }.
crossing-over-3 = Dip, dip! { $load-told } paddled across.
crossing-over-4 = The boat bobbed over with { $load-told }.
crossing-over-5 = { $load-told } rowed over through the mist.
crossing-over-6 = Past the ducks and over the water went { $load-told }.

crossing-back-1 = { $load-told } brought the boat back.
crossing-back-2 = Back came { $load-told }.
crossing-back-3 = Back over the water bobbed { $load-told }.
crossing-back-4 = Swish, swish! { $load-told } paddled back.
crossing-back-5 = { $load-told } turned the boat round and rowed back.

crossing-rowed-over-1 = The farmer took { $load-told } over.
crossing-rowed-over-2 = Splish, splash! Over went the farmer with { $load-told }.
crossing-rowed-over-3 = The farmer rowed { $load-told } across.
crossing-rowed-over-4 = The farmer rowed { $load-told } over, past the quacking ducks.
crossing-rowed-over-5 = Into the boat went { $load-told }, and over they bobbed.

crossing-rowed-back-1 = The farmer took { $load-told } back with her!
crossing-rowed-back-2 = Then the farmer rowed { $load-told } all the way back.
crossing-rowed-back-3 = Back came the farmer, with { $load-told } aboard.

crossing-alone-back-1 = The farmer rowed back alone.
crossing-alone-back-2 = Back came the farmer, humming, all by herself.
crossing-alone-back-3 = The farmer drifted back with nobody but the wind.
crossing-alone-back-4 = The farmer rowed back alone, and the boat felt as light as a leaf.

crossing-alone-over-1 = The farmer rowed over alone.
crossing-alone-over-2 = Over went the farmer, all by herself.

crossing-again-1 = Then they made those last { $length-word } crossings { more-times }.
crossing-again-2 = To and fro! They made the same { $length-word } crossings { more-times }.
crossing-again-3 = A heron watched them make the same { $length-word } crossings { more-times }.
crossing-again-4 = Over and back! They did the same { $length-word } crossings { more-times }.

## Turning points

crossing-last-1 = Just one crossing more!
crossing-last-2 = And now for the very last trip!
crossing-last-3 = At last, only one trip was left.

## The ending

crossing-already = The wish had already come true, so the boat stayed where it was.
crossing-arrived-1 = Hooray! They had done it, in { crossings.told }.
crossing-arrived-2 = Hooray! After { crossings.told }, everyone was safe.
crossing-arrived-3 = They had made it! After { crossings.told }, the boat could have a rest.

crossing-best-1 = And that was the very shortest way.
crossing-best-2 = Nobody could have found a shorter way.
crossing-best-3 = Not even the wise old heron knew a shorter way.

crossing-unproven = This search does not promise the shortest way.

crossing-ever-after-1 = And they all lived happily ever after.
crossing-ever-after-2 = And from that day on, they all lived happily ever after.

crossing-headline = All safe!
crossing-detail = in { crossings }

## When it cannot be done

crossing-impossible-1 = They thought of every way there was, but with only { seats } it was impossible.
crossing-impossible-2 = They puzzled and puzzled, but with only { seats } it was impossible.

crossing-hero-idea-1 = "Aha!" cried { $hero }. "What we need is a bigger boat!"
crossing-hero-idea-2 = "I've got it!" cried { $hero }. "If the boat is too small, let's build a bigger one!"

crossing-smallest-1 = The new boat would need { seats }. Nothing smaller would do.
crossing-smallest-2 = They needed a boat with { seats }, and no fewer.

crossing-built-1 = Tap, tap, bang! They built the boat, rowed across, and all lived happily ever after.
crossing-built-2 = They fetched planks and nails, built the boat, crossed the river, and lived happily ever after.

crossing-stayed = So they stayed where they were, and had a picnic instead.
crossing-impossible-headline = No way!
crossing-impossible-detail = with { seats }
crossing-needs = it needs { seats }
