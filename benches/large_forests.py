"""Times the bounded solver, and holds its counts against HiGHS.

It needs scipy, GNU time, and `cargo build --release`.
"""

import itertools
import json
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import LinearConstraint, milp

PROJECT = Path(__file__).parents[1]
TALEBOX = str(PROJECT / "target/release/talebox")
DRAGONS = [(1, 0, [2]), (2, 1, [0]), (3, 2, [1]), (3, 0, [2])]
SECONDS_FOR_HIGHS = 2

# The eater, its food, and those who stand in their place.
Meal = tuple[int, int, list[int]]


def write(path: Path, counts: list[int], meals: list[Meal]) -> str:
    lines = [f"[[animal]]\nname = 'k{kind}'\ncount = {n}" for kind, n in enumerate(counts)]
    for eater, food, becomes in meals:
        names = [f"k{kind}" for kind in becomes]
        lines.append(f"[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'\nbecomes = {names}")
    path.write_text("\n".join(lines))
    return str(path)


def seconds(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([TALEBOX, *arguments], stdout=subprocess.DEVNULL, check=False)
    return time.perf_counter() - began


def answer_and_megabytes(*arguments: str) -> tuple[Any, float]:
    command = ["time", "--format", "%M", TALEBOX, *arguments]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    return json.loads(run.stdout), int(run.stderr.split()[-1]) * 1024 / 1e6


def most_left_by_highs(counts: list[int], meals: list[Meal]) -> int | None:
    """The order of the meals is left aside, so this may be more than any strategy leaves."""
    kinds = range(len(counts))
    change = np.array([[b.count(k) - (e == k) - (f == k) for e, f, b in meals] for k in kinds])
    peaceful = [
        set(chosen)
        for size in range(len(counts) + 1)
        for chosen in itertools.combinations(kinds, size)
        if not any(e != f and e in chosen and f in chosen for e, f, _ in meals)
    ]
    results = []
    for chosen in (one for one in peaceful if not any(one < other for other in peaceful)):
        most = [1 if any(e == f == k for e, f, _ in meals) else np.inf for k in kinds]
        room = np.array([most[k] if k in chosen else 0 for k in kinds])
        result = milp(
            -change.sum(axis=0),
            constraints=LinearConstraint(change, -np.array(counts), room - counts),
            integrality=np.ones(len(meals)),
            options={"time_limit": SECONDS_FOR_HIGHS, "mip_rel_gap": 0},
        )
        if result.x is not None:
            results.append(sum(counts) - round(result.fun))
    return max(results, default=None)


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times) * 1000:.1f} ms, slowest {max(times) * 1000:.0f} ms"


def random_forests(path: Path, sizes_left: list[int]) -> None:
    dice = random.Random(0)
    solving, highs, memory = [], [], 0.0
    proved, agreeing, higher = 0, 0, 0
    for _ in range(200):
        counts = [dice.randint(500, 9999) for _ in range(dice.randint(4, 6))]
        meals: list[Meal] = []
        for _ in range(dice.randint(3, 9)):
            eater, food = dice.sample(range(len(counts)), 2)
            meals.append((eater, food, dice.choices(range(len(counts)), k=dice.choice(sizes_left))))
        file = write(path, counts, meals)
        answer, megabytes = answer_and_megabytes("puzzle", file, "--json", "--search", "bounded")
        solving.append(answer["stats"]["seconds"])
        memory = max(memory, megabytes)
        proved += answer["guaranteed_best"] or answer["outcome"] == "impossible"
        began = time.perf_counter()
        theirs = most_left_by_highs(counts, meals)
        highs.append(time.perf_counter() - began)
        ours = sum(answer["endings"][0].values()) if answer["endings"] else None
        agreeing += ours == theirs
        higher += theirs is not None and (ours is None or ours < theirs)
    print(f"200 forests whose meals leave {sizes_left}: {proved} proved, in {memory:.0f} MB")
    print(f"  --search bounded, by its own clock: {summary(solving)}")
    print(f"  HiGHS: {summary(highs)}; the same count in {agreeing}, a higher one in {higher}")


def dragons_wood(folder: Path) -> None:
    dice, config = random.Random(0), folder / "box.conf"
    config.write_text(f"puzzles = ['wood']\npuzzle_folder = '{folder}'")
    script = "select,select,select,select,wait:500,hold:select:700"
    arguments = ("sim", "--config", str(config), "--press", script, "--json")
    times, memory, answered = [], 0.0, 0
    for _ in range(1000):
        write(folder / "wood.toml", [dice.randint(0, 9999) for _ in range(4)], DRAGONS)
        screen, megabytes = answer_and_megabytes(*arguments)
        answered += screen["ended"] and "No answer" not in " ".join(screen["text"])
        memory = max(memory, megabytes)
        times.append(seconds(*arguments))
    print(f"The Dragon's Wood on the box: {answered} of 1,000 told, in {memory:.0f} MB")
    print(f"  the whole simulator: {summary(times)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        random_forests(Path(name) / "forest", [1])
        random_forests(Path(name) / "forest", [0, 1, 1, 2, 2])
        dragons_wood(Path(name))
