//! The skin and the hair of a person's pictures.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::bitmap::Bitmap;
use super::ink::Ink;

/// A figure's name, and that of one of its pictures.
type Key = (&'static str, &'static str);

/// The cells of the hair that has a name in `art/colours.txt`, if it has.
pub fn hair(name: &str) -> Vec<(u8, Ink)> {
    Ink::find(&format!("{name} hair")).map_or(Vec::new(), |ink| vec![(b'H', ink), (b'h', ink)])
}

/// There are only so many looks, so each is made once and kept.
pub fn with_looks(
    key: Key,
    drawn: &[Bitmap; 2],
    [skin, own_hair]: [&str; 2],
) -> &'static [Bitmap; 2] {
    static MADE: Mutex<BTreeMap<Key, &[Bitmap; 2]>> = Mutex::new(BTreeMap::new());
    MADE.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(|| {
        let mut inks = hair(own_hair);
        if let Some(skin) = Ink::find(&format!("{skin} skin")) {
            inks.extend([(b'P', skin), (b'p', skin), (b'e', skin.mixed(Ink::named("d"), 3))]);
        }
        Box::leak(Box::new(drawn.each_ref().map(|bitmap| bitmap.recoloured(&inks))))
    })
}
