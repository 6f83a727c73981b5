### Spanish: the plot that both families of puzzle share. Speech that opens a line has a dash, and
### speech within narration has «». Nothing agrees with the hero, whose gender may be unknown.

# The ending of a verb whose subject is $n, in any tense but the preterite.
plot-n = { $n ->
    [one] { "" }
   *[other] n
}

## The hero

plot-visitor-1 = Por allí pasaba { $kind-a } { kind-called } { $hero }, siempre con ganas de ayudar.
plot-visitor-2 = { $kind-a } { kind-called } { $hero } se acercó a curiosear.

plot-member-hero = { $hero }
    .told = { $hero }
    .told-object = a { $hero }
    .introduced = { $hero }

plot-many-rules-1 = —¿Eso es todo? —preguntó { $hero }. Pues no, aún había más.
plot-many-rules-2 = { $hero } tragó saliva. ¡Y eso no era todo!

## The temptation

plot-dream-1 = { $hero } cerró los ojos y se lo imaginó.
plot-dream-2 = «¿Qué pasaría?», pensó { $hero }, y se puso a imaginar.
plot-dream-3 = { $hero } se paró a imaginar qué pasaría.
plot-dream-4 = { $hero } lo vio todo como en un sueño.
plot-dream-5 = Antes de nada, { $hero } se lo imaginó.
plot-dream-6 = —A ver, voy a imaginármelo —dijo { $hero }.
plot-dream-7 = { $hero } miró al cielo y se lo imaginó.
plot-caption-daydream = (solo lo imagina)

## The idea

plot-caption-idea = (¡una idea!)
