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
from typer.main import get_command

from formal.errors import TooManyStates, Undecided
from formal.messages import Message
from tiltproof.cli.common import Status
from tiltproof.cli.ending import guarded
from tiltproof.cli.help import COMMANDS, ByUse, help_settings, prepare_help
from tiltproof.cli.language import LangOption, split_language
from tiltproof.locale import speaking

HELP = """Settle the tilt-marble puzzle (Baekjoon 13460), and judge other solvers of it.

Exit status: 0 fine, 1 wrong answer or disagreement, 2 bad input, 3 undecided, 4 a bug in tiltproof.
"""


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
    group = command_group(words[:1] if words and words[0] in COMMANDS else COMMANDS, chosen.append)
    prepare_help(group)
    try:
        group(words, prog_name="tiltproof")
    except SystemExit as ending:
        # Typer ends with 0 after help, 2 after bad usage, and 1 if nobody reads the help.
        status = Status.PIPE_CLOSED if ending.code == 1 else Status(int(ending.code or 0))
    return chosen[0] if chosen else lambda: status


def command_group(names: list[str], keep: Callable[[Callable[[], Status]], None]) -> Any:
    """Typer's parser for these commands. It hands the one that is called for to `keep`."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None)
    app.callback(cls=ByUse, help=HELP, context_settings=help_settings())(_root)
    for name in names:
        module = _module(name)
        text = module.HELP.strip()
        app.command(name, help=text, short_help=text.splitlines()[0])(_deferred(module.command, keep))
    return get_command(app)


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
