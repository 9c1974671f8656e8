"""House rules that are numbers, set by mouse and keyboard."""

from PySide6.QtGui import QAccessible

from cardak.engine.games import find_game

FAR_DOWN, DOWN, VALUE, UP, FAR_UP = range(5)


def test_the_mouse_steps_a_number_by_ones_and_tens_within_its_range(me):
    model = me.edit("gin").model
    seen = []
    for button in (UP, FAR_UP, DOWN, FAR_DOWN, FAR_DOWN, FAR_DOWN, FAR_DOWN, DOWN, VALUE):
        me.choose("gin_bonus", button)
        seen.append(model.chosen["gin_bonus"])
    assert seen == [26, 30, 29, 20, 10, 0, 0, 0, 0]
    me.press("Done")
    me.press("Start")
    assert me.screen.controller.rules == find_game("gin").rules({"target": 100, "gin_bonus": 0})


def test_the_keyboard_types_and_steps_a_number_and_a_reader_is_told(me):
    editor = me.edit("gin")
    me.choose("target", VALUE)
    me.type("250")
    assert editor.model.chosen == {"target": 250}
    me.keys("Left", "Shift+Left")
    row = QAccessible.queryAccessibleInterface(editor.view).child(me.index("target").row())
    assert row.text(QAccessible.Text.Name) == "Target: 240, changed"
    assert row.text(QAccessible.Text.Description).endswith("Type a number, or use Left and Right.")
    me.keys("Space")
    assert editor.model.chosen == {}
    me.type("75")
    me.press("Done")
    assert me.button("To 75 points").isChecked()
