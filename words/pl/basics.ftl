### Polish: numbers, lists, nouns and names. The English files say what each variable holds.
### .acc is the accusative and .gen the genitive. .group is the collective numeral.
### .subject is what a verb agrees with: a gender, few or many. For several kinds it is none of these.
### .ins is the instrumental and .loc the locative. verbs.ftl explains .verb.
### A no-break space follows a dash that opens speech, and stands before a dash that closes it.

language-name = Polski
digit-separator = { "\u00A0" }
nobody = nikt
    .told-acc = pustkę
    .verb = verb-none

# A list of .verb forms becomes the one form that the whole list takes.
list-comma = { $first ->
    [verb-m] verb-oni
    [verb-f] { list-verb }
    [verb-n] verb-n
    [verb-one] verb-one
    [verb-oni] verb-oni
    [verb-any] verb-any-plural
    [verb-any-plural] verb-any-plural
   *[other] { $first }, { $last }
}
list-and = { $first ->
    [verb-m] verb-oni
    [verb-f] { list-verb }
    [verb-n] verb-n
    [verb-one] verb-one
    [verb-oni] verb-oni
    [verb-any] verb-any-plural
    [verb-any-plural] verb-any-plural
   *[other] { $first } i { $last }
}
list-or = { $first } lub { $last }
list-verb = { $last ->
    [verb-m] verb-oni
    [verb-any] verb-any-plural
   *[other] verb-one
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
    .word-f = { number.word }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } mld

member-only = { $kind }
    .acc = { $kind-acc }
    .told = { $kind }
    .told-acc = { $kind-acc }
    .subject = { $kind-gender }
    .gender = { $kind-gender }
    .verb = { $kind-gender ->
        [m] verb-m
        [f] verb-f
        [n] verb-n
       *[other] verb-any
    }
member-any = { $kind }
    .verb = { member-only.verb }
member-some = { $kind-counted }
    .acc = { $kind-told-acc }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
    .subject = { $kind-n ->
        [one] { $kind-gender }
        [few] few
       *[other] many
    }
    .verb = { $kind-n ->
        [one] { member-only.verb }
        [few] verb-one
       *[other] verb-n
    }
party = { $members-told }
    .acc = { $members-told-acc }
    .subject = { $members-subject }
    .verb = { $members-verb }

## The ending of a verb in the past tense, by its subject: zjad{ eater-past } is zjadł or zjadła.

hero-past = { $hero-gender ->
    [f] ła
   *[m] ł
}
eater-past = { $eater-gender ->
    [f] ła
    [n] ło
   *[m] ł
}
becomes-past = { $becomes-gender ->
    [f] ła
    [n] ło
   *[m] ł
}
kind-past = { $kind-gender ->
    [f] ła
    [n] ło
   *[m] ł
}

## Names for the animal that a tale follows

hero-1 = Burek
    .gender = m
    .acc = Burka
hero-2 = Zosia
    .gender = f
    .acc = Zosię
hero-3 = Antek
    .gender = m
    .acc = Antka
hero-4 = Basia
    .gender = f
    .acc = Basię
hero-5 = Franek
    .gender = m
    .acc = Franka
hero-6 = Hela
    .gender = f
    .acc = Helę
hero-7 = Gucio
    .gender = m
    .acc = Gucia
hero-8 = Tosia
    .gender = f
    .acc = Tosię
hero-9 = Kajtek
    .gender = m
    .acc = Kajtka
hero-10 = Mela
    .gender = f
    .acc = Melę
hero-11 = Felek
    .gender = m
    .acc = Felka
hero-12 = Pola
    .gender = f
    .acc = Polę
