//! Every word of the tales and the screens, in English.
//!
//! Another language is a copy of this file, named in `tale/mod.rs`. Sentences are made whole here,
//! so no other file knows about plurals or word order.

use super::passage::{Block, Figure, Finale, Passage, Scene, words};
use super::story::{Ending, Episode, Story, Verdict};
use crate::search::Puzzle;

/// 4023 as "4,023".
pub fn number(n: u64) -> String {
    match n {
        0..1000 => n.to_string(),
        _ => format!("{},{:03}", number(n / 1000), n % 1000),
    }
}

/// One and many.
#[derive(Clone, Copy)]
struct Noun(&'static str, &'static str);

const ANIMAL: Noun = Noun("animal", "animals");
const CHICKEN: Noun = Noun("chicken", "chickens");
const CROSSING: Noun = Noun("crossing", "crossings");
const GOAT: Noun = Noun("goat", "goats");
const LION: Noun = Noun("lion", "lions");
const MEAL: Noun = Noun("meal", "meals");
const MOVE: Noun = Noun("move", "moves");
const SEAT: Noun = Noun("seat", "seats");
const WOLF: Noun = Noun("wolf", "wolves");

impl Noun {
    /// "0 wolves", "1 wolf", "2 wolves".
    fn count(self, n: impl TryInto<u64>) -> String {
        let n = n.try_into().unwrap_or(u64::MAX);
        format!("{} {}", number(n), if n == 1 { self.0 } else { self.1 })
    }

    /// The same, with "no wolves".
    fn some(self, n: u32) -> String {
        if n == 0 { format!("no {}", self.1) } else { self.count(n) }
    }
}

/// "a, b and c".
fn list(items: impl IntoIterator<Item = String>, and: &str) -> String {
    match items.into_iter().collect::<Vec<_>>().split_last() {
        None => "nobody".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {and} {last}", others.join(", ")),
    }
}

fn times(n: usize) -> String {
    if n == 2 { "twice".into() } else { format!("{} times", number(n as u64)) }
}

/// The words that open the `i`th sentence of an episode.
fn lead<P: Puzzle>(
    episode: &Episode<'_, P>,
    i: usize,
    first: &'static str,
    later: &[&'static str],
) -> &'static str {
    match episode.number {
        _ if i > 0 => "Then",
        0 => first,
        _ if episode.is_last && episode.times == 1 => "At last,",
        number => later[(number - 1) % later.len()],
    }
}

fn finale(figure: Figure, headline: &str, detail: String) -> Passage {
    vec![Block::Finale(Finale { figure, headline: headline.into(), detail })]
}

/// A scene in words.
pub fn scene(scene: &Scene) -> String {
    match scene {
        Scene::Forest(counts) => forest::tally(*counts).join(", "),
        Scene::River { left, right, boat } => {
            let [left, right] = [*left, *right].map(river::party);
            format!("left: {left} | right: {right} | boat: {}", river::side(*boat))
        }
        Scene::Ferry { near, far, farmer_across } => {
            let bank = |items: &[String], farmer: bool| {
                list(
                    farmer.then(|| "farmer".into()).into_iter().chain(items.iter().cloned()),
                    "and",
                )
            };
            format!("near: {} | far: {}", bank(near, !farmer_across), bank(far, *farmer_across))
        }
    }
}

pub const THE_END: &str = "The End";

pub fn gave_up() -> [Passage; 2] {
    let sentence = "The search went as far as its budget allows, and found no way yet.";
    [words([sentence]), finale(Figure::Tree, "No answer", "budget reached".into())]
}

pub fn taken_up(played: usize) -> String {
    format!("You made {}, and the box took up the tale from there.", MOVE.count(played))
}

/// A visitor's result against the best.
pub fn compare(puzzle: &impl Story, moves: usize, best: usize) -> String {
    let (yours, theirs) = (puzzle.score(moves), puzzle.score(best));
    if moves <= best {
        format!("Your result: {yours}. Well done! Nobody can beat that.")
    } else {
        format!("Your result: {yours}. The best is {theirs}. Try again?")
    }
}

pub fn crossings(n: usize) -> String {
    CROSSING.count(n)
}

pub fn repeated_crossings(cycle: usize, n: usize) -> Option<String> {
    (n > 1)
        .then(|| format!("To and fro: those {} were made {} in all.", crossings(cycle), times(n)))
}

