import pytest
from hypothesis import HealthCheck, given, settings, strategies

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
        TEXT.replace(",", ""),
        TEXT.replace(",\n", ""),
        TEXT.replace('"', "'"),
        TEXT.replace('"', "”"),
        TEXT.replace('"tr"', '"tr'),
        TEXT.replace('"tr"', '" TR "'),
        TEXT.replace("false", "False"),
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
        ('"teal_dots": perhaps', Mistake("teal_dots", "perhaps", True)),
        ('"version": "one"', Mistake("version", "one", True)),
    ],
)
def test_one_bad_entry_is_named_once_and_spoils_no_other(tmp_path, entry, mistake):
    text = TEXT.replace("{", "{" + entry + ",")
    assert load(tmp_path, text) == (WANTED, None, [mistake])
    assert [path.read_text() for path in tmp_path.glob("*.edited-*")] == [text]
    again = SettingsFile(tmp_path)
    assert (again.load(), again.mistakes) == ((WANTED, None), [])


@pytest.mark.parametrize("volume", ["101", "-1", "0,5", "35.5", "null"])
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


@settings(max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(strategies.integers(0, 22), strategies.binary(max_size=8))
def test_stray_bytes_in_one_line_leave_the_next_lines_alone(tmp_path, place, stray):
    raw = TEXT.encode()
    stray = stray.replace(b"/*", b"").replace(b"[", b"")
    at = min(4 + place, raw.index(b","))
    assert load(tmp_path, raw[:at] + stray + raw[at:])[0].volume == 35
