//! The whole box on the virtual clock, from buttons to the decoded picture.

mod animation;
mod bedtime;
mod cost;
mod doors;
mod expected;
mod faults;
mod files;
#[cfg(feature = "cli")]
mod gallery;
mod grown_ups;
mod guess;
mod guide;
mod hints;
mod journeys;
mod lands;
mod languages;
mod lcds;
mod listen;
mod listener;
mod mashing;
mod path;
mod play;
mod progress;
mod record;
mod referee;
mod reopening;
mod saving;
mod sound;
mod stage;
#[cfg(feature = "cli")]
mod storyteller;
mod together;
mod unattended;

use std::time::Duration;

use super::Simulator;
use super::image::{DIMMED, LIT};
use crate::testing::still;
use crate::view::{AFTERWARDS, Block, View};
use crate::words::Words;

const SHORT: &str = "size = '128x32'\n";

/// Each layout but the OLEDs'.
const LCDS: [&str; 5] = [
    "board = 'pirate-audio'\n",
    "board = 'display-hat-mini'\n",
    "controller = 'st7735s'\n",
    "controller = 'hd44780'\n",
    "controller = 'hd44780'\nsize = '20x4'\n",
];

/// Each way from the first screen to another.
const TALE: &str = "select, select, select";
const FERRIES: &str = "back, open(Puzzles), hear(Wolf, goat, cabbage)";
const RIVER: &str = "back, open(Puzzles), hear(Chickens and wolves)";
const PUZZLES: &str = "back, open(Puzzles)";
/// Holding Select skips the rules that come before a game.
const SKIP_RULES: &str = "hold:select:700";
const PATH: &str = "back, open(Adventure), select";
const LISTEN: &str = "back, open(Listen)";
const GUESS: &str = "back, open(More), open(Guess who is left)";
const WATCH: &str = "back, open(More), open(Watch the search), select, select, select";
const RACES: &str = "back, open(More), open(Race the searches)";
const SELF_TEST: &str = "back, open(More), open(Self-test)";

fn after(config: &str, journey: &str) -> Simulator {
    let mut talebox = Simulator::new(config).unwrap();
    talebox.then(journey);
    talebox
}

/// Every OLED's chip, size and rotation, and one on SPI.
fn panels() -> Vec<String> {
    let mut panels = Vec::new();
    for rotation in [0, 180] {
        for size in ["128x64", "128x32"] {
            for chip in ["ssd1306", "sh1106"] {
                panels.push(format!(
                    "controller = '{chip}'\nsize = '{size}'\nrotation = {rotation}\n"
                ));
            }
        }
    }
    panels.push("board = 'waveshare-oled-1.3'\n".into());
    panels
}

impl Simulator {
    /// Plays a script that may have more steps: `point(NAME)` moves to that entry of the list in
    /// sight, `open(NAME)` then selects it, `hear(NAME)` and `play(NAME)` go on from there to a
    /// puzzle's tale or game, `carry(NAME+NAME)` loads a boat and rows it, `come_to(SCREEN)` waits for a screen, and `until(SORT)`
    /// waits until a tale acts a picture of that sort, such as `Daydream`.
    #[track_caller]
    fn then(&mut self, journey: &str) -> &mut Self {
        for part in journey.split(')') {
            if let Some((before, name)) = part.split_once("open(") {
                self.press(before).unwrap();
                self.point_at(name);
                self.press("select").unwrap();
            } else if let Some((before, name)) = part.split_once("hear(") {
                self.then(&format!("{before}open({name}), select"));
            } else if let Some((before, name)) = part.split_once("play(") {
                self.then(&format!("{before}open({name}), down, select"));
            } else if let Some((before, names)) = part.split_once("carry(") {
                self.press(before).unwrap();
                for name in names.split('+').filter(|name| !name.is_empty()) {
                    self.then(&format!("open({name})"));
                }
                let departure = self.list().0.into_iter().find(|label| label.ends_with('!'));
                self.then(&format!("open({})", departure.unwrap()));
            } else if let Some((before, name)) = part.split_once("point(") {
                self.press(before).unwrap();
                self.point_at(name);
            } else if let Some((before, screen)) = part.split_once("come_to(") {
                self.then(before).come_to(screen);
            } else if let Some((before, sort)) = part.split_once("until(") {
                self.press(before).unwrap();
                while still(!self.acted().is_some_and(|picture| picture.starts_with(sort))) {
                    self.press("wait:50").unwrap();
                }
            } else {
                self.press(part).unwrap();
            }
        }
        self
    }

