### The web page. Each message is one line, with no variables.

## The box

page-box = Die Box
page-in-sight = Auf dem Display
page-back = Zurück
page-up = Hoch
page-down = Runter
page-select = OK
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
page-replace = Soll dein eigenes Rätsel ersetzt werden?
page-no-draft = Dieser Browser kann deinen Entwurf nicht behalten. Speichere ihn, bevor du gehst.
page-real-box = Auf einer echten Box gehört die Datei nach /etc/talebox.d und die Konfiguration nach /etc.

## The worksheet

worksheet-name = Name
worksheet-move = Mein Zug
worksheet-after = Wer danach wo ist
worksheet-answer = Die Lösung
