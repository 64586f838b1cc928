"""Every notice that the code can make has a sentence, and every sentence has a notice."""

import ast
from string import Formatter

from tests.kit import ROOT
from tiltproof.views.wording import TEMPLATES


def notices():
    for path in [*ROOT.glob("solvers/**/*.py"), *ROOT.glob("tiltproof/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            named = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Notice"
            if named and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_each_notice_has_a_sentence_whose_placeholders_it_fills():
    for kind, values in notices():
        assert {name for _, name, _, _ in Formatter().parse(TEMPLATES[kind]) if name} <= values, kind


def test_no_sentence_is_left_over():
    sources = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("solvers/**/*.py"))
    made = {kind for kind, _ in notices()}
    assert [kind for kind in TEMPLATES if kind not in made and f'"{kind}"' not in sources] == []
