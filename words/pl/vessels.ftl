### A crossing whose vessel has a name of its own, which is $vessel. Each message takes the place of
### one about the boat, and has its variables. Those for any vessel may be said in space too.

# A vessel that a user named cannot be declined, so it is left out here.
vessel-by = { $vessel ->
    [tratwa] { " " }tratwą
    [kajak] { " " }kajakiem
    [statek] { " " }statkiem
    [rakieta] { " " }rakietą
   *[other] { "" }
}
vessel-it = { $vessel-gender ->
    [m] go
    [f] ją
    [n] je
   *[other] nasz pojazd
}

vessel-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | { $vessel }: { $boat }
vessel-go = W drogę!
vessel-limit = { $vessel ->
    [tratwa] Na tratwie { seats-were }
    [kajak] W kajaku { seats-were }
    [statek] Na statku { seats-were }
    [rakieta] W rakiecie { seats-were }
   *[other] { $vessel } { vessel-had }
} { seats } i ktoś musiał sterować.
vessel-rowers = { $who-verb ->
    [verb-none] Nikt nie umiał sterować.
   *[other] Kto mógł siąść za sterem? Tylko { $who-told }.
}
vessel-nobody-rows = Nikt na pokładzie nie umie sterować.
vessel-hero = Najbardziej cieszy{ hero-past } się na tę podróż { $kind } { $hero }.
vessel-over-1 = { $load-told } { load-crossed } się{ vessel-by } na drugą stronę.
vessel-over-2 = W drogę! { $load-told } { load-set-off } na drugą stronę.
vessel-over-3 = { $vessel } { vessel-set-off } w drogę, a na pokładzie { load-sat } { $load-told }.
vessel-back-1 = Potem { $load-told } { load-returned }{ vessel-by }.
vessel-back-2 = { $load-told } { load-set-off } w drogę powrotną.
vessel-arrived = Udało się! Po { crossings.told-loc } wszyscy byli na miejscu, cali i zdrowi.
vessel-impossible = Głowili się i głowili, ale nic z tego. Mieli przecież tylko { seats }.
vessel-hero-idea = — Aha! — { hero-cried } { $hero }. — Potrzeba nam więcej miejsc!
vessel-smallest = Musieli mieć co najmniej { seats }.
vessel-built = Stuku-puku! Dobudowali brakujące miejsca i ruszyli w drogę, a potem żyli długo i szczęśliwie.
plot-vessel-refrain-1 = — Tam, z powrotem, znowu tam, damy radę, mówię wam! — śpiewa{ hero-verb } { $hero }.
plot-vessel-refrain-2 = — Hejże, hola, raz i dwa, trzymaj się, bo podróż trwa! — śpiewa{ hero-verb } { $hero }.
plot-vessel-help-weight = — Aha! — { hero-cried } { $hero }. — { $vessel } tyle nie udźwignie. Trzeba { vessel-it } wzmocnić!
plot-vessel-help-rowers = — Aha! — { hero-cried } { $hero }. — Wszyscy muszą się nauczyć sterować!

## Space

space-once-1 = Były sobie raz dwie małe planety, które mrugały do siebie w ciemności.
space-once-2 = Wysoko, wysoko, za ostatnią chmurą, kręciły się obok siebie dwa światy.
space-over-1 = Trzy, dwa, jeden, start! { $load-told } { load-flew }{ vessel-by } na drugą stronę.
space-over-2 = Fiuu! { $load-told } { load-flew } między gwiazdami.
space-over-3 = { $vessel } { vessel-set-off } ku gwiazdom, a w środku { load-sat } { $load-told }.
space-back-1 = Potem { $load-told } { load-returned }{ vessel-by }.
space-back-2 = { $load-told } { load-returned } przez gwiezdny pył.
space-again = Gwiazdy tylko mrugały, a oni powtórzyli { crossing-those } { more-times }.
space-best = Żaden kapitan na całym niebie nie znał krótszej drogi.
plot-space-refrain-1 = — Trzy, dwa, jeden, w górę, hen, lot do gwiazd to piękny sen! — śpiewa{ hero-verb } { $hero }.
plot-space-refrain-2 = — Gwiazdka tu i gwiazdka tam, całe niebo mruga nam! — śpiewa{ hero-verb } { $hero }.
