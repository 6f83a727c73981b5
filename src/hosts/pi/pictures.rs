//! Loads the users' own pictures while the box runs.
//!
//! Each is decoded by `talebox cut-out`, in a process of its own. A large photo's memory is then
//! all given back, and whatever a damaged one does to a decoder leaves the box alone.

use std::io::Write;
use std::process::{Command, Stdio};

use super::log::log;
use crate::appliance::pictures::show;
use crate::photo::{self, Cutout, Source};
use crate::view::OwnPicture;

pub fn load_in_the_background(pictures: Vec<OwnPicture>) {
    if pictures.is_empty() {
        return;
    }
    let load_all = move || {
        for picture in &pictures {
            let loaded = load(picture).map_err(|problem| picture.blame(&problem));
            show(picture, loaded).inspect(|line| log(line));
        }
    };
    if let Err(error) = std::thread::Builder::new().spawn(load_all) {
        log(&format!("showing letters for the puzzles' own pictures: {error}"));
    }
}

fn load(picture: &OwnPicture) -> Result<Cutout, Box<dyn std::error::Error>> {
    let input = match &picture.source {
        Source::File(name) => Source::open(picture.folder(), name)?.into(),
        Source::Embedded(_) => Stdio::piped(),
    };
    let mut command = Command::new("/proc/self/exe");
    let mut child = command
        .arg("cut-out")
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if let (Source::Embedded(png), Some(mut pipe)) = (&picture.source, child.stdin.take()) {
        // If the pipe is broken, the child's status says why.
        pipe.write_all(png).ok();
    }
    let output = child.wait_with_output()?;
    match String::from_utf8_lossy(&output.stderr).trim().strip_prefix("error: ") {
        _ if output.status.success() => Ok(photo::cut_out(&output.stdout)?),
        Some(problem) => Err(problem.into()),
        None => Err(format!("its decoder ended with {}", output.status).into()),
    }
}
