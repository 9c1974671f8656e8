import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QStyleOptionViewItem

from cardak.engine.games import GAMES
from cardak.present.display import Mark
from cardak.present.keepsakes import look_names
from cardak.session.campaign import campaign
from cardak.storage.records import SavedGame
from cardak.ui.app import application
from cardak.ui.art.brush import canvas, painting, stamp
from cardak.ui.art.cards import CardFace
from cardak.ui.art.cloths import PATTERNS
from cardak.ui.art.furniture import CLOTHS
from cardak.ui.art.suits import suit_ink
from cardak.ui.art.tiles import TileFace
from cardak.ui.models.pieces import Piece, PieceModel
from cardak.ui.screens.settings import sheet as settings
from cardak.ui.shell import context as household
from cardak.ui.shell.window import place_on
from cardak.ui.views.pieces import PieceDelegate
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet
from tests.ui.access.contrast import ENOUGH, contrasts, pixels, ratio
from tests.ui.access.screens import SCREENS
from tests.ui.games.gin.hands import GinHands
from tests.ui.person import Person
from tests.ui.test_languages import position


def too_faint(top):
    QApplication.processEvents()
    found = contrasts(top)
    assert found, "no text was found"
    found.pop("Çardak", None)  # The name over the sunset is a logo, 112 units high.
    return {text: round(float(low), 2) for text, low in found.items() if low < ENOUGH}


