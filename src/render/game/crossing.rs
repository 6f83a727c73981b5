//! A crossing that is being played: the stage's crossing, with what can be picked on it.

use super::zones::{HORIZON, Zones};
use crate::render::art;
use crate::render::canvas::{At, Canvas};
use crate::render::offer::Offer;
use crate::render::stage::Set;
use crate::render::stage::crossing::{Crossing, Traveller};
use crate::render::stage::ford::Room;
use crate::render::stage::motion::Mood;
use crate::render::stage::tags::{self, Tag};
use crate::render::stage::vessels::HULL_HEIGHT;
use crate::render::stage::voyage::{Moment, eased};
use crate::view::{Alarm, Banks, Board, Member, Target, Travellers};

/// The width of the arrow that sends the load across, with its plate.
const GO_WIDTH: i32 = 13;

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    board: &Board,
    travellers: &Travellers,
    banks: &Banks,
    selected: usize,
) {
    let picked = board.targets.get(selected).copied().filter(|_| board.frame.is_none());
    let offer = |target| Offer {
        entry: board
            .targets
            .iter()
            .position(|&own| own == target)
            .filter(|_| board.frame.is_none()),
        is_picked: picked == Some(target),
        is_hinted: board.hinted.contains(&target),
    };
    let (frame, members) = (board.frame.unwrap_or(0), &travellers.members);
    let room = Room { width: canvas.width, rows: zones.field.clone(), members };
    let mut crossing = Crossing::new(banks, moment(board, banks), &room, picked);
    let alarm = board
        .alarm
        .as_ref()
        .filter(|alarm| alarm.bank.is_none() || (Alarm::RAISED..Alarm::OVER).contains(&frame));
    for traveller in &mut crossing.travellers {
        if alarm.is_some_and(|alarm| is_at_fault(alarm, banks, traveller)) {
            traveller.actor.mood = Mood::Worry;
        }
    }
    canvas.within(0..zones.field.end, |canvas| {
        let horizon = if canvas.is_colour() { HORIZON } else { 0 };
        crossing.draw_the_place(canvas, Set::new(board.scene.scenery, Some(frame)), horizon);
        for (i, traveller) in crossing
            .travellers
            .iter()
            .enumerate()
            .filter(|(_, it)| crossing.is_in_sight(canvas, it))
            .collect::<Vec<_>>()
        {
            // Of several alike, the marker is on the last.
            let is_alike = |other: &Traveller| {
                other.target == traveller.target && other.side == traveller.side
            };
            let is_the_last = !crossing.travellers[i + 1..].iter().any(is_alike);
            let offered = traveller
                .target
                .filter(|_| crossing.is_at_hand(traveller))
                .map(offer)
                .unwrap_or_default();
            let offered = if is_the_last {
                offered
            } else {
                Offer { entry: offered.entry, ..Offer::default() }
            };
            let (from, to) = bounds(&crossing, traveller);
            offered.draw(canvas, from, to, |canvas| crossing.draw_one(canvas, traveller, frame));
            if traveller.actor.mood == Mood::Worry {
                traveller.actor.sign(
                    canvas,
                    "shout",
                    crossing.ford.figure_height() - art::FIGURE_HEIGHT - 4,
                );
            }
        }
        if board.frame.is_none() {
            departure(canvas, &crossing, travellers, offer(Target::Boat));
        }
    });
    if let Some(Target::Ashore(kind) | Target::Aboard(kind)) = picked {
        let Member { figure, minutes, has_blocks, weight, .. } = members[kind];
        let rows = [
            minutes.map(|it| {
                if has_blocks {
                    vec![Tag::minutes(it, true)]
                } else {
                    Tag::gauge("clock", it as usize).into()
                }
            }),
            weight.map(|it| vec![Tag::Weight(it)]),
        ];
        Zones::portrait(canvas, figure, &rows.into_iter().flatten().collect::<Vec<_>>());
    }
    gauges(canvas, zones, board, members);
}

/// The slowest of a load sets its time.
fn minutes_of(members: &[Member], load: &[u32]) -> Option<u32> {
    members.iter().zip(load).filter(|&(_, &count)| count > 0).filter_map(|it| it.0.minutes).max()
}

/// For a child who cannot add, the time is blocks that run out, and crossings are not counted at all.
fn gauges(canvas: &mut Canvas<'_>, zones: &Zones, board: &Board, members: &[Member]) {
    let is_timed = members.iter().any(|member| member.minutes.is_some());
    if !board.is_gentle {
        let score = Tag::gauge(if is_timed { "clock" } else { "trips" }, board.points);
        let aim: Vec<_> = board.aim.into_iter().flat_map(|aim| Tag::gauge("star", aim)).collect();
        return zones.gauges(canvas, &score, &aim, board.turn);
    }
    let [all, spent] = [board.aim.filter(|_| is_timed).unwrap_or(0), board.points]
        .map(|it| u32::try_from(it).unwrap_or(u32::MAX));
    let left = all.saturating_sub(spent);
    let kept = left.saturating_sub(minutes_of(members, &board.load).unwrap_or(0));
    // The blocks are in two rows, or on the two sides of the icons.
    let [first, second] = [0..all.div_ceil(2), all.div_ceil(2)..all].map(|row| {
        let [kept, left] = [kept, left].map(|it| it.clamp(row.start, row.end) - row.start);
        Vec::from_iter((!row.is_empty()).then_some(Tag::Blocks {
            left,
            going: left - kept,
            gone: row.end - row.start - left,
        }))
    });
    zones.gauges(canvas, &first, &second, board.turn);
}

