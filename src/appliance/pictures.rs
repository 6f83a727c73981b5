//! Puts a user's picture in the place of its badge.

use crate::photo::Cutout;
use crate::render;
use crate::view::OwnPicture;

/// Returns a line for the log if the picture could not be loaded.
pub fn show(picture: &OwnPicture, loaded: Result<Cutout, String>) -> Option<String> {
    let problem = loaded.as_ref().err().map(|problem| format!("showing a letter for {problem}"));
    render::adopt(picture.figure, loaded.ok());
    problem
}
