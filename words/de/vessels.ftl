### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

vessel-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | { $vessel }: { $boat }
vessel-go = Los!
vessel-limit = { $vessel-the } hatte { seats }, und jemand musste steuern.
vessel-rowers = Steuern konnte nur { $who-told }.
vessel-nobody-rows = Niemand an Bord kann steuern.
vessel-hero = { $kind-the } { $hero } freute sich auf die Reise.
vessel-over-1 = { $vessel-the } brachte { $load-told-acc } hinüber.
vessel-over-2 = Alle an Bord! Hinüber fuhr{ vessel-verb } { $load-told }.
vessel-verb = { $n ->
    [one] { "" }
   *[other] en
}
vessel-back = { $load-told } brachte{ crossing-verb } { $vessel-the-acc } zurück.
vessel-arrived = Nach { crossings.told } war es geschafft, und { $vessel-the } durfte sich ausruhen.
vessel-impossible = Sie grübelten und grübelten, doch mit { seats.dat } war es unmöglich.
vessel-hero-idea = „Aha!“, rief { $hero }. „{ $vessel-the } ist zu klein. Wir brauchen mehr Plätze!“
vessel-smallest = Sie brauchten mindestens { seats }.
vessel-built = Sie bauten { $vessel-the-acc } um, kamen gut hinüber und lebten glücklich und zufrieden.
plot-vessel-refrain = „Hin und her und her und hin, bis ich endlich drüben bin!“, sang { $hero }.
plot-vessel-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir müssen { $vessel-the-acc } stärker machen!“
plot-vessel-help-rowers = „Aha!“, rief { $hero }. „Alle müssen steuern lernen!“

## Space

space-once-1 = Es waren einmal zwei kleine Planeten, die blinzelten einander im Dunkeln zu.
space-once-2 = Hoch über der letzten Wolke drehten sich einmal zwei Welten nebeneinander.
space-over-1 = Drei, zwei, eins! { $vessel-the } hob ab und brachte { $load-told-acc } hinüber.
space-over-2 = Wusch! { $load-told } sauste{ crossing-verb } zwischen den Sternen davon.
space-back = { $load-told } kam{ vessel-verb } durch den Sternenstaub zurück.
space-again = Die Sterne sahen dieselben { $length-word } Flüge { more-times }.
space-best = Kein Kapitän am ganzen Himmel kannte einen kürzeren Weg.
plot-space-refrain = „Drei, zwei, eins, wir fliegen gern, hin und her von Stern zu Stern!“, sang { $hero }.
