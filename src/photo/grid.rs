//! Something for each pixel of a picture.

use std::ops::Range;

/// The columns and the rows that some cells span.
pub struct Bounds {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Bounds {
    pub fn longer_side(&self) -> usize {
        self.columns.len().max(self.rows.len())
    }

    pub fn area(&self) -> usize {
        self.columns.len() * self.rows.len()
    }
}

/// The value that so many thousandths of some values lie below.
pub fn quantile(values: impl Iterator<Item = u8>, thousandths: usize) -> u8 {
    let mut counts = [0; 256];
    for value in values {
        counts[usize::from(value)] += 1;
    }
    let (wanted, mut below) = (counts.iter().sum::<usize>() * thousandths / 1000, 0);
    let is_past = |&value: &u8| {
        below += counts[usize::from(value)];
        below > wanted
    };
    (0..=u8::MAX).find(is_past).unwrap_or(0)
}

#[derive(Clone, PartialEq, Eq)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height {
            cells.extend((0..width).map(|x| cell(x, y)));
        }
        Self { width, height, cells }
    }

    pub fn at(&self, x: usize, y: usize) -> T {
        self.cells[y * self.width + x]
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// With another grid of the same size.
    pub fn zip<U: Copy, V>(&self, other: &Grid<U>, join: impl Fn(T, U) -> V) -> Grid<V> {
        let cells = self.cells.iter().zip(&other.cells).map(|(&own, &it)| join(own, it)).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    pub fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }

    /// `None` if there are no places.
    pub fn bounds_of(&self, places: impl Iterator<Item = usize> + Clone) -> Option<Bounds> {
        let (columns, rows) =
            (places.clone().map(|it| it % self.width), places.map(|it| it / self.width));
        Some(Bounds {
            columns: columns.clone().min()?..columns.max()? + 1,
            rows: rows.clone().min()?..rows.max()? + 1,
        })
    }

    pub fn bounds_where(&self, holds: impl Fn(T) -> bool) -> Option<Bounds> {
        self.bounds_of((0..self.cells.len()).filter(|&place| holds(self.cells[place])))
    }

    pub fn cropped(&self, Bounds { columns, rows }: &Bounds) -> Self {
        Self::new(columns.len(), rows.len(), |x, y| self.at(columns.start + x, rows.start + y))
    }

    /// Each cell becomes what `pick` keeps of all those within so many columns and rows of it.
    pub fn spread(&self, radius: usize, pick: impl Fn(T, T) -> T) -> Self {
        let (mut grid, mut reached) = (self.clone(), 0);
        let (right, bottom) = (self.width - 1, self.height - 1);
        while reached < radius {
            // Each round more than doubles the reach.
            let step = (reached + 1).min(radius - reached);
            let three = |one, two, three| pick(pick(one, two), three);
            grid = Self::new(self.width, self.height, |x, y| {
                three(
                    grid.at(x.saturating_sub(step), y),
                    grid.at(x, y),
                    grid.at(right.min(x + step), y),
                )
            });
            grid = Self::new(self.width, self.height, |x, y| {
                three(
                    grid.at(x, y.saturating_sub(step)),
                    grid.at(x, y),
                    grid.at(x, bottom.min(y + step)),
                )
            });
            reached += step;
        }
        grid
    }

    pub fn border(&self) -> impl Iterator<Item = T> + Clone {
        let ends =
            [0, self.height - 1].into_iter().flat_map(|y| (0..self.width).map(move |x| (x, y)));
        let sides =
            [0, self.width - 1].into_iter().flat_map(|x| (0..self.height).map(move |y| (x, y)));
        ends.chain(sides).map(|(x, y)| self.at(x, y))
    }

    /// The places of the cells above, below and beside a cell. One on the border has fewer than four.
    pub fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> + use<T> {
        let (x, y, width) = (place % self.width, place / self.width, self.width);
        let each = [
            (x > 0).then(|| place - 1),
            (x + 1 < width).then(|| place + 1),
            (y > 0).then(|| place - width),
            (y + 1 < self.height).then(|| place + width),
        ];
        each.into_iter().flatten()
    }

    pub fn is_on_the_border(&self, place: usize) -> bool {
        self.neighbours(place).count() < 4
    }
}

impl Grid<bool> {
    /// The places of each connected patch of cells that have a value.
    pub fn patches(&self, value: bool) -> Vec<Vec<usize>> {
        let mut waiting: Vec<_> = self.cells.iter().map(|&cell| cell == value).collect();
        let mut patches = Vec::new();
        for first in 0..waiting.len() {
            if !std::mem::take(&mut waiting[first]) {
                continue;
            }
            let (mut patch, mut done) = (vec![first], 0);
            while let Some(&place) = patch.get(done) {
                patch.extend(
                    self.neighbours(place).filter(|&next| std::mem::take(&mut waiting[next])),
                );
                done += 1;
            }
            patches.push(patch);
        }
        patches
    }

    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell).count()
    }

    /// A grid of this size that has only some places set.
    pub fn with_only(&self, places: impl IntoIterator<Item = usize>) -> Self {
        let mut grid = self.map(|_| false);
        for place in places {
            grid.cells[place] = true;
        }
        grid
    }

    pub fn grown(&self, radius: usize) -> Self {
        self.spread(radius, bool::max)
    }

    /// The cells that are not set, and that the set ones enclose.
    pub fn holes(&self) -> Self {
        let is_enclosed = |patch: &Vec<usize>| !patch.iter().any(|&it| self.is_on_the_border(it));
        self.with_only(self.patches(false).into_iter().filter(is_enclosed).flatten())
    }
}
