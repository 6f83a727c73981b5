### German: the farmer's ferry.

ferry-label = Wolf, Ziege, Kohl
ferry-which = Welche Fähre?
ferry-riddle = Das alte Rätsel
ferry-lion = Ein Löwe kommt mit
ferry-farm = Der ganze Hof
ferry-too-small = Ein zu kleines Boot
ferry-easy = Leicht: altes Rätsel
ferry-hard = Schwer: ganzer Hof

## Play

ferry-rule-boat = Die Bäuerin rudert. Ihr Boot hat noch { seats } frei.
ferry-rule = Ohne Aufsicht frisst { $eater-the } { $food-the-acc }.
ferry-refusal = Nein, { ferry-danger }.

## The tale

ferry-title = Die kleine Fähre
ferry-danger = { $eater-the } würde { $food-the-acc } fressen

ferry-opening-1 = Eine Bäuerin wollte { $items-new-acc } ans andere Ufer bringen.
ferry-opening-2 = Ans Ufer kam eine Bäuerin, die hatte { $items-new-acc } dabei.

ferry-boat-1 = Im Boot hatte die Bäuerin neben sich noch { seats } frei.
ferry-boat-2 = Die Bäuerin hatte in ihrem Kahn nur { seats } frei.

ferry-dangers-1 = Wehe, wenn die Bäuerin nicht dabei war! { $dangers }.
ferry-dangers-2 = Und wenn die Bäuerin nicht aufpasste? { $dangers }.
ferry-dangers-3 = Ohne die Bäuerin konnte es nicht gut gehen. { $dangers }.
