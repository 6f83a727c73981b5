### Spanish: the plot of a forest's tale.

plot-animals = { $n ->
    [one] un animal
   *[other] { $n-word-m } animales
}

plot-forest-spell-1 = El bosque estaba hechizado, y allí cada bocado era mágico.
plot-forest-spell-2 = Era un bosque encantado, donde comer era cosa de magia.

## A party

plot-forest-party-wish-1 = { $hero } quería dar una fiesta cuando acabara la comilona. ¡Pero cada bocado era un invitado menos!
plot-forest-party-wish-2 = —Cuando acabe la comilona, daré una fiesta —dijo { $hero }—. ¡Ojalá queden muchos invitados!
plot-forest-party-wish-3 = Se acercaba el cumpleaños de { $hero }, que solo deseaba una cosa: que quedaran muchos amigos para celebrarlo.
plot-forest-party-urge-1 = —¡Mi aperitivo! —dijo { $eater-a } al ver a { $food-a }.
plot-forest-party-urge-2 = Como el pastel tardaba, { $eater-a } miró con hambre a { $food-a }.
plot-forest-party-urge-3 = —¿Un bocadito antes de la fiesta? —dijo { $eater-a }, mirando a { $food-a }.
plot-forest-party-turn-1 = { $hero } colgó los farolillos. ¡Ya faltaba poco!
plot-forest-party-turn-2 = El pastel estaba listo. ¡Qué nervios tenía { $hero }!
plot-forest-party-turn-3 = { $hero } puso la mesa. ¿Vendría alguien a la fiesta?
plot-forest-party-answer-1 = Todo el bosque fue a la fiesta, y { $hero } bailó hasta el amanecer.
plot-forest-party-answer-2 = ¡Menuda fiesta! Hubo pastel para todos, y { $hero } repitió.
plot-forest-party-answer-3 = En la fiesta hubo gorritos y música, y todos gritaron: «¡Viva { $hero }!».

## A promise

plot-forest-promise-wish-1 = Con cada bocado había un animal menos. { $hero } le prometió al viejo roble: «Salvaré a todos los que pueda».
plot-forest-promise-wish-2 = —No puedo quitarles el hambre, pero salvaré a todos los que pueda —le prometió { $hero } al viejo roble.
plot-forest-promise-wish-3 = El viejo roble temía quedarse solo. { $hero } le dijo: «Salvaré a todos los que pueda. ¡Te lo prometo!».
plot-forest-promise-urge-1 = —Por un bocadito no pasa nada —dijo { $eater-a }, mirando a { $food-a }.
plot-forest-promise-urge-2 = —Yo no prometí nada —dijo { $eater-a }, relamiéndose ante { $food-a }.
plot-forest-promise-urge-3 = —El roble no se enterará —susurró { $eater-a }, olisqueando a { $food-a }.
plot-forest-promise-turn-1 = —¡Ay, mi promesa! —dijo { $hero }, a punto de llorar.
plot-forest-promise-turn-2 = El roble suspiró, y a { $hero } se le encogió el corazón.
plot-forest-promise-turn-3 = ¿Y si { $hero } había prometido demasiado?
plot-forest-promise-answer-1 = { $best ->
    [yes] —Has cumplido tu promesa —susurró el viejo roble, y { $hero } sonrió con orgullo.
   *[no] —Te has esforzado mucho —susurró el viejo roble, y { $hero } sonrió con orgullo.
}
plot-forest-promise-answer-2 = { $hero } corrió a contárselo al viejo roble, que de la alegría soltó todas sus bellotas.
plot-forest-promise-answer-3 = —Gracias, { $hero } —dijo el viejo roble, y le dio un abrazo con todas sus ramas.

## A race against winter

