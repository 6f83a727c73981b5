### Polish: the verbs that only the plot needs. verbs.ftl explains their forms.

plot-hero-asked = { $hero-gender ->
    [m] zapytał
    [f] zapytała
   *[other] pyta
}
plot-hero-blew = { $hero-gender ->
    [m] zdmuchnął
    [f] zdmuchnęła
   *[other] zdmuchuje
}
plot-hero-frowned = { $hero-gender ->
    [m] zmarszczył
    [f] zmarszczyła
   *[other] marszczy
}
plot-hero-imagined = { $hero-gender ->
    [m] wyobraził
    [f] wyobraziła
   *[other] wyobraża
}
plot-hero-jumped = { $hero-gender ->
    [m] podskoczył
    [f] podskoczyła
   *[other] podskakuje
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
plot-hero-promised = { $hero-gender ->
    [m] obiecał
    [f] obiecała
   *[other] obiecuje
}
plot-hero-said = { $hero-gender ->
    [m] powiedział
    [f] powiedziała
   *[other] mówi
}
plot-hero-sat = { $hero-gender ->
    [m] usiadł
    [f] usiadła
   *[other] siada
}
plot-hero-saw = { $hero-gender ->
    [m] zobaczył
    [f] zobaczyła
   *[other] widzi
}
plot-hero-scratched = { $hero-gender ->
    [m] podrapał
    [f] podrapała
   *[other] drapie
}
plot-hero-shook = { $hero-gender ->
    [m] pokręcił
    [f] pokręciła
   *[other] kręci
}
plot-hero-shut = { $hero-gender ->
    [m] zamknął
    [f] zamknęła
   *[other] zamyka
}
plot-hero-thought = { $hero-gender ->
    [m] myślał
    [f] myślała
   *[other] myśli
}
plot-hero-walked = { $hero-gender ->
    [m] chodził
    [f] chodziła
   *[other] chodzi
}
plot-hero-whispered = { $hero-gender ->
    [m] szepnął
    [f] szepnęła
   *[other] szepcze
}

plot-load-must = { $load-verb ->
    [verb-one] muszą
    [verb-oni] muszą
    [verb-any-plural] muszą
   *[other] musi
}
plot-load-returns = { $load-verb ->
    [verb-one] wracają
    [verb-oni] wracają
    [verb-any-plural] wracają
   *[other] wraca
}
plot-load-sets-off = { $load-verb ->
    [verb-one] ruszają
    [verb-oni] ruszają
    [verb-any-plural] ruszają
   *[other] rusza
}
