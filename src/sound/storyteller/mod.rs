//! The storyteller's voice, which may be slower than speech, and so makes its sentences ahead.
//!
//! As a tale begins, it takes the whole of it or leaves the whole of it to the quick voice.

mod cache;
mod forecast;
mod order;
mod pack;
#[cfg(test)]
mod tests;
mod workshop;

use std::time::Duration;

use super::clip::{Clip, samples_in};
use super::speaker::Manner;
use crate::view::Plan;
pub use cache::Cache;
use order::Order;
#[cfg(test)]
pub use pack::Engine;
pub use pack::Pack;
use workshop::Workshop;

/// A pack may be installed while the box runs.
const BETWEEN_LOOKS: Duration = Duration::from_secs(10);

/// If a tale has waited this long for a sentence, the engine has let it down.
const LONGEST_WAIT: Duration = Duration::from_secs(6);

/// Finds the pack for a language's code.
pub type Shelf = dyn Fn(&str) -> Option<Pack>;

pub enum Answer {
    Ready(Clip),
    Coming,
    /// The quick voice must say it.
    Declined,
}

pub struct Storyteller {
    shelf: Box<Shelf>,
    cache: Cache,
    /// A recording can wait for any sentence, and needs none ahead.
    is_live: bool,
    language: String,
    speed: u32,
    is_awake: bool,
    next_look: Duration,
    workshop: Option<Workshop>,
    plan: Plan,
    /// The sentences of the tale that is open, and whether it tells that tale.
    tale: Vec<Order>,
    is_telling: bool,
    /// All that is to be made, the most urgent first.
    queue: Vec<Order>,
    /// The sentence that the tale is waiting for, and since when.
    awaited: Option<(Order, Duration)>,
}

impl Storyteller {
    pub fn new(shelf: Box<Shelf>, cache: Cache, is_live: bool) -> Self {
        Self {
            shelf,
            cache,
            is_live,
            language: String::new(),
            speed: 100,
            is_awake: false,
            next_look: Duration::ZERO,
            workshop: None,
            plan: Plan::default(),
            tale: Vec::new(),
            is_telling: false,
            queue: Vec::new(),
            awaited: None,
        }
    }

    pub fn has_a_pack(&self) -> bool {
        self.workshop.is_some()
    }

    pub fn is_telling(&self) -> bool {
        self.is_telling
    }

    pub fn is_busy(&self) -> bool {
        self.workshop.as_ref().is_some_and(Workshop::is_busy)
    }

    pub fn fault(&self) -> Option<String> {
        self.workshop.as_ref()?.fault.clone()
    }

    pub fn adopt(&mut self, manner: Manner<'_>, now: Duration) {
        (self.speed, self.is_awake) = (manner.speed, manner.volume > 0);
        if manner.language == self.language && now < self.next_look {
            return;
        }
        manner.language.clone_into(&mut self.language);
        self.next_look = now + BETWEEN_LOOKS;
        let pack = (self.shelf)(manner.language);
        if pack.as_ref().map(|it| &it.name) != self.workshop.as_ref().map(|it| &it.pack.name) {
            (self.workshop, self.plan) = (pack.map(Workshop::new), Plan::default());
            (self.tale, self.is_telling, self.queue, self.awaited) = Default::default();
        }
    }

    pub fn plan(&mut self, plan: Plan, now: Duration) {
        let Some(workshop) = self.workshop.as_mut().filter(|_| plan != self.plan) else { return };
        let orders = |reading| Order::all_of(&workshop.pack.name, reading);
        let most_later = if self.cache.is_in_memory { 1 } else { usize::MAX };
        let later: Vec<_> =
            plan.later.iter().take(most_later).filter(|_| self.is_live).map(orders).collect();
        let is_new = plan.now != self.plan.now;
        if is_new {
            (self.tale, self.awaited) = (plan.now.as_ref().map(orders).unwrap_or_default(), None);
        }
        self.plan = plan;
        let all = self.tale.iter().chain(later.iter().flatten());
        workshop.need(all.map(|order| order.key).collect(), &self.cache);
        if is_new {
            for order in &self.tale {
                if workshop.length(order).is_none() {
                    workshop.fetch(order, &self.cache);
                }
            }
            self.is_telling =
                !self.tale.is_empty() && (!self.is_live || can_tell(workshop, &self.tale, now));
        }
        // A tale that the quick voice tells is still worth making, for "Again", once all else is made.
        let mut tales: Vec<_> = later.iter().collect();
        if self.is_live {
            tales.insert(if self.is_telling { 0 } else { tales.len() }, &self.tale);
        }
        self.queue = tales
            .into_iter()
            .flat_map(|tale| by_need(workshop, tale))
            .map(|it| it.1.clone())
            .collect();
    }

