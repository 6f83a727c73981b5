//! One language's Fluent messages, each parsed when it is first needed.
//!
//! A tale uses a tenth of them, and parsing them all would take longer than the rest of a command.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource};
use fluent_syntax::ast::{InlineExpression, Pattern};

use super::pool;
use super::syntax::{self, Item};

pub type Bundle = FluentBundle<Rc<FluentResource>>;

/// A message, or a term, whose key begins with a hyphen.
struct Entry {
    /// Where it is in the source, and the lengths of its key and of its pool's name.
    range: Range<usize>,
    key_length: usize,
    pool_length: usize,
    parsed: OnceCell<Rc<FluentResource>>,
}

impl Entry {
    fn pool_and_key<'a>(&self, source: &'a str) -> (&'a str, &'a str) {
        let text = &source[self.range.start..];
        (&text[..self.pool_length], &text[..self.key_length])
    }
}

pub struct Catalog {
    source: String,
    /// In the order of their pools and keys, so that the order of the files changes no telling.
    entries: Vec<Entry>,
    /// It holds the entries that have been parsed.
    bundle: RefCell<Bundle>,
}

impl Catalog {
    /// In the source, only the line that begins an entry may start with a letter or a hyphen.
    pub fn new(source: String, bundle: Bundle) -> Self {
        let (mut entries, mut start) = (Vec::<Entry>::new(), 0);
        for line in source.split_inclusive('\n') {
            if line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-') {
                let key = line.split([' ', '=']).next().unwrap_or(line);
                let (key_length, pool_length) = (key.len(), pool::of(key).len());
                entries.push(Entry {
                    range: start..start,
                    key_length,
                    pool_length,
                    parsed: OnceCell::new(),
                });
            }
            start += line.len();
            if let Some(entry) = entries.last_mut() {
                entry.range.end = start;
            }
        }
        // Of two entries with one key, the later one counts.
        entries.reverse();
        entries.sort_by_cached_key(|entry| entry.pool_and_key(&source));
        entries.dedup_by_key(|entry| entry.pool_and_key(&source));
        Self { source, entries, bundle: RefCell::new(bundle) }
    }

    fn entries_from(&self, pool_and_key: (&str, &str)) -> &[Entry] {
        &self.entries
            [self.entries.partition_point(|it| it.pool_and_key(&self.source) < pool_and_key)..]
    }

    pub fn pools(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.pool_and_key(&self.source).0)
    }

    /// The keys of a pool's wordings.
    pub fn pool(&self, name: &str) -> Vec<&str> {
        let later =
            self.entries_from((name, "")).iter().map(|entry| entry.pool_and_key(&self.source));
        later.take_while(|&(pool, _)| pool == name).map(|(_, key)| key).collect()
    }

    /// An entry goes into the bundle together with all that it refers to.
    pub fn item(&self, key: &str) -> Option<Item<'_>> {
        let mut waiting = Vec::new();
        let item = self.parse(key, &mut waiting);
        while let Some(other) = waiting.pop() {
            self.parse(&other, &mut waiting);
        }
        item
    }

    /// The first time, this adds the keys that the entry refers to.
    fn parse(&self, key: &str, references: &mut Vec<String>) -> Option<Item<'_>> {
        let is_it = |entry: &&Entry| entry.pool_and_key(&self.source).1 == key;
        let Entry { range, parsed, .. } =
            self.entries_from((pool::of(key), key)).first().filter(is_it)?;
        let resource = parsed.get_or_init(|| {
            let text = self.source[range.clone()].to_owned();
            let resource = Rc::new(FluentResource::try_new(text).unwrap_or_else(|(it, _)| it));
            let patterns = resource.entries().filter_map(Item::of).flat_map(Item::patterns);
            for expression in patterns.flat_map(syntax::expressions) {
                match expression {
                    InlineExpression::MessageReference { id, .. } => {
                        references.push(id.name.into());
                    }
                    InlineExpression::TermReference { id, .. } => {
                        references.push(format!("-{}", id.name));
                    }
                    _ => {}
                }
            }
            self.bundle.borrow_mut().add_resource_overriding(Rc::clone(&resource));
            resource
        });
        resource.entries().find_map(Item::of)
    }

    pub fn format(
        &self,
        pattern: &Pattern<&str>,
        args: &FluentArgs<'_>,
        errors: &mut Vec<FluentError>,
    ) -> String {
        self.bundle.borrow().format_pattern(pattern, Some(args), errors).into_owned()
    }
}
