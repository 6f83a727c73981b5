### Spanish: numbers, lists, nouns and names. The English files say what each variable holds.
### .the-object is a noun as a verb's object, with the "a" that an animal takes.

language-name = Español
digit-separator = { "\u00A0" }
nobody = nadie
    .told-object = a nadie
list-comma = { $first }, { $last }
list-and = { $first } y { $last }
list-or = { $first } o { $last }

number = { $n }
    .word = { $n ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $n }
    }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } G

member-only = { $kind }
    .told = { $kind-the }
    .told-object = { $kind-the-object }
member-some = { $kind-counted }
    .told = { $kind-told }
    .told-object = a { $kind-told }
party = { $members-told }

hero-1 = Pepe
hero-2 = Lola
hero-3 = Nico
hero-4 = Canela
hero-5 = Paco
hero-6 = Chispa
hero-7 = Tomás
hero-8 = Violeta
hero-9 = Bruno
hero-10 = Pepa
hero-11 = Curro
hero-12 = Luna

noun-goat = cabra
    .gender = f
    .plural = cabras
    .a = una cabra
    .the = la cabra
    .the-object = a la cabra
    .the-plural = las cabras
    .agreeing = { $n ->
        [one] cabra
       *[other] cabras
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [one] una cabra
       *[other] { $n-word } cabras
    }

noun-wolf = lobo
    .gender = m
    .plural = lobos
    .a = un lobo
    .the = el lobo
    .the-object = al lobo
    .the-plural = los lobos
    .agreeing = { $n ->
        [one] lobo
       *[other] lobos
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [one] un lobo
       *[other] { $n-word } lobos
    }

noun-lion = león
    .gender = m
    .plural = leones
    .a = un león
    .the = el león
    .the-object = al león
    .the-plural = los leones
    .agreeing = { $n ->
        [one] león
       *[other] leones
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [one] un león
       *[other] { $n-word } leones
    }

noun-chicken = pollo
    .gender = m
    .plural = pollos
    .a = un pollo
    .the = el pollo
    .the-object = al pollo
    .the-plural = los pollos
    .agreeing = { $n ->
        [one] pollo
       *[other] pollos
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [one] un pollo
       *[other] { $n-word } pollos
    }

noun-hen = gallina
    .gender = f
    .plural = gallinas
    .a = una gallina
    .the = la gallina
    .the-object = a la gallina
    .the-plural = las gallinas
    .agreeing = { $n ->
        [one] gallina
       *[other] gallinas
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [one] una gallina
       *[other] { $n-word } gallinas
    }

noun-cabbage = col
    .gender = f
    .plural = coles
    .a = una col
    .the = la col
    .the-object = la col
    .the-plural = las coles
    .agreeing = { $n ->
        [one] col
       *[other] coles
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [one] una col
       *[other] { $n-word } coles
    }

noun-seat = plaza
    .gender = f
    .plural = plazas
    .a = una plaza
    .the = la plaza
    .the-object = la plaza
    .the-plural = las plazas
    .agreeing = { $n ->
        [one] plaza
       *[other] plazas
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [one] una plaza
       *[other] { $n-word } plazas
    }

noun-forest = bosque
    .gender = m
    .plural = bosques
    .a = un bosque
    .the = el bosque
    .the-object = el bosque
    .the-plural = los bosques
    .agreeing = { $n ->
        [one] bosque
       *[other] bosques
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [one] un bosque
       *[other] { $n-word } bosques
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
