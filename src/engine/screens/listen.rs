//! A tale of Listen: its first part, its question and the replies, the rest, and what may follow.

use std::cell::OnceCell;
use std::time::Duration;

use super::asking::Asking;
use super::preparing::Preparing;
use super::tale::TaleScreen;
use super::why;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::engine::script;
use crate::game::Game;
use crate::series::{Occasion, Telling};
use crate::view::{
    Beat, Block, Card, CardsView, Figure, Hints, List, Passage, Picture, Question, Script, Tale,
    View,
};
use crate::words::Message;

/// How long the finale stays before the choices come.
const FINALE_STAYS: Duration = Duration::from_millis(4500);

#[derive(Clone, Copy)]
enum Sequel {
    Another,
    Again,
    Play,
    Why,
}

/// Each with its label and its picture.
const SEQUELS: [(Sequel, &str, &str); 4] = [
    (Sequel::Another, "listen-another", "tale"),
    (Sequel::Again, "result-again", "again"),
    (Sequel::Play, "menu-play-it", "flag"),
    (Sequel::Why, "result-why", "question"),
];

/// Opens the game of a tale's puzzle.
type OpenGame = fn(Box<dyn Game>, &mut Context) -> Box<dyn Screen>;

enum Phase {
    /// With the time at which the finale came.
    Telling(Box<TaleScreen>, Option<Duration>),
    Asking(Asking),
    /// With the place of the picked sequel.
    Ending(usize),
}

pub struct Listen {
    telling: Telling,
    open_game: OpenGame,
    /// The choices that have been picked, and whether the hero has answered after those.
    picks: Vec<usize>,
    has_the_hero_answered: bool,
    phase: Phase,
    script: OnceCell<Script>,
}

impl Listen {
    /// The next tale of the series.
    pub fn next(open_game: OpenGame, context: &Context) -> Box<dyn Screen> {
        Preparing::open(
            context.series.listen,
            Occasion::Listen,
            context,
            move |telling, context| Box::new(Self::begin(telling, open_game, context)),
        )
    }

    /// Once a tale has begun, the series has gone on to the next.
    fn begin(telling: Telling, open_game: OpenGame, context: &mut Context) -> Self {
        context.series.listen = context.series.listen.max(telling.number.saturating_add(1));
        let phase = Phase::Ending(0);
        let mut listen = Self {
            telling,
            open_game,
            picks: Vec::new(),
            has_the_hero_answered: false,
            phase,
            script: OnceCell::new(),
        };
        listen.tell(None, context);
        listen
    }

    fn is_answered(&self) -> bool {
        let is_right =
            |question: &Question| self.picks.iter().any(|&it| question.choices[it].is_right);
        self.has_the_hero_answered || self.telling.question().is_none_or(is_right)
    }

    /// All that has been told or is being told, with the asking before each reply.
    fn so_far(&self) -> Vec<Passage> {
        let Some((question, (asking, first_part))) =
            self.telling.question().zip(self.telling.before.split_last())
        else {
            return self.telling.after.clone();
        };
        let mut passages = first_part.to_vec();
        for choice in self.picks.iter().map(|&it| &question.choices[it]) {
            passages.extend([asking].into_iter().chain(&choice.reply).cloned());
            passages.extend(question.try_again.iter().filter(|_| !choice.is_right).cloned());
        }
        if self.has_the_hero_answered {
            let is_dreamt = self.picks.contains(&question.tempting);
            passages.push(asking.clone());
            passages.extend(if is_dreamt {
                question.answer.clone()
            } else {
                question.unanswered()
            });
        }
        passages.extend(self.telling.after.iter().filter(|_| self.is_answered()).cloned());
        passages
    }

    /// From the title, or from a passage.
    fn tell(&mut self, from: Option<usize>, context: &mut Context) {
        let (mut passages, game) = (self.so_far(), self.telling.game.duplicate());
        let mut screen = if self.is_answered() {
            TaleScreen::new(Tale::of(passages), game, context)
        } else {
            let length = passages.len() + self.telling.after.len();
            // A character display has no room for the question beside its choices.
            let asking = self.telling.before.last().filter(|_| !context.ruler().has_pixels());
            passages.extend(asking.cloned());
            TaleScreen::of_a_part(passages, length, game, context)
        };
        context.narrator.start_afresh();
        if let Some(passage) = from {
            screen.take_up(passage, context);
        }
        self.phase = Phase::Telling(Box::new(screen), None);
    }

