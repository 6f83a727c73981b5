//! A name that a user gave, with the grammar that each language needs for it.

use english_core::EnglishCore;

use crate::name;
use crate::words::Message;

/// What a file may say of a name. Whatever it leaves out follows from the name's spelling.
#[derive(Clone, Copy, Default)]
pub struct Grammar<'a> {
    pub plural: Option<&'a str>,
    pub is_person: Option<bool>,
    pub article: Option<&'static str>,
    /// "m", "f" or "n".
    pub gender: Option<&'static str>,
}

/// Each article with the gender that it implies. Polish has none, and points with "ten".
#[rustfmt::skip]
pub const ARTICLES: [(&str, Option<&str>); 18] = [
    ("a", None), ("an", None), ("some", None), ("the", None),
    ("der", Some("m")), ("die", Some("f")), ("das", Some("n")),
    ("el", Some("m")), ("la", Some("f")), ("un", Some("m")), ("una", Some("f")),
    ("le", Some("m")), ("l'", None), ("une", Some("f")), ("eine", Some("f")),
    ("ten", Some("m")), ("ta", Some("f")), ("to", Some("n")),
];

/// An English name that begins with one of these takes no article.
const DETERMINERS: [&str; 11] =
    ["the", "a", "an", "some", "my", "your", "his", "her", "its", "our", "their"];

/// What children call their families, in English, German, Spanish, French and Polish, with the
/// picture and the gender of each. "Tata" is an aunt in French and a father in Polish, so those
/// languages' own words give its gender.
#[rustfmt::skip]
const FAMILY: [(&str, Option<&str>, &str); 10] = [
    ("mother", Some("f"), "mum mummy mom mommy mother mama mamma mami mutti mutter mamá madre maman mère mamusia matka"),
    ("mother", Some("f"), "aunt auntie tante tía tatie ciocia"),
    ("grandmother", Some("f"), "gran granny grandma grandmother nan nana oma omi großmutter abuela abuelita yaya mamie mémé grand-mère babcia babunia"),
    ("girl", Some("f"), "girl sister mädchen schwester niña hermana fille sœur soeur dziewczynka siostra"),
    ("father", Some("m"), "dad daddy father papa pa papi vati vater papá padre père tato tatuś ojciec"),
    ("father", Some("m"), "uncle onkel tío tonton oncle wujek"),
    ("father", None, "tata"),
    ("grandfather", Some("m"), "grandad granddad grandpa grandfather opa opi großvater abuelo abuelito yayo papy pépé grand-père dziadek dziadzio"),
    ("boy", Some("m"), "boy brother junge bruder niño hermano garçon frère chłopiec brat"),
    ("baby", None, "baby bebé bébé dzidziuś niemowlę"),
];

/// The picture and the gender of a word for somebody in a family, alone or before a name, as in "Oma Ute".
pub fn in_a_family(name: &str) -> Option<(&'static str, Option<&'static str>)> {
    let first = name.split_whitespace().next()?;
    let found =
        FAMILY.iter().find(|(.., words)| words.split(' ').any(|word| name::same(word, first)));
    found.map(|&(picture, gender, _)| (picture, gender))
}

impl Grammar<'_> {
    /// Whether it says more than a plural. A name that the box knows is then left as it is typed.
    pub fn is_given(self) -> bool {
        self.is_person.is_some() || self.article.is_some() || self.gender.is_some()
    }

    /// A name with a capital and no article is taken to be somebody's own.
    pub fn is_a_person(self, name: &str) -> bool {
        self.is_person.unwrap_or(self.article.is_none() && name.starts_with(char::is_uppercase))
    }

    /// The variables are explained at `noun-named` in `words/en/nouns.ftl`.
    pub fn noun(self, name: &str) -> Message {
        let is_person = self.is_a_person(name);
        let first_word = name.split_once(char::is_whitespace).map_or("", |(first, _)| first);
        // The library for articles takes only a word of plain letters.
        let letters = name.chars().map(name::bare_letter).skip_while(Option::is_none);
        let sound = letters.map_while(|letter| letter).collect::<String>().to_ascii_lowercase();
        let indefinite = match self.article {
            _ if is_person || DETERMINERS.contains(&first_word) => "none",
            Some(article @ ("a" | "an" | "some")) => article,
            _ if in_definite::is_an(&sound) == in_definite::Is::An => "an",
            _ => "a",
        };
        let initial = name.chars().next().and_then(name::bare_letter).unwrap_or_default();
        let elides = match self.article {
            Some("l'") => true,
            Some("le" | "la") => false,
            _ => "aeiou".contains(initial.to_ascii_lowercase()),
        };
        let gender = self.gender.or_else(|| in_a_family(name)?.1).unwrap_or("unknown");
        Message::new("noun-named")
            .with("name", name)
            .with("begins", if is_person { "capital" } else { first_word })
            .with("vowel", elides)
            .with("plural", self.plural.unwrap_or(name))
            .with("ending", if self.plural.is_some() || name.ends_with('s') { "" } else { "s" })
            .with("english_plural", self.english_plural(name))
            .with("indefinite", indefinite)
            .with("article", self.article.unwrap_or("none"))
            .with("gender", gender)
            .with("declension", if is_person { "unknown" } else { gender })
    }

    pub fn english_plural(self, name: &str) -> String {
        let is_plural_already =
            name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us");
        match self.plural {
            Some(plural) => return plural.into(),
            None if is_plural_already => return name.into(),
            None if self.is_a_person(name) => return format!("{name}s"),
            None => {}
        }
        // The last word takes the plural, as in "polar bears".
        let last = name.rsplit(' ').next().unwrap_or(name);
        let plural = plural_of(&last.to_ascii_lowercase());
        let kept =
            last.bytes().zip(plural.bytes()).take_while(|(own, it)| own.eq_ignore_ascii_case(it));
        let kept = last.floor_char_boundary(kept.count());
        [&name[..name.len() - last.len() + kept], &plural[kept..]].concat()
    }
}

/// The exceptions are one text. As a table of strings, they would cost a megabyte in pointers.
fn plural_of(noun: &str) -> String {
    let exception = include_str!("plurals.txt").split_once(&format!("\n{noun} "));
    match exception.and_then(|(_, rest)| rest.lines().next()) {
        Some(plural) if noun.starts_with(char::is_alphabetic) => plural.into(),
        _ => EnglishCore::pluralize_noun(noun),
    }
}
