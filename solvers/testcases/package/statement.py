"""A package's statement, in LaTeX, and the samples that it speaks of."""

from string import Template

from formal.board import Board
from formal.problems import Problem

TITLES = {
    13460: "Tilting Marbles",
    13459: "Tilting Marbles: Yes or No",
    15644: "Tilting Marbles: The Plan",
    15653: "Tilting Marbles: No Limit",
}

SAMPLES = [
    Board(["######", "#R..##", "##..B#", "#O..##", "######"]),
    Board(["#######", "#.O.RB#", "#######"]),
    Board(["#####", "#..R#", "#BO.#", "#...#", "#####"]),
    Board(["#######", "#.....#", "#.#..##", "#RB#..#", "####..#", "##.#.O#", "#######"]),
]

STATEMENT = Template(r"""\problemname{$title}

A flat box is divided into square cells. Some cells are walls, among them all those on the border, and one
has a hole in it. A red marble and a blue marble lie on two of the other cells.

You cannot touch the marbles, but you can \emph{tilt} the box: left, right, up (towards the first row) or
down. Both marbles then roll that way at once, and the tilt lasts until neither can go further. A marble
stops in front of a wall, or in front of the other marble if that one has stopped: they never share a cell.
A marble that reaches the hole falls through it, and is no longer in the other's way.

You win when the red marble falls and the blue one stays in the box. If the blue marble falls you lose,
even if the red one fell earlier in the same tilt.

$task

\section*{Input}

The first line holds the number of rows $$N$$ and of columns $$M$$ ($$3 \le N, M \le 10$$).
Then come $$N$$ lines of $$M$$ characters, from the top row down:
\texttt{\#} is a wall, a dot an empty cell, \texttt{R} the red marble, \texttt{B} the blue marble and
the capital letter \texttt{O} the hole. There is exactly one each of \texttt{R}, \texttt{B} and \texttt{O},
and the border is all walls.

\section*{Output}

$output

\section*{Notes on the samples}

In sample 1, tilting right, down and left wins. In sample 2, the blue marble follows the red one into the
hole. In sample 3, the red marble can stop in line with the hole only by resting against the blue one.
Sample 4 needs $$12$$ tilts.
""")


def statement(problem: Problem) -> str:
    within = f" in at most ${problem.limit}$ tilts" if problem.limit else ""
    if problem.yes_or_no:
        task = f"Can you win{within}?"
        output = f"Print $1$ if you can win{within}, and $0$ if you cannot."
    else:
        task = "How few tilts do you need to win?"
        output = f"Print the fewest tilts that win, or $-1$ if you cannot win{within}."
    if problem.wants_plan:
        output += (
            "\nUnless you print $-1$, print those tilts in order on a second line, with no spaces:\n"
            r"\texttt{L} for left, \texttt{R} for right, \texttt{U} for up and \texttt{D} for down."
            "\nIf several sequences are equally short, any of them is accepted."
        )
    return STATEMENT.substitute(title=TITLES[problem.number], task=task, output=output)
