//! The frontier as it advances, drawn on the triangle of all forests with as many animals.
//!
//! The corners of the outer triangle are the stable forests: all goats, all wolves, all lions. The
//! frontier is a triangle inside it, and the search ends when one corner touches another.

use std::time::Duration;

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Triangle;

use super::tale::TaleScreen;
use crate::puzzle::forest::{Forest, Frontier, Meal, Species, solve};
use crate::search::Outcome;
use crate::tale::Telling;
use crate::tale::language::screen as say;
use crate::ui::draw::{At, Canvas, Font, WIDTH, px, sprites};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

const FRAME: Duration = Duration::from_millis(100);
const SLOWEST_MEAL: Duration = Duration::from_millis(700);
const LONGEST: Duration = Duration::from_secs(4);
const AFTERGLOW: Duration = Duration::from_millis(1500);

pub struct Watch {
    forest: Forest,
    strategy: Vec<Meal>,
    level: Frontier,
    began: Duration,
    next: Duration,
}

impl Watch {
    pub fn open(forest: Forest, context: &Context) -> Box<dyn Screen> {
        let (strategy, level) = (solve(forest).strategy, Frontier::new(forest));
        Box::new(Self {
            forest,
            strategy,
            level,
            began: context.now,
            next: context.now + pause(level),
        })
    }

    fn tale(&mut self, context: &Context) -> Go {
        let telling = Telling::whole(self.forest, context.settings.every_meal);
        let outcome = Outcome::Solved(std::mem::take(&mut self.strategy));
        Go::Replace(TaleScreen::open(&self.forest, outcome, &telling, context))
    }
}

fn pause(level: Frontier) -> Duration {
    if level.advance().is_some() { FRAME } else { AFTERGLOW }
}

/// A forest lies between the corners, pulled towards each by that species' share.
fn place(forest: Forest, corners: [Point; 3]) -> Point {
    let weights = if forest.total() == 0 { [1; 3] } else { forest.counts().map(px) };
    let total: i32 = weights.iter().sum();
    let sum = corners
        .into_iter()
        .zip(weights)
        .fold(Point::zero(), |sum, (corner, weight)| sum + corner * weight);
    (sum + Point::new_equal(total / 2)) / total
}

impl Screen for Watch {
    fn name(&self) -> &'static str {
        "watch"
    }

    fn gesture(&mut self, _: Gesture, context: &mut Context) -> Go {
        self.tale(context)
    }

    fn deadline(&self) -> Option<Duration> {
        Some(self.next)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if self.level.advance().is_none() {
            return self.tale(context);
        }
        let meal_time = SLOWEST_MEAL.min(LONGEST / px(self.strategy.len()).unsigned_abs().max(1));
        let due = context.now.saturating_sub(self.began).as_nanos() / meal_time.as_nanos().max(1);
        while u128::from(self.level.meals()) < due
            && let Some(next) = self.level.advance()
        {
            self.level = next;
        }
        self.next = context.now + pause(self.level);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (meal, reached) = (say::meal_number(self.level.meals()), self.level.reached());
        let (top, bottom, tip) = if canvas.is_tall() { (16, 63, 108) } else { (0, 31, 62) };
        if canvas.is_tall() {
            canvas.text(Font::Body, &say::reached(reached), At::MIDDLE, 2);
            canvas.text(Font::Small, &meal, At::Right(WIDTH), top);
            canvas.text(Font::Small, say::SKIP, At::Right(WIDTH), bottom - 7);
        } else {
            canvas.text(Font::Small, &meal, At::Right(WIDTH), 0);
            canvas.text(Font::Small, &say::brief(reached), At::Right(WIDTH), 15);
            canvas.text(Font::Small, say::forests(reached), At::Right(WIDTH), 23);
        }
        let middle = i32::midpoint(top, bottom);
        for (species, (x, y)) in
            Species::ALL.into_iter().zip([(0, top), (0, bottom - 15), (tip + 3, middle - 7)])
        {
            canvas.sprite(sprites::small(species.into()), At::Left(x), y);
        }

        let corners =
            [Point::new(18, top + 1), Point::new(18, bottom - 1), Point::new(tip, middle)];
        for i in 0..3 {
            canvas.dots(corners[i], corners[(i + 1) % 3], 3);
        }
        let tips = Species::ALL.map(|species| self.level.corner(species));
        let [a, b, c] = tips.map(|forest| place(forest, corners));
        // The forests are drawn one by one, for as long as they can be told apart.
        let is_sparse = px(tips[0].total()) * 3 <= 2 * (bottom - top);
        canvas.shape(&Triangle::new(a, b, c), !is_sparse);
        let dots: Vec<_> = if is_sparse { self.level.forests().collect() } else { tips.to_vec() };
        for forest in dots {
            let (Point { x, y }, radius) = (place(forest, corners), i32::from(forest.is_stable()));
            canvas.fill((x - radius, y - radius), (x + radius, y + radius));
        }
    }
}
