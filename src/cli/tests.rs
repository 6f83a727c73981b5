//! The man pages and the completions, which are made from the same definitions as `--help`.

use clap::Command;
use clap_complete::Shell;

use super::args;
use crate::testing::assert_generated;

#[test]
fn generated_man_pages_and_completions_are_current() {
    let scratch = tempfile::tempdir().unwrap();
    let whole = args::talebox(&crate::cli::puzzle_commands()).disable_help_subcommand(true);
    clap_mangen::generate_to(whole.clone(), &scratch).unwrap();
    // clap_complete would offer the hidden commands too.
    let mut command = Command::new("talebox")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .subcommands(whole.get_subcommands().filter(|it| !it.is_hide_set()).cloned());
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "talebox", scratch.path()).unwrap();
    }
    assert_generated("packaging/generated", scratch.path());
}
