### Polish: verbs that agree with their subject. A name or a noun from a user's file may have no
### known gender. Its verb is then in the present tense, which needs none.

## The ending of a verb whose present tense is its stem: śpiewa{ hero-verb } is śpiewał or śpiewa.

hero-verb = { $hero-gender ->
    [m] ł
    [f] ła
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
kind-needed = { $kind-gender ->
    [m] potrzebował
    [f] potrzebowała
    [n] potrzebowało
   *[other] potrzebuje
}
vessel-had = { $vessel-gender ->
    [m] miał
    [f] miała
    [n] miało
   *[other] ma
}
vessel-set-off = { $vessel-gender ->
    [m] ruszył
    [f] ruszyła
    [n] ruszyło
   *[other] rusza
}
eater-ate = { $eater-gender ->
    [m] zjadł
    [f] zjadła
    [n] zjadło
   *[other] zjada
}
eater-munched = { $eater-gender ->
    [m] schrupał
    [f] schrupała
    [n] schrupało
   *[other] chrupie
}
eater-turned = { $eater-gender ->
    [m] zmienił
    [f] zmieniła
    [n] zmieniło
   *[other] zmienia
}
eater-met = { $eater-gender ->
    [m] spotkał
    [f] spotkała
    [n] spotkało
   *[other] spotyka
}
eater-bumped = { $eater-gender ->
    [m] wpadł
    [f] wpadła
    [n] wpadło
   *[other] wpada
}
eaters-ate = { $n ->
    [one] { eater-ate }
    [few] zjadły
   *[other] zjadło
}
eaters-munched = { $n ->
    [one] { eater-munched }
    [few] schrupały
   *[other] schrupało
}

## The verbs of a list, by its .verb:
##
## verb-m, verb-f, verb-n     one traveller or animal
## verb-beast                 "jeden wilk", which makes a list masculine only beside a verb-f
## verb-many                  five or more, or a list of only such
## verb-mixed                 any other list that begins with five or more
## verb-one, verb-oni         the two plurals
## verb-any, verb-any-plural  no known gender
## verb-none                  an empty list

load-past = { $load-verb ->
    [verb-m] ł
    [verb-beast] ł
    [verb-f] ła
    [verb-n] ło
    [verb-many] ło
    [verb-mixed] ło
    [verb-one] ły
   *[verb-oni] li
}
who-past = { $who-verb ->
    [verb-m] ł
    [verb-beast] ł
    [verb-f] ła
    [verb-n] ło
    [verb-many] ło
    [verb-mixed] ło
    [verb-one] ły
   *[verb-oni] li
}
left-past = { $left-verb ->
    [verb-m] ł
    [verb-beast] ł
    [verb-f] ła
    [verb-n] ło
    [verb-many] ło
    [verb-mixed] ło
    [verb-one] ły
   *[verb-oni] li
}
right-past = { $right-verb ->
    [verb-m] ł
    [verb-beast] ł
    [verb-f] ła
    [verb-n] ło
    [verb-many] ło
    [verb-mixed] ło
    [verb-one] ły
   *[verb-oni] li
}

# For a verb whose present tense is its stem.
who-ending = { $who-verb ->
    [verb-m] ł
    [verb-beast] ł
    [verb-f] ła
    [verb-n] ło
    [verb-many] ło
    [verb-mixed] ło
    [verb-one] ły
    [verb-any] { "" }
    [verb-any-plural] ją
   *[verb-oni] li
}
herds-ending = { $herds-verb ->
    [verb-m] ł
    [verb-beast] ł
    [verb-f] ła
    [verb-n] ło
    [verb-many] ło
    [verb-mixed] ło
    [verb-one] ły
    [verb-any] { "" }
    [verb-any-plural] ją
   *[verb-oni] li
}

load-sailed = { $load-verb ->
    [verb-m] popłynął
    [verb-beast] popłynął
    [verb-any] płynie
    [verb-any-plural] płyną
   *[other] popłynę{ load-past }
}
load-walked = { $load-verb ->
    [verb-m] przeszedł
    [verb-beast] przeszedł
    [verb-any] przechodzi
    [verb-any-plural] przechodzą
   *[other] przesz{ load-past }
}
load-pattered = { $load-verb ->
    [verb-any] drepcze
    [verb-any-plural] drepczą
   *[other] przedrepta{ load-past }
}
load-flew = { $load-verb ->
    [verb-oni] polecieli
    [verb-any] leci
    [verb-any-plural] lecą
   *[other] polecia{ load-past }
}
load-rowed = { $load-verb ->
    [verb-any] wiosłuje
    [verb-any-plural] wiosłują
   *[other] powiosłowa{ load-past }
}
load-crossed = { $load-verb ->
    [verb-any] przeprawia
    [verb-any-plural] przeprawiają
   *[other] przeprawi{ load-past }
}
load-set-off = { $load-verb ->
    [verb-any] rusza
    [verb-any-plural] ruszają
   *[other] ruszy{ load-past }
}
load-returned = { $load-verb ->
    [verb-any] wraca
    [verb-any-plural] wracają
   *[other] wróci{ load-past }
}
load-sat = { $load-verb ->
    [verb-oni] siedzieli
    [verb-any] siedzi
    [verb-any-plural] siedzą
   *[other] siedzia{ load-past }
}
who-could = { $who-verb ->
    [verb-m] mógł
    [verb-beast] mógł
    [verb-any] może
    [verb-any-plural] mogą
   *[other] mog{ who-past }
}
who-had-to = { $who-verb ->
    [verb-oni] musieli
    [verb-any] musi
    [verb-any-plural] muszą
   *[other] musia{ who-past }
}
who-knew-how = { $who-verb ->
    [verb-oni] umieli
    [verb-any] umie
    [verb-any-plural] umieją
   *[other] umia{ who-past }
}
who-wanted = { $who-verb ->
    [verb-oni] chcieli
    [verb-any] chce
    [verb-any-plural] chcą
   *[other] chcia{ who-past }
}
left-lived = { $left-verb ->
    [verb-mixed] żyły
    [verb-any] żyje
    [verb-any-plural] żyją
   *[other] ży{ left-past }
}
