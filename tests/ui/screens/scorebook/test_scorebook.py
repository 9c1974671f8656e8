import csv
import errno
import shutil
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QLocale, QPointF
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from cardak.engine.cards import read_cards
from cardak.engine.endings import EndingError, Flaw
from cardak.present.language import tr
from cardak.storage import slot
from cardak.storage.notebooks import read_notebook
from cardak.ui.games.registry import score_form_of
from cardak.ui.screens.scorebook import page
from tests.ui.games.adapters import WITH_SCORE_FORM, adapter
from tests.ui.person import Person
from tests.ui.test_languages import CODES, clipped, squeezed  # noqa: F401


class Scribe(Person):
    def type(self, *texts):
        """Types each of these, and Enter after it."""
        for text in texts:
            for letter in text:
                QTest.keyClick(self.window.windowHandle(), letter)
            self.keys("Return")

    def start(self, title, *names, count=None):
        self.press("Keep score")
        self.press("New notebook")
        self.press(title)
        if count:
            self.press(f"{count} players")
        self.click_on(self.top.names[0])
        self.type(*names)

    def shelve(self, game):
        path = self.window.context.folder.notebooks.slot(game).path
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(adapter(game).NOTEBOOK, path)
        return path

    def open(self, game):
        self.shelve(game)
        self.window.navigator.show_notebooks()
        page.open_book(self.window.navigator, game, self.window.navigator.show_home)

    def cell(self, row):
        paper = self.screen.paper
        middle = paper.visualRect(paper.model().index(row, 1)).center()
        return QPointF(paper.viewport().mapTo(self.window.stack, middle))

    @property
    def written(self):
        model = self.screen.model
        rows, columns = range(model.rowCount()), range(model.columnCount())
        return [" ".join(model.index(row, column).data() for column in columns) for row in rows]

    @property
    def preview(self):
        return " ".join(score.text() for score in self.top.form.scores)

    @property
    def saved(self):
        self.window.context.save_queue.wait()
        return [read_notebook(one.path) for one in self.window.context.folder.notebooks.slots()]


@pytest.fixture
def me(qtbot, window):
    return Scribe(qtbot, window)


def test_okey_by_keyboard_is_previewed_saved_and_continued(qtbot, launch, me):
    me.start("101 Okey", "Ali", "Bora", "Can", "Derya")
    me.keys("Return", "Right", "Right", "Left", "Return")
    assert me.preview == "−101 202 202 202"
    me.type("3+7+101", "")
    me.keys("Shift+Tab", "Right", "Right", "Tab")
    assert "Derya: Enter what is left in hand." in me.reads()
    me.type("y4 k9")
    assert me.written == ["−101 111 202 26"] * 2
    assert [book.totals for book in me.saved] == [(-101, 111, 202, 26)]
    me = Scribe(qtbot, launch())
    me.press("Keep score")
    me.keys("Return")
    assert me.written[-1] == "−101 111 202 26"
    assert (me.screen.standing.text, me.screen.coming.text) == (
        "Ahead: Ali",
        "Bora starts the next deal.",
    )


def test_okey_by_mouse(me):
    me.start("101 Okey", "Ali", "Bora", "Can", "Derya")
    for text in ("Write a deal", "Bora", "The last tile was an okey", "13", "5", "Erase", "Okey"):
        me.press(text)
    me.click_on(me.top.form.players[2].counts["bad_discards"].more)
    assert me.preview == "228 −202 505 404"
    me.press("Write it down")
    assert me.written[0] == "228 −202 505 404"


def test_a_finisher_who_is_set_to_not_opened_has_not_finished(me):
    me.start("101 Okey", "Ali", "Bora", "Can", "Derya")
    for text in ("Write a deal", "Ali", "Not opened"):
        me.press(text)
    assert (me.preview, me.top.form.finisher.value) == ("202 202 202 202", None)


