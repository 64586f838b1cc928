"""The order in which edits are tried: by cost, and sooner where the evidence points."""

from solvers.repair.edits import costs
from solvers.repair.edits.code import Code
from solvers.repair.edits.edit import Edit
from solvers.tracing.divergence import Divergence

REACH = 4  # sites, on each side of the line that made or dropped the first wrong state


class Aim:
    """`suspicion` is empty until the original has run. It leaves out the sites that no failing board runs."""

    def __init__(self, code: Code, divergence: Divergence | None) -> None:
        self.code, self.suspicion, self.discounts = code, dict[int, float](), dict[int, float]()
        self.helpful = set[int]()  # the identities of the edits that cure some failures alone
        lines = [site.node.start_point.row + 1 for site in code.sites]
        for index, line in enumerate(lines) if divergence else ():
            if divergence and line == divergence.line:
                near = dict.fromkeys(range(index - REACH, index + REACH + 1), costs.NEAR_THE_DIVERGENCE)
                self.discounts = near | self.discounts | {index: costs.AT_THE_DIVERGENCE}
            elif divergence and line in divergence.other_lines:
                self.discounts.setdefault(index, costs.NEAR_THE_DIVERGENCE)

    def ordered(self, edits: list[Edit], lead: tuple[Edit, ...] = ()) -> list[Edit]:
        """On top of a `lead`, the likeliest is another lead, or the same slip in another copy."""
        rules, promise = {part.rule for part in lead}, list[tuple[float, int]]()
        for index, edit in enumerate(edits):
            sites = [self.code.site_from(effect.node.start_byte) for effect in edit.effects or ()]
            sites += [site + 1 for site in sites if self.code.sites[site].role == "condition"]  # its branch
            suspicion = max((self.suspicion.get(site, 0) for site in sites), default=1 / 2)
            if suspicion or not self.suspicion:
                aimed = max(self.discounts.get(self.code.site_from(place), 0) for place in edit.places)
                discount = (
                    aimed
                    + costs.ONLY_FAILURES_RUN_IT * suspicion
                    + costs.LIKE_THE_LEAD * (edit.rule in rules)
                )
                discount += costs.ANOTHER_LEAD * (id(edit) in self.helpful)
                promise.append((edit.cost - discount, index))
        return [edits[index] for _, index in sorted(promise)]
