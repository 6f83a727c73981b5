//! The config file: flat TOML in which every key has a default.

mod boards;
mod display;
mod keys;
mod languages;
mod pins;
mod puzzles;
#[cfg(test)]
mod tests;
mod value;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use toml::de::DeTable;

use crate::display::{Family, Model};
use crate::engine::{Mode, Settings};
use crate::file_name;
use crate::library::{self, Listing};
use crate::render::{Medium, Surface};
use crate::sound::{SoundSettings, VoiceChoice};
use crate::text_file::{self, line_at};
use crate::toml_file::{Mistake, Parsed, Value};
use crate::words::{self, Words};
pub use boards::{Board, board_named, boards};
use display::DisplayKeys;
use languages::Languages;
pub use languages::{SANDBOX_ADVICE, is_hidden_from_the_service};
pub use pins::{I2S_PINS, Pins};

/// The config that `talebox setup` puts on the card, as the Pi sees it. It wins over the other.
const ON_THE_CARD: &str = "/boot/firmware/talebox/talebox.toml";
const IN_ETC: &str = "/etc/talebox.toml";

/// The folder for puzzles beside the card's config.
pub const CARD_PUZZLES: &str = "puzzles";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// The board's name, as it is sold.
    pub board: String,
    pub pins: Pins,
    pub bus: u8,
    /// The lines that the board needs in the Pi's `config.txt`: always, and for its sound.
    overlays: Vec<String>,
    sound_overlays: Vec<String>,
    display: DisplayKeys,
    /// Every puzzle that the settings may name.
    pub listings: Vec<Rc<Listing>>,
    pub puzzle_folder: Option<PathBuf>,
    /// The name of each file there that gives no puzzle, and why. The folder itself has no name.
    pub broken_puzzles: Vec<(String, String)>,
    pub settings: Settings,
    pub languages: Languages,
    /// One for each language on offer. The box starts in the first.
    pub words: Vec<Rc<Words>>,
    /// Whether a grown-up may choose a built-in language that is not on offer.
    pub has_spare_languages: bool,
    pub sound: SoundSettings,
}

impl Default for Config {
    fn default() -> Self {
        let listings = library::listings();
        Self {
            board: "An OLED and buttons that you wired yourself".into(),
            pins: Pins::default(),
            bus: 1,
            overlays: Vec::new(),
            sound_overlays: Vec::new(),
            display: DisplayKeys::default(),
            settings: Settings::new(listings.clone()),
            listings,
            puzzle_folder: None,
            broken_puzzles: Vec::new(),
            languages: Languages::default(),
            words: vec![Rc::new(Words::english())],
            has_spare_languages: true,
            sound: SoundSettings::default(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ConfigError {
    /// The line, what is wrong with it, and the fix.
    pub message: String,
    /// All that was right, which is the best guess at how to show the message on the panel.
    pub salvaged: Box<Config>,
}

/// Something wrong, and the keys that it may be blamed on.
struct Conflict {
    keys: Vec<String>,
    message: String,
}

impl Conflict {
    fn new(keys: &[&str], message: impl Into<String>) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), message: message.into() }
    }
}

impl Config {
    /// The codes of the languages on offer, without their regions.
    #[cfg(feature = "cli")]
    pub fn languages(&self) -> Vec<&str> {
        let mut codes: Vec<_> =
            self.words.iter().filter_map(|it| it.code().split('-').next()).collect();
        codes.sort_unstable();
        codes.dedup();
        codes
    }

    /// The named file, or else the usual one.
    pub fn path(named: Option<&Path>) -> &Path {
        let on_the_card = Some(Path::new(ON_THE_CARD)).filter(|path| path.exists());
        named.or(on_the_card).unwrap_or(Path::new(IN_ETC))
    }

    /// Reads the named file. Without a name, reads the usual file if there is one.
    pub fn load(named: Option<&Path>) -> Result<Self, ConfigError> {
        let path = Self::path(named);
        let is_on_the_card = path == Path::new(ON_THE_CARD);
        let usual = Some(if is_on_the_card { CARD_PUZZLES } else { puzzles::USUAL_FOLDER }.into());
        let loaded = match text_file::read(path) {
            Ok(text) => Self::parse_in(&text, path.parent().unwrap_or(Path::new("")), usual),
            Err(error) if error.kind() == ErrorKind::NotFound && named.is_none() => {
                Self::parse_in("", Path::new(""), usual)
            }
            Err(error) => Err(ConfigError {
                message: format!("cannot be read: {error}"),
                salvaged: Box::default(),
            }),
        };
        loaded.map_err(|error| ConfigError {
            message: format!("{}: {}", path.display(), error.message),
            ..error
        })
    }

