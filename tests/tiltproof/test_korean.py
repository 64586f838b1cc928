"""The choice of language, and the Korean catalogue."""

import gettext
import os
import re
import subprocess
import sys
from io import BytesIO

import pytest
from babel.messages import Catalog
from rich.cells import cell_len

import tiltproof
from solvers.system.user_language import VARIABLES
from tests.kit import FOUR
from tiltproof.cli.group import TRANSLATED
from tiltproof.locale import catalogue, speaking, system_language
from tools.catalogue import compiled, defects, extract, messages_in, read_catalogue

ADVICE = "run: python -m tools.catalogue"
HANGUL = re.compile("[가-힣]")


def test_the_catalogue_has_every_message_and_no_other():
    assert defects(read_catalogue(), extract()) == [], ADVICE


def test_the_compiled_catalogue_is_up_to_date():
    source, shipped = read_catalogue(), catalogue("ko")
    fresh = gettext.GNUTranslations(BytesIO(compiled(source)))
    for key in (message.id for message in source if message.id):
        if isinstance(key, str):
            assert shipped.gettext(key) == fresh.gettext(key), ADVICE
        else:
            assert shipped.ngettext(*key, 2) == fresh.ngettext(*key, 2), ADVICE


@pytest.mark.parametrize(
    ("key", "korean", "flags", "found"),
    [
        ("{n:,} boards", "보드 {n:,}개", [], []),
        ("{n:,} boards", "", [], ["missing"]),
        ("{n:,} grids", "보드 {n:,}개", [], ["stale", "missing"]),
        ("{n:,} boards", "보드 {n:,}개", ["fuzzy"], ["fuzzy"]),
        ("{n:,} boards", "보드 {m:,}개", [], ["other placeholders"]),
        ("{n:,} boards", "보드 {n:,}개}", [], ["other placeholders"]),
        ("{n:,} boards", "보드 {n:,}개 \u2713", [], ["not in CP949"]),
    ],
)
def test_each_defect_of_a_catalogue_is_found(key, korean, flags, found):
    translations, source = Catalog("ko"), Catalog()
    translations.add(key, korean, flags=flags)
    source.add("{n:,} boards")
    assert [defect for defect, _ in defects(translations, source)] == found


def test_nested_messages_are_extracted_from_python_and_from_templates(file):
    call = '_("a {b}", b=ngettext("one", "many", 2, c=_(variable)))'
    for path in (file(call, "code/a.py"), file(f"<p>{{{{ {call} }}}}</p>", "pages/a.html")):
        assert {key for _, key in messages_in(path.parent)} == {"a {b}", ("one", "many")}


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.eucKR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ko_KR", "LC_ALL": ""}, "ko"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LANGUAGE": "en_US:ko"}, "en"),
        ({"LANG": "kok_IN"}, "en"),
    ],
)
def test_the_default_follows_the_locale(monkeypatch, settings, code):
    for name in VARIABLES:
        monkeypatch.setenv(name, settings.get(name, ""))
    assert system_language() == code


def test_the_flag_may_stand_anywhere_and_beats_the_locale(cli, monkeypatch):
    korean = "오류: nowhere: 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다\n"
    assert cli("--lang", "ko", "solve", "nowhere").err == cli("solve", "nowhere", "--lang=ko").err == korean
    monkeypatch.setenv("LANGUAGE", "ko")
    assert cli("solve", "nowhere").err == korean
    assert cli("solve", "--lang", "en", "nowhere").err.startswith("error: nowhere: cannot read it")
    assert [cli("solve", *words).status for words in (["--lang", "fr"], ["--lang"])] == [2, 2]


def test_an_input_error_is_translated_whole_but_not_in_the_api(cli, file):
    path = file("#####\n#ROR#\n#B..#\n#####\n")
    said = cli("solve", path, "--lang", "ko").err.replace(str(path), "")
    assert "빨간 구슬" in said and not re.search("[a-z]", said)
    with speaking("ko"), pytest.raises(tiltproof.InputError, match="two red marbles at row 2, column 2"):
        tiltproof.Board(path.read_text().split())


@pytest.mark.parametrize("options", [["--json"], ["--problem", 15644]])
def test_output_for_programs_never_changes(cli, file, options):
    path = file(FOUR)
    assert cli("solve", path, *options, "--lang", "ko").out == cli("solve", path, *options).out != ""


@pytest.mark.parametrize("words", [[], *([name] for name in TRANSLATED)])
def test_the_help_is_korean_and_names_the_flag(cli, words):
    text = cli(*words, "--help", "--lang", "ko").out
    assert "--lang ko|en" in text and HANGUL.search(text.split("\n\n")[1])
    assert max(cell_len(line) for line in text.splitlines() if HANGUL.search(line)) <= 100


def test_a_korean_console_of_windows_shows_every_letter(file):
    command = [sys.executable, "-m", "tiltproof", "solve", file(FOUR), "--show", "--lang", "ko"]
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp949"}).decode("cp949")
    assert HANGUL.search(shown) and "?" not in shown
