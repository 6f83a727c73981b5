### Spanish: the game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Aventura
players-title = ¿Quién juega?
path-level = Nivel { $n }
path-making = Nivel nuevo
album-title = Álbum
album-count = { $n } de { $all }
stars = { $n ->
    [one] { $n-figure-f } estrella
   *[other] { $n-figure-f } estrellas
}

## Playing by picture

play-row = ¡A remar!
play-walk = ¡A cruzar!
play-unload = { $kind }: bajar
play-weight = Juntos pueden pesar { $n } como mucho.
play-minutes = Se va al paso del más lento.
result-next = Siguiente
result-again = Otra vez
result-tale = El cuento
result-why = ¿Por qué?
result-record = récord: { $best }
result-is-best = ¡Lo mejor posible!
result-gift = ¡Nuevo en tu álbum: { $animal }!

## Guessing

menu-guess = Adivina quién queda
guess-question = ¿Quién quedará?
guess-right = ¡Has acertado!
guess-wrong = Esta vez no.
guess-entry = { $herds-counted }. Al final: { $left }
guess-secret = ¿Sabes el secreto?
hint-not-yet = aún no
hint-show-me = verlo

## Forgetting a player

grown-ups-forget = Borrar: { $player }
forget-question = ¿Borrar { $player }?
forget-code = Marca { $code }: { $dialled }
hint-keep = no
hint-forget = borrar

## The titles of levels

level-river-1 = El vado de la niebla
level-river-2 = El río de los patos
level-river-3 = El río bailarín
level-river-4 = El arroyo dormilón
level-river-5 = El río de plata
level-river-6 = El arroyo cantarín

level-bridge-1 = El puente que cruje
level-bridge-2 = El puente de la luna
level-bridge-3 = La pasarela oscura
level-bridge-4 = El puente de musgo
level-bridge-5 = El puente colgante
level-bridge-6 = El último farol

level-forest-1 = El bosque risueño
level-forest-2 = El valle de las setas
level-forest-3 = El bosque que susurra
level-forest-4 = El bosque del hipo
level-forest-5 = El claro de las moras
level-forest-6 = Los pinos dormidos

## The titles of levels in space

