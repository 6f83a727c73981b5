//! A land in its weather: the sky, the distance, the ground, and what falls on them.
//! A display of one colour shows none of it.

use std::ops::Range;

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Triangle;

use super::land::Landscape;
use crate::render::art;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Scenery, Weather};

const SKY_BANDS: u16 = 6;

/// The frames of a beat in which lightning brightens the sky, once.
const FLASH: Range<u32> = 24..42;

#[derive(Clone, Copy)]
pub struct Set {
    pub scenery: Scenery,
    pub land: &'static Landscape,
    /// In frames.
    pub time: u32,
    /// Whether the whole of an action must be told by one picture.
    pub is_a_still: bool,
    pub is_a_dream: bool,
    /// Whether the land is only a horizon, for a picture that is to be traced.
    pub is_bare: bool,
}

impl Set {
    pub fn new(scenery: Scenery, time: Option<u32>) -> Self {
        // The time stays small enough to be counted in pixels.
        let (is_a_still, time) = (time.is_none(), time.unwrap_or(0) % 60_000);
        Self {
            scenery,
            land: Landscape::of(scenery.land),
            time,
            is_a_still,
            is_a_dream: false,
            is_bare: false,
        }
    }

    pub fn still(scenery: Scenery) -> Self {
        Self::new(scenery, Some(0))
    }

    /// The name that this weather's colours have in `art/colours.txt`, and how strong its shade is.
    fn light(self) -> Option<(&'static str, u16)> {
        match self.scenery.weather {
            _ if self.land.is_airless() => None,
            Weather::Fair | Weather::Wind => None,
            Weather::Clouds | Weather::Snow => Some(("rain", 2)),
            Weather::Rain => Some(("rain", 4)),
            Weather::Storm => Some(("rain", 7)),
            Weather::Dusk => Some(("dusk", 4)),
            Weather::Night => Some(("night", 9)),
        }
    }

    pub fn shade(self) -> Option<(Ink, u16)> {
        let of_the_weather = || {
            self.light().map(|(name, strength)| (Ink::named(&format!("{name} shade")), strength))
        };
        self.is_a_dream.then(|| (Ink::named("dream"), 8)).or_else(of_the_weather)
    }

    /// The whole landscape. `pan` is how far the view has slid to the right.
    pub fn backdrop(self, canvas: &mut Canvas<'_>, horizon: i32, pan: i32) {
        if !canvas.is_colour() {
            return;
        } else if self.is_bare {
            return canvas.paint(self.land.ground, (0, horizon), (canvas.width, canvas.height));
        }
        self.sky(canvas, horizon);
        self.heavens(canvas, horizon, pan / 8);
        canvas.scenery(self.shade(), |canvas| {
            self.distance(canvas, horizon, pan / 5);
            self.ground(canvas, horizon);
        });
        // Trees and flowers fade into the land, so that nobody takes them for a figure.
        let faded = |towards: Ink| {
            self.shade()
                .map_or((towards, 5), |(ink, strength)| (ink.mixed(towards, 3), strength + 3))
        };
        canvas.scenery(Some(faded(self.land.far.1)), |canvas| {
            let tree = art::sprite(self.land.tree);
            for (i, x) in every(37, pan / 2, canvas.width).filter(|(i, _)| i % 3 != 1) {
                canvas.sprite(
                    tree,
                    At::Centre(x + scatter(i, 9) - 8),
                    horizon + 2 + scatter(i + 5, 3) - tree.height,
                );
            }
        });
        canvas.scenery(Some(faded(self.land.ground)), |canvas| {
            let small = art::sprite(self.land.small);
            for (i, x) in every(23, pan, canvas.width) {
                canvas.sprite(
                    small,
                    At::Centre(x),
                    horizon + 4 + scatter(i, canvas.height - horizon - 8),
                );
            }
        });
    }

    fn sky(self, canvas: &mut Canvas<'_>, horizon: i32) {
        let of_the_weather =
            |name| ["sky", "horizon"].map(|part| Ink::named(&format!("{name} {part}")));
        let [top, low] = self.light().map_or(self.land.sky, |(name, _)| of_the_weather(name));
        let is_flashing = self.scenery.weather == Weather::Storm && FLASH.contains(&self.time);
        let shade =
            if self.is_a_dream { self.shade() } else { is_flashing.then_some((Ink::TEXT, 4)) };
        canvas.scenery(shade, |canvas| {
            for band in 0..SKY_BANDS {
                let [from, to] =
                    [band, band + 1].map(|it| horizon * i32::from(it) / i32::from(SKY_BANDS));
                canvas.paint(
                    top.mixed(low, 16 * band / (SKY_BANDS - 1)),
                    (0, from),
                    (canvas.width - 1, to),
                );
            }
        });
    }

