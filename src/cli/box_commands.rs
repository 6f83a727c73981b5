//! `talebox run`, `sim`, `doctor`, `words` and `cut-out`.

use super::args::{ConfigArg, SimArgs, WordsArgs};
use super::headless;
use crate::appliance::Config;
use crate::console::failure::{Failure, printable, warn};
use crate::console::output;
use crate::hosts::sim::terminal;
use crate::photo::Source;
use crate::words::{self, built_in};

pub fn load(arg: &ConfigArg) -> Result<Config, Failure> {
    Config::load(arg.config.as_deref()).map_err(Failure::bad)
}

pub fn words(args: &WordsArgs) -> Result<(), Failure> {
    let code = &args.language.language;
    if let Some(file) = &args.words {
        let words = words::load(code, Some(file)).map_err(Failure::bad)?;
        return output::print(None, |out| {
            write!(out, "{}{}", words.missing(), words.no_longer_told())
        });
    }
    let source = built_in::source(code).ok_or_else(|| {
        let codes = built_in::codes().join(", ");
        Failure::bad(format!("there is no language {code:?}: use {codes}, and translate that"))
    })?;
    output::print(None, |out| out.write_all(source.as_bytes()))
}

pub fn cut_out() -> Result<(), Failure> {
    let drawing = Source::read(std::io::stdin().lock()).map_err(Failure::bad)?;
    let png = drawing.to_png().map_err(|error| Failure::Failed(error.to_string()))?;
    output::print(None, |out| out.write_all(&png))
}

pub fn sim(args: &SimArgs) -> Result<(), Failure> {
    let config = load(&args.config)?;
    if args.press.is_some()
        || args.json
        || [&args.png, &args.gif, &args.wav].iter().any(|file| file.is_some())
    {
        return headless::run(&config, args);
    }
    if !terminal::is_present() {
        return Err(Failure::bad(
            "`talebox sim` needs a terminal. Without one, give it a script with --press",
        ));
    }
    let log = terminal::run(&config)
        .map_err(|error| Failure::Failed(format!("the terminal failed: {error}")))?;
    log.iter().map(String::as_str).for_each(warn);
    Ok(())
}

#[cfg(target_os = "linux")]
pub fn run(arg: &ConfigArg) -> Result<(), Failure> {
    match Config::load(arg.config.as_deref()) {
        Ok(config) => crate::hosts::pi::run(&config).map_err(Failure::Failed),
        Err(error) => {
            warn(&format!("error: {error}"));
            crate::hosts::pi::complain(&error, arg.config.as_deref());
            Err(Failure::AlreadyReported(2))
        }
    }
}

#[cfg(target_os = "linux")]
pub fn doctor(arg: &ConfigArg, is_passive: bool) -> Result<(), Failure> {
    let loaded = Config::load(arg.config.as_deref());
    let findings =
        crate::hosts::pi::examine(Config::path(arg.config.as_deref()), &loaded, is_passive);
    output::print(None, |out| {
        findings.iter().try_for_each(|(check, finding)| match finding {
            Ok(found) => writeln!(out, "ok    {check}: {}", printable(found)),
            Err(failure) => {
                let problem = printable(&failure.problem);
                writeln!(out, "FAIL  {check}: {problem}\n      fix: {}", failure.fix)
            }
        })
    })?;
    loaded.map_err(Failure::bad)?;
    if findings.iter().all(|(_, finding)| finding.is_ok()) {
        Ok(())
    } else {
        Err(Failure::AlreadyReported(1))
    }
}

#[cfg(not(target_os = "linux"))]
pub fn run(arg: &ConfigArg) -> Result<(), Failure> {
    load(arg)?;
    Err(Failure::Failed(
        "this machine is not a Raspberry Pi. To try the box here, run `talebox sim`".into(),
    ))
}

#[cfg(not(target_os = "linux"))]
pub fn doctor(arg: &ConfigArg, _is_passive: bool) -> Result<(), Failure> {
    run(arg)
}

/// A silent box has none.
pub fn spoken_languages(config: &ConfigArg) -> Result<(), Failure> {
    let config = load(config)?;
    let spoken = if config.settings.sound { config.languages() } else { Vec::new() };
    output::print(None, |out| writeln!(out, "{}", spoken.join(" ")))
}
