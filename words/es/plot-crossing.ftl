### Spanish: the plot of a crossing's tale.

plot-never-with = { $who-told } tenía prohibido estar con { $others-told }

## A party

plot-crossing-party-wish-1 = —¡Hay una fiesta, con un pastel tan alto como un pino! —dijo { $hero }, relamiéndose—. ¡Que nadie se la pierda!
plot-crossing-party-wish-2 = Era el cumpleaños de { $hero }, ¡y qué ganas tenía de celebrarlo! Pero antes de la fiesta había que cruzar.
plot-crossing-party-urge-1 = El aire ya olía a pastel recién hecho. ¡Había que darse prisa!
plot-crossing-party-urge-2 = A lo lejos ya ensayaban los músicos de la fiesta. ¡No había tiempo que perder!
plot-crossing-party-turn-1 = —¡Que ya encienden las velas del pastel! —gritó { $hero }—. ¡Un momentito, por favor!
plot-crossing-party-turn-2 = ¡Ya sonaba la música de la fiesta! { $hero } daba saltitos de impaciencia.
plot-crossing-party-answer-1 = Nadie se perdió la fiesta, y el trozo de pastel más grande fue para { $hero }.
plot-crossing-party-answer-2 = ¡Justo a tiempo para la fiesta! { $hero } apagó todas las velas de un soplido.

## A race against a storm

plot-crossing-storm-wish-1 = A lo lejos sonó un trueno. { $hero } temía las tormentas y solo quería llegar a casa antes que la lluvia.
plot-crossing-storm-wish-2 = —¡Qué nubarrones tan negros! —dijo { $hero }, temblando—. Hay que llegar a casa antes de la tormenta.
plot-crossing-storm-urge-1 = ¡Brrum, brrum! La tormenta estaba cada vez más cerca.
plot-crossing-storm-urge-2 = El viento empezó a aullar. ¡Ya venía la tormenta!
plot-crossing-storm-turn-1 = ¡Plic! A { $hero } le cayó la primera gota en la cabeza.
plot-crossing-storm-turn-2 = ¡Un relámpago! ¡Un trueno! { $hero } chilló: «¡Deprisa, deprisa!».
plot-crossing-storm-answer-1 = —¡Ya puedes llover, nube, que estoy en casa! —se rio { $hero }. Y entonces cayó el chaparrón.
plot-crossing-storm-answer-2 = Entonces estalló la tormenta. Pero { $hero } ya estaba junto al fuego, sin pizca de miedo.

## A promise

plot-crossing-promise-wish-1 = { $hero } le había prometido a la abuela: «Los traeré a todos a casa, pronto y sin un rasguño». ¡Y lo prometido es deuda!
plot-crossing-promise-wish-2 = La abuela esperaba en casa. { $hero } le había dicho: «Llegaremos todos antes de la hora de dormir. ¡Te lo prometo!».
plot-crossing-promise-urge-1 = La abuela ya estaría asomada a la ventana. ¿Cómo llegar cuanto antes?
plot-crossing-promise-urge-2 = No se podía hacer esperar a la abuela.
plot-crossing-promise-turn-1 = —¡Se lo prometí a la abuela! —susurró { $hero }, y se le escapó una lágrima.
plot-crossing-promise-turn-2 = ¿Qué diría la abuela? A { $hero } se le encogió el corazón.
plot-crossing-promise-answer-1 = —Has cumplido tu promesa —dijo la abuela, y le dio a { $hero } el abrazo más grande del mundo.
plot-crossing-promise-answer-2 = —¡No falta nadie! —dijo la abuela al abrir la puerta—. ¡Muy bien, { $hero }!

## A quarrel

plot-crossing-quarrel-wish-1 = «¡Yo primero!». «¡No, yo!». ¡Qué jaleo! A { $hero } no le gustaban los gritos. Solo quería llegar a casa y que todos hicieran las paces.
plot-crossing-quarrel-wish-2 = Todos se empujaban, y nadie quería esperar. { $hero } suspiró: «¡Ojalá lleguemos a casa sin pelearnos!».
plot-crossing-quarrel-urge-1 = —¡Vamos, que es para hoy! —gritaron todos a la vez.
plot-crossing-quarrel-urge-2 = —¿Falta mucho? —refunfuñaban todos.
plot-crossing-quarrel-turn-1 = «¡Es culpa tuya!». «¡No, tuya!». Todos discutían más fuerte que nunca.
plot-crossing-quarrel-turn-2 = Todos se enfurruñaron, y nadie quería mirar a nadie.
plot-crossing-quarrel-answer-1 = —¿Y por qué nos peleábamos? —preguntó { $hero }. Nadie se acordaba, y todos se echaron a reír.
plot-crossing-quarrel-answer-2 = Todos hicieron las paces y se fueron juntos a casa, con { $hero } a la cabeza.

