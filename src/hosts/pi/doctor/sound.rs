//! The doctor's checks of the sound card and the voice, with a test that can be heard.

use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use super::access;
use super::finding::{Finding, fail, join_group};
use crate::appliance::Config;
use crate::hosts::pi::header;
use crate::sound::storyteller::Pack;
use crate::sound::{
    CardChoice, Faults, Manner, Player, SoundSystem, Speaker, SpeechEngine, VoiceChoice,
};
use crate::view::{Cue, Effect, Speech};
use crate::words::Message;

/// The test's effect is over by then, and a card that fails has said so.
const SHORTEST_TEST: Duration = Duration::from_millis(1500);

/// Every client of ALSA opens this, so its permissions are those of the cards.
const TIMER: &str = "/dev/snd/timer";

pub fn examine(config: &Config, is_serving: bool) -> Vec<(&'static str, Finding)> {
    if !config.settings.sound {
        return vec![("sound", Ok("off, since the config lacks `sound = true`".into()))];
    }
    let card = card(config);
    let can_play = card.is_ok();
    let mut findings = vec![("sound card", card)];
    for words in &config.words {
        findings.push(("voice", voice(&config.sound.voice, words.code())));
    }
    for words in &config.words {
        findings.push(("storyteller", storyteller(&config.sound.voice, words.code())));
    }
    if let VoiceChoice::Piper(model) = &config.sound.voice {
        findings.push(("Piper voice", access::open_to_the_service(model)));
    }
    if can_play {
        let has_a_voice = findings[1].1.is_ok();
        findings.push(("sound test", test(config, has_a_voice, is_serving)));
    }
    findings
}

fn card(config: &Config) -> Finding {
    if which::which("aplay").is_err() {
        return fail("aplay is not installed", "Run `sudo apt install alsa-utils`.");
    }
    if let Err(error) = header::may_open(Path::new(TIMER))
        && error.kind() == ErrorKind::PermissionDenied
    {
        return fail(error, join_group("audio"));
    }
    CardChoice::on_a_pi(&config.sound).device().or_else(|problem| fail(problem, card_fix(config)))
}

fn card_fix(config: &Config) -> String {
    let names = CardChoice::names();
    if config.sound.card.is_none() && config.sound.board_card.is_some() {
        "Check that the board is pushed fully on. If you deploy over ssh, deploy again and reboot."
            .into()
    } else if names.is_empty() {
        "Plug in a USB speaker, or for the jack put dtparam=audio=on in config.txt and reboot."
            .into()
    } else {
        format!("Set sound_card to one of these: {}.", names.join(", "))
    }
}

fn voice(choice: &VoiceChoice, code: &str) -> Finding {
    match SpeechEngine::find(choice, code) {
        Ok(Some(engine)) => Ok(engine.to_string()),
        Ok(None) => Ok("none is wanted".into()),
        Err(problem) => fail(problem, "See docs/sound.md. Until then the box plays only effects."),
    }
}

/// A box with no storyteller is whole, so none of these is a failure.
fn storyteller(choice: &VoiceChoice, code: &str) -> Finding {
    let folder = Pack::folder(code);
    let Some(pack) = Pack::installed(code).filter(|_| *choice == VoiceChoice::Auto) else {
        return Ok(if *choice == VoiceChoice::Auto {
            format!(
                "none, since {} has no voice pack, so the voice above tells every tale. See docs/sound.md",
                folder.display()
            )
        } else {
            "none, since the config chooses another voice than \"auto\"".into()
        });
    };
    access::open_to_the_service(&folder.join("voice.onnx"))?;
    Ok(format!(
        "{} tells each tale that it can make in time, since its pack is in {}. The voice above says the rest",
        pack.name,
        folder.display()
    ))
}

/// Plays as the box does, at its starting volume.
fn test(config: &Config, has_a_voice: bool, is_serving: bool) -> Finding {
    if is_serving {
        return Ok("left out, since the service may be holding the card".into());
    }
    let (words, settings) = (&config.words[0], &config.settings);
    let volume = settings.start_volume.min(settings.max_volume);
    let manner = Manner { language: words.code(), volume, speed: 100 };
    let voice = if has_a_voice { config.sound.voice.clone() } else { VoiceChoice::None };
    let sentence = (voice != VoiceChoice::None).then(|| words.spoken(&Message::new("the-end")));
    let mut speaker =
        SoundSystem::new(Player::new(CardChoice::on_a_pi(&config.sound)), voice, None);
    let mut cues = vec![Cue::Play(Effect::Ending)];
    cues.extend(sentence.clone().map(Cue::Say));
    let began = Instant::now();
    speaker.perform(cues, manner, Duration::ZERO);
    while matches!(
        speaker.speech(manner, began.elapsed()),
        Speech::Preparing | Speech::Speaking { .. }
    ) || began.elapsed() < SHORTEST_TEST
    {
        std::thread::sleep(Duration::from_millis(20));
    }
    match (speaker.faults(), sentence) {
        (Faults { card: Some(problem), .. }, _) => fail(problem, card_fix(config)),
        (Faults { voice: Some(problem), .. }, _) => {
            fail(problem, "Install that engine afresh, or set `voice` to another.")
        }
        (_, Some(sentence)) => Ok(format!("you should have heard a tune, and \"{sentence}\"")),
        (_, None) => Ok("you should have heard a tune".into()),
    }
}
