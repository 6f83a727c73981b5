### Polish: verbs that agree with their subject. A name or a noun from a user's file has no gender,
### so its verb is in the present tense, which needs none.

## The ending of a verb whose present tense is its stem: śpiewa{ hero-verb } is śpiewał or śpiewa.

hero-verb = { $hero-gender ->
    [m] ł
    [f] ła
   *[other] { "" }
}
eater-verb = { $eater-gender ->
    [m] ł
    [f] ła
    [n] ło
   *[other] { "" }
}
kind-verb = { $kind-gender ->
    [m] ł
    [f] ła
    [n] ło
   *[other] { "" }
}

## Whole verbs

hero-cried = { $hero-gender ->
    [m] zawołał
    [f] zawołała
   *[other] woła
}
hero-sighed = { $hero-gender ->
    [m] westchnął
    [f] westchnęła
   *[other] wzdycha
}
kind-needed = { $kind-gender ->
    [m] potrzebował
    [f] potrzebowała
    [n] potrzebowało
   *[other] potrzebuje
}

## The verbs of a list. Its .verb is verb-m, verb-f or verb-n for one animal, and verb-n for five
## too. verb-one and verb-oni are the two plurals, verb-any and verb-any-plural have no known
## gender, and verb-none is an empty list.

load-past = { $load-verb ->
    [verb-m] ł
    [verb-f] ła
    [verb-n] ło
    [verb-one] ły
   *[verb-oni] li
}
who-past = { $who-verb ->
    [verb-m] ł
    [verb-f] ła
    [verb-n] ło
    [verb-one] ły
   *[verb-oni] li
}
left-past = { $left-verb ->
    [verb-m] ł
    [verb-f] ła
    [verb-n] ło
    [verb-one] ły
   *[verb-oni] li
}
right-past = { $right-verb ->
    [verb-m] ł
    [verb-f] ła
    [verb-n] ło
    [verb-one] ły
   *[verb-oni] li
}
herds-past = { $herds-verb ->
    [verb-m] ł
    [verb-any] ł
    [verb-f] ła
    [verb-n] ło
   *[other] ły
}
eaters-past = { $n ->
    [one] { eater-past }
    [few] ły
   *[other] ło
}
load-sailed = { $load-verb ->
    [verb-m] popłynął
   *[other] popłynę{ load-past }
}
load-walked = { $load-verb ->
    [verb-m] przeszedł
   *[other] przesz{ load-past }
}
who-could = { $who-verb ->
    [verb-m] mógł
    [verb-any] może
    [verb-any-plural] mogą
   *[other] mog{ who-past }
}
