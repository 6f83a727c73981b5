### Polish: the plot of a crossing's tale. A hero may have a name of its own, which cannot be
### declined, so every sentence has the hero in the nominative.

plot-never-with = { $who-told } nie { who-could } być tam, gdzie { $others-told }

## A party

plot-crossing-party-wish-1 = Niedaleko szykowano przyjęcie z tortem wielkim jak stóg siana. — Nie wolno się spóźnić! — { hero-cried } { $hero }. — Uwielbiam torty!
plot-crossing-party-wish-2 = — Dziś są moje urodziny! — { hero-cried } { $hero }. — Zaraz po przeprawie będzie przyjęcie. Nie mogę się doczekać!
plot-crossing-party-urge-1 = Wiatr przyniósł zapach ciepłego ciasta. Ach, byle prędzej!
plot-crossing-party-urge-2 = W oddali kapela stroiła już skrzypki. Nie było chwili do stracenia!
plot-crossing-party-turn-1 = Na torcie zapalano już świeczki. — Zaczekajcie! — { hero-cried } { $hero }.
plot-crossing-party-turn-2 = Na przyjęciu zagrała muzyka! { $hero } aż { plot-hero-jumped } z niecierpliwości.
plot-crossing-party-answer-1 = Goście grzecznie poczekali z tortem. — Największy kawałek dla mnie? Dziękuję! — { hero-cried } { $hero }.
plot-crossing-party-answer-2 = Przyjęcie właśnie się zaczynało! { $hero } { plot-hero-blew } wszystkie świeczki za jednym razem.

## A race against a storm

plot-crossing-storm-wish-1 = W oddali zamruczał grzmot. — Boję się burzy — { plot-hero-whispered } { $hero }. — Oby zdążyć do domu przed deszczem!
plot-crossing-storm-wish-2 = Nadciągały wielkie, czarne chmury. — Trzeba się schować pod dachem, zanim przyjdzie burza — { plot-hero-said } { $hero } drżącym głosem.
plot-crossing-storm-urge-1 = Bum, bum! Burza była coraz bliżej.
plot-crossing-storm-urge-2 = Zawył wiatr. Prędko, bo zaraz lunie!
plot-crossing-storm-turn-1 = Kap! — Pierwsza kropla, i to prosto w mój nos! — { hero-cried } { $hero }.
plot-crossing-storm-turn-2 = Błysnęło, huknęło! — Prędzej, prędzej! — { hero-cried } { $hero }.
plot-crossing-storm-answer-1 = Ledwie zamknęły się drzwi domu, lunął deszcz. — Za późno, burzo! — { plot-hero-laughed } się { $hero }.
plot-crossing-storm-answer-2 = Wtedy rozpętała się burza. — A niech sobie grzmi! — { plot-hero-laughed } się { $hero } spod ciepłej pierzyny.

## A promise

plot-crossing-promise-wish-1 = { $hero } { plot-hero-promised } babci: — Raz-dwa przyprowadzę wszystkich do domu. Daję słowo!
plot-crossing-promise-wish-2 = Przed wyjściem z domu { $hero } { plot-hero-promised } babci: — Wrócimy wszyscy na kolację. Słowo!
plot-crossing-promise-urge-1 = Babcia pewnie wyglądała już przez okno. Jak by tu najprędzej dotrzeć do domu?
plot-crossing-promise-urge-2 = Babcia nie mogła przecież czekać bez końca.
plot-crossing-promise-turn-1 = — Co będzie z moją obietnicą? — { plot-hero-whispered } { $hero } przez łzy.
plot-crossing-promise-turn-2 = — Co ja powiem babci? — { hero-sighed } { $hero }.
plot-crossing-promise-answer-1 = — Umiesz dotrzymać słowa — powiedziała babcia. I kto dostał największego całusa? Oczywiście { $hero }!
plot-crossing-promise-answer-2 = Babcia stała w progu i liczyła nosy. — Są wszyscy! Brawo! — zawołała. A kto dostał pierwszy kubek kakao? { $hero }!

## A quarrel

plot-crossing-quarrel-wish-1 = Każdy chciał być pierwszy. Co za kłótnia! — Nie lubię krzyków — { hero-sighed } { $hero }. — Chcę, żebyśmy wrócili do domu w zgodzie.
plot-crossing-quarrel-wish-2 = Wszyscy się przepychali i nikt nie chciał czekać. — Żeby tak dotrzeć do domu bez kłótni! — { hero-sighed } { $hero }.
plot-crossing-quarrel-urge-1 = — No, prędzej! — krzyczeli wszyscy naraz.
plot-crossing-quarrel-urge-2 = — Czemu to tak długo trwa? — marudzili podróżni.
plot-crossing-quarrel-turn-1 = — To twoja wina! — krzyczał jeden na drugiego. Kłótnia rozgorzała na dobre.
plot-crossing-quarrel-turn-2 = Wszyscy się nadąsali i nikt na nikogo nie chciał patrzeć.
plot-crossing-quarrel-answer-1 = — O co właściwie była ta kłótnia? — { plot-hero-laughed } się { $hero }. Nikt już nie pamiętał.
plot-crossing-quarrel-answer-2 = Wszyscy się przeprosili i ruszyli zgodnie do domu, a { $hero } na czele.

