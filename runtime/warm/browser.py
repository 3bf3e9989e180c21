"""Runs programs in Pyodide for the playground, and hides the ways in which that differs from a judge's Python."""

from __future__ import annotations

import builtins
import importlib
import io
import json
import sys
import threading
import time
import traceback
from typing import Any

from server import STATELESS_MODULES, Program, need_of_a_process

MODULES = STATELESS_MODULES | {"decimal", "random", "threading"}
programs: dict[str, Program] = {}
DEPTH = sys.getrecursionlimit()


class Capture(io.BytesIO):
    """Ends a program that prints more than there is room for."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self.room = room

    def write(self, data: Any) -> int:
        if self.tell() > self.room:
            raise SystemExit(1)
        return super().write(data)

    def close(self) -> None:
        pass


def be_like_a_judge() -> None:
    sys.maxsize = 2**63 - 1
    builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
    # A solution starts a thread only for its stack.
    for name, stand_in in {"start": threading.Thread.run, "join": lambda *_: None}.items():
        setattr(threading.Thread, name, stand_in)
    threading.stack_size = lambda *_: 0
    # The cache that is written in C would use the browser's own shallow stack.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(importlib.import_module("functools"))


def slowness() -> float:
    """How many times as long a loop takes here as in Python on a judge's machine, which takes 25 ms or more."""
    started = time.perf_counter()
    total = 0
    for number in range(500_000):
        total += number & 3
    return (time.perf_counter() - started) / 0.025


def load(name: str, path: str) -> str:
    try:
        programs[name] = Program(path)
    except (SyntaxError, ValueError) as error:
        return json.dumps({"syntaxError": "".join(traceback.format_exception_only(type(error), error))})
    return json.dumps({"lacking": need_of_a_process(programs[name].tree, MODULES)})


def run(name: str, given: str, room: int) -> str:
    output, errors = Capture(room), Capture(1 << 40)
    sys.setrecursionlimit(DEPTH)
    status, _ = programs[name].run_here(given.encode(), output, errors)
    texts = {"output": output.getvalue(), "errors": errors.getvalue()[-4000:]}
    return json.dumps({"status": status, **{key: text.decode(errors="replace") for key, text in texts.items()}})


be_like_a_judge()
