"""The rules of one board as a Promela model. It holds nothing of our graph: SPIN explores for itself."""

from string import Template
from textwrap import wrap

from formal.board import Board

MASK_BITS = 30  # a Promela int is signed and has 32

MODEL = Template(r"""/* The tilt-marble puzzle on this board. Rows and columns count from 0.

$picture

   THE FEWEST TILTS. The assertion fails exactly when the puzzle is won. Each tilt is one step, so a
   breadth-first search finds a shortest plan. With this file as model.pml:

       spin -a model.pml
       cc -O1 -DBFS -DSAFETY -DNOREDUCE -o pan pan.c
       ./pan
       spin -t model.pml     # after a win: prints one "tilt" line for each tilt of the plan

   "assertion violated" is a win. "errors: 0" proves that there is none, unless pan also says that the
   search was not completed or its depth too small. Any other error is an abort, and settles nothing.

   YOUR OWN CLAIM. Add one at the end of this file, which turns the assertion off. It may use won, lost,
   red_at(row, col), blue_at(row, col), red_row, red_col, blue_row, blue_col, and last_tilt, which is
   none, left, right, up or down. For "blue can never fall", add: ltl safe { [] !lost }

       spin -run -a -m1000000 model.pml

   If the claim fails, spin -t prints the tilts of a counterexample.
*/

/* The walls are constants, so that no state holds them. Cells are numbered row by row, and mask n has
   a bit for each of $bits cells, from cell $bits * n on. */
#define MASK(n) \
    $masks
#define WALL_BIT(cell) ((MASK((cell) / $bits) >> ((cell) % $bits)) & 1)
#define WALL(row, col) WALL_BIT((row) * $width + (col))
#define HOLE(row, col) ((row) == $hole_row && (col) == $hole_col)
#define NOWHERE 255  /* a marble's row and column once it has fallen, or the game is over */

mtype = { none, left, right, up, down };

byte red_row = $red_row, red_col = $red_col, blue_row = $blue_row, blue_col = $blue_col;
bool won, lost;
mtype last_tilt = none;
bool moved;  /* false between tilts */

#define red_at(row, col) (red_row == (row) && red_col == (col))
#define blue_at(row, col) (blue_row == (row) && blue_col == (col))
#define CLAIMED (_nr_pr > 1)  /* SPIN counts a claim as a process */

/* A marble can go one cell, unless a wall or a marble is there. */
#define FREE(row, col) (!red_at(row, col) && !blue_at(row, col) && !WALL(row, col))
#define CAN_GO(row, col, dy, dx) (row != NOWHERE && FREE(row + (dy), col + (dx)))

/* A tilt is a step only if it moves a marble. With no step left, the state stays as it is for ever. */
#define MOVES(dy, dx) (CAN_GO(red_row, red_col, dy, dx) || CAN_GO(blue_row, blue_col, dy, dx))

inline remove(row, col) {
    row = NOWHERE; col = NOWHERE
}

inline nudge(row, col, dy, dx) {
    if
    :: CAN_GO(row, col, dy, dx) ->
        row = row + (dy); col = col + (dx); moved = true;
        if
        :: HOLE(row, col) -> remove(row, col)
        :: else -> skip
        fi
    :: else -> skip
    fi
}

/* Both marbles go until neither can. Blue's fall loses, and red's alone wins. */
inline tilt(direction, dy, dx) {
    last_tilt = direction;
    moved = true;
    do
    :: moved -> moved = false; nudge(red_row, red_col, dy, dx); nudge(blue_row, blue_col, dy, dx)
    :: else -> break
    od;
    if
    :: blue_row == NOWHERE -> lost = true; remove(red_row, red_col)
    :: blue_row != NOWHERE && red_row == NOWHERE -> won = true; remove(blue_row, blue_col)
    :: else -> skip
    fi;
    assert(!won || CLAIMED)
}

active proctype player() {
end:
    do
    :: d_step { MOVES(0, -1) -> printf("tilt L\n"); tilt(left, 0, -1) }
    :: d_step { MOVES(0, 1) -> printf("tilt R\n"); tilt(right, 0, 1) }
    :: d_step { MOVES(-1, 0) -> printf("tilt U\n"); tilt(up, -1, 0) }
    :: d_step { MOVES(1, 0) -> printf("tilt D\n"); tilt(down, 1, 0) }
    od
}
""")


def promela(board: Board) -> str:
    places, grid = {}, board.grid
    for name, cell in (("red", board.red), ("blue", board.blue), ("hole", board.hole)):
        places[f"{name}_row"], places[f"{name}_col"] = divmod(cell, board.width)
    masks = [
        sum(1 << bit for bit, cell in enumerate(grid[first : first + MASK_BITS]) if cell == "#")
        for first in range(0, len(grid), MASK_BITS)
    ]
    return MODEL.substitute(
        places,
        picture="\n".join(f"       {row}" for row in board.rows),
        width=board.width,
        bits=MASK_BITS,
        masks=" \\\n    ".join(wrap(_lookup(masks, 0, len(masks)), 100, break_on_hyphens=False)),
    )


def _lookup(masks: list[int], start: int, end: int) -> str:
    """An expression for mask n, by halving. An array would be in the state, since SPIN's breadth-first
    search allows no hidden variable, and a chain of tests takes minutes to compile on a large board.

    >>> _lookup([7, 8, 9], 0, 3)
    '((n) < 1 -> 7 : ((n) < 2 -> 8 : 9))'
    """
    if end - start == 1:
        return str(masks[start])
    middle = (start + end) // 2
    return f"((n) < {middle} -> {_lookup(masks, start, middle)} : {_lookup(masks, middle, end)})"
