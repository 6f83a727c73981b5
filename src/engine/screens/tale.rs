//! A tale that scrolls, or turns its pages, at reading speed, or in step with a voice.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use super::reader::{Place, Reader};
use super::recital::{Direction, Recital};
use super::solving::solve;
use super::why;
use crate::engine::acting::Acting;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::engine::script;
use crate::game::Game;
use crate::view::{
    AFTERWARDS, Block, Clock, FRAME_TIME, Hints, Passage, Pause, Script, Shot, Tale, TaleOptions,
    TaleView, View, pause_after,
};
use crate::words::Message;

/// How long the title stays, and a tale that was moved by hand.
const REST: Duration = Duration::from_millis(1500);

/// While nothing is acted on a stage, rain falls and eyes blink in steps of this length.
const IDLE_STEP: Duration = Duration::from_millis(75);

/// The `scroll_speed` that moves a tale by one line a second, on any display.
const LINE_A_SECOND: u32 = 11;

pub struct TaleScreen {
    reader: Reader,
    game: Box<dyn Game>,
    /// The tale rests while a scene is acted.
    acting: Acting,
    /// While a voice reads it.
    recital: Option<Recital>,
    /// When it moves next, or `None` while it is paused or has ended.
    next: Option<Duration>,
    /// The beat that a stage shows, when that began, and the time of its present picture.
    staged: Option<(Place, Duration)>,
    now: Duration,
    /// Whether it ends on an empty passage, and not on a finale.
    is_a_part: bool,
    script: OnceCell<Script>,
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
            let tale = game.tale(solution, options, context.words().as_ref());
            context.tellings += 1;
            Box::new(Self::new(tale, game, context))
        })
    }

    pub fn new(tale: Tale, game: Box<dyn Game>, context: &Context) -> Self {
        let mut reader = Reader::new(tale, context.ruler(), context.settings.paging);
        reader.suit(context.narrator.has_a_voice());
        let rests =
            if context.narrator.has_a_voice() { 0 } else { 1 + u32::from(reader.is_paging()) };
        let (next, now) = (Some(context.now + REST * rests), context.now);
        Self {
            reader,
            game,
            acting: Acting::default(),
            recital: None,
            next,
            staged: None,
            now,
            is_a_part: false,
            script: OnceCell::new(),
        }
    }

    /// Tells a tale only so far. The whole has `length` passages.
    pub fn of_a_part(
        mut passages: Vec<Passage>,
        length: usize,
        game: Box<dyn Game>,
        context: &Context,
    ) -> Self {
        passages.push(Passage::new());
        let mut screen = Self { is_a_part: true, ..Self::new(Tale::of(passages), game, context) };
        screen.reader.whole_length = length;
        screen
    }

    /// Goes on at once from a passage. Text that scrolls brings it in under the one before.
    pub fn take_up(&mut self, passage: usize, context: &mut Context) {
        self.reader.jump_to(passage, 0);
        if !self.reader.is_paging() {
            self.reader.move_by(2 * context.ruler().line() - context.ruler().window());
        }
        if context.narrator.has_a_voice() {
            self.recital = Some(Recital::from(Place { passage, block: 0 }, context.now));
            self.recite(context);
        } else {
            self.linger(context);
            self.act(context);
        }
        self.follow_the_beats(context);
    }

    /// Of a part. Text that scrolls in silence need not wait until its last line is out of sight.
    pub fn has_told_all(&self, context: &Context) -> bool {
        let scrolls_by_itself =
            self.recital.is_none() && self.next.is_some() && !self.reader.is_paging();
        let is_read = || self.reader.is_within_reach_of_the_end(context.ruler().window() / 2);
        !self.acting.is_running() && (self.reader.is_at_end() || scrolls_by_itself && is_read())
    }

    fn act(&mut self, context: &mut Context) {
        let passage = self.reader.acted_here().unwrap_or_default();
        self.acting = Acting::begin(&passage, context);
        if self.reader.is_at_end() && !self.is_a_part {
            context.narrator.say(Message::new("the-end"), None);
        }
        let pause = pause_after(&passage);
        if !pause.is_zero() && self.recital.is_none() {
            self.next = self.next.map(|next| next.max(self.acting.end()) + pause);
        }
    }

    fn recite(&mut self, context: &mut Context) {
        let recital = self
            .recital
            .get_or_insert_with(|| Recital::from(self.reader.first_in_sight(), context.now));
        let Direction { acts, next } = recital.advance(&mut self.reader, context);
        self.go_on_at(next);
        match acts {
            Some(scene @ Block::Scene(_)) => self.acting = Acting::begin(&[scene], context),
            Some(_) => self.act(context),
            None => {}
        }
    }

    /// The text follows the voice even while a scene is acted.
    fn is_speaking(&self) -> bool {
        self.recital.as_ref().is_some_and(Recital::is_speaking)
    }

    /// A box that does not animate keeps no time on its stage.
    fn follow_the_beats(&mut self, context: &Context) {
        let is_live = self.reader.has_a_stage() && context.settings.animate;
        let place = is_live
            .then(|| self.reader.beat_at(self.reader.last_in_sight()))
            .flatten()
            .map(|it| it.0);
        if place != self.staged.map(|it| it.0) {
            self.staged = place.map(|place| (place, context.now));
        }
        self.now = context.now;
    }

    fn shot(&self, frame: u32, later: u32) -> Option<(Rc<Shot>, Clock)> {
        if !self.reader.has_a_stage() || self.reader.is_at_end() {
            return None;
        }
        let seen = self.reader.last_in_sight();
        let (place, shot) = self.reader.beat_at(seen)?;
        let is_to_come = if self.reader.is_captioned {
            self.recital.as_ref().is_none_or(|recital| recital.beat != Some(place))
        } else {
            self.reader.distance_to_action(seen) > 0
        };
        let frame = match (shot.is_acted, is_to_come) {
            (false, _) => AFTERWARDS,
            (true, true) => later,
            (true, false) => frame,
        };
        let since = self.staged.map_or(Duration::ZERO, |(_, began)| self.now.saturating_sub(began));
        let time = u32::try_from(since.as_millis() / FRAME_TIME.as_millis()).unwrap_or(0);
        Some((Rc::new(shot), Clock { frame, time: (later == 0).then_some(time) }))
    }

    fn is_before_a_scene(&self) -> bool {
        self.recital.as_ref().is_some_and(|recital| recital.is_before_a_scene(&self.reader))
    }

    /// Goes on at reading speed, when the voice has been lost.
    fn fall_silent(&mut self, context: &mut Context) {
        let is_before_a_scene = self.is_before_a_scene();
        self.recital = None;
        self.linger(context);
        if is_before_a_scene {
            self.act(context);
        }
    }

    fn go_on_at(&mut self, time: Duration) {
        self.next = (!self.reader.is_at_end()).then_some(time);
    }

    /// Stays here for a moment, or for as long as a page takes to read, and then goes on.
    fn linger(&mut self, context: &Context) {
        if self.reader.is_captioned {
            return self.go_on_at(context.now + REST / 3);
        }
        let steps = if self.reader.is_paging() { self.reader.page().filled } else { 0 };
        self.go_on_at(context.now + REST.max(step_time(context) * steps.unsigned_abs()));
    }

    fn is_paused(&self) -> bool {
        self.next.is_none() && !self.reader.is_at_end()
    }

    fn move_on(&mut self, context: &mut Context) {
        if self.acting.is_running() {
            self.acting.advance(context.now);
            if self.recital.is_none() {
                self.next = self.next.map(|next| next.max(context.now + step_time(context)));
            }
            if !self.is_speaking() || self.next.is_none_or(|next| next > context.now) {
                return;
            }
        }
        let Some(due) = self.next.filter(|&due| due <= context.now) else { return };
        self.reader.suit(context.narrator.has_a_voice());
        if context.narrator.has_a_voice() {
            self.recite(context);
            return;
        } else if self.recital.is_some() {
            self.fall_silent(context);
            return;
        }
        if self.reader.is_paging() {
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
    }

    /// A hold goes further with each repeat.
    fn move_by_hand(&mut self, up: bool, repeats: u32, context: &Context) {
        let was_paused = self.is_paused();
        self.recital = None;
        let distance = if self.reader.is_paging() {
            1
        } else {
            context.ruler().line().saturating_add_unsigned(repeats / 5)
        };
        if self.reader.is_captioned {
            self.reader.step_a_sentence(up);
        } else {
            self.reader.move_by(if up { -distance } else { distance });
        }
        self.follow_the_beats(context);
        if !was_paused {
            self.linger(context);
        }
    }
}

