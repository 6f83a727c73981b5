//! What the config says about the card and the voice.

use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoundSettings {
    /// The name that the config gives, and the name of the board's own card.
    pub card: Option<String>,
    pub board_card: Option<String>,
    pub voice: VoiceChoice,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum VoiceChoice {
    /// The best engine that is installed for the language.
    #[default]
    Auto,
    /// Effects only.
    None,
    Pico,
    Espeak,
    RhVoice,
    /// The file of a Piper voice. Other languages than its own get the best engine that is installed.
    Piper(PathBuf),
}

impl VoiceChoice {
    /// The files that it reads.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Piper(model) => vec![model.clone(), model.with_added_extension("json")],
            _ => Vec::new(),
        }
    }
}

impl FromStr for VoiceChoice {
    /// What was expected.
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_model =
            Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case("onnx"));
        match name.trim().to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::None),
            "pico" => Ok(Self::Pico),
            "espeak-ng" | "espeak" => Ok(Self::Espeak),
            "rhvoice" => Ok(Self::RhVoice),
            _ if is_model => Ok(Self::Piper(name.into())),
            _ => Err(
                "\"auto\", \"pico\", \"espeak-ng\", \"rhvoice\", \"none\", or the path of a Piper voice's .onnx file",
            ),
        }
    }
}
