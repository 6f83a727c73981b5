//! The deploy script, with local stand-ins for ssh, the Pi and the build tools.

use std::fs;

use std::path::Path;
use std::process::Command;

use crate::Run;

const LINKER: &str = "aarch64-linux-gnu-gcc";

/// Each stand-in's name, and what it does after writing its call to the log.
const STAND_INS: &[(&str, &str)] = &[
    ("ssh", r#"[ "$1" = -t ] && shift; shift; cd "$BENCH/pi" && exec sh -c "$*""#),
    ("dpkg", "echo arm64"),
    ("sudo", r#"test -f "$2" && cmp "$3" "$BENCH/built.deb" && echo 'ok    panel'"#),
    ("cargo", r#"[ "$1" != deb ] || echo "$BENCH/built.deb""#),
    ("cargo-deb", ""),
    ("rustc", "echo /"),
    ("cross", r#"test -f "$CROSS_CONFIG""#),
    ("docker", "false"),
    ("podman", "false"),
    (LINKER, "echo 36"),
];

fn stand_in(bench: &Path, name: &str, body: &str) {
    let log = format!(r#"echo "{name} $* ${{RUSTFLAGS:-}}" >>"$BENCH/log""#);
    // Were the file open here, another test's child could inherit it and make it busy.
    let mut write = Command::new("sh");
    write.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#]);
    assert!(write.arg(bench.join(name)).arg(format!("{log}\n{body}")).status().unwrap().success());
}

/// Deploys with some stand-ins changed, and returns the run and the log of calls.
fn deploy(host: &str, changes: &[(&str, &str)]) -> (Run, String) {
    let bench = tempfile::tempdir().unwrap();
    let bench = bench.path();
    fs::create_dir(bench.join("pi")).unwrap();
    fs::write(bench.join("built.deb"), "a package").unwrap();
    for (name, body) in STAND_INS.iter().chain(changes) {
        stand_in(bench, name, body);
    }
    let usual = std::env::var("PATH").unwrap();
    let mut deploy = Command::new("bash");
    deploy.args(["packaging/deploy", host]).env("BENCH", bench).env("USUAL_PATH", &usual);
    deploy.env("PATH", format!("{}:{usual}", bench.display()));
    let run = deploy.env_remove("CROSS_CONTAINER_ENGINE").env_remove("RUSTFLAGS").output();
    (run.unwrap().into(), fs::read_to_string(bench.join("log")).unwrap_or_default())
}

#[test]
fn with_an_engine_cross_builds_and_the_package_reaches_the_pi() {
    let (run, log) = deploy("pi@stand-in", &[("podman", "true")]);
    assert_eq!((run.code, run.out.as_str()), (Some(0), "ok    panel\n"), "{}", run.err);
    assert!(log.starts_with("ssh pi@stand-in dpkg --print-architecture"));
    assert!(log.contains("cross build --release") && !log.contains("cargo build"), "{log}");
}

#[test]
fn without_an_engine_the_linker_builds_and_a_newer_glibc_is_linked_in() {
    for (glibc, is_static) in [("echo 36", false), ("echo 39", true)] {
        let (run, log) = deploy("pi@stand-in", &[(LINKER, glibc)]);
        assert_eq!(run.code, Some(0), "{}", run.err);
        assert!(log.contains("cargo build --release") && !log.contains("cross build"), "{log}");
        assert_eq!(log.contains("+crt-static"), is_static);
    }
}

#[test]
fn whatever_is_in_the_way_is_named_and_nothing_is_installed() {
    for (change, cause) in [
        (("dpkg", "echo armhf"), "64-bit Raspberry Pi OS"),
        (("ssh", "exit 255"), "Check that 'ssh pi@stand-in' works"),
        (("rustc", "echo /nowhere"), "rustup target add"),
        (("cargo", "echo no good >&2; false"), "no good"),
    ] {
        let (run, log) = deploy("pi@stand-in", &[change]);
        assert!(run.code == Some(1) && run.err.contains(cause), "{}", run.err);
        assert!(!log.contains("sudo"));
    }
    deploy("--help", &[]).0.assert_refused("usage");
}

#[test]
fn a_failing_doctor_fails_the_deploy() {
    assert_eq!(deploy("pi@stand-in", &[("sudo", "false")]).0.code, Some(1));
}

#[test]
#[ignore = "needs cross: .ci/run installs it and runs this"]
fn the_real_cross_runs_the_image_that_cross_toml_pins() {
    let real = |name| format!(r#"PATH=$USUAL_PATH; exec {name} "$@""#);
    let toolchain = r#"case "$*" in
        toolchain*) basename "$(rustc --print sysroot)" ;;
        target*) echo 'aarch64-unknown-linux-gnu (installed)' ;;
        component*) echo 'rust-src (installed)' ;;
    esac"#;
    let cargo = format!(r#"[ "$1" != deb ] || exec echo "$BENCH/built.deb"; {}"#, real("cargo"));
    let cross = r#"exec "$(PATH=$USUAL_PATH command -v cross)" "$@""#;
    let changes = [
        ("cross", cross),
        ("podman", "echo podman"),
        ("rustup", toolchain),
        ("rustc", &real("rustc")),
        ("cargo", &cargo),
    ];
    let (run, log) = deploy("pi@stand-in", &changes);
    let pinned = include_str!("../../cross.toml").split('"').nth(1).unwrap();
    let started = log.lines().find(|call| call.starts_with("podman run"));
    assert!(started.is_some_and(|call| call.contains(pinned)), "{log}{}", run.err);
}
