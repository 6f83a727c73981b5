//! Runs the engine on one sentence after another, and keeps what it makes.

use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cache::{Cache, Key};
use super::forecast::Forecast;
use super::order::Order;
use super::pack::{Engine, Pack};
use crate::sound::clip::Clip;

/// The engine's first text, which is made once it has loaded, and is not kept.
const TRIAL: &str = "a";

/// What loading is taken to cost until it has been seen.
const USUAL_LOADING: Duration = Duration::from_secs(30);

/// The rest after a fault, which doubles with each that follows.
const FIRST_REST: Duration = Duration::from_secs(30);
const LONGEST_REST: Duration = Duration::from_hours(1);

/// The engine may take this long over a sentence, loading included. Nobody waits for it meanwhile.
const PATIENCE: Duration = Duration::from_mins(10);

struct Job {
    /// `None` for the trial.
    order: Option<Order>,
    began: Duration,
}

pub struct Workshop {
    pub pack: Pack,
    pub forecast: Forecast,
    engine: Option<Box<dyn Engine>>,
    job: Option<Job>,
    loading: Duration,
    /// The length of each planned sentence whose file has been found whole.
    lengths: FxHashMap<Key, Duration>,
    /// The planned sentences, whose files are kept.
    needed: FxHashSet<Key>,
    /// Set when the cache has had no room, until the plan changes.
    is_full: bool,
    pub fault: Option<String>,
    rest: Duration,
    rests_until: Duration,
}

impl Workshop {
    pub fn new(pack: Pack) -> Self {
        Self {
            pack,
            forecast: Forecast::default(),
            engine: None,
            job: None,
            loading: USUAL_LOADING,
            lengths: FxHashMap::default(),
            needed: FxHashSet::default(),
            is_full: false,
            fault: None,
            rest: FIRST_REST,
            rests_until: Duration::ZERO,
        }
    }

    /// Forgets every other sentence, and any whose file has been deleted.
    pub fn need(&mut self, needed: FxHashSet<Key>, cache: &Cache) {
        self.lengths.retain(|&key, _| needed.contains(&key) && cache.has(key));
        (self.needed, self.is_full) = (needed, false);
    }

    pub fn length(&self, order: &Order) -> Option<Duration> {
        self.lengths.get(&order.key).copied()
    }

    /// A file from before the box started also tells how fast the engine is.
    pub fn fetch(&mut self, order: &Order, cache: &Cache) -> Option<Clip> {
        let was_known = self.lengths.remove(&order.key).is_some();
        let (clip, work) = cache.read(order.key)?;
        if !was_known && self.needed.contains(&order.key) {
            self.forecast.learn(order, clip.duration(), work);
        }
        self.lengths.insert(order.key, clip.duration());
        Some(clip)
    }

    pub fn is_making(&self, order: &Order) -> bool {
        self.job.as_ref().and_then(|job| job.order.as_ref()).is_some_and(|it| it.key == order.key)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn can_work(&self, now: Duration) -> bool {
        now >= self.rests_until && !self.is_full
    }

    /// How soon the engine can begin another sentence. `None` if that cannot be known.
    pub fn free_in(&self, now: Duration) -> Option<Duration> {
        let Some(Job { order, began }) = &self.job else {
            return self
                .can_work(now)
                .then(|| if self.engine.is_some() { Duration::ZERO } else { self.loading });
        };
        let whole = order.as_ref().map_or(Some(self.loading), |it| self.forecast.work(it))?;
        (*began + whole).checked_sub(now)
    }

    /// There must be no job. An engine that is not running is started, and gets its trial first.
    pub fn begin(&mut self, order: Option<&Order>, now: Duration) {
        let order = order.filter(|_| self.engine.is_some()).cloned();
        if order.is_none() && self.engine.is_some() {
            return;
        }
        let (text, speed) = order.as_ref().map_or((TRIAL, 100), |it| (&it.text, it.speed));
        match self.engine.get_or_insert_with(&self.pack.start).begin(text, speed, now) {
            Ok(()) => self.job = Some(Job { order, began: now }),
            Err(cause) => self.fail(cause, now),
        }
    }

    pub fn collect(&mut self, cache: &Cache, now: Duration) {
        if let Err(cause) = self.try_to_collect(cache, now) {
            self.fail(cause, now);
        }
    }

    fn try_to_collect(&mut self, cache: &Cache, now: Duration) -> Result<(), String> {
        let (Some(engine), Some(job)) = (&mut self.engine, &self.job) else { return Ok(()) };
        let work = now.saturating_sub(job.began);
        let Some(clip) = engine.poll(now)? else {
            return if work > PATIENCE { Err("its engine has hung".into()) } else { Ok(()) };
        };
        let Some(order) = self.job.take().and_then(|job| job.order) else {
            self.loading = work;
            return Ok(());
        };
        self.forecast.learn(&order, clip.duration(), work);
        let is_kept = cache.write(order.key, &clip, work, &self.needed);
        self.is_full = !is_kept.map_err(|error| format!("a sentence cannot be saved: {error}"))?;
        self.lengths.extend((!self.is_full).then(|| (order.key, clip.duration())));
        (self.fault, self.rest) = (None, FIRST_REST);
        Ok(())
    }

    fn fail(&mut self, cause: String, now: Duration) {
        self.stop();
        (self.fault, self.rests_until) = (Some(cause), now + self.rest);
        self.rest = LONGEST_REST.min(2 * self.rest);
    }

    pub fn stop(&mut self) {
        (self.engine, self.job) = (None, None);
    }
}
