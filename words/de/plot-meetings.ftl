### German: the plot of a forest that has meetings, or a goal.

## How the tempting way ends

plot-meeting-price-meetings = O weh! Das wären insgesamt { $n-word } Treffen. Zu viele!
plot-meeting-price-never = O weh! Danach wäre der Zauber nie mehr zu brechen.

## The work and the ending

plot-meeting-refrain-1 = „Zwei und zwei, wer ist jetzt dran? Kommt herbei und stellt euch an!“, sang { $hero }.
plot-meeting-refrain-2 = { $hero } sang: „Um die Eiche, durch den Klee, wer trifft wen? Juchhe, juchhe!“
plot-meeting-bite = { $eater-a } traf { $food-a-acc }
plot-meeting-bite-becomes = { $eater-a } und { $food-a } { $vanish ->
    [yes] verschwanden
   *[no] verwandelten sich in { $results-told-acc }
}
plot-meeting-counted = { $n ->
    [1] Dann gab es noch ein Treffen.
   *[other] Dann folgten { $n-word } Treffen, zu schnell zum Erzählen.
}
plot-meeting-count = Der Zauber war vorbei. { $hero } zählte nach: { plot-helpers }!
plot-meeting-broken = { $hero } zählte nach: { $goal-told }. Pling! Der Zauber war gebrochen.

## When the spell cannot be ended

plot-meeting-try = { $hero } probierte es mit Eicheln aus, mal so, mal so und auf jede andere Weise.
plot-meeting-despair = „Dann wird mein Wunsch ja nie wahr“, schniefte { $hero }.
plot-ask-for-help = „Zauber hin, Zauber her“, sagte { $hero }, „ich bitte sie einfach ganz lieb.“ Und genau das tat { $hero }.

## The turning point

plot-tempt-meeting = „Jetzt ich! Ich will { $food-a-acc } treffen. { $urge }“
plot-dream-meeting = { $hero } stellte es sich vor. { $vanish ->
    [yes] Schwupp, beide weg!
   *[no] Schwupp, { $results-told }!
} Und so ginge es weiter.
plot-compare-meetings = „Auf meine Art sind es statt { $other-word } Treffen nur { $n-word }!“
