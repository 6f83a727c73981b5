//! Bad arguments get exit code 2, and the cause.

use crate::talebox;

#[test]
fn each_refusal_names_its_cause() {
    let thirteen = (0..13).fold("ferry".to_owned(), |line, n| line + " --item " + &n.to_string());
    for (arguments, cause) in [
        ("forest -1 2 3", "negative"),
        ("forest 1 two 3", "not a whole number"),
        ("forest 1 2 1000001", "limit of 1,000,000"),
        ("forest 1 2 99999999999999999999999", "limit of 1,000,000"),
        ("forest 1 2", "LIONS"),
        ("race forest -1 2 3", "negative"),
        ("river 10001 3", "limit of 10,000"),
        ("river 2 3", "outnumber"),
        ("river 0 0", "no animals"),
        ("river --seats 0", "at least 1"),
        ("river --search frontier", "astar"),
        ("river --start a", "--goal"),
        ("ferry --seats 21", "limit of 20"),
        ("ferry --eats wolf", "colon"),
        ("ferry --eats wolf:Wolf", "cannot eat itself"),
        ("ferry --item \x1b[2J", "\"\\u{1b}[2J\" cannot be a name"),
        (&thirteen, "1 to 12"),
        ("sim --press left", "not a step"),
        ("sim --press wait:99999999999999", "31 days"),
        ("sim", "needs a terminal"),
        ("sim --json --config missing.toml", "missing.toml: cannot be read"),
        ("run --config Cargo.toml", "Cargo.toml: line 1: there are no sections"),
    ] {
        talebox(arguments).assert_refused(cause);
    }
}

#[test]
#[cfg_attr(all(target_os = "linux", target_arch = "aarch64"), ignore = "this may be a Pi")]
fn off_a_pi_the_box_points_to_the_simulator() {
    for run in ["run", "doctor"].map(talebox) {
        let said = run.out + &run.err;
        assert!(said.contains("not a Raspberry Pi") && said.contains("talebox sim"), "{said}");
        assert_eq!(run.code, Some(1));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the doctor's checks need Linux")]
fn the_doctor_goes_on_after_a_bad_config() {
    let run = talebox("doctor --config Cargo.toml");
    assert!(
        run.out.starts_with("FAIL  config: Cargo.toml: line 1") && run.out.contains(" model: ")
    );
    assert!(run.code == Some(2) && run.err.contains("Cargo.toml: line 1"));
}
