//! The controller's timing, worked out from the bytes on the bus.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::display::{self, Chip, Line, Model, Sent, Wiring};
use crate::render::Drawing;
use crate::view::Light;

/// An instruction takes 37 µs at the usual clock of 270 kHz, and an address counter 6 µs more to
/// follow. At the slowest clock in the datasheet, 190 kHz, that is 61 µs.
const INSTRUCTION: Duration = Duration::from_micros(61);
/// Clear and Home take 1.52 ms at the usual clock.
const LONG_INSTRUCTION: Duration = Duration::from_micros(2160);

/// A bus with no pauses of its own, which notes when the backpack's pins take each level.
#[derive(Clone)]
struct TimedBus(Rc<RefCell<Recording>>);

#[derive(Default)]
struct Recording {
    byte_time: Duration,
    now: Duration,
    levels: Vec<(Duration, u8)>,
}

impl Wiring for TimedBus {
    fn write_i2c(&mut self, _: u8, bytes: &[u8]) -> Sent {
        let Recording { byte_time, now, levels } = &mut *self.0.borrow_mut();
        // The address comes first.
        *now += *byte_time;
        for &pins in bytes {
            *now += *byte_time;
            levels.push((*now, pins));
        }
        Ok(())
    }

    fn write_spi(&mut self, _: bool, _: &[u8]) -> Sent {
        unreachable!("a character LCD is on I2C")
    }

    fn has_reset_line(&self) -> bool {
        false
    }

    fn set_line(&mut self, _: Line, _: bool) -> Sent {
        Ok(())
    }
}

/// The levels of a set-up, changing text with glyphs, refreshes, a second set-up, sleep and waking.
fn record(kilohertz: u32) -> Vec<(Duration, u8)> {
    let byte_time = Duration::from_millis(9) / kilohertz;
    let bus = TimedBus(Rc::new(RefCell::new(Recording { byte_time, ..Recording::default() })));
    let model = Model { chip: Chip::Hd44780, glass: [20, 4].into(), ..Model::default() };
    let mut lcd = display::open(model, bus.clone());
    for turn in 0..40 {
        let mut drawing = Drawing::default();
        drawing.text = vec![format!("{turn} Wölfe, {} Hühner", turn * 7); 4];
        lcd.draw(&drawing);
        let now = bus.0.borrow().now.max(lcd.deadline().unwrap_or_default());
        bus.0.borrow_mut().now = now;
        lcd.present(if turn == 28 { Light::Off } else { Light::Bright }, now);
    }
    bus.0.take().levels
}

#[test]
fn no_instruction_begins_before_the_last_has_ended_at_100_or_400_khz() {
    for kilohertz in [100, 400] {
        let (mut is_four_bit, mut first_half) = (false, None);
        let (mut ready_at, mut instructions) = (Duration::ZERO, 0);
        for pair in record(kilohertz).windows(2) {
            let [(_, before), (at, pins)] = [pair[0], pair[1]];
            let (has_risen, has_fallen) = (!before & pins & 4 != 0, before & !pins & 4 != 0);
            assert!(
                !has_risen || at >= ready_at,
                "at {kilohertz} kHz, instruction {instructions} is busy until {ready_at:?}, not {at:?}"
            );
            if !has_fallen {
                continue;
            }
            let byte = match first_half.take() {
                Some(first) => first | before >> 4,
                None if is_four_bit => {
                    first_half = Some(before & 0xF0);
                    continue;
                }
                None => before & 0xF0,
            };
            let is_command = before & 1 == 0;
            if is_command && byte >> 5 == 1 {
                is_four_bit = byte & 0x10 == 0;
            }
            ready_at = at + if is_command && byte < 4 { LONG_INSTRUCTION } else { INSTRUCTION };
            instructions += 1;
        }
        assert!(instructions > 300, "{instructions}");
    }
}
