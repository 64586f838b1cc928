"""Brings the Korean catalogue up to date with the source, compiles it, and lists what is left to do.

python -m tools.catalogue
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

import jinja2
from babel.messages import Catalog, Message, mofile, pofile

from formal.files import replacing
from tiltproof.cli.group import help_texts

ROOT = Path(__file__).parent.parent
PACKAGES = ("formal", "solvers", "tiltproof")
PO = ROOT / "tiltproof/locale/ko/LC_MESSAGES/tiltproof.po"
MO = PO.with_suffix(".mo")
MARKERS = {"_": 1, "Message": 1, "translatable": 1, "ngettext": 2}  # how many arguments are templates

Call = tuple[str, list[object]]  # a function's name, and its arguments: None for one that is no literal


def extract() -> Catalog:
    """Every message in the source, with the files that hold it."""
    found = Catalog()
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*")):
        for key in messages_in(path):
            found.add(key, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for text in help_texts():
        found.add(text, auto_comments=["In the help."])
    return found


def messages_in(path: Path) -> Iterator[str | tuple[str, ...]]:
    calls = {".py": _python_calls, ".html": _jinja_calls, ".jinja": _jinja_calls}.get(path.suffix)
    for name, arguments in calls(path.read_text(encoding="utf-8")) if calls else ():
        templates = [text for text in arguments[: MARKERS.get(name, 0)] if isinstance(text, str)]
        if len(templates) == MARKERS.get(name):
            yield templates[0] if len(templates) == 1 else tuple(templates)


def _python_calls(source: str) -> Iterator[Call]:
    """In the order of the source, which keeps the sentences of one report together for the translator."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        if isinstance(call.func, ast.Name):
            yield call.func.id, [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]


def _jinja_calls(source: str) -> Iterator[Call]:
    for call in jinja2.Environment().parse(source).find_all(jinja2.nodes.Call):
        if isinstance(call.node, jinja2.nodes.Name):
            yield call.node.name, [a.value if isinstance(a, jinja2.nodes.Const) else None for a in call.args]


def read_catalogue() -> Catalog:
    with PO.open("rb") as stream:
        return pofile.read_po(stream, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    stream = BytesIO()
    mofile.write_mo(stream, catalogue)
    return stream.getvalue()


def defects(catalogue: Catalog, source: Catalog) -> list[tuple[str, str]]:
    """Each English text that needs a translator, after what is wrong with it."""
    ours, wanted = ({message.id: message for message in each if message.id} for each in (catalogue, source))
    found = [("stale", key) for key in ours if key not in wanted]
    found += [(defect, key) for key in wanted if (defect := _defect(ours.get(key)))]
    return [(defect, _last_form(key)) for defect, key in found]


def _defect(message: Message | None) -> str | None:
    if message is None or not (korean := _last_form(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if _placeholders(korean) != _placeholders(_last_form(message.id)):
        return "other placeholders"
    if korean.encode("cp949", "replace").decode("cp949") != korean:
        return "not in CP949"
    return None


def _last_form(forms: str | tuple[str, ...] | list[str] | None) -> str:
    """The plural, if there is one. Korean has one form for any number."""
    return forms if isinstance(forms, str) else forms[-1] if forms else ""


def _placeholders(template: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {field[1:] for field in Formatter().parse(template) if field[1] is not None}
    except ValueError:  # a stray brace
        return None


def main() -> int:
    catalogue, source = read_catalogue(), extract()
    catalogue.update(source, update_creation_date=False)
    with replacing(PO) as stream:
        pofile.write_po(stream, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    with replacing(MO) as stream:
        stream.write(compiled(read_catalogue()))
    left = defects(catalogue, source)
    for defect, english in left:
        print(f"{defect}: {english!r}")
    print(f"{len(left)} of {len(source)} messages need work in {PO.relative_to(ROOT)}")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
