//! A crossing that is drawn at random, and its file.

use std::fmt::Write;

use super::ladder::{Hardship, Rung};
use crate::levels::album::{AT_FIRST, Animal};
use crate::levels::brief::Draft;
use crate::levels::random::Random;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::puzzle::crossing::state::padded;
use crate::puzzle::crossing::terms::{Terms, Traits};
use crate::words::Message;

/// With the sentence about the seats, that makes four.
const MOST_HARDSHIPS: usize = 3;

#[derive(Clone)]
pub struct Sketch {
    counts: Vec<u32>,
    traits: Vec<Traits>,
    seats: u32,
    most_weight: Option<u32>,
    rules: Vec<Rule>,
    is_in_space: bool,
}

impl Sketch {
    /// `None` if what was drawn makes no puzzle.
    pub fn draw(rung: &Rung, random: &mut Random) -> Option<Self> {
        let mut hardships = rung.hardships.to_vec();
        for place in random.order(rung.extras.len()) {
            if hardships.len() < MOST_HARDSHIPS && random.one_in(2) {
                hardships.push(rung.extras[place]);
            }
        }
        // Only a rule about who may stay with whom gives a reason for several of one kind.
        let has_herds = hardships
            .iter()
            .any(|it| matches!(it, Hardship::Apart | Hardship::Outnumbered | Hardship::GangingUp));
        let mut counts = Vec::new();
        for _ in 0..random.within(rung.travellers.clone()) {
            if has_herds && counts.len() >= 2 && !random.one_in(3) {
                let kind = random.below(counts.len());
                counts[kind] += 1;
            } else {
                counts.push(1);
            }
        }
        let (traits, seats) =
            (vec![Traits::default(); counts.len()], random.within(rung.seats.clone()));
        let is_in_space = rung.may_fly && random.one_in(2);
        let mut sketch =
            Self { counts, traits, seats, most_weight: None, rules: Vec::new(), is_in_space };
        for hardship in hardships {
            sketch.add(hardship, random)?;
        }
        let everyone: [u16; _] = padded(&sketch.counts);
        let can_begin = !sketch.rules.iter().any(|rule| rule.is_broken_by(&everyone));
        (can_begin && sketch.counts.len() <= AT_FIRST).then_some(sketch)
    }

    fn add(&mut self, hardship: Hardship, random: &mut Random) -> Option<()> {
        let order = random.order(self.counts.len());
        let rule = |ban, unless| Rule { ban, unless, in_boat: false };
        match hardship {
            Hardship::Minutes | Hardship::FewMinutes => {
                let most = if hardship == Hardship::Minutes { 12 } else { 5 };
                for (own, place) in self.traits.iter_mut().zip(random.order(most)) {
                    own.minutes = u32::try_from(place).ok()? + 1;
                }
            }
            Hardship::Weights => {
                let most = random.within(4..=12);
                self.traits.iter_mut().for_each(|own| own.weight = random.within(1..=most));
                self.most_weight = Some(most);
            }
            Hardship::Rowers => {
                let guard = self.rules.iter().find_map(|rule| rule.unless.first());
                for kind in order.into_iter().skip(usize::from(guard.is_none())) {
                    self.traits[kind].rows = Some(&kind) == guard || random.one_in(4);
                }
                self.traits.iter().find(|own| !own.rows)?;
            }
            Hardship::Apart => {
                let &[one, other, guard, ..] = &order[..] else { return None };
                self.rules.push(rule(Ban::Together(vec![one, other]), vec![guard]));
            }
            Hardship::GangingUp => {
                let &[one, other, than, ..] = &order[..] else { return None };
                self.rules.push(rule(Ban::More(vec![one, other], vec![than]), Vec::new()));
            }
            Hardship::Minded => {
                let &[minded, one, other, ..] = &order[..] else { return None };
                self.rules.push(rule(Ban::Together(vec![minded]), vec![one, other]));
            }
            Hardship::Outnumbered => {
                self.rules.push(rule(Ban::More(vec![order[0]], vec![order[1]]), Vec::new()));
            }
        }
        Some(())
    }

    /// The same puzzle without each of its sentences in turn. Minutes are left alone, since a cost
    /// in minutes always differs from one in crossings.
    pub fn easier_ones(&self) -> Vec<Self> {
        let mut all = vec![Self { seats: self.counts.iter().sum(), ..self.clone() }];
        all.extend(self.most_weight.map(|_| Self { most_weight: None, ..self.clone() }));
        if self.traits.iter().any(|own| !own.rows) {
            let traits = self.traits.iter().map(|&own| Traits { rows: true, ..own }).collect();
            all.push(Self { traits, ..self.clone() });
        }
        for place in 0..self.rules.len() {
            let mut easier = self.clone();
            easier.rules.remove(place);
            all.push(easier);
        }
        all
    }

