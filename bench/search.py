#!/usr/bin/env python3
"""Counts the inputs that `carom stress` tries in a second, and times a run after an edit, beside another build."""

import argparse
import json
import os
import shutil
import statistics
from pathlib import Path

from harness import BENCH, ROOT, WORK, build_carom, print_header, print_row
from tools import SOLUTIONS, timed

PROGRAMS = BENCH / "rising"
LANGUAGES = {"C++": "cpp", "Python": "py", "Java": "java", "JavaScript": "js"}
FERRY = ROOT / "examples" / "functions" / "ferry"
ROUNDS = 3


def rate(carom: Path, words: list[str | Path], seconds: float) -> float:
    """Different inputs, over the time of the search. The first build is not counted."""
    report = json.loads(timed([carom, "stress", *words, "--time", str(seconds), "--seed", "1", "--json"])[1])
    assert report["counterexample"] is None
    return int(report.get("tried", {"inputs": len(report["tests"])})["inputs"]) / seconds


def wait_after_an_edit(carom: Path, number: int) -> float:
    source = WORK / "edited.cpp"
    source.write_text((PROGRAMS / "Main.cpp").read_text().replace("lower_bound", "upper_bound") + f"// {number}\n")
    words: list[str | Path] = ["--reference", PROGRAMS / "Main.cpp", "--sample", PROGRAMS / "ties.in"]
    return timed([carom, "stress", source, *words, "--no-explain", "--json"])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beside", type=Path, metavar="CAROM", help="another build of carom, to compare with")
    parser.add_argument("--seconds", type=float, default=5, help="the time of each search")
    arguments = parser.parse_args()
    builds = [build_carom(), arguments.beside.resolve()]
    shutil.rmtree(WORK / "cache", ignore_errors=True)
    WORK.mkdir(parents=True, exist_ok=True)
    os.environ["CAROM_CACHE"] = str(WORK / "cache")

    print_header("Seconds", "carom", "The other", "Ratio")
    waits = [[wait_after_an_edit(carom, number) for carom in builds] for number in range(1 + ROUNDS)]
    accepted = min((SOLUTIONS / "fishing" / "accepted").glob("*.py"))
    judged = [[timed([carom, "judge", "fishing", accepted])[0] for carom in builds] for _ in range(ROUNDS)]
    for name, rounds in [("The first C++ run", waits[:1]), ("After an edit", waits[1:]), ("Accepted Python", judged)]:
        ours, other = map(statistics.median, zip(*rounds))
        print_row(name, f"{ours:.2f}", f"{other:.2f}", f"{ours / other:.2f}")

    print_header("Inputs a second", "carom", "The other", "Ratio")
    for name, extension in LANGUAGES.items():
        source = PROGRAMS / f"Main.{extension}"
        words: list[str | Path] = [source, "--reference", source, "--sample", PROGRAMS / "ties.in"]
        rounds = [[rate(carom, words, arguments.seconds) for carom in builds] for _ in range(ROUNDS)]
        ours, other = map(statistics.median, zip(*rounds))
        print_row(name, f"{ours:,.0f}", f"{other:,.0f}", f"{ours / other:.1f}")
    friend = FERRY / "friend.py"
    function = rate(builds[0], [friend, "--reference", friend, "--statement", FERRY / "README.md"], arguments.seconds)
    print_row("A Python function", f"{function:,.0f}", "", "")


if __name__ == "__main__":
    main()
