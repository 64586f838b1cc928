"""A first source file in each programming language. It reads the board, and says that there is no win.

Every comment ends in ASCII, so that a compiler which takes UTF-8 for CP949 cannot swallow the line's end.
"""

from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from tiltproof.locale import _, language, ngettext
from tiltproof.views.plain_files import render_plain

FILE_NAMES = {
    "python": "main.py",
    "c": "main.c",
    "cpp": "main.cpp",
    "java": "Main.java",
    "javascript": "main.js",
    "kotlin": "Main.kt",
    "go": "main.go",
    "rust": "main.rs",
}
OTHER_NAMES = {
    "py": "python",
    "python3": "python",
    "c++": "cpp",
    "js": "javascript",
    "node": "javascript",
    "kt": "kotlin",
    "golang": "go",
    "rs": "rust",
}


def starter_name(programming_language: str) -> str:
    """
    >>> starter_name("Java"), starter_name("C++")
    ('Main.java', 'main.cpp')
    """
    typed = programming_language.lower()
    if name := FILE_NAMES.get(OTHER_NAMES.get(typed, typed)):
        return name
    raise InputError(
        Message(
            "unknown programming language {name!r}; choose from {known} (Korean is --lang ko)",
            name=programming_language,
            known=", ".join(FILE_NAMES),
        )
    )


def starter(name: str, problem: Problem) -> str:
    return render_plain(
        f"starters/{name}.jinja",
        heading=_("Problem {number}. The rules and samples are in statement.html.", number=problem.number),
        places=_("Where the red marble, the blue marble and the hole are. Rows and columns count from 0."),
        task=_task(problem),
        height=problem.max_size[0],
        width=problem.max_size[1],
        no_win=problem.answer(None),
        is_ascii=language() == "en",
    )


def _task(problem: Problem) -> list[str]:
    """The lines of the comment that stands where the solution belongs."""
    lines = [_("TODO: write your search here, and replace the answer below.")]
    if (limit := problem.limit) is None:
        lines.append(_("Print the fewest tilts that win, or -1 if there is no win."))
    elif problem.yes_or_no:
        lines.append(
            ngettext(
                "Print 1 if there is a win in {count} tilt, and 0 if not.",
                "Print 1 if there is a win within {count} tilts, and 0 if not.",
                limit,
            )
        )
    else:
        lines.append(
            _("Print the fewest tilts that win, or -1 if there is no win within {limit}.", limit=limit)
        )
    if problem.wants_plan:
        lines.append(_("After a win, print its tilts on a second line, such as RDL."))
    return lines
