//! Finds the ALSA device to play on. Cards are known by name, since their numbers change between boots.

use std::fs;
use std::path::Path;

use super::settings::SoundSettings;

const SYSFS: &str = "/sys/class/sound";

#[derive(Clone, Debug)]
pub enum CardChoice {
    /// A card's name as `aplay -l` shows it, or else the name of any ALSA device.
    Named(String),
    /// The card of the board, if that is there.
    OfTheBoard(String),
    /// A USB speaker, or else a plug-on board, or else the jack, or else HDMI.
    Likeliest,
}

struct Card {
    name: String,
    is_usb: bool,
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
            (!card.is_usb, card.name.to_lowercase().contains("hdmi"), card.name == "Headphones")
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
        // "plug" converts to the rate and the channels that the card needs.
        Ok(format!("plughw:CARD={}", card.name))
    }
}

/// A card that only records, such as a webcam, has no device whose name ends in p.
fn cards(sysfs: &Path) -> Vec<Card> {
    let mut cards = Vec::new();
    for number in 0..32 {
        let folder = sysfs.join(format!("card{number}"));
        if sysfs.join(format!("pcmC{number}D0p")).exists()
            && let Ok(name) = fs::read_to_string(folder.join("id"))
        {
            let bus = fs::read_link(folder.join("device/subsystem"));
            cards.push(Card {
                name: name.trim().to_owned(),
                is_usb: bus.is_ok_and(|bus| bus.ends_with("usb")),
            });
        }
    }
    cards
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_card_is_the_one_that_somebody_has_added() {
        let sysfs = tempfile::tempdir().unwrap();
        let device = |choice: CardChoice| choice.device_among(&cards(sysfs.path()));
        let plug_in = |number: u32, name: &str, bus: &str, direction: char| {
            let folder = sysfs.path().join(format!("card{number}"));
            fs::create_dir_all(folder.join("device")).unwrap();
            fs::write(folder.join("id"), format!("{name}\n")).unwrap();
            std::os::unix::fs::symlink(format!("../../bus/{bus}"), folder.join("device/subsystem"))
                .unwrap();
            fs::write(sysfs.path().join(format!("pcmC{number}D0{direction}")), "").unwrap();
            device(CardChoice::Likeliest)
        };
        assert_eq!(plug_in(0, "Webcam", "usb", 'c').unwrap_err(), "there is no sound card");
        for (number, name, bus) in [
            (1, "vc4hdmi0", "platform"),
            (2, "Headphones", "platform"),
            (3, "Dac", "platform"),
            (5, "Speaker", "usb"),
        ] {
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