/// A load that is refused goes as far as it takes to see the trouble, and comes back.
fn moment(board: &Board, banks: &Banks) -> Moment {
    let (frame, moored) = (board.frame.unwrap_or(0), Moment::moored(banks, &board.load));
    let out = eased(frame.min(Alarm::FRAMES.saturating_sub(frame)), Alarm::RAISED);
    match board.alarm.as_ref().map(|alarm| alarm.bank) {
        Some(Some(side)) if side == banks.boat => {
            Moment { rowed: out / 6, is_followed: false, ..moored }
        }
        Some(Some(_)) => Moment { rowed: out, ..moored },
        None if banks.voyage.is_some() => Moment::at(banks, frame),
        _ => moored,
    }
}

fn is_at_fault(alarm: &Alarm, banks: &Banks, traveller: &Traveller) -> bool {
    match traveller.target {
        Some(Target::Ashore(kind)) => alarm.kinds.contains(&kind) && alarm.bank == traveller.side,
        Some(Target::Aboard(kind)) => alarm.kinds.contains(&kind) && alarm.bank != Some(banks.boat),
        _ => false,
    }
}

/// The corners of a traveller, with the tags under it.
fn bounds(
    crossing: &Crossing<'_>,
    Traveller { actor, side, tags, width, .. }: &Traveller,
) -> ((i32, i32), (i32, i32)) {
    let margin = i32::from(side.is_some());
    let under = if side.is_some() && !tags.is_empty() { tags::HEIGHT } else { margin };
    let left = actor.x - width / 2 - margin;
    (
        (left, actor.feet - crossing.ford.figure_height()),
        (left + width + 2 * margin - 1, actor.feet + under - 1),
    )
}

/// Under the vessel: what the load takes and weighs, and the arrow that sends it.
fn departure(
    canvas: &mut Canvas<'_>,
    crossing: &Crossing<'_>,
    travellers: &Travellers,
    offer: Offer,
) {
    let aboard =
        || travellers.members.iter().zip(&crossing.moment.load).filter(|&(_, &count)| count > 0);
    let minutes = minutes_of(&travellers.members, &crossing.moment.load);
    let has_blocks = travellers.members.iter().any(|member| member.has_blocks);
    let time = minutes.map(|it| Tag::minutes(it, has_blocks));
    let clock = time.filter(|_| !has_blocks).map(|_| Tag::Sign("clock"));
    let weight = aboard().map(|(member, count)| member.weight.unwrap_or(0) * count).sum();
    let laden = travellers.most_weight.map(|most| Tag::Laden(weight, most));
    let ways: [Vec<_>; 4] = [
        clock.into_iter().chain(time).chain(laden).collect(),
        time.into_iter().chain(laden).collect(),
        time.into_iter().chain(laden.map(|_| Tag::Weight(weight))).collect(),
        Vec::new(),
    ];
    let (berth, water) = (crossing.berth, crossing.water_in_sight(canvas));
    let width = |tags: &[Tag]| tags::width(tags) + GO_WIDTH + if tags.is_empty() { 0 } else { 2 };
    // A low display has those on the far bank right beside the vessel.
    let over_there = &crossing.moment.ashore[berth.heading as usize];
    let is_hemmed_in = !canvas.is_tall()
        && !crossing.ford.shows_both_banks()
        && over_there.iter().any(|&count| count > 0);
    let room = (water.end - water.start).min(if is_hemmed_in { berth.width + 2 } else { i32::MAX });
    let Some(tags) = ways.iter().find(|tags| width(tags) <= room) else { return };
    let left =
        (berth.left + (berth.width - width(tags)) / 2).clamp(water.start, water.end - width(tags));
    let (y, arrow) = (berth.deck + HULL_HEIGHT + 1, left + width(tags) - GO_WIDTH);
    tags::draw(canvas, tags, At::Left(left), y);
    offer.draw(canvas, (arrow, y), (arrow + GO_WIDTH - 1, y + tags::HEIGHT - 1), |canvas| {
        canvas.figure(art::facing("go", berth.heading), At::Left(arrow + 2), y + 1);
    });
    if let Some(entry) = offer.entry {
        canvas.touchable(
            entry,
            (berth.left, berth.deck),
            (berth.left + berth.width, y + tags::HEIGHT),
        );
    }
}
