//! A PNG or a JPEG as a few pixels, the right way up.

use std::io::Cursor;

use super::grid::Grid;
use super::{MOST_BYTES, MOST_PIXELS, Problem};

/// The longer side of what is looked at. A felt pen's line is still two pixels wide at this size.
const SIDE: u16 = 400;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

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

fn check_size(width: u32, height: u32) -> Result<(), Problem> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        Err(Problem::TooManyPixels)
    } else {
        Ok(())
    }
}

fn png(file: &[u8]) -> Result<Decoded, Problem> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (mut samples, size) =
        (Vec::new(), reader.output_buffer_size().ok_or(Problem::TooManyPixels)?);
    samples.try_reserve_exact(size).map_err(std::io::Error::from)?;
    samples.resize(size, 0);
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let size = (frame.width as usize, frame.height as usize);
    let pixels = shrunk(&samples, size, frame.color_type.samples(), |pixel| match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, opacity] => [grey, grey, grey, opacity],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    })?;
    Ok((pixels, reader.info().exif_metadata.as_deref().map(Vec::from)))
}

fn jpeg(file: &[u8]) -> Result<Decoded, Problem> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no picture"))?;
    check_size(info.width.into(), info.height.into())?;
    if info.coding_process == jpeg_decoder::CodingProcess::Lossless {
        return Err(Problem::OtherFormat);
    }
    // A JPEG can be decoded at as little as an eighth of its size, in far less time and memory.
    let (width, height) = decoder.scale(SIDE, SIDE).map_err(damaged)?;
    let samples = decoder.decode().map_err(damaged)?;
    let pixels = shrunk(
        &samples,
        (width.into(), height.into()),
        info.pixel_format.pixel_bytes(),
        |pixel| match *pixel {
            [red, green, blue] => [red, green, blue, u8::MAX],
            [cyan, magenta, yellow, black] => {
                let [red, green, blue] =
                    [cyan, magenta, yellow].map(|ink| (!ink).saturating_sub(black));
                [red, green, blue, u8::MAX]
            }
            _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
        },
    )?;
    Ok((pixels, decoder.exif_data().map(Vec::from)))
}

/// Each pixel of the result is the mean of a square, in which a transparent pixel has no colour.
fn shrunk(
    samples: &[u8],
    (width, height): (usize, usize),
    pixel_bytes: usize,
    pixel: impl Fn(&[u8]) -> Pixel,
) -> Result<Grid<Pixel>, Problem> {
    if width * height == 0 || samples.len() < width * height * pixel_bytes {
        return Err(damaged("some of its pixels are missing"));
    }
    let side = width.max(height).div_ceil(SIDE.into());
    Ok(Grid::new(width.div_ceil(side), height.div_ceil(side), |x, y| {
        let (mut sums, mut opacities, mut count) = ([0_u64; 3], 0, 0);
        for row in y * side..height.min((y + 1) * side) {
            let (from, to) = (row * width + x * side, row * width + width.min((x + 1) * side));
            for [colour @ .., opacity] in
                samples[from * pixel_bytes..to * pixel_bytes].chunks(pixel_bytes).map(&pixel)
            {
                for (sum, part) in sums.iter_mut().zip(colour) {
                    *sum += u64::from(part) * u64::from(opacity);
                }
                (opacities, count) = (opacities + u64::from(opacity), count + 1);
            }
        }
        let mean = |sum: u64, count: u64| u8::try_from(sum / count.max(1)).unwrap_or(u8::MAX);
        let [red, green, blue] = sums.map(|sum| mean(sum, opacities));
        [red, green, blue, mean(opacities, count)]
    }))
}
