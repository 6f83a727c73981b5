### German: the plot of a forest's tale.

# The same in the nominative and the accusative.
plot-animals = { $n ->
    [one] ein Tier
   *[other] { $n-word } Tiere
}

## The work

plot-forest-refrain-1 = „Happs und schwupp, wer bist denn du? Zaubern geht bei uns im Nu!“, sang { $hero }.
plot-forest-refrain-2 = „Knusper, knabber, eins, zwei, drei, nach dem Schmaus kommt Zauberei!“, sang { $hero }.
plot-forest-refrain-3 = „Mampf, mampf, Zauberdampf!“, sang { $hero }.
plot-forest-refrain-4 = { $hero } sang: „Zauberbissen, Zauberschmaus, wer kommt diesmal wohl heraus?“
plot-forest-refrain-5 = { $hero } sang: „Grummel, brummel, macht der Bauch, und wer frisst, der zaubert auch!“
plot-forest-refrain-6 = „Schnipp und schnapp, nun schau mal hier: schwuppdiwupp, ein neues Tier!“, sang { $hero }.
plot-forest-refrain-7 = { $hero } sang: „Kribbel, krabbel, ach du Schreck, einer neu und einer weg!“
plot-forest-refrain-8 = „Schmatz und schluck, das geht ruck, zuck!“, sang { $hero }.
plot-forest-refrain-9 = { $hero } stampfte im Takt: „Happs im Wald, happs im Wald, schwupp, da wechselt die Gestalt!“

plot-forest-run-1 = { $n ->
    [1] { $meals }.
   *[other] { $meals }, und das gleich { times.told }.
}
plot-forest-run-2 = { $n ->
    [1] { $meals }.
   *[other] { $meals }. So ging das { times.told } hintereinander.
}
plot-forest-bite = { $eater-a } fraß { $food-a-acc }
plot-forest-bite-becomes = { $eater-a } fraß { $food-a-acc } und wurde { $becomes-a }

plot-forest-counted = { $n ->
    [1] Dann gab es noch eine Mahlzeit.
   *[other] Dann folgten { $n-word } Mahlzeiten, schneller, als man erzählen kann.
}

## The ending

plot-forest-count-1 = Der Schmaus war aus. { $hero } zählte die Nasen: { $n-word }!
plot-forest-count-2 = Pst! Niemand konnte mehr fressen. { $hero } zählte nach: { plot-animals }!
plot-forest-count-3 = Dann wurde es still. Wie viele waren übrig? „Genau { $n-word }!“, rief { $hero }.
plot-forest-count-4 = Der Zauber schlief ein. { $hero } zählte zweimal nach: { plot-animals }!
plot-forest-count-5 = Nun war Schluss mit dem Fressen. „{ $n ->
    [one] Ein Tier ist noch da
   *[other] Es sind noch { $n-word } Tiere da
}!“, rief { $hero }.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } fürchtete sich vor dem Zauber. „Ach, wenn hier doch nie jemand gefressen würde!“
plot-forest-idle-wish-2 = Vor lauter Sorge konnte { $hero } nicht schlafen. „Hoffentlich wird hier niemand gefressen!“
plot-forest-idle-search-1 = Also schlich { $hero } los und sah nach. Lauerte jemand hinter der Eiche? Nein. Unter dem Farn? Nein. Unten am Bach? Auch nicht!
plot-forest-idle-search-2 = Also hielt { $hero } Wache. Schmatzte da jemand? Nur ein Frosch. Knurrte da jemand? Nur der Wind.
plot-forest-idle-idea-1 = „Aha!“, lachte { $hero }. „Der Zauber braucht eine Mahlzeit, und dazu gehören die richtigen zwei!“
plot-forest-idle-idea-2 = „Na klar!“, rief { $hero }. „Ohne Fressen kein Zauber! Und wer sollte hier wen fressen?“
plot-forest-idle-answer-1 = Der Wunsch war längst erfüllt. { $hero } kuschelte sich ins Moos und schlief seelenruhig ein.
plot-forest-idle-answer-2 = Es war der sicherste Wald der Welt, und { $hero } hatte nie wieder Angst.
