"""Runs a Python program many times, each in a fork of one interpreter. `mod.rs` has the protocol."""

import importlib
import os
import sys
import threading
import types

# Loaded once here, so that no run pays for them.
USUAL_MODULES = ("collections", "copy", "heapq", "itertools", "math")


def serve() -> None:
    """Forks for each request. It returns only in a child."""
    os.write(1, b"ready\n")
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            return
        _, status = os.waitpid(child, 0)
        ending = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(1, b"%d\n" % ending)
    os._exit(0)


def redirect(stream: int, variable: str, flags: int) -> None:
    file = os.open(os.environ[variable], flags)
    os.dup2(file, stream)
    os.close(file)


def run(code: types.CodeType, program: types.ModuleType) -> int:
    """Does what the interpreter would, short of tearing itself down, which takes longer than most runs."""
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
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    return status


def main() -> None:
    path = sys.argv[1]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    for name in USUAL_MODULES:
        importlib.import_module(name)
    program = types.ModuleType("__main__")
    program.__file__ = path
    sys.argv = [path]
    serve()

    redirect(0, "CAROM_INPUT", os.O_RDONLY)
    redirect(1, "CAROM_OUTPUT", os.O_WRONLY)
    redirect(2, "CAROM_ERRORS", os.O_WRONLY)
    sys.modules["__main__"] = program
    os._exit(run(code, program))


main()
