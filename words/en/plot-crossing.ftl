### The plot of a crossing's tale. The order is: the hero, the rules, the wish, and the crossings with
### their refrain. Among them come the urge, the temptation, the daydream, the price, the stop and
### the idea. The answer is last.
###
### These serve a boat by day and a bridge at night, so only the refrains name either. The hero may
### be a visitor who does not cross.

# One rule for all whom $who may not be with. It stands in file-rule as $ban. $others has "or".
plot-never-with = { $who-told } could never be with { $others-told }

## Four shapes of plot. An urge is a reason to hurry, and a turn is a moment of doubt.

## A party. There may be only one traveller. Its turn comes before the last crossing.

plot-crossing-party-wish-1 = There was going to be a party, with a cake as tall as a haystack. "We mustn't be late!" said { $hero }, who loved cake best of all.
plot-crossing-party-wish-2 = It was { $hero }'s birthday, but the party could not start until they had crossed. "Oh, I can't wait for my cake!" said { $hero }.
plot-crossing-party-urge-1 = Sniff, sniff! Was that the cake, warm from the oven? Quick, quick!
plot-crossing-party-urge-2 = The cake would not wait for ever. There was no time to lose!
plot-crossing-party-turn-1 = Far away, somebody was lighting the candles. "Wait for us!" called { $hero }.
plot-crossing-party-turn-2 = Toot, toot! The party band was ready to play. { $hero } hopped from foot to foot.
plot-crossing-party-answer-1 = Then off they ran to the party. And who had the biggest slice of cake? { $hero }!
plot-crossing-party-answer-2 = They were just in time for the party, and { $hero } got cake on both ears!

## A race against a storm. There may be only one traveller. Its turn comes before the last crossing.

plot-crossing-storm-wish-1 = Far off, thunder grumbled. { $hero } was scared of storms. "Please let us be home before the rain!"
plot-crossing-storm-wish-2 = Big black clouds were rolling in. "I want to be safe indoors before that storm comes," said { $hero }, with a shiver.
plot-crossing-storm-urge-1 = Rumble, rumble! The storm was coming closer.
plot-crossing-storm-urge-2 = Whoo, whoo, went the wind. Quick, before the storm!
plot-crossing-storm-turn-1 = Plip! The first raindrop landed on { $hero }'s nose.
plot-crossing-storm-turn-2 = Flash! Boom! "Hurry, hurry!" squeaked { $hero }.
plot-crossing-storm-answer-1 = They ran home and shut the door, just as the rain came pouring down. "Too late, storm!" laughed { $hero }.
plot-crossing-storm-answer-2 = Then down came the rain. But { $hero } was home, snug by the fire, and not one bit scared.

## A promise. Its turn comes before the idea.

plot-crossing-promise-wish-1 = "I will bring everyone home safe, and soon," { $hero } had promised Granny. And { $hero } had never broken a promise yet.
plot-crossing-promise-wish-2 = Granny was waiting at home. "We shall all be there by bedtime," { $hero } had told her. "I promise!"
plot-crossing-promise-urge-1 = Granny must be at her window by now. What was the quickest way?
plot-crossing-promise-urge-2 = Hurry, hurry! Granny was watching the clock.
plot-crossing-promise-turn-1 = But it was getting late. "Oh, I promised Granny!" whispered { $hero }.
plot-crossing-promise-turn-2 = What if they were late? What would Granny say? { $hero } felt very small.
plot-crossing-promise-answer-1 = Granny flung open her door. "You kept your promise!" she said, and gave { $hero } the biggest hug of all.
plot-crossing-promise-answer-2 = At home, Granny counted noses. "All here! You kept your promise, { $hero }!" And there was cocoa for everyone.

## A quarrel. Its turn comes before the idea.

