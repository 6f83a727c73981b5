//! The pages between the levels: a welcome to each land, the friend at its end, and the finale.

use super::guide::GUIDE;
use super::ideas;
use crate::levels::lands::{self, FRIENDS, LANDS};
use crate::view::{Block, Effect, Figure, Group, Party, Passage, Picture, Scenery, Tune};
use crate::words::Message;

const TUNES: [Tune; LANDS.len()] =
    [Tune::Meadow, Tune::Autumn, Tune::Snow, Tune::Shore, Tune::Space];

fn page(land: usize, guests: &[Figure], tune: Option<Tune>, key: &'static str) -> Passage {
    let guests = guests.iter().map(|&figure| Group::from(figure)).collect();
    let party = Party { guests, chairs: None, effect: tune.map(Effect::Tune) };
    let words = Message::new(key).with("land", LANDS[land].0);
    let prop = (tune == Some(Tune::Finale)).then_some("cake");
    vec![
        Block::Scene(Picture::Party(party).set_in(Scenery { prop, ..LANDS[land].into() })),
        Block::Words(words),
    ]
}

/// Those who have been fetched so far come along.
pub fn welcome(level: u32, walker: Figure) -> Passage {
    let land = lands::land(level);
    page(land, &[&[walker, GUIDE], &FRIENDS[..land]].concat(), Some(TUNES[land]), "land-welcome")
}

/// What follows a land's last level.
pub fn friend(level: u32, walker: Figure) -> Vec<Passage> {
    let land = lands::land(level);
    let mut pages = vec![page(land, &[walker, FRIENDS[land]], Some(TUNES[land]), "land-met")];
    pages.extend(
        lands::lesson(level).reason.map(|it| ideas::page(it, Some(FRIENDS[land]), LANDS[land])),
    );
    if land + 1 == LANDS.len() {
        let everybody = [&[walker, GUIDE], &FRIENDS[..]].concat();
        pages.push(page(land, &everybody, Some(Tune::Finale), "land-finale"));
        pages.push(page(land, &[walker, GUIDE], None, "land-onward"));
    }
    pages
}
