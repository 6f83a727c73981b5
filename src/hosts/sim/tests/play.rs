//! A visitor makes the moves.

use super::cost::turns;
use super::listener::Listener;
use super::mashing::assert_clean;
use super::{LCDS, PUZZLES, SHORT, SKIP_RULES, Simulator, after};
use crate::engine::Button;
use crate::puzzle::Side;
use crate::render::Touchable;
use crate::testing::still;
use crate::view::{Alarm, Board, Field, GameView, View};

pub const EASY_FOREST: &str = "Easy: tiny forest";
pub const HARD_FOREST: &str = "Hard: 17, 55 and 6";

pub const RIDDLE: &str = "Easy: the old riddle";

impl Simulator {
    #[track_caller]
    pub(super) fn board(&self) -> Board {
        let Some(View::Game(GameView { field: Field::Board(board), .. })) =
            self.appliance.engine.view()
        else {
            panic!("no board on {}", self.screen());
        };
        *board
    }

    /// Touches an entry, which must be somewhere in the picture.
    fn touch(&mut self, name: &str) -> &mut Self {
        let entry = self.list().0.iter().position(|it| it == name).unwrap();
        self.touch_at(self.pixel_of(Touchable::Entry(entry))).then("wait:3000")
    }

    #[track_caller]
    fn pixel_of(&self, touchable: Touchable) -> (i32, i32) {
        let mut pixels = (0..240).flat_map(|y| (0..320).map(move |x| (x, y)));
        pixels.find(|&(x, y)| self.appliance.drawing.touchable_at(x, y) == Some(touchable)).unwrap()
    }

    fn touch_at(&mut self, (x, y): (i32, i32)) -> &mut Self {
        self.appliance.touch(x, y, self.now());
        self.then("wait:1")
    }

    fn touch_hint(&mut self, button: Button) -> &mut Self {
        self.touch_at(self.pixel_of(Touchable::Hint(button)))
    }
}

pub fn challenge(name: &str) -> Simulator {
    after("", &format!("{PUZZLES}, play({name}), {SKIP_RULES}"))
}

#[test]
fn a_game_says_its_rules_and_its_goal_before_the_first_move() {
    for size in ["", SHORT] {
        for (name, rule, goal) in [
            (EASY_FOREST, "A wolf that eats a goat turns into a lion.", "Keep as many"),
            ("Easy: the old riddle", "Left alone, the goat eats the cabbage.", "Take everyone"),
            ("Tricky: 3 chickens", "More wolves than chickens on a bank?", "Take everyone"),
        ] {
            let mut talebox = after(size, &format!("{PUZZLES}, play({name})"));
            assert_eq!(talebox.screen(), "rules");
            let rules = talebox.read_pages();
            assert!(rules.contains(rule) && rules.contains(goal), "{rules}");
            assert_eq!(talebox.screen(), "play");
        }
    }
}

#[test]
fn a_bridge_names_its_lantern_and_does_not_blame_an_empty_load_for_dropping_it() {
    let mut talebox = after("", &format!("{PUZZLES}, play(The Bridge at Night)"));
    assert!(talebox.read_pages().contains("only with the lantern"));
    let refusal = talebox.then("open(Cross!), wait:3000").read_pages();
    assert!(refusal.contains("Somebody has to go."), "{refusal}");
}

#[test]
fn following_the_hints_wins_every_challenge_on_every_kind_of_display() {
    let names = after("", PUZZLES).list().0;
    for display in ["", LCDS[3]] {
        for name in names.iter().filter(|name| name.contains(": ")) {
            let mut talebox = after(display, &format!("{PUZZLES}, play({name}), {SKIP_RULES}"));
            talebox.follow_hints();
            talebox.shows(if display.is_empty() { "2 stars" } else { "★★." });
        }
    }
}

#[test]
fn the_marker_walks_over_the_bank_the_passengers_and_the_boat() {
    let mut talebox = challenge("Tricky: 3 chickens");
    assert_eq!(
        talebox.list().0,
        ["chicken", "wolf", "Row!", "Undo", "Finish it for me", "Rules", "Hint"]
    );
    assert_eq!(talebox.then("select").picked(), "chicken");
    assert_eq!(talebox.then("down, select").picked(), "Row!");
    assert_eq!(talebox.list().0[2..5], ["Row!", "chicken: get off", "wolf: get off"]);
    assert_eq!(talebox.then("open(chicken: get off)").board().load, [0, 1]);
    assert_eq!(talebox.then("open(Undo)").board().load, [0, 0]);
    talebox.then("carry(wolf+wolf), wait:3000").shows("left: 2 wolves");
    assert_eq!(talebox.list().0[..2], ["wolf", "Row!"]);
}

