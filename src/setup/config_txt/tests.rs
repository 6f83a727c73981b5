use super::{Edited, board_pins, with_lines};

const NO_MISO: &str = "dtoverlay=spi0-2cs,no_miso";
const STOCK: &str =
    "# Sound\ndtparam=audio=on\n#dtoverlay=spi0-1cs\n\n[cm5]\ndtoverlay=dwc2\n\n[all]\n\n";

fn added(line: &str) -> String {
    format!("# Talebox added the next line: {line}\n{line}\n")
}

/// Returns the new file and any problem. Also checks that a second run changes nothing.
#[track_caller]
fn set(before: &str, lines: &str) -> (String, String) {
    let lines: Vec<_> = lines.split_whitespace().map(str::to_owned).collect();
    let pins = board_pins([5, 18, 25].into_iter(), Some(1));
    let Edited { text, problems, .. } = with_lines(before, &lines, &pins);
    assert_eq!(with_lines(&text, &lines, &pins).text, text);
    (text, problems.concat())
}

#[test]
fn a_line_is_added_at_the_end_where_it_applies_to_every_pi() {
    let ours = added(NO_MISO);
    for (before, between) in [
        (STOCK, ""),
        ("", ""),
        ("arm_boost=1", "\n"),
        ("[cm5]\notg_mode=1\n", "[all]\n"),
        ("[all]\n[none]", "\n[all]\n"),
        ("[pi5]\ndtoverlay=spi0-2cs,no_miso\n", "[all]\n"),
        ("[pi5]\ndtoverlay=spi0-1cs\n", "[all]\n"),
        ("[none]\n[pi4]\ndtoverlay=spi0-1cs\ndtoverlay=ads7846\n[all]\n", ""),
    ] {
        assert_eq!(set(before, NO_MISO), (format!("{before}{between}{ours}"), String::new()));
    }
}

#[test]
fn a_file_from_windows_keeps_its_line_endings() {
    let windows = |text: &str| text.replace('\n', "\r\n");
    assert_eq!(set(&windows(STOCK), NO_MISO).0, windows(&format!("{STOCK}{}", added(NO_MISO))));
}

#[test]
fn another_board_replaces_only_what_the_first_added() {
    let (sound, amplifier) = ("dtoverlay=hifiberry-dac", "gpio=25=op,dh");
    let first = set(STOCK, &format!("{NO_MISO} {sound}")).0 + "gpio=4=ip\n[pi4]\narm_boost=1\n";
    let second = set(&first, &format!("{sound} {amplifier}")).0;
    let owners = "gpio=4=ip\n[pi4]\narm_boost=1\n[all]\n";
    assert_eq!(second, format!("{STOCK}{}{owners}{}", added(sound), added(amplifier)));
    assert_eq!(set(&second, "").0, format!("{STOCK}{owners}"));
    assert_eq!(set(&added(sound), "").0, "");
}

#[test]
fn a_line_that_the_owner_wrote_is_neither_repeated_nor_removed() {
    let before = format!("{NO_MISO}\n{STOCK}arm_boost=1");
    for lines in [NO_MISO, ""] {
        assert_eq!(set(&before, lines), (before.clone(), String::new()));
    }
}

#[test]
fn the_owners_own_setting_of_the_same_overlay_is_not_overridden() {
    for rival in ["dtoverlay=spi0-1cs", "dtoverlay=spi0-2cs,cs0_pin=25"] {
        let before = format!("{STOCK}{rival}\n");
        let (after, warning) = set(&before, NO_MISO);
        assert_eq!(after, before);
        assert!(warning.contains(NO_MISO) && warning.contains(rival), "{warning}");
    }
}

#[test]
fn an_added_line_that_was_edited_or_deleted_costs_the_owner_no_line() {
    let comment = added(NO_MISO).replace(&format!("\n{NO_MISO}"), "");
    for next in ["dtoverlay=spi0-2cs,no_miso,cs0_pin=25\n", "arm_boost=1\n"] {
        assert_eq!(set(&format!("{comment}{next}"), "").0, next);
    }
}

#[test]
fn an_added_line_that_ends_up_under_a_filter_is_moved_out() {
    let ours = added(NO_MISO);
    assert_eq!(set(&format!("[cm4]\n{ours}"), NO_MISO).0, format!("[cm4]\n[all]\n{ours}"));
}

#[test]
fn the_owners_line_counts_however_it_is_spelled_and_the_last_one_wins() {
    for line in ["dtparam=spi=on  # for the LCD", "dtparam=spi", "dtparam=audio=on,spi=true"] {
        let before = format!("dtparam=spi=off\n{line}\n");
        assert_eq!(set(&before, "dtparam=spi=on"), (before, String::new()));
    }
    assert!(set("dtparam=spi=on\ndtparam=spi=off", "dtparam=spi=on").1.contains("spi=off"));
}

#[test]
fn a_rival_for_some_pis_is_mentioned_and_one_for_none_is_not() {
    let notes = |heading| {
        with_lines(&format!("{heading}\ndtoverlay=spi0-1cs"), &[NO_MISO.into()], &[]).notes
    };
    assert!(notes("[pi5]")[0].contains("only for some Pis") && notes("[none]").is_empty());
}

#[test]
fn a_second_sound_card_and_an_overlay_on_the_boards_pins_are_problems() {
    let problem = |line| set(line, "dtoverlay=hifiberry-dac").1;
    assert!(problem("dtoverlay=iqaudio-dacplus,unmute_amp").contains("It was not added"));
    assert!(problem("dtoverlay=ads7846,cs=1,penirq=25").contains("takes GPIO 7 and GPIO 25"));
    assert!(problem("dtoverlay=gpio-ir").contains("takes GPIO 18"));
    for harmless in
        ["dtoverlay=gpio-ir,gpio_pin=17", "dtoverlay=ads7846,cs=0,speed=25", "#dtoverlay=pwm"]
    {
        assert_eq!(problem(harmless), "");
    }
}
