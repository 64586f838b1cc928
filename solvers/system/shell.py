"""Commands as people type them, and what can be run."""

import os
import shlex
import sys
from pathlib import Path

WINDOWS_EXECUTABLES = (".exe", ".com", ".bat", ".cmd")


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
