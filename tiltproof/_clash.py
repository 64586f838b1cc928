"""`formal` and `solvers` install under their own names, so a user's module can stand in their way."""

import os
import sys
from importlib.util import find_spec


def refuse_shadowed(*names: str) -> None:
    home = os.path.dirname(os.path.dirname(__file__))
    for name in names:
        if name in sys.modules:
            found = getattr(sys.modules[name], "__file__", None)
        else:
            found = spec.origin if (spec := find_spec(name)) else None
        if not found or os.path.realpath(found) != os.path.realpath(os.path.join(home, name, "__init__.py")):
            raise ImportError(
                f"name clash: tiltproof needs its own package '{name}', but {found or 'another module'} "
                "shadows it. Rename that file or folder, or run Python from another folder."
            )
