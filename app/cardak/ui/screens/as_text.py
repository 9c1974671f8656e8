"""Whatever is on the screen as a list of lines, for a screen reader or for tired eyes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QListWidget

from cardak.ui.kit.host import Host
from cardak.ui.kit.lists import dress_list
from cardak.ui.kit.reading import lines_of
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.theme import BOLD, font, scale


def toggle_as_text(host: Host) -> None:
    if isinstance(host.top, TextSheet):
        host.top.dismiss()
    elif host.top:
        host.open(TextSheet(lines_of(host.top)))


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
        self._rescale()
        scale.changed.connect(self._rescale)

    def take_focus(self) -> None:
        self.list.setFocus()

    def _rescale(self) -> None:
        dress_list(self.list, 1090, 640)
        self.list.setFont(font(22, BOLD))
