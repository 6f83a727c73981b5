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

ferry-opening-1 = Pewna gospodyni musiała przewieźć przez nią { $items-told-acc }.
ferry-opening-2 = Nad rzekę przyszła gospodyni, a z nią { $items-told }.

ferry-boat-1 = W łódce miała obok siebie jeszcze { seats }.
ferry-boat-2 = Jej łódeczka miała dla pasażerów tylko { seats }.

ferry-dangers-1 = Wiedziała, że gdy tylko odejdzie, { $dangers }.
ferry-dangers-2 = Strach było się odwrócić, bo zaraz { $dangers }.

ferry-close-call-1 = { $eater } zerka{ eater-past } na { $food-acc }, ale gospodyni czuwała.
ferry-close-call-2 = { $eater } obwącha{ eater-past } { $food-acc }. Gospodyni zawołała: „Ani mi się waż!”
