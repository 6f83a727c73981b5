### Polish: the magic forest.

forest-label = Zaczarowany las
forest-easy = Łatwe: zagajnik
forest-tricky = Średnie: mały las
forest-hard = Trudne: 17, 55 i 6
forest-tally = { $herds-counted }
forest-step = posiłek { $n-digits }
meals = { $n ->
    [one] { $n } posiłek
    [few] { $n } posiłki
   *[other] { $n } posiłków
}
    .loc = { $n ->
        [one] { $n } posiłku
       *[other] { $n } posiłkach
    }

## Play

forest-rule = Gdy { $eater } zje { $food-acc }, zmienia się w { $becomes-acc }.
forest-goal = Jedz, póki się da. Ocal jak najwięcej zwierząt!
forest-choice = { $eater } zjada { $food-acc }
forest-refusal = Do tego posiłku brakuje { $missing-gen }.
forest-score = { $n ->
    [one] { $n } zwierzę
    [few] { $n } zwierzęta
   *[other] { $n } zwierząt
}

## The opening

forest-title = Zaczarowany las

forest-once-1 = Za górami, za lasami rósł sobie zaczarowany las.
forest-once-2 = Dawno, dawno temu był las, który świecił po ciemku.
forest-once-3 = Był sobie raz las tak stary, że dęby nosiły brody.
forest-once-4 = Za siódmą rzeką szumiał las o srebrnych liściach.
forest-once-5 = Gdy księżyc był młody, rósł pewien zaczarowany las.
forest-once-6 = Był sobie las, w którym śnieg padał do góry.
forest-once-7 = Tam, gdzie kończą się mapy, drzemał zaczarowany las.

forest-dwellers-1 = Można tam było spotkać { $herds-told-acc }.
forest-dwellers-2 = Las krył w swoim cieniu { $herds-told-acc }.
forest-dwellers-3 = Las kołysał do snu { $herds-told-acc }.
forest-dwellers-4 = Sowa naliczyła w nim { $herds-told-acc }.
forest-dwellers-5 = Leśne źródełko poiło { $herds-told-acc }.

forest-empty-1 = Nie mieszkało w nim ani jedno zwierzę.
forest-empty-2 = Nie było w nim żywej duszy.

forest-spell-1 = Kto zjadł tam sąsiada, stawał się zwierzęciem trzeciego gatunku.
forest-spell-2 = Na lesie ciążył czar: co posiłek, to nowe futro.
forest-spell-3 = Lecz Baba Jaga rzuciła czar: kto zjadł, stawał się kimś innym.
forest-spell-4 = Ale uwaga: jeden kęs i już było się kimś innym.
forest-spell-5 = Kichnął tam czarodziej i odtąd kto jadł, ten zmieniał postać.

forest-hero-1 = Ży{ kind-past } tam { $kind } o imieniu { $hero }.
forest-hero-2 = Oto { $hero }, { $kind } o wielkich marzeniach.
forest-hero-3 = Pod starym dębem mieszka{ kind-past } { $kind } o imieniu { $hero }.
forest-hero-4 = Patrzcie uważnie: { $kind-gender ->
    [f] ta
    [n] to
   *[m] ten
} { $kind } to { $hero }.

## The meals

