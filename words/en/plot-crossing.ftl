### The plot of a crossing's tale. Its order is at the top of plot.ftl.
###
### These serve a boat by day, a bridge at night and a rocket in space, unless they say otherwise.
### Two or more are crossing. The hero may be an animal, a child or a grown-up.

## The rules. $who and $others have the forms of member-only. A list of them has "or".

# One rule for all whom $who may not be with. It stands in file-rule as $ban.
plot-never-with = { $who-told } was not allowed to be with { $others-told }

plot-quickest = { $who-told } could cross in { minutes.told }. Nobody was quicker.
plot-slowest = But { $who-told } needed { minutes.told }. Nobody was slower.
plot-same-speed = Every trip took { minutes.told }.
plot-wait-for-the-slow = And when they went together, they could go only as fast as the slowest.
# After a crossing. $who is the slowest of those who made it.
plot-pace-1 = They had to wait for { $who-told }, so that took { minutes.told }.
plot-pace-2 = With { $who-told } along, that took { minutes.told }.

plot-too-heavy-for-anybody = { $who-told } was too heavy to go with anybody else.
# $load has three or more.
plot-too-heavy-together = { $load-told } were too heavy all together.
plot-too-heavy-with = { $who-told } could not go with { $others-told }, because together they were too heavy.

## Seven shapes. The trouble is far, then near, then here, and a short tale may stop at far or near.
## An urge ends what the second character says, inside the same quotation marks.

## A cake, by a river or a bridge

plot-cake-wish = Home was on the other side, and there a cake was baking. "We must get over before it burns!" said { $hero }.
plot-cake-far = Sniff, sniff, went { $hero }. The cake smelled nearly done.
plot-cake-near = Sniff, sniff, sniff! Now the cake smelled very, very done.
plot-cake-here = Sniff, sniff, sniff, sniff! Was that a tiny curl of smoke?
plot-cake-urge = Think of the cake!
plot-cake-answer = { $hero } ran home and opened the oven. The cake was brown and crisp and just right, and they ate it to the last crumb.

## The washing, by a river

plot-washing-wish = Home was on the other side, with all the washing out on the line. "We must get over before it rains!" said { $hero }.
plot-washing-far = { $hero } looked up. There was one cloud, as small as a sock.
plot-washing-near = { $hero } looked up again. Now the cloud was as big as a blanket.
plot-washing-here = { $hero } looked up once more, and plip! A raindrop.
plot-washing-urge = Think of the washing!
plot-washing-answer = In came the socks, in came the sheets, and down came the rain. "Too late, cloud!" laughed { $hero }.

## The fair, by a river

plot-fair-wish = On the other side there was a fair, and at three bells its gate would start to close. "We must get over, and ride the roundabout!" said { $hero }.
plot-fair-far = Dong! "That's one bell," said { $hero }.
plot-fair-near = Dong, dong! "That's two bells," said { $hero }.
plot-fair-here = Dong, dong, dong! Three bells! The gate began to creak. "Wait for us!" called { $hero }.
plot-fair-urge = Think of the roundabout!
plot-fair-answer = They slipped through the gate just in time. Round and round they rode, and { $hero } went round the most.

## A giant, by a river or a bridge

plot-giant-wish = On this side, a grumpy giant lay asleep. "We must get over before he wakes," whispered { $hero }.
plot-giant-far = Snore, went the giant, and wiggled one toe. { $hero } kept very still.
plot-giant-near = Snore, snort, went the giant, and rolled right over. { $hero } hardly dared to breathe.
plot-giant-here = Snore, snort, snuffle, went the giant, and opened one eye. "Quick!" whispered { $hero }.
plot-giant-urge = Think of the giant!
plot-giant-answer = The giant sat up and roared, "Who's there?" But nobody was. Far away on the other side, { $hero } waved.

## A candle, by a bridge

plot-candle-wish = Home was on the other side, and the candle in their lantern was their very last. "We must get over before it burns down!" said { $hero }.
plot-candle-far = { $hero } peeped at the candle. It was as long as a carrot.
plot-candle-near = { $hero } peeped again. Now the candle was as short as a thumb.
plot-candle-here = { $hero } peeped once more. The candle was as small as a pea!
plot-candle-urge = Think of the candle!
plot-candle-answer = The last of the light took them right to their own door. Then, pff! "Good night, candle," said { $hero }.

