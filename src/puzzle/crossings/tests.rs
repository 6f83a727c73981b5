//! A listener rebuilds the crossings from a tale's sentences alone, and checks every claim.

use proptest::prelude::*;

use super::{Crossing, Load, State};
use crate::puzzle::cast::Kind;
use crate::puzzle::ferry::{self, Ferry};
use crate::puzzle::river::{self, Animals, River};
use crate::search::any::Limit;
use crate::search::{Algorithm, Outcome, Puzzle, Search};
use crate::testing::{english, seeded};
use crate::vocabulary::{Arg, Block, Message, Picture, Side, TaleOptions, Tellable};

struct Listener {
    crossing: Crossing,
    now: State,
    trips: Vec<Load>,
    /// The hero's kind and bank. It boards whenever one of its kind leaves that bank.
    hero: Option<(usize, Side)>,
    is_hero_aboard: bool,
    keys: Vec<&'static str>,
}

impl Listener {
    fn hear(crossing: &Crossing, algorithm: Algorithm, options: TaleOptions) -> Self {
        let (crossing, now) = (crossing.clone(), crossing.start());
        let outcome = search(&crossing, algorithm);
        let way = outcome.moves().unwrap_or_default().to_vec();
        let tale = crossing.tale(now, outcome.into(), options, &*english());
        let mut listener =
            Self { crossing, now, trips: vec![], hero: None, is_hero_aboard: false, keys: vec![] };
        for passage in tale.passages() {
            let before = listener.on(Side::Left);
            for block in passage {
                match block {
                    Block::Words(sentence) => listener.sentence(&sentence, way.len()),
                    Block::Scene(scene) => {
                        let Picture::Crossing(banks) = scene.picture else { panic!() };
                        assert!(banks.left.iter().map(|group| group.count).eq(before.clone()));
                        assert_eq!(scene.caption, listener.crossing.scene(listener.now).caption);
                    }
                    _ => {}
                }
            }
        }
        assert_eq!(listener.trips, way);
        listener
    }

    fn on(&self, side: Side) -> Vec<u32> {
        self.crossing.counts_on(self.now, side)
    }

