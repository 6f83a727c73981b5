### Meals that change nobody, and meetings, in which nobody is eaten.

## Meals in which the eater stays what it is

forest-eats-rule = { $eater-a } puede comerse { forest-food }, y se queda igual.
forest-eats-1 = ¡Ñam! { $eater-a } se comió { forest-food }.
forest-eats-2 = { $eater-a } se merendó { forest-food }.
forest-eats-again = Y { more-times }, { $eater-a } se comió { forest-food }.

## One meeting. $results stand in the place of $eater and $food, unless $vanish is yes.

meeting-rule = Si { $eater-a } se encuentra con { $food-a }, { $vanish ->
    [yes] desaparecen a la vez
   *[no] se convierten en { $results-told }
}.
meeting-1 = { $eater-a } se encontró con { $food-a }. { $vanish ->
    [yes] ¡Puf! Desaparecieron.
   *[no] ¡Puf! Ahora eran { $results-told }.
}
meeting-2 = ¡Pum! { $eater-a } chocó con { $food-a } y { $vanish ->
    [yes] se esfumaron
   *[no] se convirtieron en { $results-told }
}.
meeting-again = Y { more-times }, { $eater-a } se encontró con { $food-a }.
meeting-choice = { $eater } y { $food }
meeting-choice-becomes = { $eater } y { $food }: { $results }

## A forest that has meetings, or a goal. $goal is a list of the counts to reach.

meetings = { $n-figure-m } { $n ->
    [one] encuentro
   *[other] encuentros
}
meeting-goal = Sigue hasta que no haya parejas. ¡Salva a todos los que puedas!
meeting-reach = Meta: { $goal-told }. ¡Cuantos menos encuentros, mejor!
meeting-refusal = Para eso faltan { $missing-plural }.
meeting-aim = Para romper el hechizo, la cuenta tenía que quedar así: { $goal-told }.
meeting-aim-most = El hechizo duraría hasta que no quedara ninguna de esas parejas.
meeting-again-cycle = Los { $length-word } últimos encuentros se repitieron { more-times }.
meeting-best = No había forma de que quedaran más.
meeting-quickest = Nadie lo habría logrado con menos encuentros.
meeting-ties = Había { $n ->
    [one] otro final igual de bueno
   *[other] otros { $n-word-m } finales igual de buenos
}, pero ninguno mejor.
meeting-empty-end = El bosque quedó vacío y en calma, y los árboles vivieron felices para siempre.
meeting-detail = tras { meetings }
meeting-never = ¿{ $goal-told }? Se juntaran como se juntaran, era imposible.
meeting-for-ever = Se juntaran como se juntaran, siempre quedaba otra pareja. El hechizo no acabaría nunca.
meeting-never-detail = sigue el hechizo
