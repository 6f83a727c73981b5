//! The man pages and the completions, which are made from the same definitions as `--help`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Cli;
use crate::testing::assert_generated;

#[test]
fn generated_man_pages_and_completions_are_current() {
    let scratch = tempfile::tempdir().unwrap();
    let mut command = Cli::command().disable_help_subcommand(true);
    clap_mangen::generate_to(command.clone(), &scratch).unwrap();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "talebox", scratch.path()).unwrap();
    }
    assert_generated("packaging/generated", scratch.path());
}
