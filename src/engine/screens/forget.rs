//! Asks before a player's stars are erased. The answer is a number that must be read and dialled,
//! so that no mashing of buttons gives it.

use crate::engine::gesture::Gesture;
use crate::engine::path;
use crate::engine::settings::Settings;
use crate::view::{Hints, View};
use crate::words::Message;

/// Every digit is several presses from 0 either way, and from the digit before it.
const CODE: [u32; 4] = [4, 7, 3, 6];

pub struct ForgetQuestion {
    pub player: usize,
    /// How many digits are right so far.
    done: usize,
    digit: u32,
}

pub enum Answer {
    Forget,
    Keep,
}

impl ForgetQuestion {
    pub fn about(player: usize) -> Self {
        Self { player, done: 0, digit: 0 }
    }

    /// Back, or one wrong digit, keeps the player. A hold does not repeat.
    pub fn gesture(&mut self, gesture: Gesture) -> Option<Answer> {
        match gesture {
            Gesture::Step { up, repeats: 0 } => {
                self.digit = (self.digit + if up { 1 } else { 9 }) % 10;
            }
            Gesture::Step { .. } | Gesture::Hold { repeats: 1.. } => {}
            Gesture::Back => return Some(Answer::Keep),
            _ if self.digit != CODE[self.done] => return Some(Answer::Keep),
            _ if self.is_at_the_last_digit() => return Some(Answer::Forget),
            _ => (self.done, self.digit) = (self.done + 1, 0),
        }
        None
    }

    fn is_at_the_last_digit(&self) -> bool {
        self.done + 1 == CODE.len()
    }

    pub fn view(&self, settings: &Settings) -> View {
        let digits = |digits: &[u32]| digits.iter().map(u32::to_string).collect::<String>();
        let dialled = format!("{}{}", digits(&CODE[..self.done]), self.digit);
        let detail = Message::new("forget-code")
            .with("code", digits(&CODE))
            .with("dialled", format!("{dialled:_<width$}", width = CODE.len()));
        let select = if self.is_at_the_last_digit() { "hint-forget" } else { "hint-next" };
        View::Question {
            text: Message::new("forget-question").with("player", path::name(self.player, settings)),
            detail: Some(detail),
            hints: Hints::default()
                .back("hint-keep")
                .up_down(Message::new("hint-digit"))
                .select(select),
        }
    }
}
