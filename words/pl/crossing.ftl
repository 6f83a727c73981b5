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
seats-were = { $n ->
    [few] były
   *[other] było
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
crossing-once-2 = Dawno, dawno temu była sobie rzeka, która połknęła wszystkie swoje mosty.
crossing-once-3 = Za górami, za lasami płynęła rzeka zimna jak żabie łapki.
crossing-once-4 = Była sobie rzeka, która śpiewała przez całą drogę do morza.
crossing-once-5 = Była sobie raz rzeka, w której ryby nosiły korony.

crossing-hero-1 = Na samym przedzie sta{ hero-past } { $kind } { $hero }.
crossing-hero-2 = By{ hero-past } wśród nich { $kind } { $hero }. Jeszcze nigdy nie pływa{ hero-past } łódką.

crossing-hero-only-1 = { $kind } { $hero } uwielbia{ hero-past } przygody.
crossing-hero-only-2 = { $kind } { $hero } okropnie nie lubi{ hero-past } moknąć.

## The crossings

crossing-over-1 = { $load-told } { load-sailed } { $to-to }.
crossing-over-2 = Plusk, plusk! { $load-told } { load-crossed } się przez rzekę.
crossing-over-3 = Kwa, kwa! { $load-told } { load-sailed } na drugą stronę, tuż obok kaczek.
crossing-over-4 = { $load-told } { load-rowed } przez sam środek rzeki.

crossing-back-1 = { $load-told } { load-sailed } z powrotem.
crossing-back-2 = Potem { $load-told } { load-returned } łódką.
crossing-back-3 = Chlup, chlup! { $load-told } { load-set-off } w drogę powrotną.

crossing-rowed-over-1 = Gospodyni przewiozła { $load-told-acc } na drugi brzeg.
crossing-rowed-over-2 = Plusk, plusk! Gospodyni zabrała { $load-told-acc } za rzekę.
crossing-rowed-over-3 = Gospodyni wzięła do łódki { $load-told-acc } i powiosłowała na drugą stronę.

crossing-rowed-back-1 = Gospodyni zabrała { $load-told-acc } z powrotem!
crossing-rowed-back-2 = W drogę powrotną gospodyni wzięła ze sobą { $load-told-acc }.

crossing-alone-back-1 = Gospodyni wróciła sama.
crossing-alone-back-2 = Gospodyni wróciła sama, nucąc pod nosem.
crossing-alone-back-3 = Gospodyni wróciła sama, a łódka była lekka jak listek.

crossing-alone-over = Gospodyni popłynęła sama na drugi brzeg.
crossing-those = { $length ->
    [few] te same { $length-word-f } przeprawy
   *[other] te same { $length-word } przepraw
}

crossing-again-1 = I powtórzyli { crossing-those } { more-times }.
crossing-again-2 = Tam i z powrotem! Powtórzyli { crossing-those } { more-times }.
crossing-again-3 = Czapla tylko kręciła głową, bo powtórzyli { crossing-those } { more-times }.

## Turning points

crossing-last-1 = Jeszcze tylko jedna przeprawa!
crossing-last-2 = Wreszcie przyszła pora na ostatnią przeprawę.

## The ending

crossing-already = Wszyscy byli już tam, gdzie chcieli, więc łódka została na miejscu.

crossing-arrived-1 = Hura! Po { crossings.told-loc } wszyscy byli na miejscu, cali i zdrowi.
crossing-arrived-2 = Udało się! Po { crossings.told-loc } łódka mogła wreszcie odpocząć.

crossing-best-1 = Krócej się nie dało.
crossing-best-2 = Nawet stara, mądra czapla nie znała krótszego sposobu.

crossing-unproven = Nie wiadomo, czy to był najkrótszy sposób.

crossing-ever-after-1 = I wszyscy żyli długo i szczęśliwie.
crossing-ever-after-2 = I odtąd wszyscy żyli długo i szczęśliwie.

crossing-headline = Udało się!
crossing-detail = { $n ->
    [0] bez przeprawy
   *[other] w { crossings.loc }
}

## When it cannot be done

crossing-impossible-1 = Próbowali na wszystkie sposoby, ale nic z tego. W łódce { seats-were } tylko { seats }.
crossing-impossible-2 = Głowili się i głowili, ale nic z tego. W łódce { seats-were } tylko { seats }.

crossing-hero-idea-1 = — Aha! — { hero-cried } { $hero }. — Potrzebna nam większa łódka!
crossing-hero-idea-2 = — Mam! — { hero-cried } { $hero }. — Skoro łódka jest za mała, zbudujmy większą!

crossing-smallest = Nowa łódka musiała mieć co najmniej { seats }.
crossing-built = Stuku-puku! Zbudowali większą łódkę i przepłynęli rzekę, a potem żyli długo i szczęśliwie.
crossing-stayed = Zostali więc na miejscu i urządzili piknik.
crossing-impossible-headline = Nie da się!
crossing-impossible-detail = tylko { seats }
crossing-needs = trzeba { $n-figure-gen } miejsc
