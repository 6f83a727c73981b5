### German: what a tale says to the child who hears it. The English file explains each message.

plot-question-over = Wer soll hinüber?
plot-question-back = Wer soll zurück?
plot-question-two = Welche zwei nimmst du?
plot-pick = Such dir ein Bild aus!
plot-choice = { $load-told }?
plot-choice-meal = { $eater } frisst { $food }?
plot-choice-meeting = { $eater } und { $food }?
plot-suppose = { $n ->
    [0] Und wenn die Bäuerin allein fährt?
    [1] Und wenn sie nur { $load-told-acc } schicken?
   *[other] Und wenn sie { $load-told-acc } schicken?
}
plot-suppose-meal = Und wenn { $eater-a } { $food-a-acc } frisst?
plot-suppose-meeting = Und wenn { $eater-a } { $food-a-acc } trifft?
plot-try-again = „Einen Versuch war es wert“, sagte { $hero }. „Aber ich glaube, es geht noch besser.“
plot-your-idea = „Ja! Du hast es gefunden!“, rief { $hero }. „{ $because }“
plot-your-way = „Und das war deine Idee! Eine bessere gibt es nicht.“
plot-as-good = „Ja! Besser geht es nicht“, sagte { $hero }. „Und es gibt noch einen zweiten Weg.“
plot-hello = Hallo, { $children }! Jetzt kommt eine Geschichte.
plot-snuggle = Augen zu, { $children }. Jetzt kommt eine Geschichte.
plot-question-to = { $child }! { $question }
plot-thanks = „Danke fürs Mitkommen, { $children }“, sagte { $hero }.
plot-good-night = Nun sind alle Tiere zugedeckt und schlafen tief und fest. Gute Nacht.
plot-good-night-to = Nun sind alle Tiere zugedeckt und schlafen tief und fest. Gute Nacht, { $children }.
