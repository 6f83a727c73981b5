//! The languages that are built in.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::parser;

use crate::words::message::{Arg, Message};
use crate::words::syntax::Item;
use crate::words::{Words, built_in, load, merge, pool};

fn wolves(n: u32) -> Message {
    Message::new("noun-wolf").count(n)
}

/// The attributes of each pool in a language.
fn pools(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = built_in::source(code).unwrap();
    let resource = parser::parse_runtime(source.as_str()).map_err(|(_, errors)| errors).unwrap();
    let named = |item: Item<'_>| {
        let attributes = item.attributes.iter().map(|attribute| attribute.id.name.to_owned());
        (pool::of(item.key).to_owned(), attributes.collect())
    };
    resource.body.iter().filter_map(Item::of).map(named).collect()
}

#[test]
fn every_language_is_sound_and_lacks_no_message() {
    assert_eq!(built_in::codes(), ["de", "en", "es", "fr", "pl"]);
    let english = pools("en");
    for code in built_in::codes() {
        let source = built_in::source(code).unwrap();
        assert_eq!(merge::merge(code, "", &source, true).err(), None, "{code}");
        let own = pools(code);
        assert_eq!(english.keys().find(|key| !own.contains_key(*key)), None, "{code}");
        let is_used = |key: &&String| source.contains(&format!("{{ {key}"));
        let mut helpers = own.keys().filter(|key| !english.contains_key(*key));
        assert_eq!(helpers.find(|key| !is_used(key)), None, "{code}");
    }
}

#[test]
fn every_noun_has_every_form_of_its_language() {
    for code in built_in::codes() {
        let pools = pools(code);
        for (key, forms) in &pools {
            let is_noun = key.starts_with("noun-") && key != "noun-named";
            assert!(!is_noun || forms.is_superset(&pools["noun-wolf"]), "{code}: {key}");
        }
    }
}

#[test]
fn plurals_genders_and_cases_are_right() {
    let goats = |n: u32| Message::new("noun-goat").count(n);
    let tally = |counts: [u32; 5]| {
        Message::new("forest-tally").with("herds", Arg::series(counts.map(goats)))
    };
    let rule = Message::new("forest-rule")
        .with("eater", Message::new("noun-goat"))
        .with("food", Message::new("noun-wolf"))
        .with("becomes", Message::new("noun-lion"));
    let question = Message::new("dial-question").with("noun", goats(1));
    for (code, message, expected) in [
        ("pl", tally([1, 2, 5, 12, 22]), "1 koza, 2 kozy, 5 kóz, 12 kóz, 22 kozy"),
        (
            "fr",
            tally([0, 1, 2, 21, 1000]),
            "0 chèvre, 1 chèvre, 2 chèvres, 21 chèvres, 1 000 chèvres",
        ),
        ("de", tally([0, 1, 2, 21, 1000]), "0 Ziegen, 1 Ziege, 2 Ziegen, 21 Ziegen, 1.000 Ziegen"),
        ("de", rule.clone(), "Frisst eine Ziege einen Wolf, so wird daraus ein Löwe."),
        ("es", rule.clone(), "Si una cabra se come un lobo, se vuelve león."),
        ("pl", rule, "Gdy koza zje wilka, zmienia się w lwa."),
        ("es", question.clone(), "¿Cuántas cabras?"),
        ("pl", question, "Ile kóz?"),
    ] {
        assert_eq!(load(code, None).unwrap().text(&message).replace('\u{a0}', " "), expected);
    }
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

#[test]
fn a_noun_that_begins_a_later_sentence_has_a_capital() {
    let meal = Message::new("forest-first-meal")
        .with("eater", Message::new("noun-wolf"))
        .with("food", Message::new("noun-goat"))
        .with("becomes", Message::new("noun-lion"));
    let sentence = Words::english().sentence(&Message { draw: 3, ..meal });
    assert_eq!(sentence, "A tummy rumbled. A wolf ate a goat, and was a lion!");
}

#[test]
fn a_name_has_the_gender_of_its_animal() {
    for (code, noun, one_of_its_own, one_of_the_other) in [
        ("de", "noun-farmer", "Frieda", "Moritz"),
        ("de", "noun-wolf", "Moritz", "Frieda"),
        ("es", "noun-wolf", "Pepe", "Lola"),
        ("fr", "noun-goat", "Colette", "Gaston"),
        ("pl", "noun-tortoise", "Antek", "Zosia"),
        ("en", "noun-hen", "Mabel", "Otto"),
    ] {
        let words = load(code, None).unwrap();
        let name = |draw| Message { draw, ..Message::new("hero") }.borne_by(Message::new(noun));
        let names: BTreeSet<_> = (0..40).map(|draw| words.text(&name(draw))).collect();
        assert!(names.len() >= 6 && names.contains(one_of_its_own), "{names:?}");
        assert!(!names.contains(one_of_the_other), "{names:?}");
    }
}
