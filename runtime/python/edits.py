"""The small edits that are tried, the likeliest kinds first."""

from __future__ import annotations

import ast
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import combinations

from source import Change, Edit, Source

# Each operator is tried as every other in its group, or as the one that it points to.
ALIKE = [b"< <= > >= == !=", b"+ - *", b"// %", b"+= -=", b"//= %=", b"and or", b"= +="]
ONE_WAY = {b"/": b"//", b"/=": b"//=", b"*=": b"+="}
OPERATOR = re.compile(rb"and|or|[-+*/%<>=!]+")
OPPOSITES = {"min": b"max", "max": b"min", "any": b"all", "all": b"any"}
UNWRAPPED = {"abs", "set", "sorted", "reversed", "int", "min", "max", "round"}
WORD = re.compile(rb"[A-Za-z_]\w*")
LOOPS = (ast.For, ast.While)


def operands(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.BinOp):
        return [node.left, node.right]
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.BoolOp):
        return node.values
    if isinstance(node, ast.AugAssign):
        return [node.target, node.value]
    if isinstance(node, ast.Assign) and not isinstance(node.targets[-1], ast.Tuple):
        return [node.targets[-1], node.value]
    return []


def other_operators(operator: bytes) -> list[bytes]:
    groups = [group.split() for group in ALIKE]
    others = [other for group in groups if operator in group for other in group if other != operator]
    return others or ([ONE_WAY[operator]] if operator in ONE_WAY else [])


def operators(source: Source) -> Iterator[Change]:
    for node in source.nodes:
        sides = operands(node)
        for left, right in zip(sides, sides[1:]):
            found = OPERATOR.search(source.data, source.end(left), source.start(right))
            if found:
                yield from (Change(*found.span(), other) for other in other_operators(found.group()))
        if isinstance(node, ast.Name) and node.id in OPPOSITES:
            yield source.replaced(node, OPPOSITES[node.id])
        elif isinstance(node, ast.UnaryOp):
            yield source.replaced(node, source.text(node.operand))


def constants(source: Source) -> Iterator[Change]:
    for node in source.nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, bool):
            yield source.replaced(node, b"False" if node.value else b"True")
        elif isinstance(node, ast.Constant) and isinstance(node.value, int):
            parent = source.parents[node]
            literal: ast.expr = node
            value = node.value
            if isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.USub):
                literal, value = parent, -value
            others = [value + 1, value - 1] + ([-value] if abs(value) == 1 else [])
            yield from (source.replaced(literal, b"%d" % other) for other in others)


def terms(source: Source) -> Iterator[Change]:
    """A term dropped, or brackets added round the last two factors."""
    for node in source.nodes:
        if isinstance(node, ast.BinOp):
            if isinstance(node.right, ast.Constant) and not source.text(node).startswith(b"("):
                yield source.replaced(node, source.text(node.left))
            if isinstance(node.left, ast.BinOp) and isinstance(node.left.op, (ast.Mod, ast.FloorDiv)):
                found = OPERATOR.search(source.data, source.end(node.left.left), source.start(node.left.right))
                if found:
                    divisor = source.data[found.end() : source.end(node)].lstrip()
                    yield Change(source.end(node) - len(divisor), source.end(node), b"(%s)" % divisor)


def off_by_one(source: Source) -> Iterator[Change]:
    for node in source.nodes:
        if isinstance(node, (ast.Name, ast.Subscript, ast.Attribute, ast.BinOp, ast.Call)):
            parent = source.parents[node]
            is_stored = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
            is_looked_into = isinstance(parent, (ast.Subscript, ast.Attribute, ast.Expr)) and parent.value is node
            if is_stored or is_looked_into or node in (getattr(parent, "func", None), getattr(parent, "iter", None)):
                continue
            is_a_factor = isinstance(parent, ast.BinOp) and not isinstance(parent.op, (ast.Add, ast.Sub))
            is_in_a_sum = isinstance(parent, ast.BinOp) and not is_a_factor
            for sign in () if is_in_a_sum else (b"-", b"+"):
                shape = b"(%s %s 1)" if is_a_factor else b"%s %s 1"
                yield source.replaced(node, shape % (source.text(node), sign))


