#!/usr/bin/env python3
"""Times `carom solve` against the C++ baselines, and checks that their answers agree."""

import argparse
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path

import workloads
from harness import BENCH, WORK, Command, Result, Timer, build_carom, build_cpp, milliseconds, print_header, print_row
from workloads import WORKLOADS, Rows

# The large inputs with a tenth of the bodies, and a tenth of the room.
TENTHS: dict[str, Callable[[random.Random], Rows]] = {
    "ants": lambda rng: workloads.ants(rng, 1, 1_000_000, 100_000_000),
    "fishing": lambda rng: workloads.fishing(rng, 632, 200_000, 20_000),
    "fireballs": lambda rng: workloads.fireballs(rng, 316, 50_000, 1000, 20_000),
}


def write_input(name: str, rows: Callable[[random.Random], Rows]) -> Path:
    path = WORK / f"{name}.in"
    if not path.exists():
        partial = path.with_suffix(".partial")
        with open(partial, "w") as out:
            out.writelines(" ".join(map(str, row)) + "\n" for row in rows(random.Random(name)))
        partial.rename(path)
    return path


def uncache(executable: Path) -> None:
    """Linux maps a cached file in pieces whose size depends on how it was last written or read, and counts them as the
    process's memory. So every build starts as it would after a reboot."""
    if sys.platform == "linux":
        with open(executable, "rb") as file:
            os.fsync(file.fileno())
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def print_beside(measured: dict[str, dict[str, Result]]) -> None:
    print_header("Input", "Times as fast as the other", "On one thread each", "Memory, as a share of the other's")
    for name, results in measured.items():
        ours, other = results["carom"], results["other"]
        alone = results["other, one thread"].seconds / results["one thread"].seconds
        print_row(
            name, f"{other.seconds / ours.seconds:.2f}", f"{alone:.2f}", f"{ours.mebibytes / other.mebibytes:.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of {', '.join(WORKLOADS)}; by default all")
    parser.add_argument("--seconds", type=float, default=5, help="the least time to spend on each input")
    parser.add_argument("--beside", type=Path, metavar="CAROM", help="another build of carom, to compare with")
    arguments = parser.parse_args()
    if not set(arguments.names) <= WORKLOADS.keys():
        parser.error(f"choose from {', '.join(WORKLOADS)}")

    carom, timer, read = build_carom(), Timer(), build_cpp(BENCH / "read.cpp")
    baselines = {problem: build_cpp(BENCH / "baselines" / f"{problem}.cpp", "-march=native") for problem in TENTHS}
    for executable in filter(None, [carom, arguments.beside]):
        uncache(executable)

    def compare(name: str, rows: Callable[[random.Random], Rows]) -> dict[str, Result]:
        problem = name.split("-")[0]
        solvers: dict[str, Command] = {
            "baseline": [baselines[problem]],
            "carom": [carom, "solve", problem],
            "one thread": [carom, "solve", problem, "--threads", "1"],
            "portable": [carom, "solve", problem, "--portable"],
        }
        if arguments.beside:
            solvers["other"] = [arguments.beside.resolve(), "solve", problem]
            solvers["other, one thread"] = [*solvers["other"], "--threads", "1"]
        results = timer.interleaved({**solvers, "read": [read]}, write_input(name, rows), arguments.seconds)
        if len({results[solver].output for solver in solvers}) != 1:
            sys.exit(f"the answers differ on {name}")
        return results

    print_header("Input", "C++ ms", "carom ms", "Ratio", "One thread", "Portable", "× read", "C++ MiB", "carom MiB")
    measured = {}
    for name in arguments.names or WORKLOADS:
        results = measured[name] = compare(name, WORKLOADS[name])
        baseline, ours = results["baseline"], results["carom"]
        ratios = [f"{baseline.seconds / results[side].seconds:.2f}" for side in ("carom", "one thread", "portable")]
        times = milliseconds(baseline), milliseconds(ours)
        memory = f"{baseline.mebibytes:.1f}", f"{ours.mebibytes:.1f}"
        reads = f"{ours.seconds / results['read'].seconds:.1f}"
        print_row(name, *times, f"**{ratios[0]}**", *ratios[1:], reads, *memory)
    if arguments.beside:
        print_beside(measured)

    grown = [problem for problem in TENTHS if f"{problem}-large" in measured]
    if grown:
        print_header("Problem", "A tenth, ms", "Large, ms", "Time grows", "A tenth, MiB", "Large, MiB", "Memory grows")
    for problem in grown:
        small, large = compare(f"{problem}-tenth", TENTHS[problem])["carom"], measured[f"{problem}-large"]["carom"]
        times = milliseconds(small), milliseconds(large)
        memory = f"{small.mebibytes:.1f}", f"{large.mebibytes:.1f}"
        print_row(
            problem,
            *times,
            f"×{large.seconds / small.seconds:.1f}",
            *memory,
            f"×{large.mebibytes / small.mebibytes:.1f}",
        )


if __name__ == "__main__":
    main()
