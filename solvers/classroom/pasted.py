"""A program that was typed into a platform's form, or saved as plain text."""

import re
from html.parser import HTMLParser

SIGNATURES = {  # the first that matches gives the suffix
    ".java": r"\bstatic\s+(public\s+)?void\s+main\s*\(",
    ".kt": r"\bfun\s+main\s*\(",
    ".go": r"\bfunc\s+main\s*\(",
    ".rs": r"\bfn\s+main\s*\(",
    ".cpp": r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b",
    ".c": r"#\s*include\s*<|\bint\s+main\s*\(",
    ".js": r"\bconsole\.log\s*\(|\bprocess\.std(in|out)\b",
    ".py": r"(?s)\A(?=.*(\binput\b|\bstdin\b|\bopen\(0\)))(?=.*(\bprint|\bstdout\.write)\()",
}
BLOCKS = {"p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote"}
UNSHOWN = {"head", "title", "script", "style", "h1"}  # Canvas puts the assignment's name in a heading


def suffix_of(text: str) -> str | None:
    """
    >>> suffix_of("int main() { return 0; }"), suffix_of("Sorry that it is late!")
    ('.c', None)
    """
    return next((suffix for suffix, signature in SIGNATURES.items() if re.search(signature, text)), None)


def typed_text(page: str) -> str:
    r"""The text as it was typed. The form's editor keeps indentation as no-break spaces.

    >>> typed_text("<p>if a &lt; b:<br>&nbsp; c()</p>\n<p>d()</p>")
    'if a < b:\n  c()\nd()\n'
    """
    reader = _TextReader()
    reader.feed(re.sub(r"\r\n?", "\n", page))
    reader.close()
    reader.end_line()
    return "".join(reader.pieces).replace("\xa0", " ")


class _TextReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.unshown = self.preformatted = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.unshown = tag in UNSHOWN or (self.unshown and tag != "body")
        self.preformatted |= tag == "pre"
        if tag == "br":
            self.pieces.append("\n")
        elif tag in BLOCKS:
            self.end_line()

    def handle_endtag(self, tag: str) -> None:
        self.unshown &= tag not in UNSHOWN
        self.preformatted &= tag != "pre"
        if tag in BLOCKS:
            self.end_line()

    def handle_data(self, data: str) -> None:
        if self._at_line_start() and not self.preformatted and "\n" in data:  # the page's own layout
            data = data.lstrip("\n") if data.strip(" \t\n") else ""
        if data and not self.unshown:
            self.pieces.append(data)

    def end_line(self) -> None:
        if not self._at_line_start():
            self.pieces.append("\n")

    def _at_line_start(self) -> bool:
        return not self.pieces or self.pieces[-1].endswith("\n")
