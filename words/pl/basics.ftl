### Polish: numbers, lists, nouns and names. The English files say what each variable holds.
### .acc is the accusative and .gen the genitive.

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

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } mld

member-only = { $kind }
    .acc = { $kind-acc }
    .told = { $kind }
    .told-acc = { $kind-acc }
member-some = { $kind-counted }
    .acc = { $kind-told-acc }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
party = { $members-told }
    .acc = { $members-told-acc }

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

## A name is masculine unless it says otherwise.

hero-1 = Burek
hero-2 = Zosia
    .gender = f
hero-3 = Antek
hero-4 = Basia
    .gender = f
hero-5 = Franek
hero-6 = Hela
    .gender = f
hero-7 = Gucio
hero-8 = Tosia
    .gender = f
hero-9 = Kajtek
hero-10 = Mela
    .gender = f
hero-11 = Felek
hero-12 = Pola
    .gender = f

noun-goat = koza
    .gender = f
    .acc = kozę
    .gen = kozy
    .plural = kozy
    .plural-gen = kóz
    .agreeing = { $n ->
        [one] koza
        [few] kozy
       *[other] kóz
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [1] jedna koza
        [2] dwie kozy
       *[other] { $n-word } { noun-goat.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kozę
       *[other] { noun-goat.told }
    }

noun-wolf = wilk
    .gender = m
    .acc = wilka
    .gen = wilka
    .plural = wilki
    .plural-gen = wilków
    .agreeing = { $n ->
        [one] wilk
        [few] wilki
       *[other] wilków
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [1] jeden wilk
        [2] dwa wilki
       *[other] { $n-word } { noun-wolf.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego wilka
       *[other] { noun-wolf.told }
    }

noun-lion = lew
    .gender = m
    .acc = lwa
    .gen = lwa
    .plural = lwy
    .plural-gen = lwów
    .agreeing = { $n ->
        [one] lew
        [few] lwy
       *[other] lwów
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [1] jeden lew
        [2] dwa lwy
       *[other] { $n-word } { noun-lion.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego lwa
       *[other] { noun-lion.told }
    }

noun-chicken = kurczak
    .gender = m
    .acc = kurczaka
    .gen = kurczaka
    .plural = kurczaki
    .plural-gen = kurczaków
    .agreeing = { $n ->
        [one] kurczak
        [few] kurczaki
       *[other] kurczaków
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [1] jeden kurczak
        [2] dwa kurczaki
       *[other] { $n-word } { noun-chicken.agreeing }
    }
    .told-acc = { $n ->
        [1] jednego kurczaka
       *[other] { noun-chicken.told }
    }

noun-hen = kura
    .gender = f
    .acc = kurę
    .gen = kury
    .plural = kury
    .plural-gen = kur
    .agreeing = { $n ->
        [one] kura
        [few] kury
       *[other] kur
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [1] jedna kura
        [2] dwie kury
       *[other] { $n-word } { noun-hen.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kurę
       *[other] { noun-hen.told }
    }

noun-cabbage = kapusta
    .gender = f
    .acc = kapustę
    .gen = kapusty
    .plural = kapusty
    .plural-gen = kapust
    .agreeing = { $n ->
        [one] kapusta
        [few] kapusty
       *[other] kapust
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [1] jedna kapusta
        [2] dwie kapusty
       *[other] { $n-word } { noun-cabbage.agreeing }
    }
    .told-acc = { $n ->
        [1] jedną kapustę
       *[other] { noun-cabbage.told }
    }

noun-seat = miejsce
    .gender = n
    .acc = miejsce
    .gen = miejsca
    .plural = miejsca
    .plural-gen = miejsc
    .agreeing = { $n ->
        [one] miejsce
        [few] miejsca
       *[other] miejsc
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [1] jedno miejsce
        [2] dwa miejsca
       *[other] { $n-word } { noun-seat.agreeing }
    }
    .told-acc = { $n ->
        [1] jedno miejsce
       *[other] { noun-seat.told }
    }

noun-forest = las
    .gender = m
    .acc = las
    .gen = lasu
    .plural = lasy
    .plural-gen = lasów
    .agreeing = { $n ->
        [one] las
        [few] lasy
       *[other] lasów
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [1] jeden las
        [2] dwa lasy
       *[other] { $n-word } { noun-forest.agreeing }
    }
    .told-acc = { $n ->
        [1] jeden las
       *[other] { noun-forest.told }
    }

# A name that a user gave is not declined.
noun-named = { $name }
