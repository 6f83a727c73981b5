### Spanish: the plot of a forest that has meetings, or a goal.

## How the tempting way ends

plot-meeting-price-meetings = ¡Ay, ay! Así harían falta { $n-word-m } encuentros en total. ¡Demasiados!
plot-meeting-price-never = ¡Ay, no! Después de eso, el hechizo ya no se rompería nunca.

## The work and the ending

plot-meeting-refrain-1 = —Dos por aquí, dos por allá, ¿a quién, a quién le tocará? —cantaba { $hero }.
plot-meeting-refrain-2 = { $hero } cantaba: «De dos en dos por el sendero, ¿quién será mi compañero?».
plot-meeting-bite = { $eater-a } se encontró con { $food-a }
plot-meeting-bite-becomes = { $eater-a } y { $food-a } { $vanish ->
    [yes] desaparecieron
   *[no] se convirtieron en { $results-told }
}
plot-meeting-counted = { $n ->
    [1] Luego hubo un encuentro más.
   *[other] Luego hubo { $n-word-m } encuentros más, ¡visto y no visto!
}
plot-meeting-count = Se acabó el hechizo. { $hero } contó cuántos quedaban: ¡{ $n ->
    [0] ni uno
   *[other] { $n-word }
}!
plot-meeting-broken = { $hero } pasó lista: { $goal-told }. ¡Plin! El hechizo se había roto.

## When the spell cannot be ended

plot-meeting-try = { $hero } hizo la prueba con bellotas, así y asá, y de todas las demás maneras.
plot-meeting-despair = —Entonces mi deseo no se cumplirá nunca —sollozó { $hero }.
plot-ask-for-help = —Con hechizo o sin él, se lo voy a pedir por favor —dijo { $hero }. ¡Dicho y hecho!

## The turning point

plot-tempt-meeting = —¡Me toca! Quiero encontrarme con { $food-a }. { $urge }
plot-dream-meeting = { $hero } se lo imaginó. { $vanish ->
    [yes] ¡Puf, y desaparecían a la vez!
   *[no] ¡Puf, y aparecían { $results-told }!
} Y así, turno tras turno.
plot-compare-meetings = —Con ese plan son { $other-word-m } encuentros. ¡Con el mío, solo { $n-word }!
