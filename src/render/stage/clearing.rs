//! Animals who meet in a forest. In colour they are seen from close by.

use super::motion::{Actor, Mood, glide, tally, twinkle};
use super::set::Set;
use super::{card, herds, tags};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::pixels::px;
use crate::view::{Action, Clearing, Figure, Group, MealCard};

/// The room that one animal takes when it stands beside another.
const ANIMAL_WIDTH: i32 = 24;

/// On a display of one colour: the animals, a row to hop in, the ground, and any counts.
pub fn height(clearing: &Clearing) -> i32 {
    FIGURE_HEIGHT + 2 + if clearing.herds.is_empty() { 0 } else { tags::HEIGHT + 1 }
}

pub fn draw(canvas: &mut Canvas<'_>, set: Set, clearing: &Clearing, mut frame: u32) {
    let mut herds = clearing.herds.clone();
    let mut acted = None;
    for action in &clearing.actions {
        count_on(&mut herds, action, frame);
        acted = Some((action, frame.min(action.frames())));
        if frame < action.frames() {
            break;
        }
        frame -= action.frames();
    }
    let is_a_rush_that_is_over = |&(action, frame): &(&Action, u32)| {
        matches!(action, Action::Rush { .. }) && frame == action.frames()
    };
    let Some((action, frame)) = acted.filter(|it| !is_a_rush_that_is_over(it)) else {
        let horizon = canvas.height * 2 / 5;
        set.backdrop(canvas, horizon, 0);
        let top = if canvas.is_colour() {
            (horizon - 8).min(canvas.height - 2 - herds::HEIGHT)
        } else {
            0
        };
        return herds::draw(
            canvas,
            &herds,
            &[],
            top..canvas.height - 2 * i32::from(canvas.is_colour()),
            set.time,
        );
    };
    let counts = canvas.height - if herds.is_empty() { 0 } else { tags::HEIGHT + 1 };
    if !canvas.is_colour() {
        let tree = art::small(Figure("tree"));
        canvas.behind("text", |canvas| {
            canvas.sprite(tree, At::Left(0), counts - 1 - tree.height);
            canvas.sprite(tree, At::Right(canvas.width), counts - 1 - tree.height);
            canvas.rule(counts - 1);
        });
        Ground {
            left: tree.width + 1,
            right: canvas.width - tree.width - 1,
            feet: counts - 1,
            time: set.time,
        }
        .act(canvas, action, frame);
    } else if let Some(card) = card_of(action).filter(|_| set.is_a_still) {
        set.backdrop(canvas, canvas.height / 2, 0);
        card::large(canvas, &card, counts / 2 + 4);
    } else {
        canvas.zoomed(|canvas| {
            let feet = (counts / 2 - 1).min(canvas.height * 7 / 8);
            set.backdrop(canvas, feet - 10, 0);
            Ground { left: 0, right: canvas.width, feet, time: set.time }
                .act(canvas, action, frame);
        });
    }
    herds::bar(canvas, &herds, &[], counts + i32::from(!canvas.is_colour()));
}

fn card_of(action: &Action) -> Option<MealCard> {
    match action {
        &Action::Meal { eater, food, becomes, .. } => {
            Some(MealCard { pair: [eater, food], becomes: vec![becomes] })
        }
        Action::Meeting { pair, becomes, .. } => {
            Some(MealCard { pair: *pair, becomes: becomes.clone() })
        }
        Action::Rush { .. } | Action::Search(_) => None,
    }
}

/// Brings the counts to what they are at a frame of an action, or after it.
fn count_on(herds: &mut [Group], action: &Action, frame: u32) {
    let (after, done, of) = match action {
        Action::Meal { after, .. } | Action::Meeting { after, .. } => {
            (after, u32::from(frame >= Action::REVEAL), 1)
        }
        Action::Rush { after, .. } => (after, frame, action.frames()),
        Action::Search(_) => return,
    };
    for (herd, &count) in herds.iter_mut().zip(after) {
        herd.count = tally(herd.count, count, done, of);
    }
}

/// The stretch of ground on which an action takes place.
#[derive(Clone, Copy)]
struct Ground {
    left: i32,
    right: i32,
    feet: i32,
    time: u32,
}

impl Ground {
    fn middle(self) -> i32 {
        self.left.midpoint(self.right)
    }

    fn actor(self, figure: Figure, x: i32, facing: Side, mood: Mood) -> Actor {
        Actor { mood, ..Actor::new(figure, x, self.feet, facing) }
    }

