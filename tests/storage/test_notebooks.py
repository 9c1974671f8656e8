import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from cardak.storage.backups import retire
from cardak.storage.exports import import_profile
from cardak.storage.files import Fault, FileError
from cardak.storage.notebooks import Notebooks, encode_notebook, read_notebook
from cardak.storage.profile import Profile
from cardak.storage.progress import Progress
from cardak.storage.roster import Roster
from cardak.storage.spreadsheet import csv_bytes

V1 = Path(__file__).parents[1] / "samples" / "v1"
TOTALS = {"okey": (-56, 715, -56, 715), "gin": (99, 42, 32), "pineapple": (38, -13, -25)}


def sample(game):
    return V1 / f"notebook-{game}.json"


@pytest.mark.parametrize("game", TOTALS)
def test_a_released_notebook_opens_whole(game):
    book = read_notebook(sample(game))
    assert book.totals == TOTALS[game]
    assert json.loads(encode_notebook(book)) == json.loads(sample(game).read_bytes())


@pytest.mark.parametrize(
    ("old", "new", "fault", "cause"),
    [
        ('"version": 1', '"version": 2', Fault.NEWER, "newer"),
        ('"entries"', "entries", Fault.DAMAGED, "not JSON"),
        ('"game": "okey"', '"game": "chess"', Fault.DAMAGED, "unknown game"),
        ('"partners"', '"friends"', Fault.DAMAGED, "unknown rule"),
        ('"Ayşe",', "", Fault.DAMAGED, "3 players"),
        ('"Ayşe"', '" "', Fault.DAMAGED, "a name is empty"),
        ('"finisher": 0', '"finisher": 4', Fault.DAMAGED, "entry 1: there is no player 4"),
        ('"finisher": 0', '"finisher": 2', Fault.DAMAGED, "entry 1: the finisher has not opened"),
        ('"fed": 12', '"fed": 14', Fault.DAMAGED, "entry 1: Expected `int` <= 13"),
        ('"45"', '"4x"', Fault.DAMAGED, "entry 3: player 1: unknown tile"),
        ('"45"', '"46"', Fault.DAMAGED, "entry 3: its ending gives the scores"),
    ],
)
def test_a_bad_file_is_set_aside_and_its_last_good_copy_stands_in(tmp_path, old, new, fault, cause):
    bad = sample("okey").read_text("utf-8").replace(old, new).encode()
    (tmp_path / "a.json").write_bytes(bad)
    shutil.copy(sample("okey"), tmp_path / "a.previous.json")
    notebooks = Notebooks(tmp_path)
    (trouble,) = notebooks.catch_up()
    assert (trouble.fault, trouble.recovered, trouble.path.read_bytes()) == (fault, True, bad)
    assert cause in trouble.detail
    later = Notebooks(tmp_path)
    assert later.catch_up() == []
    assert later.books == notebooks.books == {"a": read_notebook(sample("okey"))}


@pytest.mark.parametrize("reset", [False, True])
def test_notebooks_go_into_a_backup_and_come_out_of_it(tmp_path, reset):
    roster, books = Roster(tmp_path), [read_notebook(sample(game)) for game in sorted(TOTALS)]
    notebooks = roster.folder("default").notebooks
    for book in books * 2:
        notebooks.slot(book.game_name).save(book)
    backup, remains = retire(roster, "default", Profile("Ayşe"), Progress(), reset=reset)
    assert (remains, notebooks.slots()) == (None, [])
    restored = roster.folder(import_profile(roster, backup, [], Progress())).notebooks
    assert restored.catch_up() == []
    assert sorted(restored.books.values(), key=lambda book: book.game_name) == books
    backup.write_bytes(backup.read_bytes().replace(b'"45"', b'"46"'))
    with pytest.raises(FileError, match="notebook 2: entry 3"):
        import_profile(roster, backup, [], Progress())


def test_a_damaged_notebook_outlives_its_profile(tmp_path):
    roster = Roster(tmp_path)
    path = roster.folder("default").notebooks.slot("a").path
    path.parent.mkdir(parents=True)
    path.write_bytes(b"{torn")
    _, remains = retire(roster, "default", Profile(), Progress(), reset=False)
    assert (remains / "notebooks" / "a.json").read_bytes() == b"{torn"


def cells(data, separator, **how):
    file = io.StringIO(data.decode("utf-8-sig"), newline="")
    return list(csv.reader(file, delimiter=separator, **how))


@pytest.mark.parametrize("separator", ",;")
def test_names_stay_text_and_scores_stay_numbers(separator):
    plain = ["İpek", "Борис", "Łucja", "a,b", 'a"b', "a;b", "a\tb", "Ali-Can"]
    risky = [
        "=1+1",
        "+90",
        "-x",
        "@a",
        "007",
        "1/2",
        "\tx",
        "1e5",
        "May 5",
        "ИСТИНА",
        "'a",
        "#N/A",
    ]
    data = csv_bytes([plain, risky, [-101, 0]], separator)
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.endswith(f"\r\n-101{separator}0\r\n".encode())
    read = cells(data, separator, quoting=csv.QUOTE_NONNUMERIC)
    assert read == [plain, [f"'{name}" for name in risky], [-101, 0]]


@pytest.mark.parametrize(("written", "read"), [",;", ";,", ",\t"])
def test_no_formula_appears_under_the_wrong_separator(written, read):
    (row,) = cells(csv_bytes([["Deal", f"a{read}=1+1{read}", f"b{read} -2"]], written), read)
    assert len(row) == 4
    assert [cell for cell in row if cell.strip()[0] in "=-"] == []
