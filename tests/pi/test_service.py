"""The binary and the unit alone, on a system with Raspberry Pi OS's groups and rules."""

import re
import time

from box import (
    BACK,
    BINARY,
    DOWN,
    ENDING,
    PROJECT,
    SELECT,
    STATE,
    TALE,
    UP,
    BoxTest,
    install_by_hand,
    measured,
    remove_by_hand,
    simulate,
    simulated,
)
from lcds import Characters, Colour
from rig import CONTROLS, WORK

setUpModule, tearDownModule = install_by_hand, remove_by_hand


class Running(BoxTest):
    def status(self, field):
        text = self.pi.sh(f"cat /proc/{self.unit('MainPID')}/status")
        return int(re.search(rf"^{field}:\s+(\d+)", text, re.MULTILINE)[1])

    def test_buttons_set_the_counts_and_the_tale_scrolls(self):
        self.start()
        self.shows()
        self.pi.tap(UP, UP, DOWN)
        self.shows("up")
        self.pi.tap(DOWN, SELECT, SELECT, SELECT)
        self.until(lambda: self.pi.picture() and self.pi.panel.scrolls)
        scrolls, sent = self.pi.panel.scrolls, self.pi.wire_bytes
        self.until(lambda: self.pi.picture() and self.pi.panel.scrolls >= scrolls + 100)
        cost, resident = (self.pi.wire_bytes - sent) // 100, self.status("VmHWM")
        self.pi.tap(SELECT, held=1)
        self.shows(ENDING)
        self.pi.tap(BACK)
        self.shows()
        measured(f"{cost} bytes a step, {resident} kB resident, {BINARY.stat().st_size} bytes long")
        self.assertLessEqual(cost, 140)
        self.assertLessEqual(resident * 1024, 16_000_000)
        self.assertLessEqual(BINARY.stat().st_size, 8_000_000)
        self.assertEqual(self.log(), "reading the buttons through rppal")
        self.assertNotEqual(self.status("Uid"), 0)
        self.pi.sh("systemctl stop talebox")
        self.goes_dark()
        self.assertEqual(self.unit("Result"), "success")

    def test_the_program_is_at_another_address_each_time(self):
        addresses = set()
        for _ in range(3):
            self.pi.sh("systemctl restart talebox")
            maps = f"/proc/{self.unit('MainPID')}/maps"
            addresses.add(self.pi.sh(f"grep -m 1 /usr/bin/talebox {maps}").split("-")[0])
        self.assertGreater(len(addresses), 1)

    def test_a_meal_is_acted_on_the_panel(self):
        self.configure('modes = ["play"]')
        self.start()
        self.until(self.pi.picture)
        self.pi.tap(SELECT)
        self.pi.tap(SELECT, held=1)  # The rules are skipped, and the first meal is picked.
        self.pi.tap(SELECT)
        pictures, began, sent = set(), time.monotonic(), self.pi.wire_bytes
        while time.monotonic() < began + 2.5:
            pictures.add(self.pi.picture())
            time.sleep(0.02)
        measured(f"{len(pictures)} pictures in {self.pi.wire_bytes - sent} bytes")
        self.assertGreaterEqual(len(pictures), 12)

    def test_a_level_is_won_and_saved_and_the_hardest_are_made_in_little_memory(self):
        self.configure('modes = ["game"]\nanimate = false')
        self.start()
        self.until(self.pi.picture)
        self.pi.tap(SELECT, SELECT, SELECT)
        self.pi.tap(SELECT, held=1)
        # The guide shows Select and then Down, and each does its work at once.
        over, back = (SELECT, SELECT, SELECT), (SELECT, DOWN, SELECT)
        self.pi.tap(*over, *back, *over)
        saved = f"{STATE}/progress.toml"
        self.until(lambda: "levels = [[3, 1]]" in self.pi.sh(f"cat {saved}", None))

        self.pi.sh(f"sed -i 's/\\[3, 1]/{'[3, 1],' * 19}/' {saved} && systemctl restart talebox")
        self.until(self.pi.picture)
        self.pi.tap(SELECT)
        for _ in range(2):
            self.pi.tap(SELECT)
            time.sleep(5)
            self.pi.tap(SELECT, held=1)
            self.pi.tap(UP, SELECT, BACK, SELECT, BACK, UP)
        resident = self.status("VmHWM")
        measured(f"{resident} kB resident in a game")
        self.assertLessEqual(resident * 1024, 16_000_000)
        self.assertEqual(self.pi.sh(f"ls {STATE}/"), "progress.toml")

    def test_a_words_file_from_notepad_is_read_inside_the_sandbox(self):
        self.afterwards("rm /etc/museum.ftl")
        notepad = r"\357\273\277dial-question = How many { $noun-plural }?\r\n"
        for key, plural in (("goat", "goats"), ("wolf", "wolves"), ("lion", "lions")):
            notepad += rf"noun-{key} = {key}\r\n  .plural = {plural}\r\n"
        self.pi.sh(f"printf '{notepad}' > /etc/museum.ftl")
        self.configure('language = "de"\nwords = "museum.ftl"')
        self.start()
        self.until(self.pi.picture)
        # The file turns this German screen's top rows back into English.
        self.until(lambda: self.pi.picture().split("\n")[:12] == simulated("").split("\n")[:12])
        self.assertEqual(self.log(), "reading the buttons through rppal")

    def test_a_puzzle_file_is_told_and_a_broken_one_costs_a_line_of_log(self):
        samples = PROJECT / "tests/puzzle-files"
        self.afterwards("rm -r /etc/talebox.d")
        self.pi.sh("mkdir /etc/talebox.d && echo '[[animal]' > /etc/talebox.d/bad.toml")
        self.pi.sh("cp /srv/pond.toml /etc/talebox.d/")
        self.configure('puzzles = ["pond"]')
        self.start()
        config = f"puzzles = ['pond']\npuzzle_folder = '{samples}'"
        self.shows("", config)
        self.pi.tap(SELECT, SELECT, SELECT)
        self.pi.tap(SELECT, held=1)
        self.shows(ENDING, config)
        self.assertEqual(self.log().count("leaving out /etc/talebox.d/bad.toml: line 1"), 1)

    def test_a_photo_of_twelve_megapixels_is_loaded_beside_the_box(self):
        lines = ["[[traveller]]", 'name = "lynx"', 'picture = "lynx.jpg"']
        text = "\n".join([*lines, *(line.replace("lynx", "yak") for line in lines)])
        (WORK / "lynx.toml").write_text(text)
        self.afterwards("rm -r /etc/talebox.d")
        self.pi.sh("mkdir /etc/talebox.d && cp /srv/lynx.jpg /etc/talebox.d/")
        self.pi.sh(f"echo '{text}' > /etc/talebox.d/lynx.toml")
        config = 'puzzles = ["lynx"]\nmodes = ["play"]\nanimate = false'
        self.configure(config)
        self.pi.set(lit_at=0)
        self.start()
        # The photo comes first, so the line about the missing picture shows that it is done.
        self.until(lambda: "yak.jpg" in self.log(), 120)
        line = self.pi.sh("journalctl -q -u talebox -o short-monotonic | grep yak.jpg")
        loaded = float(re.match(r"\[ *([\d.]+)]", line)[1])
        lit = int(self.pi.sh(f"cat {CONTROLS}/lit_at")) / 1000
        self.assertTrue(0 < lit < loaded, f"lit at {lit} s, loaded at {loaded} s")
        self.pi.tap(SELECT, held=1)
        self.shows("hold:select:1000", f"{config}\npuzzle_folder = '{WORK}'")
        peak, resident = self.unit("MemoryPeak"), self.status("VmHWM")
        measured(f"loaded {loaded - lit:.1f} s after the first picture")
        measured(f"{peak} bytes at the peak, {resident} kB in the box")
        self.assertLessEqual(resident * 1024, 16_000_000)
        self.assert_never_restarted()
        self.pi.sh("systemctl stop talebox")
        self.assertRegex(self.pi.sh("talebox doctor", None), "yak.jpg.*cannot be read")

    def test_the_unit_is_locked_down(self):
        report = self.pi.sh("systemd-analyze security --threshold=10 talebox")
        measured(report.splitlines()[-1])

    def test_asleep_with_a_stuck_button_it_is_silent_and_hardly_wakes(self):
        self.configure("sleep_after_seconds = 2")
        self.pi.contacts((DOWN, True))
        self.addCleanup(self.pi.contacts, (DOWN, False))
        self.start()
        self.goes_dark()
        sent, wakes = self.pi.wire_bytes, self.status("voluntary_ctxt_switches")
        time.sleep(12)  # Longer than the watchdog's patience.
        wakes = self.status("voluntary_ctxt_switches") - wakes
        measured(f"{wakes} wake-ups in 12 s")
        self.assertEqual((self.pi.picture(), self.pi.wire_bytes), ("", sent))
        self.assertLessEqual(wakes, 12)
        self.pi.tap(UP, UP)
        self.shows("up")
        self.assert_never_restarted()

    def test_a_mistake_in_the_config_is_shown_until_it_is_mended(self):
        self.configure("brigthness = 5")
        self.start()
        self.until(lambda: "#" in self.pi.picture())
        self.assertNotEqual(self.pi.picture(), simulated(""))
        self.assertIn("line 1", self.log())
        self.configure("brightness = 5")
        self.shows()

    def test_a_panel_at_the_other_address_that_needs_a_reset(self):
        self.pi.set(address=0x3D, reset_pin=25)
        self.addCleanup(self.pi.set, address=0x3C, reset_pin=-1)
        self.assertIn("nothing answers", self.pi.sh("talebox doctor", 1))
        self.configure('reset_pin = 25\nboard = "adafruit-bonnet"')
        self.start()
        self.pi.tap(UP, 4, 6)
        self.shows("up,select,select")

    def through_gpiocdev(self):
        self.configure("reset_pin = 25")
        self.pi.set(reset_pin=25)
        self.addCleanup(self.pi.set, reset_pin=-1)
        self.start()
        self.pi.tap(UP, SELECT)
        self.shows("up,select")
        self.assertEqual(self.log(), "reading the buttons through gpiocdev")

    def test_without_gpiochip0_gpiocdev_serves(self):
        self.pi.set(chip=11)
        self.addCleanup(self.pi.set, chip=0)
        self.afterwards("systemctl stop talebox")
        self.assertEqual(self.pi.sh("udevadm settle; ls /dev/gpiochip*"), "/dev/gpiochip11")
        self.through_gpiocdev()

    def test_on_an_unknown_board_gpiocdev_serves(self):
        tree = "/sys/firmware/devicetree/base"
        self.pi.set(chip=0)  # Forgets the pull-ups that rppal has set.
        self.pi.sh("udevadm settle; printf 'Raspberry Pi 9' > /srv/model")
        self.pi.sh(f"for f in model compatible; do busybox mount --bind /srv/model {tree}/$f; done")
        self.afterwards(f"busybox umount {tree}/model {tree}/compatible")
        self.through_gpiocdev()


