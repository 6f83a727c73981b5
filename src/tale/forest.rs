//! The magic forest as a story, and its proof.

use super::language;
use super::language::forest as say;
use super::passage::{Block, Figure, Finale, Passage, Scene, words};
use super::story::{Ending, Episode, Story, Verdict};
use crate::puzzle::forest::{Forest, Meal, Species, bound, solve};

impl From<Species> for Figure {
    fn from(species: Species) -> Self {
        match species {
            Species::Goat => Self::Goat,
            Species::Wolf => Self::Wolf,
            Species::Lion => Self::Lion,
        }
    }
}

impl Story for Forest {
    const BEAT: usize = 1;

    fn title(&self) -> Block {
        Block::Title(say::TITLE, Species::ALL.map(Figure::from).to_vec())
    }

    fn opening(&self) -> Passage {
        words(say::opening(*self))
    }

    fn scene(&self, forest: Self) -> Scene {
        Scene::Forest(forest)
    }

    fn episode(&self, episode: &Episode<'_, Self>) -> Passage {
        let mut passage = Passage::new();
        for (i, &meal) in episode.moves.iter().enumerate() {
            passage.extend([Block::Words(say::meal(episode, i, meal)), Block::Meal(meal)]);
        }
        passage.extend(say::repeats(episode.moves.len(), episode.times).map(Block::Words));
        passage
    }

    fn ending(&self, ending: &Ending<Self>) -> [Passage; 2] {
        let mut sentences = vec![say::survivors(ending.state, ending.moves)];
        let mut ties = Vec::new();
        match ending.verdict {
            _ if ending.moves == 0 => {}
            Verdict::Best => {
                ties = solve(*self).endings;
                ties.retain(|&other| other != ending.state);
                sentences.push(say::best(&ties));
            }
            Verdict::Unproven => sentences.push(say::UNPROVEN.into()),
            Verdict::Against(best) => sentences.push(language::compare(self, ending.moves, best)),
        }
        let finale = Finale {
            figure: ending.state.survivor().map_or(Figure::Tree, Figure::from),
            headline: say::stable(ending.state),
            detail: say::after(ending.moves, !ties.is_empty()),
        };
        [words(sentences), vec![Block::Finale(finale)]]
    }

    /// Every meal costs an animal, so every forest ends in a stable one and no tale comes here.
    fn unhappy_ending(&self) -> [Passage; 2] {
        language::gave_up()
    }

    fn proof(&self) -> Vec<Passage> {
        if self.is_stable() {
            return say::why_stable(*self).into_iter().map(|page| words([page])).collect();
        }
        let solution = solve(*self);
        let mut pages = say::why_parity(*self, solution.endings[0].total());
        for species in Species::ALL {
            pages.extend(say::why_species(*self, species, bound(*self, species)));
        }
        pages.extend(say::why_best(&solution));
        pages.into_iter().map(|page| words([page])).collect()
    }

    fn choice(&self, _: Self, meal: Meal) -> Option<String> {
        Some(say::choice(meal))
    }

    fn refusal(&self, missing: Species) -> String {
        say::refusal(missing)
    }

    fn score(&self, meals: usize) -> String {
        say::animals((self.total() as usize).saturating_sub(meals))
    }
}
