//! Screens to choose from: as a list, as doors, or as cards.

use std::time::Duration;

use crate::engine::acting::Acting;
use crate::engine::bookmark::{Bookmark, Variant};
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{Card, CardsView, Door, DoorView, Figure, Hints, List, View};
use crate::words::Message;

type Open = dyn Fn(&mut Context) -> Box<dyn Screen>;

enum Behind {
    Screen(Box<Open>),
    Menu(Box<dyn Fn(&Context) -> Menu>),
}

pub struct Entry {
    pub label: Message,
    pub picture: Door,
    behind: Behind,
    /// What is open after that. The default is for a screen that has nothing to do with puzzles.
    leads_to: Bookmark,
    /// Whether a visitor sees it just now.
    pub is_offered: fn(&Context) -> bool,
}

impl Entry {
    pub fn new(
        label: Message,
        figures: Vec<Figure>,
        open: impl Fn(&mut Context) -> Box<dyn Screen> + 'static,
    ) -> Self {
        Self::before(label, figures, Behind::Screen(Box::new(open)))
    }

    /// An entry that opens another menu.
    pub fn of_a_menu(
        label: Message,
        figures: Vec<Figure>,
        menu: impl Fn(&Context) -> Menu + 'static,
    ) -> Self {
        Self::before(label, figures, Behind::Menu(Box::new(menu)))
    }

    fn before(label: Message, figures: Vec<Figure>, behind: Behind) -> Self {
        let picture = Door { figures, ..Door::default() };
        Self { label, picture, behind, leads_to: Bookmark::default(), is_offered: |_| true }
    }

    pub fn leading_to(self, leads_to: Bookmark) -> Self {
        Self { leads_to, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    List,
    Doors,
    Cards,
}

pub struct Menu {
    name: &'static str,
    title: Message,
    style: Style,
    entries: Vec<Entry>,
    selected: usize,
    /// The entry that was opened last.
    opened: usize,
    /// A door moves for a few seconds after each press.
    movement: Acting,
}

impl Menu {
    pub fn new(name: &'static str, title: Message, entries: Vec<Entry>) -> Self {
        let (style, movement) = (Style::List, Acting::default());
        Self { name, title, style, entries, selected: 0, opened: 0, movement }
    }

    pub fn shown_as(mut self, style: Style, context: &Context) -> Self {
        self.style = style;
        self.held_changed(context);
        self
    }

    pub fn select(&mut self, entry: usize) {
        (self.opened, self.selected) = (entry, entry);
    }

    pub fn open(&mut self, entry: usize, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.select(entry);
        Some(match &self.entries.get(entry)?.behind {
            Behind::Screen(open) => open(context),
            Behind::Menu(menu) => Box::new(menu(context)),
        })
    }

    /// This menu and those behind it, as far as the entry that opens what is described. Each is at
    /// the entry that leads on. Of several ways, it takes the one along the menus' `states`.
    pub fn way_to(
        mut self,
        goal: &Bookmark,
        states: &[State],
        context: &Context,
    ) -> Option<Vec<Self>> {
        let recorded = states.first().and_then(State::cursor).filter(|&it| it < self.entries.len());
        let is_the_goal = |&place: &usize| self.entries[place].leads_to == *goal;
        let (direct, others): (Vec<_>, Vec<_>) =
            self.offered(context).into_iter().partition(is_the_goal);
        for place in recorded.into_iter().chain(direct).chain(others) {
            let rest = match &self.entries[place].behind {
                _ if self.entries[place].leads_to == *goal => Some(Vec::new()),
                Behind::Menu(menu) => {
                    menu(context).way_to(goal, states.get(1..).unwrap_or_default(), context)
                }
                Behind::Screen(_) => None,
            };
            if let Some(mut way) = rest {
                self.select(place);
                way.insert(0, self);
                return Some(way);
            }
        }
        None
    }

    /// Opens the entry that was opened, or pointed at, last.
    pub fn open_again(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.open(self.opened, context)
    }

    fn offered(&self, context: &Context) -> Vec<usize> {
        (0..self.entries.len()).filter(|&it| (self.entries[it].is_offered)(context)).collect()
    }

    /// The entries on offer, and the place among those of the selected one, or else of the first.
    fn survey(&self, context: &Context) -> (Vec<usize>, usize) {
        let offered = self.offered(context);
        let place = offered.iter().position(|&it| it == self.selected).unwrap_or(0);
        (offered, place)
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        self.name
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        let (offered, place) = self.survey(context);
        match gesture {
            Gesture::Step { up, repeats } => {
                self.touch(cursor::step(place, offered.len(), up, repeats), context);
                Go::Stay
            }
            Gesture::Back => Go::Back,
            Gesture::Select | Gesture::Hold { .. } => {
                offered.get(place).and_then(|&it| self.open(it, context)).map_or(Go::Stay, Go::Open)
            }
        }
    }

    fn held_changed(&mut self, context: &Context) -> Go {
        if self.style == Style::Doors && context.ruler().has_pixels() {
            self.movement = Acting::lasting(Door::FRAMES, context);
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        self.movement.deadline()
    }

    fn is_activity(&self) -> bool {
        false
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.movement.advance(context.now);
        Go::Stay
    }

    fn describe(&self, bookmark: &mut Bookmark, is_covered: bool, _: &Context) {
        let entry = if is_covered { self.opened } else { self.selected };
        let Some(Entry { leads_to, .. }) = self.entries.get(entry) else { return };
        if is_covered {
            bookmark.clone_from(leads_to);
        } else if let Variant::Preset(_) = leads_to.variant {
            // The selected preset is like the counts on the dials: chosen, but not yet started.
            bookmark.variant = leads_to.variant.clone();
        }
    }

    fn point_at(&mut self, entry: &Bookmark) -> bool {
        let place = self.entries.iter().position(|own| own.leads_to == *entry);
        place.inspect(|&place| self.select(place)).is_some()
    }

    fn touch(&mut self, entry: usize, context: &mut Context) -> bool {
        self.offered(context).get(entry).map(|&place| self.selected = place).is_some()
    }

    fn state(&self, is_covered: bool) -> State {
        State::Cursor(if is_covered { self.opened } else { self.selected })
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        if let Some(place) = state.cursor() {
            cursor::touch(&mut self.selected, place, self.entries.len());
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let (offered, selected) = self.survey(context);
        let entries = || offered.iter().map(|&place| &self.entries[place]);
        let list = List { labels: entries().map(|entry| entry.label.clone()).collect(), selected };
        let door = entries().nth(selected).map(|entry| entry.picture.clone()).unwrap_or_default();
        let (heading, hints) = (self.title.clone(), Hints::picking());
        match self.style {
            Style::List => list_view(heading, list, door.figures),
            Style::Doors => {
                let frame = self.movement.is_running().then(|| self.movement.frame());
                View::Door(DoorView { door, list, frame, hints })
            }
            Style::Cards => View::Cards(CardsView {
                heading,
                spoken: None,
                cards: entries().filter_map(|entry| entry.picture.prop).map(Card::from).collect(),
                list,
                scenery: door.scenery,
                company: door.figures.iter().map(|&figure| figure.into()).collect(),
                hints,
            }),
        }
    }
}

pub fn list_view(title: Message, list: List, poster: Vec<Figure>) -> View {
    View::Menu { title, list, poster, hints: Hints::picking() }
}
