//! The numbers and signs that go with a figure: how many, how slow, how heavy, and who rows.

use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::view::{Member, Score, Vessel};

/// A digit, and the edges of a weight's plate.
pub const HEIGHT: i32 = 9;

const GAP: i32 = 2;

#[derive(Clone, Copy)]
pub enum Tag {
    Count(u32),
    /// Minutes, or any other plain number.
    Number(u32),
    /// Dark on a plate, like a weight for a pair of scales.
    Weight(u32),
    /// A weight, and the most that it may be.
    Laden(u32, u32),
    Sign(&'static str),
    /// Minutes as a block each: those that are left, of which the last few are about to go, and those that are gone.
    Blocks {
        left: u32,
        going: u32,
        gone: u32,
    },
}

impl Tag {
    /// Those who row get the sign of what they do with the vessel.
    pub fn of(member: &Member, vessel: Option<Vessel>) -> Vec<Self> {
        let rower = member.is_rower.then_some(Self::Sign(match vessel {
            Some(Vessel::Lantern) => "light",
            Some(Vessel::Rocket | Vessel::Ship) => "wheel",
            _ => "oar",
        }));
        let tags = [
            member.minutes.map(|it| Self::minutes(it, member.has_blocks)),
            member.weight.map(Self::Weight),
            rower,
            member.count.map(Self::Count),
        ];
        tags.into_iter().flatten().collect()
    }

    pub fn minutes(minutes: u32, has_blocks: bool) -> Self {
        if has_blocks {
            Self::Blocks { left: minutes, going: 0, gone: 0 }
        } else {
            Self::Number(minutes)
        }
    }

    /// A sign and a number, which has four digits at most.
    pub fn gauge(sign: &'static str, number: usize) -> [Self; 2] {
        [
            Self::Sign(sign),
            Self::Number(u32::try_from(number).map_or(9999, |number| number.min(9999))),
        ]
    }

    /// A row for its number. If that beats another, the other has a row above it.
    pub fn rows_of(score: Score) -> Vec<Vec<Self>> {
        let row = |number, mark| {
            let number = Self::Number(u32::try_from(number).unwrap_or(u32::MAX));
            [Self::Sign(score.sign), number].into_iter().chain(mark).collect()
        };
        match score.worse {
            Some(worse) => vec![
                row(worse, Some(Self::Sign("no"))),
                row(score.number, Some(Self::Sign("tick"))),
            ],
            None => vec![row(score.number, None)],
        }
    }

    fn sprites(self) -> Vec<&'static Bitmap> {
        let digits =
            |n: u32| n.to_string().chars().map(|it| art::sprite(&format!("digit {it}"))).collect();
        match self {
            Self::Count(n) => [vec![art::sprite("times")], digits(n)].concat(),
            Self::Number(n) | Self::Weight(n) => digits(n),
            Self::Laden(n, most) => [digits(n), vec![art::sprite("slash")], digits(most)].concat(),
            Self::Sign(name) => vec![art::sprite(name)],
            Self::Blocks { left, going, gone } => {
                let some = |name, count: u32| vec![art::sprite(name); count as usize];
                [
                    some("block", left.saturating_sub(going)),
                    some("block going", going.min(left)),
                    some("block gone", gone),
                ]
                .concat()
            }
        }
    }

    fn margin(self) -> i32 {
        i32::from(matches!(self, Self::Weight(_) | Self::Laden(..)))
    }

    pub fn width(self) -> i32 {
        self.sprites().iter().map(|sprite| sprite.width + 1).sum::<i32>() - 1 + 2 * self.margin()
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, at: At, y: i32) {
        let (left, has_a_plate) = (at.left(self.width()), self.margin() > 0);
        if has_a_plate {
            let is_too_much = matches!(self, Self::Laden(n, most) if n > most);
            let ink = Ink::named(if is_too_much { "alarm" } else { "text" });
            canvas.paint(ink, (left, y), (left + self.width() - 1, y + HEIGHT - 1));
        }
        let mut x = left + self.margin();
        for sprite in self.sprites() {
            let top = y + (HEIGHT - sprite.height + 1) / 2 - i32::from(sprite.height == HEIGHT - 1);
            if has_a_plate {
                canvas.in_ink(Ink::BACKGROUND, |canvas| canvas.sprite(sprite, At::Left(x), top));
            } else {
                canvas.sprite(sprite, At::Left(x), top);
            }
            x += sprite.width + 1;
        }
    }
}

/// Of some tags side by side.
pub fn width(tags: &[Tag]) -> i32 {
    (tags.iter().map(|tag| tag.width() + GAP).sum::<i32>() - GAP).max(0)
}

/// In colour they are on a dark plate, and so can be read on any land.
pub fn draw(canvas: &mut Canvas<'_>, tags: &[Tag], at: At, y: i32) {
    let mut x = at.left(width(tags));
    if canvas.is_colour() && !tags.is_empty() {
        canvas.scenery(None, |canvas| {
            // A dark edge beside a weight's own plate would be taken for a 1.
            let [first, last] = [tags[0], tags[tags.len() - 1]].map(|tag| 1 - tag.margin());
            let right = x + width(tags) - 1 + last;
            canvas.plate(Ink::named("tab"), (x - first, y), (right, y + HEIGHT - 1));
        });
    }
    for tag in tags {
        tag.draw(canvas, At::Left(x), y);
        x += tag.width() + GAP;
    }
}