## The temptation

plot-crossing-tempt-escort-1 = — Ja przeprawiam się raz-dwa! — { plot-hero-said } { $hero }. — Mogę po kolei zabierać was na drugą stronę i za każdym razem wracać.
plot-crossing-tempt-escort-2 = — Nikt nie jest szybszy ode mnie — { plot-hero-said } { $hero }. — Może to ja po kolei przeprawię was wszystkich?
plot-crossing-tempt-over-1 = To wydawało się takie proste: niech teraz { plot-load-sets-off } { $load-told }.
plot-crossing-tempt-over-2 = A może niech po prostu { plot-load-sets-off } { $load-told }?
plot-crossing-tempt-back-1 = To wydawało się takie proste: niech { plot-load-returns } tylko { $load-told }.
plot-crossing-tempt-back-2 = A może niech { plot-load-returns } tylko { $load-told }?
plot-crossing-tempt-alone-1 = To wydawało się takie proste: niech gospodyni wraca sama.
plot-crossing-tempt-alone-2 = A gdyby tak gospodyni po prostu wróciła sama?

## Its price

plot-crossing-price-minutes-1 = Tik-tak, tik-tak! Wszystko razem trwałoby wtedy aż { minutes.told-acc }.
plot-crossing-price-minutes-2 = Ojej! Cała przeprawa zajęłaby wtedy aż { minutes.told-acc }.
plot-crossing-price-crossings-1 = Ojej! Trzeba by się wtedy przeprawiać w sumie aż { $n-word } razy.
plot-crossing-price-crossings-2 = Tam i z powrotem, tam i z powrotem! Trzeba by wtedy w sumie aż { $n-gen } przepraw.
plot-crossing-price-heavy = Ale to byłby za duży ciężar. Wszystko wpadłoby do wody, plusk!
plot-crossing-price-eaten = Ale wtedy { $eater-told } { $eater-gender ->
    [m] zjadłby
    [f] zjadłaby
    [n] zjadłoby
   *[other] zje
} { $food-told-acc }!
plot-crossing-price-outnumbered = Ale wtedy w jednym miejscu { $more-n ->
    [few] byłyby
   *[other] byłoby
} { $more-told } i tylko { $than-told }. Strach pomyśleć!
plot-crossing-price-together = Ale wtedy { $who-told } { $who-verb ->
    [verb-m] zostałby
    [verb-f] zostałaby
    [verb-n] zostałoby
    [verb-one] zostałyby razem
    [verb-any] zostanie
    [verb-any-plural] zostaną razem
   *[verb-oni] zostaliby razem
} bez opieki!

plot-crossing-stop-1 = { $hero } { plot-hero-shook } głową. — Nie, tak nie można!
plot-crossing-stop-2 = — Chwileczkę! — { hero-cried } { $hero } z bijącym sercem. — Tylko nie tak!
plot-crossing-stop-3 = — O nie — { plot-hero-said } { $hero }. — Musi być lepszy sposób.

plot-crossing-doubt-1 = Kto ma teraz ruszyć? Nikt nie miał odwagi się odezwać.
plot-crossing-doubt-2 = Ale czyja teraz kolej? To był twardy orzech do zgryzienia.

## The idea

plot-crossing-idea-slow-1 = — Aha! — { hero-cried } { $hero }. — Najwolniejsi muszą ruszyć razem! Wtedy poczekamy na nich tylko raz.
plot-crossing-idea-slow-2 = — Mam! — { hero-cried } { $hero }. — Wyślijmy najwolniejszych razem. Niech się guzdrzą jednocześnie!
plot-crossing-idea-back-1 = — Aha! — { hero-cried } { $hero }. — Czasem trzeba się cofnąć, żeby ruszyć naprzód! Niech teraz { plot-load-returns } { $load-told }.
plot-crossing-idea-back-2 = — Mam! — { hero-cried } { $hero }. — Może to dziwne, ale { $load-told } { plot-load-must } wrócić!
plot-crossing-idea-back-with-me-1 = — Aha! — { hero-cried } { $hero }. — Czasem trzeba się cofnąć, żeby ruszyć naprzód! Wracam, a ze mną { $load-told }.
plot-crossing-idea-back-with-me-2 = — Mam! — { hero-cried } { $hero }. — Może to dziwne, ale { $load-told } { plot-load-must } wrócić ze mną!
plot-crossing-idea-take-me-1 = — Aha! — { hero-cried } { $hero }. — Zabierz mnie z powrotem, gospodyni! Później przewieziesz mnie jeszcze raz.
plot-crossing-idea-take-me-2 = — Mam! — { hero-cried } { $hero }. — Kto powiedział, że muszę tu zostać? Wracam z tobą, gospodyni!
plot-crossing-idea-waiting-1 = — Aha! — { hero-cried } { $hero }. — Przecież może wrócić ktoś, kto przeprawił się wcześniej: { $load-told }!
plot-crossing-idea-waiting-2 = — Mam! — { hero-cried } { $hero }. — Zamieńmy się! Niech tym razem { plot-load-returns } { $load-told }.
plot-crossing-idea-me-1 = — Aha! — { hero-cried } { $hero }. — Teraz moja kolej. To ja muszę ruszać!
plot-crossing-idea-me-2 = — No jasne! — { plot-hero-said } dzielnie { $hero }. — Teraz pora na mnie!
plot-crossing-idea-with-me-1 = — Aha! — { hero-cried } { $hero }. — Teraz ruszam ja, a ze mną { $load-told }!
plot-crossing-idea-with-me-2 = — Mam! — { hero-cried } { $hero }. — Ruszamy razem: ja i { $load-told }!
plot-crossing-idea-next-1 = — Aha! — { hero-cried } { $hero }. — Już wiem, kto teraz rusza: { $load-told }!
plot-crossing-idea-next-2 = — Mam! — { hero-cried } { $hero }. — Niech teraz { plot-load-sets-off } { $load-told }!

