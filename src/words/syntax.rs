//! What a Fluent pattern refers to.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Every variable, reference, literal and call in a pattern, in all of its variants.
pub fn expressions<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a InlineExpression<&'a str>> {
    let mut found = Vec::new();
    in_pattern(pattern, &mut found);
    found
}

type Found<'a> = Vec<&'a InlineExpression<&'a str>>;

fn in_pattern<'a>(pattern: &'a Pattern<&'a str>, found: &mut Found<'a>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &'a Expression<&'a str>, found: &mut Found<'a>) {
    match expression {
        Expression::Inline(InlineExpression::Placeable { expression }) => {
            in_expression(expression, found);
        }
        Expression::Inline(inline) => found.push(inline),
        Expression::Select { selector, variants } => {
            found.push(selector);
            for variant in variants {
                in_pattern(&variant.value, found);
            }
        }
    }
}
