//! `talebox story`: the tales of Listen or of Bedtime, printed or recorded.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use serde::Serialize;

use super::audio::{self, Studio};
use super::flags::{self, LanguageArg};
use super::json::{self, Idea};
use super::prose;
use crate::console::failure::Failure;
use crate::console::output;
use crate::series::{self, FADE_PHRASES, LULLABY_TIME, Maker, Occasion, Order, Pace, Telling};
use crate::sound::VoiceChoice;
use crate::view::{Effect, Passage, sentences};
use crate::words::{self, Words};
use crate::{library, name};

const BETWEEN_TALES: Duration = Duration::from_secs(3);

/// The volume falls in steps of this length.
const FADE_STEP: Duration = Duration::from_millis(250);

#[derive(Args)]
pub struct StoryArgs {
    /// The first tale's number in the series. The same number gives the same tale
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = value_parser!(u32).range(..=999_999_999))]
    telling: u32,
    /// How many tales, from 1 to 30 [default: 1, or 3 with --bedtime]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=30))]
    count: Option<u32>,
    /// Tell Bedtime's gentle tales, with a lullaby and a good night
    #[arg(long)]
    bedtime: bool,
    /// The child whom the tales turn to. Repeat it for each child
    #[arg(long = "for", value_name = "NAME", value_parser = name::of_a_child)]
    children: Vec<String>,
    #[command(flatten)]
    language: LanguageArg,
    /// Also save the tales, read aloud, as one WAV file
    #[arg(long, value_name = "FILE")]
    audio: Option<PathBuf>,
    /// The voice for --audio: auto, pico, espeak-ng, rhvoice, or a Piper voice's .onnx file
    #[arg(long, value_name = "NAME", default_value = "auto", requires = "audio", value_parser = flags::voice)]
    voice: VoiceChoice,
    /// Print a list, with each tale's puzzle, plot, place, hero, idea and sentences
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Told<'a> {
    telling: u32,
    puzzle: &'a str,
    plot: Option<&'static str>,
    place: Option<&'static str>,
    hero: Option<String>,
    hero_kind: Option<&'a str>,
    idea: Idea,
    tale: Vec<String>,
}

pub fn story(args: &StoryArgs) -> Result<(), Failure> {
    let words = words::load(&args.language.language, None).map_err(Failure::bad)?;
    let children = name::of_the_children(args.children.clone())
        .map_err(|expected| Failure::bad(format!("--for must be {expected}")))?;
    output::check(
        &[("--audio", &args.audio)],
        &args.voice.files().into_iter().collect::<Vec<_>>(),
    )?;
    if args.audio.is_some() {
        audio::check_voice(&args.voice, &words)?;
    }
    let (occasion, usual_count) = if args.bedtime {
        (Occasion::Bedtime, series::USUAL_BEDTIME)
    } else {
        (Occasion::Listen, 1)
    };
    let (puzzles, count) = (library::listings(), args.count.unwrap_or(usual_count));
    let make = |number| {
        Maker::new(
            Order {
                number,
                occasion,
                children: children.clone(),
                follows: args.bedtime && number > args.telling,
            },
            &puzzles,
        )
        .finish(&words)
    };
    let tellings: Vec<_> = (args.telling..args.telling + count).map(make).collect();
    let good_night = sentences(series::good_night(&children, &words).filter(|_| args.bedtime));

    if let Some(path) = &args.audio {
        audio::record(path, &words, &args.voice, |studio| {
            if args.bedtime {
                record_a_bedtime(studio, &tellings, &good_night)
            } else {
                record(studio, &tellings)
            }
        })?;
    }
    output::print(None, |out| {
        if args.json {
            json::write(out, &tellings.iter().map(|it| told(it, &words)).collect::<Vec<_>>())
        } else {
            print(out, &tellings, &good_night, &words)
        }
    })
}

fn told<'a>(telling: &'a Telling, words: &Words) -> Told<'a> {
    let outline = telling.outline.as_ref();
    Told {
        telling: telling.number,
        puzzle: &telling.file,
        plot: outline.map(|it| it.plot),
        place: outline.map(|it| it.land.0),
        hero: outline.map(|it| words.text(&it.name)),
        hero_kind: outline.map(|it| it.kind.as_str()),
        idea: telling.idea.into(),
        tale: words.said(&telling.whole().passages().flatten().collect::<Vec<_>>()),
    }
}

fn print(
    out: &mut dyn Write,
    tellings: &[Telling],
    good_night: &Passage,
    words: &Words,
) -> io::Result<()> {
    for (i, telling) in tellings.iter().enumerate() {
        if i > 0 {
            writeln!(out, "\n* * *\n")?;
        }
        let is_last = i + 1 == tellings.len() && !good_night.is_empty();
        prose::tell(out, words, &telling.whole(), is_last.then(|| good_night.clone()).as_slice())?;
    }
    Ok(())
}

fn record(studio: &mut Studio<'_>, tellings: &[Telling]) -> Result<(), Failure> {
    for (i, telling) in tellings.iter().enumerate() {
        if i > 0 {
            studio.wait(BETWEEN_TALES);
        }
        studio.tell(telling.whole().passages())?;
    }
    Ok(())
}

fn record_a_bedtime(
    studio: &mut Studio<'_>,
    tellings: &[Telling],
    good_night: &Passage,
) -> Result<(), Failure> {
    let count = u32::try_from(tellings.len()).unwrap_or(1);
    for (told, telling) in (0..).zip(tellings) {
        if told > 0 {
            studio.play(Effect::Lullaby);
            studio.wait(LULLABY_TIME);
        }
        studio.pace = Pace::of(told, count);
        studio.tell(telling.whole().passages())?;
    }
    studio.tell(std::iter::once(good_night.clone()))?;
    let (last, mut faded) = (studio.pace, Duration::ZERO);
    for phrase in 1..=FADE_PHRASES {
        studio.play(Effect::Lullaby);
        while faded < LULLABY_TIME * phrase {
            faded += FADE_STEP;
            studio.pace = last.faded(faded);
            studio.wait(FADE_STEP);
        }
    }
    Ok(())
}
