import pytest
from PySide6.QtCore import QCoreApplication, QPointF, QTranslator
from PySide6.QtWidgets import QApplication

from cardak.storage.settings import Settings, SettingsFile

pytestmark = pytest.mark.usefixtures("patient")

SWITCHES = {
    "Tiles, cards": "sound",
    "Sea and crickets": "ambience",
    "Teal dots": "teal_dots",
    "Table talk": "table_talk",
    "Large pieces": "large_pieces",
    "Four-colour deck": "four_colours",
}


class Longer(QTranslator):
    def translate(self, context, text, sense=None, count=-1):
        return f"{text} {'ш' * round(len(text) * 0.4)}"

    def isEmpty(self):
        return False


def on_disk(window):
    window.context.save_queue.wait()
    return SettingsFile(window.context.folders.config).load()[0]


def test_every_setting_has_a_control(person):
    person.press("Settings")
    unasked = {"maximized", "window", "profile"}
    controls = set(person.top.controls)
    person.press("Cloths, tiles and views")
    assert controls | set(person.top.controls) == set(Settings.__struct_fields__) - unasked


def test_each_click_is_on_the_disk_at_once(person, window):
    person.press("Settings")
    for text, key in SWITCHES.items():
        person.press(text)
        assert getattr(on_disk(window), key) is not getattr(Settings(), key)
    for text in ("Reduce motion", "Slow", "Relaxed", "Wine", "Waves"):
        person.press(text)
    kept = on_disk(window)
    assert (kept.animation, kept.pace, kept.cloth, kept.back) == (
        "slow",
        "relaxed",
        "wine",
        "waves",
    )


def test_the_volume_follows_the_mouse_and_the_keys(person, window):
    person.press("Settings")
    slider = person.top.controls["volume"]
    middle = slider.mapTo(window.stack, slider.groove().center())
    person.click(middle)
    assert on_disk(window).volume == 50
    person.drag(middle, middle - QPointF(slider.width(), 0))
    person.keys("Right", "Right")
    assert on_disk(window).volume == 10


def test_the_sheet_keeps_the_keyboard_through_a_change_of_language(person, window):
    window.context.change_settings(language="system")
    window.navigator.show_settings()
    sheet, old = person.top, person.top.controls["language"]
    person.keys("Tab", "Right", "Right", "Right")
    focus = QApplication.focusWidget()
    assert (on_disk(window).language, person.top) == ("ru", sheet)
    assert sheet.controls["language"] is not old
    assert sheet.controls["language"].isAncestorOf(focus)
    assert (focus.text(), focus.ringed) == ("Русский", True)


def test_tab_reaches_every_control(person):
    person.press("Settings")
    person.press("Reduce motion")
    controls, reached = person.top.controls, set()
    for _ in range(30):
        person.keys("Tab")
        reached |= {
            k for k, one in controls.items() if one.isAncestorOf(QApplication.focusWidget())
        }
    assert reached == set(controls)


def test_it_stays_over_a_table_that_is_rebuilt(person, window):
    window.navigator.quick_game("okey")
    table = person.screen
    person.keys("Ctrl+,")
    person.press("Blue")
    assert person.screen is not table
    assert person.screen.controller is table.controller
    person.press("Done")
    assert not window.stack.sheets


def test_the_switch_follows_the_full_screen_key(person, window):
    person.press("Settings")
    window.context.change_settings(full_screen=True)
    assert person.button("Full screen").isChecked()


def test_longer_words_fit_the_smallest_window(person, window):
    longer = Longer()
    QCoreApplication.installTranslator(longer)
    try:
        window.navigator.show_settings()
        QApplication.processEvents()
        panel = person.top.panel
        assert panel.minimumSizeHint().width() <= window.stack.width()
        assert panel.heightForWidth(panel.width()) <= window.stack.height()
    finally:
        QCoreApplication.removeTranslator(longer)
