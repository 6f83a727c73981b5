//! `talebox run`: the box on the Pi's buttons, under systemd or by hand.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sd_notify::NotifyState;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::busy::{self, Busy};
use super::buttons::{self, Attempt, Buttons};
use super::header;
use super::lockout::{Lockout, is_lockout};
use super::log::log;
use super::pictures;
use super::wiring::PiWiring;
use crate::appliance::{Appliance, Config, ConfigError, FaultLog, usual_state_folder};
use crate::engine::{Button, Contact};
use crate::sound::{CardChoice, Player, SoundSystem};

/// The loop wakes this often at least: to feed the watchdog, and to notice a lost edge or a signal
/// that came just before it slept.
const LONGEST_NAP: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// Runs until a signal asks it to stop. An error is a message for the user.
pub fn run(config: &Config) -> Result<(), String> {
    serve(config, usual_state_folder(), || false)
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

/// A running box holds every button's pin that it can, so it leaves none of them free.
fn held_by_another_box(pins: &[(u8, Button)]) -> Option<Busy> {
    let busy = busy::among(&header::chip().ok()?, pins.iter().map(|&(pin, _)| pin)).ok()?;
    if busy.len() < pins.len() {
        return None;
    }
    busy.into_iter().find(Busy::may_be_held_by_a_box)
}

fn serve(
    config: &Config,
    state_folder: Option<PathBuf>,
    is_outdated: impl Fn() -> bool,
) -> Result<(), String> {
    if header::model().is_none() {
        return Err(format!("{}. To try the box here, run `talebox sim`", header::NOT_A_PI));
    }
    let pins: Vec<_> = config.pins.buttons().collect();
    // Two boxes would fight over the panel. The service waits its turn instead.
    if !is_supervised()
        && let Some(busy) = held_by_another_box(&pins)
    {
        return Err(format!(
            "{busy}. If the service is running, stop it with `sudo systemctl stop talebox`"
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
        busy_pins: Vec::new(),
        fault: FaultLog::default(),
        nap: sd_notify::watchdog_enabled()
            .map_or(LONGEST_NAP, |period| LONGEST_NAP.min(period / 4)),
        fed: None,
        is_bus_locked_out: Rc::clone(&wiring.is_locked_out),
        lockout: Lockout::default(),
        needs_restart: false,
        should_stop: || signalled.load(Ordering::Relaxed) || is_outdated(),
    };
    let mut appliance = Appliance::new(config, wiring, state_folder.clone(), buttons::now());
    if config.settings.sound {
        let player = Player::new(CardChoice::on_a_pi(&config.sound));
        appliance.connect(SoundSystem::new(player, config.sound.voice.clone(), state_folder));
    }
    let (mut contacts, mut unloaded) = (Some(Vec::new()), config.pictures());
    while let Some(heard) = contacts {
        let step = appliance.step(&heard, buttons::now());
        step.log.iter().for_each(|line| log(line));
        // A Pi Zero has one core, which the first screen needs.
        if appliance.display_starts_at().is_none() {
            pictures::load_in_the_background(std::mem::take(&mut unloaded));
        }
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
    /// The pins that the log has called busy.
    busy_pins: Vec<u8>,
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
        if self.pins.is_empty() {
            std::thread::sleep(deadline.saturating_sub(buttons::now()));
            return Ok(Vec::new());
        }
        let (buttons, mut contacts) = match &mut self.buttons {
            Some(buttons) => {
                let contacts = buttons.wait(deadline)?;
                (buttons, contacts)
            }
            none => (none.insert(Buttons::new(&self.pins)?), Vec::new()),
        };
        // Pins are taken straight after a wait, when no unread edge can be lost by it.
        let library_before = buttons.library();
        let attempt = buttons.take_free_pins()?;
        if let Some(library) = buttons.library().filter(|&now| Some(now) != library_before) {
            log(&format!("reading the buttons through {library}"));
        }
        for &(pin, button) in &attempt.stuck {
            log(&format!(
                "{button:?} (GPIO {pin}) is down already, and is ignored until it is released"
            ));
            // This contact mutes the whole button, which would swallow a press on another pin.
            if !buttons.has_several_pins(button) {
                contacts.push((button, Contact::Stuck));
            }
        }
        self.log_busy_pins(&attempt);
        Ok(contacts)
    }

    /// Each pin gets one line when it is found busy, and one when it is taken.
    fn log_busy_pins(&mut self, attempt: &Attempt) {
        for busy in attempt.busy.iter().filter(|busy| !self.busy_pins.contains(&busy.pin)) {
            log(&format!(
                "{busy}. The buttons do without that pin until it is free; `talebox doctor` can say more"
            ));
        }
        for (pin, button) in attempt.taken.iter().filter(|(pin, _)| self.busy_pins.contains(pin)) {
            log(&format!("GPIO {pin} is free now, and works as {button:?}"));
        }
        self.busy_pins = attempt.busy.iter().map(|busy| busy.pin).collect();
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
        if self.buttons.take().is_some_and(|buttons| buttons.has_taken_a_pin()) {
            for button in Button::ALL {
                contacts.extend([(button, Contact::Stuck), (button, Contact::Released)]);
            }
        }
        contacts
    }
}
