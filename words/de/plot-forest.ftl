### German: the plot of a forest's tale.

plot-forest-spell-1 = Der Wald war verwunschen: Wer ein Tier fraß, wurde verzaubert.
plot-forest-spell-2 = Der Wald war verhext, und in jeder Mahlzeit steckte ein Zauber.

# The same in the nominative and the accusative.
plot-animals = { $n ->
    [one] ein Tier
   *[other] { $n-word } Tiere
}

## A party

plot-forest-party-wish-1 = Nach dem großen Fressen wollte { $hero } ein Fest feiern. Doch jede Mahlzeit kostete einen Gast!
plot-forest-party-wish-2 = „Wenn das Fressen vorbei ist, feiere ich ein Fest“, sagte { $hero }. „Hoffentlich bleiben viele Gäste übrig!“
plot-forest-party-wish-3 = { $hero } hatte bald Geburtstag und nur einen Wunsch: Zum Fest sollten noch viele Freunde da sein.
plot-forest-party-urge-1 = „Oh, ein Festschmaus!“, rief { $eater-a } und beäugte { $food-a-acc }.
plot-forest-party-urge-2 = { $eater-a } mochte nicht auf den Kuchen warten und umschlich { $food-a-acc }.
plot-forest-party-urge-3 = „Nur ein Häppchen vor dem Fest!“, bettelte { $eater-a } und beschnupperte { $food-a-acc }.
plot-forest-party-turn-1 = { $hero } hängte die Lampions auf und wagte kaum hinzusehen.
plot-forest-party-turn-2 = Der Kuchen war fertig. { $hero } zappelte vor Aufregung.
plot-forest-party-turn-3 = { $hero } deckte den Tisch. Ob wohl jemand kommen würde?
plot-forest-party-answer-1 = Alle kamen zum Fest, und { $hero } tanzte bis zum Morgen.
plot-forest-party-answer-2 = War das ein Fest! Alle bekamen Kuchen, { $hero } sogar zwei Stück.
plot-forest-party-answer-3 = Beim Fest trugen alle bunte Hüte und ließen { $hero } dreimal hochleben.

## A promise

plot-forest-promise-wish-1 = Nach jeder Mahlzeit fehlte ein Tier. „Ich rette, so viele ich kann“, versprach { $hero } der alten Eiche.
plot-forest-promise-wish-2 = Das Fressen ließ sich nicht verbieten. „Aber ich rette möglichst viele“, versprach { $hero } der alten Eiche.
plot-forest-promise-wish-3 = Die alte Eiche hatte Angst vor dem Alleinsein. „Ich rette, so viele ich kann“, sagte { $hero }. „Versprochen!“
plot-forest-promise-urge-1 = Da erspähte { $eater-a } { $food-a-acc }. „Ein Happs schadet doch nicht!“
plot-forest-promise-urge-2 = „Ich habe ja nichts versprochen“, brummte { $eater-a } und umschlich { $food-a-acc }.
plot-forest-promise-urge-3 = „Das merkt die Eiche nie“, flüsterte { $eater-a } und beschnupperte { $food-a-acc }.
plot-forest-promise-turn-1 = „Ach, mein Versprechen!“, seufzte { $hero }, den Tränen nah.
plot-forest-promise-turn-2 = Die alte Eiche seufzte, und { $hero } ließ den Kopf hängen.
plot-forest-promise-turn-3 = Hatte { $hero } etwa zu viel versprochen?
plot-forest-promise-answer-1 = { $best ->
    [yes] „Du hast Wort gehalten“, rauschte die alte Eiche, und { $hero } strahlte vor Stolz.
   *[no] „Du hast dir solche Mühe gegeben“, rauschte die alte Eiche, und { $hero } strahlte.
}
plot-forest-promise-answer-2 = { $hero } erzählte alles der alten Eiche. Die ließ vor Freude sämtliche Eicheln fallen.
plot-forest-promise-answer-3 = „Danke, { $hero }“, sagte die alte Eiche und legte ihre Zweige um alle.

## A race against winter

