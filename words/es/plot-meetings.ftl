### The plot of a forest that has meetings, or a goal. The order is that of plot-forest.ftl.

## The temptation's price: the $n who would be left, the $n meetings in all, or no ending

plot-meeting-price-meetings = ¡Ay, ay! Así harían falta { $n-word-m } encuentros en total. ¡Demasiados!
plot-meeting-price-never = ¡Ay, no! Después de eso, el hechizo ya no se rompería nunca.

## The idea, the work and the ending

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

## When the spell cannot be ended

plot-meeting-try = { $hero } ensayó con bellotas, así y asá, y de todas las demás maneras.
plot-meeting-despair = —Entonces mi deseo no se cumplirá nunca —sollozó { $hero }.
