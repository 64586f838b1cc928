import pytest

from formal.errors import InputError
from formal.files import replacing, write_text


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


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        write_text(tmp_path / "nowhere" / "file", "")
