//! What the engine hands to the renderer and the speaker. Nothing here knows any one puzzle, or any pixel.

mod beat;
mod board;
mod call;
mod effect;
mod example;
mod field;
mod figure;
mod hints;
mod own_picture;
mod passage;
mod picks;
mod prose;
mod question;
mod scene;
mod scenery;
mod screen;
mod script;
mod sound;
mod tale;

pub use beat::{Beat, Clock, Deed, Score, Shot};
pub use board::{Alarm, Board, Pieces, Refused, Target, Travellers};
pub use call::{Call, Cry};
pub use effect::{Effect, Tune};
pub use example::{Example, Member, Vessel};
pub use field::{Face, Field, GameView, Guessed, MOST_STARS, Reward, Stone};
pub use figure::{Figure, Group};
pub use hints::{Button, Hints, List};
pub use own_picture::OwnPicture;
pub use passage::{Block, Finale, Passage, Title, frames, pause_after, reworded, sentences};
pub use picks::{Card, CardsView, Door, DoorView};
pub use question::{Choice, Outline, Question, Staging};
pub use scene::{
    AFTERWARDS, Action, Banks, CHEER_FRAMES, Clearing, Diagram, FRAME_TIME, MealCard, Party,
    Picture, SLOW_STEP, Scene, Sign, Voyage,
};
pub use scenery::{Land, Scenery, Weather};
pub use screen::{
    Bar, ButtonState, DialView, DialsView, Light, Page, PageKind, Pause, Position, Ruler, TaleView,
    View,
};
pub use script::{Line, Plan, Reading, Script};
pub use sound::{BREATH, Cue, Speech};
pub use tale::{Tale, TaleOptions, Verdict, compare_with_best};