## The work

plot-crossing-refrain-1 = — Chlupu-chlupu, chlup, chlup, chlup, z tyłu rufa, z przodu dziób! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-2 = — Wiosło w górę, wiosło w dół, przecinamy rzekę wpół! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-3 = — Płyń, łódeczko, tu i tam, dobrą drogę pokaż nam! — śpiewa{ hero-verb } { $hero }.
plot-crossing-refrain-4 = — Plusku-plusku, fala gna, machaj wiosłem, raz i dwa! — śpiewa{ hero-verb } { $hero }.

plot-bridge-refrain-1 = — Skrzypi deska, skrzypi most, a my śmiało, a my wprost! — śpiewa{ hero-verb } { $hero }.
plot-bridge-refrain-2 = — Świeć, latarnio, rozprosz mrok, jeszcze kroczek, jeszcze krok! — śpiewa{ hero-verb } { $hero }.
plot-bridge-refrain-3 = — Tupu-tupu, noga w nogę, małe światło zna tę drogę! — śpiewa{ hero-verb } { $hero }.

plot-crossing-close-call-1 = { $eater-told } zerka{ eater-verb } na { $food-told-acc }. Dobrze, że gospodyni czuwała!
plot-crossing-close-call-2 = { $eater-told } spogląda{ eater-verb } łakomie na { $food-told-acc }. — Ani mi się waż! — zawołała gospodyni.

## When everybody is in the right place from the start

plot-crossing-idle-look = Zapowiadał się długi, ciężki dzień. { $hero } { plot-hero-looked } na jeden brzeg, a potem na drugi.
plot-crossing-idle-idea = — Chwileczkę! — { plot-hero-laughed } się { $hero }. — Przecież każdy już jest tam, gdzie trzeba!

## When it cannot be done

plot-crossing-try = { $hero } układa{ hero-verb } na próbę kamyki zamiast podróżnych, raz tak, raz siak. Zawsze ktoś zostawał po złej stronie.
plot-crossing-try-one-seat = — Już widzę, w czym kłopot — { plot-hero-said } { $hero }. — Kto się przeprawi, musi zaraz wrócić po następnego. Nikt nie może tam zostać!
plot-crossing-impossible = Głowili się i głowili, rozważyli każdy sposób, ale o przeprawie nie było mowy.
plot-crossing-despair-1 = — Czyli nigdy tam nie dotrzemy — { plot-hero-whispered } { $hero }.
plot-crossing-despair-2 = — Aż chce się płakać — { hero-sighed } { $hero }.

plot-crossing-help-weight = — Aha! — { hero-cried } { $hero }. — Za dużo ważymy. Potrzebna nam mocniejsza łódka!
plot-bridge-help-weight = — Aha! — { hero-cried } { $hero }. — Za dużo ważymy. Trzeba wzmocnić most!
plot-crossing-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć wiosłować!
plot-bridge-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć nosić latarnię!
plot-crossing-help-rules = — Aha! — { hero-cried } { $hero }. — Obiecajmy, że będziemy grzeczni, a zakazy nie będą potrzebne!
plot-crossing-hope = A więc życzenie mogło się jednak spełnić! { $hero } aż { plot-hero-jumped } z radości.
plot-crossing-helped = Wszyscy wzięli się do dzieła i wreszcie przeprawa się udała.
plot-crossing-impossible-detail = nie w ten sposób

plot-crossing-help-none = — Wiem! — { plot-hero-said } { $hero }. — Przecież tutaj też może nam być dobrze.
plot-crossing-content = — Miało być inaczej, ale tak też jest miło — { plot-hero-said } { $hero }.

## A deadline

plot-crossing-late = A przecież mieli tylko { minutes.told-acc }!
plot-crossing-try-minutes = { $hero } przelicza{ hero-verb } minuty raz tak, raz siak. Wciąż za długo.
plot-crossing-too-slow = Nawet najszybszy sposób zajmował { minutes.told-acc }, więc nie było o czym mówić.
plot-crossing-needs-minutes = trzeba { $n } min
plot-crossing-help-minutes = — Aha! — { hero-cried } { $hero }. — Szybciej się nie da, ale możemy wyruszyć wcześniej!
