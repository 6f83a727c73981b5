//! The lands of `art/lands.txt`.

use std::sync::LazyLock;

use crate::render::art;
use crate::render::ink::Ink;
use crate::view::Land;

pub struct Landscape {
    name: &'static str,
    /// At the top, and at the horizon.
    pub sky: [Ink; 2],
    /// The shape of what lies beyond the horizon, and its colour.
    pub far: (&'static str, Ink),
    pub ground: Ink,
    pub water: Ink,
    pub beach: Ink,
    pub tree: &'static str,
    pub small: &'static str,
}

pub static LANDS: LazyLock<Vec<Landscape>> = LazyLock::new(|| {
    let lines: Vec<_> =
        art::text_of("lands.txt").lines().filter(|line| !line.starts_with(';')).collect();
    lines.split(|line| line.trim().is_empty()).filter_map(Landscape::parse).collect()
});

impl Landscape {
    fn parse(lines: &[&'static str]) -> Option<Self> {
        let part =
            |key: &str| lines.iter().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '));
        let two_inks = |key| {
            let (first, second) = part(key)?.split_once(' ')?;
            Some([Ink::from_hex(first)?, Ink::from_hex(second)?])
        };
        let (far, far_ink) = part("far")?.split_once(' ')?;
        let [water, beach] = two_inks("water")?;
        Some(Self {
            name: lines.first()?,
            sky: two_inks("sky")?,
            far: (far, Ink::from_hex(far_ink)?),
            ground: Ink::from_hex(part("ground")?)?,
            water,
            beach,
            tree: part("tree")?,
            small: part("small")?,
        })
    }

    /// A test holds every [`Land`] to have one.
    pub fn of(land: Land) -> &'static Self {
        LANDS.iter().find(|own| own.name == land.0).unwrap_or(&LANDS[0])
    }

    /// Whether it has stars by day, and no weather.
    pub fn is_airless(&self) -> bool {
        self.far.0 == "planet"
    }
}
