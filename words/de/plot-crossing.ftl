### German: the plot of a crossing's tale.

plot-never-with = { $who-told } durfte nie mit { $others-told-dat } zusammen sein

## A party

plot-crossing-party-wish-1 = Drüben sollte es ein Fest geben, mit einer Torte so hoch wie ein Heuhaufen. „Das darf niemand verpassen!“, rief { $hero }.
plot-crossing-party-wish-2 = Drüben sollte gefeiert werden, denn { $hero } hatte Geburtstag. „Ich kann es kaum erwarten!“
plot-crossing-party-urge-1 = Vom Fest her duftete es nach warmem Kuchen. Jetzt aber schnell!
plot-crossing-party-urge-2 = In der Ferne stimmten die Musikanten schon ihre Geigen. Höchste Zeit!
plot-crossing-party-turn-1 = Auf der Torte brannten schon die Kerzen. „Noch nicht anfangen!“, rief { $hero }.
plot-crossing-party-turn-2 = Schon spielte die Musik! { $hero } zappelte vor Ungeduld.
plot-crossing-party-answer-1 = Nun konnte das Fest beginnen, und das größte Stück Torte bekam { $hero }.
plot-crossing-party-answer-2 = Gerade noch rechtzeitig zum Fest! { $hero } pustete alle Kerzen auf einmal aus.

## A race against a storm

plot-crossing-storm-wish-1 = In der Ferne grollte der Donner. { $hero } hatte Angst vor Gewittern. „Hoffentlich sind wir vor dem Regen zu Hause!“
plot-crossing-storm-wish-2 = Dicke schwarze Wolken zogen auf. „Wir müssen ins Trockene, bevor das Gewitter kommt“, sagte { $hero } und zitterte.
plot-crossing-storm-urge-1 = Rumpel, pumpel! Das Gewitter kam näher.
plot-crossing-storm-urge-2 = Hui, wie der Wind heulte! Bald würde das Gewitter da sein.
plot-crossing-storm-turn-1 = Plitsch! Der erste Regentropfen fiel { $hero } auf die Nase.
plot-crossing-storm-turn-2 = Es blitzte und krachte. „Schnell, schnell!“, rief { $hero }.
plot-crossing-storm-answer-1 = Kaum war die Haustür zu, da prasselte der Regen los. „Ätsch, zu spät!“, lachte { $hero }.
plot-crossing-storm-answer-2 = Dann brach das Gewitter los. Doch { $hero } saß schon am warmen Ofen und hatte kein bisschen Angst.

## A promise

plot-crossing-promise-wish-1 = „Ich bringe alle schnell und heil nach Hause“, hatte { $hero } der Oma versprochen. Und versprochen ist versprochen!
plot-crossing-promise-wish-2 = Zu Hause wartete die Oma. „Zur Gutenachtgeschichte sind wir alle da“, hatte { $hero } ihr versprochen. „Großes Ehrenwort!“
plot-crossing-promise-urge-1 = Bestimmt stand die Oma schon am Fenster. Wie ging es wohl am schnellsten?
plot-crossing-promise-urge-2 = Die Oma durfte man doch nicht warten lassen!
plot-crossing-promise-turn-1 = „Ich habe es doch versprochen“, flüsterte { $hero } mit Tränen in den Augen.
plot-crossing-promise-turn-2 = Was würde die Oma sagen? { $hero } ließ den Kopf hängen.
plot-crossing-promise-answer-1 = „Du hast Wort gehalten“, sagte die Oma und drückte { $hero } ganz fest.
plot-crossing-promise-answer-2 = Die Oma stand schon in der Tür und zählte nach. „Alle da! Gut gemacht, { $hero }!“ Da strahlte { $hero } vor Stolz.

## A quarrel

