import pytest

from tests.ui.games.pineapple.hands import PineappleHands


@pytest.fixture
def me(qtbot, window):
    return PineappleHands(qtbot, window)
