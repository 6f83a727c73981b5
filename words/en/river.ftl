### Chickens and wolves.

river-label = Chickens and wolves
river-tricky = Tricky: 3 chickens
river-hard = Hard: 5 chickens
river-outnumbered = Wolves outnumber chickens!
river-nobody = Nobody is there to cross!

river-title = The Wide River
river-opening = Once upon a time, { $right-told } came to a river, and longed for its left bank.
river-opening-split = Once upon a time, a river had { $left-told } on its left bank, and { $right-told } on its right.
river-wish = The wish was for { $left-told } on the left, { $right-told } on the right, and the boat on the { $boat }.
river-boat = The boat had { seats }, and somebody had to row.
river-rule = Wherever wolves outnumbered chickens, feathers would fly.
river-refusal = { $wolves-counted } would eat { $chickens-counted } on the { $bank } bank.
