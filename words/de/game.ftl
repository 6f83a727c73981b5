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
advice-runs-out = Wie wirst du { $kind-the-plural } am schnellsten los?
advice-every-turn = Für { $kind-the-plural } brauchst du am längsten. Kann jedes Mal { $kind-a } verschwinden?
advice-enough-already = Du brauchst { $kind-plural }, um { $other-the-plural } loszuwerden. Wann hast du genug?
advice-two-at-once = Kannst du mit einem Zug gleich zwei davon loswerden?
advice-save-for-later = Du brauchst { $kind-plural }, um { $other-the-plural } loszuwerden. Hebst du dafür welche auf?
advice-make-anew = Du brauchst { $kind-plural }, um { $other-the-plural } loszuwerden. Kann der Zauber welche machen?
advice-undo = Es gab einen besseren Weg. Nimm { moves } zurück!
