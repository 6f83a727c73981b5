//! Turns a fault that lasts into two lines of log: one when it begins, and one when it ends.

#[derive(Default)]
pub struct Lasting {
    is_faulty: bool,
}

impl Lasting {
    /// The line to log, if the state is news.
    pub fn news(&mut self, fault: Option<String>, recovery: &str) -> Option<String> {
        let was_faulty = std::mem::replace(&mut self.is_faulty, fault.is_some());
        (was_faulty != self.is_faulty).then(|| fault.unwrap_or_else(|| recovery.to_owned()))
    }
}
