"""The language in which people are addressed. It is English until the command line chooses another."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import overload

from formal.errors import TiltproofError
from formal.messages import Message
from solvers.system.user_language import display_languages

LANGUAGES = {"en": "English", "ko": "한국어"}
DOMAIN, FOLDER = "tiltproof", Path(__file__).parent

_language = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


def system_language() -> str:
    """The language that the command line speaks without `--lang`.

    English has an empty catalogue, so that it is found first under a setting such as LANGUAGE=en:ko.
    """
    found = gettext.find(DOMAIN, FOLDER, display_languages())
    return Path(found).parents[1].name if found else "en"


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
    return gettext.translation(DOMAIN, FOLDER, [code])


def _(template: str, /, **values: object) -> str:
    """A whole sentence, translated, with its named placeholders filled."""
    return _filled(catalogue(language()).gettext(template), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """
    >>> ngettext("{count:,} board", "{count:,} boards", 2000)
    '2,000 boards'
    """
    return _filled(catalogue(language()).ngettext(singular, plural, count), values | {"count": count})


@overload
def translated(value: str | TiltproofError) -> str: ...
@overload
def translated(value: object) -> object: ...
def translated(value: object) -> object:
    """A `Message`, or the text of one of our errors, in the user's language. Anything else stays as it is."""
    text = value.message if isinstance(value, TiltproofError) else value
    return _(text.template, **text.values) if isinstance(text, Message) else text


def _filled(template: str, values: dict[str, object]) -> str:
    return template.format(**{name: translated(value) for name, value in values.items()})
