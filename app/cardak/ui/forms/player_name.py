"""The sheet on which a player gets a name and a portrait."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardak.present.language import tr
from cardak.session.names import LONGEST_NAME, is_taken, tidied
from cardak.storage.profile import PORTRAITS, Profile
from cardak.ui.art.brush import grown
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.forms.name_sheet import NameSheet
from cardak.ui.theme import CREAM
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.swatches import Swatches


class PlayerNameSheet(NameSheet):
    """`keep` is given the name and the portrait. Only a player without a name may stay so."""

    def __init__(
        self,
        profile: Profile,
        taken: Collection[str],
        keep: Callable[[str, str], object],
        *,
        new: bool,
    ) -> None:
        title = tr("New player") if new else tr("Name and portrait")
        super().__init__(title, Field(tr("Name"), profile.name), LONGEST_NAME, width=780)
        self._taken, self._keep = taken, keep
        self._may_be_blank = not new and not profile.name
        self.name.textChanged.connect(self._remark)
        names = {key: tr("Portrait {number}", number=n) for n, key in enumerate(PORTRAITS, 1)}
        self.portrait = Swatches(
            tr("Portrait"), names, profile.portrait, _paint_guest, height=118, named=False
        )
        self.add(self.portrait)
        self.add_button(tr("Add") if new else tr("Save"), self._submit, primary=True, closes=False)
        self._remark()

    def _name_error(self) -> str:
        name = tidied(self.name.text())
        if not name:
            return "" if self._may_be_blank else tr("Type a name first.")
        return tr("Another player has this name.") if is_taken(name, self._taken) else ""

    def _remark(self) -> None:
        self.warn(self._name_error() if self.name.text() else "")

    def _submit(self) -> None:
        if error := self._name_error():
            self.warn(error)
            self.name.setFocus()
        else:
            self.closing(lambda: self._keep(tidied(self.name.text()), self.portrait.value))()


def _paint_guest(painter: QPainter, rect: QRectF, key: str) -> None:
    square = grown(QRectF(rect.center(), rect.center()), min(rect.width(), rect.height()) / 2)
    paint_portrait(painter, square, key, CREAM)
