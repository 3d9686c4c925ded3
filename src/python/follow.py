"""Runs a student's program unchanged, and follows it line by line.

    python3 follow.py PROGRAM [ARGUMENT...] < REQUEST

It notes every change to every container, and afterwards asks which of them behaved as a search's
frontier does. referee/followed.h describes the request, and the record that this prints.
"""
from __future__ import annotations

import ast
import atexit
import builtins
import gc
import io
import itertools
import linecache
import operator
import os
import queue
import re
import reprlib
import sys
import tempfile
import threading
import traceback
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Dict, Iterator, NamedTuple, NoReturn, Tuple, Union

MOST_LINES = 40_000  # that are followed; the program then runs on alone
MOST_ITEMS = 10_000  # in one container, likewise
MOST_STEPS = 8_000_000  # turns of loops, and calls
MOST_OUTPUT = 4 << 20

Path = Tuple[int, ...]  # the way to a part of an item, as (1, 0) for x in (cost, (x, y))
Parts = Dict[Path, Union[int, str]]
Node = Union[Tuple[int, int], str, None]
Decoder = Callable[[Parts], Node]


# Running

class Stopped(BaseException):
    """Not an Exception, so that the program does not catch it by accident."""


class Outcome(NamedTuple):
    status: str  # ended, crashed, endless or flooded
    exit_status: int
    steps: int
    line: int  # at which it failed, or 0
    output: bytes
    errors: str


class LimitedOutput(io.FileIO):
    room = 0

    def write(self, data: Any) -> int:
        self.room -= len(data)
        if self.room < 0 <= self.room + len(data):
            raise Stopped("flooded")
        return len(data) if self.room < 0 else super().write(data)


class LastLines(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > 1 << 16:
            self.truncate(self.seek(0))
        return super().write(text)


def stop(*_: object, **__: object) -> NoReturn:
    raise Stopped("endless")


def count_steps(tree: ast.AST) -> None:
    """Steps are counted, and not seconds, so that a slow phone gives the same verdict."""
    for node in list(ast.walk(tree)):
        call = ast.Call(ast.Name("__step__", ast.Load()), [], [])
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.copy_location(call, node.target))
        elif isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, ast.copy_location(ast.Expr(call), node.body[0]))
    ast.fix_missing_locations(tree)


def explain(failure: BaseException, path: str, tree: ast.AST) -> int:
    """Prints it as Python would, and returns its line. An endless run is put down to its while."""
    frames = [one for one in traceback.extract_tb(failure.__traceback__) if one.filename == path]
    lines = [one.lineno or 0 for one in reversed(frames)] + [getattr(failure, "lineno", 0) or 0]
    if not isinstance(failure, Stopped):
        print("Traceback (most recent call last):\n" * bool(frames),
              *traceback.format_list(frames[-5:]),
              *traceback.format_exception_only(type(failure), failure), sep="", file=sys.stderr)
        return lines[0]
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    return next((loop.lineno for line in lines for loop in reversed(loops)
                 if loop.lineno <= line <= (loop.end_lineno or 0)), lines[0])


def execute(path: str, follower: Follower | None) -> tuple[str, int, int]:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    tree: ast.AST = ast.Pass()
    try:
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        count_steps(tree)
        code = compile(tree, path, "exec", dont_inherit=True)
        sys.settrace(follower.begin(tree) if follower else None)
        try:
            exec(code, vars(main))
        finally:
            sys.settrace(None)
            atexit._run_exitfuncs()
            sys.stdout.closed or sys.stdout.flush()
        return "ended", 0, 0
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
        return "crashed" if status else "ended", int(status), 0
    except BaseException as failure:
        return (str(failure) if isinstance(failure, Stopped) else "crashed", 1,
                explain(failure, path, tree))
    finally:
        vars(main).clear()


