//! The deploy script, with local stand-ins for ssh, the Pi and the build tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Run;

const LINKER: &str = "aarch64-linux-gnu-gcc";
const X86_LINUX: &str = "x86_64-unknown-linux-gnu";
const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
const HOSTS: [&str; 4] = [X86_LINUX, ARM_LINUX, "aarch64-apple-darwin", "x86_64-apple-darwin"];

const RUSTC: &str = r#"case "$*" in
    -vV) printf 'rustc 1.94.0\nbinary: rustc\ncommit-hash: 0\ncommit-date: 2026-03-01\n'
         printf 'host: %s\nrelease: 1.94.0\n' "$HOST" ;;
    *sysroot) echo "$BENCH/stable-$HOST" ;;
    *target-list) echo aarch64-unknown-linux-gnu ;;
    *) echo / ;;
esac"#;

/// Refuses a foreign toolchain unless forced, and notes each update of the user's own Rust.
const RUSTUP: &str = r#"case "$1 $2" in
    "toolchain list") echo "stable-$HOST (active, default)"; cat "$BENCH/toolchains" ;;
    toolchain*) case "$*" in
        *"stable-$HOST"*) echo "updated the user's Rust" >>"$BENCH/log" ;;
        *--force-non-host*) echo "$3" >>"$BENCH/toolchains" ;;
        *) echo "error: toolchain '$3' may not be able to run on this system" >&2; exit 1 ;;
    esac ;;
    target*) echo 'aarch64-unknown-linux-gnu (installed)' ;;
    component*) echo 'rust-src (installed)' ;;
esac"#;

/// Has the image for `x86_64` only.
const ENGINE: &str = r#"case "$1 $HOST $*" in
    "run x86_64"* | run*"--platform linux/amd64"*) ;;
    run*) echo 'no matching manifest for linux/arm64' >&2; exit 125 ;;
    *) echo podman ;;
esac"#;

/// Treats rustup and the engine as version 0.2.5 does.
const CROSS: &str = r#"set -e; test -f "$CROSS_CONFIG"
toolchain=stable-x86_64-unknown-linux-gnu
rustup toolchain list | sed 's/ (default)//' | grep -x $toolchain || rustup toolchain add $toolchain
"$CROSS_CONTAINER_ENGINE" run $CROSS_CONTAINER_OPTS "$(cut -s -d '"' -f 2 "$CROSS_CONFIG")""#;

/// Succeeds if the installer and the package have both arrived.
const SUDO: &str = r#"test -f "$2" && cmp "$3" "$BENCH/built.deb" && echo 'ok    panel'"#;