plot-crossing-quarrel-wish-1 = „Ich zuerst!“ – „Nein, ich!“ So ein Gezank! { $hero } mochte kein Geschrei. „Ich will doch nur, dass wir heimkommen und uns vertragen.“
plot-crossing-quarrel-wish-2 = Alle drängelten und schubsten, und niemand wollte warten. „Ach, kämen wir doch ohne Streit nach Hause!“, seufzte { $hero }.
plot-crossing-quarrel-urge-1 = „Nun macht schon!“, riefen alle durcheinander.
plot-crossing-quarrel-urge-2 = „Warum dauert das denn so lange?“, maulten alle.
plot-crossing-quarrel-turn-1 = „Du bist schuld!“ – „Nein, du!“ Das Gezank wurde lauter und lauter.
plot-crossing-quarrel-turn-2 = Alle schmollten, und keiner sah den anderen an.
plot-crossing-quarrel-answer-1 = „Worüber haben wir eigentlich gestritten?“ Niemand wusste es mehr, und { $hero } musste lachen.
plot-crossing-quarrel-answer-2 = Alle vertrugen sich wieder und zogen fröhlich heim, und { $hero } war mittendrin.

## The temptation

plot-crossing-tempt-escort-1 = „Ich bin doch so flink!“, sagte { $hero }. „Ich könnte euch alle selbst hinüberbringen und jedes Mal zurückflitzen.“
plot-crossing-tempt-escort-2 = „Niemand ist schneller als ich“, sagte { $hero }. „Soll ich euch nicht der Reihe nach hinüberbringen?“
plot-crossing-tempt-over-1 = Es sah so leicht aus: Man brauchte doch nur { $load-told-acc } hinüberzuschicken.
plot-crossing-tempt-over-2 = Warum nicht einfach { $load-told-acc } hinüberschicken?
plot-crossing-tempt-back-1 = Es sah so leicht aus: Man brauchte doch nur { $load-told-acc } allein zurückzuschicken.
plot-crossing-tempt-back-2 = Warum nicht einfach { $load-told-acc } allein zurückschicken?
plot-crossing-tempt-alone-1 = Es sah so leicht aus: Die Bäuerin brauchte doch nur allein zurückzurudern.
plot-crossing-tempt-alone-2 = Konnte die Bäuerin nicht einfach allein zurückrudern?

## Its price

plot-crossing-price-minutes-1 = Ticktack, ticktack! So würde es im Ganzen { minutes.told } dauern.
plot-crossing-price-minutes-2 = Aber o weh! Das würde alles in allem { minutes.told } dauern.
plot-crossing-price-crossings-1 = Aber o weh! So müssten sie im Ganzen { times.told } hin oder her.
plot-crossing-price-crossings-2 = Hin und her, hin und her! So ginge es im Ganzen { times.told } hin oder her.
plot-crossing-price-heavy = Aber das wäre zu schwer. Platsch, schon läge alles im Wasser!
plot-crossing-price-eaten = Aber dann würde { $eater-told } ja { $food-told-acc } fressen!
plot-crossing-price-outnumbered = Aber dann träfen { $more-told } auf nur { $than-told-acc }. Viel zu gefährlich!
plot-crossing-price-together = { $n ->
    [1] Aber dann wäre { $who-told } ja ohne Aufsicht!
   *[other] Aber dann wären { $who-told } beisammen, und niemand würde aufpassen!
}

plot-crossing-stop-1 = { $hero } schreckte hoch. „Nein, so geht das nicht!“
plot-crossing-stop-2 = „Halt!“, rief { $hero } mit klopfendem Herzen. „So nicht!“
plot-crossing-stop-3 = { $hero } schüttelte den Kopf. „Das muss doch besser gehen.“

plot-crossing-doubt-1 = Wer war an der Reihe? Das wusste niemand so recht.
plot-crossing-doubt-2 = Doch wer sollte jetzt los? Da war guter Rat teuer.

## The idea

