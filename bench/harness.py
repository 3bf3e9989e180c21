"""What the benchmarks share: building, timing whole processes in turn, and printing tables."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parent
WORK = ROOT / "target" / "bench"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Result:
    seconds: float
    mebibytes: float
    output: bytes


def build_carom() -> Path:
    subprocess.run(
        ["cargo", "build", "--release", "--locked", "--quiet", "--target-dir", "target"], cwd=ROOT, check=True
    )
    return ROOT / "target" / "release" / "carom"


def build_cpp(source: Path, *flags: str) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    program = WORK / source.stem
    subprocess.run(["g++", "-O2", *flags, "-o", program, source], check=True)
    return program


class Timer:
    def __init__(self) -> None:
        self.measure = build_cpp(BENCH / "measure.cpp", "-static")

    def once(self, command: Command, source: Path) -> Result:
        output = WORK / "output"
        run = subprocess.run([self.measure, source, output, *command], stdout=subprocess.PIPE, check=False)
        if run.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} failed on {source}")
        seconds, kibibytes = map(float, run.stdout.split())
        return Result(seconds, kibibytes / 1024, output.read_bytes())

    def interleaved(self, commands: Mapping[str, Command], source: Path, seconds: float) -> dict[str, Result]:
        """Runs the commands in turn, for at least five rounds after one to warm up, and takes the medians."""
        runs: dict[str, list[Result]] = {name: [] for name in commands}
        deadline = time.monotonic() + seconds
        rounds, rng = 0, random.Random(0)
        while rounds < 6 or time.monotonic() < deadline:
            # A run is slowed by what ran just before it, so no side always follows the same one.
            for name, command in rng.sample(list(commands.items()), len(commands)):
                runs[name].append(self.once(command, source))
            rounds += 1
        if any(run.output != results[0].output for results in runs.values() for run in results):
            sys.exit(f"an answer on {source} varies between runs")
        return {
            name: Result(
                statistics.median(run.seconds for run in results[1:]),
                max(run.mebibytes for run in results),
                results[0].output,
            )
            for name, results in runs.items()
        }


def milliseconds(result: Result) -> str:
    value = result.seconds * 1000
    return f"{value:.2f}" if value < 10 else f"{value:,.0f}"


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))
