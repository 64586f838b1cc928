"""Turns the way that a command ends, be it a result, an error or a signal, into an exit status."""

import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path

from formal.errors import InputError, Undecided, system_reason
from formal.messages import Message
from solvers.system.endings import CLOSED_PIPE, ENDING_SIGNALS
from tiltproof.cli.common import Status, discard, note
from tiltproof.locale import _, translated

TRACEBACK_SWITCH = "TILTPROOF_TRACEBACK"


def guarded(command: Callable[[], Status]) -> Status:
    try:
        _prepare_streams()
        _treat_signals_as_ctrl_c()
        status = command()
        sys.stdout.flush()
    except InputError as error:
        return _fail(_("error: {cause}", cause=error), Status.BAD_INPUT)
    except Undecided as error:
        return _fail(_("undecided: {cause}", cause=error), Status.UNDECIDED)
    except MemoryError:
        return _fail(_("undecided: out of memory"), Status.UNDECIDED)
    except KeyboardInterrupt:
        status = _fail(_("interrupted"), Status.INTERRUPTED)
        # CP-SAT is deaf while it loads a large model, and Python would wait for its thread.
        leave = threading.Timer(0.4, os._exit, [status])
        leave.daemon = True
        leave.start()
    except OSError as error:
        if isinstance(error, BrokenPipeError) or (error.errno in CLOSED_PIPE and not error.filename):
            discard(sys.stdout)
            return Status.PIPE_CLOSED
        reason = translated(system_reason(error))
        cause = f"{error.filename}: {reason}" if error.filename else reason
        return _fail(_("error: {cause}", cause=cause), Status.BAD_INPUT)
    except Exception as error:
        return _fail(_bug_report(error), Status.BUG)
    return status


def _prepare_streams() -> None:
    if sys.stderr is None:  # `print` would send messages to stdout instead
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        raise InputError(Message("stdout is closed, so no result can be printed"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _treat_signals_as_ctrl_c() -> None:
    for ending in ENDING_SIGNALS:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, signal.default_int_handler)


def _bug_report(error: Exception) -> str:
    if os.environ.get(TRACEBACK_SWITCH):
        return "".join(traceback.format_exception(error)).rstrip()
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return _(
        "internal error: {error} ({file}, line {line})\n"
        "This is a bug in tiltproof, and says nothing of your input. Set {switch}=1 for details.",
        error=f"{type(error).__name__}: {str(error)[:300]}",
        file=Path(frame.filename).name,
        line=frame.lineno,
        switch=TRACEBACK_SWITCH,
    )


def _fail(message: str, status: Status) -> Status:
    """The results so far go out before the message, if they can."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
    note(message)
    return status
