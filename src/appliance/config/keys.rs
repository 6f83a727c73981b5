//! Every key of the config file, and what it sets.

use std::time::Duration;

use embedded_graphics::prelude::Size;
use toml::de::DeValue;

use super::display::{OLED_ADDRESSES, has_address};
use super::{Config, boards, puzzles};
use crate::display::Chip;
use crate::engine::Mode;
use crate::library::Listing;
use crate::name;
use crate::text_file::{nearest, quote};
use crate::toml_file::{Expected, Value};

type Setter = fn(&mut Config, Value<'_>) -> Result<(), Expected>;

const MODES: &[(&str, Mode)] = &[
    ("game", Mode::Game),
    ("listen", Mode::Listen),
    ("bedtime", Mode::Bedtime),
    ("tale", Mode::Tale),
    ("guess", Mode::Guess),
    ("play", Mode::Play),
    ("watch", Mode::Watch),
    ("race", Mode::Race),
    ("self-test", Mode::SelfTest),
];
const CHIPS: &[(&str, Chip)] = &[
    ("ssd1306", Chip::Ssd1306),
    ("sh1106", Chip::Sh1106),
    ("st7789", Chip::St7789),
    ("st7735s", Chip::St7735s),
    ("hd44780", Chip::Hd44780),
];
const INTERFACES: &[(&str, bool)] = &[("i2c", false), ("spi", true)];

#[rustfmt::skip]
const KEYS: &[(&str, Setter)] = &[
    ("board", set_board),
    ("up_pin", |c, v| button_pins(v).map(|pins| c.pins.buttons[0] = pins)),
    ("down_pin", |c, v| button_pins(v).map(|pins| c.pins.buttons[1] = pins)),
    ("select_pin", |c, v| button_pins(v).map(|pins| c.pins.buttons[2] = pins)),
    ("back_pin", |c, v| button_pins(v).map(|pins| c.pins.buttons[3] = pins)),
    ("corner_pins", |c, v| v.unless("none", |v| v.several(Value::pin)).map(|pins| c.pins.corners = pins)),
    ("reset_pin", |c, v| v.unless("none", Value::pin).map(|pin| c.pins.reset = pin)),
    ("dc_pin", |c, v| v.pin().map(|pin| c.pins.dc = pin)),
    ("backlight_pin", |c, v| v.unless("none", Value::pin).map(|pin| c.pins.backlight = pin)),
    ("controller", |c, v| v.word(CHIPS).map(|chip| c.display.chip = Some(chip))),
    ("size", |c, v| v.unless("auto", size).map(|size| c.display.size = size)),
    ("interface", |c, v| v.unless("auto", |v| v.word(INTERFACES)).map(|spi| c.display.is_spi = spi)),
    ("bus", |c, v| v.byte(0..=255).map(|bus| c.bus = bus)),
    ("address", |c, v| address(v).map(|address| c.display.address = address)),
    ("spi_bus", |c, v| v.byte(0..=255).map(|bus| c.display.spi_bus = bus)),
    ("spi_select", |c, v| v.byte(0..=2).map(|line| c.display.spi_select = line)),
    ("spi_mhz", |c, v| v.unless("auto", |v| v.number(1..=125)).map(|mhz| c.display.spi_mhz = mhz)),
    ("spi_mode", |c, v| v.byte(0..=3).map(|mode| c.display.spi_mode = mode)),
    ("rotation", |c, v| turns(v).map(|turns| c.display.rotation = turns)),
    ("mounting", |c, v| v.unless("auto", turns).map(|turns| c.display.mounting = turns)),
    ("invert", |c, v| v.unless("auto", Value::flag).map(|on| c.display.is_inverted = on)),
    ("bgr", |c, v| v.unless("auto", Value::flag).map(|on| c.display.is_bgr = on)),
    ("offset", |c, v| v.unless("auto", |v| v.several(|v| v.number(0..=320)))
        .map(|offset| c.display.offset = offset.map(Size::from))),
    ("brightness", |c, v| v.number(1..=100).map(|percent| c.display.contrast = Some(contrast(percent)))),
    ("sleep_after_seconds", |c, v| v.delay().map(|delay| c.settings.sleep_after = delay)),
    ("scroll_speed", |c, v| v.number(1..=70).map(|speed| c.settings.scroll_speed = speed)),
    ("paging", |c, v| v.flag().map(|on| c.settings.paging = on)),
    ("every_meal", |c, v| v.flag().map(|on| c.settings.every_meal = on)),
    ("animate", |c, v| v.flag().map(|on| c.settings.animate = on)),
    ("language", |c, v| v.language().map(|code| c.languages.first = Some(code))),
    ("languages", |c, v| v.list_or_none(Value::language).map(|codes| c.languages.offered = codes)),
    ("words", |c, v| v.path().map(|file| c.languages.file = file)),
    ("children", |c, v| children(v).map(|names| c.settings.children = names)),
    ("watch", |c, v| v.flag().map(|on| c.settings.watch = on)),
    ("sound", |c, v| v.flag().map(|on| c.settings.sound = on)),
    ("sound_card", |c, v| v.unless("auto", card).map(|name| c.sound.card = name)),
    ("voice", |c, v| Ok(v.0.as_str().unwrap_or_default().parse().map(|voice| c.sound.voice = voice)?)),
    ("max_volume", |c, v| v.number(1..=100).map(|percent| c.settings.max_volume = percent)),
    ("attract_sound", |c, v| v.flag().map(|on| c.settings.attract_sound = on)),
    ("puzzles", puzzles::choose),
    // The folder has been read already, since other keys may name its files.
    ("puzzle_folder", |_, v| v.path().map(drop)),
    ("modes", |c, v| v.unless("auto", |v| v.list(|v| v.word(MODES))).map(|list| c.settings.modes = list)),
    ("start_on", |c, v| v.word(&[("auto", false), ("menu", true)]).map(|on| c.settings.starts_on_the_doors = on)),
    ("return_after_seconds", |c, v| v.delay().map(|delay| c.settings.return_after = delay)),
    ("attract_after_seconds", |c, v| v.delay().map(|delay| c.settings.attract_after = delay)),
    ("attract_for_seconds", |c, v| v.number(1..=3600)
        .map(|seconds| c.settings.attract_for = Duration::from_secs(seconds.into()))),
    ("attract_again_seconds", |c, v| v.delay().map(|delay| c.settings.attract_again = delay)),
];

/// An error names the key and the fix.
pub(super) fn set(config: &mut Config, key: &str, value: &DeValue<'_>) -> Result<(), String> {
    let must_be = |expected| format!("{key} must be {expected}");
    for listing in &config.listings {
        if let Some(set) = listing.dials_with_start_key().filter(|_| key == start_key(listing)) {
            let counts = Value(value).counts(set).map_err(must_be)?;
            config.settings.start.insert(listing.name.clone(), counts);
            return Ok(());
        }
    }
    match KEYS.iter().find(|(name, _)| *name == key) {
        Some((_, set)) => set(config, Value(value)).map_err(must_be),
        None if value.is_table() => Err(format!(
            "there are no sections or tables: remove {} and write each setting as name = value",
            quote(key)
        )),
        None => Err(match nearest_key(config, key) {
            Some(nearest) => format!("{} is not a setting. Did you mean {nearest}?", quote(key)),
            None => {
                format!("{} is not a setting. Remove it: the manual lists them all", quote(key))
            }
        }),
    }
}

/// Sets each key that the board stands for, its overlays and its sound card.
fn set_board(config: &mut Config, name: Value<'_>) -> Result<(), Expected> {
    for (key, value) in &boards::named(name)? {
        let value = Value(value.get_ref());
        match key.get_ref().as_ref() {
            "sold_as" => value.0.as_str().unwrap_or_default().clone_into(&mut config.board),
            "overlays" => config.overlays = value.list(boards::overlay)?,
            "sound_overlays" => config.sound_overlays = value.list(boards::overlay)?,
            "sound_card" => config.sound.board_card = Some(card(value)?),
            key => set(config, key, value.0)?,
        }
    }
    Ok(())
}

/// The key that was probably meant: one that is a few slips away, or that has this as its words.
fn nearest_key(config: &Config, typed: &str) -> Option<String> {
    let typed = typed.to_lowercase().replace(['-', ' '], "_");
    let all = all_keys(config);
    let names = all.iter().map(String::as_str);
    let has_its_words =
        |name: &&str| typed.split('_').all(|word| name.split('_').any(|own| own == word));
    let shortened = names.clone().filter(has_its_words).min_by_key(|name| name.len());
    nearest(&typed, names).or(shortened).map(str::to_owned)
}

/// The fixed keys, and one for each puzzle that has dials.
pub(super) fn all_keys(config: &Config) -> Vec<String> {
    let with_dials =
        config.listings.iter().filter(|listing| listing.dials_with_start_key().is_some());
    let fixed = KEYS.iter().map(|&(name, _)| name.to_owned());
    fixed.chain(with_dials.map(|listing| start_key(listing))).collect()
}

pub(super) fn start_key(listing: &Listing) -> String {
    format!("start_{}", listing.name)
}

fn button_pins(value: Value<'_>) -> Result<Vec<u8>, Expected> {
    value.unless("none", |value| value.list(Value::pin)).map(Option::unwrap_or_default)
}

fn children(value: Value<'_>) -> Result<Vec<String>, Expected> {
    let typed =
        value.items().unwrap_or_else(|| Vec::from_iter(Some(value).filter(|it| !it.is(""))));
    let names = typed.iter().map(|it| name::of_a_child(it.0.as_str().unwrap_or_default()));
    let names = names.collect::<Result<_, _>>();
    name::of_the_children(
        names.map_err(|one| format!("a list such as [\"Mia\", \"Leo\"], each {one}"))?,
    )
}

fn card(value: Value<'_>) -> Result<String, Expected> {
    let name = value
        .0
        .as_str()
        .map(str::trim)
        .filter(|name| !name.is_empty() && !name.contains(char::is_control));
    name.map(str::to_owned).ok_or_else(|| "a card's name in quotes, as `aplay -l` shows it".into())
}

fn size(value: Value<'_>) -> Result<Size, Expected> {
    // The first two chips have the same sizes.
    let sizes: Vec<_> = CHIPS[1..].iter().flat_map(|(_, chip)| chip.sizes()).collect();
    let names: Vec<_> =
        sizes.iter().map(|size| format!("{}x{}", size.width, size.height)).collect();
    value.word(&names.iter().map(String::as_str).zip(sizes).collect::<Vec<_>>())
}

fn address(value: Value<'_>) -> Result<Option<u8>, Expected> {
    let is_named = |&address: &u8| {
        value.integer() == Some(address.into()) || value.is(&format!("{address:#x}"))
    };
    // A backpack's addresses include the OLEDs'.
    match (0..0x80).filter(|&address| has_address(Chip::Hd44780, address)).find(is_named) {
        None if !value.is("auto") => {
            Err(format!("{OLED_ADDRESSES}, or a character LCD's, such as 0x27"))
        }
        address => Ok(address),
    }
}

fn turns(value: Value<'_>) -> Result<u8, Expected> {
    let turns = (0..4).find(|&turns| value.integer() == Some(90 * u32::from(turns)));
    turns.ok_or_else(|| "0 or 180, or for a colour LCD also 90 or 270, without quotes".into())
}

fn contrast(percent: u32) -> u8 {
    u8::try_from(percent * 255 / 100).unwrap_or(u8::MAX)
}
