"""The buttons under a game's final places, which follow the link to the host."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from cardak.present.language import tr
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.theme import BOLD, CORAL
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet


class EndButtons(QObject):
    """Adds the buttons to a sheet. A tournament has only `to_standings`, which needs no link."""

    def __init__(
        self,
        multiplayer: MultiplayerController,
        sheet: Sheet,
        to_standings: Callable[[], object] | None,
    ) -> None:
        super().__init__(sheet)
        self._multiplayer, self._sheet = multiplayer, sheet
        self._notice = Text("", 19, BOLD, CORAL, wrap=True)
        sheet.add(self._notice)
        if to_standings:
            self._onward = self._without_link = sheet.add_button(tr("Standings"), to_standings)
        else:
            self._without_link = sheet.add_button(tr("Home"), multiplayer.go_home)
            text = tr("Another game") if multiplayer.state.closed else tr("Next game")
            self._onward = sheet.add_button(text, multiplayer.ready)
        self._trouble: str | None = None
        self._show()
        multiplayer.changed.connect(self._show)

    def _show(self) -> None:
        sheet, trouble = self._sheet, self._multiplayer.trouble
        if trouble == self._trouble:
            return
        self._trouble, had_focus = trouble, self._onward.hasFocus()
        main = self._without_link if trouble else self._onward
        self._notice.setText(trouble)
        self._notice.setVisible(bool(trouble))
        for button in (self._without_link, self._onward):
            button.set_primary(button is main)
        sheet.focus_first(main)
        if had_focus:
            main.setFocus()
        self._onward.setVisible(self._onward is main)
        if trouble and sheet.isVisible():
            announce(sheet, trouble)
