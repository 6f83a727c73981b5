//! Which loads may cross, and what each costs.

use std::cmp::Reverse;
use std::rc::Rc;

use super::MOST_KINDS;
use super::loads::{self, Load};
use crate::puzzle::MOST_NUMBERS;
use crate::puzzle::file::names::{Cover, Member};
use crate::search::Puzzle;

#[derive(Clone)]
pub struct Plan {
    pub cover: Cover,
    pub travellers: Vec<Member>,
    /// Those whom the file gives a count of 0. They take no part, but a checked path may name them.
    pub absent: Vec<Member>,
    /// Of each kind of traveller.
    pub traits: Vec<Traits>,
    pub rules: Vec<Rule>,
    pub seats: u32,
    pub most_weight: Option<u32>,
    pub is_bridge: bool,
}

#[derive(Clone, Copy)]
pub struct Traits {
    pub rows: bool,
    pub weight: u32,
    pub minutes: u32,
}

#[derive(Clone)]
pub struct Rule {
    pub ban: Ban,
    /// Any one of these lifts the ban.
    pub unless: Vec<usize>,
    pub in_boat: bool,
}

/// Kinds are named by their places among the travellers.
#[derive(Clone)]
pub enum Ban {
    /// One of each of these together.
    Together(Vec<usize>),
    /// More of the first than of the second, where there is any of the second.
    More(usize, usize),
}

impl Rule {
    pub fn is_broken_by(&self, counts: &[u16]) -> bool {
        let is_banned = match self.ban {
            Ban::Together(ref kinds) => kinds.iter().all(|&kind| counts[kind] > 0),
            Ban::More(more, than) => counts[than] > 0 && counts[more] > counts[than],
        };
        is_banned && self.unless.iter().all(|&kind| counts[kind] == 0)
    }
}

impl Plan {
    /// The same puzzle without the travellers whose count is 0, and without the rules that only
    /// they could break.
    pub fn without_the_absent(mut self) -> Self {
        let is_here: Vec<_> = self.travellers.iter().map(|traveller| traveller.count > 0).collect();
        let renumbered = |kind: usize| {
            is_here[kind].then(|| is_here[..kind].iter().filter(|&&is_here| is_here).count())
        };
        let rule = |rule: Rule| {
            let ban = match rule.ban {
                Ban::Together(kinds) => {
                    Ban::Together(kinds.into_iter().map(renumbered).collect::<Option<_>>()?)
                }
                Ban::More(more, than) => Ban::More(renumbered(more)?, renumbered(than)?),
            };
            let unless = rule.unless.into_iter().filter_map(renumbered).collect();
            Some(Rule { ban, unless, in_boat: rule.in_boat })
        };
        self.rules = self.rules.into_iter().filter_map(rule).collect();
        let traits = self.traits.into_iter().zip(&is_here);
        self.traits = traits.filter_map(|(own, is_here)| is_here.then_some(own)).collect();
        (self.travellers, self.absent) =
            self.travellers.into_iter().partition(|traveller| traveller.count > 0);
        self
    }

    fn aboard(&self, load: Load) -> impl Iterator<Item = (u8, &Traits)> {
        load.0.into_iter().zip(&self.traits).filter(|&(count, _)| count > 0)
    }

    pub(super) fn is_too_heavy(&self, load: Load) -> bool {
        let weights =
            self.aboard(load).map(|(count, own)| u64::from(count) * u64::from(own.weight));
        self.most_weight.is_some_and(|most| weights.sum::<u64>() > most.into())
    }

    pub(super) fn has_a_rower(&self, load: Load) -> bool {
        self.aboard(load).any(|(_, own)| own.rows)
    }
}

/// Who is still on the near bank, where everybody starts, and whether the boat has left it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shores {
    pub near: [u16; MOST_KINDS],
    pub is_across: bool,
}

#[derive(Clone, Copy)]
pub enum Refusal {
    Seats,
    Weight,
    NobodyRows,
    NotHere,
    /// The place of the rule, and whether it is the boat that breaks it.
    Breaks(usize, bool),
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Journey(Rc<Prepared>);

struct Prepared {
    plan: Plan,
    everyone: [u16; MOST_KINDS],
    loads: Option<Vec<Load>>,
    slowest_first: Vec<usize>,
    /// The minutes of the fastest who rows, which no crossing beats.
    least_cost: u32,
    numbers: usize,
}

impl Journey {
    pub fn new(plan: Plan) -> Self {
        let everyone =
            std::array::from_fn(|kind| plan.travellers.get(kind).map_or(0, |it| it.count));
        let mut slowest_first: Vec<_> = (0..plan.traits.len()).collect();
        slowest_first.sort_by_key(|&kind| Reverse(plan.traits[kind].minutes));
        let rowers = plan.traits.iter().filter(|own| own.rows);
        let least_cost = rowers.map(|own| own.minutes).min().unwrap_or(0);
        let numbers = everyone.iter().try_fold(2, |numbers: usize, &count| {
            Some(numbers * (usize::from(count) + 1)).filter(|&it| it <= MOST_NUMBERS)
        });
        let (loads, numbers) = (loads::all(&plan), numbers.unwrap_or(0));
        Self(Rc::new(Prepared { plan, everyone, loads, slowest_first, least_cost, numbers }))
    }

