import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardak.bots.players import choose
from cardak.engine.pineapple.moves import read_move
from cardak.session.attempt import Attempt
from cardak.storage.history import finished_outcome
from cardak.storage.records import SavedGame, read_game
from cardak.ui.models.past_games import Column
from tests.storage.games import archive, played, saved
from tests.ui.games.adapters import WITH_MASTER
from tests.ui.person import Person
from tests.ui.table.grader import Grader, end_decision, own_turn


@pytest.fixture
def grader(window, monkeypatch):
    return Grader(window, monkeypatch)


def sit(person, match):
    return person.window.navigator.sit_down(SavedGame(match, tutored=True))


def stored_moves(person, game):
    person.screen.controller.save()
    return read_game(person.window.context.folder.save_slot(game).path).match.round.deal.moves


@pytest.mark.parametrize("game", WITH_MASTER)
def test_a_mistake_is_stopped_before_it_uncovers_anything(person, grader, game):
    match = own_turn(game)
    controller, before = sit(person, match), match.round.deal.moves
    made = end_decision(person)
    assert [(job.view, job.moves) for job in grader.jobs] == [(match.view(0), made)]
    assert not person.screen.player.play(made[-1])
    best, panel = grader.grade(2), person.screen.hint_panel
    assert (controller.view, stored_moves(person, game)) == (match.view(0), before)
    assert (panel.banner.text, controller.hinted_moves) == ("Mistake. The wrong discard.", best)
    assert not person.window.stack.sheets
    assert not panel.banner.geometry().intersects(panel.back.geometry())
    person.keys("Return")
    assert (controller.view, controller.hinted_moves) == (match.view(0), ())
    assert not panel.banner.isVisible()
    end_decision(person)
    grader.grade(3)
    person.press("Play on")
    assert tuple(move for _, move in stored_moves(person, game)[len(before) :]) == made


@pytest.mark.parametrize("game", WITH_MASTER)
def test_he_points_at_the_pieces_of_his_reason_while_he_speaks(person, grader, game):
    sit(person, own_turn(game))
    end_decision(person)
    hand, guide = person.screen.handling.hand, person.screen.hint_panel.guide
    first, *_, last = (spot.piece for spot in hand.spots.values())
    grader.grade(2, held=str(first.what), pieces=str(last.what))
    # A tile elsewhere is not its twin on the rack, but there is only one of each card.
    meant = [first.what] if "okey" in game else [first.what, last.what]
    assert guide.rings == [spot.rect for spot in hand.spots.values() if spot.piece.what in meant]
    assert first.name in person.screen.accessibleDescription()
    person.press("Take it back")
    assert not guide.rings


@pytest.mark.parametrize(("game", "reason"), [("gin", "vs_card_outs"), ("okey", "vs_tile_outs")])
def test_he_shows_a_few_unseen_outs_beside_his_move(person, grader, game, reason):
    unseen = list(dict.fromkeys(sit(person, own_turn(game)).view.unseen()))
    for code, count, shown in ((reason, 2, True), (reason, 6, False), ("vs_feeds", 2, False)):
        end_decision(person)
        grader.grade(2, code, count=9, other=5, pieces=" ".join(map(str, unseen[:count])))
        better = person.screen.hint_panel.banner.lines[1].phrase
        assert ("· also waits for" in better[-3:-2]) == ("· also waits for" in better) == shown
        person.press("Take it back")


