//! The whole box with a storyteller, whose engine is as slow as a test likes, on the virtual clock.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use super::{LCDS, LISTEN, Simulator, TALE};
use crate::appliance::Config;
use crate::sound::storyteller::{Answer, Cache, Engine, Pack, Storyteller};
use crate::sound::{Clip, Faults, Manner, Speaker, SpeechEngine, samples_in};
use crate::story::dice::mix;
use crate::testing::still;
use crate::view::{Cue, Plan, Speech};

const LOADING: Duration = Duration::from_secs(8);

/// A sentence is up to a tenth longer or shorter than its letters suggest.
fn length(text: &str, speed: u32) -> Duration {
    let letters = u32::try_from(text.chars().count()).unwrap() + 5;
    let percent =
        90 + u32::try_from(text.bytes().fold(0, |seed, it| mix(seed, it.into())) % 21).unwrap();
    Duration::from_millis(65) * letters * percent / speed
}

#[derive(Default)]
struct World {
    /// The seconds of work for each second of speech.
    slowness: f64,
    dies: bool,
    hangs: bool,
    has_no_pack: bool,
    /// How many engines have been started, and how many are running.
    started: u32,
    running: u32,
    /// Each text that was made, with its speed.
    made: Vec<(String, u32)>,
    heard: Vec<Heard>,
}

#[derive(Clone, Debug)]
struct Heard {
    text: String,
    is_the_storyteller: bool,
    waited: Duration,
}

struct SlowEngine {
    world: Rc<RefCell<World>>,
    free_at: Option<Duration>,
    speech: Duration,
}

impl Engine for SlowEngine {
    fn begin(&mut self, text: &str, speed: u32, now: Duration) -> Result<(), String> {
        let mut world = self.world.borrow_mut();
        self.speech = length(text, speed);
        let loading = self.free_at.map_or(LOADING, |_| Duration::ZERO);
        self.free_at = Some(now + loading + self.speech.mul_f64(world.slowness));
        world.made.push((text.into(), speed));
        Ok(())
    }

    fn poll(&mut self, now: Duration) -> Result<Option<Clip>, String> {
        let world = self.world.borrow();
        if world.dies {
            return Err("it was killed".into());
        }
        let is_done = !world.hangs && self.free_at.is_some_and(|it| it <= now);
        Ok(is_done.then(|| Clip(vec![0.5; samples_in(self.speech)].into())))
    }
}

impl Drop for SlowEngine {
    fn drop(&mut self) {
        self.world.borrow_mut().running -= 1;
    }
}

/// Its quick voice is there at once.
struct TwoVoices {
    world: Rc<RefCell<World>>,
    storyteller: Storyteller,
    awaited: Option<(String, Duration)>,
    ends: Duration,
}

impl Speaker for TwoVoices {
    fn speech(&mut self, manner: Manner<'_>, now: Duration) -> Speech {
        self.storyteller.adopt(manner, now);
        while self.storyteller.work(now) {}
        if let Some((text, since)) = self.awaited.take() {
            let (is_the_storyteller, lasts) = match self.storyteller.answer(&text, now) {
                Answer::Ready(clip) => (true, clip.duration()),
                Answer::Declined => (false, length(&text, manner.speed)),
                Answer::Coming => {
                    self.awaited = Some((text, since));
                    return Speech::Preparing;
                }
            };
            self.ends = now + lasts;
            let waited = now.saturating_sub(since);
            self.world.borrow_mut().heard.push(Heard { text, is_the_storyteller, waited });
        }
        let left = self.ends.saturating_sub(now);
        if left.is_zero() { Speech::Idle } else { Speech::Speaking { left } }
    }

    fn perform(
        &mut self,
        cues: Vec<Cue<String>>,
        manner: Manner<'_>,
        now: Duration,
    ) -> Option<Duration> {
        let mut has_begun = false;
        for cue in cues {
            match cue {
                Cue::Say(text) => {
                    (self.awaited, has_begun) = (Some((SpeechEngine::plain(&text), now)), true);
                }
                Cue::Hush => (self.awaited, self.ends) = (None, now),
                Cue::Prepare(_) | Cue::Play(_) => {}
            }
        }
        let end = if let Speech::Speaking { left } = self.speech(manner, now) {
            Some(now + left)
        } else {
            None
        };
        let is_busy = self.storyteller.is_busy() || self.awaited.is_some();
        let poll = is_busy.then_some(now + Duration::from_millis(50));
        [has_begun.then_some(now), end, poll].into_iter().flatten().min()
    }

