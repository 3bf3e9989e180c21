"""Searches for a small edit under which a program passes some tests.

A request comes on standard input and a reply goes to standard output, as JSON. `fix.rs` has their fields. Several of
these run at once, each on its own share of the edits.
"""

from __future__ import annotations

import json
import sys
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any, List, Tuple

from edits import every_edit, without_debug_prints
from running import FILE_NAME, Runner
from safety import idle_imports, reaches
from source import Edit, Source

Tests = List[Tuple[str, str]]

# Many edits never end, so each gets only so many times what the program itself took over a test, within these bounds.
PATIENCE = 10
LEAST_SECONDS = 0.004
MOST_SECONDS = 0.4
# Edits between two looks at the other searches.
LOOK_EVERY = 20
# The rank at which pairs of edits start, so that any single edit is preferred.
SECOND_EDITS = 10**9


def loose(answer: str) -> Any:
    """A function's answer, as far as a search need tell it. What survives is judged in earnest."""
    try:
        return json.loads(answer, parse_float=lambda text: round(float(text), 5))
    except ValueError:
        return answer


class Search:
    def __init__(self, request: dict[str, Any]) -> None:
        self.call: str | None = request.get("call")
        self.runner = Runner(self.call)
        self.tests: Tests = request["tests"]
        self.first_fault: Tests = request["first_fault"]
        self.rejected: list[str] = request["rejected"]
        self.share: int = request["share"]
        self.shares: int = request["shares"]
        self.deadline = time.monotonic() + request["seconds"]
        # The search that succeeds leaves its rank here, so that the others can stop once they are past it.
        self.notice = Path(__file__).with_name(f"found-{len(self.rejected)}")
        # The time allowed for each input, and the lines that the first one reaches.
        self.seconds: dict[str, float] = {}
        self.reached: set[int] = set()
        self.tried = 0
        self.is_cut_short = False

    def is_same(self, expected: str, output: str) -> bool:
        if self.call is None:
            return output.split() == expected.split()
        return bool(loose(output) == loose(expected))

    def passes(self, text: str, tests: Tests) -> bool:
        """A test that refutes one edit is likely to refute the next, so it moves up. The tiniest stays first."""
        try:
            code = compile(text, FILE_NAME, "exec")
        except (SyntaxError, ValueError):
            return False
        for index, (given, expected) in enumerate(tests):
            output = self.runner.run(code, given, self.seconds.get(given, MOST_SECONDS))
            if output is None or not self.is_same(expected, output):
                tests.insert(min(index, 1), tests.pop(index))
                return False
        return True

    def profile(self, text: str) -> None:
        code = compile(text, FILE_NAME, "exec")

        def trace(frame: FrameType, *_: object) -> Any:
            if frame.f_code.co_filename != FILE_NAME:
                return None
            self.reached.add(frame.f_lineno)
            return trace

        sys.settrace(trace)
        self.runner.run(code, self.tests[0][0], MOST_SECONDS / PATIENCE)
        sys.settrace(None)
        for given, _ in self.tests[:LOOK_EVERY]:
            started = time.process_time()
            # One that crashes early says nothing of how long a right one would take.
            has_ended = self.runner.run(code, given, MOST_SECONDS / PATIENCE) is not None
            least = LEAST_SECONDS if has_ended else PATIENCE * LEAST_SECONDS
            self.seconds[given] = min(MOST_SECONDS, least + PATIENCE * (time.process_time() - started))

    def is_reached(self, source: Source, edit: Edit) -> bool:
        """A change within one statement cannot mend the first test, unless that test gets there."""
        if len(edit) > 1 or b"\n" in edit[0].text:
            return True
        return not self.reached.isdisjoint(source.statement_lines(edit[0].start))

    def is_fixed(self, text: str) -> bool:
        return text not in self.rejected and self.passes(text, self.tests)

    def is_overtaken(self, rank: int) -> bool:
        found = self.notice.read_text() if self.notice.exists() else ""
        return bool(found) and int(found) < rank

    def candidates(self, text: str, outer_rank: int | None = None) -> Iterator[tuple[int, str]]:
        """This search's share of the edits or, on top of an edit of its own, all of them."""
        source = Source(text)
        for index, edit in enumerate(every_edit(source)):
            rank = index if outer_rank is None else outer_rank
            if outer_rank is None and index % self.shares != self.share:
                continue
            self.is_cut_short = time.monotonic() > self.deadline
            if self.is_cut_short or (self.tried % LOOK_EVERY == 0 or index == 0) and self.is_overtaken(rank):
                return
            if outer_rank is None and not self.first_fault and not self.is_reached(source, edit):
                continue
            self.tried += 1
            yield rank, source.apply(edit)

    def cleaned(self, text: str) -> str:
        """Without imports that can only crash it, and without its debug prints if it then prints just an answer."""
        source = Source(text)
        source = Source(source.apply(source.without(idle_imports(source.tree))))
        if self.call is not None:
            return source.apply(())

        def prints_an_answer(text: str) -> bool:
            code = compile(text, FILE_NAME, "exec")
            outputs = [(self.runner.run(code, given, MOST_SECONDS), right) for given, right in self.tests[:LOOK_EVERY]]
            return all(output is None or len(output.split()) == len(right.split()) for output, right in outputs)

        versions = [source.apply(edit) for edit in [(), *without_debug_prints(source)]]
        return next(filter(prints_an_answer, versions), versions[0])

    def run(self, text: str) -> tuple[int, str] | None:
        text = self.cleaned(text)
        if self.is_fixed(text):
            return 0, text
        self.profile(text)
        half_fixed = []
        for rank, changed in self.candidates(text):
            if not self.first_fault or self.passes(changed, self.first_fault):
                if self.is_fixed(changed):
                    return rank, changed
                half_fixed.append((SECOND_EDITS + rank, changed))
        for rank, changed in half_fixed if self.first_fault else []:
            for _, twice_changed in self.candidates(changed, rank):
                if self.is_fixed(twice_changed):
                    return rank, twice_changed
        return None


def answer(request: dict[str, Any]) -> dict[str, Any]:
    warnings.simplefilter("ignore")
    reach = min(reaches(Source(request["source"]).tree), default=None)
    if reach:
        return {"outcome": "refused", "line": reach[0], "name": reach[1]}
    search = Search(request)
    found = search.run(request["source"])
    if not found:
        return {"outcome": "nothing", "tried": search.tried, "is_cut_short": search.is_cut_short}
    rank, text = found
    if not search.is_overtaken(rank):
        search.notice.write_text(str(rank))
    return {"outcome": "found", "rank": rank, "text": text}


if __name__ == "__main__":
    json.dump(answer(json.load(sys.stdin)), sys.stdout)