    /// The picture that a tale is acting, as it is printed for debugging.
    #[track_caller]
    fn acted(&self) -> Option<String> {
        let Some(View::Tale(tale)) = self.appliance.engine.view() else { panic!("no tale") };
        let (passage, _) = tale.passages.iter().find(|it| (1..AFTERWARDS).contains(&it.1))?;
        passage.iter().find_map(|block| match block {
            Block::Scene(scene) => Some(format!("{:?}", scene.picture)),
            _ => None,
        })
    }

    /// The entries of the list in sight, and which is selected.
    #[track_caller]
    fn list(&self) -> (Vec<String>, usize) {
        let Some(list) = self.appliance.engine.view().and_then(|view| view.list().cloned()) else {
            panic!("no list on {}: {}", self.screen(), self.text());
        };
        let words = Words::english();
        (list.labels.iter().map(|label| words.text(label)).collect(), list.selected)
    }

    #[track_caller]
    fn point_at(&mut self, name: &str) {
        let (entries, selected) = self.list();
        let place = entries.iter().position(|entry| entry == name);
        let place = place.unwrap_or_else(|| panic!("no {name:?} in {entries:?}"));
        let step = if place < selected { "up," } else { "down," };
        self.press(&step.repeat(place.abs_diff(selected))).unwrap();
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

    /// Asks for hints until one points, and does that until a move is made or taken back.
    fn obey_a_hint(&mut self) -> &mut Self {
        let before = self.appliance.engine.bookmark().moves;
        let (mut has_asked, mut is_pointing) = (false, false);
        while still(self.appliance.engine.bookmark().moves == before) {
            match self.screen() {
                "play" if !is_pointing => {
                    is_pointing =
                        !self.board().hinted.is_empty() || has_asked && self.picked() == "Undo";
                    has_asked = true;
                    self.then(if is_pointing { "select" } else { "open(Hint)" })
                }
                "searching" => self.then("wait:50"),
                "guide" => self.then("back"),
                _ => self.then("select"),
            };
        }
        self
    }

    /// Wins the game that is open by asking for a hint before each move.
    fn follow_hints(&mut self) -> &mut Self {
        while still(["play", "guide"].contains(&self.screen())) {
            self.obey_a_hint().then("wait:2200");
        }
        if self.screen() == "party" {
            self.then(SKIP_RULES);
        }
        self
    }

    fn picked(&self) -> String {
        let (entries, selected) = self.list();
        entries[selected].clone()
    }

    /// Waits for a screen to come by itself.
    #[track_caller]
    fn come_to(&mut self, screen: &str) -> &mut Self {
        while still(self.screen() != screen) {
            self.then("wait:100");
        }
        self
    }

    fn is_dim(&self) -> bool {
        self.view().pixels.contains(&DIMMED)
    }

    /// Waits for a tale to end, and returns how long that took.
    fn hear_out(&mut self) -> Duration {
        let began = self.now();
        while still(!self.then("wait:250").report().ended) {
            assert_eq!(self.screen(), "tale");
        }
        self.now().saturating_sub(began)
    }

    /// Turns through the pages that are open, and returns their words without the hints.
    fn read_pages(&mut self) -> String {
        let (screen, mut words) = (self.screen(), Vec::new());
        while still(self.screen() == screen) {
            words.extend(self.report().text.into_iter().take_while(|line| line != "back"));
            self.then("select");
        }
        words.join(" ")
    }
}
