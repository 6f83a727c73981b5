//! Makes a level of either family, and casts it from the album.

use std::ops::{Range, RangeInclusive};

use super::album::{ALBUM, AT_FIRST, Animal};
use super::brief::{Attempt, Brief};
use super::crossing::ladder::Hardship;
use super::lands::{self, LANDS, LAST_LEVEL, Recipe};
use super::level::{Level, PATH};
use super::random::Random;
use super::{crossing, forest};
use crate::library::Listing;
use crate::library::parse::parse;
use crate::text_file::quote;
use crate::view::Land;
use crate::words::{Message, Words};

pub const FAMILIES: [&str; 2] = ["crossing", "forest"];
pub const HARDEST: u32 = 20;

/// These levels have only some hundreds of puzzles, so their seeds are sorted into groups. Lower
/// ones have too few for that, and higher ones so many that two seeds seldom get the same.
const GROUPED_LEVELS: RangeInclusive<u32> = 5..=12;

/// In tosses of a coin.
const ANY_LUCK: Range<u32> = 0..60;

/// A short puzzle with one of the album's animals in it, and another for each telling.
pub fn starring(animal: usize, telling: u64) -> Level {
    let seed = u32::try_from(telling).unwrap_or(0);
    let (kind, number) = [(0, 5), (1, 4), (0, 11), (1, 6), (0, 7)][seed as usize % 5];
    Level { kind: FAMILIES[kind].into(), number, seed, album: animal + 1 }
}

pub struct Invented {
    pub title: Message,
    /// The puzzle file, without its title.
    pub file: String,
}

impl Invented {
    /// The whole file.
    pub fn text(&self, words: &Words) -> String {
        format!("title = {}\n{}", toml::Value::from(words.text(&self.title)), self.file)
    }

    /// A bridge's puzzle is the same between two planets.
    pub fn move_to_space(&mut self) {
        if let Some(rest) = self.file.strip_prefix("over = \"bridge\"") {
            (self.file, self.title.key) = (format!("over = \"space\"{rest}"), "level-space");
        }
    }

    /// An error would be a fault of the inventor's, which the tests rule out.
    pub fn listing(&self) -> Result<Listing, String> {
        let puzzle = parse(&self.file, "level", Some(&self.title)).map_err(|it| it.to_string())?;
        puzzle.listing("level").map_err(|cause| cause.key.into())
    }
}

/// Makes a level in small steps, so that the buttons can be read in between.
pub struct Inventor {
    attempt: Box<Attempt>,
    brief: Brief,
    album: usize,
    /// If there is one, the cast comes from here and not from the album.
    troupe: Option<Vec<Animal>>,
    /// These are in the cast before any of the album.
    leads: &'static [&'static str],
    is_in_space: bool,
    random: Random,
}

impl Inventor {
    /// An error says which value is out of range.
    pub fn new(level: &Level) -> Result<Self, String> {
        let Level { number, seed, album, .. } = *level;
        if !(1..=ALBUM.len()).contains(&album) {
            return Err(format!("an album has 1 to {} animals, not {album}", ALBUM.len()));
        } else if level.kind == PATH {
            let is_there = (1..=LAST_LEVEL).contains(&number);
            let level = is_there.then(|| Self::on_the_path(number, seed, album));
            return level
                .ok_or(format!("there is no level {number}: use one from 1 to {LAST_LEVEL}"));
        }
        let (family, attempt): (u32, Box<Attempt>) =
            match FAMILIES.iter().position(|&it| it == level.kind) {
                Some(0) => (0, Box::new(crossing::attempt)),
                Some(_) => (1, forest::attempts()),
                None => {
                    let kinds = FAMILIES.join(" or ");
                    return Err(format!("there is no kind {}: use {kinds}", quote(&level.kind)));
                }
            };
        if !(1..=HARDEST).contains(&number) {
            return Err(format!("there is no level {number}: use one from 1 to {HARDEST}"));
        }
        let group = GROUPED_LEVELS.contains(&number).then_some(u64::from(seed) % Brief::GROUPS);
        let (brief, random) = (Brief { level: number, group }, Random::new([family, number, seed]));
        Ok(Self { attempt, brief, album, troupe: None, leads: &[], is_in_space: false, random })
    }

    fn on_the_path(number: u32, seed: u32, album: usize) -> Self {
        let lesson = lands::lesson(number);
        let (attempt, leads): (Box<Attempt>, &[_]) = match &lesson.puzzle {
            Recipe::Crossing(rung) => {
                let is_gentle = rung.hardships.contains(&Hardship::FewMinutes);
                (
                    Box::new(|brief, random| crossing::attempt_on(rung, &ANY_LUCK, brief, random)),
                    if is_gentle { &["hare", "snail"] } else { &[] },
                )
            }
            Recipe::Forest(spell, meals) => (
                forest::spell::attempts(spell, meals.clone(), lesson.reason.is_some()),
                spell.animals,
            ),
        };
        let (brief, random) =
            (Brief { level: number, group: None }, Random::new([2, number, seed]));
        let is_in_space = LANDS[lands::land(number)] == Land::SPACE;
        Self { attempt, brief, album, troupe: None, leads, is_in_space, random }
    }

    /// The troupe must have as many animals as an album begins with.
    pub fn with_a_troupe(
        kind: &str,
        number: u32,
        seed: u32,
        troupe: Vec<Animal>,
    ) -> Result<Self, String> {
        let mut inventor = Self::new(&Level { kind: kind.into(), number, seed, album: AT_FIRST })?;
        // With a cast of its own, a puzzle need not differ from that of any other seed.
        (inventor.brief.group, inventor.troupe) = (None, Some(troupe));
        Ok(inventor)
    }

    /// How many random numbers it has drawn, which is a fair measure of its time.
    pub fn work(&self) -> u64 {
        self.random.drawn()
    }

    /// Goes on until it has the level, or has done about so much more work.
    pub fn advance(&mut self, work: u32) -> Option<Invented> {
        let until = self.work() + u64::from(work);
        while self.work() < until {
            if let Some(draft) = (self.attempt)(self.brief, &mut self.random) {
                let title = Message { draw: self.random.next(), ..draft.title() };
                let mut invented = Invented { title, file: draft.file(self.cast(draft.kinds())) };
                if self.is_in_space {
                    invented.move_to_space();
                }
                return Some(invented);
            }
        }
        None
    }

    pub fn finish(mut self) -> Invented {
        loop {
            if let Some(invented) = self.advance(u32::MAX) {
                return invented;
            }
        }
    }

    /// The animal that was won last, and any others of the album. Every album has the first few.
    fn cast(&mut self, size: usize) -> Vec<Animal> {
        if let Some(troupe) = &self.troupe {
            return self
                .random
                .order(troupe.len())
                .into_iter()
                .take(size)
                .map(|it| troupe[it])
                .collect();
        }
        let newest = self.album - 1;
        let others =
            self.random.order(self.album.max(AT_FIRST)).into_iter().filter(|&it| it != newest);
        let from_the_album = [newest].into_iter().chain(others).map(|place| ALBUM[place]);
        let leads = ALBUM.into_iter().filter(|it| self.leads.contains(&it.name));
        let is_like_a_lead = |it: &Animal| leads.clone().any(|lead| lead.slowness == it.slowness);
        leads.clone().chain(from_the_album.filter(|it| !is_like_a_lead(it))).take(size).collect()
    }
}
