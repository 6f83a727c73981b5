### Polish: numbers, lists, nouns and names. The English files say what each variable holds.
### .acc is the accusative and .gen the genitive. .group is the collective numeral.
### .ins is the instrumental and .loc the locative. A member's .with is its .ins after z or ze.
### verbs.ftl explains .verb.
### A no-break space follows a dash that opens speech, and stands before a dash that closes it.

language-name = Polski
digit-separator = { "\u00A0" }
nobody = nikt
    .told-acc = pustkę
    .verb = verb-none

# A list of .verb forms becomes the one form that the whole list takes.
list-comma = { $first ->
    [verb-m] verb-oni
    [verb-oni] verb-oni
    [verb-beast] { list-plural }
    [verb-f] { list-plural }
    [verb-n] { list-plural }
    [verb-many] { list-plural }
    [verb-mixed] { list-plural }
    [verb-one] { list-plural }
    [verb-any] { list-plural }
    [verb-any-plural] { list-plural }
   *[other] { $first }, { $last }
}
list-and = { $first ->
    [verb-m] verb-oni
    [verb-oni] verb-oni
    [verb-beast] { list-plural }
    [verb-f] { list-plural }
    [verb-n] { list-plural }
    [verb-many] { list-plural }
    [verb-mixed] { list-plural }
    [verb-one] { list-plural }
    [verb-any] { list-plural }
    [verb-any-plural] { list-plural }
   *[other] { $first } i { $last }
}
# The verb stands before such a list, and agrees with its beginning.
list-or = { $first ->
    [verb-m] verb-m
    [verb-oni] verb-oni
    [verb-beast] verb-beast
    [verb-f] verb-f
    [verb-n] verb-n
    [verb-many] verb-many
    [verb-mixed] verb-mixed
    [verb-one] verb-one
    [verb-any] verb-any
    [verb-any-plural] verb-any-plural
   *[other] { $first } albo { $last }
}
list-plural = { $last ->
    [verb-m] verb-oni
    [verb-any] verb-any-plural
   *[other] { $first ->
        [verb-f] { $last ->
            [verb-beast] verb-oni
           *[other] verb-one
        }
        [verb-beast] { $last ->
            [verb-f] verb-oni
           *[other] verb-one
        }
        [verb-many] { $last ->
            [verb-many] verb-many
           *[other] verb-mixed
        }
        [verb-mixed] verb-mixed
        [verb-any] verb-any-plural
        [verb-any-plural] verb-any-plural
       *[other] verb-one
    }
}

number = { $n }
    .word = { $n ->
        [0] zero
        [1] jeden
        [2] dwa
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
        [11] jedenaście
        [12] dwanaście
       *[other] { $n }
    }
    .gen = { $n ->
        [0] zera
        [1] jednego
        [2] dwóch
        [3] trzech
        [4] czterech
        [5] pięciu
        [6] sześciu
        [7] siedmiu
        [8] ośmiu
        [9] dziewięciu
        [10] dziesięciu
        [11] jedenastu
        [12] dwunastu
       *[other] { $n }
    }
    .group = { $n ->
        [1] jedno
        [2] dwoje
        [3] troje
        [4] czworo
        [5] pięcioro
        [6] sześcioro
        [7] siedmioro
        [8] ośmioro
        [9] dziewięcioro
        [10] dziesięcioro
       *[other] { $n }
    }
    .figure-f = { $n }
    .figure-gen = { $n }
    .figure-loc = { $n }
    .figure-n = { $n }
    .word-f = { $n ->
        [1] jedna
        [2] dwie
       *[other] { number.word }
    }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } mld

member-only = { $kind }
    .acc = { $kind-acc }
    .told = { $kind }
    .told-acc = { $kind-acc }
    .with = { $kind-with ->
        [ze] ze
       *[other] z
    } { $kind-ins }
    .gender = { $kind-gender }
    .verb = { $kind-gender ->
        [m] verb-m
        [f] verb-f
        [n] verb-n
       *[other] verb-any
    }
member-any = { $kind }
    .acc = { $kind-acc }
    .told-acc = { $kind-acc }
    .with = { member-only.with }
    .gender = { $kind-gender }
    .verb = { member-only.verb }
member-some = { $kind-counted }
    .acc = { $kind-told-acc }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
    .verb = { $kind-n ->
        [one] { $kind-gender ->
            [m] verb-beast
           *[other] { member-only.verb }
        }
        [few] verb-one
       *[other] verb-many
    }
party = { $members-told }
    .acc = { $members-told-acc }
    .verb = { $members-verb }

## The ending of a verb in the past tense, for a hero with one of the names below.

hero-past = { $hero-gender ->
    [f] ła
   *[m] ł
}

## Names for the animal that a tale follows

hero-1 = Burek
    .gender = m
    .acc = Burka
    .ins = Burkiem
hero-2 = Zosia
    .gender = f
    .acc = Zosię
    .ins = Zosią
hero-3 = Antek
    .gender = m
    .acc = Antka
    .ins = Antkiem
hero-4 = Basia
    .gender = f
    .acc = Basię
    .ins = Basią
hero-5 = Franek
    .gender = m
    .acc = Franka
    .ins = Frankiem
hero-6 = Hela
    .gender = f
    .acc = Helę
    .ins = Helą
hero-7 = Gucio
    .gender = m
    .acc = Gucia
    .ins = Guciem
hero-8 = Tosia
    .gender = f
    .acc = Tosię
    .ins = Tosią
hero-9 = Kajtek
    .gender = m
    .acc = Kajtka
    .ins = Kajtkiem
hero-10 = Mela
    .gender = f
    .acc = Melę
    .ins = Melą
hero-11 = Felek
    .gender = m
    .acc = Felka
    .ins = Felkiem
hero-12 = Pola
    .gender = f
    .acc = Polę
    .ins = Polą
