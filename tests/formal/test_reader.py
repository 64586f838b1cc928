import json
import tracemalloc
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formal.board import Board
from formal.errors import InputError
from formal.reader import ReadError, from_bytes, from_paths
from formal.reader.decode import detect
from solvers.testcases.layouts import random_board
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, some_boards

POCKET = Board(["#####", "#R.O#", "#####", "#####", "#.B.#", "#####"])
BOARDS = [FOUR, ONE, POCKET, NEVER.transposed(), *some_boards(12)]


def read(text):
    return [case.board for case in from_bytes(text if isinstance(text, bytes) else text.encode())]


def each_line(before, after=""):
    return lambda text: "".join(before + line + after + "\n" for line in text.splitlines())


def each_row(change):
    return lambda text: "".join((change(x) if "#" in x else x) + "\n" for x in text.splitlines())


def rows_of(text):
    return [line for line in text.splitlines() if "#" in line]


FORMS = {
    "plain": str,
    "blank between": lambda text: text + "\n",
    "double spaced": each_line("", "\n"),
    "hash comment": each_line("# "),
    "hash and quote": each_line("> ## "),
    "slashes": each_line("//"),
    "block comment": lambda text: "/*\n" + each_line(" * ")(text) + " */\n",
    "sql comment": each_line("-- "),
    "log prefix": lambda text: each_line("[INFO] case: ")(text) + "done\n",
    "line numbers": lambda text: "".join(f"{n} | {x}\n" for n, x in enumerate(rows_of(text), 8)) + "ok\n",
    "trailing space": each_line("\t", " \t"),
    "carriage returns": lambda text: text.replace("\n", "\r"),
    "spaced": each_row(" ".join),
    "tabs": each_row("\t".join),
    "csv": each_row(",".join),
    "markdown table": each_row(lambda row: f"| {' | '.join(row)} |"),
    "markdown escapes": each_row(lambda row: "\\" + row),
    "inline code": each_line("`", "`  "),
    "html": each_line("<p>", "<br/></p>"),
    "full width": each_row(lambda row: "".join(chr(ord(cell) + 0xFEE0) for cell in row)),
    "ellipsis": lambda text: text.replace("...", "…"),
    "colour codes": lambda text: text.replace("R", "\x1b[31mR\x1b[0m"),
    "zero width": each_line("\u200b"),
    "lower case": str.lower,
    "one line": lambda text: text.replace("\n", " ") + "\n",
    "slashes between": lambda text: "try `" + "/".join(rows_of(text)) + "` next\n",
    "string literal": lambda text: f"data = {text!r}\n",
    "triple quotes": lambda text: f'data = """{text.rstrip()}"""\n',
    "list": lambda text: f"grid = {rows_of(text)}\n",
    "list of lists": lambda text: f"grid = {[list(row) for row in rows_of(text)]}\n",
    "array": lambda text: "String[] g = {\n" + each_line('  "', '",')("\n".join(rows_of(text))) + "};\n",
    "calls": lambda text: each_line('g.push_back("', '");')("\n".join(rows_of(text))) + "run(g);\n",
    "notes on rows": each_row(lambda row: row + ("  <- red" if "R" in row else "")),
    "rulers": lambda text: f"{'#' * 40}\n## B\n\n{text}\n{'#' * 12}\n...\n",
    "banner": lambda text: f"##########\n# Solver #\n##########\n#include <x>\n{text}# ...\n",
    "headings": lambda text: f"###### [a case]\n{text}\n### **next**\n",
    "legend": lambda text: f"# . R B O # - the symbols\n\n{text}\n",
    "answers": lambda text: f"{text}2\nRR\n0\n-1\nexpected 3 4\n",
    "mentions": lambda text: f"{text}The row {max(rows_of(text))} is odd, Bob.\n",
}


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("form", FORMS)
def test_forms(form, header):
    texts = [str(board) if header else "\n".join(board.rows) + "\n" for board in BOARDS]
    assert read("".join(map(FORMS[form], texts))) == BOARDS


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("header", [True, False])
def test_a_broken_board_is_never_skipped(form, header):
    rng = Random(form)
    for board in [FOUR, ONE, *some_boards(10, seed=5)]:
        rows = list(board.rows)
        y = next(y for y, row in enumerate(rows) if "B" in row)
        rows[y] = rng.choice([rows[y].replace("B", x) for x in ("X", ".", "R", "..")] + ["." + rows[y][1:]])
        broken = f"{board.height} {board.width}\n" * header + "\n".join(rows) + "\n"
        with pytest.raises(ReadError):
            read("\nnext\n".join(map(FORMS[form], [str(FOUR), broken, str(ONE)])))


