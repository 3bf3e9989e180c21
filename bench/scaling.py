#!/usr/bin/env python3
"""Times the commands other than `solve` beside it, at one size and at ten times that."""

import random
import shlex
from functools import partial
from pathlib import Path

import workloads
from harness import WORK, Command, Timer, build_carom, milliseconds, print_header, print_row
from solve import TENTHS, write_input
from workloads import WORKLOADS, Rows


def shell(carom: Path, line: str) -> Command:
    return ["/bin/sh", "-c", line.replace("carom", shlex.quote(str(carom)))]


def measure(timer: Timer, title: str, commands: dict[str, Command], sources: list[Path]) -> None:
    """The first command is measured, and the second is what it is compared with."""
    for source in sources:
        ours, base = timer.interleaved(commands, source, 0).values()
        times = milliseconds(ours), f"{ours.seconds / base.seconds:.1f}"
        print_row(title, source.stem, *times, f"{ours.mebibytes:.0f}", f"{base.mebibytes:.0f}")


def some_ants(count: int, rng: random.Random) -> Rows:
    return workloads.ants(rng, 1, count, 5_000_000)


def main() -> None:
    carom, timer = build_carom(), Timer()
    print_header("Command", "Input", "ms", "× solve", "MiB", "solve's MiB")
    for problem in ("ants", "fishing"):
        large = f"{problem}-large"
        sources = [write_input(f"{problem}-tenth", TENTHS[problem]), write_input(large, WORKLOADS[large])]
        solve = shell(carom, f"carom solve {problem}")
        # These inputs break the judge's limits, so the status is 1.
        validate = shell(carom, f"carom validate {problem}; [ $? = 1 ]")
        trace = shell(carom, f"ulimit -v {2 << 20}; carom trace {problem} | head | grep -c '^    [AS][0-9]'")
        measure(timer, "`validate`", {"validate": validate, "solve": solve}, sources)
        measure(timer, "`trace \\| head`", {"trace": trace, "solve": solve}, sources)

    for count in (88_000, 880_000):
        clean = write_input(f"ants-{count}", partial(some_ants, count))
        slip = WORK / f"ants-{count}-slip.in"
        slip.write_bytes(clean.read_bytes()[:-2] + b"x\n")
        refuse = shell(carom, f"carom solve ants < {shlex.quote(str(slip))} 2>/dev/null; [ $? = 2 ]")
        measure(timer, "A bad last token", {"refuse": refuse, "solve": shell(carom, "carom solve ants")}, [clean])

    for size in (1_000_000, 10_000_000):
        generate = shell(carom, f"carom gen ants --shape largest --size {size} >/dev/null 2>&1")
        result = timer.interleaved({"gen": generate}, Path("/dev/null"), 0)["gen"]
        print_row("`gen`", f"{size:,} ants", milliseconds(result), "", f"{result.mebibytes:.0f}", "")


if __name__ == "__main__":
    main()
