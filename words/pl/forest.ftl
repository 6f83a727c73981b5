### Polish: the magic forest.

forest-label = Zaczarowany las
forest-easy = Łatwe: zagajnik
forest-tricky = Średnie: mały las
forest-hard = Trudne: { 17 }, { 55 } i { 6 }
forest-tally = { $herds-counted }
forest-step = posiłek { $n-digits }
meals = { $n ->
    [one] { $n } posiłek
    [few] { $n } posiłki
   *[other] { $n } posiłków
}
    .loc = { $n ->
        [one] { $n-figure-loc } posiłku
       *[other] { $n-figure-gen } posiłkach
    }

## Play

forest-rule = Gdy { $eater } zje { $food-acc }, zmienia się w { $becomes-acc }.
forest-goal = Jedz, póki się da. Ocal jak najwięcej zwierząt!
forest-choice = { $eater } zjada { $food-acc }
forest-refusal = Do tego posiłku brakuje { $missing-gen }.
forest-score = { $n ->
    [one] { $n-figure-n } zwierzę
    [few] { $n } zwierzęta
   *[other] { $n } zwierząt
}

## The opening

forest-title = Zaczarowany las

forest-once-1 = Za górami, za lasami rósł sobie zaczarowany las.
forest-once-2 = Dawno, dawno temu był sobie las, który świecił po ciemku.
forest-once-3 = Był sobie raz las tak stary, że dęby nosiły brody.
forest-once-4 = Za siódmą rzeką szumiał las o srebrnych liściach.
forest-once-5 = Dawno temu, gdy księżyc był jeszcze młody, rósł sobie zaczarowany las.
forest-once-6 = Był sobie las, w którym śnieg padał do góry.
forest-once-7 = Tam, gdzie kończą się mapy, drzemał zaczarowany las.

forest-dwellers-1 = Mieszka{ herds-past } w nim { $herds-told }.
forest-dwellers-2 = W jego cieniu ży{ herds-past } { $herds-told }.
forest-dwellers-3 = Wśród jego paproci drzema{ herds-past } { $herds-told }.
forest-dwellers-4 = Sowa naliczyła w nim { $herds-told-acc }.
forest-dwellers-5 = Po jego ścieżkach biega{ herds-past } { $herds-told }.

forest-empty-1 = Nie mieszkało w nim ani jedno zwierzę.
forest-empty-2 = Nie było w nim żywej duszy.

## The meals

