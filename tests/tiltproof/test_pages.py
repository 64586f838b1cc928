"""What all pages share: escaping, the policy, boards, and copying."""

from io import BytesIO

import pytest
from babel.messages.extract import extract

from tests.kit import FOUR, NEVER
from tiltproof.locale import speaking
from tiltproof.views import pages

HOSTILE = "</script><img src=x onerror=boom()> {name} {{ 1 }} ' \" <!--"


@pytest.fixture
def page_of(monkeypatch, file, tmp_path):
    monkeypatch.setattr(pages.LOADER, "searchpath", [*pages.LOADER.searchpath, str(tmp_path)])

    def rendered(body, **context):
        head = '{% extends "base.html" %}{% import "parts.html" as parts %}{% block title %}t{% endblock %}'
        name = file(head + "{% block body %}" + body + "{% endblock %}", f"{tmp_path.name}.html").name
        return pages.render(name, **context)

    return rendered


def test_text_stays_text_and_is_copied_and_saved_exactly(browse, page_of, paste, download):
    body = """<p>{{ _("Hello, {name}.", name=text) }}</p>
        {{ parts.copyable(text ~ "\\n", "Copy") }}{{ parts.download(data, "a.py", "Save") }}"""
    page = browse(page_of(body, text=HOSTILE, data=bytes(range(256))))
    assert page.inner_text("p") == f"Hello, {HOSTILE}."
    page.click("button.copy")
    page.wait_for_selector("[role=status]:has-text('Copied')")
    assert paste(page) == HOSTILE + "\n"
    assert download(page, "a[download]") == ("a.py", bytes(range(256)))


def test_a_board_is_drawn_and_described(browse, page_of):
    body = "{{ parts.board(four) }}{{ parts.board(never, (never.hole, never.hole)) }}"
    page = browse(page_of(body, four=FOUR, never=NEVER))
    labels = [board.get_attribute("aria-label") for board in page.locator("svg").all()]
    assert labels == [
        "Red is at row 1, column 1. Blue is at row 2, column 1.",
        "Red is in the hole. Blue is in the hole.",
    ]
    red, blue = (page.locator(f".together {shape}").bounding_box() for shape in (".red circle", ".blue rect"))
    assert red["x"] + red["width"] * 0.8 < blue["x"]


def test_the_policy_runs_no_script_but_the_pages_own(launch, page_of, file):
    with launch("chromium").new_page() as page:
        page.goto(file(page_of("<script>document.title = 'ran'</script>"), "page.html").as_uri())
        assert page.title() == "t" and page.evaluate("typeof exactText") == "function"


def test_a_page_names_its_language_and_spells_out_control_characters(page_of):
    with speaking("ko"):
        html = page_of("{{ text }}", text="a\u202eb\x1b")
    assert '<html lang="ko">' in html and r"a\u202eb\x1b" in html


def test_babel_finds_the_sentences_of_a_template():
    source = BytesIO((pages.VIEWS / "templates/parts.html").read_bytes())
    found = {message for _, message, _, _ in extract("jinja2", source, options={"silent": "false"})}
    assert {"Copied.", "Red is at row {row}, column {column}."} <= found
