//! A listener rebuilds the strategy from a tale's sentences alone, and checks every claim.

use crate::game::Playable;
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::{Herds, Solution, Status};
use crate::search::Puzzle;
use crate::story::forest::story::ForestStory;
use crate::story::forest::wording::with_meal;
use crate::story::testing::{is_noun_of, number};
use crate::testing::english;
use crate::view::{Action, Block, Picture, TaleOptions};
use crate::words::{Arg, Message};

pub struct Listener {
    start: ForestStory,
    now: Herds,
    /// The strategy that the tale must tell, and the part of it that has been heard.
    strategy: Vec<Meal>,
    meals: Vec<Meal>,
    /// The counts as the last scene left them.
    pictured: Vec<u32>,
    /// How many meals the last sentence about a repeat covered in each cycle.
    cycle: usize,
    hero_at_first: Option<usize>,
    hero_at_last: Option<usize>,
    pub hero_meals: Vec<usize>,
    pub turning_points: usize,
    /// The place of the temptation, and the best endings after it.
    temptation: Option<(usize, Vec<Herds>)>,
    /// The meals that follow the tempting one at best, if they can end.
    tempting_way: Option<usize>,
    pub price: Option<usize>,
    /// The place of the idea, and whether the hero means to eat that meal.
    idea: Option<(usize, bool)>,
    pub keys: Vec<&'static str>,
}

impl Listener {
    pub fn hear(start: &ForestStory, solution: Solution<Meal>, options: TaleOptions) -> Self {
        let mut listener = Self {
            start: start.clone(),
            now: start.start(),
            strategy: solution.moves().unwrap().to_vec(),
            meals: Vec::new(),
            pictured: start.counts(start.start()),
            cycle: 0,
            hero_at_first: None,
            hero_at_last: None,
            hero_meals: Vec::new(),
            turning_points: 0,
            temptation: None,
            tempting_way: None,
            price: None,
            idea: None,
            keys: Vec::new(),
        };
        let all_meals = listener.strategy.len();
        let tale = start.tale(start.start(), solution, options, &english());
        for block in tale.passages().flatten() {
            match block {
                Block::Words(sentence) => listener.sentence(&sentence, all_meals),
                Block::Scene(scene) => listener.picture(&scene.picture),
                Block::Finale(finale) => assert_eq!(number(&finale.detail, "n"), all_meals),
                Block::Title(_) => {}
            }
        }
        assert_eq!(listener.meals, listener.strategy);
        assert_eq!(listener.temptation.is_some(), listener.price.is_some());
        assert_eq!(listener.idea.is_some(), all_meals > 0);
        listener.check_the_heros_life();
        listener
    }

    fn counts(&self) -> Vec<u32> {
        self.start.counts(self.now)
    }

    fn kind(&self, message: &Message, variable: &str) -> usize {
        let Some(Arg::Message(noun)) = message.arg(variable) else { panic!("{message:?}") };
        self.start.kinds.iter().position(|kind| is_noun_of(noun, kind)).unwrap()
    }

    fn meal(&self, sentence: &Message) -> Meal {
        let is_named = |&meal: &Meal| {
            let own = with_meal(Message::new(""), &self.start, meal);
            ["eater", "food", "becomes", "results"].iter().all(|it| own.arg(it) == sentence.arg(it))
        };
        self.start.moves().iter().copied().find(is_named).unwrap()
    }

    fn eat(&mut self, meal: Meal) {
        self.now = self.start.apply(self.now, meal).unwrap();
        self.meals.push(meal);
    }

    /// The counts in a list of kinds.
    fn listed(&self, list: Option<&Arg>) -> Vec<u32> {
        let Some(Arg::List(members, _)) = list else { panic!("{list:?}") };
        let mut counts = vec![0; self.start.kinds.len()];
        for member in members {
            let Some(Arg::Message(noun)) = member.arg("kind") else { panic!("{member:?}") };
            counts[self.kind(member, "kind")] = u32::try_from(number(noun, "n")).unwrap();
        }
        counts
    }

