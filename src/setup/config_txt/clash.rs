//! The owner's overlays that take pins which the board needs.

use super::line::{Line, Scope, overlay};

/// The GPIO pins of SPI bus 0's two chip selects.
const CHIP_SELECTS: [u8; 2] = [8, 7];

/// Common overlays that take a pin even if no parameter names one: the parameter, and its default.
const DEFAULTS: [(&str, &str, &str); 11] = [
    ("ads7846", "cs", "1"),
    ("enc28j60", "cs", "0"),
    ("enc28j60", "int_pin", "25"),
    ("gpio-fan", "gpiopin", "12"),
    ("gpio-ir", "gpio_pin", "18"),
    ("gpio-poweroff", "gpiopin", "26"),
    ("mcp2515-can0", "cs", "0"),
    ("mcp2515-can1", "cs", "1"),
    ("pps-gpio", "gpiopin", "18"),
    ("pwm", "pin", "18"),
    ("w1-gpio", "gpiopin", "4"),
];

/// The pins that the board needs: those given, and the chip select of its display on SPI bus 0.
pub fn board_pins(pins: impl Iterator<Item = u8>, chip_select: Option<u8>) -> Vec<u8> {
    pins.chain(chip_select.and_then(|it| CHIP_SELECTS.get(usize::from(it)).copied())).collect()
}

fn pin_of((name, value): (&str, &str)) -> Option<u8> {
    let names_a_pin = ["pin", "gpio", "irq", "interrupt"].iter().any(|it| name.ends_with(it));
    match name.strip_prefix("spi0-").or((name == "cs").then_some(value)) {
        Some(select) => CHIP_SELECTS.get(select.parse::<usize>().ok()?).copied(),
        None => value.parse().ok().filter(|_| names_a_pin),
    }
}

/// A sentence for each such line.
pub fn find(lines: &[Line<'_>], needed: &[u8]) -> Vec<String> {
    let mut clashes = Vec::new();
    for line in lines.iter().filter(|line| !line.is_ours && line.scope != Scope::NoPi) {
        let Some((name, mut parameters)) = overlay(line.text) else { continue };
        for (_, parameter, default) in DEFAULTS.into_iter().filter(|it| it.0 == name) {
            if parameters.iter().all(|&(own, _)| own != parameter) {
                parameters.push((parameter, default));
            }
        }
        let pins = parameters.into_iter().filter_map(pin_of).filter(|pin| needed.contains(pin));
        let pins: Vec<_> = pins.map(|pin| format!("GPIO {pin}")).collect();
        if !pins.is_empty() {
            clashes.push(format!(
                "Your line {} in config.txt takes {}, which the board needs. Remove the line, or give it other pins.",
                line.text,
                pins.join(" and ")
            ));
        }
    }
    clashes
}
