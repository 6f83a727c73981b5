### Spanish: the plot of a forest's tale.

plot-watcher-1 = A la entrada vivía { $kind-a } { kind-called } { $hero }.
plot-watcher-2 = Cerca, en un árbol hueco, vivía { $kind-the } { $hero }.

## What the hero needs

plot-need-few-meals = Nadie ayudaría hasta acabar la comilona. Pero con cada comida quedaba un ayudante menos. «Pues cuantas menos comidas, mejor», dijo { $hero }.
plot-need-many-left = Hasta entonces, nadie ayudaría. «Y cuantos más queden, mejor», dijo { $hero }.
plot-need-few-meetings = Hasta entonces, nadie ayudaría. «Pues cuantos menos encuentros, mejor», dijo { $hero }.

## Winter

plot-winter-wish = Llegaba el invierno, y { $hero } no tenía tejado. «Necesito muchos ayudantes para hacerme uno».
plot-winter-far = Cayó una hoja. { $hero } sintió frío.
plot-winter-near = Cayeron todas las hojas. ¡Cómo tiritaba { $hero }!
plot-winter-here = Cayó un copo de nieve, ¡justo en la nariz de { $hero }!
plot-winter-urge = ¡Que llega el invierno!
plot-winter-answer = Todos trajeron ramas y musgo, y levantaron el tejado. «¡Ahora, que nieve!», dijo { $hero }.

## A turnip

plot-turnip-wish = { $hero } había plantado un nabo y no podía arrancarlo. «Necesito muchos ayudantes para tirar».
plot-turnip-far = Mientras, el nabo crecía. Ya era como un balón.
plot-turnip-near = Y el nabo crecía y crecía. ¡Ya era como una bañera!
plot-turnip-here = Y el nabo, crece que te crece. «¡Ya es como mi casa!», chilló { $hero }.
plot-turnip-urge = ¡Que el nabo no espera!
plot-turnip-answer = Todos tiraron y tiraron, y ¡plop! { $hero } hizo sopa de nabo para todos.

## The moon

plot-moon-wish = La luna se había quedado dormida. «Necesito muchos ayudantes para despertarla cantando», dijo { $hero }.
plot-moon-far = Oscureció tanto que { $hero } ya no veía los montes.
plot-moon-near = Oscureció tanto que { $hero } ya no veía los árboles.
plot-moon-here = Oscureció tanto que { $hero } chocó con la puerta. ¡Pum!
plot-moon-urge = ¡Que está oscureciendo!
plot-moon-answer = Todos cantaron a pleno pulmón, y la luna salió bostezando. «¡Buenas noches!», dijo { $hero }.

## A kite

plot-kite-wish = La cometa de { $hero } se había enredado en el roble más alto. «Necesito muchos ayudantes para sacudirlo».
plot-kite-far = ¡Fiu! El viento tiró de la cometa.
plot-kite-near = ¡Fiu, fiu! El viento le arrancó la cola a la cometa.
plot-kite-here = ¡Fiu, fiu, fiu! La cometa colgaba de un hilo. { $hero } no quería ni mirar.
plot-kite-urge = ¡Que se vuela la cometa!
plot-kite-answer = Todos sacudieron el roble, y la cometa bajó derechita hasta { $hero }.

## A brook

plot-brook-wish = Llovía y llovía, y el arroyo se acercaba a casa de { $hero }. «Necesito muchos ayudantes para hacer una presa».
plot-brook-far = ¡Plic! A { $hero } el agua le llegaba al tobillo.
plot-brook-near = ¡Plic, ploc! A { $hero } el agua le llegaba a la rodilla.
plot-brook-here = ¡Plic, ploc, chof! ¡A { $hero } el agua le llegaba a la barbilla!
plot-brook-urge = ¡Que sube el agua!
plot-brook-answer = Todos amontonaron piedras y barro, y el agua se fue: glu, glu. «¡Por fin, pies secos!», dijo { $hero }.

## The turning point

plot-forest-where = { $hero } miró alrededor y vio { $herds-told }. ¿A quién le tocaba?
plot-tempt-meal = —¡Me toca! Quiero comerme { forest-food }. { $urge }
plot-dream-meal = { $hero } se lo imaginó. ¡Ñam, puf, y aparecía { $becomes-a }! Y así, comida tras comida.
plot-dream-eats = { $hero } se lo imaginó. ¡Ñam! Y así, comida tras comida.
plot-dream-end = Al final { $n ->
    [0] no quedaría nadie
   *[other] solo quedaría{ plot-n } { $left-told }
}.

## The reasons

plot-plan = Si se acaban { $gone-the-plural }, se acaba el hechizo.
plot-plan-partly = Para cortar el hechizo cuanto antes, tienen que acabarse { $gone-the-plural }.

plot-so-fewer = { $more ->
    [yes] Si aparece otr{ plot-o } { $kind }, también habrá que quitarl{ plot-o }. ¡Mejor que no aparezca!
   *[no] ¡Así que quitemos un{ plot-o } ahora mismo!
}