    /// With no pick, the hero answers.
    fn reply(&mut self, pick: Option<usize>, context: &mut Context) {
        // A choice that is tried again is told again, and is kept only once.
        self.picks.retain(|&earlier| Some(earlier) != pick);
        let from = self.so_far().len() + 1;
        self.picks.extend(pick);
        self.has_the_hero_answered = pick.is_none();
        self.tell(Some(from), context);
    }

    /// Goes on to the question, or notes when the finale has come.
    fn follow(&mut self, context: &mut Context) {
        let is_answered = self.is_answered();
        let Phase::Telling(screen, ended) = &mut self.phase else { return };
        if is_answered {
            *ended = screen.has_ended().then(|| ended.unwrap_or(context.now));
        } else if let Some(question) =
            self.telling.question().filter(|_| screen.has_told_all(context))
        {
            self.phase = Phase::Asking(Asking::new(question, &self.picks, context));
            context.narrator.start_afresh();
        }
    }

    fn open(&mut self, sequel: Sequel, context: &mut Context) -> Go {
        let game = self.telling.game.as_ref();
        match sequel {
            Sequel::Another => Go::Replace(Self::next(self.open_game, context)),
            Sequel::Again => {
                (self.picks, self.has_the_hero_answered) = (Vec::new(), false);
                self.script.take();
                self.tell(None, context);
                Go::Mute
            }
            Sequel::Play => Go::Open((self.open_game)(game.duplicate(), context)),
            Sequel::Why => {
                let idea = self.telling.question().map(Question::unanswered).unwrap_or_default();
                Go::Open(why::open(game, beat_by_beat(idea), context))
            }
        }
    }

    /// A plain telling of a crossing has nothing to say about why.
    fn sequels(&self) -> &'static [(Sequel, &'static str, &'static str)] {
        let has_a_why = self.telling.question().is_some() || self.telling.game.has_proof();
        &SEQUELS[..SEQUELS.len() - usize::from(!has_a_why)]
    }
}

/// A page for each beat, under its picture.
fn beat_by_beat(passages: Vec<Passage>) -> Vec<Passage> {
    let page = |block| {
        let Block::Beat(Beat { sentence, shot }) = block else { return None };
        Some(vec![
            Block::Scene(Picture::clone(&shot.picture).set_in(shot.scenery)),
            Block::Words(sentence),
        ])
    };
    passages.into_iter().flatten().filter_map(page).collect()
}

