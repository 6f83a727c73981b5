### The web page. Each message is one line, with no variables.

## The box

page-box = The box
page-in-sight = On the display
page-back = Back
page-up = Up
page-down = Down
page-select = Select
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
page-replace = Replace the puzzle that you have written?
page-no-draft = This browser cannot keep your draft. Download it before you leave.
page-real-box = On a real box, the file goes into /etc/talebox.d, and the config into /etc.

## The worksheet

worksheet-name = Name
worksheet-move = My move
worksheet-after = Who is where afterwards
worksheet-answer = The answer
