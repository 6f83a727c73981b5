//! The five lands, their ideas and their friends.

use super::listener::Listener;
use super::mashing::assert_clean;
use super::path::at;
use super::progress::at_level;
use super::{LCDS, PATH, SHORT, Simulator, after};
use crate::testing::still;
use crate::view::{Effect, Figure, Land, Pieces, Tune};

#[test]
fn a_land_has_a_welcome_and_a_friend_who_says_its_idea_and_the_last_has_a_finale() {
    for (level, land, tune, idea) in [
        (4, Land::MEADOW, Tune::Meadow, "Send the quickest back."),
        (8, Land::AUTUMN, Tune::Autumn, "who must run out"),
        (12, Land::SNOW, Tune::Snow, "take one back"),
        (16, Land::SHORE, Tune::Shore, "Do not spend it too soon!"),
        (20, Land::SPACE, Tune::Space, "the two slowest go together"),
    ] {
        let (mut talebox, listener) = Listener::to("animate = false");
        talebox.appliance.engine.merge_progress(at_level(level - 3));
        talebox.then(PATH).begin().then("select, select");
        assert!(listener.take_effects().contains(&Effect::Tune(tune)));
        assert_eq!(talebox.skip_to_the_board().board().scene.scenery.land, land);
        assert_eq!(talebox.follow_hints().win().win().win().then("select").screen(), "friend");
        let words = talebox.read_pages();
        assert!(words.contains(idea), "{words}");
        assert_eq!(words.contains("Everybody danced"), level == 20);
        assert_eq!(listener.take_effects().contains(&Effect::Tune(Tune::Finale)), level == 20);
        assert_eq!((talebox.screen(), talebox.list().1), ("path", 0));
    }
}

#[test]
fn a_best_result_names_its_idea_and_the_album_keeps_it() {
    let mut talebox = at("", 3);
    assert!(talebox.begin().read_pages().contains("Who is the quickest?"));
    talebox.follow_hints().shows("The quickest goes back").then("back, open(Album)");
    assert_eq!(talebox.list().0[..2], ["The quickest goes back", "fox"]);
    assert!(talebox.then("open(The quickest goes back)").read_pages().contains("the least time"));
}

#[test]
fn the_first_land_has_a_snail_for_slow_and_no_digit_on_a_crossing() {
    for (display, level) in [("", 1), ("", 3), ("", 4), (SHORT, 4), (LCDS[0], 3), (LCDS[0], 4)] {
        let mut talebox = at(display, level);
        let Pieces::Travellers(travellers) = talebox.start().board().pieces else { panic!() };
        let slowest = travellers.members.iter().max_by_key(|it| it.minutes).unwrap();
        assert!(level == 1 || slowest.figure == Figure("snail"));
        assert_eq!(
            talebox.obey_a_hint().then("wait:3000, select").appliance.drawing.heights_of_digits(),
            [0; 0]
        );
    }
}

#[test]
fn an_animal_calls_as_it_gets_in() {
    let (mut talebox, listener) = Listener::to("");
    talebox.then(PATH).start();
    listener.take_effects();
    talebox.then("open(goat)");
    assert_eq!(listener.take_effects(), Vec::from_iter(Figure("goat").call().map(Effect::Call)));
}

impl Simulator {
    /// Plays with Select until a level is won and the path is in sight again, or the next has begun.
    fn look_at_every_screen_of(&mut self, level: u32) {
        while still(self.appliance.engine.progress().players[0].wins_at(level) == 0) {
            assert_clean(self.then("select"));
        }
        while still(self.screen() != "path" && self.screen() != "rules") {
            assert_clean(self.then("select"));
        }
    }
}

#[test]
fn every_page_of_every_land_fits_every_display_in_every_language() {
    let displays = ["", SHORT, LCDS[0], LCDS[2], LCDS[3]];
    for (shift, language) in ["en", "de", "es", "fr", "pl"].into_iter().enumerate() {
        for level in 1..=40 {
            let display = displays[(shift + level) % displays.len()];
            let mut talebox =
                after(&format!("{display}animate = false\nlanguage = '{language}'"), "");
            talebox.appliance.engine.merge_progress(at_level(level));
            assert_clean(talebox.then("back, select, select"));
            talebox.look_at_every_screen_of(u32::try_from(level).unwrap());
        }
    }
}
