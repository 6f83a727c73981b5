### German: the plot of a crossing's tale.

plot-never-with = { $who-told } durfte nie mit { $others-told-dat } zusammen sein

## Its price

plot-crossing-price-minutes-1 = Ticktack, ticktack! So würde es im Ganzen { minutes.told } dauern.
plot-crossing-price-minutes-2 = Aber o weh! Das würde alles in allem { minutes.told } dauern.
plot-crossing-price-crossings-1 = Aber o weh! So müssten sie im Ganzen { times.told } hin oder her.
plot-crossing-price-crossings-2 = Hin und her, hin und her! So ginge es im Ganzen { times.told } hin oder her.
plot-crossing-price-eaten = Aber dann würde { $eater-told } ja { $food-told-acc } fressen!
plot-crossing-price-outnumbered = Aber dann träfen { $more-told } auf nur { $than-told-acc }. Viel zu gefährlich!
plot-crossing-price-together = { $n ->
    [1] Aber dann wäre { $who-told } ja ohne Aufsicht!
   *[other] Aber dann wären { $who-told } beisammen, und niemand würde aufpassen!
}

## The work

plot-crossing-refrain-1 = „Plitsch und platsch und hin und her, Rudern ist doch gar nicht schwer!“, sang { $hero }.
plot-crossing-refrain-2 = { $hero } sang: „Ruder rein und Ruder raus, Bötchen, fahr schön geradeaus!“
plot-crossing-refrain-3 = „Hin und her und her und hin, im Wasser sind die Fische drin!“, sang { $hero }.
plot-crossing-refrain-4 = { $hero } sang: „Schaukel, schaukel, kleiner Kahn, irgendwann, da kommst du an!“

plot-bridge-refrain-1 = „Knick und knack und Stück für Stück, erst hinüber, dann zurück!“, sang { $hero }.
plot-bridge-refrain-2 = { $hero } sang: „Tipp und tapp und Schritt für Schritt, unser Licht kommt immer mit!“
plot-bridge-refrain-3 = „Wickel, wackel, Brücke, halt! Unten ist das Wasser kalt!“, sang { $hero }.

## When it cannot be done

plot-crossing-try = { $hero } probierte es mit Kieselsteinen aus, mal so und mal so. Doch jedes Mal blieb jemand zurück.
plot-crossing-try-one-seat = Bald merkte { $hero }, wo der Haken war. Wer drüben ankam, musste gleich wieder zurück, um den Nächsten zu holen. So konnte niemand drüben bleiben!
plot-crossing-impossible = Doch wie sie es auch drehten und wendeten, es war unmöglich.
plot-crossing-despair-1 = „Dann kommen wir ja nie an“, schniefte { $hero }.
plot-crossing-despair-2 = { $hero } hätte am liebsten geweint.

plot-crossing-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir brauchen ein Boot, das mehr trägt!“
plot-bridge-help-weight = „Aha!“, rief { $hero }. „Wir sind zu schwer. Wir müssen die Brücke stärker machen!“
plot-crossing-help-rowers = „Aha!“, rief { $hero }. „Alle müssen rudern lernen!“
plot-bridge-help-rowers = „Aha!“, rief { $hero }. „Alle müssen lernen, die Laterne zu tragen!“
plot-crossing-help-rules = „Aha!“, rief { $hero }. „Wenn wir alle versprechen, lieb zu sein, brauchen wir die Regeln gar nicht!“
plot-crossing-helped = Alle packten mit an, und dann kamen sie gut hinüber.
plot-crossing-impossible-detail = jedenfalls nicht so

plot-crossing-help-none = „Ich weiß was!“, sagte { $hero }. „Wir machen es uns einfach hier gemütlich.“
plot-crossing-content = Gewünscht hatte sich { $hero } etwas anderes, aber so war es fast genauso schön.

## A deadline

plot-crossing-late = Dabei hatten sie doch nur { minutes.told }!
plot-crossing-try-minutes = { $hero } zählte die Minuten zusammen, mal so und mal so. Nie ging es auf.
plot-crossing-too-slow = Selbst der schnellste Weg dauerte { minutes.told }. Es war also unmöglich.
plot-crossing-needs-minutes = erst ab { $n } Min.
plot-crossing-help-minutes = „Aha!“, rief { $hero }. „Schneller geht es nicht, aber wir können früher aufbrechen!“
