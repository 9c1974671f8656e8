"""The book in the window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from cardak.engine.games import GAMES, find_game
from cardak.session.opponents import quick_match
from cardak.storage.records import SavedGame
from cardak.ui.screens.book.pictures import Graphic
from cardak.ui.screens.book.sheet import RuleBookSheet
from cardak.ui.screens.review import analyser
from cardak.ui.widgets.ledger import Ledger
from tests.storage.games import played, saved
from tests.ui.games.adapters import adapter
from tests.ui.screens.review.stand_in import StandIn


def sit(person, game, **options):
    levels = ["easy"] * (min(find_game(game).seat_counts) - 1)
    return person.window.navigator.sit_down(
        SavedGame(quick_match(game, "Ayşe", levels, options, 1))
    )


def click_chapter(person, title):
    contents = person.top.contents
    (item,) = contents.findItems(title, Qt.MatchFlag.MatchExactly)
    middle = contents.visualItemRect(item).center()
    person.click(contents.viewport().mapTo(person.window.stack, middle))


def test_f1_opens_the_book_of_the_table_with_its_house_rules_marked(person):
    sit(person, "gin", spades_double=True)
    person.keys("F1", "F1")
    (book,) = person.window.stack.sheets
    assert (book.game.value, book.chapter, person.screen.covered) == ("gin", "rules", True)
    assert "At this table · Spades double" in person.reads()
    items = map(book.contents.item, range(book.contents.count()))
    starred = [item.text() for item in items if not item.icon().isNull()]
    assert starred == ["Cards and the deal", "Scoring", "Worked scores", "House rules"]
    click_chapter(person, "Worked scores")
    assert person.reads().count("This score is by the default rules.") == 1
    assert "19 + 25 =\N{NO-BREAK SPACE}44" in person.reads()
    person.press("101 Okey")
    assert book.chapter == "worked"
    assert "Finishing with the okey" in person.reads()
    assert "this table" not in person.reads()
    person.keys("Escape")
    assert not person.screen.covered


def test_over_a_set_up_sheet_it_opens_at_that_game_and_leaves_the_sheet_as_it_was(person):
    sit(person, "gin", spades_double=True)
    person.keys("Ctrl+3")
    set_up = person.top
    person.keys("F1")
    assert person.top.game.value == "gin"
    assert "this table" not in person.reads()
    person.press("Close")
    assert person.top is set_up
    person.keys("Escape", "Ctrl+4", "F1")
    assert person.top.game.value == "pineapple"


def test_a_showdown_waits_beneath_the_book_and_another_screen_closes_it(person):
    stack = person.window.stack
    person.window.navigator.sit_down(saved(1, played(2, ("easy",), game="gin")))
    person.window.navigator.show_rule_book(page="advice")
    person.wait(lambda: len(stack.sheets) == 2)
    assert person.top.chapter == "advice"
    person.window.navigator.show_home()
    assert stack.sheets == []


def test_in_a_review_it_opens_at_the_chapter_on_reviews(person, monkeypatch):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    match = played(2, ("easy",), game="gin")
    person.window.navigator.show_review(saved(1, match), own=True)
    person.keys("F1")
    assert (person.top.game.value, person.top.chapter) == ("gin", "review")
    assert person.screen.table_rules is match.rules


def test_the_keys_the_wheel_and_the_buttons_turn_and_scroll_it(person):
    person.keys("F1", "Left", "Right")
    book, window = person.top, person.window
    bar = book.page.verticalScrollBar()
    assert book.chapter == "melds"
    person.keys("Down")
    assert 0 < bar.value() < bar.maximum()
    person.keys("End")
    assert bar.value() == bar.maximum()
    person.keys("Shift+Tab", "PgUp", "PgUp")
    assert (book.chapter, bar.value()) == ("melds", 0)
    QTest.wheelEvent(
        window.windowHandle(), book.page.mapTo(window, book.page.rect().center()), QPoint(0, -120)
    )
    person.wait(lambda: bar.value() > 0)
    person.keys("Down")
    assert (book.chapter, bar.value()) == ("turn", 0)
    person.press("Next")
    assert book.chapter == "opening"
    click_chapter(person, "Advice")
    person.keys("End", "Return", "Right")
    assert book.chapter == "review"
    assert book.page.hasFocus()
    assert not person.button("Next").isEnabled()


def test_a_screen_reader_gets_the_pictures_and_tables_in_words(person):
    person.window.navigator.show_rule_book("okey", "adding")
    page = QAccessible.queryAccessibleInterface(person.top.page)
    assert page.text(QAccessible.Text.Name) == "Adding and swapping"
    said = "black 10, black 11, okey (black 12) plus black 8\nNo\nThe okey cannot move down"
    assert said in page.text(QAccessible.Text.Description)
    pictures = list(map(QAccessible.queryAccessibleInterface, person.top.findChildren(Graphic)))
    assert {one.role() for one in pictures} == {QAccessible.Role.Graphic}
    assert all(one.text(QAccessible.Text.Name) for one in pictures)
    person.window.navigator.show_rule_book("pineapple", "scoring")
    assert "Flush. Middle box: 8, Bottom box: 4" in page.text(QAccessible.Text.Description)


def cut_short(chapter_view):
    """What lacks room in a chapter, whether or not it is scrolled into sight."""
    for label in chapter_view.findChildren(QLabel):
        flags = Qt.TextFlag.TextWordWrap.value if label.wordWrap() else 0
        needed = label.fontMetrics().boundingRect(label.rect(), flags, label.text())
        fits = needed.width() <= label.width() + 2 and needed.height() <= label.height() + 2
        inside = label.parentWidget().rect().contains(label.geometry())
        if not inside or (label.text() and not fits):
            yield label.text() or label.accessibleName()
    for ledger in chapter_view.findChildren(Ledger):
        if ledger.verticalScrollBar().maximum() or ledger.horizontalScrollBar().maximum():
            yield ledger.accessibleName()


@pytest.mark.parametrize("code", ["tr", "ru", "pl"])
def test_every_chapter_fits_the_smallest_window(launch, code):
    window, faults = launch(language=code), []
    tables = {game: find_game(game).rules(adapter(game).HOUSE_RULES) for game in GAMES}
    for game in GAMES:
        book = RuleBookSheet(window.context, game, tables)
        window.stack.open(book)
        for chapter in book.book.chapters:
            book.turn_to(chapter.key)
            QApplication.sendPostedEvents()
            QApplication.sendPostedEvents()
            assert book.page.widget().width() == book.page.viewport().width()
            faults += cut_short(book.page.widget())
            room = book.contents.viewport().width() - 2 * book.contents.iconSize().width()
            assert book.contents.fontMetrics().horizontalAdvance(chapter.title) < room
        assert book.contents.verticalScrollBar().maximum() == 0
        book.dismiss()
    assert faults == []