class Lcds(BoxTest):
    def test_a_colour_board_from_button_to_picture(self):
        self.pi.reset_panel(Colour)
        self.configure('board = "pirate-audio"')
        self.assertRegex(self.pi.sh("talebox doctor"), "(?s)spidev0.1.*dc_pin 9.*cannot be checked")
        self.start()
        self.shows_in_colour("")
        self.pi.set(fail_at=3)
        self.pi.tap(5)
        self.shows_in_colour("up")
        self.pi.reset_panel()
        measured(f"back from a silent reset in {self.shows_in_colour('up'):.1f} s")
        self.pi.tap(24, 24, 20)
        self.pi.tap(24, held=1)
        self.shows_in_colour(f"up,{ENDING}")
        status = self.pi.sh(f"grep VmHWM /proc/{self.unit('MainPID')}/status")
        measured(f"{status.split()[1]} kB resident")
        self.assertLessEqual(int(status.split()[1]) * 1024, 16_000_000)
        self.assert_never_restarted()
        self.pi.sh("systemctl stop talebox")
        self.goes_dark()

    def test_a_character_lcd_from_button_to_picture(self):
        def shows(script):
            expected = re.sub(r"[^\n -}]", "@", simulate(script, config)).rstrip("\n")
            self.until(lambda: self.pi.picture() == expected)

        config = 'controller = "hd44780"'
        self.pi.reset_panel(Characters)
        self.pi.set(address=0x3F)
        self.addCleanup(self.pi.set, address=0x3C, plugged=1)
        self.configure(config)
        self.assertIn("answers at 0x3F", self.pi.sh("talebox doctor"))
        self.start()
        shows("")
        self.pi.unplug()
        self.pi.tap(UP)
        self.pi.set(plugged=1)
        shows("up")
        self.pi.tap(SELECT, SELECT, SELECT)
        self.pi.tap(SELECT, held=1)
        shows(f"up,{ENDING}")
        self.pi.sh("systemctl stop talebox")
        self.goes_dark()

    def test_with_no_buttons_it_tells_tales_by_itself(self):
        self.configure("\n".join(f'{it}_pin = "none"' for it in ("up", "down", "select", "back")))
        self.start()
        self.until(lambda: self.pi.picture() and self.pi.panel.scrolls > 10)
        self.assertEqual(self.log(), "")


