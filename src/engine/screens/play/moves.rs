//! What each pick does to the game.

use std::time::Duration;

use super::Play;
use crate::engine::acting::Acting;
use crate::engine::hand::{Advice, Pick, Tool};
use crate::engine::screen::{Context, Go, Screen};
use crate::engine::screens::{Pages, TaleScreen, hint};
use crate::view::{
    Alarm, Block, Effect, FRAME_TIME, Passage, Pieces, TaleOptions, Target, Verdict, sentences,
};
use crate::words::Message;

impl Play {
    fn act_the_move(&mut self, context: &mut Context) -> Go {
        self.hand.borrow_mut().empty();
        // The marker begins anew for the other player.
        if self.turn().is_some() {
            self.hand.borrow_mut().pointed = None;
        }
        if self.game.has_been_here() && self.best.is_some() {
            self.guide.note_a_return();
        }
        self.follow_the_guide();
        self.acting =
            Acting::begin(&Vec::from_iter(self.game.move_scene().map(Block::Scene)), context);
        self.after_acting(context)
    }

    fn make(&mut self, step: usize, repeats: u32, context: &mut Context) -> Go {
        if repeats == 0 {
            return match self.game.play(step) {
                Ok(()) => self.act_the_move(context),
                Err(why) => {
                    self.note_a_refusal(&self.game.load_of(step));
                    refuse(why, context)
                }
            };
        }
        // A hold makes its moves too fast to act.
        self.hand.borrow_mut().advice = None;
        for _ in 0..moves_per_repeat(repeats) {
            if !self.game.moves_repeat() || self.game.play(step).is_err() {
                break;
            }
        }
        self.follow_the_guide();
        self.after_acting(context)
    }

    /// A guide who leads points at the next move, for as long as the player keeps to its way.
    pub(super) fn follow_the_guide(&mut self) {
        let (way, made) = (&self.solution.strategy, self.game.moves_made());
        self.guide.is_leading = self.guide.is_leading && self.game.moves_along(way) == made;
        if self.guide.is_leading {
            self.hand.borrow_mut().advise(self.game.as_ref(), &way[made..]);
        }
    }

    fn row(&mut self, context: &mut Context) -> Go {
        let load = self.hand.borrow().load.clone();
        let Err(refused) = self.game.carry(&load) else { return self.act_the_move(context) };
        self.acting = Acting::lasting(Alarm::FRAMES, context);
        let delay =
            if self.acting.is_running() { FRAME_TIME * Alarm::RAISED } else { Duration::ZERO };
        context.narrator.play_at(context.now + delay, Effect::Refusal);
        self.refused = Some(refused);
        self.note_a_refusal(&load);
        self.after_acting(context)
    }

    /// The guide has no way to show in a puzzle that has none.
    fn note_a_refusal(&mut self, load: &[u32]) {
        if self.best.is_some() {
            self.guide.note_a_refusal(load, self.game.moves_made());
        }
    }

    /// The marker stays on the bank until the boat is ready. One too many are refused at once.
    fn load(&mut self, kind: usize, context: &mut Context) -> Go {
        let Pieces::Travellers(travellers) = self.game.pieces() else { return Go::Stay };
        let mut hand = self.hand.borrow_mut();
        hand.load[kind] += 1;
        let aboard: u32 = hand.load.iter().sum();
        if aboard > travellers.seats {
            drop(hand);
            return self.row(context);
        }
        if let Some(call) = travellers.members[kind].figure.call() {
            context.narrator.play(Effect::Call(call));
        }
        // One is usually enough to go back.
        let goes_back = aboard == 1 && self.game.moves_made() % 2 == 1 && hand.advice.is_none();
        let is_ready =
            goes_back && !self.guide.note_one_aboard_to_go_back() || aboard == travellers.seats;
        let onwards = (kind..hand.load.len()).chain(0..kind).filter(|_| !is_ready);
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
        drop(hand);
        self.follow_the_guide();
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

    pub(super) fn choose(&mut self, pick: Pick, repeats: u32, context: &mut Context) -> Go {
        self.before = (self.hand.borrow().clone(), self.guide.clone());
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
                self.outing.rules(self.game.as_ref(), &self.solution, context),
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
