//! A sprite or a letter.

use embedded_graphics::prelude::Point;

use super::px;

#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// The lit pixels.
    pub points: Vec<Point>,
}

impl Bitmap {
    /// From rows of text, in which `#` or a capital is a lit pixel.
    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a str>) -> Self {
        let mut bitmap = Self::default();
        for row in rows {
            for (x, _) in
                row.match_indices(|pixel: char| pixel == '#' || pixel.is_ascii_uppercase())
            {
                bitmap.points.push(Point::new(px(x), bitmap.height));
            }
            bitmap.width = bitmap.width.max(px(row.len()));
            bitmap.height += 1;
        }
        bitmap
    }

    pub fn mirrored(&self) -> Self {
        let points = self.points.iter().map(|point| Point::new(self.width - 1 - point.x, point.y));
        Self { points: points.collect(), ..*self }
    }

    pub fn lowered(mut self, rows: i32) -> Self {
        for point in &mut self.points {
            point.y += rows;
        }
        self
    }
}
