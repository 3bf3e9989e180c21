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
from types import CodeType
from typing import Any, List, Tuple

from carom_call import call
from edits import every_edit, without_debug_prints
from running import Runner
from safety import idle_imports, reaches
from source import Source

Tests = List[Tuple[str, str]]

# An edit must get through its first test this quickly, since many never end. Few get further.
FIRST_SECONDS = 0.04
LATER_SECONDS = 0.4
# Edits between two looks at the other searches.
LOOK_EVERY = 20
# The rank at which pairs of edits start, so that any single edit is preferred.
SECOND_EDITS = 10**9


# Makes a function's call under the runner's cap on time.
CALLER = compile("call()", "caller", "exec")


def loose(answer: str) -> Any:
    """A function's answer, as far as a search need tell it. What survives is judged in earnest."""
    try:
        return json.loads(answer, parse_float=lambda text: round(float(text), 5))
    except ValueError:
        return answer


class Search:
    def __init__(self, request: dict[str, Any]) -> None:
        self.runner = Runner()
        self.call: str | None = request.get("call")
        self.tests: Tests = request["tests"]
        self.first_fault: Tests = request["first_fault"]
        self.rejected: list[str] = request["rejected"]
        self.share: int = request["share"]
        self.shares: int = request["shares"]
        self.deadline = time.monotonic() + request["seconds"]
        # The search that succeeds leaves its rank here, so that the others can stop once they are past it.
        self.notice = Path(__file__).with_name(f"found-{len(self.rejected)}")
        self.tried = 0
        self.is_cut_short = False

    def output(self, code: CodeType, given: str, seconds: float) -> str | None:
        if self.call is None:
            return self.runner.run(code, given, seconds)
        answers: list[str] = []
        description = self.call
        self.runner.run(CALLER, given, seconds, {"call": lambda: answers.append(call(code, description, given))})
        return answers[0] if answers else None

    def is_same(self, expected: str, output: str) -> bool:
        if self.call is None:
            return output.split() == expected.split()
        return bool(loose(output) == loose(expected))

    def passes(self, text: str, tests: Tests) -> bool:
        """A test that refutes one edit is likely to refute the next, so it moves up. The tiniest stays first."""
        try:
            code = compile(text, "program", "exec")
        except (SyntaxError, ValueError):
            return False
        for index, (given, expected) in enumerate(tests):
            output = self.output(code, given, LATER_SECONDS if index else FIRST_SECONDS)
            if output is None or not self.is_same(expected, output):
                tests.insert(min(index, 1), tests.pop(index))
                return False
        return True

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
            self.tried += 1
            yield rank, source.apply(edit)

    def cleaned(self, text: str) -> str:
        """Without imports that can only crash it, and without its debug prints if it then prints just an answer."""
        source = Source(text)
        source = Source(source.apply(source.without(idle_imports(source.tree))))
        if self.call is not None:
            return source.apply(())

        def prints_an_answer(text: str) -> bool:
            code = compile(text, "program", "exec")
            outputs = [(self.runner.run(code, given, LATER_SECONDS), right) for given, right in self.tests[:LOOK_EVERY]]
            return all(output is None or len(output.split()) == len(right.split()) for output, right in outputs)

        versions = [source.apply(edit) for edit in [(), *without_debug_prints(source)]]
        return next(filter(prints_an_answer, versions), versions[0])

    def run(self, text: str) -> tuple[int, str] | None:
        text = self.cleaned(text)
        if self.is_fixed(text):
            return 0, text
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
