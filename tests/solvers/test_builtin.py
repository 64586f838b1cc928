import pytest

from formal.budget import Budget
from formal.errors import InputError, Undecided
from formal.problems import problem
from formal.rules import wins
from solvers.builtin import SOLVERS
from tests.kit import FOUR, of_depth


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_finds_a_shortest_plan(name):
    for depth in range(12):
        solution = SOLVERS[name](of_depth(depth), problem(), Budget())
        assert solution.answer == (depth if 1 <= depth <= 10 else -1)
        assert solution.plan is None or wins(of_depth(depth), solution.plan)
        assert (solution.status == "unsolvable") <= (depth == 0)
    assert [SOLVERS[name](FOUR, problem(13460, limit), Budget()).moves for limit in (0, 3, 4)] == [
        None,
        None,
        4,
    ]


@pytest.mark.parametrize("name", ["step-back", "front-first"])
def test_depth_first_needs_a_limit_and_heeds_the_clock(name):
    with pytest.raises(InputError, match="needs a move limit"):
        SOLVERS[name](FOUR, problem(15653), Budget())
    with pytest.raises(Undecided):
        SOLVERS[name](FOUR, problem(), Budget(0))
