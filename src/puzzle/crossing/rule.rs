//! The kinds of rule that a crossing may have: what each forbids.

#[derive(Clone)]
pub struct Rule {
    pub ban: Ban,
    /// Any one of these lifts the ban.
    pub unless: Vec<usize>,
    pub in_boat: bool,
}

/// Each number is the place of a kind.
#[derive(Clone)]
pub enum Ban {
    /// Forbids one of each of these to be together.
    Together(Vec<usize>),
    /// Forbids more of the first kinds than of the second, where there is any of the second.
    More(Vec<usize>, Vec<usize>),
}

impl Rule {
    /// Nobody lifts it.
    pub fn on_the_banks(ban: Ban) -> Self {
        Self { ban, unless: Vec::new(), in_boat: false }
    }

    pub fn is_broken_by(&self, counts: &[u16]) -> bool {
        let is_banned = match self.ban {
            Ban::Together(ref kinds) => kinds.iter().all(|&kind| counts[kind] > 0),
            Ban::More(ref more, ref than) => {
                (1..total(more, counts)).contains(&total(than, counts))
            }
        };
        is_banned && self.unless.iter().all(|&kind| counts[kind] == 0)
    }

    /// The same rule among kinds that have new places. `None` if one that it needs has no place,
    /// since nobody can break it then.
    pub fn renumbered(self, place: impl Fn(usize) -> Option<usize>) -> Option<Self> {
        let ban = match self.ban {
            Ban::Together(kinds) => {
                Ban::Together(kinds.into_iter().map(&place).collect::<Option<_>>()?)
            }
            Ban::More(more, than) => {
                let present = |kinds: Vec<usize>| {
                    Some(kinds.into_iter().filter_map(&place).collect::<Vec<_>>())
                        .filter(|it| !it.is_empty())
                };
                Ban::More(present(more)?, present(than)?)
            }
        };
        Some(Self { ban, unless: self.unless.into_iter().filter_map(place).collect(), ..self })
    }

    /// The kinds that it keeps apart, or whose numbers it compares.
    pub fn kinds(&self) -> Vec<usize> {
        match self.ban {
            Ban::Together(ref kinds) => kinds.clone(),
            Ban::More(ref more, ref than) => [&more[..], than].concat(),
        }
    }

    pub fn eater_and_food(&self) -> [usize; 2] {
        match self.ban {
            Ban::Together(ref kinds) => [kinds[0], kinds[kinds.len() - 1]],
            Ban::More(ref more, ref than) => [more[0], than[0]],
        }
    }
}

/// How many there are of some kinds together.
#[inline]
pub fn total(kinds: &[usize], counts: &[u16]) -> u16 {
    kinds.iter().map(|&kind| counts[kind]).sum()
}