    /// What stays the same whichever way the kinds are ordered.
    pub fn fingerprint(&self) -> Vec<[u32; 6]> {
        let mut rows = vec![[self.seats, self.most_weight.unwrap_or(0), 0, 0, 0, 0]];
        for (kind, (&count, own)) in self.counts.iter().zip(&self.traits).enumerate() {
            let guards = self.rules.iter().map(|rule| u32::from(rule.unless.contains(&kind))).sum();
            let banned = |rule: &Rule| u32::from(rule.eater_and_food().contains(&kind));
            let bans = self.rules.iter().map(banned).sum();
            rows.push([count, own.rows.into(), own.weight, own.minutes, guards, bans]);
        }
        rows
    }

    pub fn crossing(&self) -> Crossing {
        let bare = Terms::new(&self.counts, self.seats);
        let Self { traits, most_weight, rules, .. } = self.clone();
        Crossing::new(Terms { traits, rules, most_weight, ..bare })
    }

    fn is_timed(&self) -> bool {
        self.traits.iter().any(|own| own.minutes != 1)
    }

    /// The name of each kind. The slow get the minutes, or else the large get the weight and do the
    /// eating.
    fn names(&self, mut cast: Vec<Animal>) -> Vec<&'static str> {
        cast.sort_by_key(|animal| if self.is_timed() { animal.slowness } else { animal.size });
        let mut kinds: Vec<_> = (0..self.kinds()).collect();
        kinds.sort_by_key(|&kind| {
            let is_eater = self.rules.iter().any(|rule| rule.eater_and_food()[0] == kind);
            let is_guard = self.rules.iter().any(|rule| rule.unless.contains(&kind));
            (self.traits[kind].minutes, self.traits[kind].weight, is_guard, is_eater)
        });
        let mut names = vec![""; kinds.len()];
        for (kind, animal) in kinds.into_iter().zip(cast) {
            names[kind] = animal.name;
        }
        names
    }

    fn write(&self, names: &[&str], file: &mut String) -> std::fmt::Result {
        if self.is_in_space {
            writeln!(file, "over = \"space\"")?;
        } else if self.is_timed() {
            writeln!(file, "over = \"bridge\"")?;
        } else if self.most_weight.is_some() {
            writeln!(file, "boat = \"raft\"")?;
        }
        writeln!(file, "seats = {}", self.seats)?;
        if let Some(most) = self.most_weight {
            writeln!(file, "most_weight = {most}")?;
        }
        for ((name, &count), own) in names.iter().zip(&self.counts).zip(&self.traits) {
            writeln!(file, "\n[[traveller]]\nname = {name:?}")?;
            let lines = [
                (count > 1, format!("count = {count}")),
                (!own.rows, "rows = false".into()),
                (self.most_weight.is_some(), format!("weight = {}", own.weight)),
                (self.is_timed(), format!("minutes = {}", own.minutes)),
            ];
            lines
                .iter()
                .filter(|line| line.0)
                .try_for_each(|(_, line)| writeln!(file, "{line}"))?;
        }
        for rule in &self.rules {
            let list = |kinds: &[usize]| kinds.iter().map(|&kind| names[kind]).collect::<Vec<_>>();
            match &rule.ban {
                Ban::Together(kinds) => writeln!(file, "\n[[rule]]\nnever = {:?}", list(kinds))?,
                Ban::More(more, than) => {
                    writeln!(
                        file,
                        "\n[[rule]]\nnever_more = {:?}\nthan = {:?}",
                        list(more),
                        list(than)
                    )?;
                }
            }
            if !rule.unless.is_empty() {
                writeln!(file, "unless = {:?}", list(&rule.unless))?;
            }
        }
        Ok(())
    }
}

impl Draft for Sketch {
    fn kinds(&self) -> usize {
        self.counts.len()
    }

    fn title(&self) -> Message {
        Message::new(match (self.is_in_space, self.is_timed()) {
            (true, _) => "level-space",
            (false, true) => "level-bridge",
            (false, false) => "level-river",
        })
    }

    fn file(&self, cast: Vec<Animal>) -> String {
        let mut file = String::new();
        // Writing to a string cannot fail.
        self.write(&self.names(cast), &mut file).ok();
        file
    }
}
