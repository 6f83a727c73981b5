//! A user's heuristic, as arithmetic on a state's numbers.

use nanoexpr::{Context, Error, ErrorKind, Evaluator, Instruction};
use serde::Serialize;

use crate::search::rounded;
use crate::text_file::{nearest, quote};

const LONGEST: usize = 400;
const MOST_ARGUMENTS: usize = 16;
const VARIABLES: [&str; 4] = ["chickens", "wolves", "boat", "seats"];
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

/// The values of the [`VARIABLES`].
struct Values([f64; 4]);

impl Context<f64> for Values {
    fn variable(&self, name: &str) -> Option<f64> {
        VARIABLES.iter().position(|&known| known == name).map(|place| self.0[place])
    }

    /// A value is rounded first, so that 0.1 * 30 counts as 3 and not as a hair more.
    fn call(&self, name: &str, values: &[f64]) -> Option<Result<f64, ErrorKind>> {
        let result = match (name, values) {
            ("min", _) => values.iter().copied().reduce(f64::min),
            ("max", _) => values.iter().copied().reduce(f64::max),
            ("ceil", &[value]) => Some(rounded(value).ceil()),
            ("floor", &[value]) => Some(rounded(value).floor()),
            ("round", &[value]) => Some(rounded(value).round()),
            ("abs", &[value]) => Some(value.abs()),
            _ => None,
        };
        Some(result.ok_or(ErrorKind::ArgumentCount))
    }
}

/// Its text, in lower case.
pub struct Formula(String);

impl Formula {
    /// An error has the column and the cause.
    pub fn parse(typed: &str) -> Result<Self, String> {
        if typed.chars().count() > LONGEST {
            return Err(format!("the formula is longer than the limit of {LONGEST} characters"));
        }
        let formula = Self(typed.replace(char::is_whitespace, " ").to_ascii_lowercase());
        let at_column = |(at, cause): (usize, String)| format!("column {}: {cause}", at + 1);
        check_words(&formula.0).map_err(at_column)?;
        let refused = |error: Error| at_column((error.span.start, explain(&formula.0, error)));
        let mut code = vec![Instruction::default(); 2 * LONGEST];
        let values = Values([7.0, 5.0, 1.0, 2.0]);
        let compiled = Evaluator::<_, MOST_ARGUMENTS>::new(&values)
            .compile::<f64, LONGEST>(&formula.0, &mut code);
        match compiled.and_then(|program| program.evaluate(&values)) {
            // These depend on the state, so the check of every state reports them.
            Err(Error {
                kind: ErrorKind::DivisionByZero | ErrorKind::Domain | ErrorKind::Overflow,
                ..
            })
            | Ok(_) => {}
            Err(error) => return Err(refused(error)),
        }
        Ok(formula)
    }

    /// It is not finite where the formula gives no number, as after a division by zero.
    pub fn value(&self, Variables { chickens, wolves, boat, seats }: Variables) -> f64 {
        self.evaluate(&Values([chickens, wolves, boat, seats].map(f64::from))).unwrap_or(f64::NAN)
    }

    fn evaluate(&self, values: &Values) -> Result<f64, Error> {
        Evaluator::<_, MOST_ARGUMENTS>::new(values).evaluate(&self.0)
    }
}

/// Allows only our own words and signs, of which the crate knows more. An error has the byte,
/// before which all is ASCII.
fn check_words(text: &str) -> Result<(), (usize, String)> {
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let word = match rest.split(|letter| !is_in_word(letter)).next() {
            Some(word) if !first.is_ascii_digit() => word,
            _ => "",
        };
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
                    "{} is an unknown word.{} The words are {known}",
                    quote(word),
                    guess.unwrap_or_default()
                )
            }
        };
        return Err((at, cause));
    }
    Ok(())
}

fn explain(text: &str, Error { kind, span }: Error) -> String {
    let part = quote(text.get(span.start..span.end).unwrap_or(text));
    match kind {
        ErrorKind::TooDeep => "the formula is nested too deeply".into(),
        ErrorKind::ArgumentCount | ErrorKind::TooManyArguments => format!(
            "{part} has the wrong number of values: min and max take up to {MOST_ARGUMENTS}, and the others one"
        ),
        ErrorKind::UnexpectedEnd | ErrorKind::UnclosedParenthesis => {
            "the formula ends too soon: a value or a closing bracket is missing".into()
        }
        _ => format!("{part} cannot stand here: a value, a sign or a bracket is missing before it"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Formula, Variables};

    #[test]
    fn arithmetic_is_as_at_school() {
        let state = Variables { chickens: 3, wolves: 35, boat: 1, seats: 5 };
        for (text, expected) in [
            ("-chickens^2", "-9"),
            ("2^3^2", "512"),
            ("ceil(wolves / seats)", "7"),
            ("CEIL (0.1 * chickens * 10)", "3"),
            ("floor(-0.5) + round(2.5) + abs(-1)", "3"),
            ("max(1, min(wolves, seats, 9))", "5"),
            ("wolves + 0/0", "NaN"),
            ("1 / floor(boat / 2)", "NaN"),
        ] {
            assert_eq!(Formula::parse(text).unwrap().value(state).to_string(), expected, "{text}");
        }
    }

    #[test]
    fn a_mistake_gets_its_column_and_its_cause() {
        for (text, expected) in [
            ("1 + round(2,wolves)", "column 5: \"round(2,wolves)\" has the wrong number"),
            ("wolves2", "column 1: \"wolves2\" is an unknown word. Did you mean wolves?"),
            ("2wolves", "column 2: put a sign before"),
            ("1/(boat-1) + wolves boat", "column 21: \"boat\" cannot stand here"),
            ("wolves % 2", "column 8: \"%\" has no meaning"),
            ("wolves +", "column 9: the formula ends too soon"),
        ] {
            let error = Formula::parse(text).err().unwrap();
            assert!(error.starts_with(expected), "{error}");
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
