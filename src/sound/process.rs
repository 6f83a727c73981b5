//! A child process that takes its input from a pipe, and never outlives its owner.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

/// What a talkative program prints beyond these limits is dropped.
const MOST_LINES: usize = 32;
const LONGEST_LINE: u64 = 300;

/// How long the last lines of a program that has ended may take to arrive. The wait ends at once
/// when its pipe closes, so it lasts only if the program has left a child behind.
const LAST_WORDS: Duration = Duration::from_millis(250);

pub struct Process {
    name: String,
    child: Child,
    /// What it prints, on either stream.
    lines: Receiver<String>,
    /// The last line that was taken from `lines`. A program may say why it fails well before it ends.
    last_line: Option<String>,
}

impl Process {
    /// An error is a clause for the log, here and below.
    pub fn start(mut command: Command) -> Result<Self, String> {
        let name = command.get_program().to_string_lossy().into_owned();
        let (sender, lines) = mpsc::sync_channel(MOST_LINES);
        let spawn = || {
            let (reader, writer) = io::pipe()?;
            std::thread::Builder::new().spawn(move || forward_lines(reader, &sender))?;
            command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()
        };
        let child = spawn().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => format!("{name} is not installed"),
            _ => format!("{name} cannot be started: {error}"),
        })?;
        Ok(Self { name, child, lines, last_line: None })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn input(&self) -> Option<&ChildStdin> {
        self.child.stdin.as_ref()
    }

    /// A write fails only if the program has ended, and `has_succeeded` then says why it did.
    pub fn write(&mut self, bytes: &[u8]) {
        if let Some(input) = &mut self.child.stdin {
            input.write_all(bytes).ok();
        }
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// The lines that it has printed since the last call.
    pub fn new_lines(&mut self) -> impl Iterator<Item = String> {
        self.lines.try_iter().inspect(|line| self.last_line = Some(line.clone()))
    }

    /// False while it runs, and an error if it has ended badly.
    pub fn has_succeeded(&mut self) -> Result<bool, String> {
        match self.child.try_wait() {
            Ok(None) => Ok(false),
            Ok(Some(status)) if status.success() => Ok(true),
            Ok(Some(status)) => Err(self.failure(status)),
            Err(error) => Err(format!("{} is lost: {error}", self.name)),
        }
    }

    fn failure(&self, status: ExitStatus) -> String {
        let lines = std::iter::from_fn(|| self.lines.recv_timeout(LAST_WORDS).ok());
        match lines.take(MOST_LINES).last().or_else(|| self.last_line.clone()) {
            Some(line) => format!("{} failed: {line}", self.name),
            None => format!("{} failed ({status})", self.name),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn forward_lines(reader: PipeReader, sender: &SyncSender<String>) {
    let (mut reader, mut bytes) = (BufReader::new(reader), Vec::new());
    while reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).is_ok_and(|n| n > 0) {
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        if !line.is_empty() {
            sender.try_send(line).ok();
        }
        bytes.clear();
    }
}
