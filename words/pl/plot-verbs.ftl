### Polish: the verbs that only the plot needs. verbs.ftl explains their forms.

plot-hero-asked = { $hero-gender ->
    [m] zapytał
    [f] zapytała
   *[other] pyta
}
plot-hero-froze = { $hero-gender ->
    [m] zastygł
    [f] zastygła
   *[other] zastyga
}
plot-hero-held = { $hero-gender ->
    [m] wstrzymał
    [f] wstrzymała
   *[other] wstrzymuje
}
plot-hero-imagined = { $hero-gender ->
    [m] wyobraził
    [f] wyobraziła
   *[other] wyobraża
}
plot-hero-laughed = { $hero-gender ->
    [m] zaśmiał
    [f] zaśmiała
   *[other] śmieje
}
plot-hero-looked = { $hero-gender ->
    [m] spojrzał
    [f] spojrzała
   *[other] patrzy
}
plot-hero-peeped = { $hero-gender ->
    [m] zerknął
    [f] zerknęła
   *[other] zerka
}
plot-hero-ran = { $hero-gender ->
    [m] pobiegł
    [f] pobiegła
   *[other] biegnie
}
plot-hero-said = { $hero-gender ->
    [m] powiedział
    [f] powiedziała
   *[other] mówi
}
plot-hero-shut = { $hero-gender ->
    [m] zamknął
    [f] zamknęła
   *[other] zamyka
}
plot-hero-sighed = { $hero-gender ->
    [m] westchnął
    [f] westchnęła
   *[other] wzdycha
}
plot-hero-sniffed = { $hero-gender ->
    [m] pociągnął
    [f] pociągnęła
   *[other] pociąga
}
plot-hero-whispered = { $hero-gender ->
    [m] szepnął
    [f] szepnęła
   *[other] szepcze
}

plot-rival-spoke = { $rival-gender ->
    [m] odezwał
    [f] odezwała
    [n] odezwało
   *[other] odzywa
}
plot-kind-one = { $kind-gender ->
    [f] jedna
    [n] jedno
   *[m] jeden
}

# The present tense: rusza{ plot-load-now } is rusza or ruszają.
plot-load-now = { $load-verb ->
    [verb-one] ją
    [verb-oni] ją
    [verb-any-plural] ją
   *[other] { "" }
}
plot-over-was = { $over-verb ->
    [verb-m] był
    [verb-beast] był
    [verb-f] była
    [verb-n] było
    [verb-many] było
    [verb-mixed] było
    [verb-one] były
    [verb-any] jest
    [verb-any-plural] są
   *[verb-oni] byli
}
plot-waiting-ending = { $waiting-verb ->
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
plot-who-returned = { $who-verb ->
    [verb-any] wraca
    [verb-any-plural] wracają
   *[other] wróci{ who-past }
}
