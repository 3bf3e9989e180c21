#!/usr/bin/env python3
"""Times `carom solve` while other programs keep cores busy, and on corner cases beside another build."""

import argparse
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import workloads
from harness import Command, Timer, build_carom, milliseconds, print_header, print_row
from solve import write_input
from workloads import WORKLOADS, Rows

THREADED = ["ants-judge", "ants-many", "ants-large", "fishing-large", "fireballs-large"]
CORNERS: dict[str, Callable[[random.Random], Rows]] = {
    **{
        f"fishing-{count}": partial(workloads.fishing, side=30_000, count=count, top_speed=10**9)
        for count in (2, 10, 50)
    },
    "ants-long-id": partial(workloads.ants_with_a_long_id, count=2_000_000),
}


@contextmanager
def busy(cores: int) -> Iterator[None]:
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(cores)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beside", type=Path, metavar="CAROM", help="another build of carom, to compare with")
    parser.add_argument("--seconds", type=float, default=3, help="the least time to spend on each row")
    arguments = parser.parse_args()
    builds, timer = {"carom": build_carom(), "other": arguments.beside.resolve()}, Timer()

    def solvers(name: str) -> dict[str, Command]:
        return {side: [carom, "solve", name.split("-")[0]] for side, carom in builds.items()}

    print_header("Input", "Busy cores", "carom, over its own one thread", "The other, over its own")
    for name in THREADED:
        source = write_input(name, WORKLOADS[name])
        alone = {f"{side} alone": [*command, "--threads", "1"] for side, command in solvers(name).items()}
        for cores in (1, 2):
            with busy(cores):
                results = timer.interleaved({**solvers(name), **alone}, source, arguments.seconds)
            ratios = [results[side].seconds / results[f"{side} alone"].seconds for side in builds]
            print_row(name, str(cores), *[f"{ratio:.2f}" for ratio in ratios])

    print_header("Input", "carom ms", "The other, ms")
    for name, rows in CORNERS.items():
        results = timer.interleaved(solvers(name), write_input(name, rows), arguments.seconds)
        if results["carom"].output != results["other"].output:
            sys.exit(f"the answers differ on {name}")
        print_row(name, *map(milliseconds, results.values()))


if __name__ == "__main__":
    main()