## An egg, anywhere

plot-egg-wish = On the other side lay a big speckled egg. "We must all be there to say hello when it hatches!" said { $hero }.
plot-egg-far = Tap, went the egg. "Not yet!" called { $hero }.
plot-egg-near = Tap, tap, went the egg, and there was a crack. "Not yet!" called { $hero }.
plot-egg-here = Tap, tap, tap, went the egg, and out poked a beak. "Nearly!" called { $hero }.
plot-egg-urge = Think of the egg!
plot-egg-answer = Crack! Out tumbled a damp little chick. "Hello!" said { $hero }, and the chick said, "Peep!"

## A comet, in space

plot-comet-wish = A wishing comet was coming, and it would pass only the other world. "We must be there to wish on it!" said { $hero }.
plot-comet-far = { $hero } looked for the comet. It was only a speck.
plot-comet-near = { $hero } looked again. Now the comet was as big as an apple.
plot-comet-here = { $hero } looked once more. The comet's tail lit up half the sky!
plot-comet-urge = Think of the comet!
plot-comet-answer = Whoosh, went the comet, and they all made a wish. And what did { $hero } wish for? That is a secret.

## Who is where. $over and $waiting are lists of travellers, and $n_over and $n_waiting their numbers.

plot-where-nobody-over = Nobody was over yet. Who should go first?
plot-where = Now { $over-told } { $n_over ->
    [one] was
   *[other] were
} over, and { $waiting-told } { $n_waiting ->
    [one] was
   *[other] were
} still waiting.

## The tempting way, which is never taken. $load is who would go, and $n how many they are. The second
## character has just spoken, and is not among them.

# A second character who is not one of the travellers.
plot-passer-by = { $kind-a } had been watching all this.

plot-tempt-apart = "Two slowcoaches together would be far too slow. Send { $load-told } now! { $urge }"
plot-tempt-now = "Send { $load-told } first, and get the hard part done. { $urge }"
plot-tempt-anybody = "Let { $load-told } go back. What does it matter who goes? { $urge }"
plot-tempt-stay = "Only { $load-told } need go back. Why send more? { $urge }"
plot-tempt-farmer = { $n ->
    [0] "I'll row back alone," said the farmer. "Why take anybody back? { $urge }"
   *[other] "I'll take only { $load-told } back," said the farmer. "{ $urge }"
}

## The daydream, and how it ends

plot-dream-1 = { $hero } shut both eyes, and imagined it.
plot-dream-2 = { $hero } tried it out, but only in a daydream.
plot-dream-3 = { $hero } stopped, and pictured what would happen.

# $who needs $first minutes, and $other needs $n. $same is yes if they are two of one kind.
plot-dream-apart = { $same ->
    [yes] They would wait { minutes.told } for { $who-told }, and then just as long for the other one.
   *[no] They would wait { $first-word } minutes for { $who-told } on one trip, and { $n-word } for { $other-told } on another.
}
# $load is one traveller, who needs $n minutes.
plot-dream-slow-back = Plod, plod, plod! { $load-told } would take { minutes.told } just to go back.
plot-dream-nobody-there = Over would go { $load-told }. But then who could come back for the rest? { $n ->
    [one] Only the very same one, and they would be no further on!
   *[other] Only one of them, all the way back again!
}

# $n is that of the whole way, which may still meet a deadline.
plot-crossing-price-minutes = That way would take { minutes.told } in all.
plot-crossing-price-crossings = That way would take { crossings.told } in all.
# $eater and $food are travellers, with the forms of member-only. Either may be the hero.
plot-crossing-price-eaten = Oh no! With nobody watching, { $eater-told } would eat { $food-told }!
# On a bank or in the boat.
plot-crossing-price-outnumbered = Oh no! Then there would be { $more-told }, and only { $than-told }. Not safe at all!
# $n is how many kinds $who has.
plot-crossing-price-together = { $n ->
    [1] But then { $who-told } would be left with no one to keep watch!
   *[other] Uh-oh! Then { $who-told } would be left together, and there would be trouble!
}

## The question, and the reasons. A reason stands inside the quotation marks of plot-idea.

