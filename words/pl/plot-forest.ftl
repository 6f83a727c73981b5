### Polish: the plot of a forest's tale.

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

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } ba{ hero-past } się tego czaru. — Oby nikt tu nigdy nikogo nie zjadł!
plot-forest-idle-wish-2 = { $hero } ze zmartwienia nie zmruży{ hero-past } oka. — A jeśli ktoś kogoś zje? Chcę, żeby tu było bezpiecznie!
plot-forest-idle-search-1 = { $hero } ruszy{ hero-past } więc sprawdzić, czy coś się nie czai. Za dębem? Nic. Pod paprocią? Nic. Nad strumykiem? Też nic!
plot-forest-idle-search-2 = { $hero } ruszy{ hero-past } więc na zwiady. Ktoś mlasnął? To tylko żaba. Ktoś zawył? To tylko wiatr.
plot-forest-idle-idea-1 = — Aha! — { plot-hero-laughed } się { $hero }. — Czar działa tylko wtedy, gdy ktoś kogoś zje. A nie każdy może zjeść każdego!
plot-forest-idle-idea-2 = — No jasne! — { hero-cried } { $hero }. — Bez jedzenia nie ma czarów! A kto miałby tu kogo zjeść?
plot-forest-idle-answer-1 = Nie było się czego bać! { $hero } ułoży{ hero-past } się na mchu i spa{ hero-past } słodko do rana.
plot-forest-idle-answer-2 = To był najbezpieczniejszy las na świecie i { $hero } już nigdy się nie ba{ hero-past }.
