### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

plot-meeting-spell = Der Wald war verwunschen, und jedes Treffen war Zauberei.

## A nap. Its turn comes before the idea. In an urge, $eater would like to meet $food.

plot-meeting-nap-wish = Bei all dem Gezauber hatte { $hero } seit einer Woche kein Auge zugetan. „Der Zauber muss enden, und zwar gut!“
plot-meeting-nap-urge = Da erspähte { $eater-a } { $food-a-acc }. Warum nicht gleich die beiden, und dann ab ins Bett?
plot-meeting-nap-turn = { $hero } gähnte gewaltig. Das Denken fiel so schwer!
plot-meeting-nap-answer = Endlich war es still. { $hero } kuschelte sich ins Moos und schlief bis Dienstag.

## A painting. Its turn comes before the last meeting.

plot-meeting-painting-wish = { $hero } wollte so gern den ganzen Wald malen. „Aber hier hält ja nichts still! Erst muss der Zauber aufhören.“
plot-meeting-painting-urge = Die Farbe trocknete schon, und { $eater-a } hüpfte auf { $food-a-acc } zu. Warum auch nicht?
plot-meeting-painting-turn = { $hero } tauchte den Pinsel ein. „Gleich ist es so weit!“
plot-meeting-painting-answer = Endlich hielt alles still, und { $hero } malte das schönste Bild der Welt.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price = O weh! So gäbe es am Ende { $n ->
    [0] niemanden mehr
   *[other] nur noch { plot-animals }
}.
plot-meeting-price-meetings = O weh! Das wären insgesamt { $n-word } Treffen. Zu viele!
plot-meeting-price-never = O weh! Danach ließe sich der Zauber nie mehr brechen.

## The idea, the work and the ending

plot-meeting-idea = „Aha!“, rief { $hero }. „Ich weiß, wer sich treffen muss! { $eater-a } muss { $food-a-acc } finden.“
plot-meeting-refrain = „Zwei und zwei, wer ist jetzt dran? Kommt herbei und stellt euch an!“, sang { $hero }.
plot-meeting-bite = { $eater-a } traf { $food-a-acc }
plot-meeting-bite-becomes = { $eater-a } und { $food-a } { $vanish ->
    [yes] verschwanden
   *[no] wurden { $results-told }
}
plot-meeting-counted = { $n ->
    [1] Dann gab es noch ein Treffen.
   *[other] Dann folgten { $n-word } Treffen, schneller, als man erzählen kann.
}
plot-meeting-count = Der Zauber war vorbei. { $hero } zählte, wer übrig war: { $n-word }!
plot-meeting-broken = { $hero } zählte nach: { $goal-told }. Pling! Der Zauber war gebrochen.
plot-meeting-idle-idea = „Moment mal!“, lachte { $hero }. „Es gibt ja gar nichts mehr zu tun!“

## When the spell cannot be ended

plot-meeting-try = { $hero } probierte es mit Eicheln aus, mal so, mal so und auf jede andere Weise.
plot-meeting-despair = „Dann wird mein Wunsch ja nie wahr“, schniefte { $hero }.
plot-meeting-never-idea = „Ich weiß was!“, sagte { $hero }. „Wenn niemand den Zauber brechen kann, machen wir einen Tanz daraus!“
