### German: the plot of a crossing's tale.

## The rules

plot-never-with = { $who-told } durfte nie mit { $others-told-dat } zusammen sein

plot-quickest = { $who-told } schaffte den Weg in { minutes.told-dat }. Schneller war niemand.
plot-slowest = Aber { $who-told } brauchte { minutes.told }. Langsamer war niemand.
plot-same-speed = Jeder Weg dauerte { minutes.told }.
plot-wait-for-the-slow = Zusammen kamen sie nur so schnell voran wie der Langsamste.
plot-pace-1 = Weil { $who-told } nicht schneller konnte, dauerte das { minutes.told }.
plot-pace-2 = Mit { $who-told-dat } im Schlepptau dauerte das { minutes.told }.

plot-too-heavy-for-anybody = { $who-told } war so schwer, dass niemand mitkommen konnte.
plot-too-heavy-together = { $load-told } waren zusammen zu schwer.
plot-too-heavy-with = { $who-told } konnte nicht mit { $others-told-dat } hinüber, denn zusammen waren sie zu schwer.

## A cake

plot-cake-wish = Drüben lag ihr Zuhause, und dort stand ein Kuchen im Ofen. „Wir müssen hinüber, bevor er anbrennt!“, rief { $hero }.
plot-cake-far = Schnupper, schnupper, machte { $hero }. Der Kuchen roch schon fast fertig.
plot-cake-near = Schnupper, schnupper, schnupper! Jetzt roch der Kuchen sehr, sehr fertig.
plot-cake-here = Schnupper, schnupper, schnupper, schnupper! War das etwa ein Wölkchen Rauch?
plot-cake-urge = Denkt an den Kuchen!
plot-cake-answer = { $hero } rannte heim und riss den Ofen auf. Der Kuchen war braun und knusprig und genau richtig, und sie aßen ihn bis zum letzten Krümel.

## The washing

plot-washing-wish = Drüben lag ihr Zuhause, und dort hing die ganze Wäsche auf der Leine. „Wir müssen hinüber, bevor es regnet!“, rief { $hero }.
plot-washing-far = { $hero } sah zum Himmel. Da hing eine Wolke, so klein wie eine Socke.
plot-washing-near = { $hero } sah wieder zum Himmel. Jetzt war die Wolke so groß wie eine Bettdecke.
plot-washing-here = { $hero } sah noch einmal zum Himmel, und plitsch! Ein Regentropfen.
plot-washing-urge = Denkt an die Wäsche!
plot-washing-answer = Rein mit den Socken, rein mit den Laken, und schon prasselte es los. „Zu spät, Wolke!“, lachte { $hero }.

## The fair

plot-fair-wish = Drüben war Jahrmarkt, doch beim dritten Glockenschlag würde sich das Tor langsam schließen. „Wir müssen hinüber und Karussell fahren!“, rief { $hero }.
plot-fair-far = Dong! „Ein Schlag“, zählte { $hero }.
plot-fair-near = Dong, dong! „Zwei Schläge“, zählte { $hero }.
plot-fair-here = Dong, dong, dong! Drei Schläge! Schon knarrte das Tor. „Wartet auf uns!“, rief { $hero }.
plot-fair-urge = Denkt an das Karussell!
plot-fair-answer = Im letzten Augenblick schlüpften sie durchs Tor. Sie drehten Runde um Runde, und { $hero } drehte die allermeisten.

## A giant

plot-giant-wish = Gleich neben ihnen schlief ein grimmiger Riese. „Wir müssen hinüber, bevor er aufwacht“, flüsterte { $hero }.
plot-giant-far = Schnarch, machte der Riese und wackelte mit dem Zeh. { $hero } war mucksmäuschenstill.
plot-giant-near = Schnarch, grunz, machte der Riese und wälzte sich herum. { $hero } wagte kaum zu atmen.
plot-giant-here = Schnarch, grunz, schnauf, machte der Riese und klappte ein Auge auf. „Schnell!“, flüsterte { $hero }.
plot-giant-urge = Denkt an den Riesen!
plot-giant-answer = Der Riese fuhr hoch und brüllte: „Wer ist da?“ Aber da war niemand. Und weit weg, auf der anderen Seite, winkte { $hero }.

## A candle

plot-candle-wish = Drüben lag ihr Zuhause, und in ihrer Laterne brannte die allerletzte Kerze. „Wir müssen hinüber, bevor sie ausgeht!“, rief { $hero }.
plot-candle-far = { $hero } schaute nach der Kerze. Sie war so lang wie eine Möhre.
plot-candle-near = { $hero } schaute wieder nach. Jetzt war die Kerze so kurz wie ein Daumen.
plot-candle-here = { $hero } schaute noch einmal nach. Die Kerze war so klein wie eine Erbse!
plot-candle-urge = Denkt an die Kerze!
plot-candle-answer = Das letzte bisschen Licht reichte genau bis zur Haustür. Dann machte es pff! „Gute Nacht, Kerze“, sagte { $hero }.

