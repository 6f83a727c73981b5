//! A crossing on the stage, for a tale or a game: who stands where, and the view of them.

use super::far_bank::FarBank;
use super::ford::{Ford, MOST_SEATS, Room};
use super::motion::{Actor, Mood, glide};
use super::set::Set;
use super::tags::{self, Tag};
use super::vessels::{self, Berth, HULL_HEIGHT};
use super::voyage::{ACROSS, Moment};
use super::water::{self, Shores};
use crate::puzzle::Side;
use crate::render::art;
use crate::render::canvas::{At, Canvas};
use crate::render::pixels::px;
use crate::view::{Banks, Member, Target, Vessel, Voyage};

/// The part of a tale's voyage that is seen from close by.
const CLOSE: std::ops::Range<i32> = 230..770;

/// Somebody on a bank or aboard, who may stand for several.
pub struct Traveller {
    pub actor: Actor,
    /// The rower has none.
    pub target: Option<Target>,
    /// The bank, unless it is aboard.
    pub side: Option<Side>,
    /// Those under it, and the one beside it.
    pub tags: Vec<Tag>,
    count: Option<Tag>,
    pub width: i32,
}

pub struct Crossing<'a> {
    pub banks: &'a Banks,
    pub ford: Ford,
    pub moment: Moment,
    /// These and the berth are placed in the view.
    pub travellers: Vec<Traveller>,
    pub berth: Berth,
    members: &'a [Member],
    /// The left edge of the view, and how far it has slid from the left bank, of [`ACROSS`].
    view: i32,
    slid: i32,
}

impl<'a> Crossing<'a> {
    /// The view scrolls as far as it must to show the target `focus`.
    pub fn new(banks: &'a Banks, moment: Moment, room: &Room<'a>, focus: Option<Target>) -> Self {
        let ford = Ford::new(banks, room);
        let along = |from: i32, to: i32, done: i32| from + (to - from) * done / ACROSS;
        let from_the_left =
            if moment.from == Side::Left { moment.rowed } else { ACROSS - moment.rowed };
        let slid = if moment.is_followed {
            from_the_left
        } else {
            ACROSS * i32::from(banks.boat == Side::Right)
        };
        let view = along(ford.view_at(Side::Left), ford.view_at(Side::Right), slid);
        let berth =
            Berth { left: 0, width: ford.hull, deck: ford.deck, heading: moment.from.opposite() };
        let mut crossing = Self {
            banks,
            ford,
            moment,
            travellers: Vec::new(),
            berth,
            members: room.members,
            view,
            slid,
        };
        crossing.line_the_banks();
        let mut crew = crossing.crew();
        let taken: i32 = crew.iter().map(|it| it.width + 1).sum();
        let hull = crossing.ford.hull.max(taken + 3);
        let [left, right] = [Side::Left, Side::Right].map(|side| crossing.ford.mooring(side, hull));
        (crossing.berth.left, crossing.berth.width) = (along(left, right, from_the_left), hull);
        crossing.seat(&mut crew, taken);
        crossing.travellers.append(&mut crew);

        if let Some(Traveller { actor, width, .. }) = crossing
            .travellers
            .iter()
            .rfind(|it| it.target == focus && crossing.is_at_hand(it) && focus.is_some())
        {
            crossing.view =
                view.min(actor.x - width / 2 - 2).max(actor.x + width / 2 + 2 - room.width).max(0);
        }
        crossing.berth.left -= crossing.view;
        for traveller in &mut crossing.travellers {
            traveller.actor.x -= crossing.view;
        }
        crossing
    }

    /// Whether somebody is aboard, or on the vessel's bank.
    pub fn is_at_hand(&self, traveller: &Traveller) -> bool {
        traveller.side.is_none_or(|side| side == self.moment.from)
    }

    fn line_the_banks(&mut self) {
        for side in [Side::Left, Side::Right] {
            for spot in &self.ford.spots {
                let (figure, count) = (
                    self.banks.left[spot.kind].figure,
                    self.moment.ashore[side as usize][spot.kind],
                );
                if count >= spot.needs {
                    self.travellers.push(Traveller {
                        actor: Actor::new(
                            figure,
                            self.ford.edge(side) + spot.x,
                            spot.feet,
                            side.opposite(),
                        ),
                        target: Some(Target::Ashore(spot.kind)),
                        side: Some(side),
                        tags: self
                            .members
                            .get(spot.kind)
                            .map_or_else(Vec::new, |it| Tag::of(it, Some(self.banks.vessel))),
                        count: self.ford.count(count),
                        width: self.ford.cell - 2,
                    });
                }
            }
        }
    }

