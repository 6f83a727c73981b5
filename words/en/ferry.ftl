### The farmer's ferry.

ferry-label = Wolf, goat, cabbage
ferry-which = Which ferry?
ferry-riddle = The old riddle
ferry-lion = A lion comes too
ferry-farm = The whole farm
ferry-too-small = Too small a boat
ferry-easy = Easy: the old riddle
ferry-hard = Hard: the whole farm

ferry-title = The Little Ferry
ferry-opening = Once upon a time, a farmer had to take { $items-told } over a river.
ferry-boat = Her boat had { seats } besides her own.
ferry-danger = { $eater-the } would eat { $food-the }
ferry-dangers = If she left them alone, { $dangers }.
ferry-refusal = No: { ferry-danger }.
