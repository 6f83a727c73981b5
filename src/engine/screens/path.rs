//! The path, on which a player's animal stands at the stop that is picked.

use crate::engine::bookmark::{Bookmark, Place};
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::path::{self, Stops};
use crate::engine::progress::Stop;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{Face, Field, Figure, GameView, Hints, List, Stone, View};
use crate::words::Message;

type Open = fn(&mut Context) -> Box<dyn Screen>;

/// The stop that is picked is the context's, since a result's Next moves it on too.
pub struct Path {
    is_on_the_album: bool,
    open_stop: Open,
    open_album: Open,
}

impl Path {
    /// At the player's first unfinished level.
    pub fn open(
        player: usize,
        open_stop: Open,
        open_album: Open,
        context: &mut Context,
    ) -> Box<dyn Screen> {
        let stops = Stops::of(&context.progress.players[player], &context.settings);
        (context.place, context.opened) = (Place { player, stop: stops.open - 1 }, None);
        Box::new(Self { is_on_the_album: false, open_stop, open_album })
    }
}

/// The stops, the one that is picked, and the first in sight. Another tab may have forgotten the player.
fn survey(context: &Context) -> (Stops, usize, usize) {
    let stops = Stops::of(context.player(), &context.settings);
    let picked = context.place.stop.min(stops.open - 1);
    (stops, picked, picked - picked % Stone::IN_SIGHT)
}

impl Screen for Path {
    fn name(&self) -> &'static str {
        "path"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        let (stops, picked, _) = survey(context);
        (context.place.stop, context.opened) = (picked, None);
        match gesture {
            Gesture::Back => Go::Back,
            Gesture::Step { up, repeats } => {
                let from = if self.is_on_the_album { stops.open } else { picked };
                let to = cursor::step(from, stops.open + 1, up, repeats);
                (self.is_on_the_album, context.place.stop) =
                    (to == stops.open, to.min(stops.open - 1));
                Go::Stay
            }
            _ if self.is_on_the_album => Go::Open((self.open_album)(context)),
            Gesture::Select | Gesture::Hold { .. } => Go::Open((self.open_stop)(context)),
        }
    }

    fn touch(&mut self, entry: usize, context: &mut Context) -> bool {
        let (stops, _, first) = survey(context);
        let in_sight = Stone::IN_SIGHT.min(stops.open - first);
        self.is_on_the_album = entry == in_sight;
        if entry < in_sight {
            context.place.stop = first + entry;
        }
        entry <= in_sight
    }

    fn describe(&self, bookmark: &mut Bookmark, is_covered: bool, context: &Context) {
        match context.opened.as_ref().filter(|_| is_covered) {
            Some(opened) => bookmark.clone_from(opened),
            None => bookmark.place = Some(Place { stop: survey(context).1, ..context.place }),
        }
    }

    fn state(&self, _: bool) -> State {
        State::Path { is_on_the_album: self.is_on_the_album }
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        self.is_on_the_album = *state == State::Path { is_on_the_album: true };
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let ((stops, picked, first), player) = (survey(context), context.player());
        let (mut stones, mut labels) = (Vec::new(), Vec::new());
        for (place, stop) in stops.all.iter().enumerate().skip(first).take(Stone::IN_SIGHT) {
            let (face, label) = match stop {
                Stop::Level(level) => {
                    (Face::Level(*level), Message::new("path-level").count(*level))
                }
                Stop::Challenge(name) => {
                    let Some((_, preset)) = context.settings.challenge(name) else { continue };
                    (Face::Challenge(preset.game.emblem()), preset.label.clone())
                }
            };
            stones.push(Stone { face, stars: (place < stops.open).then(|| player.stars_at(stop)) });
            labels.extend((place < stops.open).then_some(label));
        }
        let selected = if self.is_on_the_album { labels.len() } else { picked - first };
        labels.push(Message::new("album-title"));
        let walker = path::animal(context.place.player).figure;
        View::Game(GameView {
            field: Field::Path { walker, stones, stars: player.stars() },
            list: List { labels, selected },
            icons: vec![Figure("album")],
            heading: None,
            remarks: Vec::new(),
            hints: Hints::picking(),
        })
    }
}
