//! What the other rooms say to each other. Nothing here knows any one puzzle, or any pixel.

mod board;
mod example;
mod exhibit;
mod field;
mod game;
mod herds;
mod level;
mod message;
mod own_picture;
mod scene;
mod solver;
mod sound;
mod tale;
mod tellable;
mod view;

pub use board::{Alarm, Board, MealCard, Pieces, Refused, Target, Travellers};
pub use example::{Example, Member, Vessel};
pub use exhibit::{Challenge, Dial, DialSet, Exhibit, Guessing, Preset, Setup, Winners};
pub use field::{Face, Field, GameView, Guessed, MOST_STARS, Reward, Stone};
pub use game::{Game, new_game};
pub use herds::{Herds, MOST_KINDS};
pub use level::Level;
pub use message::{Arg, Message};
pub use own_picture::OwnPicture;
pub use scene::{
    AFTERWARDS, Action, Banks, CHEER_FRAMES, Clearing, Diagram, FRAME_TIME, Figure, Group, Picture,
    Scene, Side, Voyage,
};
pub use solver::{SEARCH_BUDGET, Solution, Solver, Status};
pub use sound::{BREATH, Cue, Effect, Speech};
pub use tale::{
    Block, Finale, Passage, Phrasebook, Tale, TaleOptions, Title, Verdict, compare_with_best,
    frames, pause_after, reworded, sentences,
};
pub use tellable::{Replay, Tellable};
pub use view::{
    Bar, ButtonState, DialView, DialsView, Hints, Light, List, Page, PageKind, Pause, Position,
    Ruler, TaleView, View,
};