    /// The sun, the moon, the stars and the clouds.
    fn heavens(self, canvas: &mut Canvas<'_>, horizon: i32, pan: i32) {
        let (weather, width) = (self.scenery.weather, canvas.width);
        // A prop that is in the sky has it to itself.
        let is_taken = matches!(self.scenery.prop, Some("moon" | "washing" | "comet"));
        canvas.behind("moon", |canvas| {
            if weather == Weather::Night || self.land.is_airless() {
                for (i, x) in
                    every(9, pan, width).filter(|(i, _)| (px(self.time) / 16 + i) % 7 != 0)
                {
                    let y = scatter(i, horizon - 6);
                    canvas.dots((x, y), (x, y), 1);
                }
            }
            let drift = pan - px(self.time) / if weather == Weather::Wind { 4 } else { 24 };
            match weather {
                _ if self.land.is_airless() => {}
                Weather::Night if !is_taken => {
                    canvas.sprite(art::sprite("crescent"), At::Centre(width * 3 / 5), 3);
                }
                Weather::Night | Weather::Dusk => {}
                Weather::Fair | Weather::Wind => {
                    if !is_taken && horizon > 24 {
                        canvas.sprite(art::sprite("sun"), At::Centre(width * 3 / 5), 2);
                    }
                    for (i, x) in every(67, drift, width) {
                        canvas.sprite(
                            art::sprite("cloud"),
                            At::Centre(x + 20),
                            2 + scatter(i, horizon / 3),
                        );
                    }
                }
                Weather::Clouds | Weather::Rain | Weather::Storm | Weather::Snow => {
                    for (i, x) in every(24, drift, width) {
                        canvas.sprite(
                            art::sprite("thundercloud"),
                            At::Centre(x),
                            scatter(i, 6) - 3,
                        );
                    }
                }
            }
            if weather == Weather::Storm && (self.is_a_still || FLASH.contains(&self.time)) {
                canvas.sprite(art::sprite("bolt"), At::Centre(width * 2 / 5), 3);
            }
        });
    }

    fn distance(self, canvas: &mut Canvas<'_>, horizon: i32, pan: i32) {
        let (shape, ink) = self.land.far;
        for (i, x) in every(44, pan, canvas.width) {
            let rise = 10 + scatter(i, 8);
            match shape {
                "hills" => canvas.oval(ink, (x - 34, horizon - rise), (x + 34, horizon + rise)),
                "peaks" => {
                    for (ink, depth) in [(ink, rise + 8), (Ink::TEXT, 6)] {
                        let top = Point::new(x, horizon - rise - 8);
                        let corners =
                            [-1, 1].map(|side| top + Point::new(side * depth * 5 / 4, depth));
                        canvas.in_ink(ink, |canvas| {
                            canvas.triangle(Triangle::new(top, corners[0], corners[1]), true);
                        });
                    }
                }
                "planet" if i % 4 == 1 => {
                    let y = horizon / 3;
                    canvas.oval(ink, (x - 5, y - 5), (x + 5, y + 5));
                    canvas.oval(Ink::named("moon"), (x - 10, y), (x + 10, y + 1));
                }
                "sea" => canvas.paint(ink, (x - 22, horizon - 7), (x + 22, horizon)),
                _ => {}
            }
        }
    }

    fn ground(self, canvas: &mut Canvas<'_>, horizon: i32) {
        let (ground, right) = (self.land.ground, canvas.width - 1);
        canvas.paint(ground.mixed(self.land.far.1, 6), (0, horizon), (right, horizon + 2));
        canvas.paint(ground, (0, horizon + 3), (right, canvas.height));
    }

    /// Rain, snow and wind, in front of everything.
    pub fn weather(self, canvas: &mut Canvas<'_>) {
        let (time, height) = (px(self.time), canvas.height);
        if !canvas.is_colour() || self.land.is_airless() || self.is_a_dream {
            return;
        }
        match self.scenery.weather {
            Weather::Rain | Weather::Storm => canvas.behind("ripple", |canvas| {
                for (i, x) in every(7, 0, canvas.width) {
                    let y = (scatter(i, height) + 2 * time) % height;
                    canvas.dots((x - y / 4, y), (x - y / 4 - 1, y + 3), 1);
                }
            }),
            Weather::Snow => canvas.scenery(None, |canvas| {
                for (i, x) in every(6, 0, canvas.width) {
                    let (x, y) =
                        (x + (time / 14 + i) % 2, (scatter(i, height) + time / 3) % height);
                    canvas.oval(Ink::named("W"), (x, y), (x + 1, y + 1));
                }
            }),
            Weather::Wind => canvas.scenery(None, |canvas| {
                for (i, x) in every(70, -time, canvas.width) {
                    canvas.sprite(
                        art::sprite("gust"),
                        At::Centre(x + 30),
                        8 + scatter(i, height / 3),
                    );
                }
            }),
            _ => {}
        }
    }
}

/// The things of an endless row that are in sight or nearly so, each with its number and its column.
pub fn every(pitch: i32, pan: i32, width: i32) -> impl Iterator<Item = (i32, i32)> {
    let numbers = pan.div_euclid(pitch) - 1..=(pan + width).div_euclid(pitch) + 1;
    numbers.map(move |i| (i.rem_euclid(1200), i * pitch - pan))
}

/// A number below `end` that looks random, and is the same each time.
pub fn scatter(number: i32, end: i32) -> i32 {
    px(number.unsigned_abs().wrapping_add(1).wrapping_mul(2_654_435_761) >> 16) % end.max(1)
}
