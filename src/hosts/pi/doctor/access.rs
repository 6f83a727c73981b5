//! Whether the service can read a file. The doctor runs outside the sandbox and often as root, so
//! it reads files that the service cannot.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::finding::{Finding, fail};
use crate::appliance::{SANDBOX_ADVICE, is_hidden_from_the_service};
use crate::library;

/// The service's user is made afresh at each start and owns none of these, so the bits for others count.
const READ: u32 = 0o004;
const ENTER: u32 = 0o001;

pub fn open_to_the_service(path: &Path) -> Finding {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if is_hidden_from_the_service(&real) {
        return fail(format!("{} is outside the sandbox", real.display()), SANDBOX_ADVICE);
    }
    let own = if real.is_dir() { READ | ENTER } else { READ };
    for part in real.ancestors() {
        let needed = if part == real { own } else { ENTER };
        if fs::metadata(part).is_ok_and(|file| file.mode() & needed != needed) {
            let problem = format!("the service has no permission for {}", part.display());
            return fail(problem, "Let everyone read it, with `sudo chmod a+rX` and that path.");
        }
    }
    Ok(format!("the service can read {}", real.display()))
}

/// The folder and its puzzle files. Any other file in it is never read, and so does not matter.
pub fn puzzle_folder(folder: &Path) -> Finding {
    let found = open_to_the_service(folder)?;
    // A folder that cannot be listed has its own finding, as a broken puzzle file.
    for file in library::files_in(folder).unwrap_or_default() {
        open_to_the_service(&file)?;
    }
    Ok(found)
}
