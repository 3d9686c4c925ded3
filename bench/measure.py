"""What the benchmarks share."""
import subprocess
import time
from pathlib import Path

BENCH = Path(__file__).resolve().parent
WORK = BENCH.parent / "build" / "bench"
TOWERVIZ = str(BENCH.parent / "build" / "towerviz")
ROUNDS = 5
PAUSE_SECONDS = 2  # a virtual machine gives freed memory back, so a user's run finds it cold


def build():
    subprocess.run([BENCH.parent / "tools" / "run", "--version"], check=True)
    WORK.mkdir(exist_ok=True)


def run(command, path, answer="/dev/null"):
    """Returns the whole process's seconds and peak bytes."""
    time.sleep(PAUSE_SECONDS)
    with open(path, "rb") as source, open(answer, "wb") as out:
        start = time.perf_counter()
        # A child of this script would start with the script's own peak; one of `time` does not.
        report = subprocess.run(["time", "-f", "%M", *command], stdin=source, stdout=out,
                                stderr=subprocess.PIPE, check=True).stderr
        return time.perf_counter() - start, int(report.split()[-1]) * 1024


def heading(*names):
    print("\n| " + " | ".join(names) + " |\n|" + "---|" * len(names))
