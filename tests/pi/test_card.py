"""A parent's way: setup, the first boot, changes on the card, and the plug."""

import array
import base64
import os
import random
import re
import shutil
import subprocess
import time

from box import (
    BACK,
    BINARY,
    DOWN,
    EMULATOR,
    PROJECT,
    SELECT,
    STATE,
    UP,
    BoxTest,
    measured,
    slow,
)
from card import CardRig
from lcds import Colour
from rig import CONTROLS, GUEST, WORK

CUTS = 20
CMDLINE = f"{CardRig.KERNEL_WORDS} root=/dev/vda fsck.repair=yes"
FRESH = {"config.txt": "dtparam=audio=on\n[cm5]\ndtoverlay=dwc2\n", "cmdline.txt": f"{CMDLINE}\n"}
FOLDER = "/boot/firmware/talebox"
RELEASE = WORK / "release"
CARD_IS_READ = "until systemctl show -p SubState talebox-card | grep -q exited; do sleep 1; done"
# The first picture comes a moment before the pins are taken, and before the card's report is written.
IS_READY = f"until systemctl -q is-active talebox; do sleep 0.2; done; {CARD_IS_READ}"

# As cloud-init does, it holds up the early boot until the network is there.
SLOW_NETWORK = """[Unit]
DefaultDependencies=no
Wants=network.target
After=network-pre.target local-fs.target
Before=network.target sysinit.target
[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=sleep 3
[Install]
WantedBy=sysinit.target"""

