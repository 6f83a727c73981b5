### Spanish: the plot of a forest's tale.

plot-animals = { $n ->
    [one] un animal
   *[other] { $n-word-m } animales
}

## The idea

plot-hungry = { $eater-n ->
    [one] { $eater-the } quería
   *[other] { $eater-the-plural } querían
}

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

## A forest in which nobody can eat

plot-forest-idle-wish-1 = A { $hero } le daba miedo el hechizo: «¡Ay, ojalá aquí nadie se coma nunca a nadie!».
plot-forest-idle-wish-2 = —¿Y si se comen a alguien? —decía { $hero }, sin pegar ojo—. ¡Yo quiero un bosque sin peligros!
plot-forest-idle-search-1 = Así que { $hero } fue de puntillas a ver si había peligro. ¿Tras el roble? No. ¿Bajo los helechos? No. ¿Junto al arroyo? ¡Tampoco!
plot-forest-idle-search-2 = Así que { $hero } salió a vigilar. ¿Y ese «glup»? Solo una rana. ¿Y ese «uuuh»? Solo el viento.
plot-forest-idle-idea-1 = —¡Pues claro! —se rio { $hero }—. El hechizo solo despierta si alguien se come a alguien.
plot-forest-idle-idea-2 = —¡Ya lo tengo! —gritó { $hero }—. ¡Sin bocado no hay magia! Y aquí, ¿quién va a comerse a quién?
plot-forest-idle-answer-1 = ¡No había nada que temer! { $hero } se hizo un ovillo y durmió de un tirón.
plot-forest-idle-answer-2 = Era el bosque más tranquilo del mundo, y { $hero } nunca más tuvo miedo.