plot-forest-winter-wish-1 = —¡Ya viene el invierno! —dijo { $hero }, tiritando—. Ojalá queden muchos amigos para darnos calor.
plot-forest-winter-wish-2 = —¡Qué frío! —dijo { $hero }—. Ojalá quedemos muchos para pasar el invierno bien juntitos.
plot-forest-winter-wish-3 = Se acercaba el invierno. { $hero } quería dormir entre muchos amigos calentitos, pero cada bocado era un amigo menos.
plot-forest-winter-urge-1 = —Contra el frío, barriga llena —dijo { $eater-a }, mirando a { $food-a }.
plot-forest-winter-urge-2 = —¡Brrr! Necesito una cena calentita —dijo { $eater-a } al ver a { $food-a }.
plot-forest-winter-urge-3 = El frío le abrió el apetito a { $eater-a }, que se fijó en { $food-a }.
plot-forest-winter-turn-1 = —¡Deprisa, que ya caen los primeros copos! —gritó { $hero }.
plot-forest-winter-turn-2 = La escarcha ya cubría la hierba. { $hero } gritó: «¡Deprisa!».
plot-forest-winter-turn-3 = Se helaron los charcos. ¡Cómo tiritaba { $hero }!
plot-forest-winter-answer-1 = Cuando llegó el invierno, se acurrucaron todos bien juntitos, y { $hero } no pasó frío.
plot-forest-winter-answer-2 = ¡Ya podía nevar! Todos se acurrucaron, y { $hero } enseguida entró en calor.
plot-forest-winter-answer-3 = Todos pasaron el invierno abrazados, y { $hero } no tiritó ni una vez.

## A quarrel

plot-forest-quarrel-wish-1 = Los animales discutían todo el día por quién se comía a quién. { $hero } solo quería paz y muchos amigos.
plot-forest-quarrel-wish-2 = «¡Me toca comer!». «¡No, a mí!». ¡Qué jaleo! { $hero } quería que hicieran las paces mientras aún quedaran amigos.
plot-forest-quarrel-wish-3 = Siempre había pelea por la cena. { $hero } suspiraba: «¡Ojalá hagan las paces y queden muchos amigos!».
plot-forest-quarrel-urge-1 = —¡Me toca a mí! —gritó { $eater-a }, corriendo hacia { $food-a }.
plot-forest-quarrel-urge-2 = —¡Esa cena es mía! —chilló { $eater-a }, señalando a { $food-a }.
plot-forest-quarrel-urge-3 = —¡No es justo! ¡Yo quiero comerme { $food-a }! —protestó { $eater-a }.
plot-forest-quarrel-turn-1 = Todos gritaban a la vez, y { $hero } se tapó los oídos.
plot-forest-quarrel-turn-2 = «¡Es culpa tuya!». «¡No, tuya!». { $hero } quería esconderse.
plot-forest-quarrel-turn-3 = Todos discutían más fuerte que nunca.
plot-forest-quarrel-answer-1 = Ya no había por qué pelear. Todos se pidieron perdón, y { $hero } saltó de alegría.
plot-forest-quarrel-answer-2 = ¡Qué paz! Ya nadie discutía. { $hero } suspiró de puro gusto.
plot-forest-quarrel-answer-3 = —¿Amigos? —preguntó { $hero }. Y todos hicieron las paces.

## The temptation

plot-forest-price-1 = ¡Ay, no! Al final solo quedaría{ plot-n } { plot-animals }.
plot-forest-price-2 = Con ese bocado, solo se salvaría{ plot-n } { plot-animals }.
plot-forest-price-3 = ¡Pero así solo quedaría{ plot-n } { plot-animals } al final!
plot-forest-price-4 = Así solo se salvaría{ plot-n } { plot-animals }. ¡Solo { $n-word }!
plot-forest-price-5 = ¡Qué pena! Al final solo quedaría{ plot-n } { plot-animals }.

plot-forest-stop-1 = —¡Alto! —gritó { $hero }—. Podemos hacerlo mejor.
plot-forest-stop-2 = —¡Un momento! —exclamó { $hero }, dando un brinco—. ¡Eso no!
plot-forest-stop-3 = —¡No, no y no! —gritó { $hero }—. Tiene que haber otra manera.
plot-forest-stop-4 = —¡Ese bocado no, por favor! —pidió { $hero }, temblando.

