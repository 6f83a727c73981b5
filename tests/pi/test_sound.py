"""The service's sound, under its own unit, with real speech engines and a recorded card."""

import re
import time

from box import BACK, ENDING, SELECT, STATE, UP, BoxTest, install_by_hand, measured, remove_by_hand
from lcds import Colour
from rig import CONTROLS, RATE

setUpModule, tearDownModule = install_by_hand, remove_by_hand

CARD = "/proc/asound/card0/pcm0p/sub0/status"
DRIVER = "/sys/bus/virtio/drivers/virtio_snd"
TENTH = RATE // 10


class Sound(BoxTest):
    def begin(self, config=""):
        self.configure(f"sound = true\n{config}")
        self.start()
        self.shows()
        self.listen_from_here()

    def listen_from_here(self):
        self.mark = len(self.pi.recording())

    def seconds_heard(self):
        samples = self.pi.recording()[self.mark :]
        tenths = (samples[i : i + TENTH] for i in range(0, len(samples), TENTH))
        return sum(max(tenth) > 300 for tenth in tenths) / 10

    def hears_speech(self):
        """No run of effects at the start of a tale is as long as this."""
        self.listen_from_here()
        self.until(lambda: self.seconds_heard() >= 4, seconds=90)

    def memory(self):
        """The bytes of each of the unit's programs, with each shared page counted once."""
        pids = "$(</sys/fs/cgroup/system.slice/talebox.service/cgroup.procs)"
        files = f"for p in {pids}; do files+=(/proc/$p/comm /proc/$p/smaps_rollup); done"
        text = self.pi.sh(f"files=(); {files}; cat ${{files[@]}}", None)
        found = re.findall(r"^(\S+)\n.*\[rollup]\n.*\nPss: +(\d+)", text, re.MULTILINE)
        return [(program, int(size) * 1024) for program, size in found]

    def memory_with(self, program):
        """The most of five readings that caught the engine at work."""
        totals = []

        def has_enough():
            sizes = self.memory()
            if program in dict(sizes):
                totals.append(sum(size for _, size in sizes))
            return len(totals) == 5

        self.until(has_enough, seconds=90)
        return max(totals)

    def speaks_and_survives(self, voice, program):
        # Loading an engine from the emulated disk takes half of the box's patience.
        self.pi.sh(f"{program} -w /tmp/warm.wav hello")
        self.begin(f'voice = "{voice}"')
        self.pi.tap(SELECT, SELECT, SELECT)
        self.hears_speech()
        self.assertEqual(self.log(), "reading the buttons through rppal")

        while "there is no voice" not in self.log():
            self.pi.sh(f"timeout 60 sh -c 'until busybox killall -q -9 {program}; do :; done'")
            time.sleep(1)
        self.hears_speech()
        self.assertEqual(self.log().count("there is no voice"), 1)

        # Reading its memory slows the engine, so this comes after the checks of the log.
        most = self.memory_with(program)
        measured(f"{most / 1e6:.1f} MB with {program}")
        self.assertLessEqual(most, 40_000_000)
        self.pi.tap(SELECT, held=1)
        self.shows(ENDING)
        self.assert_never_restarted()

    def test_pico_reads_the_tale_and_may_be_killed(self):
        self.speaks_and_survives("auto", "pico2wave")

    def test_espeak_reads_the_tale_and_may_be_killed(self):
        self.speaks_and_survives("espeak-ng", "espeak-ng")

    def test_with_no_voice_only_the_effects_are_heard(self):
        self.begin('voice = "none"')
        self.pi.tap(SELECT, SELECT, SELECT)
        time.sleep(6)
        self.assertLess(self.seconds_heard(), 1)
        self.pi.tap(SELECT, held=1)
        self.until(lambda: self.seconds_heard() >= 1)

    def test_the_card_is_unplugged_and_comes_back(self):
        self.begin()
        self.pi.tap(SELECT, SELECT, SELECT)
        device = self.pi.sh(f"basename {DRIVER}/virtio*")
        self.pi.sh(f"echo {device} > {DRIVER}/unbind")
        self.until(lambda: "there is no sound" in self.log())
        self.pi.sh(f"echo {device} > {DRIVER}/bind")
        self.hears_speech()
        self.assertEqual(self.log().count("there is no"), 1)
        self.assert_never_restarted()

    def test_asleep_it_holds_no_device_and_has_no_child(self):
        self.begin("sleep_after_seconds = 8")
        self.until(lambda: self.pi.sh(f"cat {CARD}") != "closed")
        self.goes_dark()
        self.until(lambda: self.pi.sh(f"cat {CARD}") == "closed")
        self.assertEqual(self.pi.sh(f"cat /proc/{self.unit('MainPID')}/task/*/children"), "")
        self.pi.tap(UP)
        self.until(lambda: self.pi.sh(f"cat {CARD}") != "closed")

    def test_a_grown_ups_choice_is_saved_inside_the_sandbox(self):
        self.begin('voice = "none"')
        self.pi.tap(BACK, held=5.5)
        self.pi.tap(SELECT, UP)
        self.until(lambda: "volume = 50" in self.pi.sh(f"cat {STATE}/preferences.toml", None))

    def test_the_doctor_plays_a_test_and_names_the_cards(self):
        self.configure("sound = true")
        self.listen_from_here()
        self.assertRegex(self.pi.sh("talebox doctor"), "(?s)plughw:CARD=.*Pico, en-GB.*a tune")
        self.assertGreaterEqual(self.seconds_heard(), 0.5)
        self.configure('sound = true\nsound_card = "Gramophone"')
        self.assertIn("Set sound_card to one of these", self.pi.sh("talebox doctor", 1))


