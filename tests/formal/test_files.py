from contextlib import nullcontext
from itertools import count
from pathlib import Path

import pytest

from formal.errors import InputError
from formal.files import FileInUse, check_writable, replacing, write_text


def test_a_failed_write_leaves_the_old_file_and_nothing_else(file, tmp_path):
    path = file("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_link_stays_a_link(file, tmp_path):
    (tmp_path / "link").symlink_to(target := file("old"))
    write_text(tmp_path / "link", "new")
    assert target.read_text() == "new"


@pytest.mark.parametrize("write", [check_writable, lambda path: write_text(path, "new")])
def test_a_read_only_file_is_refused_even_to_root(file, write):
    path = file("old")
    path.chmod(0o444)
    with pytest.raises(InputError, match="it is read-only"):
        write(path)
    assert path.read_text() == "old"


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        write_text(tmp_path / "nowhere" / "file", "")


@pytest.mark.parametrize(("refusals", "content"), [(2, "new"), (99, "old")])
def test_a_file_that_is_open_elsewhere_is_tried_again(file, tmp_path, monkeypatch, refusals, content):
    path, replace, tries = file("old"), Path.replace, count()

    def as_on_windows(draft, target):
        if next(tries) < refusals:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(FileInUse, match="open in another") if content == "old" else nullcontext():
        write_text(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], content)