def names(source: Source, kindred: bool) -> Iterator[Change]:
    """One name for another. Kindred ones are assigned together, or differ by a letter, as `nr` and `nc` do."""
    variables = [node for node in source.nodes if isinstance(node, ast.Name)]
    assigned = {node.id for node in variables if isinstance(node.ctx, ast.Store)}
    assigned |= {node.arg for node in source.nodes if isinstance(node, ast.arg)}
    together = set()
    for node in source.nodes:
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            together |= set(combinations(sorted(it.id for it in node.elts if isinstance(it, ast.Name)), 2))

    def are_kindred(one: str, other: str) -> bool:
        is_alike = len(one) == len(other) > 1 and sum(a != b for a, b in zip(one, other)) == 1
        return is_alike or one[1:] == other or other[1:] == one or (min(one, other), max(one, other)) in together

    for node in variables:
        for other in sorted(assigned - {node.id, "_"}) if node.id in assigned else []:
            if are_kindred(node.id, other) == kindred and (kindred or isinstance(node.ctx, ast.Load)):
                yield source.replaced(node, other.encode())
    attributes = [node for node in source.nodes if isinstance(node, ast.Attribute)]
    fields = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)} if kindred else set()
    for attribute in attributes:
        for other in sorted(fields - {attribute.attr}) if attribute.attr in fields else []:
            yield Change(source.end(attribute) - len(attribute.attr.encode()), source.end(attribute), other.encode())


def shared_rows(source: Source) -> Iterator[Change]:
    for node in source.nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.left, ast.List) and len(node.left.elts) == 1:
            item, count = source.text(node.left.elts[0]), source.text(node.right)
            if item.startswith(b"["):
                yield source.replaced(node, b"[%s for _ in range(%s)]" % (item, count))


def exits(source: Source) -> Iterator[Change]:
    """`break` for `continue` and the reverse, and a missing one at the end of a branch."""
    for node in source.nodes:
        if isinstance(node, (ast.Break, ast.Continue)):
            yield source.replaced(node, b"continue" if isinstance(node, ast.Break) else b"break")
        elif isinstance(node, ast.Return) and node.value is None:
            yield from (source.replaced(node, word) for word in (b"continue", b"break"))
        elif isinstance(node, ast.If):
            for last in node.body[-1:] + node.orelse[-1:]:
                _, end = source.whole_lines(last)
                for word in (b"break", b"continue") if source.has_own_lines(last) else ():
                    yield Change(end, end, source.indent(last) + word + source.newline)


def statements(source: Source) -> Iterator[Edit]:
    """A statement indented, dedented, swapped with the next, moved into or out of a loop, or dropped."""
    for block in source.blocks():
        for before, statement in zip([None, *block], block):
            if not source.has_own_lines(statement):
                continue
            start, end = source.whole_lines(statement)
            owner = source.parents[statement]
            if isinstance(owner, ast.stmt) and before and statement is block[-1]:
                yield (Change(start, end, source.moved(statement, source.indent(owner))),)
            if isinstance(owner, LOOPS) and not before and len(block) > 1:
                above, _ = source.whole_lines(owner)
                yield Change(above, above, source.moved(statement, source.indent(owner))), Change(start, end, b"")
            if before and source.has_own_lines(before):
                inner = getattr(before, "orelse", None) or getattr(before, "body", None)
                if inner and source.has_own_lines(inner[-1]):
                    yield (Change(start, end, source.moved(statement, source.indent(inner[-1]))),)
                gone = Change(*source.whole_lines(before), b"")
                yield (
                    gone,
                    Change(start, end, b"".join(source.moved(it, source.indent(it)) for it in (statement, before))),
                )
                if isinstance(statement, LOOPS):
                    top, _ = source.whole_lines(statement.body[0])
                    yield gone, Change(top, top, source.moved(before, source.indent(statement.body[0])))
            if not hasattr(statement, "body"):
                yield source.without([statement])


def start_values(source: Source) -> Iterator[Change]:
    """A variable that starts from 0, or from beyond any value."""
    for node in source.statements:
        if isinstance(node, ast.Assign) and is_a_number(node.value):
            others = {b"0", b"10**18", b"-10**18"} - {source.text(node.value)}
            yield from (source.replaced(node.value, other) for other in sorted(others))


def is_a_number(node: ast.expr) -> bool:
    inner = node.operand if isinstance(node, ast.UnaryOp) else node
    return isinstance(inner, ast.Constant) and type(inner.value) in (int, float)


def read_names(source: Source) -> Iterator[tuple[ast.stmt, bytes]]:
    """Each name that is given something read from the input, or is a parameter, with its statement."""
    for node in source.statements:
        if isinstance(node, ast.Assign) and re.search(rb"input|read", source.text(node.value)):
            names = [it for it in ast.walk(node.targets[0]) if isinstance(it, ast.Name)]
            yield from ((node, source.text(name)) for name in names)


