### German: the plot of a forest's tale.

plot-watcher-1 = Am Waldrand wohnte { $kind-a } namens { $hero }.
plot-watcher-2 = Nebenan, in einem hohlen Baum, wohnte { $kind-the } { $hero }.

## What the hero needs

plot-need-few-meals = Vor dem letzten Happs würde niemand helfen. Doch jede Mahlzeit bedeutete: ein Helfer weniger. „Je weniger Mahlzeiten, desto besser“, sagte { $hero }.
plot-need-many-left = Vorher würde niemand helfen. „Je mehr übrig bleiben, desto besser“, sagte { $hero }.
plot-need-few-meetings = Vorher würde niemand helfen. „Je weniger Treffen, desto besser“, sagte { $hero }.

## Winter

plot-winter-wish = Der Winter kam, und { $hero } hatte kein Dach. „Zum Bauen brauche ich viele Helfer!“
plot-winter-far = Ein Blatt segelte herab. { $hero } fröstelte.
plot-winter-near = Alle Blätter segelten herab. { $hero } zitterte und bibberte.
plot-winter-here = Eine Schneeflocke segelte herab, { $hero } mitten auf die Nase!
plot-winter-urge = Bald schneit es!
plot-winter-answer = Alle holten Zweige und Moos, und fertig war das Dach. „Jetzt darf es schneien!“, rief { $hero }.

## A turnip

plot-turnip-wish = { $hero } hatte eine Rübe im Beet, die steckte fest. „Zum Ziehen brauche ich viele Helfer!“
plot-turnip-far = Inzwischen wuchs die Rübe. Sie war so groß wie ein Eimer.
plot-turnip-near = Und die Rübe wuchs. Nun war sie so groß wie eine Badewanne!
plot-turnip-here = Und die Rübe wuchs weiter. „So groß wie mein Haus!“, japste { $hero }.
plot-turnip-urge = Denkt an die Rübe!
plot-turnip-answer = Alle packten an und zogen, hau ruck, und plopp! { $hero } kochte Rübensuppe für alle.

## The moon

plot-moon-wish = Der Mond hatte verschlafen. „Ich brauche viele Helfer, um ihn wach zu singen“, sagte { $hero }.
plot-moon-far = Es wurde so dunkel, dass { $hero } die Hügel nicht mehr sah.
plot-moon-near = Es wurde so dunkel, dass { $hero } die Bäume nicht mehr sah.
plot-moon-here = Es wurde so dunkel, dass { $hero } gegen die Tür lief. Autsch!
plot-moon-urge = Es wird dunkel!
plot-moon-answer = Alle sangen aus voller Kehle, und gähnend ging der Mond auf. „Guten Abend!“, rief { $hero }.

## A kite. A plain "Drachen" would be taken for one of the forest's dragons.

plot-kite-wish = { $hero } hatte einen Papierdrachen, der hing in der höchsten Eiche. „Zum Schütteln brauche ich viele Helfer!“
plot-kite-far = Hui, machte der Wind und zupfte am Papierdrachen.
plot-kite-near = Hui, hui, machte der Wind und riss dem Papierdrachen den Schwanz ab.
plot-kite-here = Hui, hui, hui! Nur ein Faden hielt noch. { $hero } mochte kaum hinsehen.
plot-kite-urge = Der Wind wird stärker!
plot-kite-answer = Alle schüttelten die Eiche, und der Papierdrachen segelte herab, geradewegs zu { $hero }.

## A brook

plot-brook-wish = Es regnete und regnete, und { $hero } hatte den Bach schon vor der Tür. „Ich brauche viele Helfer für einen Damm!“
plot-brook-far = Plitsch! Das Wasser reichte { $hero } bis zu den Zehen.
plot-brook-near = Plitsch, platsch! Das Wasser reichte { $hero } bis zum Bauch.
plot-brook-here = Plitsch, platsch, schwapp! Das Wasser reichte { $hero } bis zum Kinn!
plot-brook-urge = Das Wasser steigt!
plot-brook-answer = Alle schleppten Steine und Matsch herbei, und das Wasser gluckerte davon. „Endlich trockene Füße!“, rief { $hero }.

## The turning point. The eater may be a person, of whom "fressen" is rude.

plot-forest-where = { $hero } blickte umher und sah { $herds-told-acc }. Wer sollte nun drankommen?
plot-tempt-meal = „Jetzt ich! Ich will { $food-a-acc } verputzen. { $urge }“
plot-dream-meal = { $hero } stellte es sich vor. Happs, schwupp, da stand { $becomes-a }! Und so weiter, Happs für Happs.
plot-dream-eats = { $hero } stellte es sich vor. Happs! Und so weiter, Happs für Happs.
plot-dream-end = Am Ende { $n ->
    [0] wäre niemand
    [1] wäre nur { $left-told }
   *[other] wären nur { $left-told }
} übrig.

## The reasons. A variable straight after $plan would get no capital.

plot-plan = Sind { $gone-the-plural } weg, muss der Zauber aufhören.
plot-plan-partly = Damit der Zauber schnell endet, müssen { $gone-the-plural } weg.

plot-so-fewer = { $more ->
    [yes] Neue { $kind-plural } müssten wir auch wieder loswerden. Also zaubern wir lieber keine!
   *[no] Also lassen wir jetzt gleich { $kind-a-acc } verschwinden!
}

