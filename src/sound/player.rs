//! Plays through one long-lived `aplay`, from a thread of its own. That needs no ALSA library at
//! build time, and a card that hangs cannot hold the buttons up.

use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, PolynomialDegree, Resampler};

use super::card::CardChoice;
use super::clip::{Clip, RATE, duration_of};
use super::mixer::{Mixer, Track};
use super::outlet::{Outlet, Source};
use super::process::Process;

/// The samples a second that go to the card. The MAX98357A amplifier does not play the clips' own
/// rate. Its driver takes any rate, so ALSA would not convert it.
const CARD_RATE: u32 = 44_100;

/// The mixer's samples in one write, which last 10 ms.
const CHUNK: usize = RATE as usize / 100;
const CHUNK_BYTES: u64 = 2 * CARD_RATE as u64 / 100;

/// How much the card holds. It is most of the delay between a press and its sound.
const BUFFER: Duration = Duration::from_millis(50);

/// A card that has played for this long works, and one that takes nothing for that long does not.
const PROVEN_AFTER: Duration = Duration::from_millis(300);
const STALLED_AFTER: Duration = Duration::from_secs(10);

const RETRY_DELAY: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Shared {
    mixer: Mixer,
    fault: Option<String>,
}

pub struct Player {
    shared: Arc<Mutex<Shared>>,
    thread: Option<Thread>,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Player {
    /// It opens the card only while the volume is above 0.
    pub fn new(card: CardChoice) -> Self {
        let shared = Arc::new(Mutex::default());
        let theirs = Arc::downgrade(&shared);
        let spawned = thread::Builder::new().spawn(move || serve(&card, &theirs));
        lock(&shared).fault = spawned.as_ref().err().map(|error| format!("no thread: {error}"));
        Self { shared, thread: spawned.ok().map(|handle| handle.thread().clone()) }
    }
}

impl Drop for Player {
    /// Fades out. The thread ends when it next finds that the player has gone.
    fn drop(&mut self) {
        lock(&self.shared).mixer.set_volume(0);
        let began = Instant::now();
        while !lock(&self.shared).mixer.is_off() && began.elapsed() < PROVEN_AFTER {
            thread::sleep(duration_of(CHUNK));
        }
        self.shared = Arc::default();
        self.thread.iter().for_each(Thread::unpark);
    }
}

impl Outlet for Player {
    const IS_LIVE: bool = true;

    fn set_volume(&mut self, volume: u32, _: Duration) {
        lock(&self.shared).mixer.set_volume(volume);
        self.thread.iter().filter(|_| volume > 0).for_each(Thread::unpark);
    }

    fn play(&mut self, source: Source, clip: Clip, _: Duration) {
        let mut shared = lock(&self.shared);
        // A sound must not wait for a card that comes back minutes later.
        if shared.fault.is_none() {
            shared.mixer.play(source.track(), clip);
        }
    }

    fn hush(&mut self, _: Duration) {
        lock(&self.shared).mixer.play(Track::Voice, Clip::default());
    }

    fn speech_left(&self, _: Duration) -> Duration {
        lock(&self.shared).mixer.time_left(Track::Voice)
    }

