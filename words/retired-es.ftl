### Helpers that no built-in message uses any more, and that a user's file may still refer to.

forest-eater = { $eater-gender ->
    [f] Una
   *[m] Un
} { $eater }
plot-animals = { $n ->
    [one] un animal
   *[other] { $n-word-m } animales
}
plot-hungry = { $eater-n ->
    [one] { $eater-the } quería
   *[other] { $eater-the-plural } querían
}