#[test]
fn a_finger_does_what_the_buttons_would() {
    for display in ["", SHORT, LCDS[0], LCDS[1]] {
        let mut talebox = after(display, &format!("{PUZZLES}, point({RIDDLE})"));
        talebox
            .touch(RIDDLE)
            .touch("Play it")
            .then(SKIP_RULES)
            .touch("wolf")
            .touch("wolf: get off")
            .touch("goat");
        talebox.touch("Row!").shows("far: goat").touch("Undo").shows("far: nobody");
    }
    // The third card is beyond the edge, where an arrow leads to it.
    let mut talebox = challenge(EASY_FOREST);
    talebox
        .touch_hint(Button::Down)
        .touch_hint(Button::Down)
        .touch("lion eats goat")
        .shows("1 goat, 4 wolves, 1 lion");
}

#[test]
fn a_finger_sets_the_counts_and_pauses_the_tale() {
    for display in ["", SHORT, LCDS[0], LCDS[1]] {
        let mut talebox = after(display, "wait:1");
        let lions = talebox.pixel_of(Touchable::Entry(2));
        talebox.touch_at(lions).touch_at(lions).touch_at(lions).shows("8 lions");
        talebox.touch_hint(Button::Down).shows("7 lions");
        talebox.touch_hint(Button::Select).then("wait:20000").touch_at((64, 12)).shows("paused");
    }
}

#[test]
fn a_finger_need_not_wait_for_the_boat_and_can_press_a_hint() {
    for display in ["", SHORT, LCDS[0], LCDS[2]] {
        let mut talebox = after(display, &format!("{PUZZLES}, play({RIDDLE}), {SKIP_RULES}"));
        talebox.then("carry(goat) wait:3000");
        let goat = talebox.pixel_of(Touchable::Entry(0));
        talebox.then("open(Undo) carry(goat)");
        assert!(talebox.board().frame.is_some());
        assert_eq!(talebox.touch_at(goat).board().load, [0, 1, 0]);

        assert_eq!(talebox.touch_hint(Button::Back).screen(), "leave");
        assert_eq!(talebox.touch_hint(Button::Select).then("open(Rules)").screen(), "rules");
        // A low display has no room for the hint of Back on a page.
        if display != SHORT {
            assert_eq!(talebox.touch_hint(Button::Back).screen(), "play");
            talebox.touch_hint(Button::Back).touch_hint(Button::Back);
            assert_eq!(talebox.screen(), "hear-or-play");
        }
    }
}

#[test]
fn the_winning_move_is_made_in_silence_and_a_best_win_is_called_the_best_after_a_hint_too() {
    for (display, name) in [("", RIDDLE), ("", EASY_FOREST), (SHORT, RIDDLE), (LCDS[0], RIDDLE)] {
        let (mut talebox, listener) = Listener::to(display);
        talebox.then(&format!("{PUZZLES}, play({name}), {SKIP_RULES}"));
        while still(talebox.list().1 < talebox.list().0.len()) {
            talebox.then("wait:3000").obey_a_hint();
        }
        listener.take_said();
        assert!(listener.sentence_at(talebox.now()).is_none());
        if talebox.then("wait:9000").screen() == "party" {
            assert_eq!(listener.take_said(), ["Every chair is filled!"]);
            talebox.then("select");
        }
        talebox.shows("The best!");
        assert_eq!(listener.take_said()[0], "Two stars");
    }
}

