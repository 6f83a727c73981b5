### Spanish: puzzles from files.

title-bridge = El puente de noche
title-bridge-five = Cinco en el puente
title-bridge-zurg = Una hora de luz
title-raft = La balsa endeble
title-two-families = Dos familias
title-dragon-forest = El bosque del dragón

## Forests

file-spells = Y el hechizo del bosque decía así.
file-more-rules = Y aún había más reglas.
forest-refusal-two = Para esa comida hacen falta dos { $missing-plural }.
forest-choice-becomes = { $eater } come { $food }: { $becomes }

## Crossings

file-travellers = { $who-told } { $n ->
    [one] quería
   *[other] querían
} cruzar.
file-rowers = Solo sabía remar { $who-told }.
file-figure = { $kind } { $n }
file-weights = Ninguna carga podía pesar más de { $n }. Los pesos: { $weights }.
file-minutes = Cada cual tardaba lo suyo, en minutos: { $minutes }. Juntos iban al paso más lento.
file-never = { $past ->
    [yes] { $n ->
        [1] { $who-told } no podía quedarse en ningún sitio
       *[other] no podían coincidir { $who-told }
    }
   *[no] { $n ->
        [1] { $who-told } no puede quedarse en ningún sitio
       *[other] no pueden coincidir { $who-told }
    }
}
file-never-more = { $past ->
    [yes] donde hubiera { $than-plural }, no podía haber más { $more-plural } que { $than-plural }
   *[no] donde haya { $than-plural }, no puede haber más { $more-plural } que { $than-plural }
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, salvo si estaba también { $guards-told }.
   *[no] { $ban }, salvo si está también { $guards-told }.
}
file-goal-timed = ¡Pásalos a todos en el menor tiempo posible!

## Refusals

crossing-too-many = Como mucho, se cruza de { $n-word } en { $n-word }.
crossing-nobody-rows = Nadie a bordo sabe remar.
file-too-heavy = Eso pesa demasiado.
file-broken = Eso incumple una regla { $underway ->
    [yes] por el camino
   *[no] en una orilla
}.

## Minutes

minutes = { $n ->
    [one] { $n } minuto
   *[other] { $n } minutos
}

crossing-took-1 = El viaje duró { minutes }.
crossing-took-2 = Tic, tac: { minutes }.
crossing-took-3 = El reloj avanzó { minutes }.

crossing-took-in-all = Todo aquello duró solo { minutes }.
crossing-quickest = Nadie lo habría hecho más rápido.
crossing-detail-timed = en { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | farol: { $boat }

bridge-once-1 = Érase una vez un puente desvencijado sobre un río.
bridge-once-2 = Una noche sin luna, un viejo puente se mecía al viento.

bridge-limit = El puente solo aguantaba a { $n-word } a la vez, y nadie cruzaba sin el único farol.
bridge-bearers = Solo podía llevar el farol { $who-told }.
bridge-nobody-rows = Ninguno puede llevar el farol.

bridge-hero-1 = { $kind-the } { kind-called } { $hero } temía la oscuridad.
bridge-hero-2 = { $kind-the } { kind-called } { $hero } nunca había salido tan tarde.

bridge-over-1 = ¡Cric, crac! Cruz{ crossing-verb } { $load-told }.
bridge-over-2 = { $load-told } pas{ crossing-verb } de puntillas.
bridge-over-3 = A la luz del farol cruz{ crossing-verb } { $load-told }.

bridge-back-1 = { $load-told } regres{ crossing-verb } con el farol.
bridge-back-2 = { $load-told } llev{ crossing-verb } el farol de vuelta.

bridge-again = Esos { $length-word } viajes se repitieron { more-times }.

bridge-hero-over-1 = { $hero } no miró abajo ni una vez.
bridge-hero-over-2 = { $hero } tarareaba para darse valor.

bridge-hero-back = ¡Pobre { $hero }, vuelta a empezar!
bridge-arrived = Tras { crossings.told }, apagaron el farol.
bridge-hero-end = { $hero } le perdió el miedo a la oscuridad.
bridge-impossible = Pensaron hasta el alba, pero de { $n-word } en { $n-word } era imposible.
bridge-hero-idea = «¡El puente es muy frágil!», dijo { $hero }.
bridge-smallest = Tenía que aguantar a { $n-word } a la vez, como mínimo.
bridge-built = Así que lo arreglaron, y vivieron felices para siempre.
bridge-impossible-detail = de { $n } en { $n }
bridge-needs = debe aguantar { $n }
