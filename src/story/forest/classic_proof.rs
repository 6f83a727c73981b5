//! The proof that no strategy leaves more, in a forest's own numbers and with pictures.

use super::scenes;
use super::story::ForestStory;
use crate::puzzle::forest::classic::bound::{Bound, bound};
use crate::puzzle::forest::classic::frontier::Frontier;
use crate::puzzle::forest::classic::trio::{Species, Trio};
use crate::puzzle::forest::solver::ForestSolver;
use crate::story::cast::Kind;
use crate::view::{Block, Group, Passage, Picture, Scene, sentences};
use crate::words::{Arg, Message};

pub fn kind_of(species: Species) -> Kind {
    Kind::new(["goat", "wolf", "lion"][species as usize])
}

pub fn pages(story: &ForestStory, forest: Trio) -> Vec<Passage> {
    if forest.is_stable() {
        of_a_stable_forest(forest, scenes::still(story, forest.into()))
    } else {
        of_any_other(story, forest)
    }
}

impl Trio {
    /// A species' noun, with its count here.
    fn herd(self, species: Species) -> Message {
        kind_of(species).counted(self.count(species))
    }

    /// Who lives in a stable forest.
    fn survivors(self) -> Message {
        self.survivor().map_or(Message::new("nobody"), |species| self.herd(species))
    }
}

fn page(words: Message) -> Passage {
    sentences([words])
}

fn illustrated(words: Message, scene: Scene) -> Passage {
    vec![Block::Words(words), Block::Scene(Scene { caption: None, ..scene })]
}

fn group(forest: Trio, species: Species) -> Group {
    Group { figure: kind_of(species).figure, count: forest.count(species) }
}

fn in_pairs(forest: Trio, species: &[Species]) -> Scene {
    Picture::Pairs(species.iter().map(|&species| group(forest, species)).collect()).uncaptioned()
}

fn of_a_stable_forest(forest: Trio, counts: Scene) -> Vec<Passage> {
    let who = if forest.total() == 0 { "why-stable-empty" } else { "why-stable-only" };
    let step =
        |key| Message::new(key).with("total", forest.total()).with("left", forest.survivors());
    vec![page(step("why-stable")), illustrated(step(who), counts), page(step("why-stable-answer"))]
}

fn of_any_other(story: &ForestStory, forest: Trio) -> Vec<Passage> {
    let solution = Frontier::new(forest).finish();
    let best = Trio::from(solution.endings[0]);
    let parity = |species| {
        Message::new("why-parity")
            .with("herd", forest.herd(species))
            .with("odd", is_odd(forest, species))
    };
    let began = Message::new("why-began").with("herds", Arg::all_of(Species::ALL.map(parity)));
    let mut pages = vec![
        page(Message::new("why-question").with("total", best.total())),
        illustrated(
            Message::new("why-flip"),
            scenes::meal(story, forest.into(), solution.strategy[0]),
        ),
        page(Message::new("why-match")),
        page(Message::new("why-zero")),
        illustrated(began, in_pairs(forest, &Species::ALL)),
    ];
    for species in Species::ALL {
        pages.extend(can_be_last(forest, species));
    }
    let winners =
        Arg::one_of(solution.endings.iter().map(|&ending| Trio::from(ending).survivors()));
    pages.extend([
        page(
            Message::new("why-highest")
                .with("winners", winners)
                .with("tied", solution.endings.len() > 1),
        ),
        page(
            Message::new("why-answer")
                .with("left", best.survivors())
                .count(solution.strategy.len()),
        ),
    ]);
    pages
}

fn can_be_last(forest: Trio, species: Species) -> Vec<Passage> {
    let [one, other] = species.others();
    let step = |key| Message::new(key).with("kind", forest.herd(species));
    let question = |key| {
        let words = step(key).with("one", forest.herd(one)).with("other", forest.herd(other));
        illustrated(words.with("odd", is_odd(forest, one)), in_pairs(forest, &[one, other]))
    };
    let Some(Bound { partner, most }) = bound(forest, species) else {
        return vec![question("why-not-last")];
    };
    let sum = Picture::Sum(group(forest, species), group(forest, partner)).uncaptioned();
    vec![
        question("why-maybe-last"),
        illustrated(step("why-sum").with("partner", forest.herd(partner)).with("sum", most), sum),
        page(step("why-never-grows").with("partner", kind_of(partner).noun)),
        page(Message::new("why-at-most").with("most", kind_of(species).counted(most))),
    ]
}

fn is_odd(forest: Trio, species: Species) -> bool {
    forest.count(species) % 2 == 1
}
