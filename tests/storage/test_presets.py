import json

import pytest

from cardak.engine.errors import CardakError
from cardak.session.names import free_name
from cardak.storage.files import Fault, FileError
from cardak.storage.presets import LONGEST_NAME, Preset, PresetStore, holds_rules, read_preset

TYPED = """{
  "format": "cardak.rules", "version": 1,
  "game": "Okey", "name": "  Eşli  oyun ",
  "rules": {"partners": true, "deals": 7}
}"""


def add(shelf, preset):
    write = shelf.saving(preset)
    write.apply()
    return write.path


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rules.cardak"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_file_is_read_however_its_editor_saved_it(path, encoding):
    path.write_text(TYPED, encoding, newline="\r\n")
    assert holds_rules(path)
    assert read_preset(path) == Preset("okey", "Eşli oyun", {"partners": True, "deals": 7})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("true,", "true", "not JSON at line 4, column 30"),
        ("true", "True", "not JSON at line 4, column 25"),
        ("true", '"yes"', "the rule partners takes true or false, not 'yes'"),
        ("partners", "Partner", "unknown rule 'Partner': did you mean partners?"),
        ("partners", "xyzzy", "unknown rule 'xyzzy'"),
        ('"deals": 7', '"partners": false', "'partners' stands in it twice"),
        ('"deals": 7', '"deals": 12', "the rule deals is 1 to 11"),
        ('"version": 1', '"version": 1, "swaps": "off"', 'the rule swaps belongs inside "rules"'),
        ("Okey", "chess", "unknown game 'chess'"),
        ("Eşli  oyun", "", "its name is empty"),
        ('"rules": {', '"rule": {', "missing required field `rules`"),
        ('"version": 1', '"version": 2', "a newer Çardak wrote it"),
    ],
)
def test_a_slip_of_the_hand_is_named(path, old, new, cause):
    path.write_text(TYPED.replace(old, new), "utf-8")
    assert holds_rules(path)
    with pytest.raises(CardakError) as raised:
        read_preset(path)
    assert cause in str(raised.value)


@pytest.mark.parametrize("raw", [b"", b"[]", b"[" * 100_000, TYPED.encode("cp1254")])
def test_what_is_no_object_in_unicode_is_damaged(path, raw):
    path.write_bytes(raw)
    with pytest.raises(FileError) as raised:
        read_preset(path)
    assert raised.value.fault is Fault.DAMAGED


def test_other_files_hold_no_rules(path):
    assert not holds_rules(path)
    assert not holds_rules(path.parent)
    path.write_text(json.dumps({"format": "cardak.record", "name": "cardak.rules"}))
    assert not holds_rules(path)


def test_any_name_makes_a_file_of_its_own_on_the_shelf(tmp_path):
    shelf = PresetStore(tmp_path)
    names = ["../../up", "CON", "a/b", "a:b", "<>", "?", "𝔸" * LONGEST_NAME]
    paths = [add(shelf, Preset("gin", name, {"big_gin": True})) for name in names]
    assert sorted(paths) == sorted(path for path in tmp_path.rglob("*") if path.is_file())
    assert {path.parent for path in paths} == {shelf.path}
    found, faulty = shelf.read()
    assert ({one.preset.name for one in found}, faulty) == (set(names), {})


def test_a_broken_file_hides_no_other_and_stays(tmp_path):
    shelf = PresetStore(tmp_path)
    good, bad = (add(shelf, Preset("gin", name, {})) for name in "ab")
    bad.write_text("{")
    found, faulty = shelf.read()
    assert ([one.path for one in found], list(faulty)) == ([good], [bad])
    assert add(shelf, Preset("gin", "b", {})) != bad
    assert bad.read_text() == "{"


def test_a_numbered_name_is_no_longer_than_any_other():
    name = "x" * LONGEST_NAME
    assert free_name(name, [name], LONGEST_NAME) == name[:-2] + " 2"