plot-because-runs-out = { $plan } { plot-so-fewer }
plot-because-must-go = Al final no pueden quedar { $kind-plural }. { $plan } { plot-so-fewer }
plot-because-must-go-odd = Para que queden { $kind-plural }, los otros dos grupos deben acabarse a la vez. Pero cada comida les suma o resta uno: con { $odd-told } y { $even-told }, siempre habrá un grupo impar y otro par. ¡No pueden quedar { $kind-plural }! { plot-so-fewer }
plot-because-every-turn = { $plan } Lo más largo será acabar con { $kind-the-plural }, así que hay que quitar un{ plot-o } en cada turno. ¡Los demás irán desapareciendo mientras!
plot-because-enough-already = { $plan } Ya hay bastantes { $kind-plural } para acabar con { $other-the-plural }. ¡Otr{ plot-o } { $kind } sobraría, y habría que quitarl{ plot-o }!
plot-because-two-at-once = { $plan } ¡Que se junten { $kind-a } y { $other-a }, porque así quitamos dos de golpe!
plot-because-save-for-later = { $plan } Para acabar con { $other-the-plural } hacen falta { $kind-plural }, ¡así que guardemos un{ plot-o } para después!
plot-because-make-anew = { $plan } Para acabar con { $other-the-plural } hacen falta { $kind-plural }, ¡así que hagamos aparecer un{ plot-o }!

plot-compare-left = —Con ese plan { $other ->
    [0] no queda ningún ayudante
    [1] queda un ayudante
   *[other] quedan { $other-word-m } ayudantes
}. ¡Con el mío, { $n-word }!

## The work

plot-forest-refrain-1 = —¡Zampa que zampa, magia sin trampa! —cantaba { $hero }.
plot-forest-refrain-2 = —¡Bocado, bocadito, cambia, cambia, animalito! —cantaba { $hero }.
plot-forest-refrain-3 = —¡Come, come, comilón, y cambia de sopetón! —cantaba { $hero }.
plot-forest-refrain-4 = { $hero } cantaba: «¡Tripa, tripita, tripón, cambia de traje el glotón!».
plot-forest-refrain-5 = —¡Tris, tras, tris, tras, si comes, cambiarás! —cantaba { $hero }.
plot-forest-refrain-6 = { $hero } canturreaba: «¡Bocado va, bocado viene! ¡Mira ahora qué cara tiene!».

plot-forest-run-1 = { $n ->
    [1] { $meals }.
   *[other] { $n-word-f } veces seguidas, { $meals }.
}
plot-forest-run-2 = { $n ->
    [1] En un pispás, { $meals }.
   *[other] { $meals }. ¡Y así { $n-word-f } veces!
}
plot-forest-bite = { $eater-a } se comió { forest-food }
plot-forest-bite-becomes = { $eater-a } se comió { forest-food } para volverse { $becomes }

plot-forest-counted = { $n ->
    [1] Luego hubo una comida más.
   *[other] Luego hubo { $n-word-f } comidas más, ¡visto y no visto!
}

## The ending

plot-forest-count-1 = ¡Chist! Ya nadie masticaba. { $hero } contó cuántos quedaban: ¡{ $n-word }!
plot-forest-count-2 = Llegó la calma. ¿Cuántos quedaban? «¡{ $n-word }!», gritó { $hero }.
plot-forest-count-3 = El hechizo se durmió. { $hero } contó y volvió a contar: ¡{ $n-word }!
plot-forest-count-4 = Se acabó la comilona. «¡Queda{ plot-n } { $n-word }!», anunció { $hero }.

plot-birds-help = Faltaban ayudantes. Así que { $hero } silbó, y acudieron los pájaros.

plot-only-a-spell = ¿Y { $who-told }? ¡Si solo era un hechizo! Por la mañana, { $who-told } ya estaba{ plot-n } de vuelta, como si nada.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = A { $hero } le daba miedo el hechizo: «¡Ay, ojalá aquí nadie se coma nunca a nadie!».
plot-forest-idle-wish-2 = —¿Y si se comen a alguien? —decía { $hero }, sin pegar ojo—. ¡Yo quiero un bosque sin peligros!
plot-forest-idle-search-1 = Así que { $hero } fue de puntillas a ver si había peligro. ¿Tras el roble? No. ¿Bajo los helechos? No. ¿Junto al arroyo? ¡Tampoco!
plot-forest-idle-search-2 = Así que { $hero } salió a vigilar. ¿Y ese «glup»? Solo una rana. ¿Y ese gruñido? Solo el viento.
plot-forest-idle-idea-1 = —¡Pues claro! —se rio { $hero }—. El hechizo solo despierta con una comida, ¡y aquí nadie es comida de nadie!
plot-forest-idle-idea-2 = —¡Ya lo tengo! —gritó { $hero }—. Aquí no hay a quién comerse. ¡Y sin bocado no hay magia!
plot-forest-idle-answer-1 = ¡No había nada que temer! { $hero } se hizo un ovillo y durmió de un tirón.
plot-forest-idle-answer-2 = Era el bosque más tranquilo del mundo, y { $hero } nunca más tuvo miedo.
