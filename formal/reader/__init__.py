"""Boards from text, JSON lines, files and folders, in the forms that people save them in."""

from formal.reader.case import Case, NoBoardFound, ReadError
from formal.reader.sources import Cases, from_bytes, from_paths

__all__ = ["Case", "Cases", "NoBoardFound", "ReadError", "from_bytes", "from_paths"]
