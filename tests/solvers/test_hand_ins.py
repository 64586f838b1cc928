"""Reading a class's download: whose each file is, and which are programs. Nothing is run."""

import stat
import unicodedata
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_LZMA, ZipInfo

import pytest

from formal.errors import InputError
from solvers.classroom import hand_in
from solvers.classroom.download import read_class
from solvers.classroom.pasted import suffix_of, typed_text
from solvers.classroom.roster import read_roster
from solvers.languages import language_of
from tests.kit import EXAMPLES, ONE
from tests.zips import locked, zipped
from tiltproof.cli.comparing.wildcards import rest_of_wildcard

PY, C, JAVA = "print(input())\n", "int main() {}\n", "class Main { public static void main(String[] a) {} }\n"
HELPER = "def tilt():\n    pass\n"


@pytest.fixture(params=["zip", "folder"])
def read(request, file, tmp_path):
    """The same files must give the same hand-ins, zipped or not."""

    def hand_ins(files, roster=None):
        roster = roster and read_roster(file(roster, "roster.txt"))
        if request.param == "zip":
            return read_class([file(zipped(files), "class.zip")], roster=roster).hand_ins
        for name, content in files.items():
            if name.endswith("/"):
                (tmp_path / "class" / name).mkdir(parents=True)
            else:
                file(content, f"class/{name}")
        return read_class([tmp_path / "class"], roster=roster).hand_ins

    return hand_ins


def programs(hand_ins):
    return {own.student.name: [program.name for program in own.programs] for own in hand_ins}


def notes(hand_in):
    return " ".join(hand_in.notes)


def helpers(program):
    return [helper.path.as_posix() for helper in program.target.helpers]


@pytest.mark.parametrize("wrapper", ["", "CS101-Puzzle-77/"])
@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_each_layout_of_moodle(read, wrapper, joint):
    files = {"Kim Minji_4711": "my_main.py", "Kim Minji_4712": "a.py", "이서준_9": "report.hwp"}
    found = read({f"{wrapper}{who}_assignsubmission_file{joint}{name}": PY for who, name in files.items()})
    assert [(own.student.name, own.student.id, [p.name for p in own.programs]) for own in found] == [
        ("Kim Minji", "4711", ["my_main.py"]),
        ("Kim Minji", "4712", ["a.py"]),
        ("이서준", "9", []),
    ]
    assert found[2].notes[0].values["files"] == "report.hwp"


def test_canvas_files_get_their_own_names_back(read):
    found = read(
        {
            "kimminji_4711_90210_main.py": f"import consts\n{PY}",
            "kimminji_4711_90211_consts-1.py": "N = 1\n",
            "lee_LATE_12_90377_Main-1.java": JAVA,
            "anon_a1B2c_90212_13460_1.py": PY,
            "park2_13_link.html": "<a href='x'>x</a>",
            "yun_14_1_try-1.py": PY,
            "yun_14_2_try-2.py": PY,
        }
    )
    assert [(own.student.id, own.student.late) for own in found[:3]] == [
        ("a1B2c", False),
        ("4711", False),
        ("12", True),
    ]
    assert programs(found) == {
        "anon": ["13460_1.py"],
        "kimminji": ["main.py"],
        "lee": ["Main.java"],
        "park2": [],
        "yun": ["try-1.py", "try-2.py"],
    }
    assert helpers(found[1].programs[0]) == ["consts.py"]


def test_no_student_vanishes(read):
    files = {"ann/a.py": PY, "__kim__/a.py": PY, ".lee/a.py": PY, "venv/a.py": PY, "empty/": ""}
    files |= {"tools/.idea/x.xml": "", "bob.py": PY, "cat.docx": "x", "dan.zip": zipped({"p/a.c": C})}
    files |= {"eve.zip": "no zip", "fay.7z": "", "gus.py.txt": PY, "README.md": "", "__MACOSX/._bob.py": "x"}
    found = read(files)
    assert programs(found) == {
        **{name: ["a.py"] for name in ("ann", "__kim__", ".lee", "venv")},
        **{name: [] for name in ("empty", "tools", "cat", "eve", "fay")},
        "bob": ["bob.py"],
        "dan": ["dan.zip/p/a.c"],
        "gus": ["gus.py.txt"],
    }
    by_name = {own.student.name: own for own in found}
    assert "is damaged" in notes(by_name["eve"]) and "only zip archives" in notes(by_name["fay"])
    assert "saved as text" in by_name["gus"].programs[0].notes[0]


