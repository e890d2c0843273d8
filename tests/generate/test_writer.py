import pytest

from opcov.core.errors import BadInput
from opcov.generate.writer import HEADER, write
from opcov.spec.loader import load

SPEC = {
    "inputs": {"no": {"values": [[1e-06, 2]]}, "x": {"shape": ["n", 2]}},
    "run": "y = {'k': x}  # note\ny['k'] * no",
}


def test_what_is_written_loads_as_it_was(tmp_path):
    write({"a.yaml": {"on": SPEC}}, tmp_path)
    (loaded,) = load([tmp_path / "a.yaml"])
    assert (loaded.name, loaded.spec.run) == ("on", SPEC["run"])
    assert loaded.spec.inputs["no"].values == [[1e-06, 2]]


def test_stale_files_go_and_all_others_stay(tmp_path):
    write({"old.yaml": {"a": SPEC}}, tmp_path)
    (tmp_path / "mine.yaml").write_bytes(b"\xff mine")
    (tmp_path / "notes.txt").write_text(HEADER)
    (tmp_path / "folder.yaml").mkdir()
    write({"new.yaml": {"a": SPEC}}, tmp_path)
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {"new.yaml", "mine.yaml", "notes.txt", "folder.yaml"}


def test_a_written_file_is_never_overwritten(tmp_path):
    (tmp_path / "b.yaml").write_text("mine")
    with pytest.raises(BadInput, match=r"b\.yaml was not generated"):
        write({"a.yaml": {"a": SPEC}, "b.yaml": {"b": SPEC}}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_folder_that_cannot_be_made_is_bad_input(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="cannot write"):
        write({}, tmp_path / "file" / "below")