impl Screen for Listen {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Telling(..) => "tale",
            Phase::Asking(_) => "question",
            Phase::Ending(_) => "ending",
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        let (is_answered, sequels) = (self.is_answered(), self.sequels());
        match (&mut self.phase, gesture) {
            (_, Gesture::Back) => return Go::Back,
            (_, Gesture::Hold { repeats: 1.. })
            | (Phase::Telling(_, Some(_)), Gesture::Step { repeats: 1.., .. }) => {}
            (Phase::Telling(_, Some(_)), Gesture::Step { .. }) => {
                self.phase = Phase::Ending(0);
            }
            (Phase::Telling(_, Some(_)), _) => return self.open(Sequel::Another, context),
            (Phase::Telling(..), Gesture::Hold { .. }) if !is_answered => {
                self.reply(None, context);
                return self.gesture(gesture, context);
            }
            (Phase::Telling(screen, _), _) => drop(screen.gesture(gesture, context)),
            (Phase::Asking(asking), Gesture::Step { up, repeats }) => {
                self.telling.question().inspect(|it| asking.step(it, up, repeats, context));
            }
            (&mut Phase::Asking(Asking { selected, .. }), _) => self.reply(Some(selected), context),
            (Phase::Ending(selected), Gesture::Step { up, repeats }) => {
                *selected = cursor::step(*selected, sequels.len(), up, repeats);
            }
            (&mut Phase::Ending(selected), _) => return self.open(sequels[selected].0, context),
        }
        self.follow(context);
        Go::Stay
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        let (choices, sequels) =
            (self.telling.question().map_or(0, |it| it.choices.len()), self.sequels().len());
        match &mut self.phase {
            Phase::Telling(..) => false,
            Phase::Asking(asking) => cursor::touch(&mut asking.selected, entry, choices),
            Phase::Ending(selected) => cursor::touch(selected, entry, sequels),
        }
    }

    fn deadline(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Telling(screen, ended) => {
                screen.deadline().or(ended.map(|it| it + FINALE_STAYS))
            }
            Phase::Asking(asking) => Some(asking.due),
            Phase::Ending(_) => None,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        match &mut self.phase {
            Phase::Telling(screen, _) if screen.deadline().is_some() => drop(screen.tick(context)),
            Phase::Telling(..) => self.phase = Phase::Ending(0),
            Phase::Asking(_) => self.reply(None, context),
            Phase::Ending(_) => {}
        }
        self.follow(context);
        Go::Stay
    }

    fn speech_changed(&mut self, context: &Context) {
        match &mut self.phase {
            Phase::Telling(screen, _) => screen.speech_changed(context),
            Phase::Asking(asking) => asking.speech_changed(context),
            Phase::Ending(_) => {}
        }
    }

    fn script(&self, context: &Context) -> Option<Script> {
        let write = || script::with_replies(&self.telling, &context.words());
        Some(self.script.get_or_init(write).clone())
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Telling(_, Some(_)) | Phase::Ending(_))
    }

    fn state(&self, _: bool) -> State {
        let phase = match &self.phase {
            Phase::Telling(screen, _) => screen.state(false),
            Phase::Asking(Asking { selected, .. }) | Phase::Ending(selected) => {
                State::Cursor(*selected)
            }
        };
        State::Listen {
            number: self.telling.number,
            picks: self.picks.clone(),
            has_the_hero_answered: self.has_the_hero_answered,
            phase: Box::new(phase),
        }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        let State::Listen { picks, has_the_hero_answered, phase, .. } = state else {
            return Go::Stay;
        };
        let choices = self.telling.question().map_or(0, |it| it.choices.len());
        self.picks = picks.iter().copied().filter(|&it| it < choices).take(choices).collect();
        self.has_the_hero_answered = *has_the_hero_answered;
        self.tell(None, context);
        if let Some(place) = phase.cursor() {
            self.phase = match self.telling.question().filter(|_| !self.is_answered()) {
                Some(question) => Phase::Asking(Asking::new(question, &self.picks, context)),
                None => Phase::Ending(0),
            };
            self.touch(place, context);
        } else if let Phase::Telling(screen, _) = &mut self.phase {
            screen.restore(phase, context);
        }
        self.follow(context);
        Go::Stay
    }

    /// The game of its puzzle goes on after the moves that were described.
    fn open_again(&mut self, context: &mut Context) -> Go {
        let Phase::Ending(selected) = self.phase else { return Go::Stay };
        match (self.sequels()[selected].0, context.opened.take()) {
            (Sequel::Play, Some(described)) => {
                let mut game = self.telling.game.duplicate();
                described
                    .make_moves(game.as_mut())
                    .map_or(Go::Stay, |()| Go::Open((self.open_game)(game, context)))
            }
            (sequel @ Sequel::Why, _) => self.open(sequel, context),
            _ => Go::Stay,
        }
    }

    fn view(&self, context: &Context) -> View {
        match (&self.phase, self.telling.question()) {
            (Phase::Telling(screen, _), _) => {
                let mut view = screen.view(context);
                if let View::Tale(tale) = &mut view {
                    tale.finale_hints = Hints::picking().select("hint-next");
                }
                view
            }
            (Phase::Asking(asking), Some(question)) => asking.view(question, &self.picks, context),
            (Phase::Asking(Asking { selected, .. }) | Phase::Ending(selected), _) => {
                let (finale, sequels) = (self.telling.finale(), self.sequels());
                View::Cards(CardsView {
                    heading: Message::new("the-end"),
                    spoken: None,
                    cards: sequels.iter().map(|it| Card::from(Figure(it.2))).collect(),
                    list: List {
                        labels: sequels.iter().map(|it| Message::new(it.1)).collect(),
                        selected: *selected,
                    },
                    scenery: finale.map(|it| it.scenery).unwrap_or_default(),
                    company: finale.map(|it| it.company.clone()).unwrap_or_default(),
                    hints: Hints::picking(),
                })
            }
        }
    }
}
