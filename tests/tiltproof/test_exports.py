"""Each format, read by something other than its writer."""

import csv
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import igraph
import pytest

import tiltproof
from formal.board import Board
from tests.kit import FOUR, NEVER, ONE, of_depth
from tiltproof.views.graphs import FORMATS

STUCK = Board(["#######", "#R#B#O#", "#######"])
BOARDS = [ONE, FOUR, NEVER, STUCK, of_depth(0, seed=3), of_depth(10), of_depth(14)]


def graphml(path, _):
    graph = igraph.Graph.Read_GraphML(str(path))
    ids = graph.vs["id"]
    return ids[graph.vs.find(kind="start").index], [
        (ids[e.source], ids[e.target], e["move"]) for e in graph.es
    ]


def gexf(path, _):
    root = ElementTree.parse(path)
    start = next(
        n.get("id") for n in root.iterfind(".//{*}node") if n.find(".//*[@value='start']") is not None
    )
    edges = root.iterfind(".//{*}edge")
    return start, [(e.get("source"), e.get("target"), e.find(".//{*}attvalue").get("value")) for e in edges]


def node_link(path, _):
    data = json.loads(path.read_text(), parse_constant=pytest.fail)
    return data["graph"]["start"], [(edge["source"], edge["target"], edge["move"]) for edge in data["edges"]]


def dot(path, tool):
    data = json.loads(subprocess.run([tool("dot"), "-Tjson0", path], capture_output=True, check=True).stdout)
    nodes = data["objects"]
    for depth in {node.get("depth") for node in nodes} - {None, ""}:
        assert len({node["pos"].split(",")[0] for node in nodes if node.get("depth") == depth}) == 1
    start, edges = next(node for node in nodes if node.get("kind") == "start"), data.get("edges", [])
    assert sum(edge.get("shortest") == "1" for edge in edges) == int(start.get("to_win") or 0)
    return start["name"], [(nodes[e["tail"]]["name"], nodes[e["head"]]["name"], e["move"]) for e in edges]


def edge_list(path, _):
    edges = [
        (row["source"], row["target"], row["move"]) for row in csv.DictReader(path.read_text().splitlines())
    ]
    return edges[0][0] if edges else None, edges


def aldebaran(path, _):
    head, *lines = path.read_text().splitlines()
    start, count, _ = re.fullmatch(r"des \((\d+), (\d+), (\d+)\)", head).groups()
    parts = [
        re.fullmatch(r'\((\d+), "(?:(won|lost)\()?([LRUD])\)?", (\d+)\)', line).groups() for line in lines
    ]
    assert len(parts) == int(count)
    return start, [(here, end or there, move) for here, end, move, there in parts]


READERS = {
    ".graphml": graphml,
    ".gexf": gexf,
    ".json": node_link,
    ".dot": dot,
    ".csv": edge_list,
    ".aut": aldebaran,
}


@pytest.mark.parametrize("suffix", READERS)
def test_the_shortest_path_in_the_file_is_ours(cli, file, tool, tmp_path, suffix):
    for board in BOARDS:
        path = tmp_path / f"graph{suffix}"
        (summary,) = cli("graph", file(board), "-o", path, "--json").json
        start, edges = READERS[suffix](path, tool)
        assert len(edges) == summary["edges"]
        graph, plan = igraph.Graph.TupleList(edges, directed=True, edge_attrs="move"), None
        if edges and "won" in graph.vs["name"]:
            plan = "".join(graph.es[graph.get_shortest_path(start, "won", output="epath")]["move"])
            assert tiltproof.verify(board, problem=15653, answer=len(plan)).verdict == "agree"
        assert (plan and len(plan)) == summary["moves"]
        assert suffix in (".csv", ".aut") or "/".join(board.rows) in path.read_text()


def test_every_format_repeats_byte_for_byte(file, tmp_path):
    code = "import sys, pathlib, tiltproof as t; from tiltproof.views.graphs import *\n"
    code += "b, = t.read_boards(sys.argv[1])\n"
    code += "for suffix in FORMATS: write(b, t.build_graph(b), pathlib.Path(sys.argv[2] + suffix))"
    for run in "12":
        environment = os.environ | {"PYTHONHASHSEED": run, "SOURCE_DATE_EPOCH": run * 9}
        subprocess.run(
            [sys.executable, "-c", code, file(of_depth(7)), tmp_path / run], env=environment, check=True
        )
    for suffix in FORMATS:
        assert (tmp_path / f"1{suffix}").read_bytes() == (tmp_path / f"2{suffix}").read_bytes(), suffix
    assert b"lastmodified" not in (tmp_path / "1.gexf").read_bytes()


@pytest.mark.parametrize("words", [[], ["--all-starts"], ["--shortest"]])
def test_odd_graphs_can_be_drawn(cli, file, tmp_path, words):
    for suffix in (".svg", ".html", ".dot"):
        assert (
            cli(
                "graph", file(f"{STUCK}{NEVER}{FOUR}"), "--each", "-o", tmp_path / f"g{suffix}", *words
            ).status
            == 0
        )
    assert len(list(tmp_path.glob("g-[123].*"))) == 9


def test_several_boards_need_a_choice(cli, file, tmp_path):
    path, out = file(f"{ONE}{FOUR}"), tmp_path / "g.json"
    for command in ("graph", "certify"):
        ran = cli(command, path, "-o", out)
        assert (ran.status, "--board" in ran.err, out.exists()) == (2, True, False)
    assert [record["moves"] for record in cli("graph", path, "--json").json] == [1, 4]
    assert cli("graph", path, "--board", 2, "-o", out, "--json").json[0]["moves"] == 4
    assert cli("graph", path, "--board", 3).status == cli("graph", path, "-o", "g.xyz").status == 2


@pytest.mark.parametrize("name", ["g.png", "g.html"])
def test_large_pictures_are_refused_with_a_pointer(cli, file, tmp_path, name):
    ran = cli("graph", file(of_depth(3, size=(18, 18))), "--all-starts", "-o", tmp_path / name)
    assert (ran.status, ".graphml" in ran.err, (tmp_path / name).exists()) == (2, True, False)
