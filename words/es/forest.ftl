### Spanish: the magic forest.

forest-label = Bosque mágico
forest-easy = Fácil: bosquecito
forest-tricky = Medio: bosque chico
forest-hard = Difícil: 17, 55 y 6
forest-tally = { $herds-counted }
forest-step = comida { $n-digits }
meals = { $n ->
    [one] { $n } comida
   *[other] { $n } comidas
}

## Play

forest-rule = Si { $eater-a } se come { $food-a }, se vuelve { $becomes }.
forest-goal = Come hasta que nadie pueda. ¡Salva a todos los que puedas!
forest-choice = { $eater } come { $food }
forest-refusal = Para esa comida hace falta { $missing-a }, y no hay.
forest-score = { $n ->
    [one] queda { $n } animal
   *[other] quedan { $n } animales
}

## The opening

forest-title = El bosque mágico

forest-once-1 = Érase una vez un bosque mágico que brillaba de noche.
forest-once-2 = Había una vez un bosque de robles con barba.
forest-once-3 = Hace mucho, mucho tiempo, creció un bosque de plata.
forest-once-4 = Donde se acaban los mapas había un bosque mágico.
forest-once-5 = Érase que se era un bosque que cantaba dormido.
forest-once-6 = Cuando la luna era niña, había un bosque mágico.
forest-once-7 = En un país muy lejano había un bosque donde nevaba hacia arriba.

forest-dwellers-1 = Allí { $n ->
    [one] vivía
   *[other] vivían
} { $herds-told }.
forest-dwellers-2 = A su sombra había { $herds-told }.
forest-dwellers-3 = Entre sus helechos { $n ->
    [one] dormía
   *[other] dormían
} { $herds-told }.
forest-dwellers-4 = Era el hogar de { $herds-told }.
forest-dwellers-5 = Un búho contó allí { $herds-told }.

forest-empty-1 = No vivía en él ni un solo animal.
forest-empty-2 = Allí no vivía nadie, nadie.

forest-spell-1 = Quien se comía a un vecino se convertía en el tercer animal.
forest-spell-2 = Estaba encantado: quien comía se volvía otro animal.
forest-spell-3 = Pero una bruja lo hechizó: quien comía cambiaba de forma.
forest-spell-4 = Y, ¡ojo!, allí dabas un bocado y eras otro animal.
forest-spell-5 = Por culpa de un mago, el que comía se convertía en otro animal.

# Agrees with the noun, so that a name of either gender may follow.
kind-called = { $kind-gender ->
    [f] llamada
   *[m] llamado
}

forest-hero-1 = Este es el cuento de { $kind-a } { kind-called } { $hero }.
forest-hero-2 = Había { $kind-a } que se llamaba { $hero }.
forest-hero-3 = No pierdas de vista a { $kind-a } { kind-called } { $hero }.
forest-hero-4 = En un roble hueco vivía { $kind-a } { kind-called } { $hero }.

## The meals

forest-first-meal-1 = Una noche, { $eater-a } se comió { $food-a } y amaneció siendo { $becomes }.
forest-first-meal-2 = Primero, { $eater-a } se zampó { $food-a }. ¡Puf, { $becomes-a }!
forest-first-meal-3 = Un día, { $eater-a } vio { $food-a } y, ¡ñam!, se convirtió en { $becomes }.
forest-first-meal-4 = Al alba, { $eater-a } se comió { $food-a } y se volvió { $becomes }.

forest-first-meal-hero-1 = Una noche, { $hero } se comió { $food-a } y amaneció siendo { $becomes }.
forest-first-meal-hero-2 = Primero, { $hero } se zampó { $food-a }. ¡Puf, { $becomes-a }!
forest-first-meal-hero-3 = { $hero } se tragó { $food-a } y, ¡hip!, se volvió { $becomes }.
forest-first-meal-hero-4 = { $hero } desayunó { $food-a }, y a mediodía era { $becomes-a }.

forest-meal-1 = Luego { $eater-a } se comió { $food-a } y se volvió { $becomes }.
forest-meal-2 = { $eater-a } se zampó { $food-a }. ¡Puf, { $becomes-a }!
forest-meal-3 = Junto al río, { $eater-a } se cenó { $food-a } y se volvió { $becomes }.
forest-meal-4 = ¡Zas! { forest-eater } se comió { $food-a } y se volvió { $becomes }.
forest-meal-5 = En la niebla, { $eater-a } se comió { $food-a } y se volvió { $becomes }.
forest-meal-6 = { $eater-a } se merendó { $food-a } y se convirtió en { $becomes }.

forest-eater = { $eater-gender ->
    [f] Una
   *[m] Un
} { $eater }

forest-meal-hero-1 = Luego { $hero } se comió { $food-a } y se volvió { $becomes }.
forest-meal-hero-2 = { $hero } se zampó { $food-a }. ¡Puf! Ya era { $becomes-a }.
forest-meal-hero-3 = { $hero } se comió { $food-a } y, al mirarse, ¡era { $becomes-a }!
forest-meal-hero-4 = { $hero } se merendó { $food-a } y se convirtió en { $becomes }.

forest-last-meal-1 = Por último, { $eater-a } se comió { $food-a } y se volvió { $becomes }.
forest-last-meal-2 = Un último bocado: { $eater-a } se comió { $food-a }. ¡Puf, { $becomes-a }!
forest-last-meal-3 = Al final, { $eater-a } se cenó { $food-a } y se volvió { $becomes }.

