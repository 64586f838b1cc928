"""`generate`: densities, limits, and the files that it writes."""

import os
from collections import Counter
from itertools import islice
from random import Random
from zipfile import ZipFile

import numpy
import pytest

from formal.errors import InputError
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.generate import generate


def walls(rows):
    return sum(row[1:-1].count("#") for row in rows[1:-1])


@pytest.mark.parametrize(
    ("size", "moves", "density", "expected"),
    [
        ((10, 10), None, 0, 0),
        ((10, 10), 12, 0.25, 16),
        ((7, 12), 0, 0.5, 25),
        ((5, 5), 3, 0.2, 2),
        ((30, 30), None, 0.1, 78),
    ],
)
def test_density_is_exact_to_the_cell_and_keeps_the_depth(size, moves, density, expected):
    boards, again = (list(islice(generate(*size, moves, Random(1), density=density), 5)) for _ in range(2))
    assert boards == again and len(set(boards)) == 5
    assert {walls(board.rows) for board in boards} == {expected}
    assert moves is None or {len(shortest_plan(board) or "") for board in boards} == {moves}


def test_densities_may_come_from_numpy():
    boards = generate(10, 10, None, Random(0), density=numpy.linspace(0, 0.5, 3))
    assert [walls(board.rows) for board in islice(boards, 4)] == [0, 16, 32, 0]


@pytest.mark.parametrize("density", [-0.1, 20, float("nan"), 0.99, "0.2", [], [0.1, None]])
def test_a_bad_density_is_refused_at_the_call(density):
    with pytest.raises(InputError, match="densit"):
        generate(10, 10, None, Random(0), density=density)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--density", "0.25"], [16]),
        (["--density", "25 %", "--count", 2], [16, 16]),
        (["--density", "0, .5", "--count", 3], [0, 32, 0]),
        (["--density", "0.5", "--density", "0.25"], [32, 16]),
        (["--density", "0-0.05"], [0, 1, 2, 3]),
        (["--density", "0..0.5", "--count", 3], [0, 16, 32]),
        (["--density", "25 - 50%", "--count", 2], [16, 32]),
        (["--density", "0.5:0", "--count", 1], [16]),
        (["--density", "0.9-1"], [58, 59, 60, 61]),
    ],
)
def test_densities_as_people_type_them(cli, words, expected):
    records = cli("generate", "--json", *words).json
    assert [walls(record["rows"]) for record in records] == expected
    assert [record["density"] for record in records] == [round(count / 64, 4) for count in expected]


def test_a_range_is_covered_evenly(cli):
    records = cli("generate", "--density", "0-0.5", "--count", 330, "--json").json
    assert Counter(walls(record["rows"]) for record in records) == dict.fromkeys(range(33), 10)
    assert len({tuple(record["rows"]) for record in records}) == 330


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *((["--density", typed], "from 0 to 1") for typed in ("20", "0,2", "-0.1", "", "nan", "0-.2-.4")),
        (["--density", "9" * 400], "from 0 to 1"),
        (["--density", "1"], "no room"),
        (["--density", "0.101-0.102"], "no 10x10 board"),
        (["--density", "0.1,0.2,0.3", "--count", 2], "too few"),
        (["--density", "0.1", "--designed"], "--designed"),
        (
            ["--density", "0", "--size", "3x5", "--count", 7],
            "--density 0: every layout was tried (boards found: 6)",
        ),
        (["--count", "9" * 23], "--count"),
        (["--count", 100_000_000, "--designed"], "--count"),
        (["--moves", "9" * 23], "placements"),
        (["--moves", 4000], "placements"),
        (["--size", "9" * 23 + "x5"], "size"),
        (["--problem", "9" * 23], "unknown problem"),
    ],
)
def test_bad_options_are_refused_with_their_cause(cli, tmp_path, words, cause):
    ran = cli("generate", *words, "-o", tmp_path / "tests")
    assert (ran.status, cause in ran.err, os.listdir(tmp_path)) == (2, True, [])


def test_replacing_a_file_is_said_and_a_failed_run_keeps_it(cli, tmp_path):
    path = tmp_path / "boards.txt"
    assert "replaced" not in cli("generate", "-o", path).err
    ran = cli("generate", "--seed", 1, "-o", path)
    assert (ran.status, "replaced" in ran.err) == (0, True)
    assert cli("generate", "--size", "3x5", "--count", 7, "-o", path).status == 2
    assert (path.read_text(), os.listdir(tmp_path)) == (cli("generate", "--seed", 1).out, ["boards.txt"])


def test_a_zip_holds_what_the_folder_would_and_is_never_replaced(cli, tmp_path):
    for name in ("tests", "tests.ZIP", "new/again.zip"):
        assert cli("generate", "--count", 10, "-o", tmp_path / name).status == 0
    with ZipFile(tmp_path / "tests.ZIP") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {path.name: path.read_bytes() for path in (tmp_path / "tests").iterdir()}
    assert list(zipped)[:3] == ["01.in", "01.out", "02.in"]
    assert cli("generate", "-o", tmp_path / "tests.ZIP").status == 2
    assert (tmp_path / "tests.ZIP").read_bytes() == (tmp_path / "new/again.zip").read_bytes()


def test_the_name_of_another_archive_does_not_become_a_folder(cli, tmp_path):
    assert (cli("generate", "-o", tmp_path / "tests.tar.gz").status, os.listdir(tmp_path)) == (2, [])
