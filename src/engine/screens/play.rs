//! The visitor makes the moves, through the same rules that the searches use.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::hint;
use super::pages::Pages;
use super::solving::solve_with;
use super::tale::TaleScreen;
use crate::engine::acting::Acting;
use crate::engine::bookmark::Bookmark;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::hand::{Advice, Hand, Pick, TOOLS, Tool};
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::view::{
    Alarm, Block, Board, Effect, FRAME_TIME, Field, GameView, Hints, Passage, Pieces, Refused,
    TaleOptions, Target, Verdict, View, sentences,
};
use crate::words::Message;

/// A game that has been finished.
pub struct Won {
    pub game: Box<dyn Game>,
    /// The least cost from the start, if it was found.
    pub best: Option<usize>,
    pub had_help: bool,
    /// Set if the win has been counted already: how many animals the album had before it.
    pub album_before: Option<usize>,
}

/// Makes the screen that follows a finished game.
type Then = dyn Fn(Won, &mut Context) -> Box<dyn Screen>;

pub struct Play {
    game: Box<dyn Game>,
    best: Option<usize>,
    then: Box<Then>,
    /// Shared with a hint that is still being searched for.
    hand: Rc<RefCell<Hand>>,
    /// As it was when something was last chosen, which may have opened another screen.
    hand_before: Hand,
    /// Whether Back was pressed in the middle of a game, and the box is asking if that was meant.
    is_leaving: bool,
    /// Of the last move, or else of the one that is being refused.
    acting: Acting,
    refused: Option<Refused>,
}

impl Play {
    /// A new game begins with its rules, unless they are known. One with moves goes on where it was.
    pub fn open(
        game: Box<dyn Game>,
        are_rules_known: bool,
        context: &mut Context,
        then: impl Fn(Won, &mut Context) -> Box<dyn Screen> + 'static,
    ) -> Box<dyn Screen> {
        let at_start = game.at_its_start();
        solve_with(at_start.solver(), game, context, move |game, solution, context| {
            let play = Self {
                best: solution.moves().map(|moves| at_start.cost_with(moves)),
                hand: Rc::new(RefCell::new(Hand::new(game.as_ref(), context.ruler().has_pixels()))),
                hand_before: Hand::default(),
                game,
                then: Box::new(then),
                is_leaving: false,
                acting: Acting::default(),
                refused: None,
            };
            // A game that is reopened with its winning move must first learn whether it had help.
            if play.game.is_solved() && play.game.moves_made() == 0 {
                play.result(None, context)
            } else if are_rules_known || play.game.moves_made() > 0 {
                Box::new(play)
            } else {
                Pages::open_before(
                    "rules",
                    play.game.rule_pages(context.ruler().has_pixels()),
                    Some(Box::new(play)),
                    context,
                )
            }
        })
    }

    fn result(&self, album_before: Option<usize>, context: &mut Context) -> Box<dyn Screen> {
        let (game, best, had_help) =
            (self.game.duplicate(), self.best, self.hand.borrow().had_help);
        (self.then)(Won { game, best, had_help, album_before }, context)
    }

    /// What follows once a move, or a refused one, has been acted.
    fn after_acting(&mut self, context: &mut Context) -> Go {
        if self.acting.is_running() {
            Go::Stay
        } else if let Some(refused) = self.refused.take() {
            self.hand.borrow_mut().empty();
            Go::Open(Pages::open("refusal", vec![refused.why], context))
        } else if self.game.is_solved() {
            Go::Replace(self.result(None, context))
        } else {
            Go::Stay
        }
    }

    fn act_the_move(&mut self, context: &mut Context) -> Go {
        self.hand.borrow_mut().empty();
        self.acting =
            Acting::begin(&Vec::from_iter(self.game.move_scene().map(Block::Scene)), context);
        self.after_acting(context)
    }

