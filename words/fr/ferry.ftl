### French: the farmer's ferry.

ferry-label = Loup, chèvre, chou
ferry-which = Quel bac ?
ferry-riddle = La vieille énigme
ferry-lion = Un lion en plus
ferry-farm = Toute la ferme
ferry-too-small = Barque trop petite
ferry-easy = Facile : l'énigme
ferry-hard = Dur : toute la ferme

## Play

ferry-rule-boat = La fermière rame. Sa barque a { seats } en plus de la sienne.
ferry-rule = Sans la fermière, { $eater-the } mange { $food-the }.
ferry-refusal = Non : { ferry-danger }.

## The tale

ferry-title = Le petit bac
ferry-danger = { $eater-the } mangerait { $food-the }

ferry-opening-1 = Une fermière y arriva avec { $items-told }.
ferry-opening-2 = Une fermière devait la franchir avec { $items-told }.

ferry-boat-1 = Sa barque avait { seats } en plus de la sienne.
ferry-boat-2 = Sa petite barque avait juste { seats } en plus.

ferry-dangers-1 = Si elle s'éloignait, { $dangers }.
ferry-dangers-2 = Dès qu'elle aurait le dos tourné, { $dangers }.

ferry-close-call-1 = { $eater-the } lorgnait { $food-the }, mais la fermière veillait.
ferry-close-call-2 = { $eater-the } flaira { $food-the }. « Pas touche ! » dit la fermière.
