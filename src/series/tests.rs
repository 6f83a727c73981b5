//! What holds of every tale of a series.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Maker, Occasion, Order, Pace, Telling};
use crate::game::Game;
use crate::library::parse::parse;
use crate::library::{self, Listing};
use crate::story::shape::{Place, Shape};
use crate::testing::english;
use crate::view::{Block, Deed, Figure, Passage, Picture, Pieces, Weather};
use crate::words::{Words, built_in, load};

fn told(
    number: u32,
    occasion: Occasion,
    children: &[&str],
    puzzles: &[Rc<Listing>],
    words: &Words,
) -> Telling {
    let children = children.iter().map(|&name| name.into()).collect();
    Maker::new(Order { number, occasion, children, follows: false }, puzzles).finish(words)
}

fn series(
    count: u32,
    occasion: Occasion,
    children: &[&str],
    puzzles: &[Rc<Listing>],
) -> Vec<Telling> {
    (0..count).map(|number| told(number, occasion, children, puzzles, &english())).collect()
}

fn text(passages: &[Passage]) -> String {
    english().said(&passages.concat()).join(" ")
}

fn whole(telling: &Telling) -> Vec<Passage> {
    telling.whole().passages().collect()
}

fn own(name: &str, text: &str) -> Rc<Listing> {
    let listing = parse(text, name, None).ok().unwrap().listing(name).unwrap();
    Rc::new(Listing { is_own: true, file: Some(text.into()), ..listing })
}

/// The least cost of a whole game that begins with a game's moves.
fn least_cost(game: &dyn Game) -> Option<usize> {
    Some(game.cost_with(game.solver().advance(u64::MAX)?.moves()?))
}

#[test]
fn no_two_in_a_row_share_their_plot_their_land_or_their_hero() {
    for occasion in [Occasion::Listen, Occasion::Attract, Occasion::Bedtime] {
        let tales = series(120, occasion, &[], &library::listings());
        for pair in tales.windows(2) {
            let [one, next] = [0, 1].map(|i| pair[i].outline.as_ref().unwrap());
            assert!(one.plot != next.plot && one.land != next.land, "{}", pair[0].number);
            assert!(one.hero != next.hero, "{}", pair[0].number);
            assert_ne!(english().text(&one.name), english().text(&next.name));
        }
        for outline in tales.iter().flat_map(|it| &it.outline) {
            let places = [Place::River, Place::Bridge, Place::Space, Place::Wood];
            let has_the_land = |place| {
                Shape::all_for_a(place)
                    .any(|it| it.prop == outline.plot && it.lands(place).contains(&outline.land))
            };
            assert!(places.into_iter().any(has_the_land), "{}", outline.plot);
        }
        let files: BTreeSet<_> = tales.iter().map(|it| &it.file).collect();
        assert!(files.len() > 100, "{}", files.len());
    }
}

#[test]
fn each_has_an_idea_and_its_file_is_the_same_puzzle() {
    for telling in series(60, Occasion::Listen, &[], &library::listings()) {
        let game = own("x", &telling.file).usual_game().unwrap();
        assert_eq!(least_cost(game.as_ref()), least_cost(telling.game.as_ref()));
        assert_eq!(
            game.thought(game.solver().advance(u64::MAX).unwrap()).map(|it| (it.reason, it.place)),
            Some(telling.idea),
            "{}",
            telling.file
        );
        assert!(
            whole(&telling)
                .concat()
                .iter()
                .any(|it| matches!(it, Block::Scene(it) if matches!(it.picture, Picture::Idea(_))))
        );
    }
}

/// The game after the moves before the idea, and then the move whose pictures a card has.
fn after_picking(telling: &Telling, figures: &[Figure]) -> Option<Box<dyn Game>> {
    let mut game = telling.game.duplicate();
    for &step in &game.solver().advance(u64::MAX).unwrap().strategy[..telling.idea.1] {
        game.play(step).unwrap();
    }
    match (game.scene().picture, game.pieces()) {
        (Picture::Crossing(banks), _) => {
            let aboard =
                |figure| figures.iter().filter(|&&it| it == figure).count().try_into().unwrap();
            game.carry(&banks.left.iter().map(|it| aboard(it.figure)).collect::<Vec<_>>()).ok()?;
        }
        (_, Pieces::Meals { cards, .. }) => {
            let steps: Vec<_> = (0..cards.len()).filter(|&it| cards[it].pair == figures).collect();
            // A card does not show which of a pair's meals is meant, so each pair has only one.
            assert_eq!(steps.len(), 1, "{}", telling.file);
            game.play(steps[0]).unwrap();
        }
        _ => unreachable!(),
    }
    Some(game)
}

