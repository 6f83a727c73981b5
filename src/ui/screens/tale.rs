//! A tale that scrolls, or turns its pages, at reading speed.

use std::time::Duration;

use super::pages::Pages;
use super::reader::Reader;
use crate::search::Outcome;
use crate::tale::language::screen as say;
use crate::tale::{Passage, Story, Tale, Telling};
use crate::ui::draw::{Canvas, Hints, WIDTH, px};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

/// How long the title stays, and a tale that was moved by hand.
const REST: Duration = Duration::from_millis(1500);

pub struct TaleScreen {
    reader: Reader,
    proof: Vec<Passage>,
    /// When it moves next, or `None` while it is paused or has ended.
    next: Option<Duration>,
}

impl TaleScreen {
    pub fn open<P: Story>(
        puzzle: &P,
        outcome: Outcome<P::Move>,
        telling: &Telling<P::State>,
        context: &Context,
    ) -> Box<dyn Screen> {
        let reader = Reader::new(
            Tale::new(puzzle, outcome, telling),
            context.height,
            context.settings.paging,
        );
        let rest = if context.settings.paging { 2 * REST } else { REST };
        Box::new(Self { reader, proof: puzzle.proof(), next: Some(context.now + rest) })
    }

    /// Stays here for a moment, or for as long as a page takes to read, and then goes on.
    fn linger(&mut self, context: &Context) {
        let reading =
            if context.settings.paging { self.reader.rows_to_read().unsigned_abs() } else { 0 };
        let wait = REST.max(row_time(context) * reading);
        self.next = (!self.reader.is_at_end()).then_some(context.now + wait);
    }

    fn is_paused(&self) -> bool {
        self.next.is_none() && !self.reader.is_at_end()
    }
}

fn row_time(context: &Context) -> Duration {
    Duration::from_secs(1) / context.settings.scroll_speed.max(1)
}

impl Screen for TaleScreen {
    fn name(&self) -> &'static str {
        "tale"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Back => return Go::Back,
            Gesture::Hold { repeats: 1.. } => {}
            Gesture::Hold { .. } | Gesture::Select if self.reader.is_at_end() => {
                return match gesture {
                    // Whoever holds Select to skip a tale that ends just then wants the ending.
                    Gesture::Hold { .. } => Go::Stay,
                    _ if self.proof.is_empty() => Go::Back,
                    _ => Go::Open(Pages::open("why", self.proof.clone(), context)),
                };
            }
            Gesture::Hold { .. } => {
                self.reader.jump_to_end();
                self.next = None;
            }
            Gesture::Select => {
                self.next = self.is_paused().then_some(context.now + row_time(context));
            }
            Gesture::Step { up, repeats } => {
                let was_paused = self.is_paused();
                let rows = if context.settings.paging {
                    context.height as i32
                } else {
                    11 + px(repeats / 5)
                };
                self.reader.move_by(if up { -rows } else { rows });
                if !was_paused {
                    self.linger(context);
                }
            }
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        self.next
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let Some(due) = self.next else { return Go::Stay };
        if context.settings.paging {
            self.reader.move_by(context.height as i32);
            self.linger(context);
        } else {
            // On a slow bus the tale skips the rows that it had no time for, and so keeps time.
            let missed = context.now.saturating_sub(due).as_nanos() / row_time(context).as_nanos();
            let rows = u16::try_from(missed + 1).unwrap_or(u16::MAX);
            self.reader.move_by(rows.into());
            self.next = (!self.reader.is_at_end()).then_some(due + row_time(context) * rows.into());
        }
        Go::Stay
    }

    fn has_ended(&self) -> bool {
        self.reader.is_at_end()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if context.is_attracting {
            let invitation = Hints { back: "", up_down: "", select: say::INVITATION };
            return self.reader.draw(canvas, invitation, invitation);
        }
        let title = Hints { back: say::BACK, up_down: say::SCROLL, select: say::PAUSE };
        let finale =
            Hints { select: if self.proof.is_empty() { say::DONE } else { say::WHY }, ..title };
        if !self.is_paused() {
            return self.reader.draw(canvas, title, finale);
        }
        let bar = canvas.height() - Hints::HEIGHT - 2;
        canvas.above(bar - 1, |canvas| self.reader.draw(canvas, title, finale));
        let percent = self.reader.percent();
        canvas.dots((0, bar), (WIDTH - 1, bar), 2);
        canvas.fill((0, bar), ((WIDTH - 1) * px(percent) / 100, bar + 1));
        Hints { back: say::BACK, up_down: &say::paused(percent), select: say::GO }.draw(canvas);
    }
}
