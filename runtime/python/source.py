"""A program's text, and changes to it that leave every other byte as it was."""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple, Tuple, Union

Node = Union[ast.expr, ast.stmt]


class Change(NamedTuple):
    start: int
    end: int
    text: bytes


Edit = Tuple[Change, ...]


class Source:
    """Places are offsets into the text as UTF-8, which is how the parser counts columns."""

    def __init__(self, text: str) -> None:
        self.data = text.encode()
        self.tree = ast.parse(text)
        self.lines = self.data.splitlines(keepends=True)
        self.line_starts = [0, *accumulate(map(len, self.lines))]
        self.newline = b"\r\n" if b"\r\n" in self.data else b"\n"
        # Places within an f-string are not to be trusted before Python 3.12.
        strings = [node for node in ast.walk(self.tree) if isinstance(node, ast.JoinedStr)]
        hidden = {inner for string in strings for inner in ast.walk(string)}
        self.nodes = [node for node in ast.walk(self.tree) if node not in hidden]
        self.statements = [node for node in self.nodes if isinstance(node, ast.stmt)]
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def start(self, node: Node) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: Node) -> int:
        return self.line_starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)

    def text(self, node: Node) -> bytes:
        return self.data[self.start(node) : self.end(node)]

    def replaced(self, node: Node, text: bytes) -> Change:
        return Change(self.start(node), self.end(node), text)

    def whole_lines(self, statement: ast.stmt) -> tuple[int, int]:
        return self.line_starts[statement.lineno - 1], self.line_starts[statement.end_lineno or 0]

    def statement_lines(self, place: int) -> range:
        """The lines of the innermost statement that has this place in it."""
        line = bisect_right(self.line_starts, place)
        spans = [range(it.lineno, (it.end_lineno or 0) + 1) for it in self.statements]
        return min((span for span in spans if line in span), key=len, default=range(line, line + 1))

    def indent(self, statement: ast.stmt) -> bytes:
        return self.lines[statement.lineno - 1][: statement.col_offset]

    def has_own_lines(self, statement: ast.stmt) -> bool:
        after = self.data[self.end(statement) : self.whole_lines(statement)[1]].strip()
        return not self.indent(statement).strip() and after[:1] in (b"", b"#")

    def moved(self, statement: ast.stmt, indent: bytes) -> bytes:
        """A statement's lines at another depth, with a line end after the last."""
        old = self.indent(statement)
        start, end = self.whole_lines(statement)
        lines = self.data[start:end].splitlines()
        return b"".join((indent + line[len(old) :] if line.startswith(old) else line) + self.newline for line in lines)

    def blocks(self) -> Iterator[list[ast.stmt]]:
        for node in self.nodes:
            for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
                if isinstance(block, list) and block:
                    yield block

    def without(self, statements: list[ast.stmt]) -> Edit:
        """A block that would be left empty gets a `pass`."""
        emptied = {block[0] for block in self.blocks() if all(it in statements for it in block)}
        return tuple(
            Change(*self.whole_lines(it), b"")
            if self.has_own_lines(it) and it not in emptied
            else self.replaced(it, b"pass")
            for it in statements
        )

    def apply(self, edit: Edit) -> str:
        data = self.data
        for start, end, text in sorted(edit, reverse=True):
            data = data[:start] + text + data[end:]
        return data.decode()
