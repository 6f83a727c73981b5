//! Puts on a card all that its first boot needs.

use std::fs;
use std::path::{Path, PathBuf};

use super::card::{self, CMDLINE_TXT, CONFIG_TXT, Changes};
use super::{cmdline, config_txt, parcel, settings};
use crate::appliance::{Board, CARD_PUZZLES, Config};
use crate::console::failure::{Failure, warn};
use crate::text_file;

const INSTALLER: &str = include_str!("../../packaging/card/read-card");
const READ_ME: &str = include_str!("../../packaging/card/README.txt");

const FOLDER: &str = "talebox";
const CONFIG: &str = "talebox.toml";

/// How every Debian package begins.
const PACKAGE_SIGNATURE: &[u8] = b"!<arch>\n";

pub struct Choices {
    pub card: PathBuf,
    pub board: Board,
    /// With none, a config that is on the card keeps its own.
    pub language: Option<String>,
    /// The same.
    pub children: Option<Vec<String>>,
    pub package: Option<PathBuf>,
}

pub struct Prepared {
    pub has_changed: bool,
    pub package: Package,
    pub has_sound: bool,
    pub has_voices: bool,
    /// What in `config.txt` keeps the board from working.
    pub problems: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Package {
    Copied,
    /// There was none to copy, and the card has one from before.
    Kept,
    Missing,
}

pub fn check(card: &Path) -> Result<(), Failure> {
    if card::is_boot_partition(card) {
        return Ok(());
    }
    Err(Failure::bad(format!(
        "{} is not a Pi's boot partition, which has {CONFIG_TXT} and {CMDLINE_TXT}. Write the card with Raspberry Pi Imager, take it out and put it in again, and choose the drive called bootfs",
        card.display()
    )))
}

/// Every input is read and checked before the first file is written.
pub fn prepare(choices: &Choices) -> Result<Prepared, Failure> {
    let card = &choices.card;
    check(card)?;
    let (ours, beside) = (card.join(FOLDER), parcel::folder_of_the_program().unwrap_or_default());
    if ours.is_symlink() {
        return Err(Failure::bad(format!("{} leads off the card: remove it", ours.display())));
    }
    let (config, new_config) = config_for(&ours, choices)?;
    let (config_txt, problems) = config_txt_for(&card.join(CONFIG_TXT), &config)?;
    let cmdline = cmdline::with_first_boot(&card::read_firmware_file(&card.join(CMDLINE_TXT))?)
        .map_err(|cause| Failure::bad(format!("{}: {cause}", card.join(CMDLINE_TXT).display())))?;
    let package = package(choices.package.as_deref(), &beside)?;
    // Only the 32-bit system has a kernel for the older Pis.
    if card.join("kernel7.img").exists() {
        warn("This card seems to have the 32-bit Raspberry Pi OS. Talebox needs the 64-bit one.");
    }

    let mut changes = Changes::default();
    if let Some(package) = &package {
        changes.add(&ours.join("talebox.deb"), package)?;
    }
    for file in parcel::voices_in(&beside, &config.languages())? {
        changes.add(&ours.join(&file), &parcel::read(&beside.join(&file))?)?;
    }
    if let Some(text) = new_config {
        changes.add(&ours.join(CONFIG), text.as_bytes())?;
    }
    changes.add(&ours.join("README.txt"), READ_ME.as_bytes())?;
    changes.add(&ours.join("first-boot"), INSTALLER.as_bytes())?;
    changes.add(&card.join(CONFIG_TXT), &config_txt)?;
    // This comes last, since it starts all the rest.
    changes.add(&card.join(CMDLINE_TXT), &card::firmware_bytes(&cmdline))?;
    let puzzles = ours.join(CARD_PUZZLES);
    fs::create_dir_all(&puzzles).map_err(|error| card::cannot_write(&puzzles, &error))?;
    Ok(Prepared {
        has_changed: changes.apply()?,
        package: match package {
            Some(_) => Package::Copied,
            None if parcel::packages_in(&ours).is_empty() => Package::Missing,
            None => Package::Kept,
        },
        has_sound: config.settings.sound,
        has_voices: ours.join(parcel::VOICES).is_dir(),
        problems,
    })
}

/// The text of the card's config, or of a fresh one if it has none.
pub fn config_on(card: &Path) -> Result<String, Failure> {
    let path = card.join(FOLDER).join(CONFIG);
    if !path.exists() {
        return Ok(settings::fresh());
    }
    text_file::read(&path)
        .map_err(|error| Failure::bad(format!("{}: cannot be read: {error}", path.display())))
}

/// The card's config with the choices made, and its text if that is new.
fn config_for(folder: &Path, choices: &Choices) -> Result<(Config, Option<String>), Failure> {
    let refused =
        |cause: String| Failure::bad(format!("{}: {cause}", folder.join(CONFIG).display()));
    let old = config_on(&choices.card)?;
    let mut text = settings::with_choices(&old, &choices.board, choices.language.as_deref());
    if let Some(children) = &choices.children {
        text = settings::with_children(&text, children);
    }
    if text != old && old.contains(char::REPLACEMENT_CHARACTER) {
        return Err(refused(format!(
            "some of its letters would be lost: {}",
            text_file::NOT_UTF_8
        )));
    }
    let config = Config::parse_on_a_card(&text, folder)
        .map_err(|error| refused(format!("{error}. Mend the file or delete it, and try again")))?;
    Ok((config, (text != old).then_some(text)))
}

/// The new bytes of `config.txt`, and what in them keeps the board from working.
pub fn config_txt_for(path: &Path, config: &Config) -> Result<(Vec<u8>, Vec<String>), Failure> {
    let chip_select = config.panel().spi.filter(|spi| spi.bus == 0).map(|spi| spi.select);
    let pins = config_txt::board_pins(config.pins_in_use().into_iter(), chip_select);
    let edited =
        config_txt::with_lines(&card::read_firmware_file(path)?, &config.overlays(), &pins);
    edited.notes.iter().map(String::as_str).for_each(warn);
    Ok((card::firmware_bytes(&edited.text), edited.problems))
}

fn package(named: Option<&Path>, beside: &Path) -> Result<Option<Vec<u8>>, Failure> {
    let found = parcel::packages_in(beside);
    let path = match (named, found.as_slice()) {
        (Some(path), _) => path,
        (None, []) => return Ok(None),
        (None, [only]) => only,
        (None, _) => {
            return Err(Failure::bad(format!(
                "there are several packages in {}: keep only one, or name it with --package",
                beside.display()
            )));
        }
    };
    let bytes = parcel::read(path)?;
    if !bytes.starts_with(PACKAGE_SIGNATURE) {
        if !parcel::is_named_deb(path) {
            return Err(Failure::bad(format!("{} is not a .deb package", path.display())));
        }
        warn(&format!("{} seems to be damaged. If so, download it again.", path.display()));
    }
    Ok(Some(bytes))
}