## The temptation

plot-crossing-tempt-escort-1 = —¡Yo voy como un rayo! —dijo { $hero }—. Puedo ir en todos los viajes y volver enseguida.
plot-crossing-tempt-escort-2 = —A mí nadie me gana en rapidez —dijo { $hero }—. ¿Y si hago yo todos los viajes?
plot-crossing-tempt-over-1 = Parecía muy fácil: bastaba con mandar { $load-told-object } al otro lado.
plot-crossing-tempt-over-2 = ¿Y si mandaban ya { $load-told-object } al otro lado?
plot-crossing-tempt-back-1 = Parecía muy fácil: bastaba con mandar de vuelta { $load-told-object }.
plot-crossing-tempt-back-2 = ¿Y si mandaban de vuelta solo { $load-told-object }?
plot-crossing-tempt-alone-1 = Parecía muy fácil: que la granjera volviera sola, y listo.
plot-crossing-tempt-alone-2 = ¿Y si la granjera volvía sola?

## Its price

plot-crossing-price-minutes-1 = ¡Tic, tac, tic, tac! Así haría{ plot-n } falta { minutes.told } en total.
plot-crossing-price-minutes-2 = ¡Ay, ay, ay! Así haría{ plot-n } falta { minutes.told } en total.
plot-crossing-price-crossings-1 = ¡Ay, ay, ay! Así haría{ plot-n } falta { crossings.told } en total.
plot-crossing-price-crossings-2 = ¡Cuánto ir y venir! Así haría{ plot-n } falta { crossings.told } en total.
plot-crossing-price-heavy = Pero sería demasiado peso. ¡Cataplum, al agua!
plot-crossing-price-eaten = ¡Pero entonces { $eater-told } se comería { $food-told-object }!
plot-crossing-price-outnumbered = Pero entonces habría { $more-told } y solo { $than-told }. ¡Qué peligro!
plot-crossing-price-together = { $n ->
    [1] ¡Pero entonces { $who-told } se quedaría sin nadie que vigilara!
   *[other] ¡Pero entonces { $who-told } se quedarían en el mismo sitio, sin nadie que pusiera paz!
}

plot-crossing-stop-1 = —¡No, no, así no! —exclamó { $hero }, dando un brinco.
plot-crossing-stop-2 = —¡Alto! —gritó { $hero }, con el corazón al galope—. ¡Eso sí que no!
plot-crossing-stop-3 = —Ni hablar —dijo { $hero }, sacudiendo la cabeza—. Tiene que haber otra manera.

plot-crossing-doubt-1 = ¿A quién le tocaba ir? Nadie se atrevía a decirlo.
plot-crossing-doubt-2 = Y ahora, ¿quién tenía que ir? ¡Menudo lío!

## The idea

plot-crossing-idea-slow-1 = —¡Ya sé! —gritó { $hero }—. ¡Que los lentos crucen juntos! Así solo habrá que esperarlos una vez.
plot-crossing-idea-slow-2 = —¡Ya lo tengo! —gritó { $hero }—. Si los lentos van juntos, ¡irán despacito a la vez!
plot-crossing-idea-back-1 = —¡Ya sé! —gritó { $hero }—. A veces, para avanzar hay que volver atrás. ¡Mandemos de vuelta { $load-told-object }!
plot-crossing-idea-back-2 = —¡Ya lo tengo! —gritó { $hero }—. Parece un disparate, pero ¡hay que mandar de vuelta { $load-told-object }!
plot-crossing-idea-back-with-me-1 = —¡Ya sé! —gritó { $hero }—. A veces, para avanzar hay que volver atrás. ¡Me vuelvo con { $load-told }!
plot-crossing-idea-back-with-me-2 = —¡Ya lo tengo! —gritó { $hero }—. Parece un disparate, pero ¡tengo que volver con { $load-told }!
plot-crossing-idea-take-me-1 = —¡Ya sé! —gritó { $hero }—. ¡Granjera, llévame de vuelta! Ya me traerás más tarde.
plot-crossing-idea-take-me-2 = —¡Ya lo tengo! —gritó { $hero }—. ¿Quién ha dicho que tengo que quedarme aquí? ¡Granjera, me vuelvo contigo!
plot-crossing-idea-waiting-1 = —¡Ya sé! —gritó { $hero }—. Puede volver alguien que ya haya cruzado. ¡Mandemos { $load-told-object }!
plot-crossing-idea-waiting-2 = —¡Ya lo tengo! —gritó { $hero }—. Hagamos un cambio: ¡mandemos de vuelta { $load-told-object }!
plot-crossing-idea-me-1 = —¡Ya sé! —gritó { $hero }—. ¡Ahora me toca ir a mí!
plot-crossing-idea-me-2 = —¡Pues claro! —dijo { $hero }, armándose de valor—. ¡Tengo que ir yo!
plot-crossing-idea-with-me-1 = —¡Ya sé! —gritó { $hero }—. ¡Tengo que ir yo con { $load-told }!
plot-crossing-idea-with-me-2 = —¡Ya lo tengo! —gritó { $hero }—. Voy yo, ¡y me llevo { $load-told-object }!
plot-crossing-idea-next-1 = —¡Ya sé! —gritó { $hero }—. ¡Hay que mandar { $load-told-object }!
plot-crossing-idea-next-2 = —¡Ya lo tengo! —gritó { $hero }—. ¡Mandemos { $load-told-object }!

