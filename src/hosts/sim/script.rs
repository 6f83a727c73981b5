//! A list of presses and pauses, as `sim --press` takes it.

use std::str::FromStr;
use std::time::Duration;

use crate::engine::{Button, Contact};
use crate::text_file::quote;

const TAP: Duration = Duration::from_millis(80);
const BETWEEN_PRESSES: Duration = Duration::from_millis(120);
const LONGEST: Duration = Duration::from_hours(31 * 24);

/// Perhaps a button moves, and then time passes.
pub type Cue = (Option<(Button, Contact)>, Duration);

#[derive(Clone, Debug, Default)]
pub struct Script(pub Vec<Cue>);

impl Script {
    pub fn duration(&self) -> Duration {
        self.0.iter().map(|&(_, pause)| pause).sum()
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut steps = Vec::new();
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            steps.extend(parse(&item.to_lowercase()).ok_or_else(|| {
                format!(
                    "{} is not a step: use up, down, select, back, hold:BUTTON:MS or wait:MS",
                    quote(item)
                )
            })?);
        }
        let script = Self(steps);
        if script.duration() > LONGEST {
            Err("a script may last 31 days at most".into())
        } else {
            Ok(script)
        }
    }
}

fn parse(item: &str) -> Option<Vec<Cue>> {
    let button = |name| {
        ["up", "down", "select", "back"]
            .into_iter()
            .zip(Button::ALL)
            .find(|&(known, _)| known == name)
    };
    // Anything longer is refused anyway, and this keeps the sum from overflowing.
    let millis =
        |text: &str| text.parse().ok().map(|ms| Duration::from_millis(ms).min(2 * LONGEST));
    let press = |(_, button), held| {
        vec![
            (Some((button, Contact::Pressed)), held),
            (Some((button, Contact::Released)), BETWEEN_PRESSES),
        ]
    };
    match item.split(':').map(str::trim).collect::<Vec<_>>()[..] {
        ["wait", ms] => Some(vec![(None, millis(ms)?)]),
        ["hold", name, ms] => Some(press(button(name)?, millis(ms)?)),
        [name] => Some(press(button(name)?, TAP)),
        _ => None,
    }
}