plot-because-runs-out = { $plan } { plot-so-fewer }
plot-because-must-go = Am Ende bleiben sowieso nie { $kind-plural } übrig. { $plan } { plot-so-fewer }
plot-because-must-go-odd = Damit { $kind-the-plural } bleiben, müssten die anderen gleichzeitig verschwinden. Doch wir haben { $odd-told-acc } und { $even-told-acc }. Jede Mahlzeit ändert beide Zahlen um eins. Immer ist eine ungerade, nie sind beide null. { $kind-the-plural } müssen weg! { plot-so-fewer }
plot-because-every-turn = { $plan } Für { $kind-the-plural } brauchen wir am längsten, also muss jedes Mal { $kind-a } verschwinden. Die anderen schaffen wir nebenbei!
plot-because-enough-already = { $plan } Wir haben schon genug { $kind-plural }, um { $other-the-plural } loszuwerden. Neue { $kind-plural } müssten ja auch wieder weg!
plot-because-two-at-once = { $plan } Also soll { $kind-a } auf { $other-a-acc } treffen, dann sind gleich beide weg!
plot-because-save-for-later = { $plan } Wir brauchen { $kind-plural }, um { $other-the-plural } loszuwerden. Also heben wir { $kind-the-acc } für später auf!
plot-because-make-anew = { $plan } Wir brauchen { $kind-plural }, um { $other-the-plural } loszuwerden. Also zaubern wir { $kind-a-acc } herbei!

plot-compare-left = „Auf meine Art { $n ->
    [1] bleibt ein
   *[other] bleiben { $n-word }
} Helfer statt { $other ->
    [0] gar keinem
    [1] nur einem
   *[other] nur { $other-word }
}!“

## The work

plot-forest-refrain-1 = „Happs und schwupp, wer bist denn du? Zaubern geht bei uns im Nu!“, sang { $hero }.
plot-forest-refrain-2 = „Mampf, mampf, Zauberdampf!“, sang { $hero }.
plot-forest-refrain-3 = { $hero } sang: „Knusper, knabber, eins, zwei, drei, nach dem Schmaus kommt Zauberei!“
plot-forest-refrain-4 = { $hero } sang: „Zauberbissen, Zauberschmaus, wer kommt diesmal wohl heraus?“
plot-forest-refrain-5 = { $hero } stampfte im Takt: „Grummel, brummel, macht der Bauch, und wer frisst, der zaubert auch!“

plot-forest-run-1 = { $n ->
    [1] { $meals }.
   *[other] { $meals }, und das gleich { times.told }.
}
plot-forest-run-2 = { $n ->
    [1] Ruck, zuck! { $meals }.
   *[other] { $meals }. So ging das { times.told }.
}
plot-forest-bite = { $eater-a } verschlang { $food-a-acc }
plot-forest-bite-becomes = { $eater-a } verschlang { $food-a-acc } und wurde { $becomes-a }

plot-forest-counted = { $n ->
    [1] Dann gab es noch eine Mahlzeit.
   *[other] Dann folgten { $n-word } Mahlzeiten, zu schnell zum Erzählen.
}

## The ending

plot-helpers = { $n ->
    [0] kein
    [1] ein
   *[other] { $n-word }
} Helfer

plot-forest-count-1 = Pst! Der Schmaus war aus. { $hero } zählte nach: { plot-helpers }!
plot-forest-count-2 = Dann wurde es still. Wie viele waren übrig? „{ plot-helpers }!“, rief { $hero }.
plot-forest-count-3 = Der Zauber schlief ein. { $hero } zählte zweimal nach: { plot-helpers }!
plot-forest-count-4 = Nun war Schluss mit Schmatzen. „{ plot-helpers }!“, rief { $hero }.

plot-birds-help = Doch das reichte nicht. Da pfiff { $hero }, und die Vögel kamen zu Hilfe.

plot-only-a-spell = Und { $who-told }? Es war ja nur ein Zauber. Am Morgen { $n ->
    [one] war
   *[other] waren
} { $who-told } wieder da, gesund und munter.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } fürchtete sich vor dem Zauber. „Ach, wenn hier doch nie jemand gefressen würde!“
plot-forest-idle-wish-2 = Vor lauter Sorge konnte { $hero } nicht schlafen. „Hoffentlich wird hier niemand gefressen!“
plot-forest-idle-search-1 = Also schlich { $hero } los. Lauerte jemand hinter der Eiche? Nein. Unter dem Farn? Nein. Unten am Bach? Auch nicht!
plot-forest-idle-search-2 = Also hielt { $hero } Wache. Schmatzte da jemand? Nur ein Frosch. Knurrte da jemand? Nur der Wind.
plot-forest-idle-idea-1 = „Aha!“, lachte { $hero }. „Nur eine Mahlzeit weckt den Zauber, und hier steht niemand auf dem Speiseplan!“
plot-forest-idle-idea-2 = „Na klar!“, rief { $hero }. „Hier kann ja keiner den anderen fressen. Und ohne Fressen kein Zauber!“
plot-forest-idle-answer-1 = Der Wald war immer sicher gewesen. { $hero } kuschelte sich ins Moos und schlief seelenruhig ein.
plot-forest-idle-answer-2 = Es war der sicherste Wald der Welt, und { $hero } hatte nie wieder Angst.
