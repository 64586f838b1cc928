"""Text that is English as it stands, and that the command line can still translate."""

from typing import Self


class Message(str):
    """A sentence for the user. It remembers its template, which is the key in a translation catalogue.

    >>> message = Message("{name}: no such file", name="a.txt")
    >>> message, message.template, message.values
    ('a.txt: no such file', '{name}: no such file', {'name': 'a.txt'})
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.values


def translatable(template: str) -> str:
    """Marks a template for the catalogue, where it is defined in one place and shown in another."""
    return template


DIRECTIONS = {"L": Message("left"), "R": Message("right"), "U": Message("up"), "D": Message("down")}
