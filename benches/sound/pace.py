"""Times the terminal's box on the real clock, with real engines and the real aplay.

ALSA's `file` plugin stands in for a card. It passes the sound on when its buffer is full, so it
adds the delay that a card's buffer would. Needs `cargo build --release`, Pico and espeak-ng.
With --storyteller it times that voice instead, from a pack as misheard.py describes.
"""

import array
import fcntl
import itertools
import os
import pty
import re
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import threading
import time
import wave
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

PROGRAM = Path(__file__).parents[2] / "target/release/talebox"
CARD_RATE = 44_100
UP, DOWN, SELECT, BACK = b"\x1b[A", b"\x1b[B", b"\r", b"\x7f"

# At the starting volume the click of a press stays below this, and the voice does not.
LOUDER_THAN_A_CLICK = 1000


class Box:
    """A box in a pseudo-terminal, and every sample that it has played, with its time."""

    def __init__(self, folder: Path, voice: str, board: str) -> None:
        pipe = folder / "card"
        os.mkfifo(pipe)
        config = folder / "box.toml"
        sound = f'sound = true\nvoice = "{voice}"\nsound_card = "file:\'{pipe}\',raw"\n'
        config.write_text(f'{sound}board = "{board}"\n')
        self.folder, self.printed = folder, b""
        self.keyboard, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 140, 0, 0))
        self.process = subprocess.Popen(
            [PROGRAM, "sim", "--config", config],
            stdin=terminal,
            stdout=terminal,
            env=os.environ | {"STATE_DIRECTORY": str(folder)},
        )
        os.close(terminal)
        self.chunks: list[tuple[float, Sequence[int]]] = []
        threading.Thread(target=self.listen, args=[pipe], daemon=True).start()
        threading.Thread(target=self.drain_the_screen, daemon=True).start()
        while len(self.chunks) < 50:
            time.sleep(0.1)

    def listen(self, pipe: Path) -> None:
        with open(pipe, "rb") as card:
            while chunk := card.read(2 * (CARD_RATE // 100)):
                self.chunks.append((time.monotonic(), array.array("h", chunk)))

    def drain_the_screen(self) -> None:
        with suppress(OSError):
            while printed := os.read(self.keyboard, 65536):
                self.printed = self.printed[-500_000:] + printed
                # The box asks what the terminal can do, and waits for an answer.
                if b"\x1b[c" in printed:
                    os.write(self.keyboard, b"\x1b[?1;2c")

    def press(self, key: bytes, then_wait: float) -> float:
        pressed = time.monotonic()
        os.write(self.keyboard, key)
        time.sleep(then_wait)
        return pressed

    def delay(self, pressed: float, louder_than: int) -> float:
        return next(
            at - pressed for at, chunk in self.chunks if at > pressed and max(chunk) > louder_than
        )

    def memory(self) -> int:
        """The resident bytes of the box and its children. A shared page counts for each."""
        pids, total = [str(self.process.pid)], 0
        for children in Path(f"/proc/{pids[0]}/task").glob("*/children"):
            with suppress(OSError):
                pids += children.read_text().split()
        for pid in pids:
            with suppress(OSError):
                sizes = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
                total += 1024 * sum(map(int, sizes))
        return total


@contextmanager
def running(voice: str, board: str = "breadboard") -> Iterator[Box]:
    with tempfile.TemporaryDirectory() as folder:
        box = Box(Path(folder), voice, board)
        try:
            yield box
        finally:
            box.press(b"q", 0)
            box.process.wait()


def report(name: str, seconds: list[float]) -> None:
    median, most = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{name}: median {median:.0f} ms, most {most:.0f} ms, of {len(seconds)}")


def silences(samples: Sequence[int], rate: int) -> list[float]:
    """The seconds of each silence of 250 ms or more, between the first sound and the last."""
    runs = [(is_on, len(list(run))) for is_on, run in itertools.groupby(samples, bool)]
    return [length / rate for is_on, length in runs[1:-1] if not is_on and length >= rate // 4]


def silences_on_the_virtual_clock() -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        config, recording = Path(folder, "box.toml"), Path(folder, "tale.wav")
        config.write_text('sound = true\nvoice = "pico"\n')
        script = "wait:1000,select,select,select,wait:300000"
        arguments = ["sim", "--config", config, "--press", script, "--wav", recording]
        subprocess.run([PROGRAM, *arguments], check=True, stdout=subprocess.DEVNULL)
        with wave.open(str(recording)) as file:
            samples = array.array("h", file.readframes(file.getnframes()))
            return silences(samples, file.getframerate())


def tell(box: Box, seconds: float) -> int:
    """Returns the peak of the memory."""
    for _ in range(3):
        box.press(SELECT, 0.2)
    peak, until = 0, time.monotonic() + seconds
    while time.monotonic() < until:
        peak = max(peak, box.memory())
        time.sleep(0.005)
    return peak


def time_the_storyteller() -> None:
    with running("auto", "pirate-audio") as box:
        box.press(BACK, 0.2)
        box.press(DOWN, 0)
        peak, kept, changed = 0, 0, time.monotonic()
        while time.monotonic() < changed + 15:
            peak, count = max(peak, box.memory()), len(list(box.folder.glob("sentences/*")))
            if count != kept:
                kept, changed = count, time.monotonic()
            time.sleep(0.01)
        print(f"Memory while the storyteller makes {kept} sentences: {peak / 1e6:.0f} MB")
        delays = []
        for _ in range(3):
            delays.append(box.delay(box.press(SELECT, 2), LOUDER_THAN_A_CLICK))
            box.press(BACK, 2)
        report("From Select to the first word of a prepared tale", delays)


def main() -> None:
    if "--storyteller" in sys.argv:
        return time_the_storyteller()
    with running("none") as box:
        presses = [box.press(UP, 0.4 + i / 1000) for i in range(30)]
        report("From a press to its effect", [box.delay(at, 0) for at in presses])
    with running("pico") as box:
        delays = []
        for _ in range(5):
            box.press(SELECT, 0.2)
            box.press(SELECT, 4)
            delays.append(box.delay(box.press(SELECT, 2), LOUDER_THAN_A_CLICK))
            box.press(BACK, 0.2)
        report("From the last Select to the first word", delays)
    # Beside a colour display, the terminal prints its words.
    with running("pico", "pirate-audio") as box:
        first_words, replies = [], []
        box.press(BACK, 0.2)
        box.press(DOWN, 2)
        for _ in range(5):
            first_words.append(box.delay(box.press(SELECT, 2), LOUDER_THAN_A_CLICK))
            while b"Who sh" not in box.printed and b"Which tw" not in box.printed:
                box.press(DOWN, 0.05)
            box.press(DOWN, 3)
            replies.append(box.delay(box.press(SELECT, 2), LOUDER_THAN_A_CLICK))
            box.press(BACK, 2)
            box.printed = b""
        report("From Select on Listen to the first word", first_words)
        report("From an answer to the reply", replies)
    asked_for = silences_on_the_virtual_clock()
    with running("pico") as box:
        print(f"Memory with Pico: {tell(box, 200) / 1e6:.1f} MB")
        heard = silences([sample for _, chunk in box.chunks for sample in chunk], CARD_RATE)
    excess = [real - asked for real, asked in zip(heard, asked_for, strict=True)]
    report("How much longer a silence is than on the virtual clock", excess)
    with running("espeak-ng") as box:
        print(f"Memory with espeak-ng: {tell(box, 40) / 1e6:.1f} MB")


main()
