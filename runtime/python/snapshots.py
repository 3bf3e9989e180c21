"""Takes a program's variables apart, at each turn of its loops, into tables of numbers."""

from __future__ import annotations

import ast
import sys
from collections import Counter, deque
from collections.abc import Collection, Iterable
from types import CodeType, ModuleType
from typing import Any, Dict, List, NamedTuple, Tuple

from running import Runner

# A record's numbers, by feature: "#0" is its first index or key, ".2" or ".row" a field, and "" the value itself.
Record = Dict[str, int]
# A table holds all that is so many indices deep in one variable.
Name = Tuple[str, int]
Snapshot = Dict[Name, List[Record]]

MOST_FIELDS = 10
DEEPEST = 5
# A variable with more in it than this is no board for these problems.
MOST_NODES = 80_000
SEQUENCES = (list, tuple, deque, set, frozenset)


class TooLarge(Exception):
    pass


def parts(value: Any) -> Collection[tuple[Any, Any]]:
    """What is directly in a value, each with its index, key or attribute. Reading them changes nothing."""
    if isinstance(value, SEQUENCES):
        return list(enumerate(value))
    if isinstance(value, dict):
        return list(value.items())
    if callable(value) or isinstance(value, (ModuleType, str, bytes, float)) or value is None:
        return []
    if hasattr(type(value), "tolist"):
        return parts(value.tolist())
    names: Iterable[str] = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return [(name, getattr(value, name, None)) for name in names]


def fields(items: Collection[tuple[Any, Any]]) -> Record:
    """The numbers in a short container, and in the pairs that it holds, such as a position."""
    record = {}
    for key, item in items:
        if isinstance(item, int):
            record[f".{key}"] = int(item)
        elif isinstance(item, (list, tuple)) and len(item) == 2:
            record.update({f".{key}.{at}": int(it) for at, it in enumerate(item) if isinstance(it, int)})
    return record


def take_apart(variable: str, whole: object) -> Snapshot:
    """Records that are all zeros are left out, which makes an empty cell cost little."""
    tables: Snapshot = {}
    nodes = 0

    def add(name: str, keys: tuple[int, ...], record: Record) -> None:
        record.update({f"#{depth}": key for depth, key in enumerate(keys)})
        tables.setdefault((name, len(keys)), []).append(record)

    def visit(value: object, name: str, keys: tuple[int, ...], depth: int) -> None:
        nonlocal nodes
        items = parts(value)
        nodes += len(items)
        if nodes > MOST_NODES:
            raise TooLarge
        record = fields(items) if keys and len(items) <= MOST_FIELDS else {}
        if any(record.values()):
            add(name, keys, record)
        for key, item in items:
            if isinstance(item, (int, *SEQUENCES)) and not item:
                continue
            indices = key if isinstance(key, tuple) else (key,)
            is_index = all(isinstance(index, int) for index in indices)
            if isinstance(item, int):
                if is_index:
                    add(name, keys + indices, {"": int(item)})
            elif depth < DEEPEST:
                place = (name, keys + indices) if is_index else (f"{name}.{key}", keys)
                visit(item, *place, depth + 1)

    try:
        visit(whole, variable, (), 0)
    except TooLarge:
        return {}
    return tables


class Marker(ast.NodeTransformer):
    """Has each loop report the start of every turn, and its end. Loops are numbered from the outermost."""

    def __init__(self) -> None:
        self.loops = 0

    def mark(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        number = self.loops
        self.loops += 1
        self.generic_visit(loop)
        loop.body.insert(0, ast.parse(f"__turn__({number})").body[0])
        return [loop, ast.parse(f"__end__({number})").body[0]]

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        return self.mark(node)

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        return self.mark(node)


class Film(NamedTuple):
    output: str | None
    turns: Counter[int]
    # For each loop that was watched, the variables after 0, 1, 2, ... turns.
    snapshots: dict[int, list[Snapshot]]


class Camera:
    def __init__(self, source: str) -> None:
        self.code: CodeType = compile(Marker().visit(ast.parse(source)), "program", "exec")
        self.runner = Runner()

    def film(self, text: str, steps: int, loops: Collection[int], seconds: float) -> Film:
        """Runs the program, and keeps its variables through the first `steps` turns of `loops`."""
        turns: Counter[int] = Counter()
        snapshots: dict[int, list[Snapshot]] = {loop: [] for loop in loops}

        def shoot(loop: int) -> None:
            frame = sys._getframe(2)
            snapshot: Snapshot = {}
            for name, value in {**frame.f_globals, **frame.f_locals}.items():
                if not name.startswith("__") and not isinstance(value, int):
                    snapshot.update(take_apart(name, value))
            snapshots[loop].append(snapshot)

        def turn(loop: int) -> None:
            if loop in snapshots and len(snapshots[loop]) == turns[loop] <= steps:
                shoot(loop)
            turns[loop] += 1

        def end(loop: int) -> None:
            # A loop that was left early may have been left half-way through a step.
            if loop in snapshots and len(snapshots[loop]) == turns[loop] == steps:
                shoot(loop)

        output = self.runner.run(self.code, text, seconds, {"__turn__": turn, "__end__": end})
        return Film(output, turns, snapshots)