@pytest.mark.parametrize("game", ["okey", "classic_okey", "gin"])
def test_a_piece_that_leaves_while_it_is_pressed_is_not_picked_up(person, grader, game):
    sit(person, own_turn(game))
    while not (move := end_decision(person)[-1]).startswith("discard"):
        grader.grade(0)
        person.wait_for_turn()
    discarded, hand = move.split()[-1], person.screen.handling.hand
    cell = next(cell for cell, piece in hand.grid.pieces() if str(piece.what) == discarded)
    at = person.window.stack.mapTo(person.window, hand.place(cell).center().toPoint())
    QTest.mousePress(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    grader.grade(0)
    QTest.mouseRelease(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert person.screen.handling.grip is None


@pytest.mark.parametrize("severity", [0, 1])
def test_a_good_move_or_an_inaccuracy_is_played(person, grader, severity):
    match = own_turn("gin")
    sit(person, match)
    (move,) = end_decision(person)
    grader.grade(severity)
    assert stored_moves(person, "gin") == match.play(0, move).round.deal.moves
    assert "Take it back" not in person.reads()


def test_a_turn_of_several_moves_is_graded_and_taken_back_whole(person, grader):
    def opens(match):
        view = match.view(0)
        drew = [move for _, move in match.round.deal.moves[-1:]] == ["draw"]
        return drew and choose("okey", "easy", view, match.standings, 1).startswith("lay")

    match = own_turn("okey", wanted=opens)
    controller = sit(person, match)
    rack, made = person.screen.own.rack, end_decision(person)
    assert len(made) > 1
    assert (grader.jobs[0].view, grader.jobs[0].moves) == (match.view(0), made)
    grader.grade(3)
    assert (controller.view, person.screen.own.rack) == (match.view(0), rack)
    person.keys("PgDown")
    assert tuple(move for _, move in stored_moves(person, "okey")[-len(made) :]) == made


@pytest.mark.parametrize("dealt", [5, 14])
def test_many_cards_are_laid_out_and_playing_on_still_plays_the_players(person, grader, dealt):
    match = own_turn("pineapple", wanted=lambda match: len(match.view(0).dealt) == dealt)
    sit(person, match)
    top, middle, bottom = person.advice().removeprefix("place ").split("/")
    made = f"place {top}/{bottom}/{middle}"
    assert person.screen.player.play(made)
    (best,) = grader.grade(2)
    boxes = [set(box) for box in read_move(best).added]
    assert [set(box) for box in person.screen.own.draft.board] == boxes
    person.press("Play on")
    assert person.screen.controller.match.round.deal.moves[-1][1] == made


def test_the_clock_waits_for_him(person, grader):
    person.window.context.change_profile(tutored=("pineapple",))
    person.window.context.next_seed = next(
        seed for seed in range(9) if not own_turn("pineapple", seed).round.deal.moves
    )
    person.window.navigator.quick_game("pineapple", {"clock": 15})
    person.top.confirm()
    person.wait(lambda: person.screen.controller.clock()[2])
    end_decision(person)
    assert not person.screen.controller.clock()[2]
    grader.grade(2)
    assert not person.screen.controller.clock()[2]
    person.press("Take it back")
    person.wait(lambda: person.screen.controller.clock()[2])


def test_a_grade_that_comes_after_the_player_has_left_plays_nothing(person, grader):
    match = own_turn("gin")
    sit(person, match)
    end_decision(person)
    person.window.navigator.show_home()
    grader.grade(0)
    person.window.navigator.resume("gin")
    assert person.screen.controller.view == match.view(0)


def test_the_choice_is_remembered_and_the_game_stays_tutored(qtbot, launch, person, grader):
    person.window.navigator.set_up("gin")
    person.press("Tutor")
    person.press("Start")
    again = Person(qtbot, launch())
    assert again.window.context.saved("gin").tutored
    again.window.navigator.set_up("gin")
    assert again.button("Tutor").isChecked()
    again.window.navigator.resume("gin")
    assert again.screen.hint_panel.back.text() == "Take it back"


def test_a_tutored_game_is_marked_and_not_counted(person, patient):
    match = played(game="gin", levels=("easy",))
    winner = match.places.index(1)
    path = archive(person.window.context.folder, saved(1, match, owner=winner, tutored=True))
    assert finished_outcome(saved(1, match, owner=winner)).won
    assert not finished_outcome(read_game(path)).won
    person.window.navigator.show_past_games()
    title = person.screen.model.cell(0, Column.GAME, Qt.ItemDataRole.DisplayRole)
    assert title.endswith("with the tutor")
    person.window.navigator.show_statistics()
    assert "No finished games here yet" in person.reads()


@pytest.mark.slow
def test_the_master_himself_stops_a_thrown_okey(person):
    def holds_okey(match):
        view = match.view(0)
        return view.table.turn.has_tile and any(tile.is_okey for tile in view.hand)

    match = own_turn("okey", wanted=holds_okey)
    move = f"discard {next(tile for tile in match.view(0).hand if tile.is_okey)}"
    assert Attempt.ending_with(match, 0, move).moves == (move,)
    sit(person, match)
    person.screen.player.play(move)
    person.wait(person.screen.hint_panel.back.isVisible)
    assert person.screen.hint_panel.banner.text.startswith("Blunder. ")
