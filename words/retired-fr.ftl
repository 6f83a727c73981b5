### Helpers that no built-in message uses any more, and that a user's file may still refer to.

plot-forest-animals = { $n ->
    [1] un animal
   *[other] { $n-word } animaux
}
