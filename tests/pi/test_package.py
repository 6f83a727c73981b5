"""The package's life, on a system that lacks Raspberry Pi OS's groups and rules."""

from box import SELECT, STATE, UP, BoxTest, guest, slow
from panel import Panel

INSTALL = "PATH=/srv/bin:$PATH sh /srv/install-on-pi"
CONFIG_TXT = "/boot/firmware/config.txt"
OWNERS_LINES = "dtparam=i2c_arm=on\n[cm5]\ndtoverlay=dwc2"


class Package(BoxTest):
    def setUp(self):
        self.pi = guest()
        self.pi.reset_panel(Panel)
        self.pi.sh("rm -f /etc/udev/rules.d/99-com.rules /etc/sysusers.d/pi.conf")
        self.pi.sh("sed -i -E '/^(gpio|i2c|spi):/d' /etc/group /etc/gshadow")
        self.pi.sh("chgrp root /dev/gpio* /dev/i2c-1 /dev/spidev0.1")

    def test_install_boot_upgrade_and_purge(self):
        self.pi.sh(f"mkdir -p /boot/firmware; echo '{OWNERS_LINES}' > {CONFIG_TXT}")

        # I2C is off, and a stand-in for raspi-config notes what it is asked.
        self.pi.sh("mkdir /srv/bin; echo 'echo $* > /srv/asked' > /srv/bin/raspi-config")
        self.pi.sh("chmod +x /srv/bin/*; mv /dev/i2c-1 /dev/away")
        self.assertIn("needs a reboot", self.pi.sh(f"{INSTALL} /srv/talebox.deb"))
        self.assertEqual(self.pi.sh("cat /srv/asked"), "nonint do_i2c 0")
        self.pi.sh("ls /usr/share/{man/man1/talebox.1.gz,bash-completion/completions/talebox}")

        # The counts must reach the disk by themselves before the power goes.
        self.pi.sh("echo 'start_river = [9, 9, 9]' >> /etc/talebox.toml; sync")
        self.pi.tap(UP, SELECT, SELECT, SELECT)
        self.pi.sh(f"until [ -e {STATE}/counts.toml ]; do sleep 0.1; done; sleep 1")
        self.pi.cut_power()
        self.pi.sh("systemctl is-system-running --wait", None)
        self.shows("up")

        before = self.unit("InvocationID")
        report = self.pi.sh(f"{INSTALL} /srv/upgrade.deb")
        self.assertRegex(report, "(?s)ok    panel.*Talebox is running")
        self.assertNotEqual(self.unit("InvocationID"), before)
        self.assertEqual(self.pi.sh("tail -n 1 /etc/talebox.toml"), "start_river = [9, 9, 9]")
        self.shows("up")
        self.assertNotIn("reboot", report)
        self.assertEqual(self.pi.sh(f"cat {CONFIG_TXT}"), OWNERS_LINES)

        # The rig has only CE1, so to the installer SPI looks switched off.
        self.assertIn("SPI needs a reboot", self.pi.sh(f"{INSTALL} /srv/upgrade.deb pirate-audio"))
        self.assertEqual(self.pi.sh("cat /srv/asked"), "nonint do_spi 0")
        self.assertEqual(self.pi.sh("grep ^board /etc/talebox.toml"), 'board = "pirate-audio"')
        self.assertEqual(self.pi.sh("stat -c %G /dev/spidev0.1"), "spi")
        with_overlay = self.pi.sh(f"cat {CONFIG_TXT}")
        self.assertRegex(with_overlay, r"dwc2\n\[all\]\n#.*\n.*spi=on\n#.*\n.*spi0-2cs,no_miso$")

        with self.subTest("a mistake, and the first board again"):
            self.go_back_to_the_breadboard(with_overlay)

        self.pi.sh("dpkg --purge talebox")
        self.goes_dark()
        self.assertEqual(self.unit("ActiveState"), "inactive")
        self.assertEqual(self.pi.sh("find /etc /usr/bin /var/lib -name '*talebox*'"), "")

    @slow
    def go_back_to_the_breadboard(self, with_overlay):
        # A config with a mistake may have lost its board, so config.txt is left as it is.
        self.pi.sh("sed -i 's/^board =/bord =/' /etc/talebox.toml")
        self.pi.sh(f"{INSTALL} /srv/upgrade.deb", 2)
        self.pi.sh("sed -i 's/^bord =/board =/' /etc/talebox.toml")
        self.assertEqual(self.pi.sh(f"cat {CONFIG_TXT}"), with_overlay)

        report = self.pi.sh(f"{INSTALL} /srv/upgrade.deb breadboard")
        self.assertIn("config.txt needs a reboot", report)
        self.assertEqual(self.pi.sh(f"cat {CONFIG_TXT}"), f"{OWNERS_LINES}\n[all]")
