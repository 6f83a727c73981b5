### Polish: the plot of a crossing's tale. A user's names cannot be declined, so the hero is always
### in the nominative, and so are the others wherever that is natural.

## The rules

plot-never-with = { $who-told } nie { who-could } zostać { $others-with }

plot-quickest = { $who-told } przeprawia{ who-ending } się w { minutes.told-acc }, najszybciej ze wszystkich.
plot-slowest = Za to { $who-told } przeprawia{ who-ending } się najwolniej, bo aż { minutes.told-acc }.
plot-same-speed = Każda przeprawa trwała { minutes.told-acc }.
plot-wait-for-the-slow = Kiedy ruszali razem, szybszy musiał czekać na wolniejszego.
plot-pace-1 = { $who-told } nie { who-knew-how } szybciej, więc trwało to { minutes.told-acc }.
plot-pace-2 = { $who-told } nie nadąża{ who-ending }, więc droga zajęła { minutes.told-acc }.

plot-too-heavy-for-anybody = { $who-told } waży{ who-ending } tyle, że nie { who-could } nikogo ze sobą zabrać.
plot-too-heavy-together = { $load-told } naraz to był już za duży ciężar.
plot-too-heavy-with = { $who-told } nie { who-could } się przeprawić { $others-with }, bo razem ważyli za dużo.

## A cake

plot-cake-wish = Po drugiej stronie stał ich dom, a w domu piekło się ciasto. — Musimy zdążyć, zanim się przypali! — { plot-hero-said } { $hero }.
plot-cake-far = Niuch, niuch! { $hero } { plot-hero-sniffed } nosem. Pachniało ciastem, już prawie gotowym.
plot-cake-near = Niuch, niuch, niuch! Teraz pachniało ciastem bardzo, ale to bardzo rumianym.
plot-cake-here = Niuch, niuch, niuch, niuch! Czy to aby nie smużka dymu?
plot-cake-urge = Ciasto zaraz się przypali!
plot-cake-answer = { $hero } { plot-hero-ran } do domu, prosto do pieca. Ciasto było rumiane, chrupiące, w sam raz! Zjedli je do ostatniego okruszka.

## The washing

plot-washing-wish = Po drugiej stronie stał ich dom, a przed domem suszyło się pranie. — Musimy zdążyć przed deszczem! — { plot-hero-said } { $hero }.
plot-washing-far = { $hero } { plot-hero-looked } w niebo. Płynęła po nim jedna chmurka, mała jak skarpetka.
plot-washing-near = { $hero } znów { plot-hero-looked } w niebo. Chmura była już wielka jak pierzyna.
plot-washing-here = { $hero } jeszcze raz { plot-hero-looked } w niebo, a tu kap! Pierwsza kropla.
plot-washing-urge = Pranie zaraz zmoknie!
plot-washing-answer = Zebrali skarpetki, zebrali prześcieradła i dopiero wtedy lunęło. — Spóźniłaś się, chmuro! — { plot-hero-laughed } się { $hero }.

## The fair

plot-fair-wish = Po drugiej stronie był jarmark, ale po trzecim uderzeniu dzwonu brama miała zacząć się zamykać. — Musimy zdążyć na karuzelę! — { plot-hero-said } { $hero }.
plot-fair-far = Bim! — To raz — { plot-hero-said } { $hero }.
plot-fair-near = Bim, bam! — To już dwa — { plot-hero-said } { $hero }.
plot-fair-here = Bim, bam, bom! Trzy! Brama zaskrzypiała. — Poczekajcie na nas! — { hero-cried } { $hero }.
plot-fair-urge = Karuzela czeka!
plot-fair-answer = W ostatniej chwili wbiegli przez bramę. Wirowali na karuzeli i wirowali, a najdłużej kręci{ hero-verb } się { $hero }.

## A giant

