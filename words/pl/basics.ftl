### Polish: numbers, lists, nouns and names. The English files say what each variable holds.
### .acc is the accusative and .gen the genitive. .group is the collective numeral.
### .subject is what a verb agrees with: a gender, few or many. For several kinds it is none of these.

language-name = Polski
digit-separator = { "\u00A0" }
nobody = nikt
    .told-acc = pustkę
list-comma = { $first }, { $last }
list-and = { $first } i { $last }
list-or = { $first } lub { $last }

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

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } mld

member-only = { $kind }
    .acc = { $kind-acc }
    .told = { $kind }
    .told-acc = { $kind-acc }
    .subject = { $kind-gender }
member-any = { $kind }
member-some = { $kind-counted }
    .acc = { $kind-told-acc }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
    .subject = { $kind-n ->
        [one] { $kind-gender }
        [few] few
       *[other] many
    }
party = { $members-told }
    .acc = { $members-told-acc }
    .subject = { $members-subject }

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
hero-2 = Zosia
    .gender = f
hero-3 = Antek
    .gender = m
hero-4 = Basia
    .gender = f
hero-5 = Franek
    .gender = m
hero-6 = Hela
    .gender = f
hero-7 = Gucio
    .gender = m
hero-8 = Tosia
    .gender = f
hero-9 = Kajtek
    .gender = m
hero-10 = Mela
    .gender = f
hero-11 = Felek
    .gender = m
hero-12 = Pola
    .gender = f
