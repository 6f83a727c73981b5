//! What every screen does, and what it may know.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::bookmark::{Bookmark, Place};
use super::gesture::Gesture;
use super::narrator::Narrator;
use super::preferences::Preferences;
use super::progress::{Player, Progress};
use super::record::{Note, State};
use super::series::Series;
use super::settings::{Counts, Settings};
use crate::series::{Pace, USUAL_BEDTIME};
use crate::view::{Light, Ruler, Script, View};
use crate::words::Words;

pub struct Context {
    pub now: Duration,
    pub settings: Settings,
    pub languages: Vec<Language>,
    /// The place among those of the one in use.
    pub language: usize,
    pub preferences: Preferences,
    pub narrator: Narrator,
    pub progress: Progress,
    pub series: Series,
    /// Where the last player to take the path is standing, and what that player has opened from there.
    pub place: Place,
    pub opened: Option<Bookmark>,
    /// The guesses so far, the latest first.
    pub notebook: Vec<Note>,
    /// The tales begun so far, which is the next one's number.
    pub tellings: u64,
    pub dials: Counts,
    /// The counts that each puzzle's last tale began with.
    pub told: Counts,
    /// Whether Back leads from the screen in sight to the main menu.
    pub is_next_to_menu: bool,
    pub held: [bool; 4],
    /// Whether the screen plays to an empty room, where any press only ends it.
    pub is_attracting: bool,
    /// Whether the box has yet to go back to its first screen for the next visitor.
    pub is_return_due: bool,
}

impl Context {
    pub fn player(&self) -> &Player {
        &self.progress.players[self.place.player]
    }

    pub fn ruler(&self) -> Rc<dyn Ruler> {
        (self.languages[self.language].load)().0
    }

    pub fn words(&self) -> Rc<Words> {
        (self.languages[self.language].load)().1
    }

    /// In percent.
    pub fn volume(&self) -> u32 {
        self.preferences.volume.unwrap_or(self.settings.start_volume).min(self.settings.max_volume)
    }

    /// In percent of the usual speed.
    pub fn speed(&self) -> u32 {
        self.preferences.speed.unwrap_or(100)
    }

    pub fn bedtime_tales(&self) -> u32 {
        self.preferences.bedtime_tales.unwrap_or(USUAL_BEDTIME)
    }
}

/// Reads a language's words the first time that it is called, and is cheap from then on.
type Load = dyn Fn() -> (Rc<dyn Ruler>, Rc<Words>);

pub struct Language {
    pub code: String,
    /// What it calls itself.
    pub name: String,
    /// Whether visitors may choose it. A grown-up may choose any. Those on offer come first.
    pub is_offered: bool,
    pub load: Box<Load>,
}

/// How a screen wants the box lit and heard, in place of its usual ways.
#[derive(Clone, Copy)]
pub struct Night {
    pub light: Light,
    pub pace: Pace,
}

/// Where a screen sends the visitor.
pub enum Go {
    Stay,
    /// Stays, and ignores whatever is held until it is released.
    Mute,
    /// On to a screen from which Back returns here.
    Open(Box<dyn Screen>),
    /// On to a screen that takes this one's place.
    Replace(Box<dyn Screen>),
    Back,
    /// To the first screen.
    Home,
}

pub trait Screen {
    /// As `sim --json` reports it.
    fn name(&self) -> &'static str;

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go;

    fn view(&self, context: &Context) -> View;

    /// When to [`tick`](Self::tick) next. A screen with a deadline is moving.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Whether its moving keeps the box from being idle.
    fn is_activity(&self) -> bool {
        true
    }

    /// A screen that has one goes on moving in the dark, and gets every press.
    fn night(&self) -> Option<Night> {
        None
    }

    /// Called when the deadline has passed, perhaps long ago.
    fn tick(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Called when the voice has begun or ended a sentence, or has come or gone.
    fn speech_changed(&mut self, _context: &Context) {}

    /// Called whenever a button goes down or up, gesture or not.
    fn held_changed(&mut self, _context: &Context) -> Go {
        Go::Stay
    }

    /// Adds what has been chosen here to what the screens below have described. A screen is
    /// covered when the visitor has gone on from it to another.
    fn describe(&self, _bookmark: &mut Bookmark, _is_covered: bool, _context: &Context) {}

    /// All that the bookmark leaves out. If the screen is covered, this is the state from which
    /// [`open_again`](Self::open_again) leads to the screen above.
    fn state(&self, is_covered: bool) -> State;

    /// Takes on a state. If that is the state of a screen which took this one's place, it gives way
    /// to that screen, with nothing counted or noted a second time.
    fn restore(&mut self, _state: &State, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Opens the screen that covered this one, once its state has been restored.
    fn open_again(&mut self, context: &mut Context) -> Go {
        self.gesture(Gesture::Select, context)
    }

    /// Selects the entry that opens what is described, and says whether there is one.
    fn point_at(&mut self, _entry: &Bookmark) -> bool {
        false
    }

    /// Selects an entry of the list in sight, for a finger that has touched it. Says whether it did.
    fn touch(&mut self, _entry: usize, _context: &mut Context) -> bool {
        false
    }

    /// Ends a move that is being acted, and goes on to whatever follows it.
    fn skip_acting(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// All that its tale may say. It is the same `Rc` for as long as the telling is the same.
    fn script(&self, _context: &Context) -> Option<Script> {
        None
    }

    /// The tales of a bedtime that have not begun, each as the number of those before it.
    fn bedtime_to_come(&self) -> Option<Range<u32>> {
        None
    }

    /// Whether a tale rests on its ending.
    fn has_ended(&self) -> bool {
        false
    }
}