plot-giant-wish = Na tym brzegu spał zrzędliwy olbrzym. — Musimy się przeprawić, zanim się obudzi — { plot-hero-whispered } { $hero }.
plot-giant-far = Chrr! Olbrzym zachrapał i poruszył palcem u nogi. { $hero } { plot-hero-froze } bez ruchu.
plot-giant-near = Chrr, psii! Olbrzym przewrócił się na drugi bok. { $hero } { plot-hero-held } oddech.
plot-giant-here = Chrr, psii, mlask! Olbrzym otworzył jedno oko. — Prędko! — { plot-hero-whispered } { $hero }.
plot-giant-urge = Olbrzym zaraz się obudzi!
plot-giant-answer = Olbrzym usiadł. — Kto tu jest? — ryknął. Ale nie było już nikogo. Tylko z daleka, z drugiej strony, macha{ hero-verb } mu { $hero }.

## A candle

plot-candle-wish = Po drugiej stronie stał ich dom, a w latarni paliła się ostatnia świeczka. — Musimy zdążyć, zanim zgaśnie! — { plot-hero-said } { $hero }.
plot-candle-far = { $hero } { plot-hero-peeped } na świeczkę. Była długa jak marchewka.
plot-candle-near = { $hero } znów { plot-hero-peeped } na świeczkę. Była już krótka jak kciuk.
plot-candle-here = { $hero } { plot-hero-peeped } jeszcze raz. Świeczka była mała jak ziarnko grochu!
plot-candle-urge = Świeczka się dopala!
plot-candle-answer = Ostatni płomyk doprowadził ich pod same drzwi. A potem: pff! — Dobranoc, świeczko — { plot-hero-said } { $hero }.

## An egg

plot-egg-wish = Po drugiej stronie leżało wielkie nakrapiane jajko. — Musimy tam być wszyscy, żeby przywitać pisklę! — { plot-hero-said } { $hero }.
plot-egg-far = Puk! Coś stuknęło w jajku. — Jeszcze nie! — { hero-cried } { $hero }.
plot-egg-near = Puk, puk! Na skorupce pojawiła się rysa. — Jeszcze nie! — { hero-cried } { $hero }.
plot-egg-here = Puk, puk, puk! Z jajka wyjrzał dziobek. — Jeszcze chwilkę! — { hero-cried } { $hero }.
plot-egg-urge = Pisklę zaraz się wykluje!
plot-egg-answer = Trach! Ze skorupki wygramoliło się mokre pisklątko. — Dzień dobry! — { plot-hero-said } { $hero }. A pisklątko na to: — Pi!

## A comet

plot-comet-wish = Nadlatywała kometa, która spełnia życzenia, ale miała przelecieć tylko nad tym drugim światem. — Musimy tam na nią zdążyć! — { plot-hero-said } { $hero }.
plot-comet-far = { $hero } { plot-hero-looked } w niebo. Kometa była mała jak ziarnko maku.
plot-comet-near = { $hero } znów { plot-hero-looked } w niebo. Kometa była już duża jak jabłko.
plot-comet-here = { $hero } { plot-hero-looked } jeszcze raz. Warkocz komety rozświetlał pół nieba!
plot-comet-urge = Kometa zaraz przeleci!
plot-comet-answer = Szuuu! Kometa przemknęła i każdy pomyślał życzenie. A o czym marzy{ hero-verb } { $hero }? To tajemnica.

## Who is where

plot-where-nobody-over = Po drugiej stronie nie było jeszcze nikogo. Kto powinien ruszyć pierwszy?
plot-where = { $over-told } { plot-over-was } już po drugiej stronie, a { $waiting-told } wciąż czeka{ plot-waiting-ending } na swoją kolej.

## The tempting way

plot-passer-by = Wszystkiemu przygląda{ kind-verb } się { $kind }.

