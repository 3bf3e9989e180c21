"""Learns which of a program's variables holds the board, and reads it at each step of one input.

A request comes on standard input and a reply goes to standard output, as JSON. `own_board.rs` has their fields.

A layout is believed only if it reads every lesson's start rightly, and also every later step of each lesson that the
program gets right. So a program that merely keeps its board in an unusual way gets no layout, not a false one.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from layouts import Body, Layout, Start, cells, fitting
from snapshots import Camera, Snapshot

LESSON_SECONDS = 0.5
# The first lessons have counts of steps that nothing else in them shares.
COUNTED_LESSONS = 2


class Case(NamedTuple):
    text: str
    expected: str
    steps: int
    torus: int | None
    # The right board at the start, and after each step that the answer depends on.
    boards: list[list[Body]]

    @staticmethod
    def parse(fields: dict[str, Any]) -> Case:
        boards = [[Body(*body) for body in board] for board in fields["boards"]]
        return Case(fields["text"], fields["expected"], fields["steps"], fields["torus"], boards)

    def is_answered_by(self, output: str | None) -> bool:
        """Debug text may come before the answer."""
        return (output or "").split()[-1:] == self.expected.split()


class Seen(NamedTuple):
    case: Case
    snapshots: list[Snapshot]
    # Whether the program got every case of this lesson right.
    passed: bool

    def boards(self, layout: Layout) -> Iterator[tuple[list[Body], list[Body]]]:
        """Its own and the right one, step by step."""
        own = (layout.read(snapshot, self.case.torus) for snapshot in self.snapshots)
        return zip(own, self.case.boards)


def main_loops(camera: Camera, lessons: Sequence[list[Case]]) -> list[int]:
    """The loops that turn once for each step, in every counted lesson that the program gets to the end of."""
    counted = [(case, camera.film(case.text, 0, (), LESSON_SECONDS)) for case, *_ in lessons[:COUNTED_LESSONS]]
    finished = [(case, film) for case, film in counted if film.output is not None]
    loops = sorted({loop for _, film in finished for loop in film.turns})
    return [loop for loop in loops if all(film.turns[loop] == case.steps for case, film in finished)]


def attend(camera: Camera, lessons: Sequence[list[Case]], loops: Sequence[int]) -> dict[int, list[Seen]]:
    seen: dict[int, list[Seen]] = {loop: [] for loop in loops}
    for number, (case, *others) in enumerate(lessons):
        watched = 1 if number == 0 else len(case.boards) - 1
        film = camera.film(case.text, watched, loops, LESSON_SECONDS)
        passed = case.is_answered_by(film.output) and all(
            other.is_answered_by(camera.film(other.text, 0, (), LESSON_SECONDS).output) for other in others
        )
        for loop in loops:
            seen[loop].append(Seen(case, film.snapshots[loop], passed))
    return seen


def is_live(layout: Layout, lessons: Sequence[Seen]) -> bool:
    """Whether the first turn moves a body. A copy of the input does not change, and is no board."""
    for lesson in lessons:
        boards = [layout.read(snapshot, lesson.case.torus) for snapshot in lesson.snapshots[:2]]
        if len(boards) == 2 and set(cells(boards[1])) - set(cells(boards[0])):
            return True
    return False


def borne_out(layout: Layout, lessons: Sequence[Seen]) -> Layout | None:
    """The layout, less any field that the passed lessons contradict. None if they contradict its cells."""
    pairs = [pair for lesson in lessons if lesson.passed for pair in lesson.boards(layout)]
    if any(cells(own) != cells(right) for own, right in pairs) or not is_live(layout, lessons):
        return None

    def agrees(field: str) -> bool:
        def values(board: list[Body]) -> list[str]:
            return sorted(f"{body[:3]} {getattr(body, field)}" for body in board)

        return all(values(own) == values(right) for own, right in pairs)

    return layout._replace(
        speed=layout.speed if agrees("speed") else None,
        heading=layout.heading if agrees("heading") else None,
    )


def merit(layout: Layout, lessons: Sequence[Seen]) -> tuple[int, int, int]:
    """Whether it sees weightless bodies, how many boards it reads rightly, and how much of a body it knows."""
    right = sum(cells(own) == cells(board) for lesson in lessons for own, board in lesson.boards(layout))
    return -layout.lightest, right, (layout.speed is not None) + (layout.heading is not None)


def answer(request: dict[str, Any]) -> dict[str, Any]:
    camera = Camera(request["source"])
    lessons = [[Case.parse(case) for case in lesson] for lesson in request["lessons"]]
    loops = main_loops(camera, lessons)
    if not loops:
        return {"outcome": "no_loop"}

    candidates = []
    for loop, seen in attend(camera, lessons, loops).items():
        starts = [Start(it.snapshots[0], it.case.boards[0], it.case.torus) for it in seen if it.snapshots]
        for layout in fitting(starts) if seen[0].snapshots else ():
            believed = borne_out(layout, seen)
            if believed:
                candidates.append((merit(believed, seen), loop, believed))
    if not candidates:
        return {"outcome": "no_layout"}

    _, loop, layout = max(candidates, key=lambda candidate: candidate[0])
    target = Case.parse(request["target"])
    film = camera.film(target.text, target.steps, [loop], request["seconds"])
    boards = [layout.read(snapshot, target.torus) for snapshot in film.snapshots[loop]]
    if not boards or cells(boards[0]) != cells(target.boards[0]):
        return {"outcome": "no_layout"}
    return {"outcome": "read", "variable": layout.variable, "boards": boards, "output": film.output}


if __name__ == "__main__":
    json.dump(answer(json.load(sys.stdin)), sys.stdout)
