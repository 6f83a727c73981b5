### German: the tale that every crossing shares.

crossings = { $n ->
    [one] { $n-figure-f-dat } Fahrt
   *[other] { $n } Fahrten
}
    .told = { $n ->
        [one] einer Fahrt
       *[other] { $n-word } Fahrten
    }
seats = { $n ->
    [one] einen Platz
   *[other] { $n-word } Plätze
}
    .dat = { $n ->
        [one] einem Platz
       *[other] { $n-word } Plätzen
    }
bank-left = links
    .at = am linken Ufer
    .to = zum linken Ufer
bank-right = rechts
    .at = am rechten Ufer
    .to = zum rechten Ufer
bank-near = hier
    .at = an diesem Ufer
    .to = zu diesem Ufer
bank-far = drüben
    .at = am anderen Ufer
    .to = zum anderen Ufer
crossing-scene = { $left_bank }: { $left } | { $right_bank }: { $right } | Boot: { $boat }

## Play

crossing-goal = Bring alle hinüber, mit möglichst wenigen Fahrten!
crossing-choice = { $load }
crossing-choice-rowed = nimm { $load }
crossing-choice-alone = allein rudern
crossing-not-here = Sie sind nicht alle auf dieser Seite.

## The opening

crossing-once-1 = Es war einmal ein Fluss, der war zu tief zum Waten.
crossing-once-2 = Es war einmal ein Fluss, der hatte all seine Brücken verschluckt.
crossing-once-3 = Es war einmal ein Fluss, so kalt wie Froschzehen.
crossing-once-4 = In einem fernen Land plätscherte einst ein Fluss dem Meer entgegen.

crossing-hero-1 = Ganz vorn stand { $kind-the } { $hero }.
crossing-hero-2 = { $kind-the } { $hero } war noch nie Boot gefahren.
crossing-hero-3 = Gib gut acht auf { $kind-the-acc } { $hero }!

crossing-hero-only-1 = { $kind-the } hieß { $hero }.
crossing-hero-only-2 = { $kind-the } hieß { $hero } und war ein bisschen wasserscheu.

## The crossings

# The ending of a verb whose subject is the load.
crossing-verb = { $n ->
    [one] { "" }
   *[other] n
}

crossing-over-1 = Nun ruderte{ crossing-verb } { $load-told } { $to-to }.
crossing-over-2 = Plitsch, platsch! Das Boot trug { $load-told-acc } hinüber.
crossing-over-3 = An den Enten vorbei paddelte{ crossing-verb } { $load-told } hinüber.
crossing-over-4 = Durch den Nebel schaukelte{ crossing-verb } { $load-told } hinüber.
crossing-over-5 = Mit Schwung fuhr{ $n ->
    [one] { "" }
   *[other] en
} { $load-told } über den Fluss.

crossing-back-1 = { $load-told } brachte{ crossing-verb } das Boot zurück.
crossing-back-2 = Seufzend ruderte{ crossing-verb } { $load-told } zurück.
crossing-back-3 = Das Boot trug { $load-told-acc } wieder zurück.
crossing-back-4 = Drüben wendete{ crossing-verb } { $load-told } das Boot und paddelte{ crossing-verb } zurück.

crossing-rowed-over-1 = Die Bäuerin ruderte { $load-told-acc } hinüber.
crossing-rowed-over-2 = Plitsch, platsch! Die Bäuerin brachte { $load-told-acc } über den Fluss.
crossing-rowed-over-3 = Die Bäuerin fuhr { $load-told-acc } an den Enten vorbei ans andere Ufer.

crossing-rowed-back-1 = Die Bäuerin nahm { $load-told-acc } mit zurück.
crossing-rowed-back-2 = Die Bäuerin ruderte zurück und nahm { $load-told-acc } mit.

crossing-alone-back-1 = Die Bäuerin fuhr allein zurück.
crossing-alone-back-2 = Summend kam die Bäuerin allein zurück.
crossing-alone-back-3 = Nur der Wind fuhr mit der Bäuerin zurück.

crossing-alone-over = Die Bäuerin fuhr allein hinüber.

crossing-again-1 = Die letzten { $length-word } Fahrten wiederholten sich { more-times }.
crossing-again-2 = Hin und her! Dieselben { $length-word } Fahrten machten sie { more-times }.
crossing-again-3 = Der Reiher sah dieselben { $length-word } Fahrten { more-times }.

## Turning points

crossing-last-1 = Nur noch einmal hinüber!
crossing-last-2 = Und jetzt zum letzten Mal!

## The ending

crossing-already = Der Wunsch war schon erfüllt, und das Boot blieb, wo es war.

crossing-arrived-1 = Nach { crossings.told } war es geschafft.
crossing-arrived-2 = Nach { crossings.told } durfte das Boot ausruhen.

crossing-best-1 = Einen kürzeren Weg gab es nicht.
crossing-best-2 = Selbst der Reiher kannte keinen kürzeren Weg.

crossing-unproven = Diese Suche verspricht nicht den kürzesten Weg.

crossing-ever-after-1 = Und alle lebten glücklich bis ans Ende ihrer Tage.
crossing-ever-after-2 = Und wenn sie nicht gestorben sind, dann leben sie noch heute.

crossing-headline = Geschafft!
crossing-detail = in { crossings }

## When it cannot be done

crossing-impossible-1 = Sie gingen jede Möglichkeit durch, doch mit { seats.dat } war es einfach nicht zu schaffen.
crossing-impossible-2 = Sie grübelten und grübelten, doch mit { seats.dat } war es unmöglich.

crossing-hero-idea-1 = „Aha!“, rief { $hero }. „Wir brauchen ein größeres Boot!“
crossing-hero-idea-2 = „Ich hab's!“, rief { $hero }. „Das Boot ist zu klein!“

crossing-smallest = Ein Boot mit mindestens { seats.dat } musste her.
crossing-built = Also bauten sie das neue Boot und lebten glücklich bis ans Ende ihrer Tage.
crossing-stayed = So blieben sie, wo sie waren, und machten ein Picknick.
crossing-impossible-headline = Geht nicht!
crossing-impossible-detail = mit { seats.dat }
crossing-needs = erst ab { seats.dat }
