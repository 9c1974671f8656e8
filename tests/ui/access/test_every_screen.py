import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.sheet import Sheet
from tests.ui.access import audit
from tests.ui.access.screens import SCREENS


def faults_of(me):
    QApplication.processEvents()
    return [*audit.nameless(me.window.stack.side or me.top), *audit.keyboard_faults(me)]


@pytest.mark.parametrize("walk", SCREENS)
def test_every_control_has_a_name_a_role_a_place_for_tab_and_a_visible_focus(person, walk):
    assert [(name, one) for name in SCREENS[walk](person) for one in faults_of(person)] == []


def test_the_audit_finds_each_kind_of_fault(person):
    class Blank(QPushButton):
        def paintEvent(self, event):
            pass

    sheet, far = Sheet("Faulty"), Button("Far")
    far.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    sheet.add(far, Button(""), Blank("Blank"))
    person.window.stack.open(sheet)
    assert faults_of(person) == [
        "Button '' has no name",
        "Blank 'Blank' does not show the focus",
        "Tab does not reach Button 'Far'",
    ]
