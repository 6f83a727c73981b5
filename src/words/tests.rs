use fluent_bundle::FluentResource;

use super::{Words, built_in};
use crate::vocabulary::{Arg, Message};

fn wolves(n: u32) -> Message {
    Message::new("noun-wolf").count(n)
}

#[test]
fn the_english_files_are_sound_fluent() {
    FluentResource::try_new(built_in::source("en").unwrap()).map_err(|(_, errors)| errors).unwrap();
}

#[test]
fn a_sentence_takes_the_form_of_a_noun_that_it_needs() {
    let words = Words::english();
    let text = |key, n| words.text(&Message::new(key).with("noun", wolves(n)).count(n));
    assert_eq!(text("dial-question", 1), "How many wolves?");
    assert_eq!([1, 4023].map(|n| text("dial-reading", n)), ["1 wolf", "4023 wolves"]);
}

#[test]
fn lists_have_their_commas_and_numbers_their_separators() {
    let words = Words::english();
    let list = |counts: &[u32]| {
        let animals = Arg::all_of(counts.iter().copied().map(wolves));
        words.text(&Message::new("forest-tally").with("herds", animals))
    };
    assert_eq!(list(&[]), "nobody");
    assert_eq!(list(&[1, 2, 1_000_000]), "1 wolf, 2 wolves and 1,000,000 wolves");
}

#[test]
fn a_users_text_stays_text() {
    let text = "{ $n } \"%s\" { nobody }";
    assert_eq!(Words::english().text(&Message::verbatim(text)), text);
}
