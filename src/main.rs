//! The `talebox` command.

fn main() -> std::process::ExitCode {
    talebox::cli::main()
}
