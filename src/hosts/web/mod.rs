//! The web page as a host: the real box and its display's model, for the scripts in `web/`.
//!
//! What is more than a number or a picture crosses as JSON, which `web/types.d.ts` describes.

mod choice;
mod draft;
mod edit;
mod offer;
mod speaker;
mod talebox;
mod worksheet;

use wasm_bindgen::prelude::wasm_bindgen;

use super::sim::image::Image;

/// A picture, as a canvas takes it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub rgba: Vec<u8>,
}

impl From<&Image> for Picture {
    fn from(image: &Image) -> Self {
        let mut rgba = vec![u8::MAX; 4 * image.pixels.len()];
        for (pixel, rgb) in rgba.as_chunks_mut::<4>().0.iter_mut().zip(&image.pixels) {
            pixel[..3].copy_from_slice(rgb);
        }
        Self { width: image.width, rgba }
    }
}
