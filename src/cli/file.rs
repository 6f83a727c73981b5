//! `talebox puzzle`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::answer::{Answerable, Request, answer};
use super::flags::{AnswerArgs, Method, RaceArgs};
use super::puzzle_command::PuzzleArgs;
use super::{json, race};
use crate::console::failure::{Failure, warn};
use crate::console::output;
use crate::library::{self, BUILT_IN, PuzzleFile};
use crate::render;
use crate::story::crossing::CrossingStory;
use crate::story::forest::ForestStory;
use crate::words::{Message, Words};

#[derive(Args)]
pub struct FileArgs {
    /// A puzzle file, or the name of a built-in puzzle
    file: Option<PathBuf>,
}

#[derive(Args)]
pub struct FileFlags {
    /// How to find the answer [default: frontier for a forest, bounded for a large one, and astar for a crossing]
    #[arg(long, value_enum, ignore_case = true)]
    search: Option<Method>,
    /// For a forest, add the reason why no strategy does better
    #[arg(long)]
    why: bool,
    /// Name the built-in puzzles
    #[arg(long, conflicts_with = "file")]
    list: bool,
}

impl PuzzleArgs for FileArgs {
    const NAME: &'static str = "puzzle";
    const ABOUT: &'static str = "Solve a puzzle of your own from a file, or a built-in one";
    const ABOUT_RACE: &'static str = "Race on a puzzle from a file, or a built-in one";

    type Flags = FileFlags;

    fn inputs(&self) -> Vec<PathBuf> {
        self.file.as_deref().map(library::files_of).unwrap_or_default()
    }

    fn answer(&self, flags: &FileFlags, args: &AnswerArgs) -> Result<(), Failure> {
        if flags.list {
            return list(args);
        }
        match self.puzzle()? {
            PuzzleFile::Forest(forest) => {
                let request = Request::with(flags.search.unwrap_or(ForestStory::USUAL_METHOD));
                answer(&forest, &Request { why: flags.why, ..request }, args)
            }
            PuzzleFile::Crossing(_) if flags.why => Err(Failure::bad(
                "--why is for a forest. A crossing's tale says why it is impossible",
            )),
            PuzzleFile::Crossing(crossing) => answer(
                &crossing,
                &Request::with(flags.search.unwrap_or(CrossingStory::USUAL_METHOD)),
                args,
            ),
        }
    }

    fn race(&self, args: &RaceArgs) -> Result<(), Failure> {
        match self.puzzle()? {
            PuzzleFile::Forest(forest) => race::run(&forest, args),
            PuzzleFile::Crossing(crossing) => race::run(&crossing, args),
        }
    }
}

impl FileArgs {
    /// A file comes before a built-in puzzle of the same name.
    fn puzzle(&self) -> Result<PuzzleFile, Failure> {
        let names = BUILT_IN.map(|(name, ..)| name).join(", ");
        let Some(path) = &self.file else {
            return Err(Failure::bad(format!("give a puzzle file, or one of {names}")));
        };
        match library::built_in(&path.to_string_lossy()) {
            Some(built_in) if !path.is_file() => Ok(built_in),
            _ if path.exists() => {
                let (puzzle, _) = library::read(path).map_err(Failure::bad)?;
                for picture in puzzle.pictures(path) {
                    picture.load().map_err(Failure::bad)?;
                }
                for warning in render::unshown(&puzzle.names()) {
                    warn(&format!("{}: {}", path.display(), Words::english().text(&warning)));
                }
                Ok(puzzle)
            }
            _ => Err(Failure::bad(format!(
                "{}: there is no such file, and the built-in puzzles are {names}",
                path.display()
            ))),
        }
    }
}

fn list(args: &AnswerArgs) -> Result<(), Failure> {
    let words = args.words()?;
    let titles = BUILT_IN.map(|(name, title, _)| (name, words.text(&Message::new(title))));
    output::print(args.output.as_deref(), |out| {
        if args.json {
            let puzzles =
                titles.iter().map(|(name, title)| json!({ "name": name, "title": title }));
            return json::write(out, &json!({ "puzzles": puzzles.collect::<Vec<_>>() }));
        }
        titles.iter().try_for_each(|(name, title)| writeln!(out, "{name:15}{title}"))
    })
}
