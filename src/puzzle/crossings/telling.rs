//! A file's crossing in words and pictures. The near bank is the picture's left.

use super::Load;
use super::rules::{Ban, Journey, Plan, Refusal, Rule, Shores};
use crate::puzzle::MOST_SEATS;
use crate::puzzle::cast::Kind;
use crate::puzzle::crossings::{Crossing, party};
use crate::puzzle::telling::dice::Dice;
use crate::search::{Algorithm, Outcome, Puzzle, Search};
use crate::vocabulary::{Arg, Figure, Message, Passage, Side, sentences};

/// A tale lists this many rules at most. Play lists them all.
const MOST_RULES_TOLD: usize = 6;

/// The moves that each try at a larger boat may take.
const MOVES_FOR_A_LARGER_BOAT: u64 = 100_000;

impl Journey {
    fn listed(&self, kinds: &[usize], join: fn(Vec<Message>) -> Arg) -> Arg {
        let all = self.kinds();
        let member = |&kind: &usize| {
            let key = if all[kind].is_unique { "member-only" } else { "member-any" };
            Message::new(key).with("kind", all[kind].noun.clone())
        };
        join(kinds.iter().map(member).collect())
    }

    fn rule(&self, rule: &Rule) -> Message {
        let banned = match rule.ban {
            Ban::Together(ref kinds) => {
                Message::new("file-never").with("who", self.listed(kinds, Arg::all_of))
            }
            Ban::More(more, than) => {
                let [more, than] = [more, than].map(|kind| self.kinds()[kind].noun.clone());
                Message::new("file-never-more").with("more", more).with("than", than)
            }
        };
        let key = if rule.unless.is_empty() { "file-rule" } else { "file-rule-unless" };
        Message::new(key).with("ban", banned).with("guards", self.listed(&rule.unless, Arg::one_of))
    }

    /// Each kind with a number of its own, such as its weight.
    fn figures(&self, number: impl Fn(usize) -> u32) -> Arg {
        let figure = |(i, kind): (usize, Kind)| {
            Message::new("file-figure").with("kind", kind.noun).count(number(i))
        };
        Arg::series(self.kinds().into_iter().enumerate().map(figure))
    }

    /// What limits a load, and what it costs.
    fn conditions(&self, dice: Dice) -> Vec<Message> {
        let Plan { traits, seats, most_weight, is_bridge, .. } = self.plan();
        let mut told =
            vec![dice.draw(if *is_bridge { "bridge-limit" } else { "river-boat" }).count(*seats)];
        let rowers: Vec<_> = (0..traits.len()).filter(|&kind| traits[kind].rows).collect();
        if rowers.len() < traits.len() {
            told.push(
                Message::new(self.key("file-rowers"))
                    .with("who", self.listed(&rowers, Arg::one_of)),
            );
        }
        if let Some(most) = *most_weight {
            let weights = self.figures(|kind| traits[kind].weight);
            told.push(Message::new("file-weights").with("weights", weights).count(most));
        }
        if self.is_timed() {
            told.push(
                Message::new("file-minutes")
                    .with("minutes", self.figures(|kind| traits[kind].minutes)),
            );
        }
        told
    }
}

impl Crossing for Journey {
    fn title(&self) -> Message {
        self.plan().cover.title.clone()
    }

    fn emblems(&self) -> (Vec<Figure>, Figure) {
        let figures: Vec<_> = self.kinds().iter().take(3).map(|kind| kind.figure).collect();
        let first = figures[0];
        (figures, first)
    }

    fn kinds(&self) -> Vec<Kind> {
        self.plan().travellers.iter().map(|member| member.kind(member.count == 1)).collect()
    }

    fn is_bridge(&self) -> bool {
        self.plan().is_bridge
    }

    fn is_timed(&self) -> bool {
        self.plan().traits.iter().any(|own| own.minutes != 1)
    }

    fn bank_name(&self, side: Side) -> Message {
        Message::new(if side == Side::Left { "bank-near" } else { "bank-far" })
    }

    fn counts_on(&self, shores: Shores, side: Side) -> Vec<u32> {
        let counts = if side == Side::Left { shores.near } else { self.far(shores) };
        counts.into_iter().take(self.plan().travellers.len()).map(u32::from).collect()
    }

    fn boat_side(&self, shores: Shores) -> Side {
        if shores.is_across { Side::Right } else { Side::Left }
    }

    fn counts_in(&self, load: Load) -> Vec<u32> {
        load.0.into_iter().take(self.plan().travellers.len()).map(u32::from).collect()
    }

    fn opening(&self, dice: Dice) -> Vec<Message> {
        let Plan { cover, rules, .. } = self.plan();
        if let Some(intro) = &cover.intro {
            return vec![Message::verbatim(intro)];
        }
        let everyone = self.counts_on(self.start(), Side::Left);
        let travellers = Message::new("file-travellers").with("who", party(self, &everyone));
        let mut opening = vec![
            dice.draw_anew(self.key("crossing-once")),
            travellers.count(everyone.iter().sum::<u32>()),
        ];
        opening.extend(self.conditions(dice));
        opening.extend(rules.iter().take(MOST_RULES_TOLD).map(|rule| self.rule(rule)));
        opening.extend((rules.len() > MOST_RULES_TOLD).then(|| Message::new("file-more-rules")));
        opening
    }

    fn goal_in_words(&self) -> Message {
        Message::new(if self.is_timed() { "file-goal-timed" } else { "crossing-goal" })
    }

    fn limits(&self) -> Vec<Passage> {
        let intro = self.plan().cover.intro.as_ref().map(Message::verbatim);
        let rules = self.plan().rules.iter().map(|rule| self.rule(rule));
        let all = intro.into_iter().chain(self.conditions(Dice::new([], 0))).chain(rules);
        all.map(|sentence| sentences([sentence])).collect()
    }

    fn explain(&self, refusal: Refusal) -> Passage {
        sentences(match refusal {
            Refusal::Seats => vec![Message::new("crossing-too-many").count(self.seats())],
            Refusal::NotHere => vec![Message::new("crossing-not-here")],
            Refusal::Weight => vec![Message::new("file-too-heavy")],
            Refusal::NobodyRows => vec![Message::new(self.key("crossing-nobody-rows"))],
            Refusal::Breaks(rule, is_in_boat) => {
                vec![
                    Message::new("file-broken").with("underway", is_in_boat),
                    self.rule(&self.plan().rules[rule]),
                ]
            }
        })
    }

    fn close_call(&self, _: Shores, _: Dice) -> Option<Message> {
        None
    }

    fn seats(&self) -> u32 {
        self.plan().seats
    }

    fn smallest_boat(&self) -> Option<u32> {
        let everyone = self.plan().travellers.iter().map(|it| u32::from(it.count)).sum();
        for seats in self.seats() + 1..=MOST_SEATS.min(everyone) {
            let larger = Self::new(Plan { seats, ..self.plan().clone() });
            match Search::new(larger, Algorithm::Dfs).with_budget(MOVES_FOR_A_LARGER_BOAT).finish()
            {
                Outcome::Solved(_) => return Some(seats),
                Outcome::Impossible => {}
                Outcome::BudgetReached => return None,
            }
        }
        None
    }
}