    fn fault(&self) -> Option<String> {
        lock(&self.shared).fault.clone()
    }
}

/// `None` once the player has gone.
fn with<T>(shared: &Weak<Mutex<Shared>>, use_it: impl FnOnce(&mut Shared) -> T) -> Option<T> {
    shared.upgrade().map(|shared| use_it(&mut lock(&shared)))
}

fn serve(card: &CardChoice, shared: &Weak<Mutex<Shared>>) {
    while let Some(is_off) = with(shared, |it| it.mixer.is_off()) {
        if is_off {
            thread::park();
        } else if let Err(fault) = stream(card, shared) {
            with(shared, |it| {
                it.mixer.clear();
                it.fault = Some(fault);
            });
            thread::sleep(RETRY_DELAY);
        }
    }
}

/// Plays until the volume is 0, or until another card is the better choice: a USB speaker may
/// appear after the box has started. Silence is played too, since an amplifier pops when its signal
/// starts or stops.
fn stream(card: &CardChoice, shared: &Weak<Mutex<Shared>>) -> Result<(), String> {
    let (device, mut chosen_at) = (card.device()?, Instant::now());
    let mut aplay = Process::start(command(&device))?;
    let mut converter = Converter::new()?;
    // The chunks come a little faster than any card's clock, so that the card sets the pace.
    let chunk_time = duration_of(CHUNK) * 998 / 1000;
    let (mut next_write, mut last_write, mut written) = (Instant::now(), Instant::now(), 0);
    loop {
        if aplay.has_succeeded()? || last_write.elapsed() > STALLED_AFTER {
            return Err("the card has stopped playing".into());
        }
        if chosen_at.elapsed() > RETRY_DELAY {
            if card.device()? != device {
                return Ok(());
            }
            chosen_at = Instant::now();
        }
        // Sound that waited in the pipe would be late for ever after.
        if unread_bytes(&aplay) > CHUNK_BYTES {
            thread::sleep(chunk_time / 2);
            continue;
        }
        let is_proven = duration_of(written) > PROVEN_AFTER;
        let Some(chunk) = with(shared, |it| next_chunk(it, is_proven)).flatten() else {
            thread::sleep(BUFFER);
            return Ok(());
        };
        aplay.write(&converter.bytes(&chunk)?);
        (last_write, written) = (Instant::now(), written.saturating_add(CHUNK));
        // After a delay it catches up, by no more than the card can hold.
        next_write =
            (next_write + chunk_time).max(last_write.checked_sub(BUFFER).unwrap_or(last_write));
        thread::sleep(next_write.saturating_duration_since(last_write));
    }
}

/// `None` when the mixer is off.
fn next_chunk(shared: &mut Shared, is_proven: bool) -> Option<Vec<f32>> {
    if is_proven {
        shared.fault = None;
    }
    if shared.mixer.is_off() {
        shared.mixer.clear();
        return None;
    }
    Some((0..CHUNK).map(|_| f32::from(shared.mixer.next_sample())).collect())
}

/// From the mixer's rate to the card's.
struct Converter(Async<f32>);

impl Converter {
    fn new() -> Result<Self, String> {
        let ratio = f64::from(CARD_RATE) / f64::from(RATE);
        Async::new_poly(ratio, 1.0, PolynomialDegree::Septic, CHUNK, 1, FixedAsync::Input)
            .map(Self)
            .map_err(|error| error.to_string())
    }

    #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
    fn bytes(&mut self, chunk: &[f32]) -> Result<Vec<u8>, String> {
        let input = InterleavedSlice::new(chunk, 1, CHUNK).map_err(|error| error.to_string())?;
        let output = self.0.process(&input, None).map_err(|error| error.to_string())?;
        Ok(output.take_data().iter().flat_map(|&sample| (sample as i16).to_le_bytes()).collect())
    }
}

fn command(device: &str) -> Command {
    let mut command = Command::new("aplay");
    command.args(["--quiet", "--file-type=raw", "--format=S16_LE", "--channels=1"]).args([
        format!("--rate={CARD_RATE}"),
        format!("--device={device}"),
        format!("--buffer-time={}", BUFFER.as_micros()),
        format!("--period-time={}", duration_of(CHUNK).as_micros()),
    ]);
    command
}

#[cfg(target_os = "linux")]
fn unread_bytes(aplay: &Process) -> u64 {
    aplay.input().and_then(|pipe| rustix::io::ioctl_fionread(pipe).ok()).unwrap_or(0)
}

/// Only Linux has `aplay`.
#[cfg(not(target_os = "linux"))]
fn unread_bytes(_: &Process) -> u64 {
    0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::clip::ratio;

    #[test]
    fn a_tone_reaches_the_card_at_its_pitch_and_with_no_click_between_chunks() {
        let angle = |i| std::f32::consts::TAU * 441.0 * ratio(i, RATE as usize);
        let tone: Vec<_> = (0..100 * CHUNK).map(|i| 10_000.0 * angle(i).sin()).collect();
        let mut converter = Converter::new().unwrap();
        let bytes: Vec<_> =
            tone.chunks(CHUNK).flat_map(|it| converter.bytes(it).unwrap()).collect();
        let played: Vec<_> = bytes.chunks(2).map(|it| i16::from_le_bytes([it[0], it[1]])).collect();
        assert!(played.len().abs_diff(2 * tone.len()) < 20);
        assert_eq!(
            played[1000..41_000].windows(2).filter(|it| it[0] < 0 && it[1] >= 0).count(),
            400
        );
        assert!(played[100..].windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 700));
    }
}
