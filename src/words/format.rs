//! One language's messages, and how their variables are filled in.
//!
//! A variable that holds a noun has forms, which are that noun's attributes: `$food-a` is the
//! attribute `.a` of the message in `$food`. A number's forms are the attributes of the message
//! `number`. So each language declares the articles and cases that it needs, and the code knows none.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{InlineExpression, Pattern, PatternElement};
use unicode_normalization::UnicodeNormalization;

use super::built_in::{self, ENGLISH};
use super::catalog::{Bundle, Catalog};
use super::message::{Arg, Message};
use super::shouting::without_shouting;
use super::syntax::{self, split_form};
use super::{grouped, pool, spelling};

/// Stands between groups of digits until the language's own separator is put in. Fluent's hook
/// for numbers is a plain function, which cannot know the language.
const SEPARATOR_MARK: char = '\u{1f}';

/// Stands on both sides of a number in digits, until it is known whether a voice will say it.
const NUMBER_MARK: char = '\u{1d}';

/// Stands before a variable that begins a later sentence of a message, until that gets its capital.
const CAPITAL_MARK: char = '\u{1e}';

/// What may stand before a sentence's first letter. Spanish and Polish open speech with a dash.
const OPENING_MARKS: [char; 11] = ['"', '„', '“', '«', '»', '¡', '¿', '(', '—', '–', '\u{a0}'];

/// Nouns within lists within sentences multiply the length that each is allowed by itself.
const LONGEST_TEXT: usize = 8000;

/// After this much work on one text, its remaining variables are left empty. No words file can
/// then make a text slow, whatever the check of the file has missed.
const MOST_WORK: usize = 50_000;

const NUMBER: &str = "number";

pub struct Words {
    code: String,
    catalog: Catalog,
    digit_separator: String,
    /// Whether it has the messages of a plot. If not, a tale is told plainly, without them.
    pub has_plot: bool,
    /// The pools that a language from a user's file has no wording for.
    pub(super) gaps: Vec<String>,
    /// The keys of the user's file that nothing says any more.
    pub(super) retired: Vec<String>,
}