def test_a_bad_ending_is_explained_and_escape_keeps_what_was_typed(me):
    me.start("Oklahoma Gin", "Ali", "Bora")
    me.keys("Return", "Right", "Return")
    me.type("K 2", "9")
    assert "Ali: Nobody can knock with more than 10." in me.reads()
    assert QApplication.focusWidget().text() == "K 2"
    me.keys("Escape")
    assert me.written == ["0 0"]
    me.keys("Return", "Return")
    me.type("K")
    assert "Ali knocks, and Bora undercuts." in me.reads()
    me.keys("Return")
    assert me.written[0] == "26 0"


def fill(me, blank, text):
    me.click_on(blank)
    blank.setText(text)


def test_a_product_is_refused_and_a_sum_is_shown_as_tiles(me):
    me.start("101 Okey", "Ali", "Bora", "Can", "Derya")
    me.keys("Return", "Right", "Return")
    me.type("3 * 2", "", "")
    blank = me.top.form.blanks[1, 0]
    me.press("5")
    assert "Bora: “3 * 2” could be a product or an okey." in me.reads()
    assert me.written == ["0 0 0 0"]
    fill(me, blank, "3 red 2 okey 20")
    pieces = me.top.form.term_rows[blank]
    assert pieces.isVisible()
    assert [bool(term.face) for term in pieces.terms] == [True, True, True, False]
    assert pieces.accessibleName() == "Read as: 3, red 2, okey, 20"
    assert blank.accessibleDescription() == pieces.accessibleName()
    me.press("Write it down")
    assert me.written[0] == "−101 126 202 202"


@pytest.mark.parametrize(
    ("code", "game", "typed", "stored"),
    [
        ("ru", "gin", "К Д В Т", "K Q J A"),
        ("pl", "gin", "K D W", "K Q J"),
        ("ru", "pineapple", "Дп Дб 2с", "Qs Qd 2c"),
        ("ru", "pineapple", "дама пик дама бубен 2 треф", "Qs Qd 2c"),
        ("tr", "pineapple", "maça kız karo kız sinek 2", "Qs Qd 2c"),
        ("pl", "pineapple", "dama pik 2 karo as kier", "Qs 2d Ah"),
        ("tr", "gin", "papaz 7 vale", "K 7 J"),
        ("tr", "okey", "kırmızı 3 siyah 7", "R3 K7"),
    ],
)
def test_a_players_own_letters_are_stored_as_notation(qtbot, launch, code, game, typed, stored):
    me = Scribe(qtbot, launch(language=code))
    me.open(game)
    me.double_click(me.cell(0))
    blank = me.top.form.blanks[game != "pineapple", 0]
    fill(me, blank, typed)
    assert blank.accessibleDescription().count(",") == stored.count(" ")
    me.press(tr("Write it down"))
    assert repr(stored) in repr(me.saved[0].entries[0].ending)


def test_a_turkish_k_is_asked_about_in_a_draft_and_is_black_in_a_stored_entry(qtbot, launch):
    me = Scribe(qtbot, launch(language="tr"))
    path = me.shelve("okey")
    path.write_bytes(path.read_bytes().replace(b"3+7+101", b"3 * 7"))
    me.window.navigator.show_notebooks()
    page.open_book(me.window.navigator, "okey", me.window.navigator.show_home)
    before = me.written
    me.double_click(me.cell(0))
    assert [me.top.form.blanks[n, 0].text() for n in (1, 3)] == ["3 okey 7", "Y4 siyah9"]
    me.press(tr("Write it down"))
    assert (me.written, before[0]) == (before, "−202 323 −101 273")
    me.keys("Ctrl+N")
    fill(me, me.top.form.indicator, "K9")
    me.keys("Escape", "Ctrl+N")
    assert "“K9” iki renk de olabilir" in me.top.form.indicator.accessibleDescription()


