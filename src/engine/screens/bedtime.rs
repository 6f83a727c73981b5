//! A few tales in the dark, with a lullaby between them, and then sleep.

use std::ops::Range;
use std::time::Duration;

use super::preparing::{order, work};
use super::tale::TaleScreen;
use crate::engine::foresight::bedtime_script;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Night, Screen};
use crate::series::{self, FADE_PHRASES, LULLABY_TIME, Maker, Occasion, Order, Pace};
use crate::view::{Effect, Light, Script, Speech, View};

const FIRST_PICTURE: Duration = Duration::from_secs(4);

/// The silence after "The End", after the good night, and before anything goes on after a pause.
const REST: Duration = Duration::from_millis(2500);

const FADE_STEP: Duration = Duration::from_millis(250);

/// After this, a pause has become sleep.
const LONGEST_PAUSE: Duration = Duration::from_mins(10);

/// How long the moon is shown to somebody who has pressed a button after that.
const STIRRING: Duration = Duration::from_secs(8);

/// Each time is when the phase is over, or next changes.
enum Phase {
    Making(Box<Maker>),
    Telling(Box<TaleScreen>),
    Resting(Duration),
    Lullaby(Duration),
    GoodNight(Duration),
    /// With the steps that have been taken.
    Fading(Duration, u32),
    Asleep,
    Stirring(Duration),
}

pub struct Bedtime {
    count: u32,
    /// The tales that have been told to their end.
    told: u32,
    phase: Phase,
    /// The first tale's title, and when it goes.
    first_picture: Option<(View, Duration)>,
    /// A box with no voice stays lit, so that a grown-up can read aloud.
    is_lit: bool,
    paused_at: Option<Duration>,
    /// That of the tale that is being told, or has just been.
    script: Option<Script>,
}

impl Bedtime {
    pub const NAME: &str = "bedtime";

    pub fn open(context: &mut Context) -> Box<dyn Screen> {
        let (count, phase) = (context.bedtime_tales(), making(false, context));
        Box::new(Self {
            count,
            told: 0,
            phase,
            first_picture: None,
            is_lit: true,
            paused_at: None,
            script: None,
        })
    }

    fn sleep(&mut self) {
        (self.phase, self.first_picture, self.paused_at, self.is_lit) =
            (Phase::Asleep, None, None, false);
        self.script = None;
    }

    fn pause_or_go_on(&mut self, context: &mut Context) {
        self.paused_at = self.paused_at.xor(Some(context.now));
        let later = context.now + REST / 5;
        match &mut self.phase {
            Phase::Telling(tale) => drop(tale.gesture(Gesture::Select, context)),
            Phase::Resting(due)
            | Phase::Lullaby(due)
            | Phase::GoodNight(due)
            | Phase::Fading(due, _) => *due = later,
            Phase::Making(_) | Phase::Asleep | Phase::Stirring(_) => {}
        }
    }

