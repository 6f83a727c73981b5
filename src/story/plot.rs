//! What the plots of both families have: a hero with a wish, its troubles, a second character who
//! wants the tempting way, and the idea.

use super::cast::{Kind, any_of};
use super::dice::Dice;
use super::middle::Middle;
use super::script::Script;
use super::shape::{Place, Shape};
use crate::view::{Deed, Land, Outline, Picture, Question, Scene, Scenery, Staging, Weather};
use crate::words::{Arg, Message};

/// The hero is heard again after so many [`lines`] of rules.
const MOST_LINES_RUNNING: usize = 8;

pub struct Plot {
    pub shape: &'static Shape,
    pub hero: Kind,
    pub name: Message,
    /// The places in the solution before which the trouble comes, in order.
    troubles: Vec<usize>,
    place: Place,
    land: Land,
    staging: Option<Staging>,
    pub dice: Dice,
}

impl Plot {
    /// `starts` are the places at which the tale can stop.
    pub fn new(
        place: Place,
        hero: Kind,
        starts: &[usize],
        dice: Dice,
        staging: Option<Staging>,
    ) -> Self {
        let shape = Shape::for_a(place, dice, staging);
        let lands = shape.lands(place);
        let land = staging.map_or(lands[dice.in_turn(lands.len())], |it| it.land);
        let (noun, mut given) = (hero.noun.clone(), dice.draw_anew("hero"));
        given.draw = staging.map_or(given.draw, |it| it.name);
        let name = if hero.has_own_name { noun } else { given.borne_by(noun) };
        let spread = [0, starts.len() / 2, starts.len().saturating_sub(1)];
        let mut troubles: Vec<_> =
            spread.iter().filter_map(|&it| starts.get(it).copied()).collect();
        troubles.dedup();
        Self { shape, hero, name, troubles, place, land, staging, dice }
    }

    pub fn outline(&self, question: Option<Question>) -> Outline {
        let (hero, kind) = (self.hero.figure, self.hero.name.clone());
        Outline {
            plot: self.shape.prop,
            land: self.land,
            hero,
            name: self.name.clone(),
            kind,
            question,
        }
    }

    pub fn offers_choices(&self) -> bool {
        self.staging.is_some_and(|it| it.asks)
    }

    pub fn asks_nothing(&self) -> bool {
        self.staging.is_some_and(|it| !it.asks)
    }

    pub fn scenery(&self, trouble: usize) -> Scenery {
        let scenery = self.shape.scenery(self.place, self.land, trouble);
        let is_evening = self.asks_nothing() && scenery.weather == Weather::Fair;
        Scenery { weather: if is_evening { Weather::Dusk } else { scenery.weather }, ..scenery }
    }

    /// How often the trouble has come before the move at a place.
    pub fn trouble_at(&self, place: usize) -> usize {
        self.troubles.partition_point(|&it| it <= place)
    }

    /// This telling's wording of a sentence, with the hero's name.
    pub fn sentence(&self, key: &'static str) -> Message {
        self.dice.draw(key).with("hero", self.name.clone())
    }

    /// The hero does something.
    pub fn does(&self, script: &mut Script, deed: Deed, key: &'static str) {
        script.by(self.hero.figure, deed, self.sentence(key));
    }

    /// Puts the troubles among the moves, and the refrain before the moves at some places. `script`
    /// begins a script after so many moves, and after so many troubles.
    pub fn add_asides(
        &self,
        middle: &mut Middle,
        refrain: &'static str,
        places: &[usize],
        script: impl Fn(usize, usize) -> Script,
    ) {
        let mut add = |place, trouble, deed, key| {
            let mut script = script(place, trouble);
            self.does(&mut script, deed, key);
            middle.interrupt(place, script.finish());
        };
        for &place in places {
            // The refrain is sung before any trouble at its place.
            add(place, self.troubles.partition_point(|&it| it < place), Deed::Sing, refrain);
        }
        for (&place, key) in self.troubles.iter().zip(self.shape.troubles) {
            add(place, self.trouble_at(place), Deed::Trouble, key);
        }
    }

    pub fn introduce(&self, script: &mut Script, key: &'static str) {
        script.by(
            self.hero.figure,
            Deed::Arrive,
            self.sentence(key).with("kind", self.hero.noun.clone()),
        );
    }

    /// The phrase for the hero's kind, with the name in its place.
    pub fn hero_as_member(&self) -> Message {
        Message { key: "plot-member-hero", ..any_of(&self.hero) }.with("hero", self.name.clone())
    }