#[test]
fn a_forbidden_move_is_acted_and_explained_and_changes_nothing() {
    let mut talebox = challenge(RIDDLE);
    let alarm = talebox.then("carry(cabbage), wait:1000").board().alarm;
    assert_eq!(alarm, Some(Alarm { bank: Some(Side::Left), kinds: vec![0, 1] }));
    assert_eq!(talebox.then("wait:2000").shows("the wolf would eat the goat").screen(), "refusal");
    assert_eq!(talebox.then("back").shows("far: nobody").board().load, [0; 3]);
    for (steps, why) in [
        ("carry(chicken)", "3 wolves would eat 2 chickens"),
        ("carry()", "somebody must row"),
        ("open(wolf), open(wolf), open(wolf)", "two seats"),
    ] {
        let mut talebox = challenge("Tricky: 3 chickens");
        while still(
            talebox.then(if talebox.board().alarm.is_none() { steps } else { "wait:75" }).screen()
                == "play",
        ) {
            assert_clean(&talebox);
        }
        assert!(talebox.read_pages().contains(why), "{steps}");
    }
}

#[test]
fn a_meal_that_cannot_happen_is_not_offered_and_a_hold_does_not_run_on_to_another() {
    let mut talebox = challenge(EASY_FOREST);
    talebox.then("hold:select:4000").shows("0 goats, 1 wolf, 4 lions");
    assert_eq!(talebox.list().0[..2], ["lion eats wolf", "Undo"]);
}

#[test]
fn the_stars_are_three_for_the_best_two_with_help_and_one_for_finishing() {
    let best = "carry(goat), carry(), carry(wolf), carry(goat), carry(cabbage), carry(), carry(goat), wait:6000";
    for (before, stars) in [
        ("", "3 stars"),
        ("open(Hint), back,", "3 stars"),
        ("open(Hint), back, open(Hint),", "2 stars"),
        ("carry(goat), carry(goat), wait:3000, back,", "1 star"),
    ] {
        let mut talebox = challenge(RIDDLE);
        talebox.then(before).then(best).shows(stars);
        assert_eq!(talebox.text().contains("best: 7 crossings"), stars == "1 star");
        assert_eq!(talebox.list().0[usize::from(stars == "1 star")..], ["Again", "The tale"]);
        assert_eq!(talebox.then("open(Again)").shows("far: nobody").screen(), "play");
    }
    assert_eq!(challenge(EASY_FOREST).follow_hints().then("open(Why?)").screen(), "why");
}

#[test]
fn a_move_of_the_marker_is_sent_within_one_slow_frame() {
    let mut most = 0;
    for name in [RIDDLE, "Hard: 5 chickens", "Two Families", "Five on the Bridge", EASY_FOREST] {
        let mut talebox = challenge(name);
        for _ in talebox.list().0 {
            most = most.max(turns(&mut talebox, "down")[0].iter().sum());
        }
    }
    println!("a move of the marker: {most} bytes at most");
    assert!(most <= 833);
}

#[test]
fn a_hold_repeats_a_meal_and_undo_goes_all_the_way_back() {
    let mut talebox = challenge(HARD_FOREST);
    talebox.then("point(wolf eats goat), hold:select:6000").shows("0 goats, 38 wolves, 23 lions");
    talebox.then("point(Undo), hold:select:6000").shows("17 goats, 55 wolves, 6 lions");
    talebox.then("select").shows("no move to undo");
}

#[test]
fn a_big_forest_is_playable_with_one_hold() {
    let mut talebox = after("start_forest = [9999, 9999, 9999]", PUZZLES);
    talebox.then("play(Magic forest), select, select, select, hold:select:700, hold:select:25000");
    talebox.shows("Every chair is filled!").then("select").shows("19,998 animals left");
}

#[test]
fn a_wrong_turn_is_owned_up_to_by_the_finish() {
    let mut talebox = challenge(HARD_FOREST);
    talebox.then("open(lion eats goat)");
    talebox.then("open(Finish it for me), hold:select:700").shows("21 lions");
    let is_said = |_| talebox.then("up").text().contains("The best is");
    assert!((0..20).any(is_said));
    assert_eq!(talebox.then("back").shows("16 goats").then("back, back").screen(), "hear-or-play");
}

#[test]
fn back_asks_before_it_throws_a_game_away() {
    assert_eq!(challenge(EASY_FOREST).then("back").screen(), "hear-or-play");
    for answer in ["select", "hold:select:2000", "up"] {
        let mut talebox = challenge(EASY_FOREST);
        talebox.then("select, back").shows("Leave this game?").then(answer).shows("1 goat");
        assert_eq!(talebox.then("back, back").screen(), "hear-or-play");
    }
}
