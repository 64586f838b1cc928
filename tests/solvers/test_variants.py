"""The boards for a teacher's own move limit and size."""

from itertools import islice, permutations

import pytest

from formal.problems import with_rules
from formal.rules import LOST, WON, Rules
from solvers.testcases.hard import hardness
from solvers.testcases.variants import untested_limit, variant_and_beyond, variant_boards
from solvers.testcases.variants.deep import deep_boards
from solvers.testcases.variants.narrow_keys import LENGTHS, narrow_key_boards
from solvers.testcases.variants.reshape import fewest_tilts, orientations_within


@pytest.mark.parametrize(("limit", "size"), [(1, (6, 6)), (14, (16, 16)), (20, (5, 20)), (100, (50, 50))])
def test_boards_of_full_size_lie_on_both_sides_of_the_limit_in_every_orientation(limit, size):
    problem = with_rules(13460, limit, size)
    boards = set(variant_boards(problem))
    assert all(map(problem.fits, boards)) and untested_limit(problem) is None
    full = (board for board in boards if (board.height, board.width) == size)
    depths = {fewest_tilts(board) for board in full if boards.issuperset(orientations_within(board, size))}
    assert depths >= {limit - 1, limit, limit + 1} - {0}


@pytest.mark.parametrize(("size", "tilts"), [((5, 20), 31), ((50, 4), 40), ((50, 50), 300)])
def test_boards_deeper_than_any_record_are_found(size, tilts):
    assert set(map(fewest_tilts, deep_boards(size, tilts))) == {tilts}


def test_a_size_with_few_boards_gives_them_all_before_it_repeats_one():
    boards = list(islice(variant_and_beyond(with_rules(13460, 3, (3, 5)), 0), 50))
    assert (len(boards), len(set(boards[:6])), len(set(boards))) == (50, 6, 6)


def tilts_with_key(board, key, moves):
    def key_of(state):
        return key(*divmod(state[0], board.width), *divmod(state[1], board.width))

    rules, queue = Rules.of(board), [((board.red, board.blue), 1)]
    seen = {key_of(queue[0][0])}
    for state, tilts in queue:
        for after in (rules.tilt(state, move) for move in moves):
            if after == WON:
                return tilts
            if after != LOST and key_of(after) not in seen:
                seen.add(key_of(after))
                queue.append((after, tilts + 1))
    return 0


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("dimension", [1, 2, 3])
@pytest.mark.parametrize("order", [(0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0)])
def test_one_short_dimension_of_a_visited_array_gives_a_wrong_answer(length, dimension, order):
    """Whichever marble and axis come first in the array, and in whatever order the tilts are tried."""

    def key(*coordinates):
        offset = 0
        for place, coordinate in enumerate(order):
            offset = offset * (length if place == dimension else 100) + coordinates[coordinate]
        return offset

    boards = [board for board in narrow_key_boards() if max(board.height, board.width) == length + 3]
    for moves in permutations("LRUD"):
        assert any(tilts_with_key(board, key, moves) != fewest_tilts(board) for board in boards)


def test_a_queue_of_a_thousand_states_is_too_short_for_14_tilts_on_16x16():
    searches = (hardness(board, 14) for board in variant_boards(with_rules(13460, 14, (16, 16))))
    assert max(search.states for search in searches if search.tilts) > 1000
