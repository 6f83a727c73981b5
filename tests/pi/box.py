"""What the tests on the emulated Pi share: one guest, and what its panel should show."""

import atexit
import functools
import os
import pathlib
import subprocess
import time
import unittest

from panel import Panel
from PIL import Image
from rig import WORK, Rig

PROJECT = pathlib.Path(__file__).parents[2]
BINARY = PROJECT / "target/linker/aarch64-unknown-linux-gnu/release/talebox"
EMULATOR = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
UP, DOWN, SELECT, BACK = 17, 22, 23, 27
STATE = "/var/lib/private/talebox"
TALE = "select,select,select"
ENDING = f"{TALE},hold:select:700,wait:3000"


@functools.cache
def guest():
    with Image.open(PROJECT / "tests/pictures/lynx.jpg") as photo:
        photo.resize((3000, 4000)).save(WORK / "lynx.jpg", exif=photo.getexif())
    pi = Rig(
        {
            "talebox": BINARY,
            "talebox.service": PROJECT / "systemd/talebox.service",
            "install-on-pi": PROJECT / "packaging/install-on-pi",
            "pond.toml": PROJECT / "tests/puzzle-files/pond.toml",
            "lynx.jpg": WORK / "lynx.jpg",
            "talebox.deb": os.environ["PACKAGE"],
            "upgrade.deb": os.environ["UPGRADE"],
        }
    )
    pi.power_on()
    atexit.register(pi.close)
    return pi


def install_by_hand():
    guest().sh("cp /srv/talebox /usr/bin/ && cp /srv/talebox.service /etc/systemd/system/")
    guest().sh("systemctl daemon-reload")


def remove_by_hand():
    files = "/usr/bin/talebox /etc/systemd/system/talebox.service /etc/talebox.toml"
    guest().sh(f"systemctl stop talebox; rm -f {files} {STATE}/*")


def simulate(script, config):
    """The simulator's last rows of text. Its last picture is left in expected.png."""
    (WORK / "expected.toml").write_text(config)
    files = ["--config", WORK / "expected.toml", "--png", WORK / "expected.png"]
    return subprocess.check_output([*EMULATOR, BINARY, "sim", "--press", script, *files], text=True)


@functools.cache
def simulated(script, config=""):
    """The picture that the simulator ends on."""
    simulate(script, config)
    with Image.open(WORK / "expected.png") as image:
        rows = ((image.getpixel((4 * x, 4 * y)) for x in range(128)) for y in range(64))
        return "\n".join("".join(" #"[ink > 0] for ink in row) for row in rows)


slow = unittest.skipUnless("SLOW_TESTS" in os.environ, "set SLOW_TESTS=1 to run it")


def measured(figure):
    print(f"[{figure}] ", end="", flush=True)


class BoxTest(unittest.TestCase):
    """Each test begins with the service stopped, no config, no saved counts and no fault."""

    def setUp(self):
        self.pi = guest()
        self.pi.sh(f"systemctl stop talebox; rm -rf /etc/talebox.toml {STATE}/*")
        self.pi.reset_panel(Panel)

    def afterwards(self, command):
        self.addCleanup(self.pi.sh, command)

    def configure(self, text):
        self.pi.sh(f"echo '{text}' > /etc/talebox.toml")

    def start(self):
        self.pi.sh("systemctl start talebox")
        self.invocation = self.unit("InvocationID")

    def unit(self, key):
        return self.pi.sh(f"systemctl show --value -p {key} talebox")

    def log(self):
        return self.pi.sh(f"journalctl -q -o cat _SYSTEMD_INVOCATION_ID={self.invocation}")

    def until(self, test, seconds=60):
        """Waits for the test to pass, and returns how long that took.

        The guest has one slow core. Asking it without a rest starves the box and its speech engine,
        so each rest is twice as long as the asking was.
        """
        began = asked = time.monotonic()
        while not test():
            if time.monotonic() > began + seconds:
                journal = self.pi.sh("journalctl -o cat -n 20 -u talebox")
                self.fail(f"timed out\n{self.pi.picture()[:9000]}\n{journal}")
            time.sleep(max(0.05, 2 * (time.monotonic() - asked)))
            asked = time.monotonic()
        return time.monotonic() - began

    def shows(self, script="", config=""):
        """Waits for the simulator's picture, and returns how long that took."""
        expected = simulated(script, config)
        return self.until(lambda: self.pi.picture() == expected)

    def shows_in_colour(self, script):
        simulate(script, 'board = "pirate-audio"')
        with Image.open(WORK / "expected.png") as image:
            rgb = image.convert("RGB").resize((240, 240), Image.NEAREST).tobytes()
        pixels = zip(rgb[::3], rgb[1::3], rgb[2::3], strict=True)
        words = (r >> 3 << 11 | g >> 2 << 5 | b >> 3 for r, g, b in pixels)
        expected = b"".join(word.to_bytes(2, "big") for word in words)
        return self.until(lambda: self.pi.picture() == expected)

    def goes_dark(self):
        self.until(lambda: not self.pi.picture())

    def assert_never_restarted(self):
        self.assertEqual(self.unit("InvocationID"), self.invocation)
