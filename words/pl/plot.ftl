### Polish: the plot that both families of puzzle share. The listener's gender is unknown, so a
### question to the listener is in the future tense.

## The hero

plot-visitor-1 = Zjawi{ hero-past } się też { $kind } { $hero }, bo bardzo lubi{ hero-past } pomagać.
plot-visitor-2 = Akurat przechodzi{ hero-past } tamtędy { $kind } { $hero } i postanowi{ hero-past } pomóc.

plot-member-hero = { $hero }
    .acc = { $hero-acc }
    .told = { $hero }
    .told-acc = { $hero-acc }
    .with = z { $hero-ins }
    .gender = { $hero-gender }
    .verb = { $hero-gender ->
        [m] verb-m
        [f] verb-f
       *[other] verb-any
    }

plot-many-rules-1 = — To już wszystko? — { plot-hero-asked } { $hero }. Gdzie tam!
plot-many-rules-2 = — Ojej! — { plot-hero-sighed } { $hero }. A to nie koniec!

## The second character

plot-rival = — { $sound } — { plot-rival-spoke } się { $rival-told }.
plot-rival-unknown = — Wiem, co zrobić — { plot-rival-spoke } się { $rival-told }.

plot-sound = { $animal ->
    [goat] Mee, mee!
    [wolf] Auuu!
    [lion] Wrrr!
    [chicken] Pi, pi, pi!
    [hen] Ko, ko, ko!
    [hare] Kic, kic!
    [fox] Hyc, myk!
    [badger] Hm, hm!
    [tortoise] Pomału, pomału!
    [robot] Bip, bip!
    [doll] Mama!
    [dinosaur] Łup, łup!
    [piglet] Kwi, kwi!
    [bear] Mrrr!
    [cub] Mru, mru!
    [mouse] Pi, pi!
    [cat] Miau!
    [dog] Hau, hau!
    [kitten] Miau, miau!
    [puppy] Hau, hau!
    [dragon] Buch, buch!
    [owl] Hu, hu!
    [frog] Kum, kum!
    [duck] Kwa, kwa!
    [sheep] Bee!
    [cow] Muu!
    [pony] Ihaha!
    [elephant] Tru-tu-tu!
    [monkey] U, u, a, a!
    [penguin] Człap, człap!
    [hedgehog] Fuk, fuk!
    [squirrel] Cyk, cyk!
    [crocodile] Kłap, kłap!
    [unicorn] Ihaha!
    [alien] Blip, blop!
   *[other] Słuchajcie!
}
plot-trait = { $animal ->
    [goat] Kozy zawsze się wtrącają.
    [wolf] Wilki nie znoszą czekać.
    [lion] Lwy lubią rządzić.
    [chicken] Kurczaki łatwo wpadają w popłoch.
    [hen] Kury o wszystko robią raban.
    [hare] Zającom zawsze się spieszy.
    [fox] Lisy mają się za spryciarzy.
    [badger] Borsuki są okropnie uparte.
    [tortoise] Żółwiom nigdy się nie spieszy.
    [robot] Roboty są pewne swego.
    [doll] Lalki lubią stawiać na swoim.
    [dinosaur] Dinozaury najpierw tupią, potem myślą.
    [piglet] Prosiaki to straszne wiercipięty.
    [bear] Niedźwiedzie zrzędzą, gdy muszą czekać.
    [cub] Miśki to straszne wiercipięty.
    [mouse] Myszy wszystkim się martwią.
    [cat] Koty zawsze wiedzą lepiej.
    [dog] Psy do wszystkiego się rwą.
    [kitten] Kotki najpierw skaczą, potem myślą.
    [puppy] Szczeniaki do wszystkiego się rwą.
    [farmer] Gospodynie nie lubią tracić czasu.
    [dragon] Smoki mają ognisty charakter.
    [owl] Sowy lubią się mądrzyć.
    [frog] Żaby skaczą bez namysłu.
    [duck] Kaczki uwielbiają dawać rady.
    [sheep] Owce nie lubią się głowić.
    [cow] Krowy nie lubią zamieszania.
    [pony] Kucyki aż przebierają nogami.
    [elephant] Słonie lubią, gdy się ich słucha.
    [monkey] Małpy nie umieją siedzieć cicho.
    [penguin] Pingwiny są strasznie poważne.
    [hedgehog] Jeże łatwo się jeżą.
    [squirrel] Wiewiórki wszystko robią w biegu.
    [deer] Jelenie są bardzo płochliwe.
    [crocodile] Krokodyle lubią kłapać paszczą.
    [giraffe] Żyrafy na wszystko patrzą z góry.
    [snail] Ślimaki mówią rzadko, ale stanowczo.
    [unicorn] Jednorożce trochę zadzierają nosa.
    [chameleon] Kameleony nie umieją usiedzieć w miejscu.
    [alien] Ufoludki wszystko robią po swojemu.
   *[other] Niektórzy zawsze wiedzą lepiej.
}

## The daydream and the idea

plot-caption-daydream = (w wyobraźni)
plot-caption-idea = (pomysł!)

plot-ask-instead = — Musi być lepszy sposób — { plot-hero-said } { $hero }. A ty co doradzisz?

plot-idea-1 = — Mam! — { hero-cried } { $hero }. — { $because }
plot-idea-2 = — Już wiem! — { hero-cried } { $hero }. — { $because }
