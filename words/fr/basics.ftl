### French: numbers, lists, nouns and names. The English files say what each variable holds.
### .of-plural is "de loups". The space before ! ? and : is a no-break space.

language-name = Français
digit-separator = { "\u00A0" }
nobody = personne
list-comma = { $first }, { $last }
list-and = { $first } et { $last }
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

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } Md

member-only = { $kind }
    .told = { $kind-the }
    .gender = { $kind-gender }
member-some = { $kind-counted }
    .told = { $kind-told }
    .gender = { $kind-gender }
party = { $members-told }
    .gender = { $members-gender }

# Each begins with a consonant, so that "de" needs no apostrophe.
hero-1 = Gaston
hero-2 = Colette
hero-3 = Marcel
hero-4 = Noisette
hero-5 = Léon
hero-6 = Capucine
hero-7 = Firmin
hero-8 = Margot
hero-9 = Basile
hero-10 = Suzon
hero-11 = Toto
hero-12 = Praline

noun-goat = chèvre
    .gender = f
    .plural = chèvres
    .a = une chèvre
    .the = la chèvre
    .of-plural = de chèvres
    .agreeing = { $n ->
        [one] chèvre
       *[other] chèvres
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [1] une chèvre
       *[other] { $n-word } { noun-goat.agreeing }
    }

noun-wolf = loup
    .gender = m
    .plural = loups
    .a = un loup
    .the = le loup
    .of-plural = de loups
    .agreeing = { $n ->
        [one] loup
       *[other] loups
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [1] un loup
       *[other] { $n-word } { noun-wolf.agreeing }
    }

noun-lion = lion
    .gender = m
    .plural = lions
    .a = un lion
    .the = le lion
    .of-plural = de lions
    .agreeing = { $n ->
        [one] lion
       *[other] lions
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [1] un lion
       *[other] { $n-word } { noun-lion.agreeing }
    }

noun-chicken = poulet
    .gender = m
    .plural = poulets
    .a = un poulet
    .the = le poulet
    .of-plural = de poulets
    .agreeing = { $n ->
        [one] poulet
       *[other] poulets
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [1] un poulet
       *[other] { $n-word } { noun-chicken.agreeing }
    }

noun-hen = poule
    .gender = f
    .plural = poules
    .a = une poule
    .the = la poule
    .of-plural = de poules
    .agreeing = { $n ->
        [one] poule
       *[other] poules
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [1] une poule
       *[other] { $n-word } { noun-hen.agreeing }
    }

noun-cabbage = chou
    .gender = m
    .plural = choux
    .a = un chou
    .the = le chou
    .of-plural = de choux
    .agreeing = { $n ->
        [one] chou
       *[other] choux
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [1] un chou
       *[other] { $n-word } { noun-cabbage.agreeing }
    }

noun-seat = place
    .gender = f
    .plural = places
    .a = une place
    .the = la place
    .of-plural = de places
    .agreeing = { $n ->
        [one] place
       *[other] places
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [1] une place
       *[other] { $n-word } { noun-seat.agreeing }
    }

noun-forest = forêt
    .gender = f
    .plural = forêts
    .a = une forêt
    .the = la forêt
    .of-plural = de forêts
    .agreeing = { $n ->
        [one] forêt
       *[other] forêts
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [1] une forêt
       *[other] { $n-word } { noun-forest.agreeing }
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
