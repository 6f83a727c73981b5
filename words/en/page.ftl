### The web page. Each message is one line, with no variables.

## The box

page-box = The box
page-in-sight = On the display
page-back = Back
page-up = Up
page-down = Down
page-select = Select
page-unsaved = This browser cannot save your stars. They will be lost when you leave the page.
page-keys = On a keyboard: the arrows, Enter for Select, and Esc or Backspace for Back.
page-about = A story box that solves puzzles and tells them as fairy tales.
page-view-play = Play
page-view-make = Make
page-view-teach = Teach
page-full-screen = Full screen
page-leave = Leave full screen
page-link-cut = This link was cut short or changed on its way, so it was not opened. Ask for the whole link.
page-link-damaged = This link is damaged, and was not opened.
page-place-damaged = The browser's copy of your place is damaged. Here is the usual box.

## Teach

page-own-puzzle = My own puzzle
page-puzzle = What will your pupils get?
page-what-is-open = What is open in Play, with its moves
page-doors = The whole box, from its first door
page-puzzles = Puzzles
page-challenges = Challenges
page-more = More
page-a-level = A level of the adventure
page-level = Level
page-another = Another like it
page-guess = A forest: guess who is left
page-as-game = As a game, to solve
page-as-tale = As a tale, with the answer
page-out-of-range = Type a whole number in this range:
page-mend-first = This puzzle is not finished yet. Open it under "{ page-view-make }".
page-exhibit = For an exhibition
page-return-after = Start afresh after so many idle seconds
page-attract-after = Tell tales unasked after so many idle seconds
page-zero-is-never = 0 means never.
page-preview = What they will see first
page-try = Try it as a pupil
page-the-link = The link
page-copy = Copy
page-copied = The link is copied.
page-copy-by-hand = The browser would not copy it. It is selected, so copy it yourself.
page-code = A QR code of the link
page-no-code = This link is too long for a QR code.
page-address = The page's address on the web
page-address-why = This page is a file on your device, so a link to it would work for nobody else. Put the file on a web site, such as your school's, and type its address here. Or copy the file itself to each device, and have pupils open the puzzle under { menu-puzzles }.
page-address-wrong = Type the whole address, beginning with https://, and with no password in it.
page-worksheet = The worksheet
page-lessons = Three lessons of 45 minutes
page-build = A real box
page-display = Its board or display, which Play shows too
page-wired = wired by yourself
page-config-place = On the card, this file goes into the folder talebox on the drive bootfs, in place of the talebox.toml that is there.
page-no-buttons = This board has no buttons, so the box tells tales by itself.
page-language = Language
page-aloud = Read aloud
page-no-voice = This browser has no voice for the language, so there are only sound effects.
page-print = Print a worksheet
page-no-puzzle = Open a puzzle first.
page-config = Download the config

## Make

page-drafts = My puzzles
page-sample = Samples
page-discard = Throw away
page-hand-out = Send or print
page-puzzle-place = On a box's card, the download goes into the folder talebox/puzzles.
page-file = The puzzle file
page-no-mistakes = No mistakes.
page-watch = Watch it
page-play = Play it
page-download = Download
page-open = Open a file
page-no-draft = This browser cannot keep your draft. Download it before you leave.

## The worksheet

worksheet-name = Name
worksheet-move = My move
worksheet-answer = The answer
worksheet-start = At the start
worksheet-minutes = Minutes so far
worksheet-guess = My guess
worksheet-left = Who is left
worksheet-rule = The rule: if one herd is odd and the others even, or one even and the others odd, that herd is left. If all are odd or all even, any may be left, but the largest leaves the most. Every meal changes each count by one, so two herds can only run out together if both are odd or both even.
worksheet-too-long = This puzzle takes more than 100 moves, which is too many for a worksheet. Choose smaller numbers.

## The form. page-articles, page-people and page-pens are lists, with spaces between their words.

page-as-form = Pictures
page-as-text = Text
page-afresh = New puzzle
page-undo = Undo
page-no-form = The pictures cannot mend this one. Tap "{ page-as-text }" to see what is wrong, or tap "{ page-undo }".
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
