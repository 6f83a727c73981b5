//! A user's words file, laid over a built-in language.

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser;
use rustc_hash::{FxHashMap, FxHashSet};

use super::check::{self, Problem};
use super::syntax::Item;
use super::{Words, gaps, pool, retired};
use crate::text_file::{line_at, quote};

/// The parser calls itself for each open bracket, so a file must not have many open at once.
const DEEPEST_NESTING: usize = 20;

/// An error begins with its line in `file`.
pub fn merge(code: &str, base: &str, file: &str, is_new_language: bool) -> Result<Words, String> {
    // Fluent indents with spaces only, and an editor shows no difference.
    let file = file.replace("\r\n", "\n").replace('\r', "\n").replace('\t', "    ");
    let at_line = |at, cause| format!("line {}: {cause}", line_at(&file, at).0);
    check_before_parsing(&file).map_err(|(at, cause)| at_line(at, cause.to_owned()))?;
    let own = match parser::parse_runtime(file.as_str()) {
        Ok(own) => own,
        Err((_, errors)) => {
            let Some(error) = errors.first() else { return Err("it is not Fluent".into()) };
            let at = error.pos.start.min(file.trim_end().len());
            let line = quote(line_at(&file, at).1.trim());
            return Err(at_line(
                at,
                format!("{error}, in {line}. Write key = text, and close every {{"),
            ));
        }
    };
    let base = parser::parse_runtime(base).unwrap_or_else(|(base, _)| base);
    let is_own_language = is_new_language || gaps::is_a_language(&own, &base);
    let merged = lay_over(base, &own, is_own_language);
    let mut words = check::check(code, &own, &merged).map_err(|Problem { place, cause }| {
        // Every name in the parsed file is a slice of its text.
        let at = place.as_ptr().addr().wrapping_sub(file.as_ptr().addr());
        at_line(at, cause)
    })?;
    words.retired = retired::find(&own);
    if is_own_language {
        words.gaps = gaps::find(&own);
        words.has_plot &= !words.gaps.iter().any(|gap| pool::is_of_the_plot(gap));
    }
    Ok(words)
}

/// Refuses what would overflow the parser's stack, or make it cut a letter in two.
fn check_before_parsing(file: &str) -> Result<(), (usize, &'static str)> {
    let mut open: Vec<Context> = Vec::new();
    let mut letters = file.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        let next = letters.peek().map(|&(_, next)| next);
        match (open.last(), letter) {
            (None, '#') if at == 0 || file[..at].ends_with('\n') => {
                letters.find(|&(_, letter)| letter == '\n');
            }
            (Some(Context::String), '\\') => {
                if !file.as_bytes()[at..]
                    .iter()
                    .take(8)
                    .take_while(|&&byte| byte != b'"')
                    .all(u8::is_ascii)
                {
                    return Err((at, "write the letter itself in place of this \\ code"));
                }
                letters.next();
            }
            (Some(Context::String), '"' | '\n')
            | (Some(Context::Code), ')' | '}')
            | (Some(Context::Variants), '}') => {
                open.pop();
            }
            (Some(Context::String), _) => {}
            (Some(Context::Code), '"') => open.push(Context::String),
            (Some(Context::Code), '-') if next == Some('>') => {
                open.pop();
                open.push(Context::Variants);
            }
            (_, '{') | (Some(Context::Code), '(') => open.push(Context::Code),
            _ => {}
        }
        if open.len() > DEEPEST_NESTING {
            return Err((at, "too many brackets are open here: close each {"));
        }
    }
    Ok(())
}

/// What an open bracket or quote has begun.
enum Context {
    Code,
    Variants,
    String,
}

/// The file's messages replace the base's, and keep any of their attributes that they do not set.
/// A pool is replaced whole by a key with no number, or by any wording of a new language.
fn lay_over<'a>(
    base: Resource<&'a str>,
    own: &Resource<&'a str>,
    is_new_language: bool,
) -> Resource<&'a str> {
    let mut own_messages = FxHashMap::default();
    let mut replaced_pools = FxHashSet::default();
    let mut body = own.body.clone();
    for (i, entry) in own.body.iter().enumerate() {
        if let Entry::Message(message) = entry {
            let key = message.id.name;
            own_messages.insert(key, i);
            if is_new_language || pool::of(key) == key {
                replaced_pools.insert(pool::of(key));
            }
        }
    }
    let own_terms: FxHashSet<_> = own
        .body
        .iter()
        .filter_map(Item::of)
        .filter(|item| item.is_term)
        .map(|item| item.key)
        .collect();
    for entry in base.body {
        match entry {
            Entry::Term(term) if !own_terms.contains(term.id.name) => body.push(Entry::Term(term)),
            Entry::Message(old) => match own_messages.get(old.id.name).map(|&i| &mut body[i]) {
                Some(Entry::Message(new)) => {
                    new.value = new.value.take().or(old.value);
                    // The gender and the cases of one name do not fit another.
                    let is_a_name = pool::of(old.id.name) == "hero";
                    for attribute in old.attributes.into_iter().filter(|_| !is_a_name) {
                        if new.attributes.iter().all(|own| own.id != attribute.id) {
                            new.attributes.push(attribute);
                        }
                    }
                }
                _ if replaced_pools.contains(pool::of(old.id.name)) => {}
                _ => body.push(Entry::Message(old)),
            },
            _ => {}
        }
    }
    Resource { body }
}
