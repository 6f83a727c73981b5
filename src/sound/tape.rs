//! A recording on the virtual clock: a list of what was heard, and perhaps a WAV file.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::rc::Rc;
use std::time::Duration;

use hound::{SampleFormat, WavSpec, WavWriter};
use serde::Serialize;

use super::clip::{Clip, RATE, samples_in};
use super::mixer::{Mixer, Track};
use super::outlet::{Outlet, Source};

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

#[derive(Clone, Serialize)]
pub struct Heard {
    at_ms: u128,
    /// How long it lasted, which is less than its length if it was cut off.
    ms: u128,
    #[serde(flatten)]
    source: Source,
}

/// Its clones share one recording. By default it keeps only the list.
#[derive(Clone, Default)]
pub struct Tape(Rc<RefCell<Recording>>);

#[derive(Default)]
struct Recording {
    heard: Vec<Heard>,
    /// For each track, the place in the list of its latest clip.
    latest: [Option<usize>; 2],
    speech_ends: Duration,
    mixer: Mixer,
    /// A temporary file and its writer, so that a recording that fails replaces no older one.
    wav: Option<(File, WavWriter<BufWriter<File>>)>,
    error: Option<hound::Error>,
}

impl Tape {
    pub fn with_wav() -> io::Result<Self> {
        let file = tempfile::tempfile()?;
        let writer =
            WavWriter::new(BufWriter::new(file.try_clone()?), FORMAT).map_err(io::Error::other)?;
        let recording = Recording { wav: Some((file, writer)), ..Recording::default() };
        Ok(Self(Rc::new(RefCell::new(recording))))
    }

    /// Ends the recording. Returns what was heard, and the WAV file to read if one was made.
    pub fn finish(&self, now: Duration) -> io::Result<(Vec<Heard>, Option<File>)> {
        let mut recording = self.0.take();
        recording.stop(Track::Voice, now);
        recording.stop(Track::Effect, now);
        if let Some(error) = recording.error {
            return Err(io::Error::other(error));
        }
        let Some((mut file, writer)) = recording.wav else { return Ok((recording.heard, None)) };
        writer.finalize().map_err(io::Error::other)?;
        file.rewind()?;
        Ok((recording.heard, Some(file)))
    }
}

impl Recording {
    fn record_until(&mut self, now: Duration) {
        let Some((_, writer)) = self.wav.as_mut().filter(|_| self.error.is_none()) else { return };
        let mut missing = writer.len() as usize..samples_in(now);
        self.error = missing.try_for_each(|_| writer.write_sample(self.mixer.next_sample())).err();
    }

    fn stop(&mut self, track: Track, now: Duration) {
        self.record_until(now);
        self.mixer.play(track, Clip::default());
        if let Some(place) = self.latest[track as usize].take() {
            let heard = &mut self.heard[place];
            heard.ms = heard.ms.min(now.as_millis().saturating_sub(heard.at_ms));
        }
    }
}

impl Outlet for Tape {
    const IS_LIVE: bool = false;

    fn set_volume(&mut self, volume: u32, now: Duration) {
        let mut recording = self.0.borrow_mut();
        recording.record_until(now);
        recording.mixer.set_volume(volume);
    }

    fn play(&mut self, source: Source, clip: Clip, now: Duration) {
        let (recording, track) = (&mut *self.0.borrow_mut(), source.track());
        recording.stop(track, now);
        if let Track::Voice = track {
            recording.speech_ends = now + clip.duration();
        }
        recording.latest[track as usize] = Some(recording.heard.len());
        recording.heard.push(Heard {
            at_ms: now.as_millis(),
            ms: clip.duration().as_millis(),
            source,
        });
        recording.mixer.play(track, clip);
    }

    fn hush(&mut self, now: Duration) {
        let mut recording = self.0.borrow_mut();
        recording.stop(Track::Voice, now);
        recording.speech_ends = now;
    }

    fn speech_left(&self, now: Duration) -> Duration {
        self.0.borrow().speech_ends.saturating_sub(now)
    }

    fn fault(&self) -> Option<String> {
        None
    }
}
