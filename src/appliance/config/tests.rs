use std::time::Duration;

use proptest::prelude::*;

use super::keys::all_keys;
use super::*;
use crate::display::{Chip, Spi};
use crate::engine::Button;

const PACKAGED: &str = include_str!("../../../packaging/talebox.toml");

#[test]
fn the_packaged_file_and_the_manual_give_every_key_with_its_default() {
    assert_eq!(Config::parse(PACKAGED).unwrap(), Config::default());
    let lines: Vec<_> = PACKAGED
        .lines()
        .filter_map(|line| line.strip_prefix('#'))
        .filter(|line| line.starts_with(char::is_alphabetic))
        .collect();
    let config = Config::parse(&lines.join("\n").replace("/etc/talebox.d", "")).unwrap();
    assert_eq!(config.panel(), Model::default());
    assert_eq!(
        Config { display: DisplayKeys::default(), languages: Languages::default(), ..config },
        Config::default()
    );

    assert_eq!(lines.len(), all_keys(&Config::default()).len());
    let manual = include_str!("../../../docs/configuration.md");
    for (key, default) in lines.iter().map(|line| line.split_once(" = ").unwrap()) {
        assert!(manual.contains(&format!("| `{key}` | `{default}` |")), "{key}");
    }
}

/// Users have stored files like this one, so it must keep its meaning in every release.
#[test]
fn every_key_of_the_first_format_takes_effect() {
    let config = Config::parse(include_str!("../../../tests/stored/config-1.toml")).unwrap();
    let buttons: Vec<_> = config.pins.buttons().collect();
    let (up, down, select, back) = (Button::Up, Button::Down, Button::Select, Button::Back);
    assert_eq!(buttons, [(12, up), (13, down), (16, select), (4, select), (26, back)]);
    assert_eq!((config.pins.reset, config.bus), (Some(25), 3));
    let panel = Model {
        chip: Chip::Sh1106,
        glass: [128, 32].into(),
        turns: 2,
        address: Some(0x3D),
        contrast: 255,
        ..Model::default()
    };
    assert_eq!(config.panel(), panel);
    let named = |name| config.listings.iter().find(|listing| listing.name == name).unwrap().clone();
    let settings = Settings {
        scroll_speed: 20,
        paging: true,
        every_meal: true,
        animate: true,
        watch: true,
        sound: false,
        attract_sound: false,
        start_volume: 40,
        max_volume: 80,
        puzzles: vec![named("river"), named("forest")],
        modes: Some(vec![Mode::Play, Mode::Tale]),
        starts_on_the_doors: false,
        children: Vec::new(),
        start: [("forest".into(), vec![1, 2, 3]), ("river".into(), vec![5, 4, 3])].into(),
        sleep_after: Some(Duration::from_mins(15)),
        return_after: Some(Duration::from_mins(1)),
        attract_after: Some(Duration::from_mins(2)),
        attract_for: Duration::from_mins(3),
        attract_again: None,
        complaint: None,
    };
    assert_eq!(config.settings, settings);
}

#[test]
fn the_bonnet_has_all_seven_of_its_buttons() {
    let config = Config::parse("board = 'Adafruit-Bonnet'").unwrap();
    let pins: Vec<_> = config.pins.buttons().map(|(pin, _)| pin).collect();
    assert_eq!(pins, [17, 22, 23, 4, 6, 27, 5]);
}

#[test]
fn each_part_of_a_board_can_be_replaced_wherever_its_line_stands() {
    let config =
        Config::parse("backlight_pin = 'none'\nboard = 'pirate-audio'\nspi_mode = 2").unwrap();
    assert_eq!(config.panel().spi, Some(Spi { bus: 0, select: 1, hertz: 80_000_000, mode: 2 }));
    assert_eq!(config.pins.outputs(config.panel()), [(9, "dc_pin")]);
    let turned = Config::parse("board = 'display-hat-mini'\nrotation = 90").unwrap().panel();
    assert_eq!((turned.turns, turned.size()), (0, [240, 320].into()));
    for (text, fix) in [
        ("board = 'pirate-audio'\nup_pin = 7", "GPIO 7 carries SPI bus 0"),
        ("board = 'pirate-audio'\nup_pin = 9", "both up_pin and dc_pin"),
        ("controller = 'st7789'\ninterface = 'i2c'", "interface must be \"spi\""),
        ("controller = 'st7789'\noffset = [0, 81]", "at most [0, 80]"),
        ("controller = 'hd44780'\nrotation = 180", "rotation must be 0"),
    ] {
        let message = Config::parse(text).unwrap_err().message;
        assert!(message.starts_with("line 2: ") && message.contains(fix), "{message}");
    }
    assert!(Config::parse("interface = 'spi'\nup_pin = 2").is_ok());
}

