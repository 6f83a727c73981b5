//! `--audio`: a tale read aloud, with its effects, as a WAV file.

use std::io;
use std::path::Path;
use std::time::Duration;

use crate::console::failure::Failure;
use crate::console::output;
use crate::engine::script;
use crate::series::Pace;
use crate::sound::{
    Faults, Manner, SoundSystem, Speaker, SpeechEngine, Tape, VoiceChoice, effects,
};
use crate::view::{
    BREATH, Block, Cue, Effect, FRAME_TIME, Passage, Plan, Reading, Speech, Tale, pause_after,
};
use crate::words::{Words, grouped};

/// With their scenes, these take some two hours to tell, and fill 300 MB.
const MOST_WORDS: u32 = 10_000;

pub fn check_voice(voice: &VoiceChoice, words: &Words) -> Result<(), Failure> {
    match SpeechEngine::find(voice, words.code()).map_err(Failure::Failed)? {
        Some(_) => Ok(()),
        None => Err(Failure::bad("--audio needs a voice: leave --voice out")),
    }
}

pub fn save(
    path: &Path,
    tale: &Tale,
    afterword: &[Passage],
    words: &Words,
    voice: &VoiceChoice,
) -> Result<(), Failure> {
    let passages = || tale.passages().chain(afterword.iter().cloned());
    let mut count = 0;
    for passage in passages() {
        count += words.word_count(&passage);
        if count > MOST_WORDS as usize {
            let most = grouped(MOST_WORDS.into(), ',');
            return Err(Failure::bad(format!(
                "--audio reads {most} words at most: tell a shorter tale, or leave --every-meal out"
            )));
        }
    }
    record(path, words, voice, |studio| studio.tell(passages()))
}

/// Saves all that `perform` has a studio play.
pub fn record(
    path: &Path,
    words: &Words,
    voice: &VoiceChoice,
    perform: impl FnOnce(&mut Studio<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let recording = Tape::with_wav().map_err(Failure::of_recording)?;
    let speaker = SoundSystem::new(recording.clone(), voice.clone(), None);
    let mut studio =
        Studio { speaker, words, now: Duration::ZERO, pace: Pace { volume: 100, speed: 100 } };
    // The volume rises during this silence.
    studio.wait(BREATH);
    perform(&mut studio)?;
    let (_, wav) = recording.finish(studio.now).map_err(Failure::of_recording)?;
    output::save(path, |file| wav.map_or(Ok(()), |mut wav| io::copy(&mut wav, file).map(drop)))
}

pub struct Studio<'a> {
    speaker: SoundSystem<Tape>,
    words: &'a Words,
    now: Duration,
    pub pace: Pace,
}

impl Studio<'_> {
    /// Returns how long the voice will speak.
    fn perform(&mut self, cues: Vec<Cue<String>>) -> Duration {
        let Pace { volume, speed } = self.pace;
        let manner = Manner { language: self.words.code(), volume, speed };
        self.speaker.perform(cues, manner, self.now);
        match self.speaker.speech(manner, self.now) {
            Speech::Speaking { left } => left,
            _ => Duration::ZERO,
        }
    }

    pub fn wait(&mut self, time: Duration) {
        self.perform(Vec::new());
        self.now += time;
    }

    pub fn play(&mut self, effect: Effect) {
        self.perform(vec![Cue::Play(effect)]);
    }

    pub fn tell(&mut self, passages: impl Iterator<Item = Passage>) -> Result<(), Failure> {
        // The storyteller is told each passage by itself, so that no tale is too long for it.
        for passage in passages {
            self.perform(Vec::new());
            let script = script::of([passage.clone()].into_iter(), None, self.words);
            let now = Some(Reading { script, speed: self.pace.speed });
            self.speaker.plan(Plan { now, later: Vec::new() }, self.now);
            passage.iter().try_for_each(|block| self.record(block))?;
        }
        Ok(())
    }

    /// A listener sees no scene, so one lasts only as long as its effects.
    fn record(&mut self, block: &Block) -> Result<(), Failure> {
        if let Some(sentence) = block.spoken() {
            let length = self.perform(vec![Cue::Say(self.words.spoken(&sentence))]);
            self.now += length + BREATH;
        }
        let mut effects = block.effects().into_iter().peekable();
        while let Some((frame, effect)) = effects.next() {
            self.play(effect);
            let whole = effects::clip(effect).duration() + BREATH;
            self.now +=
                effects.peek().map_or(whole, |(next, _)| whole.min(FRAME_TIME * (next - frame)));
        }
        self.now += pause_after(std::slice::from_ref(block));
        let Faults { voice, storyteller, .. } = self.speaker.faults();
        voice.or(storyteller).map_or(Ok(()), |fault| Err(Failure::Failed(fault)))
    }
}