## The work

plot-crossing-refrain-1 = —¡Chof por aquí, chof por allá, la barca viene, la barca va! —cantaba { $hero }.
plot-crossing-refrain-2 = { $hero } cantaba: «¡Barquita, barquilla, de orilla en orilla!».
plot-crossing-refrain-3 = —¡Un remo, otro remo, al río no le temo! —cantaba { $hero }.
plot-crossing-refrain-4 = { $hero } cantaba: «¡Flota, flota, cascarón, que no quiero un chapuzón!».

plot-bridge-refrain-1 = —¡Cruje que cruje el puente, pasa que pasa la gente! —cantaba { $hero }.
plot-bridge-refrain-2 = { $hero } cantaba: «¡Farol, farolito, alumbra otro pasito!».
plot-bridge-refrain-3 = —¡Un pie y otro pie, que no me caeré! —cantaba { $hero }.

plot-crossing-close-call-1 = { $eater-told } miró de reojo { $food-told-object }, pero la granjera vigilaba.
plot-crossing-close-call-2 = { $eater-told } olisqueó { $food-told-object }, pero la granjera dijo: «¡Ni se te ocurra!».

## When everybody is in the right place from the start

plot-crossing-idle-look = { $hero } se preparó para un día muy largo y miró quién había en una orilla y quién en la otra.
plot-crossing-idle-idea = —¡Un momento! —se rio { $hero }—. ¡Si ya está todo el mundo en su sitio!

## When it cannot be done

plot-crossing-try = { $hero } ensayó con piedrecitas, una por viajero. Probó así y probó asá, pero siempre se quedaba alguien sin cruzar.
plot-crossing-try-one-seat = { $hero } vio enseguida el problema: quien cruzaba tenía que volver a buscar al siguiente. ¡Y así nadie se quedaba al otro lado!
plot-crossing-impossible = Le dieron vueltas y más vueltas, pero era imposible.
plot-crossing-despair-1 = —¡Así no llegaremos nunca! —sollozó { $hero }.
plot-crossing-despair-2 = A { $hero } le entraron ganas de llorar.

plot-crossing-help-weight = —¡Ya sé! —gritó { $hero }—. El problema es el peso. ¡Hagamos una barca más fuerte!
plot-bridge-help-weight = —¡Ya sé! —gritó { $hero }—. El problema es el peso. ¡Hay que reforzar el puente!
plot-crossing-help-rowers = —¡Ya sé! —gritó { $hero }—. ¡Que todo el mundo aprenda a remar!
plot-bridge-help-rowers = —¡Ya sé! —gritó { $hero }—. ¡Que todo el mundo aprenda a llevar el farol!
plot-crossing-help-rules = —¡Ya sé! —gritó { $hero }—. Si prometemos portarnos bien, ¡no harán falta tantas reglas!
plot-crossing-hope = ¡El deseo aún podía cumplirse! { $hero } se puso a bailar de alegría.
plot-crossing-helped = Entre todos lo arreglaron, y por fin pudieron cruzar.
plot-crossing-impossible-detail = así no

plot-crossing-help-none = —¡Ya sé! —dijo { $hero }—. ¡Aquí también se está muy bien!
plot-crossing-content = No era lo que { $hero } había deseado, pero le gustó casi igual.

## A deadline

plot-crossing-late = ¡Y solo tenían { minutes.told }!
plot-crossing-try-minutes = { $hero } sumó los minutos, así y asá. Nunca salían las cuentas.
plot-crossing-too-slow = Como poco se tardaba { minutes.told }, así que era imposible.
plot-crossing-needs-minutes = necesita { $n } min
plot-crossing-help-minutes = —¡Ya sé! —gritó { $hero }—. No podemos ir más deprisa, ¡pero sí salir antes!
