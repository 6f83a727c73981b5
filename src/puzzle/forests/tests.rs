//! A listener rebuilds the strategy from a tale's sentences alone, and checks every claim.

use proptest::prelude::*;

use super::classic::description::forest;
use super::{Cast, Forest, Herds, Meal};
use crate::search::any::Limit;
use crate::search::{Algorithm, Puzzle};
use crate::testing::{english, seeded};
use crate::vocabulary::{
    Action, Arg, Block, Message, Picture, Solution, TaleOptions, Tellable, Verdict,
};

struct Listener {
    start: Forest,
    now: Herds,
    meals: Vec<Meal>,
    /// The counts as the last scene left them.
    pictured: Vec<u32>,
    /// How many meals the last sentence about a repeat covered in each cycle.
    cycle: usize,
    hero_at_first: Option<usize>,
    hero_at_last: Option<usize>,
    hero_meals: Vec<usize>,
    turning_points: usize,
}

impl Listener {
    fn hear(start: &Forest, solution: Solution<Meal>, options: TaleOptions) -> Self {
        let strategy = solution.outcome.moves().unwrap().to_vec();
        let mut listener = Self {
            start: start.clone(),
            now: start.start(),
            meals: Vec::new(),
            pictured: start.counts(start.start()),
            cycle: 0,
            hero_at_first: None,
            hero_at_last: None,
            hero_meals: Vec::new(),
            turning_points: 0,
        };
        let tale = start.tale(start.start(), solution, options, &*english());
        for block in tale.passages().flatten() {
            match block {
                Block::Words(sentence) => listener.sentence(&sentence, strategy.len()),
                Block::Scene(scene) => listener.picture(&scene.picture),
                Block::Finale(finale) => assert_eq!(number(&finale.detail, "n"), strategy.len()),
                Block::Title(_) => {}
            }
        }
        assert_eq!(listener.meals, strategy);
        listener.check_the_heros_life();
        listener
    }

    fn counts(&self) -> Vec<u32> {
        self.start.counts(self.now)
    }

    fn kind(&self, message: &Message, variable: &str) -> usize {
        let Some(Arg::Message(noun)) = message.arg(variable) else { panic!("{message:?}") };
        self.start.kinds.iter().position(|kind| kind.noun.key == noun.key).unwrap()
    }

    fn meal(&self, sentence: &Message) -> Meal {
        let [eater, food, becomes] =
            ["eater", "food", "becomes"].map(|variable| self.kind(sentence, variable));
        let cast = Cast { eater, food, becomes };
        self.start.moves().iter().copied().find(|&meal| self.start.cast(meal) == cast).unwrap()
    }

    fn eat(&mut self, meal: Meal) {
        self.now = self.start.apply(self.now, meal).unwrap();
        self.meals.push(meal);
    }

    /// The counts in a list of kinds.
    fn listed(&self, list: Option<&Arg>) -> Vec<u32> {
        let Some(Arg::List(members, _)) = list else { panic!("{list:?}") };
        let mut counts = vec![0; 3];
        for member in members {
            let Some(Arg::Message(noun)) = member.arg("kind") else { panic!("{member:?}") };
            counts[self.kind(member, "kind")] = u32::try_from(number(noun, "n")).unwrap();
        }
        counts
    }

    fn sentence(&mut self, sentence: &Message, all_meals: usize) {
        let key = sentence.key.strip_prefix("forest-").unwrap();
        match key.strip_suffix("-hero").unwrap_or(key) {
            "once" | "spell" => {}
            "dwellers" | "empty" => assert_eq!(self.listed(sentence.arg("herds")), self.counts()),
            "hero" => self.hero_at_first = Some(self.kind(sentence, "kind")),
            which @ ("first-meal" | "meal" | "last-meal") => {
                assert!(which != "first-meal" || self.meals.is_empty());
                self.hero_meals.extend(key.ends_with("-hero").then_some(self.meals.len()));
                self.eat(self.meal(sentence));
                assert_eq!(which == "last-meal", self.meals.len() == all_meals);
            }
            "again" | "again-cycle" => {
                self.cycle = if key == "again" { 1 } else { number(sentence, "length") };
                let cycle = self.meals[self.meals.len() - self.cycle..].to_vec();
                assert!(key != "again" || cycle == [self.meal(sentence)]);
                cycle.repeat(number(sentence, "n")).into_iter().for_each(|meal| self.eat(meal));
            }
            "among-those" => {
                let after_hero = self.hero_meals.last().map_or(0, |meal| meal + 1);
                let mut cycle = after_hero.max(self.meals.len() - self.cycle)..self.meals.len();
                let meal = cycle.find(|&meal| self.meals[meal] == self.meal(sentence));
                self.hero_meals.push(meal.unwrap());
            }
            "last-of-those" => {
                assert_eq!(self.meals.len(), all_meals);
                assert_eq!(self.meals.last(), Some(&self.meal(sentence)));
                self.hero_meals.extend(key.ends_with("-hero").then_some(all_meals - 1));
            }
            "gone" | "back" | "overtake" | "half" | "halved" => self.turning_point(key, sentence),
            _ => self.ending(key, sentence),
        }
    }

