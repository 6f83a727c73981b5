### Polish: puzzles from files.

title-bridge = Most nocą
title-bridge-five = Pięcioro na moście
title-bridge-zurg = Zabawki nocą
title-raft = Krucha tratwa
title-two-families = Dwie rodziny
title-dragon-forest = Smoczy las
title-moon = Lot na Księżyc
title-chameleons = Kameleony

## Forests

file-spells = Na las rzucono zaklęcie, a brzmiało ono tak.
file-more-rules = A zasad było jeszcze więcej.
forest-refusal-two = Do tego posiłku trzeba dwóch { $missing-plural-gen }.
forest-choice-becomes = { $eater } zjada { $food-acc }: { $becomes }

## Crossings

file-travellers = { $who-verb ->
    [verb-any] Ktoś chciał się dostać na drugą stronę. Kto? { $who-told }!
    [verb-any-plural] Na drugą stronę chciała się dostać cała gromadka: { $who-told }.
    [verb-oni] Na drugą stronę chcieli się dostać { $who-told }.
   *[other] Na drugą stronę chcia{ who-past } się dostać { $who-told }.
}
file-rowers = Kto mógł siąść do wioseł? { $who-verb ->
    [verb-none] Nikt
   *[other] Tylko { $who-told }
}.
file-figure = { $many ->
    [yes] { $kind-gender ->
        [f] każda
        [n] każde
       *[m] każdy
    } { $kind }
   *[no] { $kind }
} { $first ->
    [yes] { $unit ->
        [minutes] { kind-needed } na przeprawę { minutes.told-gen }
       *[weight] waży{ kind-verb } { $n }
    }
   *[no] { $unit ->
        [minutes] { $n ->
            [0] zera minut
            [1] jednej
           *[other] { $n-gen }
        }
       *[weight] { $n }
    }
}
file-weights = Ładunek mógł ważyć najwyżej { $n }. { $weights }.
file-minutes = { $minutes }. A razem? Tylko w tempie najwolniejszego!
file-never = { $past ->
    [yes] { $n ->
        [1] { $who-told } nie { who-could } nigdzie zostać
       *[other] { $who-told } nie { who-could } być razem
    }
   *[no] { $n ->
        [1] { $who-told } nie może nigdzie zostać
       *[other] { $who-told } nie mogą być razem
    }
}
file-never-more = { $past ->
    [yes] tam, gdzie były { $than-plural }, nie mogło być więcej { $more-plural-gen } niż { $than-plural-gen }
   *[no] tam, gdzie są { $than-plural }, nie może być więcej { $more-plural-gen } niż { $than-plural-gen }
}
file-rule = { $ban }.
file-rule-unless = { $past ->
    [yes] { $ban }, chyba że w pobliżu { $guards-verb ->
        [verb-m] był
        [verb-f] była
        [verb-n] było
       *[other] był ktoś do pilnowania:
    } { $guards-told }.
   *[no] { $ban }, chyba że w pobliżu jest { $guards-told }.
}
file-rule-on-land = Na lądzie { $rule }
file-goal-timed = Przepraw wszystkich w jak najkrótszym czasie!

## Refusals

crossing-too-many = Naraz może się przeprawić najwyżej { $n-group }.
crossing-nobody-rows = Nikt na pokładzie nie umie wiosłować.
file-too-heavy = To za ciężkie.
file-broken = To złamałoby zasadę { $underway ->
    [yes] po drodze
   *[no] po jednej ze stron
}.

## Minutes

minutes = { $n ->
    [one] { $n-figure-f } minuta
    [few] { $n-figure-f } minuty
   *[other] { $n } minut
}
    .acc = { $n ->
        [one] minutę
       *[other] { minutes }
    }
    .told = { $n ->
        [1] jedna minuta
        [2] dwie minuty
        [few] { $n-word-f } minuty
       *[other] { $n-word } minut
    }
    .told-acc = { $n ->
        [1] jedną minutę
       *[other] { minutes.told }
    }
    .told-gen = { $n ->
        [1] jednej minuty
       *[other] { $n-gen } minut
    }

crossing-took-1 = Tik-tak: { $n ->
    [one] minęła
    [few] minęły
   *[other] minęło
} { minutes.told }.
crossing-took-2 = Trwało to { minutes.told-acc }.
crossing-took-3 = Zegar odmierzył { minutes.told-acc }.

