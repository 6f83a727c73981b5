//! What a screen shows and what is selected, never where.

use std::ops::Range;
use std::rc::Rc;

use super::beat::{Clock, Shot};
use super::field::GameView;
use super::figure::Figure;
use super::hints::{Hints, List};
use super::passage::{Block, Passage};
use super::picks::{CardsView, DoorView};
use super::scene::Diagram;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    Menu {
        title: Message,
        list: List,
        /// The picture of the selected entry. A list of settings has none.
        poster: Vec<Figure>,
        hints: Hints,
    },
    Door(DoorView),
    Cards(CardsView),
    Dials(DialsView),
    Tale(TaleView),
    /// Page `page` of a passage, which is page `number` of `count` in all. Both begin at 0.
    Page {
        passage: Rc<Passage>,
        page: usize,
        frame: u32,
        number: usize,
        count: usize,
        hints: Hints,
    },
    Game(GameView),
    /// A question that the hints answer.
    Question {
        text: Message,
        /// A second line, which is shown and never said.
        detail: Option<Message>,
        hints: Hints,
    },
    Progress {
        title: Message,
        label: Message,
        done: u64,
        total: u64,
        hints: Hints,
    },
    Chart {
        title: Message,
        bars: Vec<Bar>,
        hints: Hints,
    },
    Diagram(Diagram),
    /// Next to nothing, for a dark room.
    Night,
    /// Up, Down, Select and Back.
    SelfTest([ButtonState; 4]),
}

impl View {
    /// All that can be picked.
    pub fn list(&self) -> Option<&List> {
        match self {
            Self::Menu { list, .. }
            | Self::Door(DoorView { list, .. })
            | Self::Cards(CardsView { list, .. })
            | Self::Game(GameView { list, .. }) => Some(list),
            _ => None,
        }
    }

    /// The entry that Select would choose.
    pub fn selected(&self) -> Option<&Message> {
        self.list().and_then(|list| list.labels.get(list.selected))
    }

    /// What a voice says of it. `None` for a tale or a bedtime, which speaks at its own pace.
    pub fn announcement(&self) -> Option<Vec<Message>> {
        Some(match self {
            Self::Tale(_) | Self::Night => return None,
            Self::Menu { title, .. } => {
                [title].into_iter().chain(self.selected()).cloned().collect()
            }
            Self::Cards(CardsView { spoken: Some(lines), .. }) => lines.clone(),
            Self::Door(_) | Self::Cards(_) => self.selected().into_iter().cloned().collect(),
            Self::Game(view) => {
                let picked = view.spoken.as_ref().or(self.selected());
                view.heading.iter().chain(&view.remarks).chain(picked).cloned().collect()
            }
            Self::Dials(DialsView { objection: Some(objection), .. }) => vec![objection.clone()],
            Self::Dials(view) => {
                let DialView { noun, count, .. } = view.dials.get(view.selected)?;
                let herd = noun.clone().count(*count);
                let question = Message::new("dial-question").with("noun", noun.clone());
                vec![question, Message::new("dial-spoken").with("noun", herd)]
            }
            Self::Page { passage, .. } => passage.iter().filter_map(Block::spoken).collect(),
            Self::Question { text, .. } | Self::Progress { title: text, .. } => vec![text.clone()],
            Self::Chart { .. } | Self::Diagram(_) | Self::SelfTest(_) => Vec::new(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DialsView {
    pub dials: Vec<DialView>,
    pub selected: usize,
    /// While the selected dial is set digit by digit: the power of ten, and how many digits it has.
    pub digit: Option<(u32, usize)>,
    /// Why the counts make no puzzle. It takes the place of the hints.
    pub objection: Option<Message>,
    pub hints: Hints,
}

impl DialsView {
    /// The page of three dials that has the selected one.
    pub fn in_sight(&self) -> Self {
        let first = (self.selected / 3 * 3).min(self.dials.len().saturating_sub(3));
        let dials = self.dials.iter().skip(first).take(3).cloned().collect();
        Self { dials, selected: self.selected - first, ..self.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DialView {
    /// Among all the dials, in sight or not.
    pub place: usize,
    pub figure: Figure,
    pub noun: Message,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaleView {
    /// The passages that are in sight, wholly or in part, each with the frame of its scene.
    pub passages: Vec<(Rc<Passage>, u32)>,
    /// On a display with a stage: what the present beat shows, and its frame. A card has none.
    pub shot: Option<(Rc<Shot>, Clock)>,
    pub position: Position,
    /// The hints that the two cards carry.
    pub title_hints: Hints,
    pub finale_hints: Hints,
    /// Whether the hints invite a visitor, and so are shown under a caption too.
    pub is_inviting: bool,
    pub pause: Option<Pause>,
}

/// Where the reader is in the first passage in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// The steps by which it has scrolled out of sight, and by which the whole tale has scrolled.
    Scrolled {
        hidden: i32,
        travelled: i32,
    },
    Page(usize),
    /// A page of [`PageKind::Caption`].
    Caption(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    pub percent: usize,
    pub hints: Hints,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub label: Message,
    pub value: u64,
    pub is_complete: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonState {
    pub is_held: bool,
    pub has_worked: bool,
}

/// How brightly a view is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Bright,
    Dim,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    /// A page of [`View::Tale`], which has the display to itself.
    Tale,
    /// A [`View::Page`], which leaves room for hints.
    WithHints,
    /// Two lines at most, of one sentence, under a stage that has the rest of the display.
    Caption,
}

/// How much room text takes on a display, which the engine must know to move through it.
///
/// Lengths are in steps. A step is the least that the display can scroll by.
pub trait Ruler {
    /// Whether the display has pixels. One that has not shows a game's moves as a list.
    fn has_pixels(&self) -> bool;

    /// Whether scenes are acted on a stage that is always in sight, and not among the text.
    fn has_a_stage(&self) -> bool {
        false
    }

    /// The steps that are in sight at once.
    fn window(&self) -> i32;

    /// The steps from one line of text to the next.
    fn line(&self) -> i32;

    /// The steps from the top of a passage to the top of the next.
    fn length(&self, passage: &Rc<Passage>) -> i32;

    /// The steps from the top of a passage to where its action is in full view, if it has one.
    fn cue(&self, passage: &Rc<Passage>) -> Option<i32>;

    /// The steps that each block of a passage covers, from the passage's top.
    fn spans(&self, passage: &Rc<Passage>) -> Vec<Range<i32>>;

    fn pages(&self, passage: &Rc<Passage>, kind: PageKind) -> Vec<Page>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The steps that have something to look at.
    pub filled: i32,
    /// Whether the passage's action is on this page.
    pub is_acted: bool,
    /// The first and the last of the passage's blocks that are on it, wholly or in part.
    pub blocks: (usize, usize),
}
