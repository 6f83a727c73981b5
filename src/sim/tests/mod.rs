//! The whole box on the virtual clock, from buttons to the decoded picture.

mod cost;
mod faults;
mod gallery;
mod journeys;
mod mashing;
mod play;
mod saving;
mod unattended;

use std::time::Duration;

use super::Simulator;
use crate::display::oled::Frame;

const SHORT: &str = "size = '128x32'\n";

/// Each way from the first screen to another.
const TALE: &str = "s s s";
const FERRIES: &str = "b d s";
const RIVER: &str = "b d d s";
const CHALLENGES: &str = "b d d d s";
const WATCH: &str = "b u u u s s s s";
const RACES: &str = "b u u s";
const SELF_TEST: &str = "b u s";

/// A script in shorthand: a button's initial, `S` for a hold of Select, a number for a wait in
/// milliseconds, or a step in full.
fn script(shorthand: &str) -> String {
    let step = |word: &str| match word {
        "u" => "up".into(),
        "d" => "down".into(),
        "s" => "select".into(),
        "b" => "back".into(),
        "S" => "hold:select:700".into(),
        _ if word.contains(':') => word.into(),
        _ => format!("wait:{word}"),
    };
    shorthand.split_whitespace().map(step).collect::<Vec<String>>().join(",")
}

fn after(config: &str, shorthand: &str) -> Simulator {
    let mut talebox = Simulator::new(config).unwrap();
    talebox.then(shorthand);
    talebox
}

/// Every chip, size and rotation.
fn panels() -> Vec<String> {
    let panel = |i: usize| {
        let (chip, rows) = (["ssd1306", "sh1106"][i % 2], [64, 32][i / 2 % 2]);
        format!("controller = '{chip}'\nsize = '128x{rows}'\nrotation = {}\n", i / 4 * 180)
    };
    (0..8).map(panel).collect()
}

impl Simulator {
    fn then(&mut self, shorthand: &str) -> &mut Self {
        self.press(&script(shorthand)).unwrap();
        self
    }

    fn screen(&self) -> &'static str {
        self.report().screen
    }

    fn text(&self) -> String {
        self.report().text.join(" ")
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no {words:?} in {:?}", self.text());
        self
    }

    fn drawn(&self) -> Frame {
        Frame { scroll: 0, ..self.appliance.canvas.frame.clone() }
    }

    /// Whether the glass shows just what the screen drew.
    fn is_faithful(&self) -> bool {
        self.report().lit && self.view().frame == self.drawn()
    }

    fn now(&mut self) -> Duration {
        let mut time = Duration::ZERO;
        self.play(&super::Script::default(), |now, _| time = now);
        time
    }

    /// Waits for a tale to end, and returns how long that took.
    fn hear_out(&mut self) -> Duration {
        let began = self.now();
        while !self.then("250").report().ended {
            assert_eq!(self.screen(), "tale");
        }
        self.now().saturating_sub(began)
    }

    /// Turns through the pages that are open, and returns their words without the hints.
    fn read_pages(&mut self) -> String {
        let (screen, mut words) = (self.screen(), Vec::new());
        while self.screen() == screen {
            words.extend(self.report().text.into_iter().take_while(|line| line != "back"));
            self.then("s");
        }
        words.join(" ")
    }
}
