//! A user's heuristic, as arithmetic on a state's numbers.

use fasteval::{Compiler, Error, Evaler, Instruction, Parser, Slab};
use serde::Serialize;

use crate::text_file::{nearest, quote};

const LONGEST: usize = 400;
const VARIABLES: [&str; 4] = ["chickens", "wolves", "boat", "seats"];

/// The crate has more, one of which prints.
const FUNCTIONS: [&str; 6] = ["min", "max", "ceil", "floor", "round", "abs"];

#[derive(Clone, Copy, Serialize)]
pub struct Variables {
    /// Those that are still to move.
    pub chickens: u32,
    pub wolves: u32,
    /// 1 when it is beside them, and otherwise 0.
    pub boat: u32,
    #[serde(skip)]
    pub seats: u32,
}

pub struct Formula {
    slab: Slab,
    compiled: Instruction,
}

impl Formula {
    /// An error has the column and the cause.
    pub fn parse(typed: &str) -> Result<Self, String> {
        if typed.chars().count() > LONGEST {
            return Err(format!("the formula is longer than the limit of {LONGEST} characters"));
        }
        let text = typed.replace(char::is_whitespace, " ").to_ascii_lowercase();
        let at_column = |(at, cause): (usize, String)| format!("column {}: {cause}", at + 1);
        check_words(&text).map_err(at_column)?;
        let mut slab = Slab::with_capacity(LONGEST);
        Parser::new()
            .parse(&text, &mut slab.ps)
            .map_err(|error| at_column(explain(&text, &error)))?;
        // The crate divides by multiplying, so 35 / 5 is a hair over 7. Rounding must not see the hair.
        let mut text = text.replace(' ', "");
        for (function, nudge) in [("ceil(", '-'), ("floor(", '+'), ("round(", '+')] {
            text = text.replace(function, &format!("{function}{nudge}0.000000001+"));
        }
        let parsed = Parser::new()
            .parse(&text, &mut slab.ps)
            .map_err(|_| "the formula is nested too deeply")?;
        let compiled = parsed.from(&slab.ps).compile(&slab.ps, &mut slab.cs);
        Ok(Self { slab, compiled })
    }

    /// It is not finite after a division by zero.
    pub fn value(&self, Variables { chickens, wolves, boat, seats }: Variables) -> f64 {
        let mut look_up = |name: &str, _: Vec<f64>| {
            Some(f64::from(
                [chickens, wolves, boat, seats][VARIABLES.iter().position(|&it| it == name)?],
            ))
        };
        self.compiled.eval(&self.slab, &mut look_up).unwrap_or(f64::NAN)
    }
}

/// Allows only our own words and signs. An error has the byte, before which all is ASCII.
fn check_words(text: &str) -> Result<(), (usize, String)> {
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let word = rest
            .split(|letter: char| !letter.is_ascii_alphabetic() && letter != '_')
            .next()
            .unwrap_or(rest);
        rest = &rest[word.len().max(first.len_utf8())..];
        let is_called = rest.trim_start().starts_with('(');
        let cause = match word {
            "" if "0123456789.+-*/^(), ".contains(first) => continue,
            "" => format!(
                "{} has no meaning here. The signs are + - * / ^ ( ) and the comma",
                quote(&first.to_string())
            ),
            _ if text[..at].ends_with(|before: char| before.is_ascii_digit()) => {
                format!("put a sign before {}, such as *", quote(word))
            }
            _ if VARIABLES.contains(&word) && is_called => {
                format!("put a sign after {word}, such as *")
            }
            _ if FUNCTIONS.contains(&word) && !is_called => {
                format!("{word} needs brackets, as in {word}(wolves)")
            }
            _ if VARIABLES.contains(&word) || FUNCTIONS.contains(&word) => continue,
            _ => {
                let guess = nearest(word, VARIABLES.into_iter().chain(FUNCTIONS))
                    .map(|it| format!(" Did you mean {it}?"));
                let known = [VARIABLES.join(", "), FUNCTIONS.join(", ")].join(", ");
                format!(
                    "{} is unknown.{} The words are {known}",
                    quote(word),
                    guess.unwrap_or_default()
                )
            }
        };
        return Err((at, cause));
    }
    Ok(())
}

/// The parser gives no place, so this is where the text stops being the beginning of any formula.
fn explain(text: &str, error: &Error) -> (usize, String) {
    let is_unfinished = |error: &Error| matches!(error, Error::EOF | Error::EofWhileParsing(_));
    let can_go_on = |&end: &usize| match Parser::new()
        .parse(&text[..end], &mut Slab::with_capacity(LONGEST).ps)
    {
        Ok(_) => true,
        Err(error) => is_unfinished(&error),
    };
    let at = (0..=text.len()).rev().find(can_go_on).unwrap_or(0);
    let cause = match error {
        Error::TooDeep | Error::SlabOverflow => "the formula is nested too deeply".into(),
        Error::WrongArgs(cause) => {
            format!("this bracket closes a call with the wrong number of values ({cause})")
        }
        Error::ParseF64(number) => format!("{} is no number", quote(number)),
        _ if at == text.len() => {
            "the formula ends too soon: a value or a closing bracket is missing".into()
        }
        _ => format!(
            "{} cannot stand here: a value, a sign or a bracket is missing before it",
            quote(&text[at..=at])
        ),
    };
    (at, cause)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Formula, Variables};

    #[test]
    fn a_division_that_comes_out_even_is_rounded_to_itself() {
        for text in ["ceil(chickens / seats)", "floor (1 * chickens / seats)"] {
            let formula = Formula::parse(text).unwrap();
            for (seats, boats) in (1..=20).flat_map(|seats| (0..200).map(move |n| (seats, n))) {
                let value =
                    formula.value(Variables { chickens: seats * boats, wolves: 0, boat: 0, seats });
                assert!((value - f64::from(boats)).abs() < 1e-12, "{text} {seats} {boats}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn any_text_is_a_formula_or_has_a_column(text in "(min|ceil|wolves|boat|[-+*/^(),. 019é]){0,12}") {
            match Formula::parse(&text) {
                Ok(formula) => drop(formula.value(Variables { chickens: 1, wolves: 2, boat: 0, seats: 2 }).to_string()),
                Err(error) => prop_assert!(error.starts_with("column "), "{error}"),
            }
        }
    }
}
