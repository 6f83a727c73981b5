### Spanish: the plot of a crossing's tale.

plot-never-with = { $who-told } tenía prohibido estar con { $others-told }

## Its price

plot-crossing-price-minutes-1 = ¡Tic, tac, tic, tac! Así haría{ plot-n } falta { minutes.told } en total.
plot-crossing-price-minutes-2 = ¡Ay, ay, ay! Así haría{ plot-n } falta { minutes.told } en total.
plot-crossing-price-crossings-1 = ¡Ay, ay, ay! Así haría{ plot-n } falta { crossings.told } en total.
plot-crossing-price-crossings-2 = ¡Cuánto ir y venir! Así haría{ plot-n } falta { crossings.told } en total.
plot-crossing-price-eaten = ¡Pero entonces { $eater-told } se comería { $food-told-object }!
plot-crossing-price-outnumbered = Pero entonces habría { $more-told } y solo { $than-told }. ¡Qué peligro!
plot-crossing-price-together = { $n ->
    [1] ¡Pero entonces { $who-told } se quedaría sin nadie que vigilara!
   *[other] ¡Pero entonces { $who-told } se quedarían en el mismo sitio, sin nadie que pusiera paz!
}

## The work

plot-crossing-refrain-1 = —¡Chof por aquí, chof por allá, la barca viene, la barca va! —cantaba { $hero }.
plot-crossing-refrain-2 = { $hero } cantaba: «¡Barquita, barquilla, de orilla en orilla!».
plot-crossing-refrain-3 = —¡Un remo, otro remo, al río no le temo! —cantaba { $hero }.
plot-crossing-refrain-4 = { $hero } cantaba: «¡Flota, flota, cascarón, que no quiero un chapuzón!».

plot-bridge-refrain-1 = —¡Cruje que cruje el puente, pasa que pasa la gente! —cantaba { $hero }.
plot-bridge-refrain-2 = { $hero } cantaba: «¡Farol, farolito, alumbra otro pasito!».
plot-bridge-refrain-3 = —¡Un pie y otro pie, que no me caeré! —cantaba { $hero }.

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
