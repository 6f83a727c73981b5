### Spanish: the magic forest.

forest-label = Bosque mágico
forest-easy = Fácil: bosquecito
forest-tricky = Medio: bosque chico
forest-hard = Difícil: { 17 }, { 55 } y { 6 }
forest-tally = { $herds-counted }
forest-step = comida { $n-digits }
meals = { $n ->
    [one] { $n-figure-f } comida
   *[other] { $n-figure-f } comidas
}

# The food as a verb's object. Somebody with a name of their own takes "a".
forest-food = { $food-person ->
    [yes] a { $food }
   *[no] { $food-a }
}

## Play

forest-rule = Si { $eater-a } se come { forest-food }, se vuelve { $becomes }.
forest-goal = Come hasta que nadie pueda. ¡Salva a todos los que puedas!
forest-choice = { $eater } come { $food }
forest-refusal = Para esa comida hace falta { $missing-a }, y no hay.
forest-score = { $n ->
    [one] queda { $n-figure-m } animal
   *[other] quedan { $n-figure-m } animales
}

## The opening

forest-title = El bosque mágico

forest-once-1 = Érase una vez un bosque mágico que olía a pan recién hecho.
forest-once-2 = Había una vez un bosque de robles con barbas de musgo.
forest-once-3 = Hace mucho, mucho tiempo, había un bosque con hojas de plata.
forest-once-4 = Donde se acaban los mapas había un bosque mágico.
forest-once-5 = Érase que se era un bosque que cantaba dormido.
forest-once-6 = Detrás de siete montañas había un bosque mágico.
forest-once-7 = En un país muy lejano había un bosque con bellotas de cascabel.

forest-dwellers-1 = Allí { $n ->
    [one] vivía
   *[other] vivían
} { $herds-told }.
forest-dwellers-2 = A su sombra { $n ->
    [one] descansaba
   *[other] descansaban
} { $herds-told }.
forest-dwellers-3 = Entre sus helechos { $n ->
    [one] dormía
   *[other] dormían
} { $herds-told }.
forest-dwellers-4 = Era el hogar de { $herds-told }.
forest-dwellers-5 = Por sus senderos { $n ->
    [one] paseaba
   *[other] paseaban
} { $herds-told }.

forest-empty-1 = No vivía en él ni un solo animal.
forest-empty-2 = Allí no vivía nadie, nadie.

# Agrees with the noun, so that a name of either gender may follow.
kind-called = { $kind-gender ->
    [f] llamada
   *[m] llamado
}

## The meals

forest-first-meal-1 = Para empezar, { $eater-a } se comió { forest-food } y se volvió { $becomes }.
forest-first-meal-2 = Primero, { $eater-a } se zampó { forest-food } y, ¡puf!, se volvió { $becomes }.
forest-first-meal-3 = Todo empezó cuando { $eater-a } se comió { forest-food } y se convirtió en { $becomes }.
forest-first-meal-4 = ¡Ñam! { $eater-a } se comió { forest-food } y se volvió { $becomes }.

forest-meal-1 = Entonces { $eater-a } se comió { forest-food } y se volvió { $becomes }.
forest-meal-2 = { $eater-a } se zampó { forest-food } y, ¡puf!, se volvió { $becomes }.
forest-meal-3 = Bajo un roble, { $eater-a } se tragó { forest-food } y se volvió { $becomes }.
forest-meal-4 = ¡Zas! { $eater-a } se comió { forest-food } y se volvió { $becomes }.
forest-meal-5 = { $eater-a } se comió { forest-food }, estornudó y se volvió { $becomes }.
forest-meal-6 = { $eater-a } se merendó { forest-food } y se convirtió en { $becomes }.

forest-last-meal-1 = Por fin, { $eater-a } se comió { forest-food } y se volvió { $becomes }.
forest-last-meal-2 = Solo faltaba un bocado: { $eater-a } se comió { forest-food } y se volvió { $becomes }.
forest-last-meal-3 = Al final, { $eater-a } se zampó { forest-food } y se convirtió en { $becomes }.

## Repeats

forest-others-ate = { $n ->
    [one] { $eater-gender ->
        [f] otra
       *[m] otro
    } { $eater } se comió { forest-food }
   *[other] { $eater-gender ->
        [f] otras { $eaters-told } se comieron { forest-food } cada una
       *[m] otros { $eaters-told } se comieron { forest-food } cada uno
    }
}

