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

ferry-opening-1 = Une fermière arriva au bord de l'eau avec { $items-a }.
ferry-opening-2 = Une fermière devait traverser avec { $items-a }.

ferry-boat-1 = Dans la barque, il y avait { seats } en plus de celle de la fermière.
ferry-boat-2 = Une fois la fermière assise, il restait juste { seats } dans la petite barque.

ferry-dangers-1 = Si la fermière s'éloignait, { $dangers }.
ferry-dangers-2 = Dès que la fermière aurait le dos tourné, { $dangers }.
