//! The one step that the Pi, the terminal and the tests all repeat.

use std::rc::Rc;
use std::time::Duration;

use super::config::Config;
use super::fault_log::FaultLog;
use super::saved::Store;
use crate::display::{self, Display, Wiring};
use crate::engine::{Button, Contact, Counts, Engine, Language};
use crate::render::{self, Drawing, Render};
use crate::vocabulary::{Exhibit, Message};

/// A loose wire comes and goes, and is one fault until the display has behaved for this long.
const CALM_PERIOD: Duration = Duration::from_mins(1);

/// What a host must do after a step.
pub struct Step {
    /// When to step again if no button moves.
    pub deadline: Option<Duration>,
    /// When the picture or the light changes next if no button moves. It leaves out the refreshes
    /// of the display, which the web page's display does not need because it cannot fail.
    #[cfg_attr(
        not(any(test, feature = "web")),
        expect(dead_code, reason = "only the page reads it")
    )]
    pub next_change: Option<Duration>,
    pub log: Vec<String>,
}

pub struct Appliance {
    pub engine: Engine,
    /// The latest picture.
    pub drawing: Drawing,
    /// One for each language.
    renderers: Vec<Rc<dyn Render>>,
    display: Box<dyn Display>,
    store: Option<Store>,
    exhibits: Vec<Rc<Exhibit>>,
    /// The counts that the store was last asked to keep.
    kept: Counts,
    display_fault: FaultLog,
    store_fault: FaultLog,
    log: Vec<String>,
}

impl Appliance {
    pub fn new(
        config: &Config,
        wiring: impl Wiring + 'static,
        store: Option<Store>,
        now: Duration,
    ) -> Self {
        let settings = config.settings.clone();
        // A box that forgets each visitor's counts has nothing to remember.
        let store = store.filter(|_| settings.return_after.is_none());
        let (mut kept, mut log) = (settings.start.clone(), Vec::new());
        for exhibit in &config.exhibits {
            if let Some(set) = exhibit.dials() {
                kept.entry(exhibit.name.clone()).or_insert_with(|| set.starts());
            }
        }
        log.extend(config.broken_puzzles.iter().map(|(_, why)| format!("leaving out {why}")));
        match store.as_ref().map(|store| store.load(&config.exhibits)) {
            Some(Ok(saved)) => kept.extend(saved),
            Some(Err(problem)) => log.push(problem),
            None => {}
        }
        let (mut renderers, mut languages) = (Vec::new(), Vec::new());
        for words in &config.words {
            let renderer = render::renderer(config.surface(), Rc::clone(words));
            let name = words.text(&Message::new("language-name"));
            languages.push(Language { name, ruler: renderer.clone(), phrasebook: words.clone() });
            renderers.push(renderer);
        }
        Self {
            engine: Engine::new(settings, languages, kept.clone(), now),
            drawing: Drawing::default(),
            renderers,
            display: display::open(config.panel(), wiring),
            store,
            exhibits: config.exhibits.clone(),
            kept,
            display_fault: FaultLog::until_calm_for(CALM_PERIOD),
            store_fault: FaultLog::default(),
            log,
        }
    }

    /// Handles the contacts since the last step, and shows the result. All are handled before the
    /// next frame is drawn, so none waits for more than one.
    pub fn step(&mut self, contacts: &[(Button, Contact)], now: Duration) -> Step {
        let output = self.engine.step(contacts, now);
        if let Some(view) = &output.view {
            self.drawing = self.renderers[self.engine.language()].compose(view);
            self.display.draw(&self.drawing);
        }
        self.display.present(output.light, now);
        let fault = self.display.fault().map(|cause| {
            format!("the panel does not answer: {cause}. Trying until it does; `talebox doctor` can say more")
        });
        self.log.extend(self.display_fault.update(fault, "the panel answers again", now));
        self.save(now);
        let deadline = output.deadline.into_iter().chain(self.display.deadline()).min();
        Step { deadline, next_change: output.deadline, log: std::mem::take(&mut self.log) }
    }

    /// While the display is part of the way through its set-up, when it takes the next step.
    pub fn display_starts_at(&self) -> Option<Duration> {
        self.display.deadline().filter(|_| self.display.is_starting())
    }

    /// Leaves the display dark, since it would otherwise burn in its last picture.
    pub fn shut_down(mut self) {
        // A display that does not answer cannot be helped.
        self.display.switch_off().ok();
    }

    fn save(&mut self, now: Duration) {
        let Some(store) = &self.store else { return };
        if self.kept != *self.engine.told() {
            self.kept = self.engine.told().clone();
            let fault = store.save(&self.kept, &self.exhibits).err();
            self.log.extend(self.store_fault.update(fault, "the counts can be saved again", now));
        }
    }
}
