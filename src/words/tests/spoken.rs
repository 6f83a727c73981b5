//! Numbers as a voice gets them.

use crate::words::message::{Arg, Message};
use crate::words::{built_in, load};

fn counted(code: &str, noun: &'static str, counts: &[u32]) -> String {
    let herds = Arg::series(counts.iter().map(|&n| Message::new(noun).count(n)));
    load(code, None).unwrap().spoken(&Message::new("forest-tally").with("herds", herds))
}

#[test]
fn a_count_has_the_gender_of_its_noun() {
    for (code, noun, counts, expected) in [
        (
            "en",
            "noun-goat",
            [1, 115, 4023],
            "One goat, one hundred and fifteen goats, four thousand twenty-three goats",
        ),
        (
            "de",
            "noun-goat",
            [1, 21, 101_001],
            "Eine Ziege, einundzwanzig Ziegen, einhunderteintausendeins Ziegen",
        ),
        ("de", "noun-wolf", [1, 0, 55], "Ein Wolf, null Wölfe, fünfundfünfzig Wölfe"),
        (
            "es",
            "noun-goat",
            [21, 100, 531],
            "Veintiuna cabras, cien cabras, quinientas treinta y una cabras",
        ),
        (
            "es",
            "noun-wolf",
            [1, 21, 21_200],
            "Un lobo, veintiún lobos, veintiún mil doscientos lobos",
        ),
        (
            "fr",
            "noun-goat",
            [21, 71, 81],
            "Vingt et une chèvres, soixante et onze chèvres, quatre-vingt-une chèvres",
        ),
        (
            "pl",
            "noun-goat",
            [1, 22, 2021],
            "Jedna koza, dwadzieścia dwie kozy, dwa tysiące dwadzieścia jeden kóz",
        ),
        ("pl", "noun-wolf", [2, 12, 5000], "Dwa wilki, dwanaście wilków, pięć tysięcy wilków"),
    ] {
        assert_eq!(counted(code, noun, &counts), expected);
    }
}

#[test]
fn a_count_has_the_case_that_its_sentence_asks_for() {
    for (code, n, expected) in [
        ("de", 1_u32, "Nach einer Mahlzeit"),
        ("es", 21, "Tras veintiuna comidas"),
        ("pl", 1, "Po jednym posiłku"),
        ("pl", 255, "Po dwustu pięćdziesięciu pięciu posiłkach"),
    ] {
        let detail = Message::new("forest-detail").count(n);
        assert_eq!(load(code, None).unwrap().spoken(&detail), expected);
    }
}

#[test]
fn every_number_has_words_of_its_own_and_no_digit() {
    for code in built_in::codes() {
        let words = load(code, None).unwrap();
        let numbers = (0..1200).chain((10..64).map(|power| 3 << (power - 2)));
        let mut all: Vec<_> =
            numbers.map(|n: u64| words.spoken(&Message::new("brief-plain").count(n))).collect();
        assert_eq!(all.iter().find(|it| it.contains(char::is_numeric) || it.contains("  ")), None);
        all.truncate(1200);
        all.sort();
        all.dedup();
        assert_eq!(all.len(), 1200, "{code}");
    }
}

#[test]
fn a_users_own_text_keeps_its_digits() {
    let words = load("en", None).unwrap();
    let herd = crate::story::cast::Kind::new("R2").noun.count(2_u32);
    let tally = Message::new("forest-tally").with("herds", Arg::series([herd]));
    assert_eq!(words.spoken(&tally), "Two R2s");
}

#[test]
fn a_name_in_capitals_is_said_as_a_word_and_a_search_is_spelled_out() {
    let spoken = |text| load("en", None).unwrap().spoken(&Message::verbatim(text));
    assert_eq!(spoken("MIA, ZOË and the MAXs met McCoy"), "Mia, Zoë and the Maxs met McCoy");
    assert_eq!(spoken("IDDFS beat BFS."), "IDDFS beat BFS.");
}