def test_correcting_striking_out_and_renaming_are_followed_and_saved(me):
    me.open("gin")
    me.double_click(me.cell(2))
    me.click_on(me.top.form.blanks[0, 0])
    me.keys("Ctrl+A")
    me.type("65", "", "")
    assert (me.written[-1], me.screen.standing.text) == ("152 42 32", "Won by: Fehmi")
    me.click(me.cell(0))
    me.keys("Delete")
    assert (me.written[-1], me.saved[0].over) == ("96 42 0", False)
    me.press("Bring back")
    me.press("Names and rules")
    me.keys("Ctrl+A")
    me.type("fehmi")
    assert "Another player has this name." in me.reads()
    me.type("<b>&Co")
    assert (me.saved[0].names, me.saved[0].over) == (("fehmi", "Cavit", "<b>&Co"), True)
    me.press("Another game")
    me.press("Start")
    assert sorted(len(book.entries) for book in me.saved) == [0, 3]
    assert me.saved[0].options == me.saved[1].options


def test_house_rules_come_from_the_editor_and_change_the_sums(me):
    me.open("okey")
    me.press("Names and rules")
    me.press("Change the rules")
    me.press("Back to the defaults")
    me.press("Done")
    me.press("Save")
    assert (me.written[-1], me.saved[0].options) == ("−157 434 606 60", {"deals": 5})


def test_a_length_from_the_editor_joins_those_on_offer(me):
    me.open("okey")
    me.press("Names and rules")
    me.press("Change the rules")
    me.top.model.choose({"deals": 10, "closed_cap": True})
    me.press("Done")
    assert me.button("10 deals").isChecked()
    me.press("Save")
    assert me.saved[0].options == {"deals": 10, "closed_cap": True}


def test_other_rules_ask_for_the_tiles_that_now_count(me):
    path = me.shelve("okey")
    path.write_bytes(path.read_bytes().replace(b'"shown"', b'"opened": "runs", "shown"'))
    me.press("Keep score")
    me.press("Open")
    for answer in ("Cancel", "Write it down"):
        assert me.screen.book.rules.partners
        for text in ("Names and rules", "Change the rules", "Back to the defaults", "Done", "Save"):
            me.press(text)
        assert "Łucja: Enter what is left in hand." in me.reads()
        me.click_on(me.top.form.blanks[2, 0])
        me.type("12")
        me.press(answer)
    assert (me.written[0], me.saved[0].rules.partners) == ("−202 323 24 52", False)


@pytest.mark.parametrize("game", WITH_SCORE_FORM)
def test_random_input_leaves_the_file_as_the_page_is(me, game):
    me.open(game)
    random, seen = Random(3), set()
    keys = ["Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Space", "Backspace", "Delete"]
    keys += ["Return", "Return", "1", "7", "Q", "S", "/", "F2"]
    for _ in range(50):
        if not me.window.stack.sheets:
            assert me.screen.book in me.saved
            seen.add(me.screen.book.entries)
            me.click(me.cell(0))
            me.keys(random.choice(["Ctrl+N", "F2", "Delete"]))
        elif random.random() < 0.12:
            me.keys("Escape")
        elif random.random() < 0.5:
            me.keys(random.choice(keys))
        else:
            buttons = me.top.findChildren(QAbstractButton)
            me.click_on(random.choice([one for one in buttons if one.isVisible()]))
    assert len(seen) > 1


def test_pineapple_boards_are_picked_or_typed(me):
    me.start("Pineapple", "Ali", "Bora", "Can", count=3)
    me.keys("Return")
    form = me.top.form
    for card in read_cards("Qs 9d Qd 9d 2c Kh Kd 3c 4c 5d As Ad Ac 7h 7d"):
        me.click_on(form.keys[card])
    assert form.blanks[0, 0].text() == "Qs Qd 2c"
    me.click_on(form.dead[2])
    me.type("2h3h4h5s 5h 8c 9c Jd/6s 6h 8d 8h Qs")
    assert "Bora: This card is there twice: queen of spades." in me.reads()
    me.keys("End", "Backspace", "Backspace")
    me.type("js")
    assert me.written[0] == "38 −13 −25"
    assert me.screen.coming.text == "Fantasy next: Ali (14 cards)."


