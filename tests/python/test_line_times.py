"""Time counts for the line that spent it. The clock is the test's own, so the times are exact."""

import unittest
from unittest.mock import patch

from line_times import line_times
from running import FILE_NAME


class Clock:
    """Searching it takes 5 seconds, and calling `wait` 2."""

    now = 0

    def __contains__(self, _):
        self.now += 5

    def wait(self):
        self.now += 2


def times(source):
    clock = Clock()
    with patch("line_times.perf_counter", lambda: clock.now):
        found = line_times(lambda: exec(compile(source, FILE_NAME, "exec"), {"clock": clock}))  # noqa: S102
    return {line: seconds for line, seconds in found.items() if seconds}


class LineTimes(unittest.TestCase):
    def test_a_search_does_not_count_for_the_call_after_it(self):
        source = "seen = []\nfor x in range(3):\n    if x in clock:\n        break\n    seen.append(x)\n"
        self.assertEqual(times(source), {3: 15})

    def test_the_rest_of_a_line_counts_for_the_caller(self):
        source = "def f():\n    clock.wait()\n    return 0\nf() in clock\n"
        self.assertEqual(times(source), {2: 2, 4: 5})
