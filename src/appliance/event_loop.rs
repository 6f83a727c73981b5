//! The loop that the Pi, the terminal and the tests all run.

use std::ops::ControlFlow;
use std::time::Duration;

use super::config::Config;
use super::fault_log::FaultLog;
use super::saved::Store;
use crate::display::oled::{Panel, Wiring};
use crate::ui::{Button, Canvas, Contact, Counts, Ui};

/// A loose wire comes and goes, and is one fault until the panel has behaved for this long.
const CALM_PERIOD: Duration = Duration::from_mins(1);

/// The clock, the buttons and the log.
pub trait Host {
    fn now(&self) -> Duration;

    /// Sleeps until a button moves, or until the deadline at the latest, and returns all that has
    /// happened since the last call. Breaks when the box should stop.
    fn wait(&mut self, deadline: Option<Duration>) -> ControlFlow<(), Vec<(Button, Contact)>>;

    fn log(&mut self, line: &str);
}

pub struct Appliance<W> {
    pub ui: Ui,
    /// The latest picture.
    pub canvas: Canvas,
    panel: Panel<W>,
    store: Option<Store>,
    /// The counts that the store was last asked to keep.
    kept: Counts,
    panel_fault: FaultLog,
    store_fault: FaultLog,
}

impl<W: Wiring> Appliance<W> {
    pub fn new(config: &Config, wiring: W, store: Option<Store>, host: &mut impl Host) -> Self {
        let settings = config.settings.clone();
        // A box that forgets each visitor's counts has nothing to remember.
        let store = store.filter(|_| settings.return_after.is_none());
        let saved = store.as_ref().map_or(Ok(None), Store::load).unwrap_or_else(|problem| {
            host.log(&problem);
            None
        });
        let kept = saved.unwrap_or(settings.start);
        Self {
            ui: Ui::new(settings, config.panel.height, kept, host.now()),
            canvas: Canvas::new(config.panel.height),
            panel: Panel::new(wiring, config.panel),
            store,
            kept,
            panel_fault: FaultLog::until_calm_for(CALM_PERIOD),
            store_fault: FaultLog::default(),
        }
    }

    /// Runs until the host says stop. Every press that came during a frame is handled before the
    /// next one is drawn, so none waits for more than one.
    pub fn run(&mut self, host: &mut impl Host) {
        loop {
            self.ui.tick(host.now());
            self.present(host);
            self.save(host);
            let deadline = self.ui.deadline().into_iter().chain(self.panel.deadline()).min();
            let ControlFlow::Continue(contacts) = host.wait(deadline) else { return };
            for (button, contact) in contacts {
                self.ui.handle(button, contact, host.now());
            }
        }
    }

    /// Leaves the panel dark, since it would otherwise burn in its last picture.
    pub fn shut_down(mut self) {
        // A panel that does not answer cannot be helped.
        self.panel.switch_off().ok();
    }

    fn present(&mut self, host: &mut impl Host) {
        if let Some(canvas) = self.ui.redraw() {
            self.canvas = canvas;
        }
        self.panel.present(&self.canvas.frame, self.ui.light(), host.now());
        let fault = self.panel.fault().map(|cause| format!("the panel does not answer: {cause}. Trying until it does; `talebox doctor` can say more"));
        if let Some(line) = self.panel_fault.update(fault, "the panel answers again", host.now()) {
            host.log(&line);
        }
    }

    fn save(&mut self, host: &mut impl Host) {
        let told = self.ui.told();
        if let Some(store) = &self.store
            && std::mem::replace(&mut self.kept, told) != told
            && let Some(line) = self.store_fault.update(
                store.save(told).err(),
                "the counts can be saved again",
                host.now(),
            )
        {
            host.log(&line);
        }
    }
}
