"""`--lang`, which may stand before or after any command."""

from typing import Annotated

import typer

from tiltproof.locale import LANGUAGES, _, system_language

FLAG = "--lang"
HELP = "Korean or English. If unset: as your system is set."


def split_language(words: list[str]) -> tuple[str, list[str]]:
    """The language to speak, and the other words. It is needed before Typer parses them, for the help.

    >>> split_language(["solve", "--lang", "ko", "a.txt"]), split_language(["--lang=en", "--", "--lang=ko"])
    (('ko', ['solve', 'a.txt']), ('en', ['--', '--lang=ko']))
    """
    code = system_language()
    end = words.index("--") if "--" in words else len(words)
    others: list[str] = []
    for word in words[:end]:
        if others[-1:] == [FLAG] and word in LANGUAGES:
            code, others = word, others[:-1]
        elif word in (f"{FLAG}={known}" for known in LANGUAGES):
            code = word.removeprefix(f"{FLAG}=")
        else:
            others.append(word)
    return code, others + words[end:]


def _refuse(code: str | None) -> None:
    """A known language never reaches Typer."""
    if code is not None:
        raise typer.BadParameter(
            _("choose ko or en, not {code!r}. For a programming language, start has --language.", code=code)
        )


LangOption = Annotated[str | None, typer.Option(FLAG, metavar="ko|en", help=HELP, callback=_refuse)]
