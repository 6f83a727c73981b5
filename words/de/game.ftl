### German: the game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Abenteuer
players-title = Wer spielt?
path-level = Stufe { $n }
path-making = Neue Stufe
album-title = Album
album-count = { $n } von { $all }
stars = { $n ->
    [one] ein Stern
   *[other] { $n } Sterne
}

## Playing by picture

play-row = Rudern!
play-walk = Hinüber!
play-unload = { $kind }: aussteigen
play-weight = Zusammen dürfen sie höchstens { $n } wiegen.
play-minutes = Wer schneller ist, muss warten.
result-next = Weiter
result-again = Noch einmal
result-tale = Das Märchen
result-why = Warum?
result-record = Rekord: { $best }
result-is-best = Besser geht's nicht!
result-gift = Neu in deinem Album: { $animal }!

## Guessing

menu-guess = Rate, wer bleibt
guess-question = Wer bleibt übrig?
guess-right = Richtig geraten!
guess-wrong = Diesmal nicht.
guess-entry = { $herds-counted }. Übrig: { $left }
guess-secret = Geheimnis entdeckt?
hint-not-yet = nein
hint-show-me = zeigen

## Forgetting a player

grown-ups-forget = Löschen: { $player }
forget-question = { $player } löschen?
forget-code = Wähle { $code }: { $dialled }
hint-keep = nein
hint-forget = löschen

## The titles of levels

level-river-1 = Die Nebelfurt
level-river-2 = Der Entenfluss
level-river-3 = Die Wackelfahrt
level-river-4 = Der faule Bach
level-river-5 = Der Silberfluss
level-river-6 = Der Plätscherbach

level-bridge-1 = Die Knarzbrücke
level-bridge-2 = Der Glühwurmsteg
level-bridge-3 = Der Mondscheinsteg
level-bridge-4 = Die Moosbrücke
level-bridge-5 = Die Schaukelbrücke
level-bridge-6 = Die letzte Laterne

level-forest-1 = Der Kitzelwald
level-forest-2 = Das Pilztal
level-forest-3 = Der Flüsterwald
level-forest-4 = Der Schluckaufwald
level-forest-5 = Die Brombeerwiese
level-forest-6 = Die müden Tannen

## The titles of levels in space