/// The happy ending of either crossing.
pub fn landed<P: Story>(
    puzzle: &P,
    ending: &Ending<P::State>,
    arrival: String,
    figure: Figure,
) -> [Passage; 2] {
    let verdict = match ending.verdict {
        Verdict::Best => "There is no shorter way.".into(),
        Verdict::Unproven => "This search does not promise the shortest way.".into(),
        Verdict::Against(best) => compare(puzzle, ending.moves, best),
    };
    [
        words([arrival, verdict]),
        finale(figure, "All safe!", format!("in {}", crossings(ending.moves))),
    ]
}

pub mod forest {
    use super::{ANIMAL, Episode, GOAT, LION, MEAL, Noun, WOLF, lead, list, number, times};
    use crate::puzzle::forest::{Bound, Forest, Meal, Solution, Species};

    pub const TITLE: &str = "The Magic Forest";
    pub const UNPROVEN: &str = "This search does not promise the best ending.";

    fn noun(species: Species) -> Noun {
        match species {
            Species::Goat => GOAT,
            Species::Wolf => WOLF,
            Species::Lion => LION,
        }
    }

    fn herd(forest: Forest, species: Species) -> String {
        noun(species).count(forest.count(species))
    }

    pub fn tally(forest: Forest) -> [String; 3] {
        Species::ALL.map(|species| herd(forest, species))
    }

    pub fn animals(n: usize) -> String {
        format!("{} left", ANIMAL.count(n))
    }

    /// Who lives in a stable forest.
    pub fn stable(forest: Forest) -> String {
        forest.survivor().map_or_else(|| "Nobody".into(), |species| herd(forest, species))
    }

    pub fn opening(forest: Forest) -> Vec<String> {
        if forest.total() == 0 {
            return vec![
                "Once upon a time there was a magic forest, and nobody lived in it.".into(),
            ];
        }
        let herds =
            list(Species::ALL.map(|species| noun(species).some(forest.count(species))), "and");
        vec![
            format!("Once upon a time, {herds} lived in a magic forest."),
            "A spell lay on it: whoever ate a neighbour turned into the third kind of beast."
                .into(),
        ]
    }

    pub fn meal(episode: &Episode<'_, Forest>, i: usize, meal: Meal) -> String {
        let later = ["At dawn,", "By noon,", "At dusk,", "Under the moon,", "Next day,"];
        let lead = lead(episode, i, "One night,", &later);
        let [eater, food, becomes] = meal.cast().map(|species| noun(species).0);
        match (episode.number + i) % 4 {
            0 => format!("{lead} a {eater} devoured a {food} and became a {becomes}."),
            1 => format!("{lead} a {eater} gobbled up a {food} and woke as a {becomes}."),
            2 => format!("{lead} a {eater} gulped down a {food} and, poof, was a {becomes}."),
            _ => format!("{lead} a {eater} dined on a {food} and left as a {becomes}."),
        }
    }

    pub fn repeats(cycle: usize, n: usize) -> Option<String> {
        (n > 1).then(|| match cycle {
            1 => format!("That happened {} in all.", times(n)),
            _ => format!(
                "Round and round: those {} happened {} in all.",
                MEAL.count(cycle),
                times(n)
            ),
        })
    }

    pub fn survivors(forest: Forest, meals: usize) -> String {
        let who = stable(forest);
        match (forest.total(), meals) {
            (0, _) => "So nobody ate, nobody was eaten, and the trees grew tall in peace.".into(),
            (1, 0) => format!("But there was nobody to eat, so {who} had all the shade to itself."),
            (_, 0) => format!("But no beast eats its own kind, so all {who} lived on in peace."),
            (1, _) => format!("And so {who} was left, with all the shade to itself."),
            _ => format!("And so {who} were left, with nobody to eat and nobody to fear."),
        }
    }

    pub fn best(ties: &[Forest]) -> String {
        if ties.is_empty() {
            return "No other choice of meals leaves more.".into();
        }
        let others = list(ties.iter().copied().map(stable), "or");
        format!("It is a tie: other meals could have left {others}, but never more.")
    }

    pub fn after(meals: usize, tied: bool) -> String {
        match (meals, tied) {
            (0, _) => "and not one meal".into(),
            (_, false) => format!("after {}", MEAL.count(meals)),
            (_, true) => format!("{}, a tie", MEAL.count(meals)),
        }
    }

    pub fn choice(meal: Meal) -> String {
        let [eater, food, _] = meal.cast().map(|species| noun(species).0);
        format!("{eater} eats {food}")
    }

