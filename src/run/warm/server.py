"""Runs a Python program many times, each in a fork of one interpreter. `mod.rs` has the protocol."""

import importlib
import os
import sys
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


def main() -> None:
    path = sys.argv[1]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    for name in USUAL_MODULES:
        importlib.import_module(name)
    serve()

    redirect(0, "CAROM_INPUT", os.O_RDONLY)
    redirect(1, "CAROM_OUTPUT", os.O_WRONLY)
    redirect(2, "CAROM_ERRORS", os.O_WRONLY)
    program = types.ModuleType("__main__")
    program.__file__ = path
    sys.modules["__main__"] = program
    sys.argv = [path]
    # The interpreter then ends as usual: it reports an exception, waits for threads and flushes.
    exec(code, vars(program))


main()
