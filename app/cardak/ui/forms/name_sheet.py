"""The base of the sheets that ask for a name."""

from cardak.present.language import tr, tr_n
from cardak.ui.theme import CORAL, MUTED
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.sheet import Sheet


class NameSheet(Sheet):
    """A sheet with a field for a name of up to `longest` letters, and a remark beneath it."""

    def __init__(self, title: str, name: Field, longest: int, *, width: float) -> None:
        super().__init__(title, width=width)
        self.name, self.remark = name, Text("", 16)
        self._limit = tr_n("Up to %n character.", "Up to %n characters.", longest)
        name.setMaxLength(longest)
        name.selectAll()
        self.add(column(name, self.remark, gap=6))
        self.add_button(tr("Cancel"))

    def take_focus(self) -> None:
        self.name.setFocus()

    def warn(self, text: str) -> None:
        """Shows a warning about the name. Without one, the remark says how long a name may be."""
        self.remark.setText(text or self._limit)
        self.remark.set_colour(CORAL if text else MUTED)
        self.name.setAccessibleDescription(self.remark.text())
