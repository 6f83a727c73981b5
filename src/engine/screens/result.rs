//! The stars that a game has earned, and what to do next.

use std::time::Duration;

use super::play::Finished;
use crate::engine::acting::Acting;
use crate::engine::bookmark::Bookmark;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{AFTERWARDS, Block, Field, Figure, GameView, Hints, List, Reward, View};
use crate::words::Message;

pub struct Choice {
    pub label: &'static str,
    pub icon: &'static str,
    pub go: Box<dyn Fn(&mut Context) -> Go>,
}

pub struct ResultScreen {
    finished: Finished,
    reward: Reward,
    /// What a voice says of it.
    remarks: Vec<Message>,
    /// Never empty.
    choices: Vec<Choice>,
    selected: usize,
    /// The stars begin to come once the screen is in sight.
    acting: Option<Acting>,
}

impl ResultScreen {
    pub fn open(
        finished: Finished,
        reward: Reward,
        remarks: Vec<Message>,
        choices: Vec<Choice>,
    ) -> Box<dyn Screen> {
        Box::new(Self { finished, reward, remarks, choices, selected: 0, acting: None })
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        self.acting = Some(Acting::default());
        match gesture {
            Gesture::Back => Go::Back,
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, self.choices.len(), up, repeats);
                Go::Stay
            }
            Gesture::Select | Gesture::Hold { .. } => (self.choices[self.selected].go)(context),
        }
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        cursor::touch(&mut self.selected, entry, self.choices.len())
    }

    fn deadline(&self) -> Option<Duration> {
        self.acting.as_ref().map_or(Some(Duration::ZERO), Acting::deadline)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let cheer =
            (self.reward.stars > 0).then(|| Block::Scene(self.reward.cheer().uncaptioned()));
        self.acting
            .get_or_insert_with(|| Acting::begin(cheer.as_slice(), context))
            .advance(context.now);
        Go::Stay
    }

    fn describe(&self, bookmark: &mut Bookmark, _: bool, _: &Context) {
        bookmark.moves = self.finished.game.history();
    }

    fn state(&self, _: bool) -> State {
        let (had_help, album_before) =
            (self.finished.had_help, self.finished.album_before.unwrap_or(0));
        State::Result {
            selected: self.selected,
            had_help,
            album_before,
            guide: self.finished.guide.clone(),
        }
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        if let State::Result { selected, .. } = *state {
            cursor::touch(&mut self.selected, selected, self.choices.len());
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View {
        let labels = self.choices.iter().map(|choice| Message::new(choice.label)).collect();
        View::Game(GameView {
            field: Field::Result(Reward {
                frame: self.acting.as_ref().map_or(AFTERWARDS, Acting::frame),
                ..self.reward.clone()
            }),
            list: List { labels, selected: self.selected },
            icons: self.choices.iter().map(|choice| Figure(choice.icon)).collect(),
            heading: None,
            remarks: self.remarks.clone(),
            spoken: None,
            hints: Hints::picking(),
        })
    }
}