level-space-1 = Der Käsemond
level-space-2 = Der müde Komet
level-space-3 = Sternenstaub
advice-quick-back = Jemand muss zurück. Wer ist am schnellsten?
advice-slow-together = Wer sind die zwei Langsamsten? Können sie zusammen hinüber?
advice-taken-back = Wer darf nicht zusammen allein bleiben? Kann einer davon wieder mit zurück?
advice-someone-waits = Wer übernimmt den Rückweg? Kann drüben schon ein Helfer warten?
advice-runs-out = Wie wirst du sie alle am schnellsten los?
advice-every-turn = Für { $kind-the-plural } brauchst du am längsten. Kann jedes Mal { $kind-a } verschwinden?
advice-enough-already = Du brauchst { $kind-plural }, um { $other-the-plural } loszuwerden. Wann hast du genug?
advice-two-at-once = Kannst du mit einem Zug gleich zwei davon loswerden?
advice-save-for-later = Du brauchst { $kind-plural }, um { $other-the-plural } loszuwerden. Hebst du dafür welche auf?
advice-make-anew = Du brauchst { $kind-plural }, um { $other-the-plural } loszuwerden. Kann der Zauber welche machen?
advice-undo = Es gab einen besseren Weg. Nimm { moves } zurück!
idea-name = { $reason ->
    [quick-back] Wer flink ist, geht zurück
    [runs-out] Stoppe den Zauber früh
    [taken-back] Nimm jemanden zurück
    [save-for-later] Heb welche für später auf
    [slow-together] Die Langsamen zusammen
    [someone-waits] Ein Helfer wartet
    [every-turn] Jeder Zug zählt
    [enough-already] Genug ist genug
    [must-go] Manche müssen weg
    [two-at-once] Zwei auf einmal
   *[make-anew] Mach, was du brauchst
}
idea-lesson = { $reason ->
    [quick-back] Schick zurück, wer am schnellsten ist. Dann kostet der Rückweg am wenigsten Zeit!
    [runs-out] Jede Mahlzeit kostet ein Tier. Schau, wer weg muss, damit der Zauber endet, und mach davon keine neuen!
    [taken-back] Dürfen zwei nicht allein bleiben, nimm einen wieder mit zurück. Er kann später noch einmal hinüber!
    [save-for-later] Manchmal brauchst du ein Tier, um ein anderes loszuwerden. Verbrauch es nicht zu früh!
    [slow-together] Lass die zwei Langsamsten zusammen hinüber. Dann wartest du nur einmal lange!
    [someone-waits] Lass zuerst einen leichten oder flinken Helfer drüben. Der übernimmt den Rückweg!
    [every-turn] Schau, für wen du am längsten brauchst, und nimm davon in jedem Zug einen weg!
    [enough-already] Mach nur so viele Helfer, wie du brauchst. Jeder weitere muss ja auch wieder weg!
    [must-go] Eine Art kann am Ende nie übrig bleiben, egal wie viele es sind. Finde sie, und werde sie los!
    [two-at-once] Müssen zwei Arten weg, lass sie aufeinandertreffen. Dann sind gleich beide weg!
   *[make-anew] Brauchst du ein Tier, um ein anderes loszuwerden, lass es den Zauber machen!
}
result-idea = Die Idee: { $idea }!
result-mend = Was lief schief?
result-had-help = Schaffst du es noch einmal ohne Hilfe, gehört dir auch der dritte Stern.
path-challenge = Ein Extra-Rätsel! Spiel es, oder geh weiter.
land-welcome = { $land ->
    [meadow] Wir gehen zu einem Fest bei den Sternen! Zuerst holen wir die Kuh, am Ende dieser Wiese.
    [autumn] Raschel, raschel, der Goldene Wald! An seinem Ende wartet der Dachs.
    [snow] Brrr, die Schneeberge! Auf der anderen Seite wartet der Pinguin.
    [shore] Platsch, der Sonnenstrand! Unter der letzten Palme wartet der Affe.
   *[space] Drei, zwei, eins, Start! Der kleine Außerirdische wartet mit dem Fest.
}
land-met = { $land ->
    [meadow] „Muh, da seid ihr ja! Ich bringe den Kuchen mit. Und das hast du herausgefunden:“
    [autumn] „Ein Fest? Dann bringe ich die Laternen mit. Und das hast du herausgefunden:“
    [snow] „Endlich! Ich bringe das Eis mit. Und das hast du herausgefunden:“
    [shore] „Uh uh, wartet auf mich! Ich bringe meine Trommel mit. Und das hast du herausgefunden:“
   *[space] „Piep, piep! So weit seid ihr für mich gereist? Und das hast du herausgefunden:“
}
land-finale = Kuchen, Laternen, Eis und eine Trommel! Alle tanzten unter den Sternen, und du hast sie hergebracht.
land-onward = Feiern wir noch ein Fest? Der Weg geht weiter, und seine Rätsel sind kniffliger!
play-chairs = { $n ->
    [one] Behalte ein Tier für den Stuhl beim Fest!
   *[other] Beim Fest stehen { $n } Stühle. Behalte für jeden ein Tier!
}
result-chairs-filled = Alle Stühle sind besetzt!
result-chairs-empty = { $n ->
    [one] Oh! Ein Stuhl ist noch leer.
   *[other] Oh! { $n } Stühle sind noch leer.
}
play-picked = { $who-told }.
play-and-also = { $first } { $last }
play-takes = Braucht { minutes }.
play-weighs = Wiegt { $n }.
play-can-row = Kann rudern.
play-can-carry = Kann die Laterne tragen.
play-can-steer = Kann steuern.
guide-hello = Hallo, ich helfe dir! Drück diesen Knopf.
guide-load = Dieser Knopf setzt ein Tier ins Boot.
guide-go-back-alone = Einer rudert zurück! Dieser Knopf führt zum Pfeil.
guide-choose = Du bist dran! Dieser Knopf nimmt, was leuchtet.
guide-next = Dieser Knopf schiebt das Licht weiter.
guide-lamp = Dieser Knopf führt zur Lampe. Sie gibt Tipps!
guide-blocks = Langsame verbrauchen mehr Zeitklötzchen. Lass sie nicht ausgehen!
guide-spell = Dieser Wald ist verzaubert. Jede Mahlzeit kostet ein Tier, und der Zauber endet erst, wenn keiner mehr fressen kann.
guide-numbers = Jetzt ist die Zeit eine Zahl. Die Uhr zählt sie, und der Stern zeigt die beste Zeit.
guide-out-of-time = Die Zeit ist um! Mach weiter für einen Stern, oder geh mit dem krummen Pfeil zurück.
guide-too-few = Jetzt sind es zu wenige für die Stühle! Der krumme Pfeil nimmt eine Mahlzeit zurück.
guide-been-here = Hier waren wir schon einmal. Holen wir uns einen Tipp?
guide-lead = Ich zeige es dir! Drück einfach diesen Knopf.
guide-slip = Hier ging es schief: { $move }.
guide-nudge = Hol einen Tipp!
guide-leave = Drück noch mal!
together-title = Zusammen
together-question = Wer spielt mit?
together-alone = Nur ich
play-turn = Jetzt { $player }!
