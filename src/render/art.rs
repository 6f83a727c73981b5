//! The pictures in `art/`, by name.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use crate::vocabulary::Figure;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art");

static SPRITES: LazyLock<FxHashMap<&'static str, Bitmap>> = LazyLock::new(|| {
    let mut sprites = FxHashMap::default();
    for text in FILES.files().filter_map(File::contents_utf8) {
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with(';')).collect();
        for picture in lines.split(|line| line.trim().is_empty()) {
            if let [name, rows @ ..] = picture {
                sprites.insert(*name, Bitmap::parse(rows.iter().copied()));
            }
        }
    }
    sprites
});

static BLANK: Bitmap = Bitmap { width: 0, height: 0, points: Vec::new() };

/// The height of every figure's usual picture.
pub const FIGURE_HEIGHT: i32 = 16;

/// The room that a large picture may take.
pub const LARGE_HEIGHT: i32 = 22;

pub fn sprite(name: &str) -> &'static Bitmap {
    debug_assert!(SPRITES.contains_key(name), "there is no picture {name}");
    SPRITES.get(name).unwrap_or(&BLANK)
}

pub fn small(figure: Figure) -> &'static Bitmap {
    sprite(figure.0)
}

pub fn large(figure: Figure) -> &'static Bitmap {
    variant(figure, "large")
}

pub fn tiny(figure: Figure) -> &'static Bitmap {
    variant(figure, "tiny")
}

/// A figure that lacks the variant has its usual picture.
fn variant(figure: Figure, variant: &str) -> &'static Bitmap {
    SPRITES.get(format!("{} {variant}", figure.0).as_str()).unwrap_or_else(|| small(figure))
}