plot-ask-over = "There must be a better way," said { $hero }. Who would you send over?
plot-ask-back = "There must be a better way," said { $hero }. Who would you send back?

plot-because-slow-together = The two slowest must go together, because then we wait for both of them at once!
plot-because-quick-back = The quickest one over there must go back, because then going back wastes the least time!
# $who goes back besides those of the tempting way. $taken is me if that is the one who speaks, and
# another if one of the same $kind is going already.
plot-because-taken-back = { $taken ->
    [me] Nobody said I had to stay here. Take me back, because then there can be no trouble! I can always cross again.
    [another] Take another { $kind } back too, because then there can be no trouble! We can always cross again.
   *[other] Take { $who-told } back too, because then there can be no trouble! We can always cross again.
}
plot-because-someone-waits = First we need a helper waiting over there, because then the helper can make that trip back instead!

# $other is the tempting way's number, and $n the best way's.
plot-compare-minutes = "That way takes { $other-word } minutes. My way takes only { $n-word }!"
plot-compare-crossings = "That way takes { $other-word } crossings. My way takes only { $n-word }!"

## The work. A tale has one refrain, and says it again and again, for a child to join in.

plot-crossing-refrain-1 = "Splish and splosh, and to and fro, over the water and back we go!" sang { $hero }.
plot-crossing-refrain-2 = { $hero } sang, "Dip the oar, and dip some more, all the way from shore to shore!"
plot-crossing-refrain-3 = "Pull, pull, the river is wide! Pull, pull, for the other side!" sang { $hero }.
plot-crossing-refrain-4 = { $hero } sang, "Bob along, bob along, little boat! Over and back, and stay afloat!"

plot-bridge-refrain-1 = "Creakety-creak and clickety-clack, over the bridge and hurry back!" sang { $hero }.
plot-bridge-refrain-2 = { $hero } sang, "Step by step, and hold on tight, follow, follow the little light!"
plot-bridge-refrain-3 = "Tip and toe, and toe and tip, mind the gap and do not slip!" sang { $hero }.

## When it cannot be done. They try, they see that it is impossible, and the hero finds what would help.

plot-crossing-try = { $hero } tried it with pebbles, this way and that way. But one pebble or another was always left behind.
plot-crossing-try-one-seat = { $hero } soon saw the trouble. Whoever went over had to come straight back to fetch the next, and so nobody could stay!
# Where more seats would not help.
plot-crossing-impossible = They puzzled and puzzled over every way there was, but it was impossible.
plot-crossing-despair-1 = "Then we shall never get there," sniffed { $hero }.
plot-crossing-despair-2 = A big tear rolled down { $hero }'s face. Plop!

plot-crossing-help-weight = "Aha!" cried { $hero }. "The boat can't carry so much. We need a stronger boat!"
plot-bridge-help-weight = "Aha!" cried { $hero }. "The bridge can't carry so much. We must make it stronger!"
plot-crossing-help-rowers = "Aha!" cried { $hero }. "Everybody must learn to row!"
plot-bridge-help-rowers = "Aha!" cried { $hero }. "Everybody must learn to carry the lantern!"
plot-crossing-help-rules = "Aha!" cried { $hero }. "If we all promise to be good, we shall not need those rules!"
# After more seats have been called for.
plot-crossing-built = Tap, tap, bang! They all set to work, and soon everybody was across.
plot-crossing-helped = Everybody helped to put things right, and then they all got across.
plot-crossing-impossible-detail = as it was

# Nothing is known to help.
plot-crossing-help-none = "I know!" said { $hero }. "We can make ourselves at home right here."
plot-crossing-content = It was not what { $hero } had wished for, but it was very nearly as good.

## A deadline

# After a temptation's price. $n is the deadline.
plot-crossing-late = And they had only { minutes.told }!
plot-crossing-try-minutes = { $hero } added up the minutes, this way and that way. It never came out right.
# In these two, $n is the time of the quickest way.
plot-crossing-too-slow = Even the quickest way took { minutes.told }, so it was impossible.
plot-crossing-needs-minutes = it needs { $n } min
plot-crossing-help-minutes = "Aha!" cried { $hero }. "We can't go any faster, but we can set off earlier!"
