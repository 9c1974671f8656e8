"""A launch shows the same home screen whether it reads its pictures or paints them."""

import pytest
from PySide6.QtWidgets import QApplication

from cardak.ui.art import faces, pictures
from cardak.ui.art import launch_pictures as module
from cardak.ui.art.launch_pictures import launch_pictures
from cardak.ui.art.tiles import TileFace
from cardak.ui.screens.home.screen import Home

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1],
    "zero-filled": lambda data: bytes(len(data)),
    "of no format": lambda data: data.replace(b",4,1.0]", b",999,1.0]"),
    "too wide": lambda data: data.replace(b'":[', b'":[99999999999', 1),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cache" / "launch-pictures"


@pytest.fixture
def home(window, path, monkeypatch):
    """Paints the home screen as a launch does. Gives its picture, and whether any was saved."""

    def paint(file=path):
        QApplication.processEvents()
        monkeypatch.setattr(faces, "_cache", faces.FaceCache())
        pictures._rendered.cache_clear()
        if file:
            launch_pictures.open(file)
        try:
            window.navigator.show_home()
            # Antialiasing lets one part in 255 of old memory through in the last column.
            picture = window.grab(window.rect().adjusted(0, 0, -1, 0)).toImage()
        finally:
            if saving := launch_pictures.close():
                saving.join()
        return picture, bool(saving)

    return paint


def test_the_second_launch_paints_no_art_and_looks_the_same(home, monkeypatch):
    plain, _ = home(None)
    assert home() == (plain, True)
    painted = []
    for owner, name in ((Home, "draw"), (TileFace, "paint"), (pictures, "paint_svg")):
        monkeypatch.setattr(owner, name, lambda *given: painted.append(given))
    assert home() == (plain, False)
    assert painted == []


@pytest.mark.parametrize("change", [{"view": "noon"}, {"language": "tr"}, None], ids=str)
def test_another_look_language_or_size_is_painted_anew(home, window, change):
    home()
    if change:
        window.context.change_settings(**change)
    else:
        window.resize(1100, 640)
    assert home() == (home(None)[0], True)


def test_another_version_paints_anew(home, monkeypatch):
    first = home()
    monkeypatch.setattr(module, "__version__", "99")
    assert home() == first


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_replaced(home, path, damage):
    picture, _ = home()
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert [home(), home()] == [(picture, True), (picture, False)]


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_cache_that_cannot_be_written_is_done_without(home, path):
    path.parent.write_text("a file in the folder's place")
    assert home()[0] == home(None)[0]