plot-forest-stop-only-1 = —¡Alto! —gritó { $hero }—. ¡Solo { $eater-the-plural } pueden comer { $food-plural }!
plot-forest-stop-only-2 = —¡No! —exclamó { $hero }, dando un brinco—. ¡{ $food-the-plural }, para { $eater-the-plural }!
plot-forest-stop-only-3 = —¡Un momento! —dijo { $hero }—. { $food-the-plural } son solo para { $eater-the-plural }.

plot-forest-doubt-1 = A todos les sonaban las tripas, pero ¿por dónde empezar?
plot-forest-doubt-2 = Era hora de comer, y nadie sabía qué hacer.

## The idea

plot-hungry = { $eater-n ->
    [one] { $eater-the } quería
   *[other] { $eater-the-plural } querían
}

plot-forest-lack-1 = Pero { plot-hungry } comer { $food-plural }, y no había.
plot-forest-lack-2 = { plot-hungry } comer, pero no había ni rastro de { $food-plural }.
plot-forest-lack-3 = { plot-hungry } { $food-plural } para comer. Busca que te busca, ¡y nada!

plot-forest-idea-anew-1 = —¡Ya sé! —gritó { $hero }—. ¿No hay { $becomes-plural }? ¡Pues que { $eater-a } se vuelva { $becomes }!
plot-forest-idea-anew-2 = —¡Ya lo tengo! —gritó { $hero }—. ¡El hechizo puede convertir a { $eater-a } en { $becomes }!
plot-forest-idea-anew-3 = —¡Pues claro! —se rio { $hero }—. Si no hay { $becomes-plural }, ¡la magia nos dará { $becomes-a }!
plot-forest-idea-anew-4 = —¡Ya está! —exclamó { $hero }—. ¡Con el hechizo haremos aparecer { $becomes-a }!

plot-forest-idea-anew-me-1 = —¡Ya sé! —gritó { $hero }—. ¿No hay { $becomes-plural }? ¡Pues me convertiré en { $becomes }!
plot-forest-idea-anew-me-2 = —¡Ya lo tengo! —gritó { $hero }—. ¡Con el hechizo, yo puedo ser { $becomes }!

plot-forest-idea-better-1 = —¡Ya sé! —gritó { $hero }—. Si { $eater-a } se come { $food-a }, ¡se salvarán más!
plot-forest-idea-better-2 = —¡Ya lo tengo! —gritó { $hero }—. Que { $eater-a } se coma { $food-a }. ¡Así quedarán más!
plot-forest-idea-better-3 = —¡Pues claro! —exclamó { $hero }—. Para salvar a más, ¡{ $eater-a } debe comerse { $food-a }!
plot-forest-idea-better-me-1 = —¡Ya sé! —gritó { $hero }—. Si yo me como { $food-a }, ¡se salvarán más!
plot-forest-idea-better-me-2 = —¡Ya lo tengo! —gritó { $hero }—. Yo me comeré { $food-a }. ¡Así quedaremos más!

plot-forest-idea-first-1 = —¡Ya sé! —dijo { $hero }—. Que { $eater-a } se coma { $food-a }, y el hechizo hará lo demás.
plot-forest-idea-first-2 = —¡Ya está! —gritó { $hero }—. ¡Que empiece { $eater-a } comiéndose { $food-a }!
plot-forest-idea-first-me-1 = —¡Ya sé! —dijo { $hero }—. Me comeré { $food-a }, y el hechizo hará lo demás.
plot-forest-idea-first-me-2 = —¡Ya está! —gritó { $hero }—. Alguien tiene que atreverse. ¡Empiezo yo!

## The work

