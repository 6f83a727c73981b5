//! A crossing from a file.

use super::Mistake;
use super::keys::{COMMON_KEYS, CROSSING_KEYS, KIND_KEYS};
use super::table::Table;
use crate::game::new_game;
use crate::library::file;
use crate::library::listing::Setup;
use crate::name;
use crate::puzzle::Side;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::puzzle::crossing::state::MOST_KINDS;
use crate::puzzle::crossing::terms::{Terms, Traits};
use crate::puzzle::limits::MOST_SEATS;
use crate::search::Puzzle;
use crate::story::cast::Kind;
use crate::story::cover::Cover;
use crate::story::crossing::rule_words::any_of_each;
use crate::story::crossing::setting::Setting;
use crate::story::crossing::{CrossingStory, Limit};
use crate::story::naming::Grammar;
use crate::story::vessels::VESSELS;
use crate::text_file::quote;
use crate::view::Vessel;
use crate::words::{Arg, Message};

pub const HEADINGS: [&str; 2] = ["traveller", "rule"];
const RULE_KEYS: [&str; 5] = ["never", "never_more", "than", "unless", "in_boat"];

/// Of each kind.
const MOST_TRAVELLERS: u16 = 999;
const MOST_RULES: usize = 100;
const MOST_WEIGHT: u32 = 100_000_000;
const MOST_MINUTES: u32 = 10_000;
const LATEST_DEADLINE: u32 = 60_000;

/// Nobody could choose among more with four buttons.
const MOST_LOADS_ON_THE_BOX: usize = 1000;

pub fn read(file: Table<'_>, cover: Cover) -> Result<CrossingStory, Mistake> {
    file.allow(&[&COMMON_KEYS[..], &CROSSING_KEYS, &HEADINGS].concat())?;
    let setting = read_setting(file)?;
    let keys = [&KIND_KEYS[..], &["rows", "weight", "minutes"]].concat();
    let tables = file.each("traveller", MOST_KINDS, &keys)?;
    let (kinds, counts) = file::kinds(&tables, MOST_TRAVELLERS)?;
    let traits = tables.iter().map(|&table| read_traits(table)).collect::<Result<Vec<_>, _>>()?;

    // A traveller whose count is 0 is left out of the puzzle.
    let present: Vec<_> = (0..kinds.len()).filter(|&kind| counts[kind] > 0).collect();
    if present.is_empty() {
        return Err(file.wrong("traveller", "mistake-no-traveller"));
    } else if !present.iter().any(|&kind| traits[kind].rows) {
        return Err(tables[0].wrong("rows", "mistake-no-rower"));
    }
    let mut rules = Vec::new();
    for table in file.each("rule", MOST_RULES, &RULE_KEYS)? {
        let rule = read_rule(table, &kinds)?;
        if rule.is_broken_by(&counts) {
            return Err(broken_at_the_start(table, &rule, &kinds, &counts));
        }
        rules.extend(rule.renumbered(|kind| present.binary_search(&kind).ok()));
    }

    let (mut here, mut absent, mut everyone) = (Vec::new(), Vec::new(), Vec::new());
    for (kind, count) in kinds.into_iter().zip(counts) {
        if count == 0 {
            absent.push(kind);
        } else {
            everyone.push(count.into());
            here.push(Kind { is_unique: count == 1, ..kind }.into_a_traveller());
        }
    }
    let seats = file.number("seats", 1..=MOST_SEATS)?.unwrap_or(2);
    let terms = Terms {
        traits: present.iter().map(|&kind| traits[kind]).collect(),
        rules,
        most_weight: file.number("most_weight", 0..=MOST_WEIGHT)?,
        most_minutes: file
            .number("most_minutes", 0..=LATEST_DEADLINE)?
            .and_then(|it| it.try_into().ok()),
        ..Terms::new(&everyone, seats)
    };
    let mut story = CrossingStory {
        absent,
        setting,
        ..CrossingStory::new(Crossing::new(terms), cover.title, here)
    };
    story.wording.intro = cover.intro;
    put_into_words(&mut story);
    Ok(story)
}

/// How the box offers it, or why it cannot.
pub fn setup(crossing: CrossingStory) -> Result<Setup, Message> {
    if crossing.lists_every_move() && crossing.moves().len() <= MOST_LOADS_ON_THE_BOX {
        return Ok(Setup::Single(new_game(crossing)));
    }
    Err(Message::new("mistake-loads").with("most", MOST_LOADS_ON_THE_BOX))
}

fn read_setting(file: Table<'_>) -> Result<Setting, Mistake> {
    let places = [("river", Vessel::Boat), ("bridge", Vessel::Lantern), ("space", Vessel::Rocket)];
    let usual = file.choice("over", &places)?.unwrap_or(Vessel::Boat);
    let is_in_space = usual == Vessel::Rocket;
    let (name, grammar) = match (file::named(file, "boat")?, usual) {
        (Some(_), Vessel::Lantern) => return Err(file.wrong("boat", "mistake-bridge-boat")),
        (Some(named), _) => named,
        (None, Vessel::Lantern) => return Ok(Setting::BRIDGE),
        (None, _) => (if is_in_space { "rocket" } else { "boat" }, Grammar::default()),
    };
    let known = VESSELS.iter().find(|(known, ..)| name::same(known, name));
    let noun = match known.filter(|_| !grammar.is_given()) {
        Some((.., Vessel::Boat)) if !is_in_space => return Ok(Setting::RIVER),
        Some(&(_, noun, _)) => Message::new(noun),
        None => grammar.noun(name),
    };
    let vessel = known.map_or(usual, |&(.., vessel)| vessel);
    Ok(Setting { vessel, is_in_space, name: Some((name.into(), noun)) })
}

