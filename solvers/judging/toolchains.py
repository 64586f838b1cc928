"""Before a program is blamed for a failure: could this machine be at fault?"""

import os
from collections.abc import Collection
from pathlib import Path

from formal.messages import Message
from solvers.judging.contestant import Run
from solvers.judging.output import read_output, telling_lines
from solvers.judging.runner import SOLVABLE, running
from solvers.languages import language_of
from solvers.languages.language import CompileError, Language, Source
from solvers.system.confinement import Confinement

SAMPLE_SECONDS = 60
_working: set[tuple[object, ...]] = set()  # one that failed is tried again, since it may have been mended


def doubt_about_build(error: CompileError, confinement: Confinement | None) -> Message | None:
    """Why the error may be no fault of the source. A complaint of our own needs no toolchain."""
    language = None if isinstance(error.complaint, Message) else language_of(error.path)
    fault = _fault_of(language, confinement) if language else None
    return fault or (error.cause if error.undecided else None)


def doubt_about_runs(
    runs: Collection[Run], source: Source, confinement: Confinement | None
) -> Message | None:
    """Why these runs, of which some failed, may have failed through no fault of the source."""
    language = source.language
    never_answered = all(run.trouble or read_output(run.output).number is None for run in runs)
    if never_answered and (fault := _fault_of(language, confinement)):
        return fault
    crashed = any(run.trouble == "crash" for run in runs)
    return language.needs_newer(source) if crashed and language.needs_newer else None


def _fault_of(language: Language, confinement: Confinement | None) -> Message | None:
    """Builds and runs the language's sample."""
    toolchain = (language.name, confinement, os.environ.get("PATH"))
    if toolchain in _working:
        return None
    sample = Source(Path(f"Main{language.suffixes[0]}"), language.sample, language)
    try:
        with running(sample, 1, plain=True, confinement=confinement) as runner:
            run = runner.run_plain(SOLVABLE, SAMPLE_SECONDS)
    except CompileError as error:
        complaint = telling_lines(error.complaint)
    else:
        if not run.trouble and read_output(run.output).number == len(SOLVABLE.rows):
            _working.add(toolchain)
            return None
        complaint = run.errors or run.ending or run.output
    return Message(
        "the {language} tools on this machine fail even on a program that is known to be right, so they need "
        "mending or installing again. They say: {complaint}",
        language=language.name,
        complaint=" ".join(complaint.split())[:300] or "-",
    )
