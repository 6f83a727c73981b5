//! What can be wrong with a words file that parses.

use std::collections::BTreeSet;

use fluent_syntax::ast::{InlineExpression, Pattern, Resource};
use fluent_syntax::{parser, serializer};
use rustc_hash::{FxHashMap, FxHashSet};

use super::retired::is_retired;
use super::syntax::{self, Item, split_form};
use super::{Words, built_in, pool};
use crate::text_file::{nearest, quote};

/// The limits of one pattern with all that it refers to, counting every variant.
const MOST_BYTES: usize = 4000;
const MOST_EXPRESSIONS: usize = 100;

/// The most [work](Words::work) that one pattern may take with its forms filled in. The built-in
/// ones take under a tenth of this.
const MOST_WORK: usize = 3000;

/// Measuring stops after this much work in all, so that a huge file still opens quickly.
const MOST_WORK_MEASURED: usize = 500_000;

/// The forms that every number or noun has.
const BUILT_IN_FORMS: [&str; 2] = ["n", "digits"];

pub struct Problem<'a> {
    /// The name in the file that is to blame.
    pub place: &'a str,
    pub cause: String,
}

/// Every message and term by its key, and whether it is a term.
type Items<'a> = FxHashMap<(&'a str, bool), Item<'a>>;

fn items<'a>(resource: &'a Resource<&'a str>) -> Items<'a> {
    resource.body.iter().filter_map(Item::of).map(|item| ((item.key, item.is_term), item)).collect()
}

/// `merged` is `own` with the built-in messages that it leaves in place. Returns its words.
pub fn check<'a>(
    code: &str,
    own: &'a Resource<&'a str>,
    merged: &'a Resource<&'a str>,
) -> Result<Words, Problem<'a>> {
    let (all, known) = (items(merged), known_variables());
    let mut forms = FxHashSet::from_iter(BUILT_IN_FORMS);
    let mut referred_to = FxHashSet::default();
    for item in all.values() {
        forms.extend(item.attributes.iter().map(|attribute| attribute.id.name));
        for expression in item.patterns().flat_map(syntax::expressions) {
            if let InlineExpression::MessageReference { id, .. } = expression {
                referred_to.insert(id.name);
            }
        }
    }
    let mut seen = FxHashSet::default();
    let own_items: Vec<_> = own.body.iter().filter_map(Item::of).collect();
    for &item in &own_items {
        let Item { key, is_term, .. } = item;
        let problem = |cause| Err(Problem { place: key, cause });
        if !seen.insert((key, is_term)) {
            return problem(format!("{} is there twice: keep one", quote(key)));
        }
        let allowed = known.get(pool::of(key)).filter(|_| !is_term);
        if allowed.is_none() && !is_term && !referred_to.contains(key) && !is_retired(key) {
            let advice = match nearest(pool::of(key), known.keys().map(String::as_str)) {
                Some(nearest) => format!("Did you mean {nearest}?"),
                None => "`talebox words` lists them all".into(),
            };
            return problem(format!("{} is an unknown key. {advice}", quote(key)));
        }
        if all.get(&(key, is_term)).is_some_and(|merged| merged.value.is_none()) {
            return problem(format!("{} has no text after its =", quote(key)));
        }
        for variable in variables(item, &all).map_err(|cause| Problem { place: key, cause })? {
            let is_own_text = item.patterns().flat_map(syntax::expressions).any(|expression| {
                matches!(expression, InlineExpression::VariableReference { id } if std::ptr::eq(id.name, variable))
            });
            let place = if is_own_text { variable } else { key };
            check_variable(variable, allowed, &forms).map_err(|cause| Problem { place, cause })?;
        }
    }
    // A built-in message may refer to one that the file has changed.
    for (&key, &item) in all.iter().filter(|(key, _)| !seen.contains(*key)) {
        let allowed = known.get(pool::of(key.0)).filter(|_| !item.is_term);
        let found = variables(item, &all).and_then(|variables| {
            variables.into_iter().try_for_each(|variable| check_variable(variable, allowed, &forms))
        });
        if let (Err(cause), Some(first)) = (found, own_items.first()) {
            let uses = |own: &&Item<'_>| {
                item.patterns()
                    .flat_map(syntax::expressions)
                    .any(|it| target(it).is_some_and(|(key, ..)| key == own.key))
            };
            return Err(Problem { place: own_items.iter().find(uses).unwrap_or(first).key, cause });
        }
    }
    let words = Words::new(code, serializer::serialize(merged));
    check_nesting(&words, &own_items, merged)?;
    Ok(words)
}

