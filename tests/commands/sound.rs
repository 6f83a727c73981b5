//! `--wav` and `--audio`, with shell scripts in place of the speech engines.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, command};

/// An engine that notes its arguments and its input, and says everything in half a second.
const WORKS: &str = r#"echo "${0##*/} $*" >> arguments; /bin/cat >> text
for last; do :; done; /bin/cp tone.wav "$last""#;

const TALE: &str = "select,select,select,wait:300000";

/// A folder that is both the working directory and the whole PATH.
struct Machine(TempDir);

impl Machine {
    fn with(engines: &[(&str, &str)]) -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        fs::write(machine.path("box.toml"), "sound = true").unwrap();
        let format = WavSpec {
            channels: 1,
            sample_rate: 16_000,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut tone = WavWriter::create(machine.path("tone.wav"), format).unwrap();
        (0..8000_i16).for_each(|i| tone.write_sample(i % 80 * 200 - 8000).unwrap());
        tone.finalize().unwrap();
        for (name, script) in engines {
            let path = machine.path(name);
            fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &str) -> Run {
        let places = [("PATH", self.0.path().into()), ("TALEBOX_STORYTELLERS", self.path("packs"))];
        command(arguments).current_dir(&self.0).envs(places).output().unwrap().into()
    }

    fn record(&self, script: &str) -> Run {
        self.run(&format!("sim --config box.toml --json --wav out.wav --press {script}"))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The loudest sample of each 10 ms of the recording.
    fn loudness(&self) -> Vec<u16> {
        let reader = WavReader::open(self.path("out.wav")).unwrap();
        assert_eq!((reader.spec().bits_per_sample, reader.spec().sample_rate), (16, 22_050));
        let mut loudness = vec![0; reader.len() as usize * 100 / 22_050 + 1];
        for (i, sample) in reader.into_samples::<i16>().enumerate() {
            let loudest = &mut loudness[i * 100 / 22_050];
            *loudest = sample.unwrap().unsigned_abs().max(*loudest);
        }
        loudness
    }
}

fn heard(run: &Run, field: &str) -> Vec<String> {
    let entries = run.json()["heard"].as_array().unwrap().clone();
    entries.iter().filter_map(|entry| Some(entry[field].as_str()?.to_owned())).collect()
}

#[test]
fn the_recording_has_sound_just_where_the_list_says() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    let run = machine.record(TALE);
    let (loudness, json) = (machine.loudness(), run.json());
    let mut is_listed = vec![false; loudness.len()];
    let mut last = 0;
    for entry in json["heard"].as_array().unwrap() {
        let [at, length] =
            ["at_ms", "ms"].map(|key| usize::try_from(entry[key].as_u64().unwrap()).unwrap() / 10);
        assert!(at >= last && entry["text"].is_null() != entry["effect"].is_null(), "{entry}");
        assert!(length < 5 || loudness[at..at + length].iter().any(|&it| it > 50), "{entry}");
        is_listed[at..at + length + 4].fill(true);
        last = at;
    }
    assert!(
        loudness.iter().zip(is_listed).all(|(&loudness, is_listed)| is_listed || loudness == 0)
    );
    let (said, sent) = (heard(&run, "text"), machine.read("text"));
    assert!(said.len() > 20 && said.iter().all(|text| sent.lines().any(|line| line == text)));
    assert_eq!((json["ended"].as_bool(), run.err.as_str()), (Some(true), ""));
}

#[test]
fn without_the_key_the_box_is_silent_on_any_board() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    fs::write(machine.path("box.toml"), "board = 'pirate-audio'").unwrap();
    let run = machine.record("select,select,select,wait:5000");
    assert_eq!(run.json()["heard"], Value::Array(Vec::new()));
    assert!(run.err.contains("sound = true") && !machine.path("text").exists());
    assert!(machine.loudness().iter().all(|&it| it == 0));
}

