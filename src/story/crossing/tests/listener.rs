//! A listener rebuilds the crossings from a tale's sentences alone, and checks every claim.

use crate::game::Playable;
use crate::puzzle::Side;
use crate::puzzle::crossing::Refusal;
use crate::puzzle::crossing::state::{Load, State};
use crate::search::any::Limit;
use crate::search::{Algorithm, Outcome, Puzzle};
use crate::story::crossing::story::CrossingStory;
use crate::story::testing::{is_noun_of, number};
use crate::testing::english;
use crate::view::{Block, Picture, TaleOptions};
use crate::words::{Arg, Message};

pub struct Listener {
    crossing: CrossingStory,
    now: State,
    /// The way that the tale must tell, and the part of it that has been heard.
    way: Vec<Load>,
    trips: Vec<Load>,
    /// The hero's kind and bank. It boards whenever one of its kind leaves that bank.
    hero: Option<(usize, Side)>,
    is_hero_aboard: bool,
    /// The crossings that tempt, after those that have been heard.
    temptation: Vec<Load>,
    pub price: Option<usize>,
    pub keys: Vec<&'static str>,
}

impl Listener {
    pub fn hear(crossing: &CrossingStory, outcome: Outcome<Load>, options: TaleOptions) -> Self {
        let mut listener = Self {
            crossing: crossing.clone(),
            now: crossing.start(),
            way: outcome.moves().unwrap_or_default().to_vec(),
            trips: Vec::new(),
            hero: None,
            is_hero_aboard: false,
            temptation: Vec::new(),
            price: None,
            keys: Vec::new(),
        };
        let tale = crossing.tale(crossing.start(), outcome.into(), options, &english());
        for passage in tale.passages() {
            let before = listener.on(Side::Left);
            for block in passage {
                match block {
                    Block::Words(sentence) => listener.sentence(&sentence, listener.way.len()),
                    Block::Scene(scene) => {
                        let Picture::Crossing(banks) = scene.picture else { continue };
                        assert!(banks.left.iter().map(|group| group.count).eq(before.clone()));
                        assert_eq!(scene.caption, listener.crossing.scene(listener.now).caption);
                    }
                    _ => {}
                }
            }
        }
        assert_eq!(listener.trips, listener.way);
        listener
    }

    fn on(&self, side: Side) -> Vec<u32> {
        self.crossing.counts_on(self.now, side)
    }

    fn kind(&self, message: &Message, variable: &str) -> (usize, u32) {
        let Some(Arg::Message(noun)) = message.arg(variable) else { panic!("{message:?}") };
        let count = noun.arg("n").map_or(1, |_| u32::try_from(number(noun, "n")).unwrap());
        (self.crossing.kinds.iter().position(|kind| is_noun_of(noun, kind)).unwrap(), count)
    }

    fn cross(&mut self, trip: Load) {
        let from = self.now.boat;
        self.is_hero_aboard = false;
        if let Some((kind, side)) = &mut self.hero
            && *side == from
            && self.crossing.counts_in(trip)[*kind] > 0
        {
            (*side, self.is_hero_aboard) = (from.opposite(), true);
        }
        self.now = self.crossing.apply(self.now, trip).ok().unwrap();
        self.trips.push(trip);
        assert!(self.hero.is_none_or(|(kind, side)| self.on(side)[kind] > 0));
    }

    /// The kind of a phrase for one traveller.
    fn member(&self, sentence: &Message, variable: &str) -> usize {
        let Some(Arg::Message(member)) = sentence.arg(variable) else { panic!("{sentence:?}") };
        self.kind(member, "kind").0
    }

    fn load(&self, sentence: &Message, variable: &str) -> Load {
        let Some(Arg::List(members, _)) = sentence.arg(variable) else { panic!("{sentence:?}") };
        let mut load = Load::default();
        for member in members {
            let (kind, count) = self.kind(member, "kind");
            if member.key == "plot-member-hero" {
                let (own, side) = self.hero.unwrap();
                assert!(own == kind && (variable != "load" || side == self.now.boat));
            }
            load.0[kind] = count.try_into().unwrap();
        }
        load
    }

