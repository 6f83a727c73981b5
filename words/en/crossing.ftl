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
crossing-once-6 = One misty morning, a river lay across the road.
crossing-once-7 = There was once a river where the fish wore crowns.

crossing-hero-1 = One of the { $kind-plural } was called { $hero }.
crossing-hero-2 = The smallest of the { $kind-plural } was { $hero }.
crossing-hero-3 = { $hero } { $kind-the } had never been in a boat.
crossing-hero-4 = Keep an eye on { $hero } { $kind-the }.

crossing-hero-only-1 = { $kind-the } was called { $hero }.
crossing-hero-only-2 = { $hero } { $kind-the } had never been in a boat.
crossing-hero-only-3 = { $kind-the } was named { $hero }, and hated getting wet.

## The crossings. $load is who is in the boat, $n how many they are, and $to the bank ahead.

crossing-over-1 = { $load-told } pushed off for the { $to } bank.
crossing-over-2 = Splish, splash! Over went { $load-told }.
crossing-over-3 = Dip, dip: { $load-told } paddled across.
crossing-over-4 = The boat bobbed over with { $load-told }.
crossing-over-5 = { $load-told } rowed over through the mist.
crossing-over-6 = Past the ducks and over the water went { $load-told }.

crossing-back-1 = { $load-told } brought the boat back.
crossing-back-2 = Back came { $load-told }.
crossing-back-3 = The boat was needed, so { $load-told } rowed back.
crossing-back-4 = With a sigh, { $load-told } paddled back.
crossing-back-5 = { $load-told } turned the boat and went back.

crossing-rowed-over-1 = She took { $load-told } over.
crossing-rowed-over-2 = Splish, splash! Over she went with { $load-told }.
crossing-rowed-over-3 = She rowed { $load-told } across.
crossing-rowed-over-4 = Past the ducks she ferried { $load-told }.
crossing-rowed-over-5 = Into the boat went { $load-told }, and over they bobbed.

crossing-rowed-back-1 = But she took { $load-told } back with her!
crossing-rowed-back-2 = Then, clever farmer, she brought { $load-told } back.
crossing-rowed-back-3 = And back she came, with { $load-told } aboard.

crossing-alone-back-1 = She rowed back alone.
crossing-alone-back-2 = Back she came, humming, all by herself.
crossing-alone-back-3 = She drifted back with nobody but the wind.
crossing-alone-back-4 = Then she went back alone, light as a leaf.

crossing-alone-over-1 = She rowed over alone.
crossing-alone-over-2 = Over she went, all by herself.

crossing-again-1 = Those { $length-word } crossings came round { more-times }.
crossing-again-2 = To and fro! The same { $length-word } crossings, { more-times }.
crossing-again-3 = The heron watched those { $length-word } crossings { more-times }.
crossing-again-4 = Over and back, the same { $length-word } crossings were made { more-times }.

## Turning points

crossing-hero-over-1 = { $hero } crossed with both eyes shut.
crossing-hero-over-2 = On the way, { $hero } waved to the fish.
crossing-hero-over-3 = { $hero } sang all the way across.
crossing-hero-over-4 = { $hero } sat in the bow, very proud.

crossing-hero-back-1 = Poor { $hero } was back at the start!
crossing-hero-back-2 = "Back again?" grumbled { $hero }.
crossing-hero-back-3 = It was { $hero } who had to go. Brave { $hero }!
crossing-hero-back-4 = To and fro! { $hero } felt a little dizzy.

crossing-half-1 = Half of them were over now.
crossing-half-2 = That made half of them across.
crossing-half-3 = Half were over, and the frogs cheered.

crossing-last-1 = Just one crossing more!
crossing-last-2 = Now for the last time.
crossing-last-3 = At last, only one trip was left.

## The ending

crossing-already = But the wish had already come true, so the boat stayed where it was.
crossing-arrived-1 = So it was done in { crossings.told }, without a nibble.
crossing-arrived-2 = { crossings.told }, and everyone was safe!
crossing-arrived-3 = After { crossings.told }, the boat could rest.

crossing-best-1 = There is no shorter way.
crossing-best-2 = Nobody could have done it in fewer.
crossing-best-3 = Not even the heron knew a shorter way.

crossing-unproven = This search does not promise the shortest way.
crossing-hero-end-1 = { $hero } told the tale for years.
crossing-hero-end-2 = { $hero } shook dry, and fell fast asleep.
crossing-hero-end-3 = { $hero } wanted to do it all again.

crossing-ever-after-1 = And they all lived happily ever after.
crossing-ever-after-2 = Then came supper, and all lived happily ever after.

crossing-headline = All safe!
crossing-detail = in { crossings }

## When it cannot be done

crossing-impossible-1 = Every way was tried, but with { seats } it was impossible.
crossing-impossible-2 = They thought till sundown, but with { seats } it was impossible.

crossing-hero-idea-1 = Then { $hero } had an idea.
crossing-hero-idea-2 = "The boat is too small!" said { $hero }.

crossing-smallest-1 = The smallest boat that works has { seats }.
crossing-smallest-2 = A boat with { seats } would do, and none smaller.

crossing-built-1 = So they built one, and all lived happily ever after.
crossing-built-2 = They fetched planks and nails, and lived happily ever after.

crossing-stayed = So they stayed where they were, and had a picnic instead.
crossing-impossible-headline = No way!
crossing-impossible-detail = with { seats }
crossing-needs = it needs { seats }