## An egg

plot-egg-wish = Drüben lag ein großes, getupftes Ei. „Wenn das Küken schlüpft, müssen wir alle da sein und Hallo sagen!“, rief { $hero }.
plot-egg-far = Pick, machte es im Ei. „Noch nicht!“, rief { $hero }.
plot-egg-near = Pick, pick, machte es, und das Ei bekam einen Sprung. „Noch nicht!“, rief { $hero }.
plot-egg-here = Pick, pick, pick, machte es, und ein Schnabel guckte heraus. „Gleich!“, rief { $hero }.
plot-egg-urge = Denkt an das Ei!
plot-egg-answer = Knacks! Heraus purzelte ein nasses, kleines Küken. „Hallo!“, sagte { $hero }, und das Küken sagte: „Piep!“

## A comet

plot-comet-wish = Ein Wunschkomet war unterwegs, doch er würde nur drüben vorbeifliegen. „Da müssen wir hin und uns etwas wünschen!“, rief { $hero }.
plot-comet-far = { $hero } hielt Ausschau. Der Komet war nur ein Pünktchen.
plot-comet-near = { $hero } hielt wieder Ausschau. Jetzt war der Komet so groß wie ein Apfel.
plot-comet-here = { $hero } hielt noch einmal Ausschau. Der Schweif des Kometen leuchtete über den halben Himmel!
plot-comet-urge = Denkt an den Kometen!
plot-comet-answer = Wusch, machte der Komet, und alle wünschten sich etwas. Und was wünschte sich { $hero }? Das wird nicht verraten.

## Who is where

plot-where-nobody-over = Noch war niemand drüben. Wer sollte zuerst hinüber?
plot-where = Inzwischen { $n_over ->
    [one] war
   *[other] waren
} { $over-told } drüben, und { $waiting-told } { $n_waiting ->
    [one] wartete
   *[other] warteten
} noch.

## The tempting way

plot-passer-by = { $kind-a } hatte alles mit angesehen.

plot-tempt-apart = „Bloß nicht zwei Langsame zusammen, das dauert ja ewig! Schickt jetzt { $load-told-acc }! { $urge }“
plot-tempt-now = „Schickt zuerst { $load-told-acc }, dann ist das Schwerste geschafft. { $urge }“
plot-tempt-anybody = „Schickt einfach { $load-told-acc } zurück. Ist doch egal, wen! { $urge }“
plot-tempt-stay = „Schickt nur { $load-told-acc } zurück. Das reicht doch! { $urge }“
plot-tempt-farmer = { $n ->
    [0] „Ich rudere allein zurück“, sagte die Bäuerin. „Wozu jemanden mitnehmen? { $urge }“
   *[other] „Ich nehme nur { $load-told-acc } mit zurück“, sagte die Bäuerin. „{ $urge }“
}

## The daydream, and how it ends. A "Tour" may be by boat, on foot or by rocket.

plot-dream-1 = { $hero } schloss die Augen und stellte es sich vor.
plot-dream-2 = { $hero } probierte es aus, aber nur in Gedanken.
plot-dream-3 = { $hero } malte sich aus, was dann geschehen würde.

plot-dream-apart = { $same ->
    [yes] Erst würde { $who-told } { minutes.told } brauchen, und dann ginge das Warten noch einmal von vorn los.
   *[no] Einmal müssten sie { $first ->
        [one] eine Minute
       *[other] { $first-word } Minuten
    } auf { $who-told-acc } warten und ein andermal { minutes.told } auf { $other-told-acc }.
}
plot-dream-slow-back = Trödel, trödel, trödel! Allein für den Rückweg würde { $load-told } { minutes.told } brauchen.
plot-dream-nobody-there = { $n ->
    [one] Dann wäre { $load-told } drüben. Aber wer sollte die anderen holen? Wer eben erst angekommen war, müsste gleich wieder zurück, und nichts wäre gewonnen!
   *[other] Dann wären { $load-told } drüben. Aber wer sollte die anderen holen? Einer von ihnen müsste den ganzen Weg wieder zurück!
}

plot-crossing-price-minutes = So würde es insgesamt { minutes.told } dauern.
plot-crossing-price-crossings = So bräuchten sie insgesamt { $n-word } Touren.
plot-crossing-price-eaten = O weh! Ohne Aufsicht würde { $eater-told } { $food-told-acc } fressen!
plot-crossing-price-outnumbered = O weh! Dann wären da { $more-told } und nur { $than-told }. Viel zu gefährlich!
plot-crossing-price-together = { $n ->
    [1] Aber dann würde ja niemand auf { $who-told-acc } aufpassen!
   *[other] Oje! Dann blieben { $who-told } beisammen, und das gäbe Ärger!
}