    /// Everybody aboard. If they are more than the seats that are shown, one stands for each kind.
    fn crew(&self) -> Vec<Traveller> {
        let aboard = |figure, target, count: u32| {
            let count = (count > 1).then_some(Tag::Count(count));
            let actor = Actor::new(figure, 0, self.ford.deck, self.berth.heading);
            Traveller {
                actor,
                target,
                side: None,
                tags: Vec::new(),
                count,
                width: self.ford.width_of(figure, count),
            }
        };
        let mut crew = Vec::from_iter(self.banks.rower.map(|rower| aboard(rower, None, 1)));
        let are_single = self.moment.load.iter().sum::<u32>()
            + u32::from(self.banks.rower.is_some())
            <= MOST_SEATS;
        for (kind, (group, &count)) in self.banks.left.iter().zip(&self.moment.load).enumerate() {
            let (figures, each) = if are_single { (count, 1) } else { (count.min(1), count) };
            crew.extend(
                (0..figures).map(|_| aboard(group.figure, Some(Target::Aboard(kind)), each)),
            );
        }
        crew
    }

    /// `taken` is the width of them all. Those who are boarding or landing hop between a spot and their seat.
    fn seat(&self, crew: &mut [Traveller], taken: i32) {
        let mut x = self.berth.left + (self.berth.width - taken + 1) / 2;
        let mut placed = vec![0; self.banks.left.len()];
        for Traveller { actor, target, width, .. } in crew {
            actor.x = x + *width / 2;
            x += *width + 1;
            if self.banks.vessel == Vessel::Lantern && self.moment.is_under_way() {
                actor.mood = Mood::Walking;
            }
            let (Some(Target::Aboard(kind)), Some((side, nearness))) =
                (*target, self.moment.hopping)
            else {
                continue;
            };
            placed[kind] += 1;
            let needs = self.moment.ashore[side as usize][kind] + placed[kind];
            if let Some(spot) =
                self.ford.spots.iter().rfind(|spot| spot.kind == kind && spot.needs <= needs)
            {
                let arc = px(nearness * (Banks::BOARDING - nearness)) / 12;
                actor.x = glide(self.ford.edge(side) + spot.x, actor.x, nearness, Banks::BOARDING);
                actor.feet = glide(spot.feet, actor.feet, nearness, Banks::BOARDING) - arc;
                actor.mood = Mood::Walking;
            }
        }
    }

    pub fn water_in_sight(&self, canvas: &Canvas<'_>) -> std::ops::Range<i32> {
        let left = self.ford.bank - self.view;
        (left + 1).max(0)..(left + self.ford.water - 1).min(canvas.width)
    }

    fn is_moving(&self) -> bool {
        self.moment.rowed > 0 || self.moment.hopping.is_some()
    }

    /// At rest, nobody is drawn who is partly out of sight.
    pub fn is_in_sight(
        &self,
        canvas: &Canvas<'_>,
        Traveller { actor, width, .. }: &Traveller,
    ) -> bool {
        let margin = if self.is_moving() && self.moment.is_followed { *width } else { 0 };
        actor.x - width / 2 + margin >= 0 && actor.x + (width + 1) / 2 - margin <= canvas.width
    }

    /// The land, the water, the vessel and those who are far away.
    pub fn draw_the_place(&self, canvas: &mut Canvas<'_>, set: Set, horizon: i32) {
        let near = if self.slid * 2 < ACROSS { Side::Left } else { Side::Right };
        let (left, right) =
            (self.ford.bank - self.view, self.ford.bank + self.ford.water - self.view);
        let far_bank = FarBank::new(
            canvas,
            &self.ford,
            self.berth,
            (if near == Side::Left { left } else { right }, near),
            horizon,
        );
        set.backdrop(canvas, horizon, self.view);
        self.landmarks(canvas, set, horizon);
        let (slid, widens) = if self.ford.shows_both_banks() {
            (ACROSS / 2, horizon)
        } else {
            (self.slid, far_bank.floor)
        };
        water::draw(
            canvas,
            set,
            &Shores { left, right, slid, horizon, widens, pan: self.view, deck: self.ford.deck },
        );
        if self.banks.vessel == Vessel::Lantern {
            water::bridge(canvas, set, (left, right), self.ford.deck, self.view);
        }
        canvas.moving(|canvas| {
            vessels::draw(
                canvas,
                self.banks.vessel,
                self.berth,
                self.moment.is_under_way().then_some(set.time),
            );
        });
        if !self.ford.shows_both_banks() && (self.slid == 0 || self.slid == ACROSS) {
            far_bank.draw(
                canvas,
                self.banks,
                &self.moment.ashore[near.opposite() as usize],
                self.members,
            );
        }
        // An arrow says that there are more on this bank, beyond an edge.
        for Traveller { actor, .. } in self
            .travellers
            .iter()
            .filter(|it| self.is_at_hand(it) && !self.is_moving() && !self.is_in_sight(canvas, it))
            .collect::<Vec<_>>()
        {
            let (side, at) = if actor.x < canvas.width / 2 {
                (Side::Left, At::Left(0))
            } else {
                (Side::Right, At::Right(canvas.width))
            };
            canvas.behind("accent", |canvas| {
                canvas.figure(art::facing("more", side), at, actor.feet - 8);
            });
        }
    }

