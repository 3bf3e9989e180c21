#!/usr/bin/env python3
"""Times `carom gen` on problem files, at full size and at a tenth of the values."""

import shlex
from pathlib import Path

from harness import WORK, Timer, build_carom, milliseconds, print_header, print_row

# Each has its two sizes, its layout, its rules and its values.
PROBLEMS: dict[str, tuple[list[int], str, list[str], dict[str, str]]] = {
    "permutation": ([100_000, 1_000_000], "n\na[n]", ["distinct a"], {"n": "1..1e6", "a": "1..n"}),
    "tree": (
        [10_000, 100_000],
        "n\nrepeat n-1:\n  x y",
        ["tree x y"],
        {"n": "2..1e5", "x": "1..n", "y": "1..n"},
    ),
    "grid": (
        [316, 1000],
        "n m\nrepeat n:\n  cell{m}",
        ["count cell S 1", "count cell E 1"],
        {"n": "2..1000", "m": "2..1000", "cell": "letters .#SE"},
    ),
}


def write_problem(name: str, layout: str, rules: list[str], values: dict[str, str]) -> Path:
    folder = WORK / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "reference.py").write_text("print(0)\n")
    lines = ["version = 1", 'references = ["reference.py"]', "stated = true", f'input = """{layout}"""']
    lines += [f"rules = {rules}", "[values]", *(f'{field} = "{text}"' for field, text in values.items())]
    (folder / "problem.toml").write_text("\n".join(lines))
    return folder


def main() -> None:
    carom, timer = build_carom(), Timer()
    print_header("Input", "`--size`", "ms", "MiB")
    for name, (sizes, layout, rules, values) in PROBLEMS.items():
        folder = write_problem(name, layout, rules, values)
        start = shlex.join([str(carom), "gen", str(folder), "--shape", "largest", "--size"])
        commands = {f"{size:,}": ["/bin/sh", "-c", f"{start} {size} >/dev/null"] for size in sizes}
        for size, result in timer.interleaved(dict(commands), Path("/dev/null"), 0).items():
            print_row(name, size, milliseconds(result), f"{result.mebibytes:.0f}")


if __name__ == "__main__":
    main()
