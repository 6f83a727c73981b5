//! Makes one tale of a series in small steps, so that the buttons can be read in between.

use std::rc::Rc;

use super::order::{Occasion, Order};
use super::round::{self, Slot};
use super::telling::Telling;
use crate::game::Game;
use crate::levels::album::Animal;
use crate::levels::{FAMILIES, Inventor};
use crate::library::Listing;
use crate::puzzle::{Solution, Solver};
use crate::story::dice::mix;
use crate::story::shape::Place;
use crate::view::{Figure, Picture, Pieces, Staging, TaleOptions, Vessel};
use crate::words::{Message, Words};

/// The work of one step, for the inventor and for the solver.
const INVENTING: u32 = 4000;
const SOLVING: u64 = 40_000;

/// A guest that takes longer gives way to an invented tale.
const MOST_SOLVING: u64 = 5 * SOLVING;

/// No level of the path has a seed as large as this.
const FIRST_SEED: u32 = 1 << 31;

/// More names than this are not drawn. A words file may have only one.
const MOST_NAMES: u64 = 100;

pub struct Maker {
    order: Order,
    troupe: Vec<Animal>,
    /// How many puzzles have been invented for it.
    tries: u32,
    work: Work,
}

enum Work {
    Nothing,
    Inventing(Box<Inventor>),
    Solving(Candidate, Box<dyn Solver<usize>>),
}

struct Candidate {
    game: Box<dyn Game>,
    file: String,
    slot: Slot,
}

impl Maker {
    /// `puzzles` are those that the box offers.
    pub fn new(order: Order, puzzles: &[Rc<Listing>]) -> Self {
        let guests: Vec<_> = puzzles.iter().filter(|it| order.welcomes(it)).cloned().collect();
        let guest = |number| {
            let listing = round::guest(number, &guests)?;
            Some((listing.usual_game()?, listing.file.clone()?))
        };
        let neighbours = [order.number.wrapping_sub(1), order.number.wrapping_add(1)];
        let taken: Vec<_> =
            neighbours.into_iter().filter_map(guest).flat_map(|it| cast(it.0.as_ref())).collect();
        let candidate = guest(order.number).and_then(|(game, file)| {
            let slot = round::slot_of_a_guest(order.number, place(game.as_ref()))?;
            Some(Candidate { game, file, slot })
        });
        let (troupe, work) = (round::troupe(order.number, &taken), Work::on(candidate));
        Self { order, troupe, tries: 0, work }
    }

    /// Takes one step. A puzzle that turns out to have no idea is dropped, and another is invented.
    pub fn advance(&mut self, words: &Words) -> Option<Telling> {
        let slot = round::slot(self.order.number, self.order.occasion == Occasion::Bedtime);
        match std::mem::replace(&mut self.work, Work::Nothing) {
            Work::Nothing => {
                self.tries += 1;
                let seed = mix(self.order.number.into(), self.tries.into()) >> 33;
                let seed = FIRST_SEED | u32::try_from(seed).unwrap_or(0);
                let family = FAMILIES[usize::from(slot.place == Place::Wood)];
                let inventor =
                    Inventor::with_a_troupe(family, slot.level, seed, self.troupe.clone());
                self.work = Work::Inventing(Box::new(inventor.ok()?));
            }
            Work::Inventing(mut inventor) => {
                let Some(mut invented) = inventor.advance(INVENTING) else {
                    self.work = Work::Inventing(inventor);
                    return None;
                };
                invented.title.draw = slot.turn as u64;
                if slot.place == Place::Space {
                    invented.move_to_space();
                }
                let game = invented.listing().ok()?.usual_game();
                let game = game.filter(|it| place(it.as_ref()) == slot.place);
                self.work =
                    Work::on(game.map(|game| Candidate { game, file: invented.text(words), slot }));
            }
            Work::Solving(candidate, mut solver) => match solver.advance(SOLVING) {
                Some(solution) => return self.tell(candidate, &solution, words),
                None if solver.counters().tried < MOST_SOLVING => {
                    self.work = Work::Solving(candidate, solver);
                }
                None => {}
            },
        }
        None
    }

    pub fn finish(mut self, words: &Words) -> Telling {
        loop {
            if let Some(telling) = self.advance(words) {
                return telling;
            }
        }
    }

    fn tell(
        &self,
        Candidate { game, file, slot }: Candidate,
        best: &Solution<usize>,
        words: &Words,
    ) -> Option<Telling> {
        let thought = best.is_proved().then(|| game.thought(best.clone())).flatten()?;
        // A choice is shown as a pair of animals, so no pair may have two meals.
        if let Pieces::Meals { cards, .. } = game.pieces()
            && (1..cards.len()).any(|i| cards[..i].iter().any(|it| it.pair == cards[i].pair))
        {
            return None;
        }
        let (number, asks) = (self.order.number, self.order.occasion != Occasion::Bedtime);
        let outsider = round::outsider(number, &self.troupe, &cast(game.as_ref()));
        let tell = |name| {
            let staging = Some(Staging { plot: slot.plot, land: slot.land, outsider, name, asks });
            let options = TaleOptions { telling: number.into(), staging, ..TaleOptions::default() };
            game.tale(best.clone(), options, words)
        };
        let name = tell(0).outline.and_then(|outline| self.draw_a_name(&outline.name, words));
        let tale = tell(name.unwrap_or(0));
        let question = tale.outline.as_ref().and_then(|it| it.question.as_ref());
        if question.is_some_and(|it| it.choices[it.tempting].is_right) {
            return None;
        }
        Some(Telling::new(&tale, game, file, (thought.reason, thought.place), &self.order))
    }

    /// Odd and even numbers each have the names whose letters add up to their own sort of number.
    /// No animal gets a child's name.
    fn draw_a_name(&self, name: &Message, words: &Words) -> Option<u64> {
        let number = u64::from(self.order.number);
        let draws = (0..MOST_NAMES).map(|nth| mix(number, nth));
        let names = draws.map(|draw| (draw, words.text(&Message { draw, ..name.clone() })));
        let mut free = names.filter(|(_, name)| !self.order.is_a_child(name)).peekable();
        let first = free.peek()?.0;
        let is_its_own = |name: &str| name.bytes().map(u64::from).sum::<u64>() % 2 == number % 2;
        Some(free.find(|(_, name)| is_its_own(name)).map_or(first, |it| it.0))
    }
}

impl Work {
    fn on(candidate: Option<Candidate>) -> Self {
        candidate.map_or(Self::Nothing, |it| {
            let solver = it.game.solver();
            Self::Solving(it, solver)
        })
    }
}

fn cast(game: &dyn Game) -> Vec<Figure> {
    let company = game.scene().picture.company().into_iter().map(|group| group.figure);
    company.chain(game.poster()).collect()
}

fn place(game: &dyn Game) -> Place {
    match game.scene().picture {
        Picture::Crossing(banks) if banks.is_in_space => Place::Space,
        Picture::Crossing(banks) if banks.vessel == Vessel::Lantern => Place::Bridge,
        Picture::Crossing(_) => Place::River,
        _ => Place::Wood,
    }
}