@pytest.mark.parametrize("mark", ["#", "# "])
def test_a_header_shows_which_hashes_are_comment_marks(mark):
    assert read(each_line(mark)(str(FOUR))) == read(each_line(mark)(FORMS["spaced"](str(FOUR)))) == [FOUR]


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "utf-32-be",
        "cp949",
        "shift_jis",
        "gbk",
    ],
)
def test_encodings(encoding):
    assert read(f"例 反例\r\n{FOUR}".encode(encoding)) == [FOUR]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("comment", ["구슬", "빨간 구슬이 빠지면 → 성공", "상 하 좌 우"])
def test_source_files_come_back_byte_for_byte(encoding, comment):
    source = (EXAMPLES / "programs/wrong.py").read_text()
    for text in (f"# {comment}\r\n{source}", f"{source}# {comment}"):
        found = detect(data := text.encode(encoding))
        assert (found.text, found.text.encode(found.encoding)) == (text, data)


@given(st.text(alphabet="#.RBO`\x1b[0m,\n\xa0\uff03반") | st.text())
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert detect(f"#{text}".encode()).text == f"#{text}"


MARKS = [
    " => ",
    "->",
    " → ",
    "⇐",
    " ◀ ",
    " 👈 ",
    ": ",
    " - ",
    " ※ ",
    " * ",
    " | ",
    " % ",
    "\t[",
    " ... ",
    " #",
    " ㄴ",
]


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("form", ["plain", "hash comment", "slashes", "spaced", "csv", "double spaced"])
def test_a_note_may_follow_a_row_after_any_mark(form, mark):
    for note in ("red drops first, so 1", "정답 1", "it becomes #.RB.# next"):
        for header in (0, 1):
            for noted in ({0}, {1}, {3}, {0, 1, 2, 3}):
                lines = FORMS[form](str(FOUR)).splitlines()[1 - header :]
                rows = [at for at, line in enumerate(lines) if line.count("#") > 1]
                for row in noted:
                    lines[rows[row]] += mark + note
                assert read("\n".join(lines) + f"\n\n{ONE}") == [FOUR, ONE], lines


@pytest.mark.parametrize("row", ["#RBO#*#", "#RB#*O#", "# R B # * O #", "#RBO#x"])
def test_the_rest_of_a_damaged_row_is_no_note(row):
    with pytest.raises(ReadError):
        read(f"#####\n{row}\n#####")


def test_no_break_spaces_in_a_legacy_encoding():
    assert read(each_line("\xa0\xa0")(str(FOUR)).encode("cp1252")) == [FOUR]


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("3 5\n#####\n#RxO#\n#####", 3, 3, "stray character 'x'"),
        ("  #####\n  #RBO#7\n  #####", 2, 8, "stray character '7'"),
        ("# # # # #\n# R B O .\n# # # # #", 2, 9, "gap in the border"),
        (".####\n#RBO#\n#####", 1, 1, "gap in the border"),
        ("#####\n#RBO#\nthe end", 2, 2, "gap in the border"),
        ("R.O\n.B.\n...", 1, 1, "gap in the border"),
        ("#####\n#RB.O#\n#####", 2, 6, "a row of 6 cells"),
        ("5 3\n#####\n#RBO#\n#####", 2, 4, "height, then width"),
        ("4 5\n#####\n#RBO#\n#####", 1, 1, "1 missing"),
        ("3 5\n#####\n#RBO#\n#...#\n#####", 5, 1, "more rows"),
        (f"{ONE}7 7\n", 5, 1, "7 missing"),
        ("######\n#RBOR#\n######", 2, 5, "two red marbles, at line 2, column 2 and"),
        ("##### #####\n#RBO# #RBO#\n##### #####", 2, 7, "side by side"),
        ("######\n#RBO# => 1\n######", 2, 6, "a row of 5 cells"),
        ("#RBO# => 1\n#####", 1, 2, "gap in the border"),
        ("3 5\nXXXXX\nXRBOX\nXXXXX", 2, 1, "must be drawn with"),
        (f"{ONE}\nXXXXX\nXRBOX\nXXXXX", 6, 1, "must be drawn with"),
        ("3 5\n#####\n#RBO#\n##### answer 1", 1, 1, "line 4 reads as prose"),
        ("3 5\n#####xy#RBO#\n#####", 1, 1, "line 2 reads as prose"),
        ("500 500\n#####", 1, 1, "limit of 100"),
        ("#####\n#RBO#\n" + "#...#\n" * 500 + "#####", 1, 1, "limit of 100"),
        ('{"rows": ["#####", "#RBO#", "#####"]}\n{"rows": [', 2, 11, "not valid JSON"),
        ('{"rows": ["#####", "#RBO#", "#####"]}\n\n{"rows": 3}', 3, 1, "list of strings"),
        ('{"rows": ["#####", "#RBO#", "#####"], "answer": true}', 1, 1, "whole number"),
    ],
)
def test_errors_name_place_and_cause(text, line, column, cause):
    with pytest.raises(ReadError, match=cause) as caught:
        read(text)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_the_largest_board_and_long_rulers():
    board = random_board(Random(0), 100, 100)
    for rulers in (0, 150, 250, 420):
        ruler = ("#" * 120 + "\n") * rulers
        assert read(ruler + "\n".join(board.rows) + "\n" + ruler) == [board]


