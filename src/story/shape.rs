//! The twelve shapes that a plot can take. A shape says why the puzzle must be solved, and has a
//! trouble that comes three times, nearer each time.

use super::dice::Dice;
use crate::view::Place::{Bridge, River, Space, Wood};
use crate::view::Weather::{Clouds, Dusk, Fair, Night, Rain, Snow, Wind};
use crate::view::{Place, Prop, Scenery, Weather};

pub struct Shape {
    /// The keys of its sentences.
    pub wish: &'static str,
    pub troubles: [&'static str; 3],
    /// What the second character says for the tempting way.
    pub urge: &'static str,
    pub answer: &'static str,
    places: &'static [Place],
    prop: Prop,
    /// At first, and after each trouble.
    weather: [Weather; 4],
}

/// The shape whose keys all begin with a prefix.
macro_rules! shape {
    ($prefix:literal, $places:expr, $prop:ident, $weather:expr) => {
        Shape {
            wish: concat!($prefix, "-wish"),
            troubles: [
                concat!($prefix, "-far"),
                concat!($prefix, "-near"),
                concat!($prefix, "-here"),
            ],
            urge: concat!($prefix, "-urge"),
            answer: concat!($prefix, "-answer"),
            places: &$places,
            prop: Prop::$prop,
            weather: $weather,
        }
    };
}

const SHAPES: [Shape; 12] = [
    shape!("plot-cake", [River, Bridge], Cake, [Fair; 4]),
    shape!("plot-washing", [River], Washing, [Fair, Clouds, Wind, Rain]),
    shape!("plot-fair", [River], Bell, [Fair; 4]),
    shape!("plot-giant", [River, Bridge], Giant, [Fair; 4]),
    shape!("plot-candle", [Bridge], Candle, [Night; 4]),
    shape!("plot-egg", [River, Bridge, Space], Egg, [Fair; 4]),
    shape!("plot-comet", [Space], Comet, [Fair; 4]),
    shape!("plot-winter", [Wood], Leaves, [Fair, Wind, Clouds, Snow]),
    shape!("plot-turnip", [Wood], Turnip, [Fair; 4]),
    shape!("plot-moon", [Wood], Moon, [Dusk, Dusk, Night, Night]),
    shape!("plot-kite", [Wood], Kite, [Wind; 4]),
    shape!("plot-brook", [Wood], Brook, [Rain; 4]),
];

impl Shape {
    /// One that suits a place. The next telling gets another.
    pub fn for_a(place: Place, dice: Dice) -> &'static Self {
        let suitable: Vec<_> =
            SHAPES.iter().filter(|shape| shape.places.contains(&place)).collect();
        suitable[dice.in_turn(suitable.len())]
    }
}

/// The scenery after so many troubles. A plain telling has no shape.
pub fn scenery(place: Place, shape: Option<&Shape>, trouble: usize) -> Scenery {
    let weather = match place {
        Bridge | Space => Night,
        River | Wood => shape.map_or(Fair, |shape| shape.weather[trouble]),
    };
    Scenery { place, weather, prop: shape.map(|shape| shape.prop), trouble }
}
