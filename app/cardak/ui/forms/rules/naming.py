"""The sheet on which a preset gets its name."""

from collections.abc import Callable, Collection

from cardak.present.language import tr
from cardak.session.names import is_taken, tidied
from cardak.storage.presets import LONGEST_NAME
from cardak.ui.forms.name_sheet import NameSheet
from cardak.ui.widgets.controls import Field


class PresetNameSheet(NameSheet):
    """Asks for a name. One among `taken` is refused, and one among `replaceable` warned of."""

    def __init__(
        self,
        title: str,
        name: str,
        keep: Callable[[str], object],
        taken: Collection[str],
        replaceable: Collection[str] = (),
    ) -> None:
        super().__init__(title, Field(tr("Name", "of a preset"), name), LONGEST_NAME, width=720)
        self._keep, self._taken, self._replaceable = keep, taken, replaceable
        self.name.textChanged.connect(self._remark)
        # The second half of a double click lands on this sheet, and must leave the typing be.
        self.setFocusProxy(self.name)
        self.remark.setWordWrap(True)
        self._save = self.add_button(tr("Save"), self._submit, primary=True, closes=False)
        self._remark()

    @property
    def _typed(self) -> str:
        return tidied(self.name.text(), LONGEST_NAME)

    def _remark(self) -> None:
        replaces = is_taken(self._typed, self._replaceable)
        self._save.set_text(tr("Replace it", "a preset") if replaces else tr("Save"))
        if replaces:
            self.warn(tr("Saving replaces your preset of this name."))
        elif is_taken(self._typed, self._taken):
            self.warn(tr("Another preset has this name."))
        else:
            self.warn("")

    def _submit(self) -> None:
        name = self._typed
        if name and (is_taken(name, self._replaceable) or not is_taken(name, self._taken)):
            self.closing(lambda: self._keep(name))()
            return
        if not name:
            self.warn(tr("Type a name for the preset first."))
        self.name.setFocus()
