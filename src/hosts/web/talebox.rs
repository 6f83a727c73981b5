//! One running box.

use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::choice::Choice;
use super::picture::Picture;
use super::speaker::PageSpeaker;
use crate::appliance::{Appliance, Config, Format, ProgressFormat, SeriesFormat};
use crate::engine::{Button, Contact, Progress};
use crate::hosts::sim::module::Bus;
use crate::view::View;

#[wasm_bindgen]
pub struct Talebox {
    appliance: Appliance,
    bus: Bus,
    speaker: PageSpeaker,
    config: Config,
    /// What the box was started from. The engine knows what has been opened since.
    first_choice: Choice,
    contacts: Vec<(Button, Contact)>,
    /// The progress that the page was last told of.
    reported: Progress,
    /// The bytes that had been sent when the last picture was taken.
    pictured: Option<u64>,
    /// The time that the display's set-up would have taken, by which the box's clock is ahead.
    head_start: Duration,
}

/// Two texts of a `progress.toml` as one, with all that either has. An error says why one of them
/// cannot be understood.
#[wasm_bindgen]
pub fn merged_progress(one: &str, other: &str) -> Result<String, String> {
    let mut merged = ProgressFormat.parse(one)?;
    merged.merge(ProgressFormat.parse(other)?);
    ProgressFormat.text(&merged)
}

/// The page's times are in milliseconds since the box was made.
fn time(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

#[wasm_bindgen]
impl Talebox {
    /// `progress` and `series` are the texts of those saved files, or else empty. An error says what is wrong with the `Choice`.
    #[wasm_bindgen(constructor)]
    pub fn new(choice: &str, progress: &str, series: &str) -> Result<Self, String> {
        let first_choice = Choice::parse(choice)?;
        let config = first_choice.config()?;
        let bus = Bus::new(&config);
        let mut appliance = Appliance::new(&config, bus.clone(), None, Duration::ZERO);
        appliance.load_pictures(&config);
        let speaker = PageSpeaker::default();
        appliance.connect(speaker.clone());
        appliance.engine.prefer(first_choice.preferences()?);
        if !config.settings.is_an_exhibit() {
            appliance.engine.merge_progress(ProgressFormat.parse(progress).unwrap_or_default());
        }
        if let Some(exhibit) = &first_choice.exhibit {
            appliance.engine.return_to(exhibit.home.clone());
        }
        appliance.engine.merge_series(SeriesFormat.parse(series).unwrap_or_default());
        // A game that is reopened at its winning move adds to the progress at once.
        let reported = appliance.engine.progress().clone();
        appliance.engine.reopen(&first_choice.open, &first_choice.record)?;
        let mut head_start = Duration::ZERO;
        appliance.step(&[], head_start);
        while let Some(due) = appliance.display_starts_at() {
            head_start = due;
            appliance.step(&[], due);
        }
        let (contacts, pictured) = (Vec::new(), None);
        Ok(Self {
            appliance,
            bus,
            speaker,
            config,
            first_choice,
            contacts,
            reported,
            pictured,
            head_start,
        })
    }

    /// The `record` of the `Choice`.
    pub fn record(&self) -> String {
        json!(self.appliance.engine.record()).to_string()
    }

    /// The `Choice` that starts another box where this one is now, but for its `record`.
    pub fn choice(&self) -> String {
        let mut choice = self.first_choice.clone();
        choice.counts.clone_from(self.appliance.engine.dials());
        choice.preferences.clone_from(self.appliance.engine.preferences());
        choice.open = self.appliance.engine.bookmark();
        json!(choice).to_string()
    }

    /// The buttons are Up, Down, Select and Back, from 0. One that is cancelled counts as no press.
    pub fn contact(&mut self, button: usize, is_down: bool, is_cancelled: bool) {
        let Some(&button) = Button::ALL.get(button) else { return };
        self.contacts.extend(is_cancelled.then_some((button, Contact::Stuck)));
        self.contacts.push((button, if is_down { Contact::Pressed } else { Contact::Released }));
    }

    /// Picks what is drawn at a pixel of the display, if anything is. Where nothing can be picked,
    /// as on a page of rules, a touch is Select.
    pub fn touch(&mut self, x: i32, y: i32, now: f64) {
        self.appliance.touch(x, y, time(now).saturating_add(self.head_start));
    }

    /// The text of a box's `progress.toml`, if the progress has changed since the last call. An
    /// exhibit keeps none.
    pub fn new_progress(&mut self) -> Option<String> {
        let progress = self.appliance.engine.progress();
        (self.reported != *progress && !self.config.settings.is_an_exhibit()).then(|| {
            self.reported.clone_from(progress);
            ProgressFormat.text(progress).unwrap_or_default()
        })
    }

    /// Takes in the progress that another tab has kept. It must be sound.
    pub fn merge_progress(&mut self, text: &str) {
        if !self.config.settings.is_an_exhibit() {
            self.appliance.engine.merge_progress(ProgressFormat.parse(text).unwrap_or_default());
        }
    }

    /// Skips the tales that another tab has told. Returns the text of a `series.toml` with both.
    pub fn merged_series(&mut self, text: &str) -> String {
        self.appliance.engine.merge_series(SeriesFormat.parse(text).unwrap_or_default());
        SeriesFormat.text(&self.appliance.engine.series()).unwrap_or_default()
    }

    /// Switches the sound on or off. Without a voice it has only effects.
    pub fn listen(&mut self, is_on: bool, has_a_voice: bool) {
        self.appliance.engine.switch_sound(is_on);
        self.speaker.set_voice(has_a_voice);
    }

    /// The browser has begun the latest sentence.
    pub fn sentence_began(&mut self, now: f64) {
        self.speaker.sentence_began(time(now).saturating_add(self.head_start));
    }

    pub fn sentence_ended(&mut self) {
        self.speaker.sentence_ended();
    }

    pub fn sentence_failed(&mut self, now: f64) {
        self.speaker.sentence_failed(time(now).saturating_add(self.head_start));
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

    /// A `BoxReport`, with the cues since the last.
    pub fn report(&self) -> String {
        let words = &self.config.words[0];
        let view = self.appliance.engine.view();
        let selected = view.as_ref().and_then(View::selected).map(|label| words.text(label));
        let series = self.appliance.engine.series();
        let report = json!({
            "screen": self.appliance.engine.screen_name(),
            "text": self.appliance.drawing.text,
            "selected": selected,
            "told": u64::from(series.listen) + u64::from(series.bedtime),
            "cues": self.speaker.take_cues(),
        });
        report.to_string()
    }
}
