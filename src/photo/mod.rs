//! A photo or a file of a child's drawing, made into a small figure with nothing around it.
//!
//! The steps are `decode`, then `sheet` to find what was drawn on, `ink` to tell the drawing from
//! that, and `figure` to make one whole shape of it.

mod cutout;
mod decode;
mod figure;
mod grid;
mod ink;
mod memory;
mod ruling;
mod sheet;
mod shrink;
mod source;
#[cfg(test)]
pub mod tests;

pub use cutout::{Colour, Cutout};
use sheet::Subject;
pub use source::{Refusal, Source};

/// The most bytes and pixels that a picture may have. A phone of "50 megapixels" makes a few more.
pub const MOST_BYTES: usize = 32 << 20;
const MOST_PIXELS: u64 = 52_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is a link to a place outside the puzzle's folder: copy the picture there")]
    Outside,
    #[error("it is larger than the limit of 32 MB: save a smaller copy")]
    TooManyBytes,
    #[error(
        "it has more than the limit of 52 megapixels, or of 65,535 pixels a side: save a smaller copy"
    )]
    TooManyPixels,
    #[error(
        "it is a progressive JPEG, which needs {megabytes} MB of free memory, and this machine has less: save a smaller copy, or one that is not progressive"
    )]
    TooLittleMemory { megabytes: u64 },
    #[error("it is neither a PNG nor a JPEG, whatever its name says: save it as one of those")]
    OtherFormat,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("no figure was found in it: draw one animal on plain paper, and let it fill the photo")]
    Blank,
}

/// The drawing in the bytes of a PNG or a JPEG.
pub fn cut_out(file: &[u8]) -> Result<Cutout, Problem> {
    let figure = match sheet::find(decode::upright(file)?) {
        Subject::Paper { photo, sheet } => {
            ink::find(&photo, &sheet).and_then(|ink| figure::on_paper(&ink))
        }
        Subject::Lines(lines) => Some(figure::filled(&lines)),
        Subject::Figure(figure) => Some(figure),
    };
    figure.as_ref().and_then(Cutout::cropped).ok_or(Problem::Blank)
}

/// The same for the page's pad, on which whatever is not transparent was drawn.
#[cfg(any(test, feature = "web"))]
pub fn cut_out_of_the_pad(png: &[u8]) -> Result<Cutout, Problem> {
    let lines = sheet::opaque_colours(&decode::upright(png)?);
    Cutout::cropped(&figure::filled(&lines)).ok_or(Problem::Blank)
}