def test_deleting_asks_first_and_a_damaged_file_is_told_of(me):
    path, other = me.shelve("gin"), me.shelve("okey")
    other.write_bytes(b"{torn")
    me.press("Keep score")
    assert "It has been set aside" in me.reads()
    me.keys("Return", "Delete", "Return")
    assert path.exists()
    me.press("Delete…")
    me.press("Delete")
    assert "No notebooks yet" in me.reads()
    assert [left.read_bytes() for left in path.parent.iterdir()] == [b"{torn"]


def test_a_disk_that_refuses_loses_nothing_while_the_window_is_open(me, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(slot, "write_atomically", refuse)
        me.start("Oklahoma Gin", "Ali", "Bora")
        me.wait_for_sheet()
        me.press("OK")
    me.keys("Escape", "Escape")
    me.press("Keep score")
    me.keys("Return", "Return", "Return")
    me.type("", "")
    assert [len(book.entries) for book in me.saved] == [1]


@pytest.mark.parametrize(("system", "separator"), [("en_US", ","), ("tr_TR", ";")])
def test_export(me, monkeypatch, tmp_path, system, separator):
    asked = []
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    (tmp_path / "out.csv").write_text("An earlier export, which the player agrees to replace")

    def type_a_bare_name(dialog):
        asked.extend(dialog.selectedFiles())
        dialog.selectFile(f"{tmp_path}/out")
        return 1

    monkeypatch.setattr(QFileDialog, "exec", type_a_bare_name)
    me.open("okey")
    me.press("Export to CSV")
    assert Path(asked[0]).match("cardak-okey-2026-07-0[12]-????.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC))
    assert [row[:5] for row in rows[:5]] == [
        ["Deal", "Ayşe", "Борис", "Łucja", "'=1+1"],
        [1, -202, 323, -101, 273],
        [2, 45, 111, 202, 8],
        ["Total", -157, 434, 101, 281],
        ["Team total", -56, 715, -56, 715],
    ]


def test_every_flaw_has_a_sentence_in_each_game_that_can_have_it(window):
    root = Path(page.__file__).parents[3] / "engine"
    facts = {"word": "x", "most": 1, "count": 1, "piece": read_cards("2c")[0]}
    for game in WITH_SCORE_FORM:
        source = (root / game / "scorer.py").read_text("utf-8")
        flaws = [flaw for flaw in Flaw if f"Flaw.{flaw.name}" in source]
        own = {flaw: dict(facts) for flaw in flaws}
        for flaw in set(flaws) - {Flaw.TOO_MANY_COPIES}:
            del own[flaw]["piece"]
        texts = {
            score_form_of(game).flaw_text(EndingError(flaw, "", **own[flaw])) for flaw in flaws
        }
        assert len(texts) == len(flaws) > (3 if "Typed" in source else 0)


@pytest.mark.parametrize("game", WITH_SCORE_FORM)
def test_a_correction_starts_from_the_entry_and_every_control_has_a_name(me, game):
    me.open(game)
    before = me.screen.book
    for row in range(len(before.entries)):
        me.double_click(me.cell(row))
        assert me.top.form.ending() == before.entries[row].ending
        for _ in range(0 if row else 30):
            me.keys("Tab")
            reached = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
            assert reached.text(QAccessible.Text.Name)
        me.press("Cancel")
    assert me.screen.book is before


@pytest.mark.parametrize("code", CODES)
def test_every_sheet_holds_its_words(qtbot, launch, squeezed, code):  # noqa: F811
    me, faults = Scribe(qtbot, launch(language=code)), []

    def look():
        for _ in range(3):
            QApplication.processEvents()
        faults.extend(clipped(me.top))

    for game in WITH_SCORE_FORM:
        me.open(game)
        me.click(me.cell(0))
        look()
        for text in (tr("Correct…"), tr("Names and rules…")):
            me.press(text)
            look()
            me.keys("Escape")
    me.window.navigator.show_notebooks()
    look()
    assert (faults, squeezed) == ([], set())
