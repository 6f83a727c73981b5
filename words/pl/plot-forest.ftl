### Polish: the plot of a forest's tale.

plot-forest-spell-1 = Na las rzucono czar: kto zjadł sąsiada, ten się zmieniał.
plot-forest-spell-2 = W tym lesie każdy posiłek był zaczarowany.

## A party

plot-forest-party-wish-1 = { $hero } chcia{ hero-past } wyprawić bal, gdy skończy się chrupanie. Ale z każdym posiłkiem ubywało gości!
plot-forest-party-wish-2 = — Gdy skończy się chrupanie, wyprawię bal — { plot-hero-said } { $hero }. — Oby zostało dużo gości!
plot-forest-party-wish-3 = { $hero } marzy{ hero-past } o urodzinowym balu. Byle tylko zostało w lesie jak najwięcej przyjaciół!
plot-forest-party-urge-1 = — Przekąska przed balem! — ucieszy{ eater-past } się { $eater } na widok { $food-gen }.
plot-forest-party-urge-2 = { $eater } nie chcia{ eater-past } czekać na tort i już skrada{ eater-past } się do { $food-gen }.
plot-forest-party-urge-3 = — Tylko jeden kęs przed balem — prosi{ eater-past } { $eater }, zerkając na { $food-acc }.
plot-forest-party-turn-1 = { $hero } z bijącym sercem wiesza{ hero-verb } już lampiony.
plot-forest-party-turn-2 = Tort był gotowy. { $hero } aż podskakiwa{ hero-past } z niecierpliwości.
plot-forest-party-turn-3 = { $hero } ustawi{ hero-past } kubeczki z żołędzi. Czy ktoś przyjdzie na bal?
plot-forest-party-answer-1 = Na bal przyszli wszyscy, a { $hero } tańczy{ hero-past } do białego rana.
plot-forest-party-answer-2 = Co to był za bal! Każdy dostał kawałek tortu, a { $hero } nawet dwa.
plot-forest-party-answer-3 = Na balu wszyscy włożyli wianki i wołali: — Niech żyje { $hero }!

## A promise

plot-forest-promise-wish-1 = Z każdym posiłkiem ubywało zwierząt. — Ocalę ich jak najwięcej — { plot-hero-promised } { $hero } staremu dębowi.
plot-forest-promise-wish-2 = Stary dąb martwił się o zwierzęta. — Głodu nie powstrzymam, ale ocalę, kogo się da — { plot-hero-promised } { $hero }.
plot-forest-promise-wish-3 = Stary dąb bał się, że zostanie sam. — Ocalę, kogo tylko zdołam — { plot-hero-said } { $hero }. — Obiecuję!
plot-forest-promise-urge-1 = — Jeden kęs nie zaszkodzi — mrucza{ eater-past } { $eater }, zerkając na { $food-acc }.
plot-forest-promise-urge-2 = — Co mi tam obietnice! — zawoła{ eater-past } { $eater } na widok { $food-gen }.
plot-forest-promise-urge-3 = — Dąb się nie dowie — szepta{ eater-past } { $eater }, obwąchując { $food-acc }.
plot-forest-promise-turn-1 = — Co będzie z moją obietnicą? — { plot-hero-whispered } { $hero } przez łzy.
plot-forest-promise-turn-2 = Stary dąb westchnął, a { $hero } spuści{ hero-past } głowę.
plot-forest-promise-turn-3 = Czy takiej obietnicy w ogóle da się dotrzymać?
plot-forest-promise-answer-1 = { $best ->
    [yes] — Umiesz dotrzymać słowa — zaszumiał stary dąb, a { $hero } aż pokraśnia{ hero-past } z dumy.
   *[no] — Dziękuję za twój trud — zaszumiał stary dąb, a { $hero } aż pokraśnia{ hero-past } z dumy.
}
plot-forest-promise-answer-2 = { $hero } pobieg{ hero-past } z nowiną do starego dębu, a ten z radości sypnął żołędziami.
plot-forest-promise-answer-3 = Stary dąb z wdzięczności otulił wszystkich gałęziami. { $hero } dosta{ hero-past } najpiękniejszy żołądź.

## A race against winter

