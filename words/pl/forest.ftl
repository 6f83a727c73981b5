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
forest-once-2 = Dawno, dawno temu był sobie las, który mruczał przez sen.
forest-once-3 = Był sobie raz las tak stary, że dęby nosiły brody.
forest-once-4 = Za siódmą rzeką szumiał las o srebrnych liściach.
forest-once-5 = Dawno temu z czarodziejskiej fasolki wyrósł las.
forest-once-6 = Był sobie las, w którym żołędzie dzwoniły jak dzwoneczki.
forest-once-7 = Tam, gdzie kończą się mapy, drzemał zaczarowany las.

forest-dwellers-1 = Mieszka{ herds-ending } w nim { $herds-told }.
forest-dwellers-2 = W jego cieniu odpoczywa{ herds-ending } { $herds-told }.
forest-dwellers-3 = Wśród jego paproci chowa{ herds-ending } się { $herds-told }.
forest-dwellers-4 = Po jego polanach hasa{ herds-ending } { $herds-told }.
forest-dwellers-5 = Po jego ścieżkach biega{ herds-ending } { $herds-told }.

forest-empty-1 = Nie mieszkało w nim ani jedno zwierzę.
forest-empty-2 = Nie było w nim żywej duszy.

## The meals

forest-first-meal-1 = Zaczęło się od tego, że { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.
forest-first-meal-2 = Najpierw { $eater } { eater-munched } { $food-acc } i, puf, { eater-turned } się w { $becomes-acc }!
forest-first-meal-3 = Na początek { $eater } { eater-ate } { $food-acc }. Puf! I oto { $becomes }!
forest-first-meal-4 = Komuś zaburczało w brzuchu. { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.

forest-meal-1 = Potem { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.
forest-meal-2 = { $eater } { eater-munched } { $food-acc }. Puf! I oto { $becomes }!
forest-meal-3 = Pod dębem { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.
forest-meal-4 = Chaps! { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.
forest-meal-5 = { $eater } { eater-ate } { $food-acc } i, apsik, { eater-turned } się w { $becomes-acc }!
forest-meal-6 = Mniam! { $eater } { eater-munched } { $food-acc } i { eater-turned } się w { $becomes-acc }.

forest-last-meal-1 = Na koniec { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.
forest-last-meal-2 = Ostatnie chaps! { $eater } { eater-munched } { $food-acc } i { eater-turned } się w { $becomes-acc }.
forest-last-meal-3 = Wreszcie { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }.

## Repeats

forest-food-each = { $n ->
    [one] { $food-acc }
   *[other] po { $food-loc }
}
forest-again-1 = Potem jeszcze { $eaters-told } { eaters-ate } { forest-food-each }.
forest-again-2 = Wieść się rozeszła i jeszcze { $eaters-told } { eaters-munched } { forest-food-each }.
forest-again-3 = Chaps i puf! Jeszcze { $eaters-told } { eaters-ate } { forest-food-each }.
forest-again-4 = Wkrótce jeszcze { $eaters-told } { eaters-munched } { forest-food-each }.
forest-again-5 = Apetyt był zaraźliwy: jeszcze { $eaters-told } { eaters-ate } { forest-food-each }.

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
forest-again-cycle-3 = Sowy oglądały { forest-those-meals } { more-times }.
forest-again-cycle-4 = I od nowa! { forest-those-meals } { came-round } { more-times }.

## The ending

forest-no-meal-1 = Nikt nie mógł tam nikogo zjeść.
forest-no-meal-2 = Nie było kogo schrupać, więc czar smacznie spał.

forest-empty-end = Nikogo tam nigdy nie zjedzono, a drzewa żyły długo i szczęśliwie.

forest-ever-after-1 = Od tamtej pory { $left } { left-lived } długo i szczęśliwie.
forest-ever-after-2 = I odtąd { $left } { left-lived } długo i szczęśliwie.
forest-ever-after-3 = A potem { $left } { left-lived } długo i szczęśliwie.
forest-ever-after-4 = I tak oto { $left } { left-lived } długo i szczęśliwie.

forest-ever-after-alone = I odtąd { $left } { left-lived } wśród ptaków długo i szczęśliwie.

forest-best-1 = Więcej zostać nie mogło.
forest-best-2 = Nawet mądra sowa nie wymyśliłaby nic lepszego.
forest-best-3 = Lepszego sposobu nie było.
forest-best-4 = Żaden czarodziej nie zrobiłby tego lepiej.

forest-tie-1 = Innym sposobem zostałoby tyle samo: { $others }. Więcej się nie da.
forest-tie-2 = Mogło się też skończyć tak: { $others }. To tyle samo, a więcej się nie da.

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
why-at-most = { $most-n ->
    [few] Mogą
   *[other] Może
} więc zostać najwyżej { $most-counted }.
why-highest = { $tied ->
    [yes] Najwyższa granica to remis: { $winners-counted }. Więcej się nie da.
   *[no] Najwyższa granica to { $winners-counted }. Więcej się nie da.
}
why-answer = A najlepszy sposób naprawdę zostawia { $left-told-acc } po { meals.loc }. Odpowiedź to { $left-n }!

## The verdicts of the solver for large forests

forest-bound = Może da się lepiej. Ale granica to: { $limit }.
forest-unbeaten = Lepszego zakończenia nie było.
forest-more-ties = Były też inne równie dobre zakończenia, ale lepszego nie było.
