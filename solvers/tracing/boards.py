"""The boards on which a program's ways are learnt."""

from formal.board import Board


def _board(rows: str) -> Board:
    return Board(rows.split("/"))


# Each marble starts in the middle of a room of its own. They never meet or fall, so nearly every wrong
# program moves them rightly here. The first four tilts give four new states. Sizes and places all vary.
ROOMS = [
    _board("#########/#...#####/#.R.##O##/#...#####/#########/#####...#/#####.B.#/#####...#/#########"),
    _board(
        "##########/#####....#/##O##..B.#/#####....#/##########/#...######/#...######/#.R.######/#...######/##########"
    ),
    _board(
        "##########/######...#/#O####.R.#/######...#/##########/##...#####/##.B.#####/##...#####/##########"
    ),
    _board(
        "#########/#########/#...#####/#.B.###O#/#...#####/#########/####....#/####.R..#/####....#/#########"
    ),
]


def _four_ways(rows: str) -> list[Board]:
    board = _board(rows)
    mirrored = Board(row[::-1] for row in board.rows)
    return [board, mirrored, board.transposed(), mirrored.transposed()]


# One tilt wins, with either marble ahead. One tilt drops both marbles, or blue alone, and nothing wins.
WINS = _four_ways("######/#O.R##/######/###.B#/######/######") + _four_ways("#####/#.OR#/#####/#B.##/#####")
LOSSES = _four_ways("#####/#ORB#/#####/#####/#####") + _four_ways("#####/#OBR#/#####/#####/#####")

# A program that wins on either of these has no fault of the limit that would lose a tenth tilt.
TEN_TILTS = [_board("######/#O#.##/#B#..#/#R..##/######"), _board("########/#RBO#.##/#......#/########")]

# The marbles meet here in many ways, side by side and apart, before the long way to the hole.
OPEN_ROOM = _board("#######/#R.B..#/#...#.#/#.#...#/#....O#/#######")
