//! What a mark is drawn in. Each kind of display chooses how to show that.

use std::sync::LazyLock;

use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565, Rgb888};

use crate::photo::Colour;

/// A place in `art/colours.txt`, or one of the last numbers, which are the colours of drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u8);

static COLOURS: LazyLock<Vec<(&str, Rgb888)>> = LazyLock::new(|| {
    let colour = |line: &'static str| {
        let (name, digits) = line.trim_end().rsplit_once(' ').filter(|_| !line.starts_with(';'))?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some((name, Rgb888::new(red, green, blue)))
    };
    include_str!("../../art/colours.txt").lines().filter_map(colour).collect()
});

impl Ink {
    pub const BACKGROUND: Self = Self(0);
    pub const TEXT: Self = Self(1);
    /// The selected row or dial, and bars.
    pub const ACCENT: Self = Self(2);

    const FIRST_OF_DRAWINGS: u8 = u8::MAX - Colour::COUNT + 1;

    pub(super) fn of_a_drawing(colour: Colour) -> Self {
        Self(Self::FIRST_OF_DRAWINGS + colour.0)
    }

    pub(super) fn find(name: &str) -> Option<Self> {
        let place = COLOURS.iter().position(|&(own, _)| own == name)?;
        place.try_into().ok().filter(|&place| place < Self::FIRST_OF_DRAWINGS).map(Self)
    }

    pub(super) fn named(name: &str) -> Self {
        debug_assert!(Self::find(name).is_some(), "there is no colour {name}");
        Self::find(name).unwrap_or(Self::TEXT)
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
        if let Some(colour) = ink.0.checked_sub(Ink::FIRST_OF_DRAWINGS) {
            let [red, green, blue] = Colour(colour).rgb();
            return Rgb888::new(red, green, blue).into();
        }
        COLOURS.get(usize::from(ink.0)).map(|&(_, colour)| colour.into()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_named_colours_leave_room_for_those_of_drawings() {
        assert!(super::COLOURS.len() <= super::Ink::FIRST_OF_DRAWINGS.into());
    }
}