plot-forest-refrain-1 = —¡Ñam y puf, alguien cambió! ¿Serás tú o seré yo? —cantaba { $hero }.
plot-forest-refrain-2 = —¡Bocado, bocadito, cambia, cambia, animalito! —cantaba { $hero }.
plot-forest-refrain-3 = —¡Come, come, comilón, y cambia de sopetón! —cantaba { $hero }.
plot-forest-refrain-4 = { $hero } cantaba: «¡Ñam, ñam, qué merienda! ¡Puf, no hay quien lo entienda!».
plot-forest-refrain-5 = { $hero } cantaba: «¡Tripa, tripita, tripón, cambia de traje el glotón!».
plot-forest-refrain-6 = —¡Tris, tras, tris, tras, si comes, cambiarás! —cantaba { $hero }.
plot-forest-refrain-7 = { $hero } canturreaba: «¡Bocado va, bocado viene! ¡Mira ahora qué cara tiene!».
plot-forest-refrain-8 = —¡Zampa que zampa, magia sin trampa! —cantaba { $hero }.
plot-forest-refrain-9 = { $hero } cantaba: «¡Ñam por aquí, ñam por allá! ¡Puf! Y ahora, ¿quién será?».

plot-forest-run-1 = { $n ->
    [1] Luego, { $meals }.
   *[other] Luego, { $n-word-f } veces seguidas, { $meals }.
}
plot-forest-run-2 = { $n ->
    [1] Después, { $meals }.
   *[other] Después, { $meals }. ¡Y así { $n-word-f } veces!
}
plot-forest-bite = { $eater-a } se comió { $food-a }
plot-forest-bite-becomes = { $eater-a } se comió { $food-a } para volverse { $becomes }

plot-forest-counted = { $n ->
    [1] Luego hubo un bocado más.
   *[other] Luego hubo { $n-word-m } bocados más, ¡visto y no visto!
}

## The ending

plot-forest-count-1 = Se acabó la comilona, y { $hero } pasó lista: ¡{ plot-animals }!
plot-forest-count-2 = ¡Chist! Ya nadie podía comer. { $hero } contó cuántos quedaban: ¡{ $n-word }!
plot-forest-count-3 = Llegó la calma. ¿Cuántos animales quedaban? { $hero } los contó: ¡{ $n-word }!
plot-forest-count-4 = El hechizo se durmió. { $hero } contó y volvió a contar: ¡{ plot-animals }!
plot-forest-count-5 = —¡Se acabó la comilona! —anunció { $hero }—. ¡Queda{ plot-n } { plot-animals }!

plot-forest-alone-1 = Uno era muy poquito, así que { $hero } invitó a los pájaros y a las abejas a vivir en el bosque.
plot-forest-alone-2 = ¡Qué solitario estaba el bosque! Pero { $hero } silbó, y los gorriones vinieron a hacerle compañía.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = A { $hero } le daba miedo el hechizo: «¡Ay, ojalá aquí nadie se coma nunca a nadie!».
plot-forest-idle-wish-2 = —¿Y si se comen a alguien? —decía { $hero }, sin pegar ojo—. ¡Yo quiero un bosque sin peligros!
plot-forest-idle-search-1 = Así que { $hero } fue de puntillas a ver si había peligro. ¿Tras el roble? No. ¿Bajo los helechos? No. ¿Junto al arroyo? ¡Tampoco!
plot-forest-idle-search-2 = Así que { $hero } salió a vigilar. ¿Y ese «glup»? Solo una rana. ¿Y ese «uuuh»? Solo el viento.
plot-forest-idle-idea-1 = —¡Pues claro! —se rio { $hero }—. El hechizo solo despierta si alguien se come a alguien.
plot-forest-idle-idea-2 = —¡Ya lo tengo! —gritó { $hero }—. ¡Sin bocado no hay magia! Y aquí, ¿quién va a comerse a quién?
plot-forest-idle-answer-1 = ¡No había nada que temer! { $hero } se hizo un ovillo y durmió de un tirón.
plot-forest-idle-answer-2 = Era el bosque más tranquilo del mundo, y { $hero } nunca más tuvo miedo.