    /// Tells every rule. If they are many, the hero has a word to say between them.
    pub fn tell_rules(&self, script: &mut Script, rules: Vec<(Message, Option<Picture>)>) {
        let (mut running, mut sighs) = (0, 0);
        for (rule, picture) in rules {
            if running > 1 && running + lines(&rule) > MOST_LINES_RUNNING {
                let sigh = self.dice.redraw(&self.sentence("plot-many-rules"), sighs);
                script.by(self.hero.figure, Deed::Worry, sigh);
                (running, sighs) = (0, sighs + 1);
            }
            running += lines(&rule);
            script.explain(rule, picture);
        }
    }

    /// A sentence for the tempting way, with the shape's reason to hurry.
    pub fn urging(&self, key: &'static str) -> Message {
        self.dice.draw(key).with("urge", Message::new(self.shape.urge))
    }

    /// The second character speaks up, with its kind's sound. Its trait is told if there is room.
    pub fn enter(&self, script: &mut Script, rival: &Kind, has_room: bool) {
        let animal = rival.noun.key.rsplit('-').next().filter(|_| rival.is_known());
        let about = |key| Message::new(key).with("animal", animal.unwrap_or_default());
        let key = if animal.is_some() { "plot-rival" } else { "plot-rival-unknown" };
        let sentence =
            self.dice.draw(key).with("rival", any_of(rival)).with("sound", about("plot-sound"));
        script.by(rival.figure, Deed::Speak, sentence);
        if has_room && animal.is_some() {
            script.by(rival.figure, Deed::Speak, about("plot-trait"));
        }
    }

    /// The hero imagines the tempting way. The caption has no counts, so that nobody takes it for a move.
    pub fn daydream(&self, script: &mut Script, sentence: Message, imagined: Picture) {
        let picture = Picture::Daydream(self.hero.figure, Box::new(imagined));
        script.show(
            sentence,
            Scene {
                picture,
                caption: Some(Message::new("plot-caption-daydream")),
                scenery: script.scenery,
            },
        );
    }

    /// Turns to the listener, and waits a moment.
    pub fn ask(&self, script: &mut Script, question: &'static str) {
        script.new_passage();
        if !self.asks_nothing() {
            self.does(script, Deed::Ask, question);
        }
    }

    /// Lights the lamp, for the hero's idea or for the listener's.
    pub fn idea(&self, script: &mut Script, because: Message, is_hers: bool) {
        let caption = Some(Message::new("plot-caption-idea"));
        let key = if is_hers { "plot-your-idea" } else { "plot-idea" };
        script.show(
            self.sentence(key).with("because", because),
            Scene { picture: Picture::Idea(self.hero.figure), caption, scenery: script.scenery },
        );
    }

    /// The tempting way's number beside the best way's.
    pub fn compare(
        &self,
        script: &mut Script,
        (key, sign, [other, best]): Comparison,
        is_hers: bool,
    ) {
        let key = if is_hers { "plot-your-way" } else { key };
        script.by(
            self.hero.figure,
            Deed::Cheer,
            self.sentence(key).with("other", other).count(best),
        );
        script.score(sign, best, Some(other));
    }
}

/// The key of its sentence, the sign of what is counted, and the two numbers.
pub type Comparison = (&'static str, &'static str, [usize; 2]);

/// The first of some animals that is none of a puzzle's own kinds, and looks like none of them.
pub fn outsider(names: &[&str], kinds: &[Kind]) -> Kind {
    let is_new = |new: &Kind| {
        kinds.iter().all(|kind| kind.figure != new.figure && kind.noun.key != new.noun.key)
    };
    let others = names.iter().chain(&[
        "penguin", "monkey", "giraffe", "unicorn", "snail", "elephant", "robot", "dragon", "deer",
        "pony", "puppy", "kitten",
    ]);
    others.map(|name| Kind::new(name)).find(is_new).unwrap_or_else(|| Kind::new("alien"))
}

/// About how many lines of print a sentence takes: one, one more for a clause within it, and one
/// more for every two nouns.
fn lines(sentence: &Message) -> usize {
    let halves = |(_, arg): &(_, Arg)| match arg {
        Arg::List(items, _) => items.len(),
        Arg::Message(inner) if inner.key.starts_with("noun-") => 1,
        Arg::Message(_) => 2,
        Arg::Number(_) | Arg::Text(_) => 0,
    };
    1 + sentence.args.iter().map(halves).sum::<usize>() / 2
}
