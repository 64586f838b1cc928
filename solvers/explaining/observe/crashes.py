"""The line at which a program crashed, where its own error message gives it."""

import re

from solvers.languages.language import Source

_PYTHON_FRAME = re.compile(r'File "(?:[^"]*[/\\])?([^"/\\]+)", line (\d+)')  # the innermost is last
_OTHER_FRAME = re.compile(r"([^\s/\\(]+)\.(?:java|kt|js|go|rs):(\d+)")  # the innermost is first


def crash_line(source: Source, errors: str) -> int | None:
    """The innermost frame that is in the source. A build may have named the copy Main, or after its class."""
    for name, line in reversed(_PYTHON_FRAME.findall(errors)):
        if name == source.path.name:
            return int(line)
    own = {source.path.stem, "Main", *re.findall(r"public\s+class\s+(\w+)", source.text)}
    return next((int(line) for stem, line in _OTHER_FRAME.findall(errors) if stem in own), None)
