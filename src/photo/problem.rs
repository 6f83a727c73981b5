//! The limits of a photo, and why one is refused.

/// The most bytes and pixels that a picture may have. A phone of "50 megapixels" makes a few more.
pub const MOST_BYTES: usize = 32 << 20;

pub const MOST_PIXELS: u64 = 52_000_000;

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