forest-last-meal-hero-1 = Por último, { $hero } se comió { $food-a } y se volvió { $becomes }.
forest-last-meal-hero-2 = Un último bocado: { $hero } se comió { $food-a }. ¡Puf, { $becomes-a }!
forest-last-meal-hero-3 = Al final, { $hero } se cenó { $food-a } y se volvió { $becomes }.

## Repeats

forest-again-1 = Y lo mismo pasó { more-times }.
forest-again-2 = Se corrió la voz, y pasó igual { more-times }.
forest-again-3 = ¡Ñam y puf, { more-times }!
forest-again-4 = La luna vio lo mismo { more-times }.
forest-again-5 = { $eaters-told } más { $n ->
    [one] hizo
   *[other] hicieron
} lo mismo.
forest-again-6 = El hechizo se repitió { more-times }.

forest-again-cycle-1 = Esas { $length-word } comidas se repitieron { more-times }.
forest-again-cycle-2 = Como un estribillo, las { $length-word } comidas se repitieron { more-times }.
forest-again-cycle-3 = La luna vio esas { $length-word } comidas { more-times }.
forest-again-cycle-4 = Y dale que dale: las mismas { $length-word } comidas, { more-times }.

forest-among-those-hero-1 = También { $hero } se comió { $food-a } y se volvió { $becomes }.
forest-among-those-hero-2 = { $hero } se animó, se comió { $food-a } y se volvió { $becomes }.

forest-last-of-those-1 = Con el último bocado apareció { $becomes-a } más. Luego, silencio.
forest-last-of-those-2 = Apareció { $becomes-a } más, y se acabó el banquete.

forest-last-of-those-hero-1 = El último bocado lo dio { $hero }, que se volvió { $becomes }.
forest-last-of-those-hero-2 = Por fin comió { $hero }, y se convirtió en { $becomes }.

## Turning points

forest-gone-1 = Ya no quedaba ni { $kind-a }.
forest-gone-2 = ¿Y { $kind-the-plural }? ¡Ni rastro!
forest-gone-3 = Así se acabaron { $kind-the-plural }.
forest-gone-4 = Ni { $kind-a } bajaba ya a beber.
forest-gone-5 = ¡Adiós, { $kind-plural }!

forest-back-1 = ¡Anda, otra vez { $kind-a }!
forest-back-2 = Así volvió a haber { $kind-a }.
forest-back-3 = ¡Sorpresa: { $kind-a } de nuevo!
forest-back-4 = ¿Quién dijo que no había { $kind-plural }?

forest-overtake-1 = Ahora había más { $kind-plural } que { $other-plural }.
forest-overtake-2 = ¡{ $kind-the-plural } ya eran más que { $other-the-plural }!
forest-overtake-3 = ¡Más { $kind-plural } que { $other-plural }! ¿Quién lo iba a decir?

forest-half-1 = Ya faltaba la mitad de los animales.
forest-half-2 = El bosque ya estaba medio vacío.
forest-half-3 = Esa noche sobró la mitad de las camas.
forest-half-4 = ¡Qué silencio! Solo quedaba la mitad.

forest-halved-1 = Ya faltaba la mitad de { $kind-the-plural }.
forest-halved-2 = { $kind-the-plural } pasaron lista: ¡solo la mitad!
forest-halved-3 = ¡Ay! Solo quedaba la mitad de { $kind-the-plural }.

## The ending

forest-no-meal-1 = Pero allí nadie podía comerse a nadie.
forest-no-meal-2 = Pero no había a quién comerse, y el hechizo se durmió.

forest-empty-end = Así que nadie se comió a nadie, y los árboles vivieron felices para siempre.

forest-hero-end-1 = ¿Y { $hero }? Ya nunca dejó de ser { $kind }.
forest-hero-end-2 = ¡{ $hero } lo logró! Era { $kind-a } feliz.
forest-hero-end-3 = A { $hero } le encantaba ser { $kind }.
forest-hero-end-4 = { $hero } sonrió, feliz de ser { $kind }.

forest-ever-after-1 = Y así, { $left } vivieron felices para siempre.
forest-ever-after-2 = Quedaron { $left }, que vivieron felices para siempre.
forest-ever-after-3 = Bajo las estrellas, { $left } vivieron felices para siempre.
forest-ever-after-4 = En paz y armonía, { $left } vivieron felices para siempre.

forest-ever-after-alone = Y con todo el bosque para sí, { $left } vivió feliz para siempre.

forest-best-1 = No podían haber quedado más.
forest-best-2 = Ni el búho habría salvado a más.
forest-best-3 = Por más vueltas que le des, no pueden quedar más.
forest-best-4 = Ningún mago lo habría hecho mejor.

forest-tie-1 = También podían quedar { $others }, pero no más.
forest-tie-2 = Hay quien lo cuenta con { $others }. Con más, nadie.

forest-ties = Había otros { $n-word } finales igual de buenos, pero ninguno mejor.
forest-unproven = Esta búsqueda no asegura el mejor final.
forest-headline = { $left }
forest-headline-empty = Nadie
forest-headline-mixed = { $n } animales
forest-detail = { $n ->
    [0] sin una comida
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
why-zero = Solo se deja de comer cuando dos especies llegan a 0. Esas dos tienen que casar.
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