fn step_time(context: &Context) -> Duration {
    let steps = context.settings.scroll_speed * context.ruler().line().unsigned_abs();
    Duration::from_secs(LINE_A_SECOND.into()) * 100 / (steps * context.speed()).max(1)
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
        context.narrator.hush();
        match gesture {
            Gesture::Back => return Go::Back,
            Gesture::Hold { .. } => {
                self.reader.jump_to_end();
                (self.next, self.recital) = (None, None);
                self.act(context);
            }
            Gesture::Select if !self.reader.is_at_end() => {
                self.next = self.is_paused().then_some(context.now + step_time(context));
                if let Some(recital) = &mut self.recital {
                    recital.resume(context.now);
                }
            }
            Gesture::Select if !self.game.has_proof() => return Go::Back,
            Gesture::Select => return Go::Open(why::open(self.game.as_ref(), Vec::new(), context)),
            Gesture::Step { up, repeats } => self.move_by_hand(up, repeats, context),
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        let due = match (self.acting.deadline(), self.next) {
            (Some(frame), Some(next)) if self.is_speaking() => frame.min(next),
            (frame, next) => frame.or(next)?,
        };
        Some(if self.staged.is_some() { due.min(self.now + IDLE_STEP) } else { due })
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.move_on(context);
        self.follow_the_beats(context);
        Go::Stay
    }

    fn speech_changed(&mut self, context: &Context) {
        if self.is_speaking() {
            self.next = self.next.map(|_| context.now);
        }
    }

    fn script(&self, context: &Context) -> Option<Script> {
        let write = || script::of(self.reader.tale.passages(), None, &context.words());
        Some(self.script.get_or_init(write).clone())
    }

    fn has_ended(&self) -> bool {
        self.reader.is_at_end()
    }

    fn state(&self, _: bool) -> State {
        let (passage, offset) = self.reader.place();
        State::Tale { passage, offset, is_paused: self.is_paused(), has_ended: self.has_ended() }
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        if let State::Tale { passage, offset, is_paused, has_ended } = *state {
            // In another language, a tale may have more passages.
            self.reader.jump_to(if has_ended { usize::MAX } else { passage }, offset);
            self.next = self.next.filter(|_| !is_paused && !self.reader.is_at_end());
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let later = if context.settings.animate { 0 } else { AFTERWARDS };
        let is_waiting = !self.acting.is_running() && self.is_before_a_scene();
        let frame = if is_waiting { later } else { self.acting.frame() };
        let (passages, position) = self.reader.in_sight(frame, later);
        let usual = Hints::default().back("hint-back").up_down(Message::new("hint-scroll"));
        let (title_hints, finale_hints) = if context.is_attracting {
            let invitation = Hints::default().select("hint-invitation");
            (invitation.clone(), invitation)
        } else {
            let last = if self.game.has_proof() { "hint-why" } else { "hint-done" };
            (usual.clone().select("hint-pause"), usual.clone().select(last))
        };
        let pause = self.is_paused().then(|| {
            let percent = self.reader.percent();
            let hints = usual.up_down(Message::new("hint-paused").with("percent", percent));
            Pause { percent, hints: hints.select("hint-go") }
        });
        View::Tale(TaleView {
            is_inviting: context.is_attracting,
            passages,
            shot: self.shot(frame, later),
            position,
            title_hints,
            finale_hints,
            pause,
        })
    }
}
