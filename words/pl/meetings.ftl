### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater } może zjeść { $food-acc } i wcale się od tego nie zmieni.
forest-eats-1 = Chaps! { $eater } { eater-ate } { $food-acc }.
forest-eats-2 = { $eater } { eater-munched } { $food-acc } ze smakiem.
forest-eats-again = I { more-times } { $eater } { eater-ate } { $food-acc }.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = Gdy spotkają się { $eater } i { $food }, { $vanish ->
    [yes] znikną bez śladu
   *[no] zmienią się w { $results-told-acc }
}.
meeting-1 = { $eater } { eater-met } { $food-acc }. { $vanish ->
    [yes] Puf! I już ich nie było.
   *[no] Puf! Para zmieniła się w { $results-told-acc }.
}
meeting-2 = Bęc! { $eater } { eater-bumped } na { $food-acc }. { $vanish ->
    [yes] Został tylko dymek.
   *[no] I oto { $results-told }!
}
meeting-again = I { more-times } { $eater } { eater-met } { $food-acc }.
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
meeting-aim = Czar miał prysnąć dopiero wtedy, gdy w lesie będzie tak: { $goal-told }.
meeting-aim-most = Czar miał trwać, aż nikt już nie będzie mógł się zmienić ani zniknąć.
meeting-again-cycle = Cały ten taniec, { $length-word } { $length ->
    [few] spotkania
   *[other] spotkań
} po kolei, powtórzył się { more-times }.
meeting-best = Żadnym sposobem nie zostałoby więcej.
meeting-quickest = Szybciej nikt by tego nie zrobił.
meeting-ties = { forest-ties }
meeting-empty-end = W lesie było pusto i cicho, a drzewa żyły długo i szczęśliwie.
meeting-detail = { meetings }
meeting-never = { $goal-told }? Nic z tego, wszystko jedno, kto by kogo spotkał.
meeting-for-ever = Po każdym spotkaniu trafiała się kolejna para. Czar miał się kręcić w kółko bez końca.
meeting-never-detail = czar zostaje
