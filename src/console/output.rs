//! Standard output, and the files that copy it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;

/// The flags that write one format, each with the ending of that format.
const ENDINGS: [(&str, &str); 4] =
    [("--audio", "wav"), ("--wav", "wav"), ("--png", "png"), ("--gif", "gif")];

/// Refuses outputs, each given with its flag, that would overwrite an input or each other, or that
/// are named as another format.
pub fn check(outputs: &[(&str, &Option<PathBuf>)], inputs: &[PathBuf]) -> Result<(), Failure> {
    for (i, (flag, path)) in outputs.iter().enumerate() {
        spare_inputs(path.as_deref(), inputs)?;
        for (other_flag, other) in &outputs[i + 1..] {
            keep_apart(path.as_deref(), other.as_deref(), &format!("{flag} and {other_flag}"))?;
        }
    }
    outputs.iter().try_for_each(|(flag, path)| check_the_ending(flag, path.as_deref()))
}

/// A name with no ending, such as that of a pipe, promises no format.
fn check_the_ending(flag: &str, path: Option<&Path>) -> Result<(), Failure> {
    let own = ENDINGS.iter().find(|(own, _)| *own == flag).map(|(_, ending)| ending);
    match (own, path.and_then(Path::extension)) {
        (Some(own), Some(typed)) if !typed.eq_ignore_ascii_case(own) => Err(Failure::bad(format!(
            "{flag} writes a {} file, and cannot write .{}: end the name in .{own}",
            own.to_uppercase(),
            typed.display()
        ))),
        _ => Ok(()),
    }
}

/// Refuses an output file that is, by any name, one of the inputs.
fn spare_inputs(output: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Failure> {
    // Only a regular file can be lost, and opening a pipe to compare it would block.
    let Some(output) = output.filter(|output| output.is_file()) else { return Ok(()) };
    for input in inputs {
        if input.is_file() && same_file::is_same_file(input, output).unwrap_or(false) {
            return Err(Failure::bad(format!(
                "the output would overwrite the input {}: choose another file",
                input.display()
            )));
        }
    }
    Ok(())
}

/// Refuses two outputs that are, by any names, one file. `flags` names them for the error.
fn keep_apart(one: Option<&Path>, other: Option<&Path>, flags: &str) -> Result<(), Failure> {
    let (Some(one), Some(other)) = (one, other) else { return Ok(()) };
    // Only the file system knows which names are the same, so a new file is made for a moment.
    let is_made = !one.exists() && File::create(one).is_ok();
    let are_one =
        one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false);
    if is_made {
        fs::canonicalize(one).and_then(fs::remove_file).ok();
    }
    if are_one {
        Err(Failure::bad(format!("{flags} name one file: give each its own")))
    } else {
        Ok(())
    }
}

pub fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let file = File::create(path)
        .map_err(|error| Failure::bad(format!("cannot write {}: {error}", path.display())))?;
    Failure::of_writing(buffered(file, write), path.display())
}

/// The copy is written first, so it is whole even if the reader of standard output leaves early.
pub fn print(
    copy: Option<&Path>,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    copy.map_or(Ok(()), |path| save(path, &write))?;
    Failure::of_writing(buffered(io::stdout().lock(), write), "to standard output")
}

fn buffered(
    to: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, to);
    write(&mut out)?;
    out.flush()
}
