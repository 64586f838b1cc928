"""The `tiltproof` command. Each subcommand is a module of its name, with a `command` function and `HELP`."""

import atexit
import functools
import gc
import inspect
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from formal.errors import TooManyStates, Undecided
from formal.messages import Message
from tiltproof.cli.common import Status
from tiltproof.cli.ending import guarded
from tiltproof.cli.language import LangOption, split_language
from tiltproof.locale import speaking

HELP = """Settle the tilt-marble puzzle (Baekjoon 13460), and judge other solvers of it.

Exit status: 0 fine, 1 wrong answer or disagreement, 2 bad input, 3 undecided, 4 a bug in tiltproof.
"""
USES = {
    "Cross-validating": ["solve", "verify", "check", "certify", "audit"],
    "Analysis": ["graph", "ask", "model", "hardest", "census"],
    "Comparison": ["compare", "generate"],
}
COMMANDS = [name for names in USES.values() for name in names]


def main(arguments: list[str] | None = None) -> NoReturn:
    # Collecting during imports, and once more at exit, would take a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    code, words = split_language(sys.argv[1:] if arguments is None else arguments)
    with speaking(code):
        sys.exit(int(guarded(lambda: _run(words))))


def _run(words: list[str]) -> Status:
    command = _parse(words)
    try:
        return command()
    except TooManyStates as error:
        if "max_states" in inspect.signature(command).parameters:
            raise Undecided(Message("{cause}; raise --max-states", cause=error)) from error
        raise


def _parse(words: list[str]) -> Callable[[], Status]:
    """The command with its options. It runs outside Typer, which would turn some errors into status 1."""
    if words[:1] == ["solve"] and not any(word.startswith("-") for word in words):
        # With no option to parse, spare the judge's way of calling us the time that Typer takes to start.
        return functools.partial(_module("solve").command, paths=[Path(word) for word in words[1:]])
    chosen: list[Callable[[], Status]] = []
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
    )
    app.callback(cls=_ByUse, help=HELP, context_settings={"help_option_names": ["-h", "--help"]})(_root)
    for name in words[:1] if words and words[0] in COMMANDS else COMMANDS:
        module = _module(name)
        text = module.HELP.strip()
        register = app.command(name, help=_keep_examples(text), short_help=text.splitlines()[0])
        register(_deferred(module.command, chosen.append))
    try:
        app(words, prog_name="tiltproof")
    except SystemExit as ending:
        # Typer ends with 0 after help, 2 after bad usage, and 1 if nobody reads the help.
        status = Status.PIPE_CLOSED if ending.code == 1 else Status(int(ending.code or 0))
    return chosen[0] if chosen else lambda: status


def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def _deferred(
    command: Callable[..., Status], keep: Callable[[Callable[[], Status]], None]
) -> Callable[..., None]:
    """A function with the command's options and --lang. It hands the call to `keep`, and does not make it."""

    @functools.wraps(command)
    def defer(lang: None, **options: Any) -> None:
        keep(functools.partial(command, **options))

    lang = inspect.Parameter("lang", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=LangOption)
    defer.__signature__ = inspect.Signature([*inspect.signature(command).parameters.values(), lang])  # type: ignore[attr-defined]
    return defer


def _keep_examples(text: str) -> str:
    """Typer refills a paragraph unless it is marked, so mark those with an indented line or a command."""
    paragraphs = []
    for paragraph in text.split("\n\n"):
        verbatim = any(line.startswith((" ", "tiltproof ")) for line in paragraph.splitlines())
        paragraphs.append(f"\b\n{paragraph}" if verbatim and "\b" not in paragraph else paragraph)
    return "\n\n".join(paragraphs)


class _ByUse(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for use, names in USES.items():
            rows = [(name.ljust(width), self.commands[name].short_help) for name in names]
            with formatter.section(use):
                formatter.write_dl(rows)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("tiltproof", version("tiltproof"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
    lang: LangOption = None,
) -> None:
    pass
