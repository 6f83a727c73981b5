### What can be wrong with a puzzle file. Each follows the number of its line. $key is the key at
### fault, $heading the word in the brackets above it, and $typed what the file has.

mistake-syntax = { $english }
mistake-version = this is version { $typed-digits } of the format, and this Talebox reads version { $most }: upgrade it

## Keys and their values

mistake-key = { $typed } means nothing { $heading ->
    [none] here
   *[other] under [[{ $heading }]]
}. { $fix ->
    [crossing] It is for a crossing, and this file is a forest: remove its line
    [forest] It is for a forest, and this file is a crossing: remove its line
    [top] Move its line to the top of the file, above the first line with [[
    [guess] Did you mean { $guess }?
   *[list] The words here are { $all }
}
mistake-lacks = this [[{ $heading }]] needs a line such as { $example }
mistake-heading = write [[{ $key }]], with two brackets on each side, above each { $key }
mistake-too-many = a puzzle may have { $most } of [[{ $heading }]] at most: remove some
mistake-number = { $key } must be a whole number from { $least-digits } to { $most-digits }, without quotes
mistake-flag = { $key } must be true or false, without quotes
mistake-text = { $key } must be from 1 to { $most-digits } letters, in "quotes"
mistake-choice = { $key } must be { $all }

## Names and pictures. $guess is none where no known word is near.

mistake-word = { $typed } cannot be a { $key }: use letters, on one line
mistake-twins = two are called { $typed }. Give each its own name, or keep one and set count = 2
mistake-name = nobody is called { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Did you mean { $guess }?
} The names are { $all }
mistake-one-name = { $key } must be one name in "quotes"
mistake-names = { $key } must be names in quotes, such as ["wolf", "goat"]
mistake-twice = { $typed } is in this list twice: name each one once
mistake-picture = there is no picture { $typed }.{ $guess ->
    [none] { "" }
   *[other] { " " }Did you mean { $guess }?
} The pictures are { $all }. One of your own needs its file's whole name, such as "lynx.jpg"

## The puzzle as a whole

mistake-nobody = nobody is in this puzzle: add [[animal]] for a forest, or [[traveller]] for a crossing
mistake-two-families = a file has [[animal]] for a forest or [[traveller]] for a crossing, and not both
mistake-one-kind = a forest needs two kinds of animal at least: add another animal
mistake-no-traveller = nobody is there to cross: give a traveller a count of 1 or more
mistake-no-rower = nobody rows, so nobody can cross: set rows = true for somebody
mistake-loads = there are over { $most-digits } ways to fill the boat, which is too many for the box: use fewer seats

## Rules

mistake-two-bans = a rule has never, or never_more with than, and not both: make two of [[rule]]
mistake-no-names = this rule is about nobody: { $key } needs some names, such as ["wolf", "goat"]
mistake-both-sides = never_more and than must have different names
mistake-start-together = the start already breaks this rule, because everybody starts on one side. Add somebody who keeps the peace, with unless = ["NAME"]
mistake-start-more = the start already breaks this rule, because everybody starts on one side: { $more } and only { $than }. Change a count
mistake-person = a person's name takes no article: remove article or person
mistake-bridge-boat = a bridge has no boat: remove this line, or change over

## Meals

mistake-becomes = becomes may have two names at most, since a meal never adds to the forest
mistake-goal = goal needs names with their counts, such as { $example }

## Pictures of one's own

mistake-picture-outside = { $typed } is outside this file's folder: put the picture beside the file, and write only its name
mistake-picture-data = the picture in this line is damaged: remove the line, or draw it again

## In the page's editor

mistake-at = line { $line-digits }: { $cause }
mistake-size = it is larger than the limit of 64 KiB
# $plain is yes if the best $score only repeats the number of moves.
verdict-solved = It can be done, in { moves }!{ $plain ->
    [yes] { "" }
   *[no] { " " }The best is { $score }.
}
verdict-impossible = This one cannot be done. Watch it to see why.
verdict-large = This one is too big to tell at once. Watch it to find out.
verdict-your-name = What is your name? Write it here, and the tale will use it.
verdict-unshown = The box cannot show { $letter } in { $name }, and its voice may skip it. Use plain letters.
verdict-picture-missing = The picture { $name } is not here yet, so a letter stands in. Open that file too.
verdict-picture-damaged = The picture of { $name } is damaged, so a letter stands in.
verdict-tap-somebody = Tap who your rule is about.
verdict-tap-a-keeper = They all start together, so also tap somebody who keeps the peace.
verdict-change-a-count = They all start together, and that breaks your rule already. Change "{ page-count }" for one of them.
verdict-add-another = Your puzzle needs somebody else. Tap "{ page-add }".
verdict-tap-a-rower = Nobody can cross yet. Tap "{ page-rows }" for somebody.
verdict-tap-a-carrier = Nobody can cross yet. Tap "{ page-carries }" for somebody.
verdict-fewer-seats = There are too many ways to go. Make "{ page-seats }" smaller.
verdict-too-many = That is more than a puzzle can have. Tap the cross on one of the cards.
verdict-too-large = Your puzzle is too big to keep. Tap the cross on one of your drawings.
verdict-use-letters = A name needs some letters. Type another.

## On the page's worksheet. $part is a bank's name, or those who are on it.

worksheet-cell = { $part }
worksheet-best = The best is { $score }. Other moves are just as right, if they keep the rules and do as well.
worksheet-idea = The idea, at move { $n-digits }: { $idea }.