    pub fn plan(&self) -> &Plan {
        &self.0.plan
    }

    pub fn far(&self, shores: Shores) -> [u16; MOST_KINDS] {
        std::array::from_fn(|kind| self.0.everyone[kind] - shores.near[kind])
    }

    fn here(&self, shores: Shores) -> [u16; MOST_KINDS] {
        if shores.is_across { self.far(shores) } else { shores.near }
    }
}

impl Puzzle for Journey {
    type State = Shores;
    type Move = Load;
    type Refusal = Refusal;

    /// A hundred rules make a move slow, and one expansion may add 600,000 states.
    const BUDGET: u64 = 10_000_000;
    const STATE_BUDGET: usize = 900_000;

    fn start(&self) -> Shores {
        Shores { near: self.0.everyone, is_across: false }
    }

    fn moves(&self) -> &[Load] {
        self.0.loads.as_deref().unwrap_or_default()
    }

    fn lists_every_move(&self) -> bool {
        self.0.loads.is_some()
    }

    fn may_apply(&self, shores: Shores, load: Load) -> bool {
        self.here(shores).iter().zip(load.0).all(|(&here, taken)| here >= taken.into())
    }

    fn apply(&self, shores: Shores, load: Load) -> Result<Shores, Refusal> {
        let plan = self.plan();
        if !self.may_apply(shores, load) {
            return Err(Refusal::NotHere);
        } else if load.size() > plan.seats {
            return Err(Refusal::Seats);
        } else if !plan.has_a_rower(load) {
            return Err(Refusal::NobodyRows);
        } else if plan.is_too_heavy(load) {
            return Err(Refusal::Weight);
        }
        let aboard = load.0.map(u16::from);
        let near = std::array::from_fn(|kind| {
            if shores.is_across {
                shores.near[kind] + aboard[kind]
            } else {
                shores.near[kind] - aboard[kind]
            }
        });
        let next = Shores { near, is_across: !shores.is_across };
        let far = self.far(next);
        for (place, rule) in plan.rules.iter().enumerate() {
            let is_in_boat = rule.in_boat && rule.is_broken_by(&aboard);
            if is_in_boat || rule.is_broken_by(&near) || rule.is_broken_by(&far) {
                return Err(Refusal::Breaks(place, is_in_boat));
            }
        }
        Ok(next)
    }

    fn is_goal(&self, shores: Shores) -> bool {
        shores.near == [0; MOST_KINDS]
    }

    fn cost(&self, load: Load) -> u32 {
        self.plan().aboard(load).map(|(_, own)| own.minutes).max().unwrap_or(0)
    }

    /// As if there were no rules: the slowest share full boats, and the fastest who rows makes
    /// every other crossing that the seats force.
    fn estimate(&self, shores: Shores) -> u32 {
        let Prepared { plan, slowest_first, least_cost, .. } = &*self.0;
        let (mut waiting, mut boats, mut cost) = (0, 0, 0);
        for &kind in slowest_first {
            waiting += u32::from(shores.near[kind]);
            let more_boats = waiting.div_ceil(plan.seats) - boats;
            cost += more_boats * plan.traits[kind].minutes.max(*least_cost);
            boats += more_boats;
        }
        if waiting == 0 {
            return 0;
        }
        // Each return brings one back, so every boat over but the last gains one seat less.
        let returning = u32::from(shores.is_across);
        let overs = (waiting + returning - 1).div_ceil((plan.seats - 1).max(1)).max(boats);
        cost + (2 * overs - 1 + returning - boats) * least_cost
    }

    fn numbers(&self) -> usize {
        self.0.numbers
    }

    fn number(&self, shores: Shores) -> usize {
        let digits = shores.near.iter().zip(self.0.everyone);
        digits.fold(usize::from(shores.is_across), |number, (&near, all)| {
            number.wrapping_mul(usize::from(all) + 1).wrapping_add(near.into())
        })
    }
}
