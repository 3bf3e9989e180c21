#!/usr/bin/env python3
"""Times `carom judge` and `carom replay`, and solves at carom's own limits."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from harness import ROOT, WORK, Command, Timer, build_carom, build_cpp, milliseconds, print_header, print_row

SOLUTIONS = ROOT / "examples" / "solutions"
PROBLEMS = ["ants", "fishing", "fireballs"]
TINY_TESTS = 2000
ROUNDS = 3

AT_THE_LIMITS = {
    "ants": f"1\n2 {10**18} 1\n1 5\n{10**18 - 1} -6\n",
    "fishing": "30000 30000 2\n5 30000 0 1 4\n9 29999 1000000000 2 3\n",
    "fireballs": f"30000 2 {10**18}\n1 1 3 7 2\n2 1 4 11 2\n",
}


def timed(command: Command) -> tuple[float, bytes]:
    start = time.monotonic()
    run = subprocess.run(command, capture_output=True, check=False)
    if run.returncode == 2:
        sys.exit(run.stderr.decode())
    return time.monotonic() - start, run.stdout


def judged(command: Command) -> float:
    seconds, output = timed([*command, "--json"])
    report = json.loads(output)
    if report["verdict"] != "accepted":
        sys.exit(f"{report['source']} was judged wrongly")
    return seconds


def tiny_tests(carom: Path) -> None:
    """carom's time includes reading the tests, finding their answers, and the whole fixed suite after them."""
    folder = WORK / "tiny"
    folder.mkdir(exist_ok=True)
    for seed in range(TINY_TESTS):
        (folder / f"{seed}.in").write_bytes(timed([carom, "gen", "fishing", "--size", "4", "--seed", str(seed)])[1])
    program = build_cpp(SOLUTIONS / "fishing" / "accepted" / "main.cpp")
    loop: Command = [
        "bash",
        "-c",
        'for test in "$1"/*.in; do "$2" < "$test" > /dev/null; done',
        "loop",
        folder,
        program,
    ]
    judge: Command = [carom, "judge", "fishing", program, "--run", "{}", "--tests", folder]
    rounds = [(timed(loop)[0], judged(judge)) for _ in range(ROUNDS)]
    bare, ours = (TINY_TESTS / statistics.median(side) for side in zip(*rounds))
    print_header("Tiny tests a second", "Shell loop", "carom", "Ratio")
    print_row("C++", f"{bare:,.0f}", f"{ours:,.0f}", f"{ours / bare:.2f}")


def accepted(carom: Path) -> None:
    print_header("Accepted, seconds", *PROBLEMS)
    compiled, interpreted = [], []
    for problem in PROBLEMS:
        folder = SOLUTIONS / problem / "accepted"
        cpp: Command = [carom, "judge", problem, build_cpp(folder / "main.cpp"), "--run", "{}"]
        python: Command = [carom, "judge", problem, folder / "main.py"]
        compiled.append(statistics.median(judged(cpp) for _ in range(ROUNDS)))
        interpreted.append(statistics.median(judged(python) for _ in range(ROUNDS)))
    print_row("C++, after compiling", *(f"{seconds:.2f}" for seconds in compiled))
    print_row("Python", *(f"{seconds:.1f}" for seconds in interpreted))


def replays(carom: Path) -> None:
    print_header("Replay, over every shape at the judge's limits", "Slowest, seconds", "Largest, MB")
    source, page = WORK / "replay.in", WORK / "replay.html"
    for problem, size in zip(PROBLEMS, ["100000", "100", "50"]):
        times, sizes = [], []
        for line in timed([carom, "gen", problem, "--list"])[1].decode().splitlines()[1:]:
            source.write_bytes(timed([carom, "gen", problem, "--shape", line.split()[0], "--size", size])[1])
            times.append(timed([carom, "replay", problem, source, "-o", page])[0])
            sizes.append(page.stat().st_size / 1e6)
        print_row(problem, f"{max(times):.2f}", f"{max(sizes):.2f}")


def limits(carom: Path) -> None:
    print_header("Two bodies at carom's limits", "ms", "MiB")
    timer, source = Timer(), WORK / "limits.in"
    for problem, text in AT_THE_LIMITS.items():
        source.write_text(text)
        result = timer.interleaved({problem: [carom, "solve", problem]}, source, 1)[problem]
        print_row(problem, milliseconds(result), f"{result.mebibytes:.1f}")


def main() -> None:
    carom = build_carom()
    for section in (limits, replays, tiny_tests, accepted):
        section(carom)


if __name__ == "__main__":
    main()
