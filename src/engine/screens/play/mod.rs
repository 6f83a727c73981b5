//! The visitor makes the moves, through the same rules that the searches use.

mod moves;
mod views;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::pages::Pages;
use super::solving::solve_with;
use crate::engine::acting::Acting;
use crate::engine::bookmark::Bookmark;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::guide::{Guide, Tip};
use crate::engine::hand::{Hand, Pick, Tool};
use crate::engine::outing::Outing;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::puzzle::Solution;
use crate::view::{PageKind, Refused, Target, View};

/// A game that has been finished.
pub struct Finished {
    pub game: Box<dyn Game>,
    pub outing: Outing,
    /// The least cost from the start, if it was found.
    pub best: Option<usize>,
    /// The reason of the puzzle's idea.
    pub idea: Option<&'static str>,
    pub had_help: bool,
    pub guide: Guide,
    /// Set if the game has been counted already: how many animals the album had before it.
    pub album_before: Option<usize>,
}

/// What is carried over to another try at a puzzle, which needs no rules.
pub struct Retry {
    pub guide: Guide,
    pub had_help: bool,
}

/// Makes the screen that follows a finished game.
type Then = fn(Finished, &mut Context) -> Box<dyn Screen>;

pub struct Play {
    game: Box<dyn Game>,
    outing: Outing,
    /// From the start, and its cost.
    solution: Solution<usize>,
    best: Option<usize>,
    then: Then,
    /// Shared with a hint that is still being searched for.
    hand: Rc<RefCell<Hand>>,
    guide: Guide,
    /// Those two as they were when something was last chosen, which may have opened another screen.
    before: (Hand, Guide),
    /// When the player last did something. After a press it is unset, until the board is in sight.
    idle_since: Option<Duration>,
    /// Whether Back was pressed in the middle of a game, and the box is asking if that was meant.
    is_leaving: bool,
    /// Of the last move, or else of the one that is being refused.
    acting: Acting,
    refused: Option<Refused>,
}

impl Play {
    /// A new game begins with its rules. One with moves goes on where it was.
    pub fn open(
        game: Box<dyn Game>,
        outing: Outing,
        retry: Option<Retry>,
        context: &mut Context,
        then: Then,
    ) -> Box<dyn Screen> {
        let at_start = game.at_its_start();
        solve_with(at_start.solver(), game, context, move |game, solution, context| {
            let is_new = retry.is_none() && game.moves_made() == 0;
            let Retry { guide, had_help } = retry.unwrap_or_else(|| {
                let guide = outing.guide(context);
                Retry {
                    guide: if is_new { guide } else { guide.for_another_try() },
                    had_help: false,
                }
            });
            let mut hand = Hand::new(game.as_ref(), context.ruler().has_pixels());
            hand.had_help = had_help;
            let play = Self {
                best: solution.moves().map(|moves| at_start.cost_with(moves)),
                hand: Rc::new(RefCell::new(hand)),
                before: Default::default(),
                game,
                outing,
                solution,
                then,
                guide,
                idle_since: None,
                is_leaving: false,
                acting: Acting::default(),
                refused: None,
            };
            // A game that is reopened with its winning move must first learn whether it had help.
            if play.game.is_solved() && play.game.moves_made() == 0 {
                play.result(None, context)
            } else if is_new {
                let pages = outing.briefing(play.game.as_ref(), &play.solution, context);
                Pages::open_before("rules", pages, Some(Box::new(play)), context)
            } else {
                Box::new(play)
            }
        })
    }

    fn result(&self, album_before: Option<usize>, context: &mut Context) -> Box<dyn Screen> {
        let proved = Some(self.solution.clone()).filter(Solution::is_proved);
        let finished = Finished {
            game: self.game.duplicate(),
            outing: self.outing,
            best: self.best,
            idea: proved.and_then(|it| self.game.at_its_start().thought(it)).map(|it| it.reason),
            had_help: self.hand.borrow().had_help,
            guide: self.guide.clone(),
            album_before,
        };
        (self.then)(finished, context)
    }

    /// What follows once a move, or a refused one, has been acted.
    fn after_acting(&mut self, context: &mut Context) -> Go {
        if self.acting.is_running() {
            Go::Stay
        } else if let Some(refused) = self.refused.take() {
            self.hand.borrow_mut().empty();
            self.follow_the_guide();
            Go::Open(Pages::open("refusal", vec![refused.why], context))
        } else if self.game.is_solved() {
            Go::Replace(self.result(None, context))
        } else {
            Go::Stay
        }
    }

    fn turn(&self) -> Option<usize> {
        self.outing.turn(self.game.moves_made()).filter(|_| !self.game.is_solved())
    }

    /// A tip waits for the end of the move that has led to it.
    fn tip_in_sight(&self) -> Option<Tip> {
        self.guide.tip.filter(|_| !self.acting.is_running())
    }