    fn kind(&self, message: &Message, variable: &str) -> (usize, u32) {
        let Some(Arg::Message(noun)) = message.arg(variable) else { panic!("{message:?}") };
        let count = noun.arg("n").map_or(1, |_| u32::try_from(number(noun, "n")).unwrap());
        let same =
            |kind: &Kind| kind.noun.key == noun.key && kind.noun.arg("name") == noun.arg("name");
        (self.crossing.kinds.iter().position(same).unwrap(), count)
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

    fn trip(&mut self, sentence: &Message) {
        let Some(Arg::List(members, _)) = sentence.arg("load") else { panic!("{sentence:?}") };
        let mut load = vec![0; self.crossing.kinds.len()];
        for member in members {
            let (kind, count) = self.kind(member, "kind");
            load[kind] = count;
        }
        let mut trips = self.crossing.moves().iter().copied();
        self.cross(trips.find(|&trip| self.crossing.counts_in(trip) == load).unwrap());
        let to = self.now.boat;
        assert_eq!(sentence.arg("to"), Some(&self.crossing.bank_name(to).into()));
        assert_eq!(sentence.key.ends_with("back"), self.trips.len().is_multiple_of(2));
    }

    fn sentence(&mut self, sentence: &Message, all_trips: usize) {
        self.keys.push(sentence.key);
        let home = self.crossing.start.boat;
        let total = |side| self.on(side).iter().sum::<u32>();
        match sentence.key {
            _ if sentence.arg("load").is_some() => self.trip(sentence),
            "crossing-again" => {
                let cycle = self.trips[self.trips.len() - number(sentence, "length")..].to_vec();
                cycle.repeat(number(sentence, "n")).into_iter().for_each(|trip| self.cross(trip));
            }
            "crossing-hero" | "crossing-hero-only" => {
                let (kind, _) = self.kind(sentence, "kind");
                assert_eq!(sentence.key.ends_with("only"), self.on(home)[kind] == 1);
                self.hero = Some((kind, home));
            }
            "crossing-hero-over" | "crossing-hero-back" => {
                assert!(self.is_hero_aboard);
                assert_eq!(sentence.key.ends_with("back"), self.hero.unwrap().1 == home);
            }
            "crossing-half" => assert!(total(home.opposite()) >= total(home)),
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
}

fn number(message: &Message, variable: &str) -> usize {
    let Some(&Arg::Number(n)) = message.arg(variable) else { panic!("{message:?}") };
    usize::try_from(n).unwrap()
}

fn search(crossing: &Crossing, algorithm: Algorithm) -> Outcome<Load> {
    crossing.search(crossing.start, algorithm, Limit::Usual).advance(u64::MAX, None, None).unwrap()
}

/// A search in the fast state must find what one by the general rules does, with the same work.
fn assert_the_rules_agree(crossing: &Crossing) {
    for algorithm in [Algorithm::Bfs, Algorithm::AStar] {
        let mut general = Search::new(crossing.clone(), algorithm);
        let mut fast = crossing.search(crossing.start, algorithm, Limit::Usual);
        assert_eq!(fast.advance(u64::MAX, None, None), Some(general.finish()));
        assert_eq!(fast.counters(), general.counters());
    }
}

fn river(chickens: u32, wolves: u32, seats: u32) -> Option<Crossing> {
    River::new(Animals { chickens, wolves }, seats).ok().map(river::description::crossing)
}

#[test]
fn the_old_riddles_have_their_moments() {
    let ferry = Ferry::new(&[("wolf", "goat"), ("goat", "cabbage")], &[], 1).unwrap();
    let options = TaleOptions::default();
    let told = Listener::hear(&ferry::description::crossing(ferry), Algorithm::AStar, options).keys;
    for key in ["crossing-hero-over", "crossing-hero-back", "ferry-close-call", "crossing-last"] {
        assert!(told.contains(&key), "{key}");
    }
    let told = Listener::hear(&river(3, 3, 2).unwrap(), Algorithm::AStar, options).keys;
    for key in ["crossing-hero-back", "crossing-half", "river-close-call", "crossing-ever-after"] {
        assert!(told.contains(&key), "{key}");
    }
}

#[test]
fn an_impossible_crossing_names_the_smallest_boat_that_works() {
    for animals in 1..12 {
        let is_solved = |&seats: &u32| {
            search(&river(animals, animals, seats).unwrap(), Algorithm::Bfs).moves().is_some()
        };
        let river = river(animals, animals, 1).unwrap();
        let tale = river.tale(
            river.start(),
            Outcome::Impossible.into(),
            TaleOptions::default(),
            &*english(),
        );
        let named = tale.passages().flatten().find_map(|block| match block {
            Block::Words(sentence) if sentence.key == "crossing-smallest" => Some(sentence),
            _ => None,
        });
        assert_eq!(Some(number(&named.unwrap(), "n")), (1..9).find(is_solved).map(|n| n as usize));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tale_of_any_river_is_true_and_whole(
        wolves in 0..40u32, more_chickens in 0..9u32, seats in 1..6u32,
        is_dfs: bool, every_move: bool, telling: u64,
    ) {
        let search = if is_dfs { Algorithm::Dfs } else { Algorithm::AStar };
        if let Some(river) = river(wolves + more_chickens, wolves, seats) {
            assert_the_rules_agree(&river);
            Listener::hear(&river, search, TaleOptions { every_move, telling, ..TaleOptions::default() });
        }
    }

    #[test]
    fn the_tale_of_any_ferry_is_true_and_whole(
        pairs in prop::collection::vec((0..6usize, 1..6usize), 1..5), seats in 1..4u32, telling: u64,
    ) {
        let names = ["wolf", "goat", "cabbage", "hen", "hay", "Rex"];
        let pairs: Vec<_> = pairs.iter().map(|&(i, on)| (names[i], names[(i + on) % 6])).collect();
        if let Ok(ferry) = Ferry::new(&pairs, &[], seats) {
            let ferry = ferry::description::crossing(ferry);
            assert_the_rules_agree(&ferry);
            Listener::hear(&ferry, Algorithm::Bfs, TaleOptions { telling, ..TaleOptions::default() });
        }
    }
}
