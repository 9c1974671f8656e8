"""The sheet of shortcuts. It is made of the menus' own actions, so it cannot go stale."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE, WHITE, text_width
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.theme import BOLD, GOLD, HEAVY, faded, font, px
from cardak.ui.widgets.keys import key_name
from cardak.ui.widgets.labels import FittedText, Panel, Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.sheet import Sheet

#: The keys, and what they do.
Shortcut = tuple[str, str]


def toggle_shortcuts(stack: ScreenStack, bar: QMenuBar) -> None:
    if isinstance(stack.top, ShortcutsSheet):
        stack.top.dismiss()
    elif stack.current:
        commands = stack.current.commands()
        menus = (action for menu in bar.findChildren(QMenu) for action in menu.actions())
        general = entries(one for one in menus if one not in commands and one.isEnabled())
        # Beneath a sheet, the screen's own keys do nothing.
        moving = [] if stack.sheets else stack.current.own_keys()
        parts = {
            tr("Getting about"): moving or _usual_keys(),
            tr("On this screen"): entries(stack.sheets[-1].actions() if stack.sheets else commands),
            tr("Everywhere"): general,
        }
        stack.open(ShortcutsSheet({title: part for title, part in parts.items() if part}))


def entries(actions: Iterable[QAction]) -> list[Shortcut]:
    native = QKeySequence.SequenceFormat.NativeText
    return [
        (", ".join(key.toString(native) for key in action.shortcuts()), action.text())
        for action in actions
        if not action.shortcut().isEmpty()
    ]


def _usual_keys() -> list[Shortcut]:
    return [
        (key_name("tab"), tr("Next button or list")),
        (key_name("shift+tab"), tr("Previous button or list")),
        (tr("Arrows"), tr("Choose in a row or a list")),
        (key_name("enter"), tr("Press the button")),
        (key_name("esc"), tr("Close, or go back")),
    ]


class ShortcutsSheet(Sheet):
    def __init__(self, parts: dict[str, list[Shortcut]]) -> None:
        lead = tr("At a table or in the review, this sheet also lists their own keys.")
        width = 60 + 440 * len(parts)
        super().__init__(tr("Keyboard shortcuts"), lead * (len(parts) == 2), width=width)
        self.parts = parts
        columns = row(gap=18)
        for title, part in parts.items():
            columns.add(_part(title, part), stretch=sum(_widths(part)))
        self.add(columns)
        self.add_button(tr("Close"), primary=True)

    def read_out(self) -> list[str]:
        return [f"{keys}: {text}" for part in self.parts.values() for keys, text in part]


def _widths(part: Sequence[Shortcut]) -> tuple[int, int]:
    """The room that the longest keys and the longest words ask for, in pixels."""
    keys, words = (max(text_width(entry[n], font(17, HEAVY)) for entry in part) for n in (0, 1))
    return round(keys) + px(24), round(words)


def _part(title: str, part: Sequence[Shortcut]) -> BoxLayout:
    lines = column(Text(title, 20, HEAVY, GOLD), gap=4)
    for_keys, for_words = _widths(part)
    for keys, text in part:
        cap = row(FittedText(keys, 16, HEAVY, align=CENTRE), margins=(6, 3))
        line = row(gap=10)
        line.add(Panel(cap, faded(WHITE, 0.1), edge=faded(WHITE, 0.22)), stretch=for_keys)
        line.add(FittedText(text, 17, BOLD), stretch=for_words)
        lines.add(line)
    lines.add(STRETCH)
    return lines
