### Spanish: what a tale says to the child who hears it. The English file explains each message.

plot-question-over = ¿Quién debe cruzar?
plot-question-back = ¿Quién debe volver?
plot-question-two = ¿Qué pareja eliges?
plot-pick = ¡Elige un dibujo!
plot-choice = ¿{ $load-told }?
plot-choice-meal = ¿{ $eater } come { $food }?
plot-choice-meeting = ¿{ $eater } con { $food }?
plot-suppose = { $n ->
    [0] ¿Y si la granjera fuera sola?
    [1] ¿Y si mandaran solo { $load-told-object }?
   *[other] ¿Y si mandaran { $load-told-object }?
}
plot-suppose-meal = ¿Y si { $eater-a } se come { forest-food }?
plot-suppose-meeting = ¿Y si { $eater-a } se encuentra con { $food-a }?
plot-try-again = —Valía la pena probar —dijo { $hero }—. Pero creo que hay una manera mejor.
plot-your-idea = —¡Sí! ¡Lo has encontrado! —gritó { $hero }—. { $because }
plot-your-way = —¡Y la idea ha sido tuya! No hay ninguna mejor.
plot-as-good = —¡Sí! Mejor, imposible —dijo { $hero }—. Y además hay otra manera.
plot-hello = ¡Hola, { $children }! Aquí llega un cuento.
plot-snuggle = A cerrar los ojos, { $children }. Aquí llega un cuento.
plot-question-to = ¡{ $child }! { $question }
plot-thanks = —Gracias por acompañarnos, { $children } —dijo { $hero }.
plot-good-night = Ahora todos los animales están arropados y bien dormidos. Buenas noches.
plot-good-night-to = Ahora todos los animales están arropados y bien dormidos. Buenas noches, { $children }.
