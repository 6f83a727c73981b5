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
    .figure-f = { $n }
    .figure-m = { $n }
    .word-f = { number.word }
    .word-m = { number.word }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } G

# .introduced is for the first time that a tale names somebody.
member-only = { $kind }
    .told = { $kind-the }
    .told-object = { $kind-the-object }
    .introduced = { $kind-a }
member-any = { $kind }
    .told = { $kind-a }
    .told-object = a { $kind-a }
    .introduced = { $kind-a }
    .gender = { $kind-gender }
member-some = { $kind-counted }
    .told = { $kind-told }
    .told-object = a { $kind-told }
    .introduced = { $kind-told }
party = { $members-told }

hero-1 = Pepe
    .gender = m
hero-2 = Lola
    .gender = f
hero-3 = Nico
    .gender = m
hero-4 = Canela
    .gender = f
hero-5 = Paco
    .gender = m
hero-6 = Chispa
    .gender = f
hero-7 = Tomás
    .gender = m
hero-8 = Violeta
    .gender = f
hero-9 = Bruno
    .gender = m
hero-10 = Pepa
    .gender = f
hero-11 = Curro
    .gender = m
hero-12 = Luna
    .gender = f
