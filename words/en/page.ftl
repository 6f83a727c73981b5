### The web page. Each message is one line, with no variables.

## The box

page-box = The box
page-in-sight = On the display
page-back = Back
page-up = Up
page-down = Down
page-select = Select
page-unsaved = This browser cannot save your stars. They will be lost when you leave the page.
page-keys = Press Select until the tale begins. On a keyboard: the arrows, Enter for Select, and Esc for Back.

## Choosing

page-choose = Choose
page-puzzle = Puzzle
page-menu = The menu
page-own-puzzle = My own puzzle
page-language = Language
page-display = Display
page-aloud = Read aloud
page-no-voice = (this browser has no voice for it)
page-share = Make a link
page-link = A link to what is open in the box, with the moves so far
page-print = Print a worksheet
page-no-puzzle = Open a puzzle first.
page-config = Download the config

## Inventing

page-invent = Invent a puzzle
page-sample = Start from a sample
page-link-puzzle = The link's puzzle
page-draft = My draft:
page-file = The puzzle file
page-no-mistakes = No mistakes.
page-watch = Watch it
page-play = Play it
page-download = Download
page-open = Open a file
page-no-draft = This browser cannot keep your draft. Download it before you leave.
page-real-box = On a real box, the file goes into /etc/talebox.d, and the config into /etc.

## The worksheet

worksheet-name = Name
worksheet-move = My move
worksheet-after = Who is where afterwards
worksheet-answer = The answer

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Pictures
page-as-text = Text
page-afresh = New puzzle
page-undo = Undo
page-no-form = The pictures come back when the text has been mended.
page-title = Title
page-where = Where?
page-water = A river
page-bridge = A bridge
page-space = Space
page-wood = A magic forest
page-vessel = They travel by
page-other-vessel = or by
page-seats = How many at once
page-most-minutes = Minutes in all
page-most-weight = Heaviest load
page-no-limit = any
page-who = Who?
page-add = Add somebody
page-add-first = Add somebody to your puzzle.
page-name = Name
page-name-taken = Somebody else has that name. Choose another.
page-name-empty = Type a name.
page-new-name = doodle
page-picture = Change the picture
page-remove = Remove
page-count = How many
page-minutes = Minutes
page-weight = Weight
page-rows = Can steer
page-carries = Can carry the lantern
page-goal = Must end with
page-person = A name, like Ada
page-people = Girl Boy Mum Dad Granny Grandpa Baby
page-skin = Skin
page-hair = Hair
page-articles = the
page-rules = Rules
page-add-never = Never together
page-add-without = Never without
page-add-more = Never more than
page-add-meal = When two meet
page-never = Never leave these together
page-never-one = Never leave this one
page-unless = unless one of these is there
page-never-more = Never more of these
page-than = than of these
page-in-boat = On the way too
page-eater = When this one
page-food = eats or meets this one,
page-first-left = this is left
page-second-left = and also
page-nobody = nobody
page-draw = Draw
page-photo = Photo of a drawing
page-pad = Draw somebody here, facing right
page-pens = black red orange yellow green blue purple pink brown rubber
page-wipe = Wipe
page-done = Done
page-cancel = Close
page-photo-large = This picture is too big. The limit is 32 MB and 52 megapixels.
page-photo-blank = No drawing was found. Use a dark or a bright pen.
page-photo-broken = This is damaged, or is not a PNG or JPEG.
page-photo-unused = The puzzle does not use this picture.
page-not-a-puzzle = A puzzle file is text in UTF-8, of 64 KiB at most.
page-aim = The aim is to have as many as you can left at the end. For another aim, set the numbers that it must end with.
