//! What a finished game has earned, and the counting of it.

use super::screen::Context;
use super::screens::Finished;
use super::{ideas, path};
use crate::game::fewest_for_a_star;
use crate::levels::album::ALBUM;
use crate::story::cast::Kind;
use crate::view::{
    Block, Effect, Figure, MOST_STARS, Party, Passage, Picture, Reward, Scenery, sentences,
};
use crate::words::Message;

pub struct Outcome {
    pub reward: Reward,
    /// What a voice says of it.
    pub remarks: Vec<Message>,
    /// Those that come before the stars.
    pub pages: Vec<Passage>,
}

impl Outcome {
    /// It gives the players what they have won, unless that has been done.
    pub fn of(finished: &mut Finished, context: &mut Context) -> Self {
        let (game, best) = (finished.game.duplicate(), finished.best);
        let (cost, scenery) = (game.cost_with(&[]), game.scene().scenery);
        let is_best = best.is_none_or(|best| best >= cost);
        let party = best.and_then(|best| game.party(best)).filter(|_| game.moves_made() > 0);
        let is_fair =
            party.as_ref().is_none_or(|it| it.size() >= fewest_for_a_star(it.chairs.unwrap_or(0)));
        let stars =
            if is_best { MOST_STARS - u32::from(finished.had_help) } else { u32::from(is_fair) };
        let idea = finished.idea.filter(|_| is_best);
        let gift = count(finished, stars, idea, context);

        let mut scores = vec![game.score(cost)];
        scores.extend(best.map(|best| {
            let record = Message::new("result-record").with("best", game.score(best));
            if is_best { record.specialised("result-is-best") } else { record }
        }));
        let mut verdict = vec![match best {
            Some(best) => game.compare_with_best(best),
            None => Message::new("result-solved").count(game.moves_made()),
        }];
        verdict.extend(idea.map(|it| Message::new("result-idea").with("idea", ideas::name(it))));

        let mut remarks = Vec::from_iter((stars > 0).then(|| Message::new("stars").count(stars)));
        remarks.extend(verdict.clone());
        remarks.extend(
            gift.iter().map(|it| Message::new("result-gift").with("animal", it.noun.clone())),
        );
        remarks.extend((is_best && finished.had_help).then(|| Message::new("result-had-help")));
        let mut pages = Vec::from_iter(party.map(|party| party_page(party, scenery)));
        // A character display has no room for the scores beside the stars.
        pages.extend((!context.ruler().has_pixels()).then(|| sentences(verdict)));
        let reward = Reward {
            stars,
            had_help: finished.had_help && is_best,
            winner: game.emblem(),
            gift: gift.map(|it| it.figure),
            scores,
            idea: idea.map(|it| (Figure(it), ideas::name(it))),
            land: scenery.land,
            frame: 0,
        };
        Self { reward, remarks, pages }
    }
}

/// Returns the animal that the stars bring into the first player's album.
fn count(
    finished: &mut Finished,
    stars: u32,
    idea: Option<&str>,
    context: &mut Context,
) -> Option<Kind> {
    let place = finished.outing.place?;
    let stop = path::stop_at(place, &context.progress, &context.settings)?;
    let players = &mut context.progress.players;
    if finished.album_before.is_none() {
        finished.album_before = Some(players[place.player].album());
        for player in finished.outing.players().into_iter().filter(|_| stars > 0) {
            players[player].record(&stop, stars);
            idea.inspect(|reason| players[player].find_idea(reason));
        }
    }
    ALBUM[..players[place.player].album()].get(finished.album_before?).map(|animal| animal.kind())
}

fn party_page(party: Party, scenery: Scenery) -> Passage {
    let (effect, words) = match party.empty_chairs() {
        0 => (Effect::Change, Message::new("result-chairs-filled")),
        empty => (Effect::Refusal, Message::new("result-chairs-empty").count(empty)),
    };
    let picture = Picture::Party(Party { effect: Some(effect), ..party });
    vec![Block::Scene(picture.set_in(scenery)), Block::Words(words)]
}