    pub fn refusal(missing: Species) -> String {
        format!("That meal needs a {}, and there is none.", noun(missing).0)
    }

    pub fn why_stable(forest: Forest) -> Vec<String> {
        let here = match forest.survivor() {
            None => "This forest is empty".into(),
            Some(species) => format!("This forest has only {}", herd(forest, species)),
        };
        let total = number(forest.total().into());
        vec![
            format!("Why {total}? A meal needs two different kinds of animal."),
            format!("{here}, so no meal can ever happen."),
            format!("Nothing changes, so {total} is the only answer, and the best."),
        ]
    }

    pub fn why_parity(forest: Forest, best: u32) -> Vec<String> {
        let parities = Species::ALL
            .map(|species| format!("{} ({})", herd(forest, species), parity(forest, species)));
        vec![
            format!(
                "Why {}? Each meal moves all three counts by one: two go down and one goes up.",
                number(best.into())
            ),
            "So at each meal, odd counts turn even and even counts turn odd.".into(),
            "Two counts match if both are odd or both are even. Meals never change which match."
                .into(),
            "The eating stops only when two kinds are both at 0. So those two must match.".into(),
            format!("We began with {}.", list(parities, "and")),
        ]
    }

    fn parity(forest: Forest, species: Species) -> &'static str {
        if forest.count(species).is_multiple_of(2) { "even" } else { "odd" }
    }

    pub fn why_species(forest: Forest, species: Species, bound: Option<Bound>) -> Vec<String> {
        let Noun(_, these) = noun(species);
        let [one, other] = species.others();
        let question = format!("Can {these} be last?");
        let pair = format!("{} and {}", herd(forest, one), herd(forest, other));
        let Some(Bound { partner, most }) = bound else {
            return vec![format!("{question} No: {pair} do not match.")];
        };
        let Noun(partner_one, partners) = noun(partner);
        let [own, added, sum] =
            [forest.count(species), forest.count(partner), most].map(|n| number(n.into()));
        vec![
            format!("{question} Maybe: {pair} are both {}.", parity(forest, one)),
            format!("Add up the {these} and the {partners}: {own} + {added} = {sum}."),
            format!(
                "That sum can never grow. Making a {0} uses up a {partner_one}, and making a {partner_one} uses up a {0}.",
                noun(species).0
            ),
            format!("So at most {} can be left.", noun(species).count(most)),
        ]
    }

    pub fn why_best(solution: &Solution) -> Vec<String> {
        let best = solution.endings[0];
        let winners = list(solution.endings.iter().copied().map(stable), "or");
        let tie = if solution.endings.len() > 1 { "a tie: " } else { "" };
        vec![
            format!("The highest limit is {tie}{winners}. Nobody can leave more."),
            format!(
                "And the best strategy does leave {}, after {}. So {} is the answer!",
                stable(best),
                MEAL.count(solution.strategy.len()),
                number(best.total().into())
            ),
        ]
    }
}

pub mod river {
    use super::{
        CHICKEN, Episode, Figure, Passage, Puzzle, SEAT, WOLF, crossings, finale, lead, list, words,
    };
    use crate::puzzle::river::{Animals, Refusal, River, RiverError, Side};

    pub const TITLE: &str = "The Wide River";

