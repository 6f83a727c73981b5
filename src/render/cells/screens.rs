//! Every view but a tale's and a page's.

use super::row::{apart, bar, brief, centred, first_fitting, lines, spaced};
use super::{Cells, letters};
use crate::render::labels::Appearance;
use crate::render::views::dials::about;
use crate::view::{Bar, ButtonState, Diagram, DialView, DialsView, DoorView, Hints, List};
use crate::words::{Arg, Message};

impl Cells {
    pub(super) fn wrapped(&self, message: &Message) -> Vec<String> {
        lines(&self.words.text(message), self.columns)
            .iter()
            .map(|it| centred(it, self.columns))
            .collect()
    }

    /// A label that is too long has glyphs in place of its nouns.
    fn label(&self, label: &Message) -> String {
        let wordings = [self.words.text(label), self.words.text(&with_glyphs(label))];
        first_fitting(wordings, self.columns - 1)
    }

    /// An entry may take every row. Any of its letters may lose its accent.
    fn look(&self, text: &str) -> Appearance {
        let rows = lines(text, self.columns - 1);
        let seen = rows.iter().take(self.rows).flat_map(|row| row.chars()).map(letters::plain);
        Appearance { seen: seen.collect(), is_whole: rows.len() <= self.rows }
    }

    fn entry(&self, text: &str, is_selected: bool) -> Vec<String> {
        let mark = |i| if is_selected && i == 0 { '▶' } else { ' ' };
        let rows = lines(text, self.columns - 1);
        rows.iter().enumerate().map(|(i, row)| format!("{}{row}", mark(i))).collect()
    }

    /// `heading` is left out if the selected entry needs its row.
    pub(super) fn list(&self, heading: Option<String>, list: &List) -> Vec<String> {
        let texts = self.labels.texts(&list.labels, |it| self.label(it), |text| self.look(text));
        let entry = |i: usize| texts.get(i).map(|text| self.entry(text, i == list.selected));
        let mut rows = entry(list.selected).unwrap_or_default();
        let heading = heading.filter(|_| rows.len() < self.rows);
        let room = self.rows - usize::from(heading.is_some());
        let (mut earlier, mut later) = ((0..list.selected).rev(), list.selected + 1..);
        // One entry below, one above, and then whichever there are.
        for is_later in [true, false, true, false] {
            let next = if is_later { later.next() } else { earlier.next() };
            match next.and_then(entry) {
                Some(next) if is_later => rows.extend(next),
                Some(next) if rows.len() + next.len() <= room => drop(rows.splice(0..0, next)),
                _ => {}
            }
        }
        rows.truncate(room.max(entry(list.selected).map_or(0, |selected| selected.len())));
        heading.into_iter().chain(rows).collect()
    }

    pub(super) fn menu(&self, title: &Message, list: &List) -> Vec<String> {
        self.list(self.wrapped(title).into_iter().next().filter(|_| self.rows > 2), list)
    }

    pub(super) fn door(&self, view: &DoorView) -> Vec<String> {
        let glyphs: Vec<_> =
            view.door.figures.iter().map(|&it| letters::of(it).to_string()).collect();
        self.list((self.rows > 2).then(|| centred(&glyphs.join(" "), self.columns)), &view.list)
    }

    pub(super) fn dials(&self, view: &DialsView) -> Vec<String> {
        if let Some(objection) = &view.objection {
            return self.wrapped(objection);
        }
        let dial = &view.dials[view.selected];
        let names = ["dial-question", "dial-name"].map(|key| self.words.text(&about(key, dial)));
        let counts = if let Some((power, places)) = view.digit {
            let digits = format!("{:0places$}", dial.count);
            let (before, rest) = digits.split_at(digits.len().saturating_sub(power as usize + 1));
            format!("{} {before}[{}]{}", letters::of(dial.figure), &rest[..1], &rest[1..])
        } else {
            let shown = |(i, dial): (usize, &DialView)| {
                let mark = if i == view.selected { "▶" } else { "" };
                format!("{mark}{}{}", letters::of(dial.figure), dial.count)
            };
            spaced(&view.dials.iter().enumerate().map(shown).collect::<Vec<_>>(), self.columns)
        };
        let mut rows = Vec::from(
            [first_fitting(names, self.columns), counts].map(|it| centred(&it, self.columns)),
        );
        if self.rows > 2 {
            rows.insert(1, String::new());
            rows.push(self.hints(&view.hints));
        }
        rows
    }

