### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

plot-meeting-spell = El bosque estaba hechizado, y allí cada encuentro era mágico.

## A nap. Its turn comes before the idea. In an urge, $eater would like to meet $food.

plot-meeting-nap-wish = Con tanto puf, { $hero } llevaba una semana sin dormir. «¡Este hechizo tiene que acabar, y acabar bien!».
plot-meeting-nap-urge = Entonces { $eater-a } vio a { $food-a }. ¿Y si se juntaban ya, y a la cama?
plot-meeting-nap-turn = { $hero } dio un bostezo enorme. ¡Cuánto costaba pensar!
plot-meeting-nap-answer = Ya no se oía ni un puf. { $hero } se acurrucó en el musgo y durmió hasta el martes.

## A painting. Its turn comes before the last meeting.

plot-meeting-painting-wish = { $hero } soñaba con pintar el bosque entero. «¡Pero aquí nada se está quieto! Antes tengo que acabar con el hechizo».
plot-meeting-painting-urge = La pintura se secaba, y { $eater-a } iba dando saltos hacia { $food-a }. ¿Por qué no?
plot-meeting-painting-turn = { $hero } mojó el pincel. ¡Ya casi estaba!
plot-meeting-painting-answer = Por fin todo se quedó quieto, y { $hero } pintó el cuadro más bonito del mundo.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price = ¡Ay, no! Así, al final { $n ->
    [0] no quedaría nadie
   *[other] solo quedaría{ plot-n } { plot-animals }
}.
plot-meeting-price-meetings = ¡Ay, ay! Así harían falta { $n-word-m } encuentros en total. ¡Demasiados!
plot-meeting-price-never = ¡Ay, no! Después de eso, el hechizo ya no se rompería nunca.

## The idea, the work and the ending

plot-meeting-idea = —¡Ya sé! —gritó { $hero }—. ¡Sé quiénes deben juntarse! Que { $eater-a } busque a { $food-a }.
plot-meeting-refrain = —Dos por aquí, dos por allá, ¿a quién, a quién le tocará? —cantaba { $hero }.
plot-meeting-bite = { $eater-a } se encontró con { $food-a }
plot-meeting-bite-becomes = { $eater-a } y { $food-a } { $vanish ->
    [yes] desaparecieron
   *[no] se volvieron { $results-told }
}
plot-meeting-counted = { $n ->
    [1] Luego hubo un encuentro más.
   *[other] Luego hubo { $n-word-m } encuentros más, ¡visto y no visto!
}
plot-meeting-count = Se acabó el hechizo, y { $hero } pasó lista: ¡{ plot-animals }!
plot-meeting-broken = { $hero } contó: { $goal-told }. ¡Plin! El hechizo se había roto.
plot-meeting-idle-idea = —¡Un momento! —se rio { $hero }—. ¡Si ya no queda nada por hacer!

## When the spell cannot be ended

plot-meeting-try = { $hero } ensayó con bellotas, así y asá, y de todas las demás maneras.
plot-meeting-despair = —Entonces mi deseo no se cumplirá nunca —sollozó { $hero }.
plot-meeting-never-idea = —¡Ya sé! —dijo { $hero }—. Si nadie puede romper el hechizo, ¡bailemos con él!
