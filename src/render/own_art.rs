//! The pictures that users have made, in every size and pose that a built-in figure has.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use super::bitmap::{Bitmap, DRAWN, NOTHING};
use super::pixels::px;
use crate::photo::{Colour, Cutout};
use crate::view::Figure;

/// Each picture's name as in `art/README.md`, and its room. The usual picture has no name.
#[rustfmt::skip]
const VARIANTS: [(&str, usize, usize); 7] = [
    ("tiny", 9, 8), ("", 15, 16), ("large", 23, 22), ("large blinking", 23, 22),
    ("standing", 24, 16), ("striding", 24, 16), ("standing blinking", 24, 16),
];

/// A colour below this brightness cannot be seen against the evening sky.
const DARK: u32 = 70;

/// For each variant, the picture as it was drawn and mirrored.
type Sprites = [[Bitmap; 2]; VARIANTS.len()];

/// Like the built-in pictures, these last for as long as the program runs.
static ADOPTED: RwLock<BTreeMap<&str, (Cutout, &Sprites)>> = RwLock::new(BTreeMap::new());

/// Draws a figure as this picture from now on, or with none as its badge.
pub fn adopt(figure: Figure, picture: Option<Cutout>) {
    let mut adopted = ADOPTED.write().unwrap_or_else(PoisonError::into_inner);
    match picture {
        None => drop(adopted.remove(figure.0)),
        Some(picture) if adopted.get(figure.0).is_some_and(|(known, _)| *known == picture) => {}
        Some(picture) => {
            let sprites = VARIANTS
                .map(|variant| [false, true].map(|mirrored| sprite(&picture, variant, mirrored)));
            adopted.insert(figure.0, (picture, Box::leak(Box::new(sprites))));
        }
    }
}

pub(super) fn variant(figure: Figure, name: &str) -> Option<&'static [Bitmap; 2]> {
    let sprites: &'static Sprites =
        ADOPTED.read().unwrap_or_else(PoisonError::into_inner).get(figure.0)?.1;
    Some(&sprites[VARIANTS.iter().position(|&(own, ..)| own == name)?])
}

fn sprite(
    picture: &Cutout,
    (name, room, height): (&str, usize, usize),
    is_mirrored: bool,
) -> Bitmap {
    let (width, own_height) = picture.size_within(room, height);
    // Each stands on the bottom row of its room. It tilts for a stride, and squashes for a blink.
    let own_height =
        if name.ends_with("blinking") { own_height - own_height / 7 } else { own_height };
    let posed = |scale: usize, cell: &dyn Fn(&Cutout, usize, usize) -> u8| {
        let scaled = picture.scaled(scale * width, scale * own_height);
        let (width, own_height, height) = (scaled.0.width, scaled.0.height, scale * height);
        let lean = if name == "striding" { 3 * scale } else { 0 };
        Bitmap::new(px(width + lean), px(height), |x, y| {
            let [x, y] = [x, y].map(|it| it.unsigned_abs() as usize);
            let Some(y) = (y + own_height).checked_sub(height) else { return NOTHING };
            let x = if is_mirrored { width + lean - 1 - x } else { x };
            let from = x.checked_sub(lean - lean * (y + 1) / own_height).filter(|&x| x < width);
            from.map_or(NOTHING, |x| cell(&scaled, x, y))
        })
    };
    let drawn = || picture.0.cells.iter().flatten();
    let commonest =
        (0..Colour::COUNT).map(Colour).max_by_key(|it| drawn().filter(|&own| own == it).count());
    let fill = commonest.unwrap_or(Colour::WHITE);
    // A black line with no colour beside it, such as a leg, is drawn in chalk.
    // Blue, purple and green are lost against the stage sooner than red is.
    let is_dark =
        |colour: Colour| colour.brightness() < if colour.rgb()[0] < 128 { 100 } else { DARK };
    let is_a_bare_line = |Cutout(grid): &Cutout, x, y| {
        let beside = || grid.neighbours(y * grid.width + x).map(|place| grid.cells[place]);
        is_dark(fill) || beside().flatten().all(is_dark) && beside().flatten().count() < 4
    };
    let painted = |scaled: &Cutout, x, y| match scaled.0.at(x, y) {
        None => NOTHING,
        Some(colour) if is_dark(colour) && is_a_bare_line(scaled, x, y) => {
            DRAWN + Colour::nearest(colour.rgb().map(|part| part.saturating_add(128))).0
        }
        Some(colour) => DRAWN + colour.0,
    };
    // An outline has the edge of the shape, and whatever is much darker than its fill.
    let outlined = |Cutout(grid): &Cutout, x, y| {
        let place = y * grid.width + x;
        let is_an_edge = grid.is_on_the_border(place)
            || grid.neighbours(place).any(|it| grid.cells[it].is_none());
        let is_lit = |colour: Colour| is_an_edge || colour.brightness() + DARK < fill.brightness();
        if grid.at(x, y).is_some_and(is_lit) { b'#' } else { NOTHING }
    };
    let mut sprite = posed(1, &painted);
    sprite.other_looks = Some(Box::new([posed(1, &outlined), posed(2, &painted)]));
    sprite
}