    fn wants_a_plan(&self) -> bool {
        self.storyteller.has_a_pack()
    }

    fn plan(&mut self, plan: Plan, now: Duration) {
        self.storyteller.plan(plan, now);
    }

    fn faults(&self) -> Faults {
        Faults { storyteller: self.storyteller.fault(), ..Faults::default() }
    }
}

struct Home {
    talebox: Simulator,
    world: Rc<RefCell<World>>,
}

impl Home {
    fn new(slowness: f64, config: &str, folder: &Path, is_in_memory: bool) -> Self {
        let world = Rc::new(RefCell::new(World { slowness, ..World::default() }));
        let shared = Rc::clone(&world);
        let shelf = move |_: &str| {
            let world = Rc::clone(&shared);
            let start = move || {
                world.borrow_mut().started += 1;
                world.borrow_mut().running += 1;
                let world = Rc::clone(&world);
                Box::new(SlowEngine { world, free_at: None, speech: Duration::ZERO })
                    as Box<dyn Engine>
            };
            (!shared.borrow().has_no_pack)
                .then(|| Pack { name: "slow".into(), start: Box::new(start) })
        };
        let mut cache = Cache::new(folder.join("sentences"));
        (cache.is_in_memory, cache.most_bytes) = (is_in_memory, 200_000_000);
        let storyteller = Storyteller::new(Box::new(shelf), cache, true);
        let config = Config::parse(&format!(
            "sound = true\nanimate = false\nchildren = 'Mia'\n{config}\n{}",
            LCDS[2]
        ))
        .unwrap();
        let mut talebox = Simulator::with(&config, None);
        talebox.appliance.connect(TwoVoices {
            world: Rc::clone(&world),
            storyteller,
            awaited: None,
            ends: Duration::ZERO,
        });
        Self { talebox, world }
    }

    fn with(slowness: f64, config: &str) -> (Self, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Self::new(slowness, config, folder.path(), false), folder)
    }

    /// Presses Select, and hears the tale that it begins. The child answers at once in some tales,
    /// perhaps wrongly, and otherwise leaves that to the hero.
    fn hear(&mut self, answer: Option<&str>) -> Vec<Heard> {
        self.world.borrow_mut().heard.clear();
        self.talebox.then("select");
        let mut answer = answer;
        while still(!self.talebox.then("wait:250").report().ended) {
            if self.talebox.screen() == "question" {
                self.talebox.then(answer.take().unwrap_or(""));
            }
        }
        self.talebox.then("wait:2000");
        self.world.borrow().heard.clone()
    }
}

/// Whether the storyteller told it. It fails if the tale changed its voice, or waited for a sentence.
#[track_caller]
fn is_the_storytellers(tale: &[Heard]) -> bool {
    assert!(tale.len() > 15 && tale[0].waited <= Duration::from_secs(1), "{tale:#?}");
    for line in &tale[1..] {
        assert!(
            line.is_the_storyteller == tale[0].is_the_storyteller && line.waited.is_zero(),
            "{line:?} in {tale:#?}"
        );
    }
    tale[0].is_the_storyteller
}

fn files_in(folder: &Path) -> Vec<std::path::PathBuf> {
    fs::read_dir(folder.join("sentences")).unwrap().map(|it| it.unwrap().path()).collect()
}

/// They begin with nothing made, and follow each other with no rest.
fn of_ten_tales(slowness: f64) -> usize {
    let (mut home, _folder) = Home::with(slowness, "");
    home.talebox.then("back, point(Listen)");
    let answers = [None, Some("select"), Some("down, select"), Some("up, select")];
    let told: Vec<_> = (0..10).map(|i| is_the_storytellers(&home.hear(answers[i % 4]))).collect();
    println!("at {slowness} s of work a second: {told:?}");
    told.into_iter().filter(|&it| it).count()
}

#[test]
fn a_quick_engine_tells_every_tale_but_the_first_after_its_installation() {
    assert!(of_ten_tales(0.4) >= 9);
}

#[test]
fn an_engine_as_fast_as_speech_tells_eight_tales_in_ten() {
    assert!(of_ten_tales(1.0) >= 8);
}

#[test]
fn a_slow_engine_tells_some_tales_and_none_stutters() {
    assert!(of_ten_tales(2.0) >= 2);
}

