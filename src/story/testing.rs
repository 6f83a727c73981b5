//! What the tests of both families' tales share.

use super::cast::Kind;
use crate::view::{Block, Picture, Scene, Tale};
use crate::words::{self, Arg, Message, Words, built_in};

pub fn number(message: &Message, variable: &str) -> usize {
    let Some(&Arg::Number(n)) = message.arg(variable) else { panic!("{message:?}") };
    usize::try_from(n).unwrap()
}

pub fn is_noun_of(noun: &Message, kind: &Kind) -> bool {
    kind.noun.key == noun.key && kind.noun.arg("name") == noun.arg("name")
}

pub fn in_every_language(check: impl Fn(&Words)) {
    thread_local! {
        static ALL: Vec<Words> =
            built_in::codes().iter().map(|code| words::load(code, None).unwrap()).collect();
    }
    ALL.with(|all| all.iter().for_each(check));
}

pub fn sentences_of(tale: &Tale) -> Vec<Message> {
    tale.passages().flatten().filter_map(|block| block.sentence().cloned()).collect()
}

/// The tale has a wish, every sentence can be printed and spoken, and no two thirds of the tale pass
/// without its hero's name.
pub fn assert_has_a_plot(tale: &Tale, words: &Words) {
    let sentences = sentences_of(tale);
    assert!(sentences.iter().any(|it| it.key.ends_with("-wish")));
    let Some(Arg::Message(hero)) = sentences.iter().find_map(|it| it.arg("hero")) else { panic!() };
    // Polish declines a name, and keeps its first letters.
    let stem: String = words.text(hero).chars().take(3).collect();
    let prose = sentences.iter().map(|it| words.sentence(it)).collect::<Vec<_>>().join(" ");
    assert!(!prose.contains(['{', '$']), "{prose}");
    // The kinds of a random puzzle are called k0, k1 and so on.
    for said in sentences.iter().map(|sentence| words.spoken(sentence).to_lowercase()) {
        let mut pairs = said.as_bytes().windows(2);
        assert!(pairs.all(|pair| !pair[1].is_ascii_digit() || pair[0] == b'k'), "{said}");
    }
    let all: Vec<_> = prose.split_whitespace().collect();
    let longest = all.split(|word| word.contains(&stem)).map(<[_]>::len).max().unwrap();
    assert!(3 * longest < 2 * all.len(), "no {stem} in {longest} words running of: {prose}");
}

pub fn has_a_lamp(tale: &Tale) -> bool {
    let is_a_lamp = |block| matches!(block, Block::Scene(Scene { picture: Picture::Idea(_), .. }));
    tale.passages().flatten().any(is_a_lamp)
}

/// The words of a forest's tale, but for those of the passage that tells the spell.
pub fn words_beyond_the_rules(tale: &Tale, words: &Words) -> usize {
    let has_the_rules = |block: &Block| block.sentence().is_some_and(|it| it.key == "file-spells");
    let others = tale.passages().filter(|passage| !passage.iter().any(has_the_rules));
    others.map(|passage| words.word_count(&passage)).sum()
}
