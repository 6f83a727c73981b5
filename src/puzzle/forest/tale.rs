//! The tale of the magic forest.

use super::frontier::solve;
use super::rules::{Forest, Meal, Species};
use crate::puzzle::narration::{self, Runs, finale};
use crate::puzzle::route::Route;
use crate::search::Outcome;
use crate::vocabulary::{
    Arg, Block, Figure, Message, Passage, Picture, Scene, Tale, TaleOptions, Title, Verdict,
    compare_with_best, sentences,
};

pub fn tell(start: Forest, from: Forest, outcome: Outcome<Meal>, options: TaleOptions) -> Tale {
    let title = Title {
        name: Message::new("forest-title"),
        cast: Species::ALL.map(Species::figure).into(),
    };
    let mut first = narration::opening(options.played, opening(start));
    first.push(Block::Scene(from.counts_scene()));
    // Every meal costs an animal, so no forest is impossible.
    let is_solved = outcome.moves().is_some();
    let meals = if let Outcome::Solved(meals) = outcome { meals } else { Vec::new() };
    let runs = Runs::new(&meals, 1, options.every_move);
    let route = Route::new(start, from, meals);
    Tale {
        beginning: vec![vec![Block::Title(title)], first],
        ending: if is_solved { ending(&route, options) } else { narration::gave_up() },
        middle_length: runs.len(),
        middle: Box::new(move |number| run_of_meals(&route, &runs, number)),
    }
}

fn opening(forest: Forest) -> Vec<Message> {
    if forest.total() == 0 {
        return vec![Message::new("forest-empty")];
    }
    let herds =
        Species::ALL.map(|species| Message::new("forest-herd").with("herd", forest.herd(species)));
    vec![
        Message::new("forest-opening").with("herds", Arg::all_of(herds)),
        Message::new("forest-spell"),
    ]
}

fn run_of_meals(route: &Route<Forest>, runs: &Runs, number: usize) -> Passage {
    let run = runs.get(number);
    let mut passage = Passage::new();
    for (i, meal) in route.moves[run.start..][..run.length].iter().enumerate() {
        let [eater, food, becomes] = meal.cast().map(Species::noun);
        let sentence = Message::new("forest-meal")
            .with("eater", eater)
            .with("food", food)
            .with("becomes", becomes);
        passage.push(Block::Words(runs.vary(sentence, number, i, 4)));
        let [eater, food, becomes] = meal.cast().map(Species::figure);
        let picture = Picture::Meal { eater, food, becomes };
        passage.push(Block::Scene(Scene { picture, caption: None }));
    }
    if run.times > 1 {
        let repeats = Message::new("forest-repeats").with("length", run.length).count(run.times);
        passage.push(Block::Words(repeats));
    }
    passage.push(Block::Scene(route.state_after(run.end()).counts_scene()));
    passage
}

fn ending(route: &Route<Forest>, options: TaleOptions) -> Vec<Passage> {
    let (end, meals) = (route.end(), options.played + route.moves.len());
    let about_survivors = |key| Message::new(key).with("left", end.survivors());
    let mut words = vec![about_survivors(match (end.total(), meals) {
        (0, _) => "forest-end-empty",
        (_, 0) => "forest-end-no-meal",
        _ => "forest-end",
    })];
    let mut detail = "forest-detail";
    match options.verdict {
        _ if meals == 0 => {}
        Verdict::Best => {
            let mut ties = solve(route.puzzle).endings;
            ties.retain(|&other| other != end);
            if ties.is_empty() {
                words.push(Message::new("forest-best"));
            } else {
                let others = Arg::one_of(ties.into_iter().map(Forest::survivors));
                words.push(Message::new("forest-tie").with("others", others));
                detail = "forest-detail-tie";
            }
        }
        Verdict::Unproven => words.push(Message::new("forest-unproven")),
        Verdict::Against(best) => words.push(compare_with_best(&route.puzzle, meals, best)),
    }
    let (figure, headline) = match end.survivor() {
        Some(species) => (species.figure(), "forest-headline"),
        None => (Figure("tree"), "forest-headline-empty"),
    };
    vec![
        sentences(words),
        finale(figure, about_survivors(headline), Message::new(detail).count(meals)),
    ]
}
