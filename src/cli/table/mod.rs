//! The tables that students write by hand or in a spreadsheet: start files, and paths to check.

mod comments;
mod header;
mod rows;
mod tokens;

pub use comments::without_comment;
pub use header::{Columns, words};
pub use rows::{Row, Table, lines};
pub use tokens::{Line, Token, Vocabulary};