/// Forms that use forms, through variables, multiply the size that each has by itself.
fn check_nesting<'a>(
    words: &Words,
    own: &[Item<'a>],
    merged: &'a Resource<&'a str>,
) -> Result<(), Problem<'a>> {
    let mut measured = 0;
    // The file's own messages come first, so that one of them is blamed where that is possible.
    for item in merged.body.iter().filter_map(Item::of).filter(|item| !item.is_term) {
        let forms = item.attributes.iter().map(|attribute| Some(attribute.id.name));
        for form in [None].into_iter().chain(forms) {
            let work = words.work(item.key, form);
            measured += work;
            if work > MOST_WORK
                && let Some(blamed) = own.iter().find(|it| it.key == item.key).or(own.first())
            {
                let cause = format!(
                    "{} is too long with the forms of its variables filled in: use fewer forms in it, or in those",
                    quote(item.key)
                );
                return Err(Problem { place: blamed.key, cause });
            } else if measured > MOST_WORK_MEASURED {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// For each pool, the variables that any built-in language uses in it.
fn known_variables() -> FxHashMap<String, BTreeSet<String>> {
    let mut known: FxHashMap<String, BTreeSet<String>> = FxHashMap::default();
    for source in built_in::codes().into_iter().filter_map(built_in::source) {
        let resource =
            parser::parse_runtime(source.as_str()).unwrap_or_else(|(resource, _)| resource);
        let all = items(&resource);
        for &item in all.values().filter(|item| !item.is_term) {
            let used = variables(item, &all).unwrap_or_default().into_iter();
            let names = used.map(|variable| split_form(variable).0.to_owned());
            known.entry(pool::of(item.key).to_owned()).or_default().extend(names);
        }
    }
    known
}

/// `allowed` is `None` for a helper, whose variables are those of the messages that use it.
fn check_variable(
    variable: &str,
    allowed: Option<&BTreeSet<String>>,
    forms: &FxHashSet<&str>,
) -> Result<(), String> {
    let (name, form) = split_form(variable);
    let shown = quote(&format!("${variable}"));
    if let Some(allowed) = allowed.filter(|allowed| !allowed.contains(name)) {
        let names: Vec<_> = allowed.iter().map(|name| format!("${name}")).collect();
        let names = if names.is_empty() { "none".into() } else { names.join(", ") };
        return Err(format!("{shown} is an unknown variable. This message has {names}"));
    }
    match form {
        Some(form) if !forms.contains(form) => Err(format!(
            "{shown} is an unknown variable: no noun has the attribute {}",
            quote(form)
        )),
        _ => Ok(()),
    }
}

/// The key, whether it is a term, and the attribute that an expression refers to.
fn target<'a>(expression: &InlineExpression<&'a str>) -> Option<(&'a str, bool, Option<&'a str>)> {
    let (id, is_term, attribute) = match expression {
        InlineExpression::MessageReference { id, attribute } => (id, false, attribute),
        InlineExpression::TermReference { id, attribute, .. } => (id, true, attribute),
        _ => return None,
    };
    Some((id.name, is_term, attribute.as_ref().map(|attribute| attribute.name)))
}

/// The variables that an item uses, itself or through the messages that it refers to.
fn variables<'a>(item: Item<'a>, all: &Items<'a>) -> Result<Vec<&'a str>, String> {
    let mut variables = Vec::new();
    for pattern in item.patterns() {
        let mut walk =
            Walk { all, trail: Vec::new(), bytes: 0, expressions: 0, variables: Vec::new() };
        walk.visit(pattern, item.is_term)
            .map_err(|cause| format!("{} {cause}", quote(item.key)))?;
        variables.extend(walk.variables);
    }
    Ok(variables)
}

/// Follows a pattern's references for as long as it stays within the limits.
struct Walk<'a, 'b> {
    all: &'b Items<'a>,
    trail: Vec<&'a Pattern<&'a str>>,
    bytes: usize,
    expressions: usize,
    variables: Vec<&'a str>,
}

impl<'a> Walk<'a, '_> {
    /// A term has only the variables that it is called with, so those are not collected.
    fn visit(&mut self, pattern: &'a Pattern<&'a str>, is_in_term: bool) -> Result<(), String> {
        if self.trail.iter().any(|&earlier| std::ptr::eq(earlier, pattern)) {
            return Err("refers to itself, directly or through other messages".into());
        }
        let expressions = syntax::expressions(pattern);
        self.bytes += syntax::text_length(pattern);
        self.expressions += expressions.len();
        if self.bytes > MOST_BYTES || self.expressions > MOST_EXPRESSIONS {
            return Err(format!(
                "is too long: with all that it refers to, a message may have {MOST_BYTES} bytes and {MOST_EXPRESSIONS} pairs of braces"
            ));
        }
        self.trail.push(pattern);
        for expression in expressions {
            match expression {
                InlineExpression::VariableReference { id } if !is_in_term => {
                    self.variables.push(id.name);
                }
                InlineExpression::FunctionReference { id, .. } => {
                    return Err(format!("calls {}, but there are no functions", quote(id.name)));
                }
                InlineExpression::NumberLiteral { value } if value.parse::<u32>().is_err() => {
                    return Err(format!(
                        "has {} in braces, where only whole numbers may be",
                        quote(value)
                    ));
                }
                _ => {}
            }
            if let Some((key, is_term, attribute)) = target(expression) {
                let next = self.all.get(&(key, is_term)).and_then(|item| item.pattern(attribute));
                let next = next.ok_or_else(|| format!("refers to {}, which is an unknown key or attribute. A variable begins with $", quote(key)))?;
                self.visit(next, is_in_term || is_term)?;
            }
        }
        self.trail.pop();
        Ok(())
    }
}