## The question, and the reasons

plot-ask-over = „Das muss doch besser gehen“, sagte { $hero }. Wen würdest du hinüberschicken?
plot-ask-back = „Das muss doch besser gehen“, sagte { $hero }. Wen würdest du zurückschicken?

plot-because-slow-together = Die zwei Langsamsten müssen zusammen hinüber, denn dann warten wir nur einmal lange statt zweimal!
plot-because-quick-back = Wer drüben am schnellsten ist, muss zurück, denn dann kostet der Rückweg am wenigsten Zeit!
plot-because-taken-back = { $taken ->
    [me] Wer sagt denn, dass ich hierbleiben muss? Ich komme mit zurück, dann kann nichts passieren! Ich kann ja später wieder herkommen.
    [another] Nehmt noch { $kind-a-acc } mit zurück, dann kann nichts passieren! Wir können ja später wieder herkommen.
   *[other] Nehmt auch { $who-told-acc } mit zurück, dann kann nichts passieren! Wir können ja später wieder herkommen.
}
plot-because-someone-waits = Zuerst muss drüben ein Helfer warten, denn der kann dann den Rückweg übernehmen!

plot-compare-minutes = „Auf meine Art dauert es nicht { $other-word } Minuten, sondern nur { $n-word }!“
plot-compare-crossings = „Auf meine Art sind es nicht { $other-word } Touren, sondern nur { $n-word }!“

## The work

plot-crossing-refrain-1 = „Plitsch und platsch und hin und her, Rudern ist doch gar nicht schwer!“, sang { $hero }.
plot-crossing-refrain-2 = { $hero } sang: „Ruder rein und Ruder raus, Bötchen, fahr schön geradeaus!“
plot-crossing-refrain-3 = „Hin und her und her und hin, im Wasser sind die Fische drin!“, sang { $hero }.
plot-crossing-refrain-4 = { $hero } sang: „Schaukel, schaukel, kleiner Kahn, irgendwann, da kommst du an!“

plot-bridge-refrain-1 = „Knick und knack und Stück für Stück, erst hinüber, dann zurück!“, sang { $hero }.
plot-bridge-refrain-2 = { $hero } sang: „Tipp und tapp und Schritt für Schritt, unser Licht kommt immer mit!“
plot-bridge-refrain-3 = „Wickel, wackel, Brücke, halt! Unten ist das Wasser kalt!“, sang { $hero }.

## When it cannot be done

plot-crossing-try = { $hero } probierte es mit Kieselsteinen aus, mal so und mal so. Doch immer blieb irgendein Stein zurück.
plot-crossing-try-one-seat = Bald merkte { $hero }, wo der Haken war. Wer drüben ankam, musste gleich wieder zurück, um den Nächsten zu holen. So konnte niemand drüben bleiben!
plot-crossing-impossible = Wie sie es auch drehten und wendeten, es war unmöglich.
plot-crossing-despair-1 = „Dann kommen wir ja nie an“, schniefte { $hero }.
plot-crossing-despair-2 = Eine dicke Träne kullerte { $hero } übers Gesicht. Plopp!

plot-crossing-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir brauchen ein Boot, das mehr trägt!“
plot-bridge-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir müssen die Brücke stärker machen!“
plot-crossing-help-rowers = „Aha!“, rief { $hero }. „Alle müssen rudern lernen!“
plot-bridge-help-rowers = „Aha!“, rief { $hero }. „Alle müssen lernen, die Laterne zu tragen!“
plot-crossing-help-rules = „Aha!“, rief { $hero }. „Wenn wir alle versprechen, lieb zu sein, brauchen wir die Regeln gar nicht!“
plot-crossing-built = Klopf, klopf, peng! Sie machten sich an die Arbeit, und bald waren alle drüben.
plot-crossing-helped = Alle machten mit, und so kamen sie gut hinüber.
plot-crossing-impossible-detail = jedenfalls nicht so

plot-crossing-help-none = „Ich weiß was!“, sagte { $hero }. „Wir machen es uns einfach hier gemütlich.“
plot-crossing-content = Gewünscht hatte sich { $hero } etwas anderes, aber so war es fast genauso schön.

## A deadline

plot-crossing-late = Dabei hatten sie doch nur { minutes.told }!
plot-crossing-try-minutes = { $hero } zählte die Minuten zusammen, mal so und mal so. Nie ging es auf.
plot-crossing-too-slow = Selbst der schnellste Weg dauerte { minutes.told }. Es war also unmöglich.
plot-crossing-needs-minutes = erst ab { $n } Min.
plot-crossing-help-minutes = „Aha!“, rief { $hero }. „Schneller geht es nicht, aber wir können früher aufbrechen!“