def sorts(source: Source) -> Iterator[Change]:
    """A list sorted once it has been read, filled or passed in, or sorted the other way."""
    places = [(node, name) for node, name in read_names(source) if re.search(rb"list|\[", source.text(node))]
    for node in source.statements:
        filled = re.findall(rb"(\w+)\.append", source.text(node)) if isinstance(node, LOOPS) else []
        places += [(node, name) for name in dict.fromkeys(filled)]
        if isinstance(node, ast.FunctionDef) and source.has_own_lines(node.body[0]):
            top, _ = source.whole_lines(node.body[0])
            for parameter in node.args.args:
                yield Change(
                    top, top, source.indent(node.body[0]) + parameter.arg.encode() + b".sort()" + source.newline
                )
    for node, name in places:
        _, end = source.whole_lines(node)
        for call in (b".sort()", b".sort(reverse=True)") if source.has_own_lines(node) else ():
            yield Change(end, end, source.indent(node) + name + call + source.newline)


def calls(source: Source) -> Iterator[Change]:
    """A call unwrapped, or a difference made absolute."""
    for node in source.nodes:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in UNWRAPPED:
            for argument in node.args:
                shape = b"(%s)" if isinstance(argument, ast.BinOp) else b"%s"
                yield source.replaced(node, shape % source.text(argument))
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub) and not is_a_number(node.right):
            yield source.replaced(node, b"abs(%s)" % source.text(node))


def sizes(source: Source) -> Iterator[Change]:
    """A constant made one of the values that were read."""
    names = dict.fromkeys(name for _, name in read_names(source))
    for node in source.nodes:
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value > 1:
            yield from (source.replaced(node, name) for name in names)


def like_tokens(source: Source, changes: Iterable[Change]) -> Iterator[Edit]:
    """One change made wherever the same text has it, and wherever on one line."""
    groups: dict[object, list[Change]] = {}
    for change in changes:
        old = source.data[change.start : change.end]
        if old:
            groups.setdefault((old, change.text), []).append(change)
            groups.setdefault((bisect_right(source.line_starts, change.start), old, change.text), []).append(change)
    yield from apart(groups.values())


def apart(groups: Iterable[list[Change]]) -> Iterator[Edit]:
    for group in map(sorted, groups):
        if len(group) > 1 and all(one.end <= other.start for one, other in zip(group, group[1:])):
            yield tuple(group)


def twins(source: Source, changes: Iterable[Change]) -> Iterator[Edit]:
    """One change made on lines that differ only in their names, or twice on one line: for the row and the column."""
    groups: dict[object, list[Change]] = {}
    for change in changes:
        number = min(bisect_right(source.line_starts, change.start), len(source.lines)) - 1
        before = source.data[source.line_starts[number] : change.start]
        line, opening, old, new = (
            WORD.sub(b"_", text).strip()
            for text in (source.lines[number], before, source.data[change.start : change.end], change.text)
        )
        groups.setdefault((line, opening, old, new), []).append(change)
        groups.setdefault((number, old, new), []).append(change)
    yield from apart(groups.values())


def without_debug_prints(source: Source) -> Iterator[Edit]:
    """Each way to drop every print but one, the last first. A loop that only prints goes whole."""

    def only_prints(node: ast.AST) -> bool:
        if isinstance(node, (ast.For, ast.If)):
            return all(map(only_prints, node.body + node.orelse))
        call = node.value if isinstance(node, ast.Expr) else None
        return isinstance(call, ast.Call) and source.text(call.func) in (b"print", b"pprint", b"pprint.pprint")

    printing = [node for node in source.nodes if isinstance(node, ast.stmt) and only_prints(node)]
    outermost = sorted((node for node in printing if source.parents[node] not in printing), key=source.start)
    for kept in reversed(outermost if len(outermost) > 1 else []):
        yield source.without([node for node in outermost if node is not kept])


def every_edit(source: Source) -> Iterator[Edit]:
    """An operator that is changed out of its kind, as in `i * 1`, is a freak, and comes late."""
    signs = list(operators(source))
    freaks = [it for it in signs if it.text in (b"*", b"=", b"+=")]
    likeliest = [it for it in signs if it not in freaks]
    likeliest += [*constants(source), *names(source, kindred=True), *start_values(source), *sorts(source)]
    likeliest += [*shared_rows(source), *terms(source), *calls(source), *sizes(source)]
    shifts = list(off_by_one(source))
    yield from ((change,) for change in likeliest + shifts + list(exits(source)))
    yield from statements(source)
    yield from dict.fromkeys([*like_tokens(source, likeliest), *twins(source, likeliest + shifts)])
    yield from ((change,) for change in [*freaks, *names(source, kindred=False)])
