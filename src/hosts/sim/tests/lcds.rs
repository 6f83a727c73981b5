//! Colour and character LCDs.

use super::cost::turns;
use super::mashing::assert_clean;
use super::{FERRIES, LCDS, PUZZLES, RACES, SKIP_RULES, Simulator, TALE, after};
use crate::appliance::Config;
use crate::hosts::sim::image::BLACK;
use crate::testing::still;

const CHARACTERS: &str = LCDS[3];

#[test]
fn a_tale_reaches_the_glass_of_every_board_whichever_way_up() {
    let boards = ["pirate-audio", "display-hat-mini", "waveshare-lcd-1.3", "waveshare-lcd-1.44"];
    let loose = "controller = 'st7735s'\nsize = '160x128'";
    let low_glass = "controller = 'st7789'\noffset = [0, 80]";
    let colour = boards.map(|board| format!("board = '{board}'")).into_iter();
    for display in colour.chain([loose, low_glass].map(String::from)) {
        for rotation in [0, 90, 180, 270] {
            let mut talebox =
                after(&format!("{display}\nrotation = {rotation}\nscroll_speed = 30"), TALE);
            for step in ["wait:3100", "wait:2100", "up", "select", "hold:select:700", "select"] {
                assert_clean(talebox.then(step));
            }
        }
    }
}

#[test]
fn a_backlight_pin_does_not_darken_a_display_that_has_no_such_line() {
    for controller in ["ssd1306", "hd44780"] {
        let config = format!("board = 'pirate-audio'\ncontroller = '{controller}'");
        assert!(after(&config, "select").report().lit, "{controller}");
    }
}

#[test]
fn every_tale_is_clean_from_end_to_end_on_every_lcd() {
    for display in LCDS {
        for way in [TALE.into(), format!("{FERRIES}, open(The whole farm)")] {
            let mut talebox = after(&format!("{display}scroll_speed = 70"), &way);
            while still(!talebox.then("wait:700").report().ended) {
                assert_clean(&talebox);
            }
        }
    }
}

#[test]
fn the_scene_stays_above_the_scrolling_text() {
    let mut talebox = after(&format!("{}animate = false", LCDS[0]), &format!("{TALE}, wait:7000"));
    let (before, later) = (talebox.view(), talebox.then("wait:1000").view());
    let stage = 124 * before.width;
    assert!(before.pixels[..stage] == later.pixels[..stage] && before != later);
}

#[test]
fn a_label_sits_in_the_corner_of_its_button_however_the_board_is_turned() {
    // The self-test apart, Up's tab is the only one with no word, and so the narrowest.
    let narrowest = |config: &str| {
        let view = after(config, "").view();
        let tab = view.pixel(0, 0);
        let corners = [(30, 0), (209, 0), (209, 239), (30, 239)];
        corners.iter().position(|&(x, y)| view.pixel(x, y) != tab)
    };
    assert_eq!(narrowest(LCDS[0]), Some(0));
    assert_eq!(narrowest("board = 'pirate-audio'\nrotation = 180"), Some(2));
    assert_eq!(narrowest("board = 'pirate-audio'\nup_pin = 16\nback_pin = 5"), Some(1));
}

#[test]
fn a_colour_lcd_is_sent_far_less_than_whole_frames() {
    for board in ["waveshare-lcd-1.3", "display-hat-mini", "pirate-audio"] {
        let config = format!("board = '{board}'");
        let [steps, _] = turns(&mut after(&config, TALE), "wait:75000");
        let (mean, largest) =
            (steps.iter().sum::<u64>() / steps.len() as u64, steps.iter().max().unwrap());
        let mut press = 0;
        for (counts, script) in [(999, "up"), (9999, "down"), (17, "select")] {
            let config = format!("{config}\nstart_forest = [{counts}, 55, 6]");
            press = press.max(turns(&mut after(&config, ""), script)[0].iter().sum());
        }
        println!("{board}: {mean} bytes a step and {largest} at most, and {press} for a press");
        // Thirty frames a second at 32 MHz.
        assert!(
            steps.len() > 900 && mean <= 43_200 && *largest <= 4_000_000 / 30 && press <= 11_500
        );
    }
}

