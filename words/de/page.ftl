### The web page. Each message is one line, with no variables.

## The box

page-box = Die Box
page-in-sight = Auf dem Display
page-back = Zurück
page-up = Hoch
page-down = Runter
page-select = OK
page-unsaved = Dieser Browser kann deine Sterne nicht speichern. Sie gehen verloren, wenn du die Seite verlässt.
page-keys = Auf der Tastatur: die Pfeile, Enter für OK und Esc oder die Rücktaste für Zurück.
page-about = Eine Märchenbox, die Rätsel löst und sie als Märchen erzählt.
page-view-play = Spielen
page-view-make = Erfinden
page-view-teach = Schule
page-full-screen = Vollbild
page-leave = Vollbild verlassen
page-link-cut = Dieser Link wurde unterwegs gekürzt oder verändert und deshalb nicht geöffnet. Bitte um den ganzen Link.
page-link-damaged = Dieser Link ist beschädigt und wurde nicht geöffnet. Er nennt etwas, das die Box nicht kennt.
page-place-damaged = Der Browser hat nicht richtig gespeichert, wo du warst. Die Box fängt von vorn an.

## Teach

page-own-puzzle = Mein eigenes Rätsel
page-puzzle = Was bekommt die Klasse?
page-what-is-open = Was unter Spielen offen ist, mit den Zügen
page-doors = Die ganze Box, ab der ersten Tür
page-puzzles = Rätsel
page-challenges = Herausforderungen
page-more = Mehr
page-a-level = Eine Stufe des Abenteuers
page-level = Stufe
page-another = Ein anderes dieser Art
page-guess = Ein Wald: Rate, wer übrig bleibt
page-as-game = Als Spiel, zum Lösen
page-as-tale = Als Märchen, mit der Lösung
page-out-of-range = Gib eine ganze Zahl in diesem Bereich ein:
page-mend-first = Dieses Rätsel ist noch nicht fertig. Öffne es unter „{ page-view-make }“.
page-exhibit = Für eine Ausstellung
page-return-after = Nach so vielen Sekunden Ruhe von vorn anfangen
page-attract-after = Nach so vielen Sekunden Ruhe von selbst erzählen
page-zero-is-never = 0 heißt nie.
page-preview = Das sehen sie zuerst
page-try = Als Kind ausprobieren
page-the-link = Der Link
page-copy = Kopieren
page-copied = Der Link ist kopiert.
page-copy-by-hand = Der Browser wollte nicht kopieren. Der Link ist markiert, kopiere ihn selbst.
page-code = Ein QR-Code des Links
page-no-code = Dieser Link ist zu lang für einen QR-Code.
page-address = Die Adresse der Seite im Netz
page-address-why = Diese Seite ist eine Datei auf deinem Gerät. Ein Link darauf ginge bei niemandem sonst. Leg die Datei auf eine Website, etwa die deiner Schule, und trag hier ihre Adresse ein. Oder kopiere die Datei auf jedes Gerät, und lass die Kinder das Rätsel unter { menu-puzzles } öffnen.
page-address-wrong = Gib die ganze Adresse ein, mit https:// am Anfang und ohne Passwort.
page-worksheet = Das Arbeitsblatt
page-lessons = Drei Stunden zu 45 Minuten (auf Englisch)
page-build = Eine echte Box
page-display = Ihre Platine oder ihr Display, auch unter Spielen zu sehen
page-wired = selbst verkabelt
page-config-place = Auf der Karte gehört diese Datei in den Ordner talebox auf dem Laufwerk bootfs, anstelle der talebox.toml, die dort liegt.
page-no-buttons = Diese Platine hat keine Tasten, also erzählt die Box von selbst.
page-language = Sprache
page-aloud = Vorlesen
page-no-voice = Dieser Browser hat keine Stimme für die Sprache, also gibt es nur Geräusche.
page-print = Arbeitsblatt drucken
page-no-puzzle = Öffne zuerst ein Rätsel.
page-config = Konfiguration speichern

## Make

