//! The doctor's checks of the GPIO pins: the buttons, and those that drive the display.

use std::io::{self, ErrorKind};

use super::finding::{Finding, fail, join_group};
use crate::appliance::Config;
use crate::engine::Button;
use crate::hosts::pi::busy::{self, Busy};
use crate::hosts::pi::buttons::Buttons;
use crate::hosts::pi::header;
use crate::hosts::pi::miso::{self, Refusal};

const CONFIG_TXT: &str = "/boot/firmware/config.txt";

/// One finding for each busy pin, and one for the pins that are left.
pub fn buttons(config: &Config, is_serving: bool, is_passive: bool) -> Vec<Finding> {
    let mut pins: Vec<_> = config.pins.buttons().collect();
    if pins.is_empty() {
        return vec![Ok("none, so the box tells tales by itself".into())];
    }
    let (of_the_service, of_others) = match holders(pins.iter().map(|&(pin, _)| pin), is_serving) {
        Ok(holders) => holders,
        Err(error) => return vec![no_access(error)],
    };
    let lost: Vec<_> = of_others
        .iter()
        .filter_map(|busy| {
            let place = pins.iter().position(|&(pin, _)| pin == busy.pin)?;
            Some((busy, pins.remove(place).1))
        })
        .collect();

    let mut findings = Vec::new();
    for (busy, button) in lost {
        let key = format!("{button:?}_pin").to_lowercase();
        let fix = how_to_free(busy, &key, config);
        findings.push(if pins.iter().any(|&(_, other)| other == button) {
            Ok(format!("{button:?} works on its other pins, but {busy}. If you need it: {fix}"))
        } else {
            fail(format!("{button:?} does not work: {busy}"), fix)
        });
    }
    if is_passive {
        findings.push(Ok("not tested here. Self-test in the box's menu shows each press".into()));
    } else if !of_the_service.is_empty() {
        findings.push(fail(
            "the service is holding the pins",
            "That is as it should be while the box runs. To check them: `sudo systemctl stop talebox`, run this again, then `sudo systemctl start talebox`.",
        ));
    } else if !pins.is_empty() {
        findings.push(free_buttons(&pins));
    }
    findings
}

fn free_buttons(pins: &[(u8, Button)]) -> Finding {
    let name = |pins: &[_]| {
        pins.iter()
            .map(|(pin, button)| format!("{button:?} on GPIO {pin}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut buttons = Buttons::new(pins).or_else(no_access)?;
    let stuck = buttons.take_free_pins().or_else(no_access)?.stuck;
    if !stuck.is_empty() {
        return fail(
            format!("held down: {}", name(&stuck)),
            "If nobody is pressing it, it is stuck or wired across joined legs. Use two diagonally opposite legs.",
        );
    }
    match buttons.library() {
        Some(library) => Ok(format!("{}, through {library}", name(pins))),
        None => fail("another program has just taken the pins", "Run this again."),
    }
}

/// One finding for each busy pin, and one for the pins that are left.
pub fn outputs(config: &Config, is_serving: bool) -> Vec<Finding> {
    let outputs = config.pins.outputs(config.panel());
    if outputs.is_empty() {
        return Vec::new();
    }
    let (_, of_others) = match holders(outputs.iter().map(|&(pin, _)| pin), is_serving) {
        Ok(holders) => holders,
        Err(error) => return vec![no_access(error)],
    };
    let (mut findings, mut usable) = (Vec::new(), Vec::new());
    for (pin, key) in outputs {
        match of_others.iter().find(|busy| busy.pin == pin) {
            Some(busy) => findings.push(busy_output(busy, key, config)),
            None => usable.push(format!("{key} {pin}")),
        }
    }
    if !usable.is_empty() {
        findings.push(Ok(usable.join(", ")));
    }
    findings
}

fn busy_output(busy: &Busy, key: &str, config: &Config) -> Finding {
    let fix = how_to_free(busy, key, config);
    if !miso::is_of_the_display(busy, config.panel().spi) {
        return fail(format!("{key}: {busy}"), fix);
    }
    let Err(refusal) = miso::take() else {
        return Ok(format!(
            "{key} {} is SPI's unused MISO, which rppal takes from the kernel. To free it properly: {fix}",
            busy.pin
        ));
    };
    let fix = match refusal {
        Refusal::NoRppal(_) => fix,
        Refusal::Shared { .. } | Refusal::OtherPeripheral => format!(
            "Remove that device's dtoverlay from {CONFIG_TXT} and reboot, or rewire and choose another {key}."
        ),
    };
    fail(format!("{key}: {refusal}"), fix)
}

/// The busy pins: those that the running service holds, and all the others.
fn holders(pins: impl Iterator<Item = u8>, is_serving: bool) -> io::Result<(Vec<Busy>, Vec<Busy>)> {
    let busy = busy::among(&header::chip()?, pins)?;
    Ok(busy.into_iter().partition(|busy| is_serving && busy.may_be_held_by_a_box()))
}

fn how_to_free(busy: &Busy, key: &str, config: &Config) -> String {
    if !busy.is_claimed_by_a_peripheral() {
        return format!(
            "Stop that program, remove its overlay from {CONFIG_TXT}, or choose another {key}."
        );
    }
    if miso::is_of_the_display(busy, config.panel().spi) {
        return format!("Put {} under [all] in {CONFIG_TXT}, and reboot.", miso::OVERLAY);
    }
    let setting = busy.usual_peripheral().map_or("its dtoverlay", |usual| usual.setting);
    format!("Remove {setting} from {CONFIG_TXT} and reboot, or choose another {key}.")
}

fn no_access<T>(error: io::Error) -> Result<T, super::finding::Failure> {
    if error.kind() == ErrorKind::PermissionDenied {
        fail(error, join_group("gpio"))
    } else {
        fail(error, "Use Raspberry Pi OS, or another kernel with the Pi's GPIO driver.")
    }
}