    /// The files that it has named, itself or through its puzzles.
    pub fn files(&self) -> Vec<PathBuf> {
        let puzzles = self.puzzle_folder.iter().flat_map(|it| library::files_in(it)).flatten();
        let mut files: Vec<_> = puzzles.flat_map(|file| library::files_of(&file)).collect();
        files.extend(self.languages.file.as_deref().and_then(|it| words::file_meant(it).ok()));
        files.extend(self.sound.voice.files());
        files
    }

    /// The lines that this box needs in the Pi's `config.txt`.
    pub fn overlays(&self) -> Vec<String> {
        // Any other bus is the owner's to set up.
        let bus = match self.panel().spi {
            Some(spi) => (spi.bus == 0).then_some("dtparam=spi=on"),
            None => (self.bus == 1).then_some("dtparam=i2c_arm=on"),
        };
        let for_sound = self.sound_overlays.iter().filter(|_| self.settings.sound);
        let of_the_board = self.overlays.iter().chain(for_sound).cloned();
        bus.map(str::to_owned).into_iter().chain(of_the_board).collect()
    }

    /// The pins of the buttons, of the display but for its bus, and of the board's sound.
    pub fn pins_in_use(&self) -> Vec<u8> {
        let mut pins: Vec<_> = self.pins.buttons().map(|(pin, _)| pin).collect();
        pins.extend(self.pins.outputs(self.panel()).iter().map(|&(pin, _)| pin));
        for line in self.sound_overlays.iter().filter(|_| self.settings.sound) {
            match line.strip_prefix("gpio=").and_then(|it| it.split('=').next()) {
                Some(pin) => pins.extend(pin.parse::<u8>()),
                None => pins.extend(I2S_PINS),
            }
        }
        pins
    }

    pub fn panel(&self) -> Model {
        self.display.model()
    }

    pub fn surface(&self) -> Surface {
        let medium = match self.panel().chip.family() {
            Family::Oled => Medium::Monochrome,
            Family::Colour => Medium::Colour,
            Family::Character => Medium::Characters,
        };
        let button = |pin| self.pins.buttons().find(|&(own, _)| own == pin).map(|(_, it)| it);
        let corners = self.pins.corners.map(|mut pins| {
            // The buttons turn with the board.
            pins.rotate_left(self.display.rotation.into());
            pins.map(button)
        });
        Surface { size: self.panel().size(), medium, corners }
    }

    /// The same box, showing what is wrong with its config and nothing else.
    pub fn complaining(mut self, message: String) -> Self {
        self.settings = Settings { complaint: Some(message), ..Settings::new(Vec::new()) };
        self
    }

    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        Self::parse_in(text, Path::new(""), None)
    }

    /// Reads a text as the box would if it were the config in this folder of a card.
    pub fn parse_on_a_card(text: &str, folder: &Path) -> Result<Self, ConfigError> {
        Self::parse_in(text, folder, Some(CARD_PUZZLES.into()))
    }

