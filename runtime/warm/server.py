"""Runs a Python program many times in one interpreter. `servers.rs` has the protocol."""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import importlib
import io
import os
import sys
import tempfile
import threading
import time
import types
from collections.abc import Iterator
from typing import Any, Callable

SLICE_SECONDS = 0.1
# Loaded once here, so that no fork pays for them.
USUAL_MODULES = ("collections", "copy", "heapq", "itertools", "math", "random", "typing")
# A program that imports only these, and uses only these of `sys`, needs no process of its own.
STATELESS_MODULES = {
    *("array", "bisect", "collections", "copy", "dataclasses", "enum", "fractions", "functools", "heapq", "itertools"),
    *("json", "math", "operator", "pprint", "queue", "re", "string", "sys", "time", "typing"),
}
PLAIN_IN_SYS = {"stdin", "stdout", "stderr", "exit", "maxsize", "setrecursionlimit", "float_info"}
STANDARD_INPUT = (0, "/dev/stdin")


def need_of_a_process(tree: ast.Module, modules: set[str]) -> str | None:
    """The first thing for which fresh globals and streams are not as good as a fresh process."""
    imported = {it.asname or it.name for it in ast.walk(tree) if isinstance(it, ast.alias)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import) and not {it.name for it in node.names} <= modules:
            return min({it.name for it in node.names} - modules)
        if isinstance(node, ast.ImportFrom) and node.module not in modules:
            return str(node.module)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "open":
            if not node.args or getattr(node.args[0], "value", None) not in STANDARD_INPUT:
                return "open"
        elif isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", "")
            changes_a_module = owner in imported and not isinstance(node.ctx, ast.Load) and owner != "sys"
            if changes_a_module or node.attr == "fileno" or owner == "sys" and node.attr not in PLAIN_IN_SYS:
                return f"{owner}.{node.attr}"
    return None


class Kept(io.FileIO):
    """One of the server's files, which a program may take for its own."""

    def close(self) -> None:
        pass


class Program:
    def __init__(self, path: str) -> None:
        self.path = path
        # A function's driver is loaded once, and then called with the function's source.
        self.driver = vars(load(path)) if os.path.basename(path) == "carom_call.py" else None
        source_path = self.driver["source_path"]() if self.driver else path
        with open(source_path, "rb") as source:
            text = source.read()
        self.code = compile(text, source_path, "exec")
        self.tree = ast.parse(text)

    def run(self, names: dict[str, Any]) -> int:
        """Does what the interpreter would, short of tearing itself down, which takes longer than most runs."""
        program = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(program).update(names, __file__=self.path)
        try:
            if self.driver:
                self.driver["respond"](self.code)
            else:
                exec(self.code, vars(program))  # noqa: S102
        except SystemExit as ending:
            return ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        except BaseException as error:  # noqa: BLE001
            frames = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error.with_traceback(frames), frames)
            return 1
        return 0

    def run_here(self, given: bytes, output: Any, errors: Any) -> tuple[int, float]:
        def open_input(_: object, mode: str = "r", *__: object, **___: object) -> object:
            return stdin.buffer if "b" in mode else stdin

        started = time.perf_counter()
        depth = sys.getrecursionlimit()
        stdin = sys.stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
        stdout = sys.stdout = io.TextIOWrapper(io.BufferedWriter(output), "utf-8")
        stderr = sys.stderr = io.TextIOWrapper(errors, "utf-8", "backslashreplace")
        status = self.run({"open": open_input})
        flush(stdout, stderr)
        # Its functions refer to its globals, so those would otherwise wait for a collection.
        vars(sys.modules["__main__"]).clear()
        sys.setrecursionlimit(depth)
        return status, time.perf_counter() - started

    def run_in_a_fork(self, given: bytes, output: Kept, errors: Kept) -> tuple[int, float]:
        with tempfile.NamedTemporaryFile(dir=os.path.dirname(os.environ["CAROM_INPUT"])) as file:
            file.write(given)
            file.seek(0)
            child = os.fork()
            if child == 0:
                for stream, own in enumerate([file.fileno(), output.fileno(), errors.fileno()]):
                    os.dup2(own, stream)
                atexit._clear()
                status = self.run({})
                for thread in threading.enumerate():
                    if thread is not threading.current_thread() and not thread.daemon:
                        thread.join()
                atexit._run_exitfuncs()
                flush(sys.stdout, sys.stderr)
                os._exit(status)
            _, ending, usage = os.wait4(child, 0)
        status = -os.WTERMSIG(ending) if os.WIFSIGNALED(ending) else os.WEXITSTATUS(ending)
        return status, usage.ru_utime + usage.ru_stime


def load(path: str) -> types.ModuleType:
    module = types.ModuleType("carom_call")
    module.__file__ = path
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), vars(module))  # noqa: S102
    return module


def flush(*streams: Any) -> None:
    for stream in streams:
        with contextlib.suppress(ValueError):
            stream.flush()


def inputs() -> Iterator[bytes]:
    with open(os.environ["CAROM_INPUT"], "rb") as batch:
        for length in batch:
            yield batch.read(int(length))


def run_batch(run: Callable[[bytes, Kept, Kept], tuple[int, float]]) -> None:
    output, errors, ends = (Kept(os.environ[f"CAROM_{name}"], "a") for name in ("OUTPUT", "ERRORS", "ENDS"))
    deadline = time.monotonic() + SLICE_SECONDS
    for given in inputs():
        status, seconds = run(given, output, errors)
        ends.write(b"%d %d %d %d\n" % (status, seconds * 1e6, output.seek(0, os.SEEK_END), errors.seek(0, os.SEEK_END)))
        if time.monotonic() > deadline:
            break
    for file in (output, errors, ends):
        io.FileIO.close(file)


def main() -> None:
    program = Program(sys.argv[1])
    needs_a_process = need_of_a_process(program.tree, STATELESS_MODULES) is not None
    if needs_a_process and not hasattr(os, "fork"):
        return
    for name in USUAL_MODULES:
        importlib.import_module(name)
    sys.argv = [program.path]
    # `exit` would close standard input, which is the server's own.
    builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
    requests, replies = os.dup(0), os.dup(1)
    while os.write(replies, b"ready\n") and os.read(requests, 1):
        run_batch(program.run_in_a_fork if needs_a_process else program.run_here)
    os._exit(0)


if __name__ == "__main__":
    # A program takes this module's place, and must not take its globals away.
    SERVER = sys.modules[__name__]
    main()