#[test]
fn a_choice_is_right_just_if_it_is_best_and_a_wrong_one_is_told_its_true_outcome() {
    let mut right_places = BTreeSet::new();
    for telling in series(120, Occasion::Listen, &[], &library::listings()) {
        let (question, best) = (telling.question().unwrap(), least_cost(telling.game.as_ref()));
        assert!((2..=3).contains(&question.choices.len()));
        for (place, choice) in question.choices.iter().enumerate() {
            let figures: Vec<_> = choice.members.iter().map(|it| it.figure).collect();
            let game = after_picking(&telling, &figures);
            let cost = game.as_deref().and_then(least_cost);
            assert_eq!(choice.is_right, cost == best, "{}", text(&choice.reply));
            let told = choice.reply.iter().flatten().rev().find_map(|block| match block {
                Block::Beat(said) => said.shot.score.map(|it| it.number),
                _ => None,
            });
            if choice.is_right {
                right_places.insert(place);
            } else if text(&choice.reply).contains("And they had only") {
                assert!(cost.is_none() && told > best);
            } else {
                assert_eq!(
                    told,
                    cost.map(|cost| telling.game.points(cost)),
                    "{}",
                    text(&choice.reply)
                );
            }
        }
    }
    assert_eq!(right_places.len(), 3);
}

#[test]
fn classics_and_the_familys_own_files_come_now_and_then() {
    let ours = "title = 'Ours'\nover = 'bridge'\ntraveller = [{ name = 'Mia', minutes = 1 }, { name = 'Mum', minutes = 2 }, { name = 'Opa', minutes = 7 }]";
    let puzzles = [library::listings(), vec![own("ours", ours)]].concat();
    let count = |occasion, children, title: &str| {
        series(60, occasion, children, &puzzles)
            .iter()
            .filter(|it| text(&whole(it)[..1]) == title || it.file.contains(title))
            .count()
    };
    assert_eq!(count(Occasion::Listen, &[], "Ours"), 6);
    assert_eq!(count(Occasion::Listen, &[], "cabbage"), 1);
    assert_eq!(count(Occasion::Attract, &[], "cabbage"), 0);
    assert_eq!(count(Occasion::Listen, &["MIA"], "Ours"), 0);
}

#[test]
fn a_child_is_greeted_asked_and_thanked_and_no_animal_has_her_name() {
    for telling in series(40, Occasion::Listen, &["Hazel", "Otto"], &library::listings()) {
        let (all, asked) = (text(&whole(&telling)), ["Hazel", "Otto"][telling.number as usize % 2]);
        assert!(
            all.contains("Hello, Hazel and Otto!") && all.contains("with us, Hazel and Otto,"),
            "{all}"
        );
        assert!(
            text(&telling.before[telling.before.len() - 1..]).starts_with(&format!("{asked}! Wh"))
        );
        assert_eq!(all.matches("Hazel").count() + all.matches("Otto").count(), 5, "{all}");
    }
    let odd = "{ $hero } <b>";
    assert!(text(&whole(&told(0, Occasion::Listen, &[odd], &[], &english()))).contains(odd));
}

#[test]
fn at_bedtime_nobody_is_eaten_nothing_thunders_and_nothing_is_asked() {
    for telling in series(60, Occasion::Bedtime, &["Mia"], &library::listings()) {
        assert!(telling.question().is_none() && telling.before.is_empty());
        for block in whole(&telling).concat() {
            let Block::Beat(beat) = block else { continue };
            assert!(!matches!(beat.shot.actor, Some((_, Deed::Ask))));
            assert_ne!(beat.shot.scenery.weather, Weather::Storm);
            assert!(!format!("{:?}", beat.shot.picture).contains("Meal"));
        }
        let all = text(&whole(&telling));
        assert!(
            all.split(|it: char| !it.is_alphabetic())
                .all(|word| !["eat", "ate", "eaten"].contains(&word)),
            "{all}"
        );
    }
    for count in 1..=30 {
        let paces: Vec<_> = (0..count).map(|told| Pace::of(told, count)).collect();
        assert!(
            paces.windows(2).all(|it| it[1].volume < it[0].volume && it[1].speed < it[0].speed)
        );
        assert!(paces.iter().all(|it| it.volume >= 30 && it.speed >= 65));
    }
}

#[test]
fn every_language_has_the_same_puzzles_and_whole_sentences() {
    let puzzles = library::listings();
    for words in built_in::codes().into_iter().map(|code| load(code, None).unwrap()) {
        for number in 0..25 {
            let telling = told(number, Occasion::Listen, &["Mia"], &puzzles, &words);
            assert_eq!(
                telling.idea,
                told(number, Occasion::Listen, &[], &puzzles, &english()).idea
            );
            let question = telling.question().unwrap();
            let replies = question.choices.iter().flat_map(|it| it.reply.clone());
            let mut all = words.said(&replies.chain(whole(&telling)).collect::<Vec<_>>().concat());
            all.extend(question.choices.iter().map(|it| words.text(&it.label)));
            assert!(
                all.iter().all(|it| !it.contains(['{', '$']) && !it.contains("plot-")),
                "{all:?}"
            );
        }
    }
}
