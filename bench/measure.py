"""What the benchmarks share."""
import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable, NamedTuple, Optional, Union

Command = list[Union[str, Path]]

BENCH = Path(__file__).resolve().parent
WORK = BENCH.parent / "build" / "bench"
TOWERVIZ = str(BENCH.parent / "build" / "towerviz")
ROUNDS = int(os.environ.get("ROUNDS", 3))
# A virtual machine gives freed memory back, so a user's run finds it cold.
PAUSE_SECONDS = float(os.environ.get("PAUSE", 2))


def build() -> None:
    subprocess.run([BENCH.parent / "tools" / "run", "--version"], check=True)
    WORK.mkdir(exist_ok=True)


def run_parts(parts: dict[str, Callable[[], None]], chosen: list[str]) -> None:
    """Runs those that were named, or else all."""
    if not set(chosen) <= set(parts):
        sys.exit(f"the parts are: {', '.join(parts)}")
    build()
    for name in chosen or parts:
        parts[name]()


def parser_of(description: Optional[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    return parser


def compiled(name: str) -> Path:
    subprocess.run(["cc", "-O2", "-o", WORK / name, BENCH / f"{name}.c"], check=True)
    return WORK / name


def python_with(module: str) -> Optional[str]:
    for python in ("/usr/bin/python3", sys.executable):
        if subprocess.run([python, "-c", f"import {module}"], capture_output=True).returncode == 0:
            return python
    return None


def made(name: str, lines_of: Callable[[int], list[str]], count: int) -> Path:
    path = WORK / f"{count}-{name}"
    if not path.exists():
        path.write_text("".join(f"{line}\n" for line in lines_of(count)))
    return path


def answer(command: Command, path: Path) -> bytes:
    with open(path, "rb") as source:
        return subprocess.run(command, stdin=source, capture_output=True, check=True).stdout


def run(command: Command, path: Path) -> tuple[float, int]:
    """Returns the whole process's seconds and peak bytes."""
    time.sleep(PAUSE_SECONDS)
    with open(path, "rb") as source:
        start = time.perf_counter()
        # A child of this script would start with the script's own peak; one of `time` does not.
        report = subprocess.run(["time", "-f", "%M", *command], stdin=source, check=True,
                                stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr
        return time.perf_counter() - start, int(report.split()[-1]) * 1024


class Race(NamedTuple):
    seconds: float
    ratio: float
    peak: int
    their_peak: int


def race(ours: Command, theirs: Command, path: Path) -> Race:
    """Runs the two in turn. The seconds, and the ratio of theirs to ours, are medians."""
    rounds = [(run(ours, path), run(theirs, path)) for _ in range(ROUNDS)]
    return Race(statistics.median(mine[0] for mine, _ in rounds),
                statistics.median(other[0] / mine[0] for mine, other in rounds),
                rounds[0][0][1], rounds[0][1][1])


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*names: str) -> None:
    print("\n| " + " | ".join(names) + " |\n|" + "---|" * len(names))
