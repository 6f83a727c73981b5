//! The doctor's checks of the display, its bus and its pins.

use std::fs;
use std::io::ErrorKind;

use super::finding::{Finding, fail, join_group};
use super::pins;
use crate::appliance::Config;
use crate::display::{self, Family, Line, RESET_TIME, Wiring};
use crate::hosts::pi::header;
use crate::hosts::pi::wiring::PiWiring;

pub fn examine(config: &Config, is_serving: bool) -> Vec<(&'static str, Finding)> {
    let mut wiring = PiWiring::new(config);
    let is_spi = config.panel().spi.is_some();
    let device = bus_device(&wiring, config);
    let has_bus = device.is_ok();
    let mut findings = vec![(if is_spi { "SPI device" } else { "I2C device" }, device)];
    if !has_bus {
        return findings;
    }
    findings.extend(pins::outputs(config, is_serving).into_iter().map(|it| ("display pins", it)));
    if is_spi {
        let unknown = "cannot be checked, since nothing answers on SPI. If it stays dark, check the config's board, and that the board is pushed fully on";
        findings.push(("panel", Ok(unknown.into())));
    } else {
        let family = config.panel().chip.family();
        findings.push(("bus speed", bus_speed(clock_rate(config.bus), family)));
        findings.push(("panel", panel(&mut wiring, config, is_serving)));
    }
    findings
}

fn bus_device(wiring: &PiWiring, config: &Config) -> Finding {
    let Err(error) = header::may_open(&wiring.path) else {
        return Ok(format!("{} can be read and written", wiring.path.display()));
    };
    let (name, bus, usual, setting) = match config.panel().spi {
        Some(spi) => ("spi", spi.bus, 0, "spi_bus = 0 for header pins 19 and 23"),
        None => ("i2c", config.bus, 1, "bus = 1 for header pins 3 and 5"),
    };
    let fix = if error.kind() == ErrorKind::PermissionDenied {
        join_group(name)
    } else if bus == usual {
        let capitals = name.to_uppercase();
        format!("Enable {capitals} with `sudo raspi-config nonint do_{name} 0`, and reboot.")
    } else {
        format!("Enable bus {bus} in config.txt, or set {setting}.")
    };
    fail(error, fix)
}

fn clock_rate(bus: u8) -> Option<u32> {
    let bytes = fs::read(format!("/sys/bus/i2c/devices/i2c-{bus}/of_node/clock-frequency")).ok()?;
    bytes.try_into().ok().map(u32::from_be_bytes)
}

fn bus_speed(hertz: Option<u32>, family: Family) -> Finding {
    // The speed in kHz that the part is made for, and the highest that is likely to work.
    let (part, rated, highest) = match family {
        Family::Character => ("backpack", 100, 400),
        Family::Oled | Family::Colour => ("panel", 400, 1000),
    };
    let fix = format!(
        "Set dtparam=i2c_arm_baudrate={rated}000 in /boot/firmware/config.txt, or remove that line, and reboot."
    );
    match hertz.map(|hertz| hertz / 1000) {
        None => Ok("not reported by this kernel".into()),
        Some(khz @ ..100) => fail(format!("{khz} kHz is too slow for smooth scrolling"), fix),
        Some(khz) if khz <= rated => Ok(format!("{khz} kHz")),
        Some(khz) if khz <= highest => Ok(format!(
            "{khz} kHz, past the {part}'s rated {rated}: lower it if the picture breaks up"
        )),
        Some(khz) => fail(format!("{khz} kHz is far past the {part}'s rated {rated}"), fix),
    }
}

fn panel(wiring: &mut PiWiring, config: &Config, is_serving: bool) -> Finding {
    // A reset would blank the picture of a running box.
    if !is_serving && wiring.has_reset_line() {
        for high in [false, true] {
            // A pin that cannot be driven has its own finding, and the panel may answer without it.
            wiring.set_line(Line::Reset, high).ok();
            std::thread::sleep(RESET_TIME);
        }
    }
    let model = config.panel();
    let mut answering = |addresses: &[u8]| {
        addresses.iter().copied().find(|&address| display::probe(model, wiring, address).is_ok())
    };
    if let Some(address) = answering(&model.addresses()) {
        return Ok(format!("answers at 0x{address:X}"));
    }
    let [one, other] = model.chip.usual_addresses();
    if let Some(address) = answering(&[one, other]) {
        return fail(
            format!("answers at 0x{address:X}, which is not the config's address"),
            format!("Set address = 0x{address:X}, or remove that line."),
        );
    }
    let fix = if model.chip.family() == Family::Character {
        "Check the wires and the level shifter against the wiring page. If a jumper on the backpack is bridged, set address to what `i2cdetect -y 1` finds."
    } else {
        "Check that `board` in the config is your board, and that it is pushed fully on. With wires, check them by header pin: VCC to 1, SDA to 3, SCL to 5, GND to 6. If the panel has a reset pin, wire it and set reset_pin."
    };
    fail(format!("nothing answers at 0x{one:X} or 0x{other:X}"), fix)
}

#[cfg(test)]
mod tests {
    use super::{Family, bus_speed};

    #[test]
    fn only_a_crawling_or_a_wild_bus_fails() {
        let passes = |family| {
            [10_000, 100_000, 400_000, 1_000_000, 3_400_000]
                .map(|hertz| bus_speed(Some(hertz), family).is_ok())
        };
        assert_eq!(passes(Family::Oled), [false, true, true, true, false]);
        assert_eq!(passes(Family::Character), [false, true, true, false, false]);
    }

    #[test]
    fn the_advice_on_speed_goes_by_the_display() {
        let advice = |hertz, family| bus_speed(Some(hertz), family).unwrap_or_else(|it| it.fix);
        for hertz in [10_000, 3_400_000] {
            assert!(advice(hertz, Family::Oled).contains("baudrate=400000 "));
            assert!(advice(hertz, Family::Character).contains("baudrate=100000 "));
        }
        assert_eq!(advice(400_000, Family::Oled), "400 kHz");
        assert!(advice(400_000, Family::Character).contains("past the backpack's rated 100"));
    }
}
