//! Each rule of a crossing as a picture of what it forbids and what it allows.

use super::description::{Description, Limit};
use super::rule::{Ban, Rule};
use crate::vocabulary::{Example, Figure, Member};

/// One of a kind, with all the numbers that matter in this crossing.
pub fn member(crossing: &Description, kind: usize) -> Member {
    let own = crossing.traits[kind];
    Member {
        minutes: crossing.is_timed().then_some(own.minutes),
        weight: crossing.most_weight.map(|_| own.weight),
        is_rower: own.rows && crossing.traits.iter().any(|other| !other.rows),
        ..crossing.kinds[kind].figure.into()
    }
}

/// The kind of each traveller, but of no more of one kind than an example can show.
fn travellers(crossing: &Description) -> Vec<usize> {
    let some =
        |kind: usize| std::iter::repeat_n(kind, Example::MOST.min(crossing.everyone[kind].into()));
    (0..crossing.kinds.len()).flat_map(some).collect()
}

pub fn of_a_limit(crossing: &Description, limit: Limit) -> Example {
    let (mut kinds, traits) = (travellers(crossing), &crossing.traits);
    let bare = |kind: usize| Member::from(crossing.kinds[kind].figure);
    let mut example = Example { vessel: Some(crossing.setting.vessel), ..Example::default() };
    match limit {
        Limit::Seats => {
            let load = |size: u32| -> Vec<Member> {
                let rower = crossing.rower.map(Member::from);
                if size as usize + usize::from(rower.is_some()) > Example::MOST {
                    return rower
                        .into_iter()
                        .chain([Member { count: Some(size), ..Figure("crowd").into() }])
                        .collect();
                }
                rower
                    .into_iter()
                    .chain(kinds.iter().cycle().take(size as usize).map(|&it| bare(it)))
                    .collect()
            };
            (example.wrong, example.right) = (load(crossing.seats + 1), load(crossing.seats));
        }
        Limit::Rowers => {
            let first = |rows| kinds.iter().find(|&&kind| traits[kind].rows == rows);
            example.wrong.extend(first(false).map(|&kind| bare(kind)));
            example.right.extend(first(true).map(|&kind| Member { is_rower: true, ..bare(kind) }));
            example.right.extend(example.wrong.first().filter(|_| crossing.seats > 1));
        }
        Limit::Weight => {
            kinds.sort_by_key(|&kind| traits[kind].weight);
            let most = crossing.most_weight.unwrap_or(0);
            let weighed = |kind: usize| Member { weight: Some(traits[kind].weight), ..bare(kind) };
            let total = |members: &[Member]| members.iter().filter_map(|it| it.weight).sum::<u32>();
            let room = Example::MOST.min(crossing.seats as usize);
            example.right = kinds.iter().take(room).map(|&kind| weighed(kind)).collect();
            while total(&example.right) > most {
                example.right.pop();
            }
            for &kind in kinds.iter().rev().take(room) {
                if total(&example.wrong) <= most {
                    example.wrong.push(weighed(kind));
                }
            }
            if total(&example.wrong) <= most {
                example.wrong.clear();
            }
            example.most_weight = Some(most);
        }
        Limit::Deadline => {
            example.right = vec![Figure("crowd").into()];
            example.minutes = crossing.most_minutes.map(u32::from);
        }
        Limit::Minutes => {
            kinds.sort_by_key(|&kind| traits[kind].minutes);
            let quickest = kinds.first().filter(|_| kinds.len() > 1 && crossing.seats > 1);
            let timed =
                |&kind: &usize| Member { minutes: Some(traits[kind].minutes), ..bare(kind) };
            example.right = quickest.into_iter().chain(kinds.last()).map(timed).collect();
            example.minutes = example.right.last().and_then(|slowest| slowest.minutes);
        }
    }
    example
}

pub fn of_a_rule(crossing: &Description, rule: &Rule) -> Example {
    let (mut wrong, mut right) = match &rule.ban {
        Ban::Together(kinds) => (kinds.clone(), kinds[1..].to_vec()),
        Ban::More(more, than) => {
            (vec![more[0], more[more.len() - 1], than[0]], vec![more[0], than[than.len() - 1]])
        }
    };
    wrong.truncate(Example::MOST);
    // A guard stands in the middle of those who would otherwise be in the wrong.
    if let Some(&guard) = rule.unless.first() {
        right.clone_from(&wrong);
        right.insert(wrong.len() - 1, guard);
    }
    right.truncate(Example::MOST);
    let members =
        |kinds: Vec<usize>| kinds.into_iter().map(|it| crossing.kinds[it].figure.into()).collect();
    Example { wrong: members(wrong), right: members(right), ..Example::default() }
}
