import pytest

from tests.ui.rules.editing import Editor


@pytest.fixture
def me(qtbot, window):
    return Editor(qtbot, window)