def run(path: str, given: str, most_steps: int, most_output: int,
        follower: Follower | None = None) -> Outcome:
    """Its streams are real files, since programs also read with open(0) and os.read."""
    steps = itertools.repeat(True, most_steps)
    setattr(builtins, "__step__", itertools.chain(steps, iter(stop, None)).__next__)
    # A page has no threads. Programs start one only to get a larger stack.
    for owner, name, function in ((threading.Thread, "start", lambda self: self.run()),
                                  (threading.Thread, "join", lambda *_: None),
                                  (threading, "stack_size", lambda *_: 0),
                                  (threading.Condition, "wait", stop)):
        setattr(owner, name, function)
    linecache.clearcache()
    for name in ("fileinput", "logging"):  # they would hold on to the last run's streams
        sys.modules.pop(name, None)
    streams, numbers = (sys.stdin, sys.stdout, sys.stderr), (os.dup(0), os.dup(1))
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as sink:
        source.write(given.encode())
        source.seek(0)
        os.dup2(source.fileno(), 0)
        os.dup2(sink.fileno(), 1)
        output, errors = LimitedOutput(1, "w", closefd=False), LastLines()
        output.room = most_output
        sys.stdin, sys.stderr = open(0, encoding="utf-8", closefd=False), errors
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(output), encoding="utf-8")
        status, exit_status, line = execute(path, follower)
        sys.setrecursionlimit(1000)
        sys.stdin, sys.stdout, sys.stderr = streams
        gc.collect()  # or a file that it left open would close the next run's stream
        for number, kept in enumerate(numbers):
            os.dup2(kept, number)
            os.close(kept)
        sink.seek(0)
        return Outcome(status, exit_status, most_steps - operator.length_hint(steps), line,
                       sink.read(), "" if errors.closed else errors.getvalue())


# Following

def fields_of(thing: object) -> dict[str, object]:
    """Of an object of one of the program's own classes; otherwise none."""
    if type(thing).__module__ != "__main__" or isinstance(thing, tuple):
        return {}
    return getattr(thing, "__dict__", None) or {
        name: getattr(thing, name, None) for name in getattr(thing, "__slots__", ())}


def parts_of(item: object, path: Path = ()) -> Parts:
    """The numbers and names near its start, and at its end, where a path has its newest node."""
    if isinstance(item, complex):
        item = (int(item.real), int(item.imag))
    if isinstance(item, str) and re.fullmatch(r"-?\d+, ?-?\d+", item):
        item = tuple(map(int, item.split(",")))
    if isinstance(item, (int, str)):
        return {path: item}
    inner = item if isinstance(item, (list, tuple)) else list(
        itertools.islice((item if isinstance(item, dict) else fields_of(item)).values(), 6))
    parts: Parts = {}
    for index in [*range(min(len(inner), 6)), -1] if inner and len(path) < 3 else []:
        parts.update(parts_of(inner[index], (*path, index)))
    return parts


class Shortener(reprlib.Repr):
    def repr_instance(self, thing: object, level: int) -> str:
        fields = fields_of(thing) or (isinstance(thing, tuple) and dict(enumerate(thing)))
        if isinstance(thing, (dict, queue.Queue)):
            return self.repr1(dict(thing) if isinstance(thing, dict) else list(thing.queue), level)
        if not fields:
            return super().repr_instance(thing, level)
        return type(thing).__name__ + self.repr1(tuple(fields.values()), level)

    def repr_dict(self, thing: dict[Any, Any], level: int) -> str:
        pairs = [f"{self.repr1(key, level - 1)}: {self.repr1(value, level - 1)}"
                 for key, value in itertools.islice(thing.items(), self.maxlist if level else 0)]
        return "{" + ", ".join(pairs + ["..."] * (len(thing) > len(pairs))) + "}"


shortener = Shortener()
shortener.maxlevel = 3
shortener.maxlist = shortener.maxdeque = shortener.maxset = 8