    fn trip(&mut self, sentence: &Message) {
        self.cross(self.load(sentence, "load"));
        let to = self.now.boat;
        assert_eq!(sentence.arg("to"), Some(&self.crossing.bank_name(to).into()));
        assert_eq!(sentence.key.ends_with("back"), self.trips.len().is_multiple_of(2));
    }

    fn sentence(&mut self, sentence: &Message, all_trips: usize) {
        self.keys.push(sentence.key);
        let home = self.crossing.start.boat;
        let total = |side| self.on(side).iter().sum::<u32>();
        let key = sentence.fallback().unwrap_or(sentence.key);
        if let Some(key) = key.strip_prefix("plot-crossing-") {
            return self.plot(key, sentence);
        }
        match key {
            _ if sentence.arg("load").is_some() => self.trip(sentence),
            "crossing-again" => {
                let cycle = self.trips[self.trips.len() - number(sentence, "length")..].to_vec();
                cycle.repeat(number(sentence, "n")).into_iter().for_each(|trip| self.cross(trip));
            }
            "crossing-hero" | "crossing-hero-only" | "plot-own-name" => {
                let (kind, _) = self.kind(sentence, "kind");
                assert!(!sentence.key.ends_with("only") || self.on(home)[kind] == 1);
                self.hero = Some((kind, home));
            }
            "crossing-hero-over" | "crossing-hero-back" => {
                assert!(self.is_hero_aboard);
                assert_eq!(sentence.key.ends_with("back"), self.hero.unwrap().1 == home);
            }
            "crossing-took" => {
                assert_eq!(number(sentence, "n"), self.cost(&self.trips[self.trips.len() - 1..]));
            }
            "crossing-took-in-all" => assert_eq!(number(sentence, "n"), self.cost(&self.trips)),
            "crossing-in-time" => assert_eq!(
                Some(number(sentence, "n") + self.cost(&self.trips)),
                self.crossing.most_minutes.map(usize::from)
            ),
            "crossing-half" => assert_eq!(total(home.opposite()), total(home)),
            "crossing-last" => assert_eq!(self.trips.len() + 1, all_trips),
            "crossing-arrived" => assert_eq!((number(sentence, "n"), total(home)), (all_trips, 0)),
            "river-close-call" => {
                let [chickens, wolves] = ["chickens", "wolves"].map(|it| self.kind(sentence, it).1);
                let is_named = |&side: &Side| {
                    sentence.arg("bank") == Some(&self.crossing.bank_name(side).into())
                };
                let side = [Side::Left, Side::Right].into_iter().find(is_named).unwrap();
                assert_eq!((self.on(side), chickens), (vec![chickens, wolves], wolves));
            }
            "ferry-close-call" => {
                let here = self.on(self.now.boat);
                assert_eq!(["eater", "food"].map(|it| here[self.kind(sentence, it).0]), [1, 1]);
            }
            _ => {}
        }
    }

    fn cost(&self, trips: &[Load]) -> usize {
        self.crossing.cost_of(trips)
    }

    fn plot(&mut self, key: &str, sentence: &Message) {
        match key {
            "tempt-escort" => self.temptation = self.escorted(),
            _ if key.starts_with("tempt") => {
                self.temptation = vec![self.load(sentence, "load")];
                let is_back = self.now.boat != self.crossing.start.boat;
                assert!(key == "tempt-alone" || is_back == (key == "tempt-back"));
                assert_ne!(self.temptation.first(), self.way.get(self.trips.len()));
            }
            "price-minutes" | "price-crossings" => {
                let crossing = self.crossing.without_deadline();
                let step = |state, &load| crossing.apply(state, load).ok().unwrap();
                let after = self.temptation.iter().fold(self.now, step);
                let mut search = crossing.fastest_search(after, Algorithm::Ucs, Limit::Usual);
                let rest = search.advance(u64::MAX, None, None).unwrap();
                let whole = [&self.trips, &self.temptation, rest.moves().unwrap()].concat();
                assert_eq!(number(sentence, "n"), self.cost(&whole));
                assert!(self.cost(&whole) > self.cost(&self.way));
                self.price = Some(self.cost(&whole));
            }
            "late" => assert!(self.price > Some(number(sentence, "n"))),
            "try-minutes" => {
                let way =
                    crate::search::Search::new(self.crossing.without_deadline(), Algorithm::Ucs)
                        .finish();
                assert!(way.moves().is_some());
            }
            "too-slow" => {
                let crossing = self.crossing.without_deadline();
                let way = crate::search::Search::new(crossing, Algorithm::Ucs).finish();
                assert_eq!(number(sentence, "n"), self.cost(way.moves().unwrap()));
            }
            _ if key.starts_with("price") => self.refusal(key, sentence),
            _ if key.starts_with("idea") => self.idea(key, sentence),
            "close-call" => {
                let here = self.on(self.now.boat);
                assert_eq!(["eater", "food"].map(|it| here[self.member(sentence, it)]), [1, 1]);
            }
            _ => {}
        }
    }