class Faults(BoxTest):
    def test_the_panel_is_missing_at_first_and_later_unplugged(self):
        self.addCleanup(self.pi.set, plugged=1)
        self.pi.unplug()
        self.start()
        for script in ("up", "up,up"):
            self.pi.unplug()
            self.pi.tap(UP)
            simulated(script)
            time.sleep(1.5)
            self.pi.set(plugged=1)
            measured(f"back in {self.shows(script):.1f} s")
        self.assertEqual(self.log().count("does not answer"), 1)
        self.assert_never_restarted()

    def test_the_panel_resets_with_no_error_on_the_bus(self):
        self.start()
        self.shows()
        self.pi.reset_panel()
        measured(f"back in {self.shows():.1f} s")
        self.assert_never_restarted()

    def test_each_write_of_a_frame_breaks_off(self):
        self.start()
        self.shows()
        menu = "back,up,select"
        self.pi.tap(BACK, UP, SELECT, SELECT)
        self.shows(f"{menu},select")
        # The list behind the last door and the counts differ on every page: sixteen writes and more.
        for write in range(1, 19):
            self.pi.set(fail_at=write)
            self.pi.tap(BACK if write % 2 else SELECT)
            self.until(lambda: self.pi.sh("cat /sys/module/pirig/parameters/fail_at") == "0")
            self.shows(menu if write % 2 else f"{menu},select")
        self.assert_never_restarted()

    def test_devices_and_then_their_permissions_arrive_late(self):
        self.pi.set(chip=-1)
        self.pi.sh("mv /dev/i2c-1 /dev/away; chmod 600 /dev/away")
        self.start()
        time.sleep(1.5)
        self.pi.set(chip=0)
        self.pi.sh("mv /dev/away /dev/i2c-1; sleep 1.5")
        self.assertEqual(self.pi.picture(), "")
        self.pi.sh("chmod 660 /dev/i2c-1")
        self.until(lambda: "the buttons work again" in self.log())
        self.pi.tap(UP)
        self.shows("up")
        self.assertEqual(self.log().count("Trying until"), 2)
        self.assert_never_restarted()

    def test_the_unit_waits_for_the_gpiomem_module(self):
        self.pi.set(gpiomem=0)
        loader = "/etc/systemd/system/modprobe@raspberrypi_gpiomem.service"
        load = f"sleep 2; echo 1 > {CONTROLS}/gpiomem; udevadm settle"
        self.pi.sh(f"printf '[Service]\\nType=oneshot\\nExecStart=sh -c \"{load}\"' > {loader}")
        self.afterwards(f"rm {loader}; systemctl daemon-reload")
        self.pi.sh("systemctl daemon-reload")
        self.start()
        self.until(lambda: "reading the buttons through rppal" in self.log())

    def test_gpiomem_loads_just_after_the_unit_starts(self):
        # With no chip yet, the first open that counts comes after the module has loaded.
        self.pi.set(gpiomem=0, chip=-1)
        self.start()
        self.pi.set(gpiomem=1)
        self.pi.sh("udevadm settle")
        self.pi.set(chip=0)
        self.until(lambda: "reading the buttons through gpiocdev" in self.log())
        self.pi.tap(UP)
        self.shows("up")
        self.assert_never_restarted()

    def test_i2c_dev_loads_late_and_a_restart_cures_the_refusal(self):
        self.pi.sh("rmmod i2c_dev")
        self.start()
        self.pi.sh("insmod /srv/i2c-dev.ko")
        measured(f"back in {self.shows():.1f} s")
        self.assertIn("starting afresh", self.log())

    def test_many_quick_restarts_never_reach_a_limit(self):
        # systemd's default would allow five starts in ten seconds.
        self.assertEqual(self.unit("StartLimitIntervalUSec"), "0")
        self.pi.sh("for i in $(seq 12); do systemctl restart talebox || break; done")
        for _ in range(3):
            self.invocation = self.unit("InvocationID")
            self.pi.sh(f"kill -KILL {self.unit('MainPID')}")
            self.until(lambda: self.unit("InvocationID") != self.invocation)
            self.until(lambda: self.unit("SubState") == "running")
        self.pi.tap(UP)
        self.shows("up")

    def test_bouncing_buttons_and_several_at_once(self):
        self.start()
        self.shows()
        self.pi.set(bounces=9)
        self.addCleanup(self.pi.set, bounces=0)
        self.pi.tap(UP)
        self.shows("up")
        self.pi.contacts((UP, True), (SELECT, True), 0.05, (UP, False), (SELECT, False))
        self.shows("up,up,select")

    def test_stop_and_continue_lose_no_press(self):
        self.start()
        self.shows()
        pid = self.unit("MainPID")
        self.pi.sh(f"kill -STOP {pid}")
        self.pi.tap(UP, UP)
        self.pi.sh(f"for i in 1 2 3; do kill -CONT {pid}; sleep 0.1; kill -STOP {pid}; done")
        self.pi.sh(f"kill -CONT {pid}")
        self.shows("up,up")
        self.assertEqual(self.log(), "reading the buttons through rppal")
        self.assert_never_restarted()

    def test_the_watchdog_ends_a_hung_loop(self):
        self.start()
        self.pi.set(hung=1)
        self.addCleanup(self.pi.set, hung=0)
        about_it = f"journalctl -q -o cat INVOCATION_ID={self.invocation}"
        self.until(lambda: "Failed with result 'watchdog'" in self.pi.sh(about_it))
        self.pi.set(hung=0)
        self.until(lambda: self.unit("SubState") == "running")
        self.pi.tap(UP)
        self.shows("up")

    def test_a_full_disk_and_a_read_only_one_cost_a_line_of_log_and_no_save(self):
        spoilers = {
            "No space left": f"head -c 4096 /dev/zero > {STATE}/filler",
            "Read-only": f"busybox mount -o remount,ro {STATE}",
        }
        for cause, spoil in spoilers.items():
            self.pi.sh(f"mkdir -p {STATE}; busybox mount -t tmpfs -o size=4k disk {STATE}")
            self.start()
            self.pi.sh(spoil)
            self.pi.tap(UP, SELECT, SELECT, SELECT, BACK, UP, SELECT, SELECT, SELECT, BACK)
            self.shows(f"up,{TALE},back,up")
            self.assertEqual(self.log().count(cause), 1)
            self.assert_never_restarted()
            self.pi.sh(f"busybox mount -o remount,rw {STATE}; rm -f {STATE}/filler")
            self.until(lambda: "can save again" in self.log())
            self.assertIn("forest = [19, 55, 6]", self.pi.sh(f"cat {STATE}/counts.toml"))
            self.pi.sh(f"systemctl stop talebox; busybox umount {STATE}")


