//! Finds the ALSA device to play on. Cards are known by name, since their numbers change between boots.

use std::fs;
use std::path::Path;

use super::settings::SoundSettings;

const SYSFS: &str = "/sys/class";

/// The names of a Pi's HDMI cards begin with this, and end in the port's number if it has two.
const HDMI: &str = "vc4hdmi";

#[derive(Clone, Debug)]
pub enum CardChoice {
    /// A card's name as `aplay -l` shows it, or else the name of any ALSA device.
    Named(String),
    /// The card of the board, if that is there.
    OfTheBoard(String),
    /// A USB speaker, or else a plug-on board, or else the jack, or else HDMI with a screen on it.
    Likeliest,
}

struct Card {
    name: String,
    is_usb: bool,
    /// Whether it is an HDMI port with nothing plugged in.
    is_unplugged: bool,
}

impl CardChoice {
    pub fn on_a_pi(settings: &SoundSettings) -> Self {
        let of_the_board = settings.board_card.clone().map(Self::OfTheBoard);
        settings.card.clone().map(Self::Named).or(of_the_board).unwrap_or(Self::Likeliest)
    }

    /// A desktop has a sound server, which is ALSA's default device.
    pub fn on_a_desktop(settings: &SoundSettings) -> Self {
        Self::Named(settings.card.clone().unwrap_or_else(|| "default".into()))
    }

    /// The name for `aplay -D`. An error is a clause for the log.
    pub fn device(&self) -> Result<String, String> {
        self.device_among(&cards(Path::new(SYSFS)))
    }

    /// The names of the cards that can play.
    pub fn names() -> Vec<String> {
        cards(Path::new(SYSFS)).into_iter().map(|card| card.name).collect()
    }

    fn device_among(&self, cards: &[Card]) -> Result<String, String> {
        let named = |name: &str| cards.iter().find(|card| card.name.eq_ignore_ascii_case(name));
        let rank = |card: &&Card| {
            let is_hdmi = card.name.to_lowercase().contains("hdmi");
            (!card.is_usb, is_hdmi, card.is_unplugged, card.name == "Headphones")
        };
        let card = match self {
            Self::Named(name) => match named(name) {
                Some(card) => card,
                None => return Ok(name.clone()),
            },
            Self::OfTheBoard(name) => {
                named(name).ok_or(format!("the board's card, {name}, is not there"))?
            }
            Self::Likeliest => cards.iter().min_by_key(rank).ok_or("there is no sound card")?,
        };
        // Both convert to the rate and the channels that the card needs. HDMI's driver takes only
        // IEC958 frames, which `plughw` cannot make.
        let plugin = if card.name.starts_with(HDMI) { "sysdefault" } else { "plughw" };
        Ok(format!("{plugin}:CARD={}", card.name))
    }
}

/// A card that only records, such as a webcam, has no device whose name ends in p.
fn cards(sysfs: &Path) -> Vec<Card> {
    let mut cards = Vec::new();
    for number in 0..32 {
        let folder = sysfs.join(format!("sound/card{number}"));
        if sysfs.join(format!("sound/pcmC{number}D0p")).exists()
            && let Ok(name) = fs::read_to_string(folder.join("id"))
        {
            let bus = fs::read_link(folder.join("device/subsystem"));
            cards.push(Card {
                name: name.trim().to_owned(),
                is_usb: bus.is_ok_and(|bus| bus.ends_with("usb")),
                is_unplugged: is_unplugged(sysfs, name.trim()),
            });
        }
    }
    cards
}

/// The card `vc4hdmi0` belongs to the connector `HDMI-A-1`, of whichever graphics card has it.
fn is_unplugged(sysfs: &Path, name: &str) -> bool {
    let Some(Ok(port)) = name.strip_prefix(HDMI).map(str::parse::<u8>) else { return false };
    (0..4).any(|graphics| {
        let connector = format!("drm/card{graphics}-HDMI-A-{}/status", u32::from(port) + 1);
        fs::read_to_string(sysfs.join(connector)).is_ok_and(|it| it.trim() == "disconnected")
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_card_is_the_one_that_somebody_has_added() {
        let sysfs = tempfile::tempdir().unwrap();
        let device = |choice: CardChoice| choice.device_among(&cards(sysfs.path()));
        let plug_in = |number: u32, name: &str, bus: &str, direction: char| {
            let folder = sysfs.path().join(format!("sound/card{number}"));
            fs::create_dir_all(folder.join("device")).unwrap();
            fs::write(folder.join("id"), format!("{name}\n")).unwrap();
            std::os::unix::fs::symlink(format!("../../bus/{bus}"), folder.join("device/subsystem"))
                .unwrap();
            fs::write(sysfs.path().join(format!("sound/pcmC{number}D0{direction}")), "").unwrap();
            device(CardChoice::Likeliest)
        };
        assert_eq!(plug_in(0, "Webcam", "usb", 'c').unwrap_err(), "there is no sound card");
        assert_eq!(plug_in(1, "vc4hdmi0", "platform", 'p').unwrap(), "sysdefault:CARD=vc4hdmi0");
        let first_port = sysfs.path().join("drm/card1-HDMI-A-1");
        fs::create_dir_all(&first_port).unwrap();
        fs::write(first_port.join("status"), "disconnected\n").unwrap();
        assert_eq!(plug_in(4, "vc4hdmi1", "platform", 'p').unwrap(), "sysdefault:CARD=vc4hdmi1");
        for (number, name, bus) in
            [(2, "Headphones", "platform"), (3, "Dac", "platform"), (5, "Speaker", "usb")]
        {
            assert_eq!(plug_in(number, name, bus, 'p').unwrap(), format!("plughw:CARD={name}"));
        }
        assert_eq!(
            device(CardChoice::Named("headphones".into())).unwrap(),
            "plughw:CARD=Headphones"
        );
        assert_eq!(device(CardChoice::Named("dmix:1".into())).unwrap(), "dmix:1");
        assert!(device(CardChoice::OfTheBoard("Other".into())).unwrap_err().contains("Other"));
    }
}
