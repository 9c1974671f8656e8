import pytest

from tests.ui.games.classic_okey.hands import ClassicHands


@pytest.fixture
def me(qtbot, window):
    return ClassicHands(qtbot, window)
