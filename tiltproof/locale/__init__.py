"""The language in which people are addressed. It is English until the command line chooses another."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from formal.errors import TiltproofError
from formal.messages import Message

LANGUAGES = ("en", "ko")

_language = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """JSON and the API are made under `speaking("en")`, since they never change with the language."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("tiltproof", Path(__file__).parent, [code], fallback=True)


def _(template: str, /, **values: object) -> str:
    """A whole sentence, translated, with its named placeholders filled."""
    return _filled(catalogue(language()).gettext(template), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """
    >>> ngettext("{count:,} board", "{count:,} boards", 2000)
    '2,000 boards'
    """
    return _filled(catalogue(language()).ngettext(singular, plural, count), values | {"count": count})


def translated(text: str | TiltproofError) -> str:
    """A `Message`, or an error made from one, in the user's language. Other text stays as it is."""
    message = text.message if isinstance(text, TiltproofError) else text
    return _(message.template, **message.values) if isinstance(message, Message) else str(text)


def _filled(template: str, values: dict[str, object]) -> str:
    texts = {name: value for name, value in values.items() if isinstance(value, Message | TiltproofError)}
    return template.format(**values | {name: translated(text) for name, text in texts.items()})
