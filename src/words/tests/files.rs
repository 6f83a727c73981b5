//! A user's own words file.

use std::fmt::Write;

use proptest::prelude::*;

use crate::testing::seeded;
use crate::words::message::{Arg, Message};
use crate::words::{Words, built_in, load};

/// Users have stored files like this one, so it must keep its meaning in every release.
const FIRST_FORMAT: &str = include_str!("../../../tests/stored/words-1.ftl");

fn loaded(code: &str, bytes: impl AsRef<[u8]>) -> Result<Words, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    load(code, Some(file.path()))
}

fn wordings(words: &Words, key: &'static str) -> Vec<String> {
    let mut all: Vec<_> =
        (0..40).map(|draw| words.text(&Message { draw, ..Message::new(key) })).collect();
    all.sort();
    all.dedup();
    all
}

#[test]
fn the_first_format_means_the_same_however_notepad_saves_it() {
    let windows = format!("\u{feff}{}", FIRST_FORMAT.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let tabs = FIRST_FORMAT.replace("    ", "\t");
    let saved: [Vec<u8>; 5] = [
        FIRST_FORMAT.into(),
        windows.clone().into(),
        tabs.trim_end().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in saved {
        let words = loaded("en", bytes).unwrap();
        assert_eq!(wordings(&words, "forest-title"), ["The Museum Wood"]);
        assert_eq!(wordings(&words, "hero"), ["Agnes"]);
        let best = wordings(&words, "forest-best");
        assert!(best.len() > 2 && best.contains(&"Ask at the desk: no more can be left.".into()));
        let dwellers =
            Message::new("forest-dwellers").with("herds", Message::new("noun-goat").count(3u32));
        assert_eq!(words.text(&dwellers), "It had three deer, and a café.");
    }
}

#[test]
fn every_key_and_variable_of_the_first_format_is_still_known() {
    assert_eq!(loaded("cs", include_str!("../../../tests/stored/words-1-keys.ftl")).err(), None);
    let whole = loaded("lb", include_str!("../../../tests/stored/words-1-whole-language.ftl"));
    assert!(whole.is_ok());
    assert_eq!(loaded("pl", include_str!("../../../tests/stored/words-1-polish.ftl")).err(), None);
    assert_eq!(
        loaded("en", include_str!("../../../tests/stored/words-1-plot-keys.ftl")).err(),
        None
    );
}

#[test]
fn a_key_that_is_no_longer_told_is_accepted_and_listed() {
    let words = loaded("en", "crossing-half-2 = Halfway!\nforest-title = The Wood").unwrap();
    assert!(words.no_longer_told().ends_with("can be deleted.\n### crossing-half-2\n"));
    assert_eq!(loaded("en", "forest-title = The Wood").unwrap().no_longer_told(), "");
}

#[test]
fn a_name_takes_no_forms_from_the_one_that_it_replaces() {
    let file = "hero-1 = Kuba\nthe-end = { hero-1.acc }";
    assert!(loaded("pl", "the-end = { hero-1.acc }").is_ok() && loaded("pl", file).is_err());
}

#[test]
fn a_new_language_has_its_own_plurals_and_english_for_its_gaps() {
    let file = "forest-best-1 = Víc to nejde.\nmoves = { $n ->\n [one] tah\n [few] tahy\n *[other] tahů\n}";
    let czech = loaded("cs", file).unwrap();
    let moves = [1u32, 3, 22].map(|n| czech.text(&Message::new("moves").count(n)));
    assert_eq!(moves, ["tah", "tahy", "tahů"]);
    assert_eq!(wordings(&czech, "forest-best"), ["Víc to nejde."]);
    assert_eq!(wordings(&czech, "the-end"), ["The End"]);
}

#[test]
fn english_in_the_gaps_keeps_its_own_plurals_and_not_its_name() {
    let russian = loaded("ru", "forest-title = Лес").unwrap();
    let moves = [1u32, 2, 21].map(|n| russian.text(&Message::new("moves").count(n)));
    assert_eq!(moves, ["1 move", "2 moves", "21 moves"]);
    assert_eq!(russian.text(&Message::new("language-name")), "ru");
}

#[test]
fn a_capital_is_the_languages_own_and_comes_after_opening_marks() {
    for (code, text, expected) in [
        ("tr", "ilk", "İlk"),
        ("it", "il lupo", "Il lupo"),
        ("es", "¡un lobo! y { nobody }. { nobody }", "¡Un lobo! y nadie. Nadie"),
    ] {
        let words = loaded(code, format!("the-end = {text}")).unwrap();
        assert_eq!(words.sentence(&Message::new("the-end")), expected);
    }
}

/// A message each of whose thirty forms uses all thirty forms of a variable.
fn nesting(key: &str, variable: &str) -> String {
    let all: Vec<_> = (0..30).map(|i| format!("{{${variable}-f{i}}}")).collect();
    let forms: Vec<_> = (0..30).map(|i| format!("\n  .f{i} = {{{key}}}")).collect();
    format!("{key} = {}{}\n", all.concat(), forms.concat())
}

#[test]
fn forms_that_nest_through_variables_are_refused_or_cut_short() {
    let nested = nesting("member-some", "kind") + &nesting("party", "members");
    let error = loaded("en", nested.clone() + &nesting("noun-goat", "n")).unwrap_err();
    assert!(error.contains(": line 32: \"party\" is too long"), "{error}");

    // The check tries the goat, so only the limit on each text stands in the way of the wolf.
    let unchecked =
        Words::new("en", built_in::source("en").unwrap() + &nested + &nesting("noun-wolf", "n"));
    let wolves = Message::new("member-some").with("kind", Message::new("noun-wolf").count(2u32));
    let party = Message::new("party").with("members", Arg::all_of(vec![wolves; 12]));
    // In full it would begin with 27,000 twos.
    assert!(!unchecked.text(&party).starts_with(&"2".repeat(8000)));
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    let mut swelling = "the-end = { -t0 }\n-t30 = x\n".to_owned();
    for i in 0..30 {
        writeln!(swelling, "-t{i} = {{ -t{0} }}{{ -t{0} }}", i + 1).unwrap();
    }
    for (file, line, cause) in [
        ("the-end = Fin\nforest title = x", 2, "Write key = text"),
        ("\n\nthe-end = { $n", 3, "close every {"),
        ("forest-titel = x", 1, "Did you mean forest-title?"),
        ("the-end = a\n\nthe-end = b", 3, "there twice"),
        ("moves = a\n  { $count }", 2, "\"$count\" is an unknown variable. This message has $n"),
        ("forest-rule = { $food-dative }", 1, "no noun has the attribute \"dative\""),
        ("moves = { n }", 1, "A variable begins with $"),
        ("the-end = { the-end }", 1, "refers to itself"),
        ("the-end = { the-end-line }", 1, "refers to itself"),
        ("moves = { NUMBER($n) }", 1, "there are no functions"),
        (&swelling, 1, "is too long"),
        (&format!("\nthe-end = {}", "{".repeat(100_000)), 2, "too many brackets"),
    ] {
        let error = loaded("en", file).unwrap_err();
        assert!(error.contains(&format!(": line {line}: ")) && error.contains(cause), "{error}");
    }
    let error = loaded("en", b"the-end = Fin\nhero = Ren\xe9").unwrap_err();
    assert!(error.contains("line 2: the file was saved as ANSI"), "{error}");
}

#[test]
fn the_limit_is_one_megabyte() {
    let comment = |bytes: usize| format!("# {}", "x".repeat(bytes - 2));
    assert!(loaded("en", comment(1 << 20)).is_ok());
    assert!(loaded("en", comment((1 << 20) + 1)).unwrap_err().contains("limit of 1 MB"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_mangled_file_is_refused_with_a_line_or_gives_words(
        slips in prop::collection::vec((any::<prop::sample::Index>(), "[-{}$.=*\\[\\]\"\\\\é \n]{0,3}"), 1..4),
    ) {
        let mut file: Vec<_> = FIRST_FORMAT.chars().collect();
        for (place, typed) in slips {
            let place = place.index(file.len());
            file.splice(place..=place, typed.chars());
        }
        match loaded("en", String::from_iter(file)) {
            Ok(words) => prop_assert!(!wordings(&words, "forest-best").is_empty()),
            Err(error) => prop_assert!(error.contains(": line "), "{error}"),
        }
    }
}
