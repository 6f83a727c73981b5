//! The part of a file that describes a crossing.

use crate::name;
use crate::puzzle::MOST_SEATS;
use crate::puzzle::crossings::{Ban, Journey, MOST_KINDS, MOST_TRAVELLERS, Plan, Rule, Traits};
use crate::puzzle::file::names::{Cover, Member};
use crate::puzzle::file::table::Table;
use crate::puzzle::file::{COMMON_KEYS, MEMBER_KEYS, members};
use crate::text_file::quote;
use crate::toml_file::Mistake;

/// The keys that a crossing has at the top of its file, and its headings.
pub const SETTINGS: [&str; 3] = ["over", "seats", "most_weight"];
pub const HEADINGS: [&str; 2] = ["traveller", "rule"];
const RULE_KEYS: [&str; 5] = ["never", "never_more", "than", "unless", "in_boat"];

const MOST_RULES: usize = 100;
const MOST_WEIGHT: u32 = 100_000_000;
const MOST_MINUTES: u32 = 10_000;

pub fn read(file: Table<'_>, cover: Cover) -> Result<Journey, Mistake> {
    file.allow(&[&COMMON_KEYS[..], &SETTINGS, &HEADINGS].concat())?;
    let is_bridge = match file.text("over", 100)?.map(name::key).as_deref() {
        None | Some("river") => false,
        Some("bridge") => true,
        Some(_) => return Err(file.mistake("over", "over must be \"river\" or \"bridge\"")),
    };
    let keys = [&MEMBER_KEYS[..], &["rows", "weight", "minutes"]].concat();
    let tables = file.each("traveller", MOST_KINDS, &keys)?;
    let travellers = members(&tables, MOST_TRAVELLERS)?;
    let mut traits = Vec::new();
    for table in &tables {
        traits.push(Traits {
            rows: table.flag("rows")?.unwrap_or(true),
            weight: table.number("weight", 0..=MOST_WEIGHT)?.unwrap_or(0),
            minutes: table.number("minutes", 0..=MOST_MINUTES)?.unwrap_or(1),
        });
    }
    if travellers.iter().all(|traveller| traveller.count == 0) {
        return Err(file.mistake(
            "traveller",
            "nobody is there to cross: give a traveller a count of 1 or more",
        ));
    }
    if !travellers.iter().zip(&traits).any(|(traveller, own)| own.rows && traveller.count > 0) {
        let cause = "nobody rows, so nobody can cross: set rows = true for somebody";
        return Err(tables[0].mistake("rows", cause));
    }
    let mut rules = Vec::new();
    let everyone: Vec<_> = travellers.iter().map(|traveller| traveller.count).collect();
    for table in file.each("rule", MOST_RULES, &RULE_KEYS)? {
        let rule = read_rule(table, &travellers)?;
        if rule.is_broken_by(&everyone) {
            return Err(broken_at_the_start(table, &rule, &travellers));
        }
        rules.push(rule);
    }
    let seats = file.number("seats", 1..=MOST_SEATS)?.unwrap_or(2);
    let most_weight = file.number("most_weight", 0..=MOST_WEIGHT)?;
    let absent = Vec::new();
    let plan = Plan { cover, travellers, absent, traits, rules, seats, most_weight, is_bridge };
    Ok(Journey::new(plan.without_the_absent()))
}

fn read_rule(table: Table<'_>, travellers: &[Member]) -> Result<Rule, Mistake> {
    let ban = match (table.has("never"), table.has("never_more") || table.has("than")) {
        (true, false) => Ban::Together(table.members("never", travellers)?),
        (false, true) => {
            Ban::More(table.member("never_more", travellers)?, table.member("than", travellers)?)
        }
        (true, true) => {
            let cause =
                "a rule has never, or never_more with than, and not both: make two of [[rule]]";
            return Err(table.mistake("never", cause));
        }
        (false, false) => return Err(table.lacks("never = [\"wolf\", \"goat\"]")),
    };
    match &ban {
        Ban::Together(kinds) if kinds.is_empty() => {
            Err(table.mistake("never", "never needs some names, such as [\"wolf\", \"goat\"]"))
        }
        Ban::More(more, than) if more == than => {
            Err(table.mistake("than", "never_more and than must be two different names"))
        }
        _ => Ok(Rule {
            ban,
            unless: table.members("unless", travellers)?,
            in_boat: table.flag("in_boat")?.unwrap_or(false),
        }),
    }
}

fn broken_at_the_start(table: Table<'_>, rule: &Rule, travellers: &[Member]) -> Mistake {
    let begins = "the start already breaks this rule, because everybody starts on one bank";
    match rule.ban {
        Ban::Together(_) => table.mistake(
            "never",
            format!("{begins}. Add unless = [\"NAME\"], with somebody who keeps the peace"),
        ),
        Ban::More(more, than) => {
            let counted = |kind: usize| {
                format!("{} of {}", travellers[kind].count, quote(&travellers[kind].name))
            };
            let cause =
                format!("{begins}: {} and only {}. Change a count", counted(more), counted(than));
            table.mistake("never_more", cause)
        }
    }
}
