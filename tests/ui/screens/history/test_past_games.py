from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QPersistentModelIndex, QPointF, Qt

from cardak.present.language import signed
from cardak.session.campaign import campaign
from cardak.storage.places import daily_id
from cardak.storage.records import encode_game, read_game
from cardak.ui.models.past_games import Column
from cardak.ui.screens.history import past_games
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.chart import Chart
from cardak.ui.widgets.ledger import Ledger
from tests.storage.games import archive, contents, played, saved

pytestmark = pytest.mark.usefixtures("patient")

LEVELS = ("easy", "hard", "medium", "easy")


@pytest.fixture
def games(window):
    games = [saved(n, played(n, (level,) * 3)) for n, level in enumerate(LEVELS)]
    games.append(saved(4, played(4), evening=campaign().evenings[1].key))
    for game in games:
        archive(window.context.folder, game)
    return games


def listed(person):
    model = person.screen.model
    return [int(model.outcome(row).id, 16) for row in range(model.rowCount())]


def test_the_model_passes_the_tester(person, games, qtmodeltester):
    person.press("Past games")
    qtmodeltester.check(person.screen.model)
    person.keys("Right", "Space")
    person.press("Hard")
    qtmodeltester.check(person.screen.model)


def test_sorting_by_mouse_and_by_keyboard(person, window, games):
    person.press("Past games")
    assert listed(person) == [4, 3, 2, 1, 0]
    held = QPersistentModelIndex(person.screen.model.index(3, 0))
    person.keys("Right", "Right")
    assert (listed(person), held.row()) == ([1, 2, 4, 3, 0], 0)
    person.keys("Space")
    assert listed(person) == [4, 3, 0, 2, 1]
    header = person.screen.list.horizontalHeader()
    score = QPointF(header.sectionViewportPosition(Column.SCORE) + 30, 10)
    person.click(header.mapTo(window.stack, score))
    totals = [games[number].match.totals[0] for number in listed(person)]
    assert header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
    assert totals == sorted(totals)
    assert len(set(totals)) > 2


def test_filters(person, games):
    person.press("Past games")
    person.press("Easy")
    assert listed(person) == [4, 3, 0]
    person.screen.search.insert("İCE")
    assert listed(person) == [4]
    person.press("Hard")
    assert not person.button("Notebook").isEnabled()
    person.press("Show all games")
    person.press("Wins only")
    assert listed(person) == [n for n in (4, 3, 2, 1, 0) if games[n].match.places[0] == 1]


def test_a_game_opens_in_its_notebook(person, games):
    person.press("Past games")
    person.keys("Down", "Return")
    page = person.top.findChild(Ledger).model()
    assert [page.index(0, n).data() for n in range(4)] == list(map(signed, games[3].match.totals))


def test_a_game_is_saved_to_a_file(person, games, pick, tmp_path):
    person.press("Past games")
    pick(tmp_path / "kept.json")
    person.keys("End")
    person.press("Save to a file")
    assert read_game(tmp_path / "kept.json").id == games[0].id


@pytest.mark.parametrize("moves", [None, 4])
def test_an_opened_file_is_shown_and_not_kept(person, window, pick, tmp_path, moves):
    pick(path := tmp_path / "sent.json")
    path.write_bytes(encode_game(saved(1, played(moves=moves))))
    person.press("Past games")
    person.press("Open a file")
    assert person.top.findChild(Ledger).model().rowCount() == (1 if moves else 2)
    assert ("not finished" in person.reads()) == bool(moves)
    assert contents(window.context.folder.path) == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "not there"),
        ("hello", "damaged"),
        ("{}", "neither a game"),
        ('{"format": "cardak.export"}', "Import it from Players"),
        ('{"format": "cardak.record", "version": 9}', "newer Çardak"),
    ],
)
def test_a_bad_file_gets_its_sentence(person, window, tmp_path, content, cause):
    if content:
        (tmp_path / "bad.json").write_text(content)
    past_games.open_file(window.navigator, tmp_path / "bad.json")
    assert cause in person.reads()


def test_a_lost_index_is_rebuilt_behind_the_screen(person, window, games, in_background):
    (window.context.folder.games / "torn.json").write_text("{")
    person.press("Past games")
    assert "Reading the games" in person.reads()
    person.keys("Escape")
    person.press("Past games")
    in_background.set()
    person.wait(lambda: not person.screen.busy)
    assert len(listed(person)) == len(games)
    person.press("Files left out")
    assert "torn.json: The file is damaged." in person.reads()


@pytest.mark.parametrize("screen", ["Past games", "Statistics"])
def test_an_empty_screen_leads_to_a_game(person, screen):
    person.press(screen)
    assert "No finished games" in person.reads()
    offers = (button for button in person.top.findChildren(Button) if not button.isCheckable())
    person.click_on(next(button for button in offers if button.text() == "101 Okey"))
    assert "Start" in person.reads()


def test_statistics_of_a_level(person, games):
    person.press("Statistics")
    person.press("Easy")
    easy = [games[number].match for number in (0, 3, 4)]
    lines = person.reads().splitlines()
    mean = f"{sum(match.totals[0] for match in easy) / 3:.1f}".replace("-", "−")
    opened = sum(m.round.deal.table.seats[m.round.seat_of(0)].opened is not None for m in easy)
    assert lines[lines.index("Games") - 1] == "3"
    assert lines[lines.index("Score per deal") - 1] == mean
    assert lines[lines.index("Deals opened") + 1] == f"{opened / 3:.0%}"
    person.press("All games")
    assert "Score per deal" not in person.reads()


def test_the_chart_is_read_with_the_keys(person, games):
    person.press("Statistics")
    (chart,) = (chart for chart in person.screen.findChildren(Chart) if chart.isVisible())
    chart.setFocus()
    person.keys("Home")
    assert chart.reading.startswith(f"{signed(games[0].match.totals[0])} · ")


@pytest.mark.parametrize(
    ("id", "mark"),
    [
        (daily_id("gin", date(2026, 7, 1)), " · deal of the day"),
        ("cc" + "0" * 24, " · challenge"),
        ("cc" + "0" * 14, ""),
    ],
)
def test_a_deal_of_the_day_and_a_challenge_are_marked(person, id, mark):
    game = saved(1, played(game="gin", levels=("easy",)))
    archive(person.window.context.folder, replace(game, id=id))
    person.window.navigator.show_past_games()
    person.wait(person.screen.model.rowCount)
    assert person.screen.model.index(0, Column.GAME).data() == f"Oklahoma Gin{mark}"


def test_an_evening_of_the_league_is_marked(person):
    match = played(game="gin", levels=("easy",))
    archive(person.window.context.folder, saved(1, match, league=True))
    person.window.navigator.show_past_games()
    person.wait(person.screen.model.rowCount)
    assert person.screen.model.index(0, Column.GAME).data() == "Oklahoma Gin · league"