#[test]
fn each_mistake_is_named_with_its_line_and_its_fix() {
    for (mistake, fix) in [
        ("brigthness = 5", "Did you mean brightness?"),
        ("Scroll-Speed = 5", "Did you mean scroll_speed?"),
        ("brightness = 101", "from 1 to 100"),
        ("brightness = -1", "from 1 to 100"),
        ("paging = \"yes\"", "true or false"),
        ("paging = ja", "paging must be true or false, without quotes"),
        ("brightness = 5,5", "brightness must be a whole number from 1 to 100"),
        ("brightness =", "brightness must be a whole number"),
        ("brightness = 5 // dim", "Begin a comment with #"),
        ("modes = [tale]", "\"self-test\", in \"quotes\""),
        ("words = \"C:\\Users\"", "Write each \\ twice"),
        ("board = breadboard", "\"quotes\""),
        ("board = \u{201c}breadboard\u{201d}", "straight quotes"),
        ("paging =\u{a0}true", "non-breaking space"),
        ("board = \"pico\"", "\"breadboard\" or \"adafruit-bonnet\""),
        ("address = 0x78", "0x3C (printed on panels as 0x78)"),
        ("bus = 1", "only one line"),
        ("[panel]", "no sections"),
        ("up_pin = 40", "BCM number"),
        ("up_pin = 22", "both up_pin and down_pin"),
        ("reset_pin = 27", "both back_pin and reset_pin"),
        ("back_pin = 3", "carries I2C bus 1"),
        ("size = '240x240'", "with this controller, size must be \"128x64\" or"),
        ("rotation = 90", "rotation must be 0 or 180"),
        ("address = 0x27", "0x3C (printed on panels as 0x78)"),
        ("corner_pins = [1, 2]", "a list of 4"),
        ("puzzles = []", "one or more"),
        ("modes = [\"self-test\"]", "add \"tale\""),
        ("start_forest = [1, 2]", "[goats, wolves, lions]"),
        ("start_river = [1, 2, 2]", "no more wolves than chickens"),
        ("attract_after_seconds = 600", "less than sleep_after_seconds"),
    ] {
        let message = Config::parse(&format!("bus = 1\r\n\r\n{mistake}\r\n")).unwrap_err().message;
        assert!(message.starts_with("line 3: ") && message.contains(fix), "{mistake}: {message}");
    }
}

#[test]
fn a_bad_file_still_says_which_panel_to_complain_on_and_claims_no_clashing_pin() {
    for mistake in ["up_pin = 2", "colour = red"] {
        let error = Config::parse(&format!("{mistake}\ncontroller = \"sh1106\"")).unwrap_err();
        assert_eq!(error.salvaged.panel().chip, Chip::Sh1106);
        assert_eq!(error.salvaged.pins, Pins::default());
    }
}

#[test]
fn a_file_from_notepad_means_the_same_in_each_of_its_encodings() {
    let text = "# Caf\u{e9}\r\nsize = \"128x32\"\r\n";
    let marked = format!("\u{feff}{text}");
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ] {
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(Config::load(Some(file.path())).unwrap().panel().glass.height, 32);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn a_mangled_file_is_read_or_refused_at_a_line(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<char>()), 1..6),
    ) {
        let mut text: Vec<_> = include_str!("../../../tests/stored/config-1.toml").chars().collect();
        for (place, letter) in edits {
            *place.get_mut(&mut text) = letter;
        }
        if let Err(ConfigError { message, .. }) = Config::parse(&String::from_iter(text)) {
            prop_assert!(message.starts_with("line ") && !message.contains(char::is_control));
        }
    }
}

#[test]
fn a_key_is_suggested_only_if_it_is_near() {
    let message = |key| Config::parse(&format!("{key} = 1")).unwrap_err().message;
    for (typed, meant) in [
        ("Brigthness", "brightness"),
        ("scroll-speed", "scroll_speed"),
        ("sleep_after", "sleep_after_seconds"),
        ("speed", "scroll_speed"),
    ] {
        assert!(message(typed).ends_with(&format!("Did you mean {meant}?")), "{typed}");
    }
    for far in ["title", "colour", "x"] {
        assert!(!message(far).contains("Did you mean"), "{far}");
    }
}
