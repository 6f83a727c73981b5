//! Each button live, and a picture that shows whether the whole display works.

use crate::engine::gesture::{Button, Gesture};
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{ButtonState, View};

#[derive(Default)]
pub struct SelfTest {
    buttons: [ButtonState; 4],
    /// Back leads out only as it is released, so that it can be seen to work too.
    is_leaving: bool,
}

impl Screen for SelfTest {
    fn name(&self) -> &'static str {
        "self-test"
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) -> Go {
        self.is_leaving |= gesture == Gesture::Back;
        Go::Stay
    }

    fn held_changed(&mut self, context: &Context) -> Go {
        for (button, is_held) in self.buttons.iter_mut().zip(context.held) {
            *button = ButtonState { is_held, has_worked: button.has_worked || is_held };
        }
        if self.is_leaving && !context.held[Button::Back as usize] { Go::Back } else { Go::Stay }
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn view(&self, _: &Context) -> View {
        View::SelfTest(self.buttons)
    }
}
