//! Exact counts of bytes, wake-ups and allocations.

use std::time::Duration;

use allocation_counter::measure;
use embedded_hal::i2c;

use super::{SHORT, Simulator, TALE, after};
use crate::appliance::Config;
use crate::display::{self, Wiring};
use crate::hosts::sim::module::Bus;
use crate::testing::still;
use crate::view::Light;

/// The wire bytes of each turn of the loop that changed the picture, and of each that did not.
pub fn turns(talebox: &mut Simulator, script: &str) -> [Vec<u64>; 2] {
    let (mut view, mut sent) = (talebox.view(), talebox.report().wire_bytes);
    let mut turns = [Vec::new(), Vec::new()];
    talebox.play(&script.parse().unwrap(), |_, module| {
        turns[usize::from(module.view() == view)].push(module.wire_bytes - sent);
        (view, sent) = (module.view(), module.wire_bytes);
    });
    turns
}

#[test]
fn a_pixel_of_scrolling_costs_a_tenth_of_a_frame() {
    for config in ["", SHORT, "controller = 'sh1106'", "every_meal = true"] {
        // A second panel on a stopped clock gets the same frames, and no periodic refresh.
        let parsed = Config::parse(config).unwrap();
        let bus = Bus::new(&parsed);
        let mut panel = display::open(parsed.panel(), bus.clone());
        let (mut talebox, mut steps, mut scroll) = (after(config, TALE), Vec::new(), 0);
        while still(!talebox.report().ended) {
            let drawing = &talebox.then("wait:50").appliance.drawing;
            panel.draw(drawing);
            panel.present(Light::Bright, Duration::ZERO);
            let sent = std::mem::take(&mut bus.0.borrow_mut().wire_bytes);
            if scroll != drawing.scroll {
                steps.push(sent);
            }
            scroll = drawing.scroll;
        }
        let (sum, most) = (steps.iter().sum::<u64>(), *steps.iter().max().unwrap());
        println!("{config:?}: {sum} bytes in {} steps, and {most} at most", steps.len());
        assert!(steps.len() > 300 && sum <= 116 * steps.len() as u64 && most <= 150);
    }
}

impl i2c::ErrorType for Bus {
    type Error = i2c::ErrorKind;
}

