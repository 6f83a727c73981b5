### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

vessel-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | { $vessel }: { $boat }
vessel-go = W drogę!
vessel-limit = Ich pojazd, { $vessel }, miał { seats } i ktoś musiał nim sterować.
vessel-rowers = Kto umiał sterować? Tylko { $who-told }.
vessel-nobody-rows = Nikt na pokładzie nie umie sterować.
vessel-hero = Najbardziej cieszy{ kind-past } się na podróż { $kind } o imieniu { $hero }.
vessel-over-1 = I już { $vessel } sunie na drugą stronę, a na pokładzie { $load-told }.
vessel-over-2 = W drogę! I oto { $load-told } już po drugiej stronie.
vessel-back = Teraz { $vessel } wraca, a na pokładzie { $load-told }.
vessel-arrived = Po { crossings.told-loc } wszyscy byli na miejscu, cali i zdrowi.
vessel-impossible = Głowili się i głowili, ale nic z tego: { seats } to było za mało.
vessel-hero-idea = — Aha! — { hero-cried } { $hero }. — Potrzeba nam więcej miejsc!
vessel-smallest = Trzeba było mieć co najmniej { seats }.
vessel-built = Dobudowali brakujące miejsca i ruszyli w drogę, a potem żyli długo i szczęśliwie.
plot-vessel-refrain = — Tam, z powrotem, znowu tam, damy radę, mówię wam! — śpiewa{ hero-verb } { $hero }.
plot-vessel-help-weight = — Aha! — { hero-cried } { $hero }. — Za dużo ważymy. Trzeba wzmocnić { $vessel-acc }!
plot-vessel-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć sterować!

## Space

space-once-1 = Były sobie raz dwie małe planety, które mrugały do siebie w ciemności.
space-once-2 = Wysoko, wysoko, za ostatnią chmurą, kręciły się obok siebie dwa światy.
space-over-1 = Trzy, dwa, jeden! I już { $vessel } startuje, a na pokładzie { $load-told }.
space-over-2 = Fiuu! Wśród gwiazd mknie { $vessel }, a na pokładzie { $load-told }.
space-back = Przez gwiezdny pył wraca { $vessel }, a na pokładzie { $load-told }.
space-again = { crossing-those } { came-round } { more-times }.
space-best = Żaden kapitan na całym niebie nie znał krótszej drogi.
plot-space-refrain = — Trzy, dwa, jeden, w górę, hen, lot do gwiazd to piękny sen! — śpiewa{ hero-verb } { $hero }.