    /// Turns a tip's pages, and ends it. Returns whether the board is to get the gesture too.
    fn read(&mut self, tip: Tip, gesture: Gesture, context: &Context) -> bool {
        let passage = Rc::new(tip.passage(self.game.as_ref()));
        let is_the_last =
            self.guide.page + 1 >= context.ruler().pages(&passage, PageKind::WithHints).len();
        let is_select = matches!(gesture, Gesture::Select | Gesture::Hold { .. });
        if !is_the_last && matches!(gesture, Gesture::Select | Gesture::Step { up: false, .. }) {
            self.guide.page += 1;
            return false;
        }
        self.guide.tip = None;
        match tip {
            Tip::BeenHere => self.hand.borrow_mut().pointed = Some(Pick::Tool(Tool::Hint)),
            Tip::Lead => {
                self.game.rewind(self.game.moves_along(&self.solution.strategy));
                self.hand.borrow_mut().empty();
                (self.hand.borrow_mut().had_help, self.guide.is_leading) = (true, true);
                self.follow_the_guide();
            }
            // The second step of a hint then says why.
            Tip::Slip(_) if is_select => {
                let mut hand = self.hand.borrow_mut();
                (hand.pointed, hand.was_asked) = (Some(Pick::Tool(Tool::Hint)), true);
                return true;
            }
            _ => return gesture != Gesture::Back && (!is_select || tip.passes_select_on()),
        }
        false
    }

    fn nudge_at(&self) -> Option<Duration> {
        let patience = self.guide.patience().filter(|_| !self.is_leaving)?;
        Some(self.idle_since.map_or(Duration::ZERO, |since| since + patience))
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.tip_in_sight() {
            _ if self.is_leaving => "leave",
            Some(_) => "guide",
            None => "play",
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        let tip = self.tip_in_sight();
        self.acting.cut_short();
        (self.idle_since, self.guide.is_nudging) = (None, false);
        if self.refused.is_some() || self.game.is_solved() {
            return self.after_acting(context);
        } else if std::mem::take(&mut self.is_leaving) {
            return if gesture == Gesture::Back { Go::Back } else { Go::Mute };
        } else if self.guide.tip.is_some()
            && !tip.is_some_and(|tip| self.read(tip, gesture, context))
        {
            return if self.guide.tip.is_some() { Go::Stay } else { Go::Mute };
        }
        let (picks, list) = self.hand.borrow().picks(self.game.as_ref());
        let pick = picks[list.selected];
        let repeats = match gesture {
            Gesture::Back => {
                self.is_leaving = self.game.moves_made() > 0;
                return if self.is_leaving { Go::Mute } else { Go::Back };
            }
            Gesture::Step { up, repeats } => {
                self.hand.borrow_mut().pointed =
                    Some(picks[cursor::step(list.selected, picks.len(), up, repeats)]);
                return Go::Stay;
            }
            Gesture::Select => 0,
            Gesture::Hold { repeats } => repeats,
        };
        // A hold repeats a move or Undo, and never goes on to whatever the marker falls on next.
        let can_repeat = pick == Pick::Tool(Tool::Undo)
            || matches!(pick, Pick::Target(Target::Move(_))) && self.turn().is_none();
        if repeats > 0 && (!can_repeat || self.hand.borrow().pointed != Some(pick)) {
            return Go::Stay;
        }
        self.hand.borrow_mut().pointed = Some(pick);
        self.choose(pick, repeats, context)
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        let mut hand = self.hand.borrow_mut();
        let pick = hand.picks(self.game.as_ref()).0.get(entry).copied();
        hand.pointed = pick.or(hand.pointed);
        pick.is_some()
    }

    fn held_changed(&mut self, _: &Context) -> Go {
        self.idle_since = None;
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        self.acting
            .deadline()
            .or(self.game.is_solved().then_some(Duration::ZERO))
            .or(self.nudge_at())
    }

    fn is_activity(&self) -> bool {
        self.acting.is_running()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.acting.advance(context.now);
        self.idle_since.get_or_insert(context.now);
        if self.nudge_at().is_some_and(|due| due <= context.now) {
            self.guide.nudge();
        }
        self.after_acting(context)
    }

    fn describe(&self, bookmark: &mut Bookmark, _: bool, _: &Context) {
        bookmark.moves = self.game.history();
    }

    fn state(&self, is_covered: bool) -> State {
        let (hand, guide) = if is_covered {
            self.before.clone()
        } else {
            (self.hand.borrow().clone(), self.guide.clone())
        };
        State::Play { hand, guide, is_leaving: self.is_leaving }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        match *state.after_pages() {
            State::Play { ref hand, ref guide, is_leaving } => {
                self.hand.borrow_mut().restore(hand, self.game.as_ref());
                (self.guide, self.is_leaving) = (guide.clone(), is_leaving);
            }
            State::Result { had_help, album_before, ref guide, .. } if self.game.is_solved() => {
                (self.hand.borrow_mut().had_help, self.guide) = (had_help, guide.clone());
                return Go::Replace(self.result(Some(album_before), context));
            }
            _ => {}
        }
        Go::Stay
    }

    fn open_again(&mut self, context: &mut Context) -> Go {
        // On another kind of display the pick may be gone, and Select would make some other move.
        if self.hand.borrow().pointed.is_none() {
            return Go::Stay;
        }
        match self.gesture(Gesture::Select, context) {
            Go::Stay => self.skip_acting(context),
            go => go,
        }
    }

    fn skip_acting(&mut self, context: &mut Context) -> Go {
        self.acting.cut_short();
        self.after_acting(context)
    }

    fn view(&self, context: &Context) -> View {
        match self.tip_in_sight() {
            _ if self.is_leaving => self.leaving_view(context),
            Some(tip) => self.tip_view(tip, context),
            None => self.board_view(context),
        }
    }
}
