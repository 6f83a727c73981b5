//! A listener rebuilds the strategy from a tale's sentences alone, and checks every claim.

use super::reasons::{Claim, best_endings};
use crate::game::Playable;
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::{Herds, Solution};
use crate::search::Puzzle;
use crate::story::forest::story::ForestStory;
use crate::story::forest::wording::with_meal;
use crate::story::testing::{has_a_lamp, is_noun_of, number};
use crate::testing::english;
use crate::view::{Action, Beat, Block, Clearing, Picture, TaleOptions};
use crate::words::{Arg, Message};

pub struct Listener {
    start: ForestStory,
    now: Herds,
    /// The strategy that the tale must tell, and the part of it that has been heard.
    strategy: Vec<Meal>,
    meals: Vec<Meal>,
    rules: Vec<Meal>,
    temptation: Option<Meal>,
    /// How the daydream's picture ends.
    imagined: Vec<u32>,
    pub price: Option<usize>,
    pub reason: Option<&'static str>,
    pub keys: Vec<&'static str>,
}

impl Listener {
    pub fn hear(start: &ForestStory, solution: Solution<Meal>, options: TaleOptions) -> Self {
        let mut listener = Self {
            start: start.clone(),
            now: start.start(),
            strategy: solution.moves().unwrap().to_vec(),
            meals: Vec::new(),
            rules: Vec::new(),
            temptation: None,
            imagined: Vec::new(),
            price: None,
            reason: None,
            keys: Vec::new(),
        };
        let tale = start.tale(start.start(), solution, options, &english());
        for block in tale.passages().flatten() {
            match block {
                Block::Beat(beat) => listener.beat(&beat),
                Block::Finale(finale) => {
                    assert_eq!(number(&finale.detail, "n"), listener.strategy.len());
                }
                Block::Words(sentence) => panic!("no shot for {sentence:?}"),
                Block::Scene(_) | Block::Title(_) => {}
            }
        }
        assert_eq!(listener.meals, listener.strategy);
        assert_eq!(listener.rules, start.moves());
        assert_eq!(has_a_lamp(&tale), listener.reason.is_some());
        assert_eq!(listener.temptation.is_some(), listener.reason.is_some());
        listener
    }

