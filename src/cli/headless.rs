//! `talebox sim` with a script, and the files that record the run.

use std::io;

use serde::Serialize;

use super::args::SimArgs;
use super::json;
use crate::appliance::Config;
use crate::console::failure::{Failure, warn};
use crate::console::output;
use crate::hosts::sim::{Report, Simulator, picture};
use crate::sound::{Heard, SoundSystem, Tape};

#[derive(Serialize)]
struct Run<'a> {
    #[serde(flatten)]
    report: &'a Report,
    heard: &'a [Heard],
}

pub fn run(config: &Config, args: &SimArgs) -> Result<(), Failure> {
    let files = [("--png", &args.png), ("--gif", &args.gif), ("--wav", &args.wav)];
    let mut inputs = config.files();
    inputs.push(Config::path(args.config.config.as_deref()).into());
    output::check(&files, &inputs)?;
    let script = args.press.clone().unwrap_or_default();
    for (kind, file) in [("GIF", &args.gif), ("WAV file", &args.wav)] {
        if file.is_some() && script.duration() > picture::LONGEST_GIF {
            return Err(Failure::bad(format!(
                "a {kind} may last an hour at most: shorten the script"
            )));
        }
    }
    let tape = if args.wav.is_some() {
        Tape::with_wav().map_err(Failure::of_recording)?
    } else {
        Tape::default()
    };
    let mut simulator = Simulator::with(config, None);
    if config.settings.sound {
        simulator.appliance.connect(SoundSystem::new(
            tape.clone(),
            config.sound.voice.clone(),
            None,
        ));
    } else if args.wav.is_some() {
        warn("the recording is silent: give --config a file that has `sound = true`");
    }
    match &args.gif {
        Some(path) => output::save(path, |file| picture::gif(&mut simulator, &script, file))?,
        None => simulator.play(&script, |_, _| {}),
    }
    if let Some(path) = &args.png {
        output::save(path, |file| picture::png(&simulator, file))?;
    }
    let (heard, wav) = tape.finish(simulator.now()).map_err(Failure::of_recording)?;
    if let (Some(path), Some(mut wav)) = (&args.wav, wav) {
        output::save(path, |file| io::copy(&mut wav, file).map(drop))?;
    }
    simulator.log.iter().map(String::as_str).for_each(warn);
    let report = simulator.report();
    output::print(None, |out| {
        if args.json {
            json::write(out, &Run { report: &report, heard: &heard })
        } else {
            report.text.iter().try_for_each(|line| writeln!(out, "{line}"))
        }
    })
}
