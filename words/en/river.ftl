### Chickens and wolves.

river-label = Chickens and wolves
river-tricky = Tricky: { 3 } chickens
river-hard = Hard: { 5 } chickens
river-outnumbered = Wolves outnumber chickens!
river-nobody = Nobody is there to cross!

## Play

river-rule-boat = The boat has { seats }, and somebody must row.
river-rule = More wolves than chickens on a bank? Then they eat!
river-refusal = { $wolves-counted } would eat { $chickens-counted } on the { $bank } bank.

## The tale. $left and $right are those on each bank, and $n is how many there are in all.

river-title = The Wide River
river-opening-split = It had { $left-told } on its left bank, and { $right-told } on its right.
river-wish = The wish was for { $left-told } on the left, { $right-told } on the right, and the boat on the { $boat }.

river-opening-1 = Along came { $right-told }, wanting to cross to the left bank.
river-opening-2 = On its right bank stood { $right-told }, wishing to cross.
river-opening-3 = One day, { $right-told } had to get over to its left bank.

river-boat-1 = The boat had { seats }, and somebody had to row.
river-boat-2 = In the reeds lay a boat with { seats }. Somebody always had to row it.

river-danger-1 = But wolves get hungry. If a bank had more wolves than chickens, the chickens there would be lunch!
river-danger-2 = Wolves are polite, until a bank has more wolves than chickens. Then they gobble the chickens up!
river-danger-3 = But take care! On a bank with more wolves than chickens, the chickens would be supper.