    pub(super) fn side(side: Side) -> &'static str {
        match side {
            Side::Left => "left",
            Side::Right => "right",
        }
    }

    fn members(animals: Animals) -> impl Iterator<Item = String> {
        let kinds = [(CHICKEN, animals.chickens), (WOLF, animals.wolves)];
        kinds.into_iter().filter(|&(_, n)| n > 0).map(|(noun, n)| noun.count(n))
    }

    pub(super) fn party(animals: Animals) -> String {
        list(members(animals), "and")
    }

    pub fn opening(river: &River) -> Vec<String> {
        let (start, goal) = (river.start(), river.goal());
        let [left, right] = [Side::Left, Side::Right].map(|bank| party(river.bank(start, bank)));
        let wish = if start.left.total() == 0
            && start.boat == Side::Right
            && goal.left == river.everyone()
            && goal.boat == Side::Left
        {
            vec![format!(
                "Once upon a time, {right} came to a river, and longed for its left bank."
            )]
        } else {
            let [wanted_left, wanted_right] =
                [Side::Left, Side::Right].map(|bank| party(river.bank(goal, bank)));
            vec![
                format!(
                    "Once upon a time, a river had {left} on its left bank, and {right} on its right."
                ),
                format!(
                    "The wish was for {wanted_left} on the left, {wanted_right} on the right, and the boat on the {}.",
                    side(goal.boat)
                ),
            ]
        };
        let rules = [
            format!("The boat had {}, and somebody had to row.", SEAT.count(river.seats())),
            "Wherever wolves outnumbered chickens, feathers would fly.".into(),
        ];
        wish.into_iter().chain(rules).collect()
    }

    pub fn crossing(episode: &Episode<'_, River>, i: usize, load: Animals, to: Side) -> String {
        let opener = lead(
            episode,
            i,
            "First,",
            &["Next,", "Soon", "After that,", "In the mist,", "By and by,"],
        );
        let verb = ["rowed", "paddled", "splashed"][(episode.number + i) % 3];
        format!("{opener} {} {verb} to the {} bank.", party(load), side(to))
    }

    pub fn arrival(river: &River, moves: usize) -> String {
        let lost = if river.everyone().chickens > 0 {
            "not a feather was lost"
        } else {
            "not a paw was wet"
        };
        match moves {
            0 => "But the wish had already come true, so the boat stayed where it was.".into(),
            _ => format!("And so the wish came true in {}, and {lost}.", crossings(moves)),
        }
    }

    pub fn stranded(river: &River) -> [Passage; 2] {
        let sentences = [
            "Every way was tried, and every way ended in feathers or went round in circles.",
            "It is impossible, and the wish is unanswered to this day.",
        ];
        [
            words(sentences),
            finale(Figure::Wolf, "No way!", format!("with {}", SEAT.count(river.seats()))),
        ]
    }

    pub fn choice(load: Animals) -> String {
        members(load).collect::<Vec<_>>().join(", ")
    }

    pub fn refusal(refusal: Refusal) -> String {
        match refusal {
            Refusal::Seats | Refusal::NotHere => "That load cannot board.".into(),
            Refusal::Outnumbered(bank, Animals { chickens, wolves }) => {
                format!(
                    "{} would eat {} on the {} bank.",
                    WOLF.count(wolves),
                    CHICKEN.count(chickens),
                    side(bank)
                )
            }
        }
    }

    /// Why the counts on the panel make no puzzle.
    pub fn objection(error: RiverError) -> &'static str {
        match error {
            RiverError::Outnumbered(..) => "Wolves outnumber chickens!",
            RiverError::NoAnimals => "Nobody is there to cross!",
            RiverError::TooMany | RiverError::Seats | RiverError::NotAmongThem => {
                super::screen::NO_PUZZLE
            }
        }
    }
}

pub mod ferry {
    use super::{Episode, Figure, Passage, Puzzle, SEAT, crossings, finale, lead, list, words};
    use crate::puzzle::ferry::{Ferry, Items, Refusal};

    pub const TITLE: &str = "The Little Ferry";

    pub const WOLF: &str = "wolf";
    pub const GOAT: &str = "goat";
    pub const CABBAGE: &str = "cabbage";
    pub const LION: &str = "lion";
    pub const HEN: &str = "hen";

    pub fn figure(name: &str) -> Figure {
        match name {
            WOLF => Figure::Wolf,
            GOAT => Figure::Goat,
            CABBAGE => Figure::Cabbage,
            LION => Figure::Lion,
            HEN => Figure::Chicken,
            _ => Figure::Parcel,
        }
    }

    /// Names are the user's own, so they only ever follow "the", which suits hay and beans too.
    fn the(ferry: &Ferry, items: Items) -> String {
        let with_article =
            |name: &str| if stands_alone(name) { name.to_owned() } else { format!("the {name}") };
        list(ferry.names(items).map(with_article), "and")
    }

    /// Whether a name is a proper name, or brings its own article.
    fn stands_alone(name: &str) -> bool {
        let articles =
            ["the", "a", "an", "some", "my", "your", "his", "her", "its", "our", "their"];
        let first_word = name.split_once(char::is_whitespace).map(|(first, _)| first);
        name.starts_with(char::is_uppercase)
            || first_word.is_some_and(|word| articles.contains(&word))
    }

    fn eats(ferry: &Ferry, (eater, food): (Items, Items)) -> String {
        format!("{} would eat {}", the(ferry, eater), the(ferry, food))
    }

