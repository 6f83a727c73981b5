### Polish: puzzles from files.

title-bridge = Most nocą
title-bridge-five = Pięcioro na moście
title-bridge-zurg = Godzina światła
title-raft = Krucha tratwa
title-two-families = Dwie rodziny
title-dragon-forest = Smoczy las

## Forests

file-spells = Na lesie ciążył czar, a działał tak.
file-more-rules = A zasad było jeszcze więcej.
forest-refusal-two = Do tego posiłku trzeba dwóch { $missing-plural-gen }.
forest-choice-becomes = { $eater } zjada { $food-acc }: { $becomes }

## Crossings

file-travellers = Trzeba było przeprawić { $who-told-acc }.
file-rowers = Kto umiał wiosłować? Tylko { $who-told }.
file-figure = { $kind } { $n }
file-weights = Ładunek mógł ważyć najwyżej { $n }. A ważyli tyle: { $weights }.
file-minutes = Każdy miał swój czas, w minutach: { $minutes }. Razem trzymali tempo najwolniejszego.
file-never = { $n ->
    [1] { $who-told } nie może nigdzie zostać
   *[other] { $who-told } nie mogą być razem
}
file-never-more = tam, gdzie są { $than-plural }, nie może być więcej { $more-plural-gen } niż { $than-plural-gen }
file-rule = { $ban }.
file-rule-unless = { $ban }, chyba że jest tam też { $guards-told }.
file-goal-timed = Przepraw wszystkich w jak najkrótszym czasie!

## Refusals

crossing-too-many = Naraz może się przeprawić najwyżej { $n-group }.
crossing-nobody-rows = Nikt na pokładzie nie umie wiosłować.
file-too-heavy = To za ciężkie.
file-broken = To złamałoby zasadę { $underway ->
    [yes] po drodze
   *[no] na brzegu
}.

## Minutes

minutes = { $n ->
    [one] { $n } minuta
    [few] { $n } minuty
   *[other] { $n } minut
}
    .acc = { $n ->
        [one] minutę
       *[other] { minutes }
    }

crossing-took-1 = Tik, tak: { minutes }.
crossing-took-2 = Trwało to { minutes.acc }.

crossing-took-in-all = Wszystko trwało tylko { minutes.acc }.
crossing-quickest = Szybciej się nie da.
crossing-detail-timed = czas: { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | latarnia: { $boat }

bridge-once-1 = Był sobie raz chybotliwy most nad rzeką.
bridge-once-2 = W bezksiężycową noc stary most kołysał się na wietrze.

bridge-limit = Iść mogło najwyżej { $n-group } naraz, i to z latarnią, a była tylko jedna.
bridge-bearers = Kto mógł nieść latarnię? Tylko { $who-told }.
bridge-nobody-rows = Nikt z nich nie może nieść latarni.
bridge-hero = { $kind } o imieniu { $hero } nie lubi{ kind-past } ciemności.

bridge-over-1 = Skrzyp, skrzyp! I oto { $load-told } już za mostem.
bridge-over-2 = Światełko sunęło na drugi brzeg, a z nim { $load-told }.

bridge-back-1 = Ktoś musiał odnieść latarnię. Padło na { $load-told-acc }.
bridge-back-2 = Latarnia wróciła, a z nią { $load-told }.

bridge-again = { crossing-those } { came-round } { more-times }.

bridge-hero-over-1 = { $hero } ani razu nie spojrza{ hero-past } w dół.
bridge-hero-over-2 = { $hero } nuci{ hero-past } dla odwagi.

bridge-hero-back = Ojej, { $hero } musia{ hero-past } wracać!
bridge-arrived = Po { $n } { $n ->
    [one] przeprawie
   *[other] przeprawach
} zdmuchnęli latarnię.
bridge-hero-end = { $hero } już nigdy nie ba{ hero-past } się ciemności.
bridge-impossible = Myśleli do świtu, ale { $n-group } naraz to było za mało.
bridge-hero-idea = { $hero } zawoła{ hero-past }: „Most jest za słaby!”
bridge-smallest = Most musiałby unieść co najmniej { $n-group } naraz.
bridge-built = Naprawili go więc i żyli długo i szczęśliwie.
bridge-impossible-detail = po { $n } naraz
bridge-needs = musi unieść { $n }
