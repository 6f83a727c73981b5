//! The program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_mins(1);

/// The answers to "do you speak the kitty protocol, and who are you?".
const PLAIN: &str = "\x1b[?6c";
const KITTY: &str = "\x1b[?0u\x1b[?6c";

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    glass: vt100::Parser,
    modes: String,
    state: tempfile::TempDir,
}

impl Terminal {
    fn run(arguments: &str, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let state = tempfile::tempdir().unwrap();
        let mut command = CommandBuilder::new(crate::TALEBOX);
        command.args(arguments.split(' '));
        command.env("STATE_DIRECTORY", state.path());
        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        Self {
            modes: format!("{:?}", pair.master.get_termios()),
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            bytes: Vec::new(),
            glass: vt100::Parser::new(cells(rows), cells(cols), 0),
            state,
        }
    }

    fn sim(identity: &str, cols: u16, rows: u16) -> Self {
        let mut terminal = Self::run("sim", cols, rows);
        terminal.until(|terminal| terminal.was_sent("\x1b[c")).types(identity);
        terminal
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let end = Instant::now() + PATIENCE;
        while !is_done(self) {
            let chunk = self.output.recv_timeout(end - Instant::now());
            let chunk = chunk.unwrap_or_else(|_| panic!("{}", self.glass.screen().contents()));
            self.glass.process(&chunk);
            self.bytes.extend(chunk);
        }
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn was_sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }

    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        self.until(|terminal| terminal.glass.screen().contents().contains(text))
    }

    /// Waits for the very picture that a headless run of this script ends on.
    #[track_caller]
    fn shows(&mut self, script: &str) -> &mut Self {
        let path = self.state.path().join("expected.png");
        crate::command(&format!("sim --press {script} --png")).arg(&path).output().unwrap();
        let file = std::io::Cursor::new(std::fs::read(path).unwrap());
        let mut pixels = vec![0; 512 * 256];
        png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
        let lit = |x: usize, y: usize| usize::from(pixels[4 * (512 * y + x)]);
        let cell = |x, y: usize| [' ', '▀', '▄', '█'][lit(x, 2 * y) + 2 * lit(x, 2 * y + 1)];
        let row = |y| format!("│{}│", (0..128).map(|x| cell(x, y)).collect::<String>());
        self.says(&(0..32).map(row).collect::<Vec<_>>().join("\n"))
    }

    #[track_caller]
    fn assert_restored(&mut self, code: u32) {
        self.until(|terminal| !terminal.glass.screen().alternate_screen());
        assert_eq!(self.child.wait().unwrap().exit_code(), code);
        assert!(!self.glass.screen().hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

#[test]
fn keys_work_the_box_and_quitting_restores_the_terminal() {
    let mut terminal = Terminal::sim(PLAIN, 140, 40);
    terminal.shows("wait:0").types("\x1b[A\x1b[A\x1b[B").shows("up");
    terminal.types("\r\r\r\x1b[F").shows("up,select,select,select,hold:select:700");
    terminal.types("\x1b").shows("up").types("q").assert_restored(0);
    assert!(terminal.state.path().join("counts.toml").exists());
}

#[test]
fn where_releases_are_reported_a_held_key_is_a_hold() {
    let mut terminal = Terminal::sim(KITTY, 140, 40);
    terminal.shows("wait:0").types("\x1b[13u").shows("hold:select:700");
    terminal.types("\x1b[13;1:3u\x1b[99;5u").assert_restored(0);
    assert!(terminal.was_sent("\x1b[<1u"));
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [1, 2, 3, 15] {
        let mut terminal = Terminal::sim(PLAIN, 80, 24);
        let pid = terminal.says("Esc: Back").child.process_id().unwrap();
        let kill = format!("kill -{signal} {pid}");
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        terminal.assert_restored(128 + signal);
    }
}

#[test]
fn a_small_window_says_so_until_it_grows() {
    let mut terminal = Terminal::sim(PLAIN, 40, 10);
    terminal
        .says("Window too small")
        .says("66x20")
        .glass
        .screen_mut()
        .set_size(cells(20), cells(66));
    terminal.master.resize(PtySize { rows: 20, cols: 66, ..PtySize::default() }).unwrap();
    terminal.says("Page Down").types("\x03").assert_restored(0);
}

#[test]
fn a_long_search_shows_progress() {
    let search = "river 10000 9000 --search iddfs --budget 999999999999";
    let mut terminal = Terminal::run(search, 80, 24);
    terminal.until(|terminal| terminal.glass.screen().contents().ends_with("moves tried"));
    assert!(terminal.glass.screen().contents().starts_with("iddfs: "));
}