    pub fn opening(ferry: &Ferry) -> Vec<String> {
        let mut sentences = vec![
            format!(
                "Once upon a time, a farmer had to take {} over a river.",
                the(ferry, ferry.start().near)
            ),
            format!("Her boat had {} besides her own.", SEAT.count(ferry.seats())),
        ];
        if !ferry.pairs().is_empty() {
            let dangers = list(ferry.pairs().iter().map(|&pair| eats(ferry, pair)), "and");
            sentences.push(format!("If she left them alone, {dangers}."));
        }
        sentences
    }

    pub fn crossing(
        ferry: &Ferry,
        episode: &Episode<'_, Ferry>,
        i: usize,
        load: Items,
        back: bool,
    ) -> String {
        let opener =
            lead(episode, i, "First,", &["Next,", "Soon", "After that,", "Humming,", "By and by,"]);
        let cargo = the(ferry, load);
        match (load == Items::default(), back) {
            (true, true) => format!("{opener} she rowed back alone."),
            (true, false) => format!("{opener} she rowed over alone."),
            (false, true) => format!("{opener} she brought {cargo} back."),
            (false, false) => format!("{opener} she took {cargo} over."),
        }
    }

    pub fn arrival(moves: usize) -> String {
        format!(
            "And so all reached the far bank in {}, without so much as a nibble.",
            crossings(moves)
        )
    }

    pub fn stranded(seats: u32, smallest: u32) -> [Passage; 2] {
        let sentences = [
            format!("She thought till sundown, but with {} it was impossible.", SEAT.count(seats)),
            format!("The smallest boat that works has {}.", SEAT.count(smallest)),
        ];
        [
            words(sentences),
            finale(Figure::Boat, "No way!", format!("she needs {}", SEAT.count(smallest))),
        ]
    }

    pub fn choice(ferry: &Ferry, load: Items) -> String {
        if load == Items::default() {
            return "row alone".into();
        }
        format!("take {}", ferry.names(load).collect::<Vec<_>>().join(", "))
    }

    pub fn refusal(ferry: &Ferry, refusal: Refusal) -> String {
        match refusal {
            Refusal::Seats | Refusal::NotHere => "That load cannot board.".into(),
            Refusal::Eats(eater, food) => format!("No: {}.", eats(ferry, (eater, food))),
        }
    }
}

/// Labels on the panel. Each must fit its place, which the tests of the screens check.
pub mod screen {
    use super::{MOVE, Noun, number, times};
    use crate::search::Algorithm;

    pub const BACK: &str = "back";
    pub const MENU: &str = "menu";
    pub const NEXT: &str = "next";
    pub const GO: &str = "go";
    pub const DONE: &str = "done";
    pub const PICK: &str = "pick";
    pub const PAUSE: &str = "pause";
    pub const SCROLL: &str = "scroll";
    pub const WHY: &str = "why?";
    pub const STOP: &str = "stop";
    pub const SKIP: &str = "press to skip";
    pub const INVITATION: &str = "have a go";
    pub const RESULTS: &str = "results";
    pub const CHANGE: &str = "change";
    pub const DIGIT: &str = "digit";

    pub const TALEBOX: &str = "Talebox";
    pub const FOREST: &str = "Magic forest";
    pub const FERRY: &str = "Wolf, goat, cabbage";
    pub const RIVER: &str = "Chickens and wolves";
    pub const PLAY: &str = "Play it yourself";
    pub const WATCH: &str = "Watch the search";
    pub const RACE: &str = "Race the searches";
    pub const SELF_TEST: &str = "Self-test";
    pub const WHICH_FERRY: &str = "Which ferry?";
    pub const FERRIES: [&str; 4] =
        ["The old riddle", "A lion comes too", "The whole farm", "Too small a boat"];
    pub const CHALLENGES: &str = "Challenges";
    pub const EASY_FOREST: &str = "Easy: tiny forest";
    pub const EASY_FERRY: &str = "Easy: the old riddle";
    pub const TRICKY_FOREST: &str = "Tricky: small forest";
    pub const TRICKY_RIVER: &str = "Tricky: 3 chickens";
    pub const HARD_FERRY: &str = "Hard: the whole farm";
    pub const HARD_RIVER: &str = "Hard: 5 chickens";
    pub const HARD_FOREST: &str = "Hard: 17, 55 and 6";