    /// The text must be `plain`. It is asked again for as long as the answer is that it is coming.
    pub fn answer(&mut self, text: &str, now: Duration) -> Answer {
        let Some(workshop) = &mut self.workshop else { return Answer::Declined };
        if self.plan.now.is_some() && !self.is_telling {
            return Answer::Declined;
        }
        let line = self.tale.iter().find(|order| order.text == text);
        let order =
            line.cloned().unwrap_or_else(|| Order::new(&workshop.pack.name, self.speed, text));
        let waiting = self.awaited.take().filter(|(awaited, _)| awaited.key == order.key);
        if (waiting.is_none() || workshop.length(&order).is_some())
            && let Some(clip) = workshop.fetch(&order, &self.cache)
        {
            let silence = std::iter::repeat_n(0.0, samples_in(order.pause));
            return Answer::Ready(Clip(silence.chain(clip.0.iter().copied()).collect()));
        } else if line.is_none() {
            return Answer::Declined;
        }
        let began = waiting.map_or(now, |(_, began)| began);
        self.is_telling = workshop.can_work(now) && now < began + LONGEST_WAIT;
        self.awaited = self.is_telling.then_some((order, began));
        if self.is_telling { Answer::Coming } else { Answer::Declined }
    }

    pub fn hush(&mut self) {
        self.awaited = None;
    }

    /// Collects what the engine has made, and gives it more to do. Returns whether there is more to do at once.
    pub fn work(&mut self, now: Duration) -> bool {
        let Some(workshop) = &mut self.workshop else { return false };
        workshop.collect(&self.cache, now);
        // An engine that has failed is not tried again until somebody is there.
        if workshop.is_busy() || !self.is_awake && workshop.fault.is_some() {
            return false;
        }
        let mut wanted = self.awaited.iter().map(|(order, _)| order).chain(&self.queue);
        let next = wanted.find(|order| workshop.length(order).is_none());
        // Only one file is read at a time, so that no button waits for the card.
        if next.is_some_and(|order| workshop.fetch(order, &self.cache).is_some()) {
            return true;
        }
        // A box that is awake keeps its engine loaded, for a tale that nobody could foresee.
        if workshop.can_work(now) && (next.is_some() || self.is_awake && !self.queue.is_empty()) {
            workshop.begin(next, now);
        } else if !self.is_awake {
            workshop.stop();
        }
        false
    }
}

/// A tale's sentences in the order in which they can be needed, each with that time.
fn by_need<'a>(workshop: &Workshop, tale: &'a [Order]) -> Vec<(Duration, &'a Order)> {
    let times = workshop.forecast.needed_at(tale, |order| workshop.length(order));
    let mut all: Vec<_> = times.into_iter().zip(tale).collect();
    all.sort_by_key(|&(time, _)| time);
    all
}

fn can_tell(workshop: &Workshop, tale: &[Order], now: Duration) -> bool {
    let (mut unmade, mut seen) = (by_need(workshop, tale), rustc_hash::FxHashSet::default());
    unmade.retain(|(_, order)| workshop.length(order).is_none() && seen.insert(order.key));
    if unmade.is_empty() {
        return true;
    }
    let Some(free_in) = workshop.free_in(now) else { return false };
    let in_hand = unmade.iter().position(|(_, order)| workshop.is_making(order));
    let is_in_time = in_hand.is_none_or(|place| free_in <= unmade.remove(place).0);
    is_in_time && workshop.forecast.keeps_ahead(&unmade, free_in)
}
