//! The parts that every screen of the game has.

use std::ops::Range;

use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::stage::Set;
use crate::render::stage::tags::{self, Tag};
use crate::render::{art, hints};
use crate::view::{Field, Figure, GameView, Scenery};

pub const ICONS_HEIGHT: i32 = 9;
const ICON_PITCH: i32 = 15;

/// In colour, the rows of the sky, where the picked one and the score are, and the row of the horizon.
pub const SKY: i32 = 26;
pub const HORIZON: i32 = 36;

/// The columns at each edge that a button's tab may have.
const TAB: i32 = 12;

pub struct Zones {
    pub field: Range<i32>,
    /// The first row of the icons.
    pub icons: i32,
    /// Whether an icon is picked that has no row for its label, which then lies over the field.
    names_an_icon: bool,
    has_a_label: bool,
}

impl Zones {
    /// A board on an OLED needs all its rows, and has no label above it.
    pub fn new(canvas: &Canvas<'_>, view: &GameView) -> Self {
        let icons = canvas.height - ICONS_HEIGHT;
        if canvas.is_colour() {
            return Self {
                field: SKY..icons - Font::Small.height() - 1,
                icons,
                names_an_icon: false,
                has_a_label: true,
            };
        }
        let is_a_board = matches!(view.field, Field::Board(_));
        let has_a_label = canvas.is_tall() && !is_a_board;
        let names_an_icon = canvas.is_tall()
            && is_a_board
            && (view.first_icon()..view.list.labels.len()).contains(&view.list.selected);
        let field = if has_a_label {
            Font::Small.height()..icons - 1
        } else {
            0..icons - i32::from(canvas.is_tall())
        };
        Self { field, icons, names_an_icon, has_a_label }
    }

    pub fn height(&self) -> i32 {
        self.field.end - self.field.start
    }

    /// The land behind a field that is not a board.
    pub fn landscape(&self, canvas: &mut Canvas<'_>, scenery: Scenery) {
        canvas.within(0..self.field.end, |canvas| Set::still(scenery).backdrop(canvas, HORIZON, 0));
    }

    /// The score, and the score that earns three stars. They are in the sky, or beside the icons.
    pub fn gauges(
        &self,
        canvas: &mut Canvas<'_>,
        (sign, number): (&'static str, usize),
        aim: Option<usize>,
    ) {
        let (score, aim) = (Tag::gauge(sign, number), aim.map(|aim| Tag::gauge("star", aim)));
        let room = canvas.width / 2 - 2 * ICON_PITCH;
        let margin = if canvas.is_colour() { TAB } else { hints::GUTTER };
        if canvas.is_colour() {
            let left = canvas.width
                - margin
                - aim.iter().chain([&score]).map(|it| tags::width(it)).max().unwrap_or(0)
                - 1;
            let rows = tags::HEIGHT * (1 + i32::from(aim.is_some()));
            canvas.scenery(None, |canvas| {
                canvas.plate(Ink::named("tab"), (left - 2, 1), (canvas.width - margin, rows + 2));
            });
            for (i, gauge) in (0..).zip([score].iter().chain(&aim)) {
                tags::draw(canvas, gauge, At::Left(left), 2 + tags::HEIGHT * i);
            }
        } else {
            let shown =
                if margin + tags::width(&score) <= room + 2 { &score[..] } else { &score[1..] };
            tags::draw(canvas, shown, At::Left(margin), self.icons);
            if let Some(aim) = aim.filter(|aim| margin + tags::width(aim) <= room) {
                tags::draw(canvas, &aim, At::Right(canvas.width - margin), self.icons);
            }
        }
    }

    /// In colour, the large picture of the one who is picked, with its numbers in up to two rows.
    pub fn portrait(canvas: &mut Canvas<'_>, figure: Figure, rows: &[Vec<Tag>]) {
        if !canvas.is_colour() {
            return;
        }
        let (sprite, widest) =
            (art::large(figure), rows.iter().map(|row| tags::width(row) + 3).max().unwrap_or(0));
        let beside = TAB + 3 + sprite.width;
        canvas.scenery(None, |canvas| {
            canvas.plate(Ink::named("tab"), (TAB, 0), (beside + widest, SKY - 2));
        });
        canvas.figure(sprite, At::Left(TAB + 2), 1);
        for (i, row) in (0..).zip(rows) {
            tags::draw(canvas, row, At::Left(beside + 1), 13 - 5 * px(rows.len()) + 10 * i);
        }
    }

    /// The icons, the label, and what the buttons do.
    pub fn controls(&self, canvas: &mut Canvas<'_>, view: &GameView) {
        let label = view.heading.as_ref().or(view.list.labels.get(view.list.selected));
        let label = label.map(|label| canvas.say(label)).unwrap_or_default();
        let mut left = canvas.width / 2 - ICON_PITCH * px(view.icons.len()) / 2 + 2;
        for (entry, &figure) in (view.first_icon()..).zip(&view.icons) {
            self.icon(canvas, figure, left, entry, entry == view.list.selected);
            left += ICON_PITCH;
        }
        if self.names_an_icon {
            let left = canvas.width - canvas.measure(Font::Small, &label) - 3;
            canvas.paint(Ink::BACKGROUND, (left, 0), (canvas.width - 1, Font::Small.height()));
            canvas.label_within(canvas.width, Font::Small, &label, At::Right(canvas.width), 0);
        } else if self.has_a_label {
            canvas.aside(
                Font::Small,
                &label,
                if canvas.is_colour() { self.field.end + 1 } else { 0 },
            );
        } else {
            canvas.caption(label, 0);
        }
        hints::without_words(canvas, &view.hints);
    }

    fn icon(
        &self,
        canvas: &mut Canvas<'_>,
        figure: Figure,
        left: i32,
        entry: usize,
        is_picked: bool,
    ) {
        let sprite = art::tiny(figure);
        let (from, to) =
            ((left, self.icons), (left + ICON_PITCH - 3, self.icons + ICONS_HEIGHT - 1));
        let icon = |canvas: &mut Canvas<'_>| {
            canvas.sprite(
                sprite,
                At::Centre(left + ICON_PITCH / 2 - 1),
                to.1 - 7 + i32::from(sprite.height < 7),
            );
        };
        if is_picked {
            canvas.highlight(from, to, icon);
        } else {
            icon(canvas);
        }
        canvas.touchable(entry, (left - 1, self.icons - 1), (to.0 + 1, to.1 + 2));
    }
}
