### The farmer's ferry.

ferry-label = Wolf, goat, cabbage
ferry-which = Which ferry?
ferry-riddle = The old riddle
ferry-lion = A lion comes too
ferry-farm = The whole farm
ferry-too-small = Too small a boat
ferry-easy = Easy: the old riddle
ferry-hard = Hard: the whole farm

## Play

ferry-rule-boat = The farmer rows. Her boat has { seats } besides her own.
ferry-rule = Left alone, { $eater-the } eats { $food-the }.
ferry-refusal = No: { ferry-danger }.

## The tale

ferry-title = The Little Ferry
ferry-danger = { $eater-the } would eat { $food-the }

ferry-opening-1 = A farmer came to it with { $items-told }.
ferry-opening-2 = A farmer had to take { $items-told } over it.
ferry-opening-3 = Down to the water came a farmer, with { $items-told }.

ferry-boat-1 = The farmer sat at the oars, and her boat had just { seats } left.
ferry-boat-2 = The farmer's little boat had just { seats } to spare.

ferry-dangers-1 = If the farmer went away, { $dangers }.
ferry-dangers-2 = Without the farmer there to watch, { $dangers }.
