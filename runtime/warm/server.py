"""Runs a Python program many times in one interpreter. `mod.rs` has the protocol."""

import atexit
import builtins
import gc
import importlib
import os
import sys
import threading
import types

# Loaded once here, so that no run pays for them.
USUAL_MODULES = ("collections", "contextlib", "copy", "heapq", "itertools", "json", "math", "random", "typing")
STREAMS = (("CAROM_INPUT", os.O_RDONLY), ("CAROM_OUTPUT", os.O_WRONLY), ("CAROM_ERRORS", os.O_WRONLY))


def redirect(stream: int, path: str, flags: int) -> None:
    file = os.open(path, flags | getattr(os, "O_BINARY", 0))
    # If the program has closed the stream, the file has taken its number already.
    if file != stream:
        os.dup2(file, stream)
        os.close(file)


def run(code: types.CodeType) -> int:
    """Does what the interpreter would, short of tearing itself down, which takes longer than most runs."""
    program = types.ModuleType("__main__")
    program.__file__ = code.co_filename
    sys.modules["__main__"] = program
    status = 0
    try:
        exec(code, vars(program))  # noqa: S102
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    except BaseException as error:  # noqa: BLE001
        sys.excepthook(type(error), error, None)
        status = 1
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    return status


def open_streams() -> None:
    for stream, (variable, flags) in enumerate(STREAMS):
        redirect(stream, os.environ[variable], flags)


def run_in_a_fork(code: types.CodeType) -> int:
    child = os.fork()
    if child == 0:
        open_streams()
        os._exit(run(code))
    _, status = os.waitpid(child, 0)
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def run_here(code: types.CodeType) -> int:
    """For Windows, which has no fork. It puts back what solutions commonly change."""
    names = vars(builtins).copy()
    depth = sys.getrecursionlimit()
    open_streams()
    with open(0, closefd=False) as stdin, open(1, "w", closefd=False) as stdout, open(2, "w", closefd=False) as stderr:
        sys.stdin, sys.stdout, sys.stderr = stdin, stdout, stderr
        status = run(code)
        # A file of the program's own on one of the streams must close now, and not during the next run.
        sys.stdin, sys.stdout = stdin, stdout
        del sys.modules["__main__"]
        gc.collect()
    # Windows removes no file that is open.
    for stream, (_, flags) in enumerate(STREAMS):
        redirect(stream, os.devnull, flags)
    for name in vars(builtins).keys() - names:
        delattr(builtins, name)
    vars(builtins).update(names)
    sys.setrecursionlimit(depth)
    return status


def main() -> None:
    path = sys.argv[1]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    for name in USUAL_MODULES:
        importlib.import_module(name)
    sys.argv = [path]
    run_once = run_in_a_fork if hasattr(os, "fork") else run_here
    requests = os.dup(0)
    replies = os.dup(1)
    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        os.write(replies, b"%d\n" % run_once(code))
    os._exit(0)


main()
