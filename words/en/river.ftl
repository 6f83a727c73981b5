### Chickens and wolves.

river-label = Chickens and wolves
river-tricky = Tricky: 3 chickens
river-hard = Hard: 5 chickens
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

river-opening-1 = { $right-told } came to it, and longed for the left bank.
river-opening-2 = On its right bank stood { $right-told }, wishing to cross.
river-opening-3 = { $right-told } had to reach its left bank by night.

river-boat-1 = The boat had { seats }, and somebody had to row.
river-boat-2 = In the reeds lay a boat with { seats }, which could not row itself.

river-danger-1 = Wherever wolves outnumbered chickens, feathers would fly.
river-danger-2 = The wolves were polite, unless a bank had more wolves than chickens.
river-danger-3 = But more wolves than chickens on one bank would mean supper.

river-close-call-1 = On the { $bank } bank, { $chickens-told } faced { $wolves-told }. Only just safe!
river-close-call-2 = { $wolves-told } and { $chickens-told } on the { $bank } bank: nobody dared to blink.
