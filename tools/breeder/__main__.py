"""Brings the stored boards up to date with the catalogue of faults. The same code gives the same files."""

from argparse import ArgumentParser

from formal.board import Board
from formal.files import write_text
from solvers.testcases.stored import FOLDER, load
from tools.breeder import default, designed, hard


def save(name: str, boards: list[Board]) -> list[Board]:
    write_text(FOLDER / f"{name}.txt", "".join("/".join(board.rows) + "\n" for board in boards))
    return boards


def main() -> None:
    parser = ArgumentParser("python -m tools.breeder", description=__doc__)
    parser.add_argument("--designed", action="store_true", help="First find the designed boards again.")
    parser.add_argument("--hard", action="store_true", help="First breed the hard boards again.")
    options = parser.parse_args()
    chosen = save("designed", designed.extended(designed.bred() if options.designed else load("designed")))
    if options.hard:
        save("hard-unlimited", hard.bred_without_limit())
    hard_ones = save("hard", hard.bred(chosen)) if options.hard else load("hard")
    save("default", default.arranged(chosen, hard_ones))


if __name__ == "__main__":
    main()
