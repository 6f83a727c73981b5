//! A listener rebuilds the crossings from a tale's sentences alone, and checks every claim.

use super::reasons::{assert_holds, least_cost};
use crate::game::Playable;
use crate::puzzle::Side;
use crate::puzzle::crossing::Refusal;
use crate::puzzle::crossing::state::{Load, State};
use crate::search::{Outcome, Puzzle};
use crate::story::crossing::story::CrossingStory;
use crate::story::testing::{has_a_lamp, is_noun_of, number};
use crate::testing::english;
use crate::view::{Beat, Block, Picture, TaleOptions};
use crate::words::{Arg, Message};

pub struct Listener {
    crossing: CrossingStory,
    now: State,
    /// The way that the tale must tell, and the part of it that has been heard.
    way: Vec<Load>,
    trips: Vec<Load>,
    /// The hero's kind and bank, once it has been named. It boards whenever one of its kind leaves that bank.
    hero: Option<(usize, Side)>,
    /// The loads that have been called too heavy. So is any load that holds one of them.
    too_heavy: Vec<Load>,
    temptation: Option<Load>,
    /// The kinds that the tempting way keeps apart.
    slow_pair: Option<[usize; 2]>,
    pub price: Option<usize>,
    pub reason: Option<&'static str>,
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
            too_heavy: Vec::new(),
            temptation: None,
            slow_pair: None,
            price: None,
            reason: None,
            keys: Vec::new(),
        };
        let tale = crossing.tale(crossing.start(), outcome.into(), options, &english());
        for block in tale.passages().flatten() {
            match block {
                Block::Beat(beat) => listener.beat(&beat),
                Block::Scene(scene) if matches!(scene.picture, Picture::Crossing(_)) => {
                    assert_eq!(scene.caption, listener.crossing.scene(listener.now).caption);
                }
                Block::Words(sentence) => panic!("no shot for {sentence:?}"),
                _ => {}
            }
        }
        assert_eq!(listener.trips, listener.way);
        assert_eq!(has_a_lamp(&tale), listener.reason.is_some());
        assert_eq!(listener.temptation.is_some(), listener.reason.is_some());
        listener.check_the_weights();
        listener
    }

    /// While a sentence is said, the stage begins with everybody where the words have left them.
    fn beat(&mut self, beat: &Beat) {
        if let Picture::Crossing(banks) = &*beat.shot.picture {
            assert!(banks.left.iter().map(|group| group.count).eq(self.on(Side::Left)));
        }
        self.keys.push(beat.sentence.key);
        self.sentence(&beat.sentence);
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
        if let Some((kind, side)) = &mut self.hero
            && *side == self.now.boat
            && trip.0[*kind] > 0
        {
            *side = side.opposite();
        }
        self.now = self.crossing.apply(self.now, trip).ok().unwrap();
        self.trips.push(trip);
    }

    /// The kind of a phrase for one traveller.
    fn member(&self, sentence: &Message, variable: &str) -> usize {
        let Some(Arg::Message(member)) = sentence.arg(variable) else { panic!("{sentence:?}") };
        self.kind(member, "kind").0
    }

    /// The kinds in a list of travellers, and how many of each. The hero must be on the bank `from`.
    fn listed(&self, sentence: &Message, variable: &str, from: Option<Side>) -> Vec<u32> {
        let Some(Arg::List(members, _)) = sentence.arg(variable) else { panic!("{sentence:?}") };
        let mut counts = vec![0; self.crossing.kinds.len()];
        for member in members {
            let (kind, count) = self.kind(member, "kind");
            if let (Some(hero), Some(from), "plot-member-hero") = (self.hero, from, member.key) {
                assert_eq!(hero, (kind, from));
            }
            counts[kind] += count;
        }
        counts
    }

    fn load(&self, sentence: &Message, from: Option<Side>) -> Load {
        let mut load = Load::default();
        for (own, count) in load.0.iter_mut().zip(self.listed(sentence, "load", from)) {
            *own = count.try_into().unwrap();
        }
        load
    }

    fn cost(&self, trips: &[Load]) -> usize {
        self.crossing.cost_of(trips)
    }

    fn minutes(&self, kind: usize) -> usize {
        self.crossing.traits[kind].minutes as usize
    }

    fn sentence(&mut self, sentence: &Message) {
        let (home, n) = (self.crossing.start.boat, || number(sentence, "n"));
        let key = sentence.fallback().unwrap_or(sentence.key);
        if let Some(key) = key.strip_prefix("plot-") {
            return self.plot(key, sentence);
        }
        match key {
            _ if sentence.arg("load").is_some() => {
                self.cross(self.load(sentence, Some(self.now.boat)));
                assert_eq!(
                    sentence.arg("to"),
                    Some(&self.crossing.bank_name(self.now.boat).into())
                );
                assert_eq!(sentence.key.ends_with("back"), self.now.boat == home);
            }
            "crossing-again" => {
                let cycle = self.trips[self.trips.len() - number(sentence, "length")..].to_vec();
                cycle.repeat(n()).into_iter().for_each(|trip| self.cross(trip));
            }
            "crossing-hero" | "crossing-hero-only" => {
                let (kind, _) = self.kind(sentence, "kind");
                assert_eq!(key.ends_with("only"), self.crossing.everyone[kind] == 1);
                self.hero = Some((kind, home));
            }
            "crossing-took" => assert_eq!(n(), self.cost(&self.trips[self.trips.len() - 1..])),
            "crossing-took-in-all" => assert_eq!(n(), self.cost(&self.trips)),
            "crossing-in-time" => assert_eq!(
                Some(n() + self.cost(&self.trips)),
                self.crossing.most_minutes.map(usize::from)
            ),
            "crossing-last" => assert_eq!(self.trips.len() + 1, self.way.len()),
            "crossing-arrived" => {
                assert!(n() == self.trips.len() && self.crossing.is_goal(self.now));
            }
            _ => {}
        }
    }

    fn plot(&mut self, key: &str, sentence: &Message) {
        let (home, n) = (self.crossing.start.boat, || number(sentence, "n"));
        let kinds = 0..self.crossing.kinds.len();
        match key {
            "quickest" | "slowest" => {
                let named = self.listed(sentence, "who", None);
                assert!(kinds.clone().all(|kind| (named[kind] > 0) == (self.minutes(kind) == n())));
                let mut minutes = kinds.map(|kind| self.minutes(kind));
                assert!(minutes.all(|it| if key == "quickest" { it >= n() } else { it <= n() }));
            }
            "pace" => {
                let (kind, trip) = (self.member(sentence, "who"), self.trips[self.trips.len() - 1]);
                assert!(trip.0[kind] > 0 && self.minutes(kind) == n() && self.cost(&[trip]) == n());
            }
            "too-heavy-together" => self.too_heavy.push(self.load(sentence, None)),
            "too-heavy-with" | "too-heavy-for-anybody" => {
                let others = sentence.arg("others").map(|_| self.listed(sentence, "others", None));
                for other in kinds.filter(|&kind| others.as_ref().is_none_or(|it| it[kind] > 0)) {
                    let mut pair = Load::default();
                    pair.0[self.member(sentence, "who")] += 1;
                    pair.0[other] += 1;
                    self.too_heavy.push(pair);
                }
            }
            "where-nobody-over" => {
                assert!(self.on(home.opposite()).iter().all(|&count| count == 0));
            }
            "where" => {
                for (variable, side) in [("waiting", home), ("over", home.opposite())] {
                    assert_eq!(self.listed(sentence, variable, Some(side)), self.on(side));
                }
            }
            _ if key.starts_with("tempt") => {
                self.temptation = Some(self.load(sentence, Some(self.now.boat)));
                assert_ne!(self.temptation, Some(self.way[self.trips.len()]));
                assert_eq!(self.now.boat == home, ["tempt-apart", "tempt-now"].contains(&key));
            }
            "dream-apart" => {
                let pair = ["who", "other"].map(|it| self.member(sentence, it));
                assert_eq!(pair.map(|kind| self.minutes(kind)), [number(sentence, "first"), n()]);
                self.slow_pair = Some(pair);
            }
            "dream-slow-back" => assert_eq!(n(), self.cost(&[self.temptation.unwrap()])),
            "crossing-price-minutes" | "crossing-price-crossings" => self.price_is(n()),
            "crossing-late" => assert!(self.price > Some(n())),
            "crossing-try-minutes" => {
                assert!(least_cost(&self.crossing, self.now, |_, _| true).is_some());
            }
            "crossing-too-slow" => {
                assert_eq!(least_cost(&self.crossing, self.now, |_, _| true), Some(n()));
            }
            _ if key.starts_with("crossing-price") => self.refusal(key, sentence),
            "idea" => self.idea(sentence),
            "compare-minutes" | "compare-crossings" => {
                assert_eq!(
                    (Some(number(sentence, "other")), n()),
                    (self.price, self.cost(&self.way))
                );
            }
            _ => {}
        }
    }

    fn price_is(&mut self, price: usize) {
        let tempting = self.temptation.unwrap();
        let after = self.crossing.without_deadline().apply(self.now, tempting).ok().unwrap();
        let keeps_apart = |_, load: Load| {
            self.slow_pair.is_none_or(|[one, other]| {
                load.0[one] == 0 || load.0[other] <= u8::from(one == other)
            })
        };
        let rest = least_cost(&self.crossing, after, keeps_apart).unwrap();
        assert_eq!(price, self.cost(&self.trips) + self.cost(&[tempting]) + rest);
        assert!(price > self.cost(&self.way));
        self.price = Some(price);
    }

    fn refusal(&self, key: &str, sentence: &Message) {
        let refusal = self.crossing.apply(self.now, self.temptation.unwrap()).unwrap_err();
        let Refusal::Breaks { by, .. } = refusal else { panic!("{sentence:?}") };
        match key {
            "crossing-price-outnumbered" => {
                let [more, than] = ["more", "than"].map(|variable| {
                    let nouns = match sentence.arg(variable) {
                        Some(Arg::List(nouns, _)) => nouns.clone(),
                        Some(Arg::Message(noun)) => vec![noun.clone()],
                        other => panic!("{other:?}"),
                    };
                    let mut sum = 0;
                    for noun in nouns {
                        let (kind, count) = self.kind(&Message::new("").with("it", noun), "it");
                        assert_eq!(count, u32::from(by[kind]));
                        sum += count;
                    }
                    sum
                });
                assert!(more > than);
            }
            "crossing-price-eaten" => {
                assert!(["eater", "food"].iter().all(|it| by[self.member(sentence, it)] > 0));
            }
            _ => {
                let who = self.listed(sentence, "who", None);
                assert!(who.iter().zip(by).all(|(&named, there)| named == 0 || there > 0));
            }
        }
    }

    /// The idea is the very next crossing.
    fn idea(&mut self, sentence: &Message) {
        let Some(Arg::Message(because)) = sentence.arg("because") else { panic!("{sentence:?}") };
        let (reason, tempting) = (&because.key["plot-because-".len()..], self.temptation.unwrap());
        if reason == "taken-back" {
            let mut load = tempting;
            load.0[self.member(because, "who")] += 1;
            assert_eq!(load, self.way[self.trips.len()]);
        }
        assert_holds(reason, &self.crossing, &self.way, self.trips.len(), tempting);
        assert_eq!(self.reason.replace(reason), None);
    }

    /// What was said of weight is enough to tell of every load whether it is too heavy.
    fn check_the_weights(&self) {
        let crossing = &self.crossing;
        if self.keys.contains(&"file-weights")
            || !self.keys.iter().any(|key| key.ends_with("-wish"))
        {
            return;
        }
        let mut loads = vec![Load::default()];
        for _ in 0..crossing.seats.min(4) {
            let with_one_more = |&load: &Load| {
                let waiting = (0..crossing.kinds.len())
                    .filter(move |&kind| u16::from(load.0[kind]) < crossing.everyone[kind]);
                waiting.map(move |kind| {
                    let mut more = load;
                    more.0[kind] += 1;
                    more
                })
            };
            loads = loads.iter().flat_map(with_one_more).collect();
            for load in &loads {
                let holds =
                    |heavy: &Load| load.0.iter().zip(heavy.0).all(|(&own, heavy)| own >= heavy);
                assert_eq!(
                    self.too_heavy.iter().any(holds),
                    crossing.is_too_heavy(*load),
                    "{load:?}"
                );
            }
        }
    }
}
