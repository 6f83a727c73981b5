### Spanish: the plot that both families of puzzle share. Speech that opens a line has a dash, and
### speech within narration has «». Nothing agrees with the hero, whose gender may be unknown.

# The ending of a verb whose subject is $n, in any tense but the preterite.
plot-n = { $n ->
    [one] { "" }
   *[other] n
}
# The ending of a word that agrees with $kind.
plot-o = { $kind-gender ->
    [f] a
   *[m] o
}

## The hero

plot-visitor-1 = Por allí pasaba { $kind-a } { kind-called } { $hero }, con ganas de ayudar.
plot-visitor-2 = { $kind-a } { kind-called } { $hero } se acercó a ayudar.

plot-member-hero = { $hero }
    .told = { $hero }
    .told-object = a { $hero }
    .introduced = { $hero }

plot-many-rules-1 = —¿Eso es todo? —preguntó { $hero }. Pues no.
plot-many-rules-2 = { $hero } resopló. ¡Y aún había más!

## The second character

plot-rival = —{ $sound } —dijo { $rival-told }.
plot-rival-unknown = —Yo sé qué hacer —dijo { $rival-told }.

plot-sound = { $animal ->
    [goat] ¡Bee, bee!
    [wolf] ¡Auuu!
    [lion] ¡Groar!
    [chicken] ¡Pío, pío!
    [hen] ¡Clo, clo!
    [hare] ¡Corre, corre!
    [fox] ¡Yip, yip!
    [badger] ¡Ejem, ejem!
    [tortoise] ¡Calma, calma!
    [robot] ¡Bip, bip!
    [doll] ¡Mamá!
    [dinosaur] ¡Pum, pum!
    [piglet] ¡Oinc, oinc!
    [bear] ¡Grrr!
    [cub] ¡Grr, grr!
    [mouse] ¡Iiic, iiic!
    [cat] ¡Miau!
    [dog] ¡Guau, guau!
    [kitten] ¡Miau, miau!
    [puppy] ¡Guau!
    [dragon] ¡Buf, buf!
    [owl] ¡Uh, uh!
    [frog] ¡Croac, croac!
    [duck] ¡Cuac, cuac!
    [sheep] ¡Beee!
    [cow] ¡Muuu!
    [pony] ¡Hiii!
    [elephant] ¡Pruuu, pruuu!
    [monkey] ¡Uh, uh, ah!
    [penguin] ¡Cuec, cuec!
    [hedgehog] ¡Snif, snif!
    [squirrel] ¡Chic, chic!
    [crocodile] ¡Ñac, ñac!
    [unicorn] ¡Hiii!
    [alien] ¡Blip, blop!
   *[other] ¡Un momento!
}
plot-trait = { $animal ->
    [goat] Las cabras son unas metomentodo.
    [wolf] Los lobos odian esperar.
    [lion] Los leones son muy mandones.
    [chicken] Los pollos se alborotan enseguida.
    [hen] Las gallinas todo lo cacarean.
    [hare] Las liebres siempre tienen prisa.
    [fox] Los zorros se creen muy listos.
    [badger] Los tejones son cabezotas.
    [tortoise] Las tortugas nunca tienen prisa.
    [robot] Los robots se creen perfectos.
    [doll] Las muñecas son caprichosas.
    [dinosaur] Los dinosaurios pisan sin pensar.
    [piglet] Los cerditos no paran quietos.
    [bear] Los osos refunfuñan cuando esperan.
    [cub] Los oseznos no paran quietos.
    [mouse] Los ratones son muy miedicas.
    [cat] Las gatas son unas sabelotodo.
    [dog] Los perros se apuntan a todo.
    [kitten] Los gatitos saltan sin pensar.
    [puppy] Los perritos se apuntan a todo.
    [farmer] Las granjeras nunca pierden tiempo.
    [dragon] Los dragones son cascarrabias.
    [owl] Los búhos creen saberlo todo.
    [frog] Las ranas saltan sin mirar.
    [duck] Los patos siempre dan consejos.
    [sheep] Las ovejas no se complican.
    [cow] Las vacas no quieren líos.
    [pony] Los ponis van al galope.
    [elephant] Los elefantes se hacen oír.
    [monkey] Los monos nunca se callan.
    [penguin] Los pingüinos son muy formales.
    [hedgehog] Los erizos se pican enseguida.
    [squirrel] Las ardillas viven corriendo.
    [deer] Los ciervos son asustadizos.
    [crocodile] Los cocodrilos son unos bocazas.
    [giraffe] Las jirafas creen verlo todo.
    [snail] Los caracoles hablan poco, pero claro.
    [unicorn] Los unicornios son algo presumidos.
    [chameleon] Los camaleones no paran quietos.
    [alien] Los marcianos van a su aire.
   *[other] Siempre hay algún sabelotodo.
}

## The daydream and the idea

plot-caption-daydream = (solo lo imagina)
plot-caption-idea = (¡una idea!)

plot-ask-instead = —Tiene que haber otra manera —dijo { $hero }. ¿Tú qué harías?

plot-idea-1 = —¡Ya lo tengo! —gritó { $hero }—. { $because }
plot-idea-2 = —¡Ya sé! —exclamó { $hero }—. { $because }
