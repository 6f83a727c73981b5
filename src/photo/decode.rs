//! A PNG or a JPEG as a few pixels, the right way up.

use std::io::{Cursor, ErrorKind, Read};

use jpeg_decoder::CodingProcess;

use super::grid::Grid;
use super::problem::MOST_PIXELS;
use super::shrink::{Pixel, SIDE, Shrinker};
use super::{MOST_BYTES, Problem, memory};

/// The passes of an interlaced PNG: each one's first column and row, and its steps across and down.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

const END_OF_A_JPEG: [u8; 2] = [0xFF, 0xD9];

/// What loading a picture takes, beside the coefficients of a progressive JPEG.
const WORKING_MEMORY: u64 = 32 << 20;

/// The limits are checked before any pixel is decoded.
pub fn upright(file: &[u8]) -> Result<Grid<Pixel>, Problem> {
    let (pixels, exif) = match file {
        _ if file.len() > MOST_BYTES => return Err(Problem::TooManyBytes),
        [0x89, b'P', b'N', b'G', ..] => png(file)?,
        [0xFF, 0xD8, ..] => jpeg(file)?,
        _ => return Err(Problem::OtherFormat),
    };
    // A camera stores the pixels as its sensor saw them, and notes how it was held.
    let exif = exif.and_then(|raw| exif::Reader::new().read_raw(raw).ok());
    let held = exif
        .and_then(|it| it.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0));
    let (right, bottom) = (pixels.width - 1, pixels.height - 1);
    let (width, height) =
        if matches!(held, Some(5..=8)) { (bottom, right) } else { (right, bottom) };
    Ok(Grid::new(width + 1, height + 1, |x, y| match held {
        Some(2) => pixels.at(right - x, y),
        Some(3) => pixels.at(right - x, bottom - y),
        Some(4) => pixels.at(x, bottom - y),
        Some(5) => pixels.at(y, x),
        Some(6) => pixels.at(y, bottom - x),
        Some(7) => pixels.at(right - y, bottom - x),
        Some(8) => pixels.at(right - y, x),
        _ => pixels.at(x, y),
    }))
}

/// The pixels, and the EXIF data if there is any.
type Decoded = (Grid<Pixel>, Option<Vec<u8>>);

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::Damaged(error.to_string())
}

fn check_size(width: u32, height: u32) -> Result<(usize, usize), Problem> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS || width.max(height) > u16::MAX.into() {
        Err(Problem::TooManyPixels)
    } else if width == 0 || height == 0 {
        Err(damaged("it has no pixels"))
    } else {
        Ok((width as usize, height as usize))
    }
}

fn png(file: &[u8]) -> Result<Decoded, Problem> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = check_size(header.width, header.height)?;
    let passes = if header.interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] };
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (mut shrinker, samples) =
        (Shrinker::new(width, height), reader.output_color_type().0.samples());
    let pixel = |pixel: &[u8]| match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, opacity] => [grey, grey, grey, opacity],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    };
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(down) {
            let row = reader
                .next_row()
                .map_err(damaged)?
                .ok_or_else(|| damaged("some rows are missing"))?;
            let pixels = row.data().chunks_exact(samples).map(pixel);
            shrinker.add_row(y, (left..width).step_by(across).zip(pixels));
        }
    }
    Ok((shrinker.finish(), reader.info().exif_metadata.as_deref().map(Vec::from)))
}

fn jpeg(file: &[u8]) -> Result<Decoded, Problem> {
    match jpeg_from(file) {
        Err(Problem::Unreadable(error)) if error.kind() == ErrorKind::UnexpectedEof => {}
        decoded => return decoded,
    }
    // Some programs leave the end marker out. The decoder makes up whatever is missing before a
    // marker, so the picture is whole only if it stays the same with other bytes put in there.
    let ended = jpeg_from(file.chain(&END_OF_A_JPEG[..]));
    let padded = jpeg_from(file.chain(&[0xA5; 4096][..]).chain(&END_OF_A_JPEG[..]));
    match (ended, padded) {
        (Ok(ended), Ok(padded)) if ended.0 == padded.0 => Ok(ended),
        _ => Err(damaged("it has been cut short")),
    }
}

fn jpeg_from(file: impl Read) -> Result<Decoded, Problem> {
    let problem = |error| match error {
        jpeg_decoder::Error::Io(error) => Problem::Unreadable(error),
        other => damaged(other),
    };
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(problem)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no picture"))?;
    let (width, height) = check_size(info.width.into(), info.height.into())?;
    let pixel_bytes = info.pixel_format.pixel_bytes();
    // A progressive JPEG is held whole, with up to two bytes for each colour of each pixel.
    let needed = WORKING_MEMORY + 2 * (width * height * pixel_bytes) as u64;
    match info.coding_process {
        CodingProcess::Lossless => return Err(Problem::OtherFormat),
        CodingProcess::DctProgressive if !memory::can_spare(needed) => {
            return Err(Problem::TooLittleMemory { megabytes: needed >> 20 });
        }
        _ => {}
    }
    // Any other can be decoded at as little as an eighth of its size, in far less time and memory.
    let (width, height) = decoder.scale(SIDE, SIDE).map_err(problem)?;
    let (width, height) = check_size(width.into(), height.into())?;
    let samples = decoder.decode().map_err(problem)?;
    if samples.len() < width * height * pixel_bytes {
        return Err(damaged("some of its pixels are missing"));
    }
    let pixel = |pixel: &[u8]| match *pixel {
        [red, green, blue] => [red, green, blue, u8::MAX],
        [cyan, magenta, yellow, black] => {
            let [red, green, blue] =
                [cyan, magenta, yellow].map(|ink| (!ink).saturating_sub(black));
            [red, green, blue, u8::MAX]
        }
        _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
    };
    let mut shrinker = Shrinker::new(width, height);
    for (y, row) in samples.chunks_exact(width * pixel_bytes).enumerate() {
        shrinker.add_row(y, row.chunks_exact(pixel_bytes).map(pixel).enumerate());
    }
    Ok((shrinker.finish(), decoder.exif_data().map(Vec::from)))
}