    /// Files that the text names are looked for from `folder`. `puzzles` is read if it names no other.
    fn parse_in(text: &str, folder: &Path, puzzles: Option<PathBuf>) -> Result<Self, ConfigError> {
        let parsed = Parsed::new(text, "Keep only one line for each setting, and no [sections]");
        let table = &parsed.table;
        let mut config = Self::default();
        let named = table.get("puzzle_folder").and_then(|value| Value(value.get_ref()).path().ok());
        let is_named = named.is_some();
        if let Some(puzzles) = named.unwrap_or(puzzles) {
            config.read_puzzles(&folder.join(puzzles), is_named);
        }
        let syntax_error = parsed.explained_error(|table| config.clone().set_all(table).0);
        let (mistakes, board_pins) = config.set_all(table);
        // Only a comment may have lost a letter. Of two problems on a line, the first is reported.
        let garbled = table.values().map(toml::Spanned::span).find(|span| {
            text.get(span.clone()).is_some_and(|value| value.contains(char::REPLACEMENT_CHARACTER))
        });
        let garbled =
            garbled.map(|span| Mistake { at: span.start, cause: text_file::NOT_UTF_8.into() });
        let mut problems: Vec<_> =
            garbled.into_iter().chain(syntax_error).chain(mistakes).collect();
        if problems.is_empty()
            && let Some(conflict) = config.conflict().or_else(|| config.load_files(folder).err())
        {
            let blamed = conflict
                .keys
                .iter()
                .filter_map(|key| table.get(key.as_str()))
                .map(|value| value.span().start);
            problems.push(Mistake { at: blamed.max().unwrap_or(0), cause: conflict.message });
        }
        // Pins that clash must not be touched: claiming one of the bus's would cut the panel off.
        if config.pins.clash(config.panel(), config.bus).is_some() {
            config.pins = board_pins;
        }
        if config.pins.buttons().next().is_none() {
            let is_rest_set = table.contains_key("attract_again_seconds");
            config.settings.do_without_buttons(is_rest_set);
        }
        match problems
            .into_iter()
            .map(|Mistake { at, cause }| (line_at(text, at).0, cause))
            .min_by_key(|&(line, _)| line)
        {
            None => Ok(config),
            Some((line, message)) => Err(ConfigError {
                message: format!("line {line}: {message}"),
                salvaged: Box::new(config),
            }),
        }
    }

    /// Sets every key that is right. Returns the mistakes, and the pins as the board has them.
    fn set_all(&mut self, table: &DeTable<'_>) -> (Vec<Mistake>, Pins) {
        let mut lines: Vec<_> = table.iter().collect();
        // The other keys replace the board's, wherever they stand.
        lines.sort_by_key(|(key, _)| key.get_ref() != "board");
        let (mut mistakes, mut board_pins) = (Vec::new(), Pins::default());
        for (key, value) in lines {
            if let Err(cause) = keys::set(self, key.get_ref(), value.get_ref()) {
                mistakes.push(Mistake { at: value.span().start, cause });
            }
            if key.get_ref() == "board" {
                board_pins = self.pins.clone();
            }
        }
        (mistakes, board_pins)
    }

    fn load_files(&mut self, folder: &Path) -> Result<(), Conflict> {
        if let VoiceChoice::Piper(model) = &mut self.sound.voice {
            *model = file_name::find(&folder.join(&model))
                .map_err(|error| Conflict::new(&["voice"], error.to_string()))?;
        }
        if self.languages != Languages::default() {
            self.languages.file = self.languages.file.take().map(|file| folder.join(file));
            self.words = self.languages.load()?;
        }
        Ok(())
    }

    /// Settings that are each fine, and cannot be had together.
    fn conflict(&self) -> Option<Conflict> {
        let Settings { puzzles, attract_after, sleep_after, start, .. } = &self.settings;
        let shows_a_puzzle = |mode: &Mode| match mode {
            Mode::Guess => puzzles.iter().any(|listing| listing.guessing.is_some()),
            Mode::Watch => puzzles.iter().any(|listing| listing.is_watchable),
            Mode::Bedtime => self.settings.sound,
            other => *other != Mode::SelfTest && !puzzles.is_empty(),
        };
        if self.settings.modes.as_ref().is_some_and(|modes| !modes.iter().any(shows_a_puzzle)) {
            let message = "the menu would show no puzzle: add \"tale\" to modes";
            return Some(Conflict::new(&["modes", "puzzles"], message));
        }
        if attract_after.zip(*sleep_after).is_some_and(|(attract, sleep)| attract >= sleep) {
            return Some(Conflict::new(
                &["attract_after_seconds", "sleep_after_seconds"],
                "the panel would sleep first: make attract_after_seconds less than sleep_after_seconds",
            ));
        }
        for listing in &self.listings {
            if let (Some(set), Some(counts)) =
                (listing.dials_with_start_key(), start.get(&listing.name))
                && (set.game)(counts).is_err()
            {
                let key = keys::start_key(listing);
                return Some(Conflict::new(&[&key], format!("{key} needs {}", set.requirement)));
            }
        }
        self.display.conflict().or_else(|| self.pins.clash(self.panel(), self.bus))
    }
}