#[test]
fn an_engine_that_is_missing_or_broken_costs_one_line_and_the_effects_play() {
    for (engines, cause) in [
        (&[][..], "install libttspico-utils (Pico) or espeak-ng"),
        (&[("pico2wave", "echo Out of memory >&2; exit 1")], "pico2wave failed: Out of memory"),
        (&[("pico2wave", "kill -KILL $$")], "SIGKILL"),
        (&[("pico2wave", "")], "made no sound"),
        (&[("pico2wave", "echo RIFF > \"$4\"")], "made a bad WAV file"),
    ] {
        let run = Machine::with(engines).record(TALE);
        assert!(run.err.lines().count() == 1 && run.err.contains(cause), "{}", run.err);
        assert!(heard(&run, "text").is_empty() && heard(&run, "effect").contains(&"meal".into()));
        assert_eq!(run.json()["ended"], true);
    }
}

#[test]
fn an_engine_that_hangs_is_ended_and_the_voice_comes_back() {
    let hangs_once = format!("[ -e hung ] || {{ : > hung; exec /bin/sleep 600; }}\n{WORKS}");
    let run = Machine::with(&[("pico2wave", &hangs_once)]).record(TALE);
    let lines: Vec<_> = run.err.lines().collect();
    assert!(matches!(lines[..], [one, two] if one.contains("has hung") && two.contains("again")));
    assert!(heard(&run, "text").len() > 20);
}

#[test]
fn the_engine_is_the_best_that_has_the_language() {
    for (flags, expected) in [
        ("--language de", "pico2wave -l de-DE"),
        ("--language de --voice espeak-ng", "espeak-ng --stdin -b 1 -v de"),
        ("--language pl --voice pico", "espeak-ng --stdin -b 1 -v pl"),
    ] {
        let machine = Machine::with(&[("pico2wave", WORKS), ("espeak-ng", WORKS)]);
        assert_eq!(machine.run(&format!("ferry --audio out.wav {flags}")).code, Some(0));
        assert!(machine.read("arguments").lines().all(|line| line.starts_with(expected)));
    }
}

#[test]
fn one_piper_makes_every_sentence() {
    let piper = r#"echo started >> arguments; for last; do :; done
while read -r line; do echo "$line" >> text; /bin/cp tone.wav "$last/1.wav"; echo "$last/1.wav"; done"#;
    let machine = Machine::with(&[("piper", piper)]);
    let run = machine.run("ferry --audio out.wav --voice cori.onnx");
    assert!(run.code == Some(1) && run.err.contains("cori.onnx.json"));
    fs::write(machine.path("cori.onnx.json"), r#"{"espeak": {"voice": "en-gb"}}"#).unwrap();
    assert_eq!(machine.run("ferry --audio out.wav --voice cori.onnx").code, Some(0));
    assert_eq!(machine.read("arguments"), "started\n");
    assert!(machine.read("text").lines().count() > 10);
}

#[test]
fn audio_reads_the_whole_tale_and_still_prints_it() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    let run = machine.run("puzzle bridge --audio out.wav");
    assert_eq!(run.out, machine.run("puzzle bridge").out);
    let text = machine.read("text");
    assert!(text.contains("nineteen minutes") && text.ends_with("The End\n"));
    let sounding = machine.loudness().iter().filter(|&&it| it > 1000).count();
    assert!(sounding >= text.lines().count() * 45);
}

#[test]
fn a_users_text_is_never_an_option_or_markup() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    let words = "forest-title = --help <play file=\"tone.wav\"/> [[h@lou]] $(exit)\n";
    fs::write(machine.path("own.ftl"), words).unwrap();
    assert_eq!(machine.run("forest --words own.ftl --audio out.wav").code, Some(0));
    let first = "--help play file=\"tone.wav\"/ h@lou $(exit)";
    assert_eq!(machine.read("text").lines().next(), Some(first));
    assert!(!machine.read("arguments").contains("help"));
}

