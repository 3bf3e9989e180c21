"""The edits, and what keeps a program from being edited."""

import ast
import unittest

from edits import every_edit, without_debug_prints
from safety import reaches
from source import Source


def edited(text, edits=every_edit):
    source = Source(text)
    return [source.apply(edit) for edit in edits(source)]


class Edits(unittest.TestCase):
    def test_each_kind_of_slip_is_undone(self):
        for wrong, right in [
            ("x = '상어' if a < b else 0  # <\r\n", "x = '상어' if a <= b else 0  # <\r\n"),
            ("x = -1\n", "x = 0\n"),
            ("x = -1\n", "x = 1\n"),
            ("x = s % n * 2\n", "x = s % (n * 2)\n"),
            ("x = s % (2 * n)\n", "x = s % (2 * (n - 1))\n"),
            ("a = s % (2 * r)\nb = s % (2 * c)\n", "a = s % (2 * (r - 1))\nb = s % (2 * (c - 1))\n"),
            ("r, c = 1, 2\nf(r, r)\n", "r, c = 1, 2\nf(r, c)\n"),
            ("g = [[0] * c] * r\n", "g = [[0] * c for _ in range(r)]\n"),
            ("for a in b:\n\tif a:\n\t\tf()\n", "for a in b:\n\tif a:\n\t\tf()\n\t\tbreak\n"),
            ("for a in b:\n  f()\n  g()\n", "for a in b:\n  f()\ng()\n"),
            ("for a in b:\n  f()\ng()\n", "for a in b:\n  f()\n  g()\n"),
            ("t = 0\nfor a in b:\n  f()\n", "for a in b:\n  t = 0\n  f()\n"),
        ]:
            with self.subTest(wrong):
                self.assertIn(right, edited(wrong))

    def test_debug_prints_go_with_the_loops_that_only_print(self):
        wrong = "for row in b:\n  print(row)\nif a:\n  print(1)\nelse:\n  f()\nprint(t)\n"
        self.assertEqual(edited(wrong, without_debug_prints)[0], "if a:\n  pass\nelse:\n  f()\nprint(t)\n")


class Safety(unittest.TestCase):
    def test_the_usual_ways_of_reading_are_harmless(self):
        text = "import sys\nfrom collections import *\nsys.stdin = open('a.txt', 'r')\nopen(0)\nimport no_such_module"
        self.assertEqual(list(reaches(ast.parse(text))), [])

    def test_whatever_could_reach_further_is_found(self):
        for text, name in [
            ("import os", "os"),
            ("from subprocess import run", "subprocess"),
            ("import math, socket", "socket"),
            ("import sys as s; s.modules", "s.modules"),
            ("from sys import *", "sys.*"),
            ("import typing; typing.sys", "typing.sys"),
            ("import sys; s = sys", "sys"),
            ("eval(input())", "eval"),
            ("__import__('os')", "__import__"),
            ("().__class__", "__class__"),
            ("open('out.txt', 'w')", "open"),
            ("open('other.txt')", "open"),
            ("f = open", "open"),
        ]:
            with self.subTest(text):
                self.assertEqual([found for _, found in reaches(ast.parse(text))], [name])
