### Spanish: puzzles from files.

title-bridge = El puente de noche
title-bridge-five = Cinco en el puente
title-bridge-zurg = Juguetes de noche
title-raft = La balsa endeble
title-two-families = Dos familias
title-dragon-forest = El bosque del dragón
title-moon = Viaje a la Luna
title-chameleons = Los camaleones

## Forests

file-spells = El bosque estaba encantado, y estas eran las reglas del hechizo.
file-more-rules = Y aún había más reglas.
forest-refusal-two = Para esa comida hacen falta dos { $missing-plural }.
forest-choice-becomes = { $eater } come { $food }: { $becomes }

## Crossings

file-travellers = Hasta allí { $n ->
    [one] llegó { $who-introduced }, que quería
   *[other] llegaron { $who-introduced }, que querían
} cruzar.
file-rowers = Tenía que remar { $who-told }: nadie más sabía.
file-figure = { $many ->
    [yes] cada { $kind }
   *[no] { $kind-the }
} { $first ->
    [yes] { $unit ->
        [minutes] tardaba { minutes.told } en cruzar
       *[weight] pesaba { $n }
    }
   *[no] { $unit ->
        [minutes] { $n-word }
       *[weight] { $n }
    }
}
file-weights = En cada viaje, el peso no podía pasar de { $n }. { $weights }.
file-minutes = { $minutes }. Si cruzaban juntos, iban al paso del más lento.
file-never = { $past ->
    [yes] { $n ->
        [1] { $who-told } no podía quedarse en ningún sitio
       *[other] { $who-told } no podían estar en el mismo sitio
    }
   *[no] { $n ->
        [1] { $who-told } no puede quedarse en ningún sitio
       *[other] { $who-told } no pueden estar en el mismo sitio
    }
}
file-never-more = { $past ->
    [yes] { $more-the-plural } nunca podían ser más que { $than-the-plural }
   *[no] { $more-the-plural } nunca pueden ser más que { $than-the-plural }
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, a no ser que también estuviera { $guards-told }.
   *[no] { $ban }, a no ser que también esté { $guards-told }.
}
file-rule-on-land = En tierra, { $rule }
file-goal-timed = ¡Pásalos a todos en el menor tiempo posible!

## Refusals

crossing-too-many = Como mucho, se cruza de { $n-word } en { $n-word }.
crossing-nobody-rows = Nadie a bordo sabe remar.
crossing-nobody-goes = Alguien tiene que ir. ¿Quién será?
file-too-heavy = Eso pesa demasiado.
file-broken = Eso incumple una regla { $underway ->
    [yes] por el camino
   *[no] en uno de los lados
}.

## Minutes

minutes = { $n ->
    [one] { $n-figure-m } minuto
   *[other] { $n-figure-m } minutos
}
    .told = { $n ->
        [one] un minuto
       *[other] { $n-word-m } minutos
    }

crossing-took-1 = El viaje duró { minutes.told }.
crossing-took-2 = Tic, tac: pas{ crossing-verb } { minutes.told }.
crossing-took-3 = Ese viaje llevó { minutes.told }.

crossing-took-in-all = En total, tardaron { minutes.told }.
crossing-quickest = Nadie lo habría hecho más rápido.
crossing-detail-timed = en { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | farol: { $boat }

bridge-once-1 = Érase una vez un puente viejo y destartalado.
bridge-once-2 = Una noche de luna, un viejo puente se mecía al viento.

bridge-limit = El puente solo aguantaba a { $n-word } a la vez. Había un solo farol, y nadie podía cruzar sin él.
bridge-bearers = El farol solo podía llevarlo { $who-told }.
bridge-nobody-rows = Ninguno puede llevar el farol.
bridge-too-many = Como mucho, de { $n-word } en { $n-word }, y siempre con el farol.

bridge-hero-1 = A { $hero }, { $kind-the }, le daba miedo la oscuridad.
bridge-hero-2 = { $hero }, { $kind-the }, nunca había salido tan tarde.

bridge-over-1 = ¡Cric, crac! { $load-told } cruz{ crossing-verb } el puente.
bridge-over-2 = { $load-told } pas{ crossing-verb } de puntillas al otro lado.
bridge-over-3 = A la luz del farol cruz{ crossing-verb } { $load-told }.

bridge-back-1 = { $load-told } regres{ crossing-verb } con el farol.
bridge-back-2 = { $load-told } llev{ crossing-verb } el farol de vuelta.

bridge-again = Los { $length-word } últimos viajes se repitieron { more-times }.

bridge-arrived = ¡Lo habían logrado! Después de { crossings.told }, ya estaban todos al otro lado.
bridge-impossible = Le dieron vueltas y más vueltas, pero de { $n-word } en { $n-word } era imposible.
bridge-hero-idea = —¡Ya sé! —gritó { $hero }—. ¡Necesitamos un puente más fuerte!
bridge-smallest = El puente tenía que aguantar a { $n-word } a la vez, como mínimo.
bridge-built = Así que reforzaron el puente, cruzaron y vivieron felices para siempre.
bridge-impossible-detail = de { $n } en { $n }
bridge-needs = debe aguantar { $n }

## More rules of a crossing

file-never-without = { $who-told } siempre { $past ->
    [yes] tenía
   *[no] tiene
} que estar con { $guards-told }.

## A deadline

file-deadline = Solo tenían { minutes.told }, ni un segundo más.
play-deadline = Tienes { minutes.told } como mucho.
file-too-late = Ya no queda tiempo para eso.
crossing-in-time = { $n ->
    [0] ¡Justo a tiempo!
   *[other] ¡Y con { minutes.told } de sobra!
}
crossing-late = Pero había pasado demasiado tiempo, y de nada servían las prisas. Ya lo intentarían otro día.
crossing-late-headline = ¡Muy tarde!
crossing-late-detail = ¿otra vez?