forest-first-meal-1 = Pewnej nocy { $eater } zjad{ eater-past } { $food-acc } i obudzi{ eater-past } się jako { $becomes }.
forest-first-meal-2 = Najpierw { $eater } schrupa{ eater-past } { $food-acc }. Puf! I oto { $becomes }!
forest-first-meal-3 = Raz { $eater } spotka{ eater-past } { $food-acc }. Chaps! I już sta{ becomes-past } tam { $becomes }.
forest-first-meal-4 = O świcie { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.

forest-first-meal-hero-1 = Pewnej nocy { $hero } zjad{ hero-past } { $food-acc } i obudzi{ hero-past } się jako { $becomes }.
forest-first-meal-hero-2 = Najpierw { $hero } schrupa{ hero-past } { $food-acc }. Puf! I oto { $becomes }!
forest-first-meal-hero-3 = { $hero } zjad{ hero-past } { $food-acc }, dosta{ hero-past } czkawki i oto { $becomes }!
forest-first-meal-hero-4 = { $hero } zjad{ hero-past } { $food-acc } na śniadanie i zmieni{ hero-past } się w { $becomes-acc }.

forest-meal-1 = Potem { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-meal-2 = { $eater } schrupa{ eater-past } { $food-acc }. Puf! I oto { $becomes }!
forest-meal-3 = Nad strugą { $eater } zjad{ eater-past } { $food-acc } i wróci{ eater-past } jako { $becomes }.
forest-meal-4 = Chaps! { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-meal-5 = We mgle { $eater } zjad{ eater-past } { $food-acc }, a z mgły wyjrza{ becomes-past } { $becomes }.
forest-meal-6 = { $eater } pożar{ eater-past } { $food-acc } i zamieni{ eater-past } się w { $becomes-acc }.

forest-meal-hero-1 = Potem { $hero } zjad{ hero-past } { $food-acc } i zmieni{ hero-past } się w { $becomes-acc }.
forest-meal-hero-2 = { $hero } schrupa{ hero-past } { $food-acc }. Puf! Teraz { $hero } to { $becomes }.
forest-meal-hero-3 = { $hero } zjad{ hero-past } { $food-acc }, spojrza{ hero-past } w staw, a tam { $becomes }!
forest-meal-hero-4 = { $hero } pożar{ hero-past } { $food-acc } i zamieni{ hero-past } się w { $becomes-acc }.

forest-last-meal-1 = Na koniec { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-last-meal-2 = Ostatni kęs: { $eater } schrupa{ eater-past } { $food-acc }. Puf! I oto { $becomes }!
forest-last-meal-3 = Wreszcie { $eater } zjad{ eater-past } { $food-acc } i zamieni{ eater-past } się w { $becomes-acc }.

forest-last-meal-hero-1 = Na koniec { $hero } zjad{ hero-past } { $food-acc } i zmieni{ hero-past } się w { $becomes-acc }.
forest-last-meal-hero-2 = Ostatni kęs: { $hero } schrupa{ hero-past } { $food-acc }. Puf! I oto { $becomes }!
forest-last-meal-hero-3 = Wreszcie { $hero } zjad{ hero-past } { $food-acc } i zamieni{ hero-past } się w { $becomes-acc }.

## Repeats

forest-again-1 = I tak samo { more-times }.
forest-again-2 = Wieść się rozeszła i było tak { more-times }.
forest-again-3 = Chaps i puf, { more-times }!
forest-again-4 = Księżyc widział to { more-times }.
forest-again-5 = To samo { $n ->
    [one] zrobi{ eater-past }
    [few] zrobiły
   *[other] zrobiło
} jeszcze { $eaters-told }.
forest-again-6 = Czar zadziałał tak { more-times }.

forest-those-meals = { $length ->
    [few] te { $length-word } posiłki
   *[other] tych { $length-word } posiłków
}

came-round = { $length ->
    [few] powtórzyły się
   *[other] powtórzyło się
}

forest-again-cycle-1 = { forest-those-meals } { came-round } { more-times }.
forest-again-cycle-2 = I w kółko, jak w tańcu: { forest-those-meals } { more-times }.
forest-again-cycle-3 = Księżyc widział { forest-those-meals } { more-times }.
forest-again-cycle-4 = I od nowa { forest-those-meals }, { more-times }.

forest-among-those-hero-1 = { $hero } też zjad{ hero-past } wtedy { $food-acc } i zmieni{ hero-past } się w { $becomes-acc }.
forest-among-those-hero-2 = Nawet { $hero } schrupa{ hero-past } { $food-acc } i zmieni{ hero-past } się w { $becomes-acc }.

forest-last-of-those-1 = Z ostatnim kęsem zjawi{ becomes-past } się { $becomes }. I zapadła cisza.
forest-last-of-those-2 = Na koniec przyby{ becomes-past } jeszcze { $becomes } i było po uczcie.

forest-last-of-those-hero-1 = Ostatni kęs zjad{ hero-past } { $hero } i zmieni{ hero-past } się w { $becomes-acc }.
forest-last-of-those-hero-2 = Na samym końcu jad{ hero-past } { $hero } i zmieni{ hero-past } się w { $becomes-acc }.

## Turning points

forest-gone-1 = I nie było już { $kind-plural-gen }.
forest-gone-2 = Gdzie są { $kind-plural }? Ani śladu!
forest-gone-3 = I tak zabrakło { $kind-plural-gen }.
forest-gone-4 = Próżno było wołać { $kind-plural-gen }.
forest-gone-5 = Żegnajcie, { $kind-plural }!

forest-back-1 = Patrzcie, znowu { $kind }!
forest-back-2 = I tak w lesie znów by{ kind-past } { $kind }.
forest-back-3 = A to niespodzianka: { $kind }!
forest-back-4 = Kto mówił, że nie ma { $kind-plural-gen }?

forest-overtake-1 = Teraz było więcej { $kind-plural-gen } niż { $other-plural-gen }.
forest-overtake-2 = Policzcie: więcej { $kind-plural-gen } niż { $other-plural-gen }!
forest-overtake-3 = Więcej { $kind-plural-gen } niż { $other-plural-gen }! Kto by pomyślał?

forest-half-1 = Ubyła już połowa zwierząt.
forest-half-2 = Las był już w połowie pusty.
forest-half-3 = Tej nocy co drugie posłanie było puste.
forest-half-4 = Jak cicho! Została połowa zwierząt.

forest-halved-1 = Ubyła już połowa { $kind-plural-gen }.
forest-halved-2 = { $kind-plural } policzyły się: została połowa!
forest-halved-3 = O połowę mniej { $kind-plural-gen }. Ojej!

## The ending

forest-no-meal-1 = Ale nikt nie mógł tam nikogo zjeść.
forest-no-meal-2 = Lecz nie było co jeść, więc czar zasnął.

forest-empty-end = Nikogo więc nie zjedzono, a drzewa żyły długo i szczęśliwie.

forest-hero-end-1 = A { $hero }? To już na zawsze { $kind }.
forest-hero-end-2 = { $hero }, teraz { $kind }, spa{ hero-past } spokojnie.
forest-hero-end-3 = { $hero } to { $kind } i dobrze { $hero-gender ->
    [f] jej
   *[m] mu
} z tym.
forest-hero-end-4 = { $hero }, czyli { $kind }, mia{ hero-past } się świetnie.

forest-stayed = { $left-subject ->
    [many] zostało
    [few] zostały
   *[mixed] zostały:
}
forest-left-past = { $left-subject ->
    [f] ła
    [n] ło
   *[m] ł
}

forest-ever-after-1 = W lesie { forest-stayed } { $left }. I żyły długo i szczęśliwie.
forest-ever-after-2 = Wśród paproci { forest-stayed } { $left }. I żyły długo i szczęśliwie.
forest-ever-after-3 = I tak { forest-stayed } { $left }. Odtąd żyły długo i szczęśliwie.
forest-ever-after-4 = Pod gwiazdami { forest-stayed } { $left }. I żyły długo i szczęśliwie.

forest-ever-after-alone = W lesie zosta{ forest-left-past } tylko { $left }. I ży{ forest-left-past } długo i szczęśliwie.

forest-best-1 = Więcej zostać nie mogło.
forest-best-2 = Nawet sowa nie ocaliłaby więcej.
forest-best-3 = Jakkolwiek liczyć, więcej się nie da.
forest-best-4 = Żaden czarodziej nie zrobiłby tego lepiej.

forest-tie-1 = Można też było ocalić { $others-acc }, ale nie więcej.
forest-tie-2 = Inni bają, że ocalono { $others-acc }. Więcej nie ocalił nikt.

forest-ties = Równie dobrych zakończeń jest jeszcze { $n }, ale lepszego nie ma.
forest-unproven = Nie wiadomo, czy to najlepsze zakończenie.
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
why-zero = Jedzenie ustaje dopiero, gdy dwie liczby wynoszą 0. Te dwie muszą więc pasować.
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
