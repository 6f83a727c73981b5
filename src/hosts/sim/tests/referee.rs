//! Other projects' drivers, which run real displays, as a check on our models and our set-up.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::rc::Rc;

use super::after;
use crate::appliance::Config;
use crate::display::{self, Family, Line, Sent, Wiring};
use crate::hosts::sim::image::{BLACK, Image, LIT};
use crate::hosts::sim::module::Bus;
use crate::render::Drawing;
use crate::testing::still;
use crate::view::Light;

/// I, C or D, and the bytes.
type Write = (char, Vec<u8>);

/// The arguments of `record.py`, and our config for the same display.
fn cases() -> Vec<(String, String)> {
    let mut cases = Vec::from(
        [
            ("sh1106-spi 128 64 2", "board = 'waveshare-oled-1.3'"),
            ("st7789-spi 240 240 0", "board = 'waveshare-lcd-1.3'"),
            ("st7789-spi 320 240 0", "controller = 'st7789'\nsize = '320x240'"),
            ("st7735-spi 128 128 0", "board = 'waveshare-lcd-1.44'"),
            ("pimoroni 240 240 1", "board = 'pirate-audio'"),
            ("pimoroni 320 240 2", "board = 'display-hat-mini'"),
        ]
        .map(|(theirs, ours)| (theirs.to_owned(), ours.to_owned())),
    );
    for chip in ["ssd1306", "sh1106"] {
        for (rows, turns, bus) in [(64, 0, "i2c"), (64, 2, "spi"), (32, 0, "spi"), (32, 2, "i2c")] {
            let config = format!(
                "controller = '{chip}'\nsize = '128x{rows}'\nrotation = {}\ninterface = '{bus}'",
                90 * turns
            );
            cases.push((format!("{chip}-{bus} 128 {rows} {turns}"), config));
        }
    }
    cases
}

fn recorded(arguments: &str) -> Vec<Write> {
    let run = Command::new("python3")
        .arg("tests/referee/record.py")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let write = |line: &str| {
        let bytes =
            (2..line.len()).step_by(2).map(|i| u8::from_str_radix(&line[i..i + 2], 16).unwrap());
        (line.chars().next().unwrap(), bytes.collect())
    };
    String::from_utf8(run.stdout).unwrap().lines().map(write).collect()
}

fn shown(config: &Config, writes: &[Write]) -> Image {
    let mut bus = Bus::new(config);
    bus.set_line(Line::Backlight, true).unwrap();
    for (kind, bytes) in writes {
        let address = config.panel().addresses()[0];
        let sent = if *kind == 'I' {
            bus.write_i2c(address, bytes)
        } else {
            bus.write_spi(*kind == 'D', bytes)
        };
        sent.unwrap();
    }
    bus.0.borrow().view()
}

#[test]
#[ignore = "needs luma.oled, luma.lcd and st7789: .ci/run installs them and runs this"]
fn their_pictures_show_on_our_models() {
    for (theirs, ours) in cases() {
        let config = Config::parse(&format!("{ours}\nbrightness = 1")).unwrap();
        let expected = Image::new(config.panel().size(), |x, y| {
            let colour =
                [(x * x + 3 * y) % 7 < 3, x < y, y % 5 == 0].map(|is_on| 255 * u8::from(is_on));
            match config.panel().chip.family() {
                Family::Oled if colour[0] > 0 => LIT,
                Family::Oled => BLACK,
                _ => colour,
            }
        });
        assert!(shown(&config, &recorded(&theirs)) == expected, "{theirs}");
    }
    for (width, height) in [(16, 2), (20, 4)] {
        let config = format!("controller = 'hd44780'\nsize = '{width}x{height}'");
        let mut talebox = after(&config, "");
        let rows = ["Wolf, goat and", "cabbage: 7 trips", "{third} row", "4th"];
        talebox.appliance.drawing.text = rows[..height].iter().map(|&row| row.into()).collect();
        talebox.bus.0.borrow_mut().reset();
        for (_, bytes) in recorded(&format!("hd44780 {width} {height} 0")) {
            talebox.bus.write_i2c(0x27, &bytes).unwrap();
        }
        assert!(talebox.is_faithful(), "{config}");
    }
}

