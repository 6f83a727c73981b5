//! What a player is doing between two moves: where the marker is, and who is in the boat.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::puzzle::Side;
use crate::view::{Banks, Figure, List, Picture, Pieces, Target};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Undo,
    Hint,
    Rules,
    Finish,
}

/// Each with its label and its icon. The hint is last, so that one Up leads there from the first pick.
pub const TOOLS: [(Tool, &str, Figure); 4] = [
    (Tool::Undo, "play-undo", Figure("undo")),
    (Tool::Finish, "play-finish", Figure("tale")),
    (Tool::Rules, "play-rules", Figure("ask")),
    (Tool::Hint, "play-hint", Figure("hint")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    Target(Target),
    Tool(Tool),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// Whether a move is made by loading the boat, and not by picking it from a list.
    is_loading: bool,
    /// With none, or one that is no longer on offer, the marker is on the first.
    pub pointed: Option<Pick>,
    /// How many of each kind are in the boat.
    pub load: Vec<u32>,
    /// What a hint points at. The next hint does it.
    pub advice: Option<Advice>,
    /// Whether the free hint has been given.
    pub was_asked: bool,
    /// Whether any other help has, which costs a star.
    pub had_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// A move, and how many times running to make it.
    Move(usize, usize),
    /// To take back all but so many moves.
    Undo(usize),
}

fn banks(game: &dyn Game) -> Option<Banks> {
    if let Picture::Crossing(banks) = game.scene().picture { Some(banks) } else { None }
}

impl Hand {
    pub fn new(game: &dyn Game, has_pixels: bool) -> Self {
        let load = vec![0; banks(game).map_or(0, |banks| banks.left.len())];
        Self { is_loading: has_pixels && !load.is_empty(), load, ..Self::default() }
    }

    /// Takes over from a hand in the same game. A list of moves has no boat to keep a load in.
    pub fn restore(&mut self, earlier: &Self, game: &dyn Game) {
        (self.advice, self.was_asked, self.had_help) =
            (earlier.advice, earlier.was_asked, earlier.had_help);
        let is_alike = earlier.is_loading == self.is_loading;
        self.pointed = earlier.pointed.filter(|pick| is_alike || matches!(pick, Pick::Tool(_)));
        if let Some(banks) = banks(game).filter(|_| self.is_loading) {
            let here = if banks.boat == Side::Left { &banks.left } else { &banks.right };
            for ((own, &earlier), group) in self.load.iter_mut().zip(&earlier.load).zip(here) {
                *own = earlier.min(group.count);
            }
        }
    }

    /// The hint's sentence.
    pub fn advice_in_words(&self, game: &dyn Game) -> Option<Message> {
        let Advice::Move(advised, times) = self.advice? else { return None };
        let (_, name) = game.choices().into_iter().find(|&(step, _)| step == advised)?;
        Some(Message::new("advice-move").with("move", name).count(times))
    }

    /// All that can be picked in the picture, with the labels.
    pub fn targets(&self, game: &dyn Game) -> Vec<(Target, Message)> {
        let (true, Pieces::Travellers(travellers), Some(banks)) =
            (self.is_loading, game.pieces(), banks(game))
        else {
            return game
                .choices()
                .into_iter()
                .map(|(step, name)| (Target::Move(step), name))
                .collect();
        };
        let here = if banks.boat == Side::Left { &banks.left } else { &banks.right };
        let (mut ashore, mut aboard) = (Vec::new(), Vec::new());
        for (kind, name) in travellers.names.into_iter().enumerate() {
            if here[kind].count > self.load[kind] {
                ashore.push((Target::Ashore(kind), name.clone()));
            }
            if self.load[kind] > 0 {
                aboard.push((Target::Aboard(kind), Message::new("play-unload").with("kind", name)));
            }
        }
        let boat = (Target::Boat, travellers.departure);
        [ashore, vec![boat], aboard].concat()
    }

    /// The targets and then the tools, and the same as a list.
    pub fn picks(&self, game: &dyn Game) -> (Vec<Pick>, List) {
        let targets =
            self.targets(game).into_iter().map(|(target, label)| (Pick::Target(target), label));
        let tools = TOOLS.map(|(tool, key, _)| (Pick::Tool(tool), Message::new(key)));
        let (picks, labels): (Vec<_>, _) = targets.chain(tools).unzip();
        let selected = picks.iter().position(|&pick| Some(pick) == self.pointed).unwrap_or(0);
        (picks, List { labels, selected })
    }

    /// What must still be picked to follow the hint, in order.
    pub fn hinted(&self, game: &dyn Game) -> Vec<Target> {
        let Some(Advice::Move(step, _)) = self.advice else { return Vec::new() };
        if !self.is_loading {
            return vec![Target::Move(step)];
        }
        let both = self.load.iter().zip(game.load_of(step)).enumerate();
        let spare =
            both.clone().filter(|(_, (has, needs))| *has > needs).map(|it| Target::Aboard(it.0));
        let missing = both.filter(|(_, (has, needs))| *has < needs).map(|it| Target::Ashore(it.0));
        let hinted: Vec<_> = spare.chain(missing).collect();
        if hinted.is_empty() { vec![Target::Boat] } else { hinted }
    }

    /// Moves the marker to what a hint points at next, or else to the first of these that is on offer.
    pub fn move_on(&mut self, game: &dyn Game, likely: &[Target]) {
        let targets = self.targets(game);
        let mut wanted = self.hinted(game).into_iter().chain(likely.iter().copied());
        self.pointed =
            wanted.find(|&it| targets.iter().any(|&(target, _)| target == it)).map(Pick::Target);
    }

    /// Points at the first of some moves.
    pub fn advise(&mut self, game: &dyn Game, moves: &[usize]) {
        let Some(&step) = moves.first() else { return };
        let running = moves.iter().take_while(|&&next| next == step).count();
        self.advice = Some(Advice::Move(step, if game.moves_repeat() { running } else { 1 }));
        self.move_on(game, &[]);
    }

    /// After a move, or one that was taken back.
    pub fn empty(&mut self) {
        self.load.fill(0);
        self.advice = None;
        self.pointed.take_if(|pick| self.is_loading && matches!(pick, Pick::Target(_)));
    }
}
