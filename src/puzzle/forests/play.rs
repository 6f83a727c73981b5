//! Any forest as something to tell and to play.

use super::classic::{watch, why};
use super::rules::{Forest, Herds, Meal};
use super::{scenes, tale};
use crate::puzzle::telling::narration;
use crate::search::any::{AnySearch, Limit};
use crate::search::{Algorithm, Puzzle};
use crate::vocabulary::{
    Action, Block, Clearing, Example, Figure, Member, Message, Passage, Phrasebook, Picture,
    Pieces, Replay, Scene, Solution, Solver, Tale, TaleOptions, Tellable,
};

impl Tellable for Forest {
    const MOVES_REPEAT: bool = true;

    fn tale(
        &self,
        from: Herds,
        solution: Solution<Meal>,
        options: TaleOptions,
        phrasebook: &dyn Phrasebook,
    ) -> Tale {
        tale::tell(self, from, solution, options, phrasebook)
    }

    fn scene(&self, herds: Herds) -> Scene {
        scenes::still(self, herds)
    }

    fn move_scene(&self, herds: Herds, meal: Meal) -> Scene {
        scenes::meal(self, herds, meal)
    }

    fn rules(&self, _: bool) -> Vec<Passage> {
        let mut pages = Vec::new();
        for &meal in self.moves() {
            let [eater, food, becomes] = scenes::figures(self, meal);
            let rule = scenes::with_cast(Message::new("forest-rule"), self, meal);
            let scene = narration::meal_picture(eater, food, becomes).uncaptioned();
            pages.push(vec![Block::Scene(scene), Block::Words(rule)]);
        }
        // Few animals get one star, and many get three.
        let some =
            |count| self.poster().into_iter().cycle().take(count).map(Member::from).collect();
        let aim = Example {
            wrong: some(1),
            right: some(Example::MOST),
            is_scored: true,
            ..Example::default()
        };
        pages.push(vec![
            Block::Scene(Picture::Example(aim).uncaptioned()),
            Block::Words(Message::new("forest-goal")),
        ]);
        pages
    }

    fn poster(&self) -> Vec<Figure> {
        self.kinds.iter().take(4).map(|kind| kind.figure).collect()
    }

    fn pieces(&self) -> Pieces {
        Pieces::Meals(self.moves().iter().map(|&meal| scenes::figures(self, meal)).collect())
    }

    fn emblem(&self, herds: Herds) -> Figure {
        scenes::emblem(self, herds)
    }

    fn choice(&self, herds: Herds, meal: Meal) -> Option<Message> {
        self.apply(herds, meal).ok()?;
        let is_alone = self.is_the_only_meal_of_its_pair(meal);
        let key = if is_alone { "forest-choice" } else { "forest-choice-becomes" };
        Some(scenes::with_cast(Message::new(key), self, meal))
    }

    /// One of the two looks in vain for the other, whose kind is `missing`.
    fn refusal(&self, meal: Meal, missing: usize) -> Passage {
        let cast = self.cast(meal);
        let seeker = if missing == cast.food { cast.eater } else { cast.food };
        let key = if cast.eater == cast.food { "forest-refusal-two" } else { "forest-refusal" };
        let actions = vec![Action::Search(self.kinds[seeker].figure)];
        vec![
            Block::Scene(Picture::Clearing(Clearing { herds: Vec::new(), actions }).uncaptioned()),
            Block::Words(Message::new(key).with("missing", self.kinds[missing].noun.clone())),
        ]
    }

    fn score(&self, meals: usize) -> Message {
        Message::new("forest-score").count(self.points(meals))
    }

    fn points(&self, meals: usize) -> usize {
        (self.start().total() as usize).saturating_sub(meals)
    }

    fn proof(&self) -> Vec<Passage> {
        self.as_classic(self.start()).map(|start| why::pages(self, start)).unwrap_or_default()
    }

    fn search(
        &self,
        from: Herds,
        algorithm: Algorithm,
        limit: Limit,
    ) -> Box<dyn AnySearch<Herds, Meal>> {
        self.fastest_search(from, algorithm, limit)
    }

    fn estimate_of_its_search(&self, herds: Herds) -> u32 {
        self.as_classic(herds)
            .map_or_else(|| self.estimate(herds), |classic| classic.estimate(classic))
    }

    fn solver(&self, from: Herds) -> Box<dyn Solver<Meal>> {
        self.solver_for_the_box(from)
    }

    fn replay(&self) -> Option<Replay> {
        self.as_classic(self.start()).map(watch::replay)
    }
}
