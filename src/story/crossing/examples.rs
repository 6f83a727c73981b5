//! Each rule of a crossing as a picture of what it forbids and what it allows.

use std::cmp::Reverse;

use super::story::{CrossingStory, Limit};
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::puzzle::crossing::state::{Counts, Load};
use crate::view::{Example, Figure, Member};

/// One of a kind, with all the numbers that matter in this crossing.
pub fn member(crossing: &CrossingStory, kind: usize) -> Member {
    let own = crossing.traits[kind];
    Member {
        minutes: crossing.is_timed().then_some(own.minutes),
        weight: crossing.most_weight.map(|_| own.weight),
        is_rower: own.rows && crossing.traits.iter().any(|other| !other.rows),
        ..crossing.kinds[kind].figure.into()
    }
}

/// The kind of each traveller, but of no more of one kind than an example can show.
fn travellers(crossing: &CrossingStory) -> Vec<usize> {
    let some =
        |kind: usize| std::iter::repeat_n(kind, Example::MOST.min(crossing.everyone[kind].into()));
    (0..crossing.kinds.len()).flat_map(some).collect()
}

fn counts_of(kinds: &[usize]) -> Counts {
    let mut counts = Counts::default();
    for &kind in kinds {
        counts[kind] += 1;
    }
    counts
}

/// Whether no limit and no rule keeps these travellers from crossing together.
fn may_cross(crossing: &CrossingStory, kinds: &[usize]) -> bool {
    let counts = counts_of(kinds);
    let load = Load(counts.map(|count| u8::try_from(count).unwrap_or(u8::MAX)));
    (load.size() <= crossing.seats && crossing.has_a_rower(load) && !crossing.is_too_heavy(load))
        && counts.iter().zip(crossing.everyone).all(|(&taken, all)| taken <= all)
        && !crossing.rules.iter().any(|rule| rule.in_boat && rule.is_broken_by(&counts))
}

/// Every load that is allowed and that an example can show, the smallest first.
fn allowed_loads(crossing: &CrossingStory) -> Vec<Vec<usize>> {
    let (mut loads, mut shorter) = (Vec::new(), vec![Vec::new()]);
    for _ in 0..Example::MOST.min(crossing.seats as usize) {
        let mut longer = Vec::new();
        for load in &shorter {
            let later_kinds = load.last().copied().unwrap_or(0)..crossing.kinds.len();
            longer.extend(later_kinds.map(|kind| [load.as_slice(), &[kind]].concat()));
        }
        loads.extend(longer.iter().filter(|load| may_cross(crossing, load)).cloned());
        shorter = longer;
    }
    loads
}

/// The allowed load that comes first in some order. It is empty if no load is allowed.
fn first_load<K: Ord>(crossing: &CrossingStory, key: impl Fn(&[usize]) -> K) -> Vec<usize> {
    allowed_loads(crossing).into_iter().min_by_key(|load| key(load)).unwrap_or_default()
}

/// A load with a tick keeps every limit and every rule, and not only the one that it illustrates.
pub fn of_a_limit(crossing: &CrossingStory, limit: Limit) -> Example {
    let (mut kinds, traits) = (travellers(crossing), &crossing.traits);
    let bare = |kind: usize| Member::from(crossing.kinds[kind].figure);
    let mut example = Example { vessel: Some(crossing.setting.vessel), ..Example::default() };
    match limit {
        Limit::Seats => (example.wrong, example.right) = too_many_and_enough(crossing),
        Limit::Rowers => {
            let shown = |&kind: &usize| Member { is_rower: traits[kind].rows, ..bare(kind) };
            example.wrong.extend(kinds.iter().find(|&&kind| !traits[kind].rows).map(shown));
            let all_row = |load: &[usize]| load.iter().all(|&kind| traits[kind].rows);
            let mut right = first_load(crossing, all_row);
            right.sort_by_key(|&kind| !traits[kind].rows);
            example.right = right.iter().map(shown).collect();
        }
        Limit::Weight => {
            let most = crossing.most_weight.unwrap_or(0);
            let total = |load: &[usize]| load.iter().map(|&kind| traits[kind].weight).sum::<u32>();
            kinds.sort_by_key(|&kind| Reverse(traits[kind].weight));
            let room = Example::MOST.min(crossing.seats as usize).min(kinds.len());
            let wrong = (1..=room).map(|size| &kinds[..size]).find(|load| total(load) > most);
            let right = first_load(crossing, |load| (Reverse(load.len()), total(load)));
            let weighed =
                |&kind: &usize| Member { weight: Some(traits[kind].weight), ..bare(kind) };
            example.wrong = wrong.unwrap_or_default().iter().map(weighed).collect();
            example.right = right.iter().map(weighed).collect();
            example.most_weight = Some(most);
        }
        Limit::Deadline => {
            example.right = vec![Figure("crowd").into()];
            example.minutes = crossing.most_minutes.map(u32::from);
        }
        Limit::Minutes => {
            let minutes = |&kind: &usize| traits[kind].minutes;
            let mut right = first_load(crossing, |load| {
                let [least, most] =
                    [load.iter().map(minutes).min(), load.iter().map(minutes).max()];
                (Reverse(most.unwrap_or(0) - least.unwrap_or(0)), Reverse(most))
            });
            right.sort_by_key(minutes);
            let timed = |kind| Member { minutes: Some(minutes(kind)), ..bare(*kind) };
            example.right = right.iter().map(timed).collect();
            example.minutes = right.last().map(minutes);
        }
    }
    example
}