crossing-took-in-all = Wszystko razem trwało tylko { minutes.told-acc }.
crossing-quickest = Szybciej się nie dało.
crossing-detail-timed = czas: { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | latarnia: { $boat }

bridge-once-1 = Był sobie raz chybotliwy most nad rzeką.
bridge-once-2 = W księżycową noc stary most kołysał się na wietrze.

bridge-walkers = { $n-gen } { $n ->
    [one] wędrowca
   *[other] wędrowców
}
bridge-limit = Most mógł unieść najwyżej { bridge-walkers } naraz. Nie dało się iść bez latarni, a latarnia była tylko jedna.
bridge-bearers = Kto mógł nieść latarnię? { $who-verb ->
    [verb-none] Nikt
   *[other] Tylko { $who-told }
}.
bridge-nobody-rows = Nikt z nich nie może nieść latarni.
bridge-hero = { $kind } o imieniu { $hero } ba{ kind-past } się ciemności.

bridge-over-1 = { $load-verb ->
    [verb-any] Skrzyp, skrzyp! I oto { $load-told } już za mostem.
    [verb-any-plural] Skrzyp, skrzyp! I oto { $load-told } już za mostem.
   *[other] Skrzyp, skrzyp! Przez most { load-walked } { $load-told }.
}
bridge-over-2 = { $load-verb ->
    [verb-any] Światełko powędrowało na drugi brzeg, a z nim { $load-told }.
    [verb-any-plural] Światełko powędrowało na drugi brzeg, a z nim { $load-told }.
   *[other] W blasku latarni { $load-told } { load-walked } na drugą stronę.
}
bridge-over-3 = { $load-verb ->
    [verb-any] Deska po desce, i już { $load-told } po drugiej stronie.
    [verb-any-plural] Deska po desce, i już { $load-told } po drugiej stronie.
   *[other] Deska po desce { $load-told } przedrepta{ load-past } na drugi brzeg.
}

bridge-back-1 = { $load-verb ->
    [verb-any] Ktoś musiał odnieść latarnię. Kto? { $load-told }!
    [verb-any-plural] Ktoś musiał odnieść latarnię. Kto? { $load-told }!
   *[other] Ktoś musiał odnieść latarnię, więc wróci{ load-past } { $load-told }.
}
bridge-back-2 = { $load-verb ->
    [verb-any] Latarnia wróciła, a z nią { $load-told }.
    [verb-any-plural] Latarnia wróciła, a z nią { $load-told }.
   *[other] Potem { $load-told } wróci{ load-past } z latarnią.
}

bridge-again = { crossing-those } { came-round } { more-times }.

bridge-arrived = Po { crossings.told-loc } można było zgasić latarnię.
bridge-impossible = Głowili się i głowili, ale nic z tego: most mógł unieść tylko { bridge-walkers } naraz.
bridge-hero-idea = — Aha! — { hero-cried } { $hero }. — Ten most jest po prostu za słaby!
bridge-smallest = Most musiałby unieść co najmniej { bridge-walkers } naraz.
bridge-built = Wzmocnili most i przeszli na drugi brzeg, a potem żyli długo i szczęśliwie.
bridge-impossible-detail = po { $n } naraz
bridge-needs = musi unieść { $n }

## More rules of a crossing

file-never-without = { $who-told } nie { $past ->
    [yes] { who-could }
   *[no] może
} zostać bez opieki. Kto pilnuje? { $guards-told }.

## A deadline

file-deadline = Na wszystko mieli tylko { minutes.told-acc }, ani chwili dłużej.
play-deadline = Masz najwyżej { minutes.told-acc }.
file-too-late = Na to nie starczy już czasu.
advice-dead-end = Stąd nie da się już wygrać. Cofnij ruch!
crossing-in-time = { $n ->
    [0] Zdążyli w ostatniej chwili!
   *[other] Mieli jeszcze w zapasie { minutes.told-acc }.
}
crossing-late = Ale minęło za dużo czasu i pośpiech na nic się nie zdał. Trzeba będzie spróbować innym razem.
crossing-late-headline = Za późno!
crossing-late-detail = jeszcze raz?
