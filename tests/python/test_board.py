"""Layouts are learnt from a program's variables. `cli/python.rs` tests the whole, with carom's own lessons."""

import unittest
from collections import defaultdict

from layouts import Body, Start, cells, fitting
from running import Runner
from snapshots import Camera, take_apart

SHARKS = [Body(3, 2, 113, 1, 1), Body(1, 4, 127, 2, 7), Body(2, 1, 131, 0, 5)]


class Shark:
    def __init__(self, body):
        self.place, self.size = (body.row, body.column), body.weight


def grid(cell):
    rows = [[0] * 4 for _ in range(3)]
    for number, body in enumerate(SHARKS, 1):
        rows[body.row - 1][body.column - 1] = cell(number, body)
    return rows


def layouts(**variables):
    snapshot = {}
    for name, value in variables.items():
        snapshot.update(take_apart(name, value))
    return [(layout, layout.read(snapshot, None)) for layout in fitting([Start(snapshot, SHARKS, None)])]


class Layouts(unittest.TestCase):
    def test_each_usual_layout_is_read(self):
        for variables in [
            {"board": grid(lambda _, body: body.weight)},
            {"board": grid(lambda _, body: [(body.speed, body.weight)])},
            {"board": {body[:2]: [body.weight, body.speed] for body in SHARKS}},
            {"board": {body.weight: body[:2] for body in SHARKS}},
            {"board": [Shark(body) for body in SHARKS]},
            {"board": grid(lambda number, _: number), "data": [(body.weight, body.speed) for body in SHARKS]},
            {"board": [body.weight for body in SHARKS], "places": [body[:2] for body in SHARKS]},
        ]:
            with self.subTest(variables):
                layout, board = layouts(**variables)[0]
                self.assertEqual((layout.variable, cells(board)), ("board", cells(SHARKS)))

    def test_speeds_and_headings_are_read_however_they_are_numbered(self):
        _, board = layouts(sharks=[(*body[:4], 10 - body.heading) for body in SHARKS])[0]
        self.assertEqual(board, SHARKS)

    def test_shared_rows_are_no_board(self):
        self.assertEqual(layouts(board=[[131, 113, 0, 127]] * 3), [])

    def test_reading_a_defaultdict_adds_nothing(self):
        board = defaultdict(list, {(1, 2): [5]})
        take_apart("board", board)
        self.assertEqual(board, {(1, 2): [5]})


class Running(unittest.TestCase):
    def test_a_loop_is_seen_at_each_turn_and_at_its_end(self):
        film = Camera("seen = [1]\nfor _ in range(int(input())):\n    seen[0] += 1").film("2", 2, [0], 5)
        self.assertEqual([it["seen", 1][0][""] for it in film.snapshots[0]], [1, 2, 3])

    def test_every_way_of_reading_gets_the_text(self):
        for reading in ["input()", "open(0).read()", "open('a.txt', 'rb').read()", "sys.stdin.buffer.readline()"]:
            code = compile(f"import sys; print(int({reading}) + 1)", "program", "exec")
            self.assertEqual(Runner().run(code, "4\n", 5), "5\n")

    def test_an_endless_loop_is_stopped(self):
        self.assertIsNone(Runner().run(compile("while True: pass", "program", "exec"), "", 0.01))