impl i2c::I2c for Bus {
    fn transaction(
        &mut self,
        address: u8,
        parts: &mut [i2c::Operation<'_>],
    ) -> Result<(), Self::Error> {
        let [i2c::Operation::Write(bytes)] = parts else { return Err(i2c::ErrorKind::Other) };
        self.write_i2c(address, bytes).map_err(|_| i2c::ErrorKind::Bus)
    }
}

#[test]
fn the_crates_own_full_frame_costs_1162_bytes() {
    use ssd1306::prelude::{DisplayConfig, DisplayRotation, DisplaySize128x64};
    let bus = Bus::new(&Config::default());
    let interface = ssd1306::I2CDisplayInterface::new(bus.clone());
    let mut display = ssd1306::Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
        .into_buffered_graphics_mode();
    display.init().unwrap();
    bus.0.borrow_mut().wire_bytes = 0;
    display.set_pixel(5, 9, true);
    display.flush().unwrap();
    assert_eq!(bus.0.borrow().wire_bytes, 1162);
    // The model also agrees with a driver that was written for real glass.
    let view = bus.0.borrow().view();
    assert!(
        view.pixel(5, 9)[1] > 0 && view.pixels.iter().filter(|pixel| pixel[1] > 0).count() == 1
    );
}

#[test]
fn a_press_on_the_counts_costs_200_bytes_at_most() {
    let mut most = 0;
    for size in ["", SHORT] {
        for count in [1, 9, 17, 99, 999, 1000, 8999, 9999] {
            for way in ["", "select", "select, select"] {
                let presses = ["up", "down", "select", "back"].into_iter();
                for press in presses
                    .filter(|&p| ![("", "back"), ("select, select", "select")].contains(&(way, p)))
                {
                    let config = format!("{size}start_forest = {:?}", [count; 3]);
                    let [changes, _] = turns(&mut after(&config, way), press);
                    most = most.max(changes.iter().sum());
                }
            }
        }
    }
    println!("{most} bytes at most");
    assert!((1..=200).contains(&most), "{most}");
}

#[test]
fn a_still_screen_gets_one_refresh_a_second_and_a_sleeping_one_nothing() {
    let mut talebox = after("", "wait:500");
    let [changes, still] = turns(&mut talebox, "wait:90000");
    println!("{} bytes in 90 s", still.iter().sum::<u64>());
    assert!(changes.is_empty() && still.iter().filter(|&&bytes| bytes > 0).count() == 90);
    assert!(still.iter().all(|&bytes| bytes <= 135));
    // The script itself accounts for three turns.
    assert_eq!(turns(talebox.then("wait:600000"), "wait:86400000"), [vec![], vec![0; 3]]);
}

#[test]
fn a_slow_bus_skips_rows_and_keeps_time() {
    let [(frames, seconds), (slow_frames, slow_seconds)] = [90, 2700].map(|micros| {
        let mut talebox = after("", TALE);
        talebox.byte_time = Duration::from_micros(micros);
        let frames = turns(&mut talebox, "wait:30000")[0].len();
        talebox.hear_out();
        (frames, talebox.now().as_secs())
    });
    assert!(slow_frames * 3 < frames, "{slow_frames} {frames}");
    // The slow bus takes three seconds over a whole frame, by which a scene may end late.
    assert!(slow_seconds.abs_diff(seconds) <= seconds / 12, "{slow_seconds} {seconds}");
}

#[test]
fn a_frame_allocates_no_more_at_the_end_of_a_long_tale_than_in_a_short_one() {
    let cost = |count: u32, way: &str| {
        let config = format!("every_meal = true\nstart_forest = [{count}, {count}, 0]");
        let mut talebox = after(&config, way);
        measure(|| assert!(!talebox.then("wait:60000").report().ended)).count_total
    };
    let (short, long) = (
        cost(40, "select, select, select, wait:90000"),
        cost(9999, "select, select, select, hold:select:700, hold:up:15000"),
    );
    assert!(long * 4 < short * 5, "{short} {long}");
}

#[test]
fn memory_is_flat_over_a_week_of_visitors() {
    // Each visitor wakes the box and leaves it on some screen. Together they fill an hour.
    let visits = [
        ("select, up, select, select, select, wait:70000, hold:select:700, select", "why"),
        (
            "select, back, open(Puzzles), play(Easy: tiny forest), hold:select:700, select, open(Finish it for me), hold:select:700",
            "tale",
        ),
        (
            "select, back, open(More), open(Race the searches), open(Wolf, goat, cabbage), select, wait:5000, select",
            "race-results",
        ),
        (
            "select, back, open(Puzzles), hear(Chickens and wolves), select, select, select, wait:9000, hold:select:700",
            "tale",
        ),
        (
            "select, back, open(More), open(Watch the search), select, select, select, wait:1000",
            "watch",
        ),
    ];
    let mut talebox = after("return_after_seconds = 90", "wait:700000");
    let mut hours = |count: usize| {
        measure(|| {
            for (visit, screen) in visits.into_iter().cycle().take(5 * count) {
                assert_eq!(talebox.then(visit).screen(), screen, "{visit}");
                talebox.then("wait:702000");
            }
        })
    };
    // A wording is parsed when it is first used, and is then kept. Three days use nearly all.
    let (first, rest) = (hours(3 * 24), hours(4 * 24));
    assert!(talebox.now() > Duration::from_hours(7 * 24));
    // The few passages that are kept laid out differ a little from telling to telling.
    assert!(rest.bytes_current < 8000 && rest.bytes_max <= first.bytes_max, "{first:?} {rest:?}");
}
