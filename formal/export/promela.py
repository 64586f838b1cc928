"""The rules of one board as a Promela model. It holds nothing of our graph: SPIN explores for itself."""

from string import Template

from formal.board import Board

MODEL = Template(r"""/* The tilt-marble puzzle on this board:

$picture

   The assertion fails exactly when the puzzle is won. Each tilt is one step, so a breadth-first
   search finds the fewest tilts. With this file as model.pml:

       spin -a model.pml
       cc -O1 -DBFS -DSAFETY -DNOREDUCE -DVECTORSZ=$vector -o pan pan.c
       ./pan                 # "errors: 1" is a win, and "errors: 0" proves that there is none
       spin -t model.pml     # after a win: prints one "tilt" line for each tilt of a shortest plan
*/

#define WIDTH $width
#define HOLE $hole
#define GONE 0  /* a corner, so never a marble's cell */

byte wall[$cells] = {
$walls
};
short red = $red, blue = $blue;  /* a cell is row * WIDTH + column */
bool moved;

/* A marble goes one cell, unless a wall or the other marble is there. */
inline nudge(marble, other, step) {
    if
    :: marble != GONE && !wall[marble + step] && marble + step != other ->
        marble = (marble + step == HOLE -> GONE : marble + step);
        moved = true
    :: else -> skip
    fi
}

/* Both marbles go until neither can. */
inline tilt(step) {
    moved = true;
    do
    :: moved -> moved = false; nudge(red, blue, step); nudge(blue, red, step)
    :: else -> break
    od;
    assert(!(red == GONE && blue != GONE))
}

#define PLAYING (red != GONE && blue != GONE)

active proctype player() {
end:
    do
    :: d_step { PLAYING -> printf("tilt L\n"); tilt((-1)) }
    :: d_step { PLAYING -> printf("tilt R\n"); tilt(1) }
    :: d_step { PLAYING -> printf("tilt U\n"); tilt((-WIDTH)) }
    :: d_step { PLAYING -> printf("tilt D\n"); tilt(WIDTH) }
    od
}
""")


def promela(board: Board) -> str:
    return MODEL.substitute(
        picture="\n".join(f"       {row}" for row in board.rows),
        walls=",\n".join("    " + ",".join("01"[cell == "#"] for cell in row) for row in board.rows),
        vector=board.cells + 1024,
        **{name: getattr(board, name) for name in ("width", "cells", "hole", "red", "blue")},
    )