    fn turning_point(&mut self, key: &str, sentence: &Message) {
        self.turning_points += 1;
        let (start, now) = (self.start.counts(self.start.start()), self.counts());
        let kind = || self.kind(sentence, "kind");
        let holds = match key {
            "gone" => start[kind()] > 0 && now[kind()] == 0,
            "back" => now[kind()] == 1,
            "overtake" => {
                let other = self.kind(sentence, "other");
                start[kind()] <= start[other] && now[kind()] > now[other]
            }
            "halved" => now[kind()] == start[kind()] / 2,
            // A tale can stop only between cycles, which have up to three meals.
            _ => {
                matches!((start.iter().sum::<u32>() / 2).checked_sub(now.iter().sum()), Some(0..3))
            }
        };
        assert!(holds, "{key} at {now:?}, from {start:?}");
    }

    fn ending(&mut self, key: &str, sentence: &Message) {
        let best = self.start.explore(None);
        let total: u32 = self.counts().iter().sum();
        let others = best.endings.iter().filter(|&&ending| ending != self.now);
        let others: Vec<_> = others.map(|&ending| self.start.counts(ending)).collect();
        match key {
            "empty-end" => assert_eq!(total, 0),
            "no-meal" => assert!(self.meals.is_empty()),
            "hero-end" => self.hero_at_last = Some(self.kind(sentence, "kind")),
            "ever-after" | "ever-after-alone" => {
                let Some(Arg::Message(party)) = sentence.arg("left") else { panic!() };
                assert_eq!(self.listed(party.arg("members")), self.counts());
                assert_eq!(key == "ever-after-alone", total == 1);
            }
            "best" => assert_eq!(best.endings, [self.now]),
            "tie" => {
                let Some(Arg::List(ties, _)) = sentence.arg("others") else { panic!() };
                let ties: Vec<_> = ties.iter().map(|tie| self.listed(tie.arg("members"))).collect();
                assert_eq!(ties, others);
            }
            _ => assert_eq!(key, "unproven"),
        }
    }

    /// Each scene begins where the last one ended, and ends with the counts that the words reached.
    fn picture(&mut self, picture: &Picture) {
        let Picture::Clearing(clearing) = picture else { panic!("{picture:?}") };
        assert_eq!(clearing.herds.iter().map(|herd| herd.count).collect::<Vec<_>>(), self.pictured);
        if let Some(Action::Meal { after, .. } | Action::Rush { after, .. }) =
            clearing.actions.last()
        {
            self.pictured.clone_from(after);
        }
        assert_eq!(self.pictured, self.counts());
    }

    fn check_the_heros_life(&self) {
        let (mut forest, Some(mut kind)) = (self.start.start(), self.hero_at_first) else {
            return assert_eq!(self.counts(), [0; 3], "a forest with animals has a hero");
        };
        for (i, &meal) in self.meals.iter().enumerate() {
            let cast = self.start.cast(meal);
            if self.hero_meals.contains(&i) {
                assert_eq!(kind, cast.eater);
                kind = cast.becomes;
            } else if kind == cast.eater || kind == cast.food {
                assert!(forest.0[kind] > 1, "meal {i} needs the hero");
            }
            forest = self.start.apply(forest, meal).unwrap();
        }
        assert_eq!(self.hero_at_last, Some(kind));
        assert!(self.counts()[kind] > 0);
    }
}

fn number(message: &Message, variable: &str) -> usize {
    let Some(&Arg::Number(n)) = message.arg(variable) else { panic!("{message:?}") };
    usize::try_from(n).unwrap()
}

fn hear_best(counts: [u32; 3], options: TaleOptions) -> Listener {
    let forest = forest(counts);
    Listener::hear(&forest, forest.solver(forest.start()).advance(1).unwrap(), options)
}

#[test]
fn the_tale_of_every_small_forest_is_true_and_whole() {
    for n in 0..9 * 9 * 9 {
        for every_move in [false, true] {
            let options = TaleOptions { every_move, telling: n.into(), ..TaleOptions::default() };
            hear_best([n / 81, n / 9 % 9, n % 9], options);
        }
    }
}

#[test]
fn a_strategy_of_one_long_run_has_a_plot_too() {
    for telling in 0..4 {
        let heard = hear_best([100; 3], TaleOptions { telling, ..TaleOptions::default() });
        assert!(heard.turning_points >= 2 && !heard.hero_meals.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tale_of_any_forest_is_true_and_whole(start in [0..2000u32, 0..2000, 0..2000], telling: u64) {
        hear_best(start, TaleOptions { telling, ..TaleOptions::default() });
    }

    #[test]
    fn so_is_the_tale_of_any_searchs_way(start in [0..25u32, 0..25, 0..25], search in 0..4usize) {
        let forest = forest(start);
        let outcome = forest.search(forest.start(), Algorithm::ALL[search], Limit::Usual).advance(u64::MAX, None, None).unwrap();
        let options = TaleOptions { verdict: Verdict::Unproven, ..TaleOptions::default() };
        Listener::hear(&forest, outcome.into(), options);
    }
}
