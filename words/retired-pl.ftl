### Helpers that no built-in message uses any more, and that a user's file may still refer to.

becomes-past = { $becomes-gender ->
    [f] ła
    [n] ło
   *[m] ł
}
eater-past = { $eater-gender ->
    [f] ła
    [n] ło
   *[m] ł
}
eater-verb = { $eater-gender ->
    [m] ł
    [f] ła
    [n] ło
   *[other] { "" }
}
eaters-past = { $n ->
    [one] { eater-past }
    [few] ły
   *[other] ło
}
forest-left-past = { $left-verb ->
    [verb-m] ł
    [verb-any] ł
    [verb-f] ła
    [verb-n] ło
   *[other] ły
}
forest-stayed = zosta{ forest-left-past }
herds-past = { $herds-verb ->
    [verb-m] ł
    [verb-any] ł
    [verb-f] ła
    [verb-n] ło
   *[other] ły
}
hero-sighed = { $hero-gender ->
    [m] westchnął
    [f] westchnęła
   *[other] wzdycha
}
kind-past = { $kind-gender ->
    [f] ła
    [n] ło
   *[m] ł
}
list-verb = { $last ->
    [verb-m] verb-oni
    [verb-any] verb-any-plural
   *[other] verb-one
}
plot-forest-animals = { $n ->
    [one] jedno zwierzę
    [few] { $n-word } zwierzęta
   *[other] { $n-word } zwierząt
}
plot-forest-remained = { $n ->
    [few] zostały
   *[other] zostało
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
plot-hero-jumped = { $hero-gender ->
    [m] podskoczył
    [f] podskoczyła
   *[other] podskakuje
}
plot-hero-promised = { $hero-gender ->
    [m] obiecał
    [f] obiecała
   *[other] obiecuje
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
