//! Files with something wrong in them.

use proptest::prelude::*;

use super::parse;
use crate::library::BUILT_IN;
use crate::testing::seeded;

const CROSSING: &str = "[[traveller]]\nname = 'wolf'\n[[traveller]]\nname = 'goat'\n";
const FOREST: &str = "[[animal]]\nname = 'wolf'\n[[animal]]\nname = 'goat'\n";

#[test]
fn each_mistake_gets_its_line_its_cause_and_its_fix() {
    for (start, more, line, fix) in [
        (CROSSING, "[[rule]]\nnever = ['wolf',\n'gaot']", 7, "Did you mean \"goat\"?"),
        (CROSSING, "[[rule]]\nnever = ['wolf', 'goat']", 6, "the start already breaks this rule"),
        (CROSSING, "[[rule]]\nnever_more = 'wolf'", 5, "needs a line such as than ="),
        (CROSSING, "[[rule]]\nnever = ['wolf', 'WOLF']", 6, "in this list twice"),
        (CROSSING, "seats = 2", 5, "Move its line to the top"),
        (FOREST, "seats = 2", 5, "It is for a crossing"),
        ("seats = 2\n", FOREST, 1, "It is for a crossing"),
        (FOREST, "title = 'x'", 5, "Move its line to the top"),
        (CROSSING, "minutes = sechs", 5, "minutes must be a whole number from 0 to 10000, without"),
        (CROSSING, "minutes = 1,5", 5, "minutes must be a whole number"),
        (CROSSING, "minutes = 6 minutes", 5, "minutes must be a whole number"),
        (CROSSING, "rows = nein", 5, "rows must be true or false"),
        (CROSSING, "[[rule]]\nnever = [wolf, goat]", 6, "never must be names in quotes"),
        ("seats = 2\r", CROSSING, 1, "Windows or Unix line endings"),
        ("seats = 2 # \u{1}\n", CROSSING, 1, "an invisible character"),
        ("seats = two\n", CROSSING, 1, "seats must be a whole number"),
        (CROSSING, "wieght = 2", 5, "Did you mean weight?"),
        (CROSSING, "count = 1000", 5, "from 0 to 999"),
        (CROSSING, "rows = 'no'", 5, "true or false"),
        (CROSSING, "picture = 'dragoon'", 5, "Did you mean \"dragon\"?"),
        (CROSSING, "picture = '../lynx.jpg'", 5, "outside this file's folder"),
        (CROSSING, "picture = '/etc/lynx.jpg'", 5, "outside this file's folder"),
        (CROSSING, "picture = 'C:\\lynx.jpg'", 5, "outside this file's folder"),
        (CROSSING, "picture = 'data:image/png;base64,?'", 5, "damaged"),
        (CROSSING, "skin = 'brwn'", 5, "\"brown\""),
        (CROSSING, "hair = 'red'", 3, "picture = \"girl\""),
        (CROSSING, "plural = goats", 5, "\"quotes\""),
        (CROSSING, "name = 'lion'", 5, "in double brackets"),
        (CROSSING, "[[traveller]]\nname = ' Wolf'", 6, "two are called"),
        (CROSSING, "[[traveller]]\nname = \"a\\u001b\"", 6, "cannot be a name"),
        (CROSSING, "[[animal]]\nname = 'x'", 1, "not both"),
        (FOREST, "[[meal]]\neater = 'wolf'", 5, "food ="),
        (
            FOREST,
            "[[meal]]\neater = 'wolf'\nfood = 'goat'\nbecomes = ['goat', 'goat', 'goat']",
            8,
            "two names at most",
        ),
        ("goal = 0\n", FOREST, 1, "such as goal = { \"wolf\" = 0 }"),
        ("goal = {}\n", FOREST, 1, "such as goal ="),
        ("goal = { gaot = 0 }\n", FOREST, 1, "Did you mean \"goat\"?"),
        ("goal = { goat = -1 }\n", FOREST, 1, "goat must be a whole number"),
        ("goal = { goat = 1, goats = 2 }\n", FOREST, 1, "twice"),
        ("goal = { goat = 0 }\n", CROSSING, 1, "It is for a forest"),
        (FOREST, "goal = { goat = 0 }", 5, "Move its line to the top"),
        ("over = 'bridge'\nboat = 'raft'\n", CROSSING, 2, "a bridge has no boat"),
        ("boat = { name = 'Floß', article = 'dass' }\n", CROSSING, 1, "article must be"),
        ("most_minutes = 1.5\n", CROSSING, 1, "most_minutes must be a whole number"),
        (CROSSING, "[[rule]]\nnever_more = ['wolf', 'goat']\nthan = 'goat'", 7, "different names"),
        (CROSSING, "[[rule]]\nnever_more = []\nthan = 'goat'", 6, "needs some names"),
        (CROSSING, "article = \"l'\"", 3, "such as gender ="),
        (CROSSING, "article = 'der'\nperson = true", 5, "takes no article"),
        (FOREST, "[meal]\neater = 'wolf'", 5, "two brackets on each side"),
        (FOREST, &"[[animal]]\n".repeat(5), 9, "may have 6"),
        ("version = 2\n", FOREST, 1, "version 2 of the format"),
        ("\nover = 'sea'\n", CROSSING, 2, "\"river\", \"bridge\" or \"space\""),
        ("", "[[traveller]]\nname = 'x'\nrows = false", 3, "nobody rows"),
        ("", "[[animals]]\nname = 'x'", 1, "Did you mean animal?"),
        ("", "", 1, "nobody is in this puzzle"),
    ] {
        let error = parse(&format!("{start}{more}")).err().unwrap();
        assert!(
            error.starts_with(&format!("line {line}: ")) && error.contains(fix),
            "{more}: {error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mangled_file_is_read_or_refused_at_a_line(
        sample in 0..BUILT_IN.len(),
        slips in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[-\\[\\]\"'=,.09aé{#\n]{0,2}"), 1..4),
    ) {
        let mut text: Vec<_> = BUILT_IN[sample].2.chars().collect();
        for (place, length, typed) in slips {
            let place = place.index(text.len());
            text.splice(place..text.len().min(place + length), typed.chars());
        }
        if let Err(error) = parse(&String::from_iter(text)) {
            prop_assert!(error.starts_with("line ") && !error.contains(char::is_control), "{error}");
        }
    }
}
