import pytest

from tests.ui.forms.rules.editing import Editor


@pytest.fixture
def me(qtbot, window):
    return Editor(qtbot, window)
