//! `talebox doctor`: checks each thing that the box needs, and says how to mend it.

use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

use super::buttons::Buttons;
use super::header;
use super::wiring::PiWiring;
use crate::appliance::{Config, ConfigError, SANDBOX_ADVICE, is_hidden_from_the_service};
use crate::display::oled::{self, ADDRESSES, RESET_TIME, Wiring};

pub struct Failure {
    pub problem: String,
    pub fix: String,
}

/// What was found, or what is wrong.
pub type Finding = Result<String, Failure>;

fn fail<T>(problem: impl Display, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Failure { problem: problem.to_string(), fix: fix.into() })
}

/// A check that an earlier failure has made pointless is left out.
pub fn examine(path: &Path, loaded: &Result<Config, ConfigError>) -> Vec<(&'static str, Finding)> {
    let (config, finding) = match loaded {
        Ok(config) if path.exists() => (config, Ok(format!("{} is valid", path.display()))),
        Ok(config) => (config, Ok("no file, so all defaults".into())),
        Err(error) => (
            &*error.salvaged,
            fail(
                error,
                "Mend the file. The checks below use its good lines, and defaults for the rest.",
            ),
        ),
    };
    let mut findings = vec![("config", finding)];
    let Some(model) = header::model() else {
        let fix = "Run this on the Pi. To try the box here, run `talebox sim`.";
        findings.push(("model", fail(header::NOT_A_PI, fix)));
        return findings;
    };
    findings.push(("model", Ok(model)));
    if let Some(file) = config.languages.file.as_deref().filter(|_| loaded.is_ok()) {
        findings.push(("words", open_to_the_service(file)));
    }
    let is_serving = Command::new("systemctl")
        .args(["is-active", "talebox.service"])
        .output()
        .is_ok_and(|run| run.status.success());
    findings.push(("buttons", buttons(config, is_serving)));
    let mut wiring = PiWiring::new(config);
    let device = bus_device(&wiring, config.bus);
    let has_bus = device.is_ok();
    findings.push(("I2C device", device));
    if has_bus {
        findings.push(("bus speed", bus_speed(clock_rate(config.bus))));
        findings.push(("panel", panel(&mut wiring, config, is_serving)));
    }
    findings
}

/// The doctor runs outside the sandbox and often as root, so it reads files that the service cannot.
fn open_to_the_service(path: &Path) -> Finding {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if is_hidden_from_the_service(&real) {
        return fail(format!("{} is outside the sandbox", real.display()), SANDBOX_ADVICE);
    }
    if fs::metadata(&real).is_ok_and(|file| file.mode() & 0o004 == 0) {
        let problem = format!("only its owner may read {}", real.display());
        return fail(problem, "Let everyone read it, with `sudo chmod a+r` and that path.");
    }
    Ok(format!("the service can read {}", real.display()))
}

fn join_group(group: &str) -> String {
    format!("Run `sudo usermod -aG {group} $USER` and log in again, or run `sudo talebox doctor`.")
}

fn buttons(config: &Config, is_serving: bool) -> Finding {
    let pins: Vec<_> = config.pins.buttons().collect();
    let name = |pins: &[_]| {
        pins.iter()
            .map(|(pin, button)| format!("{button:?} on GPIO {pin}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match Buttons::open(&pins) {
        Ok(buttons) if buttons.stuck.is_empty() => {
            Ok(format!("{}, through {}", name(&pins), buttons.library()))
        }
        Ok(buttons) => fail(
            format!("held down: {}", name(&buttons.stuck)),
            "If nobody is pressing it, it is stuck or wired across joined legs. Use two diagonally opposite legs.",
        ),
        Err(error) => match error.kind() {
            ErrorKind::ResourceBusy if is_serving => fail(
                "the service is holding the pins",
                "That is as it should be while the box runs. To check them: `sudo systemctl stop talebox`, run this again, then `sudo systemctl start talebox`.",
            ),
            ErrorKind::ResourceBusy => fail(
                error,
                "Stop that program, remove its overlay from config.txt, or choose another pin in the config.",
            ),
            ErrorKind::PermissionDenied => fail(error, join_group("gpio")),
            _ => fail(error, "Use Raspberry Pi OS, or another kernel with the Pi's GPIO driver."),
        },
    }
}

fn bus_device(wiring: &PiWiring, bus: u8) -> Finding {
    match header::may_open(&wiring.path) {
        Ok(()) => Ok(format!("{} can be read and written", wiring.path.display())),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            fail(error, join_group("i2c"))
        }
        Err(error) if bus == 1 => {
            fail(error, "Enable I2C with `sudo raspi-config nonint do_i2c 0`, and reboot.")
        }
        Err(error) => fail(
            error,
            format!("Enable bus {bus} in config.txt, or set bus = 1 for header pins 3 and 5."),
        ),
    }
}

fn clock_rate(bus: u8) -> Option<u32> {
    let bytes = fs::read(format!("/sys/bus/i2c/devices/i2c-{bus}/of_node/clock-frequency")).ok()?;
    bytes.try_into().ok().map(u32::from_be_bytes)
}

fn bus_speed(hertz: Option<u32>) -> Finding {
    let fix = "Set dtparam=i2c_arm_baudrate=400000 in /boot/firmware/config.txt, or remove that line, and reboot.";
    match hertz.map(|hertz| hertz / 1000) {
        None => Ok("not reported by this kernel".into()),
        Some(khz @ ..100) => fail(format!("{khz} kHz is too slow for smooth scrolling"), fix),
        Some(khz @ 100..=400) => Ok(format!("{khz} kHz")),
        Some(khz @ 401..=1000) => {
            Ok(format!("{khz} kHz, past the panel's rated 400: lower it if the picture breaks up"))
        }
        Some(khz) => fail(format!("{khz} kHz is far past the panel's rated 400"), fix),
    }
}

fn panel(wiring: &mut PiWiring, config: &Config, is_serving: bool) -> Finding {
    // A reset would blank the picture of a running box.
    if !is_serving && wiring.has_reset_line() {
        for high in [false, true] {
            if let Err(error) = wiring.set_reset_line(high) {
                return fail(
                    error,
                    "Choose another reset_pin, or mend the buttons' failure first.",
                );
            }
            std::thread::sleep(RESET_TIME);
        }
    }
    let answering: Vec<_> =
        ADDRESSES.into_iter().filter(|&address| oled::probe(wiring, address).is_ok()).collect();
    match (config.panel.addresses().find(|address| answering.contains(address)), answering.first())
    {
        (Some(address), _) => Ok(format!("answers at 0x{address:X}")),
        (None, Some(other)) => fail(
            format!("answers at 0x{other:X}, which is not the config's address"),
            format!("Set address = 0x{other:X}, or remove that line."),
        ),
        (None, None) => fail(
            "nothing answers at 0x3C or 0x3D",
            "Check the wires by header pin: VCC to 1, SDA to 3, SCL to 5, GND to 6. If the panel has a reset pin, wire it and set reset_pin.",
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::bus_speed;

    #[test]
    fn only_a_crawling_or_a_wild_bus_fails() {
        let passes = [10_000, 100_000, 400_000, 1_000_000, 3_400_000]
            .map(|hertz| bus_speed(Some(hertz)).is_ok());
        assert_eq!(passes, [false, true, true, true, false]);
    }
}
