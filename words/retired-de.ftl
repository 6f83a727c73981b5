### Helpers that no built-in message uses any more, and that a user's file may still refer to.

plot-animals = { $n ->
    [one] ein Tier
   *[other] { $n-word } Tiere
}