    pub const UNDO: &str = "Undo";
    pub const HINT: &str = "Hint";
    pub const FINISH: &str = "Finish it for me";
    pub const NOTHING_TO_UNDO: &str = "There is no move to undo yet.";
    pub const NO_WAY: &str = "This one has no solution at all.";
    pub const NO_HINT: &str = "This one is too big for a hint.";
    pub const THINKING: &str = "Thinking...";
    pub const BUTTONS: [&str; 4] = ["Up", "Down", "Select", "Back"];
    pub const PRESS_EACH: &str = "Press each button";
    pub const NO_PUZZLE: &str = "That makes no puzzle.";
    pub const RACE_ON: &str = "Race on...";
    pub const LEAVE_GAME: &str = "Leave this game?";
    pub const LEAVE: &str = "leave";
    pub const PLAY_ON: &str = "play on";

    /// The three things that the dials of a puzzle count.
    #[derive(Clone, Copy)]
    pub struct Dial(Noun);

    pub const FOREST_DIALS: [Dial; 3] = [Dial(super::GOAT), Dial(super::WOLF), Dial(super::LION)];
    pub const RIVER_DIALS: [Dial; 3] = [Dial(super::CHICKEN), Dial(super::WOLF), Dial(super::SEAT)];

    impl Dial {
        pub fn name(self) -> &'static str {
            self.0.1
        }

        pub fn question(self) -> String {
            format!("How many {}?", self.name())
        }

        /// As the dial shows it, with no separator.
        pub fn reading(self, n: u32) -> String {
            format!("{n} {}", if n == 1 { self.0.0 } else { self.0.1 })
        }
    }

    pub fn button_state(name: &str, held: bool, seen: bool) -> String {
        format!(
            "{name}: {}",
            if held {
                "held"
            } else if seen {
                "works"
            } else {
                "not yet"
            }
        )
    }

    pub fn solved(moves: usize) -> String {
        format!("You did it in {}!", MOVE.count(moves))
    }

    pub fn paused(percent: usize) -> String {
        format!("paused {percent}%")
    }

    pub fn tried(moves: u64) -> String {
        format!("{} tried", MOVE.count(moves))
    }

    pub fn moves_made(moves: usize) -> String {
        if moves == 0 { PICK.into() } else { MOVE.count(moves) }
    }

    pub fn meal_number(meals: u32) -> String {
        format!("meal {meals}")
    }

    /// The noun alone, to go under its number.
    pub fn forests(n: u64) -> &'static str {
        if n == 1 { "forest" } else { "forests" }
    }

    pub fn reached(forests: u64) -> String {
        Noun("forest", "forests").count(forests)
    }

    /// A count in seven characters at most.
    pub fn brief(n: u64) -> String {
        match n {
            0..1_000_000 => number(n),
            1_000_000..1_000_000_000 => format!("{}.{} M", n / 1_000_000, n / 100_000 % 10),
            _ => format!("{} bn", n / 1_000_000_000),
        }
    }

    pub fn hint(choice: &str, running: usize) -> String {
        if running > 1 {
            format!("Try: {choice}, {}.", times(running))
        } else {
            format!("Try: {choice}.")
        }
    }

    pub fn out_of_reach(best: &str, possible: &str) -> String {
        format!("The best, {best}, is no longer within reach. Undo, or settle for {possible}.")
    }

    pub fn algorithm(algorithm: Algorithm) -> &'static str {
        match algorithm {
            Algorithm::Bfs => "BFS",
            Algorithm::Dfs => "DFS",
            Algorithm::Iddfs => "IDDFS",
            Algorithm::AStar => "A*",
        }
    }

    pub const EXPANDED: &str = "States expanded";

    /// One runner's page of the results. `length` is `None` for an impossible puzzle.
    pub fn placing(
        name: &str,
        expanded: u64,
        length: Option<usize>,
        shortest: Option<usize>,
    ) -> String {
        let found = match (length, shortest) {
            (None, _) => "found it impossible".into(),
            (Some(n), Some(best)) if n > best => {
                format!("took {}, {} too many", MOVE.count(n), n - best)
            }
            (Some(n), Some(_)) => format!("took {}, the fewest", MOVE.count(n)),
            (Some(n), None) => format!("took {}", MOVE.count(n)),
        };
        format!("{name} {found}. It expanded {}.", Noun("state", "states").count(expanded))
    }

    pub fn retired(name: &str, expanded: u64) -> String {
        format!(
            "{name} reached its budget. It expanded {}.",
            Noun("state", "states").count(expanded)
        )
    }
}