plot-tempt-apart = — Byle nie dwie guzdrały razem, bo to potrwa wieki! Niech teraz rusza{ plot-load-now } { $load-told }. { $urge }
plot-tempt-now = — Niech najpierw rusza{ plot-load-now } { $load-told }, a najgorsze będzie z głowy. { $urge }
plot-tempt-anybody = — Niech wraca{ plot-load-now } { $load-told }. Co za różnica, kto to zrobi? { $urge }
plot-tempt-stay = — Niech wraca{ plot-load-now } tylko { $load-told }. Po co ktoś jeszcze? { $urge }
plot-tempt-farmer = { $n ->
    [0] — Wrócę sama — powiedziała gospodyni. — Po co mam kogoś zabierać? { $urge }
   *[other] — Zabiorę z powrotem tylko { $load-told-acc } — powiedziała gospodyni. — { $urge }
}

## The daydream. What the hero sees in it is in the present tense.

plot-dream-1 = { $hero } { plot-hero-shut } oczy i { plot-hero-imagined } to sobie.
plot-dream-2 = — Najpierw sprawdzę to na niby — { plot-hero-said } { $hero }.
plot-dream-3 = { $hero } { plot-hero-imagined } sobie, co by było dalej.

plot-dream-apart = { $same ->
    [yes] Najpierw { $who-told } wlecze się { minutes.told-acc }, a potem { $who-gender ->
        [f] druga
        [n] drugie
       *[m] drugi
    } tak samo długo.
   *[no] W jednej przeprawie { $who-told } wlecze się { $first ->
        [one] minutę
        [few] { $first-word-f } minuty
       *[other] { $first-word } minut
    }, a w innej { $other-told } { minutes.told-acc }.
}
plot-dream-slow-back = Człap, człap, człap! { $load-told } wraca i wraca, aż { minutes.told-acc }.
plot-dream-nobody-there = Na drugą stronę rusza{ plot-load-now } { $load-told }. Ale kto wróci po resztę? { $n ->
    [one] Znowu ten sam podróżny, więc cała droga na nic!
   *[other] Ktoś z nich musi od razu zawrócić!
}

plot-crossing-price-minutes = Wszystko razem trwałoby wtedy { minutes.told-acc }.
plot-crossing-price-crossings = Trzeba by się wtedy przeprawiać aż { $n-word } razy.
plot-crossing-price-eaten = O nie! Nikt nie pilnuje, więc { $eater-told } zjada { $food-told-acc }!
plot-crossing-price-outnumbered = O nie! W jednym miejscu { $more-n ->
    [few] są
   *[other] jest
} { $more-told } i tylko { $than-told }. Strach pomyśleć!
plot-crossing-price-together = { $n ->
    [1] Oj! { $who-told } zostaje bez opieki!
   *[other] Oj! { $who-told } zostają razem. Będzie z tego bieda!
}

## The question, and the reasons

plot-ask-over = — Musi być lepszy sposób — { plot-hero-said } { $hero }. A ty kogo wyślesz na drugą stronę?
plot-ask-back = — Musi być lepszy sposób — { plot-hero-said } { $hero }. A ty kogo wyślesz z powrotem?

plot-because-slow-together = Dwójka najwolniejszych musi ruszyć razem, bo wtedy czekamy na nich tylko raz!
plot-because-quick-back = Wrócić musi ten, kto po tamtej stronie jest najszybszy, bo wtedy stracimy najmniej czasu!
plot-because-taken-back = { $taken ->
    [me] A kto powiedział, że muszę tu zostać? Ja też wracam, bo wtedy nic złego się nie stanie! Potem przeprawię się jeszcze raz.
    [another] Niech wróci jeszcze { plot-kind-one } { $kind }, bo wtedy nic złego się nie stanie! Zawsze można przeprawić się znowu.
   *[other] Niech wróci też { $who-told }, bo wtedy nic złego się nie stanie! Zawsze można przeprawić się znowu.
}
plot-because-someone-waits = Najpierw po drugiej stronie musi czekać pomocnik, bo wtedy to on wróci po resztę!

