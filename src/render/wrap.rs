//! Breaks text into lines.

/// As few lines as [`wrap`] gives, and as even as can be, so that no word is left by itself.
pub fn wrap_evenly(text: &str, room: i32, advance: impl Fn(char) -> i32) -> Vec<String> {
    let mut lines = wrap(text, room, &advance);
    let width = |line: &String| line.chars().map(&advance).sum::<i32>();
    while let Some(widest) = lines.iter().map(width).max() {
        let narrower = wrap(text, widest - 1, &advance);
        let breaks_badly = |line: &String| line.ends_with(|letter: char| letter.is_ascii_digit());
        if narrower.len() > lines.len()
            || narrower.iter().any(|line| width(line) >= widest)
            || narrower.join(" ") != lines.join(" ")
            || narrower.iter().rev().skip(1).any(breaks_badly)
        {
            break;
        }
        lines = narrower;
    }
    lines
}

/// Lines of at most `room`, where `advance` is how much of that each letter takes.
pub fn wrap(text: &str, room: i32, advance: impl Fn(char) -> i32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (line, later) = rest.split_at(line_end(rest, room, &advance));
        lines.push(line.trim_end().to_owned());
        rest = later.trim_start();
    }
    lines
}

/// Where the first line ends. A number stays with the word after it if it can, and only a word
/// that is longer than a line is cut.
fn line_end(text: &str, room: i32, advance: impl Fn(char) -> i32) -> usize {
    let (mut last_space, mut last_space_after_word) = (None, None);
    let (mut used, mut previous) = (0, ' ');
    for (at, letter) in text.char_indices() {
        if letter == ' ' {
            last_space = Some(at);
            if !previous.is_ascii_digit() {
                last_space_after_word = Some(at);
            }
        }
        used += advance(letter);
        if used > room && at > 0 {
            return last_space_after_word.or(last_space).unwrap_or(at);
        }
        previous = letter;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::{wrap, wrap_evenly};

    #[test]
    fn even_lines_leave_no_word_alone_and_cut_none() {
        assert_eq!(wrap_evenly("and woke up as a lion", 18, |_| 1), ["and woke up", "as a lion"]);
        assert_eq!(wrap_evenly("unbelievable it", 13, |_| 1), ["unbelievable", "it"]);
        assert_eq!(wrap_evenly("x", 13, |_| 1), ["x"]);
    }

    #[test]
    fn numbers_stay_with_their_nouns_and_only_endless_words_are_cut() {
        assert_eq!(wrap("there were 23 lions", 13, |_| 1), ["there were", "23 lions"]);
        assert_eq!(wrap("mmmmmé", 4, |_| 1), ["mmmm", "mé"]);
        assert_eq!(wrap("ab", 0, |_| 1), ["a", "b"]);
    }
}