plot-forest-winter-wish-1 = Szła zima, a { $hero } nie znosi{ hero-past } chłodu. — Oby zostało dużo przyjaciół do przytulania!
plot-forest-winter-wish-2 = — Idzie mróz — { plot-hero-said } { $hero }. — Im więcej nas zostanie, tym cieplej będzie zimą!
plot-forest-winter-wish-3 = Noce były coraz zimniejsze. { $hero } chcia{ hero-past } przezimować wśród przyjaciół, lecz ubywało ich z każdym posiłkiem.
plot-forest-winter-urge-1 = — Trzeba się najeść przed zimą — mrucza{ eater-past } { $eater }, zerkając na { $food-acc }.
plot-forest-winter-urge-2 = — Brr! Pora na ciepły obiad — powiedzia{ eater-past } { $eater } i spojrza{ eater-past } na { $food-acc }.
plot-forest-winter-urge-3 = Na chłodzie { $eater } zgłodnia{ eater-past } i obliza{ eater-past } się na widok { $food-gen }.
plot-forest-winter-turn-1 = Spadł pierwszy płatek śniegu. — Prędzej, prędzej! — { hero-cried } { $hero }.
plot-forest-winter-turn-2 = Szron pobielił trawę. — Zima tuż-tuż! — { hero-cried } { $hero }.
plot-forest-winter-turn-3 = Kałuże zamarzły, a { $hero } szczęka{ hero-verb } już zębami.
plot-forest-winter-answer-1 = Gdy przyszła zima, wszyscy zbili się w ciepłą gromadkę, a { $hero } spa{ hero-past } w samym środku.
plot-forest-winter-answer-2 = Niech sobie sypie śnieg! { $hero } grza{ hero-past } się wśród przyjaciół jak przy piecu.
plot-forest-winter-answer-3 = Wszyscy tulili się do siebie aż do wiosny i { $hero } ani razu nie zadrża{ hero-past } z zimna.

## A quarrel

plot-forest-quarrel-wish-1 = Zwierzęta kłóciły się o to, kto kogo zje. { $hero } marzy{ hero-past } o zgodzie i o tym, żeby zostało dużo przyjaciół.
plot-forest-quarrel-wish-2 = Każdy chciał jeść pierwszy. Co za kłótnia! — Pogódźcie się, póki jest nas dużo! — prosi{ hero-past } { $hero }.
plot-forest-quarrel-wish-3 = Co dzień była kłótnia o obiad. — Chcę zgody — { hero-sighed } { $hero }. — I żeby zostało nas jak najwięcej.
plot-forest-quarrel-urge-1 = — Teraz ja! — zawoła{ eater-past } { $eater } i ruszy{ eater-past } w stronę { $food-gen }.
plot-forest-quarrel-urge-2 = — To mój obiad! — krzycza{ eater-past } { $eater }, pokazując na { $food-acc }.
plot-forest-quarrel-urge-3 = — To niesprawiedliwe! Chcę zjeść { $food-acc }! — dąsa{ eater-past } się { $eater }.
plot-forest-quarrel-turn-1 = Wszyscy krzyczeli naraz, aż { $hero } zatka{ hero-past } uszy.
plot-forest-quarrel-turn-2 = Jeden zrzucał winę na drugiego. { $hero } mia{ hero-past } ochotę się schować.
plot-forest-quarrel-turn-3 = Kłótnia rozgorzała na dobre.
plot-forest-quarrel-answer-1 = Nie było już o co się kłócić. Wszyscy się przeprosili, a { $hero } promienia{ hero-past } ze szczęścia.
plot-forest-quarrel-answer-2 = Słyszycie? Nikt się już nie kłóci! { $hero } słucha{ hero-verb } tej ciszy z uśmiechem.
plot-forest-quarrel-answer-3 = — Zgoda? — { plot-hero-asked } { $hero }. Wszyscy podali sobie łapy i było po kłótni.

## The temptation

plot-forest-animals = { $n ->
    [one] jedno zwierzę
    [few] { $n-word } zwierzęta
   *[other] { $n-word } zwierząt
}
plot-forest-remained = { $n ->
    [few] zostały
   *[other] zostało
}

plot-forest-price-1 = O nie! Na koniec { plot-forest-remained }by tylko { plot-forest-animals }.
plot-forest-price-2 = Po takim kęsie dałoby się ocalić najwyżej { plot-forest-animals }.
plot-forest-price-3 = Ale wtedy na końcu { plot-forest-remained }by tylko { plot-forest-animals }!
plot-forest-price-4 = Na koniec { plot-forest-remained }by tylko { plot-forest-animals }. To za mało!
plot-forest-price-5 = Smutny byłby koniec: { plot-forest-remained }by tylko { plot-forest-animals }.