fn read_traits(table: Table<'_>) -> Result<Traits, Mistake> {
    let usual = Traits::default();
    Ok(Traits {
        rows: table.flag("rows")?.unwrap_or(usual.rows),
        weight: table.number("weight", 0..=MOST_WEIGHT)?.unwrap_or(usual.weight),
        minutes: table.number("minutes", 0..=MOST_MINUTES)?.unwrap_or(usual.minutes),
    })
}

fn read_rule(table: Table<'_>, travellers: &[Kind]) -> Result<Rule, Mistake> {
    let ban = match (table.has("never"), table.has("never_more") || table.has("than")) {
        (true, false) => Ban::Together(table.kinds("never", travellers)?),
        (false, true) => {
            let side = |key| {
                let example = format!("{key} = {}", quote(&travellers[0].name));
                if table.has(key) {
                    table.kinds(key, travellers)
                } else {
                    Err(table.lacks(&example))
                }
            };
            Ban::More(side("never_more")?, side("than")?)
        }
        (true, true) => return Err(table.wrong("never", "mistake-two-bans")),
        (false, false) => return Err(table.lacks("never = [\"wolf\", \"goat\"]")),
    };
    match &ban {
        Ban::Together(kinds) if kinds.is_empty() => Err(table.wrong("never", "mistake-no-names")),
        Ban::More(more, _) if more.is_empty() => Err(table.wrong("never_more", "mistake-no-names")),
        Ban::More(_, than) if than.is_empty() => Err(table.wrong("than", "mistake-no-names")),
        Ban::More(more, than) if more.iter().any(|kind| than.contains(kind)) => {
            Err(table.wrong("than", "mistake-both-sides"))
        }
        _ => Ok(Rule {
            ban,
            unless: table.kinds("unless", travellers)?,
            in_boat: table.flag("in_boat")?.unwrap_or(false),
        }),
    }
}

fn broken_at_the_start(
    table: Table<'_>,
    rule: &Rule,
    travellers: &[Kind],
    counts: &[u16],
) -> Mistake {
    match rule.ban {
        Ban::Together(_) => table.wrong("never", "mistake-start-together"),
        Ban::More(ref more, ref than) => {
            let one = |&kind: &usize| format!("{} {}", counts[kind], quote(&travellers[kind].name));
            let counted = |kinds: &[usize]| kinds.iter().map(one).collect::<Vec<_>>().join(" + ");
            let cause = Message::new("mistake-start-more").with("more", counted(more));
            table.mistake("never_more", cause.with("than", counted(than)))
        }
    }
}

/// Makes the opening, the goal and the limits from what the file says.
fn put_into_words(crossing: &mut CrossingStory) {
    let (kinds, traits) = (&crossing.kinds, &crossing.traits);
    let each_with = |unit: &str, number: fn(&Traits) -> u32| {
        let figure = |kind: usize| {
            let figure = Message::new("file-figure").with("kind", kinds[kind].noun.clone());
            let figure = figure.with("many", !kinds[kind].is_unique).with("first", kind == 0);
            figure.with("unit", unit).count(number(&traits[kind]))
        };
        Arg::all_of((0..kinds.len()).map(figure))
    };
    let mut limits = vec![(Limit::Seats, Message::new("river-boat").count(crossing.seats))];
    let rowers: Vec<_> = (0..traits.len()).filter(|&kind| traits[kind].rows).collect();
    if rowers.len() < traits.len() {
        let who = Arg::one_of(any_of_each(kinds, &rowers));
        limits.push((Limit::Rowers, Message::new("file-rowers").with("who", who)));
    }
    if let Some(most) = crossing.most_weight {
        let weights = each_with("weight", |own| own.weight);
        limits.push((
            Limit::Weight,
            Message::new("file-weights").with("weights", weights).count(most),
        ));
    }
    if crossing.has_own_minutes() {
        let minutes = each_with("minutes", |own| own.minutes);
        limits.push((Limit::Minutes, Message::new("file-minutes").with("minutes", minutes)));
    }
    if let Some(most) = crossing.most_minutes {
        limits.push((Limit::Deadline, Message::new("file-deadline").count(u32::from(most))));
    }

    let everyone = crossing.counts_on(crossing.start, Side::Left);
    let travellers = Message::new("file-travellers").with("who", crossing.party(&everyone));
    crossing.wording.arrival = vec![travellers.count(everyone.iter().sum::<u32>())];
    if crossing.is_timed() {
        crossing.wording.goal = Message::new("file-goal-timed");
    }
    crossing.wording.hardships = limits.iter().map(|(_, sentence)| sentence.clone()).collect();
    crossing.wording.limits = limits;
}
