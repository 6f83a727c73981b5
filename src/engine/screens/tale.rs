//! A tale that scrolls, or turns its pages, at reading speed.

use std::rc::Rc;
use std::time::Duration;

use super::pages::Pages;
use super::reader::Reader;
use super::solving::solve;
use crate::engine::acting::Acting;
use crate::engine::gesture::Gesture;
use crate::engine::screen::{Context, Go, Screen};
use crate::vocabulary::{
    AFTERWARDS, Game, Hints, Message, Passage, Pause, TaleOptions, TaleView, View, frames,
    has_the_idea,
};

/// How long the title stays, and a tale that was moved by hand.
const REST: Duration = Duration::from_millis(1500);

/// How long a tale stands still after the picture of its idea, with or without animation.
const IDEA_PAUSE: Duration = Duration::from_millis(1500);

/// The `scroll_speed` that moves a tale by one line a second, on any display.
const LINE_A_SECOND: u32 = 11;

pub struct TaleScreen {
    reader: Reader,
    proof: Vec<Passage>,
    /// The tale rests while a scene is acted.
    acting: Acting,
    /// When it moves next, or `None` while it is paused or has ended.
    next: Option<Duration>,
}

impl TaleScreen {
    /// Tells the best way on from the game's present state, in the box's next telling.
    pub fn solve_and_open(
        game: Box<dyn Game>,
        options: TaleOptions,
        context: &mut Context,
    ) -> Box<dyn Screen> {
        solve(game, context, move |game, solution, context| {
            let options = TaleOptions { telling: context.tellings, ..options };
            let tale = game.tale(solution, options, context.phrasebook());
            context.tellings += 1;
            let reader = Reader::new(tale, Rc::clone(context.ruler()), context.settings.paging);
            let next = Some(context.now + if reader.is_paging { 2 * REST } else { REST });
            Box::new(Self { reader, proof: game.proof(), acting: Acting::default(), next })
        })
    }

    fn act(&mut self, context: &Context) {
        let passage = self.reader.acted_here().unwrap_or_default();
        self.acting = Acting::begin(frames(&passage), context);
        if has_the_idea(&passage) {
            self.next = self.next.map(|next| next.max(self.acting.end()) + IDEA_PAUSE);
        }
    }

    fn go_on_at(&mut self, time: Duration) {
        self.next = (!self.reader.is_at_end()).then_some(time);
    }

    /// Stays here for a moment, or for as long as a page takes to read, and then goes on.
    fn linger(&mut self, context: &Context) {
        let steps = if self.reader.is_paging { self.reader.page().filled } else { 0 };
        self.go_on_at(context.now + REST.max(step_time(context) * steps.unsigned_abs()));
    }

    fn is_paused(&self) -> bool {
        self.next.is_none() && !self.reader.is_at_end()
    }

    /// A hold goes further with each repeat.
    fn move_by_hand(&mut self, up: bool, repeats: u32, context: &Context) {
        let was_paused = self.is_paused();
        let distance = if self.reader.is_paging {
            1
        } else {
            context.ruler().line().saturating_add_unsigned(repeats / 5)
        };
        self.reader.move_by(if up { -distance } else { distance });
        if !was_paused {
            self.linger(context);
        }
    }
}

fn step_time(context: &Context) -> Duration {
    let steps = context.settings.scroll_speed * context.ruler().line().unsigned_abs();
    Duration::from_secs(LINE_A_SECOND.into()) / steps.max(1)
}

impl Screen for TaleScreen {
    fn name(&self) -> &'static str {
        "tale"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        // The hold that has landed on the ending leaves its celebration alone.
        if let Gesture::Hold { repeats: 1.. } = gesture {
            return Go::Stay;
        }
        self.acting.cut_short();
        match gesture {
            Gesture::Back => return Go::Back,
            Gesture::Hold { .. } => {
                self.reader.jump_to_end();
                self.next = None;
                self.act(context);
            }
            Gesture::Select if !self.reader.is_at_end() => {
                self.next = self.is_paused().then_some(context.now + step_time(context));
            }
            Gesture::Select if self.proof.is_empty() => return Go::Back,
            Gesture::Select => return Go::Open(Pages::open("why", self.proof.clone(), context)),
            Gesture::Step { up, repeats } => self.move_by_hand(up, repeats, context),
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        self.acting.deadline().or(self.next)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if self.acting.is_running() {
            self.acting.advance(context.now);
            self.next = self.next.map(|next| next.max(context.now + step_time(context)));
            return Go::Stay;
        }
        let Some(due) = self.next else { return Go::Stay };
        if self.reader.is_paging {
            self.reader.move_by(1);
            self.linger(context);
        } else {
            // On a slow bus the tale skips the steps that it had no time for, and so keeps time.
            let missed = context.now.saturating_sub(due).as_nanos() / step_time(context).as_nanos();
            let steps = u16::try_from(missed + 1).unwrap_or(u16::MAX);
            self.reader.scroll_on(steps.into());
            self.go_on_at(due + step_time(context) * steps.into());
        }
        self.act(context);
        Go::Stay
    }

    fn has_ended(&self) -> bool {
        self.reader.is_at_end()
    }

    fn view(&self, context: &Context) -> View {
        let later = if context.settings.animate { 0 } else { AFTERWARDS };
        let (passages, position) = self.reader.in_sight(self.acting.frame(), later);
        let usual = Hints::default().back("hint-back").up_down(Message::new("hint-scroll"));
        let (title_hints, finale_hints) = if context.is_attracting {
            let invitation = Hints::default().select("hint-invitation");
            (invitation.clone(), invitation)
        } else {
            let last = if self.proof.is_empty() { "hint-done" } else { "hint-why" };
            (usual.clone().select("hint-pause"), usual.clone().select(last))
        };
        let pause = self.is_paused().then(|| {
            let percent = self.reader.percent();
            let hints = usual.up_down(Message::new("hint-paused").with("percent", percent));
            Pause { percent, hints: hints.select("hint-go") }
        });
        let earlier = self.reader.earlier();
        View::Tale(TaleView { passages, earlier, position, title_hints, finale_hints, pause })
    }
}
