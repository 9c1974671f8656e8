import pytest

from tests.ui.games.okey.hands import OkeyHands


@pytest.fixture
def me(qtbot, window):
    return OkeyHands(qtbot, window)
