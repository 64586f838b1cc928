"""The `tiltproof` command. Each subcommand is a module of its name, whose `command` is a Click command."""

import atexit
import gc
import sys
from typing import NoReturn

import click

from formal.errors import TooManyStates, Undecided
from formal.messages import Message
from tiltproof.cli.common import Status
from tiltproof.cli.ending import guarded
from tiltproof.cli.group import Commands, declared, split_language
from tiltproof.locale import speaking


def main(arguments: list[str] | None = None) -> NoReturn:
    # Collecting during imports, and once more at exit, would take a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    code, words = split_language(sys.argv[1:] if arguments is None else arguments)
    with speaking(code):
        sys.exit(int(guarded(lambda: _run(words))))


def _run(words: list[str]) -> Status:
    """Click's own `main` would give Ctrl-C and a closed pipe the status of a wrong answer."""
    commands = Commands()
    try:
        with commands.make_context("tiltproof", words) as context:
            return Status(commands.invoke(context))
    except click.exceptions.Exit:  # after the help or the version
        return Status.FINE
    except click.UsageError as error:
        error.show()
        return Status.BAD_INPUT
    except TooManyStates as error:
        if any(option.name == "max_states" for option in declared(str(context.invoked_subcommand)).params):
            raise Undecided(Message("{cause}; raise --max-states", cause=error)) from error
        raise
