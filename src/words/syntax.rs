//! Questions about parsed Fluent.

use fluent_syntax::ast::{Attribute, Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A message or a term.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub key: &'a str,
    pub is_term: bool,
    pub value: Option<&'a Pattern<&'a str>>,
    pub attributes: &'a [Attribute<&'a str>],
}

impl<'a> Item<'a> {
    /// `None` for a comment.
    pub fn of(entry: &'a Entry<&'a str>) -> Option<Self> {
        let (key, is_term, value, attributes) = match entry {
            Entry::Message(it) => (it.id.name, false, it.value.as_ref(), &it.attributes),
            Entry::Term(it) => (it.id.name, true, Some(&it.value), &it.attributes),
            _ => return None,
        };
        Some(Self { key, is_term, value, attributes })
    }

    pub fn patterns(self) -> impl Iterator<Item = &'a Pattern<&'a str>> {
        self.value.into_iter().chain(self.attributes.iter().map(|attribute| &attribute.value))
    }

    pub fn pattern(self, attribute: Option<&str>) -> Option<&'a Pattern<&'a str>> {
        let Some(name) = attribute else { return self.value };
        self.attributes.iter().find(|own| own.id.name == name).map(|own| &own.value)
    }
}

/// `food-a` as the variable `food` and the form `a`.
pub fn split_form(variable: &str) -> (&str, Option<&str>) {
    match variable.split_once('-') {
        Some((name, form)) => (name, Some(form)),
        None => (variable, None),
    }
}

type Found<'a> = Vec<&'a InlineExpression<&'a str>>;

/// Every variable, reference, literal and call in a pattern, in all of its variants.
pub fn expressions<'a>(pattern: &'a Pattern<&'a str>) -> Found<'a> {
    let mut found = Vec::new();
    in_pattern(pattern, &mut found);
    found
}

fn in_pattern<'a>(pattern: &'a Pattern<&'a str>, found: &mut Found<'a>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &'a Expression<&'a str>, found: &mut Found<'a>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, found),
        Expression::Select { selector, variants } => {
            in_inline(selector, found);
            for variant in variants {
                in_pattern(&variant.value, found);
            }
        }
    }
}

fn in_inline<'a>(inline: &'a InlineExpression<&'a str>, found: &mut Found<'a>) {
    found.push(inline);
    match inline {
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            let named = arguments.named.iter().map(|argument| &argument.value);
            for argument in arguments.positional.iter().chain(named) {
                in_inline(argument, found);
            }
        }
        _ => {}
    }
}

/// The bytes of plain text in a pattern, in all of its variants.
pub fn text_length(pattern: &Pattern<&str>) -> usize {
    let length = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.len(),
        PatternElement::Placeable { expression } => expression_length(expression),
    };
    pattern.elements.iter().map(length).sum()
}

fn expression_length(expression: &Expression<&str>) -> usize {
    match expression {
        Expression::Select { variants, .. } => {
            variants.iter().map(|it| text_length(&it.value)).sum()
        }
        Expression::Inline(InlineExpression::Placeable { expression }) => {
            expression_length(expression)
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => value.len(),
        Expression::Inline(_) => 0,
    }
}
