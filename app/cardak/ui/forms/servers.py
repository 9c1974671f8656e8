"""The sheet on which a player names their own servers for games over the internet."""

import os

from cardak.net.internet import PUBLIC, VARIABLES, ServerNameError, read_server
from cardak.present.internet import server_name_text
from cardak.present.language import tr
from cardak.ui.shell.context import AppContext
from cardak.ui.theme import BOLD, CORAL, MUTED
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.sheet import Sheet

_LONGEST = 300


class ServersSheet(Sheet):
    def __init__(self, context: AppContext) -> None:
        lead = tr(
            "Games over the internet go through two Magic Wormhole servers. Leave a field empty "
            "for the public one. A host and their guests must meet at the same server."
        )
        super().__init__(tr("Internet servers"), lead, width=820)
        self._context = context
        self.fields: dict[str, Field] = {}
        self._remark = Text("", 18, colour=CORAL, wrap=True, height=56)
        for kind, title, public in (
            ("mailbox", tr("Where players meet (mailbox)"), f"ws://{PUBLIC.mailbox}"),
            ("relay", tr("What carries the game (relay)"), f"tcp:{PUBLIC.relay}"),
        ):
            field = self.fields[kind] = Field(title, getattr(context.settings, kind))
            field.setPlaceholderText(public)
            field.setMaxLength(_LONGEST)
            field.textChanged.connect(self._remark.clear)
            lines = column(Text(title, 18, BOLD), field, gap=4)
            if value := os.environ.get(name := VARIABLES[kind], "").strip():
                note = tr("{variable} is set, and counts instead.", variable=f"{name}={value}")
                lines.add(Text(note, 16, colour=MUTED, wrap=True))
                field.setAccessibleDescription(note)
            self.add(lines)
        self.add(self._remark)
        self.add_button(tr("Cancel"))
        self.add_button(tr("Save"), self._save, primary=True, closes=False)
        self.focus_first(self.fields["mailbox"])

    def _save(self) -> None:
        typed = {kind: field.text().strip() for kind, field in self.fields.items()}
        try:
            for kind, text in typed.items():
                if text:
                    read_server(kind, text)
        except ServerNameError as error:
            self._remark.setText(server_name_text(error))
            self.fields[error.kind].setAccessibleDescription(self._remark.text())
            self.fields[error.kind].setFocus()
            return
        self._context.change_settings(**typed)
        self.dismiss()