plot-crossing-quarrel-wish-1 = "Me first!" shouted one. "No, me!" shouted another. { $hero } hated quarrels. "I just want us all home, and friends again."
plot-crossing-quarrel-wish-2 = Everybody pushed and shoved, and nobody would wait. "I wish we could all be friends, and get home," sighed { $hero }.
plot-crossing-quarrel-urge-1 = "Oh, hurry up!" they all shouted at once.
plot-crossing-quarrel-urge-2 = Grumble, grumble, grumble! Nobody wanted to wait.
plot-crossing-quarrel-turn-1 = "We're stuck, and it's your fault!" said one. "No, yours!" said another.
plot-crossing-quarrel-turn-2 = Everybody began to sulk, and nobody would look at anybody.
plot-crossing-quarrel-answer-1 = "What were we quarrelling about?" asked { $hero }. Nobody could remember, and they laughed all the way home.
plot-crossing-quarrel-answer-2 = Everybody said sorry, and they went home side by side, with { $hero } in the middle.

## The temptation, which is never done. $load is who would go, and $n how many they are.

plot-crossing-tempt-escort-1 = "I am quick!" said { $hero }. "I could take all of you over myself, and hurry back each time."
plot-crossing-tempt-escort-2 = "Nobody is quicker than me," said { $hero }. "Why don't I make every trip, and fetch you all?"
plot-crossing-tempt-over-1 = It looked so easy. Surely { $load-told } could go over now?
plot-crossing-tempt-over-2 = What if { $load-told } just went across?
plot-crossing-tempt-back-1 = It looked so easy. Surely { $load-told } could go back alone?
plot-crossing-tempt-back-2 = What if { $load-told } just went back alone?
plot-crossing-tempt-alone-1 = It looked so easy. Surely the farmer could row back alone?
plot-crossing-tempt-alone-2 = Why not just let the farmer row back alone?

## Its price. $n is that of the whole way, which may still meet a deadline.

plot-crossing-price-minutes-1 = Tick, tock, tick, tock! That way would take { minutes.told } in all.
plot-crossing-price-minutes-2 = Oh dear! That way would take { minutes.told } in all.
plot-crossing-price-crossings-1 = Oh dear! That way would take { crossings.told } in all. Too many!
plot-crossing-price-crossings-2 = To and fro, to and fro! That way would take { crossings.told } in all. Too slow!
plot-crossing-price-heavy = Wibble, wobble, splash! That would be much too heavy.
# $eater and $food are travellers, with the forms of member-only. Either may be the hero.
plot-crossing-price-eaten = Oh no! With nobody watching, { $eater-told } would eat { $food-told }!
# On a bank or in the boat.
plot-crossing-price-outnumbered = Oh no! Then there would be { $more-told }, and only { $than-told }. Not safe at all!
# $n is how many kinds $who has.
plot-crossing-price-together = { $n ->
    [1] But then { $who-told } would be left with no one to keep watch!
   *[other] Uh-oh! Then { $who-told } would be left together, and there would be trouble!
}

plot-crossing-stop-1 = { $hero } blinked the daydream away. "No, that won't do!"
plot-crossing-stop-2 = "Wait!" cried { $hero }, just in time. "Not like that!"
plot-crossing-stop-3 = Phew, it was only a daydream! "There must be a better way," said { $hero }.

# Where there is no temptation.
plot-crossing-doubt-1 = Who should go? Nobody dared to say.
plot-crossing-doubt-2 = But who should go now? It was quite a puzzle.

## The idea, which is the next crossing. $load is who makes it, and $n how many they are. Where
## the key has "me", the hero goes too, and is left out of both.