plot-forest-stop-1 = — Stój! — { hero-cried } { $hero }. — Można to zrobić lepiej.
plot-forest-stop-2 = { $hero } aż { plot-hero-jumped }. — Zaczekaj! Tylko nie to!
plot-forest-stop-3 = — Nie, nie, nie! — { hero-cried } { $hero }. — Musi być lepszy sposób.
plot-forest-stop-4 = { $hero } { plot-hero-shook } głową. — Ani kęsa, bardzo proszę!

plot-forest-stop-only-1 = — Stój! — { hero-cried } { $hero }. — Na { $food-plural } mogą polować tylko { $eater-plural }!
plot-forest-stop-only-2 = { $hero } aż { plot-hero-jumped }. — Nie! Zostaw { $food-plural } dla { $eater-plural-gen }!
plot-forest-stop-only-3 = — Zaczekaj! — { hero-cried } { $hero }. — { $food-plural } są tylko dla { $eater-plural-gen }.

plot-forest-doubt-1 = W brzuchach burczało, ale od czego tu zacząć?
plot-forest-doubt-2 = Nadeszła pora obiadu, a nikt nie wiedział, co robić.

## The idea

plot-forest-lack-1 = Ale w całym lesie nie było { $food-plural-gen } dla { $eater-n ->
    [one] { $eater-gen }
   *[other] { $eater-plural-gen }
}.
plot-forest-lack-2 = { $eater-n ->
    [one] { $eater } mia{ eater-past }
   *[other] { $eater-plural } miały
} ochotę na obiad, a tu { $food-plural-gen } ani śladu.
plot-forest-lack-3 = { $eater-n ->
    [one] { $eater } szuka{ eater-past }
   *[other] { $eater-plural } szukały
} { $food-plural-gen } za każdym krzakiem. Na próżno!

plot-forest-idea-anew-1 = — Aha! — { hero-cried } { $hero }. — Nie ma { $becomes-plural-gen }? To niech { $eater } zmieni się w { $becomes-acc }!
plot-forest-idea-anew-2 = — Mam! — { hero-cried } { $hero }. — Przecież czar może zmienić { $eater-acc } w { $becomes-acc }!
plot-forest-idea-anew-3 = — No jasne! — { plot-hero-laughed } się { $hero }. — Skoro nie ma { $becomes-plural-gen }, wyczarujemy sobie { $becomes-acc }!
plot-forest-idea-anew-4 = { $hero } { plot-hero-jumped } z radości. — Przecież { $becomes-acc } można wyczarować!

plot-forest-idea-anew-me-1 = — Aha! — { hero-cried } { $hero }. — Nie ma { $becomes-plural-gen }? To ja zmienię się w { $becomes-acc }!
plot-forest-idea-anew-me-2 = — Mam! — { hero-cried } { $hero }. — Przecież czar może zmienić w { $becomes-acc } właśnie mnie!

plot-forest-idea-better-1 = — Aha! — { hero-cried } { $hero }. — Jeśli { $eater } zje { $food-acc }, zostanie więcej zwierząt!
plot-forest-idea-better-2 = — Mam! — { hero-cried } { $hero }. — Niech lepiej { $eater } zje { $food-acc }, a ocalimy więcej zwierząt!
plot-forest-idea-better-3 = { $hero } { plot-hero-jumped } z radości. — Niech { $eater } zje { $food-acc }! Wtedy zostanie więcej zwierząt.
plot-forest-idea-better-me-1 = — Aha! — { hero-cried } { $hero }. — Jeśli to ja zjem { $food-acc }, zostanie nas więcej!
plot-forest-idea-better-me-2 = — Mam! — { hero-cried } { $hero }. — To ja muszę zjeść { $food-acc }! Wtedy zostanie nas więcej.

plot-forest-idea-first-1 = — Wiem! — { plot-hero-said } { $hero }. — Niech { $eater } zje { $food-acc }, a czar zrobi resztę.
plot-forest-idea-first-2 = — Aha! — { hero-cried } { $hero }. — Na początek { $eater } zje { $food-acc }!
plot-forest-idea-first-me-1 = — Wiem! — { plot-hero-said } { $hero }. — Zjem { $food-acc }, a czar zrobi resztę.
plot-forest-idea-first-me-2 = — Aha! — { hero-cried } { $hero }. — Ktoś odważny musi zacząć. Ja!

