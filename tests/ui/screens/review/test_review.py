"""The review's screen, with made-up grades."""

import json
from dataclasses import replace
from itertools import combinations

import psutil
import pytest
from PySide6.QtCore import QLineF, QPointF

from cardak.bots.worker import MoveRequest
from cardak.engine.core import Standings
from cardak.engine.games import GAMES
from cardak.present.pineapple import turns
from cardak.session.match import Player
from cardak.session.review.findings import Grade
from cardak.storage.records import read_game, write_record
from cardak.ui.screens.history.past_games import open_file
from cardak.ui.screens.review import analyser
from cardak.ui.screens.review.screen import ReviewScreen
from cardak.ui.table.ribbon import Ribbon
from cardak.ui.theme import px
from cardak.ui.views.guide import _joined
from cardak.ui.widgets.numbers import points_text
from tests.engine.okey.positions import stacked, stacked_match
from tests.storage.games import archive, contents, played, saved
from tests.ui.games.adapters import WITH_MASTER, adapter
from tests.ui.games.okey.hands import PLAYERS
from tests.ui.screens.review.stand_in import StandIn

pytestmark = pytest.mark.usefixtures("stand_in")


def game_of(name, number=1, **more):
    return saved(number, played(2, ("easy",) * adapter(name).OPPONENTS, game=name, **more))


def faces(view):
    return [piece.what for _, piece in view.grid.pieces()]


def kept(me):
    return sorted(me.window.context.folder.reviews.glob("*.json"))


@pytest.mark.parametrize("name", GAMES)
def test_the_replay_shows_all_or_only_what_a_seat_saw(me, name):
    screen = me.review(game_of(name))
    study, board = screen.state, screen.board
    stock, coming = adapter(name).coming(board, study.position)
    assert tuple(faces(stock))[-len(coming) :] == coming
    me.keys("V")
    other = board.seats[0]
    for _ in range(study.last - 1):
        me.keys("Right")
        secrets, public = adapter(name).secrets(board, study.position, other)
        assert set(faces(stock)) | set(faces(secrets)) <= {None, *public}
        assert None not in faces(board.hands[board.me])
    me.keys("End")
    assert screen.prompt.text.endswith("The deal is over.")
    me.keys("Home", "Space")
    me.wait(lambda: study.at > 1)


def test_keys_the_list_and_the_timeline_lead_to_the_decisions(me):
    screen = me.review(game_of("gin"))
    decisions, timeline, rows = screen.review.decisions, screen.playback.timeline, screen.side.list
    me.keys("M")
    assert screen.decision is decisions[1]
    assert (
        screen.banner.text == "Inaccuracy: it cost 1.5 points. Taking, where the stock was better."
    )
    (route,) = screen.board.guide.routes
    best = decisions[1].best[0].split()[1]
    (spot,) = (
        s for s in screen.board.hands[screen.board.me].spots.values() if str(s[1].what) == best
    )
    assert route.groups[0][0].topLeft() == spot.rect.topLeft()
    me.keys("Up")
    assert (screen.decision.grade, rows.currentIndex().row()) == (Grade.GOOD, 0)
    me.keys("Shift+M")
    assert screen.decision is [one for one in decisions if one.slip][-1]
    rows.scrollToTop()
    row = rows.visualRect(rows.model().index(2, 0)).center()
    me.click(QPointF(rows.viewport().mapTo(me.window.stack, row)))
    assert screen.decision is decisions[2]
    ends = (timeline.mapTo(me.window.stack, timeline.place_of(at)) for at in (1, screen.state.last))
    me.drag(*ends)
    assert (screen.state.at, timeline.reading) == (
        screen.state.last,
        "Result: 5.0 better than the others",
    )


def test_analysis_has_its_own_processes_is_cancelled_and_is_kept(me, monkeypatch):
    monkeypatch.setattr(analyser, "WORKERS", 2)
    navigator, game = me.window.navigator, game_of("gin")
    navigator.show_review(game, own=True)
    processes = me.screen.analyser.process_ids
    assert len(processes - {0, me.window.context.bot_process.process_id}) == 2
    me.screen.side.analyse.click()
    assert "has not been analysed" in me.reads()
    assert not any(map(psutil.pid_exists, processes))
    me.screen.side.analyse.click()
    processes = me.screen.analyser.process_ids
    navigator.show_home()
    assert (list(map(psutil.pid_exists, processes)), kept(me)) == ([False, False], [])
    review, plan = me.review(game).review, StandIn(game.match, *me.screen.state.subject)
    assert review == plan.finish([job.answer() for job in plan.jobs])
    processes = me.screen.analyser.process_ids
    assert list(map(psutil.pid_exists, processes)) == [True, True]
    navigator.show_review(game, own=True)
    assert (me.screen.analyser.busy, me.screen.review) == (False, review)
    assert not any(map(psutil.pid_exists, processes))


