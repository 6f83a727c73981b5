//! What is to be heard, and what a host reports of its voice.

use std::time::Duration;

use super::effect::Effect;
use super::example::Vessel;
use super::passage::Block;
use super::scene::{Action, Banks, Picture};
use crate::words::Message;

/// The silence between two sentences.
pub const BREATH: Duration = Duration::from_millis(300);

/// One voice and one effect can sound at a time. Each takes the place of the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue<Sentence = Message> {
    Say(Sentence),
    /// This will probably be said next, and may be made ready meanwhile.
    Prepare(Sentence),
    /// Stops the voice.
    Hush,
    Play(Effect),
}

impl Cue {
    /// The same cue, with its sentence in words.
    pub fn worded(self, word: impl Fn(&Message) -> String) -> Cue<String> {
        match self {
            Self::Say(sentence) => Cue::Say(word(&sentence)),
            Self::Prepare(sentence) => Cue::Prepare(word(&sentence)),
            Self::Hush => Cue::Hush,
            Self::Play(effect) => Cue::Play(effect),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speech {
    /// There is no voice just now, and whatever it was saying is lost.
    #[default]
    Unavailable,
    Idle,
    /// It has been given a sentence, and has not yet begun it.
    Preparing,
    Speaking {
        left: Duration,
    },
}

impl Speech {
    /// Whether the two differ in no more than the time that is left.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Block {
    /// What a voice says for it. A scene's caption only repeats the sentences.
    pub fn spoken(&self) -> Option<Message> {
        match self {
            Self::Words(_) | Self::Beat(_) => self.sentence().cloned(),
            Self::Title(title) => Some(title.name.clone()),
            Self::Finale(_) => Some(Message::new("the-end")),
            Self::Scene(_) => None,
        }
    }

    /// Each effect with the frame at which it begins, in order.
    pub fn effects(&self) -> Vec<(u32, Effect)> {
        match self {
            Self::Scene(scene) => scene.picture.effects(),
            Self::Finale(finale) if finale.is_happy => vec![(0, Effect::Ending)],
            _ => Vec::new(),
        }
    }
}

impl Picture {
    fn effects(&self) -> Vec<(u32, Effect)> {
        match self {
            Self::Clearing(clearing) => {
                let (mut effects, mut start) = (Vec::new(), 0);
                for action in &clearing.actions {
                    effects.extend(action.effects().into_iter().map(|(at, it)| (start + at, it)));
                    start += action.frames();
                }
                effects
            }
            Self::Crossing(banks) if banks.voyage.is_some() => {
                let effect = match banks.vessel {
                    Vessel::Lantern => Effect::Steps,
                    Vessel::Rocket => Effect::Rocket,
                    _ if banks.is_in_space => Effect::Rocket,
                    _ => Effect::Oars,
                };
                vec![(Banks::BOARDING, effect)]
            }
            Self::Cheer(_) => vec![(0, Effect::Ending)],
            Self::Party(party) => party.effect.iter().map(|&effect| (0, effect)).collect(),
            Self::Daydream(_, imagined) => {
                vec![(0, Effect::Daydream), (imagined.frames(), Effect::Refusal)]
            }
            Self::Idea(_) => vec![(Self::WONDERING_FRAMES, Effect::Idea)],
            Self::Crossing(_)
            | Self::Pairs(_)
            | Self::Weights(_)
            | Self::Sum(..)
            | Self::Card(_)
            | Self::Guide(..)
            | Self::Example(_) => Vec::new(),
        }
    }
}

impl Action {
    fn effects(&self) -> Vec<(u32, Effect)> {
        match self {
            Self::Meal { eater, becomes, .. } if eater == becomes => {
                vec![(Self::PUFF, Effect::Meal)]
            }
            Self::Meal { .. } => vec![(Self::PUFF, Effect::Meal), (Self::REVEAL, Effect::Change)],
            Self::Meeting { .. } => vec![(0, Effect::Steps), (Self::PUFF, Effect::Change)],
            Self::Rush { .. } => vec![(0, Effect::Meal), (12, Effect::Meal), (24, Effect::Change)],
            Self::Search(_) => vec![(0, Effect::Steps)],
        }
    }
}
