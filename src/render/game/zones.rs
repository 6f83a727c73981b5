//! The parts that every screen of the game has.

use std::ops::Range;

use crate::puzzle::Side;
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::stage::Set;
use crate::render::stage::tags::{self, Tag};
use crate::render::{art, hints};
use crate::view::{Field, Figure, GameView, Picture, Scenery};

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
    /// Whether a picked icon's label, or a heading, has no row of its own, and then lies over the field.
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
            && (view.heading.is_some()
                || (view.first_icon()..view.list.labels.len()).contains(&view.list.selected));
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
    /// There the score's sign gives way to the player whose turn it is.
    pub fn gauges(
        &self,
        canvas: &mut Canvas<'_>,
        score: &[Tag],
        aim: &[Tag],
        turn: Option<Figure>,
    ) {
        if canvas.is_colour() {
            let rows: Vec<_> = [score, aim].into_iter().filter(|row| !row.is_empty()).collect();
            if let Some(widest) = rows.iter().map(|row| tags::width(row)).max() {
                let (left, bottom) =
                    (canvas.width - TAB - widest - 1, tags::HEIGHT * px(rows.len()) + 2);
                canvas.scenery(None, |canvas| {
                    canvas.plate(Ink::named("tab"), (left - 2, 1), (canvas.width - TAB, bottom));
                });
                for (i, row) in (0..).zip(rows) {
                    tags::draw(canvas, row, At::Left(left), 2 + tags::HEIGHT * i);
                }
            }
            if let Some(sprite) = turn.map(art::tiny) {
                let corner = (TAB + sprite.width + 5, canvas.height - 1);
                canvas.scenery(None, |canvas| {
                    canvas.plate(Ink::ACCENT, (TAB, self.icons - 1), corner);
                });
                canvas.figure(sprite, At::Left(TAB + 3), self.icons);
            }
            return;
        }
        let (mut left, room) = (hints::GUTTER, Self::room_beside_the_icons(canvas));
        let mut shown = if tags::width(score) <= room + 2 { score } else { &score[1..] };
        if let Some(sprite) = turn.map(art::tiny) {
            left += sprite.width + 2;
            shown = if let [Tag::Sign(_), rest @ ..] = score { rest } else { score };
        }
        // Where both do not fit, the player's picture gives way to the score.
        if turn.is_some() && left + tags::width(shown) > hints::GUTTER + room + 2 {
            return self.gauges(canvas, score, aim, None);
        }
        turn.inspect(|&it| canvas.sprite(art::tiny(it), At::Left(hints::GUTTER), self.icons));
        tags::draw(canvas, shown, At::Left(left), self.icons);
        if tags::width(aim) <= room {
            tags::draw(canvas, aim, At::Right(canvas.width - hints::GUTTER), self.icons);
        }
    }

    /// For each gauge, on a display of one colour.
    fn room_beside_the_icons(canvas: &Canvas<'_>) -> i32 {
        canvas.width / 2 - 2 * ICON_PITCH - hints::GUTTER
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
            let shown = canvas.start_of(Font::Small, &label, canvas.width);
            // It keeps clear of the bank that is picked from.
            let is_left = matches!(&view.field, Field::Board(board)
                if matches!(&board.scene.picture, Picture::Crossing(banks) if banks.boat == Side::Right));
            let (at, width) = (
                if is_left { At::Left(0) } else { At::Right(canvas.width) },
                canvas.measure(Font::Small, &shown),
            );
            let left = at.left(width + 3);
            canvas.paint(Ink::BACKGROUND, (left, 0), (left + width + 2, Font::Small.height()));
            canvas.letters(Font::Small, &shown, at, 0);
            canvas.caption(label, 0);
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
