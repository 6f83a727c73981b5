### French: numbers, lists, nouns and names. The English files say what each variable holds.
### .of-plural is "de loups". The space before ! ? and : is a no-break space.

language-name = Français
digit-separator = { "\u00A0" }
nobody = personne
# A list of genders that are all f is itself f, so that an adjective agrees with it.
list-comma = { $first ->
    [f] { $last ->
        [f] f
       *[other] { $first }, { $last }
    }
   *[other] { $first }, { $last }
}
list-and = { $first ->
    [f] { $last ->
        [f] f
       *[other] { $first } et { $last }
    }
   *[other] { $first } et { $last }
}
list-or = { $first } ou { $last }

number = { $n }
    .word = { $n ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $n }
    }
    .figure-f = { $n }
    .word-f = { $n ->
        [1] une
       *[other] { number.word }
    }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } Md

# .a is for the first time that a tale names somebody.
member-only = { $kind }
    .told = { $kind-the }
    .a = { $kind-a }
    .gender = { $kind-gender }
member-any = { $kind }
    .told = { $kind-a }
    .gender = { $kind-gender }
member-some = { $kind-counted }
    .told = { $kind-told }
    .a = { $kind-told }
    .gender = { $kind-gender }
party = { $members-told }
    .a = { $members-a }
    .gender = { $members-gender }

hero-1 = Gaston
    .gender = m
hero-2 = Colette
    .gender = f
hero-3 = Marcel
    .gender = m
hero-4 = Noisette
    .gender = f
hero-5 = Léon
    .gender = m
hero-6 = Capucine
    .gender = f
hero-7 = Firmin
    .gender = m
hero-8 = Margot
    .gender = f
hero-9 = Basile
    .gender = m
hero-10 = Suzon
    .gender = f
hero-11 = Toto
    .gender = m
hero-12 = Praline
    .gender = f