    fn make(&mut self, step: usize, repeats: u32, context: &mut Context) -> Go {
        if repeats == 0 {
            return match self.game.play(step) {
                Ok(()) => self.act_the_move(context),
                Err(why) => refuse(why, context),
            };
        }
        // A hold makes its moves too fast to act.
        self.hand.borrow_mut().advice = None;
        for _ in 0..moves_per_repeat(repeats) {
            if !self.game.moves_repeat() || self.game.play(step).is_err() {
                break;
            }
        }
        self.after_acting(context)
    }

    fn row(&mut self, context: &mut Context) -> Go {
        let load = self.hand.borrow().load.clone();
        let Err(refused) = self.game.carry(&load) else { return self.act_the_move(context) };
        self.acting = Acting::lasting(Alarm::FRAMES, context);
        let delay =
            if self.acting.is_running() { FRAME_TIME * Alarm::RAISED } else { Duration::ZERO };
        context.narrator.play_at(context.now + delay, Effect::Refusal);
        self.refused = Some(refused);
        self.after_acting(context)
    }

    /// The marker stays on the bank until the boat is full. One too many are refused at once.
    fn load(&mut self, kind: usize, context: &mut Context) -> Go {
        let Pieces::Travellers(travellers) = self.game.pieces() else { return Go::Stay };
        let mut hand = self.hand.borrow_mut();
        hand.load[kind] += 1;
        let aboard: u32 = hand.load.iter().sum();
        if aboard > travellers.seats {
            drop(hand);
            return self.row(context);
        }
        let onwards = (kind..hand.load.len()).chain(0..kind).filter(|_| aboard < travellers.seats);
        let likely: Vec<_> = onwards.map(Target::Ashore).chain([Target::Boat]).collect();
        hand.move_on(self.game.as_ref(), &likely);
        Go::Stay
    }

    fn unload(&self, kind: usize) -> Go {
        let mut hand = self.hand.borrow_mut();
        hand.load[kind] -= 1;
        hand.move_on(self.game.as_ref(), &[Target::Ashore(kind)]);
        Go::Stay
    }

    /// With anybody in the boat, it only takes them out.
    fn undo(&mut self, repeats: u32, context: &mut Context) -> Go {
        let mut hand = self.hand.borrow_mut();
        let (is_loaded, advice) = (hand.load.iter().any(|&count| count > 0), hand.advice);
        hand.empty();
        if !is_loaded && self.game.moves_made() == 0 && repeats == 0 {
            return refuse(sentences([Message::new("play-nothing-to-undo")]), context);
        } else if !is_loaded {
            let kept = self.game.moves_made().saturating_sub(moves_per_repeat(repeats) as usize);
            self.game.rewind(kept);
        }
        // The marker leaves Undo once a hint has been obeyed.
        match advice {
            Some(Advice::Undo(kept)) if kept < self.game.moves_made() => hand.advice = advice,
            Some(Advice::Undo(_)) => hand.pointed = None,
            _ => {}
        }
        Go::Stay
    }

    /// The third step of a hint does what the second has pointed at.
    fn hint(&mut self, context: &mut Context) -> Go {
        let advice = self.hand.borrow().advice;
        match advice {
            None => hint::give(self.game.as_ref(), self.best, &self.hand, context),
            Some(Advice::Move(step, _)) => self.make(step, 0, context),
            Some(Advice::Undo(kept)) => {
                self.game.rewind(kept);
                self.hand.borrow_mut().empty();
                Go::Stay
            }
        }
    }

    fn finish(&self, context: &mut Context) -> Box<dyn Screen> {
        let verdict = match self.best {
            _ if self.game.moves_made() == 0 => Verdict::Best,
            Some(best) => Verdict::Against(best),
            None => Verdict::Unproven,
        };
        let every_move = context.settings.every_meal;
        let options = TaleOptions { verdict, every_move, ..TaleOptions::default() };
        TaleScreen::solve_and_open(self.game.duplicate(), options, context)
    }

