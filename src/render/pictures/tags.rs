//! The small numbers and signs under a figure: how many, how slow, how heavy, and who rows.

use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Member, Vessel};

const DIGIT_HEIGHT: i32 = 5;
const DIGIT_PITCH: i32 = 4;

#[derive(Clone, Copy)]
pub enum Tag {
    Count(u32),
    /// Minutes, or any other plain number.
    Number(u32),
    /// Dark on a plate, like a weight for a pair of scales.
    Weight(u32),
    Sign(&'static str),
}

impl Tag {
    /// From the top down. Those who row get the sign of what they do with the vessel.
    pub fn of(member: &Member, vessel: Option<Vessel>) -> Vec<Self> {
        let rower = member.is_rower.then_some(Self::Sign(match vessel {
            Some(Vessel::Lantern) => "light",
            Some(Vessel::Rocket | Vessel::Ship) => "wheel",
            _ => "oar",
        }));
        let tags = [
            member.count.map(Self::Count),
            member.minutes.map(Self::Number),
            member.weight.map(Self::Weight),
            rower,
        ];
        tags.into_iter().flatten().collect()
    }

    fn sprites(self) -> Vec<&'static Bitmap> {
        let digits =
            |n: u32| n.to_string().chars().map(|it| art::sprite(&format!("digit {it}"))).collect();
        match self {
            Self::Count(n) => [vec![art::sprite("times")], digits(n)].concat(),
            Self::Number(n) | Self::Weight(n) => digits(n),
            Self::Sign(name) => vec![art::sprite(name)],
        }
    }

    fn margin(self) -> i32 {
        i32::from(matches!(self, Self::Weight(_)))
    }

    pub fn width(self) -> i32 {
        match self {
            Self::Sign(name) => art::sprite(name).width,
            _ => DIGIT_PITCH * px(self.sprites().len()) - 1 + 2 * self.margin(),
        }
    }

    /// With the gap above it.
    pub fn height(self) -> i32 {
        1 + match self {
            Self::Sign(name) => art::sprite(name).height,
            _ => DIGIT_HEIGHT + 2 * self.margin(),
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, at: At, y: i32) {
        let (left, margin) = (at.left(self.width()), self.margin());
        let sprites = |canvas: &mut Canvas<'_>| {
            for (i, sprite) in (0..).zip(self.sprites()) {
                canvas.sprite(sprite, At::Left(left + margin + DIGIT_PITCH * i), y + 1 + margin);
            }
        };
        if margin == 0 {
            return sprites(canvas);
        }
        let far_corner = (left + self.width() - 1, y + self.height() - 1);
        canvas.in_ink(Ink::named("stone"), |canvas| canvas.fill((left, y + 1), far_corner));
        canvas.in_ink(Ink::BACKGROUND, sprites);
    }
}

/// The width and the height of some tags, one under the other.
pub fn size(tags: &[Tag]) -> (i32, i32) {
    (
        tags.iter().map(|tag| tag.width()).max().unwrap_or(0),
        tags.iter().map(|tag| tag.height()).sum(),
    )
}

pub fn draw(canvas: &mut Canvas<'_>, tags: &[Tag], x: i32, mut y: i32) {
    for tag in tags {
        tag.draw(canvas, At::Centre(x), y);
        y += tag.height();
    }
}
