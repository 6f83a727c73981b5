//! `talebox run`: the box on the Pi's buttons, under systemd or by hand.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sd_notify::NotifyState;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::buttons::{self, Buttons};
use super::header;
use super::lockout::{Lockout, is_lockout};
use super::log::log;
use super::wiring::PiWiring;
use crate::appliance::{Appliance, Config, ConfigError, FaultLog, Store};
use crate::engine::{Button, Contact};

/// The loop wakes this often at least: to feed the watchdog, and to notice a lost edge or a signal
/// that came just before it slept.
const LONGEST_NAP: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// Runs until a signal asks it to stop. An error is a message for the user.
pub fn run(config: &Config) -> Result<(), String> {
    serve(config, Store::usual(), || false)
}

/// Under systemd, shows what is wrong with the config until that changes. Exiting at once
/// would restart the service every few seconds, and keep the panel lit and the log growing.
pub fn complain(error: &ConfigError, named: Option<&Path>) {
    if !is_supervised() {
        return;
    }
    let is_outdated = || !Config::load(named).is_err_and(|now| now.message == error.message);
    sd_notify::notify(&[NotifyState::Status(&error.message)]).ok();
    // The config's error has been reported, and matters more than any from here.
    serve(&error.salvaged.clone().complaining(error.message.clone()), None, is_outdated).ok();
}

fn is_supervised() -> bool {
    std::env::var_os("NOTIFY_SOCKET").is_some()
}

fn serve(
    config: &Config,
    store: Option<Store>,
    is_outdated: impl Fn() -> bool,
) -> Result<(), String> {
    if header::model().is_none() {
        return Err(format!("{}. To try the box here, run `talebox sim`", header::NOT_A_PI));
    }
    let pins: Vec<_> = config.pins.buttons().collect();
    // Two boxes would fight over the panel. The service waits its turn instead.
    if let Err(error) =
        header::chip_with_free(&pins.iter().map(|&(pin, _)| pin).collect::<Vec<_>>())
        && error.kind() == ErrorKind::ResourceBusy
        && !is_supervised()
    {
        return Err(format!(
            "{error}. If the service is running, stop it with `sudo systemctl stop talebox`"
        ));
    }
    let signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGINT, SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&signalled))
            .map_err(|error| format!("cannot catch signals: {error}"))?;
    }
    let wiring = PiWiring::new(config);
    let mut pi = Pi {
        pins,
        buttons: None,
        fault: FaultLog::default(),
        nap: sd_notify::watchdog_enabled()
            .map_or(LONGEST_NAP, |period| LONGEST_NAP.min(period / 4)),
        fed: None,
        is_bus_locked_out: Rc::clone(&wiring.is_locked_out),
        lockout: Lockout::default(),
        needs_restart: false,
        should_stop: || signalled.load(Ordering::Relaxed) || is_outdated(),
    };
    let mut appliance = Appliance::new(config, wiring, store, buttons::now());
    let mut contacts = Some(Vec::new());
    while let Some(heard) = contacts {
        let step = appliance.step(&heard, buttons::now());
        step.log.iter().for_each(|line| log(line));
        contacts = pi.wait(step.deadline);
    }
    appliance.shut_down();
    if pi.needs_restart {
        return Err(
            "a device is there and will not open: starting afresh, which may cure that".into()
        );
    }
    Ok(())
}

struct Pi<F> {
    pins: Vec<(u8, Button)>,
    buttons: Option<Buttons>,
    fault: FaultLog,
    nap: Duration,
    fed: Option<Duration>,
    is_bus_locked_out: Rc<Cell<bool>>,
    lockout: Lockout,
    needs_restart: bool,
    should_stop: F,
}

impl<F: Fn() -> bool> Pi<F> {
    /// The loop itself feeds the watchdog, so a loop that hangs is ended. Missing devices are no
    /// reason to hold up the boot, so the box is ready after its first try at them.
    fn feed_watchdog(&mut self) {
        let now = buttons::now();
        if self.fed.is_none_or(|fed| now >= fed + self.nap / 2) {
            let state = if self.fed.replace(now).is_none() {
                NotifyState::Ready
            } else {
                NotifyState::Watchdog
            };
            // If systemd cannot be reached it restarts the box, which is all that could be done.
            sd_notify::notify(&[state]).ok();
        }
    }

    fn listen(&mut self, deadline: Duration) -> io::Result<Vec<(Button, Contact)>> {
        if let Some(buttons) = &mut self.buttons {
            return buttons.wait(deadline);
        }
        if self.pins.is_empty() {
            std::thread::sleep(deadline.saturating_sub(buttons::now()));
            return Ok(Vec::new());
        }
        let buttons = Buttons::open(&self.pins)?;
        log(&format!("reading the buttons through {}", buttons.library()));
        for (pin, button) in &buttons.stuck {
            log(&format!(
                "{button:?} (GPIO {pin}) is down already, and is ignored until it is released"
            ));
        }
        let stuck = buttons.stuck.iter().map(|&(_, button)| (button, Contact::Stuck)).collect();
        self.buttons = Some(buttons);
        Ok(stuck)
    }

    /// Sleeps until a button moves, or until the deadline at the latest, and returns all that has
    /// happened since the last call. Returns `None` when the box should stop.
    fn wait(&mut self, deadline: Option<Duration>) -> Option<Vec<(Button, Contact)>> {
        let deadline = deadline.unwrap_or(Duration::MAX).min(buttons::now() + self.nap);
        let heard = self.listen(deadline);
        self.feed_watchdog();
        let fault = heard.as_ref().err().map(|error| format!("cannot read the buttons: {error}. Trying until that works; `talebox doctor` can say more"));
        if let Some(line) = self.fault.update(fault, "the buttons work again", buttons::now()) {
            log(&line);
        }
        let is_locked_out = self.is_bus_locked_out.get() || heard.as_ref().is_err_and(is_lockout);
        self.needs_restart = self.lockout.update(is_locked_out, buttons::now()) && is_supervised();
        let contacts = heard.unwrap_or_else(|_| {
            std::thread::sleep(deadline.saturating_sub(buttons::now()).min(RETRY_DELAY));
            self.drop_buttons()
        });
        (!self.needs_restart && !(self.should_stop)()).then_some(contacts)
    }

    /// Whatever was down when the lines failed will never report its release, so all are let go
    /// in a way that counts as no press.
    fn drop_buttons(&mut self) -> Vec<(Button, Contact)> {
        let mut contacts = Vec::new();
        if self.buttons.take().is_some() {
            for button in Button::ALL {
                contacts.extend([(button, Contact::Stuck), (button, Contact::Released)]);
            }
        }
        contacts
    }
}
