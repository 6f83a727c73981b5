//! What a line of `config.txt` means, and for which Pis.

pub const MARK: &str = "# Talebox added the next line: ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    EveryPi,
    /// Under a heading such as `[pi5]`.
    SomePis,
    /// Under `[none]`, which only `[all]` ends.
    NoPi,
}

pub struct Line<'a> {
    /// As it is in the file, with its line ending.
    pub raw: &'a str,
    pub text: &'a str,
    pub scope: Scope,
    pub is_ours: bool,
}

pub fn lines_of(file: &str) -> Vec<Line<'_>> {
    let (mut lines, mut scope) = (Vec::<Line<'_>>::new(), Scope::EveryPi);
    for raw in file.split_inclusive('\n') {
        let text = raw.trim_ascii();
        let heading = text.to_lowercase();
        if heading.starts_with("[all]") {
            scope = Scope::EveryPi;
        } else if heading.starts_with("[none]") {
            scope = Scope::NoPi;
        } else if heading.starts_with('[') && scope == Scope::EveryPi {
            scope = Scope::SomePis;
        }
        let announced = lines.last().and_then(|line| line.text.strip_prefix(MARK));
        let is_ours = text.starts_with(MARK) || announced == Some(text);
        lines.push(Line { raw, text, scope, is_ours });
    }
    lines
}

/// Two settings with the same subject set the same thing.
#[derive(PartialEq, Eq)]
pub struct Setting {
    pub subject: String,
    pub value: String,
}

/// The overlays of sound cards on I2S begin with one of these. A Pi has room for one such card.
const SOUND_CARDS: [&str; 17] = [
    "adau",
    "allo-",
    "audioinjector",
    "dionaudio",
    "fe-pi-audio",
    "googlevoicehat",
    "hifiberry-",
    "i2s-dac",
    "iqaudio",
    "justboom",
    "max98357a",
    "pisound",
    "rpi-codeczero",
    "rpi-dac",
    "rpi-digiampplus",
    "seeed-",
    "wm8960",
];

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or(line).trim_ascii()
}

/// An overlay's name, and each of its parameters with its value. A bare parameter is on.
pub fn overlay(line: &str) -> Option<(&str, Vec<(&str, &str)>)> {
    let mut parts = without_comment(line).strip_prefix("dtoverlay=")?.split([',', ':']);
    Some((parts.next()?, parts.map(parameter).collect()))
}

fn parameter(text: &str) -> (&str, &str) {
    match text.split_once('=') {
        None => (text, "on"),
        Some((name, "true" | "yes")) => (name, "on"),
        Some(other) => other,
    }
}

/// A `dtparam` may have several settings, and a comment has none.
pub fn settings(line: &str) -> Vec<Setting> {
    let line = without_comment(line);
    let setting =
        |subject: &str, value: &str| Setting { subject: subject.into(), value: value.into() };
    if let Some(parameters) = line.strip_prefix("dtparam=") {
        let switch = |(name, value)| {
            setting(
                if name == "i2c" { "i2c_arm" } else { name },
                if value == "1" { "on" } else { value },
            )
        };
        return parameters.split(',').map(parameter).map(switch).collect();
    } else if let Some((name, _)) = overlay(line) {
        let subject = match name.rsplit_once('-') {
            _ if SOUND_CARDS.iter().any(|card| name.starts_with(card)) => "the sound card",
            // `spi0-1cs` and `spi0-2cs` are one overlay.
            Some((bus, selects)) if selects.len() == 3 && selects.ends_with("cs") => bus,
            _ => name,
        };
        return vec![setting(subject, line)];
    }
    line.rsplit_once('=').map(|(subject, value)| setting(subject, value)).into_iter().collect()
}