plot-crossing-idea-slow-1 = „Aha!“, rief { $hero }. „Die Langsamen müssen zusammen hinüber! Dann warten wir nur einmal auf sie.“
plot-crossing-idea-slow-2 = „Ich hab's!“, rief { $hero }. „Wir schicken die Langsamen zusammen los. Dann trödeln sie gleichzeitig!“
plot-crossing-idea-back-1 = „Aha!“, rief { $hero }. „Manchmal muss man umkehren, um weiterzukommen! Diesmal schicken wir { $load-told-acc } zurück.“
plot-crossing-idea-back-2 = „Ich hab's!“, rief { $hero }. „Es klingt verrückt, aber wir müssen { $load-told-acc } zurückschicken!“
plot-crossing-idea-back-with-me-1 = „Aha!“, rief { $hero }. „Manchmal muss man umkehren, um weiterzukommen! Ich nehme { $load-told-acc } mit zurück.“
plot-crossing-idea-back-with-me-2 = „Ich hab's!“, rief { $hero }. „Es klingt verrückt, aber ich muss { $load-told-acc } mit zurücknehmen!“
plot-crossing-idea-take-me-1 = „Aha!“, rief { $hero }. „Bäuerin, nimm mich mit zurück! Du kannst mich ja später wieder holen.“
plot-crossing-idea-take-me-2 = „Ich hab's!“, rief { $hero }. „Wer sagt denn, dass ich hierbleiben muss? Nimm mich mit zurück, Bäuerin!“
plot-crossing-idea-waiting-1 = „Aha!“, rief { $hero }. „Es kann ja auch jemand zurück, der schon länger wartet! Wir schicken { $load-told-acc }.“
plot-crossing-idea-waiting-2 = „Ich hab's!“, rief { $hero }. „Wir tauschen einfach und schicken { $load-told-acc } zurück!“
plot-crossing-idea-me-1 = „Aha!“, rief { $hero }. „Jetzt bin ich an der Reihe!“
plot-crossing-idea-me-2 = „Na klar!“, sagte { $hero } tapfer. „Ich muss selbst los!“
plot-crossing-idea-with-me-1 = „Aha!“, rief { $hero }. „Ich muss selbst los und { $load-told-acc } mitnehmen!“
plot-crossing-idea-with-me-2 = „Ich hab's!“, rief { $hero }. „Jetzt bin ich dran, und { $load-told-acc } nehme ich mit!“
plot-crossing-idea-next-1 = „Aha!“, rief { $hero }. „Ich weiß, wer jetzt dran ist: { $load-told }!“
plot-crossing-idea-next-2 = „Ich hab's!“, rief { $hero }. „Wir müssen { $load-told-acc } losschicken!“

## The work

plot-crossing-refrain-1 = „Plitsch und platsch und hin und her, Rudern ist doch gar nicht schwer!“, sang { $hero }.
plot-crossing-refrain-2 = { $hero } sang: „Ruder rein und Ruder raus, Bötchen, fahr schön geradeaus!“
plot-crossing-refrain-3 = „Hin und her und her und hin, im Wasser sind die Fische drin!“, sang { $hero }.
plot-crossing-refrain-4 = { $hero } sang: „Schaukel, schaukel, kleiner Kahn, irgendwann, da kommst du an!“

plot-bridge-refrain-1 = „Knick und knack und Stück für Stück, erst hinüber, dann zurück!“, sang { $hero }.
plot-bridge-refrain-2 = { $hero } sang: „Tipp und tapp und Schritt für Schritt, unser Licht kommt immer mit!“
plot-bridge-refrain-3 = „Wickel, wackel, Brücke, halt! Unten ist das Wasser kalt!“, sang { $hero }.

plot-crossing-close-call-1 = { $eater-told } beäugte { $food-told-acc }, doch die Bäuerin passte auf.
plot-crossing-close-call-2 = { $eater-told } beschnupperte { $food-told-acc }. „Untersteh dich!“, sagte die Bäuerin.

## When everybody is in the right place from the start

plot-crossing-idle-look = { $hero } machte sich auf viel Arbeit gefasst und zählte nach, erst am einen Ufer, dann am anderen.
plot-crossing-idle-idea = „Moment mal!“, lachte { $hero }. „Es sind ja alle schon da, wo sie hinwollen!“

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
plot-crossing-hope = So konnte der Wunsch doch noch wahr werden! { $hero } tanzte vor Freude.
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
