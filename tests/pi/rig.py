"""Boots the guest from build-guest.sh and drives it."""

import array
import os
import pathlib
import shutil
import socket
import subprocess
import time

from panel import Panel

WORK = pathlib.Path(os.environ.get("RIG_WORK", pathlib.Path.home() / ".cache/pi-rig"))
GUEST = WORK / ("guest-" + os.environ.get("SUITE", "trixie"))
CONTROLS = "/sys/module/pirig/parameters"
SOUND_CONTROLS = "/sys/module/pirig_sound/parameters"
RATE = 22050
WAV_HEADER = 44
MACHINE = "-M virt -accel tcg -cpu cortex-a72 -smp 1 -nic none -display none -monitor none"


class Rig:
    KERNEL_WORDS = "console=ttyAMA0 quiet cryptomgr.notests"

    megabytes = 1024

    def __init__(self, files, name="run"):
        """The files appear in the guest's /srv."""
        self.dir = run = WORK / name
        shutil.rmtree(run, ignore_errors=True)
        (run / "overlay/srv").mkdir(parents=True)
        for file, source in files.items():
            shutil.copy(source, run / "overlay/srv" / file)
        pack = "find overlay | cpio -o -H newc -R 0:0 --quiet"
        overlay = subprocess.check_output(pack, shell=True, cwd=run)
        (run / "initrd").write_bytes((GUEST / "initrd").read_bytes() + overlay)

    def boot_options(self):
        """The kernel's command line and the disks. This disk is thrown away at the end."""
        return [
            ("-append", self.KERNEL_WORDS),
            ("-drive", f"file={GUEST}/root.img,format=raw,if=virtio,snapshot=on"),
        ]

    def power_on(self):
        run = self.dir
        self.shell, theirs = socket.socketpair()
        options = [
            ("-m", str(self.megabytes)),
            ("-kernel", GUEST / "Image"),
            ("-dtb", GUEST / "pi.dtb"),
            ("-initrd", run / "initrd"),
            ("-serial", f"file:{run}/console.log"),
            *self.boot_options(),
            ("-device", "virtio-serial-pci"),
            ("-chardev", f"socket,id=s,fd={theirs.fileno()}"),
            ("-device", "virtserialport,chardev=s,name=shell"),
            ("-chardev", f"file,id=i,path={run}/i2c.log"),
            ("-device", "virtserialport,chardev=i,name=i2c"),
            ("-audiodev", f"wav,id=a,path={run}/card.wav,out.frequency={RATE},out.channels=1"),
            ("-device", "virtio-sound-pci,audiodev=a,streams=1"),
        ]
        (run / "i2c.log").write_text("")
        self.wire = (run / "i2c.log").open()
        self.qemu = subprocess.Popen(
            ["qemu-system-aarch64", *MACHINE.split(), *(word for pair in options for word in pair)],
            pass_fds=[theirs.fileno()],
        )
        theirs.close()
        self.shell.settimeout(180)
        self.replies = self.shell.makefile("r", errors="replace")
        self.panel, self.unread, self.wire_bytes = Panel(), "", 0

    def close(self):
        self.qemu.kill()
        self.qemu.wait()
        for stream in (self.wire, self.replies, self.shell):
            stream.close()

    def sh(self, command, status=0):
        """Runs a command as root, insists on its exit status, and returns what it printed."""
        self.shell.sendall(f"{{ {command}\n}} </dev/null; printf '\\n@@done %s\\n' $?\n".encode())
        text = ""
        for line in self.replies:
            if line.startswith("@@done "):
                assert status in (None, int(line.split()[1])), f"{command}\n{text}{line}"
                return text.strip()
            text += line
        raise RuntimeError(f"the guest went away: see {self.dir}/console.log")

    def set(self, **controls):
        for name, value in controls.items():
            self.sh(f"echo {value} > {CONTROLS}/{name}")

    def set_sound(self, **controls):
        for name, value in controls.items():
            self.sh(f"echo {value} > {SOUND_CONTROLS}/{name}")

    def seconds_heard(self):
        """From the amplifier on I2S and from HDMI."""
        return int(self.sh(f"cat {SOUND_CONTROLS}/heard")) / 1000

    def contacts(self, *steps):
        """Each step is a pin and whether it is down, or a pause in seconds.

        A busy guest takes so long to start `sleep` that a tap would become a hold. So the shell
        pauses by itself, with a read from its own port, on which nothing comes until it answers.
        """
        self.sh(
            "; ".join(
                f"echo {step[0]} {int(step[1])} > {CONTROLS}/button"
                if isinstance(step, tuple)
                else f"! read -t {step} <&1"
                for step in steps
            )
        )

    def tap(self, *pins, held=0.08):
        for pin in pins:
            self.contacts((pin, True), held, (pin, False), 0.12)

    def unplug(self):
        """The panel loses its power, and so forgets everything."""
        self.set(plugged=0)
        time.sleep(0.5)
        self.reset_panel()

    def reset_panel(self, kind=None):
        self.picture()
        self.panel = (kind or type(self.panel))()

    def cut_power(self):
        self.shell.sendall(b"echo b > /proc/sysrq-trigger\n")
        time.sleep(5)
        self.reset_panel()

    def picture(self):
        *lines, self.unread = (self.unread + self.wire.read()).split("\n")
        for kind, message in ((line[0], bytes.fromhex(line[1:])) for line in lines):
            self.wire_bytes += (kind == "I") + len(message)
            self.panel.write(kind, message)
        return self.panel.picture()

    def recording(self):
        """Every sample that the guest's sound card has played."""
        played = (self.dir / "card.wav").read_bytes()[WAV_HEADER:]
        return array.array("h", played[: len(played) // 2 * 2])
