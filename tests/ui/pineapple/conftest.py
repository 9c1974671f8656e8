import pytest

from tests.ui.pineapple.hands import PineappleHands


@pytest.fixture
def me(qtbot, window):
    return PineappleHands(qtbot, window)
