//! Any forest as something to tell and to play.

use super::playable::{Playable, Replay};
use super::watch;
use crate::puzzle::forest::Forest;
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::{Herds, Solution, Solver};
use crate::search::any::{AnySearch, Limit};
use crate::search::{Algorithm, Puzzle};
use crate::story::forest::because;
use crate::story::forest::wording::{reword, with_goal, with_meal};
use crate::story::forest::{ForestStory, classic_proof, proof, scenes, tale};
use crate::story::thought::Thought;
use crate::view::{
    Action, Block, Clearing, Example, Figure, Group, Member, Party, Passage, Picture, Pieces,
    Scene, Tale, TaleOptions, Target,
};
use crate::words::{Message, Words};

impl ForestStory {
    fn goal_groups(&self) -> Vec<Group> {
        self.goal
            .iter()
            .map(|&(kind, count)| Group { figure: self.kinds[kind].figure, count })
            .collect()
    }
}

impl Playable for ForestStory {
    type Rules = Forest;
    type State = Herds;
    type Move = Meal;
    type Refusal = usize;

    const MOVES_REPEAT: bool = true;
    const HAS_PROOF: bool = true;

    fn tale(
        &self,
        from: Herds,
        solution: Solution<Meal>,
        options: TaleOptions,
        words: &Words,
    ) -> Tale {
        tale::tell(self, from, solution, options, words)
    }

    fn thought(&self, from: Herds, best: &Solution<Meal>) -> Option<Thought> {
        because::thought(self, from, best)
    }

    fn scene(&self, herds: Herds) -> Scene {
        scenes::still(self, herds)
    }

    fn move_scene(&self, herds: Herds, meal: Meal) -> Scene {
        scenes::meal(self, herds, meal)
    }

    fn rule_pages(&self, _: bool) -> Vec<Passage> {
        let mut pages = Vec::new();
        for &meal in self.moves() {
            let rule = with_meal(Message::new("forest-rule"), self, meal);
            let scene = Picture::Card(scenes::card(self, meal)).set_in(self.scenery());
            pages.push(vec![Block::Scene(scene), Block::Words(rule)]);
        }
        let (aim, sentence) = if self.goal.is_empty() {
            // Few animals get one star, and many get three.
            let some =
                |count| self.poster().into_iter().cycle().take(count).map(Member::from).collect();
            let aim = Example {
                wrong: some(1),
                right: some(Example::MOST),
                is_scored: true,
                ..Example::default()
            };
            (aim, reword(self, Message::new("forest-goal")))
        } else {
            let member = |it: Group| Member { count: Some(it.count), ..it.figure.into() };
            let right = self.goal_groups().into_iter().take(Example::MOST).map(member).collect();
            (
                Example { right, ..Example::default() },
                with_goal(Message::new("meeting-reach"), self),
            )
        };
        pages.push(vec![
            Block::Scene(Picture::Example(aim).set_in(self.scenery())),
            Block::Words(sentence),
        ]);
        pages
    }

    fn poster(&self) -> Vec<Figure> {
        self.kinds.iter().take(4).map(|kind| kind.figure).collect()
    }

    fn pieces(&self) -> Pieces {
        let cards = self.moves().iter().map(|&meal| scenes::card(self, meal)).collect();
        Pieces::Meals { cards, goal: self.goal_groups() }
    }

    fn emblem(&self, herds: Herds) -> Figure {
        scenes::emblem(self, herds)
    }

    fn choice(&self, herds: Herds, meal: Meal) -> Option<Message> {
        self.apply(herds, meal).ok()?;
        let is_alone = self.is_the_only_meal_of_its_pair(meal);
        let key = if is_alone { "forest-choice" } else { "forest-choice-becomes" };
        Some(with_meal(Message::new(key), self, meal))
    }

    fn about(&self, target: Target) -> Option<Message> {
        let Target::Move(number) = target else { return None };
        Some(with_meal(Message::new("forest-rule"), self, *self.moves().get(number)?))
    }

    fn party(&self, herds: Herds, best: usize) -> Option<Party> {
        let chairs = u32::try_from(self.forest.points(best))
            .ok()
            .filter(|&it| it > 0 && self.goal.is_empty())?;
        Some(Party {
            guests: self.scene(herds).picture.company(),
            chairs: Some(chairs),
            effect: None,
        })
    }

    /// One of the two looks in vain for the other, whose kind is `missing`.
    fn refusal(&self, meal: Meal, missing: usize) -> Passage {
        let rule = self.rule(meal);
        let seeker = if missing == rule.food { rule.eater } else { rule.food };
        let key = if rule.eater == rule.food { "forest-refusal-two" } else { "forest-refusal" };
        let actions = vec![Action::Search(self.kinds[seeker].figure)];
        vec![
            Block::Scene(
                Picture::Clearing(Clearing { herds: Vec::new(), actions }).set_in(self.scenery()),
            ),
            Block::Words(reword(
                self,
                Message::new(key).with("missing", self.kinds[missing].noun.clone()),
            )),
        ]
    }

    fn score(&self, cost: usize) -> Message {
        ForestStory::score(self, cost)
    }

    fn points(&self, cost: usize) -> usize {
        self.forest.points(cost)
    }

    fn proof(&self, best: &Solution<Meal>) -> Vec<Passage> {
        match self.as_classic(self.start()) {
            Some(start) => classic_proof::pages(self, start),
            None => proof::of(self, best),
        }
    }

    fn search(
        &self,
        from: Herds,
        algorithm: Algorithm,
        limit: Limit,
    ) -> Box<dyn AnySearch<Herds, Meal>> {
        self.fastest_search(from, algorithm, limit)
    }

    fn solver(&self, from: Herds) -> Box<dyn Solver<Meal>> {
        Box::new(self.solver_for_the_box(from))
    }

    fn replay(&self) -> Option<Replay> {
        self.as_classic(self.start()).map(watch::replay)
    }
}