def test_a_teachers_note_beside_the_folders_is_no_student(read):
    assert list(
        programs(read({"ann/a.py": PY, "bob/a.pdf": "", "notes.txt": "due Friday", "venv/pyvenv.cfg": ""}))
    ) == [
        "ann",
        "bob",
    ]


TWO = {"ann/a.py": PY, "bob/a.py": PY}
FILE_EACH = {"ann.py": PY, "bob.py": PY}
MOODLE = {f"{who}_assignsubmission_file/a.py": PY for who in ("ann_1", "bob_2")}
CANVAS = {"ann_4711_90210_a.py": PY, "bob_4712_90211_a.py": PY}


def within(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def counts(hand_ins):
    return [(hand_in.student.name, len(hand_in.programs)) for hand_in in hand_ins]


@pytest.mark.parametrize("layout", [TWO, FILE_EACH, MOODLE, CANVAS])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda files: within("week3", files),
        lambda files: within("2026/week3", files) | {"README.md": "", "2026/__MACOSX/week3/._a": ""},
        lambda files: within("week3", files) | {"notes.txt": "due Friday", "week3/README": ""},
        lambda files: {"download.zip": zipped(files)},
        lambda files: {"in/download.zip": zipped(within("week3", files)), "README.md": ""},
    ],
)
def test_what_is_round_the_class_is_no_student(read, wrap, layout):
    assert counts(read(wrap(layout))) == [("ann", 1), ("bob", 1)]


@pytest.mark.parametrize(
    "own", [{"main.py": PY, "report.pdf": ""}, {"bfs.py": PY}, {"p/src/Main.java": JAVA}]
)
def test_a_class_of_one_keeps_its_name(read, own):
    assert counts(read(within("ann", own))) == [("ann", 1)]


@pytest.mark.parametrize(
    ("files", "readings"),
    [
        (within("week3", TWO | {"main.py": PY}), "may be your own, beside the students ann, bob, or"),
        (within("week3", FILE_EACH | {"Solution.py": PY}), "may be your own"),
        (TWO | {"main.py": PY}, "may be your own"),
        (TWO | {"answer_key.py": PY}, "may be your own"),
        (within("hw", TWO) | {"check_all.py": PY, "mine.py": PY}, r"several \(ann, bob\)"),
        (MOODLE | {"main.py": PY}, "not named as Moodle names"),
        (within("week3", CANVAS | {"main.py": PY}), "not named as Canvas names"),
        ({"A/ann/a.py": PY, "A/bob/a.py": PY, "B/cat/a.py": PY}, r"several \(ann, bob\)"),
        ({"A/ann.py": PY, "A/bob.py": PY, "B/cat.py": PY, "B/dan.py": PY}, r"several \(ann, bob\)"),
        ({"A.zip": zipped(within("A", TWO)), "B.zip": zipped({"cat/a.py": PY})}, r"several \(ann, bob\)"),
        (within("week3", TWO) | {"task.pdf": ""}, r"several \(ann, bob\)"),
        ({"week3/ann/a.py": PY, "week3/bob/a.pdf": ""}, r"several \(ann, bob\)"),
        ({"ps_13460_20250001_ann.py": PY, "ps_13460_20250002_bob.py": PY}, "Canvas's user 13460, or each"),
        ({"ann_1_4711_90210_a.py": PY, "bob_4712_90211_a.py": PY}, "user 1, or of its user 4711"),
    ],
)
def test_two_readings_are_refused_and_a_roster_settles_them(read, files, readings):
    with pytest.raises(InputError, match=f"{readings}.*--roster"):
        read(files)
    found = read(files, "Ann\nBob\ncat\ndan\n" if "ann_1_4711_90210_a.py" not in files else "4711\n4712")
    assert [name[:3].lower() for name, _ in counts(found)] == ["ann", "bob", "cat", "dan"][
        : max(2, len(found))
    ]
    assert {programs for _, programs in counts(found)} <= {0, 1}


SINGLES = {f"{name}/main.py": PY for name in ("ann", "bob", "cat", "dan")}


@pytest.mark.parametrize(
    "paths",
    [
        ["evening/eve/main.py", "evening/fay/src/main.py"],
        ["evening/A/eve/main.py", "evening/B/fay/main.py"],
        ["late/eve.py", "late/fay.py"],
        ["Section 2/eve/main.py"],
        ["야간/김민지.py", "야간/이서준_과제.py"],
        ["evening/20250001.py", "evening/20250002.py"],
        [f"evening/s{number}/main.py" for number in range(25)],
    ],
)
def test_one_folder_of_several_students_among_single_ones_is_refused(read, paths):
    with pytest.raises(InputError, match=f"{paths[0].partition('/')[0]} may be one student's hand-in, or"):
        read(SINGLES | dict.fromkeys(paths, PY))


