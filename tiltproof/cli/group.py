"""The group of commands, with `--lang` and the help in the user's language."""

from collections.abc import Iterator
from copy import copy
from importlib import import_module
from typing import TypeVar

import click

from tiltproof.locale import LANGUAGES, _, catalogue, language, system_language

HELP = """Settle the tilt-marble puzzle (Baekjoon 13460), and judge other solvers of it.

Exit status: 0 fine, 1 wrong answer or disagreement, 2 bad input, 3 undecided, 4 a bug in tiltproof.
"""
VERSION_HELP = "Show the version."
LANG_HELP = "Korean or English. If unset: as your system is set."
USES = {
    "Starting": ["start"],
    "Cross-validating": ["solve", "verify", "check", "certify", "audit"],
    "Analysis": ["graph", "ask", "model", "hardest", "census"],
    "Comparison": ["compare", "generate"],
}
COMMANDS = [name for names in USES.values() for name in names]
TRANSLATED = ("start", "solve", "check", "compare")  # of the others, only the first line is

Documented = TypeVar("Documented", bound=click.Option | click.Argument)


class Commands(click.Group):
    """Imports only the command that is called for."""

    def __init__(self) -> None:
        settings = {
            "help_option_names": ["-h", "--help"],
            "show_default": True,
            # Click fills lines by counting characters, and a Korean one is two columns wide.
            "max_content_width": 60 if language() == "ko" else 80,
        }
        super().__init__(help=_laid_out(HELP, language()), context_settings=settings)
        click.version_option(
            package_name="tiltproof",
            message="%(prog)s %(version)s",
            help=catalogue(language()).gettext(VERSION_HELP),
        )(self)
        self.params.append(_lang_option(language()))

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.NoSuchCommand(cmd_name, possibilities=COMMANDS, ctx=ctx)
        command, code = declared(cmd_name), language() if cmd_name in TRANSLATED else "en"
        return click.Command(
            cmd_name,
            callback=command.callback,
            params=[
                *(_translated(parameter, code) for parameter in _parameters(command)),
                _lang_option(code),
            ],
            help=_laid_out(str(command.help), code),
        )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width, look_up = max(map(len, COMMANDS)), catalogue(language()).gettext
        for use, names in USES.items():
            with formatter.section(look_up(use)):
                formatter.write_dl([(name.ljust(width), look_up(_summary(name))) for name in names])


def declared(name: str) -> click.Command:
    """The command as its module declares it: in English, and without `--lang`."""
    command: click.Command = import_module(f"tiltproof.cli.{name}").command
    return command


def split_language(words: list[str]) -> tuple[str, list[str]]:
    """The language to speak, and the other words. It is needed before Click parses them, for the help.

    >>> split_language(["solve", "--lang", "ko", "a.txt"]), split_language(["--lang=en", "--", "--lang=ko"])
    (('ko', ['solve', 'a.txt']), ('en', ['--', '--lang=ko']))
    """
    code = system_language()
    end = words.index("--") if "--" in words else len(words)
    others: list[str] = []
    for word in words[:end]:
        if others[-1:] == ["--lang"] and word in LANGUAGES:
            code, others = word, others[:-1]
        elif word in (f"--lang={known}" for known in LANGUAGES):
            code = word.removeprefix("--lang=")
        else:
            others.append(word)
    return code, others + words[end:]


def help_texts() -> Iterator[str]:
    """All that is looked up in the catalogue. Commands need not mark these texts themselves."""
    yield from (*USES, *map(_summary, COMMANDS), *_paragraphs(HELP), VERSION_HELP, LANG_HELP)
    for command in map(declared, TRANSLATED):
        for paragraph in _paragraphs(str(command.help)):
            if not all(line.lstrip().startswith("tiltproof ") for line in paragraph.splitlines()):
                yield paragraph
        yield from (parameter.help for parameter in _parameters(command) if parameter.help)


def _lang_option(code: str) -> click.Option:
    text = catalogue(code).gettext(LANG_HELP)
    return click.Option(["--lang"], metavar="ko|en", expose_value=False, callback=_refuse_language, help=text)


def _refuse_language(context: click.Context, parameter: click.Parameter, code: str | None) -> None:
    """A known language never reaches Click."""
    if code is not None:
        raise click.BadParameter(
            _("choose ko or en, not {code!r}. For a programming language, start has --language.", code=code)
        )


def _parameters(command: click.Command) -> list[click.Option | click.Argument]:
    return [parameter for parameter in command.params if isinstance(parameter, click.Option | click.Argument)]


def _translated(parameter: Documented, code: str) -> Documented:
    twin = copy(parameter)
    twin.help = parameter.help and catalogue(code).gettext(parameter.help)
    return twin


def _summary(name: str) -> str:
    return str(declared(name).help).splitlines()[0]


def _paragraphs(text: str) -> list[str]:
    return text.strip().split("\n\n")


def _laid_out(text: str, code: str) -> str:
    """Translated. Click refills a paragraph unless it is marked, so tables and examples get the mark."""
    paragraphs = []
    for paragraph in map(catalogue(code).gettext, _paragraphs(text)):
        verbatim = any(line.startswith((" ", "tiltproof ")) for line in paragraph.splitlines())
        paragraphs.append(f"\b\n{paragraph}" if verbatim else paragraph)
    return "\n\n".join(paragraphs)
