//! Start, goal and output files.

use std::fs;
use std::path::Path;

use crate::{Run, command, talebox};

const GOAL: &str = "tests/river-files/goal.txt";

fn from(start: &Path) -> Run {
    let mut river = command(&format!("river --search bfs --json --goal {GOAL} --start"));
    river.arg(start).output().unwrap().into()
}

fn from_bytes(bytes: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    from(file.path())
}

#[track_caller]
fn assert_standard(run: &Run) {
    let answer = run.json();
    assert_eq!(answer["crossings"].as_array().unwrap().len(), 39);
    assert_eq!(answer["stats"]["expanded"], 66);
}

#[test]
fn files_as_people_save_them_give_the_clean_answer() {
    let files = fs::read_dir("tests/river-files").unwrap().map(|entry| entry.unwrap().path());
    let starts: Vec<_> = files.filter(|path| path.to_string_lossy().contains("start-")).collect();
    assert_eq!(starts.len(), 7);
    for start in starts {
        assert_standard(&from(&start));
    }
    for typed in [
        "0,0,0\r11,10,1\r",
        "# homework 1\n0,0,0\n11,10,1\n",
        "My start\n\n\"0\"\t\"0\"\t\"0\"\n(11, 10, 1)\n,,\n",
        "sep=;\n0.0;0.0;0;\n11.00;10;1;\n",
    ] {
        assert_standard(&from_bytes(typed));
    }
    let unicode = "\u{feff}0,0,0\r\n11,10,1".encode_utf16().flat_map(u16::to_le_bytes);
    assert_standard(&from_bytes(unicode.collect::<Vec<_>>()));
}

#[test]
fn a_bad_file_is_named_with_the_line_and_the_cause() {
    for (name, cause) in [
        ("bad-already-eaten.txt", "outnumber"),
        ("bad-one-line.txt", "line 1 is the only line"),
        ("bad-totals-differ-from-goal.txt", "totals differ"),
        ("bad-two-boats.txt", "line 2: both banks have the boat"),
    ] {
        let run = from(&Path::new("tests/river-files").join(name));
        for part in [name, "line ", cause] {
            run.assert_refused(part);
        }
    }
    for (text, cause) in [
        ("", "no line of numbers"),
        ("O,0,0\n11,10,1\n", "line 1, \"O,0,0\", was taken as a title"),
        ("0,0,0\n11,10\n", "line 2: \"11,10\" is not three numbers"),
        ("0,0,0\n11,-10,1\n", "line 2: \"-10\" is not a count"),
        ("0,0,0\n11.000,10,1\n", "line 2: \"11.000\" is not a count"),
        ("0,0,0\n11,10,2\n", "line 2: the boat must be 0 or 1"),
        ("0,0,0\n11,10,1\n0,0,0\n", "line 3"),
        ("wolves,chickens,boat\n0,0,0\n10,11,1\n", "line 1: the columns must be in the order"),
        ("boat,wolves,chickens\n0,0,0\n1,10,11\n", "line 1: the columns must be in the order"),
        ("0,0,0\n4294967295,0,1\n", "at most 10,000"),
        (&"\n".repeat(65_537), "64 KiB"),
    ] {
        from_bytes(text).assert_refused(cause);
    }
}

#[test]
fn a_header_in_another_order_is_refused_however_it_is_spelt() {
    for header in [
        "Wolves (n),Chickens (n),Boat",
        "# wolves,chickens,boat",
        "num_wolves,num_chickens,boat",
        "numWolves;numChickens;hasBoat",
        "nwolves nchickens boat",
        "Number of wolves\tNumber of hens\tSide",
        "wolfs,chikens,boat",
        "boat,chickens,wolves",
        "chickens,boat,wolves",
        "W,C,B",
        "wolves,birds,boat",
        "W\u{f6}lfe;H\u{fc}hner;Boot",
        "cannibals,missionaries,boat",
        "# columns: wolves and chickens",
        "# wolves, chickens and the boat",
    ] {
        from_bytes(format!("{header}\n0,0,0\n0,5,1\n"))
            .assert_refused("line 1: the columns must be in the order");
    }
    from_bytes("# 1: wolves\n# 2: chickens\n# 3: boat\n0,0,0\n0,5,1\n")
        .assert_refused("line 3: the columns must be in the order");
}

#[test]
fn a_title_stays_a_title() {
    for title in [
        "Wolves and Chickens",
        "# Wolves & chickens, part 2",
        "The wolves vs. chickens boat puzzle",
        "Wolves and Chickens\nChickens (n),Wolves (n),Boat",
        "Plan B",
        "# wolves must not outnumber chickens",
        "# The boat takes the chickens over",
        "# in order to win, wolves must stay away from chickens",
        "# wolves are hungry\n# chickens are scared\n# the boat is small",
    ] {
        let run = from_bytes(format!("{title}\n0,0,0\n11,10,1\n"));
        assert_standard(&run);
        assert_eq!(run.err, "");
    }
    let run = from_bytes("x,y,z\n0,0,0\n11,10,1\n");
    assert_standard(&run);
    assert!(run.err.contains("line 1: the columns are read as chickens,wolves,boat"));
}