FRAGMENTS = [
    "#",
    "#####",
    "#RBO#",
    "#.",
    "\n",
    "\n",
    " ",
    "3 5",
    "R",
    "0",
    '{"rows":',
    '"',
    "[",
    "]",
    "}",
    ",",
]


@given(
    st.binary() | st.lists(st.sampled_from(FRAGMENTS), max_size=40).map(lambda parts: "".join(parts).encode())
)
def test_any_bytes_give_boards_or_our_error(data):
    with suppress(InputError):
        assert len(read(data)) > 0


@given(st.sampled_from(BOARDS), st.integers(0, 200), st.binary(max_size=3), st.integers(0, 3))
def test_damage_never_loses_a_board_in_silence(board, at, junk, cut):
    data = str(board).encode()
    at %= len(data)
    with suppress(InputError):
        assert (
            len(read(str(FOUR).encode() + data[:at] + junk + data[at + cut :] + b"\n" + str(ONE).encode()))
            == 3
        )


def test_json_forms_keep_their_answers():
    records = [{"rows": FOUR.rows, "answer": 4}, {"rows": NEVER.rows, "answer": "-1"}, {"rows": ONE.rows}]
    for text in ("\r\n".join(map(json.dumps, records)), json.dumps(records, indent=2)):
        assert [case.answer for case in from_bytes(text.encode("utf-8-sig"))] == [4, -1, None]


def test_folders_keep_natural_order_and_answers(file, tmp_path):
    for name, content in {
        "10.in": ONE,
        "10.ans": "1\nR\n",
        "2.in": FOUR,
        "2.out": "4",
        "notes.md": "hi",
    }.items():
        file(content, name)
    cases = from_paths([tmp_path], answers=True)
    assert [(case.board, case.answer, case.plan) for case in cases] == [(FOUR, 4, None), (ONE, 1, "R")]
    assert cases.skipped == [str(tmp_path / "notes.md")]


@pytest.mark.parametrize(
    ("answers", "cause"), [("", "no answer"), ("4\n4", "more answers"), ("x", "expected an")]
)
def test_an_answer_file_must_match(file, answers, cause):
    file(answers, "1.out")
    with pytest.raises(InputError, match=cause):
        from_paths([file(FOUR, "1.in")], answers=True)


def test_no_answer_file_is_passed_over(file, tmp_path):
    for name, content in {"1.in": FOUR, "1.out": 4, "01.out": 4}.items():
        file(content, name)
    assert from_paths([tmp_path], answers=True).skipped == [str(tmp_path / "01.out")]
    with pytest.raises(InputError, match=r"01\.out: an answer with no"):
        from_paths([tmp_path], answers=True, strict=True)
    file(5, "1.ans")
    with pytest.raises(InputError, match="differ"):
        from_paths([tmp_path], answers=True)


def test_strict_takes_the_judges_bytes_only():
    text = str(FOUR)
    assert len(from_bytes(text.encode(), strict=True)) == 1
    for other in (text[:-1], text[4:], text + "\n", text * 2, text.lower(), text.replace("\n", "\r\n")):
        with pytest.raises(ReadError, match="judge"):
            from_bytes(other.encode(), strict=True)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(65 * 2**20)
    with pytest.raises(InputError, match="64 MB"):
        from_paths([tmp_path / "big"])


def test_memory_stays_near_the_size_of_the_input():
    data = ("\n".join(FOUR.rows) + "\n").encode() * 5000
    tracemalloc.start()
    assert sum(1 for _ in from_bytes(data)) == 5000
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(data)
