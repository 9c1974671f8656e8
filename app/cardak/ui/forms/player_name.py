"""The sheet on which a player gets a name and a portrait."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardak.present.language import tr, tr_n
from cardak.session.names import LONGEST_NAME, is_taken, tidied
from cardak.storage.profile import PORTRAITS, Profile
from cardak.ui.art.brush import grown
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import CORAL, CREAM, MUTED
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.sheet import Sheet
from cardak.ui.widgets.swatches import Swatches


class PlayerNameSheet(Sheet):
    """`keep` is given the name and the portrait. Only a player without a name may stay so."""

    def __init__(
        self,
        profile: Profile,
        taken: Collection[str],
        keep: Callable[[str, str], object],
        *,
        new: bool,
    ) -> None:
        super().__init__(tr("New player") if new else tr("Name and portrait"), width=780)
        self._taken, self._keep = taken, keep
        self._may_be_blank = not new and not profile.name
        self.name = Field(tr("Name"), profile.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.selectAll()
        self.name.textChanged.connect(self._remark)
        self.remark = Text("", 16)
        names = {key: tr("Portrait {number}", number=n) for n, key in enumerate(PORTRAITS, 1)}
        self.portrait = Swatches(
            tr("Portrait"), names, profile.portrait, _paint_guest, height=118, named=False
        )
        self.add(column(self.name, self.remark, gap=6), self.portrait)
        self.add_button(tr("Cancel"))
        self.add_button(tr("Add") if new else tr("Save"), self._submit, primary=True, closes=False)
        self._remark()

    def take_focus(self) -> None:
        self.name.setFocus()

    def _name_error(self) -> str:
        name = tidied(self.name.text())
        if not name:
            return "" if self._may_be_blank else tr("Type a name first.")
        return tr("Another player has this name.") if is_taken(name, self._taken) else ""

    def _remark(self) -> None:
        error = self._name_error() if self.name.text() else ""
        limit = tr_n("Up to %n character.", "Up to %n characters.", LONGEST_NAME)
        self._say(error or limit, wrong=bool(error))

    def _say(self, text: str, *, wrong: bool) -> None:
        self.remark.setText(text)
        self.remark.set_colour(CORAL if wrong else MUTED)
        self.name.setAccessibleDescription(text)

    def _submit(self) -> None:
        if error := self._name_error():
            self._say(error, wrong=True)
            self.name.setFocus()
        else:
            self.closing(lambda: self._keep(tidied(self.name.text()), self.portrait.value))()


def _paint_guest(painter: QPainter, rect: QRectF, key: str) -> None:
    square = grown(QRectF(rect.center(), rect.center()), min(rect.width(), rect.height()) / 2)
    paint_portrait(painter, square, key, CREAM)
