"""The ways in which tables of numbers can hold a board, and which of them fit the boards that a program was given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from snapshots import Name, Record, Snapshot


class Body(NamedTuple):
    row: int
    column: int
    # A size or a mass.
    weight: int
    speed: int | None
    heading: int | None


class Start(NamedTuple):
    """A program's variables before the first step, and the bodies that they must hold."""

    snapshot: Snapshot
    bodies: list[Body]
    # The side of a board that wraps, or None.
    torus: int | None


def keys(record: Record, depth: int) -> tuple[int, ...]:
    return tuple(record[f"#{index}"] for index in range(depth))


class View(NamedTuple):
    """A table, with what other tables hold about its records."""

    table: Name
    # Where the table holds ids: the table that they are indices of, and what to add to one first.
    lookup: tuple[Name, int] | None = None

    def records(self, snapshot: Snapshot) -> list[Record]:
        records = [dict(record) for record in snapshot.get(self.table, [])]
        if self.lookup:
            table, shift = self.lookup
            by_id = {record["#0"]: record for record in snapshot.get(table, []) if "" not in record}
            found = [(record, by_id.get(record[""] + shift)) for record in records if "" in record]
            return [{**own, **{f"*{key}": it for key, it in other.items()}} for own, other in found if other]
        depth = self.table[1]
        by_keys = {keys(record, depth): record for record in records}
        for table, others in snapshot.items():
            for other in others if table[1] == depth and table != self.table else []:
                record = by_keys.get(keys(other, depth), {})
                record.update({f"@{table[0]}{key}": it for key, it in other.items() if key[:1] != "#"})
        return records


class Layout(NamedTuple):
    view: View
    weight: str
    # Each a feature, and what to add to it to count from 1.
    row: tuple[str, int]
    column: tuple[str, int]
    # A feature, and its value for as long as the body is alive.
    alive: tuple[str, int] | None
    # The least weight of a body that is there. A program may keep weightless bodies, or mark the dead with a 0.
    lightest: int
    speed: str | None
    # A feature, and the heading that each of its values stands for.
    heading: tuple[str, dict[int, int]] | None

    @property
    def variable(self) -> str:
        return self.view.table[0]

    def read(self, snapshot: Snapshot, torus: int | None) -> list[Body]:
        def body(record: Record) -> Body:
            speed = record.get(self.speed, 0) if self.speed is not None else None
            heading = self.heading[1].get(record.get(self.heading[0], 0)) if self.heading else None
            row, column = (place(record, *axis, torus) for axis in (self.row, self.column))
            return Body(row, column, record.get(self.weight, 0), speed, heading)

        def is_alive(record: Record) -> bool:
            is_flagged = not self.alive or record.get(self.alive[0], 0) == self.alive[1]
            return is_flagged and record.get(self.weight, 0) >= self.lightest

        return [body(record) for record in self.view.records(snapshot) if is_alive(record)]


def place(record: Record, feature: str, shift: int, torus: int | None) -> int:
    """On a board that wraps, row 0 is row N."""
    value = record.get(feature, 0) + shift
    return (value - 1) % torus + 1 if torus else value


def views(snapshot: Snapshot, weights: set[int]) -> Iterator[View]:
    telling = [table for table, records in snapshot.items() if weights <= {it for r in records for it in r.values()}]
    yield from map(View, telling)
    for grid, table, shift in product(snapshot, telling, (0, -1)):
        if grid[1] >= 2 and table[1] == 1:
            yield View(grid, (table, shift))


def fitting(starts: Sequence[Start]) -> Iterator[Layout]:
    """Every layout under which each start is read rightly. In the first, no two weights are the same."""
    weights = {body.weight for body in starts[0].bodies}
    for view in views(starts[0].snapshot, weights):
        first = view.records(starts[0].snapshot)
        features = sorted({feature for record in first for feature in record})
        for weight in features:
            if sorted(record[weight] for record in first if record.get(weight, 0) > 0) == sorted(weights):
                yield from with_weight(view, weight, features, starts)


def with_weight(view: View, weight: str, features: list[str], starts: Sequence[Start]) -> Iterator[Layout]:
    known = []
    for start in starts:
        records = view.records(start.snapshot)
        for body in start.bodies:
            same = [record for record in records if record.get(weight) == body.weight]
            if len(same) == 1:
                known.append((same[0], body, start.torus))

    def axes(index: int) -> list[tuple[str, int]]:
        options = product(features, (0, 1))
        return [it for it in options if all(place(record, *it, torus) == body[index] for record, body, torus in known)]

    def headings(feature: str) -> dict[int, int]:
        pairs = {(record.get(feature, 0), body.heading or 0) for record, body, _ in known}
        is_one_to_one = len(pairs) == len(dict(pairs)) == len({heading for _, heading in pairs})
        return dict(pairs) if is_one_to_one else {}

    speed = next((it for it in features if all(record.get(it, 0) == body.speed for record, body, _ in known)), None)
    heading = next(((it, headings(it)) for it in features if headings(it)), None)
    values = {feature: {record.get(feature, 0) for record, _, _ in known} for feature in features}
    flags = [(feature, min(seen)) for feature, seen in values.items() if len(seen) == 1 and feature[:1] != "#"]
    # Only on a torus do bodies lose weight.
    least_weights = (0, 1) if starts[0].torus else (1,)
    for row, column, alive, lightest in product(axes(0), axes(1), [None, *flags], least_weights):
        layout = Layout(view, weight, row, column, alive, lightest, speed, heading)
        if all(cells(layout.read(start.snapshot, start.torus)) == cells(start.bodies) for start in starts):
            yield layout


def cells(bodies: Sequence[Body]) -> list[tuple[int, int, int]]:
    return sorted((body.row, body.column, body.weight) for body in bodies)