class OwnCards(BoxTest):
    """The cards that a real Pi has: an amplifier on I2S, and HDMI."""

    OLD_SELECT = 20

    def setUp(self):
        super().setUp()
        self.pi.set_sound(heard=0)
        self.addCleanup(self.pi.set_sound, i2s_driver=0, i2s=0, hdmi=0)
        self.afterwards(f"systemctl stop talebox; echo 1 > {CONTROLS}/strict")

    def start_a_pirate_audio(self):
        self.pi.reset_panel(Colour)
        self.configure('board = "pirate-audio"\nsound = true')
        self.start()
        self.shows_in_colour("")
        self.until(lambda: "reading the buttons" in self.log())

    def hears_speech(self):
        self.until(lambda: self.pi.seconds_heard() >= 4, seconds=120)
        self.assert_never_restarted()

    def test_the_amplifier_is_given_a_rate_that_it_plays(self):
        self.pi.set_sound(i2s=1, i2s_driver=1)
        self.start_a_pirate_audio()
        self.pi.tap(24, 24, 24)
        self.hears_speech()

    def test_hdmi_is_heard(self):
        self.pi.set_sound(hdmi=1)
        self.pi.sh("udevadm settle")
        self.configure('sound = true\nsound_card = "vc4hdmi0"')
        self.start()
        self.shows()
        self.pi.tap(SELECT, SELECT, SELECT)
        self.hears_speech()
        self.assertEqual(self.log(), "reading the buttons through rppal")
        # Trixie's ALSA can be heard through plughw too, so hearing alone does not show the way.
        self.assertIn("sysdefault:CARD", self.pi.sh("cat /proc/$(busybox pidof aplay)/cmdline"))

    def test_a_late_driver_still_gets_the_pins_of_i2s(self):
        self.pi.set_sound(i2s=1)
        self.start_a_pirate_audio()
        self.pi.set_sound(i2s_driver=1)
        self.assertIn("sndrpihifiberry", self.pi.sh("cat /proc/asound/cards"))
        self.assertEqual(self.pi.sh(f"cat {CONTROLS}/functions")[18:22], "4444")

    def test_an_old_select_is_taken_after_the_driver_where_the_kernel_allows(self):
        self.pi.set(strict=0)
        self.pi.set_sound(i2s=1)
        self.start_a_pirate_audio()
        self.assertRegex(self.pi.sh("talebox doctor --passive", None), "GPIO 20 is kept for.*I2S")
        self.pi.set_sound(i2s_driver=1)
        self.until(lambda: "GPIO 20 is free now" in self.log())
        self.assertEqual(self.pi.sh(f"cat {CONTROLS}/functions")[18:22], "4404")
        self.pi.tap(self.OLD_SELECT)
        self.shows_in_colour("select")