    fn put(self, canvas: &mut Canvas<'_>, sprite: &'static Bitmap, x: i32, lift: i32) {
        canvas.figure(sprite, At::Centre(x), self.feet - sprite.height - lift);
    }

    fn act(self, canvas: &mut Canvas<'_>, action: &Action, frame: u32) {
        let (middle, near) = (self.middle(), ANIMAL_WIDTH / 2);
        let far = (middle - self.left - near).max(near + 8);
        let is_over = frame == action.frames();
        canvas.moving_if(!is_over, |canvas| match action {
            Action::Meal { eater, food, .. } if frame < Action::PUFF => {
                // The food looks the other way, and turns round too late.
                let is_startled = frame + 12 >= Action::PUFF;
                let (facing, mood) =
                    if is_startled { (Side::Left, Mood::Worry) } else { (Side::Right, Mood::Calm) };
                let food = self.actor(*food, middle + near + 3, facing, mood);
                food.draw(canvas, frame);
                self.actor(
                    *eater,
                    middle - glide(far, near - 2, frame, Action::PUFF),
                    Side::Right,
                    Mood::Walking,
                )
                .draw(canvas, frame);
                if is_startled && canvas.is_colour() {
                    food.sign(canvas, "shout", 1);
                }
            }
            Action::Meeting { pair, .. } if frame < Action::PUFF => {
                self.face_to_face(
                    canvas,
                    pair,
                    glide(far, near, frame, Action::PUFF),
                    Mood::Walking,
                    frame,
                );
            }
            Action::Meal { .. } | Action::Meeting { .. } if frame < Action::REVEAL => {
                let puff = ["puff 1", "puff 2", "puff 3", "puff 2", "puff 4"]
                    [(frame - Action::PUFF) as usize / 3];
                self.put(canvas, art::sprite(puff), middle, 0);
            }
            // No spell has been at work, so there are no stars.
            Action::Meal { eater, becomes, .. } if eater == becomes => {
                self.face_to_face(canvas, &[*eater], 0, Mood::Calm, self.time);
            }
            Action::Meal { becomes, .. } => self.reveal(canvas, &[*becomes], frame, is_over),
            Action::Meeting { becomes, .. } => self.reveal(canvas, becomes, frame, is_over),
            Action::Rush { runners, .. } => {
                let leader =
                    glide(self.left + near, self.right + 3 * ANIMAL_WIDTH, frame, action.frames());
                for (i, &runner) in (0..8).zip(runners.iter().cycle()) {
                    let x = leader - (ANIMAL_WIDTH + 2) * i;
                    if canvas.is_colour() || (self.left + near..=self.right - near).contains(&x) {
                        self.actor(runner, x, Side::Right, Mood::Walking)
                            .draw(canvas, frame + 3 * i.unsigned_abs());
                    }
                }
            }
            Action::Search(seeker) => {
                let mood = if frame < Action::PUFF { Mood::Walking } else { Mood::Calm };
                self.actor(
                    *seeker,
                    middle - glide(far, near, frame, Action::PUFF),
                    Side::Right,
                    mood,
                )
                .draw(canvas, frame);
                if frame >= Action::PUFF {
                    self.put(
                        canvas,
                        art::sprite("question"),
                        middle + near,
                        2 + px(frame / 6 % 2) * i32::from(!is_over),
                    );
                }
            }
        });
    }

    fn face_to_face(
        self,
        canvas: &mut Canvas<'_>,
        pair: &[Figure],
        distance: i32,
        mood: Mood,
        time: u32,
    ) {
        for (&figure, (side, facing)) in pair.iter().zip([(-1, Side::Right), (1, Side::Left)]) {
            self.actor(figure, self.middle() + side * distance, facing, mood).draw(canvas, time);
        }
    }

    /// Those whom the spell has made stand between stars.
    fn reveal(self, canvas: &mut Canvas<'_>, made: &[Figure], frame: u32, is_over: bool) {
        let distance = if made.len() > 1 { ANIMAL_WIDTH / 2 + 1 } else { 0 };
        let (mood, time) =
            if is_over { (Mood::Calm, self.time) } else { (Mood::Joy, frame - Action::REVEAL) };
        self.face_to_face(canvas, made, distance, mood, time);
        for (i, side) in (0..).zip([-1, 1]) {
            let x = self.middle() + side * (distance + if made.is_empty() { 8 } else { 20 });
            canvas.moving(|canvas| self.put(canvas, twinkle(frame + 15 * i), x, FIGURE_HEIGHT / 3));
        }
    }
}
