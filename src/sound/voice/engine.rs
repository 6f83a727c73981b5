//! The speech engines: which is installed for a language, and how it is run.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::sound::settings::VoiceChoice;

/// Pico's languages, and its names for them.
const PICO_VOICES: [(&str, &str); 5] =
    [("en", "en-GB"), ("de", "de-DE"), ("es", "es-ES"), ("fr", "fr-FR"), ("it", "it-IT")];

/// `RHVoice` is used for Polish, which Pico lacks.
const RHVOICE_LANGUAGE: &str = "pl";
const RHVOICE_VOICE: &str = "magda";
const RHVOICE_FOLDER: &str = "/usr/share/RHVoice/voices";

/// Words a minute. Its own 175 is too fast for a child.
const ESPEAK_SPEED: u32 = 150;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpeechEngine {
    /// Each with its name for the language.
    Pico(&'static str),
    Espeak(String),
    RhVoice,
    /// With its voice's file.
    Piper(PathBuf),
    /// With its pack's folder.
    Storyteller(PathBuf),
}

impl SpeechEngine {
    /// `None` if no voice is wanted. An error says what to install.
    pub fn find(choice: &VoiceChoice, code: &str) -> Result<Option<Self>, String> {
        let language = code.split('-').next().unwrap_or(code);
        let pico =
            PICO_VOICES.iter().find(|(own, _)| *own == language).map(|&(_, it)| Self::Pico(it));
        let rhvoice = (language == RHVOICE_LANGUAGE).then_some(Self::RhVoice);
        let espeak = Some(Self::Espeak(code.to_lowercase()));
        let candidates = match choice {
            VoiceChoice::None => return Ok(None),
            VoiceChoice::Piper(model) if piper_language(model)? == language => {
                vec![Some(Self::Piper(model.clone()))]
            }
            VoiceChoice::Pico if pico.is_some() => vec![pico],
            VoiceChoice::RhVoice if rhvoice.is_some() => vec![rhvoice],
            VoiceChoice::Espeak => vec![espeak],
            // An engine that lacks the language gives way to one that has it.
            _ => vec![pico, rhvoice, espeak],
        };
        let mut packages = Vec::new();
        for engine in candidates.into_iter().flatten() {
            if engine.is_installed() {
                return Ok(Some(engine));
            }
            packages.push(engine.package());
        }
        Err(format!(
            "no speech engine for \"{code}\" is installed: install {}",
            packages.join(" or ")
        ))
    }

    fn program(&self) -> PathBuf {
        match self {
            Self::Pico(_) => "pico2wave".into(),
            Self::Espeak(_) => "espeak-ng".into(),
            Self::RhVoice => "RHVoice-test".into(),
            Self::Piper(_) => "piper".into(),
            Self::Storyteller(pack) => pack.join("speak"),
        }
    }

    fn package(&self) -> &'static str {
        match self {
            Self::Pico(_) => "libttspico-utils (Pico)",
            Self::Espeak(_) => "espeak-ng",
            Self::RhVoice => "rhvoice-polish with rhvoice",
            Self::Piper(_) => "piper-tts from PyPI",
            Self::Storyteller(_) => "a voice pack",
        }
    }

    fn is_installed(&self) -> bool {
        which::which(self.program()).is_ok()
            && (*self != Self::RhVoice || Path::new(RHVOICE_FOLDER).join(RHVOICE_VOICE).exists())
    }

    /// Piper takes seconds to load, so one process makes every sentence.
    pub(super) fn stays_running(&self) -> bool {
        matches!(self, Self::Piper(_) | Self::Storyteller(_))
    }

    /// The command reads the text from its standard input, so that no text can be taken for an
    /// option. It writes a WAV file into the folder.
    pub(super) fn command(&self, speed: u32, folder: &Path) -> Command {
        // Pico writes only to a name with this ending.
        let file = folder.join("sentence.wav");
        let mut command = Command::new(self.program());
        match self {
            Self::Pico(voice) => command.args(["-l", voice, "-w"]).arg(file),
            Self::Espeak(voice) => {
                let speed = (ESPEAK_SPEED * speed / 100).to_string();
                command.args(["--stdin", "-b", "1", "-v", voice, "-s", &speed, "-w"]).arg(file)
            }
            Self::RhVoice => {
                command.args(["-p", RHVOICE_VOICE, "-r", &speed.to_string(), "-o"]).arg(file)
            }
            Self::Storyteller(_) => command.arg(folder),
            Self::Piper(model) => {
                let length = format!("{:.2}", 100.0 / f64::from(speed));
                command.arg("--model").arg(model).args(["--length_scale", &length]);
                command.arg("--output_dir").arg(folder).env("PYTHONUTF8", "1")
            }
        };
        command
    }

    /// The line to write to the command. The text must be `plain`.
    pub(super) fn input(&self, text: &str, speed: u32) -> String {
        match self {
            Self::Pico(_) if speed != 100 => format!("<speed level=\"{speed}\">{text}</speed>\n"),
            Self::Storyteller(_) => format!("{speed}\t{text}\n"),
            _ => format!("{text}\n"),
        }
    }

    /// Text without the brackets in which engines take commands, sounds and the names of files.
    pub fn plain(text: &str) -> String {
        let is_space =
            |letter: char| letter.is_whitespace() || letter.is_control() || "<>[]".contains(letter);
        text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for SpeechEngine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pico(voice) => write!(formatter, "Pico, {voice}"),
            Self::Espeak(voice) => write!(formatter, "espeak-ng, {voice}"),
            Self::RhVoice => write!(formatter, "RHVoice, {RHVOICE_VOICE}"),
            Self::Piper(model) => write!(formatter, "Piper, {}", model.display()),
            Self::Storyteller(pack) => write!(formatter, "the pack in {}", pack.display()),
        }
    }
}

/// The language of a Piper voice, from the description that lies beside it.
fn piper_language(model: &Path) -> Result<String, String> {
    #[derive(Deserialize)]
    struct Manifest {
        espeak: Phonemes,
    }
    #[derive(Deserialize)]
    struct Phonemes {
        voice: String,
    }
    let path = model.with_added_extension("json");
    let unreadable = |cause: &dyn fmt::Display| {
        format!("cannot read the Piper voice's {}: {cause}", path.display())
    };
    let bytes = fs::read(&path).map_err(|error| unreadable(&error))?;
    let description: Manifest =
        serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))?;
    Ok(description.espeak.voice.split('-').next().unwrap_or_default().to_owned())
}
