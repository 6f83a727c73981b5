//! Something for each pixel of a picture.

#[derive(Clone, PartialEq, Eq)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        Self {
            width,
            height,
            cells: (0..width * height).map(|i| cell(i % width, i / width)).collect(),
        }
    }

    pub fn at(&self, x: usize, y: usize) -> T {
        self.cells[y * self.width + x]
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

    /// Spreads a value to the cells beside it, so many times.
    pub fn spread(&mut self, value: bool, times: usize) {
        for _ in 0..times {
            let before = self.cells.clone();
            for place in (0..before.len()).filter(|&place| before[place] == value) {
                for next in self.neighbours(place) {
                    self.cells[next] = value;
                }
            }
        }
    }
}
