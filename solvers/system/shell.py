"""Commands as people type them and as they can paste them, and what can be run."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

WINDOWS_EXECUTABLES = (".exe", ".com", ".bat", ".cmd")
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/=+-]+")
_EXPANDED_IN_DOUBLE_QUOTES = re.compile('[$`"\u201c-\u201e]')
_SINGLE_QUOTES = re.compile("['\u2018-\u201b]")


def split_words(command: str, *, backslash_escapes: bool = sys.platform != "win32") -> list[str]:
    r"""Either kind of quotes holds a word together. Raises ValueError if one is left open.

    >>> split_words(r'''"C:\My Python\python" 'a b.py' --from=.\x''', backslash_escapes=False)
    ['C:\\My Python\\python', 'a b.py', '--from=.\\x']
    """
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if not backslash_escapes:
        words.escape = ""
    return list(words)


def is_executable(path: Path) -> bool:
    if sys.platform == "win32":
        return path.suffix.lower() in WINDOWS_EXECUTABLES
    return os.access(path, os.X_OK)


def command_line(words: Iterable[str], *, windows: bool = sys.platform == "win32") -> str:
    r"""On Windows, for PowerShell; and for cmd too, unless a word holds `$`, a backtick or a double quote.

    >>> print(command_line(["check", "my file.py", "#R/B#"], windows=False))
    check 'my file.py' '#R/B#'
    >>> print(command_line(["check", r"C:\my file.py", "#R/B#", "$it's.py"], windows=True))
    check "C:\my file.py" "#R/B#" '$it''s.py'
    >>> print(command_line([r"C:\Program Files\python.exe", "-V"], windows=True))
    C:\"Program Files\python.exe" -V
    """
    if not windows:
        return " ".join(map(_posix_word, words))
    # PowerShell takes a line that begins with a quote for a string, and not for a command.
    return re.sub(r"""^(["'])(\w:\\)""", r"\2\1", " ".join(map(_windows_word, words)))


def _posix_word(word: str) -> str:
    return word if re.fullmatch(r"[\w./-]+", word) else shlex.quote(word)  # shlex would quote Korean


def _windows_word(word: str) -> str:
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if not _EXPANDED_IN_DOUBLE_QUOTES.search(word):
        return f'"{word}"'
    return "'" + _SINGLE_QUOTES.sub(r"\g<0>\g<0>", word) + "'"
