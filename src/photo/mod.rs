//! A photo or a file of a child's drawing, made into a small figure with nothing around it.

mod cutout;
mod decode;
mod grid;
mod paper;
mod source;
#[cfg(test)]
pub mod tests;

pub use cutout::{Colour, Cutout};
pub use source::{Refusal, Source};

/// The most bytes and pixels that a picture may have.
pub const MOST_BYTES: usize = 16 << 20;
const MOST_PIXELS: u64 = 50_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is a link to a place outside the puzzle's folder: copy the picture there")]
    Outside,
    #[error("it is larger than the limit of 16 MB: save a smaller copy")]
    TooManyBytes,
    #[error("it has more than the limit of 50 megapixels: save a smaller copy")]
    TooManyPixels,
    #[error("it is neither a PNG nor a JPEG, whatever its name says: save it as one of those")]
    OtherFormat,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(
        "no drawing was found in it: use a dark or a bright pen, and take the photo from nearer"
    )]
    Blank,
}

/// The drawing in the bytes of a PNG or a JPEG.
pub fn cut_out(file: &[u8]) -> Result<Cutout, Problem> {
    Cutout::cropped(&paper::remove(&decode::upright(file)?)).ok_or(Problem::Blank)
}
