//! What a link carries: what is open, a puzzle file in few characters, and a checksum.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::choice::{Choice, open_game};
use crate::engine::bookmark::Purpose;
use crate::text_file::LARGEST;

/// The `Bookmark` for a link to a `Choice`. An error says to a visitor why there can be no link.
#[wasm_bindgen]
pub fn shared(choice: &str) -> Result<String, String> {
    let choice = Choice::parse(choice)?;
    let (config, mut open) = (choice.config()?, choice.open);
    // Whoever follows a link is nobody's player.
    open.place = None;
    // A link to Listen opens the next tale of whoever follows it.
    open.moves.retain(|_| open.purpose != Purpose::Listen);
    if open.purpose != Purpose::Guess && (open.is_started || open.puzzle.is_some()) {
        let (_, mut game) = open_game(&open, &config)?;
        open.make_moves(game.as_mut())?;
        // The moves of a finished game would give its answer away.
        if game.is_solved() {
            open.moves.clear();
        }
    }
    Ok(json!(open).to_string())
}

/// The CRC-32, as eight hexadecimal digits.
#[wasm_bindgen]
pub fn checksum(text: &str) -> String {
    let mut crc = Crc::new();
    crc.update(text.as_bytes());
    format!("{:08x}", crc.sum())
}

#[wasm_bindgen]
pub fn packed(file: &str) -> Result<String, String> {
    let mut bytes = Vec::new();
    let mut encoder = DeflateEncoder::new(file.as_bytes(), Compression::best());
    encoder.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

/// It stops one byte past a puzzle file's limit, which is enough for the file to be refused.
#[wasm_bindgen]
pub fn unpacked(packed: &str) -> Option<String> {
    let (bytes, mut file) = (BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?, String::new());
    DeflateDecoder::new(bytes.as_slice()).take(LARGEST + 1).read_to_string(&mut file).ok()?;
    Some(file)
}
