"""Prints the share of a tale's words that whisper-base mishears, for each LANGUAGE[:VOICE] given.

Needs `cargo build --release`, the engines, and `pip install torch transformers scipy jiwer
num2words`. With --verbose it also prints what was sent and what was heard. With --listen it
hears ten tales of Listen, and not four from the menu. To hear the storyteller, name a folder of
unpacked voice packs in TALEBOX_STORYTELLERS, each with this machine's piper-tts as its `lib`.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import jiwer
import numpy as np
from num2words import num2words
from scipy.io import wavfile
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

PROGRAM = Path(__file__).parents[2] / "target/release/talebox"
PUZZLES = ["forest", "ferry", "river", "bridge"]
MODEL, MODEL_RATE = "openai/whisper-base", 16_000

# Whisper hears 30 seconds at a time.
LONGEST_MS = 25_000


def stretches(puzzle: str, language: str, voice: str) -> Iterator[tuple[str, np.ndarray]]:
    """Runs of whole sentences as the box tells them, with the effects between them."""
    with tempfile.TemporaryDirectory() as folder:
        config, recording = Path(folder, "box.toml"), Path(folder, "tale.wav")
        keys = f'language = "{language}"\nvoice = "{voice}"\npuzzles = ["{puzzle}"]'
        mode, selects = "tale", {"ferry": 1, "bridge": 0}.get(puzzle, 3)
        script = "select," * selects + "wait:400000"
        if puzzle == "listen":
            keys, mode, selects = keys.rpartition("\n")[0], "listen", 0
            script = ",select,".join(["wait:300000"] * 10)
        config.write_text(f'sound = true\nattract_sound = true\nmodes = ["{mode}"]\n{keys}')
        arguments = ["sim", "--config", config, "--press", script, "--json", "--wav", recording]
        report = json.loads(subprocess.check_output([PROGRAM, *arguments]))
        rate, samples = wavfile.read(recording)
    sound = resample_poly(samples / np.abs(samples).max(), MODEL_RATE, rate)
    # What is said before the last Select is cut off, and is no part of the tale.
    tale_begins = 200 * selects - 120
    sentences = [it for it in report["heard"] if "text" in it and it["at_ms"] >= tale_begins]
    while sentences:
        start = sentences[0]["at_ms"]
        run = [it for it in sentences if it["at_ms"] + it["ms"] - start <= LONGEST_MS]
        run = run or sentences[:1]
        end = run[-1]["at_ms"] + run[-1]["ms"] + 200
        text = " ".join(it["text"] for it in run)
        yield text, sound[start * MODEL_RATE // 1000 : end * MODEL_RATE // 1000]
        sentences = sentences[len(run) :]


def plain(text: str, language: str) -> str:
    """Whisper writes numbers in digits, and its capitals and its punctuation are its own."""
    spelled = re.sub(r"\d{1,9}", lambda digits: num2words(int(digits[0]), lang=language), text)
    return " ".join(re.findall(r"\w+", spelled.lower()))


def main() -> None:
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    puzzles = ["listen"] if "--listen" in sys.argv else PUZZLES
    for case in (argument for argument in sys.argv[1:] if not argument.startswith("--")):
        language, _, voice = case.partition(":")
        runs = [run for puzzle in puzzles for run in stretches(puzzle, language, voice or "auto")]
        sounds = [sound for _, sound in runs]
        features = processor(sounds, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language=language, task="transcribe", max_new_tokens=180)
        sent = [plain(text, language) for text, _ in runs]
        heard = [plain(it, language) for it in processor.batch_decode(tokens, True)]
        if "--verbose" in sys.argv:
            for pair in zip(sent, heard, strict=True):
                print("sent:  {}\nheard: {}".format(*pair))
        count = len(" ".join(sent).split())
        print(f"{case}: {jiwer.wer(sent, heard):.1%} of {count} words", flush=True)


main()
