//! The passages of a forest's plot: the temptation, the idea and the refrain.

use super::insight::{Idea, Insight, Temptation};
use super::scenes::{acted, emblem, meal_action};
use super::teller::Teller;
use super::wording::with_meal;
use crate::puzzle::forest::choice::Prospect;
use crate::search::Puzzle;
use crate::story::hero::Hero;
use crate::story::middle::Middle;
use crate::story::plot::Plot;
use crate::story::shape::{Shape, Turn};
use crate::view::{Action, Block, Clearing, Passage, Picture, sentences};

/// A long tale has its refrain after every so many episodes, which keeps its hero in mind.
const EPISODES_TO_A_REFRAIN: usize = 3;

pub struct Beats<'a> {
    teller: &'a Teller,
    hero: &'a Hero,
    shape: &'a Shape,
}

impl<'a> Beats<'a> {
    pub fn of(teller: &'a Teller) -> Option<Self> {
        Some(Self { teller, hero: teller.hero.as_ref()?, shape: teller.shape? })
    }

    pub fn middle(&self, plot: Plot, insight: &Insight) -> Middle {
        let Self { teller, hero, shape } = self;
        let refrains = refrain_places(&plot);
        let mut middle = Middle::new(plot, teller.options.every_move);
        middle.set_refrain(hero.sentence("plot-forest-refrain"), refrains);
        if let Some(temptation) = &insight.temptation {
            middle.interrupt(temptation.place, self.temptation(temptation, insight));
        }
        middle.interrupt(insight.place, self.idea(insight));
        let last = teller.route.moves.len() - 1;
        if shape.turn_comes == Turn::BeforeTheLastMove && last > insight.place {
            middle.interrupt(last, sentences([hero.sentence(shape.turn)]));
        }
        middle
    }

    fn temptation(&self, temptation: &Temptation, insight: &Insight) -> Passage {
        let (Self { teller, hero, shape }, &Temptation { place, meal, prospect }) =
            (self, temptation);
        let (route, forest) = (&teller.route, &teller.route.puzzle);
        let before = route.state_after(place);
        let after = forest.apply(before, meal).unwrap_or(before);
        let (ending, price) = match prospect {
            Prospect::Never => (after, hero.sentence("plot-meeting-price-never")),
            Prospect::Ends { ending, .. } if forest.goal.is_empty() => {
                (ending, hero.sentence("plot-forest-price").count(ending.total()))
            }
            Prospect::Ends { ending, cost } => {
                let meals = teller.options.played + place + 1 + cost;
                (ending, hero.sentence("plot-meeting-price-meetings").count(meals))
            }
        };
        let mut actions = vec![meal_action(forest, meal, after)];
        if after != ending {
            let runners = vec![emblem(forest, ending)];
            actions.push(Action::Rush { runners, after: forest.counts(ending) });
        }
        let urge = with_meal(hero.sentence(shape.urge), forest, meal);
        let imagined = acted(forest, before, actions, ending).picture;
        let mut passage = hero.daydream(vec![urge], teller.hero_figure(place), imagined);

        let (tempting, right) = (forest.rule(meal), forest.rule(route.moves[place]));
        let mut later = route.moves[place..].iter().map(|&meal| forest.rule(meal));
        let is_kept_for_others = place < insight.place
            && (tempting.food == right.food && tempting.eater != right.eater)
            && later.all(|rule| rule.food != right.food || rule.eater == right.eater);
        let key = if is_kept_for_others { "plot-forest-stop-only" } else { "plot-forest-stop" };
        passage
            .extend(sentences([price, with_meal(hero.sentence(key), forest, route.moves[place])]));
        passage
    }

    fn idea(&self, insight: &Insight) -> Passage {
        let Self { teller, hero, shape } = self;
        let (forest, meal) = (&teller.route.puzzle, teller.route.moves[insight.place]);
        let key = match (insight.idea, teller.is_the_heros(insight.place)) {
            (Idea::Anew { .. }, false) => "plot-forest-idea-anew",
            (Idea::Anew { .. }, true) => "plot-forest-idea-anew-me",
            (Idea::Better, false) => "plot-forest-idea-better",
            (Idea::Better, true) => "plot-forest-idea-better-me",
            (Idea::First, false) => "plot-forest-idea-first",
            (Idea::First, true) => "plot-forest-idea-first-me",
        };
        let trouble = match insight.idea {
            Idea::Anew { hungry, made } => {
                let noun = |kind: usize| forest.kinds[kind].noun.clone();
                let count = teller.route.state_after(insight.place).0[hungry];
                let eaters = noun(hungry).count(count);
                let lack = hero.sentence("plot-forest-lack").with("eater", eaters);
                Some(lack.with("food", noun(made)).count(count))
            }
            Idea::Better => None,
            Idea::First => Some(hero.sentence("plot-forest-doubt")),
        };
        let mut before = Vec::from_iter(trouble);
        before.extend((shape.turn_comes == Turn::BeforeTheIdea).then(|| hero.sentence(shape.turn)));
        let idea = with_meal(hero.sentence(key), forest, meal);
        hero.idea(before, teller.hero_figure(insight.place), idea)
    }
}

/// What happens in a forest in which nobody can eat. A plain telling has none of it.
pub fn nothing_to_do(teller: &Teller) -> Vec<Passage> {
    let Some(hero) = teller.hero_of_a_plot() else { return Vec::new() };
    let figure = teller.hero_figure(0);
    if !teller.route.puzzle.only_devours() {
        return vec![hero.idea(Vec::new(), figure, hero.sentence("plot-meeting-idle-idea"))];
    }
    let search = Clearing { herds: Vec::new(), actions: vec![Action::Search(figure)] };
    let looking = vec![
        Block::Words(hero.sentence("plot-forest-idle-search")),
        Block::Scene(Picture::Clearing(search).uncaptioned()),
    ];
    vec![looking, hero.idea(Vec::new(), figure, hero.sentence("plot-forest-idle-idea"))]
}

/// A short tale has its refrain twice: after its runs, or after any episodes where runs are few.
fn refrain_places(plot: &Plot) -> Vec<usize> {
    let runs = plot.episodes.iter().filter(|episode| episode.is_folded());
    let mut places: Vec<_> = runs.map(|run| run.end()).collect();
    let count = (plot.episodes.len() / EPISODES_TO_A_REFRAIN).max(2);
    if places.len() < 2 || plot.episodes.len() > 2 * EPISODES_TO_A_REFRAIN {
        places = plot.episodes.iter().map(|episode| episode.end()).collect();
    }
    let count = count.min(places.len());
    (0..count).map(|i| places[(2 * i + 1) * places.len() / (2 * count)]).collect()
}
