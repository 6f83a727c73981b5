### Polish: chickens and wolves.

river-label = Kurczaki i wilki
river-tricky = Średnie: { 3 } kurczaki
river-hard = Trudne: { 5 } kurczaków
river-outnumbered = Za dużo wilków!
river-nobody = Nie ma kogo przewieźć!

## Play

river-rule-boat = Łódka ma { seats } i ktoś musi wiosłować.
river-rule = Więcej wilków niż kurczaków na brzegu? Zjedzą je!
river-refusal = { $bank-at } { $wolves-counted } { $wolves-n ->
    [few] zjadłyby
   *[other] zjadłoby
} { $chickens-told-acc }.

## The tale

river-title = Szeroka rzeka
river-opening-split = Na lewym brzegu { $left-verb ->
    [verb-none] nie było nikogo
   *[other] sta{ left-past } { $left-told }
}, a na prawym { $right-verb ->
    [verb-none] nie było nikogo
   *[other] sta{ right-past } { $right-told }
}.
river-wish = Życzenie było takie: na lewym brzegu { $left-verb ->
    [verb-none] pusto
   *[other] { $left-told }
}, na prawym { $right-verb ->
    [verb-none] pusto
   *[other] { $right-told }
}, a łódka { $boat-at }.

river-opening-1 = Z prawego brzegu rzeki na lewy wybiera{ right-past } się { $right-told }.
river-opening-2 = Na jej prawym brzegu sta{ right-past } { $right-told }. A droga wiodła na lewy!

river-boat-1 = W łódce { seats-were } { seats } i ktoś musiał wiosłować.
river-boat-2 = W trzcinach czekała łódka. Miała { seats }, ale bez wioślarza nie chciała płynąć.

river-danger-1 = Ale wilki bywają głodne. Gdyby na którymś brzegu było ich więcej niż kurczaków, zjadłyby kurczaki na obiad!
river-danger-2 = Wilki są grzeczne, dopóki nie ma ich na brzegu więcej niż kurczaków. Bo wtedy chaps, i po kurczakach!
