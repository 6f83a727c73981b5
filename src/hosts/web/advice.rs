//! A puzzle file's mistake as the form says it, which knows no lines and no keys.

use crate::words::{Arg, Message};

/// A rule that is half made is no mistake in the form, and gets the next step. A mistake that no
/// tap can make can only be mended in the text.
pub fn in_the_form(mistake: &Message, is_a_bridge: bool) -> Message {
    let cause = match mistake.arg("cause") {
        Some(Arg::Message(cause)) => cause,
        _ => mistake,
    };
    Message::new(match cause.key {
        "mistake-no-names" => "verdict-tap-somebody",
        "mistake-start-together" => "verdict-tap-a-keeper",
        "mistake-start-more" => "verdict-change-a-count",
        "mistake-nobody" => "page-add-first",
        "mistake-one-kind" | "mistake-no-traveller" => "verdict-add-another",
        "mistake-no-rower" if is_a_bridge => "verdict-tap-a-carrier",
        "mistake-no-rower" => "verdict-tap-a-rower",
        "mistake-loads" => "verdict-fewer-seats",
        "mistake-too-many" => "verdict-too-many",
        "mistake-size" => "verdict-too-large",
        "mistake-word" => "verdict-use-letters",
        "mistake-twins" => "page-name-taken",
        _ => "page-no-form",
    })
}