## The work

plot-forest-refrain-1 = — Chaps i puf, chaps i puf, kto się teraz zmieni znów? — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-2 = — Chrupu-chrupu, czary-mary, nowy ogon, a nie stary! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-3 = — Chrupu-chrup, tupu-tup, w nowe futro hop i siup! — woła{ hero-verb } { $hero }.
plot-forest-refrain-4 = — Hokus-pokus, tu i tam, w całym lesie mniam, mniam, mniam! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-5 = — Burczy brzuszek, szumi las, na przemianę przyszedł czas! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-6 = — Chaps i puf, raz, dwa, trzy! Kto się zmieni? Może ty? — wylicza{ hero-verb } { $hero }.
plot-forest-refrain-7 = — Szuru-buru, fiku-miku, czarów w lesie jest bez liku! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-8 = — Kto coś schrupie, ten się zmieni, wśród paproci, wśród korzeni! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-9 = — Inny ogon, inny nos, inne łapy, inny głos! — śpiewa{ hero-verb } { $hero }.

plot-forest-run-1 = { $n ->
    [1] Potem { $meals }.
   *[other] Potem { $meals }. I tak { $n-word } razy!
}
plot-forest-run-2 = { $n ->
    [1] Następnie { $meals }.
   *[other] Następnie { $meals }. I tak w kółko, w sumie { $n-word } razy.
}
plot-forest-bite = { $eater } zjad{ eater-past } { $food-acc }
plot-forest-bite-becomes = { $eater } po zjedzeniu { $food-gen } zmieni{ eater-past } się w { $becomes-acc }

plot-forest-counted = { $n ->
    [one] Potem był jeszcze jeden posiłek.
    [few] Potem były jeszcze { $n-word } posiłki, jeden za drugim.
   *[other] Potem było jeszcze { $n-word } posiłków, jeden za drugim.
}

## The ending

plot-forest-count-1 = Chrupanie ucichło. { $hero } naliczy{ hero-past } w lesie { plot-forest-animals }.
plot-forest-count-2 = Cicho, sza! Nikt już nikogo nie mógł zjeść. { $hero } naliczy{ hero-past } { plot-forest-animals }.
plot-forest-count-3 = Zapadła cisza. — { plot-forest-remained } { plot-forest-animals }! — { hero-cried } { $hero }.
plot-forest-count-4 = Czar zasnął. { $hero } policzy{ hero-past } raz i drugi: { plot-forest-remained } { plot-forest-animals }!
plot-forest-count-5 = I było po uczcie. — { plot-forest-remained } { plot-forest-animals }! — { hero-cried } { $hero }.

plot-forest-alone-1 = W pojedynkę trochę smutno, więc { $hero } zaprosi{ hero-past } do lasu ptaki i pszczoły. Zostały na zawsze.
plot-forest-alone-2 = Było trochę pusto. Ale { $hero } zagwizda{ hero-past } i zaraz zleciały się wesołe sikorki.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } ba{ hero-past } się tego czaru. — Oby nikt tu nigdy nikogo nie zjadł!
plot-forest-idle-wish-2 = { $hero } ze zmartwienia nie zmruży{ hero-past } oka. — A jeśli ktoś kogoś zje? Chcę, żeby tu było bezpiecznie!
plot-forest-idle-search-1 = { $hero } ruszy{ hero-past } więc sprawdzić, czy coś się nie czai. Za dębem? Nic. Pod paprocią? Nic. Nad strumykiem? Też nic!
plot-forest-idle-search-2 = { $hero } ruszy{ hero-past } więc na zwiady. Ktoś mlasnął? To tylko żaba. Ktoś zawył? To tylko wiatr.
plot-forest-idle-idea-1 = — Aha! — { plot-hero-laughed } się { $hero }. — Czar działa tylko wtedy, gdy ktoś kogoś zje. A nie każdy może zjeść każdego!
plot-forest-idle-idea-2 = — No jasne! — { hero-cried } { $hero }. — Bez jedzenia nie ma czarów! A kto miałby tu kogo zjeść?
plot-forest-idle-answer-1 = Nie było się czego bać! { $hero } ułoży{ hero-past } się na mchu i spa{ hero-past } słodko do rana.
plot-forest-idle-answer-2 = To był najbezpieczniejszy las na świecie i { $hero } już nigdy się nie ba{ hero-past }.