plot-forest-winter-wish-1 = Der Winter nahte, und { $hero } fror so leicht. „Hoffentlich bleiben viele Freunde zum Kuscheln übrig!“
plot-forest-winter-wish-2 = { $hero } bibberte. „Bald kommt der Winter! Hoffentlich sind dann noch viele da, die mich wärmen.“
plot-forest-winter-wish-3 = Die Nächte wurden kalt. { $hero } wünschte sich viele Freunde zum Kuscheln, doch nach jeder Mahlzeit fehlte einer.
plot-forest-winter-urge-1 = „Ich brauche Winterspeck“, brummte { $eater-a } und beäugte { $food-a-acc }.
plot-forest-winter-urge-2 = „Brr! Zeit für etwas Warmes“, sagte { $eater-a } und beschnupperte { $food-a-acc }.
plot-forest-winter-urge-3 = Kälte macht hungrig, und schon umschlich { $eater-a } { $food-a-acc }.
plot-forest-winter-turn-1 = Eine Schneeflocke fiel { $hero } auf die Nase. „Schnell, schnell!“
plot-forest-winter-turn-2 = Schon glitzerte Reif im Gras. „Beeilt euch!“, rief { $hero }.
plot-forest-winter-turn-3 = Die Pfützen froren zu, und { $hero } schlotterte vor Kälte.
plot-forest-winter-answer-1 = Als der Winter kam, kuschelten sich alle zusammen, und { $hero } lag mittendrin.
plot-forest-winter-answer-2 = Nun konnte der Schnee kommen! Alle rückten zusammen, und { $hero } hatte es mollig warm.
plot-forest-winter-answer-3 = Den ganzen Winter wärmten sie einander, und { $hero } fror kein einziges Mal.

## A quarrel

plot-forest-quarrel-wish-1 = Von früh bis spät stritten die Tiere, wer wen fressen durfte. { $hero } wünschte sich Frieden und viele Freunde.
plot-forest-quarrel-wish-2 = „Ich fresse zuerst!“ – „Nein, ich!“ So ein Gezank! { $hero } wollte Frieden stiften und dabei möglichst viele Freunde behalten.
plot-forest-quarrel-wish-3 = Ständig gab es Streit ums Fressen. „Ich will endlich Frieden“, seufzte { $hero }, „und viele Freunde sollen übrig bleiben.“
plot-forest-quarrel-urge-1 = „Ich bin dran!“, schrie { $eater-a } und stapfte auf { $food-a-acc } zu.
plot-forest-quarrel-urge-2 = „Meins, meins, meins!“, rief { $eater-a } und starrte auf { $food-a-acc }.
plot-forest-quarrel-urge-3 = „Wie gemein! Ich will aber { $food-a-acc }!“, maulte { $eater-a }.
plot-forest-quarrel-turn-1 = Alle schrien, und { $hero } hielt sich die Ohren zu.
plot-forest-quarrel-turn-2 = „Du bist schuld!“ – „Nein, du!“ { $hero } wollte sich verkriechen.
plot-forest-quarrel-turn-3 = Das Gezank wurde lauter und lauter.
plot-forest-quarrel-answer-1 = Nun gab es nichts mehr zu streiten. Alle vertrugen sich, und { $hero } strahlte.
plot-forest-quarrel-answer-2 = Und horcht: Niemand zankte mehr! { $hero } seufzte vor Glück.
plot-forest-quarrel-answer-3 = „Wieder Freunde?“, fragte { $hero }. „Wieder Freunde!“, riefen alle, und der Streit war vergessen.

## The temptation

plot-forest-price-1 = O weh! Am Ende gäbe es nur noch { plot-animals }.
plot-forest-price-2 = Nach diesem Happs könnte man nur { plot-animals } retten.
plot-forest-price-3 = Aber dann gäbe es am Ende nur noch { plot-animals }!
plot-forest-price-4 = So gäbe es zum Schluss nur { plot-animals }. Wie schade!
plot-forest-price-5 = Das ginge traurig aus: Übrig { $n ->
    [one] bliebe
   *[other] blieben
} nur { plot-animals }.

plot-forest-stop-1 = „Halt!“, rief { $hero } mit klopfendem Herzen. „Das können wir besser.“
plot-forest-stop-2 = { $hero } schreckte hoch. „Warte! Bloß nicht!“
plot-forest-stop-3 = „Nein, nein, nein!“, rief { $hero }. „Das muss doch besser gehen.“
plot-forest-stop-4 = { $hero } schüttelte sich. „Halt, nicht zubeißen!“

plot-forest-stop-only-1 = „Halt!“, rief { $hero }. „Nur die { $eater-plural } dürfen { $food-plural } fressen!“
plot-forest-stop-only-2 = { $hero } schreckte hoch. „Nein! Lass die { $food-plural } für die { $eater-plural } übrig!“
plot-forest-stop-only-3 = „Warte!“, rief { $hero }. „Die { $food-plural } sind nur für die { $eater-plural }.“

plot-forest-doubt-1 = Die Mägen knurrten, doch wer sollte anfangen?
plot-forest-doubt-2 = Es war Essenszeit, und niemand wusste so recht weiter.

## The idea

