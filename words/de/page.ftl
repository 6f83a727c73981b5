### The web page. Each message is one line, with no variables.

## The box

page-box = Die Box
page-in-sight = Auf dem Display
page-back = Zurück
page-up = Hoch
page-down = Runter
page-select = OK
page-unsaved = Dieser Browser kann deine Sterne nicht speichern. Sie gehen verloren, wenn du die Seite verlässt.
page-keys = Drück OK, bis das Märchen beginnt. Auf der Tastatur: die Pfeile, Enter für OK und Esc für Zurück.

## Choosing

page-choose = Auswählen
page-puzzle = Rätsel
page-menu = Das Menü
page-own-puzzle = Mein eigenes Rätsel
page-language = Sprache
page-display = Display
page-aloud = Vorlesen
page-no-voice = (dafür fehlt diesem Browser die Stimme)
page-share = Link erstellen
page-link = Ein Link zu dem, was gerade offen ist, mit den bisherigen Zügen
page-print = Arbeitsblatt drucken
page-no-puzzle = Öffne zuerst ein Rätsel.
page-config = Konfiguration speichern

## Inventing

page-invent = Erfinde ein Rätsel
page-sample = Mit einem Beispiel anfangen
page-link-puzzle = Das Rätsel aus dem Link
page-draft = Mein Entwurf:
page-file = Die Rätseldatei
page-no-mistakes = Keine Fehler.
page-watch = Ansehen
page-play = Spielen
page-download = Speichern
page-open = Datei öffnen
page-no-draft = Dieser Browser kann deinen Entwurf nicht behalten. Speichere ihn, bevor du gehst.
page-real-box = Auf einer echten Box gehört die Datei nach /etc/talebox.d und die Konfiguration nach /etc.

## The worksheet

worksheet-name = Name
worksheet-move = Mein Zug
worksheet-after = Wer danach wo ist
worksheet-answer = Die Lösung

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Bilder
page-as-text = Text
page-afresh = Neues Rätsel
page-undo = Rückgängig
page-no-form = Die Bilder kommen wieder, wenn der Text stimmt.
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
