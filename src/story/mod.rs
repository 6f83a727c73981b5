//! Tales, as messages and scenes. The files here serve both families, and each family has a folder.

pub mod cast;
pub mod cover;
pub mod crossing;
pub mod dice;
pub mod episodes;
pub mod forest;
pub mod middle;
pub mod naming;
pub mod narration;
pub mod plot;
pub mod question;
pub mod route;
pub mod script;
pub mod shape;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;
pub mod thought;
pub mod vessels;