    fn phase_deadline(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Making(_) => Some(Duration::ZERO),
            Phase::Telling(tale) => tale.deadline(),
            Phase::Resting(due)
            | Phase::Lullaby(due)
            | Phase::GoodNight(due)
            | Phase::Fading(due, _)
            | Phase::Stirring(due) => Some(*due),
            Phase::Asleep => None,
        }
    }

    fn move_on(&mut self, context: &mut Context) {
        let now = context.now;
        let is_speaking =
            matches!(context.narrator.speech(), Speech::Preparing | Speech::Speaking { .. });
        match &mut self.phase {
            Phase::Making(maker) => {
                let Some(telling) = work(maker, context) else { return };
                context.series.bedtime = telling.number.saturating_add(1);
                self.script = Some(bedtime_script(&telling, (self.told, self.count), context));
                let tale = TaleScreen::new(telling.whole(), telling.game, context);
                if self.told == 0 {
                    self.first_picture = Some((tale.view(context), now + FIRST_PICTURE));
                }
                self.phase = Phase::Telling(Box::new(tale));
            }
            Phase::Telling(tale) => {
                tale.tick(context);
                if tale.has_ended() {
                    self.phase = Phase::Resting(now + 2 * REST);
                }
            }
            Phase::Resting(_) if self.told + 1 < self.count => {
                context.narrator.play(Effect::Lullaby);
                self.phase = Phase::Lullaby(now + LULLABY_TIME);
            }
            Phase::Resting(_) => {
                if let Some(sentence) =
                    series::good_night(&context.settings.children, &context.words())
                {
                    context.narrator.say(sentence, None);
                }
                self.phase = Phase::GoodNight(now + REST);
            }
            Phase::Lullaby(_) => {
                (self.told, self.phase, self.script) = (self.told + 1, making(true, context), None);
            }
            Phase::GoodNight(due) if is_speaking => *due = now + REST,
            Phase::GoodNight(_) => (self.phase, self.is_lit) = (Phase::Fading(now, 0), false),
            Phase::Fading(due, steps) if FADE_STEP * *steps < LULLABY_TIME * FADE_PHRASES => {
                if (FADE_STEP * *steps).as_millis().is_multiple_of(LULLABY_TIME.as_millis()) {
                    context.narrator.play(Effect::Lullaby);
                }
                (*due, *steps) = (now + FADE_STEP, *steps + 1);
            }
            Phase::Fading(..) | Phase::Asleep | Phase::Stirring(_) => self.sleep(),
        }
    }
}

fn making(follows: bool, context: &Context) -> Phase {
    let order = Order { follows, ..order(context.series.bedtime, Occasion::Bedtime, context) };
    Phase::Making(Box::new(Maker::new(order, &context.settings.puzzles)))
}

impl Screen for Bedtime {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match (&self.phase, gesture) {
            (Phase::Asleep, _) => self.phase = Phase::Stirring(context.now + STIRRING),
            (Phase::Stirring(_), _) => return Go::Back,
            (_, Gesture::Back) => self.sleep(),
            _ if gesture.selects() => self.pause_or_go_on(context),
            _ => return Go::Stay,
        }
        Go::Mute
    }

    fn night(&self) -> Option<Night> {
        let pace = Pace::of(self.told, self.count);
        let pace = match self.phase {
            Phase::Asleep | Phase::Stirring(_) => Pace { volume: 0, ..pace },
            // Only silence can stop a tune.
            Phase::Lullaby(_) | Phase::Fading(..) if self.paused_at.is_some() => {
                Pace { volume: 0, ..pace }
            }
            Phase::Fading(_, steps) => pace.faded(FADE_STEP * steps),
            _ => pace,
        };
        let is_lit = self.is_lit || matches!(self.phase, Phase::Stirring(_));
        Some(Night { light: if is_lit { Light::Dim } else { Light::Off }, pace })
    }

    fn deadline(&self) -> Option<Duration> {
        let phase =
            self.paused_at.map(|since| since + LONGEST_PAUSE).or_else(|| self.phase_deadline());
        phase.into_iter().chain(self.first_picture.as_ref().map(|it| it.1)).min()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if self.first_picture.take_if(|it| it.1 <= context.now).is_some() {
            self.is_lit = !context.narrator.has_a_voice();
        }
        match self.paused_at {
            Some(since) if context.now >= since + LONGEST_PAUSE => self.sleep(),
            None if self.phase_deadline().is_some_and(|due| due <= context.now) => {
                self.move_on(context);
            }
            _ => {}
        }
        Go::Stay
    }

    fn speech_changed(&mut self, context: &Context) {
        if let Phase::Telling(tale) = &mut self.phase {
            tale.speech_changed(context);
        }
    }

    fn script(&self, _: &Context) -> Option<Script> {
        self.script.clone()
    }

    fn bedtime_to_come(&self) -> Option<Range<u32>> {
        match self.phase {
            Phase::Asleep | Phase::Stirring(_) => None,
            Phase::Making(_) => Some(self.told..self.count),
            _ => Some(self.told + 1..self.count),
        }
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn view(&self, context: &Context) -> View {
        match (&self.first_picture, &self.phase) {
            (Some((title, _)), _) if context.narrator.has_a_voice() => title.clone(),
            (_, Phase::Telling(tale)) if self.is_lit => tale.view(context),
            _ => View::Night,
        }
    }
}