#[test]
fn a_sleeping_box_prepares_listen_and_bedtime_and_then_runs_no_engine() {
    let (mut home, folder) = Home::with(2.0, "sleep_after_seconds = 60");
    home.talebox.then("wait:2400000");
    assert_eq!((home.world.borrow().started, home.world.borrow().running), (1, 0));
    let speeds: Vec<_> = home.world.borrow().made.iter().map(|it| it.1).collect();
    assert!([100, 88, 95, 90, 85].iter().all(|speed| speeds.contains(speed)), "{speeds:?}");

    // The sentences outlast the plug, and a broken engine is not needed for them.
    let mut home = Home::new(2.0, "", folder.path(), false);
    home.world.borrow_mut().hangs = true;
    home.talebox.then("back, point(Listen)");
    assert!(is_the_storytellers(&home.hear(None)));
    home.talebox.then("back, point(Bedtime)");
    home.world.borrow_mut().heard.clear();
    home.talebox.then("select, wait:900000");
    let heard = home.world.borrow().heard.clone();
    assert!(is_the_storytellers(&heard) && heard.last().unwrap().text.contains("Mia"));
}

#[test]
fn a_tale_from_the_counts_is_told_by_an_engine_that_is_quick_enough_and_menus_never_wait() {
    for (slowness, expected) in [(0.2, true), (1.0, false)] {
        let (mut home, _folder) = Home::with(slowness, "modes = ['tale', 'listen']");
        home.talebox.then("wait:500000, select, select, wait:3000");
        assert!(
            home.world
                .borrow()
                .heard
                .iter()
                .all(|it| !it.is_the_storyteller && it.waited.is_zero())
        );
        assert_eq!(is_the_storytellers(&home.hear(None)), expected);
    }
}

#[test]
fn a_tale_that_is_too_long_to_make_ahead_is_wholly_the_quick_voices() {
    let (mut home, _folder) =
        Home::with(0.1, "every_meal = true\nstart_forest = [900, 900, 900]\nmodes = 'tale'");
    home.talebox.then(TALE).then("wait:200000");
    assert!(home.world.borrow().heard.iter().all(|it| !it.is_the_storyteller));
}

#[test]
fn an_engine_that_dies_or_hangs_costs_one_line_of_log_and_the_tale_is_told_to_its_end() {
    for dies in [true, false] {
        let (mut home, _folder) = Home::with(0.2, "modes = ['tale', 'listen']");
        home.talebox.then("wait:200000").then(TALE).then("wait:4000");
        assert!(home.world.borrow().heard.last().unwrap().is_the_storyteller);
        *home.world.borrow_mut() = World { dies, hangs: true, running: 1, ..World::default() };
        home.talebox.hear_out();
        home.talebox.then("wait:7200000");
        let world = home.world.borrow();
        assert!(
            world.heard.last().is_some_and(|it| it.text == "The End" && !it.is_the_storyteller)
        );
        assert!(world.running == 0 && world.started <= 5, "{}", world.started);
        assert!(
            matches!(&home.talebox.log[..], [line] if line.contains("the storyteller's voice has failed")),
            "{:?}",
            home.talebox.log
        );
    }
}

#[test]
fn the_cache_may_be_deleted_and_a_pack_may_come_while_the_box_runs() {
    let (mut home, folder) = Home::with(1.0, "modes = ['game', 'listen']\nstart_on = 'menu'");
    home.world.borrow_mut().has_no_pack = true;
    home.talebox.then("down, wait:20000");
    home.world.borrow_mut().has_no_pack = false;
    home.talebox.then("wait:10000, up, down, wait:300000");
    fs::remove_dir_all(folder.path().join("sentences")).unwrap();
    assert!(!is_the_storytellers(&home.hear(None)));
    assert!(is_the_storytellers(&home.hear(None)) && home.talebox.log.is_empty());
}

#[test]
fn in_memory_it_holds_only_the_tale_that_is_told_and_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home::new(0.2, "", folder.path(), true);
    home.talebox.then("wait:200000");
    let for_one = files_in(folder.path()).len();
    home.talebox.then(LISTEN).then("hold:select:700");
    for _ in 0..3 {
        home.talebox.then("wait:60000");
        assert!(is_the_storytellers(&home.hear(None)));
    }
    assert!((20..70).contains(&for_one) && files_in(folder.path()).len() < 130);
}
