//! The proof that no strategy leaves more, in a forest's own numbers.

use super::frontier::solve;
use super::proof::{Bound, bound};
use super::rules::{Forest, Species};
use crate::vocabulary::{Arg, Message, Passage, sentences};

pub fn pages(forest: Forest) -> Vec<Passage> {
    let steps = if forest.is_stable() { of_a_stable_forest(forest) } else { of_any_other(forest) };
    steps.into_iter().map(|step| sentences([step])).collect()
}

fn of_a_stable_forest(forest: Forest) -> Vec<Message> {
    let who = if forest.total() == 0 { "why-stable-empty" } else { "why-stable-only" };
    let step =
        |key| Message::new(key).with("total", forest.total()).with("left", forest.survivors());
    ["why-stable", who, "why-stable-answer"].map(step).into()
}

fn of_any_other(forest: Forest) -> Vec<Message> {
    let solution = solve(forest);
    let best = solution.endings[0];
    let parity = |species| {
        Message::new("why-parity")
            .with("herd", forest.herd(species))
            .with("odd", is_odd(forest, species))
    };
    let mut steps = vec![Message::new("why-question").with("total", best.total())];
    steps.extend(["why-flip", "why-match", "why-zero"].map(Message::new));
    steps.push(Message::new("why-began").with("herds", Arg::all_of(Species::ALL.map(parity))));
    for species in Species::ALL {
        steps.extend(can_be_last(forest, species));
    }
    let winners = Arg::one_of(solution.endings.iter().copied().map(Forest::survivors));
    steps.extend([
        Message::new("why-highest")
            .with("winners", winners)
            .with("tied", solution.endings.len() > 1),
        Message::new("why-answer").with("left", best.survivors()).count(solution.strategy.len()),
    ]);
    steps
}

fn can_be_last(forest: Forest, species: Species) -> Vec<Message> {
    let [one, other] = species.others();
    let step = |key| Message::new(key).with("kind", forest.herd(species));
    let question = |key| step(key).with("one", forest.herd(one)).with("other", forest.herd(other));
    let Some(Bound { partner, most }) = bound(forest, species) else {
        return vec![question("why-not-last")];
    };
    vec![
        question("why-maybe-last").with("odd", is_odd(forest, one)),
        step("why-sum").with("partner", forest.herd(partner)).with("sum", most),
        step("why-never-grows").with("partner", partner.noun()),
        Message::new("why-at-most").with("most", species.noun().count(most)),
    ]
}

fn is_odd(forest: Forest, species: Species) -> bool {
    forest.count(species) % 2 == 1
}
