//! Where a scene is, and in what weather.

/// By its name in `art/lands.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Land(pub &'static str);

impl Land {
    pub const MEADOW: Self = Self("meadow");
    pub const WOOD: Self = Self("wood");
    pub const AUTUMN: Self = Self("autumn");
    pub const SNOW: Self = Self("snow");
    pub const SHORE: Self = Self("shore");
    pub const SPACE: Self = Self("space");
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Fair,
    Clouds,
    Wind,
    Rain,
    /// Rain, and one flash of lightning as the trouble is told.
    Storm,
    Snow,
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub land: Land,
    pub weather: Weather,
    /// The thing that a tale's wish is about, by its name in `art/plots.txt`.
    pub prop: Option<&'static str>,
    /// How often the trouble has come, from 0 to 3. It is nearer each time.
    pub trouble: usize,
}

impl From<Land> for Scenery {
    fn from(land: Land) -> Self {
        Self { land, weather: Weather::Fair, prop: None, trouble: 0 }
    }
}

impl Default for Scenery {
    fn default() -> Self {
        Land::WOOD.into()
    }
}
