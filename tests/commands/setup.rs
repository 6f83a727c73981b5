//! `talebox setup`, on folders that stand for a card.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{Run, TALEBOX};

const CONFIG_TXT: &[u8] =
    b"# Gr\xFC\xDFe\n#dtparam=spi=on\ndtparam=audio=on\n[cm5]\ndtoverlay=dwc2\n";
const CMDLINE: &str = "console=tty1 root=PARTUUID=7351b90c-02 rootwait resize ds=nocloud;i=rpi-1";
const PACKAGE: &[u8] = b"!<arch>\ndebian-binary";

struct Card(TempDir);

impl Card {
    fn new() -> Self {
        let card = Self(tempfile::tempdir().unwrap());
        card.write("config.txt", CONFIG_TXT);
        card.write("cmdline.txt", CMDLINE);
        card
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn settings(&self) -> Vec<String> {
        let text = self.text("talebox/talebox.toml");
        text.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).map(Into::into).collect()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![self.path("")]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else {
                    files.insert(
                        path.strip_prefix(&self.0).unwrap().into(),
                        fs::read(path).unwrap(),
                    );
                }
            }
        }
        files
    }

    fn command(&self, program: impl AsRef<Path>, flags: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(["setup", "--card"]).arg(self.0.path()).args(flags.split_whitespace());
        command
    }

    fn try_setup(&self, flags: &str) -> Run {
        self.command(TALEBOX, flags).output().unwrap().into()
    }

    fn answering(&self, typed: &str) -> Run {
        let mut command = self.command(TALEBOX, "");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        Run::from(child.wait_with_output().unwrap())
    }

    #[track_caller]
    fn setup(&self, flags: &str) -> String {
        let run = self.try_setup(flags);
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
        run.out
    }
}

#[test]
fn a_fresh_card_gets_its_board_and_keeps_the_owners_lines() {
    let card = Card::new();
    let said = card.setup("--board pirate-audio --language de");
    assert!(said.contains("not ready") && said.contains("package is missing"), "{said}");
    assert!(!said.contains("Sound is off"), "{said}");
    let config_txt = fs::read(card.path("config.txt")).unwrap();
    let added = str::from_utf8(config_txt.strip_prefix(CONFIG_TXT).unwrap()).unwrap();
    assert_eq!(
        added.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join(" "),
        "[all] dtparam=spi=on dtoverlay=spi0-2cs,no_miso dtoverlay=hifiberry-dac gpio=25=op,dh"
    );
    let cmdline = card.text("cmdline.txt");
    let script = cmdline.strip_prefix(&format!("{CMDLINE} systemd.run=/boot/firmware/")).unwrap();
    assert!(card.text(script.split(' ').next().unwrap()).starts_with("#!/bin/sh\n"));
    assert_eq!(
        card.settings().join("; "),
        r#"board = "pirate-audio"; language = "de"; sound = true; start_on = "menu"; puzzle_folder = "puzzles""#
    );

    let before = card.files();
    assert!(card.setup("--board pirate-audio").contains("already"));
    assert_eq!(card.files(), before);
}

#[test]
fn another_board_gives_the_card_that_a_fresh_one_would() {
    let card = Card::new();
    for board in ["pirate-audio", "adafruit-bonnet", "display-hat-mini", "waveshare-lcd-1.44"] {
        let fresh = Card::new();
        for each in [&card, &fresh] {
            each.setup(&format!("--board {board}"));
        }
        assert_eq!(card.files(), fresh.files(), "{board}");
    }
}

