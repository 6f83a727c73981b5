### Polish: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n } kurs
    [few] { $n } kursy
   *[other] { $n } kursów
}
    .loc = { $n ->
        [one] { $n-figure-loc } kursie
       *[other] { $n-figure-gen } kursach
    }
    .told-loc = { $n ->
        [one] jednej przeprawie
       *[other] { $n-gen } przeprawach
    }
seats = { $n ->
    [one] jedno miejsce
    [few] { $n-word } miejsca
   *[other] { $n-word } miejsc
}
bank-left = lewy
    .at = na lewym brzegu
    .to = na lewy brzeg
bank-right = prawy
    .at = na prawym brzegu
    .to = na prawy brzeg
bank-near = tu
    .at = na tym brzegu
    .to = na ten brzeg
bank-far = tam
    .at = na drugim brzegu
    .to = na drugi brzeg
crossing-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | łódka: { $boat }

## Play

crossing-goal = Przewieź wszystkich, robiąc jak najmniej kursów!
crossing-choice = { $load }
crossing-choice-rowed = weź { $load-acc }
crossing-choice-alone = płyń bez nikogo
crossing-not-here = Nie wszyscy są po tej stronie.

## The opening

crossing-once-1 = Była sobie raz rzeka tak głęboka, że nikt nie mógł jej przejść w bród.
crossing-once-2 = Dawno temu pewna rzeka połknęła wszystkie swoje mosty.
crossing-once-3 = Za górami, za lasami płynęła rzeka zimna jak żabie łapki.
crossing-once-4 = Była sobie rzeka, która śpiewała w drodze do morza.

crossing-hero-1 = Na przedzie sta{ kind-past } { $kind } o imieniu { $hero }.
crossing-hero-2 = { $kind } o imieniu { $hero } jeszcze nigdy nie pływa{ kind-past } łódką.

crossing-hero-only-1 = { $kind } mia{ kind-past } na imię { $hero }.
crossing-hero-only-2 = { $kind } mia{ kind-past } na imię { $hero } i nie lubi{ kind-past } moknąć.

## The crossings

crossing-over-1 = { $load-verb ->
    [verb-any] Łódka ruszyła { $to-to }, a w niej { $load-told }.
    [verb-any-plural] Łódka ruszyła { $to-to }, a w niej { $load-told }.
   *[other] { $to-to } { load-sailed } { $load-told }.
}
crossing-over-2 = { $load-verb ->
    [verb-any] Plusk, plusk! I oto { $load-told } już za rzeką.
    [verb-any-plural] Plusk, plusk! I oto { $load-told } już za rzeką.
   *[other] Plusk, plusk! Przez rzekę przeprawi{ load-past } się { $load-told }.
}
crossing-over-3 = { $load-verb ->
    [verb-any] Łódka minęła kaczki i dobiła do drugiego brzegu, a w niej { $load-told }.
    [verb-any-plural] Łódka minęła kaczki i dobiła do drugiego brzegu, a w niej { $load-told }.
   *[other] Kaczki zakwakały, gdy { $load-told } { load-sailed } na drugą stronę.
}
crossing-over-4 = { $load-verb ->
    [verb-any] Łódka sunęła przez mgłę na drugą stronę, a w niej { $load-told }.
    [verb-any-plural] Łódka sunęła przez mgłę na drugą stronę, a w niej { $load-told }.
   *[other] We mgle { $load-told } powiosłowa{ load-past } na drugą stronę.
}

crossing-back-1 = { $load-verb ->
    [verb-any] Łódka wróciła, a w niej { $load-told }.
    [verb-any-plural] Łódka wróciła, a w niej { $load-told }.
   *[other] Z powrotem { load-sailed } { $load-told }.
}
crossing-back-2 = { $load-verb ->
    [verb-any] Ktoś musiał odstawić łódkę. Kto? { $load-told }!
    [verb-any-plural] Ktoś musiał odstawić łódkę. Kto? { $load-told }!
   *[other] Potem { $load-told } przyprowadzi{ load-past } łódkę z powrotem.
}
crossing-back-3 = { $load-verb ->
    [verb-any] Chlup! Łódka zawróciła, a w niej { $load-told }.
    [verb-any-plural] Chlup! Łódka zawróciła, a w niej { $load-told }.
   *[other] Chlup, chlup! W drogę powrotną ruszy{ load-past } { $load-told }.
}

crossing-rowed-over-1 = Gospodyni przewiozła { $load-told-acc } na drugi brzeg.
crossing-rowed-over-2 = Plusk, plusk! Gospodyni zabrała { $load-told-acc } za rzekę.
crossing-rowed-over-3 = Mijając kaczki, gospodyni przewiozła { $load-told-acc } na drugą stronę.

crossing-rowed-back-1 = Gospodyni zabrała { $load-told-acc } z powrotem!
crossing-rowed-back-2 = W drogę powrotną gospodyni wzięła ze sobą { $load-told-acc }.

crossing-alone-back-1 = Gospodyni wróciła sama.
crossing-alone-back-2 = Gospodyni wróciła sama, nucąc pod nosem.
crossing-alone-back-3 = Gospodyni popłynęła z powrotem, a towarzyszył jej tylko wiatr.

crossing-alone-over = Gospodyni popłynęła sama na drugi brzeg.
crossing-those = { $length ->
    [2] te same dwie przeprawy
    [few] te same { $length-word } przeprawy
   *[other] tych samych { $length-word } przepraw
}

crossing-again-1 = { crossing-those } { came-round } { more-times }.
crossing-again-2 = Tam i z powrotem! { crossing-those } { came-round } { more-times }.
crossing-again-3 = Czapla oglądała { crossing-those } { more-times }.

## Turning points

crossing-last-1 = Jeszcze tylko jedna przeprawa!
crossing-last-2 = Wreszcie przyszła pora na ostatnią przeprawę.

## The ending

crossing-already = Życzenie już się spełniło, więc łódka została na miejscu.

crossing-arrived-1 = Po { crossings.told-loc } wszyscy byli na miejscu, cali i zdrowi.
crossing-arrived-2 = Po { crossings.told-loc } łódka mogła odpocząć.

crossing-best-1 = Krótszego sposobu nie było.
crossing-best-2 = Nawet czapla nie znała krótszego sposobu.

crossing-unproven = Nie wiadomo, czy to był najkrótszy sposób.

crossing-ever-after-1 = I wszyscy żyli długo i szczęśliwie.
crossing-ever-after-2 = I odtąd wszyscy żyli długo i szczęśliwie.

crossing-headline = Udało się!
crossing-detail = w { crossings.loc }

## When it cannot be done

crossing-impossible-1 = Rozważyli wszystkie możliwości, ale nic z tego: { seats } w łódce to było za mało.
crossing-impossible-2 = Głowili się i głowili, ale nic z tego: { seats } w łódce to było za mało.

crossing-hero-idea-1 = — Aha! — { hero-cried } { $hero }. — Potrzebna nam większa łódka!
crossing-hero-idea-2 = — Mam! — { hero-cried } { $hero }. — Ta łódka jest po prostu za mała!

crossing-smallest = Nowa łódka musiała mieć co najmniej { seats } dla podróżnych.
crossing-built = Zbudowali większą łódkę i przepłynęli rzekę, a potem żyli długo i szczęśliwie.
crossing-stayed = Zostali więc na miejscu i urządzili piknik.
crossing-impossible-headline = Nie da się!
crossing-impossible-detail = tylko { seats }
crossing-needs = trzeba { $n-figure-gen } miejsc
