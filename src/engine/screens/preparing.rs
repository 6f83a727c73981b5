//! Makes a tale of a series a step at a time, which is seldom long enough to be seen.

use std::rc::Rc;
use std::time::Duration;

use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::series::{Maker, Occasion, Order, Telling};
use crate::view::{Block, Figure, Hints, Position, Scenery, TaleView, Title, View};
use crate::words::Message;

/// The steps between two looks at the buttons. Most tales need fewer.
const STEPS: u32 = 8;

/// Makes the screen that tells the tale.
type Then = dyn Fn(Telling, &mut Context) -> Box<dyn Screen>;

pub struct Preparing {
    maker: Maker,
    then: Box<Then>,
}

pub fn order(number: u32, occasion: Occasion, context: &Context) -> Order {
    Order { number, occasion, children: context.settings.children.clone(), follows: false }
}

fn maker(number: u32, occasion: Occasion, context: &Context) -> Maker {
    Maker::new(order(number, occasion, context), &context.settings.puzzles)
}

pub fn work(maker: &mut Maker, context: &Context) -> Option<Telling> {
    (0..STEPS).find_map(|_| maker.advance(&context.words()))
}

impl Preparing {
    /// It does no work yet, so that a screen which is only being reopened uses no tale up.
    pub fn open(
        number: u32,
        occasion: Occasion,
        context: &Context,
        then: impl Fn(Telling, &mut Context) -> Box<dyn Screen> + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self { maker: maker(number, occasion, context), then: Box::new(then) })
    }
}

impl Screen for Preparing {
    fn name(&self) -> &'static str {
        "making"
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) -> Go {
        if gesture == Gesture::Back { Go::Back } else { Go::Stay }
    }

    fn deadline(&self) -> Option<Duration> {
        Some(Duration::ZERO)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        work(&mut self.maker, context).map_or(Go::Stay, |it| Go::Replace((self.then)(it, context)))
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        let State::Listen { number, .. } = *state else { return Go::Stay };
        let telling = maker(number, Occasion::Listen, context).finish(&context.words());
        Go::Replace((self.then)(telling, context))
    }

    /// A title card, of which a voice says nothing.
    fn view(&self, _: &Context) -> View {
        let (name, cast) = (Message::new("menu-listen"), vec![Figure("owl")]);
        let title =
            Title { name, company: vec![cast[0].into()], cast, scenery: Scenery::default() };
        View::Tale(TaleView {
            passages: vec![(Rc::new(vec![Block::Title(title)]), 0)],
            shot: None,
            position: Position::Page(0),
            title_hints: Hints::default(),
            finale_hints: Hints::default(),
            is_inviting: false,
            pause: None,
        })
    }
}
