# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_talebox_global_optspecs
    string join \n h/help V/version
end

function __fish_talebox_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_talebox_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_talebox_using_subcommand
    set -l cmd (__fish_talebox_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c talebox -n "__fish_talebox_needs_command" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_needs_command" -s V -l version -d 'Print version'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "setup" -d 'Prepare a Pi\'s card on this laptop, so that its first boot installs the box'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "run" -d 'Run the box, on the Pi\'s buttons and panel'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "sim" -d 'Run the same box in this terminal, or headless from a script'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "doctor" -d 'Check the Pi, the wiring and the config'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "words" -d 'Print every message of a language as one Fluent file, to change or to translate'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "invent" -d 'Print a new puzzle file, at any level of the box\'s game'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "story" -d 'Print or record the tales that the box tells under Listen or Bedtime'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "forest" -d 'Find the meals that leave the most animals in the magic forest'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "ferry" -d 'Ferry a wolf, a goat and a cabbage, or anything else, across a river'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "river" -d 'Take chickens and wolves across a river'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "puzzle" -d 'Solve a puzzle of your own from a file, or a built-in one'
complete -c talebox -n "__fish_talebox_needs_command" -f -a "race" -d 'Run BFS, DFS, IDDFS and A*, or others, on one puzzle, and compare them'
complete -c talebox -n "__fish_talebox_using_subcommand setup" -l board -d 'The board on the Pi, such as pirate-audio. Without it, the board, the language and the names are asked for' -r
complete -c talebox -n "__fish_talebox_using_subcommand setup" -l card -d 'The card\'s boot partition, which is the drive called bootfs. Without it, the card is looked for' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand setup" -l language -d 'en, de, es, fr or pl' -r
complete -c talebox -n "__fish_talebox_using_subcommand setup" -l child -d 'A child whom the tales turn to. Repeat it for each child' -r
complete -c talebox -n "__fish_talebox_using_subcommand setup" -l package -d 'The Pi\'s package [default: the one beside this program]' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand setup" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand run" -l config -d 'The config file [default: the one on the Pi\'s card, or else /etc/talebox.toml]' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand run" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand sim" -l config -d 'The config file [default: the one on the Pi\'s card, or else /etc/talebox.toml]' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand sim" -l press -d 'Run headless: a comma-separated list of up, down, select, back, hold:BUTTON:MS and wait:MS' -r
complete -c talebox -n "__fish_talebox_using_subcommand sim" -l png -d 'Save the last frame' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand sim" -l gif -d 'Save the whole run' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand sim" -l wav -d 'Save the whole run\'s sound. The config must have `sound = true`' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand sim" -l json -d 'Print the last screen, and all that was heard, as JSON'
complete -c talebox -n "__fish_talebox_using_subcommand sim" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand doctor" -l config -d 'The config file [default: the one on the Pi\'s card, or else /etc/talebox.toml]' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand doctor" -l passive -d 'Leave a running box alone: play no sound, and do not test the buttons'
complete -c talebox -n "__fish_talebox_using_subcommand doctor" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand words" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand words" -l words -d 'Print only the messages that the language in this file lacks' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand words" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand invent" -l kind -d 'The family of puzzles, or `path` for a level of the game' -r -f -a "crossing\t''
forest\t''
path\t''"
complete -c talebox -n "__fish_talebox_using_subcommand invent" -l level -d 'How hard it is, from 1 to 20, or its number on the path' -r
complete -c talebox -n "__fish_talebox_using_subcommand invent" -l seed -d 'Each seed gives a puzzle of its own' -r
complete -c talebox -n "__fish_talebox_using_subcommand invent" -l album -d 'Cast it from the album\'s first N animals, as a box does for a player who has no more. The first six may always appear' -r
complete -c talebox -n "__fish_talebox_using_subcommand invent" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand invent" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand story" -l telling -d 'The first tale\'s number in the series. The same number gives the same tale' -r
complete -c talebox -n "__fish_talebox_using_subcommand story" -l count -d 'How many tales, from 1 to 30 [default: 1, or 3 with --bedtime]' -r
complete -c talebox -n "__fish_talebox_using_subcommand story" -l for -d 'The child whom the tales turn to. Repeat it for each child' -r
complete -c talebox -n "__fish_talebox_using_subcommand story" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand story" -l audio -d 'Also save the tales, read aloud, as one WAV file' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand story" -l voice -d 'The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice\'s .onnx file' -r
complete -c talebox -n "__fish_talebox_using_subcommand story" -l bedtime -d 'Tell Bedtime\'s gentle tales, with a lullaby and a good night'
complete -c talebox -n "__fish_talebox_using_subcommand story" -l json -d 'Print a list, with each tale\'s puzzle, plot, place, hero, idea and sentences'
complete -c talebox -n "__fish_talebox_using_subcommand story" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l search -d 'How to find the answer' -r -f -a "frontier\t''
bounded\t''
bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l check -d 'Judge your own solution, written with one move on each line' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l graph -d 'Draw the reachable states, as FILE.svg or FILE.dot' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l audio -d 'Save the tale, read aloud, as a WAV file' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l voice -d 'The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice\'s .onnx file' -r
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l budget -d 'The most moves to try, or rows of a file\'s frontier [default: as many as fit in some 10 s and 256 MB]' -r
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l telling -d 'Which of the many tellings to print. The same number gives the same tale' -r
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l words -d 'A Fluent file whose messages replace the built-in ones. `talebox words` prints those' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l why -d 'Add the proof that no strategy leaves more'
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l json -d 'Print JSON in place of the tale'
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l steps -d 'Print each state and move in place of the tale, and then the search\'s figures'
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l every-meal -l every-crossing -d 'Tell every meal or crossing, and fold no repeats'
complete -c talebox -n "__fish_talebox_using_subcommand forest" -l trace -d 'Print each expansion, or each level of the frontier, to standard error'
complete -c talebox -n "__fish_talebox_using_subcommand forest" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l eats -d 'An item and what it eats. Repeat for more pairs [default: wolf:goat and goat:cabbage]' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l item -d 'An item that is in no pair. There may be 12 items in all' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l seats -d 'The boat\'s seats besides the farmer\'s, from 1 to 20' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l search -d 'How to find the answer' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l check -d 'Judge your own solution, written with one move on each line' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l graph -d 'Draw the reachable states, as FILE.svg or FILE.dot' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l audio -d 'Save the tale, read aloud, as a WAV file' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l voice -d 'The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice\'s .onnx file' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l budget -d 'The most moves to try, or rows of a file\'s frontier [default: as many as fit in some 10 s and 256 MB]' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l telling -d 'Which of the many tellings to print. The same number gives the same tale' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l words -d 'A Fluent file whose messages replace the built-in ones. `talebox words` prints those' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l json -d 'Print JSON in place of the tale'
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l steps -d 'Print each state and move in place of the tale, and then the search\'s figures'
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l every-meal -l every-crossing -d 'Tell every meal or crossing, and fold no repeats'
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -l trace -d 'Print each expansion, or each level of the frontier, to standard error'
complete -c talebox -n "__fish_talebox_using_subcommand ferry" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand river" -l seats -d 'The boat\'s seats, from 1 to 20' -r
complete -c talebox -n "__fish_talebox_using_subcommand river" -l start -d 'A file of two lines, the left bank first, each "chickens,wolves,boat"' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l goal -d 'A file like --start, for where everyone must end up' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l search -d 'How to find the answer' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand river" -l heuristic -d 'Your own estimate for A*, from chickens, wolves, boat and seats. It is then checked' -r
complete -c talebox -n "__fish_talebox_using_subcommand river" -l check -d 'Judge your own solution, written with one move on each line' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l graph -d 'Draw the reachable states, as FILE.svg or FILE.dot' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l audio -d 'Save the tale, read aloud, as a WAV file' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l voice -d 'The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice\'s .onnx file' -r
complete -c talebox -n "__fish_talebox_using_subcommand river" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l budget -d 'The most moves to try, or rows of a file\'s frontier [default: as many as fit in some 10 s and 256 MB]' -r
complete -c talebox -n "__fish_talebox_using_subcommand river" -l telling -d 'Which of the many tellings to print. The same number gives the same tale' -r
complete -c talebox -n "__fish_talebox_using_subcommand river" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand river" -l words -d 'A Fluent file whose messages replace the built-in ones. `talebox words` prints those' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand river" -l json -d 'Print JSON in place of the tale'
complete -c talebox -n "__fish_talebox_using_subcommand river" -l steps -d 'Print each state and move in place of the tale, and then the search\'s figures'
complete -c talebox -n "__fish_talebox_using_subcommand river" -l every-meal -l every-crossing -d 'Tell every meal or crossing, and fold no repeats'
complete -c talebox -n "__fish_talebox_using_subcommand river" -l trace -d 'Print each expansion, or each level of the frontier, to standard error'
complete -c talebox -n "__fish_talebox_using_subcommand river" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l search -d 'How to find the answer [default: frontier for a forest, bounded for a large one, and astar for a crossing]' -r -f -a "frontier\t''
bounded\t''
bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l check -d 'Judge your own solution, written with one move on each line' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l graph -d 'Draw the reachable states, as FILE.svg or FILE.dot' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l audio -d 'Save the tale, read aloud, as a WAV file' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l voice -d 'The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice\'s .onnx file' -r
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l budget -d 'The most moves to try, or rows of a file\'s frontier [default: as many as fit in some 10 s and 256 MB]' -r
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l telling -d 'Which of the many tellings to print. The same number gives the same tale' -r
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l language -d 'en, de, es, fr or pl, or the code of a language that a words file supplies' -r
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l words -d 'A Fluent file whose messages replace the built-in ones. `talebox words` prints those' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l why -d 'For a forest, add the reason why no strategy does better'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l list -d 'Name the built-in puzzles'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l json -d 'Print JSON in place of the tale'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l steps -d 'Print each state and move in place of the tale, and then the search\'s figures'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l every-meal -l every-crossing -d 'Tell every meal or crossing, and fold no repeats'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -l trace -d 'Print each expansion, or each level of the frontier, to standard error'
complete -c talebox -n "__fish_talebox_using_subcommand puzzle" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -l searches -d 'The runners, with commas between them' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -l budget -d 'The most moves that each search may try' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -l json -d 'Print JSON in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -l csv -d 'Print CSV in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -f -a "forest" -d 'Race on the magic forest'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -f -a "ferry" -d 'Race on the ferry'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -f -a "river" -d 'Race on the river'
complete -c talebox -n "__fish_talebox_using_subcommand race; and not __fish_seen_subcommand_from forest ferry river puzzle" -f -a "puzzle" -d 'Race on a puzzle from a file, or a built-in one'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from forest" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from forest" -l searches -d 'The runners, with commas between them' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from forest" -l budget -d 'The most moves that each search may try' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from forest" -l json -d 'Print JSON in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from forest" -l csv -d 'Print CSV in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from forest" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l eats -d 'An item and what it eats. Repeat for more pairs [default: wolf:goat and goat:cabbage]' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l item -d 'An item that is in no pair. There may be 12 items in all' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l seats -d 'The boat\'s seats besides the farmer\'s, from 1 to 20' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l searches -d 'The runners, with commas between them' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l budget -d 'The most moves that each search may try' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l json -d 'Print JSON in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -l csv -d 'Print CSV in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from ferry" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l seats -d 'The boat\'s seats, from 1 to 20' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l start -d 'A file of two lines, the left bank first, each "chickens,wolves,boat"' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l goal -d 'A file like --start, for where everyone must end up' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l searches -d 'The runners, with commas between them' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l budget -d 'The most moves that each search may try' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l json -d 'Print JSON in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -l csv -d 'Print CSV in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from river" -s h -l help -d 'Print help'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from puzzle" -l output -d 'Save a copy of what is printed' -r -F
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from puzzle" -l searches -d 'The runners, with commas between them' -r -f -a "bfs\t''
dfs\t''
iddfs\t''
astar\t''
ucs\t''
greedy\t''"
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from puzzle" -l budget -d 'The most moves that each search may try' -r
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from puzzle" -l json -d 'Print JSON in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from puzzle" -l csv -d 'Print CSV in place of the table'
complete -c talebox -n "__fish_talebox_using_subcommand race; and __fish_seen_subcommand_from puzzle" -s h -l help -d 'Print help'
