### Polish: chickens and wolves.

river-label = Kurczaki i wilki
river-tricky = Średnie: 3 kurczaki
river-hard = Trudne: 5 kurczaków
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
river-opening-split = Na lewym brzegu: { $left-told }. Na prawym: { $right-told }.
river-wish = Życzenie było takie: po lewej { $left-told }, po prawej { $right-told }, a łódka { $boat-at }.

river-opening-1 = Trzeba było przewieźć na jej lewy brzeg { $right-told-acc }.
river-opening-2 = Na prawym brzegu widać było { $right-told-acc }, a droga wiodła na lewy.

river-boat-1 = Łódka miała { seats } i ktoś musiał wiosłować.
river-boat-2 = W trzcinach stała łódka. Miała { seats }, lecz sama nie pływała.

river-danger-1 = Gdzie wilków było więcej niż kurczaków, tam leciało pierze.
river-danger-2 = Wilki były grzeczne, póki na brzegu nie było ich więcej niż kurczaków.

river-close-call-1 = { $bank-at } oko w oko { $chickens-told } i { $wolves-told }. O mały włos!
river-close-call-2 = { $wolves-told } i { $chickens-told } { $bank-at }. Nikt nie śmiał mrugnąć.
