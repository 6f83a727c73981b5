//! A scene as one row of glyphs, at any frame.

use super::letters::of;
use super::row::{apart, centred, first_fitting, length, spaced};
use crate::puzzle::Side;
use crate::render::pixels::px;
use crate::render::stage::{glide, tally};
use crate::view::{
    Action, Banks, Button, CHEER_FRAMES, Clearing, Group, Member, Picture, Sign, Vessel, Voyage,
};

/// The frames at which a meal's puff begins, and at which the new animal stands there.
const PUFF: u32 = 30;
const REVEAL: u32 = 45;

pub fn row(picture: &Picture, frame: u32, columns: usize) -> String {
    match picture {
        Picture::Clearing(clearing) => in_the_clearing(clearing, frame, columns),
        Picture::Crossing(banks) => on_the_water(banks, frame, columns),
        Picture::Cheer(figure) => {
            let star = if frame < CHEER_FRAMES && frame / 12 % 2 == 1 { '+' } else { '*' };
            centred(&format!("{star} {0} {0} {0} {star}", of(*figure)), columns)
        }
        Picture::Pairs(groups) => {
            // Two of each stand for its pairs, and then comes any odd one out.
            let paired = |group: &Group| {
                let glyph = of(group.figure).to_string();
                let pairs = glyph.repeat(if group.count > 1 { 2 } else { 0 });
                pairs + &format!("+{glyph}").repeat(group.count as usize % 2)
            };
            centred(&spaced(&groups.iter().map(paired).collect::<Vec<_>>(), columns), columns)
        }
        Picture::Sum(first, second) => {
            let moved = (frame / Picture::SUM_FRAMES).min(second.count.min(2));
            let (a, b) = (first.count + moved, second.count - moved);
            let sum = format!("{}{a}+{}{b}", of(first.figure), of(second.figure));
            centred(&first_fitting([format!("{sum}={}", a + b), sum], columns), columns)
        }
        Picture::Weights(weights) => {
            let each: Vec<_> =
                weights.iter().map(|&(it, weight)| format!("{}{weight:+}", of(it))).collect();
            let glyphs = weights.iter().map(|&(figure, _)| of(figure)).collect();
            centred(&first_fitting([spaced(&each, columns), glyphs], columns), columns)
        }
        Picture::Daydream(_, imagined) => {
            // Two bubbles lead to what is imagined. A cross takes their place when it is over.
            let bubbles = if frame > imagined.frames() { " X" } else { "oO" };
            format!("{bubbles}({})", row(imagined, frame, columns - 4))
        }
        Picture::Example(example) => {
            let party = |members: &[Member], mark: char| -> Option<String> {
                let glyphs = members.iter().map(|it| {
                    format!(
                        "{}{}",
                        of(it.figure),
                        it.count.map(|n| n.to_string()).unwrap_or_default()
                    )
                });
                (!members.is_empty()).then(|| format!("{} {mark}", glyphs.collect::<String>()))
            };
            let parties = [party(&example.wrong, 'X'), party(&example.right, '✓')];
            centred(&spaced(&parties.into_iter().flatten().collect::<Vec<_>>(), columns), columns)
        }
        Picture::Card(card) => {
            let becomes: String = card.becomes.iter().map(|&figure| of(figure)).collect();
            let [eater, food] = card.pair.map(of);
            centred(
                &format!("{eater} {food} > {}", if becomes.is_empty() { "*" } else { &becomes }),
                columns,
            )
        }
        Picture::Party(party) => {
            // An h is an empty chair, seen from the side.
            let guests = party
                .guests
                .iter()
                .flat_map(|it| std::iter::repeat_n(of(it.figure), it.count as usize));
            let empty = std::iter::repeat_n('h', party.empty_chairs() as usize);
            let in_numbers = format!("{}/{}", party.size(), party.chairs.unwrap_or(0));
            centred(
                &first_fitting(
                    [guests.chain(empty).take(columns + 1).collect(), in_numbers],
                    columns,
                ),
                columns,
            )
        }
        Picture::Guide(guide, sign) => {
            let shown = match sign {
                Sign::Picture(_) | Sign::Gone(_) => "*!*",
                Sign::Button(Button::Up) => "[#] o o o",
                Sign::Button(Button::Down) => "o [#] o o",
                Sign::Button(Button::Select) => "o o [#] o",
                Sign::Button(Button::Back) => "o o o [#]",
            };
            centred(&format!("{}  {shown}", of(*guide)), columns)
        }
        Picture::Idea(thinker) => {
            let thought = match frame.checked_sub(Picture::WONDERING_FRAMES) {
                None => format!("{:<3}", "?".repeat(1 + frame as usize / 15)),
                Some(_) => "*!*".into(),
            };
            centred(&format!("{} {thought}", of(*thinker)), columns)
        }
    }
}

fn counted(group: &Group) -> String {
    let glyph = of(group.figure);
    // A badge may be a digit, which must not be read as a part of the count.
    format!("{glyph}{}{}", if glyph.is_ascii_digit() { "x" } else { "" }, group.count)
}

fn counts(herds: &[Group], columns: usize) -> String {
    let all = herds.iter().map(counted).collect::<Vec<_>>();
    let present = herds.iter().filter(|herd| herd.count > 0).map(counted).collect::<Vec<_>>();
    let glyphs = herds.iter().filter(|herd| herd.count > 0).map(|herd| of(herd.figure)).collect();
    let wordings = [spaced(&all, columns), spaced(&present, columns), glyphs];
    centred(&first_fitting(wordings, columns), columns)
}

