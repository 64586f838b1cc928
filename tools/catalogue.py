"""Brings the Korean catalogue up to date with the source, compiles it, and lists what is left to do.

python -m tools.catalogue
"""

import sys
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract_from_dir

from formal.files import replacing
from tiltproof.cli.group import help_texts

ROOT = Path(__file__).parent.parent
PACKAGES = ("formal", "solvers", "tiltproof")
PO = ROOT / "tiltproof/locale/ko/LC_MESSAGES/tiltproof.po"
MO = PO.with_suffix(".mo")
MARKERS = {"_": None, "Message": None, "translatable": None, "ngettext": (1, 2)}
METHODS = [("**.py", "python"), ("**.html", "jinja2"), ("**.jinja", "jinja2")]


def extract() -> Catalog:
    """Every message in the source, with the files that hold it."""
    found = Catalog()
    for package in PACKAGES:
        for file, key in messages_in(ROOT / package):
            found.add(key, locations=[(f"{package}/{file}", 0)])
    for text in help_texts():
        found.add(text, auto_comments=["In the help."])
    return found


def messages_in(folder: Path) -> list[tuple[str, str | tuple[str, ...]]]:
    # Babel warns of every f-string in a call, though ours are only the values of placeholders.
    with redirect_stderr(StringIO()):
        found = extract_from_dir(folder, METHODS, {"**": {"silent": "false"}}, MARKERS)
        return [(file, key) for file, _line, key, *_ in sorted(found, key=lambda entry: Path(entry[0]))]


def read_catalogue() -> Catalog:
    with PO.open("rb") as stream:
        return pofile.read_po(stream, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    stream = BytesIO()
    mofile.write_mo(stream, catalogue)
    return stream.getvalue()


def defects(catalogue: Catalog, source: Catalog) -> list[tuple[str, str]]:
    """Each English text that needs a translator, after what is wrong with it."""
    ours, wanted = _by_key(catalogue), _by_key(source)
    found = [("stale", key) for key in ours if key not in wanted]
    found += [(defect, key) for key in wanted if (defect := _defect(ours.get(key)))]
    return [(defect, _last_form(key)) for defect, key in found]


def _by_key(catalogue: Catalog) -> dict[str | tuple[str, ...] | list[str], Message]:
    return {message.id: message for message in catalogue if message.id}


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
