//! A number taken apart, for a language's `spelled.ftl` to put into words.

use super::message::Message;

/// Each is a key, the least number that it spells, and the unit that it counts.
const SCALES: [(&str, u64, u64); 5] = [
    ("spelled-billions", 1_000_000_000, 1_000_000_000),
    ("spelled-millions", 1_000_000, 1_000_000),
    ("spelled-thousands", 1000, 1000),
    ("spelled-hundreds", 100, 100),
    ("spelled-tens", 20, 10),
];

pub fn is_one_of_its_keys(key: &str) -> bool {
    key.starts_with("spelled-")
}

/// The gender or the case that an attribute of the message `number` stands for, if any.
pub fn grammatical_form(attribute: &str) -> Option<&str> {
    match attribute.split_once('-') {
        Some(("word" | "figure", form)) => Some(form),
        _ => Some(attribute).filter(|&attribute| attribute != "word"),
    }
}

pub fn of(n: u64, form: &str) -> Message {
    part(n, form, "whole")
}

/// `place` is "whole", or "lead" for the 21 of 21,000, or "tail" for the 21 of 1,021.
fn part(n: u64, form: &str, place: &'static str) -> Message {
    let message = match SCALES.into_iter().find(|&(_, least, _)| n >= least) {
        None => Message::new("spelled-small").count(n),
        Some((key, _, unit)) => {
            let (count, rest) = (n / unit, n % unit);
            let tail_place = if place == "lead" { "lead" } else { "tail" };
            let message = Message::new(key).count(count).with("rest", rest);
            let message = message.with("lead", part(count, form, "lead"));
            let message = message.with("tail", part(rest, form, tail_place));
            // French counts from 70 and from 90 with the numbers from 10 to 19.
            message.with("teen", part(10 + rest % 10, form, tail_place))
        }
    };
    message.with("form", form).with("place", place)
}
