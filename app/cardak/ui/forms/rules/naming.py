"""The sheet on which a preset gets its name."""

from collections.abc import Callable, Collection

from cardak.present.language import tr, tr_n
from cardak.session.names import is_taken, tidied
from cardak.storage.presets import LONGEST_NAME
from cardak.ui.theme import CORAL, MUTED
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.sheet import Sheet


class PresetNameSheet(Sheet):
    """Asks for a name. One among `taken` is refused, and one among `replaceable` warned of."""

    def __init__(
        self,
        title: str,
        name: str,
        keep: Callable[[str], object],
        taken: Collection[str],
        replaceable: Collection[str] = (),
    ) -> None:
        super().__init__(title, width=720)
        self._keep, self._taken, self._replaceable = keep, taken, replaceable
        self.name = Field(tr("Name", "of a preset"), name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.selectAll()
        self.name.textChanged.connect(self._remark)
        # The second half of a double click lands on this sheet, and must leave the typing be.
        self.setFocusProxy(self.name)
        self.remark = Text("", 16, wrap=True)
        self.add(column(self.name, self.remark, gap=6))
        self.add_button(tr("Cancel"))
        self._save = self.add_button(tr("Save"), self._submit, primary=True, closes=False)
        self._remark()

    @property
    def _typed(self) -> str:
        return tidied(self.name.text(), LONGEST_NAME)

    def take_focus(self) -> None:
        self.name.setFocus()

    def _remark(self) -> None:
        replaces = is_taken(self._typed, self._replaceable)
        self._save.set_text(tr("Replace it", "a preset") if replaces else tr("Save"))
        if replaces:
            self._say(tr("Saving replaces your preset of this name."))
        elif is_taken(self._typed, self._taken):
            self._say(tr("Another preset has this name."))
        else:
            self._say(tr_n("Up to %n character.", "Up to %n characters.", LONGEST_NAME), calm=True)

    def _say(self, text: str, *, calm: bool = False) -> None:
        self.remark.setText(text)
        self.remark.set_colour(MUTED if calm else CORAL)
        self.name.setAccessibleDescription(text)

    def _submit(self) -> None:
        name = self._typed
        if name and (is_taken(name, self._replaceable) or not is_taken(name, self._taken)):
            self.closing(lambda: self._keep(name))()
            return
        if not name:
            self._say(tr("Type a name for the preset first."))
        self.name.setFocus()