    /// The stage begins with the counts before a sentence, and ends with those after it. Whoever
    /// speaks of the wish is none of the forest's own.
    fn beat(&mut self, beat: &Beat) {
        let before = self.counts();
        self.keys.push(beat.sentence.key);
        self.sentence(&beat.sentence);
        match &*beat.shot.picture {
            Picture::Clearing(clearing) if !clearing.herds.is_empty() => {
                assert_eq!(first_and_last_counts(clearing), [before, self.counts()]);
            }
            Picture::Daydream(_, imagined) if beat.shot.is_acted => {
                let Picture::Clearing(clearing) = &**imagined else { panic!("{imagined:?}") };
                let [first, last] = first_and_last_counts(clearing);
                assert_eq!([&first, &before], [&self.counts(); 2]);
                self.imagined = last;
            }
            _ => {}
        }
        if beat.sentence.key.ends_with("-wish") {
            let (hero, _) = beat.shot.actor.unwrap();
            assert!(self.start.kinds.iter().all(|kind| kind.figure != hero));
        }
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

    fn sentence(&mut self, sentence: &Message) {
        let (key, all_meals) = (sentence.fallback().unwrap_or(sentence.key), self.strategy.len());
        // A meeting's sentences make the same claims as a meal's.
        let key = match key {
            "meeting" if all_meals > 1 && self.meals.len() + 1 == all_meals => "last-meal",
            "meeting" => "meal",
            "plot-tempt-meeting" => "plot-tempt-meal",
            "plot-dream-meeting" => "plot-dream-meal",
            "plot-meeting-counted" => "plot-forest-counted",
            "plot-meeting-count" => "plot-forest-count",
            key => key.strip_prefix("meeting-").unwrap_or(key),
        };
        if let Some(key) = key.strip_prefix("plot-") {
            return self.plot(key, sentence);
        }
        match key.strip_prefix("forest-").unwrap_or(key) {
            "rule" => self.rules.push(self.meal(sentence)),
            "dwellers" | "empty" => assert_eq!(self.listed(sentence.arg("herds")), self.counts()),
            which @ ("first-meal" | "meal" | "last-meal") => {
                assert!(which != "first-meal" || self.meals.is_empty());
                self.eat(self.meal(sentence));
                assert_eq!(which == "last-meal", all_meals > 1 && self.meals.len() == all_meals);
            }
            which @ ("again" | "again-cycle") => {
                let length = if which == "again" { 1 } else { number(sentence, "length") };
                let cycle = self.meals[self.meals.len() - length..].to_vec();
                assert!(which != "again" || cycle == [self.meal(sentence)]);
                cycle.repeat(number(sentence, "n")).into_iter().for_each(|meal| self.eat(meal));
            }
            key => self.ending(key, sentence),
        }
    }

    fn plot(&mut self, key: &str, sentence: &Message) {
        let (place, n) = (self.meals.len(), || number(sentence, "n"));
        let after_the_temptation = || {
            best_endings(&self.start, self.start.apply(self.now, self.temptation.unwrap()).unwrap())
        };
        match key {
            "forest-where" => assert_eq!(self.listed(sentence.arg("herds")), self.counts()),
            "tempt-meal" => self.temptation = Some(self.meal(sentence)),
            "dream-meal" => assert_eq!(self.temptation, Some(self.meal(sentence))),
            "dream-end" => {
                let (_, endings) = after_the_temptation().unwrap();
                assert_eq!(self.listed(sentence.arg("left")), self.imagined);
                assert!(
                    endings.contains(&Herds::new(&self.imagined))
                        && endings[0].total() as usize == n()
                );
                self.price = Some(n());
            }
            "meeting-price-meetings" => {
                assert_eq!(n(), place + 1 + after_the_temptation().unwrap().0);
                self.price = Some(n());
            }
            "meeting-price-never" => assert_eq!(after_the_temptation(), None),
            "idea" => self.idea(sentence),
            "compare-left" => {
                let left = self.start.after(self.now, &self.strategy[place..]).total() as usize;
                assert!(
                    self.price == Some(number(sentence, "other"))
                        && n() == left
                        && self.price < Some(left)
                );
            }
            "compare-meetings" => {
                assert!(
                    self.price == Some(number(sentence, "other"))
                        && n() == self.strategy.len()
                        && self.price > Some(n())
                );
            }
            "meeting-broken" => assert!(self.start.is_goal(self.now)),
            "forest-run" => {
                let Some(Arg::List(bites, _)) = sentence.arg("meals") else { panic!() };
                let cycle: Vec<_> = bites.iter().map(|bite| self.meal(bite)).collect();
                for (bite, &meal) in bites.iter().zip(&cycle) {
                    let is_clear = self.start.is_the_only_meal_of_its_pair(meal);
                    assert!(is_clear || bite.key.ends_with("becomes"));
                }
                cycle.repeat(n()).into_iter().for_each(|meal| self.eat(meal));
            }
            "forest-counted" => (place..place + n()).for_each(|i| self.eat(self.strategy[i])),
            "forest-count" => {
                assert!(self.start.is_goal(self.now) && n() == self.now.total() as usize);
            }
            "birds-help" => assert!(self.now.total() < 2),
            _ => assert!(!key.contains("idle") || self.strategy.is_empty()),
        }
    }

    /// The idea is the very next meal.
    fn idea(&mut self, sentence: &Message) {
        let Some(Arg::Message(because)) = sentence.arg("because") else { panic!("{sentence:?}") };
        let (reason, tempting) = (
            &because.key.trim_end_matches("-odd")["plot-because-".len()..],
            self.temptation.unwrap(),
        );
        let [kind, other] = ["kind", "other"].map(|it| self.kind(because, it));
        let inner = |variable| {
            if let Some(Arg::Message(it)) = because.arg(variable) { it } else { panic!() }
        };
        let (plan, makes_more) = (inner("plan"), self.start.rule(tempting).change(kind) > 0);
        let Some(Arg::List(gone, _)) = plan.arg("gone") else { panic!("{plan:?}") };
        let mut without_them = Herds::new(&vec![9; self.start.kinds.len()]);
        for noun in gone {
            let kind = self.kind(&Message::new("").with("it", noun.clone()), "it");
            assert_eq!(self.start.after(self.start.start(), &self.strategy).0[kind], 0);
            without_them.0[kind] = 0;
        }
        assert!(plan.key == "plot-plan-partly" || self.start.is_goal(without_them));
        assert_eq!(because.arg("more"), Some(&makes_more.into()));
        if because.key.ends_with("odd") {
            assert_eq!(["odd", "even"].map(|it| self.now.0[self.kind(because, it)] % 2), [1, 0]);
        }
        assert!(reason != "enough-already" || self.meals.contains(&tempting));
        let rest = &self.strategy[self.meals.len()..];
        Claim { forest: &self.start, now: self.now, rest, tempting, kind, other }
            .assert_holds(reason);
        assert_eq!(self.reason.replace(reason), None);
    }

    fn ending(&self, key: &str, sentence: &Message) {
        let best = || best_endings(&self.start, self.start.start()).unwrap();
        let others = || {
            let others = best().1.into_iter().filter(|&ending| ending != self.now);
            others.map(|ending| self.start.counts(ending)).collect::<Vec<_>>()
        };
        match key {
            "empty-end" => assert_eq!(self.now.total(), 0),
            "no-meal" => assert!(self.meals.is_empty()),
            "ever-after" | "ever-after-alone" => {
                let Some(Arg::Message(party)) = sentence.arg("left") else { panic!() };
                assert_eq!(self.listed(party.arg("members")), self.counts());
                assert_eq!(key == "ever-after-alone", self.now.total() == 1);
            }
            "quickest" => assert_eq!(best().0, self.meals.len()),
            "best" => assert_eq!(best().1, [self.now]),
            "tie" => {
                let Some(Arg::List(ties, _)) = sentence.arg("others") else { panic!() };
                let ties: Vec<_> = ties.iter().map(|tie| self.listed(tie.arg("members"))).collect();
                assert_eq!(ties, others());
            }
            "ties" => assert_eq!(number(sentence, "n"), others().len()),
            _ => {}
        }
    }
}

fn first_and_last_counts(clearing: &Clearing) -> [Vec<u32>; 2] {
    let first: Vec<_> = clearing.herds.iter().map(|herd| herd.count).collect();
    match clearing.actions.last() {
        Some(
            Action::Meal { after, .. } | Action::Meeting { after, .. } | Action::Rush { after, .. },
        ) => [first, after.clone()],
        _ => [first.clone(), first],
    }
}