def test_the_measure_agrees_with_a_known_contrast(person):
    sheet = Sheet("Plain")
    sheet.add(Text("Faint", 30, colour=QColor("#555555")))
    person.window.stack.open(sheet)
    assert list(too_faint(sheet)) == ["Faint"]
    assert ratio((0x76, 0x76, 0x76), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("game", ["okey", "gin"])
def test_the_text_of_a_table_has_enough_contrast(launch, game):
    window = launch(size=(1440, 900))
    window.navigator.sit_down(SavedGame(position(game, "turn")))
    assert too_faint(window.stack.current) == {}


def test_the_notes_beside_pineapples_boxes_have_enough_contrast(person, window):
    window.resize(1440, 900)
    window.navigator.sit_down(SavedGame(position("pineapple", "end")))
    person.wait_for_sheet()
    person.keys("Escape")
    assert any(one.note for boxes in person.screen.views.boxes.values() for one in boxes._captions)
    assert too_faint(person.screen) == {}


@pytest.mark.slow
@pytest.mark.parametrize("cloth", [cloth for cloth in CLOTHS if cloth not in PATTERNS])
@pytest.mark.parametrize("walk", SCREENS)
def test_all_text_has_enough_contrast_on_every_cloth(qtbot, launch, walk, cloth):
    me = Person(qtbot, launch(size=(1920, 1200), cloth=cloth))
    assert {name: faint for name in SCREENS[walk](me) if (faint := too_faint(me.top))} == {}


@pytest.mark.slow
@pytest.mark.parametrize(("cloth", "view"), [*zip(PATTERNS, look_names()["view"], strict=True)])
def test_all_text_has_enough_contrast_in_the_albums_looks(launch, cloth, view):
    window = launch(size=(1920, 1200), cloth=cloth, view=view)
    assert too_faint(window.stack.current) == {}
    for game in GAMES:
        window.navigator.sit_down(SavedGame(position(game, "turn")))
        assert too_faint(window.stack.current) == {}


@pytest.mark.slow
@pytest.mark.parametrize("number", range(5))
def test_all_text_has_enough_contrast_in_every_light(launch, number):
    window, evening = launch(size=(1920, 1200)), campaign().evenings[number]
    window.navigator.show_campaign(number)
    assert too_faint(window.stack.current) == {}
    window.navigator.visit_evening(evening)
    assert too_faint(window.stack.current) == {}
    window.navigator.sit_down(SavedGame(position("okey", "turn"), evening=evening.key))
    assert too_faint(window.stack.current) == {}


@pytest.fixture(scope="module")
def dressed(qapp):
    application()


def picture(paint, size=(100, 136)):
    image = canvas(QSizeF(*size), 1)
    image.fill(QColor(CLOTHS["green"][0]))
    with painting(image) as painter:
        paint(painter, QRectF(image.rect()))
    return pixels(image)


@pytest.mark.parametrize("okey", [False, True])
@pytest.mark.parametrize("colour", range(4))
@pytest.mark.parametrize("tile_set", look_names()["tile_set"])
def test_a_tiles_number_has_enough_contrast(dressed, colour, okey, tile_set):
    # The stem of a 1, row by row, against the tile beside it.
    for line in picture(TileFace(colour, 1, okey, large=True, tile_set=tile_set).paint)[
        30:70, 14:86
    ]:
        assert ratio(line, line[0]).max() >= ENOUGH


@pytest.mark.parametrize("four_colours", [False, True])
@pytest.mark.parametrize("suit", range(4))
def test_a_cards_pips_have_enough_contrast(dressed, suit, four_colours):
    face, ink = picture(CardFace(8, suit, four_colours).paint), suit_ink(suit, four_colours)
    colours, counts = np.unique(face[8:-8, 8:-8].reshape(-1, 3), axis=0, return_counts=True)
    inked = (colours == ink.getRgb()[:3]).all(axis=1)
    assert counts[inked].sum() > 300
    assert ratio(colours[~inked & (counts > 600)], ink.getRgb()[:3]).min() >= ENOUGH


def test_each_mark_on_a_piece_shows_without_colour(dressed):
    def drawn(mark=Mark.NONE, **face):
        model, option = PieceModel(1), QStyleOptionViewItem()
        model.set_rows([[Piece(0, 0, TileFace(0, 7, **face), "", mark)]])
        option.rect = QRect(6, 6, 46, 62)
        return picture(lambda p, _: PieceDelegate().paint(p, option, model.index(0, 0)), (58, 74))

    looks = [drawn(), drawn(Mark.FRESH), drawn(Mark.HINTED), drawn(Mark.SPENT), drawn(dot=True)]
    looks.append(drawn(okey=True))
    for number, one in enumerate(looks):
        for other in looks[:number]:
            assert (ratio(one, other) >= 3).sum() >= 25, number


@pytest.mark.parametrize(("asked", "tempo"), [(True, 0), (False, 1)])
def test_motion_follows_the_system_until_the_player_chooses(
    qtbot, launch, monkeypatch, asked, tempo
):
    for module in (household, settings):
        monkeypatch.setattr(module, "system_reduces_motion", lambda: asked)
    me = Person(qtbot, launch(animation="system"))
    context = me.window.context
    me.press("Settings")
    assert (context.tempo, me.button("Reduce motion").isChecked()) == (tempo, asked)
    me.press("Reduce motion")
    assert (context.tempo, context.settings.animation) == (1 - tempo, "normal" if asked else "none")
    me.press("Reduce motion")
    assert context.settings.animation == "system"


def test_with_reduced_motion_nothing_moves_and_the_last_move_stays_marked(qtbot, window):
    def ticking():
        return [
            t for t in window.stack.findChildren(QTimer) if t.isActive() and not t.isSingleShot()
        ]

    me = GinHands(qtbot, window)
    table = me.sit(moves=["draw"])
    table.controller.moved.connect(lambda _: moving.extend(ticking()))
    moving = []
    me.by_mouse("discard Kd")
    me.wait_for_turn()
    table.controller.thinking = table.controller.me
    table.controller.thinking_changed.emit()
    assert table.hint_panel.banner.isVisible()
    assert [*moving, *ticking()] == []
    assert Mark.FRESH in list(table.views.middle.pile.spots.values())[-1].piece.mark


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 2])
def test_a_kept_picture_is_copied_without_blur_wherever_it_lands(qapp, scaling):
    kept = canvas(QSizeF(8, 8), scaling)
    kept.fill(Qt.GlobalColor.black)
    for x in range(0, kept.width(), 2):
        for y in range(kept.height()):
            kept.setPixelColor(x, y, Qt.GlobalColor.white)
    for offset in (1, 2, 3, 3.3):
        screen = canvas(QSizeF(16, 16), scaling)
        screen.fill(Qt.GlobalColor.black)
        with painting(screen) as painter:
            painter.translate(1, 1)
            stamp(painter, QPointF(offset, offset), kept)
        shown = pixels(screen)
        assert set(np.unique(shown)) == {0, 255}
        assert shown.sum() == pixels(kept).sum()


@pytest.mark.parametrize(
    ("screen", "scaling"), [((1920, 1080), 2), ((1366, 768), 1.25), ((1366, 768), 1.5)]
)
def test_the_window_fits_a_scaled_screen_with_a_task_bar(screen, scaling):
    room = QRect(0, 0, round(screen[0] / scaling), round(screen[1] / scaling) - 48)
    for wanted in (None, QRect(0, 0, 1440, 900)):
        assert room.contains(place_on([room], wanted))
    assert place_on([QRect(0, 0, 1920, 1080)], QRect(0, 0, 9, 9)).size() == QSize(1024, 640)
