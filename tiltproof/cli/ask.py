"""`tiltproof ask`."""

import os
from collections import Counter
from contextlib import closing
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from formal.errors import InputError
from formal.files import write_text
from formal.messages import Message
from formal.query.formula import Formula
from formal.reader import Case
from solvers.parallel import cores, ordered_map
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.locale import _
from tiltproof.views.board_tables import CsvTable, carried

if TYPE_CHECKING:
    from solvers.crosscheck.ask import Answer

HELP = """Ask your own question of a board, as a CTL formula.

  Can I get stuck?                 "EF not (lost or EF won)"
  Can blue ever fall?              "EF lost"
  Must every win stop on a cell?   "not E[not red(2,3) U won]"
  Can I win in six tilts?          "EF<=6 won"
  Can play go on for ever?         "EG not (won or lost)"
  Is a first tilt left safe?       "AX[L] not lost"

  Atoms   won lost start adjacent true false red(2,3) blue(1,_)
  Logic   not and or -> <-> ( ), or ! & |
  Time    EX AX EF AF EG AG E[p U q] A[p U q]; bounded: EF<=6 p, E[p U<=6 q]
  Tilts   EX[L] p: L moves a marble, and then p holds; AX[L] p: p holds if it does

E is "on some path" and A "on every path"; X is "after one step", F "at some time", G "at all times" and U
"until". Rows and columns count from 0, walls included, and _ is any. Put the formula in double quotes. The
exit status is 1 if it fails on any board.

  tiltproof ask "AG (lost or EF won)" board.txt --html page.html
  tiltproof ask "EF lost" boards.jsonl --only holds > risky.txt
  tiltproof ask "EF lost" boards.jsonl --csv > table.csv
"""
KEYS = ("source", "rows", "holds", "trace", "loop", "methods", "nodes", "satisfying", "warnings", "board")


class Verdict(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"


@click.command(help=HELP)
@click.argument("text", metavar="FORMULA", help="The question, in quotes.")
@declare.paths("Files or folders; stdin if none.")
@declare.file("--html", help="Write an explorer that lights where it holds.")
@declare.board
@click.option(
    "--only", type=click.Choice(Verdict, case_sensitive=False), help="Filter: print just these boards."
)
@declare.flag("--show", help="Draw the traces, even of many boards.")
@declare.oracle_time_limit
@declare.csv
@declare.json
@declare.max_states
@declare.jobs
def command(
    text: str,
    paths: list[Path],
    html: Path | None,
    choice: int | None,
    only: Verdict | None,
    show: bool,
    time_limit: float,
    as_csv: bool,
    as_json: bool,
    max_states: int,
    jobs: int,
) -> Status:
    from tiltproof.views import answers
    from tiltproof.views.terminal import progress

    common.refuse_together({"--show": show, "--csv": as_csv, "--json": as_json})
    formula = _parse(text)
    if html:
        common.check_output(html, *(paths or [common.STDIN]))
    loaded = common.load(paths)
    cases = [common.choose_case(loaded, choice)] if html or choice else loaded
    job, verdicts = partial(_ask, formula, time_limit, max_states), Counter[Verdict]()
    draw, warnings = show or (len(cases) == 1 and not only), Counter[str]()
    table = CsvTable(KEYS, cases) if as_csv else None

    def report(number: int, case: Case, answer: "Answer") -> None:
        if table:
            table.add(_record(number, case, answer))
        elif as_json:
            common.emit(_record(number, case, answer))
        elif draw:
            answers.show(case, answer)
        elif only:
            print(case.board, end="")
        else:
            answers.show_briefly(case, answer)

    with progress(_("asking")) as bar, closing(ordered_map(job, cases, jobs or cores())) as results:
        for number, (case, answer) in enumerate(results, choice or 1):
            verdict = Verdict.HOLDS if answer.holds else Verdict.FAILS
            verdicts[verdict] += 1
            warnings.update(answer.warnings)
            bar(verdicts.total(), len(cases))
            try:
                if only in (None, verdict):
                    report(number, case, answer)
            finally:  # whoever reads the answer may have left, as `head` does
                if html:
                    write_text(html, answers.explorer(answer, text))
                    common.note(_("wrote {path}", path=html))
    _warn(warnings, len(cases))
    if len(cases) > 1 and not as_json:
        counts = {"count": verdicts[Verdict.HOLDS], "total": len(cases)}
        common.note(_("the formula holds on {count:,} of {total:,} boards", **counts))
    return Status.WRONG if verdicts[Verdict.FAILS] else Status.FINE


def _warn(warnings: Counter[str], total: int) -> None:
    for warning, count in warnings.items():
        values = {"warning": warning, "count": count, "total": total}
        if total > 1:
            common.note(_("warning, on {count:,} of {total:,} boards: {warning}", **values))
        else:
            common.note(_("warning: {warning}", **values))


def _parse(text: str) -> Formula:
    from formal.query.grammar import FormulaError, parse

    try:
        return parse(text)
    except FormulaError as error:
        if text and os.path.exists(text):
            raise InputError(
                Message('{path} is a path, but the formula comes first: ask "EF won" {path}', path=text)
            ) from error
        if len(text.split()) == 1 and error.index == len(text):
            raise InputError(
                Message("{cause}\nIf the shell split the formula, put it in double quotes.", cause=error)
            ) from error
        raise


def _ask(formula: Formula, time_limit: float, max_states: int, case: Case) -> tuple[Case, "Answer"]:
    from solvers.crosscheck.ask import ask

    with common.naming(case):
        return case, ask(case.board, formula, time_limit, max_states)


def _record(number: int, case: Case, answer: "Answer") -> dict[str, Any]:
    own = {
        "rows": case.board.rows,
        "holds": answer.holds,
        "trace": answer.trace,
        "loop": answer.loop,
        "methods": answer.methods,
        "nodes": answer.nodes,
        "satisfying": len(answer.where),
        "warnings": answer.warnings,
        "source": case.source,
        "board": number,
    }
    return own | carried(case, KEYS)