#[test]
fn any_legal_start_will_do() {
    assert_eq!(from_bytes("10,9,0\n1,1,1").json()["crossings"].as_array().unwrap().len(), 1);
    assert_eq!(from(GOAL.as_ref()).json()["crossings"], serde_json::json!([]));
}

#[test]
fn the_output_file_is_a_copy_and_never_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let [start, link, copy] = ["start", "link", "copy"].map(|name| folder.path().join(name));
    fs::write(&start, "0,0,0\n11,10,1\n").unwrap();
    fs::hard_link(&start, &link).unwrap();
    let writing = |verb: &str, output: &Path| -> Run {
        let mut river = command(&format!("{verb} --goal {GOAL} --start"));
        river.arg(&start).arg("--output").arg(output).output().unwrap().into()
    };
    for verb in ["river", "race river"] {
        writing(verb, &link).assert_refused("would overwrite the input");
        writing(verb, &folder.path().join("no/such")).assert_refused("cannot write");
        assert_eq!(writing(verb, &copy).out, fs::read_to_string(&copy).unwrap());
    }
    assert_eq!(fs::read_to_string(&start).unwrap(), "0,0,0\n11,10,1\n");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_an_error() {
    let run = talebox("forest --output /dev/full");
    assert!(run.code == Some(1) && run.err.contains("cannot write /dev/full"));
}

#[test]
fn the_printed_words_can_be_given_back_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    for code in ["en", "de", "es", "fr", "pl"] {
        let file = folder.path().join(code);
        std::fs::write(&file, talebox(&format!("words --language {code}")).out).unwrap();
        let tale = format!("forest --why --language {code}");
        let own = talebox(&format!("{tale} --words {}", file.display()));
        assert_eq!((own.out, own.err), (talebox(&tale).out, String::new()));
    }
}

#[test]
fn a_words_file_is_found_under_the_name_that_notepad_gave_it() {
    let folder = tempfile::tempdir().unwrap();
    let named = folder.path().join("museum.ftl");
    let tale = || talebox(&format!("forest --words {}", named.display())).out;
    fs::write(folder.path().join("museum.ftl.txt"), "forest-title = From Notepad").unwrap();
    assert!(tale().contains("From Notepad"));
    fs::write(&named, "forest-title = As Named").unwrap();
    assert!(tale().contains("As Named"));
}

#[test]
fn a_stored_config_finds_its_words_beside_it() {
    let config = "sim --json --config tests/stored/config-1-words.toml --press";
    let text = |script| talebox(&format!("{config} {script}")).json()["text"].to_string();
    assert!(text("select,select,select").contains("The Museum Wood"));
    assert!(text("back,up,select").contains("Deutsch"));
}

#[test]
fn no_output_replaces_a_file_that_an_input_names_or_poses_as_another_format() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("zoo.toml", &b"[[traveller]]\nname = 'lynx'\npicture = 'lynx.png'"[..]),
        ("lynx.png", include_bytes!("../pictures/lynx.jpg")),
        ("own.ftl.txt", b"the-end = Done"),
        ("box.conf", b"puzzle_folder = '.'\nwords = 'own.ftl'"),
        ("cori.onnx.json", b"{}"),
    ];
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let run =
        |arguments| -> Run { command(arguments).current_dir(&folder).output().unwrap().into() };
    for arguments in [
        "puzzle zoo.toml --output lynx.png",
        "race puzzle zoo.toml --output lynx.png",
        "forest --words own.ftl --output own.ftl.txt",
        "forest --audio tale.wav --voice cori.onnx --output cori.onnx.json",
        "sim --config box.conf --png lynx.png",
        "sim --config box.conf --gif zoo.toml",
        "sim --config box.conf --wav own.ftl.txt",
    ] {
        run(arguments).assert_refused("would overwrite the input");
    }
    run("forest --audio car.mp3")
        .assert_refused("--audio writes a WAV file, and cannot write .mp3");
    run("sim --png screen.jpg").assert_refused("end the name in .png");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    assert!(
        files.iter().all(|(name, content)| fs::read(folder.path().join(name)).unwrap() == *content)
    );
}

#[test]
fn a_file_saved_as_rich_text_or_as_ansi_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved");
    for (content, cause) in [
        (&br"{\rtf1\ansi\ansicpg1252 board = 1}"[..], "saved as rich text (RTF)"),
        (b"\nwords = \"b\xFCcherei.ftl\"", "line 2: the file was saved as ANSI"),
        (b"\nlanguage = \x93fr\x94", "line 2: the file was saved as ANSI"),
    ] {
        fs::write(&file, content).unwrap();
        for reader in ["sim --json --config", "puzzle", "forest --words"] {
            talebox(&format!("{reader} {}", file.display())).assert_refused(cause);
        }
    }
}