class BusyPins(BoxTest):
    """The kernel shows a pin that a peripheral has claimed as used, with no consumer."""

    SPI, I2S = "9,10,11", "18,19,20,21"

    def claim(self, pins):
        self.pi.set(claimed=pins)
        self.addCleanup(self.pi.set, claimed=-1)
        self.afterwards("systemctl stop talebox")

    def without_rppal(self):
        self.pi.set(gpiomem=0)
        self.afterwards(f"echo 1 > {CONTROLS}/gpiomem; udevadm settle")

    def pirate_audio(self):
        self.pi.reset_panel(Colour)
        self.configure('board = "pirate-audio"')

    def assert_left_to_the_peripheral(self, pin):
        self.assertEqual(self.pi.sh(f"cat {CONTROLS}/functions")[pin], "4")

    def logs(self, text):
        self.until(lambda: text in self.log())

    def test_dc_is_taken_from_miso_and_select_works_beside_i2s(self):
        self.pirate_audio()
        self.claim(f"{self.SPI},{self.I2S}")
        report = self.pi.sh("talebox doctor")
        self.assertRegex(report, "dc_pin 9 is SPI's unused MISO.*dtoverlay=spi0-2cs,no_miso")
        self.assertRegex(report, "Select works on its other pins.*GPIO 20.*I2S")
        self.assertNotIn("program", report)
        self.assert_left_to_the_peripheral(9)
        for _ in range(2):  # The second box finds that DC is an output already.
            self.start()
            self.shows_in_colour("")
            self.pi.tap(5, 24)
            self.shows_in_colour("up,select")
            self.assertEqual(self.log().count("GPIO 20"), 1)
            self.pi.sh("systemctl stop talebox")
            self.goes_dark()
        self.assert_left_to_the_peripheral(20)

    def test_a_freed_pin_joins_its_button_while_the_display_keeps_rppal_open(self):
        self.pirate_audio()
        self.claim(self.I2S)
        self.start()
        self.shows_in_colour("")
        self.pi.set(claimed=-1)
        self.logs("GPIO 20 is free now")
        self.pi.tap(5, 20)
        self.shows_in_colour("up,select")
        self.assertNotIn("gpiocdev", self.log())
        self.assert_never_restarted()

    def test_without_rppal_only_the_overlay_frees_miso(self):
        self.pirate_audio()
        self.claim(self.SPI)
        self.without_rppal()
        report = self.pi.sh("talebox doctor", 1)
        self.assertRegex(report, "GPIO 9 to SPI bus 0.*\n.*fix: Put dtoverlay=spi0-2cs,no_miso")
        self.start()
        self.logs("GPIO 9 to SPI bus 0")
        self.pi.sh("systemctl stop talebox")
        self.pi.set(claimed="10,11")
        self.pi.sh("talebox doctor")
        self.start()
        self.shows_in_colour("")

    def test_miso_is_left_to_a_driver_that_shares_the_bus(self):
        self.pirate_audio()
        self.claim(self.SPI)
        self.pi.set(touch=1)
        self.addCleanup(self.pi.set, touch=0)
        cause = "the driver touch-screen on spi0.0"
        self.assertIn(cause, self.pi.sh("talebox doctor", 1))
        self.start()
        self.logs(cause)
        self.assert_left_to_the_peripheral(9)
        self.pi.set(touch=0)
        self.shows_in_colour("")

    def test_miso_is_left_alone_when_the_display_is_not_on_its_bus(self):
        self.configure("reset_pin = 9")
        self.claim(self.SPI)
        report = self.pi.sh("talebox doctor", 1)
        self.assertRegex(report, "reset_pin: .*GPIO 9.*SPI bus 0\n.*Remove dtparam=spi=on")
        self.start()
        self.shows()
        self.assert_left_to_the_peripheral(9)

    def test_a_busy_backlight_pin_does_not_cost_the_picture(self):
        self.pirate_audio()
        self.claim(13)
        self.start()
        self.shows_in_colour("")
        self.assertRegex(self.pi.sh("talebox doctor", 1), "FAIL.*backlight_pin: .*GPIO 13.*PWM")
        self.assert_left_to_the_peripheral(13)
        self.pi.set(claimed=-1)
        self.logs("the backlight works again")
        self.assertEqual(self.log().count("cannot drive the backlight pin"), 1)

    def one_held_pin_costs_only_itself(self, library):
        self.pi.set(held=DOWN)
        self.addCleanup(self.pi.set, held=-1)
        held = 'GPIO 22 is held by "other-program"'
        report = self.pi.sh("talebox doctor", 1)
        self.assertRegex(report, f"Down does not work: {held}\n.*Stop that program")
        self.assertRegex(report, f"ok    buttons: Up on GPIO 17, Select.*through {library}")
        self.start()
        self.shows()
        self.pi.tap(UP, DOWN, UP)
        self.shows("up,up")
        self.pi.set(held=-1)
        self.logs("GPIO 22 is free now")
        self.pi.tap(DOWN, SELECT)
        self.shows("up,select")
        self.assertEqual(self.log().count(held), 1)
        self.assert_never_restarted()

    def test_a_pin_that_another_program_holds_costs_only_itself(self):
        self.one_held_pin_costs_only_itself("rppal")

    def test_the_same_through_gpiocdev(self):
        self.without_rppal()
        self.one_held_pin_costs_only_itself("gpiocdev")

    def test_with_every_pin_claimed_the_box_waits_for_them(self):
        self.claim(f"{UP},{DOWN},{SELECT},{BACK}")
        self.assertEqual(self.pi.sh("talebox doctor", 1).count("does not work"), 4)
        self.start()
        self.shows()
        self.pi.set(claimed=-1)
        self.logs("GPIO 17 is free now")
        self.pi.tap(UP)
        self.shows("up")

    def test_a_busy_pin_does_not_keep_the_box_from_running_by_hand(self):
        self.claim(DOWN)
        report = self.pi.sh("STATE_DIRECTORY=/tmp timeout 6 talebox run", 124)
        self.assertIn("reading the buttons", report)

    def test_a_stuck_pin_does_not_cost_its_button_a_press_on_another(self):
        self.configure(f"up_pin = [{UP}, 4]")
        self.pi.contacts((4, True))
        self.addCleanup(self.pi.contacts, (4, False))
        self.start()
        self.shows()
        self.pi.tap(UP)
        self.shows("up")