#[test]
fn a_sleeping_lcd_is_dark_and_is_sent_nothing() {
    for display in LCDS {
        let mut talebox = after(&format!("{display}sleep_after_seconds = 3"), "wait:4000");
        assert!(talebox.view().pixels.iter().all(|&pixel| pixel == BLACK));
        assert_eq!(turns(&mut talebox, "wait:86400000"), [vec![], vec![0; 3]]);
        assert!(talebox.then("up").shows("17").is_faithful());
    }
}

#[test]
fn an_lcd_that_is_reset_or_unplugged_comes_back_and_loses_no_press() {
    for display in [LCDS[0], LCDS[2], CHARACTERS] {
        for phase in 0..9 {
            let mut talebox = after(display, &format!("wait:{phase}500"));
            assert!(talebox.plug(true).then("wait:9900").is_faithful(), "{display}");
        }
        let mut talebox = after(display, "");
        talebox.plug(false).then("up, wait:3000, up").plug(true).then("wait:9900");
        assert!(talebox.shows("19").is_faithful());
    }
}

#[test]
fn an_lcd_ends_up_right_wherever_a_write_breaks_off() {
    let scenes = [(None, "wait:1"), (Some(""), "up"), (Some("wait:7500"), "wait:1100")];
    for display in ["controller = 'st7735s'", LCDS[0], CHARACTERS] {
        for ((before, during), arrived) in
            scenes.into_iter().flat_map(|s| [0, 2, 3].map(|n| (s, n)))
        {
            for writes in 0.. {
                let mut talebox = Simulator::with(&Config::parse(display).unwrap(), None);
                before.map(|before| talebox.then(before));
                talebox.bus.0.borrow_mut().glitch = Some((writes, arrived));
                if talebox.then(during).bus.0.borrow().glitch.is_some() {
                    assert!(writes > 0);
                    break;
                }
                assert!(
                    talebox.then("wait:800").is_faithful(),
                    "{display} {during} {writes} {arrived}"
                );
            }
        }
    }
}

#[test]
fn a_character_lcd_that_is_half_a_byte_out_of_step_is_cured() {
    use crate::display::Wiring;
    for stray in 0..16 {
        let mut talebox = after(CHARACTERS, "");
        talebox.bus.write_i2c(0x27, &[stray << 4 | 0x0C, stray << 4 | 0x08]).unwrap();
        assert!(!talebox.then("up").is_faithful() && talebox.then("wait:8500").is_faithful());
    }
}

#[test]
fn a_character_lcd_does_every_job_and_reports_its_rows() {
    let mut talebox = after(CHARACTERS, "");
    assert_eq!(talebox.report().text, ["How many goats? ", " ▶🐐17  🐺55  🦁6  "]);
    talebox.then("hold:select:700").shows("[0]017").then("back").then(TALE).hear_out();
    talebox.shows("23 lions").then("select");
    let proof = talebox.read_pages().replace('▼', "");
    assert!(
        proof.split_whitespace().collect::<Vec<_>>().join(" ").ends_with("So 23 is the answer!")
    );
    let game = format!(
        "{PUZZLES}, play(Tricky: 3 chickens), {SKIP_RULES}, open(1 chicken, 1 wolf), wait:3000"
    );
    assert_eq!(after(CHARACTERS, &game).report().text[0], "🐔1🐺1⛵≈≈≈≈≈≈≈🐔2🐺2");
    after(CHARACTERS, &format!("{RACES}, open(Chickens and wolves), {TALE}, wait:9000"))
        .shows("BFS 14");
    after(&format!("{CHARACTERS}language = 'de'"), &format!("{PUZZLES}, down, down"))
        .shows("und Wölfe");
}
