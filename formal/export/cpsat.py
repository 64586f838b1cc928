"""The oracle's open model in CP-SAT's own format: a CpModelProto, as text or binary."""

import tempfile
from pathlib import Path
from string import Template

from formal.errors import InputError
from formal.export import header
from formal.oracle import TiltModel

USAGE = Template("""A CpModelProto. Its solutions are the winning plans of at most $horizon tilts, one each.
It minimises the tilts. "Infeasible" says nothing of longer plans. Time t is the moment after t tilts.

    move_T       the tilt from time T: an index into "LRUD", or 4 once the game is won
    tilt_T_L     that tilt is L; likewise R, U and D
    red_T_Y_X    red rests on row Y and column X at time T; likewise blue. No variable means "it cannot"
    won_T        the game is won by time T

In Python: model = cp_model.CpModel(); model.proto.parse_text_format(open(NAME).read())""")


def text_proto(game: TiltModel) -> str:
    return f"{header(game.board, USAGE.substitute(horizon=game.horizon), '#')}\n\n{game.model.proto}"


def binary_proto(game: TiltModel) -> bytes:
    with tempfile.TemporaryDirectory() as folder:  # OR-Tools writes this form only to a named file
        path = Path(folder, "model.pb")
        if not game.model.export_to_file(str(path)):
            raise InputError(f"{path}: OR-Tools cannot write it; a .pbtxt needs no such file")
        return path.read_bytes()
