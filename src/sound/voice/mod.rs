//! Makes sentences into clips, with a speech engine that runs as a child process.

mod engine;
mod queue;
mod synthesiser;
mod wav;

pub use engine::SpeechEngine;
pub use queue::Voice;
pub use synthesiser::Synthesiser;
