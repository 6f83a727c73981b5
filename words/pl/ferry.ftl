### Polish: the farmer's ferry.

ferry-label = Wilk, koza, kapusta
ferry-which = Który prom?
ferry-riddle = Stara zagadka
ferry-lion = Płynie też lew
ferry-farm = Cała zagroda
ferry-too-small = Za mała łódka
ferry-easy = Łatwe: stara zagadka
ferry-hard = Trudne: cała zagroda

## Play

ferry-rule-boat = Gospodyni wiosłuje. W łódce ma jeszcze { seats }.
ferry-rule = Bez opieki { $eater } zjada { $food-acc }.
ferry-refusal = Nie: { ferry-danger }.

## The tale

ferry-title = Mały prom
ferry-danger = { $eater } zje { $food-acc }

ferry-opening-1 = Pewna gospodyni musiała przewieźć na drugi brzeg { $items-told-acc }.
ferry-opening-2 = Nad rzekę przyszła gospodyni, a z nią { $items-told }.

ferry-boat-1 = Gospodyni siadła do wioseł. Obok niej { seats-were } już tylko { seats }.
ferry-boat-2 = W łódce, oprócz ławeczki gospodyni, { seats-were } tylko { seats }.

ferry-dangers-1 = Gospodyni wiedziała, że gdy tylko odpłynie, { $dangers }.
ferry-dangers-2 = Gospodyni bała się, że pod jej nieobecność { $dangers }.
