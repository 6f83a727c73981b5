### Polish: the plot of a forest's tale. Its hero is always an animal with a name from basics.ftl.

plot-watcher-1 = Na skraju lasu mieszka{ hero-past } { $kind } { $hero }.
plot-watcher-2 = Pod starym pniem mieszka{ hero-past } { $kind } { $hero }.

## What the hero needs

plot-need-few-meals = Nikt nie chciał pomagać, póki trwało chrupanie. Ale z każdym posiłkiem ubywał pomocnik. — Więc im mniej posiłków, tym lepiej — { plot-hero-said } { $hero }.
plot-need-many-left = A póki działał, nikt nie chciał pomagać. — Im więcej pomocników zostanie, tym lepiej — { plot-hero-said } { $hero }.
plot-need-few-meetings = A póki działał, nikt nie chciał pomagać. — Im mniej spotkań, tym lepiej — { plot-hero-said } { $hero }.

## Winter

plot-winter-wish = Szła zima, a { $hero } nie mia{ hero-past } dachu. — Potrzebuję wielu pomocników, żeby go zbudować!
plot-winter-far = Spadł pierwszy listek. { $hero } zadrża{ hero-past }.
plot-winter-near = Spadły wszystkie liście. { $hero } dygota{ hero-past } z zimna.
plot-winter-here = Spadł płatek śniegu i pacnął { $hero-acc } w nos!
plot-winter-urge = Zima tuż-tuż!
plot-winter-answer = Wszyscy naznosili patyków i mchu. Dach gotowy! — Teraz niech sypie! — { hero-cried } { $hero }.

## A turnip

plot-turnip-wish = { $hero } wyhodowa{ hero-past } rzepę, której nie dało się wyrwać. — Potrzebuję wielu pomocników do ciągnięcia!
plot-turnip-far = Tymczasem rzepa rosła. Była już jak wiadro.
plot-turnip-near = A rzepa rosła. Była już jak wanna!
plot-turnip-here = A rzepa wciąż rosła. — Jest jak mój dom! — { hero-cried } { $hero }.
plot-turnip-urge = Rzepa wciąż rośnie!
plot-turnip-answer = Wszyscy chwycili, pociągnęli i hop! { $hero } ugotowa{ hero-past } zupę z rzepy dla całego lasu.

## The moon

plot-moon-wish = Księżyc zaspał. — Potrzebuję wielu pomocników, żeby obudzić go piosenką — { plot-hero-said } { $hero }.
plot-moon-far = Tak się ściemniło, że { $hero } nie widzia{ hero-past } wzgórz.
plot-moon-near = Tak się ściemniło, że { $hero } nie widzia{ hero-past } drzew.
plot-moon-here = Tak się ściemniło, że { $hero } wpad{ hero-past } na drzwi. Bęc!
plot-moon-urge = Robi się ciemno!
plot-moon-answer = Wszyscy zaśpiewali, ile sił, a księżyc ziewnął i wstał. — Dobry wieczór! — { plot-hero-said } { $hero }.

## A kite

plot-kite-wish = { $hero } puszcza{ hero-past } latawiec, a ten utknął na najwyższym dębie. — Potrzebuję wielu pomocników, żeby go strząsnąć!
plot-kite-far = Fiuu! Wiatr szarpnął latawcem.
plot-kite-near = Fiuu, fiuu! Wiatr urwał latawcowi ogon.
plot-kite-here = Fiuu, fiuu, fiuu! Latawiec wisiał na jednej nitce. { $hero } ba{ hero-past } się patrzeć.
plot-kite-urge = Szkoda latawca!
plot-kite-answer = Wszyscy potrząsnęli dębem. Latawiec sfrunął, a { $hero } go złapa{ hero-past }.

## A brook

plot-brook-wish = Lało i lało, a strumyk podchodził pod drzwi. — Potrzebuję wielu pomocników, żeby zbudować tamę — { plot-hero-said } { $hero }.
plot-brook-far = Kap! { $hero } sta{ hero-past } w wodzie po kostki.
plot-brook-near = Kap, kap! { $hero } sta{ hero-past } w wodzie po kolana.
plot-brook-here = Kap, kap, chlup! { $hero } sta{ hero-past } w wodzie po szyję!
plot-brook-urge = Wody przybywa!
plot-brook-answer = Wszyscy usypali tamę z kamieni i błota. Woda odpłynęła. — Nareszcie suche łapki! — { hero-cried } { $hero }.

## The turning point

plot-forest-where = { $hero } rozejrza{ hero-past } się i zobaczy{ hero-past } { $herds-told-acc }. Czyja teraz kolej?
plot-tempt-meal = — Teraz ja! Chcę zjeść { $food-acc }. { $urge }
plot-dream-meal = { $hero } { plot-hero-imagined } to sobie. Chaps, puf, i oto { $becomes }! I tak dalej, posiłek za posiłkiem.
plot-dream-eats = { $hero } { plot-hero-imagined } to sobie. Chaps! I tak dalej, posiłek za posiłkiem.
plot-dream-end = Na końcu { $left-verb ->
    [verb-none] nikt by nie został
    [verb-any] zostaje tylko { $left-told }
    [verb-any-plural] zostają tylko { $left-told }
   *[other] zosta{ left-past }by tylko { $left-told }
}.

## The reasons

plot-plan = Gdy znikną { $gone-plural }, czar ustanie.
plot-plan-partly = Żeby czar ustał jak najprędzej, muszą zniknąć { $gone-plural }.

