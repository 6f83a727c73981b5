//! The pictures of a food chain, and what Play says with them.

use super::{Cast, FoodChain};
use crate::puzzle::cast::{Kind, groups};
use crate::puzzle::telling::narration;
use crate::vocabulary::{Action, Arg, Block, Clearing, Message, Passage, Picture, Scene};

/// The counts of a state.
pub fn scene<F: FoodChain>(chain: &F, state: F::State) -> Scene {
    acted(chain, state, Vec::new(), state)
}

pub fn meal_scene<F: FoodChain>(chain: &F, before: F::State, meal: F::Move) -> Scene {
    let after = chain.apply(before, meal).unwrap_or(before);
    acted(chain, before, vec![meal_action(chain, meal, after)], after)
}

pub(super) fn acted<F: FoodChain>(
    chain: &F,
    before: F::State,
    actions: Vec<Action>,
    after: F::State,
) -> Scene {
    let kinds = chain.kinds();
    let tally = kinds.iter().zip(chain.counts(after)).map(|(kind, count)| kind.counted(count));
    Scene {
        picture: Picture::Clearing(Clearing {
            herds: groups(&kinds, &chain.counts(before)),
            actions,
        }),
        caption: Some(Message::new("forest-tally").with("herds", Arg::series(tally))),
    }
}

pub(super) fn meal_action<F: FoodChain>(chain: &F, meal: F::Move, after: F::State) -> Action {
    let (kinds, Cast { eater, food, becomes }) = (chain.kinds(), chain.cast(meal));
    let [eater, food, becomes] = [eater, food, becomes].map(|kind| kinds[kind].figure);
    Action::Meal { eater, food, becomes, after: chain.counts(after) }
}

/// Gives a message the three nouns of a meal.
pub fn with_cast(message: Message, kinds: &[Kind], cast: Cast) -> Message {
    let noun = |kind: usize| kinds[kind].noun.clone();
    message
        .with("eater", noun(cast.eater))
        .with("food", noun(cast.food))
        .with("becomes", noun(cast.becomes))
}

pub fn rules<F: FoodChain>(chain: &F) -> Vec<Passage> {
    let (kinds, mut pages) = (chain.kinds(), Vec::new());
    for &meal in chain.moves() {
        let cast = chain.cast(meal);
        let [eater, food, becomes] =
            [cast.eater, cast.food, cast.becomes].map(|kind| kinds[kind].figure);
        let rule = with_cast(Message::new("forest-rule"), &kinds, cast);
        pages.push(vec![narration::meal_scene(eater, food, becomes), Block::Words(rule)]);
    }
    pages.push(vec![
        Block::Scene(scene(chain, chain.start())),
        Block::Words(Message::new("forest-goal")),
    ]);
    pages
}

/// One of the two looks in vain for the other, whose kind is `missing`.
pub fn refusal<F: FoodChain>(chain: &F, meal: F::Move, missing: usize) -> Passage {
    let (kinds, cast) = (chain.kinds(), chain.cast(meal));
    let seeker = if missing == cast.food { cast.eater } else { cast.food };
    let key = if cast.eater == cast.food { "forest-refusal-two" } else { "forest-refusal" };
    let clearing =
        Clearing { herds: Vec::new(), actions: vec![Action::Search(kinds[seeker].figure)] };
    vec![
        Block::Scene(Picture::Clearing(clearing).uncaptioned()),
        Block::Words(Message::new(key).with("missing", kinds[missing].noun.clone())),
    ]
}