forest-first-meal-1 = Zaczęło się od tego, że { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-first-meal-2 = Najpierw { $eater } schrupa{ eater-past } { $food-acc } i, puf, zmieni{ eater-past } się w { $becomes-acc }!
forest-first-meal-3 = Na początek { $eater } zjad{ eater-past } { $food-acc }. Puf! I już sta{ becomes-past } tam { $becomes }.
forest-first-meal-4 = O świcie { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.

forest-meal-1 = Potem { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-meal-2 = { $eater } schrupa{ eater-past } { $food-acc }. Puf! I już sta{ becomes-past } tam { $becomes }.
forest-meal-3 = Nad strumykiem { $eater } zjad{ eater-past } { $food-acc } i przemieni{ eater-past } się w { $becomes-acc }.
forest-meal-4 = Chaps! { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-meal-5 = We mgle { $eater } zjad{ eater-past } { $food-acc } i zamieni{ eater-past } się w { $becomes-acc }.
forest-meal-6 = { $eater } zjad{ eater-past } { $food-acc } na podwieczorek i zamieni{ eater-past } się w { $becomes-acc }.

forest-last-meal-1 = W końcu { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-last-meal-2 = Został jeden posiłek: { $eater } schrupa{ eater-past } { $food-acc } i, puf, zmieni{ eater-past } się w { $becomes-acc }!
forest-last-meal-3 = Wreszcie { $eater } zjad{ eater-past } { $food-acc } i zamieni{ eater-past } się w { $becomes-acc }.

## Repeats

forest-food-each = { $n ->
    [one] { $food-acc }
   *[other] po { $food-loc }
}
forest-again-1 = Potem jeszcze { $eaters-told } zjad{ eaters-past } { forest-food-each }.
forest-again-2 = Wieść się rozeszła i jeszcze { $eaters-told } schrupa{ eaters-past } { forest-food-each }.
forest-again-3 = Chaps i puf! Jeszcze { $eaters-told } zjad{ eaters-past } { forest-food-each }.
forest-again-4 = Księżyc { more-times } widział, jak { $eater } zjada { $food-acc }.
forest-again-5 = Wkrótce jeszcze { $eaters-told } schrupa{ eaters-past } { forest-food-each }.
forest-again-6 = Czar zadziałał znowu: jeszcze { $eaters-told } zjad{ eaters-past } { forest-food-each }.

forest-those-meals = { $length ->
    [few] te same { $length-word } posiłki
   *[other] tych samych { $length-word } posiłków
}

came-round = { $length ->
    [few] powtórzyły się
   *[other] powtórzyło się
}

forest-again-cycle-1 = { forest-those-meals } { came-round } { more-times }.
forest-again-cycle-2 = W kółko, jak w tańcu, { forest-those-meals } { came-round } { more-times }.
forest-again-cycle-3 = Księżyc oglądał { forest-those-meals } { more-times }.
forest-again-cycle-4 = I od nowa! { forest-those-meals } { came-round } { more-times }.

## The ending

forest-no-meal-1 = Nikt nie mógł tam nikogo zjeść.
forest-no-meal-2 = Nie było kogo schrupać, więc czar smacznie spał.

forest-empty-end = Nikogo tam nigdy nie zjedzono, a drzewa żyły długo i szczęśliwie.

forest-stayed = zosta{ forest-left-past }
forest-left-past = { $left-verb ->
    [verb-m] ł
    [verb-any] ł
    [verb-f] ła
    [verb-n] ło
   *[other] ły
}

forest-ever-after-1 = I tak w lesie { forest-stayed } { $left }. Wszystkie żyły długo i szczęśliwie.
forest-ever-after-2 = Od tamtej pory { $left } ży{ forest-left-past } długo i szczęśliwie.
forest-ever-after-3 = I odtąd { $left } ży{ forest-left-past } długo i szczęśliwie.
forest-ever-after-4 = A potem { $left } ży{ forest-left-past } długo i szczęśliwie.

forest-ever-after-alone = I odtąd { $left-verb ->
    [verb-m] ten { $left }
    [verb-f] ta { $left }
   *[other] { $left }
} ży{ forest-left-past } długo i szczęśliwie.

forest-best-1 = Więcej zostać nie mogło.
forest-best-2 = Nawet mądra sowa nie ocaliłaby więcej.
forest-best-3 = Więcej nie dało się ocalić.
forest-best-4 = Żaden czarodziej nie zrobiłby tego lepiej.

forest-tie-1 = Można też było ocalić { $others-acc }, ale nie więcej.
forest-tie-2 = Inni bajarze mówią, że ocalono { $others-acc }. Ale więcej nie ocalił nikt.

forest-ties = { $n ->
    [one] Było jeszcze jedno równie dobre zakończenie
    [few] Były jeszcze { $n-word } równie dobre zakończenia
   *[other] Było jeszcze { $n-word } równie dobrych zakończeń
}, ale żadnego lepszego.
forest-unproven = Nie wiadomo, czy to było najlepsze zakończenie.
forest-headline = { $left }
forest-headline-empty = Nikt
forest-headline-mixed = { forest-score }
forest-detail = { $n ->
    [0] bez posiłku
   *[other] po { meals.loc }
}
forest-detail-tie = { meals }, remis

## The proof

why-stable = Dlaczego { $total }? Do posiłku trzeba dwóch różnych gatunków.
why-stable-empty = Ten las jest pusty, więc nikt nie może jeść.
why-stable-only = W tym lesie mamy tylko { $left-told-acc }, więc nikt nie może jeść.
why-stable-answer = Nic się nie zmienia, więc { $total } to jedyna i najlepsza odpowiedź.
why-question = Dlaczego { $total }? Każdy posiłek zmienia trzy liczby o jeden: dwie maleją, jedna rośnie.
why-flip = Nieparzyste stają się więc parzyste, a parzyste nieparzyste.
why-match = Dwie liczby pasują, gdy obie są parzyste lub obie nieparzyste. Posiłki tego nie zmieniają.
why-zero = Jedzenie ustaje dopiero, gdy dwie liczby wynoszą { 0 }. Te dwie muszą więc pasować.
why-parity = { $odd ->
    [yes] { $herd-counted } (nieparzyście)
   *[no] { $herd-counted } (parzyście)
}
why-began = Na początku: { $herds }.
why-not-last = Czy mogą zostać { $kind-plural }? Nie: { $one-counted } i { $other-counted } nie pasują.
why-maybe-last = Czy mogą zostać { $kind-plural }? Może: { $one-counted } i { $other-counted } to liczby { $odd ->
    [yes] nieparzyste
   *[no] parzyste
}.
why-sum = Dodaj { $kind-plural } i { $partner-plural }: { $kind-n } + { $partner-n } = { $sum }.
why-never-grows = Ta suma nigdy nie rośnie. Gdy przybywa { $kind }, ubywa { $partner }, a gdy przybywa { $partner }, ubywa { $kind }.
why-at-most = Da się więc ocalić najwyżej { $most-told-acc }.
why-highest = { $tied ->
    [yes] Najwyższa granica to remis: { $winners-counted }. Więcej się nie da.
   *[no] Najwyższa granica to { $winners-counted }. Więcej się nie da.
}
why-answer = A najlepszy sposób naprawdę pozwala ocalić { $left-told-acc } po { meals.loc }. Odpowiedź to { $left-n }!

## The verdicts of the solver for large forests

forest-bound = Może da się lepiej. Ale granica to: { $limit }.
forest-unbeaten = Lepszego zakończenia nie było.
forest-more-ties = Były też inne równie dobre zakończenia, ale lepszego nie było.
