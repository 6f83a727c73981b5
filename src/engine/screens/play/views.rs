//! What a game shows: its board, a tip of the guide's, or the question whether to leave.

use std::rc::Rc;

use super::Play;
use crate::engine::guide::{self, Tip};
use crate::engine::hand::{Pick, TOOLS};
use crate::engine::path;
use crate::engine::screen::Context;
use crate::view::{
    AFTERWARDS, Board, Button, Field, GameView, Hints, PageKind, Pieces, Sign, Target, View,
};
use crate::words::Message;

impl Play {
    /// The guide shows the button, if the display has the room.
    pub(super) fn leaving_view(&self, context: &Context) -> View {
        let (text, hints) = (
            Message::new("play-leave"),
            Hints::default().back("hint-leave").select("hint-play-on"),
        );
        let words = [text.clone(), Message::new("guide-leave")];
        let passage = Rc::new(guide::says(self.game.as_ref(), Sign::Button(Button::Back), words));
        if context.ruler().pages(&passage, PageKind::WithHints).len() > 1 {
            return View::Question { text, detail: None, hints };
        }
        View::Page { passage, page: 0, frame: AFTERWARDS, number: 0, count: 1, hints }
    }

    pub(super) fn tip_view(&self, tip: Tip, context: &Context) -> View {
        let passage = Rc::new(tip.passage(self.game.as_ref()));
        let count = context.ruler().pages(&passage, PageKind::WithHints).len().max(1);
        let page = self.guide.page.min(count - 1);
        let hints = Hints::picking().select(if page + 1 < count { "hint-next" } else { "hint-go" });
        View::Page { passage, page, frame: AFTERWARDS, number: page, count, hints }
    }

    fn board(&self) -> Board {
        let (game, hand) = (self.game.as_ref(), self.hand.borrow());
        let frame = self.acting.is_running().then(|| self.acting.frame());
        let acted = game.move_scene().filter(|_| frame.is_some() && self.refused.is_none());
        let mut pieces = game.pieces();
        if let Pieces::Travellers(travellers) = &mut pieces {
            travellers.members.iter_mut().for_each(|it| it.has_blocks = self.outing.is_gentle());
        }
        Board {
            scene: acted.unwrap_or_else(|| game.scene()),
            frame,
            alarm: self.refused.as_ref().map(|refused| refused.alarm.clone()),
            pieces,
            load: hand.load.clone(),
            targets: hand.targets(game).into_iter().map(|(target, _)| target).collect(),
            hinted: hand.hinted(game),
            points: game.points(game.cost_with(&[])),
            aim: self.best.map(|best| game.points(best)),
            has_chairs: self.best.is_some_and(|best| game.party(best).is_some()),
            is_gentle: self.outing.is_gentle(),
            turn: self.turn().map(|player| path::animal(player).figure),
        }
    }

    /// What a voice says when the picture shows that the aim has been missed.
    fn regret(&self) -> Option<Message> {
        let best =
            self.best.filter(|&best| !self.game.is_solved() && self.game.cost_with(&[]) >= best)?;
        if let Some(party) = self.game.party(best) {
            return (party.empty_chairs() > 0).then(|| Message::new("guide-too-few"));
        }
        (self.outing.is_gentle() && self.game.has_costs())
            .then(|| Message::new("guide-out-of-time"))
    }

    pub(super) fn board_view(&self, context: &Context) -> View {
        let (game, hand) = (self.game.as_ref(), self.hand.borrow());
        let hints = match game.moves_made() {
            0 => Hints::picking(),
            made => Hints::picking().up_down(Message::new("moves").count(made)),
        };
        let (picks, mut list) = hand.picks(game);
        // Nothing is left to pick after the winning move, so nothing is marked or named.
        if game.is_solved() {
            list.selected = list.labels.len();
        }
        // While a meal is acted, the voice does not go on to another.
        let acted =
            game.history().pop().filter(|_| self.acting.is_running() && game.moves_repeat());
        let spoken = match picks.get(list.selected) {
            Some(&Pick::Target(target)) => game.about(acted.map_or(target, Target::Move)),
            _ => None,
        };
        // Whose turn it is stays in sight until that player presses a button.
        let mut turn = self
            .turn()
            .map(|it| Message::new("play-turn").with("player", path::name(it, &context.settings)));
        let heading = if self.guide.is_nudging {
            Some(Message::new("guide-nudge"))
        } else {
            turn.take_if(|_| hand.pointed.is_none())
        };
        // A guide who leads needs no words for it.
        let advice = hand.advice_in_words(game).filter(|_| !self.guide.is_leading);
        View::Game(GameView {
            field: Field::Board(Box::new(self.board())),
            list,
            icons: TOOLS.map(|(.., icon)| icon).into(),
            heading,
            remarks: turn.into_iter().chain(self.regret()).chain(advice).collect(),
            spoken,
            hints,
        })
    }
}
