"""The help of the commands: its layout, and its translation."""

from collections.abc import Iterator
from typing import Any

from typer.core import TyperGroup

from tiltproof.locale import catalogue, language

USES = {
    "Starting": ["start"],
    "Cross-validating": ["solve", "verify", "check", "certify", "audit"],
    "Analysis": ["graph", "ask", "model", "hardest", "census"],
    "Comparison": ["compare", "generate"],
}
COMMANDS = [name for names in USES.values() for name in names]
TRANSLATED = ("start", "solve", "check", "compare")  # of the others, only the first line is


class ByUse(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))
        for use, names in USES.items():
            rows = [(name.ljust(width), self.commands[name].short_help) for name in names]
            with formatter.section(_looked_up(use)):
                formatter.write_dl(rows)


def help_settings() -> dict[str, Any]:
    # Typer fills lines by counting characters, and a Korean one is two columns wide.
    return {"help_option_names": ["-h", "--help"], "max_content_width": 60 if language() == "ko" else 80}


def prepare_help(group: Any) -> None:
    """Translate the help of the commands in Typer's group, and keep the lines of their examples."""
    for command in _translated_commands(group):
        command.help = "\n\n".join(map(_looked_up, _paragraphs(command)))
        for parameter in command.params:
            parameter.help = parameter.help and _looked_up(parameter.help)
    for command in group.commands.values():
        command.short_help = _looked_up(command.short_help)
        command.help = "\n\n".join(map(_marked, _paragraphs(command)))


def help_texts(group: Any) -> Iterator[str]:
    """All that is looked up in the catalogue. Commands need not mark these texts themselves."""
    yield from USES
    yield from (command.short_help for command in group.commands.values())
    for command in _translated_commands(group):
        yield from (paragraph for paragraph in _paragraphs(command) if not _is_example(paragraph))
        yield from (parameter.help for parameter in command.params if parameter.help)


def _translated_commands(group: Any) -> list[Any]:
    return [group, *(command for name, command in group.commands.items() if name in TRANSLATED)]


def _looked_up(text: str) -> str:
    return catalogue(language()).gettext(text)


def _paragraphs(command: Any) -> list[str]:
    return str(command.help).strip().split("\n\n")


def _is_example(paragraph: str) -> bool:
    return all(line.lstrip().startswith("tiltproof ") for line in paragraph.splitlines())


def _marked(paragraph: str) -> str:
    """Typer refills a paragraph unless it is marked, so mark one with an indented line or a command."""
    verbatim = any(line.startswith((" ", "tiltproof ")) for line in paragraph.splitlines())
    return f"\b\n{paragraph}" if verbatim and "\b" not in paragraph else paragraph
