"""Many boards at once: the tables of `graph` and `ask`, the worked example, and the comparison plot."""

import csv
import io
import json
import re
import runpy
import shlex

import pytest

from formal.board import Board
from tests.kit import EXAMPLES, FOUR, NEVER, ONE


def table(ran):
    assert ran.status == 0
    return list(csv.DictReader(io.StringIO(ran.out)))


def test_a_row_for_each_board_with_its_source_and_keys(cli, file):
    records = [
        {"rows": FOUR.rows, "answer": 4, "name": 'a,"b"', "moves": 9, "input_moves": 8},
        {"rows": NEVER.rows, "answer": -1, "tags": ["구슬"], "hard": True},
    ]
    paths = file("\n".join(map(json.dumps, records)), "a.jsonl"), file(f"\n{ONE}", "b.txt")
    rows, lines = table(cli("graph", *paths, "--csv")), cli("graph", *paths, "--json").json
    sources = [f"{paths[0]}:1", f"{paths[0]}:2", f"{paths[1]}:2"]
    assert [row["source"] for row in rows] == [line["source"] for line in lines] == sources
    assert [(row["moves"], row["answer"], row["name"], row["tags"], row["hard"]) for row in rows] == [
        ("4", "4", 'a,"b"', "", ""),
        ("", "-1", "", '["구슬"]', "true"),
        ("1", "", "", "", ""),
    ]
    assert [lines[0][key] for key in ("moves", "input_moves", "input_input_moves")] == [4, 8, 9]
    assert rows[0]["rows"] == "/".join(FOUR.rows) and lines[1]["tags"] == ["구슬"]
    assert [int(row["states"]) for row in rows] == [sum(map(int, row["by_depth"].split())) for row in rows]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\n=1"])
def test_no_text_becomes_a_formula(cli, file, text):
    (row,) = table(cli("graph", file(json.dumps({"rows": ONE.rows, text: text}), "a.json"), "--csv"))
    assert row[f"'{text}"] == f"'{text}"


def test_one_table_holds_the_edges_of_all_boards(cli, file, tmp_path):
    path, edges = file(f"{FOUR}{NEVER}{ONE}"), tmp_path / "edges.csv"
    summaries = table(cli("graph", path, "-o", edges, "--csv"))
    header, *rows = edges.read_text().splitlines()
    assert header == "board,source,target,move" and len(rows) == sum(int(row["edges"]) for row in summaries)
    for number in [row["board"] for row in summaries]:
        assert table(cli("graph", path, "--board", number, "-o", edges, "--csv"))[0]["board"] == number
        alone = [f"{number},{row}" for row in edges.read_text().splitlines()[1:]]
        assert alone == [row for row in rows if row.startswith(f"{number},")]


def test_a_table_of_edges_is_whole_or_not_there(cli, file):
    edges = file("as it was", "edges.csv")
    ran = cli("graph", file(f"{ONE}{FOUR}"), "-o", edges, "--max-states", 3)
    assert (ran.status, ran.out, edges.read_text()) == (3, "", "as it was")


def test_each_makes_its_folder(cli, file, tmp_path):
    path = file(f"{ONE}{FOUR}")
    assert cli("graph", path, "--each", "-o", tmp_path / "a/b/g.dot").status == 0
    assert sorted(made.name for made in (tmp_path / "a/b").iterdir()) == ["g-1.dot", "g-2.dot"]
    assert "cannot make this folder" in cli("graph", path, "--each", "-o", path / "g.dot").err
    assert cli("graph", file("no board"), "--each", "-o", tmp_path / "c/g.dot").status == 2
    assert not (tmp_path / "c").exists()


def test_ask_prints_a_table(cli, file):
    records = [{"rows": NEVER.rows, "name": "=x"}, {"rows": FOUR.rows, "holds": "mine"}]
    words = "ask", "EF<=4 won or red(0,0)", file("\n".join(map(json.dumps, records)), "a.jsonl")
    ran = cli(*words, "--csv")
    rows = list(csv.DictReader(io.StringIO(ran.out)))
    columns = "board", "holds", "trace", "methods", "name", "input_holds"
    assert [[row[column] for column in columns] for row in rows] == [
        ["1", "false", "", "graph+oracle", "'=x", ""],
        ["2", "true", "RDRU", "graph+oracle", "", "mine"],
    ]
    assert ran.status == 1 and rows[0]["warnings"].startswith("red(0,0) is never true")
    assert rows[0].keys() == {key for line in cli(*words, "--json").json for key in line}
    header, _, second = ran.out.splitlines()
    assert cli(*words, "--csv", "--only", "holds").out.splitlines() == [header, second]
    assert [cli(*words, "--csv", other).status for other in ("--json", "--show")] == [2, 2]


def test_an_undecided_board_is_named(cli, file):
    ran = cli("graph", file(f"{ONE}{FOUR}"), "--csv", "--max-states", 3)
    assert (ran.status, "line 5" in ran.err, ran.err.count("raise --max-states")) == (3, True, 1)


def test_the_summary_says_whether_the_graph_can_be_won(cli, file):
    path = file(Board(["#######", "#RB.O.#", "#######"]))
    assert 'no node "won"' in cli("graph", path).out
    assert "other placements can win" in cli("graph", path, "--all-starts").out


def test_the_worked_example(cli, tmp_path, monkeypatch):
    script = EXAMPLES / "density/plot.py"
    generate, graph, plot = re.findall(r"^(?:tiltproof|python) (.*)", script.read_text(), re.M)
    assert all(line in (EXAMPLES.parent / "docs/exports.md").read_text() for line in (generate, graph))
    monkeypatch.chdir(tmp_path)
    assert cli(*shlex.split(generate.replace("1000", "200"))).status == 0
    *words, _, name = shlex.split(graph)
    (tmp_path / name).write_text(cli(*words).out)
    monkeypatch.setattr("sys.argv", shlex.split(plot))
    drawn = runpy.run_path(str(script))
    assert len(drawn["boards"]) == 200 and (tmp_path / "density.png").read_bytes().startswith(b"\x89PNG")
    states = drawn["states"].lines[0].get_ydata()
    assert states[4] > 2 * states[-1] and drawn["shares"][4] > drawn["shares"][-1]
