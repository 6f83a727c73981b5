### Polish: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n } kurs
    [few] { $n } kursy
   *[other] { $n } kursów
}
    .loc = { $n ->
        [one] { $n } kursie
       *[other] { $n } kursach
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

crossing-once-1 = Była sobie raz rzeka, za głęboka, by przejść ją w bród.
crossing-once-2 = Dawno temu pewna rzeka połknęła wszystkie swoje mosty.
crossing-once-3 = Za górami płynęła rzeka zimna jak żabie łapki.
crossing-once-4 = Była sobie rzeka, która śpiewała w drodze do morza.

crossing-hero-1 = Na przedzie sta{ kind-past } { $kind } o imieniu { $hero }.
crossing-hero-2 = { $kind } o imieniu { $hero } nigdy nie widzia{ kind-past } łódki.

crossing-hero-only-1 = { $kind } mia{ kind-past } na imię { $hero }.
crossing-hero-only-2 = { $kind } mia{ kind-past } na imię { $hero } i nie znosi{ kind-past } wody.

## The crossings

crossing-over-1 = Łódka zabrała { $load-told-acc } { $to-to }.
crossing-over-2 = Plusk, plusk! I oto { $load-told } już za rzeką.
crossing-over-3 = Kaczki patrzyły, jak łódka przewozi { $load-told-acc }.
crossing-over-4 = Łódka sunęła przez mgłę, a w niej { $load-told }.

crossing-back-1 = Łódka wróciła, a w niej { $load-told }.
crossing-back-2 = Ktoś musiał wrócić. Padło na { $load-told-acc }.
crossing-back-3 = Chlup! Łódka zabrała { $load-told-acc } z powrotem.

crossing-rowed-over-1 = Gospodyni przewiozła { $load-told-acc }.
crossing-rowed-over-2 = Plusk, plusk! Gospodyni zabrała { $load-told-acc } za rzekę.
crossing-rowed-over-3 = Gospodyni minęła kaczki, wioząc { $load-told-acc }.

crossing-rowed-back-1 = Ale gospodyni zabrała { $load-told-acc } z powrotem!
crossing-rowed-back-2 = Sprytna gospodyni wróciła, wioząc { $load-told-acc }.

crossing-alone-back-1 = Gospodyni wróciła sama.
crossing-alone-back-2 = Gospodyni wracała sama, nucąc sobie.
crossing-alone-back-3 = Z gospodynią wracał tylko wiatr.

crossing-alone-over = Gospodyni popłynęła sama.
crossing-those = { $length ->
    [few] te { $length-word } kursy
   *[other] tych { $length-word } kursów
}

crossing-again-1 = { crossing-those } { came-round } { more-times }.
crossing-again-2 = Tam i z powrotem! Znów { crossing-those }, { more-times }.
crossing-again-3 = Czapla widziała { crossing-those } { more-times }.

## Turning points

crossing-hero-over-1 = { $hero } ze strachu zaciska{ hero-past } powieki.
crossing-hero-over-2 = Po drodze { $hero } macha{ hero-past } do rybek.
crossing-hero-over-3 = { $hero } śpiewa{ hero-past } przez całą drogę.

crossing-hero-back-1 = Ojej, { $hero } musia{ hero-past } wracać!
crossing-hero-back-2 = { $hero } narzeka{ hero-past }: „Znowu wracamy?”

crossing-half-1 = Połowa była już po drugiej stronie.
crossing-half-2 = Połowa już za rzeką! Żaby biły brawo.

crossing-last-1 = Jeszcze tylko jedna przeprawa!
crossing-last-2 = Było już późno, została ostatnia przeprawa.

## The ending

crossing-already = Lecz życzenie już się spełniło, więc łódka została na miejscu.

crossing-arrived-1 = Udało się w { crossings.loc } i nikt nikogo nie zjadł.
crossing-arrived-2 = Po { crossings.loc } łódka mogła odpocząć.

crossing-best-1 = Krócej się nie da.
crossing-best-2 = Nawet czapla nie znała krótszej drogi.

crossing-unproven = Nie wiadomo, czy to najkrótsza droga.

crossing-hero-end-1 = { $hero } opowiada{ hero-past } o tym latami.
crossing-hero-end-2 = { $hero } otrzepa{ hero-past } się z wody.
crossing-hero-end-3 = { $hero } chcia{ hero-past } płynąć jeszcze raz.

crossing-ever-after-1 = I wszyscy żyli długo i szczęśliwie.
crossing-ever-after-2 = Potem była kolacja i wszyscy żyli długo i szczęśliwie.

crossing-headline = Udało się!
crossing-detail = w { crossings.loc }

## When it cannot be done

crossing-impossible-1 = Próbowali wszystkiego, lecz { seats } to było za mało.
crossing-impossible-2 = Myśleli do zmroku, ale nic z tego: { seats } to było za mało.

crossing-hero-idea-1 = Wtedy { $hero } wpad{ hero-past } na pomysł.
crossing-hero-idea-2 = { $hero } zawoła{ hero-past }: „Łódka jest za mała!”

crossing-smallest = Łódka musiała mieć co najmniej { seats }.
crossing-built = Zbudowali więc taką i żyli długo i szczęśliwie.
crossing-stayed = Zostali więc na miejscu i urządzili piknik.
crossing-impossible-headline = Nie da się!
crossing-impossible-detail = tylko { seats }
crossing-needs = trzeba { $n } miejsc
