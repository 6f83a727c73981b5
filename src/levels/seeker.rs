//! Tries seed after seed, until a level of the path has the reason that it is to teach.

use super::inventor::Inventor;
use super::lands;
use super::level::Level;
use crate::game::Game;

/// The work between two looks at the total. A forest of the path does much for each number drawn.
const STEP: u32 = 100;

/// What solving a puzzle and finding its reason counts as.
const CHECKING: u64 = 500;

/// The moves that the solver may try. No level needs nearly as many.
const SOLVING: u64 = 200_000;

/// Any other level is taken as it comes.
pub struct Seeker {
    level: Level,
    inventor: Inventor,
    /// The work for the seeds before this one.
    spent: u64,
}

impl Seeker {
    /// The level has the first seed to try. An error says which of its values is out of range.
    pub fn new(level: Level) -> Result<Self, String> {
        Ok(Self { inventor: Inventor::new(&level)?, level, spent: 0 })
    }

    /// As [`Inventor::work`] counts it.
    pub fn work(&self) -> u64 {
        self.spent + self.inventor.work()
    }

    /// Goes on until it has the level, with the seed that gives it, or has done about so much more work.
    pub fn advance(&mut self, work: u32) -> Option<(Level, Box<dyn Game>)> {
        let until = self.work() + u64::from(work);
        while self.work() < until {
            let Some(invented) = self.inventor.advance(STEP) else { continue };
            let game = invented.listing().ok().and_then(|listing| listing.usual_game());
            if let Some(game) = game.filter(|game| self.teaches(game.as_ref())) {
                return Some((self.level.clone(), game));
            }
            (self.spent, self.level.seed) =
                (self.work() + CHECKING, self.level.seed.wrapping_add(1));
            self.inventor = Inventor::new(&self.level).ok()?;
        }
        None
    }

    /// The level, with the seed that gives it.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub fn finish(mut self) -> Level {
        while self.level.on_the_path().is_some() && self.advance(u32::MAX).is_none() {}
        self.level
    }

    fn teaches(&self, game: &dyn Game) -> bool {
        let Some(number) = self.level.on_the_path() else { return true };
        let thought = game.solver().advance(SOLVING).and_then(|best| game.thought(best));
        thought.map(|it| it.reason) == lands::lesson(number).reason
    }
}
