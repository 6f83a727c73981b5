### French: the plot that both families of puzzle share. A name may begin with a vowel and have no
### gender, so it never follows "de" or "que", and nothing agrees with it.

## The hero

plot-visitor-1 = Vint à passer { $kind-a } qui s'appelait { $hero } et qui aimait rendre service.
plot-visitor-2 = { $hero } { $kind-the }, qui passait par là, s'arrêta pour regarder.

plot-member-hero = { $hero }
    .told = { $hero }
    .a = { $hero }
    .gender = { $hero-gender }

plot-many-rules-1 = « C'est tout ? » demanda { $hero }. Eh non !
plot-many-rules-2 = { $hero } ouvrait de grands yeux. Et ce n'était pas fini !

## The temptation

plot-dream-1 = { $hero } ferma les yeux et imagina la suite.
plot-dream-2 = « Et après ? » se demanda { $hero }, la tête dans les nuages.
plot-dream-3 = { $hero } prit le temps d'imaginer la suite.
plot-dream-4 = Comme dans un rêve, { $hero } vit ce qui arriverait.
plot-dream-5 = { $hero } se demanda ce qui se passerait.
plot-dream-6 = « Imaginons un peu », dit { $hero }.
plot-dream-7 = Le nez en l'air, { $hero } imagina la suite.
plot-caption-daydream = (juste un rêve)

## The idea

plot-caption-idea = (une idée !)
