"""`tiltproof start`."""

import os
from pathlib import Path

import click

from solvers.testcases.bundle import add_files
from solvers.testcases.pairs import pair_files
from solvers.testcases.samples import samples
from tiltproof.cli import declare
from tiltproof.cli.common import Status
from tiltproof.cli.rules import FILE_NAME, RuleOptions, file_text
from tiltproof.locale import _
from tiltproof.views.report.commands import own_command, path_word
from tiltproof.views.rules import rule_notes, rule_words
from tiltproof.views.starters import FILE_NAMES, starter, starter_name
from tiltproof.views.statement import student_files
from tiltproof.views.text import printable

HELP = """Write the problem, its samples and a first source file to a folder.

No file is ever replaced. To add another programming language, run it again on the same folder.

  tiltproof start marbles
  tiltproof start marbles --language cpp --problem 15653
  tiltproof start marbles --max-moves 14 --max-size 16x16 --time-limit 3
"""
LANGUAGE = f"The programming language: {', '.join(FILE_NAMES)}."


@click.command(help=HELP)
@click.argument("folder", type=Path, help="It is made if it does not exist.")
@click.option("--language", metavar="NAME", default="python", help=LANGUAGE)
@declare.problem_or_none
@declare.max_moves
@declare.max_size
@declare.seconds("--time-limit", help="The time for one board in any language; the judge's if unset.")
def command(
    folder: Path,
    language: str,
    number: int | None,
    max_moves: int | None,
    max_size: str | None,
    time_limit: float | None,
) -> Status:
    name, rules_file = starter_name(language), folder / FILE_NAME
    typed = RuleOptions(number, max_moves, max_size, time_limit)
    options = typed.completed_from(rules_file if os.path.isfile(rules_file) else None)
    problem = options.with_time_as_rule().to_problem()
    pairs = pair_files(list(samples(problem).values()), problem)
    files = student_files(problem) | {f"samples/{test}": text for test, text in pairs.items()}
    add_files(files | {name: starter(name, problem), FILE_NAME: file_text(problem)}, folder)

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
        number=problem.number,
        folder=folder.absolute(),
        page=folder / "statement.html",
        source=folder / name,
        command=own_command("check", path_word(folder / name)),
    )
    print(printable(steps))
    if problem.has_own_rules:
        marking = _(
            "The folder remembers these rules for check. To mark a class under them, name them again:\n"
            "     {command}",
            command=own_command("compare", "-s", "class.zip", "--marks", "marks.csv", *rule_words(problem)),
        )
        print(printable("\n".join(["", *rule_notes(problem), marking])))
    return Status.FINE