impl Words {
    pub fn english() -> Self {
        Self::new(ENGLISH, built_in::source(ENGLISH).unwrap_or_default())
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The source must have been checked.
    pub(super) fn new(code: &str, source: String) -> Self {
        let mut bundle = Bundle::new(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a count")]
            FluentValue::Number(n) => Some(format!(
                "{NUMBER_MARK}{}{NUMBER_MARK}",
                grouped(n.value as u64, SEPARATOR_MARK)
            )),
            _ => None,
        }));
        // Fluent passes each piece of plain text through this. Only a variable can follow a piece
        // that ends in a space or an opening mark.
        bundle.set_transform(Some(|text| {
            match text.trim_end_matches(OPENING_MARKS).strip_suffix(' ') {
                Some(before) if before.ends_with(['.', '!', '?']) => {
                    format!("{text}{CAPITAL_MARK}").into()
                }
                _ => Cow::Borrowed(text),
            }
        }));
        let catalog = Catalog::new(source, bundle);
        let has_plot = catalog.pools().any(pool::is_of_the_plot);
        let (code, digit_separator) = (code.to_owned(), String::new());
        let mut words = Self {
            code,
            catalog,
            digit_separator,
            has_plot,
            gaps: Vec::new(),
            retired: Vec::new(),
        };
        words.digit_separator =
            words.text(&Message::new("digit-separator")).chars().take(1).collect();
        words
    }

    /// The message as one line with no control characters, for a label or for part of a line.
    pub fn text(&self, message: &Message) -> String {
        self.line(message, false)
    }

    /// The same for a voice, with its numbers in words. A language from a user's file that does not
    /// say how to spell them keeps its digits.
    pub fn spoken(&self, message: &Message) -> String {
        let can_spell = !self.gaps.iter().any(|gap| spelling::is_one_of_its_keys(gap));
        self.capitalised(&without_shouting(&self.line(message, can_spell)))
    }

    fn line(&self, message: &Message, spells: bool) -> String {
        let marked = Formatter { words: self, work: 0, spells }.form(message, None);
        let marked = marked.replace(NUMBER_MARK, "");
        let mut pieces = marked.split(CAPITAL_MARK);
        let mut text = pieces.next().unwrap_or_default().to_owned();
        text.extend(pieces.map(|piece| self.capitalised(piece)));
        text.replace(SEPARATOR_MARK, &self.digit_separator)
            .replace(char::is_control, " ")
            .nfc()
            .collect()
    }

    /// The same with a capital, since a sentence may begin with a noun.
    pub fn sentence(&self, message: &Message) -> String {
        let text = self.text(message);
        if message.verbatim_text().is_some() { text } else { self.capitalised(&text) }
    }

    /// The first letter is the one after any opening marks. Turkish and Azerbaijani are the only
    /// languages for which Unicode gives it another capital than the usual one.
    fn capitalised(&self, text: &str) -> String {
        let words = text.trim_start_matches(OPENING_MARKS);
        let keeps_the_dot = matches!(self.code.split('-').next(), Some("tr" | "az"));
        let mut letters = words.chars();
        let capital = match letters.next() {
            Some('i') if keeps_the_dot => "İ".to_owned(),
            first => first.into_iter().flat_map(char::to_uppercase).collect(),
        };
        format!("{}{capital}{}", &text[..text.len() - words.len()], letters.as_str())
    }

    /// The work that a form of a message takes if every variable but `$n` holds a party of animals,
    /// which is the most deeply nested phrase that there is.
    pub(super) fn work(&self, key: &str, form: Option<&str>) -> usize {
        let count = Arg::Number(2);
        let noun = Message::new("noun-goat").count(count.clone());
        let member = Message::new("member-some").with("kind", noun.clone());
        let party = Message::new("party").with("members", Arg::all_of([member.clone()]));
        // A phrase holds only the phrases that are smaller than itself.
        let phrase = match key.split('-').next() {
            Some("noun" | NUMBER) => Arg::Text(String::new()),
            Some("member") => noun.into(),
            Some("party") => member.into(),
            _ => party.into(),
        };
        let Some(pattern) = self.pattern(key, form) else { return 0 };
        let mut formatter = Formatter { words: self, work: 0, spells: false };
        let variable = |name: &str| Some(if name == "n" { &count } else { &phrase });
        formatter.fill_in(pattern, key, &variable, &mut FluentArgs::new());
        formatter.work
    }

    /// The key of the wording that the message draws from its pool.
    fn wording<'a>(&'a self, message: &'a Message) -> &'a str {
        let lacks = |key: &str| self.gaps.iter().any(|gap| gap == key);
        let key =
            message.fallback().filter(|it| lacks(message.key) && !lacks(it)).unwrap_or(message.key);
        let mut pool = self.catalog.pool(key);
        if let Some(gender) = message.bearer().and_then(|noun| self.gender_of(noun)) {
            let agrees = |key: &&str| self.gender(key).is_none_or(|own| own == gender);
            if pool.iter().any(agrees) {
                pool.retain(agrees);
            }
        }
        let drawn = message.draw.checked_rem(pool.len() as u64);
        drawn.map_or(key, |drawn| pool[usize::try_from(drawn).unwrap_or(0)])
    }

    /// A user's noun has its gender in a variable, and any other in an attribute.
    fn gender_of<'a>(&'a self, noun: &'a Message) -> Option<&'a str> {
        match noun.arg("gender") {
            Some(Arg::Text(gender)) => Some(gender.as_str()).filter(|&it| it != "unknown"),
            _ => self.gender(noun.key),
        }
    }

    fn gender(&self, key: &str) -> Option<&str> {
        match self.pattern(key, Some("gender"))?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value),
            _ => None,
        }
    }

    fn pattern(&self, key: &str, attribute: Option<&str>) -> Option<&Pattern<&str>> {
        self.catalog.item(key)?.pattern(attribute)
    }
}

/// Makes one text.
struct Formatter<'a> {
    words: &'a Words,
    /// One for each pair of braces so far, and for each hundred bytes.
    work: usize,
    /// Whether numbers are spelled out.
    spells: bool,
}

