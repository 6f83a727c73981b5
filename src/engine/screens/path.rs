//! The path, on which a player's animal stands at the stop that is picked.

use super::{Album, Partner};
use crate::engine::bookmark::{Bookmark, Place};
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::path::{self, Stops};
use crate::engine::progress::Stop;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::levels::lands::{self, FRIENDS, LANDS};
use crate::story::cast::Kind;
use crate::view::{Face, Field, Figure, GameView, Hints, List, Stone, View};
use crate::words::Message;

type Open = fn(&mut Context) -> Box<dyn Screen>;

/// Each with its label, its picture and what it opens.
const ICONS: [(&str, Figure, Open); 2] = [
    ("album-title", Figure("album"), Album::open),
    ("together-title", Figure("together"), Partner::open),
];

/// The stop that is picked is the context's, since a result's Next moves it on too.
pub struct Path {
    /// Set if the marker is on an icon.
    icon: Option<usize>,
    /// Where it was when a screen was opened. It is back on the path afterwards, ready to play.
    left_from: Option<usize>,
    open_stop: Open,
}

impl Path {
    /// At the player's first unfinished level.
    pub fn open(player: usize, open_stop: Open, context: &mut Context) -> Box<dyn Screen> {
        let stops = Stops::of(&context.progress.players[player], &context.settings);
        (context.place, context.opened) =
            (Place { player, stop: stops.open - 1, partner: None }, None);
        Box::new(Self { icon: None, left_from: None, open_stop })
    }
}

/// The stops, and the one that is picked. Another tab may have forgotten the player.
fn survey(context: &Context) -> (Stops, usize) {
    let stops = Stops::of(context.player(), &context.settings);
    let picked = context.place.stop.min(stops.open - 1);
    (stops, picked)
}

/// An exhibit has only one player.
fn icons(context: &Context) -> &'static [(&'static str, Figure, Open)] {
    if context.settings.is_an_exhibit() { &ICONS[..1] } else { &ICONS }
}

impl Screen for Path {
    fn name(&self) -> &'static str {
        "path"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        let (stops, picked) = survey(context);
        (context.place.stop, context.opened) = (picked, None);
        match gesture {
            Gesture::Back => Go::Back,
            Gesture::Step { up, repeats } => {
                let from = self.icon.map_or(picked, |icon| stops.open + icon);
                let to = cursor::step(from, stops.open + icons(context).len(), up, repeats);
                (self.icon, context.place.stop) =
                    (to.checked_sub(stops.open), to.min(stops.open - 1));
                Go::Stay
            }
            Gesture::Select | Gesture::Hold { .. } => {
                let open = self
                    .icon
                    .and_then(|icon| icons(context).get(icon))
                    .map_or(self.open_stop, |it| it.2);
                self.left_from = self.icon.take();
                Go::Open(open(context))
            }
        }
    }

    fn touch(&mut self, entry: usize, context: &mut Context) -> bool {
        let (stops, picked) = survey(context);
        let stretch = stops.stretch(picked);
        let in_sight = stretch.end.min(stops.open) - stretch.start;
        if entry >= in_sight + icons(context).len() {
            return false;
        }
        self.icon = entry.checked_sub(in_sight);
        if entry < in_sight {
            context.place.stop = stretch.start + entry;
        }
        true
    }

    fn describe(&self, bookmark: &mut Bookmark, is_covered: bool, context: &Context) {
        match context.opened.as_ref().filter(|_| is_covered) {
            Some(opened) => bookmark.clone_from(opened),
            None => bookmark.place = Some(Place { stop: survey(context).1, ..context.place }),
        }
    }

    fn state(&self, is_covered: bool) -> State {
        State::Path { icon: if is_covered { self.left_from } else { self.icon } }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        if let State::Path { icon } = *state {
            self.icon = icon.filter(|&icon| icon < icons(context).len());
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let ((stops, picked), player) = (survey(context), context.player());
        let (stretch, land) = (stops.stretch(picked), lands::land(stops.level_by(picked)));
        let (mut stones, mut labels) = (Vec::new(), Vec::new());
        for place in stretch.clone() {
            let stop = &stops.all[place];
            let (face, label) = match stop {
                Stop::Level(level) => {
                    (Face::Level(*level), Message::new("path-level").count(*level))
                }
                Stop::Challenge(name) => {
                    let Some((_, preset)) = context.settings.challenge(name) else { continue };
                    (Face::Challenge(preset.game.emblem()), preset.label.clone())
                }
                Stop::Friend(_) => (Face::Friend(FRIENDS[land]), Kind::new(FRIENDS[land].0).noun),
            };
            stones.push(Stone { face, stars: (place < stops.open).then(|| player.stars_at(stop)) });
            labels.extend((place < stops.open).then_some(label));
        }
        let selected = self.icon.map_or(picked - stretch.start, |icon| labels.len() + icon);
        labels.extend(icons(context).iter().map(|it| Message::new(it.0)));
        let is_a_challenge = matches!(stops.all[picked], Stop::Challenge(_));
        let figure = |player| path::animal(player).figure;
        let (walker, partner) = (figure(context.place.player), context.place.partner.map(figure));
        View::Game(GameView {
            field: Field::Path {
                land: LANDS[land],
                walker,
                partner,
                stones,
                stars: player.stars(),
            },
            list: List { labels, selected },
            icons: icons(context).iter().map(|it| it.1).collect(),
            heading: None,
            remarks: Vec::from_iter(is_a_challenge.then(|| Message::new("path-challenge"))),
            spoken: None,
            hints: Hints::picking(),
        })
    }
}
