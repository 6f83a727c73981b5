//! The box in a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::image::{DIMMED, Image};
use super::keys::{self, Keys};
use super::module::Bus;
use super::{glyphs, mosaic};
use crate::appliance::{Appliance, Config, usual_state_folder};
use crate::display::Family;
use crate::engine::{Button, Contact};
use crate::sound::{CardChoice, Player, SoundSystem};

/// Whether the terminal was asked to report key releases, and must be asked to stop.
static ENHANCED: AtomicBool = AtomicBool::new(false);

pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs until the user quits, and returns the log.
pub fn run(config: &Config) -> io::Result<Vec<String>> {
    restore_on_a_sudden_exit()?;
    let result = take_over().and_then(|()| play(config));
    restore();
    result
}

fn play(config: &Config) -> io::Result<Vec<String>> {
    let bus = Bus::new(config);
    let keys = Keys::new(ENHANCED.load(Ordering::Relaxed) || cfg!(windows));
    let mut window = Window { bus, keys, began: Instant::now(), shown: None };
    let mut appliance =
        Appliance::new(config, window.bus.clone(), usual_state_folder(), window.now());
    appliance.load_pictures(config);
    if config.settings.sound {
        let player = Player::new(CardChoice::on_a_desktop(&config.sound));
        appliance.connect(SoundSystem::new(
            player,
            config.sound.voice.clone(),
            usual_state_folder(),
        ));
    }
    let (mut contacts, mut log) = (Some(Vec::new()), Vec::new());
    while let Some(heard) = contacts {
        let step = appliance.step(&heard, window.now());
        log.extend(step.log);
        window.paint(&appliance.drawing.text)?;
        contacts = window.listen(step.deadline)?;
    }
    Ok(log)
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    if terminal::supports_keyboard_enhancement().unwrap_or(false) {
        ENHANCED.store(true, Ordering::Relaxed);
        // Enter's release is reported only when all keys are.
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(io::stdout(), PushKeyboardEnhancementFlags(flags))?;
    }
    Ok(())
}

/// Each step is tried even if the one before it failed.
fn restore() {
    if ENHANCED.swap(false, Ordering::Relaxed) {
        execute!(io::stdout(), PopKeyboardEnhancementFlags).ok();
    }
    execute!(
        io::stdout(),
        SetAttribute(Attribute::Reset),
        EnableLineWrap,
        cursor::Show,
        LeaveAlternateScreen
    )
    .ok();
    terminal::disable_raw_mode().ok();
}

fn restore_on_a_sudden_exit() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        // A thread of its own, because crossterm's poll never returns once the terminal has gone.
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        std::thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let _no_more_frames = io::stdout().lock();
                restore();
                std::process::exit(128 + signal);
            }
        })?;
    }
    Ok(())
}

struct Window {
    bus: Bus,
    keys: Keys,
    began: Instant,
    shown: Option<Image>,
}

impl Window {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn paint(&mut self, words: &[String]) -> io::Result<()> {
        let view = self.bus.0.borrow().view();
        if self.shown.as_ref() == Some(&view) {
            return Ok(());
        }
        let (columns, rows) = terminal::size()?;
        let mut out = Vec::new();
        if self.shown.is_none() {
            queue!(out, Clear(ClearType::All))?;
        }
        queue!(
            out,
            SetAttribute(if view.pixels.contains(&DIMMED) {
                Attribute::Dim
            } else {
                Attribute::Reset
            })
        )?;
        let lines = if self.bus.0.borrow().model.chip.family() == Family::Colour {
            mosaic::lines(&view, words, columns.into(), rows.into())
        } else {
            glyphs::lines(&view, columns.into(), rows.into())
        };
        for (row, line) in (0..rows).zip(lines) {
            queue!(out, cursor::MoveTo(0, row), Print(line))?;
        }
        self.shown = Some(view);
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }

    /// Waits for a key, until the deadline at the latest. Returns `None` when the user quits.
    fn listen(&mut self, deadline: Option<Duration>) -> io::Result<Option<Vec<(Button, Contact)>>> {
        let deadline = deadline.into_iter().chain(self.keys.deadline()).min();
        let mut contacts = Vec::new();
        if event::poll(
            deadline
                .map_or(Duration::from_hours(1), |deadline| deadline.saturating_sub(self.now())),
        )? {
            match event::read()? {
                Event::Key(key) if keys::quits(key) => return Ok(None),
                Event::Key(key) => contacts = self.keys.contacts(key, self.now()),
                Event::Resize(..) => self.shown = None,
                _ => {}
            }
        }
        contacts.extend(self.keys.releases(self.now()));
        Ok(Some(contacts))
    }
}
