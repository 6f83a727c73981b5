### What can be wrong with a puzzle file. Each follows the number of its line. $key is the key at
### fault, $heading the word in the brackets above it, and $typed what the file has.

mistake-syntax = { $typed } ist nicht zu verstehen. { $slip ->
    [endings] Speichere die Datei mit Zeilenenden für Windows oder Unix
    [invisible] Tippe die Zeile neu, denn sie hat ein unsichtbares Zeichen
    [heading] Beginne jeden Abschnitt mit einer eigenen Zeile in doppelten Klammern, etwa [[animal]]
    [curly] Nimm gerade Anführungszeichen (")
    [backslash] Schreibe jeden \ doppelt
    [comment] Beginne einen Kommentar mit #
   *[value] Schreibe name = wert, und setze Wörter in "Anführungszeichen"
}
mistake-version = das ist Version { $typed-digits } des Formats, und diese Talebox liest Version { $most }: Aktualisiere sie

## Keys and their values

mistake-key = { $typed } bedeutet hier nichts. { $fix ->
    [crossing] Es gehört zu einer Überfahrt, und dies ist ein Wald: Lösche die Zeile
    [forest] Es gehört zu einem Wald, und dies ist eine Überfahrt: Lösche die Zeile
    [top] Setze die Zeile ganz nach oben, über die erste Zeile mit [[
    [guess] Meinst du { $guess }?
   *[list] Hier gibt es { $all }
}
mistake-lacks = dieses [[{ $heading }]] braucht eine Zeile wie { $example }
mistake-heading = schreibe jedes Mal [[{ $key }]] darüber, mit zwei Klammern auf jeder Seite
mistake-too-many = ein Rätsel darf höchstens { $most }-mal [[{ $heading }]] haben: Lösche ein paar
mistake-number = { $key } muss eine ganze Zahl von { $least-digits } bis { $most-digits } sein, ohne Anführungszeichen
mistake-flag = { $key } muss true oder false sein, ohne Anführungszeichen
mistake-text = { $key } muss 1 bis { $most-digits } Zeichen haben, in "Anführungszeichen"
mistake-choice = { $key } muss { $all } sein

## Names and pictures. $guess is none where no known word is near.

mistake-word = { $typed } geht nicht als Name: Nimm Buchstaben, in einer Zeile
mistake-twins = zwei heißen { $typed }. Gib jedem einen eigenen Namen, oder behalte einen und setze count = 2
mistake-name = niemand heißt { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Meinst du { $guess }?
} Es gibt { $all }
mistake-one-name = { $key } muss ein einzelner Name in "Anführungszeichen" sein
mistake-names = { $key } braucht Namen in Anführungszeichen, etwa ["wolf", "goat"]
mistake-twice = { $typed } steht zweimal in dieser Liste: Einmal genügt
mistake-picture = es gibt kein Bild { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Meinst du { $guess }?
} Es gibt { $all }

## The puzzle as a whole

mistake-nobody = in diesem Rätsel ist niemand: Ein Wald braucht [[animal]], eine Überfahrt [[traveller]]
mistake-two-families = eine Datei hat [[animal]] für einen Wald oder [[traveller]] für eine Überfahrt, aber nicht beides
mistake-one-kind = ein Wald braucht mindestens zwei Tierarten: Nimm noch ein Tier dazu
mistake-no-traveller = niemand will hinüber: Von irgendwem muss mindestens einer da sein
mistake-no-rower = niemand kann steuern, also kommt niemand hinüber: Setze bei jemandem rows = true
mistake-loads = die Plätze lassen sich auf über { $most-digits } Arten besetzen, und das ist der Box zu viel: Nimm weniger Plätze

## Rules

mistake-two-bans = eine Regel hat never oder never_more mit than, aber nicht beides: Mach zwei Regeln daraus
mistake-no-names = diese Regel gilt für niemanden: { $key } braucht Namen, etwa ["wolf", "goat"]
mistake-both-sides = never_more und than brauchen verschiedene Namen
mistake-start-together = schon der Anfang verstößt gegen diese Regel, denn alle starten auf derselben Seite. Nimm jemanden dazu, der aufpasst, mit unless = ["NAME"]
mistake-start-more = schon der Anfang verstößt gegen diese Regel, denn alle starten auf derselben Seite: { $more } und nur { $than }. Ändere eine Anzahl
mistake-person = ein Eigenname hat keinen Artikel: Lösche article oder person
mistake-bridge-boat = auf einer Brücke gibt es kein Boot: Lösche diese Zeile, oder ändere over

## Meals

mistake-becomes = becomes darf höchstens zwei Namen haben, denn die Tiere werden nie mehr
mistake-goal = goal braucht Namen mit ihrer Anzahl, etwa { $example }

## Pictures of one's own

mistake-picture-outside = { $typed } liegt nicht im Ordner dieser Datei: Lege das Bild daneben, und schreibe nur seinen Namen
mistake-picture-data = das Bild in dieser Zeile ist beschädigt: Lösche die Zeile, oder male es neu

## In the page's editor

mistake-at = Zeile { $line-digits }: { $cause }
mistake-size = die Datei ist größer als die erlaubten 64 KiB
verdict-solved = Das geht! Züge: { $n }.{ $plain ->
    [yes] { "" }
   *[no] { " " }Das Beste: { $score }.
}
verdict-impossible = Dieses Rätsel hat keine Lösung. Schau zu, warum.
verdict-large = Das ist zu groß für eine schnelle Antwort. Sieh es dir an!
verdict-your-name = Wie heißt du? Schreib deinen Namen hin, dann kommt er im Märchen vor.
verdict-unshown = Die Box kann { $letter } in { $name } nicht zeigen, und ihre Stimme lässt es vielleicht aus. Nimm einfache Buchstaben.
verdict-picture-missing = Das Bild { $name } fehlt noch, und ein Buchstabe steht dafür. Öffne auch diese Datei.
verdict-picture-damaged = Das Bild von { $name } ist beschädigt, und ein Buchstabe steht dafür.
verdict-tap-somebody = Tippe an, für wen deine Regel gilt.
verdict-tap-a-keeper = Am Anfang sind alle beisammen. Tippe also auch jemanden an, der aufpasst.
verdict-change-a-count = Am Anfang sind alle beisammen, und das bricht schon deine Regel. Ändere bei einem „{ page-count }“.
verdict-add-another = Dein Rätsel braucht noch jemanden. Tippe auf „{ page-add }“.
verdict-tap-a-rower = Noch kommt niemand hinüber. Tippe bei jemandem auf „{ page-rows }“.
verdict-tap-a-carrier = Noch kommt niemand hinüber. Tippe bei jemandem auf „{ page-carries }“.
verdict-fewer-seats = Es gibt zu viele Möglichkeiten. Mach „{ page-seats }“ kleiner.
verdict-too-many = Das ist mehr, als ein Rätsel haben darf. Tippe bei einer Karte auf das Kreuz.
verdict-too-large = Dein Rätsel ist zu groß. Tippe bei einem deiner Bilder auf das Kreuz.
verdict-use-letters = Ein Name braucht Buchstaben. Schreib einen anderen.
worksheet-cell = { $part }
worksheet-best = Das Beste: { $score }. Andere Züge sind genauso richtig, wenn sie die Regeln einhalten und dasselbe erreichen.
worksheet-idea = Die Idee, bei Zug { $n-digits }: { $idea }.
