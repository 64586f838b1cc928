"""The problem's statement as Markdown, as a page on which the samples can be played, and as LaTeX."""

from markupsafe import Markup

from formal.problems import Problem
from solvers.languages import LANGUAGES as PROGRAMMING_LANGUAGES
from solvers.languages.language import Limits
from tiltproof.locale import LANGUAGES, _, language, speaking
from tiltproof.views.pages import render
from tiltproof.views.plain_files import render_plain
from tiltproof.views.statement.pictures import outcomes, pictures, tilt_names
from tiltproof.views.statement.words import statement, title


def student_files(problem: Problem) -> dict[str, str]:
    """Each file's text by its name, in the user's language."""
    limits = _limits(problem)
    return {
        "statement.html": _page(problem, [language()], limits),
        "statement.md": render_plain(
            "statement/statement.md.jinja", statement=statement(problem), limits=limits, pictures=pictures
        ),
    }


def package_statements(problem: Problem) -> tuple[str, dict[str, str]]:
    """The title and the files, whatever the user's language. A judge shows its own limits."""
    with speaking("en"):
        return title(problem), {
            "problem.html": _page(problem, list(LANGUAGES), []),  # DOMjudge takes no LaTeX
            "problem_statement/problem.en.tex": render_plain(
                "statement/statement.tex.jinja", statement=statement(problem)
            ),
        }


def _page(problem: Problem, codes: list[str], limits: list[str]) -> str:
    articles = {code: _article(problem, code, limits) for code in codes}
    return render("statement/page.html", title=title(problem), articles=articles, names=LANGUAGES)


def _article(problem: Problem, code: str, limits: list[str]) -> Markup:
    with speaking(code):
        return Markup(
            render(
                "statement/article.html",
                statement=statement(problem),
                move_limit=problem.limit,
                limits=limits,
                tilt_names=tilt_names(),
                pictures=pictures,
                outcomes=outcomes,
            )
        )


def _limits(problem: Problem) -> list[str]:
    """A line for each group of programming languages that have the same limits."""
    groups: dict[Limits, list[str]] = {}
    for programming_language in PROGRAMMING_LANGUAGES:
        groups.setdefault(programming_language.limits.under(problem), []).append(programming_language.name)
    lines = []
    for limits, names in groups.items():
        values = {"languages": ", ".join(names), "seconds": limits.seconds, "memory": limits.memory_mb}
        lines.append(
            _("{languages}: {seconds:g} s and {memory:,} MB", **values)
            if limits.confirmed
            else _("{languages}: {seconds:g} s and {memory:,} MB (assumed, not confirmed)", **values)
        )
    return lines
