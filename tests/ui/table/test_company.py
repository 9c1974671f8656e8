import pytest
from PySide6.QtCore import QAbstractAnimation, QRectF, QSizeF, QTimer

from cardak.present.people import people_of
from cardak.present.remarks import Mood
from cardak.present.sayings import sayings
from cardak.session.campaign import neighbours
from cardak.session.opponents import opponents
from cardak.storage.profile import PORTRAITS
from cardak.ui.art.brush import WHITE, canvas, painting
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.play.start import quick_game
from cardak.ui.table.talk_page import TalkLog
from tests.ui.timers import TIME


def sit(person, game):
    person.window.context.next_seed = 3
    quick_game(person.window.navigator, game)
    if person.window.stack.sheets:
        person.keys("Return")
    person.wait_for_turn()
    TIME.advance(20_000)
    return person.screen


def test_every_portrait_has_every_mood(qapp):
    field = {one.portrait for one in people_of(opponents(["easy"] * 17, 1), -1, None)}
    assert len(field - set(PORTRAITS)) == 17
    for key in (*field, *PORTRAITS):
        faces = set()
        for mood in Mood:
            image = canvas(QSizeF(46, 46), 1)
            with painting(image) as painter:
                paint_portrait(painter, QRectF(0, 0, 46, 46), key, WHITE, mood)
            faces.add(bytes(image.copy(16, 19, 14, 16).constBits()))
        assert len(faces) == len(Mood), key


def test_every_neighbour_answers_every_phrase_in_their_own_words():
    lines = [line for one in neighbours().values() for key in sayings() for line in one.talk[key]]
    assert len(set(lines)) == len(lines) >= 2 * len(neighbours()) * len(sayings())


@pytest.mark.parametrize("game", GAME_UI)
def test_tea_is_ordered_by_keyboard_answered_and_served_and_then_all_is_still(
    person, game, monkeypatch
):
    table, heard = sit(person, game), []
    monkeypatch.setattr(table.context.sounds, "play", heard.append)
    glasses, me = table.company.glasses, table.controller.me
    for _ in range(40):
        glasses[me].sip()
    assert [(one, glass.level) for one, glass in glasses.items() if glass.isVisible()] == [
        (me, "empty")
    ]
    person.keys("Ctrl+T", "Tab", "Tab", "Tab", "Tab", "Return")
    TIME.advance(1000)
    ((speaker, line),) = [(p, one.text) for p, one in table.talk.bubbles.items() if one.text]
    assert line in table.people[speaker].neighbour.talk["tea"]
    assert table.company.plates[speaker].mood is Mood.PLEASED
    assert line in table.side_panel.findChild(TalkLog).toPlainText()
    TIME.advance(1000)
    for glass in glasses.values():
        assert (glass.isVisible(), glass.level) == (True, "")
        assert table.rect().contains(glass.geometry())
    assert heard == ["tea"]
    moving = QAbstractAnimation.State.Running
    assert not any(one.state() == moving for one in table.findChildren(QAbstractAnimation))
    TIME.advance(20_000)
    assert not any(timer.isActive() for timer in table.findChildren(QTimer))
    assert {plate.mood for plate in table.company.plates.values()} == {Mood.CALM}


def test_faces_think_on_their_turn_and_show_who_won(person):
    table = sit(person, "gin")
    now, plates = table.controller, table.company.plates
    person.window.context.skip_pauses = False
    while now.on_turn:
        table.player.play(person.advice())
    assert [plate.mood for plate in plates.values()] == [Mood.CALM, Mood.THINKING]
    person.window.context.skip_pauses = True
    while person.wait_for_turn():
        table.player.play(person.advice())
    person.wait_for_sheet()
    TIME.advance(20_000)
    winner = now.seating[now.view.showdown.winner]
    assert (plates[winner].mood, plates[1 - winner].mood) == (Mood.PLEASED, Mood.DISMAYED)


@pytest.mark.parametrize("game", ["okey", "classic_okey", "gin"])
def test_the_players_glass_stands_on_their_own_side_and_under_no_piece(person, game):
    table = sit(person, game)
    glass = QRectF(table.company.glasses[table.controller.me].geometry())
    assert glass.top() > table.height() / 2
    spots = [spot.rect for view in table.motion.views for spot in view.spots.values()]
    assert not any(map(glass.intersects, spots))


def test_a_lone_neighbour_keeps_quiet_rather_than_say_the_same_again(person):
    talk, said, faces = sit(person, "gin").talk, [], []
    talk.said.connect(lambda _, line: said.append(line))
    talk.reacted.connect(lambda _, mood: faces.append(mood))
    speaker = [next(iter(talk.bubbles))]
    for _ in range(6):
        talk.remark("you_finish", speaker)
    assert (len(said), len(set(said)), len(faces)) == (2, 2, 6)
    for _ in range(6):
        talk.remark("you_finish", speaker)
    assert len(said) == 4
