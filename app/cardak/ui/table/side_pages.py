"""The pages of a table's side panel, with the buttons and keys that open them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.shell.context import AppContext
from cardak.ui.table.commands import Commands
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import StripItem
from cardak.ui.table.geometry import put
from cardak.ui.views.plates import Bubble
from cardak.ui.widgets.buttons import IconButton, PaintIcon
from cardak.ui.widgets.side_panel import SidePanel

_SEEN = "seen"


class SidePages:
    def __init__(
        self,
        table: QWidget,
        controller: TableController,
        context: AppContext,
        menu: Commands,
        note: Bubble,
    ) -> None:
        self._table, self._aided, self._context = table, controller.aided, context
        self._menu, self._note = menu, note
        self.panel = SidePanel(table)

    def add(self, key: str, title: str, page: QWidget, keys: str, icon: PaintIcon) -> StripItem:
        """Adds a page. Returns what puts its button at the right end of the strip."""
        button = IconButton(title, partial(self.panel.toggle, key), icon)
        button.setParent(self._table)

        def place(left: float, right: float) -> tuple[float, float]:
            put(button, right - 46, 7, 56, 56)
            return left, right - 56

        self.panel.add(key, title, page)
        self._menu.add(title, [keys], button.click, button)
        return place

    def add_seen(self, title: str, page: QWidget, button: QWidget, choices: str, key: str) -> None:
        """Adds the pieces seen so far, if aids are allowed. The profile remembers if it is open."""
        context = self._context

        def remember() -> None:
            before, wanted = context.profile.choices.get(choices, {}), self.panel.page == _SEEN
            if before.get(key, False) != wanted:
                context.remember_choices(choices, {**before, key: wanted})

        if not self._aided:
            page.setParent(self._table)
            page.hide()
            button.hide()
            return
        self.panel.add(_SEEN, title, page)
        if context.profile.choices.get(choices, {}).get(key) is True:
            self.panel.open(_SEEN, focus=False)
        self.panel.turned.connect(remember)

    def toggle_seen(self) -> None:
        if self._aided:
            self.panel.toggle(_SEEN)
        else:
            self._note.say(tr("The host has turned memory aids off."))