def test_an_analysis_that_fails_says_so_and_can_be_started_again(me, qtbot, monkeypatch):
    class Broken(StandIn):
        def __init__(self, *subject):
            super().__init__(*subject)
            self.jobs = (MoveRequest("gin", "nobody", None, Standings(), 1),)

    monkeypatch.setattr(analyser, "DealAnalysis", Broken)
    with qtbot.captureExceptions() as faults:
        me.review(game_of("gin"))
    assert len(faults) == 1
    assert "broke down" in me.reads()
    assert "Analyse this deal" in me.reads()


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda data: data.update(version=2), "newer"),
        (lambda data: data.update(review=[]), "damaged"),
        (lambda data: data["review"]["decisions"][0].update(best=["knock"]), "damaged"),
        (lambda data: data["review"]["decisions"][0].update(at=9999), "damaged"),
    ],
)
def test_a_kept_review_that_cannot_be_used_is_set_aside_and_made_again(me, spoil, fault):
    review = me.review(game_of("gin")).review
    (path,) = kept(me)
    data = json.loads(path.read_bytes())
    spoil(data)
    path.write_text(json.dumps(data))
    me.window.navigator.show_review(game_of("gin"), own=True)
    assert "set aside" in me.reads()
    assert me.analysed().review == review
    (aside,) = (one for one in kept(me) if one != path)
    assert (fault in aside.name, json.loads(aside.read_bytes())) == (True, data)


@pytest.mark.parametrize("name", WITH_MASTER)
def test_practice_from_a_game_in_progress_changes_no_file_and_leads_back(me, name):
    first, context = game_of(name).match, me.window.context
    longer = first.game.rules(adapter(name).LONGER)
    game = saved(1, replace(first, rules=longer, rounds=first.rounds[:1]))
    controller = me.window.navigator.sit_down(game)
    me.wait_for_sheet()
    me.press("Review")
    study = me.analysed().state
    files = contents(context.folders.data)
    me.keys("Shift+M")
    at, view = study.at, study.position.view(me.screen.board.me)
    me.press("Try again")
    assert (me.screen.controller.view, me.screen.findChild(Ribbon).isVisible()) == (view, True)
    assert me.screen.hint_panel.button.text() == "Ask the Master"
    me.play_out()
    me.press("Compare")
    assert "in the game" in me.top.title.text()
    me.press("Back to the review")
    assert me.screen.state.at == at
    me.keys("R")
    assert me.screen.controller.finished_deals.match.rounds == ()
    me.keys("Ctrl+R")
    context.save_queue.wait()
    assert (type(me.top), contents(context.folders.data)) == (ReviewScreen, files)
    me.keys("Escape")
    me.wait_for_sheet()
    me.top.confirm()
    assert (me.screen.controller, controller.deal_over, controller.hints.left) == (
        controller,
        False,
        3,
    )
    me.keys("Ctrl+R")
    assert me.screen.state.deals == [0]


def test_the_end_of_a_game_leads_to_the_review_and_back(me):
    me.window.navigator.sit_down(game_of("gin"))
    me.wait_for_sheet()
    me.press("Final places")
    me.press("Review")
    me.press("Back")
    assert "Another game" in me.reads()
    assert len(me.window.stack.sheets) == 1


def test_a_record_without_a_person_is_graded_for_anyone_and_never_counted(me, tmp_path):
    match = game_of("pineapple").match
    match = replace(match, players=tuple(Player(name, "easy") for name in ("A", "B", "C")))
    write_record(tmp_path / "arena.json", match)
    open_file(me.window.navigator, tmp_path / "arena.json")
    me.press("Review")
    me.analysed()
    me.keys("P")
    assert me.analysed().review.player == 1
    assert [json.loads(path.read_bytes())["game_id"] for path in kept(me)] == [None, None]
    me.keys("T")
    assert me.screen.controller.me == 1


def test_a_file_shows_no_unfinished_deal(me, tmp_path):
    write_record(tmp_path / "on.json", played(moves=5))
    open_file(me.window.navigator, tmp_path / "on.json")
    assert "Review" not in me.reads()