class Doctor(BoxTest):
    def test_a_sound_box_passes_every_check(self):
        report = self.pi.sh("talebox doctor")
        for finding in ("Raspberry Pi 4", "through rppal", "100 kHz", "answers at 0x3C"):
            self.assertIn(finding, report)

    def test_a_bad_config_fails_and_the_other_checks_still_run(self):
        self.configure("brigthness = 5")
        report = self.pi.sh("talebox doctor", 2)
        self.assertRegex(report, "(?s)FAIL  config.*line 1.*ok    model.*ok    panel")

    def test_only_what_keeps_the_service_from_a_puzzle_file_fails(self):
        folder = "/etc/museum/puzzles"
        self.afterwards("rm -r /etc/museum")
        self.pi.sh(f"mkdir -p {folder} && cp /srv/pond.toml {folder}")
        self.pi.sh(f"install -m 600 /dev/null {folder}/.pond.toml.swp")
        self.configure(f'puzzle_folder = "{folder}"')
        for path, mode in ((f"{folder}/pond.toml", 600), (folder, 744), ("/etc/museum", 700)):
            self.pi.sh(f"chmod {mode} {path}")
            report = self.pi.sh("talebox doctor", 1)
            self.assertRegex(report, rf"no permission for {path}\s+.*chmod a\+rX")
            self.pi.sh(f"chmod a+rX {path}")
        self.assertIn(f"the service can read {folder}", self.pi.sh("talebox doctor"))

    def test_each_failure_comes_with_its_fix(self):
        nobody = "setpriv --reuid 65534 --regid 65534 --clear-groups"
        report = self.pi.sh(f"{nobody} talebox doctor", 1)
        self.assertRegex(report, "(?s)usermod -aG gpio.*usermod -aG i2c")
        self.pi.contacts((BACK, True))
        self.pi.sh("mv /dev/i2c-1 /dev/away")
        report = self.pi.sh("talebox doctor", 1)
        self.pi.sh("mv /dev/away /dev/i2c-1")
        self.pi.contacts((BACK, False))
        self.assertRegex(report, "(?s)held down: Back on GPIO 27.*raspi-config")
        self.start()
        self.assertIn("the service is holding the pins", self.pi.sh("talebox doctor", 1))
        self.assertIn("systemctl stop talebox", self.pi.sh("talebox run", 1))
