//! Words in capitals, for a voice.

use crate::search::Algorithm;

/// An engine spells out a word in capitals, such as MIA. Only the names of the searches need that.
pub fn without_shouting(text: &str) -> String {
    let mut calm = String::new();
    for word in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let is_a_search = Algorithm::ALL.iter().any(|it| word.starts_with(it.label()));
        let mut follows_a_capital = false;
        for letter in word.chars() {
            if follows_a_capital && !is_a_search {
                calm.extend(letter.to_lowercase());
            } else {
                calm.push(letter);
            }
            follows_a_capital = letter.is_uppercase();
        }
    }
    calm
}