def test_all_deals_are_analysed_once_and_then_open_at_once(me):
    path = archive(me.window.context.folder, game_of("pineapple", deals=2))
    me.review(read_game(path))
    me.press("Analyse all the deals")
    assert len(me.analysed().state.deals) == len(kept(me)) > 1
    me.window.navigator.show_past_games()
    me.press("Review")
    assert (me.screen.analyser.busy, me.screen.side.analyse.isVisible()) == (False, False)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("okey", {"You draw", "You take", "You open", "You add", "You swap", "You discard"}),
        ("gin", {"You draw", "You take", "You discard"}),
        ("pineapple", {"You place"}),
    ],
)
def test_the_replay_speaks_to_a_player_who_has_no_name(me, name, said):
    game = saved(1, played(6)) if name == "okey" else game_of(name)
    players = (replace(game.match.players[0], name=""), *game.match.players[1:])
    screen, heard = me.review(saved(1, replace(game.match, players=players))), set()
    for at, (seat, _) in enumerate(screen.state.round.deal.moves, 1):
        if seat == screen.board.me:
            screen.seek(at)
            heard.add(" ".join(screen.prompt.text.split()[:2]))
    assert heard >= said
    assert all(words.startswith("You ") for words in heard)


def test_no_mark_of_a_long_hand_lies_on_another_and_every_blunder_has_one(me):
    timeline = me.review(game_of("gin")).playback.timeline
    timeline.setMaximum(120)
    marks, decisions = timeline.marks(), me.screen.review.decisions
    gaps = [QLineF(a.middle, b.middle).length() for a, b in combinations(marks, 2)]
    assert timeline.place_of(1).x() - timeline.place_of(0).x() < px(20) <= min(gaps)
    blunders = {one.at for one in decisions if one.grade is Grade.BLUNDER}
    assert blunders
    assert blunders <= {mark.at for mark in marks}
    raised = next(mark for mark in marks if mark.middle != timeline.place_of(mark.at))
    me.click(timeline.mapTo(me.window.stack, raised.middle))
    assert me.screen.state.at == raised.at


def test_a_fantasy_at_a_table_of_three_lies_in_two_rows(me):
    screen = me.review(saved(1, played(45, ("easy",) * 2, game="pineapple")))
    me.keys("PgDown")
    me.analysed()
    me.keys("Down")
    board = screen.board
    upper, lower = faces(board.hands[board.me]), faces(board.coming[board.me])
    assert len(upper) == len(lower) == 7
    assert upper + lower == sorted(screen.state.position.view(board.me).dealt, reverse=True)
    assert len(board.guide.routes) == 13


def test_the_boxes_of_a_pineapple_move_are_set_apart(me):
    view = game_of("pineapple").match.rounds[0].deal.view(0)
    phrase = turns.phrase(view, ["place Qs//8s 8c"])
    assert [part for part in phrase if isinstance(part, str)] == ["top", "·", "bottom"]


def test_an_automatic_move_is_shown_as_such(me):
    game = game_of("pineapple")
    first = replace(game.match.rounds[0], automatic=(0, 1, 2))
    screen = me.review(replace(game, match=replace(game.match, rounds=(first,))))
    at = next(at for at in (0, 1, 2) if first.seating[at] != screen.state.player)
    screen.seek(at)
    assert "automatic, and is not graded" in screen.banner.text
    me.keys("Right")
    assert screen.prompt.text.startswith("Automatic move: ")
    screen.seek(4)
    assert not screen.prompt.text.startswith("Automatic move: ")


def test_the_charts_line_and_its_reading_agree_at_every_move(me):
    screen = me.review(game_of("pineapple"))
    timeline, curve = screen.playback.timeline, screen.review.curve
    for at, lead in enumerate(timeline.leads()):
        screen.seek(at)
        assert lead == ([point for point in curve if point.at <= at] or curve[:1])[-1].expected
        assert timeline.reading.endswith(f": {points_text(lead, 1, sign=True)}, with Fantasy")
    assert at == screen.state.last


def test_each_meld_of_a_shown_opening_stands_together_on_the_rack(me):
    board = me.review(game_of("okey")).board
    hand = "R10 R11 R12 K10 K11 K12 B10 B11 B12 Y10 Y11 Y12 R1 K3 B5 Y7 R4 K6 B8 Y4 R7 K1"
    deal = stacked_match(stacked(hand), PLAYERS).round.deal
    board.me = 0
    board.show_deal(deal, deal, None, travel=False)
    groups = [" ".join(f"{colour}{number}" for colour in "YBKR") for number in (10, 11, 12)]
    runs = [" ".join(f"{colour}{number}" for number in (10, 11, 12)) for colour in "YBKR"]
    for melds in (groups, runs):
        board.advise((deal.view(0), [f"lay {', '.join(melds)}"]))
        (route,) = board.guide.routes
        assert [len(_joined(group)) for group in route.groups] == [1] * len(melds)
