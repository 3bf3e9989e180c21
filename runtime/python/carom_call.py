"""Calls a solution's function with the JSON values on standard input, and prints its answer as JSON."""

from __future__ import annotations

import builtins
import contextlib
import functools
import importlib
import io
import json
import os
import sys
from collections import deque
from types import CodeType
from typing import Any

# carom fills these in. `Call::description` has the words of the second.
SOURCE = "CAROM_SOURCE"
CALL = "CAROM_CALL"

LONGEST_PRINTED = 1 << 16
# An answer with more nodes than this has a cycle.
MOST_NODES = 3_000_000
# What LeetCode imports for every solution, as modules and name by name, and the depth that it allows.
MODULES = "string re collections heapq bisect copy math random itertools functools operator sys typing"
LEETCODE_DEPTH = 550_000
# The driver's own calls must not count against the usual depth.
OWN_DEPTH = 5


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Printed(io.StringIO):
    """Keeps the start of what the function prints, so that a print in a loop costs little."""

    def write(self, text: str) -> int:
        if self.tell() < LONGEST_PRINTED:
            super().write(text)
        return len(text)


@functools.lru_cache
def implicit_names() -> dict[str, Any]:
    names: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names.setdefault(name, getattr(module, name))
    # `bisect` and `copy` are modules, though each has a function of its own name.
    return {**names, **modules}


def to_nodes(kind: str, value: Any, names: dict[str, Any]) -> Any:
    if kind == "list":
        head = None
        for item in reversed(value):
            node = names["ListNode"](item)
            node.next, head = head, node
        return head
    if kind == "tree":
        nodes = [None if item is None else names["TreeNode"](item) for item in value]
        children = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None
    return value


def from_nodes(kind: str, value: Any) -> Any:
    if kind not in ("list", "tree") or isinstance(value, list):
        return value
    items: list[Any] = []
    waiting = deque([value])
    while waiting:
        node = waiting.popleft()
        items.append(None if node is None else node.val)
        if node is not None:
            waiting.extend([node.next] if kind == "list" else [node.left, node.right])
        if len(items) > MOST_NODES:
            raise ValueError("the answer's nodes form a cycle")
    while items and items[-1] is None:
        items.pop()
    return items


def call(code: CodeType, description: str, text: str) -> str:
    """The answer to one input, from a run of the source with globals of its own."""
    class_name, name, site, result, *kinds = description.split()
    is_leetcode = site == "leetcode"
    names: dict[str, Any] = {"__name__": "solution", "__builtins__": builtins}
    if is_leetcode:
        names.update(implicit_names())
    exec(code, names)  # noqa: S102
    values = [json.loads(line) for line in text.split("\n") if line.strip()]
    arguments = [to_nodes(kind, value, names) for kind, value in zip(kinds, values)]
    function = names[name] if class_name == "-" else getattr(names[class_name](), name)
    answer = function(*arguments)
    answer = from_nodes(kinds[0], arguments[0]) if result == "in-place" else from_nodes(result, answer)
    # LeetCode takes any collection for a list. Programmers does not.
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=list if is_leetcode else None)


def source_path() -> str:
    return os.path.join(os.path.dirname(os.path.abspath(__file__)), SOURCE)


def respond(code: CodeType) -> None:
    sys.setrecursionlimit(LEETCODE_DEPTH if "leetcode" in CALL.split() else sys.getrecursionlimit() + OWN_DEPTH)
    text = sys.stdin.buffer.read().decode()
    printed = Printed()
    try:
        with contextlib.redirect_stdout(printed):
            answer = call(code, CALL, text)
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != code.co_filename:
            frames = frames.tb_next
        sys.stderr.write(printed.getvalue())
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
    sys.stderr.write(printed.getvalue())
    sys.stdout.buffer.write(answer.encode() + b"\n")


if __name__ == "__main__":
    with open(source_path(), "rb") as source:
        respond(compile(source.read(), source_path(), "exec"))