# What Imager adds on Bookworm, and its script as that system's initramfs leaves it.
IMAGERS_WORDS = (
    "systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)
IMAGERS_SCRIPT = r"""#!/bin/sh
echo nursery >/etc/hostname
rm /boot/firmware/firstrun.sh
sed -i 's/ systemd[.][^ ]*//g' /boot/firmware/cmdline.txt
"""


# With Imager's settings skipped, a wizard waits for a keyboard at every boot, and the last stage of
# cloud-init waits for the wizard. An earlier stage is still at work when the overlays are set.
BOOT_JOBS = {
    "userconfig": ("", "sleep infinity", "multi-user"),
    "cloud-final": ("After=multi-user.target", "true", "graphical"),
    "cloud-config": (
        "",
        'sh -c "until grep -q hifiberry /boot/firmware/config.txt; do sleep 1; done;'
        ' sleep 8; touch /srv/configured; sync"',
        "multi-user",
    ),
}

# While that wizard runs, apt passes this warning on.
APT_BESIDE_THE_WIZARD = """#!/bin/sh
echo "debconf: /var/cache/debconf/config.dat is locked by another process" >&2
exec /usr/bin/apt-get "$@"
"""


def setUpModule():
    global pi, system
    shutil.rmtree(RELEASE, ignore_errors=True)
    suite = GUEST.name.removeprefix("guest-")
    subprocess.check_call([PROJECT / "packaging/fetch-voices", suite, RELEASE / "voices" / suite])
    shutil.copy(BINARY, RELEASE)
    shutil.copy(os.environ["PACKAGE"], RELEASE)

    pi = CardRig()
    pi.write_card(FRESH)
    pi.plug_in()
    try:
        # Raspberry Pi's kernels list a name on FAT in ASCII, and Debian's does so only when told.
        mount = "/dev/vdb /boot/firmware vfat defaults,iocharset=ascii,utf8=0 0 2"
        pi.sh(f"mkdir -p /boot/firmware; echo '{mount}' >/etc/fstab")
        pi.sh(f"echo '{SLOW_NETWORK}' >/etc/systemd/system/slow-network.service")
        pi.sh("systemctl enable slow-network; rm /usr/bin/pico2wave")
        pi.sh("sed -i '/^Package: libttspico/,/^$/d' /var/lib/dpkg/status; sync")
    finally:
        pi.pull_the_plug()
    system = pi.keep_system()


class Card(BoxTest):
    def setUp(self):
        self.pi = pi
        self.addCleanup(pi.close)

    def set_up_the_card(self, program):
        return pi.in_the_laptop(*EMULATOR, program, "setup", "--board", "breadboard", "--card")

    def first_boot(self):
        pi.write_card(FRESH, system)
        self.assertIn("Eject the card", self.set_up_the_card(RELEASE / "talebox"))
        pi.plug_in()

    def restart_with(self, files):
        pi.pull_the_plug()
        for name, content in files.items():
            pi.save(f"talebox/{name}", content)
        pi.plug_in()

    def cut_power_when(self, test):
        pi.sh(f"until {test}; do sleep 0.05; done")
        self.restart_with({})

    def saved_goats(self):
        return int(re.search(r"forest = \[(\d+), 55, 6]", pi.sh(f"cat {STATE}/counts.toml"))[1])

    def test_from_a_new_card_to_an_upgrade(self):
        self.first_boot()
        self.first_tale()
        progress = self.edit_on_the_card()
        self.upgrade()
        self.assertEqual(pi.sh(f"cat {STATE}/progress.toml"), progress)
        self.setup_on_a_full_card()

    def test_a_pirate_audio_tells_its_tale_aloud_with_imagers_settings_skipped(self):
        self.first_boot()
        self.until(pi.picture, 300)
        pi.sh(IS_READY)
        self.skip_imagers_settings()
        config = 'board = "pirate-audio"\nsound = true\nwords = "bücherei.ftl"\n'
        zoo = '[[traveller]]\nname = "Löwe"\npicture = "Löwe.jpg"\n[[traveller]]\nname = "yak"'
        self.restart_with(
            {
                "talebox.toml": f'{config}puzzles = ["forest", "Tür"]'.encode(),
                "bücherei.ftl": b"the-end = That is all\n",
                "puzzles/Tür.toml": zoo.encode(),
                "puzzles/Löwe.jpg": (PROJECT / "tests/pictures/lynx.jpg").read_bytes(),
            }
        )
        pi.sh_across_reboots("[ -e /sys/bus/platform/devices/fe203000.i2s ] || sleep 170")
        self.assertEqual(pi.reboots, 1)
        pi.sh("test -e /srv/configured")

        pi.reset_panel(Colour)
        self.shows_in_colour("")
        pi.sh(IS_READY)
        pi.set_sound(i2s_driver=1)
        pi.tap(24, 24, 24)
        self.until(lambda: pi.seconds_heard() >= 6, 120)

        self.assertIn("L?we.jpg", pi.sh(f"ls {FOLDER}/puzzles"))
        pi.sh(f"systemctl restart talebox-card; {CARD_IS_READ}")
        self.assertNotRegex(pi.sh(f"cat {FOLDER}/report.txt"), "(?m)^FAIL")
        self.assertNotRegex(pi.sh("journalctl -b -q -u talebox"), "showing a letter|leaving out")

    def test_the_storyteller_comes_from_the_card_and_speaks_in_512_mb(self):
        packs = RELEASE / "voices/storytellers"
        self.addCleanup(shutil.rmtree, packs)
        subprocess.check_call([PROJECT / "packaging/storyteller/build", packs])
        pi.megabytes = 512
        self.addCleanup(delattr, pi, "megabytes")
        pi.write_card(FRESH, system)
        self.set_up_the_card(RELEASE / "talebox")
        pi.save("talebox/talebox.toml", b"sound = true")
        pi.plug_in()

        self.wait_for("[ -e /opt/talebox/.draft/lib ]")
        self.restart_with({})
        pi.sh("pico2wave -w /run/hello.wav hello && [ ! -e /opt/talebox/en ]")
        self.wait_for("[ -e /opt/talebox/en/name ]")
        self.invocation = self.unit("InvocationID")
        self.record_a_sentence()

        pi.sh("busybox killall -KILL python3")
        self.until(lambda: "the storyteller's voice has failed" in self.log())
        self.assertEqual(len(self.log().splitlines()), 2, self.log())
        self.assert_never_restarted()
        pi.sh("systemctl stop talebox")
        report = pi.sh(f"{CARD_IS_READ}; cat {FOLDER}/report.txt")
        self.assertIn("ok    storyteller: en_US-ljspeech-medium", report)
        self.polish_and_a_full_card()

    def wait_for(self, test):
        self.until(lambda: pi.sh(f"{test} && echo yes", None) == "yes", 1500)

    def record_a_sentence(self):
        self.wait_for(f"ls {STATE}/sentences/*.pcm >/dev/null 2>&1")
        first = pi.sh(f"sleep 1; base64 $(ls -tr {STATE}/sentences/* | head -1)")
        samples = array.array("h", base64.b64decode(first)[16:])
        loud = sum(max(samples[i : i + 220]) > 1000 for i in range(0, len(samples), 220))
        self.assertGreater(loud, 40)
        engine = "/proc/$(busybox pidof python3)"
        self.assertEqual(pi.sh(f"awk '{{print $19}}' {engine}/stat"), "19")
        peak = f"awk '/VmHWM/ {{print $2}}' {engine}/status /proc/{self.unit('MainPID')}/status"
        most = 1024 * sum(map(int, pi.sh(peak).split()))
        measured(f"{len(samples) / 22050:.1f} s of Piper, in {most / 1e6:.0f} MB with the box")
        self.assertLessEqual(most, 300_000_000)

    def polish_and_a_full_card(self):
        """A pack that would leave too little room is taken away again."""
        room = "$(df --output=avail -BM / | tr -dc 0-9)"
        pi.sh(f"mv {FOLDER}/voices/storytellers/{{en,pl}}.tar.gz; rm -r /opt/talebox/en")
        pi.sh(f"fallocate -l $(({room} - 150))M /srv/filler")
        pi.sh(f"printf 'sound = true\\nlanguage = \"pl\"' >{FOLDER}/talebox.toml")
        pi.sh("systemctl restart talebox-card")
        self.wait_for("systemctl show -p SubState talebox-card | grep -q exited")
        report = pi.sh(f"cat {FOLDER}/report.txt")
        self.assertRegex(report, "(?s)FAIL  storyteller: pl.tar.gz.*ok    voice: RHVoice, magda")
        self.assertEqual(pi.sh("ls -A /opt/talebox; ls /usr/share/RHVoice/voices"), "magda")
        pi.sh("echo koza | RHVoice-test -p magda -o /run/goat.wav && [ -s /run/goat.wav ]")

    def skip_imagers_settings(self):
        for name, (order, command, target) in BOOT_JOBS.items():
            unit = f"[Unit]\n{order}\n[Service]\nType=oneshot\nExecStart={command}\n"
            unit += f"[Install]\nWantedBy={target}.target"
            pi.sh(f"echo '{unit}' >/etc/systemd/system/{name}.service")
        pi.sh(f"systemctl enable {' '.join(BOOT_JOBS)}; sync")

    @slow
    def test_power_cuts_in_the_first_boot_and_twenty_more_during_saves(self):
        self.first_boot()
        self.cut_power_when("[ -e /usr/bin/talebox ]")
        self.cut_power_when("[ -e /usr/bin/pico2wave ] || [ -e /usr/bin/pico2wave.dpkg-new ]")
        self.first_tale()
        progress = self.edit_on_the_card()
        self.restart_with({"talebox.toml": b""})
        self.power_cuts_during_saves()
        self.assertEqual(pi.sh(f"cat {STATE}/progress.toml"), progress)

    def first_tale(self):
        self.until(pi.picture, 300)
        doors = 'start_on = "menu"'
        self.shows("wait:3000", doors)
        pi.sh(IS_READY)
        pi.tap(DOWN, SELECT)
        self.until(lambda: "listen = 1" in pi.sh(f"cat {STATE}/series.toml", None))
        pi.tap(SELECT, held=1)
        self.shows("down,select,hold:select:700,wait:6000", doors)
        self.assertEqual(pi.sh("cat /boot/firmware/cmdline.txt"), CMDLINE)
        self.assertEqual(pi.sh("dpkg --audit | grep -E '^ (talebox|libttspico)'", 1), "")
        pi.sh("pico2wave -w /run/hello.wav hello")
        report = pi.sh(f"cat {FOLDER}/report.txt")
        self.assertRegex(report, "(?s)ok    config: /boot/firmware/talebox.*ok    panel")
        self.assertNotRegex(report, "(?m)^FAIL")

    def edit_on_the_card(self):
        config = 'language = "de"\r\nmodes = ["game"]\r\nanimate = false\r\n'
        hidden = b"\x00\x05\x16\x07Mac OS X"
        pond = (PROJECT / "tests/puzzle-files/pond.toml").read_bytes()
        self.restart_with(
            {
                "talebox.toml": f'{config}puzzles = ["forest", "ferry", "pond"]'.encode("utf-16"),
                "puzzles/pond.toml": pond,
                **dict.fromkeys(["._talebox.toml", "._talebox.deb", "puzzles/._pond.toml"], hidden),
            }
        )
        self.shows("", config)
        pi.sh(IS_READY)
        pi.tap(SELECT, SELECT, SELECT)
        pi.tap(SELECT, held=1)
        over, back = (SELECT, SELECT, SELECT), (SELECT, DOWN, SELECT)
        pi.tap(*over, *back, *over)
        self.until(lambda: "levels = [[3, 1]]" in pi.sh(f"cat {STATE}/progress.toml", None))

        lit = int(pi.sh(f"cat {CONTROLS}/lit_at")) / 1000
        key = "ActiveEnterTimestampMonotonic"
        network = int(pi.sh(f"systemctl show --value -p {key} network.target")) / 1e6
        measured(f"the first picture at {lit:.1f} s, the network at {network:.1f} s")
        self.assertTrue(0 < lit < network)

        # The report is as it was, so the only writes are those of fsck and of mounting.
        writes = "awk '{print $5}' /sys/block/vdb/stat"
        pi.sh(f"{CARD_IS_READ}; sync")
        before = pi.sh(writes)
        pi.sh(f"systemctl restart talebox-card; {CARD_IS_READ}; sync")
        self.assertEqual(pi.sh(writes), before)
        return pi.sh(f"cat {STATE}/progress.toml")

    def upgrade(self):
        newer = (WORK / "upgrade.deb").read_bytes()
        config = b"address = 0x3D"
        self.restart_with(
            {"half.deb": newer[:900_000], "new (1).deb": newer, "talebox.toml": config}
        )
        pi.sh(CARD_IS_READ)
        self.assertEqual(pi.picture(), "")
        wrapper = "/usr/local/bin/apt-get"
        pi.sh(f"mkdir -p /usr/local/bin; echo '{APT_BESIDE_THE_WIZARD}' >{wrapper}")
        pi.sh(f"chmod +x {wrapper}; sync")
        pi.pull_the_plug()
        report = pi.read("talebox/report.txt")
        self.assertRegex(
            report, r"(?s)FAIL  package: half.deb.*\+1\n.*FAIL  panel: answers at 0x3C"
        )

        pi.save("talebox/talebox.toml", b"")
        pi.save("talebox/future.deb", (WORK / "too-new.deb").read_bytes())
        pi.plug_in()
        report = pi.sh(f"{CARD_IS_READ}; cat {FOLDER}/report.txt; rm {FOLDER}/future.deb; sync")
        self.assertRegex(report, r"(?s)future.deb cannot be installed: .*libc6.*version \S+\+1\n")

    def power_cuts_during_saves(self):
        dice, drafts = random.Random(0), 0
        press = f"for down in 1 0; do echo $pin $down >{CONTROLS}/button; sleep 0.04; done"
        one_save = f"for pin in {UP} {SELECT} {SELECT} {SELECT} {BACK}; do {press}; done"
        goats = 17
        for _ in range(CUTS):
            self.until(pi.picture)
            pi.sh(IS_READY)
            pi.tap(UP, SELECT, SELECT, SELECT, BACK)
            goats += 1
            # The box shows this only after its save has returned.
            self.shows("", f"start_forest = [{goats}, 55, 6]")
            pi.sh(f"(while true; do {one_save}; done) >/dev/null 2>&1 &")
            time.sleep(dice.uniform(0, 2))
            if dice.random() < 0.5:
                pi.sh(f"until [ -e {STATE}/counts.new ]; do :; done")
            self.restart_with({})
            self.assertGreaterEqual(self.saved_goats(), goats)
            goats = self.saved_goats()
            drafts += "counts.new" in pi.sh(f"ls {STATE}/")
        measured(f"{CUTS} power cuts, of which {drafts} left a draft")

    def setup_on_a_full_card(self):
        sums = "cd /boot/firmware; find . -type f -size -200 | sort | xargs -d '\\n' md5sum; cd /"
        pi.sh(CARD_IS_READ)
        pi.sh("for bs in 1M 512; do dd if=/dev/zero bs=$bs >>/boot/firmware/filler; done", 1)
        before = pi.sh(sums)
        printed = pi.sh("talebox setup --board pirate-audio --card /boot/firmware", 1)
        self.assertIn("No space left", printed)
        self.assertEqual(pi.sh(sums), before)

    @slow
    def test_with_imagers_own_first_boot_a_late_package_and_another_board(self):
        imagers = {"cmdline.txt": f"{CMDLINE} {IMAGERS_WORDS}", "firstrun.sh": IMAGERS_SCRIPT}
        pi.write_card(FRESH | imagers, system)
        self.assertIn("package is missing", self.set_up_the_card(BINARY))
        # Bookworm's initramfs does this in the boot before.
        pi.save("cmdline.txt", pi.read("cmdline.txt").replace("/boot/", "/boot/firmware/").encode())
        pi.plug_in()
        pi.sh("systemctl is-system-running --wait", None)
        self.assertEqual((pi.reboots, pi.sh("cat /etc/hostname")), (1, "nursery"))
        self.assertIn("FAIL  package: Talebox is not installed", pi.sh(f"cat {FOLDER}/report.txt"))

        package = (RELEASE / "talebox.deb").read_bytes()
        self.restart_with({"talebox.deb": package, "talebox.toml": b'board = "pirate-audio"'})
        pi.sh_across_reboots(f"grep -q first-boot /proc/cmdline && sleep 170; {CARD_IS_READ}")
        self.assertEqual((pi.reboots, pi.read("cmdline.txt")), (1, CMDLINE))
        self.assertRegex(pi.read("config.txt"), r"\[all\]\n#.*\ndtparam=spi=on\n#.*\n.*no_miso\n$")
        pi.reset_panel(Colour)
        self.shows_in_colour("")
