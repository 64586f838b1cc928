"""The `tiltproof` command. Each subcommand is the `command` function of the module with its name."""

import atexit
import functools
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from formal.errors import InputError, Undecided
from tiltproof.cli.common import Status, note

COMMANDS = [
    "solve",
    "verify",
    "check",
    "compare",
    "generate",
    "graph",
    "certify",
    "audit",
    "hardest",
    "census",
]


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Collecting during imports, and once more at exit, would take a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if arguments[:1] == ["solve"] and not any(word.startswith("-") for word in arguments):
        # With no option to parse, spare the judge's way of calling us the time that Typer takes to start.
        _guarded("solve")(paths=[Path(word) for word in arguments[1:]])
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
    )
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_root)
    for name in arguments[:1] if set(arguments[:1]) & set(COMMANDS) else COMMANDS:
        command = _guarded(name)
        app.command(name, short_help=command.__doc__)(command)
    app(arguments, prog_name="tiltproof")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("tiltproof", version("tiltproof"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Settle the tilt-marble puzzle (Baekjoon 13460), and judge other solvers of it.

    Exit status: 0 fine, 1 wrong answer or disagreement, 2 bad input, 3 undecided.
    """


def _guarded(name: str) -> Callable[..., None]:
    """A command, with its result, errors and signals turned into an exit status."""
    command: Callable[..., Status] = import_module(f"{__name__}.{name}").command

    @functools.wraps(command)
    def run(**options: Any) -> None:
        for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
            if signal.getsignal(ending) == signal.SIG_DFL:
                signal.signal(ending, signal.default_int_handler)
        try:
            status = command(**options)
            sys.stdout.flush()
        except InputError as error:
            status = _fail(f"error: {error}", Status.BAD_INPUT)
        except (Undecided, MemoryError) as error:
            status = _fail(f"undecided: {str(error) or 'out of memory'}", Status.UNDECIDED)
        except KeyboardInterrupt:
            status = _fail("interrupted", Status.INTERRUPTED)
            # CP-SAT is deaf while it loads a large model, and Python would wait for its thread.
            leave = threading.Timer(0.4, os._exit, [status])
            leave.daemon = True
            leave.start()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            status = Status.PIPE_CLOSED
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            status = _fail(f"error: {place}{error.strerror or error}", Status.BAD_INPUT)
        sys.exit(int(status))

    return run


def _fail(message: str, status: Status) -> Status:
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    note(message)
    return status