@pytest.mark.parametrize(
    "paths",
    [
        ["v1/main.py", "final/main.py"],
        ["queue_based.py", "memo.py"],
        ["Eve_old/a.py", "eve 20260301/a.py"],
        ["최종풀이.py", "이전버전.py"],
        ["MyGame/bfs/main.py", "MyGame/dfs/main.py"],
    ],
)
def test_a_students_drafts_are_no_students(read, paths):
    assert counts(read(SINGLES | within("eve", dict.fromkeys(paths, PY))))[-1] == ("eve", 2)


def test_a_canvas_class_may_have_one_student_with_several_files(read):
    (ann,) = read({"ann_4711_1_main.py": f"import consts\n{PY}", "ann_4711_2_consts.py": "N = 1\n"})
    assert (ann.student.id, helpers(ann.programs[0])) == ("4711", ["consts.py"])


@pytest.mark.parametrize(
    "roster",
    [
        "김민지, 이서준, Zoë",
        "1. 김민지\n2. 이서준\n3. Zoë\n",
        "1,김민지\n2,이서준\n3,Zoë\n",
        "2026년 1학기 명단\n\n김민지\n이서준\nZoë\n",
        "컴공;2026;김민지\n컴공;2026;이서준\n수학;2026;Zoë\n",
        "Name:,Algorithms\n학번,이름(한글)\nA1001,김민지\nA1002,이서준\nA1003,Zoë\n",
        "2025-0001 김민지\n2025-0002 이서준\n2025-0003 Zoë\n2025-0003 Zoë\n",
    ],
)
def test_a_list_as_teachers_type_it(read, file, roster):
    found = read({"2026/1/김민지과제.py": PY, "2026/1/이서준/a.py": PY, "2026/2/zoe.py": PY}, roster)
    assert programs(found) == {"김민지": ["김민지과제.py"], "이서준": ["a.py"], "Zoë": ["zoe.py"]}
    assert len(found) == len(read_roster(file(roster, "roster.txt")).students) == 3


def test_an_id_keeps_namesakes_apart(read):
    files = dict.fromkeys(["kim_20250001.py", "kim_20259999.py", "lee_20260301.py", "00123456.py"], PY)
    assert programs(read(files, "Seat,Name\n20250001,kim\n20250002,lee\n123456,han")) == {
        "han": ["00123456.py"],
        "kim": ["kim_20250001.py"],
        "lee": ["lee_20260301.py"],
    }


@pytest.mark.parametrize(
    ("roster", "words"),
    [("kim\nlee\nkim", "has kim twice"), ("20250001 kim\n20250002 lee", "work of kim .*, or of lee")],
)
def test_neither_a_namesake_nor_a_mistyped_id_gets_the_mark(read, roster, words):
    with pytest.raises(InputError, match=words):
        read({"20250002_kim.py": PY}, roster)


@pytest.mark.parametrize(
    "names",
    [
        ["PS_13460_20250001_han.py", "PS_13460_20250002_lee.py"],
        ["hw_13460_1_han.py", "ps_13460_2_lee.py"],
        ["team_1_13460_main.py", "team_2_13460_main.py"],
    ],
)
def test_names_that_canvas_cannot_have_given_are_a_student_each(read, names):
    found = read(dict.fromkeys(names, PY))
    assert [(hand_in.student.name + ".py", hand_in.student.id) for hand_in in found] == [
        (n, "") for n in names
    ]


@pytest.mark.parametrize(
    "roster",
    [
        "20250001\n20250002\n20250003\n",
        "Class A\n\nNo;Name;Student ID\n1;Han Jisoo;20250001\n2;이서준;20250002\n3;Han;20250003\n",
        "학번,이름\r\n20250001,Han Jisoo\r\n20250002,이서준\r\n20250003,Han\r\n".encode("cp949"),
        "20250001 Han Jisoo\n20250002 이서준\n20250003 Han\n".encode("utf-16"),
    ],
)
def test_a_roster_finds_its_students_in_any_name(read, roster):
    files = {"1/PS_13460_20250001_han.py": f"import moves\n{PY}", "1/moves.py": HELPER, "main.py": PY}
    han, lee = read(files | {"2/hw1_20250002이서준/src/a.py": PY}, roster)
    assert (han.student.id, lee.student.id, helpers(han.programs[0])) == (
        "20250001",
        "20250002",
        ["moves.py"],
    )


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"ann_and_bob.py": PY}, "may be the work of ann, or of bob"),
        (within("class of cat", TWO), r"hand-in of cat, or may hold those of others too \(ann, bob\)"),
    ],
)
def test_a_roster_does_not_guess_either(read, files, words):
    with pytest.raises(InputError, match=words):
        read(files, "ann\nbob\ncat")