#[test]
fn audio_that_cannot_be_made_says_why_and_keeps_the_old_file() {
    for (engines, flags, code, cause) in [
        (&[][..], "", 1, "install libttspico-utils (Pico) or espeak-ng"),
        (&[("pico2wave", "exit 3")], "", 1, "pico2wave failed"),
        (&[("pico2wave", WORKS)], " 9999 9999 9999 --every-meal", 2, "10,000 words"),
        (&[("pico2wave", WORKS)], " --voice none", 2, "needs a voice"),
        (&[("pico2wave", WORKS)], " --output out.wav", 2, "name one file"),
    ] {
        let machine = Machine::with(engines);
        fs::write(machine.path("out.wav"), "old").unwrap();
        let run = machine.run(&format!("forest --audio out.wav{flags}"));
        assert!(run.code == Some(code) && run.err.contains(cause), "{flags}: {}", run.err);
        assert_eq!(machine.read("out.wav"), "old");
    }
}

#[test]
fn a_recorded_bedtime_gets_softer_and_fades_to_nothing() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    assert_eq!(machine.run("story --bedtime --count 2 --audio out.wav").err, "");
    let (sent, loudness) = (machine.read("text"), machine.loudness());
    assert!(
        sent.starts_with("<speed level=\"95\">") && sent.ends_with("Good night.</speed>\n"),
        "{sent}"
    );
    let loudest = |part: &[u16]| part.iter().copied().max().unwrap();
    let (tales, fade) = loudness.split_at(loudness.len() - 3900);
    assert!(loudest(&tales[tales.len() - 1000..]) < loudest(&tales[..1000]));
    assert!(
        fade.chunks(1300).map(loudest).is_sorted_by(|a, b| a > b) && loudest(&fade[3800..]) < 20
    );
}

/// A pack whose engine notes its input.
fn add_a_pack(machine: &Machine, speak: &str) {
    let pack = machine.path("packs/en");
    fs::create_dir_all(&pack).unwrap();
    fs::write(pack.join("name"), "a test's voice\n").unwrap();
    fs::write(pack.join("speak"), format!("#!/bin/sh\n{speak}\n")).unwrap();
    fs::set_permissions(pack.join("speak"), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn auto_takes_the_storyteller_for_tales_and_the_quick_voice_for_the_rest() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    let speak = r#"while read -r line; do echo "$line" >> told; /bin/cp tone.wav "$1/s.wav"; echo s.wav; done"#;
    add_a_pack(&machine, speak);
    assert_eq!(machine.record(TALE).code, Some(0));
    let (told, quick) = (machine.read("told"), machine.read("text"));
    assert!(
        told.contains("100\tThe End") && told.contains("88\t") && !told.contains("How many"),
        "{told}"
    );
    assert!(quick.contains("How many") && !quick.contains("The End"), "{quick}");

    fs::remove_file(machine.path("told")).unwrap();
    for other in ["--voice pico", "--language de"] {
        assert_eq!(machine.run(&format!("story --audio out.wav {other}")).code, Some(0));
        assert!(!machine.path("told").exists());
    }
    assert_eq!(machine.run("story --bedtime --count 1 --audio out.wav").code, Some(0));
    assert!(machine.read("told").contains("95\tThe End"));
}

#[test]
fn a_storyteller_that_dies_leaves_a_box_to_the_quick_voice_and_fails_a_recording() {
    let machine = Machine::with(&[("pico2wave", WORKS)]);
    // Its last words are read while it still runs.
    add_a_pack(&machine, "echo out of memory; /bin/sleep 0.2; exit 1");
    let run = machine.record(TALE);
    assert!(machine.read("text").contains("The End"));
    assert_eq!(run.err.matches("out of memory").count(), 1, "{}", run.err);
    let run = machine.run("story --audio story.wav");
    assert!(
        run.code == Some(1)
            && run.err.contains("out of memory")
            && !machine.path("story.wav").exists()
    );
}