def name_called(call: ast.Call) -> str:
    return ast.unparse(call.func).split(".")[-1]


class Change(NamedTuple):
    moment: int
    kind: str  # had (when first seen), add, remove, read, set, call or return
    holder: int  # the container's id, or that of a function's code
    item: object
    parts: Parts
    value: object = True


class Follower:
    """A moment is one line that has run."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.moments: list[tuple[int, list[str]]] = []  # the line, and the record's lines for it
        self.changes: list[Change] = []
        self.copies: dict[int, tuple[Any, Any]] = {}  # each container stays, so its id is its own
        self.names: dict[int, dict[str, None]] = defaultdict(dict)
        self.shown: dict[str, tuple[object, str]] = {}
        self.readings: dict[int, CodeType] = {}
        self.recursive: set[str] = set()
        self.line = 0
        self.is_resumed = self.is_cut = False

    def begin(self, tree: ast.AST) -> Any:
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and any(
                    isinstance(call, ast.Call) and name_called(call) == node.name
                    for call in ast.walk(node)):
                self.recursive.add(node.name)
            elif isinstance(node, ast.For):
                self.add_reading(node.lineno, node.iter, node.target)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Subscript):
                self.add_reading(node.lineno, node.value.value, node.targets[0])
        return self.trace

    def add_reading(self, line: int, source: ast.expr, target: ast.expr) -> None:
        """`for u in layer` and `u = queue[head]` take an item without removing it."""
        while isinstance(source, ast.Call):
            name = name_called(source)
            if name in ("items", "enumerate") and isinstance(target, ast.Tuple):
                target = target.elts[0 if name == "items" else -1]
            source = source.args[0] if source.args else getattr(source.func, "value", source.func)
        both = f"({ast.unparse(source)}, {ast.unparse(target)})"
        if re.fullmatch(r"\([\w.]+, [\w,() *]+\)", both):
            self.readings[line] = compile(both, "", "eval")

    def note(self, kind: str, holder: object, item: object, value: object = True) -> None:
        moment = len(self.moments)
        self.changes.append(Change(moment, kind, id(holder), item, parts_of(item), value))

    def compare(self, holder: Any) -> bool:
        """Notes how it differs from its copy, and returns whether it does."""
        is_new = id(holder) not in self.copies
        old = [] if is_new else self.copies[id(holder)][1]
        if not is_new and holder == old:
            return False
        self.is_cut |= len(holder) > MOST_ITEMS
        is_list = isinstance(holder, (list, bytearray))
        if is_list and len(holder) == len(old):
            for index in itertools.compress(itertools.count(), map(operator.ne, holder, old)):
                row, before = holder[index], old[index]
                if not (isinstance(row, list) and isinstance(before, list)):
                    self.note("set", holder, index, row)
                for column, (now, then) in enumerate(zip(row, before)) if type(row) is list else ():
                    if now != then:
                        self.note("set", holder, (index, column), now)
        else:
            items = self.copies[id(holder)][0][1] if not is_new else []
            for kind, some, others in (("remove", items, holder), ("add", holder, items)):
                matched = Counter(map(id, others))
                matched.subtract(map(id, some))
                for item in reversed([item for item in reversed(list(some))
                                      if matched[id(item)] < 0 and not matched.update([id(item)])]):
                    self.note("had" if is_new else kind, holder, item,
                              dict.get(holder, item) if isinstance(holder, dict) else True)
            for key, value in holder.items() if isinstance(holder, dict) else ():
                if key in old and old[key] is not value:
                    self.note("set", holder, key, value)
        self.copies[id(holder)] = ((holder, list(holder)), [
            row.copy() if type(row) is list else row for row in holder
        ] if isinstance(holder, list) else holder.copy())
        return True

    def look(self, name: str, value: object, scope: str, depth: int = 0) -> bool:
        """Compares the containers in a variable. Returns whether it may have changed."""
        value = value.queue if isinstance(value, queue.Queue) else value
        if isinstance(value, (list, deque, set, dict, bytearray)):
            self.names[id(value)][f"{scope if depth == 0 else ''} {name}"] = None
            last = next(reversed(value.values() if isinstance(value, dict) else value), None) if (
                not isinstance(value, set)) else None
            is_deeper = isinstance(last, (dict, set)) or bool(fields_of(last)) or (
                isinstance(last, list) and not isinstance(value, list))  # than its copy goes
            return self.compare(value) or is_deeper
        fields = fields_of(value) if depth < 2 else {}
        for field, inner in fields.items():
            self.look(f"{name}.{field}", inner, scope, depth + 1)
        return bool(fields)

    def close_moment(self, frame: FrameType) -> None:
        count = len(self.changes)
        own = dict(frame.f_locals)
        own.update((f"self.{name}", value) for name, value in fields_of(own.get("self")).items())
        shown: dict[str, tuple[object, str]] = {}
        for name, value in {**frame.f_globals, **own}.items():
            if name.startswith("__") or callable(value) or isinstance(value, ModuleType):
                continue
            is_local = name in own and name.isidentifier()
            has_changed = self.look(name, value, frame.f_code.co_name if is_local else "")
            before = self.shown.get(name)
            if name in own and name != "self":
                is_same = before and before[0] is value and not has_changed
                shown[name] = before if before and is_same else (value, shortener.repr(value))
        if self.line in self.readings:
            try:
                self.note("read", *eval(self.readings[self.line], frame.f_globals, own))
            except NameError:  # the loop had nothing to go through
                pass
        lines = [f"unset {name}" for name in self.shown if name not in shown]
        lines += [f"set {name}\t{text}" for name, (_, text) in shown.items()
                  if name not in self.shown or self.shown[name][1] != text]
        if self.line and (not self.is_resumed or len(self.changes) > count):
            self.moments.append((self.line, lines))
            self.shown = shown

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        is_hidden = re.fullmatch(r"<(?!module).*|__(?!init__).*", code.co_name)  # as <lambda>
        if code.co_filename != self.path or is_hidden:
            return None
        try:
            if event == "call" and code.co_name in self.recursive:
                self.names[id(code)][f" the calls of {code.co_name}"] = None
                given = [frame.f_locals[name] for name in code.co_varnames[:code.co_argcount]
                         if name != "self"]
                self.note("call", code,
                          tuple(one for one in given if not isinstance(one, (list, dict, set))))
            if event in ("line", "return"):
                self.close_moment(frame)
            if event == "return" and code.co_name in self.recursive:
                self.note("return", code, None)
        except Exception:  # its own __eq__ failed, or it is out of stack; neither is its error
            self.is_cut = True
        if event != "exception":
            self.is_resumed = event == "return"
            caller = frame.f_back
            self.line = frame.f_lineno if event != "return" else (
                caller.f_lineno if caller and caller.f_code.co_filename == self.path else 0)
        self.is_cut |= len(self.moments) >= MOST_LINES
        if self.is_cut:
            sys.settrace(None)
        return self.trace

    def groups(self) -> Iterator[tuple[str, list[Change]]]:
        """Containers that ever had one name, as a layer and the next do, count as one."""
        leaders: dict[str, str] = {}

        def leader(name: str) -> str:
            while leaders.setdefault(name, name) != name:
                name = leaders[name]
            return name
        for first, *others in self.names.values():
            for other in others:
                leaders[leader(other)] = leader(first)
        grouped = defaultdict(list)
        for change in self.changes:
            if change.holder in self.names:
                grouped[leader(next(iter(self.names[change.holder])))].append(change)
        for changes in grouped.values():
            names = {name.partition(" ")[2]: None for holder in {one.holder: 0 for one in changes}
                     for name in self.names[holder]}
            yield ", ".join(list(names)[:2]), changes


# Finding the frontier

class Space:
    def __init__(self, text: str) -> None:
        size, *rows = text.splitlines()
        self.width, self.height, self.is_depth_first = map(int, size.split())
        table = [[self.node_named(name) for name in row[1:].split("\t")] for row in rows]
        self.neighbours = {node: set(others) for node, *others in table}
        self.starts, self.goals = ({one[0] for one, row in zip(table, rows) if row[0] == mark}
                                   for mark in "SG")

    def node_named(self, name: str) -> Node:
        return (int(name.split(",")[0]), int(name.split(",")[1])) if self.width else name

    def closeness(self, a: Node, b: Node) -> int:
        """A faulty search may step diagonally, into a wall or off the map."""
        if b in self.neighbours.get(a, ()):
            return 3
        if isinstance(a, tuple) and isinstance(b, tuple):
            return int(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1)
        return int(a in self.neighbours.get(b, ()))

    def decoders(self, sample: Parts, x_is_first: bool) -> Iterator[Decoder]:
        """Each way in which an item like this one may stand for a node."""
        def pair(x: Path, y: Path, border: int) -> Decoder:
            return lambda parts: (a - border, b - border) if isinstance(
                a := parts.get(x), int) and isinstance(b := parts.get(y), int) else None

        def flat(path: Path, stride: int, border: int) -> Decoder:
            return lambda parts: (a % stride - border, a // stride - border) if isinstance(
                a := parts.get(path), int) else None

        def named(path: Path, first: int) -> Decoder:
            return lambda parts: str(a + first) if isinstance(a := parts.get(path), int) else a

        for border, path in itertools.product((0, 1), sample):
            after = path and (*path[:-1], path[-1] + 1)
            if self.width and path and path[-1] >= 0 and after in sample:
                yield from [pair(path, after, border),
                            pair(after, path, border)][::1 if x_is_first else -1]
        for border, path in itertools.product((0, 1), sample):
            yield flat(path, self.width + 2 * border, border) if self.width else named(path, border)


@dataclass(eq=False)
class Entry:
    """One stay of an item in a container."""
    put: Change
    parent: Entry | None  # that was taken last; none at the start of a search
    has_children: bool = False


Move = Tuple[int, str, Entry]  # the moment, and put, pop or return


def moves_of(changes: list[Change], lines: list[int], reader: int) -> list[Move]:
    """An item is taken by the line `reader`, or if that is 0, by being removed."""
    removed = Counter(change.moment for change in changes if change.kind == "remove")
    moves: list[Move] = []
    waiting: list[Entry] = []
    current = None
    for change in changes:
        kind, moment = change.kind, min(change.moment, len(lines) - 2)
        if kind == "had" and any(one.put.item is change.item and one.put.holder != change.holder
                                 for one in waiting):
            continue  # as after `queue = queue[1:]`
        if kind in ("had", "add", "call"):
            if not waiting and (kind == "call" or not moves or lines[moment] == lines[moves[0][0]]):
                current = None
            waiting.append(Entry(change, current))
            moves.append((moment, "put", waiting[-1]))
            if current:
                current.has_children = True
        if kind == "call":
            moves.append((moment, "pop", current := waiting[-1]))
        elif kind == "return" and waiting:
            moves.append((moment, "return", waiting.pop()))
            current = waiting[-1] if waiting else None
        elif (kind == "read" and lines[moment] == reader) or (
                kind == "remove" and not reader and removed[change.moment] == 1):
            for entry in waiting:
                if entry.put.item is change.item or (kind == "read" and
                                                     entry.put.parts == change.parts):
                    moves.append((moment, "pop", current := entry))
                    waiting.remove(entry)
                    break
    return moves


class Frontier:
    """One guess: these moves, with their items read in this way."""

    def __init__(self, name: str, moves: list[Move], decode: Decoder, space: Space) -> None:
        self.name, self.moves = name, moves
        self.nodes = {entry: decode(entry.put.parts) for _, _, entry in moves}
        # Many right programs push any neighbour, and pass over walls and repeats at the pop.
        self.idle = set(self.nodes)
        seen: set[Node] = set()
        fits: dict[Node, int] = {}
        popped = [entry for _, verb, entry in moves if verb == "pop"]
        pops = [moment for moment, verb, _ in moves if verb == "pop"]
        late = set(self.nodes).difference(popped)
        # One that checks its pushes, but lets index -1 through, is at fault there.
        strangers = set(self.nodes.values()).difference(space.neighbours)
        wraps = all(isinstance(node, tuple) and min(node) < 0 for node in strangers)
        for entry in popped + [entry for entry in self.nodes if entry in late]:
            node = self.nodes[entry]
            if not entry.parent and entry.put.moment > pops[0]:
                seen = set()  # a search from the next tower
            if wraps and node in strangers and not entry.has_children:
                self.idle.remove(entry)
            elif entry.has_children or (node in space.neighbours and node not in seen):
                self.idle.remove(entry)
                fit = space.closeness(self.nodes[entry.parent], node) if entry.parent else 0
                fit = 3 if not entry.parent and node in space.starts | space.goals else fit or (
                    1 if seen & space.neighbours.get(node, set()) else -2)
                fits.setdefault(node, fit)
            seen.add(node)
        # A search from one tower after another may stop short where an earlier one was nearer.
        self.restart = next((entry for entry in popped if not entry.parent and
                             entry.put.moment > pops[0]), None)
        self.is_judged = self.nodes[popped[0]] in space.starts
        self.score = sum(fits.values())
        self.fits = 3 * sum(fit < 0 for fit in fits.values()) <= len(fits)


def find_frontier(follower: Follower, space: Space, x_is_first: bool) -> Frontier | None:
    """None unless some container starts at a start, and grows by neighbours of what left it."""
    guesses = []
    lines = [line for line, _ in follower.moments] + [0]
    for name, changes in follower.groups():
        # A layer may be read by several loops, of which only one searches.
        for reader in sorted({lines[one.moment] for one in changes if one.kind == "read"} | {0}):
            moves = moves_of(changes, lines, reader)
            first: Parts = next((one.put.parts for _, verb, one in moves if verb == "pop"), {})
            # Any list of the towers is read, so reading alone proves nothing.
            if reader and not any(entry.parent for _, _, entry in moves) and len(
                    {change.holder for change in changes}) == 1:
                continue
            guesses += [(guess.score, not reader, guess) for guess in (
                Frontier(name, moves, decode, space) for decode in space.decoders(first, x_is_first)
                if decode(first) in space.starts | space.goals) if guess.fits]
    return max(guesses, key=lambda guess: guess[:2])[2] if guesses else None


def find_marks(follower: Follower, space: Space, frontier: Frontier | None,
               x_is_first: bool) -> list[tuple[Change, Node]]:
    """What the program keeps of each node: the container that changes as the frontier does."""
    moves = frontier.moves if frontier else []
    pops = {moment for moment, verb, _ in moves if verb == "pop"}
    step_of = list(itertools.accumulate(i in pops for i in range(len(follower.moments) + 1)))
    touched = {(step_of[moment], frontier.nodes[entry]) for moment, _, entry in moves if frontier}
    best: tuple[float, list[tuple[Change, Node]]] = (0, [])
    for name, changes in follower.groups():
        kinds = {change.kind for change in changes}
        is_keyed = isinstance(follower.copies.get(changes[0].holder, [0, 0])[1], (set, dict))
        changes = [change for change in changes if change.kind == "set" or (
            change.kind != "read" and (is_keyed or bool(frontier) and "set" not in kinds))]
        if not changes or (frontier and name == frontier.name) or "call" in kinds:
            continue
        for decode in space.decoders(changes[-1].parts, x_is_first and is_keyed):
            marks = [(change, decode(change.parts)) for change in changes]
            hits = {node for change, node in marks if node in space.neighbours and (
                (step_of[change.moment], node) in touched if frontier else change.kind != "had")}
            misses = {node for change, node in marks if change.kind != "had"} - hits
            score = len(hits) - len(misses) + 0.5 * (type(changes[-1].value) is int)
            best = (score, marks) if score > best[0] and hits else best
    return best[1]


def name_of(node: Node) -> str:
    return f"{node[0]},{node[1]}" if isinstance(node, tuple) else node or "?"


def write_moves(frontier: Frontier, space: Space, moments: list[tuple[int, list[str]]]) -> None:
    numbers = {entry: number for number, entry in enumerate(frontier.nodes)}
    is_judged = True
    for moment, verb, entry in frontier.moves:
        lines, name = moments[moment][1], name_of(frontier.nodes[entry])
        is_call = entry.put.kind == "call"
        if verb == "put":
            lines.append(f"put {name}\t{shortener.repr(entry.put.item)}")
        if verb == ("return" if is_call else "pop"):
            lines.append(f"take {numbers[entry]}")
        if verb == "pop":
            lines.append(f"step {name}")
        if is_judged and entry not in frontier.idle and (verb == "pop" or (
                verb == "put" and not (is_call and space.is_depth_first))):
            lines.append(f"{'push' if verb == 'put' else 'pop'} {name}")
        is_judged &= not (entry is frontier.restart and verb == "pop")


def write_marks(marks: list[tuple[Change, Node]], moments: list[tuple[int, list[str]]]) -> None:
    holder = 0
    for change, node in marks:
        lines, value = moments[min(change.moment, len(moments) - 1)][1], change.value
        lines += ["unmark"] * (change.holder != holder)
        holder = change.holder
        if change.kind == "remove" or value is False or (
                isinstance(value, (int, float)) and not 0 <= value < 10 ** 9):
            lines.append(f"unmark {name_of(node)}")
        else:
            label = str(value) if type(value) in (int, float, str) else ""
            lines.append(f"mark {name_of(node)}\t{label if len(label) < 7 else ''}")


def follow(path: str, request: str) -> tuple[str, Outcome]:
    described, _, given = request.partition("\f\n")
    space, follower = Space(described), Follower(path)
    outcome = run(path, given, MOST_STEPS, MOST_OUTPUT, follower)
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        source = file.read()
    moments = follower.moments
    if outcome.status != "ended" and (not moments or outcome.line not in (0, moments[-1][0])):
        moments.append((outcome.line, []))
    x_is_first = bool(re.search(r"[xX]\w*, *\w*[yY]\b", source))
    frontier = find_frontier(follower, space, x_is_first)
    lines = ["followed", *(f"source {one.expandtabs(4)}" for one in source.rstrip().split("\n"))]
    if frontier:
        write_moves(frontier, space, moments)
        lines += [f"frontier {frontier.name}", *["unjudged"] * (not frontier.is_judged)]
        lines += ["restarts"] * bool(frontier.restart) + ["layers"] * any(
            one.parent and one.parent.put.holder != one.put.holder for one in frontier.nodes)
    write_marks(find_marks(follower, space, frontier, x_is_first), moments)
    lines += ["cut"] * follower.is_cut
    if outcome.status != "ended" and outcome.line:
        lines.append("failure " + {"endless": "The program does not end.",
                                   "flooded": "The program prints without end."}.get(
            outcome.status, outcome.errors.strip().rpartition("\n")[2]))
    for line, changed in moments:
        lines += [f"line {line}", *changed]
    return "".join(line.replace("\n", " ") + "\n" for line in lines), outcome


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # which the program's own will replace
    del sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    record = follow(sys.argv[0], sys.stdin.buffer.read().decode())[0]
    sys.stdout.buffer.write(record.encode(errors="replace"))