def test_a_file_gets_back_the_name_by_which_it_is_imported(read):
    uuid = "3f2b8c1e-9d4a-4b6f-8e21-7c5d0a9b1f34"
    ann, bob = read(
        {
            f"ann_4711_1_main-{uuid}.py": f"from Consts import N\n{PY}",
            f"ann_4711_2_consts-{uuid}.py": "N = 1\n",
            "bob_4712_3_main.c": f'#include "Board.h"\n#include "v-2.h"\n{C}',
            "bob_4712_4_board-1.h": "",
            "bob_4712_5_v-2.h": "",
        }
    )
    assert (ann.programs[0].name, helpers(ann.programs[0])) == ("main.py", ["Consts.py"])
    assert helpers(bob.programs[0]) == ["Board.h", "v-2.h"]


@pytest.mark.parametrize("part", ["a.ipynb", "a.7z", "answer.txt", "a.cs"])
def test_a_hand_in_with_a_part_that_was_not_read_is_not_whole(read, part):
    ann, bob = read({"ann/main.py": PY, f"ann/{part}": PY, "bob/main.py": PY, "bob/input.txt": ONE.grid})
    assert (ann.whole, bob.whole, bob.documents) == (False, True, ()) and part in notes(ann)


def test_an_unusual_method_of_packing_is_no_damage(read):
    packed = {"ann.zip": ZIP_LZMA, "bob.zip": ZIP_BZIP2}
    ann, bob = read({name: zipped({"a.py": PY}, method=method) for name, method in packed.items()})
    assert ann.programs[0].target.text == PY and not bob.whole and "packed by a method" in notes(bob)


def test_all_names_in_a_zip_have_one_encoding(file):
    names = ["홍", "치치", "김민지", "한솔", "최"]  # the first two are valid UTF-8 as well
    packed = zipped({f"{name}.py": PY for name in names}, "cp949")
    assert list(programs(read_class([file(packed, "a.zip")]).hand_ins)) == sorted(names)


def test_what_tools_leave_is_no_program(read):
    kept = ["s2/a.cpp", "s2/b.py", "S10/src/Main.java", "t/a.py"]
    left = [
        "s2/pch.cpp",
        "s2/._a.cpp",
        "s2/venv/x.py",
        "s2/e/pyvenv.cfg",
        "s2/e/bin/x.py",
        "S10/.history/a.py",
    ]
    found = read({name: {".cpp": C, ".java": JAVA}.get(Path(name).suffix, PY) for name in kept + left})
    assert list(programs(found).items()) == [
        ("s2", ["a.cpp", "b.py"]),
        ("S10", ["src/Main.java"]),
        ("t", ["a.py"]),
    ]


def test_helpers_go_with_the_nearest_program(read):
    ann, bob, cat = read(
        {
            "ann/main.py": f"from moves import tilt\n{PY}",
            "ann/moves.py": f"{HELPER}print(tilt())\n",
            "ann/test_main.py": "import main\nassert main.tilt\nprint(1)\n",
            **{f"bob/{draft}/Main.java": JAVA for draft in "ab"},
            **{f"bob/{draft}/Board.java": f"class Board {{ int {draft}; }}" for draft in "ab"},
            "cat/src/main.c": C,
            "cat/src/board.c": "int f() { return 1; }",
            "cat/include/board.h": "int f();",
        }
    )
    assert [(program.name, helpers(program)) for program in ann.programs] == [("main.py", ["moves.py"])]
    assert [[h.text[-4] for h in program.target.helpers] for program in bob.programs] == [["a"], ["b"]]
    assert [helpers(program) for program in cat.programs] == [["include/board.h", "src/board.c"]]


def test_a_program_that_a_script_imports_is_still_run(read):
    ann, _ = read({"ann/bfs.py": PY, "ann/time_it.py": "import bfs\nprint(1)\n", "bob/main.py": PY})
    assert [(program.name, helpers(program)) for program in ann.programs] == [
        ("bfs.py", []),
        ("time_it.py", ["bfs.py"]),
    ]


