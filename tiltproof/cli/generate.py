"""`tiltproof generate`."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random

import click

from formal import problems
from formal.board import Board
from formal.errors import InputError
from formal.files import replacing
from formal.messages import Message
from formal.problems import Problem
from formal.reader.sources import BOARD_SUFFIXES
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.density import densities_between, density_of
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.cli.rules import RuleOptions
from tiltproof.views import text

HELP = """Make boards of a size, depth or wall density, or tests for a judge.

  tiltproof generate --size 7x9 --moves 10 --count 5
  tiltproof generate --density 0-0.5 --count 1000 -o boards.jsonl
  tiltproof generate --designed --count 200 -o tests
  tiltproof generate --package --problem 15644 -o marbles.zip
  tiltproof generate --package --max-moves 14 --max-size 16x16 -o marbles.zip
"""
OUTPUT = "A new folder or .zip for numbered .in/.out pairs, or a .jsonl, .txt or .in file."
DENSITY = "The share of inner cells that are walls: 0.2, several (0.1,0.3) or a range (0-0.5)."
PACKAGE = "Write -o as an ICPC/Kattis problem package; of 100 designed boards, unless told otherwise."
MOST_BOARDS = 10_000_000
PACKAGE_BOARDS, MOST_PACKAGE_BOARDS = 100, 10_000
LIST_SUFFIXES = (".jsonl", ".txt", ".in")
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zst")
SHARE = r"(?:[0-9]+\.[0-9]+|\.?[0-9]+)"
RANGE_MARK = r"\s*(-|\.\.|[:~\u2013])\s*"


@click.command(help=HELP)
@click.option("--size", metavar="HxW", help="The largest that the rules allow if unset.")
@click.option(
    "--moves", type=click.IntRange(-1), metavar="N", help="The exact fewest tilts; -1 for unsolvable."
)
@declare.repeated("--density", metavar="D", help=DENSITY)
@click.option(
    "--count",
    type=click.IntRange(1, MOST_BOARDS),
    metavar="N",
    help="In all. If unset: 1 a density, or all designed boards.",
)
@declare.flag("--designed", help="The boards of check, best first.")
@declare.flag("--package", help=PACKAGE)
@declare.file("--output", "-o", metavar="PATH", help=OUTPUT)
@declare.problem
@declare.max_moves
@declare.max_size
@declare.seconds("--time-limit", help="A package's time for one board; 2 if unset.")
@declare.seconds("--seconds", default=20.0, help="Give up after so long with no new board.")
@declare.seed
@declare.json
def command(
    size: str | None,
    moves: int | None,
    density: list[str],
    count: int | None,
    designed: bool,
    package: bool,
    output: Path | None,
    number: int,
    max_moves: int | None,
    max_size: str | None,
    time_limit: float | None,
    seconds: float,
    seed: int,
    as_json: bool,
) -> Status:
    problem = RuleOptions(number, max_moves, max_size, time_limit).with_time_as_rule().to_problem()
    drawn = bool(size or moves is not None or density)
    if designed and drawn:
        raise InputError(Message("--designed takes none of --size, --moves and --density"))
    if time_limit and not package:
        raise InputError(Message("--time-limit is for --package; --seconds limits the search for boards"))
    if package and count and count > MOST_PACKAGE_BOARDS:
        raise InputError(Message("--count is {most:,} at most for a package", most=MOST_PACKAGE_BOARDS))
    height, width = common.parse_size(size) if size else problem.max_size
    if (package or max_size) and not problem.allows_size(height, width):
        raise InputError(
            Message(
                "--size {size} is larger than the rules allow, which is {most}; --max-size sets that",
                size=f"{height}x{width}",
                most="{}x{}".format(*problem.max_size),
            )
        )
    if designed:
        boards = _designed(problem, count, seed)
    elif package and not drawn:
        boards = _designed(problem, count or PACKAGE_BOARDS, seed)
    else:
        boards = _drawn(height, width, moves, density, count, Random(seed), seconds)
    path = None if str(output) == "-" else output
    if package:
        _write_package(boards, problem, path)
    elif path is None:
        for board in boards:
            print(_entry(board, problem, as_json), end="")
    elif path.suffix.lower() in LIST_SUFFIXES:
        _write_list(boards, problem, path)
    else:
        _write_pairs(boards, problem, path)
    return Status.FINE


def _designed(problem: Problem, count: int | None, seed: int) -> Iterator[Board]:
    from solvers.testcases import suite
    from solvers.testcases.variants import untested_limit

    if caveat := untested_limit(problem):
        common.note(caveat)
    if not count:
        return iter(suite.designed(problem))
    boards = islice(suite.suite(problem, seed), count)
    return iter(dict.fromkeys(boards)) if problem.is_variant else boards  # a small size runs out of boards


def _drawn(
    height: int,
    width: int,
    moves: int | None,
    density: list[str],
    count: int | None,
    rng: Random,
    seconds: float,
) -> Iterator[Board]:
    from solvers.testcases.generate import UNSOLVABLE, generate

    if moves == 0:
        raise InputError(Message("no board needs 0 tilts; --moves -1 gives unsolvable ones"))
    shares = _parse_densities(",".join(density), height, width, count) if density else None
    boards = generate(height, width, UNSOLVABLE if moves == -1 else moves, rng, seconds, shares)
    return islice(boards, count or (len(shares) if shares else 1))


def _parse_densities(typed: str, height: int, width: int, count: int | None) -> list[float]:
    """
    >>> _parse_densities("0.1, 25%", 10, 10, None), _parse_densities("25-50%", 10, 10, 2)
    ([0.1, 0.25], [0.25, 0.5])
    """
    items = re.findall(r"[^\s,;]+", re.sub(RANGE_MARK, "-", re.sub(r"\s+%", "%", typed))) or [""]
    shares = []
    for item in items:
        ends = _parse_ends(item)
        if not ends or max(ends) > 1:
            raise InputError(
                Message(
                    "--density takes a share from 0 to 1 (0.2 or 20%), several (0.1,0.3) or a range (0-0.5), "
                    "not {typed!r}",
                    typed=typed,
                )
            )
        if len(ends) == 1:
            shares += ends
        else:
            most = max(1, (count or MOST_BOARDS) // len(items))
            shares += densities_between(height, width, min(ends), max(ends), most)
    if count and count < len(shares):
        raise InputError(
            Message(
                "--count {count} is for all densities together, and too few for {densities}",
                count=count,
                densities=len(shares),
            )
        )
    return shares


def _parse_ends(item: str) -> list[float]:
    """One share, the two ends of a range, or nothing if the item is neither."""
    if not re.fullmatch(f"{SHARE}%?(-{SHARE}%?)?", item):
        return []
    return [float(digits) / (100 if "%" in item else 1) for digits in re.findall(SHARE, item)]


def _entry(board: Board, problem: Problem, as_json: bool) -> str:
    if not as_json:
        return str(board)
    answer = problems.Solution(problem, shortest_plan(board)).answer
    return json.dumps({"rows": board.rows, "answer": answer, "density": round(density_of(board), 4)}) + "\n"


def _write_list(boards: Iterable[Board], problem: Problem, path: Path) -> None:
    """Scripts make such a file anew, so an old one is replaced, and that is said."""
    existed, as_json = path.is_file(), path.suffix.lower() == ".jsonl"
    with replacing(path) as stream:
        stream.writelines(_entry(board, problem, as_json).encode() for board in boards)
    common.note(f"wrote {path}, which replaced an existing file" if existed else f"wrote {path}")


def _write_pairs(boards: Iterable[Board], problem: Problem, path: Path) -> None:
    from solvers.testcases.pairs import write_pairs

    if _names_another_format(path):
        raise InputError(
            Message("{path}: give a folder, or a file that ends in .zip, .jsonl, .txt or .in", path=path)
        )
    common.note(f"wrote {text.count(write_pairs(boards, problem, path), 'pair')} to {path}")


def _write_package(boards: Iterable[Board], problem: Problem, path: Path | None) -> None:
    from solvers.testcases.package import has_short_name, write_package
    from tiltproof.views.statement import package_statements

    if path is None or _names_another_format(path):
        raise InputError(Message("--package needs -o with a new folder, or a file that ends in .zip"))
    contents = write_package(boards, problem, path, *package_statements(problem))
    common.note(
        f"wrote a package for problem {problem.number} to {path}: "
        f"{text.count(contents.secret, 'secret test')}, "
        f"{contents.accepted} accepted and {contents.wrong} wrong submissions"
    )
    if contents.added:
        common.note(
            f"added {text.count(contents.added, 'designed board')}, so that every wrong submission fails"
        )
    if not has_short_name(path):
        common.note("warning: the format allows only a-z and 0-9 in a package's name; rename it before use")


def _names_another_format(path: Path) -> bool:
    return (
        bool(path.suffix) and path.suffix.lower() in (*BOARD_SUFFIXES, *OTHER_ARCHIVES) and not path.is_dir()
    )
