//! Standard output, and the files that copy it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::failure::Failure;

/// Refuses an output file that is, by any name, one of the inputs.
pub fn spare_inputs<'a>(
    output: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Failure> {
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
