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
advice-runs-out = ¿Cómo puedes acabar antes con { $kind-the-plural }?
advice-every-turn = Lo más largo será acabar con { $kind-the-plural }. ¿Puede haber menos en cada turno?
advice-enough-already = Para acabar con { $other-the-plural } hacen falta { $kind-plural }. ¿Cuándo tendrás bastantes?
advice-two-at-once = ¿Puedes quitar dos en un solo turno?
advice-save-for-later = Para acabar con { $other-the-plural } hacen falta { $kind-plural }. ¿Y si guardas para después?
advice-make-anew = Para acabar con { $other-the-plural } hacen falta { $kind-plural }. ¿Puede hacer más el hechizo?
advice-undo = Había un camino mejor. ¡Deshaz { moves }!
