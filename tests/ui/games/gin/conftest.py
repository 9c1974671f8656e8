import pytest

from tests.ui.games.gin.hands import GinHands


@pytest.fixture
def me(qtbot, window):
    return GinHands(qtbot, window)