level-space-1 = La luna de queso
level-space-2 = El cometa lento
level-space-3 = Polvo de estrellas
advice-quick-back = Alguien tiene que volver. ¿Quién es el más rápido?
advice-slow-together = ¿Quiénes son los dos más lentos? ¿Podrían ir juntos?
advice-taken-back = ¿Quiénes no pueden quedarse juntos? ¿Podría volver uno de ellos?
advice-someone-waits = ¿Quién hará el viaje de vuelta? ¿Podría esperar allí un ayudante?
advice-runs-out = ¿Cómo puedes conseguirlo cuanto antes?
advice-every-turn = Lo más largo será acabar con { $kind-the-plural }. ¿Puede haber menos en cada turno?
advice-enough-already = Para acabar con { $other-the-plural } hacen falta { $kind-plural }. ¿Cuándo tendrás bastantes?
advice-two-at-once = ¿Puedes quitar dos en un solo turno?
advice-save-for-later = Para acabar con { $other-the-plural } hacen falta { $kind-plural }. ¿Y si guardas para después?
advice-make-anew = Para acabar con { $other-the-plural } hacen falta { $kind-plural }. ¿Puede hacer más el hechizo?
advice-undo = Había un camino mejor. ¡Deshaz { moves }!
idea-name = { $reason ->
    [quick-back] Vuelve el más rápido
    [runs-out] Corta pronto el hechizo
    [taken-back] Trae a alguien de vuelta
    [save-for-later] Guarda para después
    [slow-together] Los lentos van juntos
    [someone-waits] Un ayudante espera
    [every-turn] Cada turno cuenta
    [enough-already] Con eso basta
    [must-go] Algunos deben irse
    [two-at-once] Dos de golpe
   *[make-anew] Crea lo que falta
}
idea-lesson = { $reason ->
    [quick-back] Haz volver al más rápido. ¡Así pierdes menos tiempo en la vuelta!
    [runs-out] Cada comida cuesta un animal. Mira quién debe acabarse para cortar el hechizo, ¡y no crees más!
    [taken-back] Si dos no pueden quedarse juntos, tráete a uno de vuelta. ¡Ya cruzará otra vez!
    [save-for-later] A veces necesitas un animal para acabar con otro. ¡No lo gastes antes de tiempo!
    [slow-together] Que los dos más lentos vayan juntos. ¡Así los esperas una sola vez!
    [someone-waits] Deja primero al otro lado un ayudante ligero o rápido. ¡Él hará el viaje de vuelta!
    [every-turn] Mira quién tarda más en acabarse, ¡y quita uno en cada turno!
    [enough-already] Crea solo los ayudantes que necesites. ¡Los que sobren habrá que quitarlos también!
    [must-go] Hay una especie que nunca puede quedar al final, por muchos que sean. ¡Encuéntrala y acaba con ella!
    [two-at-once] Si deben acabarse dos especies, júntalas. ¡Así quitas dos de golpe!
   *[make-anew] Si necesitas un animal para acabar con otro, ¡que lo cree el hechizo!
}
result-idea = La idea: ¡{ $idea }!
result-mend = ¿Dónde falló?
result-had-help = Hazlo otra vez sin ayuda, y tendrás la tercera estrella.
path-challenge = ¡Un acertijo extra! Juégalo, o sigue andando.
land-welcome = { $land ->
    [meadow] ¡Vamos a una fiesta en las estrellas! Primero buscamos a la vaca, al final de este prado.
    [autumn] ¡Cris, cras, el Bosque Dorado! Al final nos espera el tejón.
    [snow] ¡Brrr, los Picos Nevados! Al otro lado nos espera el pingüino.
    [shore] ¡Chof, la Playa del Sol! El mono nos espera bajo la última palmera.
   *[space] ¡Tres, dos, uno, despegue! El pequeño extraterrestre nos espera con la fiesta.
}
land-met = { $land ->
    [meadow] «¡Muu, qué alegría! Yo llevo la tarta. Y esto es lo que has descubierto:»
    [autumn] «¿Una fiesta? Pues yo llevo los farolillos. Y esto es lo que has descubierto:»
    [snow] «¡Por fin! Yo llevo el helado. Y esto es lo que has descubierto:»
    [shore] «¡Uh, uh, yo también voy! Llevo mi tambor. Y esto es lo que has descubierto:»
   *[space] «¡Bip, bip! ¿Tanto camino por mí? Y esto es lo que has descubierto:»
}
land-finale = ¡Tarta, farolillos, helado y un tambor! Todos bailaron entre las estrellas, y fue gracias a ti.
land-onward = ¿Hacemos otra fiesta? ¡El camino sigue, y sus acertijos son más difíciles!
play-chairs = { $n ->
    [one] ¡Salva a un animal para la silla de la fiesta!
   *[other] En la fiesta hay { $n } sillas. ¡Salva a un animal para cada una!
}
result-chairs-filled = ¡Todas las sillas están ocupadas!
result-chairs-empty = { $n ->
    [one] ¡Oh! Queda una silla vacía.
   *[other] ¡Oh! Quedan { $n } sillas vacías.
}
play-picked = { $who-told }.
play-and-also = { $first } { $last }
play-takes = Tarda { minutes }.
play-weighs = Pesa { $n }.
play-can-row = Sabe remar.
play-can-carry = Puede llevar el farol.
play-can-steer = Sabe pilotar.
guide-hello = ¡Hola, soy tu guía! Pulsa este botón para seguir.
guide-load = Este botón sube un animal a la barca.
guide-go-back-alone = ¡Puede volver uno solo! Este botón va a la flecha.
guide-choose = ¡Te toca! Este botón elige lo que brilla.
guide-next = Este botón mueve la luz. ¡Prueba!
guide-lamp = Este botón va a la bombilla. ¡Da pistas!
guide-blocks = Los lentos gastan más bloques de tiempo. ¡Que no se acaben!
guide-spell = Este bosque está hechizado. Cada comida cuesta un animal, y el hechizo solo acaba cuando nadie puede comer.
guide-numbers = Ahora el tiempo es un número. El reloj lo suma, y la estrella marca el mejor.
guide-out-of-time = ¡Se acabó el tiempo! Sigue y ganarás una estrella, o retrocede con la flecha curva.
guide-too-few = ¡Ya quedan pocos para tantas sillas! La flecha curva deshace una comida.
guide-been-here = Ya hemos estado aquí. ¿Pedimos una pista?
guide-lead = ¡Yo te enseño! Tú solo pulsa este botón.
guide-slip = Aquí estuvo el fallo: { $move }.
guide-nudge = ¡Pide una pista!
guide-leave = ¡Pulsa otra vez!
together-title = Juntos
together-question = ¿Quién más juega?
together-alone = Solo yo
play-turn = ¡Ahora { $player }!
