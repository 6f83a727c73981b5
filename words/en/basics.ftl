### Nouns, numbers and lists, which the other files build on.

language-name = English
digit-separator = ,
nobody = nobody
number = { $n }
list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Counts that must fit seven characters

brief-plain = { $n }
brief-millions = { $whole }.{ $tenths } M
brief-billions = { $n-digits } bn

## Nouns. A sentence asks for a form by its name: $food-a is "a goat". $n is how many there are.

noun-goat = goat
    .plural = goats
    .a = a goat
    .the = the goat
    .agreeing = { $n ->
        [one] goat
       *[other] goats
    }
    .counted = { $n } { noun-goat.agreeing }

noun-wolf = wolf
    .plural = wolves
    .a = a wolf
    .the = the wolf
    .agreeing = { $n ->
        [one] wolf
       *[other] wolves
    }
    .counted = { $n } { noun-wolf.agreeing }

noun-lion = lion
    .plural = lions
    .a = a lion
    .the = the lion
    .agreeing = { $n ->
        [one] lion
       *[other] lions
    }
    .counted = { $n } { noun-lion.agreeing }

noun-chicken = chicken
    .plural = chickens
    .a = a chicken
    .the = the chicken
    .agreeing = { $n ->
        [one] chicken
       *[other] chickens
    }
    .counted = { $n } { noun-chicken.agreeing }

noun-hen = hen
    .plural = hens
    .a = a hen
    .the = the hen
    .agreeing = { $n ->
        [one] hen
       *[other] hens
    }
    .counted = { $n } { noun-hen.agreeing }

noun-cabbage = cabbage
    .plural = cabbages
    .a = a cabbage
    .the = the cabbage
    .agreeing = { $n ->
        [one] cabbage
       *[other] cabbages
    }
    .counted = { $n } { noun-cabbage.agreeing }

noun-farmer = farmer
    .plural = farmers
    .a = a farmer
    .the = the farmer
    .agreeing = { $n ->
        [one] farmer
       *[other] farmers
    }
    .counted = { $n } { noun-farmer.agreeing }

noun-seat = seat
    .plural = seats
    .a = a seat
    .the = the seat
    .agreeing = { $n ->
        [one] seat
       *[other] seats
    }
    .counted = { $n } { noun-seat.agreeing }

noun-forest = forest
    .plural = forests
    .a = a forest
    .the = the forest
    .agreeing = { $n ->
        [one] forest
       *[other] forests
    }
    .counted = { $n } { noun-forest.agreeing }

# A name that a user gave. $begins is its first word, or "capital" for a proper name.
noun-named = { $name }
    .the = { $begins ->
        [capital] { $name }
        [the] { $name }
        [a] { $name }
        [an] { $name }
        [some] { $name }
        [my] { $name }
        [your] { $name }
        [his] { $name }
        [her] { $name }
        [its] { $name }
        [our] { $name }
        [their] { $name }
       *[other] the { $name }
    }
