//! A puzzle's counts, set with Up and Down or digit by digit.

use std::rc::Rc;

use crate::engine::bookmark::{Bookmark, Variant};
use crate::engine::cursor;
use crate::engine::gesture::{Gesture, stride};
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::library::DialSet;
use crate::view::{DialView, DialsView, Effect, Hints, View};
use crate::words::Message;

/// Opens a game, given the counts that it was made from.
type Start = dyn Fn(Box<dyn Game>, Vec<u32>, &mut Context) -> Box<dyn Screen>;

pub struct Dials {
    /// The listing whose counts these are. Those of none are kept in `own`, and are not saved.
    listing: Option<String>,
    own: Vec<u32>,
    set: Rc<DialSet>,
    start: Box<Start>,
    selected: usize,
    /// The power of ten of the digit being set.
    digit: Option<u32>,
    objection: Option<Message>,
}

impl Dials {
    pub fn new(
        listing: Option<&str>,
        set: &Rc<DialSet>,
        start: impl Fn(Box<dyn Game>, Vec<u32>, &mut Context) -> Box<dyn Screen> + 'static,
    ) -> Self {
        let (listing, set, start) = (listing.map(String::from), Rc::clone(set), Box::new(start));
        Self { listing, own: set.starts(), set, start, selected: 0, digit: None, objection: None }
    }

    fn counts(&self, context: &Context) -> Vec<u32> {
        self.listing.as_ref().and_then(|name| context.dials.get(name)).unwrap_or(&self.own).clone()
    }

    fn is_on_last(&self) -> bool {
        self.selected + 1 == self.set.dials.len()
    }

    fn top_digit(&self) -> u32 {
        self.set.dials[self.selected].range.end().ilog10()
    }

    fn turn(&self, count: u32, up: bool, repeats: u32) -> u32 {
        let turned = if let Some(digit) = self.digit {
            let unit = 10_u32.pow(digit);
            let old = count / unit % 10;
            let new = if up { old + 1 } else { old + 9 } % 10;
            count - old * unit + new * unit
        } else {
            // Long strides land on round numbers.
            let by = stride(repeats);
            if up { (count / by + 1) * by } else { count.saturating_sub(1) / by * by }
        };
        let range = &self.set.dials[self.selected].range;
        turned.clamp(*range.start(), *range.end())
    }
}

impl Screen for Dials {
    fn name(&self) -> &'static str {
        self.set.screen
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        if let Gesture::Hold { repeats: 1.. } = gesture {
            return Go::Stay;
        }
        if self.objection.take().is_some() && !matches!(gesture, Gesture::Step { .. }) {
            return Go::Stay;
        }
        let mut counts = self.counts(context);
        match (gesture, self.digit) {
            (Gesture::Step { up, repeats }, _) => {
                counts[self.selected] = self.turn(counts[self.selected], up, repeats);
                match &self.listing {
                    Some(name) => drop(context.dials.insert(name.clone(), counts)),
                    None => self.own = counts,
                }
            }
            (Gesture::Hold { .. }, None) => self.digit = Some(self.top_digit()),
            (Gesture::Select | Gesture::Hold { .. }, Some(digit)) => {
                self.digit = digit.checked_sub(1);
            }
            (Gesture::Back, Some(digit)) => {
                self.digit = (digit < self.top_digit()).then_some(digit + 1);
            }
            (Gesture::Back, None) if self.selected == 0 => return Go::Back,
            (Gesture::Back, None) => self.selected -= 1,
            (Gesture::Select, None) if !self.is_on_last() => self.selected += 1,
            (Gesture::Select, None) => {
                self.selected = 0;
                match (self.set.game)(&counts) {
                    Ok(game) => return Go::Open((self.start)(game, counts, context)),
                    Err(objection) => {
                        context.narrator.play(Effect::Refusal);
                        self.objection = Some(objection);
                    }
                }
            }
        }
        Go::Stay
    }

    /// A finger only picks a dial. Select would go on to the next.
    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        if cursor::touch(&mut self.selected, entry, self.set.dials.len()) {
            (self.digit, self.objection) = (None, None);
        }
        false
    }

    fn describe(&self, bookmark: &mut Bookmark, is_covered: bool, context: &Context) {
        bookmark.variant = Variant::Counts(self.counts(context));
        bookmark.is_started = is_covered;
    }

    fn state(&self, is_covered: bool) -> State {
        let selected = if is_covered { self.set.dials.len() - 1 } else { self.selected };
        State::Dials {
            counts: self.own.clone(),
            selected,
            digit: self.digit,
            is_objecting: self.objection.is_some(),
        }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        if let State::Dials { ref counts, selected, digit, is_objecting } = *state
            && self.set.allows(counts)
        {
            self.own.clone_from(counts);
            cursor::touch(&mut self.selected, selected, counts.len());
            self.digit = digit.filter(|&digit| digit <= self.top_digit());
            self.objection = (self.set.game)(&self.counts(context)).err().filter(|_| is_objecting);
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let mut dials = Vec::new();
        for (place, (dial, count)) in self.set.dials.iter().zip(self.counts(context)).enumerate() {
            dials.push(DialView { place, figure: dial.figure, noun: dial.noun.clone(), count });
        }
        let is_editing = self.digit.is_some();
        let opens_menu = self.selected == 0 && !is_editing && context.is_next_to_menu;
        let hints = Hints::default()
            .back(if opens_menu { "hint-menu" } else { "hint-back" })
            .up_down(Message::new(if is_editing { "hint-digit" } else { "hint-change" }))
            .select(if self.is_on_last() && !is_editing { "hint-go" } else { "hint-next" });
        View::Dials(DialsView {
            dials,
            selected: self.selected,
            digit: self.digit.map(|digit| (digit, self.top_digit() as usize + 1)),
            objection: self.objection.clone(),
            hints,
        })
    }
}