    /// A tale's prop is on the horizon, and in a game a flag marks the bank to reach.
    fn landmarks(&self, canvas: &mut Canvas<'_>, set: Set, horizon: i32) {
        let Some(goal) = self.banks.goal.filter(|_| canvas.is_colour()) else { return };
        let (sprite, side) = match set.scenery.prop {
            Some("candle") => (art::sprite("candle 4"), goal),
            Some(prop) => (
                art::sprite(&format!("{prop} {}", set.scenery.trouble)),
                if prop == "giant" { goal.opposite() } else { goal },
            ),
            None => (art::sprite("flag large"), goal),
        };
        // It stands clear of those in the back row.
        let inset = if self.ford.shows_both_banks() {
            self.ford.bank.min(canvas.width / 2 - sprite.width)
        } else {
            2
        };
        let at = if side == Side::Left { At::Left(inset) } else { At::Right(canvas.width - inset) };
        let y = if set.scenery.prop == Some("comet") {
            1
        } else {
            (horizon + 2 - sprite.height).max(0)
        };
        canvas
            .scenery(set.shade().filter(|_| set.is_a_dream), |canvas| canvas.figure(sprite, at, y));
    }

    pub fn draw_one(
        &self,
        canvas: &mut Canvas<'_>,
        Traveller { actor, tags, count, .. }: &Traveller,
        time: u32,
    ) {
        let (sprite, width) =
            (self.ford.picture(actor.figure), self.ford.width_of(actor.figure, *count));
        let left = actor.x - width / 2;
        canvas.moving_if(self.is_moving(), |canvas| {
            if self.ford.is_whole {
                Actor { x: left + sprite.width / 2, ..*actor }.draw(canvas, time);
            } else {
                canvas.figure(sprite, At::Left(left), actor.feet - sprite.height);
            }
            let level = actor.feet - (self.ford.figure_height() + tags::HEIGHT + 1) / 2;
            tags::draw(canvas, count.as_slice(), At::Right(left + width), level.max(0));
            tags::draw(canvas, tags, At::Centre(actor.x), actor.feet);
        });
    }
}

/// The crossing of a tale or of a page, on all of the canvas.
pub fn draw(canvas: &mut Canvas<'_>, set: Set, banks: &Banks, frame: u32) {
    let is_a_trip = matches!(banks.voyage, Some(Voyage::Trip(_)));
    let frame = if set.is_a_still && is_a_trip { banks.frames() / 2 } else { frame };
    let horizon = if canvas.is_colour() { canvas.height * 2 / 5 } else { 0 };
    let rows = if canvas.is_colour() { horizon - 3..canvas.height - 2 } else { 0..canvas.height };
    let crossing = Crossing::new(
        banks,
        Moment::at(banks, frame),
        &Room { width: canvas.width, rows, members: &[] },
        None,
    );
    let set = Set { time: if frame < banks.frames() { frame } else { set.time }, ..set };
    let is_close = is_a_trip && CLOSE.contains(&crossing.moment.rowed) && crossing.ford.is_whole;
    if is_close && canvas.is_colour() && !set.is_a_dream && 2 * crossing.berth.width <= canvas.width
    {
        return canvas.zoomed(|canvas| from_close_by(canvas, set, &crossing));
    }
    crossing.draw_the_place(canvas, set, horizon);
    for traveller in
        crossing.travellers.iter().filter(|it| crossing.is_in_sight(canvas, it)).collect::<Vec<_>>()
    {
        crossing.draw_one(canvas, traveller, set.time);
    }
}

/// The vessel in open water, while the land slides by behind it.
fn from_close_by(canvas: &mut Canvas<'_>, set: Set, crossing: &Crossing<'_>) {
    let ahead = if crossing.berth.heading == Side::Right { 1 } else { -1 };
    let (pan, horizon) = (ahead * crossing.moment.rowed / 8, canvas.height / 2);
    let is_bridge = crossing.banks.vessel == Vessel::Lantern;
    let bob = i32::from(!is_bridge && set.time / 12 % 2 == 1);
    let berth = Berth {
        left: (canvas.width - crossing.berth.width) / 2,
        deck: canvas.height * 7 / 8 - HULL_HEIGHT + bob,
        ..crossing.berth
    };
    set.backdrop(canvas, horizon, pan);
    water::open(canvas, set, horizon + 3, pan);
    if is_bridge {
        water::bridge(canvas, set, (-1, canvas.width), berth.deck, pan);
    }
    canvas.moving(|canvas| {
        vessels::draw(canvas, crossing.banks.vessel, berth, Some(set.time));
        for traveller in crossing.travellers.iter().filter(|it| it.side.is_none()) {
            let actor = Actor {
                x: traveller.actor.x - crossing.berth.left + berth.left,
                feet: berth.deck,
                ..traveller.actor
            };
            crossing.draw_one(
                canvas,
                &Traveller { actor, tags: Vec::new(), ..*traveller },
                set.time,
            );
        }
    });
}
