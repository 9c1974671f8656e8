"""A sheet that lists the screen's content as text, for screen readers and low vision."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QListWidget

from cardak.present.language import tr
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.theme import BOLD, font, scale
from cardak.ui.widgets.lists import style_list
from cardak.ui.widgets.reading_order import lines_of
from cardak.ui.widgets.sheet import Sheet


def toggle_as_text(stack: ScreenStack) -> None:
    if isinstance(stack.top, TextSheet):
        stack.top.dismiss()
    elif stack.top:
        beside = [stack.side.accessibleName(), *lines_of(stack.side)] if stack.side else []
        stack.open(TextSheet([*lines_of(stack.top), *beside]))


class TextSheet(Sheet):
    def __init__(self, lines: list[str]) -> None:
        super().__init__(tr("The screen as text"), width=1160)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("The screen as text"))
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.list.addItems(lines)
        self.list.setCurrentRow(0)
        self.add(self.list)
        self.add_button(tr("Close"), primary=True)
        scale.follow(self._rescale)

    def take_focus(self) -> None:
        self.list.setFocus()

    def _rescale(self) -> None:
        style_list(self.list, 1090, 640)
        self.list.setFont(font(22, BOLD))
