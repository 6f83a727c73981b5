//! The twelve shapes that a plot can take. A shape says why the puzzle must be solved, and has a
//! trouble that comes three times, nearer each time.

use Place::{Bridge, River, Space, Wood};

use super::cast::Kind;
use super::dice::Dice;
use crate::view::Weather::{Clouds, Dusk, Fair, Night, Rain, Snow, Storm, Wind};
use crate::view::{Land, Scenery, Staging, Weather};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Wood,
    River,
    Bridge,
    Space,
}

impl Place {
    /// Where a puzzle with this cast is played, and told if its tale has no plot.
    pub fn scenery(self, kinds: &[Kind]) -> Scenery {
        let letters = kinds.iter().flat_map(|kind| kind.figure.0.bytes()).map(u32::from);
        let lands = if self == Wood { WOODS } else { BANKS };
        let land = if self == Space {
            Land::SPACE
        } else {
            lands[Dice::new(letters, 0).in_turn(lands.len())]
        };
        Scenery { weather: if self == Bridge { Dusk } else { Fair }, ..land.into() }
    }
}

const WOODS: &[Land] = &[Land::WOOD, Land::AUTUMN, Land::MEADOW, Land::SNOW];
const BANKS: &[Land] = &[Land::MEADOW, Land::AUTUMN, Land::SHORE, Land::SNOW];
const MILD_BANKS: &[Land] = &[Land::MEADOW, Land::AUTUMN, Land::SHORE];

pub struct Shape {
    /// The keys of its sentences.
    pub wish: &'static str,
    pub troubles: [&'static str; 3],
    /// What the second character says for the tempting way.
    pub urge: &'static str,
    pub answer: &'static str,
    places: &'static [Place],
    lands: &'static [Land],
    /// It is also the shape's name.
    pub prop: &'static str,
    /// At first, and after each trouble.
    weather: [Weather; 4],
}

/// The shape whose keys all have a name, as its prop does.
macro_rules! shape {
    ($name:literal, $places:expr, $lands:expr, $weather:expr) => {
        Shape {
            wish: concat!("plot-", $name, "-wish"),
            troubles: [
                concat!("plot-", $name, "-far"),
                concat!("plot-", $name, "-near"),
                concat!("plot-", $name, "-here"),
            ],
            urge: concat!("plot-", $name, "-urge"),
            answer: concat!("plot-", $name, "-answer"),
            places: &$places,
            lands: $lands,
            prop: $name,
            weather: $weather,
        }
    };
}

const SHAPES: [Shape; 12] = [
    shape!("cake", [River, Bridge], BANKS, [Fair; 4]),
    shape!("washing", [River], MILD_BANKS, [Fair, Fair, Clouds, Rain]),
    shape!("fair", [River], MILD_BANKS, [Fair, Fair, Dusk, Dusk]),
    shape!("giant", [River, Bridge], BANKS, [Fair; 4]),
    shape!("candle", [Bridge], BANKS, [Night; 4]),
    shape!("egg", [River, Bridge, Space], MILD_BANKS, [Fair; 4]),
    shape!("comet", [Space], &[Land::SPACE], [Fair; 4]),
    shape!("winter", [Wood], &[Land::AUTUMN], [Fair, Wind, Wind, Snow]),
    shape!("turnip", [Wood], &[Land::MEADOW, Land::WOOD], [Fair; 4]),
    shape!("moon", [Wood], WOODS, [Dusk, Dusk, Night, Night]),
    shape!("kite", [Wood], &[Land::MEADOW, Land::WOOD], [Wind; 4]),
    shape!("brook", [Wood], &[Land::WOOD, Land::AUTUMN], [Rain, Rain, Rain, Storm]),
];

impl Shape {
    pub fn all_for_a(place: Place) -> impl Iterator<Item = &'static Self> {
        SHAPES.iter().filter(move |shape| shape.places.contains(&place))
    }

    /// The staged one, or else one that suits a place. The next telling gets another.
    pub fn for_a(place: Place, dice: Dice, staging: Option<Staging>) -> &'static Self {
        let suitable: Vec<_> = Self::all_for_a(place).collect();
        let staged = suitable.iter().find(|shape| staging.is_some_and(|it| it.plot == shape.prop));
        staged.unwrap_or(&suitable[dice.in_turn(suitable.len())])
    }

    pub fn lands(&self, place: Place) -> &'static [Land] {
        if place == Space { &[Land::SPACE] } else { self.lands }
    }

    /// The scenery after so many troubles.
    pub fn scenery(&self, place: Place, land: Land, trouble: usize) -> Scenery {
        let weather = if place == Bridge { Night } else { self.weather[trouble] };
        Scenery { land, weather, prop: Some(self.prop), trouble }
    }
}
