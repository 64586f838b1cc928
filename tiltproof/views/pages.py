"""Renders the HTML pages. Each is one file, with its style and scripts inside, and asks nothing of a network.

A page extends templates/base.html, and draws boards and patches with the macros of templates/parts.html.
"""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tiltproof.locale import _, language, ngettext, translated
from tiltproof.views.text import printable

VIEWS = Path(__file__).parent
LOADER = FileSystemLoader([VIEWS / "templates", VIEWS])


def render(template: str, /, **context: object) -> str:
    """`template` is a path within templates/ or views/. Every value is shown as text, never as markup."""
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=LOADER,
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(_=_, ngettext=ngettext, language=language)
    environment.filters.update(inlined=_inlined, digest=_digest, base64=_base64, with_code=_with_code)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _shown(value: object) -> object:
    value = translated(value)
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _inlined(names: list[str]) -> Markup:
    """Our own style sheets or scripts, one after another. They are not templates."""
    return Markup("\n".join(LOADER.get_source(_environment(), name)[0] for name in names))


def _digest(text: str) -> str:
    """The name by which a Content-Security-Policy allows an inline style or script."""
    return f"sha256-{_base64(sha256(text.encode()).digest())}"


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _with_code(sentence: str) -> Markup:
    """
    >>> _with_code("Line 3 tests `a<b`.")
    Markup('Line 3 tests <code>a&lt;b</code>.')
    """
    parts = printable(sentence).split("`")
    if len(parts) % 2 == 0:
        return Markup.escape(printable(sentence))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if index % 2 else part for index, part in enumerate(parts)
    )
