"""Runs a program many times inside this interpreter, each time on a text and with a cap on its time."""

from __future__ import annotations

import _thread
import atexit
import builtins
import io
import signal
import sys
import threading
import time
from types import CodeType
from typing import Any

from carom_call import call

# How often the time is checked: by a timer, or else by a thread.
TICK = 0.001
GLANCE = 0.01
# The name under which a program is compiled.
FILE_NAME = "program"


class Stopped(BaseException):
    """Raised in a program that has had its time."""


def reader(text: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")


class Runner:
    """There is one to a process, because it takes over the interrupt signal."""

    def __init__(self, call: str | None = None) -> None:
        """`call` describes the function to call, if the program is one."""
        self.call = call
        self.deadline: float | None = None
        # What ended the latest run, if it crashed.
        self.error: BaseException | None = None
        signal.signal(signal.SIGINT, self.stop_if_late)
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, self.stop_if_late)
            signal.setitimer(signal.ITIMER_REAL, TICK, TICK)
            atexit.register(signal.setitimer, signal.ITIMER_REAL, 0)
        else:
            threading.Thread(target=self.watch, daemon=True).start()

    def is_late(self) -> bool:
        deadline = self.deadline
        return deadline is not None and time.process_time() > deadline

    def watch(self) -> None:
        while True:
            time.sleep(GLANCE)
            if self.is_late():
                _thread.interrupt_main()

    def stop_if_late(self, *_: object) -> None:
        # The run that was late may have ended since.
        if self.is_late():
            raise Stopped

    def run(self, code: CodeType, text: str, seconds: float, hooks: dict[str, Any] | None = None) -> str | None:
        """What the program prints or returns, or None if it crashes or is stopped. No real file is ever opened for it."""
        printed = io.BytesIO()
        output = io.TextIOWrapper(printed, encoding="utf-8", write_through=True)

        def open_stand_in(file: object, mode: str = "r", *_: object, **__: object) -> object:
            stream = reader(text) if "r" in mode else output if file == 1 else reader("")
            return stream.detach() if "b" in mode and stream is not output else stream

        names = {"__name__": "__main__", "__builtins__": builtins, "open": open_stand_in, **(hooks or {})}
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = reader(text), output, io.StringIO()
        self.error = None
        try:
            try:
                self.deadline = time.process_time() + seconds
                if self.call is not None:
                    return call(code, self.call, text)
                exec(code, names)  # noqa: S102
            except SystemExit as ending:
                if ending.code:
                    return None
            finally:
                self.deadline = None
            return printed.getvalue().decode()
        except BaseException as error:  # noqa: BLE001
            self.error = error
            return None
        finally:
            self.deadline = None
            sys.stdin, sys.stdout, sys.stderr = streams
