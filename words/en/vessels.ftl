### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

vessel-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | { $vessel }: { $boat }
vessel-go = Go!
vessel-limit = { $vessel-the } had { seats }, and somebody had to steer.
vessel-rowers = Only { $who-told } could steer.
vessel-nobody-rows = Nobody aboard can steer.
vessel-hero-1 = { $hero } { $kind-the } could hardly wait to set off.
vessel-hero-2 = Keep an eye on { $hero } { $kind-the }.
vessel-over-1 = Off went { $vessel-the }, with { $load-told } aboard.
vessel-over-2 = All aboard! Over went { $load-told }.
vessel-over-3 = { $load-told } set off in { $vessel-the }.
vessel-back-1 = { $load-told } brought { $vessel-the } back.
vessel-back-2 = Back came { $vessel-the }, with { $load-told } aboard.
vessel-arrived = They had made it! After { crossings.told }, { $vessel-the } could have a rest.
vessel-impossible = They puzzled and puzzled, but with only { seats } it was impossible.
vessel-hero-idea = "Aha!" cried { $hero }. "{ $vessel-the } is too small. We need more seats!"
vessel-smallest = They needed { seats }, and no fewer.
vessel-built = Tap, tap, bang! They made { $vessel-the } bigger, crossed over, and all lived happily ever after.
plot-vessel-refrain-1 = "Over we go, and back we come, tiddly-om and tiddly-um!" sang { $hero }.
plot-vessel-refrain-2 = { $hero } sang, "Hold on tight and mind your toes, here it comes and there it goes!"
plot-vessel-help-weight = "Aha!" cried { $hero }. "{ $vessel-the } can't carry so much. We must make it stronger!"
plot-vessel-help-rowers = "Aha!" cried { $hero }. "Everybody must learn to steer!"

## Space

space-once-1 = Once upon a time, two little planets winked at each other in the dark.
space-once-2 = Far, far up, past the last cloud, two worlds spun side by side.
space-once-3 = There was once a planet so small that its next-door neighbour was a moon.
space-over-1 = Three, two, one! Up went { $vessel-the }, with { $load-told } aboard.
space-over-2 = Whoosh! { $load-told } zoomed off between the stars.
space-over-3 = Past a winking star flew { $load-told }.
space-back-1 = { $load-told } flew back in { $vessel-the }.
space-back-2 = Back through the stardust came { $load-told }.
space-again = The stars watched them make the same { $length-word } flights { more-times }.
space-best = No captain in the sky knew a shorter way.
plot-space-refrain-1 = "Zoom, zoom, near and far, mind that comet, mind that star!" sang { $hero }.
plot-space-refrain-2 = { $hero } sang, "Three, two, one, and off we fly, there and back across the sky!"
