//! The pictures in `art/`, by name.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::font::Font;
use super::ink::Ink;
use super::{own_art, people};
use crate::puzzle::Side;
use crate::view::Figure;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art");

/// A picture as it was drawn, and mirrored. It is made when it is first wanted, since making them
/// all would hold up the first screen.
type Sprite = LazyLock<[Bitmap; 2], Box<dyn FnOnce() -> [Bitmap; 2] + Send>>;

static SPRITES: LazyLock<FxHashMap<String, Sprite>> = LazyLock::new(|| {
    let mut sprites = FxHashMap::default();
    let figures = FILES.get_dir("figures").into_iter().flat_map(Dir::files);
    let paths = figures.filter_map(|file| file.path().to_str()).chain([
        "props.txt",
        "plots.txt",
        "ideas.txt",
        "scenery.txt",
    ]);
    for (name, rows) in paths.flat_map(drawings) {
        if name.ends_with(" standing") || name.ends_with(" large") {
            let blinking = lazily(move || with_its_mirror(sprite(name).with_closed_eyes()));
            sprites.insert(format!("{name} blinking"), blinking);
        }
        sprites.insert(name.to_owned(), lazily(move || with_its_mirror(coloured(name, &rows))));
    }
    for letter in ('A'..='Z').chain('0'..='9') {
        let large = lazily(move || [badge(letter).tripled(), badge(letter).tripled()]);
        sprites.insert(format!("{letter} large"), large);
        sprites.insert(format!("{letter} tiny"), lazily(move || [badge(letter), badge(letter)]));
    }
    // A figure that has only a tiny picture gets that one enlarged.
    let tiny = sprites.keys().filter_map(|name| Some(name.strip_suffix(" tiny")?.to_owned()));
    for name in tiny.collect::<Vec<_>>() {
        let tiny = format!("{name} tiny");
        let enlarged = move || [Side::Right, Side::Left].map(|it| facing(&tiny, it).enlarged());
        sprites.entry(name).or_insert(lazily(enlarged));
    }
    sprites
});

fn lazily(make: impl FnOnce() -> [Bitmap; 2] + Send + 'static) -> Sprite {
    LazyLock::new(Box::new(make))
}

fn with_its_mirror(drawn: Bitmap) -> [Bitmap; 2] {
    let mirrored = drawn.mirrored();
    [drawn, mirrored]
}

fn coloured(name: &str, rows: &[&str]) -> Bitmap {
    let (figure, mut drawn) = (name.split(' ').next().unwrap_or(name), Bitmap::parse(rows));
    drawn.inks.extend(Ink::find(figure).map(|ink| (b'#', ink)));
    drawn.inks.extend(people::hair(figure));
    drawn.is_angular = figure == "digit";
    drawn
}

fn find(name: &str) -> Option<&'static [Bitmap; 2]> {
    SPRITES.get(name).map(LazyLock::force)
}

/// A dark letter on a plate with clipped corners.
fn badge(letter: char) -> Bitmap {
    // Without serifs, and dark on light, these two read as 6 and O.
    let glyph =
        match letter {
            'B' => Bitmap::parse(&["#####.", ".#...#", ".####.", ".#...#", ".#...#", "#####."])
                .lowered(1),
            'D' => Bitmap::parse(&["#####.", ".#...#", ".#...#", ".#...#", ".#...#", "#####."])
                .lowered(1),
            _ => Font::Small.glyph(letter).clone(),
        };
    let mut badge = Bitmap::new(TINY_WIDTH - 1, TINY_HEIGHT, |x, y| match (x, y) {
        (0 | 7, 0 | 7) => b'.',
        _ if glyph.is_lit(x - (TINY_WIDTH - 1 - glyph.width) / 2, y) => b'k',
        _ => b'#',
    });
    badge.inks.push((b'#', Ink::named("badge")));
    badge
}

pub fn text_of(file: &str) -> &'static str {
    FILES.get_file(file).and_then(File::contents_utf8).unwrap_or_default()
}

/// The pictures in one file, each with its name.
pub fn pictures(file: &str) -> Vec<(&'static str, Bitmap)> {
    drawings(file).into_iter().map(|(name, rows)| (name, Bitmap::parse(&rows))).collect()
}

/// The same, as their rows of text.
fn drawings(file: &str) -> Vec<(&'static str, Vec<&'static str>)> {
    let lines: Vec<_> = text_of(file).lines().filter(|line| !line.starts_with(';')).collect();
    let named = lines.split(|line| line.trim().is_empty()).filter_map(<[_]>::split_first);
    named.map(|(name, rows)| (*name, rows.to_vec())).collect()
}

static BLANK: LazyLock<Bitmap> = LazyLock::new(Bitmap::default);

/// The height of every figure's usual picture, and of its poses.
pub const FIGURE_HEIGHT: i32 = 16;

/// The room that a large picture may take.
pub const LARGE_HEIGHT: i32 = 22;

/// The room that a tiny picture takes.
pub const TINY_HEIGHT: i32 = 8;
pub const TINY_WIDTH: i32 = 9;

pub fn sprite(name: &str) -> &'static Bitmap {
    debug_assert!(SPRITES.contains_key(name), "there is no picture {name}");
    find(name).map_or(&*BLANK, |[drawn, _]| drawn)
}

/// A sprite that points to the right, or its mirror image.
pub fn facing(name: &str, side: Side) -> &'static Bitmap {
    find(name).map_or(&BLANK, |both| &both[usize::from(side == Side::Left)])
}

pub fn small(figure: Figure) -> &'static Bitmap {
    variant(figure, "").map_or_else(|| sprite(figure.0), |[drawn, _]| drawn)
}

pub fn large(figure: Figure) -> &'static Bitmap {
    variant(figure, "large").map_or_else(|| small(figure), |[drawn, _]| drawn)
}

pub fn tiny(figure: Figure) -> &'static Bitmap {
    variant(figure, "tiny").map_or_else(|| small(figure), |[drawn, _]| drawn)
}

/// The large picture, with its eyes open or closed.
pub fn face(figure: Figure, is_blinking: bool) -> &'static Bitmap {
    variant(figure, "large blinking")
        .filter(|_| is_blinking)
        .map_or_else(|| large(figure), |[drawn, _]| drawn)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Striding,
    Blinking,
}

/// The whole figure from the side. One that has no poses has its usual picture.
pub fn pose(figure: Figure, pose: Pose, facing: Side) -> &'static Bitmap {
    let name = match pose {
        Pose::Standing => "standing",
        Pose::Striding => "striding",
        Pose::Blinking => "standing blinking",
    };
    let both = variant(figure, name).or_else(|| variant(figure, ""));
    both.map_or(&BLANK, |both| &both[usize::from(facing == Side::Left)])
}

pub fn whole(figure: Figure) -> &'static Bitmap {
    pose(figure, Pose::Standing, Side::Right)
}

/// The usual picture is the variant with no name.
fn variant(figure: Figure, variant: &'static str) -> Option<&'static [Bitmap; 2]> {
    let built_in = |figure: Figure| match variant {
        "" => find(figure.0),
        _ => find(&format!("{} {variant}", figure.0)),
    };
    match (figure.stand_in(), figure.looks()) {
        (Some(badge), _) => own_art::variant(figure, variant).or_else(|| built_in(badge)),
        (None, Some((drawn, looks))) => {
            Some(people::with_looks((figure.0, variant), built_in(drawn)?, looks))
        }
        (None, None) => built_in(figure),
    }
}
