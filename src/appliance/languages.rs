//! The box's languages. Each is read when it is first needed, since most boxes only ever use one.

use std::cell::LazyCell;
use std::rc::Rc;

use super::config::Config;
use crate::engine::Language;
use crate::render::{self, Render};
use crate::words::{self, Message, Words, built_in};

/// A language's words, and the renderer that lays them out.
pub struct Loaded {
    pub words: Rc<Words>,
    pub renderer: Rc<dyn Render>,
}

pub type Lazy = Rc<LazyCell<Loaded, Box<dyn FnOnce() -> Loaded>>>;

/// The config's languages, and then the other built-in ones, which only a grown-up can choose.
/// Each comes as the engine needs it, and as the appliance does.
pub fn all(config: &Config) -> (Vec<Language>, Vec<Lazy>) {
    let mut languages = Vec::new();
    for words in &config.words {
        let (name, own) = (words.text(&Message::new("language-name")), Rc::clone(words));
        languages.push(language(config, words.code(), name, move || own));
    }
    for code in built_in::codes().into_iter().filter(|_| config.has_spare_languages) {
        if !config.words.iter().any(|words| words.code() == code) {
            let load =
                move || Rc::new(words::load(code, None).unwrap_or_else(|_| Words::english()));
            languages.push(language(config, code, built_in::name(code).unwrap_or_default(), load));
        }
    }
    languages.into_iter().unzip()
}

fn language(
    config: &Config,
    code: &str,
    name: String,
    words: impl FnOnce() -> Rc<Words> + 'static,
) -> (Language, Lazy) {
    let surface = config.surface();
    let lazy: Lazy = Rc::new(LazyCell::new(Box::new(move || {
        let words = words();
        Loaded { renderer: render::renderer(surface, Rc::clone(&words)), words }
    })));
    let shared = Rc::clone(&lazy);
    let language = Language {
        code: code.to_owned(),
        name,
        is_offered: config.words.iter().any(|words| words.code() == code),
        load: Box::new(move || (shared.renderer.clone(), shared.words.clone())),
    };
    (language, lazy)
}