def test_a_module_among_loose_programs_is_no_student(read):
    ann, bob = read({"ann.py": f"import moves\n{PY}", "moves.py": HELPER, "bob.py": HELPER})
    assert (helpers(ann.programs[0]), bob.student.name, len(bob.programs)) == (["moves.py"], "bob", 1)


@pytest.mark.parametrize(("form", "encoding"), [("NFC", "cp949"), ("NFD", "utf-8"), ("NFD", None)])
def test_korean_names_as_each_system_zips_them(file, form, encoding):
    own = zipped({unicodedata.normalize(form, "과제/풀이.py"): PY}, encoding)
    packed = zipped({unicodedata.normalize(form, "김민지.zip"): own}, encoding)
    assert programs(read_class([file(packed, "a.zip")]).hand_ins) == {"김민지": ["김민지.zip/과제/풀이.py"]}


@pytest.mark.parametrize("path", sorted((EXAMPLES / "programs").glob("*.*")), ids=lambda path: path.name)
def test_typed_text_is_read_back_in_its_language(path):
    lines = path.read_text().splitlines()
    escaped = (line.replace("&", "&amp;").replace("<", "&lt;").replace("  ", "&nbsp; ") for line in lines)
    text = typed_text("<title>1</title><body>" + "\n".join(f"<p>{line}<br></p>" for line in escaped))
    assert text.splitlines() == lines
    assert language_of(Path("a" + suffix_of(text))) is language_of(path)


def test_typed_text_is_a_program_only_if_it_looks_like_one(read):
    page = "{}_assignsubmission_onlinetext/onlinetext.html".format
    files = {
        page("A_1"): f"<pre>{PY}</pre>",
        page("B_2"): "<p>Sorry!</p>",
        "B_2_assignsubmission_file/b.py": PY,
    }
    assert programs(read(files)) == {"A": ["onlinetext.html"], "B": ["b.py"]}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.py": " " * 5 * 2**20}, "source code is more"),
        ({"a.bin": bytes(range(256)) * 4000, "b.zip": bytes(2**21)}, "zips come to more"),
        ({f"{number}.dat": "" for number in range(2001)}, "2,000 files"),
        ({f"{number}.py": PY for number in range(21)}, "20 programs"),
        ({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({"a.py": PY})})})}, "zips inside zips"),
    ],
)
def test_a_hand_in_past_a_limit_is_refused_alone(read, monkeypatch, files, words):
    monkeypatch.setattr(hand_in, "MOST_ZIPPED", 2**20)
    ann, bob = read({"ann.zip": zipped(files), "bob.py": PY})
    assert ([words in note for note in ann.notes], ann.programs, len(bob.programs)) == ([True], (), 1)


def test_links_locks_and_paths_that_lead_outside_are_not_followed(file, tmp_path):
    link = ZipInfo("link.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    file(zipped({"../../a.py": PY, link: "../bob/a.py", "/root/b.py": PY}), "class/ann.zip")
    file(locked(zipped({"a.py": PY})), "class/cat.zip")
    (tmp_path / "class/dan").mkdir()
    (tmp_path / "class/dan/a.py").symlink_to(file(PY, "class/bob/a.py"))
    before = sorted(tmp_path.rglob("*"))
    ann, _, cat, dan = read_class([tmp_path / "class"]).hand_ins
    assert ["is a link" in note for note in ann.notes] == [True, True]
    assert [program.target.path for program in ann.programs] == [Path("b.py")]
    assert "password" in cat.notes[-1] and "is a link" in dan.notes[-1] and dan.programs == ()
    assert sorted(tmp_path.rglob("*")) == before


def test_a_download_that_is_cut_short_is_named(file):
    with pytest.raises(InputError, match=r"class\.zip: this zip file cannot be opened"):
        read_class([file(zipped({"a.py": PY})[:-30], "class.zip")])


def test_tests_are_not_taken_for_a_student(file, tmp_path):
    ann, bob = (file(PY, f"{name}/a.py").parent for name in ("ann", "bob"))
    file(ONE, "bob/input.txt")
    file(ONE, "tests/1.in")
    tests = file("", "tests/generator.py").parent
    assert list(programs(read_class([tmp_path], leave_out=[tests]).hand_ins)) == ["ann", "bob"]
    assert rest_of_wildcard(ann, [bob]) == [bob]
    assert rest_of_wildcard(ann, [tests]) == rest_of_wildcard(file(PY, "a.py"), [bob]) == []
