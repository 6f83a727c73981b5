//! Makes the next tales of Listen and of Bedtime while the box has time, so that a voice can prepare them.

use std::ops::Range;
use std::time::Duration;

use super::screen::Context;
use super::script;
use super::settings::Mode;
use crate::series::{self, Maker, Occasion, Order, Pace, Telling};
use crate::view::{Reading, Script};

const BETWEEN_STEPS: Duration = Duration::from_millis(100);

/// A longer bedtime has its later tales made while the first are told.
const MOST_AT_BEDTIME: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Wish {
    number: u32,
    /// At bedtime: how many tales come before it, and how many there are in all.
    bedtime: Option<(u32, u32)>,
    language: usize,
}

#[derive(Default)]
pub struct Foresight {
    made: Vec<(Wish, Script)>,
    making: Option<(Wish, Maker)>,
    /// When to take the next step, if there is any to take.
    due: Option<Duration>,
}

/// A tale of a bedtime that has so many in all, after so many others. The last has the good night too.
pub fn bedtime_script(telling: &Telling, (told, count): (u32, u32), context: &Context) -> Script {
    let words = context.words();
    let good_night =
        series::good_night(&context.settings.children, &words).filter(|_| told + 1 == count);
    script::of(telling.whole().passages(), good_night, &words)
}

/// `bedtime` has the tales that are still to come in a bedtime that has begun.
fn wishes(bedtime: Option<Range<u32>>, context: &Context) -> Vec<Wish> {
    let (language, series) = (context.language, context.series);
    let has = |mode| context.settings.modes.as_ref().is_none_or(|modes| modes.contains(&mode));
    let mut wishes = Vec::new();
    for ahead in (0..3).filter(|_| has(Mode::Listen)) {
        wishes.push(Wish { number: series.listen.saturating_add(ahead), bedtime: None, language });
    }
    let place = if bedtime.is_some() { 0 } else { wishes.len() };
    let tales = bedtime.unwrap_or(0..if has(Mode::Bedtime) { context.bedtime_tales() } else { 0 });
    let at_bedtime = tales.clone().take(MOST_AT_BEDTIME).map(|told| Wish {
        number: series.bedtime.saturating_add(told - tales.start),
        bedtime: Some((told, tales.end)),
        language,
    });
    wishes.splice(place..place, at_bedtime);
    wishes
}

impl Foresight {
    pub fn deadline(&self) -> Option<Duration> {
        self.due
    }

    /// Takes a step if one is due, and returns the readings that are known so far.
    pub fn advance(&mut self, bedtime: Option<Range<u32>>, context: &Context) -> Vec<Reading> {
        let wishes = wishes(bedtime, context);
        self.made.retain(|(wish, _)| wishes.contains(wish));
        let script = |wish: &Wish| Some(self.made.iter().find(|it| it.0 == *wish)?.1.clone());
        let reading = |wish: &Wish| {
            let pace = wish.bedtime.map_or(100, |(told, count)| Pace::of(told, count).speed);
            Some(Reading { script: script(wish)?, speed: context.speed() * pace / 100 })
        };
        let readings: Vec<_> = wishes.iter().map_while(reading).collect();
        match wishes.get(readings.len()) {
            None => (self.due, self.making) = (None, None),
            // The first step waits too, since the press that has led to it is still to be answered.
            Some(&wish) if *self.due.get_or_insert(context.now + BETWEEN_STEPS) <= context.now => {
                self.due = Some(context.now + BETWEEN_STEPS);
                self.work_on(wish, context);
            }
            Some(_) => {}
        }
        readings
    }

    fn work_on(&mut self, wish: Wish, context: &Context) {
        self.making.take_if(|(other, _)| *other != wish);
        let (_, maker) = self.making.get_or_insert_with(|| {
            let order = Order {
                number: wish.number,
                occasion: wish.bedtime.map_or(Occasion::Listen, |_| Occasion::Bedtime),
                children: context.settings.children.clone(),
                follows: wish.bedtime.is_some_and(|(told, _)| told > 0),
            };
            (wish, Maker::new(order, &context.settings.puzzles))
        });
        let Some(telling) = maker.advance(&context.words()) else { return };
        let script = match wish.bedtime {
            Some(place) => bedtime_script(&telling, place, context),
            None => script::with_replies(&telling, &context.words()),
        };
        self.made.push((wish, script));
        self.making = None;
    }
}
