"""Lowers a program's limit on tilts. A search of all 4^10 sequences then takes as long as one of 4^4."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from formal.problems import LIMIT
from solvers.languages.syntax import field_text, parts, text_of
from solvers.repair.edits.code import UPDATES, Code, assigned
from solvers.source import nodes

COUNTS = {str(count) for count in range(LIMIT - 1, LIMIT + 3)}
# What a number becomes: a count of tilts, the bits of a sequence, or the number of sequences.
FORMS = dict.fromkeys(COUNTS, "({} - {})") | {
    str(2 * LIMIT): "({} - 2 * {})",
    str(4**LIMIT): "({} >> 2 * {})",
}
MOST_CHOICES = 40
FIXED = {"template_argument_list", "array_declarator"}

_WORD = re.compile(r"""'[^']*'|"[^"]*"|[\w.]+""")


@dataclass(frozen=True)
class Lowering:
    """The limit is less `by` so many tilts. At the `spared` sites, a 10 is something else, such as a size."""

    by: int = 0
    spared: frozenset[int] = frozenset()


class LimitNumbers:
    """`sites` hold a number that may be the limit, or the name of such a constant.

    The `fixed` sites define those constants, or need one, and are never lowered.
    """

    def __init__(self, code: Code) -> None:
        self.code = code
        writes = Counter(text_of(target) for target, _ in code.assignments)
        writes.update(
            text_of(parts(node)[0]) for node in code.nodes if node.type in UPDATES and not assigned(node)
        )
        constants = {
            text_of(target): value
            for target, value in code.assignments
            if text_of(value) in FORMS and writes[text_of(target)] == 1 and target.type == "identifier"
        }
        self.forms = FORMS | {name: FORMS[text_of(value)] for name, value in constants.items()}
        for node in code.nodes:
            if (
                node.type == "preproc_def"
                and (value := field_text(node, "value").partition("//")[0].strip()) in FORMS
            ):
                self.forms[field_text(node, "name")] = FORMS[value]
        self.fixed = {code.site_at(value.start_byte, value.end_byte) for value in constants.values()} - {None}
        self.fixed |= {
            index
            for index, site in enumerate(code.sites)
            if any(node.type in FIXED for node in nodes.inside(site.node))
        }
        self.sites = [
            index
            for index, site in enumerate(code.sites)
            if index not in self.fixed and self.lowered(text_of(site.node), "1") != text_of(site.node)
        ]

    def lowered(self, text: str, amount: str) -> str:
        return _WORD.sub(lambda word: self.forms.get(word[0], "{}").format(word[0], amount), text)

    def choices(self, by: int) -> Iterator[Lowering]:
        """Which numbers are the limit can only be told by trying. The likeliest choices come first."""
        texts = {index: text_of(self.code.sites[index].node) for index in self.sites}
        sizes = {index for index, text in texts.items() if re.search(r"[\[*/%]", text) and "<<" not in text}
        bounds = {
            index
            for index in self.sites
            if (parent := self.code.sites[index].node.parent) and parent.type == "for_statement"
        }
        doubtful = sorted(sizes | bounds)
        spared = [set(), sizes, sizes | bounds, bounds]
        for count in (1, 2):
            spared += [set(doubtful) - set(kept) for kept in combinations(doubtful, count)]
            spared += [set(left) for left in combinations(self.sites, count)]
        for each in list(dict.fromkeys(map(frozenset, spared)))[:MOST_CHOICES]:
            if len(each) < len(self.sites):
                yield Lowering(by, each)
