### German: numbers, lists, nouns and names. The English files say what each variable holds.
### A form that ends in -acc is the accusative, one in -dat the dative, and .no is "kein Wolf".
### A member's .new is for its first mention: "ein Wolf", where .told is "der Wolf".

language-name = Deutsch
digit-separator = .
nobody = niemand
    .told-acc = niemanden
    .new-acc = niemanden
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
    .figure-f-dat = { $n }
    .figure-m = { $n }
    .figure-m-acc = { $n }
    .figure-m-dat = { $n }
    .figure-n = { $n }

brief-plain = { $n }
brief-millions = { $whole },{ $tenths } M
brief-billions = { $n-digits } Mrd

member-only = { $kind }
    .told = { $kind-the }
    .told-acc = { $kind-the-acc }
    .told-dat = { $kind-the-dat }
    .new = { $kind-a }
    .new-acc = { $kind-a-acc }
member-any = { $kind }
    .told = { $kind-a }
    .told-acc = { $kind-a-acc }
    .told-dat = { $kind-a-dat }
member-some = { $kind-counted }
    .told = { $kind-told }
    .told-acc = { $kind-told-acc }
    .new = { $kind-told }
    .new-acc = { $kind-told-acc }
party = { $members-told }
    .told-acc = { $members-told-acc }
    .new = { $members-new }
    .new-acc = { $members-new-acc }

hero-1 = Fritz
    .gender = m
hero-2 = Lotte
    .gender = f
hero-3 = Emil
    .gender = m
hero-4 = Frieda
    .gender = f
hero-5 = Kasimir
    .gender = m
hero-6 = Trude
    .gender = f
hero-7 = Anton
    .gender = m
hero-8 = Mathilde
    .gender = f
hero-9 = Moritz
    .gender = m
hero-10 = Rosa
    .gender = f
hero-11 = Willi
    .gender = m
hero-12 = Hedi
    .gender = f