/// Each stand-in's name, and what it does after writing its call to the log.
const STAND_INS: &[(&str, &str)] = &[
    ("ssh", r#"[ "$1" = -t ] && shift; shift; cd "$BENCH/pi" && exec sh -c "$*""#),
    ("dpkg", "echo arm64"),
    ("sudo", SUDO),
    ("cargo", r#"[ "$1" != deb ] || echo "$BENCH/built.deb""#),
    ("cargo-deb", ""),
    ("rustc", RUSTC),
    ("rustup", RUSTUP),
    ("cross", CROSS),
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

/// Runs a shell command on a kind of host, with some stand-ins changed. Returns the log of calls too.
fn run_on(host: &str, command: &str, changes: &[(&str, &str)]) -> (Run, String) {
    let bench = tempfile::tempdir().unwrap();
    let bench = bench.path();
    fs::create_dir(bench.join("pi")).unwrap();
    fs::write(bench.join("built.deb"), "a package").unwrap();
    fs::write(bench.join("toolchains"), "").unwrap();
    for (name, body) in STAND_INS.iter().chain(changes) {
        stand_in(bench, name, body);
    }
    let usual = std::env::var("PATH").unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-c", command]).env("BENCH", bench).env("HOST", host).env("USUAL_PATH", &usual);
    shell.env("PATH", format!("{}:{usual}", bench.display()));
    for variable in ["CROSS_CONTAINER_ENGINE", "CROSS_CONTAINER_OPTS", "RUSTFLAGS", "RUSTC"] {
        shell.env_remove(variable);
    }
    (shell.output().unwrap().into(), fs::read_to_string(bench.join("log")).unwrap_or_default())
}

fn deploy(pi: &str, changes: &[(&str, &str)]) -> (Run, String) {
    run_on(X86_LINUX, &format!("packaging/deploy {pi}"), changes)
}

/// Deploys twice from each kind of host.
fn assert_cross_builds_everywhere(changes: &[(&str, &str)]) {
    let twice =
        "export CROSS_CONTAINER_ENGINE=podman; packaging/deploy pi@a && packaging/deploy pi@a";
    let pinned = include_str!("../../cross.toml").split('"').nth(1).unwrap();
    for host in HOSTS {
        let (run, log) = run_on(host, twice, changes);
        assert_eq!((run.code, run.out), (Some(0), "ok    panel\n".repeat(2)), "{host} {}", run.err);
        assert!(
            log.lines().any(|call| call.starts_with("podman run") && call.contains(pinned)),
            "{log}"
        );
        assert!(!log.contains("updated the user's Rust"), "{log}");
        assert_eq!(log.matches("--force-non-host").count(), usize::from(host != X86_LINUX));
    }
}

#[test]
fn cross_builds_on_every_kind_of_host_and_leaves_the_users_rust_alone() {
    assert_cross_builds_everywhere(&[("podman", ENGINE)]);
}

#[test]
fn the_stand_ins_show_the_faults_of_cross_by_itself() {
    let by_hand = "CROSS_CONFIG=cross.toml CROSS_CONTAINER_ENGINE=podman cross build";
    let [x86_linux, others @ ..] = HOSTS.map(|host| run_on(host, by_hand, &[("podman", ENGINE)]));
    assert!(x86_linux.1.contains("updated the user's Rust"));
    assert!(others.iter().all(|(run, _)| run.err.contains("may not be able to run")));
}

#[test]
fn a_running_engine_is_used_unasked_except_on_arm64_linux() {
    for host in HOSTS {
        let (run, log) = run_on(host, "packaging/deploy pi@a", &[("podman", ENGINE)]);
        assert_eq!(run.code, Some(0), "{}", run.err);
        assert!(log.starts_with("ssh pi@a dpkg --print-architecture"));
        assert_eq!(log.contains("cross build"), host != ARM_LINUX, "{log}");
    }
}

#[test]
fn without_debians_compiler_only_arm64_linux_links_with_its_own() {
    let link = format!(r#"rm "$BENCH/{LINKER}"; PATH=$BENCH .cargo/aarch64-gcc main.o"#);
    for (system, machine, links) in
        [("Linux", "aarch64", true), ("Linux", "x86_64", false), ("Darwin", "arm64", false)]
    {
        let uname = format!(r#"[ "$1" = -s ] && echo {system} || echo {machine}"#);
        let (run, log) = run_on(ARM_LINUX, &link, &[("uname", &uname), ("cc", "")]);
        assert_eq!((log.contains("cc main.o"), run.err.contains("no linker")), (links, !links));
    }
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
        ((LINKER, "false"), "nothing to build for the Pi with"),
        (("cargo", "echo no good >&2; false"), "no good"),
    ] {
        let (run, log) = deploy("pi@stand-in", &[change]);
        assert!(run.code == Some(1) && run.err.contains(cause), "{}", run.err);
        assert!(!log.contains("sudo"));
    }
    deploy("--help", &[]).0.assert_refused("usage");
}

#[test]
fn a_known_board_is_passed_on_and_any_other_is_refused_at_once() {
    for flags in ["pi@a --board waveshare-lcd-1.3", "--board=waveshare-lcd-1.3 pi@a"] {
        let (run, log) = deploy(flags, &[]);
        assert!(run.code == Some(0) && log.contains("talebox.deb waveshare-lcd-1.3"), "{log}");
    }
    for board in ["pirate", "'a;b'", ""] {
        let (run, log) = deploy(&format!("pi@a --board {board}"), &[]);
        run.assert_refused("pirate-audio, display-hat-mini");
        assert_eq!(log, "");
    }
}

#[test]
fn a_failing_doctor_fails_the_deploy() {
    assert_eq!(deploy("pi@stand-in", &[("sudo", "false")]).0.code, Some(1));
}

#[test]
#[ignore = "needs cross: .ci/run installs it and runs this"]
fn the_real_cross_builds_on_every_kind_of_host() {
    let cargo =
        r#"[ "$1" != deb ] || exec echo "$BENCH/built.deb"; PATH=$USUAL_PATH; exec cargo "$@""#;
    let cross = r#"exec "$(PATH=$USUAL_PATH command -v cross)" "$@""#;
    assert_cross_builds_everywhere(&[("cross", cross), ("podman", ENGINE), ("cargo", cargo)]);
}
