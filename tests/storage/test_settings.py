import sys

import pytest

from cardak.storage.files import Fault
from cardak.storage.settings import Mistake, Settings, SettingsFile

TEXT = '{\n "language": "tr",\n "sound": false,\n "volume": 35\n}\n'
WANTED = Settings(language="tr", sound=False, volume=35)


def load(folder, content):
    raw = content.encode() if isinstance(content, str) else content
    (folder / "settings.json").write_bytes(raw)
    file = SettingsFile(folder)
    return *file.load(), file.mistakes


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("35", "35,"),
        TEXT.replace('"', "'"),
        TEXT.replace('"volume"', "volume"),
        TEXT.replace('"tr"', '" TR "'),
        TEXT.replace("false", '"False"'),
        TEXT.replace("35", '"35"'),
        TEXT.replace("volume", "Volume"),
        TEXT.replace("35", '35 // quiet\n // "volume": 90'),
        TEXT.replace("35", "35 /* kısık */").encode("cp1254"),
        TEXT.replace("{", '{"version": "1",'),
    ],
)
def test_an_edited_file_keeps_its_meaning(tmp_path, content):
    assert load(tmp_path, content) == (WANTED, None, [])


@pytest.mark.parametrize(
    ("entry", "mistake"),
    [
        ('"cloth": "pink"', Mistake("cloth", "pink", True)),
        ('"clot": "blue"', Mistake("clot", "blue", False)),
        ('"profile": "../other"', Mistake("profile", "../other", True)),
        ('"window": [1, 2]', Mistake("window", "[1, 2]", True)),
        ('"teal_dots": "perhaps"', Mistake("teal_dots", "perhaps", True)),
        ('"version": "one"', Mistake("version", "one", True)),
    ],
)
def test_one_bad_entry_is_named_once_and_spoils_no_other(tmp_path, entry, mistake):
    text = TEXT.replace("{", "{" + entry + ",")
    assert load(tmp_path, text) == (WANTED, None, [mistake])
    assert [path.read_text() for path in tmp_path.glob("*.edited-*")] == [text]
    again = SettingsFile(tmp_path)
    assert (again.load(), again.mistakes) == ((WANTED, None), [])


@pytest.mark.parametrize("volume", ["101", "-1", '"0,5"', "NaN", "35.5", "null"])
def test_a_doubtful_volume_is_not_guessed_at(tmp_path, volume):
    found, _, mistakes = load(tmp_path, TEXT.replace("35", volume))
    assert (found.volume, [one.key for one in mistakes]) == (Settings().volume, ["volume"])


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", Fault.DAMAGED),
        (bytes(200), Fault.DAMAGED),
        (b"[" * 50_000, Fault.DAMAGED),
        (b" " * 2**21, Fault.OVERSIZED),
        (b'{"version": 2, "novelty": 1}', Fault.NEWER),
    ],
    ids=["empty", "zeros", "deep", "huge", "newer"],
)
def test_a_hopeless_file_is_set_aside_unchanged(tmp_path, content, fault):
    found, trouble, mistakes = load(tmp_path, content)
    assert (found, trouble.fault, mistakes) == (Settings(), fault, [])
    assert trouble.path.read_bytes() == content


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (TEXT.replace(",", ""), 3),
        (TEXT.replace('"', "”"), 2),
        (TEXT.replace('"tr"', '"tr'), 2),
        (TEXT.replace("false", "False"), 3),
        (TEXT.replace("35", "0,5"), 4),
    ],
)
def test_what_json5_cannot_read_is_named_by_line_and_the_copy_stands_in(tmp_path, content, line):
    (tmp_path / "settings.previous.json").write_text('{"volume": 7}')
    found, trouble, _ = load(tmp_path, content)
    assert (found, trouble.fault, trouble.recovered) == (Settings(volume=7), Fault.DAMAGED, True)
    assert f"line {line} " in trouble.detail
    assert trouble.path.read_bytes() == content.encode()


@pytest.mark.slow
@pytest.mark.parametrize("before", [[], [Settings(profile="boris")]], ids=["first", "switched"])
def test_a_file_cut_at_any_byte_gives_way_to_a_copy_with_the_same_profile(tmp_path, before):
    mine, slot = Settings(language="tr", profile="ayse"), SettingsFile(tmp_path).slot
    for settings in (*before, mine):
        slot.save(settings)
    whole, copy = (path.read_bytes() for path in slot.paths)
    for length in range(len(whole.rstrip())):
        found, trouble, mistakes = load(tmp_path, whole[:length])
        assert (found, trouble.recovered, mistakes) == (mine, True, [])
        assert trouble.path.read_bytes() == whole[:length]
        trouble.path.unlink()
        slot.save(found)
        assert slot.paths[1].read_bytes() == copy


def test_plain_json_does_not_import_json5(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "json5", None)
    assert load(tmp_path, TEXT) == (WANTED, None, [])
