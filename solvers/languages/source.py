"""Reads C, C++ and Java source just far enough to cope with its habits."""

import re
from dataclasses import dataclass

from solvers.judging.worker import INPUT, OUTPUT

_LEXEME = re.compile(
    r"""//[^\n]*|/\*.*?\*/|^[ \t]*#[ \t]*include[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S | re.M
)
_DATA_FILE = re.compile(r'"[^"%]*\.(?:txt|in|inp|dat|out|ans)"', re.I)
_OPENER = re.compile(r"(?:\bf(?:re)?open|fstream\s*\w*|\.open|\bFile(?:\w+Stream|Reader|Writer)?)\s*[({]\s*$")
_DEVICE = re.compile(r'"(?:/dev/.*|CON\w*\$?)"', re.I)
_WRITER_BEFORE = re.compile(
    r"(?:ofstream\s*\w*|Writer|OutputStream|PrintStream)\s*[({]\s*(?:new File\s*\(\s*)?$"
)
_WRITER_NAME = re.compile(r'(?:\.(?:out|ans)|(?<![a-z])out(?:put)?\d*\.\w+)"$', re.I)
_STRUCTURE = re.compile(
    r"[{}]|((?:\b\w+\s+){0,3}?)\b(?:class|enum|interface|record)\s+(\w+)|\bvoid\s+main\s*\("
)


def code_only(text: str) -> str:
    """The text without comments, literals and includes."""
    return _LEXEME.sub(" ", text)


def redirect_files(text: str) -> str:
    r"""Point every name of a data file at the worker's own input or output file.

    >>> print(redirect_files('freopen("C:/boj/13460.txt", "r", stdin); puts("hi");'))
    freopen("input.txt", "r", stdin); puts("hi");
    """

    def replace(match: re.Match[str]) -> str:
        literal, before = match[0], text[max(0, match.start() - 80) : match.start()]
        if literal[0] != '"' or _DEVICE.fullmatch(literal):
            return literal
        if not (_DATA_FILE.fullmatch(literal) or _OPENER.search(before)):
            return literal
        mode = re.match(r'\s*,\s*"([rwa])', text[match.end() : match.end() + 20])
        writes = mode[1] != "r" if mode else _WRITER_BEFORE.search(before) or _WRITER_NAME.search(literal)
        slash = "/" if before.rstrip().endswith("+") and literal[1] in "/\\" else ""
        return f'"{slash}{OUTPUT if writes else INPUT}"'

    return _LEXEME.sub(replace, text)


@dataclass(frozen=True)
class JavaShape:
    package: str | None
    public: str | None  # the top-level class that the file must be named after
    main: str | None  # the top-level class that holds `main`


def java_shape(text: str) -> JavaShape:
    """
    >>> java_shape("package a.b; class P {} public final class Go { public class Q {} void main() {} }")
    JavaShape(package='a.b', public='Go', main='Go')
    """
    code, depth = code_only(text), 0
    current = public = main = None
    for token in _STRUCTURE.finditer(code):
        if token[0] in "{}":
            depth += 1 if token[0] == "{" else -1
        elif token[2] and depth == 0:
            current = token[2]
            public = current if "public" in token[1].split() else public
        elif not token[2] and depth == 1 and main != "Main":
            main = current
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", code, re.M)
    return JavaShape(package[1] if package else None, public, main)
