//! A forest's reasons as pages, with a picture of the weights.

use super::story::ForestStory;
use crate::puzzle::Solution;
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::forest::reasons::invariants::{Invariant, Weights, fixed_sum, sum};
use crate::puzzle::forest::reasons::sums::Lesson;
use crate::puzzle::forest::reasons::{Reason, find};
use crate::puzzle::forest::targets::Target;
use crate::search::Puzzle;
use crate::view::{Block, Passage, Picture, sentences};
use crate::words::{Arg, Message};

/// The reasons for any more sorts of ending are only counted.
const MOST_TOLD: usize = 4;

pub fn of(forest: &ForestStory, best: &Solution<Meal>) -> Vec<Passage> {
    let cost = best.moves().map(|meals| forest.cost_of(meals));
    let has_a_goal = !forest.goal.is_empty();
    if !best.is_proved() {
        return vec![page(Message::new("reason-unknown"))];
    } else if cost == Some(0) {
        return vec![page(Message::new(if has_a_goal { "reason-there" } else { "reason-all" }))];
    }
    let [question, answer] = match (cost.is_some(), has_a_goal) {
        (true, false) => ["reason-why-most", "reason-so-most"],
        (true, true) => ["reason-why-fewest", "reason-so-fewest"],
        (false, false) => ["reason-why-for-ever", "reason-so-for-ever"],
        (false, true) => ["reason-why-never", "reason-so-never"],
    }
    .map(|key| Message::new(key).count(forest.points(cost.unwrap_or(0))));

    let cases = find(forest, cost);
    let settled: Vec<_> = cases.iter().filter_map(|&(target, it)| Some((target, it?))).collect();
    let mut pages = vec![page(question)];
    for &(target, reason) in settled.iter().take(MOST_TOLD) {
        pages.extend((!has_a_goal).then(|| page(supposing(forest, target))));
        pages.extend(told(forest, target, reason));
    }
    pages.extend((settled.len() > MOST_TOLD).then(|| page(Message::new("reason-more"))));
    if settled.len() < cases.len() {
        pages.push(page(Message::new("reason-tried").with("others", !settled.is_empty())));
    } else if cases.is_empty() {
        pages.push(page(Message::new("reason-no-room")));
    }
    pages.push(page(answer));
    pages
}

fn page(words: Message) -> Passage {
    sentences([words])
}

fn number(n: i64) -> Message {
    Message::new("reason-number").with("minus", n < 0).count(n.unsigned_abs())
}

fn supposing(forest: &ForestStory, target: Target) -> Message {
    let mut left = Vec::new();
    for (kind, count) in forest.kinds.iter().zip(target) {
        match count {
            None => left.push(Message::new("reason-any").with("kind", kind.noun.clone())),
            Some(0) => {}
            Some(count) => left.push(Message::new("member-some").with("kind", kind.counted(count))),
        }
    }
    let key = if left.is_empty() { "reason-suppose-nobody" } else { "reason-suppose" };
    Message::new(key).with("left", Arg::all_of(left))
}

fn weighing(forest: &ForestStory, weights: Weights) -> Passage {
    let weighed: Vec<_> = forest.kinds.iter().zip(weights).filter(|&(_, it)| it != 0).collect();
    let phrases = weighed.iter().map(|&(kind, weight)| {
        Message::new("reason-weight").with("kind", kind.noun.clone()).with("weight", number(weight))
    });
    let words = Message::new("reason-weights").with("weights", Arg::all_of(phrases));
    let picture = Picture::Weights(weighed.iter().map(|&(kind, it)| (kind.figure, it)).collect());
    vec![
        Block::Scene(picture.uncaptioned()),
        Block::Words(words.with("others", weighed.len() < forest.kinds.len())),
    ]
}

fn told(forest: &ForestStory, target: Target, reason: Reason) -> [Passage; 3] {
    let (Reason::Unchanging(Invariant { weights, .. }) | Reason::Falling(weights, _)) = reason;
    let (start, end) = (sum(weights, forest.start().0), fixed_sum(weights, target));
    let about = |key, sum| Message::new(key).with("sum", number(sum));
    let [claim, conclusion] = match reason {
        Reason::Unchanging(invariant) => {
            let keys = match invariant.modulo {
                0 => ["reason-exact", "reason-exact-end"],
                2 => ["reason-odd", "reason-odd-end"],
                _ => ["reason-remainder", "reason-remainder-end"],
            };
            [(keys[0], start), (keys[1], end)].map(|(key, sum)| {
                let remainder = invariant.remainder(sum);
                let words = about(key, sum).with("odd", remainder == 1);
                words.with("modulo", number(invariant.modulo)).with("remainder", number(remainder))
            })
        }
        Reason::Falling(_, Lesson::TooSmall) => {
            [about("reason-falls", start), about("reason-falls-end", end)]
        }
        Reason::Falling(_, Lesson::AtMost { each, most }) => {
            let limit = Message::new("reason-falls-most").with("each", number(each));
            [about("reason-falls", start), limit.with("heavy", each > 1).count(most.unsigned_abs())]
        }
        Reason::Falling(_, Lesson::AtLeast { pace, meals }) => [
            about("reason-pace", start).with("end", number(end)).with("pace", number(pace)),
            Message::new("reason-pace-end").count(meals.unsigned_abs()),
        ],
    };
    [weighing(forest, weights), page(claim), page(conclusion)]
}