    fn choose(&mut self, pick: Pick, repeats: u32, context: &mut Context) -> Go {
        self.hand_before.clone_from(&self.hand.borrow());
        self.hand.borrow_mut().had_help |= pick == Pick::Tool(Tool::Finish);
        match pick {
            Pick::Target(Target::Move(step)) => self.make(step, repeats, context),
            Pick::Target(Target::Ashore(kind)) => self.load(kind, context),
            Pick::Target(Target::Aboard(kind)) => self.unload(kind),
            Pick::Target(Target::Boat) => self.row(context),
            Pick::Tool(Tool::Undo) => self.undo(repeats, context),
            Pick::Tool(Tool::Hint) => self.hint(context),
            Pick::Tool(Tool::Rules) => Go::Open(Pages::open(
                "rules",
                self.game.rule_pages(context.ruler().has_pixels()),
                context,
            )),
            Pick::Tool(Tool::Finish) => Go::Open(self.finish(context)),
        }
    }
}

fn refuse(why: Passage, context: &mut Context) -> Go {
    context.narrator.play(Effect::Refusal);
    Go::Open(Pages::open("refusal", vec![why], context))
}

/// A long hold speeds up enough to get through thousands of moves.
fn moves_per_repeat(repeats: u32) -> u32 {
    match repeats {
        0..30 => 1,
        30..60 => 10,
        _ => 100,
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        if self.is_leaving { "leave" } else { "play" }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        self.acting.cut_short();
        if self.refused.is_some() || self.game.is_solved() {
            return self.after_acting(context);
        } else if std::mem::take(&mut self.is_leaving) {
            return if gesture == Gesture::Back { Go::Back } else { Go::Mute };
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
        let can_repeat = matches!(pick, Pick::Target(Target::Move(_)) | Pick::Tool(Tool::Undo));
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

    fn deadline(&self) -> Option<Duration> {
        self.acting.deadline().or(self.game.is_solved().then_some(Duration::ZERO))
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.acting.advance(context.now);
        self.after_acting(context)
    }

    fn describe(&self, bookmark: &mut Bookmark, _: bool, _: &Context) {
        bookmark.moves = self.game.history();
    }

    fn state(&self, is_covered: bool) -> State {
        let hand = if is_covered { self.hand_before.clone() } else { self.hand.borrow().clone() };
        State::Play { hand, is_leaving: self.is_leaving }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        match *state.after_pages() {
            State::Play { ref hand, is_leaving } => {
                self.hand.borrow_mut().restore(hand, self.game.as_ref());
                self.is_leaving = is_leaving;
            }
            State::Result { had_help, album_before, .. } if self.game.is_solved() => {
                self.hand.borrow_mut().had_help = had_help;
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

    fn view(&self, _: &Context) -> View {
        if self.is_leaving {
            let hints = Hints::default().back("hint-leave").select("hint-play-on");
            return View::Question { text: Message::new("play-leave"), detail: None, hints };
        }
        let (game, hand) = (self.game.as_ref(), self.hand.borrow());
        let frame = self.acting.is_running().then(|| self.acting.frame());
        let acted = game.move_scene().filter(|_| frame.is_some() && self.refused.is_none());
        let board = Board {
            scene: acted.unwrap_or_else(|| game.scene()),
            frame,
            alarm: self.refused.as_ref().map(|refused| refused.alarm.clone()),
            pieces: game.pieces(),
            load: hand.load.clone(),
            targets: hand.targets(game).into_iter().map(|(target, _)| target).collect(),
            hinted: hand.hinted(game),
            points: game.points(game.cost_with(&[])),
            aim: self.best.map(|best| game.points(best)),
        };
        let hints = match game.moves_made() {
            0 => Hints::picking(),
            made => Hints::picking().up_down(Message::new("moves").count(made)),
        };
        let mut list = hand.picks(game).1;
        // Nothing is left to pick after the winning move, so nothing is marked or named.
        if game.is_solved() {
            list.selected = list.labels.len();
        }
        View::Game(GameView {
            field: Field::Board(Box::new(board)),
            list,
            icons: TOOLS.map(|(.., icon)| icon).into(),
            heading: None,
            remarks: hand.advice_in_words(game).into_iter().collect(),
            hints,
        })
    }
}
