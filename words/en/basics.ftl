### Numbers, lists and names, which the other files build on.
###
### A sentence asks for a form of a variable by its name: $food-a is the attribute .a of the noun
### in $food, and $n-word the attribute .word of "number". $herd-n is a noun's count, and
### $n-digits a number with no separators. Keys that end in -1, -2 and so on are a pool, of which
### each telling draws one.

language-name = English
digit-separator = ,
nobody = nobody
list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }

number = { $n }
    .word = { $n ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $n }
    }

## Counts that must fit seven characters

brief-plain = { $n }
brief-millions = { $whole }.{ $tenths } M
brief-billions = { $n-digits } bn

## One kind in a list: the only one that there is, any one, or some of several. A party is such a list.

member-only = { $kind }
    .told = { $kind-the }
member-any = { $kind }
    .told = { $kind-a }
member-some = { $kind-counted }
    .told = { $kind-told }
party = { $members-told }

## Names for the animal that a tale follows. Where its noun has a gender, the name has the same.

hero-1 = Otto
    .gender = m
hero-2 = Mabel
    .gender = f
hero-3 = Pip
    .gender = m
hero-4 = Hazel
    .gender = f
hero-5 = Fergus
    .gender = m
hero-6 = Juniper
    .gender = f
hero-7 = Bruno
    .gender = m
hero-8 = Tilly
    .gender = f
hero-9 = Milo
    .gender = m
hero-10 = Clover
    .gender = f
hero-11 = Barnaby
    .gender = m
hero-12 = Ada
    .gender = f
hero-13 = Rufus
    .gender = m
hero-14 = Poppy
    .gender = f
hero-15 = Wilbur
    .gender = m
hero-16 = Nell
    .gender = f
hero-17 = Jasper
    .gender = m
hero-18 = Olive
    .gender = f
hero-19 = Monty
    .gender = m
hero-20 = Wren
    .gender = f