#[test]
fn a_parents_edits_and_puzzles_outlast_another_run() {
    let card = Card::new();
    card.setup("--board pirate-audio");
    let edited = "\u{FEFF}board='pirate-audio'\r\nsound = false # At night\r\npuzzles = ['pond']";
    card.write("talebox/talebox.toml", edited);
    card.write("talebox/puzzles/pond.toml.txt", include_str!("../puzzle-files/pond.toml"));
    card.write("talebox/puzzles/._pond.toml", b"\0\x05\x16\x07");
    assert!(card.setup("--board pirate-audio").contains("Sound is off"));
    assert_eq!(card.text("talebox/talebox.toml"), edited);
    assert!(!card.text("config.txt").contains("hifiberry"));

    card.setup("--board adafruit-bonnet");
    assert_eq!(card.settings(), [r#"board = "adafruit-bonnet""#, "puzzles = ['pond']"]);
}

#[test]
fn mending_a_line_that_does_not_parse_leaves_the_sound_off() {
    for broken in
        ["board = \"pirate-audio\"\nlanguage = “fr”", "board = “pirate-audio”\nlanguage = \"fr\""]
    {
        let card = Card::new();
        card.setup("--board pirate-audio");
        card.write("talebox/talebox.toml", format!("{broken}\nsound = false"));
        card.setup("--board pirate-audio --language fr");
        assert_eq!(
            card.settings(),
            [r#"board = "pirate-audio""#, r#"language = "fr""#, "sound = false"]
        );
    }
}

#[test]
fn a_card_is_not_called_set_up_while_a_line_of_the_owners_is_in_the_way() {
    for line in ["dtoverlay=spi0-1cs", "dtoverlay=max98357a", "dtoverlay=ads7846,cs=0,penirq=25"] {
        let card = Card::new();
        card.write("config.txt", line);
        card.write("new.deb", PACKAGE);
        let said = card
            .setup(&format!("--board pirate-audio --package {}", card.path("new.deb").display()));
        assert!(
            said.contains("is not ready") && said.contains(line) && !said.contains("Eject"),
            "{said}"
        );
    }
}

#[test]
fn bad_input_changes_nothing() {
    let refuses = |card: &Card, flags: &str, cause: &str| {
        let before = card.files();
        card.try_setup(flags).assert_refused(cause);
        assert_eq!(card.files(), before);
    };
    let card = Card::new();
    refuses(&card, "--board pirate", "\"pirate-audio\"");
    refuses(&card, "--board breadboard --language xx", "de, en");
    refuses(&card, "--board breadboard --package nowhere.deb", "nowhere.deb cannot be read");
    refuses(&card, "--board breadboard --package Cargo.toml", "not a .deb");
    card.setup("--board breadboard");
    card.write("talebox/talebox.toml", "brigthness = 5");
    refuses(&card, "--board pirate-audio", "line 1");

    for (name, content, cause) in [
        ("cmdline.txt", "root=/dev/sda2\nquiet", "several lines"),
        ("config.txt", "a\0r\0m\0", "save it as UTF-8"),
    ] {
        let card = Card::new();
        card.write(name, content);
        refuses(&card, "--board breadboard", cause);
        fs::remove_file(card.path(name)).unwrap();
        refuses(&card, "--board breadboard", "not a Pi's boot partition");
    }
}

#[test]
fn a_write_that_fails_at_the_last_file_leaves_every_old_one() {
    let card = Card::new();
    card.setup("--board adafruit-bonnet");
    card.write("cmdline.txt", CMDLINE);
    fs::create_dir(card.path("cmdline.txt.talebox-draft")).unwrap();
    let before = card.files();
    let run = card.try_setup("--board pirate-audio");
    assert_eq!(run.code, Some(1));
    assert!(run.err.contains("cmdline.txt") && run.err.contains("has room"), "{}", run.err);
    assert_eq!(card.files(), before);
}

#[test]
fn the_package_and_the_voices_come_from_beside_the_program() {
    let release = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = release.path().join(Path::new(TALEBOX).file_name().unwrap());
    fs::hard_link(TALEBOX, &program).unwrap();
    fs::create_dir_all(release.path().join("voices/trixie")).unwrap();
    fs::create_dir_all(release.path().join("voices/storytellers")).unwrap();
    for name in [
        "talebox_1.0_arm64.deb",
        "._talebox_1.0_arm64.deb",
        "voices/trixie/pico.deb",
        "voices/storytellers/en.tar.gz",
        "voices/storytellers/de.tar.gz",
    ] {
        fs::write(release.path().join(name), [PACKAGE, name.as_bytes()].concat()).unwrap();
    }
    let card = Card::new();
    let setup = || Run::from(card.command(&program, "--board pirate-audio").output().unwrap());
    let run = setup();
    assert!(run.out.contains("Eject") && !run.out.contains("voices"), "{}{}", run.out, run.err);
    assert!(card.text("talebox/talebox.deb").ends_with("binarytalebox_1.0_arm64.deb"));
    assert!(card.text("talebox/voices/trixie/pico.deb").ends_with("pico.deb"));
    assert!(card.text("talebox/voices/storytellers/en.tar.gz").ends_with("en.tar.gz"));
    assert!(!format!("{:?}", card.files()).contains("de.tar.gz"));
    assert!(card.setup("--board pirate-audio").contains("the box is not upgraded"));

    fs::write(release.path().join("talebox_2.0_arm64.deb"), PACKAGE).unwrap();
    setup().assert_refused("several packages");
}

#[test]
fn it_asks_until_it_understands_and_writes_nothing_without_an_answer() {
    let card = Card::new();
    assert_eq!((card.answering("2\n").code, card.files().len()), (Some(2), 2));
    let run = card.answering("\r\n99\r\n 2 \r\nPolski\r\n");
    assert!(run.out.contains("2  Adafruit 128x64 OLED Bonnet"), "{}", run.out);
    assert_eq!(card.settings()[..2], [r#"board = "adafruit-bonnet""#, r#"language = "pl""#]);
}

#[test]
fn enter_keeps_the_cards_board_and_language() {
    let card = Card::new();
    card.answering("2\nPolski\n");
    let before = card.files();
    let run = card.answering("\r\n\r\n");
    assert!(run.out.contains("The card has number 2. To keep it"), "{}", run.out);
    assert_eq!((run.code, card.files()), (Some(0), before));
}

#[test]
fn a_language_from_a_words_file_is_offered_and_kept() {
    let card = Card::new();
    card.setup("--board pirate-audio");
    card.write("talebox/italian.ftl", "language-name = Italiano\n");
    let config = "board = 'Pirate-Audio'\nlanguage = 'it'\nwords = 'italian.ftl'\nsound = false\n";
    card.write("talebox/talebox.toml", config);
    let run = card.answering("\n\n");
    assert!(run.out.contains("6  it\nThe card has number 6."), "{}{}", run.out, run.err);
    assert_eq!((run.code, card.text("talebox/talebox.toml").as_str()), (Some(0), config));
}

#[test]
fn only_a_new_config_starts_on_the_doors_and_the_names_are_asked_for_and_kept() {
    let card = Card::new();
    let config = || card.text("talebox/talebox.toml");
    card.answering("2\n1\nMia, Mia\n Mia ,\"Leo\"\r\n");
    assert!(config().contains("\nstart_on = \"menu\"\n"));
    assert!(config().contains("\nchildren = [\"Mia\", '\"Leo\"']\n"), "{}", config());
    card.write("talebox/talebox.toml", "board = 'pirate-audio'\nchildren = [\n  'Mia',\n]\n");
    assert!(card.answering("\n1\n\n").out.contains("The card has: Mia."));
    assert!(config().contains("'Mia',") && !config().contains("start_on"));
    card.answering("\n\n-\n");
    assert!(config().contains("children = []\n"), "{}", config());
}
