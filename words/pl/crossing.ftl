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
crossing-over-2 = Plusk, plusk! Łódka przewiozła { $load-told-acc }.
crossing-over-3 = Kaczki patrzyły, jak łódka przewozi { $load-told-acc }.
crossing-over-4 = Przez mgłę łódka poniosła { $load-told-acc }.

crossing-back-1 = Łódka wróciła, wioząc { $load-told-acc }.
crossing-back-2 = Z powrotem łódka zabrała { $load-told-acc }.
crossing-back-3 = Skrzypiąc, łódka odwiozła { $load-told-acc }.

crossing-rowed-over-1 = Przewiozła { $load-told-acc }.
crossing-rowed-over-2 = Plusk, plusk! Zabrała { $load-told-acc } na drugi brzeg.
crossing-rowed-over-3 = Mijając kaczki, przeprawiła { $load-told-acc }.

crossing-rowed-back-1 = Ale { $load-told-acc } zabrała z powrotem!
crossing-rowed-back-2 = A że była sprytna, wróciła, wioząc { $load-told-acc }.

crossing-alone-back-1 = Wróciła sama.
crossing-alone-back-2 = Wracała sama, nucąc pod nosem.
crossing-alone-back-3 = Z powrotem płynął z nią tylko wiatr.

crossing-alone-over = Przepłynęła sama.
crossing-those = { $length ->
    [few] te { $length-word } kursy
   *[other] tych { $length-word } kursów
}

crossing-again-1 = Powtórzono { crossing-those } { more-times }.
crossing-again-2 = Tam i z powrotem! Znów { crossing-those }, { more-times }.
crossing-again-3 = Czapla widziała { crossing-those } { more-times }.

## Turning points

crossing-hero-over-1 = { $hero } mia{ hero-past } oczy mocno zamknięte.
crossing-hero-over-2 = Po drodze { $hero } macha{ hero-past } rybom.
crossing-hero-over-3 = { $hero } śpiewa{ hero-past } na dziobie.

crossing-hero-back-1 = Ojej, { $hero } znów na starcie!
crossing-hero-back-2 = „Znowu wracamy?” narzeka{ hero-past } { $hero }.

crossing-half-1 = Połowa była już po drugiej stronie.
crossing-half-2 = Połowa przepłynęła, a żaby biły brawo.

crossing-last-1 = Jeszcze tylko jeden kurs!
crossing-last-2 = Słońce było nisko, a został jeden kurs.

## The ending

crossing-already = Lecz życzenie już się spełniło, więc łódka została na miejscu.

crossing-arrived-1 = Udało się w { crossings.loc }, bez jednego kęsa.
crossing-arrived-2 = Po { crossings.loc } łódka mogła odpocząć.

crossing-best-1 = Krócej się nie da.
crossing-best-2 = Nawet czapla nie znała krótszej drogi.

crossing-unproven = To szukanie nie obiecuje najkrótszej drogi.

crossing-hero-end-1 = { $hero } opowiada{ hero-past } o tym latami.
crossing-hero-end-2 = { $hero } otrzepa{ hero-past } się z wody.
crossing-hero-end-3 = { $hero } chcia{ hero-past } jeszcze raz.

crossing-ever-after-1 = I wszyscy żyli długo i szczęśliwie.
crossing-ever-after-2 = Potem była kolacja i wszyscy żyli długo i szczęśliwie.

crossing-headline = Udało się!
crossing-detail = w { crossings.loc }

## When it cannot be done

crossing-impossible-1 = Próbowano wszystkiego, lecz { seats } to za mało.
crossing-impossible-2 = Myślano do zmroku, ale nic z tego: { seats } to za mało.

crossing-hero-idea-1 = Wtedy { $hero } wpad{ hero-past } na pomysł.
crossing-hero-idea-2 = „Łódka jest za mała!” zawoła{ hero-past } { $hero }.

crossing-smallest = Najmniejsza dobra łódka ma { seats }.
crossing-built = Zbudowali więc taką i żyli długo i szczęśliwie.
crossing-stayed = Zostali więc na miejscu i urządzili piknik.
crossing-impossible-headline = Nie da się!
crossing-impossible-detail = tylko { seats }
crossing-needs = trzeba { $n } miejsc
