//! Something to say, in no language yet.

const VERBATIM: &str = "verbatim";
const FALLBACK: &str = "fallback";
const BEARER: &str = "bearer";

/// A key in the words files, and the values of its variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
    /// Chooses among the wordings that a language has for the key. Any number will do.
    pub draw: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(u64),
    /// A user's own words, or a word that only chooses among a message's variants.
    Text(String),
    /// A noun or a phrase, of which the sentence takes the form that it needs.
    Message(Message),
    /// Phrases, and the key of the message that joins the last two.
    List(Vec<Message>, &'static str),
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, args: Vec::new(), draw: 0 }
    }

    /// Words that are the same in every language.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::new(VERBATIM).with("text", text.into())
    }

    pub fn verbatim_text(&self) -> Option<&str> {
        match self.arg("text") {
            Some(Arg::Text(text)) if self.key == VERBATIM => Some(text),
            _ => None,
        }
    }

    /// The same message under a more particular key. A user's language that lacks that key says
    /// the plainest one.
    #[must_use]
    pub fn specialised(self, key: &'static str) -> Self {
        let fallback = self.fallback().unwrap_or(self.key).to_owned();
        Self { key, ..self.with(FALLBACK, fallback) }
    }

    pub fn fallback(&self) -> Option<&str> {
        match self.arg(FALLBACK) {
            Some(Arg::Text(key)) => Some(key),
            _ => None,
        }
    }

    /// Makes a name agree with the gender of the noun that bears it, in a language with genders.
    #[must_use]
    pub fn borne_by(self, noun: Self) -> Self {
        self.with(BEARER, noun)
    }

    pub fn bearer(&self) -> Option<&Self> {
        match self.arg(BEARER) {
            Some(Arg::Message(noun)) => Some(noun),
            _ => None,
        }
    }

    /// Sets a variable. Its name must have no hyphen, which in a words file begins a form.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.retain(|&(old, _)| old != name);
        self.args.push((name, value.into()));
        self
    }

    /// Sets `$n`, which is how many there are of a noun.
    #[must_use]
    pub fn count(self, n: impl Into<Arg>) -> Self {
        self.with("n", n)
    }

    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|&&(own, _)| own == name).map(|(_, value)| value)
    }
}

impl Arg {
    /// "a, b and c", or "nobody".
    pub fn all_of(items: impl IntoIterator<Item = Message>) -> Self {
        Self::List(items.into_iter().collect(), "list-and")
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = Message>) -> Self {
        Self::List(items.into_iter().collect(), "list-or")
    }

    /// "a, b, c".
    pub fn series(items: impl IntoIterator<Item = Message>) -> Self {
        Self::List(items.into_iter().collect(), "list-comma")
    }
}

impl From<u64> for Arg {
    fn from(n: u64) -> Self {
        Self::Number(n)
    }
}

impl From<u32> for Arg {
    fn from(n: u32) -> Self {
        Self::Number(n.into())
    }
}

impl From<usize> for Arg {
    fn from(n: usize) -> Self {
        Self::Number(n as u64)
    }
}

impl From<bool> for Arg {
    fn from(is_true: bool) -> Self {
        if is_true { "yes" } else { "no" }.into()
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
