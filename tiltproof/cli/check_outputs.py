"""The files that `check` writes."""

import os
from contextlib import ExitStack
from pathlib import Path

from formal.board import Board
from formal.errors import InputError
from formal.files import replacing
from formal.messages import Message
from solvers.checking.report import Report
from solvers.crosscheck.saved import Saved
from solvers.languages.commands import split_command
from tiltproof.cli import common
from tiltproof.locale import _
from tiltproof.views.report.commands import Invocation


class Outputs:
    """Any that could not be written, or would replace an input, is refused before the work begins."""

    def __init__(
        self, target: Path | str, paths: list[Path], save: Path | None, html: Path | None, fix: Path | None
    ) -> None:
        words = [target] if isinstance(target, Path) else map(Path, split_command(target))
        sources = [path for path in words if os.path.isfile(path)]  # any of them may be a command's program
        if save and not save.is_dir():
            common.check_output(save, *sources)
        if html:
            if html.suffix.lower() not in (".html", ".htm"):
                raise InputError(Message("{path}: a page's name must end in .html", path=html))
            common.check_output(html, *sources, *paths, *filter(None, [save]))
        if fix:
            common.check_output(fix, *sources, *paths, *filter(None, [save, html]))
        self.saved, self.html, self.fix = Saved(save) if save else None, html, fix

    @property
    def saved_boards(self) -> list[Board]:
        return self.saved.boards if self.saved else []

    def write(self, report: Report, invocation: Invocation, *, hint: bool) -> None:
        """One that fails does not stop the others."""
        with ExitStack() as last_first:
            last_first.callback(self._write_page, report, invocation, hint)
            last_first.callback(self._write_patched, report)
            last_first.callback(self._save, report)

    def _save(self, report: Report) -> None:
        if self.saved and (trial := report.counterexample):
            self.saved.add(trial.board, trial.truth.answer)
            common.note(_("saved the board in {path}", path=self.saved.path))

    def _write_patched(self, report: Report) -> None:
        if not self.fix:
            return
        if not (report.repair and report.repair.patch):
            common.note(_("there is no patch, so {path} was not written", path=self.fix))
            return
        changed = [before for before, _after in report.repair.patch.files]
        if len(changed) > 1:
            common.note(_("the patch changes several files, so {path} was not written", path=self.fix))
            return
        if changed[0] is not report.repair.patch.original:
            common.check_output(self.fix, changed[0].path)
            common.note(
                _(
                    "the patch changes only {name}, so the patched copy is of that file",
                    name=changed[0].path.name,
                )
            )
        existed = self.fix.is_file()
        with replacing(self.fix) as stream:
            stream.write(report.repair.patch.file_bytes)
        common.note(
            _("replaced {path} with the patched program", path=self.fix)
            if existed
            else _("wrote the patched program to {path}", path=self.fix)
        )

    def _write_page(self, report: Report, invocation: Invocation, hint: bool) -> None:
        if self.html:
            from tiltproof.views.check_page import write_page

            write_page(report, self.html, hint=hint, invocation=invocation)
            common.note(_("wrote {path}", path=self.html))
