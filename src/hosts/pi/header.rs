//! Finds the Pi, and the GPIO chip behind its 40-pin header.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

use gpiocdev::chip::{Chip, chips};
use rppal::gpio::{self, Gpio};

const LABELS: [&str; 3] = ["pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"];

pub const NOT_A_PI: &str = "this machine is not a Raspberry Pi";

/// The board's name, if it is a Pi, even one that rppal has never heard of.
pub fn model() -> Option<String> {
    let tree = fs::read_to_string("/sys/firmware/devicetree/base/model")
        .ok()
        .map(|name| name.trim_end_matches('\0').to_owned());
    let is_pi = tree.as_ref().is_some_and(|name| name.contains("Raspberry Pi"))
        || rppal::system::DeviceInfo::new().is_ok()
        || chip().is_ok();
    is_pi.then(|| tree.unwrap_or_else(|| "Raspberry Pi".into()))
}

/// The header's chip, whatever its number. A future board's is known by the names of its lines.
pub fn chip() -> io::Result<Chip> {
    let mut failure =
        io::Error::new(ErrorKind::NotFound, "no /dev/gpiochip device serves the header's pins");
    for path in chips().map_err(io::Error::other)? {
        let opened =
            may_open(&path).and_then(|()| Chip::from_path(&path).map_err(io::Error::other));
        match opened {
            Ok(chip) if is_the_header(&chip) => return Ok(chip),
            Ok(_) => {}
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

fn is_the_header(chip: &Chip) -> bool {
    chip.info().is_ok_and(|info| LABELS.contains(&info.label.as_str()))
        || chip.line_info(17).is_ok_and(|line| line.name == "GPIO17")
}

/// The header's registers, through rppal. For root, rppal would fall back on `/dev/mem`. The service
/// cannot open that, so `sudo talebox doctor` would then pass a box that does not work.
pub fn registers() -> gpio::Result<Gpio> {
    if !["/dev/gpiomem", "/dev/gpiomem0"].iter().any(|device| Path::new(device).exists()) {
        return Err(io::Error::new(ErrorKind::NotFound, "there is no /dev/gpiomem").into());
    }
    Gpio::new()
}

/// The error names the device, and keeps its kind.
pub fn may_open(device: &Path) -> io::Result<()> {
    let opened = OpenOptions::new().read(true).write(true).open(device);
    opened
        .map(drop)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", device.display())))
}
