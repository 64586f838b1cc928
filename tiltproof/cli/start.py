"""`tiltproof start`."""

from pathlib import Path

import click

from formal import problems
from solvers.testcases.bundle import add_files
from solvers.testcases.pairs import pair_files
from solvers.testcases.samples import samples
from tiltproof.cli import declare
from tiltproof.cli.common import Status
from tiltproof.locale import _
from tiltproof.views.report.commands import own_command, path_word
from tiltproof.views.starters import FILE_NAMES, starter, starter_name
from tiltproof.views.statement import student_files
from tiltproof.views.text import printable

HELP = """Write the problem, its samples and a first source file to a folder.

No file is ever replaced. To add another programming language, run it again on the same folder.

  tiltproof start marbles
  tiltproof start marbles --language cpp --problem 15653
"""
LANGUAGE = f"The programming language: {', '.join(FILE_NAMES)}."


@click.command(help=HELP)
@click.argument("folder", type=Path, help="It is made if it does not exist.")
@click.option("--language", metavar="NAME", default="python", help=LANGUAGE)
@declare.problem
def command(folder: Path, language: str, number: int) -> Status:
    problem, name = problems.problem(number), starter_name(language)
    pairs = pair_files(list(samples(problem).values()), problem)
    files = student_files(problem) | {f"samples/{test}": text for test, text in pairs.items()}
    add_files(files | {name: starter(name, problem)}, folder)

    options = [] if problem == problems.problem() else ["--problem", str(number)]
    steps = _(
        "Problem {number} is ready in {folder}.\n"
        "\n"
        "1. Read the problem. Open this file in a browser, where you can also play the samples:\n"
        "     {page}\n"
        "   The same text is in statement.md, and the sample tests are in the folder samples.\n"
        "2. Write your solution in this file, which already reads the board:\n"
        "     {source}\n"
        "3. Check it:\n"
        "     {command}",
        number=number,
        folder=folder.absolute(),
        page=folder / "statement.html",
        source=folder / name,
        command=own_command("check", path_word(folder / name), *options),
    )
    print(printable(steps))
    return Status.FINE
