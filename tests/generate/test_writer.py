import resource
import shutil

import pytest

from opcov.core.errors import BadInput, CannotRun
from opcov.generate.writer import write
from opcov.spec.files import bundled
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
    (tmp_path / "notes.txt").write_text((tmp_path / "old.yaml").read_text())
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
    with pytest.raises(BadInput, match="is a file, not a folder"):
        write({}, tmp_path / "file" / "below")


def test_edited_and_renamed_copies_are_kept(tmp_path):
    write({"a.yaml": {"a": SPEC}, "b.yaml": {"b": SPEC}}, tmp_path)
    shutil.copy(tmp_path / "a.yaml", tmp_path / "copy.yaml")
    edited = (tmp_path / "b.yaml").read_text() + "# mine\n"
    (tmp_path / "b.yaml").write_text(edited)
    with pytest.raises(BadInput, match=r"b\.yaml was not generated, or was edited"):
        write({"b.yaml": {"b": SPEC}}, tmp_path)
    kept = write({"c.yaml": {"c": SPEC}}, tmp_path)
    assert [file.name for file in kept] == ["b.yaml", "copy.yaml"]
    assert {file.name for file in tmp_path.iterdir()} == {"b.yaml", "c.yaml", "copy.yaml"}
    assert (tmp_path / "b.yaml").read_text() == edited


def test_a_file_saved_on_windows_is_not_edited(tmp_path):
    write({"a.yaml": {"a": SPEC}}, tmp_path)
    file = tmp_path / "a.yaml"
    file.write_text(file.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert (write({}, tmp_path), file.exists()) == ([], False)


def test_the_committed_catalog_counts_as_unedited(tmp_path):
    shutil.copytree(bundled() / "generated", tmp_path, dirs_exist_ok=True)
    assert write({}, tmp_path) == []


def test_an_earlier_releases_file_is_replaced_unless_it_was_edited(tmp_path):
    write({"a.yaml": {"a": SPEC}}, tmp_path)
    file = tmp_path / "a.yaml"
    text = file.read_text()
    earlier = "# Written by `opcov generate`. Edits are lost when it runs again.\n"
    earlier += text.partition("\n")[2]
    file.write_text(earlier)
    (tmp_path / "mine.yaml").write_text(earlier + "# mine\n")
    assert write({"a.yaml": {"a": SPEC}}, tmp_path) == [tmp_path / "mine.yaml"]
    assert file.read_text() == text


def test_a_write_that_fails_midway_leaves_the_folder_as_it_was(tmp_path):
    write({"a.yaml": {"a": SPEC}, "old.yaml": {"o": SPEC}}, tmp_path)
    before = {file: file.read_text() for file in tmp_path.iterdir()}
    larger = {"a.yaml": {"changed": SPEC}, "b.yaml": {f"b{n}": SPEC for n in range(99)}}
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        with pytest.raises(CannotRun, match="cannot write to"):
            write(larger, tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == before
