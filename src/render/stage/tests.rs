//! The art that the stage needs, and whether it can be seen.

use super::land::{LANDS, Landscape};
use super::set::Set;
use crate::render::art;
use crate::render::bitmap::{Bitmap, Look};
use crate::render::ink::Ink;
use crate::story::cast::pictures;
use crate::view::{Figure, Land, Scenery, Weather};

const ALL: [Land; 6] =
    [Land::MEADOW, Land::WOOD, Land::AUTUMN, Land::SNOW, Land::SHORE, Land::SPACE];

/// As WCAG defines it.
fn contrast(one: Ink, other: Ink) -> f64 {
    let luminance = |Ink(ink): Ink| {
        let part =
            |shift: u16, most: u16| (f64::from(ink >> shift & most) / f64::from(most)).powf(2.2);
        0.2126 * part(11, 31) + 0.7152 * part(5, 63) + 0.0722 * part(0, 31) + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

#[test]
fn every_land_is_whole_and_has_its_pictures() {
    assert_eq!(LANDS.len(), ALL.len());
    for (land, own) in ALL.into_iter().zip(LANDS.iter()) {
        assert!(std::ptr::eq(Landscape::of(land), own));
        assert!(art::sprite(own.tree).height > 0 && art::sprite(own.small).height > 0);
    }
}

/// Either its outline does, or else a third of the figure itself.
#[test]
fn every_figure_stands_out_from_every_land_in_every_weather() {
    use Weather::{Clouds, Dusk, Fair, Night, Rain, Storm};
    for (land, weather) in ALL
        .into_iter()
        .flat_map(|land| [Fair, Clouds, Rain, Storm, Dusk, Night].map(|it| (land, it)))
    {
        let set = Set::still(Scenery { weather, ..land.into() });
        for ink in [set.land.ground, set.land.water, set.land.far.1] {
            let behind = set.shade().map_or(ink, |(shade, strength)| ink.mixed(shade, strength));
            for name in pictures().filter(|_| contrast(Ink::named("k"), behind) < 2.0) {
                let runs = art::whole(Figure(name))
                    .runs(Look::Painted { doublings: 0, is_outlined: false });
                let area = |least: f64| -> u32 {
                    let clear = runs
                        .iter()
                        .filter(|run| contrast(run.ink.unwrap_or(Ink::TEXT), behind) >= least);
                    clear.map(|run| run.area.size.width).sum()
                };
                assert!(3 * area(2.0) >= area(0.0), "{name} in {land:?} {weather:?}");
            }
        }
    }
}

#[test]
fn every_figure_is_tall_enough_to_be_picked_and_shown() {
    let rows = |bitmap: &Bitmap| {
        let runs = bitmap.runs(Look::Painted { doublings: 0, is_outlined: false });
        runs[runs.len() - 1].area.top_left.y - runs[0].area.top_left.y + 1
    };
    for figure in pictures().filter(|&name| name != "tree").map(Figure).chain(Figure::badge('M')) {
        let heights = [art::whole, art::small, art::large].map(|picture| rows(picture(figure)));
        assert!(
            heights[0] >= 14 && heights[1] >= 14 && heights[2] >= 22,
            "{figure:?}: {heights:?}"
        );
    }
}

#[test]
fn no_two_figures_are_alike_on_the_oled() {
    let is_lit = |bitmap: &Bitmap, x: i32, y: i32| {
        bitmap.is_lit(x - (24 - bitmap.width) / 2, bitmap.height - y)
    };
    for picture in [art::tiny, art::whole] {
        let all: Vec<_> = pictures().map(|name| (name, picture(Figure(name)))).collect();
        for (i, (name, one)) in all.iter().enumerate() {
            for (other_name, other) in &all[..i] {
                let places = (0..24).flat_map(|x| (0..=16).map(move |y| (x, y)));
                let differences =
                    places.filter(|&(x, y)| is_lit(one, x, y) != is_lit(other, x, y)).count();
                assert!(differences >= 8, "{name} and {other_name}");
            }
        }
    }
}
