//! Makes a large picture small as its rows arrive, so that it is never in memory whole.

use super::grid::Grid;

/// The longer side of what is looked at. A pencil's line is still a pixel wide at this size.
pub const SIDE: u16 = 800;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// Each pixel of the result is the mean of a square, in which a transparent pixel has no colour.
pub struct Shrinker {
    square: usize,
    /// For each square: the sums of red, green and blue times the opacity, of that, and of 1.
    sums: Grid<[u32; 5]>,
}

impl Shrinker {
    /// Neither side may be 0, or more than 65,535.
    pub fn new(width: usize, height: usize) -> Self {
        let square = width.max(height).div_ceil(SIDE.into());
        Self {
            square,
            sums: Grid::new(width.div_ceil(square), height.div_ceil(square), |_, _| [0; 5]),
        }
    }

    pub fn add_row(&mut self, y: usize, pixels: impl Iterator<Item = (usize, Pixel)>) {
        let first = y / self.square * self.sums.width;
        for (x, pixel) in pixels {
            let [red, green, blue, opacity] = pixel.map(u32::from);
            let Some(sums) = self.sums.cells.get_mut(first + x / self.square) else { return };
            for (sum, part) in
                sums.iter_mut().zip([red * opacity, green * opacity, blue * opacity, opacity, 1])
            {
                *sum += part;
            }
        }
    }

    pub fn finish(self) -> Grid<Pixel> {
        let mean = |sum: u32, count: u32| u8::try_from(sum / count.max(1)).unwrap_or(u8::MAX);
        self.sums.map(|[red, green, blue, opacity, count]| {
            [mean(red, opacity), mean(green, opacity), mean(blue, opacity), mean(opacity, count)]
        })
    }
}
