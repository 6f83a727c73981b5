//! What a file's names are shown as.

use super::{PuzzleFile, parse};
use crate::words::Message;

#[test]
fn each_traveller_gets_a_picture_of_its_own() {
    for (names, pictures) in [
        (["Łucja", "Ula", "Émile"], ["L", "U", "E"]),
        (["Anna", "Albert", "Lena"], ["A", "B", "L"]),
        (["hen", "chicken", "Маша"], ["chicken", "C", "1"]),
    ] {
        let file = names.map(|name| format!("[[traveller]]\nname = '{name}'\n")).concat();
        let Ok(PuzzleFile::Crossing(crossing)) = parse(&file) else { panic!("{file}") };
        assert!(crossing.kinds.iter().map(|kind| kind.figure.0).eq(pictures), "{names:?}");
    }
}

fn said(lines: &str, language: &str, message: impl Fn(Message) -> Message) -> String {
    let text = format!("[[animal]]\n{lines}\n[[animal]]\nname = 'other'");
    let Ok(super::PuzzleFile::Forest(forest)) = super::parse(&text) else { panic!("{text}") };
    crate::words::load(language, None).unwrap().text(&message(forest.kinds[0].noun.clone()))
}

#[test]
fn english_knows_the_article_and_the_plural_of_any_name() {
    for (name, expected) in [
        ("unicycle", "a unicycle, 2 unicycles"),
        ("hour", "an hour, 2 hours"),
        ("fairy", "a fairy, 2 fairies"),
        ("reindeer", "a reindeer, 2 reindeer"),
        ("princess", "a princess, 2 princesses"),
        ("zombie", "a zombie, 2 zombies"),
        ("snow goose", "a snow goose, 2 snow geese"),
        ("child", "a child, 2 children"),
        ("human", "a human, 2 humans"),
        ("elf", "an elf, 2 elves"),
        ("my ant", "my ant, 2 my ants"),
        ("Rex", "Rex, 2 Rexs"),
        ("żubr", "a żubr, 2 żubrs"),
    ] {
        let name = format!("name = '{name}'");
        let one = said(&name, "en", |noun| {
            Message::new("party").with("members", Message::new("member-any").with("kind", noun))
        });
        let two =
            said(&name, "en", |noun| Message::new("member-some").with("kind", noun.count(2_u32)));
        assert_eq!(format!("{one}, {two}"), expected);
    }
}

#[test]
fn a_file_gives_the_grammar_that_another_language_needs() {
    for (lines, language, expected) in [
        ("name = 'Luchs'\narticle = 'der'", "de", "der Luchs"),
        ("name = 'Oma'\ngender = 'f'", "de", "Oma"),
        ("name = 'águila'\narticle = 'el'\ngender = 'f'", "es", "el águila"),
        ("name = 'jirafita'\ngender = 'feminine'", "es", "la jirafita"),
        ("name = 'écureuil'\ngender = 'm'", "fr", "l'écureuil"),
        ("name = 'hibou'\narticle = 'le'", "fr", "le hibou"),
        ("name = 'grandpa'\nperson = true", "en", "grandpa"),
        ("name = 'Fox'\nperson = true", "de", "Fox"),
        ("name = 'Dalek'\nperson = false", "en", "the Dalek"),
    ] {
        let the = |noun| {
            Message::new("party").with("members", Message::new("member-only").with("kind", noun))
        };
        assert_eq!(said(lines, language, the), expected);
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn any_name_has_a_plural_and_an_article(name in "[-' _2aefhsuyEİßé狼]{1,6}") {
        let kind = crate::story::cast::Kind::new(&name);
        proptest::prop_assert!(!kind.plural.is_empty() && kind.noun.arg("indefinite").is_some());
    }
}
