"""Runs a program once, unchanged, to answer one question about it.

A request comes on standard input and a reply goes to standard output, as JSON. `causes/mod.rs` has their fields.
"""

from __future__ import annotations

import ast
import json
import sys
from types import FrameType, TracebackType
from typing import Any

from line_times import line_times
from running import FILE_NAME, Runner

# Deep enough for any input that a judge gives.
DEEPEST = 400_000
# Fewer seconds than this are mostly noise.
MEASURABLE = 0.01
# Evaluating these changes nothing.
PURE = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Attribute, ast.operator, ast.unaryop)


class Observer:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.runner = Runner(request["call"])

    def run(self) -> str | None:
        code = compile(self.request["source"], FILE_NAME, "exec")
        return self.runner.run(code, self.request["input"], self.request["seconds"])

    def depth(self) -> dict[str, Any] | None:
        """How deep its calls go when there is room for them."""
        # Older interpreters spend the process's own stack on each call.
        room = DEEPEST if sys.version_info >= (3, 11) else DEEPEST // 20
        current = deepest = 0

        def count(frame: FrameType, event: str, _: object) -> None:
            nonlocal current, deepest
            if frame.f_code.co_filename == FILE_NAME:
                current += {"call": 1, "return": -1}.get(event, 0)
                deepest = max(deepest, current)

        sys.setrecursionlimit(room)
        sys.setrecursionlimit = lambda _: None
        sys.setprofile(count)
        output = self.run()
        sys.setprofile(None)
        is_endless = isinstance(self.runner.error, RecursionError) and deepest > DEEPEST * 0.9
        return {"depth": deepest, "is_endless": is_endless, "output": output}

    def index(self) -> dict[str, Any] | None:
        """The subscript that is out of range where it crashed, if just one is."""
        self.run()
        place: TracebackType | None = getattr(self.runner.error, "__traceback__", None)
        while place and place.tb_next:
            place = place.tb_next
        if not place or not isinstance(self.runner.error, IndexError):
            return None
        source, line = self.request["source"], place.tb_lineno
        names = {**place.tb_frame.f_globals, **place.tb_frame.f_locals}
        found = {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Subscript) and node.lineno == line and is_pure(node):
                # Before 3.9, a subscript's expression is inside an `Index`.
                inner = node.slice.value if type(node.slice).__name__ == "Index" else node.slice  # type: ignore[attr-defined]
                sequence, index = value_of(node.value, names), value_of(inner, names)
                if isinstance(sequence, (list, str, tuple)) and isinstance(index, int):
                    length = len(sequence)
                    if not -length <= index < length:
                        found[ast.get_source_segment(source, node)] = {"index": index, "length": length}
        if len(found) != 1:
            return None
        expression, numbers = found.popitem()
        return {"line": line, "expression": expression, **numbers}

    def busiest(self) -> tuple[int, int] | None:
        """The line that takes the most time, with its share in percent."""
        times = line_times(self.run)
        total = sum(times.values())
        # The start of a run says nothing of the rest.
        if self.runner.error or total < MEASURABLE:
            return None
        line = max(times, key=times.__getitem__)
        return line, int(100 * times[line] / total)


def is_pure(expression: ast.AST) -> bool:
    lengths = [it for it in ast.walk(expression) if isinstance(it, ast.Call) and getattr(it.func, "id", "") == "len"]
    parts = [it for it in ast.walk(expression) if it not in lengths]
    return all(isinstance(it, (*PURE, ast.expr_context)) or type(it).__name__ == "Index" for it in parts)


def value_of(expression: ast.expr, names: dict[str, Any]) -> object:
    try:
        return eval(compile(ast.Expression(expression), "subscript", "eval"), names)
    except Exception:  # noqa: BLE001
        return None


def answer(request: dict[str, Any]) -> Any:
    return getattr(Observer(request), request["question"])()


if __name__ == "__main__":
    json.dump(answer(json.load(sys.stdin)), sys.stdout)