plot-forest-lack-1 = Doch für { $eater-n ->
    [one] { $eater-the-acc }
   *[other] die { $eater-plural }
} gab es keine { $food-plural } zu fressen.
plot-forest-lack-2 = Nun { $eater-n ->
    [one] hatte { $eater-the }
   *[other] hatten die { $eater-plural }
} Hunger auf { $food-plural }, doch es gab keine.
plot-forest-lack-3 = Überall { $eater-n ->
    [one] suchte { $eater-the }
   *[other] suchten die { $eater-plural }
} { $food-a-acc }. Vergeblich!

plot-forest-idea-anew-1 = „Aha!“, rief { $hero }. „Keine { $becomes-plural }? Dann verwandeln wir eben { $eater-a-acc } in { $becomes-a-acc }!“
plot-forest-idea-anew-2 = „Ich hab's!“, rief { $hero }. „Der Zauber kann doch { $eater-a-acc } in { $becomes-a-acc } verwandeln!“
plot-forest-idea-anew-3 = „Na klar!“, lachte { $hero }. „Dann zaubern wir uns eben { $becomes-a-acc }!“
plot-forest-idea-anew-4 = { $hero } machte einen Luftsprung. „Wir können doch { $becomes-a-acc } herbeizaubern!“

plot-forest-idea-anew-me-1 = „Aha!“, rief { $hero }. „Keine { $becomes-plural }? Dann werde ich eben selbst { $becomes-a }!“
plot-forest-idea-anew-me-2 = „Ich hab's!“, rief { $hero }. „Der Zauber kann doch mich in { $becomes-a-acc } verwandeln!“

plot-forest-idea-better-1 = „Aha!“, rief { $hero }. „Wenn stattdessen { $eater-a } { $food-a-acc } frisst, bleiben mehr übrig!“
plot-forest-idea-better-2 = „Ich hab's!“, rief { $hero }. „{ $eater-a } soll { $food-a-acc } fressen. So retten wir mehr!“
plot-forest-idea-better-3 = { $hero } machte einen Luftsprung. „{ $eater-a } muss { $food-a-acc } fressen! Dann bleiben mehr übrig.“
plot-forest-idea-better-me-1 = „Aha!“, rief { $hero }. „Besser, ich fresse { $food-a-acc }! Dann bleiben mehr übrig.“
plot-forest-idea-better-me-2 = „Ich hab's!“, rief { $hero }. „Ich muss selbst { $food-a-acc } fressen. So retten wir mehr!“

plot-forest-idea-first-1 = „Ich weiß was!“, rief { $hero }. „{ $eater-a } frisst { $food-a-acc }, und den Rest macht der Zauber.“
plot-forest-idea-first-2 = „Aha!“, rief { $hero }. „Den Anfang machen { $eater-a } und { $food-a }!“
plot-forest-idea-first-me-1 = „Ich weiß was!“, rief { $hero }. „Ich fresse { $food-a-acc }, und den Rest macht der Zauber.“
plot-forest-idea-first-me-2 = „Nur Mut!“, sagte { $hero }. „Jemand muss ja anfangen. Also ich!“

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

plot-forest-alone-1 = Ein Tier ist nicht viel. Also lud { $hero } Käfer und Schmetterlinge ein, und alle blieben da.
plot-forest-alone-2 = Ein bisschen einsam war es schon. Doch { $hero } pfiff, und alle Rotkehlchen kamen zum Spielen.

## A forest in which nobody can eat

plot-forest-idle-wish-1 = { $hero } fürchtete sich vor dem Zauber. „Ach, wenn hier doch nie jemand gefressen würde!“
plot-forest-idle-wish-2 = Vor lauter Sorge konnte { $hero } nicht schlafen. „Hoffentlich wird hier niemand gefressen!“
plot-forest-idle-search-1 = Also schlich { $hero } los und sah nach. Lauerte jemand hinter der Eiche? Nein. Unter dem Farn? Nein. Unten am Bach? Auch nicht!
plot-forest-idle-search-2 = Also hielt { $hero } Wache. Schmatzte da jemand? Nur ein Frosch. Knurrte da jemand? Nur der Wind.
plot-forest-idle-idea-1 = „Aha!“, lachte { $hero }. „Der Zauber braucht eine Mahlzeit, und dazu gehören die richtigen zwei!“
plot-forest-idle-idea-2 = „Na klar!“, rief { $hero }. „Ohne Fressen kein Zauber! Und wer sollte hier wen fressen?“
plot-forest-idle-answer-1 = Der Wunsch war längst erfüllt. { $hero } kuschelte sich ins Moos und schlief seelenruhig ein.
plot-forest-idle-answer-2 = Es war der sicherste Wald der Welt, und { $hero } hatte nie wieder Angst.
