//! A daydream: a picture in a cloud, over the one who dreams it.

use super::motion::{Actor, Mood};
use super::tags::{self, Tag};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Figure, Picture, Score};

/// A cloud's edge is a row of bumps of this width.
const BUMP: i32 = 16;

/// The rows that a cloud adds on a display of one colour, without its dreamer and with one.
pub const EDGES: i32 = 4;
pub const EDGES_AND_DREAMER: i32 = 9 + FIGURE_HEIGHT;

pub struct Daydream {
    pub dreamer: Figure,
    /// The frames since what is imagined came to its end.
    pub awake: Option<u32>,
    pub score: Option<Score>,
}

impl Daydream {
    /// `imagine` draws on the inside of the cloud. With no colour, the cloud is lit and what is in
    /// it is dark, which is the reverse of every real move.
    pub fn draw(&self, canvas: &mut Canvas<'_>, imagine: impl FnOnce(&mut Canvas<'_>)) {
        let (cloud, right) = (Ink::named("cloud edge"), canvas.width - 1);
        if canvas.is_colour() {
            let floor = canvas.height - FIGURE_HEIGHT - 2;
            canvas.within(0..floor, imagine);
            canvas.scenery(None, |canvas| {
                canvas.paint(cloud, (0, floor), (right, canvas.height));
                for x in (-4..right).step_by(BUMP.unsigned_abs() as usize) {
                    canvas.oval(cloud, (x, -5), (x + BUMP, 3));
                    canvas.oval(cloud, (x, floor - 1), (x + BUMP, floor + 4));
                }
                for y in (-4..floor).step_by(BUMP.unsigned_abs() as usize) {
                    canvas.oval(cloud, (-4, y), (1, y + BUMP));
                    canvas.oval(cloud, (right - 1, y), (right + 4, y + BUMP));
                }
            });
            return canvas
                .in_ink(Ink::named("dream"), |canvas| self.dreamer(canvas, canvas.height - 1));
        }
        let has_a_dreamer = canvas.height > 32;
        let insets: &[i32] = if has_a_dreamer { &[5, 3, 2, 1] } else { &[4, 2] };
        let bottom = canvas.height - 1 - if has_a_dreamer { FIGURE_HEIGHT + 1 } else { 0 };
        for (row, &inset) in (0..).zip(insets) {
            for left in (0..right).step_by(BUMP.unsigned_abs() as usize) {
                for y in [row, bottom - row] {
                    canvas.fill((left + inset, y), (left + BUMP - 1 - inset, y));
                }
            }
        }
        let inside = px(insets.len())..bottom + 1 - px(insets.len());
        canvas.fill((0, inside.start), (right, inside.end - 1));
        canvas.within(inside, |canvas| canvas.inverted(imagine));
        if has_a_dreamer {
            self.dreamer(canvas, canvas.height);
        }
    }

    fn dreamer(&self, canvas: &mut Canvas<'_>, feet: i32) {
        let is_shaking =
            self.awake.is_some_and(|frame| frame < Picture::WAKING_FRAMES && frame % 18 >= 9);
        let mood = if self.awake.is_some() { Mood::Calm } else { Mood::Dreaming };
        Actor {
            mood,
            ..Actor::new(self.dreamer, 24, feet, if is_shaking { Side::Left } else { Side::Right })
        }
        .draw(canvas, 0);
        canvas.figure(art::sprite("bubbles"), At::Left(39), feet - FIGURE_HEIGHT + 1);
        if self.awake.is_some() {
            canvas.figure(art::sprite("cross large"), At::Left(63), feet - 13);
        }
        for row in self.score.into_iter().flat_map(Tag::rows_of) {
            canvas.in_ink(Ink::TEXT, |canvas| tags::draw(canvas, &row, At::Left(78), feet - 12));
        }
    }
}