    /// What Back and Select do.
    fn hints(&self, hints: &Hints) -> String {
        let say = |hint: &Option<Message>| {
            hint.as_ref().map(|it| self.words.text(it)).unwrap_or_default()
        };
        let (back, select) = (say(&hints.back), say(&hints.select));
        let marked = apart(&format!("<{back} "), &format!("{select}>"), self.columns);
        first_fitting([marked, apart(&back, &select, self.columns)], self.columns)
    }

    pub(super) fn question(
        &self,
        text: &Message,
        detail: Option<&Message>,
        hints: &Hints,
    ) -> Vec<String> {
        let mut rows = match detail {
            Some(detail) => vec![self.label(text), self.words.text(detail)],
            None => self.wrapped(text),
        };
        if rows.len() < self.rows {
            rows.resize(self.rows - 1, String::new());
            rows.push(self.hints(hints));
        }
        rows
    }

    pub(super) fn progress(
        &self,
        title: &Message,
        label: &Message,
        done: u64,
        total: u64,
    ) -> Vec<String> {
        let mut rows = [self.wrapped(title), self.wrapped(label)].concat();
        rows.truncate(self.rows - 1);
        rows.push(bar(done, total, self.columns));
        rows
    }

    pub(super) fn chart(&self, bars: &[Bar]) -> Vec<String> {
        let scale = bars.iter().map(|it| it.value).fold(20, u64::max);
        let named = |it: &Bar| (self.words.text(&it.label), brief(it.value));
        if self.rows >= bars.len() {
            let row = |it: &Bar| {
                let ((label, value), mark) = (named(it), if it.is_complete { '✓' } else { ' ' });
                format!("{label:5}{}{value:>4}{mark}", bar(it.value, scale, self.columns - 10))
            };
            return bars.iter().map(row).collect();
        }
        let pair = |bars: &[Bar]| {
            let wording = |gap: &str| {
                let both =
                    bars.iter().map(named).map(|(label, value)| format!("{label}{gap}{value}"));
                both.collect::<Vec<_>>().join(" ")
            };
            first_fitting([wording(" "), wording("")], self.columns)
        };
        bars.chunks(2).map(pair).collect()
    }

    pub(super) fn diagram(&self, diagram: &Diagram) -> Vec<String> {
        let states =
            |key| Message::new(key).with("states", diagram.noun.clone().count(diagram.reached));
        let short =
            format!("{} {}", brief(diagram.reached), self.words.text(&states("diagram-noun")));
        let reached =
            first_fitting([self.words.text(&states("diagram-reached")), short], self.columns);
        let mut rows = vec![self.words.text(&diagram.step), reached];
        if self.rows > 2 {
            rows.insert(0, diagram.corners.map(|it| letters::of(it).to_string()).join(" "));
        }
        rows.iter().map(|row| centred(row, self.columns)).collect()
    }

    /// A block in each corner shows that every row and column is there.
    pub(super) fn self_test(&self, buttons: [ButtonState; 4]) -> Vec<String> {
        let names = ["button-up", "button-down", "button-select", "button-back"];
        let key = |i: usize| {
            let mark = match buttons[i] {
                ButtonState { is_held: true, .. } => '*',
                ButtonState { has_worked: true, .. } => '✓',
                ButtonState { .. } => '?',
            };
            format!("{}{mark}", self.words.text(&Message::new(names[i])))
        };
        let inside = self.columns - 2;
        let mut rows: Vec<_> =
            [0, 2].map(|i| format!("█{}█", apart(&key(i), &key(i + 1), inside))).into();
        if self.rows > 2 {
            rows.insert(0, "█".repeat(self.columns));
            rows.push("█".repeat(self.columns));
        }
        rows
    }
}

/// The message with a glyph for each noun that has one.
fn with_glyphs(message: &Message) -> Message {
    let figure =
        message.key.strip_prefix("noun-").map(|noun| if noun == "hen" { "chicken" } else { noun });
    if let Some(glyph) = figure.and_then(letters::pictured) {
        return Message::verbatim(match message.arg("n") {
            Some(Arg::Number(count @ 2..)) => format!("{count}{glyph}"),
            _ => glyph.to_string(),
        });
    }
    let mut message = message.clone();
    for (_, arg) in &mut message.args {
        match arg {
            Arg::Message(noun) => *noun = with_glyphs(noun),
            Arg::List(items, _) => *items = items.iter().map(with_glyphs).collect(),
            Arg::Number(_) | Arg::Text(_) => {}
        }
    }
    message
}
