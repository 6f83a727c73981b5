//! The box's log, which systemd passes on to the journal.

use std::io::{self, Write};

pub fn log(line: &str) {
    // The line may hold a file's name, which must stay text.
    writeln!(io::stderr(), "{}", line.replace(char::is_control, "?")).ok();
}