forest-again-1 = Luego, { forest-others-ate }.
forest-again-2 = Se corrió la voz, y { forest-others-ate }.
forest-again-3 = ¡Ñam y puf! { forest-others-ate }.
forest-again-4 = Lo mismo pasó { more-times }: { $eater-a } se comió { forest-food }.
forest-again-5 = Para no ser menos, { forest-others-ate }.
forest-again-6 = Y { more-times }, { $eater-a } se zampó { forest-food }.

forest-again-cycle-1 = Las { $length-word } últimas comidas se repitieron { more-times }.
forest-again-cycle-2 = Como un estribillo, las { $length-word } últimas comidas se repitieron { more-times }.
forest-again-cycle-3 = Un búho vio repetirse las { $length-word } últimas comidas { more-times }.
forest-again-cycle-4 = Y dale que dale: las { $length-word } últimas comidas se repitieron { more-times }.

## The ending

forest-no-meal-1 = Allí nadie podía comerse a nadie.
forest-no-meal-2 = No había a quién comerse, y el hechizo siguió dormido.

forest-empty-end = Nadie se comió nunca a nadie, y los árboles vivieron felices para siempre.

forest-ever-after-1 = Y así, { $left-told } vivieron felices para siempre.
forest-ever-after-2 = Y desde aquel día, { $left-told } vivieron felices para siempre.
forest-ever-after-3 = Y entre los helechos, { $left-told } vivieron felices para siempre.
forest-ever-after-4 = Y en aquel bosque, { $left-told } vivieron felices para siempre.

forest-ever-after-alone = Y en aquel bosque, { $left-told } vivió feliz para siempre.

forest-best-1 = Nadie lo habría hecho mejor.
forest-best-2 = Ni el búho más sabio habría tenido un plan mejor.
forest-best-3 = No había forma de que quedaran más.
forest-best-4 = Ningún mago lo habría hecho mejor.

forest-tie-1 = De otra manera habrían quedado otros tantos: { $others-told }. Pero más, imposible.
forest-tie-2 = El cuento también podía acabar con { $others-told }. Sería un empate: más no podían quedar.

forest-ties = Había otros { $n-word-m } finales igual de buenos, pero ninguno mejor.
forest-unproven = Quizá haya un final mejor: esta búsqueda no lo descarta.
forest-headline = { $left }
forest-headline-empty = Nadie
forest-headline-mixed = Quedan { $n }
forest-detail = { $n ->
    [0] sin comidas
   *[other] tras { meals }
}
forest-detail-tie = { meals }, empate

## The proof

why-stable = ¿Por qué { $total }? Para una comida hacen falta dos especies distintas.
why-stable-empty = Este bosque está vacío, así que nadie puede comer.
why-stable-only = Aquí solo hay { $left-counted }, así que nadie puede comer.
why-stable-answer = Nada cambia, y { $total } es la única respuesta y la mejor.
why-question = ¿Por qué { $total }? Cada comida cambia en uno los tres números: dos bajan y uno sube.
why-flip = Así, en cada comida, lo impar se vuelve par, y lo par, impar.
why-match = Dos números casan si ambos son pares o ambos impares. Comer nunca cambia cuáles casan.
why-zero = Solo se deja de comer cuando dos especies llegan a { 0 }. Esas dos tienen que casar.
why-parity = { $odd ->
    [yes] { $herd-counted } (impar)
   *[no] { $herd-counted } (par)
}
why-began = Empezamos con { $herds }.
why-not-last = ¿Pueden quedar { $kind-the-plural }? No: { $one-counted } y { $other-counted } no casan.
why-maybe-last = ¿Pueden quedar { $kind-the-plural }? Quizá: { $one-counted } y { $other-counted }, dos números { $odd ->
    [yes] impares
   *[no] pares
}.
why-sum = Suma { $kind-plural } y { $partner-plural }: { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = Esa suma nunca crece. Ganar { $kind-a } cuesta { $partner-a }, y ganar { $partner-a } cuesta { $kind-a }.
why-at-most = Así que { $most-n ->
    [one] queda
   *[other] quedan
} como mucho { $most-counted }.
why-highest = { $tied ->
    [yes] El tope más alto es un empate: { $winners-counted }. Nadie puede dejar más.
   *[no] El tope más alto es { $winners-counted }. Nadie puede dejar más.
}
why-answer = Y con la mejor estrategia sí se llega a { $left-counted }, tras { meals }. ¡La respuesta es { $left-n }!

## The verdicts of the solver for large forests

forest-bound = Quizá haya una forma mejor. Pero este es el límite: { $limit }.
forest-unbeaten = No había un final mejor.
forest-more-ties = Había otros finales igual de buenos, pero ninguno mejor.
