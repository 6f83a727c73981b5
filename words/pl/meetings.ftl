### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater } może zjeść { $food-acc }.
forest-eats-1 = Chaps! { $eater } zjad{ eater-past } { $food-acc }.
forest-eats-2 = { $eater } schrupa{ eater-past } { $food-acc } na podwieczorek.
forest-eats-again = Powtórzyło się to { more-times }: { $eater } zjad{ eater-past } { $food-acc }.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = Gdy { $eater } spotka { $food-acc }, { $vanish ->
    [yes] cała para zniknie
   *[no] na ich miejscu pojawią się { $results-told }
}.
meeting-1 = { $eater } spotka{ eater-past } { $food-acc }. { $vanish ->
    [yes] Puf! I cała para zniknęła.
   *[no] Puf! A na ich miejscu { $results-told }!
}
meeting-2 = Bęc! { $eater } wpad{ eater-past } na { $food-acc }. { $vanish ->
    [yes] Został tylko dymek.
   *[no] I oto { $results-told }!
}
meeting-again = Powtórzyło się to { more-times }: { $eater } spotka{ eater-past } { $food-acc }.
meeting-choice = { $eater } i { $food }
meeting-choice-becomes = { $eater } i { $food }: { $results }

## A forest that has meetings, or a goal. $goal is a list of the counts to reach.

meetings = { $n-figure-n } { $n ->
    [one] spotkanie
    [few] spotkania
   *[other] spotkań
}
meeting-goal = Graj, póki się da. Ocal jak najwięcej!
meeting-reach = Cel: { $goal-counted }. Im mniej spotkań, tym lepiej!
meeting-refusal = Na to jest za mało { $missing-plural-gen }.
meeting-aim = Czar miał prysnąć pod jednym warunkiem: { $goal-told }.
meeting-aim-most = Czar miał działać aż do ostatniej pary.
meeting-again-cycle = Cały ten taniec, { $length-word } { $length ->
    [few] spotkania
   *[other] spotkań
} po kolei, powtórzył się { more-times }.
meeting-best = Więcej ocalić się nie dało.
meeting-quickest = Szybciej nikt by tego nie zrobił.
meeting-ties = { forest-ties }
meeting-empty-end = W lesie było pusto i cicho, a drzewa żyły długo i szczęśliwie.
meeting-detail = { meetings }
meeting-never = { $goal-told }? Nie pomagały żadne spotkania. To było niemożliwe.
meeting-for-ever = Po każdym spotkaniu trafiała się kolejna para. Czar miał się kręcić w kółko bez końca.
meeting-never-detail = czar zostaje