#[derive(Clone, Default)]
struct Recorder(Rc<RefCell<Vec<Write>>>);

impl Wiring for Recorder {
    fn write_i2c(&mut self, _: u8, bytes: &[u8]) -> Sent {
        self.0.borrow_mut().push(('I', bytes.into()));
        Ok(())
    }

    fn write_spi(&mut self, is_data: bool, bytes: &[u8]) -> Sent {
        self.0.borrow_mut().push((if is_data { 'D' } else { 'C' }, bytes.into()));
        Ok(())
    }

    fn has_reset_line(&self) -> bool {
        false
    }

    fn set_line(&mut self, _: Line, _: bool) -> Sent {
        Ok(())
    }
}

/// The last parameters of each command but those that place pixels.
fn settings(family: Family, writes: &[Write]) -> BTreeMap<u8, Vec<u8>> {
    let mut settings: BTreeMap<u8, Vec<u8>> = BTreeMap::new();
    if family == Family::Oled {
        let commands = writes.iter().flat_map(|(kind, bytes)| match (kind, bytes.split_first()) {
            ('C', _) => &bytes[..],
            ('I', Some((0, commands))) => commands,
            _ => &[],
        });
        let mut bytes = commands.copied();
        while let Some(code) = bytes.next() {
            let parameters = match code {
                0x21 | 0x22 => 2,
                0x20 | 0x81 | 0x8D | 0xA8 | 0xAD | 0xD3 | 0xD5 | 0xD9..=0xDB => 1,
                _ => 0,
            };
            settings.insert(code, bytes.by_ref().take(parameters).collect());
        }
        settings.retain(|code, _| !matches!(code, 0..=0x1F | 0x21 | 0x22 | 0xB0..=0xB7));
        return settings;
    }
    let mut last = 0;
    for (kind, bytes) in writes {
        if *kind == 'C' {
            last = bytes[0];
            settings.insert(last, Vec::new());
        } else {
            settings.entry(last).or_default().extend(bytes);
        }
    }
    settings.retain(|code, _| !(0x2A..=0x2C).contains(code));
    settings
}

#[test]
#[ignore = "needs luma.oled, luma.lcd and st7789: .ci/run installs them and runs this"]
fn the_manual_explains_just_the_differences_between_their_set_up_and_ours() {
    let mut differences: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (theirs, ours) in cases() {
        let (model, recorder) = (Config::parse(&ours).unwrap().panel(), Recorder::default());
        let mut display = display::open(model, recorder.clone());
        display.draw(&Drawing::default());
        display.present(Light::Bright, std::time::Duration::ZERO);
        while still(display.is_starting()) {
            display.present(Light::Bright, display.deadline().unwrap());
        }
        let [ours, theirs] =
            [&recorder.0.take(), &recorded(&theirs)].map(|it| settings(model.chip.family(), it));
        let differing =
            ours.keys().chain(theirs.keys()).filter(|&code| ours.get(code) != theirs.get(code));
        let chip = format!("{:?}", model.chip).to_uppercase();
        differences.entry(chip).or_default().extend(differing.map(|code| format!("{code:02X}")));
    }
    let mut explained: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for line in include_str!("../../../../docs/displays.md").lines() {
        if let ["", chips, codes, _, ""] = line.split('|').collect::<Vec<_>>()[..] {
            for chip in chips.trim().split(", ").filter(|&chip| differences.contains_key(chip)) {
                explained
                    .entry(chip.into())
                    .or_default()
                    .extend(codes.split('`').skip(1).step_by(2).map(String::from));
            }
        }
    }
    assert_eq!(differences, explained);
}