plot-crossing-idea-slow-1 = "Aha!" cried { $hero }. "The slow ones must go together! Then we only wait for them once."
plot-crossing-idea-slow-2 = "I've got it!" cried { $hero }. "Send the slow ones together, and they can be slow at the same time!"
plot-crossing-idea-back-1 = "Aha!" cried { $hero }. "Going back can help us get across! This time, { $load-told } must go back."
plot-crossing-idea-back-2 = "I've got it!" cried { $hero }. "It sounds silly, but we must send { $load-told } back!"
plot-crossing-idea-back-with-me-1 = "Aha!" cried { $hero }. "I don't have to go back alone. I can take { $load-told } with me!"
plot-crossing-idea-back-with-me-2 = "I've got it!" cried { $hero }. "It sounds silly, but { $load-told } must come back with me!"
# The hero speaks to the farmer.
plot-crossing-idea-take-me-1 = "Aha!" cried { $hero }. "Farmer, take me back with you! You can bring me over again later."
plot-crossing-idea-take-me-2 = "I've got it!" cried { $hero }. "Nobody said I had to stay here. Take me back!"
plot-crossing-idea-waiting-1 = "Aha!" cried { $hero }. "Somebody who crossed before can go back. Let's send { $load-told }!"
plot-crossing-idea-waiting-2 = "I've got it!" cried { $hero }. "We can take turns! This time, { $load-told } can go back."
plot-crossing-idea-me-1 = "Aha!" cried { $hero }. "It is my turn. I must be the one to go!"
plot-crossing-idea-me-2 = "Of course!" said { $hero }, feeling brave. "The one who must go is me!"
plot-crossing-idea-with-me-1 = "Aha!" cried { $hero }. "I must go myself, and take { $load-told } with me!"
plot-crossing-idea-with-me-2 = "I've got it!" cried { $hero }. "I shall go, and { $load-told } shall come too!"
plot-crossing-idea-next-1 = "Aha!" cried { $hero }. "I know who must go: { $load-told }!"
plot-crossing-idea-next-2 = "I've got it!" cried { $hero }. "We must send { $load-told }!"

## The work. A tale has one refrain, and says it again and again, for a child to join in.

plot-crossing-refrain-1 = "Splish and splosh, and to and fro, over the water and back we go!" sang { $hero }.
plot-crossing-refrain-2 = { $hero } sang, "Dip the oar, and dip some more, all the way from shore to shore!"
plot-crossing-refrain-3 = "Pull, pull, the river is wide! Pull, pull, for the other side!" sang { $hero }.
plot-crossing-refrain-4 = { $hero } sang, "Bob along, bob along, little boat! Over and back, and stay afloat!"

plot-bridge-refrain-1 = "Creakety-creak and clickety-clack, over the bridge and hurry back!" sang { $hero }.
plot-bridge-refrain-2 = { $hero } sang, "Step by step, and hold on tight, follow, follow the little light!"
plot-bridge-refrain-3 = "Tip and toe, and toe and tip, mind the gap and do not slip!" sang { $hero }.

# The farmer is there. $eater and $food are as in the price, and one of them is the hero.
plot-crossing-close-call-1 = { $eater-told } gave { $food-told } a hungry look. But the farmer was watching!
plot-crossing-close-call-2 = { $eater-told } shuffled up to { $food-told }. "Don't you dare!" said the farmer.

## When everybody is in the right place from the start

plot-crossing-idle-look = { $hero } got ready for a long, hard day, and counted everyone on one bank, and then on the other.
plot-crossing-idle-idea = "Wait a moment!" laughed { $hero }. "Everyone is in the right place already!"

## When it cannot be done. They try, they see that it is impossible, and the hero finds what would help.

plot-crossing-try = { $hero } tried it with pebbles, this way and that way. But one pebble or another was always left behind.
plot-crossing-try-one-seat = { $hero } soon saw the trouble. Whoever went over had to come straight back to fetch the next, and so nobody could stay!
# Where more seats would not help.
plot-crossing-impossible = They puzzled and puzzled over every way there was, but it was impossible.
plot-crossing-despair-1 = "Then we shall never get there," sniffed { $hero }.
plot-crossing-despair-2 = A big tear rolled down { $hero }'s nose. Plop!

plot-crossing-help-weight = "Aha!" cried { $hero }. "The boat can't carry so much. We need a stronger boat!"
plot-bridge-help-weight = "Aha!" cried { $hero }. "The bridge can't carry so much. We must make it stronger!"
plot-crossing-help-rowers = "Aha!" cried { $hero }. "Everybody must learn to row!"
plot-bridge-help-rowers = "Aha!" cried { $hero }. "Everybody must learn to carry the lantern!"
plot-crossing-help-rules = "Aha!" cried { $hero }. "If we all promise to be good, we shall not need those rules!"
plot-crossing-hope = So they could get there after all! { $hero } danced for joy.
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
