//! The endings of a crossing's tale.

use super::rules::Crossing;
use super::turning_points::Hero;
use crate::puzzle::telling::dice::Dice;
use crate::vocabulary::{
    Block, Figure, Finale, Message, Passage, Verdict, compare_with_best, sentences,
};

pub fn arrival(
    crossing: &Crossing,
    (moves, cost): (usize, usize),
    hero: Option<&Hero>,
    verdict: Verdict,
    dice: Dice,
) -> Vec<Passage> {
    let mut words = Vec::new();
    if moves == 0 {
        words.push(Message::new("crossing-already"));
    } else {
        words.push(dice.draw(crossing.key("crossing-arrived")).count(moves));
        words.extend(crossing.is_timed().then(|| Message::new("crossing-took-in-all").count(cost)));
        words.push(match verdict {
            Verdict::Best if crossing.is_timed() => Message::new("crossing-quickest"),
            Verdict::Best => dice.draw("crossing-best"),
            Verdict::Unproven => Message::new("crossing-unproven"),
            Verdict::Against(best) => compare_with_best(crossing, cost, best),
        });
    }
    words.extend(
        hero.map(|hero| {
            dice.draw(crossing.key("crossing-hero-end")).with("hero", hero.name.clone())
        }),
    );
    words.push(dice.draw("crossing-ever-after"));
    let detail = if crossing.is_timed() { "crossing-detail-timed" } else { "crossing-detail" };
    let (headline, detail) = (Message::new("crossing-headline"), Message::new(detail).count(cost));
    let finale = Finale { figure: crossing.wording.emblem, headline, detail, is_happy: true };
    vec![sentences(words), vec![Block::Finale(finale)]]
}

pub fn impossible(crossing: &Crossing, hero: Option<&Hero>, dice: Dice) -> Vec<Passage> {
    let mut words = vec![dice.draw(crossing.key("crossing-impossible")).count(crossing.seats)];
    let smallest = crossing.smallest_boat();
    let detail = if let Some(seats) = smallest {
        words.extend(hero.map(|hero| {
            dice.draw(crossing.key("crossing-hero-idea")).with("hero", hero.name.clone())
        }));
        words.extend([
            dice.draw(crossing.key("crossing-smallest")).count(seats),
            dice.draw(crossing.key("crossing-built")),
        ]);
        Message::new(crossing.key("crossing-needs")).count(seats)
    } else {
        words.push(Message::new("crossing-stayed"));
        Message::new(crossing.key("crossing-impossible-detail")).count(crossing.seats)
    };
    let headline = Message::new("crossing-impossible-headline");
    let figure = if crossing.is_bridge { crossing.wording.emblem } else { Figure("boat") };
    let finale = Finale { figure, headline, detail, is_happy: smallest.is_some() };
    vec![sentences(words), vec![Block::Finale(finale)]]
}
