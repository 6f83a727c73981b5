#!/usr/bin/env -S MALLOC_MMAP_THRESHOLD_=131072 OPENBLAS_NUM_THREADS=1 /usr/bin/python3 -I
"""Reads lines aloud with the Piper voice that lies beside it. It is `speak` in a voice pack.

Usage: speak FOLDER

Each line of the input is a speed in percent, a tab and a text. For each, it writes
FOLDER/sentence.wav and then prints that name. Piper's own command cannot change its speed once it
has started. With the first line's setting, each large block of memory goes back to the system as
soon as it is free, which saves over 100 MB.
"""

import json
import os
import sys
import wave
from contextlib import suppress
from pathlib import Path

PACK = Path(__file__).resolve().parent
sys.path.insert(0, str(PACK / "lib"))

# The box and its sound come first, and this is what the kernel should end if memory runs out.
os.nice(19)
with suppress(OSError):
    Path("/proc/self/oom_score_adj").write_text("1000")

import onnxruntime  # noqa: E402
from piper import PiperConfig, PiperVoice, SynthesisConfig  # noqa: E402

# How much longer a storyteller takes than the reader whom the voice was made from.
UNHURRIED = 1.12

# The seconds of silence after a sentence, by its last mark.
PAUSES = {".": 0.3, "!": 0.35, "?": 0.55}

# Memory grows with a sentence's length, so a longer one is made in parts.
MOST_PHONEMES = 110


def load() -> PiperVoice:
    options = onnxruntime.SessionOptions()
    # With a number of threads given, none is pinned to a core, which the service may not do.
    options.intra_op_num_threads = min(4, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    config = json.loads((PACK / "voice.onnx.json").read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(PACK / "voice.onnx", options, ["CPUExecutionProvider"])
    return PiperVoice(session, PiperConfig.from_dict(config))


def parts(phonemes: list[str]) -> list[list[str]]:
    """Cuts at the comma that is nearest to the middle, or else at a space."""
    if len(phonemes) <= MOST_PHONEMES:
        return [phonemes]
    middle, inner = len(phonemes) // 2, range(15, len(phonemes) - 15)
    commas = [i for i in inner if phonemes[i] in ",:;"]
    spaces = [i for i in inner if phonemes[i] == " "]
    cut = 1 + min(commas or spaces or [middle], key=lambda i: abs(i - middle))
    return parts(phonemes[:cut]) + parts(phonemes[cut:])


def say(voice: PiperVoice, text: str, speed: int, path: Path) -> None:
    manner = SynthesisConfig(length_scale=UNHURRIED * 100 / speed)
    rate = voice.config.sample_rate
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        for sentence in voice.phonemize(text):
            for part in parts(sentence):
                sound = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(part), manner)
                file.writeframes((sound.clip(-1, 1) * 32767).astype("<i2").tobytes())
            marks = [it for it in sentence if it in PAUSES]
            pause = PAUSES[marks[-1]] if marks else 0.1
            file.writeframes(bytes(2 * int(rate * pause * 100 / speed)))


def main() -> None:
    voice, path = load(), Path(sys.argv[1], "sentence.wav")
    for line in sys.stdin.buffer:
        speed, _, text = line.decode().partition("\t")
        say(voice, text.strip(), int(speed), path)
        print(path.name, flush=True)


main()
