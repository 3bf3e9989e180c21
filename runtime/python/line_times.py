"""Times each line of a program, from the interpreter's trace events.

A sampler would not do. It gets in only at calls and at the ends of loops, so `x in a` would count for a later line.
"""

from __future__ import annotations

import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from time import perf_counter
from types import FrameType
from typing import Any

from running import FILE_NAME

# The number that stands for all code but the program's.
OUTSIDE = 0
EMPTY_LOOP = compile("for _ in range(3000):\n    pass", FILE_NAME, "exec")


class LineTimer:
    def __init__(self, run: Callable[[], object]) -> None:
        self.seconds: defaultdict[int, float] = defaultdict(float)
        self.events: Counter[int] = Counter()
        self.line = OUTSIDE
        self.since = perf_counter()
        threading.settrace(self.trace)
        sys.settrace(self.trace)
        run()
        sys.settrace(None)
        self.seconds.pop(OUTSIDE, None)

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        self.seconds[self.line] += perf_counter() - self.since
        self.events[self.line] += 1
        is_own = frame.f_code.co_filename == FILE_NAME
        if is_own:
            self.line = own_line(frame.f_back if event == "return" else frame)
        self.since = perf_counter()
        return self.trace if is_own else None

    def seconds_an_event(self) -> float:
        return sum(self.seconds.values()) / sum(self.events.values())


def own_line(frame: FrameType | None) -> int:
    while frame and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return (frame.f_lineno or OUTSIDE) if frame else OUTSIDE


def line_times(run: Callable[[], object]) -> dict[int, float]:
    """The seconds on each line, with those in the library's functions that it calls, and less the cost of tracing."""
    cost = min(LineTimer(lambda: exec(EMPTY_LOOP, {})).seconds_an_event() for _ in range(3))  # noqa: S102
    timer = LineTimer(run)
    return {line: max(seconds - cost * timer.events[line], 0) for line, seconds in timer.seconds.copy().items()}
