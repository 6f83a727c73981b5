//! A drawing with nothing around it, in few pixels and few colours.

use super::grid::Grid;

/// No display draws a figure larger than this, either way.
pub(super) const SIDE: usize = 48;

/// One of five levels each of red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

impl Colour {
    pub const COUNT: u8 = 125;
    pub const WHITE: Self = Self(Self::COUNT - 1);

    pub fn nearest(rgb: [u8; 3]) -> Self {
        Self(rgb.into_iter().fold(0, |number, part| {
            5 * number + part.saturating_add(32) / 64 + u8::from(part >= 224)
        }))
    }

    pub fn rgb(self) -> [u8; 3] {
        [self.0 / 25, self.0 / 5 % 5, self.0 % 5].map(|level| level.saturating_mul(64))
    }

    /// From 0 for black to 255 for white, as the eye sees it.
    pub fn brightness(self) -> u32 {
        let [red, green, blue] = self.rgb().map(u32::from);
        (3 * red + 6 * green + blue) / 10
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Cutout(pub Grid<Option<Colour>>);

impl Cutout {
    /// `None` if nothing is there.
    pub(super) fn cropped(whole: &Grid<Option<Colour>>) -> Option<Self> {
        let cropped = Self(whole.cropped(&whole.bounds_where(|it| it.is_some())?));
        let Grid { width, height, .. } = cropped.0;
        let (width, height) = cropped.size_within(SIDE.min(width), SIDE.min(height));
        Some(cropped.scaled(width, height))
    }

    /// The largest size of its own proportions that fits.
    pub fn size_within(&self, width: usize, height: usize) -> (usize, usize) {
        let Grid { width: own_width, height: own_height, .. } = self.0;
        if own_width * height > own_height * width {
            (width, (own_height * width).div_ceil(own_width))
        } else {
            ((own_width * height).div_ceil(own_height), height)
        }
    }

    /// Each pixel gets the commonest colour of those that it covers, so that colours stay pure. A
    /// line that only crosses a pixel still fills it, and ink counts for more than paper.
    #[must_use]
    pub fn scaled(&self, width: usize, height: usize) -> Self {
        let covered = |at: usize, size: usize, own: usize| {
            let first = at * own / size;
            first..((at + 1) * own / size).max(first + 1)
        };
        Self(Grid::new(width, height, |x, y| {
            let (columns, rows) =
                (covered(x, width, self.0.width), covered(y, height, self.0.height));
            let (mut votes, mut drawn) = ([0; Colour::COUNT as usize], 0);
            for y in rows.clone() {
                for colour in columns.clone().filter_map(|x| self.0.at(x, y)) {
                    votes[usize::from(colour.0)] += if colour == Colour::WHITE { 1 } else { 3 };
                    drawn += 1;
                }
            }
            let commonest = (0..Colour::COUNT).max_by_key(|&it| votes[usize::from(it)]);
            commonest.map(Colour).filter(|_| drawn >= columns.len().min(rows.len()))
        }))
    }

    /// A PNG of about a kilobyte, which is cut out to the same drawing again.
    #[cfg(any(test, feature = "cli", feature = "web"))]
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        // A transparent margin marks it as a picture that has no paper.
        let (width, height) = (self.0.width + 1, self.0.height);
        let mut samples = Vec::new();
        for row in self.0.cells.chunks(self.0.width) {
            for cell in row.iter().chain([&None]) {
                let [red, green, blue] = cell.map(Colour::rgb).unwrap_or_default();
                samples.extend([red, green, blue, if cell.is_some() { u8::MAX } else { 0 }]);
            }
        }
        let mut file = Vec::new();
        let [width, height] = [width, height].map(|side| u32::try_from(side).unwrap_or(0));
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_compression(png::Compression::High);
        encoder.write_header()?.write_image_data(&samples)?;
        Ok(file)
    }
}
