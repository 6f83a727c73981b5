//! One running box.

use std::rc::Rc;
use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Picture;
use super::choice::Choice;
use crate::appliance::Appliance;
use crate::engine::{Button, Contact};
use crate::sim::module::Bus;
use crate::vocabulary::{Block, Message, View};
use crate::words::Words;

#[wasm_bindgen]
pub struct Talebox {
    appliance: Appliance,
    bus: Bus,
    words: Rc<Words>,
    contacts: Vec<(Button, Contact)>,
    /// The bytes that had been sent when the last picture was taken.
    pictured: Option<u64>,
    /// The time that the display's set-up would have taken, by which the box's clock is ahead.
    head_start: Duration,
}

/// The page's times are in milliseconds since the box was made.
fn time(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

#[wasm_bindgen]
impl Talebox {
    /// An error says what is wrong with the `Choice`.
    #[wasm_bindgen(constructor)]
    pub fn new(choice: &str) -> Result<Self, String> {
        let config = Choice::parse(choice)?.config()?;
        let (bus, words) = (Bus::new(&config), Rc::clone(&config.words[0]));
        let mut appliance = Appliance::new(&config, bus.clone(), None, Duration::ZERO);
        let mut head_start = Duration::ZERO;
        appliance.step(&[], head_start);
        while let Some(due) = appliance.display_starts_at() {
            head_start = due;
            appliance.step(&[], due);
        }
        Ok(Self { appliance, bus, words, contacts: Vec::new(), pictured: None, head_start })
    }

    /// The buttons are Up, Down, Select and Back, from 0. One that is cancelled counts as no press.
    pub fn contact(&mut self, button: usize, is_down: bool, is_cancelled: bool) {
        let Some(&button) = Button::ALL.get(button) else { return };
        self.contacts.extend(is_cancelled.then_some((button, Contact::Stuck)));
        self.contacts.push((button, if is_down { Contact::Pressed } else { Contact::Released }));
    }

    /// Returns when to step again, if anything will change with no press.
    pub fn step(&mut self, now: f64) -> Option<f64> {
        let now = time(now).saturating_add(self.head_start);
        let step = self.appliance.step(&std::mem::take(&mut self.contacts), now);
        step.next_change.map(|due| due.saturating_sub(self.head_start).as_secs_f64() * 1000.0)
    }

    /// What the display's model shows, unless it has been sent nothing since the last.
    pub fn picture(&mut self) -> Option<Picture> {
        let module = self.bus.0.borrow();
        (self.pictured.replace(module.wire_bytes) != Some(module.wire_bytes))
            .then(|| (&module.view()).into())
    }

    /// A `BoxReport`.
    pub fn report(&self) -> String {
        let (mut selected, mut passages) = (None, Vec::new());
        match self.appliance.engine.view() {
            Some(View::Menu { list, .. } | View::Board { list, .. }) => {
                selected = list.labels.get(list.selected).map(|label| self.words.text(label));
            }
            Some(View::Tale(tale)) if tale.pause.is_none() => {
                passages.extend(tale.passages.into_iter().map(|it| it.0));
            }
            Some(View::Page { passage, .. }) => passages.push(passage),
            _ => {}
        }
        let said = |block: &Block| match block {
            Block::Words(sentence) => Some(self.words.sentence(sentence)),
            Block::Title(title) => Some(self.words.text(&title.name)),
            Block::Finale(_) => Some(self.words.text(&Message::new("the-end"))),
            Block::Scene(_) => None,
        };
        let spoken = passages
            .iter()
            .map(|passage| passage.iter().filter_map(said).collect::<Vec<_>>().join(" "));
        let report = json!({
            "screen": self.appliance.engine.screen_name(),
            "text": self.appliance.drawing.text,
            "selected": selected,
            "passages": spoken.filter(|passage| !passage.is_empty()).collect::<Vec<_>>(),
            "puzzle": self.appliance.engine.opened(),
            "counts": self.appliance.engine.dials(),
        });
        report.to_string()
    }
}
