"""The emulated Pi with a card: a FAT boot partition, and a root that outlasts a power cut."""

import os
import shutil
import subprocess

from rig import GUEST, Rig


def run(*command):
    return subprocess.check_output(command, text=True)


class CardRig(Rig):
    """It plays the firmware's part, and gives the kernel the card's cmdline.txt at each boot.

    Of config.txt it obeys one line, the overlay of the sound card on I2S.
    """

    def __init__(self):
        super().__init__({}, "run-card")
        self.fat, self.root, self.laptop = (self.dir / it for it in ("fat", "root", "laptop"))
        self.reboots = 0

    def write_card(self, files, system=None):
        """As Imager does. `system` is a disk from `keep_system`."""
        backing = (
            ("-b", system, "-F", "qcow2") if system else ("-b", GUEST / "root.img", "-F", "raw")
        )
        run("qemu-img", "create", "-f", "qcow2", *backing, self.root)
        self.fat.unlink(missing_ok=True)
        run("mkfs.fat", "-C", "-F", "32", "-n", "BOOTFS", self.fat, "200000")
        for name, text in files.items():
            self.save(name, text.encode())

    def keep_system(self):
        return self.root.rename(self.dir / "system")

    def read(self, name):
        return run("mtype", "-i", self.fat, f"::{name}")

    def save(self, name, content):
        command = ["mcopy", "-o", "-i", self.fat, "-", f"::{name}"]
        subprocess.run(command, input=content, check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})

    def in_the_laptop(self, *command):
        """Runs a command on a copy of the card's files, which is named last, and copies them back."""
        shutil.rmtree(self.laptop, ignore_errors=True)
        self.laptop.mkdir()
        run("mcopy", "-s", "-i", self.fat, "::*", self.laptop)
        printed = run(*command, self.laptop)
        run("mcopy", "-s", "-D", "o", "-i", self.fat, *self.laptop.iterdir(), "::")
        return printed

    def boot_options(self):
        has_i2s = "dtoverlay=hifiberry-dac" in self.read("config.txt").splitlines()
        return [
            ("-append", f"rig_i2s={has_i2s:d} " + self.read("cmdline.txt").splitlines()[0]),
            ("-drive", f"file={self.root},format=qcow2,if=virtio"),
            ("-drive", f"file={self.fat},format=raw,if=virtio"),
            ("-action", "reboot=shutdown"),
        ]

    def plug_in(self):
        self.reboots = 0
        self.power_on()
        self.sh_across_reboots("true")

    def sh_across_reboots(self, command):
        while True:
            try:
                return self.sh(command)
            except (RuntimeError, ConnectionError):
                self.reboots += 1
                assert self.reboots <= 2, f"it boots in a loop: see {self.dir}/console.log"
                self.close()
                self.power_on()

    def pull_the_plug(self):
        """QEMU is killed, so all that the guest's kernel had not yet written is lost."""
        self.close()