plot-compare-minutes = — Tamten sposób to { $other-word-f } { $other ->
    [few] minuty
   *[other] minut
}, a mój tylko { $n-word-f }!
plot-compare-crossings = — Tamten sposób to { $other-word-f } { $other ->
    [few] przeprawy
   *[other] przepraw
}, a mój tylko { $n-word-f }!

## The work

plot-crossing-refrain-1 = — Chlupu-chlupu, chlup, chlup, chlup, z tyłu rufa, z przodu dziób! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-2 = — Wiosło w górę, wiosło w dół, przecinamy rzekę wpół! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-3 = — Płyń, łódeczko, tu i tam, dobrą drogę pokaż nam! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-4 = — Plusku-plusku, fala gna, machaj wiosłem, raz i dwa! — śpiewa{ hero-verb } { $hero }.

plot-bridge-refrain-1 = — Skrzypu-skrzypu, stary most, nie patrz w dół, idź śmiało wprost! — śpiewa{ hero-verb } { $hero }.
plot-bridge-refrain-2 = — Świeć, latarnio, rozprosz mrok, jeszcze kroczek, jeszcze krok! — śpiewa{ hero-verb } { $hero }.
plot-bridge-refrain-3 = — Tupu-tupu, noga w nogę, świeć, światełko, pokaż drogę! — śpiewa{ hero-verb } { $hero }.

## When it cannot be done

plot-crossing-try = { $hero } przekłada{ hero-verb } na próbę kamyki, raz tak, raz siak. Ale zawsze któryś zostawał po złej stronie.
plot-crossing-try-one-seat = — Już widzę, w czym kłopot — { plot-hero-said } { $hero }. — Kto się przeprawi, musi zaraz wrócić po następnego. Nikt nie może tam zostać!
plot-crossing-impossible = Głowili się i głowili, próbowali na wszystkie sposoby, ale nic z tego.
plot-crossing-despair-1 = — Czyli nigdy tam nie dotrzemy — { plot-hero-whispered } { $hero }.
plot-crossing-despair-2 = — Aż chce się płakać — { plot-hero-sighed } { $hero }. I kap! Spadła wielka łza.

plot-crossing-help-weight = — Aha! — { hero-cried } { $hero }. — Ta łódka tyle nie udźwignie. Potrzebna nam mocniejsza!
plot-bridge-help-weight = — Aha! — { hero-cried } { $hero }. — Ten most tyle nie udźwignie. Trzeba go wzmocnić!
plot-crossing-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć wiosłować!
plot-bridge-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć nosić latarnię!
plot-crossing-help-rules = — Aha! — { hero-cried } { $hero }. — Obiecajmy, że będziemy grzeczni, a zakazy nie będą potrzebne!
plot-crossing-built = Stuku-puku! Wzięli się do roboty i wkrótce wszyscy byli po drugiej stronie.
plot-crossing-helped = Jak postanowili, tak zrobili, i wszyscy dostali się na drugą stronę.
plot-crossing-impossible-detail = nie w ten sposób

plot-crossing-help-none = — Wiem! — { plot-hero-said } { $hero }. — Przecież tutaj też może nam być dobrze.
plot-crossing-content = — Miało być inaczej, ale tak też jest miło — { plot-hero-said } { $hero }.

## A deadline

plot-crossing-late = A przecież mieli tylko { minutes.told-acc }!
plot-crossing-try-minutes = { $hero } przelicza{ hero-verb } minuty raz tak, raz siak. Ciągle wychodziło za dużo.
plot-crossing-too-slow = Nawet najszybszy sposób zajmował { minutes.told-acc }, więc nie dało się zdążyć.
plot-crossing-needs-minutes = trzeba { $n } min
plot-crossing-help-minutes = — Aha! — { hero-cried } { $hero }. — Szybciej się nie da, ale możemy wyruszyć wcześniej!
