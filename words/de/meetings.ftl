### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater-a } darf { $food-a-acc } verputzen und verwandelt sich dabei nicht.
forest-eats-1 = Happs! { $eater-a } verputzte { $food-a-acc }.
forest-eats-2 = { $eater-a } ließ sich { $food-a-acc } schmecken.
forest-eats-again = { more-times } verputzte { $eater-a } { $food-a-acc }.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = Trifft { $eater-a } auf { $food-a-acc }, { $vanish ->
    [yes] so verschwinden beide
   *[no] so werden daraus { $results-told }
}.
meeting-1 = { $eater-a } traf { $food-a-acc }. { $vanish ->
    [yes] Schwupp, weg waren sie!
   *[no] Schwupp, da standen { $results-told }!
}
meeting-2 = Rums! { $eater-a } stieß auf { $food-a-acc }, und { $vanish ->
    [yes] beide lösten sich in Luft auf
   *[no] daraus wurden { $results-told }
}.
meeting-again = { more-times } traf { $eater-a } auf { $food-a-acc }.
meeting-choice = { $eater } trifft { $food }
meeting-choice-becomes = { $eater } trifft { $food }: { $results }

## A forest that has meetings, or a goal. $goal is a list of the counts to reach.

meetings = { $n-figure-n } Treffen
meeting-goal = Spiele, bis nichts mehr geht. Lass möglichst viele übrig!
meeting-reach = Am Ende soll es { $goal-told-acc } geben. Schaffe das mit möglichst wenigen Treffen!
meeting-refusal = Dafür gibt es zu wenige { $missing-plural }.
meeting-aim = Der Zauber würde erst brechen, wenn es { $goal-told-acc } gäbe.
meeting-aim-most = Der Zauber würde erst enden, wenn nichts davon mehr geschehen könnte.
meeting-again-cycle = Die letzten { $length-word } Treffen wiederholten sich { more-times }.
meeting-best = Auf keinem anderen Weg wären mehr übrig geblieben.
meeting-quickest = Mit weniger Treffen hätte es niemand geschafft.
meeting-ties = Es gab noch { $n ->
    [one] ein anderes Ende, das ebenso gut war
   *[other] { $n-word } andere Enden, die ebenso gut waren
}, aber kein besseres.
meeting-empty-end = Der Wald war still und leer, und die Bäume lebten glücklich bis ans Ende ihrer Tage.
meeting-detail = { meetings }
meeting-never = { $goal-told }? Ganz gleich, wer wen traf: Es war unmöglich.
meeting-for-ever = Wie sie sich auch trafen, immer fand sich noch ein Paar. Der Zauber würde ewig weitergehen.
meeting-never-detail = der Zauber bleibt
