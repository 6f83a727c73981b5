### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price-meetings = O weh! Das wären insgesamt { $n-word } Treffen. Zu viele!
plot-meeting-price-never = O weh! Danach ließe sich der Zauber nie mehr brechen.

## The idea, the work and the ending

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

## When the spell cannot be ended

plot-meeting-try = { $hero } probierte es mit Eicheln aus, mal so, mal so und auf jede andere Weise.
plot-meeting-despair = „Dann wird mein Wunsch ja nie wahr“, schniefte { $hero }.