    /// The hero takes the slowest of the others over, and comes back alone each time.
    fn escorted(&self) -> Vec<Load> {
        let (hero, crossing) = (self.hero.unwrap().0, &self.crossing);
        let minutes = |kind: usize| crossing.traits[kind].minutes;
        assert!((0..crossing.kinds.len()).all(|kind| minutes(kind) >= minutes(hero)));
        let mut waiting = Vec::new();
        for &kind in crossing.slowest_first() {
            let count = self.on(self.now.boat)[kind] - u32::from(kind == hero);
            waiting.extend(vec![kind; count as usize]);
        }
        let mut plan = Vec::new();
        for group in waiting.chunks(crossing.seats as usize - 1) {
            let mut load = Load::default();
            load.0[hero] = 1;
            plan.extend((!plan.is_empty()).then_some(load));
            for &kind in group {
                load.0[kind] += 1;
            }
            plan.push(load);
        }
        plan
    }

    fn refusal(&self, key: &str, sentence: &Message) {
        let refusal = self.crossing.apply(self.now, self.temptation[0]).unwrap_err();
        let Refusal::Breaks { by, .. } = refusal else {
            return assert!(key == "price-heavy" && matches!(refusal, Refusal::Weight));
        };
        match key {
            "price-outnumbered" => {
                let [more, than] = ["more", "than"].map(|variable| {
                    let nouns = match sentence.arg(variable) {
                        Some(Arg::List(nouns, _)) => nouns.clone(),
                        Some(Arg::Message(noun)) => vec![noun.clone()],
                        other => panic!("{other:?}"),
                    };
                    let counted = nouns
                        .into_iter()
                        .map(|it| self.kind(&Message::new("").with("it", it), "it"));
                    counted
                        .map(|(kind, count)| {
                            assert_eq!(count, u32::from(by[kind]));
                            count
                        })
                        .sum::<u32>()
                });
                assert!(more > than);
            }
            "price-eaten" => {
                assert!(["eater", "food"].iter().all(|it| by[self.member(sentence, it)] > 0));
            }
            _ => {
                let who = self.load(sentence, "who");
                assert!(who.0.iter().zip(by).all(|(&named, there)| named == 0 || there > 0));
            }
        }
    }

    /// The idea is the very next crossing.
    fn idea(&self, key: &str, sentence: &Message) {
        let (mut load, next) = (self.load(sentence, "load"), self.way[self.trips.len()]);
        if key.ends_with("me") {
            load.0[self.hero.unwrap().0] += 1;
        }
        let is_back = self.now.boat != self.crossing.start.boat;
        if key == "idea-slow" {
            let minutes = |kind: usize| self.crossing.traits[kind].minutes;
            let (slow, others): (Vec<_>, Vec<_>) =
                (0..self.crossing.kinds.len()).partition(|&kind| next.0[kind] > 0);
            assert!(!is_back && next.size() > 1 && !others.is_empty());
            for &kind in &slow {
                assert!(others.iter().all(|&other| minutes(other) < minutes(kind)));
                assert_eq!(self.way.iter().filter(|load| load.0[kind] > 0).count(), 1);
            }
        } else {
            assert_eq!(load, next);
            assert!(
                is_back
                    || !(key.contains("back") || key.contains("take") || key.contains("waiting"))
            );
        }
    }
}
