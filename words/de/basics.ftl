### German: numbers, lists, nouns and names. The English files say what each variable holds.
### A form that ends in -acc is the accusative, and .no is "kein Wolf".

language-name = Deutsch
digit-separator = .
nobody = niemand
    .told-acc = niemanden
list-comma = { $first }, { $last }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

number = { $n }
    .word = { $n ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $n }
    }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } Mrd

member-only = { $kind }
    .told = { $kind-the }
    .told-acc = { $kind-the-acc }
member-some = { $kind-counted }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
party = { $members-told }

hero-1 = Fritz
hero-2 = Lotte
hero-3 = Emil
hero-4 = Frieda
hero-5 = Kasimir
hero-6 = Trude
hero-7 = Anton
hero-8 = Mathilde
hero-9 = Moritz
hero-10 = Rosa
hero-11 = Willi
hero-12 = Hedi

noun-goat = Ziege
    .plural = Ziegen
    .a = eine Ziege
    .a-acc = eine Ziege
    .the = die Ziege
    .the-acc = die Ziege
    .no = keine Ziege
    .agreeing = { $n ->
        [one] Ziege
       *[other] Ziegen
    }
    .counted = { $n } { noun-goat.agreeing }
    .told = { $n ->
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }
    .told-acc = { $n ->
        [one] eine Ziege
       *[other] { $n-word } Ziegen
    }

noun-wolf = Wolf
    .plural = Wölfe
    .a = ein Wolf
    .a-acc = einen Wolf
    .the = der Wolf
    .the-acc = den Wolf
    .no = kein Wolf
    .agreeing = { $n ->
        [one] Wolf
       *[other] Wölfe
    }
    .counted = { $n } { noun-wolf.agreeing }
    .told = { $n ->
        [one] ein Wolf
       *[other] { $n-word } Wölfe
    }
    .told-acc = { $n ->
        [one] einen Wolf
       *[other] { $n-word } Wölfe
    }

noun-lion = Löwe
    .plural = Löwen
    .a = ein Löwe
    .a-acc = einen Löwen
    .the = der Löwe
    .the-acc = den Löwen
    .no = kein Löwe
    .agreeing = { $n ->
        [one] Löwe
       *[other] Löwen
    }
    .counted = { $n } { noun-lion.agreeing }
    .told = { $n ->
        [one] ein Löwe
       *[other] { $n-word } Löwen
    }
    .told-acc = { $n ->
        [one] einen Löwen
       *[other] { $n-word } Löwen
    }

noun-chicken = Huhn
    .plural = Hühner
    .a = ein Huhn
    .a-acc = ein Huhn
    .the = das Huhn
    .the-acc = das Huhn
    .no = kein Huhn
    .agreeing = { $n ->
        [one] Huhn
       *[other] Hühner
    }
    .counted = { $n } { noun-chicken.agreeing }
    .told = { $n ->
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }
    .told-acc = { $n ->
        [one] ein Huhn
       *[other] { $n-word } Hühner
    }

noun-hen = Henne
    .plural = Hennen
    .a = eine Henne
    .a-acc = eine Henne
    .the = die Henne
    .the-acc = die Henne
    .no = keine Henne
    .agreeing = { $n ->
        [one] Henne
       *[other] Hennen
    }
    .counted = { $n } { noun-hen.agreeing }
    .told = { $n ->
        [one] eine Henne
       *[other] { $n-word } Hennen
    }
    .told-acc = { $n ->
        [one] eine Henne
       *[other] { $n-word } Hennen
    }

noun-cabbage = Kohl
    .plural = Kohlköpfe
    .a = ein Kohl
    .a-acc = einen Kohl
    .the = der Kohl
    .the-acc = den Kohl
    .no = kein Kohl
    .agreeing = { $n ->
        [one] Kohl
       *[other] Kohlköpfe
    }
    .counted = { $n } { noun-cabbage.agreeing }
    .told = { $n ->
        [one] ein Kohl
       *[other] { $n-word } Kohlköpfe
    }
    .told-acc = { $n ->
        [one] einen Kohl
       *[other] { $n-word } Kohlköpfe
    }

noun-seat = Platz
    .plural = Plätze
    .a = ein Platz
    .a-acc = einen Platz
    .the = der Platz
    .the-acc = den Platz
    .no = kein Platz
    .agreeing = { $n ->
        [one] Platz
       *[other] Plätze
    }
    .counted = { $n } { noun-seat.agreeing }
    .told = { $n ->
        [one] ein Platz
       *[other] { $n-word } Plätze
    }
    .told-acc = { $n ->
        [one] einen Platz
       *[other] { $n-word } Plätze
    }

noun-forest = Wald
    .plural = Wälder
    .a = ein Wald
    .a-acc = einen Wald
    .the = der Wald
    .the-acc = den Wald
    .no = kein Wald
    .agreeing = { $n ->
        [one] Wald
       *[other] Wälder
    }
    .counted = { $n } { noun-forest.agreeing }
    .told = { $n ->
        [one] ein Wald
       *[other] { $n-word } Wälder
    }
    .told-acc = { $n ->
        [one] einen Wald
       *[other] { $n-word } Wälder
    }

# A name that a user gave has no known gender, and so no article.
noun-named = { $name }
