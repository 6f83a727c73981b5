//! What a game's place on the path changes about it: who plays, and what is said before it begins.

use super::bookmark::{Bookmark, Place, Variant};
use super::guide::{self, Guide};
use super::screen::Context;
use super::{meetings, path};
use crate::game::Game;
use crate::levels::lands::{self, LEVELS_TO_A_LAND};
use crate::puzzle::Solution;
use crate::view::{Block, Button, Party, Passage, Picture, Pieces, Sign};
use crate::words::Message;

/// The first level with a forest that can be lost, and the first whose minutes are numbers.
const FIRST_SPELL: u32 = 5;
const FIRST_NUMBERS: u32 = 7;

/// By default it is a game that has nothing to do with the path.
#[derive(Clone, Copy, Default)]
pub struct Outing {
    /// Where it counts. A link has a level and no place.
    pub place: Option<Place>,
    pub level: Option<u32>,
}

impl Outing {
    pub fn of(Bookmark { variant, place, .. }: &Bookmark) -> Self {
        let level = if let Variant::Level(level) = variant { level.on_the_path() } else { None };
        Self { place: *place, level }
    }

    /// The first land is played with no adding.
    pub fn is_gentle(self) -> bool {
        self.level.is_some_and(|level| level <= LEVELS_TO_A_LAND)
    }

    pub fn players(self) -> Vec<usize> {
        self.place
            .iter()
            .flat_map(|place| [place.player].into_iter().chain(place.partner))
            .collect()
    }

    /// Who makes the next move, if two play together. They take it in turns to begin, too.
    pub fn turn(self, moves_made: usize) -> Option<usize> {
        let place = self.place?;
        Some([place.player, place.partner?][(place.stop + moves_made) % 2])
    }

    /// The guide shows the buttons until every player has won the level that needs them.
    pub fn guide(self, context: &Context) -> Guide {
        let has_won = |level, player: &usize| context.progress.players[*player].wins_at(level) > 0;
        let is_known = |&level: &u32| {
            self.place.is_some() && self.players().iter().all(|it| has_won(level, it))
        };
        Guide::new(
            self.level.filter(|level| !is_known(level)),
            self.is_gentle(),
            context.ruler().has_pixels(),
        )
    }

    /// The rules, with all that comes before and after them in a new game.
    pub fn briefing(
        self,
        game: &dyn Game,
        best: &Solution<usize>,
        context: &Context,
    ) -> Vec<Passage> {
        let mut pages = Vec::new();
        if self.level == Some(1) {
            pages.push(guide::says(
                game,
                Sign::Button(Button::Select),
                [Message::new("guide-hello")],
            ));
        }
        if let Some(level) = self.level.filter(|level| level % LEVELS_TO_A_LAND == 1) {
            pages.push(meetings::welcome(
                level,
                path::animal(self.place.unwrap_or_default().player).figure,
            ));
        }
        let tip = |picture, key| guide::says(game, Sign::Picture(picture), [Message::new(key)]);
        pages.extend((self.level == Some(FIRST_SPELL)).then(|| tip("runs-out", "guide-spell")));
        let mut rules = self.rules(game, best, context);
        // Of a spell that is known, only the number of chairs is new.
        if self.place.is_some() && self.level.is_some_and(lands::repeats_a_spell) {
            rules.drain(..rules.len().saturating_sub(1));
        }
        pages.extend(rules);
        pages.extend(
            (self.level == Some(FIRST_NUMBERS)).then(|| tip("star large", "guide-numbers")),
        );
        if self.level.is_some_and(lands::brings_in_its_reason)
            && context.words().has_plot
            && let Some(thought) = game.thought(best.clone())
        {
            pages.push(guide::thinks(game, &thought, thought.question.clone()));
        }
        pages
    }

    /// `best` is from the game's start.
    pub fn rules(self, game: &dyn Game, best: &Solution<usize>, context: &Context) -> Vec<Passage> {
        let has_pixels = context.ruler().has_pixels();
        let mut pages = game.rule_pages(has_pixels);
        let least = best.moves().map(|moves| game.at_its_start().cost_with(moves));
        if let Some(party) = least.and_then(|least| game.party(least)) {
            let words = Message::new("play-chairs").count(party.chairs.unwrap_or(0));
            let empty = Picture::Party(Party { guests: Vec::new(), ..party });
            pages.push(vec![Block::Scene(empty.set_in(game.scene().scenery)), Block::Words(words)]);
        }
        let is_timed = matches!(game.pieces(), Pieces::Travellers(_)) && game.has_costs();
        if self.is_gentle() && is_timed && has_pixels {
            pages.push(guide::says(game, Sign::Picture("blocks"), [Message::new("guide-blocks")]));
        }
        pages
    }
}