    fn sentence(&mut self, sentence: &Message, all_meals: usize) {
        self.keys.push(sentence.key);
        let is_last = all_meals > 1 && self.meals.len() + 1 == all_meals;
        // A meeting's sentences make the same claims as a meal's.
        let key = match sentence.fallback().unwrap_or(sentence.key) {
            "meeting" if is_last => "forest-last-meal".into(),
            "meeting" => "forest-meal".into(),
            "meeting-last" => "forest-last-of-those".into(),
            key => key.replace("meeting-", "forest-"),
        };
        if let Some(key) = key.strip_prefix("plot-forest-") {
            return self.plot(key, sentence);
        }
        let Some(key) = key.strip_prefix("forest-") else { return };
        match key.strip_suffix("-hero").unwrap_or(key) {
            "once" | "spell" | "aim" | "aim-most" => {}
            "rule" => assert!(self.start.moves().contains(&self.meal(sentence))),
            "dwellers" | "empty" => assert_eq!(self.listed(sentence.arg("herds")), self.counts()),
            "hero" => self.hero_at_first = Some(self.kind(sentence, "kind")),
            which @ ("first-meal" | "meal" | "last-meal") => {
                assert!(which != "first-meal" || self.meals.is_empty());
                self.hero_meals.extend(key.ends_with("-hero").then_some(self.meals.len()));
                self.eat(self.meal(sentence));
                assert_eq!(which == "last-meal", all_meals > 1 && self.meals.len() == all_meals);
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

    fn plot(&mut self, key: &str, sentence: &Message) {
        let (place, counts) = (self.meals.len(), self.counts());
        match key {
            _ if key.ends_with("-urge") => {
                let pairs = [self.meal(sentence), self.strategy[place]]
                    .map(|it| self.start.rule(it).pair());
                assert_ne!(pairs[0], pairs[1]);
                let after = self.start.apply(self.now, self.meal(sentence)).unwrap();
                let found = self.start.frontier(after, None).finish();
                self.tempting_way = found.moves().map(<[_]>::len);
                let endings =
                    if found.status == Status::Impossible { vec![after] } else { found.endings };
                self.temptation = Some((place, endings));
            }
            "price" => {
                let (price, (_, endings)) =
                    (number(sentence, "n"), self.temptation.clone().unwrap());
                assert_eq!(price, endings[0].total() as usize);
                assert!(
                    price
                        < self.start.start().total() as usize - self.start.cost_of(&self.strategy)
                );
                self.price = Some(price);
            }
            "price-meetings" => {
                self.price = Some(number(sentence, "n"));
                assert_eq!(self.price, self.tempting_way.map(|rest| place + 1 + rest));
                assert!(self.price > Some(self.strategy.len()));
            }
            "price-never" => {
                assert_eq!(self.tempting_way, None);
                self.price = Some(0);
            }
            "broken" => assert!(self.start.is_goal(self.now)),
            "stop-only" => {
                let [eater, food] = ["eater", "food"].map(|it| self.kind(sentence, it));
                let mut later = self.strategy[place..].iter().map(|&meal| self.start.rule(meal));
                assert!(later.all(|rule| rule.food != food || rule.eater == eater));
            }
            "lack" => {
                let [eater, food] = ["eater", "food"].map(|it| self.kind(sentence, it));
                assert_eq!((counts[eater] as usize, counts[food]), (number(sentence, "n"), 0));
                assert!(counts[eater] > 0 && self.start.meals_of(eater, food).next().is_some());
            }
            _ if key.starts_with("idea") => {
                assert_eq!(
                    self.start.rule(self.strategy[place]),
                    self.start.rule(self.meal(sentence))
                );
                assert!(!key.contains("anew") || counts[self.kind(sentence, "becomes")] == 0);
                assert!(!key.contains("better") || self.temptation.as_ref().unwrap().0 == place);
                self.idea = Some((place, key.ends_with("-me")));
            }
            "run" => {
                let Some(Arg::List(bites, _)) = sentence.arg("meals") else { panic!() };
                let cycle: Vec<_> = bites.iter().map(|bite| self.meal(bite)).collect();
                for (bite, &meal) in bites.iter().zip(&cycle) {
                    let is_clear = self.start.is_the_only_meal_of_its_pair(meal);
                    assert!(is_clear || bite.key.ends_with("becomes"));
                }
                self.cycle = cycle.len();
                cycle.repeat(number(sentence, "n")).into_iter().for_each(|meal| self.eat(meal));
            }
            "counted" => {
                (place..place + number(sentence, "n")).for_each(|i| self.eat(self.strategy[i]));
            }
            "count" => {
                assert!(self.start.is_goal(self.now));
                assert_eq!(number(sentence, "n"), self.now.total() as usize);
            }
            "alone" => assert_eq!(self.now.total(), 1),
            _ => assert!(!key.starts_with("idle") || self.strategy.is_empty()),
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
            "halved" => 2 * now[kind()] == start[kind()],
            _ => 2 * now.iter().sum::<u32>() == start.iter().sum::<u32>(),
        };
        assert!(holds, "{key} at {now:?}, from {start:?}");
    }

    fn ending(&mut self, key: &str, sentence: &Message) {
        let best = self.start.frontier(self.start.start(), None).finish();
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
            "quickest" => assert_eq!(best.moves().unwrap().len(), self.meals.len()),
            "best" => assert_eq!(best.endings, [self.now]),
            "tie" => {
                let Some(Arg::List(ties, _)) = sentence.arg("others") else { panic!() };
                let ties: Vec<_> = ties.iter().map(|tie| self.listed(tie.arg("members"))).collect();
                assert_eq!(ties, others);
            }
            "ties" => assert_eq!(number(sentence, "n"), others.len()),
            _ => assert_eq!(key, "unproven"),
        }
    }

    /// Each scene begins where the last one ended, and ends with the counts that the words reached.
    fn picture(&mut self, picture: &Picture) {
        let clearing = match picture {
            Picture::Daydream(_, imagined) => return self.daydream(imagined),
            Picture::Clearing(clearing) if !clearing.herds.is_empty() => clearing,
            _ => return,
        };
        assert_eq!(clearing.herds.iter().map(|herd| herd.count).collect::<Vec<_>>(), self.pictured);
        if let Some(
            Action::Meal { after, .. } | Action::Meeting { after, .. } | Action::Rush { after, .. },
        ) = clearing.actions.last()
        {
            self.pictured.clone_from(after);
        }
        assert_eq!(self.pictured, self.counts());
    }

    /// It begins with the true counts and ends as the temptation would, and changes no count.
    fn daydream(&self, imagined: &Picture) {
        let Picture::Clearing(clearing) = imagined else { panic!("{imagined:?}") };
        assert!(clearing.herds.iter().map(|herd| herd.count).eq(self.counts()));
        let Some(
            Action::Meal { after, .. } | Action::Meeting { after, .. } | Action::Rush { after, .. },
        ) = clearing.actions.last()
        else {
            panic!("{imagined:?}")
        };
        assert!(self.temptation.as_ref().unwrap().1.contains(&Herds::new(after)));
    }

    fn check_the_heros_life(&self) {
        if let Some((place, is_the_heros)) = self.idea {
            assert_eq!(self.hero_meals.contains(&place), is_the_heros);
        }
        let (mut forest, Some(mut kind)) = (self.start.start(), self.hero_at_first) else {
            return assert!(self.keys.contains(&"plot-visitor") && self.hero_meals.is_empty());
        };
        for (i, &meal) in self.meals.iter().enumerate() {
            let rule = self.start.rule(meal);
            if self.hero_meals.contains(&i) {
                assert_eq!(kind, rule.eater);
                kind = rule.eater_becomes().unwrap();
            } else if kind == rule.eater || kind == rule.food {
                assert!(forest.0[kind] > rule.takes(kind).into(), "meal {i} needs the hero");
            }
            forest = self.start.apply(forest, meal).unwrap();
        }
        assert!(self.hero_at_last.is_none_or(|told| told == kind));
        assert!(self.counts()[kind] > 0);
    }
}
