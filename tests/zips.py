"""Zips as the tools of teachers and students make them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def zipped(files, names_in=None, method=ZIP_DEFLATED):
    """With `names_in`, the names are in that encoding and have no UTF-8 flag, as Windows and macOS write."""
    stand_ins = {}
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for number, (name, content) in enumerate(files.items()):
            if names_in and not name.isascii():
                raw = name.encode(names_in)
                name = f"~{number}".ljust(len(raw), "~")
                stand_ins[name.encode()] = raw
            archive.writestr(name, content)
    packed = data.getvalue()
    for stand_in, raw in stand_ins.items():
        packed = packed.replace(stand_in, raw)
    return packed


def locked(packed):
    """With the flag of encryption on its first file."""
    flags = packed.index(b"PK\x01\x02") + 8
    return packed[:flags] + bytes([packed[flags] | 1]) + packed[flags + 1 :]
