"""Lowers a program's limit on tilts. A search of all 4^10 sequences then takes as long as one of 4^4."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from solvers.languages.syntax import field_text, parts, text_of
from solvers.source import nodes
from solvers.source.code import UPDATES, Code, assigned

MOST_CHOICES = 24
FIXED = {"template_argument_list", "array_declarator"}
STEP_TABLES = {"initializer_list", "array_initializer"}  # as in {1, -1, 10, -10}
_WORD = re.compile(r"""'[^']*'|"[^"]*"|[\w.]+""")


@dataclass(frozen=True)
class Lowering:
    """The limit is less `by` so many tilts. At the `spared` sites, the number is no limit."""

    by: int = 0
    spared: frozenset[int] = frozenset()


class LimitNumbers:
    """`sites` hold a number that may be the limit, or the name of such a constant.

    The `fixed` sites define those constants, or need one, and are never lowered.
    """

    def __init__(self, code: Code, limit: int | None) -> None:
        self.code, forms = code, _forms(limit) if limit else {}
        writes = Counter(text_of(target) for target, _ in code.assignments)
        writes.update(
            text_of(parts(node)[0]) for node in code.nodes if node.type in UPDATES and not assigned(node)
        )
        constants = {
            text_of(target): value
            for target, value in code.assignments
            if text_of(value) in forms and writes[text_of(target)] == 1 and target.type == "identifier"
        }
        self.forms = forms | {name: forms[text_of(value)] for name, value in constants.items()}
        for macro in (node for node in code.nodes if node.type == "preproc_def"):
            if (value := field_text(macro, "value").partition("//")[0].strip()) in forms:
                self.forms[field_text(macro, "name")] = forms[value]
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
        places = {index: self.code.sites[index].node for index in self.sites}
        texts = {index: text_of(node) for index, node in places.items()}
        sizes = {index for index, text in texts.items() if re.search(r"[\[*/%]", text) and "<<" not in text}
        sizes |= {index for index, node in places.items() if (node.parent or node).type in STEP_TABLES}
        bounds = {index for index, node in places.items() if (node.parent or node).type == "for_statement"}
        doubtful = sorted(sizes | bounds)
        spared = [set(), sizes, sizes | bounds, bounds]
        for count in (1, 2):
            spared += [set(doubtful) - set(kept) for kept in combinations(doubtful, count)]
            spared += [set(left) for left in combinations(self.sites, count)]
        for sites in list(dict.fromkeys(map(frozenset, spared)))[:MOST_CHOICES]:
            if len(sites) < len(self.sites):
                yield Lowering(by, sites)


def _forms(limit: int) -> dict[str, str]:
    """What a number becomes: a count of tilts, the bits of a sequence, or the number of sequences."""
    counts = dict.fromkeys(map(str, range(limit - 1, limit + 3)), "({} - {})")
    return counts | {str(2 * limit): "({} - 2 * {})", str(4**limit): "({} >> 2 * {})"}