page-drafts = Meine Rätsel
page-sample = Beispiele
page-discard = Wegwerfen
page-hand-out = Senden oder drucken
page-puzzle-place = Auf der Karte einer Box gehört die Datei in den Ordner talebox/puzzles.
page-file = Die Rätseldatei
page-no-mistakes = Keine Fehler.
page-watch = Ansehen
page-play = Spielen
page-download = Speichern
page-open = Datei öffnen
page-no-draft = Dieser Browser kann deinen Entwurf nicht behalten. Speichere ihn, bevor du gehst.

## The worksheet

worksheet-name = Name
worksheet-move = Mein Zug
worksheet-answer = Die Lösung
worksheet-start = Am Anfang
worksheet-minutes = Minuten bisher
worksheet-guess = Mein Tipp
worksheet-left = Wer übrig bleibt
worksheet-rule = Die Regel: Ist eine Herde ungerade und die anderen sind gerade, oder umgekehrt, bleibt diese Herde übrig. Sind alle gerade oder alle ungerade, kann jede übrig bleiben, doch von der größten bleiben am meisten. Jede Mahlzeit ändert jede Zahl um eins. Zwei Herden können also nur dann beide verschwinden, wenn beide gerade oder beide ungerade sind.
worksheet-too-long = Dieses Rätsel braucht mehr als 100 Züge, zu viele für ein Arbeitsblatt. Nimm kleinere Zahlen.

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Bilder
page-as-text = Text
page-afresh = Neues Rätsel
page-undo = Rückgängig
page-no-form = Das lässt sich mit Bildern nicht richten. Tippe auf „{ page-as-text }“, um den Fehler zu sehen, oder auf „{ page-undo }“.
page-title = Titel
page-where = Wo?
page-water = Ein Fluss
page-bridge = Eine Brücke
page-space = Das Weltall
page-wood = Ein Zauberwald
page-vessel = Sie reisen mit
page-other-vessel = oder mit
page-seats = Wie viele auf einmal
page-most-minutes = Minuten insgesamt
page-most-weight = Schwerste Last
page-no-limit = egal
page-who = Wer?
page-add = Jemanden dazunehmen
page-add-first = Nimm jemanden in dein Rätsel.
page-name = Name
page-name-taken = So heißt schon jemand. Nimm einen anderen Namen.
page-name-empty = Schreib einen Namen.
page-new-name = Kritzel
page-picture = Das Bild ändern
page-remove = Entfernen
page-count = Wie viele
page-minutes = Minuten
page-weight = Gewicht
page-rows = Kann steuern
page-carries = Kann die Laterne tragen
page-goal = Anzahl am Ende
page-person = Ein Vorname
page-people = Mädchen Junge Mama Papa Oma Opa Baby
page-skin = Haut
page-hair = Haare
page-articles = der die das
page-rules = Regeln
page-add-never = Nie zusammen
page-add-without = Nie ohne
page-add-more = Nie mehr als
page-add-meal = Wenn sich zwei treffen
page-never = Diese dürfen nie zusammen bleiben
page-never-one = Lass diesen nie allein
page-unless = außer einer von diesen ist dabei
page-never-more = Nie mehr von diesen
page-than = als von diesen
page-in-boat = Auch unterwegs
page-eater = Wenn dieser
page-food = diesen frisst oder trifft,
page-first-left = bleibt übrig
page-second-left = und außerdem
page-nobody = niemand
page-draw = Malen
page-photo = Foto von einem Bild
page-pad = Male eine Figur, Blick nach rechts
page-pens = Schwarz Rot Orange Gelb Grün Blau Lila Rosa Braun Radierer
page-wipe = Wegwischen
page-done = Fertig
page-cancel = Schließen
page-photo-large = Dieses Bild ist zu groß. Es darf 32 MB und 52 Megapixel haben.
page-photo-blank = Da ist nichts gemalt. Nimm einen dunklen oder bunten Stift.
page-photo-broken = Das ist kein PNG oder JPEG, oder es ist beschädigt.
page-photo-unused = Das Rätsel nutzt dieses Bild nicht.
page-not-a-puzzle = Eine Rätseldatei ist Text in UTF-8 mit höchstens 64 KiB.
page-aim = Am Ende sollen möglichst viele übrig sein. Für ein anderes Ziel stellst du ein, wie viele es am Ende sein müssen.