impl<'a> Formatter<'a> {
    /// A form that the message lacks gives way to its plain value.
    fn form(&mut self, message: &Message, form: Option<&str>) -> String {
        if let Some(text) = message.verbatim_text() {
            return text.replace([CAPITAL_MARK, SEPARATOR_MARK, NUMBER_MARK], " ");
        }
        if self.work > MOST_WORK {
            return String::new();
        }
        let (words, key) = (self.words, self.words.wording(message));
        let Some(pattern) = words.pattern(key, form).or(words.pattern(key, None)) else {
            debug_assert!(false, "{}: there is no message {key}", words.code);
            return key.to_owned();
        };
        let mut args = FluentArgs::new();
        self.fill_in(pattern, message.key, &|name| message.arg(name), &mut args);
        let mut errors = Vec::new();
        let mut text = words.catalog.format(pattern, &args, &mut errors);
        debug_assert!(errors.is_empty(), "{}: {key}: {errors:?}", words.code);
        self.work += 1 + text.len() / 100;
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        if !self.spells || !text.contains(NUMBER_MARK) {
            text
        } else if key != NUMBER {
            let gender =
                words.pattern(key, Some("gender")).map(|_| self.plainly(message, Some("gender")));
            self.spelled_out(&text, gender.as_deref().unwrap_or_default())
        } else if let Some(form) = form.and_then(spelling::grammatical_form) {
            self.spelled_out(&text, form)
        } else {
            // The noun or the sentence around it decides its form.
            text
        }
    }

    /// A form with any digits left as they are, so that spelling can never call itself.
    fn plainly(&mut self, message: &Message, form: Option<&str>) -> String {
        let spells = std::mem::take(&mut self.spells);
        let text = self.form(message, form);
        self.spells = spells;
        text.replace(NUMBER_MARK, "")
    }

    /// Puts each marked number into words.
    fn spelled_out(&mut self, text: &str, form: &str) -> String {
        let mut spelled = String::new();
        for (i, piece) in text.split(NUMBER_MARK).enumerate() {
            match piece.replace(SEPARATOR_MARK, "").parse() {
                Ok(n) if i % 2 == 1 => spelled += &self.plainly(&spelling::of(n, form), None),
                _ => spelled += piece,
            }
        }
        spelled
    }

    /// Sets each variable that the pattern uses, itself or through the messages that it refers to.
    fn fill_in<'v>(
        &mut self,
        pattern: &'a Pattern<&'a str>,
        key: &str,
        variable: &impl Fn(&str) -> Option<&'v Arg>,
        args: &mut FluentArgs<'a>,
    ) {
        for expression in syntax::expressions(pattern) {
            self.work += 1;
            match expression {
                InlineExpression::VariableReference { id } if args.get(id.name).is_none() => {
                    let (name, form) = split_form(id.name);
                    // A number's forms would call each other without end.
                    let form = form.filter(|&form| key != NUMBER || form == "digits");
                    match variable(name) {
                        Some(arg) => args.set(id.name, self.value(arg, form)),
                        // A noun with no count is one.
                        None if name == "n" => args.set(id.name, self.value(&Arg::Number(1), form)),
                        None => {}
                    }
                }
                InlineExpression::MessageReference { id, attribute } => {
                    let attribute = attribute.as_ref().map(|attribute| attribute.name);
                    if let Some(pattern) = self.words.pattern(id.name, attribute) {
                        self.fill_in(pattern, key, variable, args);
                    }
                }
                _ => {}
            }
        }
    }

    fn value(&mut self, arg: &Arg, form: Option<&str>) -> FluentValue<'static> {
        match (arg, form) {
            (Arg::Number(n), None) => (*n).into(),
            (Arg::Number(n), Some("digits")) => format!("{NUMBER_MARK}{n}{NUMBER_MARK}").into(),
            (Arg::Number(n), _) => self.form(&Message::new(NUMBER).count(*n), form).into(),
            (Arg::Text(text), _) => text.clone().into(),
            (Arg::Message(noun), Some("n")) => {
                noun.arg("n").map_or(1.into(), |n| self.value(n, None))
            }
            (Arg::Message(noun), _) => self.form(noun, form).into(),
            (Arg::List(items, joiner), _) => self.list(items, joiner, form).into(),
        }
    }

    /// Each item takes the form that is asked of the list.
    fn list(&mut self, items: &[Message], joiner: &'static str, form: Option<&str>) -> String {
        let Some((first, others)) = items.split_first() else {
            return self.form(&Message::new("nobody"), form);
        };
        let mut text = self.form(first, form);
        for (i, item) in others.iter().enumerate() {
            let key = if i + 1 == others.len() { joiner } else { "list-comma" };
            let pair = Message::new(key).with("first", text).with("last", self.form(item, form));
            text = self.form(&pair, None);
        }
        text
    }
}

/// A box has one set of words for each language.
impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Words {}

impl fmt::Debug for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.code)
    }
}
