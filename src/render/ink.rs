//! What a mark is drawn in. A display of one colour lights every ink but the background's.

use std::sync::LazyLock;

use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565};
use rustc_hash::FxHashMap;

/// Five bits of red, six of green and five of blue, as a colour display takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u16);

static COLOURS: LazyLock<FxHashMap<&str, Ink>> = LazyLock::new(|| {
    let colour = |line: &'static str| {
        let (name, digits) = line.trim_end().rsplit_once(' ').filter(|_| !line.starts_with(';'))?;
        Some((name, Ink::from_hex(digits)?))
    };
    include_str!("../../art/colours.txt").lines().filter_map(colour).collect()
});

impl Ink {
    pub const BACKGROUND: Self = Self::from_rgb([0x14, 0x18, 0x30]);
    pub const TEXT: Self = Self::from_rgb([0xF8, 0xF0, 0xD8]);
    /// The selected row or dial, and bars.
    pub const ACCENT: Self = Self::from_rgb([0xF8, 0xC0, 0x40]);

    pub(super) const fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self((red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3)
    }

    pub(super) fn from_hex(digits: &str) -> Option<Self> {
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self::from_rgb([red, green, blue]))
    }

    /// A colour of `art/colours.txt`.
    pub(super) fn find(name: &str) -> Option<Self> {
        COLOURS.get(name).copied()
    }

    pub(super) fn named(name: &str) -> Self {
        debug_assert!(Self::find(name).is_some(), "there is no colour {name}");
        Self::find(name).unwrap_or(Self::TEXT)
    }

    /// So many sixteenths of the way to another ink.
    pub(super) fn mixed(self, other: Self, sixteenths: u16) -> Self {
        let part = |shift: u16, mask: u16| {
            let [own, other] = [self, other].map(|ink| ink.0 >> shift & mask);
            ((own * (16 - sixteenths) + other * sixteenths + 8) / 16) << shift
        };
        Self(part(11, 31) | part(5, 63) | part(0, 31))
    }
}

impl PixelColor for Ink {
    type Raw = ();
}

impl From<Ink> for BinaryColor {
    fn from(ink: Ink) -> Self {
        (ink != Ink::BACKGROUND).into()
    }
}

impl From<Ink> for Rgb565 {
    fn from(ink: Ink) -> Self {
        RawU16::new(ink.0).into()
    }
}
