### Spanish: the box's screens.

## What the buttons do

hint-back = atrás
hint-menu = menú
hint-next = sigue
hint-go = ya
hint-done = listo
hint-pick = elige
hint-pause = pausa
hint-paused = pausa { $percent }%
hint-scroll = leer
hint-why = razón
hint-stop = parar
hint-skip = pulsa y salta
hint-invitation = ¡anímate!
hint-results = resultados
hint-change = cambia
hint-digit = cifra
hint-page = { $page }/{ $pages }
hint-leave = salir
hint-play-on = seguir

## Menus

menu-title = Talebox
menu-listen = Cuentos
menu-bedtime = A dormir
menu-invitation = ¡Hola, pulsa un botón y empezamos!
listen-another = Otro cuento
menu-puzzles = Acertijos
menu-more = Más
menu-hear-it = Escuchar
menu-play-it = Jugar
menu-play = Juega tú
menu-watch = Mira la búsqueda
menu-race = Carrera de búsquedas
menu-self-test = Autoprueba
menu-language = Idioma
languages-title = Idioma
challenges-title = Retos
races-title = Carrera en...
grown-ups-title = Para adultos
grown-ups-volume = Volumen { $n }%
grown-ups-speed = Velocidad { $n }%
grown-ups-bedtime = Cuentos de noche: { $n }
grown-ups-language = Idioma: { $name }

## Counts

dial-question = ¿{ $noun-gender ->
    [f] Cuántas
   *[m] Cuántos
} { $noun-plural }?
dial-name = { $noun-plural }
dial-reading = { $n-digits } { $noun-agreeing }
dial-spoken = { $noun-counted }
no-puzzle = Así no hay acertijo.

## Any tale

the-end = Fin
the-end-line = { the-end }: { $headline } ({ $detail })
taken-up = Hiciste { moves }, y así siguió el cuento.
gave-up = La búsqueda llegó hasta su límite y aún no halló un camino.
gave-up-headline = Sin hallar
gave-up-detail = llegó al límite
times = { $n-figure-f } veces
more-times = { $n ->
    [1] una vez más
   *[other] { $n-word-f } veces más
}

## Play

moves = { $n ->
    [one] { $n-figure-m } paso
   *[other] { $n-figure-m } pasos
}
play-rules = Reglas
play-undo = Deshacer
play-hint = Pista
play-finish = Termínalo por mí
play-nothing-to-undo = Aún no hay nada que deshacer.
play-leave = ¿Salir del juego?
advice-no-way = Este no tiene solución.
advice-too-big = Este es demasiado grande para una pista.
advice-move = { $n ->
    [1] Prueba: { $move }.
   *[other] Prueba: { $move }, { times }.
}
result-solved = ¡Lo lograste en { moves }!
result-best = Tu resultado: { $yours }. ¡Bravo! Nadie puede superarlo.
result-worse = Tu resultado: { $yours }. Lo mejor: { $best }. ¿Otra vez?

## Searches

thinking = Pensando...
thinking-tried = probé { moves }
diagram-reached = { $states-counted }
diagram-noun = { $states-agreeing }
race-title = Estados expandidos
race-expanded = Expandió { $states-figure-m } { $states ->
    [one] estado
   *[other] estados
}.
race-gave-up = { $search } llegó a su límite. { race-expanded }
race-impossible = { $search } vio que es imposible. { race-expanded }
race-found = { $search } usó { moves }. { race-expanded }
race-shortest = { $search } usó { moves }, el mínimo. { race-expanded }
race-quickest = { $search } usó { moves } y { $score }, el mínimo. { race-expanded }
race-slower = { $search } usó { moves } y { $score }, que no es el mínimo. { race-expanded }
race-longer = { $search } usó { moves }, { $extra } de más. { race-expanded }

## Self-test

self-test-title = Pulsa cada botón
button-up = Sube
button-down = Baja
button-select = OK
button-back = Atrás
button-held = { $button }: pulsado
button-works = { $button }: funciona
button-untried = { $button }: aún no
self-test-top = arriba
self-test-red = rojo
self-test-green = verde
self-test-blue = azul
