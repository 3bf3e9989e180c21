"""Decides whether changed copies of a program may be run: only if it can reach nothing but its input and output."""

from __future__ import annotations

import ast
import importlib
import importlib.util
from collections.abc import Iterator
from types import ModuleType

HARMLESS_MODULES = {
    *("array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "itertools", "math"),
    *("operator", "pprint", "queue", "sys", "time", "typing", "decimal", "fractions", "re", "string"),
}
HARMLESS_IN_SYS = {"stdin", "stdout", "stderr", "exit", "maxsize", "setrecursionlimit"}
# Each of these runs text as code, or finds a name by its text.
FORBIDDEN = {
    *("eval", "exec", "compile", "breakpoint", "help", "getattr", "setattr", "delattr", "globals", "locals", "vars"),
    *("attrgetter", "methodcaller", "get_type_hints", "ForwardRef", "make_dataclass", "Formatter"),
}
# The ways from a generator or a traceback to a frame, and so to any name.
FRAME_PREFIXES = ("gi_", "cr_", "ag_", "tb_", "f_globals", "f_builtins", "f_back", "f_locals")


def idle_imports(tree: ast.Module) -> list[ast.stmt]:
    """The imports of modules that are not installed, where nothing uses what they would bring."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    idle: list[ast.stmt] = []
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            brought = {(alias.asname or alias.name).split(".")[0] for alias in node.names}
            is_missing = all(module and importlib.util.find_spec(module) is None for module in modules(node))
            if is_missing and not brought & (used | {"*"}):
                idle.append(node)
    return idle


def modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [node.module or ""]
    return [name.split(".")[0] for name in names]


def is_harmless_in(module: str, name: str) -> bool:
    if module == "sys":
        return name in HARMLESS_IN_SYS
    member = getattr(importlib.import_module(module), name, None)
    return not name.startswith("_") and name not in FORBIDDEN and not isinstance(member, ModuleType)


def opens_the_input(call: ast.AST, parent: ast.AST | None) -> bool:
    """`open(0)`, `open("/dev/stdin")` or `sys.stdin = open("name")`, for reading."""
    if not isinstance(call, ast.Call) or not call.args or any(word.arg != "encoding" for word in call.keywords):
        return False
    file, *mode = [getattr(argument, "value", None) for argument in call.args]
    target = parent.targets[0] if isinstance(parent, ast.Assign) else None
    is_stdin = file in (0, "/dev/stdin") or isinstance(file, str) and getattr(target, "attr", "") == "stdin"
    return is_stdin and mode in ([], ["r"], ["rt"], ["rb"])


def reaches(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each line that could reach further, with the name by which it could."""
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    idle = idle_imports(tree)
    imports = [it for it in ast.walk(tree) if isinstance(it, (ast.Import, ast.ImportFrom)) and it not in idle]
    bound = {}
    for statement in imports:
        for module, alias in zip(modules(statement) * len(statement.names), statement.names):
            if module not in HARMLESS_MODULES:
                yield statement.lineno, module
            elif isinstance(statement, ast.Import):
                bound[alias.asname or module] = module
            elif not is_harmless_in(module, alias.name):
                yield statement.lineno, f"{module}.{alias.name}"

    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            is_special = node.attr.startswith("__") and node.attr != "__init__"
            if is_special or node.attr.startswith(FRAME_PREFIXES):
                yield node.lineno, node.attr
        elif isinstance(node, ast.Name):
            parent = parents[node]
            if node.id in bound:
                # A module that is passed about could be asked for anything.
                if not isinstance(parent, ast.Attribute):
                    yield node.lineno, node.id
                elif not is_harmless_in(bound[node.id], parent.attr):
                    yield node.lineno, f"{node.id}.{parent.attr}"
            elif node.id == "open":
                if not opens_the_input(parent, parents.get(parent)):
                    yield node.lineno, node.id
            elif node.id in FORBIDDEN or node.id.startswith("__") and node.id not in ("__name__", "__slots__"):
                yield node.lineno, node.id
