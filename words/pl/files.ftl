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

file-spells = Ktoś rzucił na ten las czar. Posłuchaj, jak działał.
file-more-rules = A to jeszcze nie wszystkie zasady.
forest-refusal-two = Do tego posiłku trzeba dwóch { $missing-plural-gen }.
forest-choice-becomes = { $eater } zjada { $food-acc }: { $becomes }

## Crossings

file-travellers = { $who-told } { who-wanted } się dostać na drugą stronę.
file-rowers = { $who-verb ->
    [verb-none] Nikt nie umiał wiosłować.
   *[other] Kto mógł siąść do wioseł? Tylko { $who-told }.
}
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
file-weights = Razem wolno było ważyć najwyżej { $n }. { $weights }.
file-minutes = { $minutes }. Kiedy ruszali razem, szybszy czekał na wolniejszego.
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
    [yes] { $than-plural } nie mogły zostać tam, gdzie było więcej { $more-plural-gen } niż { $than-plural-gen }
   *[no] { $than-plural } nie mogą zostać tam, gdzie jest więcej { $more-plural-gen } niż { $than-plural-gen }
}
file-rule = { $ban }.
file-rule-unless = { $ban }, chyba że w pobliżu { $past ->
    [yes] { $guards-verb ->
        [verb-m] był
        [verb-f] była
        [verb-n] było
        [verb-one] były
        [verb-any] jest
        [verb-any-plural] są
       *[verb-oni] byli
    }
   *[no] { $guards-verb ->
        [verb-one] są
        [verb-oni] są
        [verb-any-plural] są
       *[other] jest
    }
} { $guards-told }.
file-rule-on-land = Na lądzie { $rule }
file-goal-timed = Przepraw wszystkich w jak najkrótszym czasie!

## Refusals

crossing-too-many = Naraz może się przeprawić najwyżej { $n-group }.
crossing-nobody-rows = Nikt na pokładzie nie umie wiosłować.
crossing-nobody-goes = Ktoś musi ruszyć. Kto to będzie?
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
crossing-took-3 = Droga zajęła { minutes.told-acc }.

crossing-took-in-all = Wszystko razem trwało { minutes.told-acc }.
crossing-quickest = Szybciej się nie dało.
crossing-detail-timed = czas: { minutes }

## Bridges

bridge-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | latarnia: { $boat }

bridge-once-1 = Był sobie raz chybotliwy most nad rzeką.
bridge-once-2 = Pewnej księżycowej nocy stary most kołysał się na wietrze.
bridge-once-3 = Dawno temu był sobie most, który skrzypiał przez sen.
bridge-once-4 = W głębi ciemnego lasu wisiał wąziutki most.

bridge-walkers = { $n-gen } { $n ->
    [one] wędrowca
   *[other] wędrowców
}
bridge-limit = Most mógł udźwignąć najwyżej { bridge-walkers } naraz. Bez latarni nie dało się iść, a latarnia była tylko jedna.
bridge-bearers = { $who-verb ->
    [verb-none] Nikt nie mógł nieść latarni.
   *[other] Kto mógł nieść latarnię? Tylko { $who-told }.
}
bridge-nobody-rows = Nikt z nich nie może nieść latarni.
bridge-too-many = Naraz idzie najwyżej { $n-group }, i tylko z latarnią.
bridge-hero-1 = { $kind } { $hero } trochę ba{ hero-past } się ciemności.
bridge-hero-2 = { $kind } { $hero } jeszcze nigdy nie wędrowa{ hero-past } tak późno.

bridge-over-1 = Skrzyp, skrzyp! { $load-told } { load-walked } przez most.
bridge-over-2 = W blasku latarni { $load-told } { load-walked } na drugą stronę.
bridge-over-3 = Deska po desce { $load-told } { load-pattered } na drugi brzeg.

bridge-back-1 = Ktoś musiał odnieść latarnię, więc { $load-told } { load-returned }.
bridge-back-2 = Potem { $load-told } { load-returned } z latarnią.
bridge-back-3 = { $load-told } { load-set-off } w drogę powrotną.

bridge-again = I powtórzyli { crossing-those } { more-times }.

bridge-arrived = Hura! Po { crossings.told-loc } wszyscy byli za mostem.
bridge-impossible = Głowili się i głowili, ale nic z tego. Most mógł udźwignąć tylko { bridge-walkers } naraz.
bridge-hero-idea = — Aha! — { hero-cried } { $hero }. — Skoro most jest za słaby, trzeba go wzmocnić!
bridge-smallest = Most musiał udźwignąć co najmniej { bridge-walkers } naraz.
bridge-built = Stuku-puku! Wzmocnili most i przeszli na drugi brzeg, a potem żyli długo i szczęśliwie.
bridge-impossible-detail = po { $n } naraz
bridge-needs = musi unieść { $n }

## More rules of a crossing

file-never-without = { $who-told } { $past ->
    [yes] { who-had-to }
   *[no] musi
} być zawsze tam, gdzie { $guards-told }.

## A deadline

file-deadline = Na wszystko mieli tylko { minutes.told-acc }, ani chwili dłużej.
play-deadline = Masz najwyżej { minutes.told-acc }.
file-too-late = Na to nie starczy już czasu.
crossing-in-time = { $n ->
    [0] Zdążyli w ostatniej chwili!
   *[other] Mieli jeszcze w zapasie { minutes.told-acc }.
}
crossing-late = Ale minęło za dużo czasu i pośpiech na nic się nie zdał. Trzeba będzie spróbować innym razem.
crossing-late-headline = Za późno!
crossing-late-detail = jeszcze raz?