/// One more than there are seats for, and the fullest load that is allowed.
fn too_many_and_enough(crossing: &CrossingStory) -> (Vec<Member>, Vec<Member>) {
    let rower = crossing.rower.map(Member::from);
    let shown = |kinds: &[usize]| -> Vec<Member> {
        if kinds.len() + usize::from(rower.is_some()) > Example::MOST {
            let crowd = Member { count: u32::try_from(kinds.len()).ok(), ..Figure("crowd").into() };
            return rower.into_iter().chain([crowd]).collect();
        }
        rower.into_iter().chain(kinds.iter().map(|&it| crossing.kinds[it].figure.into())).collect()
    };
    let seats = crossing.seats as usize;
    let wrong: Vec<_> = travellers(crossing).into_iter().cycle().take(seats + 1).collect();
    let mut right = first_load(crossing, |load| Reverse(load.len()));
    // A large boat is filled up with whoever may still come.
    for kind in 0..crossing.kinds.len() {
        while may_cross(crossing, &[right.as_slice(), &[kind]].concat()) {
            right.push(kind);
        }
    }
    (shown(&wrong), if right.is_empty() { Vec::new() } else { shown(&right) })
}

/// The party with a tick keeps every rule. If no small party does, there is only the one with a cross.
pub fn of_a_rule(crossing: &CrossingStory, rule: &Rule) -> Example {
    let (mut wrong, unguarded) = match &rule.ban {
        Ban::Together(kinds) => {
            let without = |place| [&kinds[..place], &kinds[place + 1..]].concat();
            (kinds.clone(), (0..kinds.len()).map(without).collect())
        }
        Ban::More(more, than) => (
            vec![more[0], more[more.len() - 1], than[0]],
            vec![vec![more[0], than[than.len() - 1]], vec![than[0]]],
        ),
    };
    wrong.truncate(Example::MOST);
    // A guard stands in the middle of those who would otherwise be in the wrong.
    let middle = wrong.len() - 1;
    let guarded =
        rule.unless.iter().map(|&guard| [&wrong[..middle], &[guard], &wrong[middle..]].concat());
    let is_fine = |party: &Vec<usize>| {
        party.len() <= Example::MOST
            && !crossing.rules.iter().any(|it| it.is_broken_by(&counts_of(party)))
    };
    let members = |kinds: &[usize]| -> Vec<Member> {
        kinds.iter().map(|&it| crossing.kinds[it].figure.into()).collect()
    };
    let mut right = members(&guarded.chain(unguarded).find(is_fine).unwrap_or_default());
    if let Some(rower) = crossing.rower {
        right = members(&wrong);
        right.insert(middle, rower.into());
    }
    Example { wrong: members(&wrong), right, ..Example::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Playable;
    use crate::levels::inventor::HARDEST;
    use crate::levels::{Inventor, Level};
    use crate::library::PuzzleFile;
    use crate::library::parse::parse;
    use crate::search::Puzzle;
    use crate::view::{Block, Picture};

    #[test]
    fn every_rule_of_every_level_has_a_cross_and_ticks_only_what_is_allowed() {
        for (number, seed) in
            (1..=HARDEST).flat_map(|number| (0..4).map(move |seed| (number, seed)))
        {
            let level = Level { kind: "crossing".into(), number, seed, album: 20 };
            let file = Inventor::new(&level).unwrap().finish().file;
            let Ok(PuzzleFile::Crossing(crossing)) = parse(&file, "", None) else {
                panic!("{file}")
            };
            for block in crossing.rule_pages(true).into_iter().flatten() {
                let Block::Scene(scene) = block else { continue };
                let Picture::Example(example) = scene.picture else { continue };
                let kind =
                    |it: &Member| crossing.kinds.iter().position(|own| own.figure == it.figure);
                let Some(right) = example.right.iter().map(kind).collect::<Option<Vec<_>>>() else {
                    continue;
                };
                let counts = counts_of(&right);
                if example.vessel.is_some() {
                    assert!(
                        crossing.moves().iter().any(|it| it.0.map(u16::from) == counts),
                        "{file}"
                    );
                } else {
                    assert!(!example.wrong.is_empty(), "{file}");
                    assert!(
                        !crossing.rules.iter().any(|rule| rule.is_broken_by(&counts)),
                        "{file}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_ferrys_rules_cross_a_pair_out_and_tick_it_beside_the_farmer() {
        let ferry = crate::library::ferry::ferry(&[("wolf", "goat")], &[], 1).unwrap();
        let pages = ferry.rule_pages(true);
        let Block::Scene(scene) = &pages.last().unwrap()[0] else { panic!() };
        let Picture::Example(example) = &scene.picture else { panic!() };
        let names = |party: &[Member]| party.iter().map(|it| it.figure.0).collect::<Vec<_>>();
        assert_eq!(names(&example.wrong), ["wolf", "goat"]);
        assert_eq!(names(&example.right), ["wolf", "farmer", "goat"]);
    }
}