/// Glyphs at their columns, between two trees.
fn among_trees(actors: &[(char, i32)], columns: usize) -> String {
    let trees = [('🌲', 0), ('🌲', px(columns) - 1)];
    let at = |x| actors.iter().chain(&trees).find(|actor| actor.1 == x).map_or(' ', |it| it.0);
    (0..px(columns)).map(at).collect()
}

fn in_the_clearing(clearing: &Clearing, mut frame: u32, columns: usize) -> String {
    let (mut herds, middle) = (clearing.herds.clone(), px(columns) / 2);
    for action in &clearing.actions {
        let is_over = frame >= action.frames();
        match action {
            Action::Meal { eater, food, .. } if frame < PUFF => {
                let x = glide(2, middle, frame, PUFF - 1);
                return among_trees(&[(of(*eater), x), (of(*food), middle + 1)], columns);
            }
            Action::Meeting { pair, .. } if frame < PUFF => {
                let x = glide(2, middle - 1, frame, PUFF - 1);
                return among_trees(
                    &[(of(pair[0]), x), (of(pair[1]), 2 * middle - 1 - x)],
                    columns,
                );
            }
            Action::Meal { .. } | Action::Meeting { .. } if frame < REVEAL => {
                return among_trees(&[-1, 0, 1, 2].map(|x| ('*', middle + x)), columns);
            }
            Action::Meal { becomes, .. } if !is_over || herds.is_empty() => {
                let actors = [('*', middle - 2), (of(*becomes), middle), ('*', middle + 2)];
                return among_trees(&actors, columns);
            }
            Action::Meeting { becomes, .. } if !is_over || herds.is_empty() => {
                let made = becomes.iter().map(|&figure| of(figure)).zip(middle - 1..);
                let actors: Vec<_> = made.chain([('*', middle - 3), ('*', middle + 2)]).collect();
                return among_trees(&actors, columns);
            }
            Action::Meal { after, .. }
            | Action::Meeting { after, .. }
            | Action::Rush { after, .. } => {
                for (herd, &count) in herds.iter_mut().zip(after) {
                    herd.count = tally(herd.count, count, frame, action.frames());
                }
            }
            Action::Search(seeker) => {
                let x = glide(2, middle - 1, frame, PUFF);
                return among_trees(&[(of(*seeker), x), ('?', middle + 1)], columns);
            }
        }
        if !is_over {
            break;
        }
        frame -= action.frames();
    }
    counts(&herds, columns)
}

fn on_the_water(banks: &Banks, frame: u32, columns: usize) -> String {
    let (mut left, mut right) = (banks.left.clone(), banks.right.clone());
    let (mut aboard, mut rowed) = (String::new(), 0);
    match &banks.voyage {
        Some(Voyage::Trip(load)) if frame > 0 => {
            let (from, to) = match banks.boat {
                Side::Left => (&mut left, &mut right),
                Side::Right => (&mut right, &mut left),
            };
            for ((from, to), &taken) in from.iter_mut().zip(to).zip(load) {
                from.count = from.count.saturating_sub(taken);
                if frame >= banks.frames() {
                    to.count += taken;
                } else if taken > 0 {
                    aboard.push(of(from.figure));
                }
            }
            rowed = frame;
        }
        Some(Voyage::Shuttle { left: after, boat, .. }) => {
            rowed = if *boat == banks.boat { 0 } else { frame };
            for ((left, right), &after) in left.iter_mut().zip(&mut right).zip(after) {
                let all = left.count + right.count;
                left.count = tally(left.count, after, frame, banks.frames());
                right.count = all.saturating_sub(left.count);
            }
        }
        _ => {}
    }
    let is_numbered = banks.left.iter().zip(&banks.right).any(|(a, b)| a.count + b.count > 1);
    let bank = |groups: &[Group], is_numbered: bool| -> String {
        let shown =
            |group: &Group| if is_numbered { counted(group) } else { of(group.figure).into() };
        groups.iter().filter(|group| group.count > 0).map(shown).collect()
    };
    // The counts are left out if they do not fit, and then each bank becomes one crowd.
    let ways = [
        [&left, &right].map(|groups| bank(groups, is_numbered)),
        [&left, &right].map(|groups| bank(groups, false)),
    ];
    let fitting = ways.into_iter().find(|[left, right]| length(left) + length(right) < columns);
    let [left, right] =
        fitting.unwrap_or_else(|| [left, right].map(|it| bank(&[Group::all_of(&it)], true)));
    let room = columns.saturating_sub(length(&left) + length(&right));
    let (vessel, way) = match banks.vessel {
        Vessel::Lantern => ("🏮", "="),
        Vessel::Rocket => ("🚀", if banks.is_in_space { "." } else { "≈" }),
        _ => ("⛵", if banks.is_in_space { "." } else { "≈" }),
    };
    let boat = first_fitting([format!("{vessel}{aboard}"), vessel.into()], room);
    let water = px(room.saturating_sub(length(&boat)));
    let (from, to) = if banks.boat == Side::Left { (0, water) } else { (water, 0) };
    let behind = glide(from, to, rowed, banks.frames());
    let [before, after] = [behind, water - behind].map(|n| way.repeat(n.unsigned_abs() as usize));
    apart(&format!("{left}{before}{boat}{after}"), &right, columns)
}
