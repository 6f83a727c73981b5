//! What the tests insist that no drawing has.

use std::convert::Infallible;

use embedded_graphics::prelude::{Point, PointsIter};
use embedded_graphics::primitives::Rectangle;
use rustc_hash::FxHashSet;

use super::bitmap::{Bitmap, Look};
use super::drawing::{Drawing, Mark, Shape, Touchable};
use super::ink::Ink;

impl Drawing {
    /// The first text or sprite that is cut off or runs into something else, or the first shape
    /// that crosses any text.
    pub fn blemish(&self) -> Option<String> {
        let mut lit = FxHashSet::default();
        let mut text_boxes: Vec<Rectangle> = Vec::new();
        for mark in
            self.marks.iter().filter(|mark| !mark.clip.is_behind && !mark.clip.area.is_zero_sized())
        {
            let (mut points, area) = (points(&mark.shape), mark.clip.area);
            let name = match &mark.shape {
                Shape::Text(_, text, _) => format!("{text:?}"),
                Shape::Sprite(_, _, corner) => format!("the sprite at {corner}"),
                _ => String::new(),
            };
            let is_cut = |point: &Point| {
                let is_beside = !area.columns().contains(&point.x);
                is_beside || !area.contains(*point) && !mark.clip.is_scrolling
            };
            if !name.is_empty() && !mark.clip.is_moving && points.iter().any(is_cut) {
                return Some(format!("{name} is cut off"));
            }
            points.retain(|&point| area.contains(point));
            let is_on_text = |point: &Point| text_boxes.iter().any(|text| text.contains(*point));
            if name.is_empty() && points.iter().any(is_on_text) {
                return Some("a shape crosses text".into());
            }
            // Dark text and icons lie on a highlight, and must lie wholly on it.
            let is_dark = mark.ink == Ink::BACKGROUND;
            if !name.is_empty()
                && !mark.clip.is_moving
                && points.iter().any(|point| lit.contains(point) != is_dark)
            {
                return Some(format!("{name} runs into something"));
            }
            if let Shape::Text(font, text, _) = &mark.shape {
                if let Some(letter) = text.chars().find(|&letter| !font.has(letter)) {
                    return Some(format!("the font lacks {letter:?}"));
                }
                text_boxes.extend(bounding_box(&points));
            }
            if is_dark {
                for point in &points {
                    lit.remove(point);
                }
            } else if !mark.clip.is_moving {
                lit.extend(points);
            }
        }
        self.is_cut_off.then(|| "a text is shortened".into())
    }
}

impl Drawing {
    /// The rows that are drawn of each sprite that a test picks by its bitmap and its bounds.
    fn heights(&self, is_picked: impl Fn(&Bitmap, Rectangle) -> bool) -> Vec<u32> {
        let height = |mark: &Mark| {
            let Shape::Sprite(sprite, ..) = mark.shape else { return None };
            let bounds = bounding_box(&points(&mark.shape)).filter(|_| !mark.clip.is_behind)?;
            is_picked(sprite, bounds).then_some(bounds.size.height)
        };
        self.marks.iter().filter_map(height).collect()
    }

    pub fn heights_of_digits(&self) -> Vec<u32> {
        self.heights(|sprite, _| sprite.is_angular)
    }

    /// Of the tallest picture on which a finger picks an entry, or with none of any picture.
    pub fn tallest_picture(&self, entry: Option<usize>) -> Option<u32> {
        let is_there = |Point { x, y }| {
            entry.is_none_or(|it| self.touchable_at(x, y) == Some(Touchable::Entry(it)))
        };
        self.heights(|_, bounds| is_there(bounds.center())).into_iter().max()
    }
}

/// Two outlines may touch, so they are left out.
fn points(shape: &Shape) -> Vec<Point> {
    if let Shape::Sprite(sprite, Look::Painted { doublings, is_outlined: true }, corner) = *shape {
        return points(&Shape::Sprite(
            sprite,
            Look::Painted { doublings, is_outlined: false },
            corner,
        ));
    }
    let mut points = Vec::new();
    let Ok(()) = shape.each_part(|part, _| {
        points.extend(part.points());
        Ok::<(), Infallible>(())
    });
    points
}

fn bounding_box(points: &[Point]) -> Option<Rectangle> {
    let top_left = points.iter().copied().reduce(Point::component_min)?;
    Some(Rectangle::with_corners(top_left, points.iter().copied().reduce(Point::component_max)?))
}

mod tests {
    use embedded_graphics::prelude::Size;

    use crate::render::canvas::{At, Canvas};
    use crate::render::font::Font;
    use crate::render::labels::Labels;
    use crate::render::{Medium, Surface};
    use crate::words::Words;

    fn blemish(draw: impl FnOnce(&mut Canvas<'_>)) -> String {
        let (words, labels) = (Words::english(), Labels::default());
        let mut canvas = Canvas::new(
            Surface { size: Size::new(128, 32), medium: Medium::Monochrome, corners: None },
            &words,
            &labels,
        );
        canvas.text(Font::Body, "one two", At::Left(0), 10);
        draw(&mut canvas);
        canvas.finish().blemish().unwrap_or_default()
    }

    #[test]
    fn text_that_is_cut_off_at_any_edge_or_overlaps_is_a_blemish() {
        let tale_at = |x, y| blemish(|canvas| canvas.text(Font::Body, "Tale", At::Left(x), y));
        for (x, y) in [(-1, 0), (120, 0), (60, -4), (60, 27)] {
            assert_eq!(tale_at(x, y), "\"Tale\" is cut off");
        }
        assert_eq!(tale_at(2, 10), "\"Tale\" runs into something");
        assert_eq!(tale_at(60, 22), "");
    }

    #[test]
    fn a_shape_over_text_is_a_blemish() {
        assert_eq!(blemish(|canvas| canvas.fill((0, 15), (40, 15))), "a shape crosses text");
        assert_eq!(blemish(|canvas| canvas.dots((19, 0), (19, 31), 2)), "a shape crosses text");
        assert_eq!(blemish(|canvas| canvas.outline((50, 10), (60, 20))), "");
    }
}
