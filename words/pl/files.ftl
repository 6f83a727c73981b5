### Polish: puzzles from files.

title-bridge = Most nocą
title-bridge-five = Pięcioro na moście
title-bridge-zurg = Godzina światła
title-raft = Krucha tratwa
title-two-families = Dwie rodziny
title-dragon-forest = Smoczy las

## Forests

file-spells = Ciążył na nim czar, a brzmiał on tak.
file-more-rules = A zasad było jeszcze więcej.
forest-refusal-two = Do tego posiłku trzeba dwóch { $missing-plural-gen }.
forest-choice-becomes = { $eater } zjada { $food-acc }: { $becomes }

## Crossings

file-travellers = Trzeba było przeprawić { $who-told-acc }.
file-rowers = Wiosłować umieli tylko oni: { $who-told }.
file-figure = { $kind } { $n }
file-weights = Największy ciężar to { $n }. A tyle ważyli: { $weights }.
file-minutes = Każdy miał swoje tempo, w minutach: { $minutes }. Razem szło się tempem najwolniejszego.
file-never = { $n ->
    [1] { $who-told } nie może nigdzie zostać
   *[other] { $who-told } nie mogą być razem
}
file-never-more = tam, gdzie są { $than-plural }, nie może być więcej { $more-plural-gen } niż { $than-plural-gen }
file-rule = { $ban }.
file-rule-unless = { $ban }, chyba że jest tam też { $guards-told }.
file-goal-timed = Przepraw wszystkich w jak najkrótszym czasie!

## Refusals

crossing-too-many = Naraz może się przeprawić najwyżej { $n }.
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

crossing-took-1 = Tik, tak: { minutes }.
crossing-took-2 = Na zegarze: plus { minutes }.

crossing-took-in-all = Wszystko razem to tylko { minutes }.
crossing-quickest = Szybciej się nie da.
crossing-detail-timed = czas: { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | latarnia: { $boat }

bridge-once-1 = Był sobie raz chybotliwy most nad rzeką.
bridge-once-2 = W bezksiężycową noc stary most kołysał się na wietrze.

bridge-limit = Naraz mogło iść najwyżej { $n }, i tylko z jedyną latarnią.
bridge-bearers = Latarnię mogli nieść tylko oni: { $who-told }.
bridge-nobody-rows = Nikt z nich nie może nieść latarni.
bridge-hero = { $kind } o imieniu { $hero } nie lubi{ kind-past } ciemności.

bridge-over-1 = Skrzyp, skrzyp! Most przeniósł { $load-told-acc }.
bridge-over-2 = Latarnia poprowadziła { $load-told-acc } na drugą stronę.

bridge-back-1 = Z powrotem latarnia poprowadziła { $load-told-acc }.
bridge-back-2 = Światełko wróciło, a z nim { $load-told }.

bridge-again = Powtórzono { crossing-those } { more-times }.

bridge-hero-over-1 = { $hero } ani razu nie spojrza{ hero-past } w dół.
bridge-hero-over-2 = { $hero } nuci{ hero-past } dla odwagi.

bridge-hero-back = Ojej, { $hero } znów na starcie!
bridge-arrived = Po { crossings.loc } zdmuchnięto latarnię.
bridge-hero-end = { $hero } już nigdy nie ba{ hero-past } się ciemności.
bridge-impossible = Myślano do świtu, ale po { $n } naraz się nie dało.
bridge-hero-idea = „Most jest za słaby!” zawoła{ hero-past } { $hero }.
bridge-smallest = Musiałby unieść { $n } naraz, nie mniej.
bridge-built = Naprawili go więc i żyli długo i szczęśliwie.
bridge-impossible-detail = po { $n } naraz
bridge-needs = musi unieść { $n }
