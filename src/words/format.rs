//! One language's messages, and how their variables are filled in.
//!
//! A variable that holds a noun has forms, which are that noun's attributes: `$food-a` is the
//! attribute `.a` of the message in `$food`. So each language declares the articles and cases that
//! it needs, and the code knows none of them.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{InlineExpression, Pattern};

use super::{built_in, grouped, syntax};
use crate::vocabulary::{Arg, Message};

/// Stands between groups of digits until the language's own separator is put in. Fluent's hook
/// for numbers is a plain function, which cannot know the language.
const SEPARATOR_MARK: char = '\u{1f}';

pub struct Words {
    bundle: FluentBundle<FluentResource>,
    digit_separator: String,
}

impl Words {
    pub fn english() -> Self {
        let source = built_in::source("en").unwrap_or_default();
        // A test holds the built-in files free of errors.
        let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource);
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        bundle.add_resource_overriding(resource);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a count")]
            FluentValue::Number(n) => Some(grouped(n.value as u64, SEPARATOR_MARK)),
            _ => None,
        }));
        let mut words = Self { bundle, digit_separator: String::new() };
        words.digit_separator = words.text(&Message::new("digit-separator"));
        words
    }

    /// The message as it stands in its file, for a label or for part of a line.
    pub fn text(&self, message: &Message) -> String {
        self.form(message, None).replace(SEPARATOR_MARK, &self.digit_separator).replace('\n', " ")
    }

    /// A form that the message lacks gives way to its plain value.
    fn form(&self, message: &Message, form: Option<&str>) -> String {
        let Some(pattern) = self.pattern(message.key, form).or(self.pattern(message.key, None))
        else {
            debug_assert!(false, "there is no message {}", message.key);
            return message.key.to_owned();
        };
        let mut args = FluentArgs::new();
        self.fill_in(pattern, message, &mut args);
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key);
        text
    }

    fn pattern(&self, key: &str, attribute: Option<&str>) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(key)?;
        match attribute {
            None => message.value(),
            Some(attribute) => Some(message.get_attribute(attribute)?.value()),
        }
    }

    /// Sets each variable that the pattern uses, itself or through the messages that it refers to.
    fn fill_in<'a>(
        &'a self,
        pattern: &'a Pattern<&'a str>,
        message: &Message,
        args: &mut FluentArgs<'a>,
    ) {
        for expression in syntax::expressions(pattern) {
            match expression {
                InlineExpression::VariableReference { id } if args.get(id.name).is_none() => {
                    let (name, form) = split_form(id.name);
                    if let Some(arg) = message.arg(name) {
                        args.set(id.name, self.value(arg, form));
                    }
                }
                InlineExpression::MessageReference { id, attribute } => {
                    let attribute = attribute.as_ref().map(|attribute| attribute.name);
                    if let Some(pattern) = self.pattern(id.name, attribute) {
                        self.fill_in(pattern, message, args);
                    }
                }
                _ => {}
            }
        }
    }

    fn value(&self, arg: &Arg, form: Option<&str>) -> FluentValue<'static> {
        match (arg, form) {
            (Arg::Number(n), Some("digits")) => n.to_string().into(),
            (Arg::Number(n), _) => (*n).into(),
            (Arg::Text(text), _) => text.clone().into(),
            (Arg::Message(noun), Some("n")) => {
                noun.arg("n").map_or(1.into(), |n| self.value(n, None))
            }
            (Arg::Message(noun), _) => self.form(noun, form).into(),
            (Arg::List(items, joiner), _) => self.list(items, joiner, form).into(),
        }
    }

    /// Each item takes the form that is asked of the list.
    fn list(&self, items: &[Message], joiner: &'static str, form: Option<&str>) -> String {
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

/// `food-a` as the variable `food` and the form `a`.
fn split_form(variable: &str) -> (&str, Option<&str>) {
    match variable.split_once('-') {
        Some((name, form)) => (name, Some(form)),
        None => (variable, None),
    }
}
