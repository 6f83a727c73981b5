//! The volume, the speed, the length of a bedtime, the language and forgetting a player, behind a long hold of Back.

use super::forget::{Answer, ForgetQuestion};
use crate::engine::gesture::Gesture;
use crate::engine::preferences::{MOST_BEDTIME_TALES, SPEEDS};
use crate::engine::progress::PLAYERS;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::engine::{cursor, path};
use crate::view::{Hints, List, View};
use crate::words::Message;

const VOLUME_STEP: u32 = 10;

#[derive(Clone, Copy)]
enum Row {
    Volume,
    Speed,
    Bedtime,
    Language,
    Forget(usize),
}

pub struct GrownUps {
    rows: Vec<Row>,
    selected: usize,
    /// Whether Up and Down change the selected row.
    is_changing: bool,
    question: Option<ForgetQuestion>,
    /// Whether the screens below were made for another language, or for a player who is now forgotten.
    are_screens_stale: bool,
}

impl GrownUps {
    pub const NAMES: [&str; 2] = ["grown-ups", "forget"];

    /// An exhibit has no such screen, and nor has a box with a broken config.
    pub fn open(context: &Context) -> Option<Box<dyn Screen>> {
        if context.settings.is_an_exhibit() || context.settings.complaint.is_some() {
            return None;
        }
        let mut rows = Vec::from_iter(context.settings.sound.then_some(Row::Volume));
        rows.push(Row::Speed);
        rows.extend((context.languages.len() > 1).then_some(Row::Language));
        rows.extend(context.settings.sound.then_some(Row::Bedtime));
        let with_stars =
            (0..PLAYERS).filter(|&player| context.progress.players[player].stars() > 0);
        rows.extend(with_stars.map(Row::Forget));
        Some(Box::new(Self {
            rows,
            selected: 0,
            is_changing: false,
            question: None,
            are_screens_stale: false,
        }))
    }
}

impl Row {
    /// The volume and the speed stop at their ends, so that no press jumps to the loudest.
    fn change(self, up: bool, repeats: u32, context: &mut Context) {
        match self {
            Self::Volume => {
                let (steps, most) =
                    (context.volume().div_ceil(VOLUME_STEP), context.settings.max_volume);
                let steps = if up { steps + 1 } else { steps.saturating_sub(1) };
                context.preferences.volume = Some(most.min(steps * VOLUME_STEP));
            }
            Self::Speed => {
                let place = SPEEDS.partition_point(|&speed| speed < context.speed());
                let place = if up { place + 1 } else { place.saturating_sub(1) };
                context.preferences.speed = Some(SPEEDS[place.min(SPEEDS.len() - 1)]);
            }
            Self::Bedtime => {
                let count = context.bedtime_tales().saturating_add_signed(if up { 1 } else { -1 });
                context.preferences.bedtime_tales = Some(count.clamp(1, MOST_BEDTIME_TALES));
            }
            Self::Language => {
                let count = context.languages.len();
                context.language = cursor::step(context.language, count, up, repeats);
                context.preferences.language =
                    Some(context.languages[context.language].code.clone());
            }
            Self::Forget(_) => {}
        }
    }

    fn label(self, context: &Context) -> Message {
        match self {
            Self::Volume => Message::new("grown-ups-volume").count(context.volume()),
            Self::Speed => Message::new("grown-ups-speed").count(context.speed()),
            Self::Bedtime => Message::new("grown-ups-bedtime").count(context.bedtime_tales()),
            Self::Language => {
                let name = Message::verbatim(&context.languages[context.language].name);
                Message::new("grown-ups-language").with("name", name)
            }
            Self::Forget(player) => Message::new("grown-ups-forget")
                .with("player", path::name(player, &context.settings)),
        }
    }
}

impl Screen for GrownUps {
    fn name(&self) -> &'static str {
        Self::NAMES[usize::from(self.question.is_some())]
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        if let Some(question) = &mut self.question {
            let Some(answer) = question.gesture(gesture) else { return Go::Stay };
            if let Answer::Forget = answer {
                context.progress.players[question.player].forget();
                self.rows.remove(self.selected);
                (self.selected, self.are_screens_stale) = (0, true);
            }
            self.question = None;
            return Go::Mute;
        } else if let (Row::Forget(player), true) = (self.rows[self.selected], gesture.selects()) {
            self.question = Some(ForgetQuestion::about(player));
            return Go::Mute;
        }
        match gesture {
            Gesture::Step { up, repeats } if self.is_changing => {
                self.are_screens_stale |= matches!(self.rows[self.selected], Row::Language);
                self.rows[self.selected].change(up, repeats, context);
            }
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, self.rows.len(), up, repeats);
            }
            Gesture::Back if self.is_changing => self.is_changing = false,
            Gesture::Back if self.are_screens_stale => return Go::Home,
            Gesture::Back => return Go::Back,
            Gesture::Select | Gesture::Hold { .. } => self.is_changing ^= gesture.selects(),
        }
        Go::Stay
    }

    fn state(&self, _: bool) -> State {
        State::Fresh
    }

    fn view(&self, context: &Context) -> View {
        if let Some(question) = &self.question {
            return question.view(&context.settings);
        }
        let labels: Vec<_> = self.rows.iter().map(|row| row.label(context)).collect();
        let (list, up_down, select) = if self.is_changing {
            (
                List { labels: vec![labels[self.selected].clone()], selected: 0 },
                "hint-change",
                "hint-done",
            )
        } else {
            (List { labels, selected: self.selected }, "hint-pick", "hint-go")
        };
        let hints =
            Hints::default().back("hint-back").up_down(Message::new(up_down)).select(select);
        View::Menu { title: Message::new("grown-ups-title"), list, poster: Vec::new(), hints }
    }
}