plot-so-fewer = { $more ->
    [yes] Nie chcemy nowych { $kind-plural-gen }, bo też musiałyby zniknąć!
   *[no] Niech więc od razu zniknie { plot-kind-one } { $kind }!
}

plot-because-runs-out = { $plan } { plot-so-fewer }
plot-because-must-go = { $kind-plural } i tak nie dotrwają do końca. { $plan } { plot-so-fewer }
plot-because-must-go-odd = { $kind-plural } zostaną tylko wtedy, gdy inne stada znikną naraz. Ale mamy { $odd-told-acc } i { $even-told-acc }. Każdy posiłek zmienia obie liczby o jeden, więc zawsze jedna jest parzysta, a druga nie. { $kind-plural } muszą zniknąć! { plot-so-fewer }
plot-because-every-turn = { $plan } Najdłużej będą znikać { $kind-plural }, więc za każdym razem musi ich ubywać. Reszta zniknie po drodze!
plot-because-enough-already = { $plan } Mamy już dość { $kind-plural-gen }, żeby zniknęły { $other-plural }. Nowe { $kind-plural } to tylko kłopot, bo też musiałyby zniknąć!
plot-because-two-at-once = { $plan } Niech więc spotkają się { $kind } i { $other }, bo wtedy znikną naraz!
plot-because-save-for-later = { $plan } Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }, więc zostawmy { $kind-acc } na później!
plot-because-make-anew = { $plan } Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }, więc wyczarujmy { $kind-acc }!

plot-compare-left = — Tamten sposób { $other ->
    [0] nie da mi żadnego pomocnika, a mój da
    [1] da mi jednego pomocnika, a mój
   *[other] da mi { $other-gen } pomocników, a mój
} { $n-gen }!

## The work

plot-forest-refrain-1 = — Chaps i puf, chaps i puf, kto się teraz zmieni znów? — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-2 = — Chrupu-chrupu, czary-mary, ogon nowy, a nie stary! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-3 = — Chrupu-chrup, tupu-tup, w nowe futro hop i siup! — woła{ hero-verb } { $hero }.
plot-forest-refrain-4 = — Burczy brzuszek, szumi las, na przemianę przyszedł czas! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-5 = — Szuru-buru, fiku-miku, czarów w lesie jest bez liku! — śpiewa{ hero-verb } { $hero }.
plot-forest-refrain-6 = — Inny ogon, inny nos, inne łapy, inny głos! — śpiewa{ hero-verb } { $hero }.

plot-forest-run-1 = { $n ->
    [1] Potem { $meals }.
   *[other] Potem { $meals }. I tak { $n-word } razy!
}
plot-forest-run-2 = { $n ->
    [1] W mgnieniu oka { $meals }.
   *[other] { $n-word } razy z rzędu { $meals }.
}
plot-forest-bite = { $eater } { eater-ate } { $food-acc }
plot-forest-bite-becomes = { $eater } { eater-ate } { $food-acc } i { eater-turned } się w { $becomes-acc }

plot-forest-counted = { $n ->
    [one] Potem był jeszcze jeden posiłek.
    [few] Potem były jeszcze { $n-word } posiłki, jeden za drugim.
   *[other] Potem było jeszcze { $n-word } posiłków, jeden za drugim.
}

## The ending

plot-forest-helpers = { $n ->
    [0] zero pomocników
    [one] jednego pomocnika
   *[other] { $n-gen } pomocników
}

plot-forest-count-1 = Cicho, sza! Chrupanie ustało. { $hero } naliczy{ hero-past } { plot-forest-helpers }!
plot-forest-count-2 = Zapadła cisza. — Mam { plot-forest-helpers }! — { hero-cried } { $hero }.
plot-forest-count-3 = Czar zasnął. { $hero } liczy{ hero-past } dwa razy i naliczy{ hero-past } { plot-forest-helpers }!
plot-forest-count-4 = I po uczcie. — Mam { plot-forest-helpers }! — { hero-cried } { $hero }.

plot-birds-help = To było za mało. { $hero } zagwizda{ hero-past } więc i na pomoc zleciały się ptaki.

plot-only-a-spell = A { $who-told }? To były przecież tylko czary. Rano { $who-told } { plot-who-returned } jak gdyby nigdy nic.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } ba{ hero-past } się tego czaru. — Oby nikt tu nigdy nikogo nie zjadł!
plot-forest-idle-wish-2 = { $hero } ze zmartwienia nie zmruży{ hero-past } oka. — A jeśli ktoś kogoś zje? Chcę, żeby tu było bezpiecznie!
plot-forest-idle-search-1 = { $hero } ruszy{ hero-past } więc sprawdzić, czy coś się nie czai. Za dębem? Nic. Pod paprocią? Nic. Nad strumykiem? Też nic!
plot-forest-idle-search-2 = { $hero } ruszy{ hero-past } więc na zwiady. Ktoś mlasnął? To tylko żaba. Ktoś zawył? To tylko wiatr.
plot-forest-idle-idea-1 = — Aha! — { plot-hero-laughed } się { $hero }. — Czar budzi się tylko przy obiedzie, a tu nikt nie jest niczyim obiadem!
plot-forest-idle-idea-2 = — No jasne! — { hero-cried } { $hero }. — Nikt tu nie ma kogo schrupać. A bez chrupania nie ma czarów!
plot-forest-idle-answer-1 = Nie było się czego bać! { $hero } ułoży{ hero-past } się na mchu i spa{ hero-past } słodko do rana.
plot-forest-idle-answer-2 = To był najbezpieczniejszy las na świecie i { $hero } już nigdy się nie ba{ hero-past }.
