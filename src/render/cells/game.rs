//! The game's screens as a row of glyphs over a list.

use super::letters::of;
use super::row::{apart, centred, first_fitting};
use super::{Cells, scenes};
use crate::view::{Face, Field, GameView, Group, Guessed, MOST_STARS};

fn stars(won: u32) -> String {
    (0..MOST_STARS).map(|star| if star < won { '★' } else { '.' }).collect()
}

/// Each herd with its count, and an exclamation mark if it has an odd one out.
fn herds(groups: &[Group]) -> String {
    let herd =
        |it: &Group| format!("{}{}{}", of(it.figure), it.count, [' ', '!'][it.count as usize % 2]);
    groups.iter().map(herd).collect::<Vec<_>>().join(" ")
}

impl Cells {
    pub(super) fn game(&self, view: &GameView) -> Vec<String> {
        let (columns, selected) = (self.columns, view.list.selected);
        let heading = match &view.field {
            Field::Board(board) => match &view.heading {
                Some(heading) => self.wrapped(heading).into_iter().next().unwrap_or_default(),
                None => scenes::row(&board.scene.picture, board.frame.unwrap_or(0), columns),
            },
            Field::Path { walker, partner, stones, stars: all, .. } => {
                let walkers: String = [*walker].into_iter().chain(*partner).map(of).collect();
                let here = stones
                    .get(selected)
                    .filter(|it| !matches!(it.face, Face::Friend(_)))
                    .and_then(|stone| stone.stars)
                    .map(stars);
                apart(
                    &format!("{walkers} {}", here.unwrap_or_default()),
                    &format!("★{all}"),
                    columns,
                )
            }
            Field::Album { ideas, animals, all } => {
                let picked = selected
                    .checked_sub(ideas.len())
                    .and_then(|it| animals.get(it))
                    .map_or('!', |&animal| of(animal));
                apart(&picked.to_string(), &format!("{}/{all}", animals.len()), columns)
            }
            Field::Result(reward) => {
                let won = stars(reward.stars)
                    + &reward.gift.map(|it| format!(" +{}", of(it))).unwrap_or_default();
                let with_score =
                    reward.scores.first().map(|score| format!("{won} {}", self.words.text(score)));
                centred(&first_fitting(with_score.into_iter().chain([won]), columns), columns)
            }
            Field::Herds(groups) => centred(&(herds(groups) + " ?"), columns),
            Field::Notebook { guesses, .. } => {
                let row = |it: &Guessed| {
                    format!(
                        "{}>{} {}",
                        herds(&it.herds),
                        of(it.left),
                        if it.was_right { '✓' } else { 'X' }
                    )
                };
                let first = selected.min(guesses.len().saturating_sub(self.rows));
                return guesses
                    .iter()
                    .skip(first)
                    .take(self.rows)
                    .map(|it| centred(&row(it), columns))
                    .collect();
            }
        };
        self.list(Some(heading), &view.list)
    }
}
