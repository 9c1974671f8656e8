"""The editor's list of presets, and what can be done with the ticked one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cardak.engine.errors import CardakError
from cardak.present.language import tr, tr_n
from cardak.session.names import is_taken
from cardak.storage.files import removing
from cardak.storage.presets import Preset, PresetStore
from cardak.ui.art.brush import LEFT, write
from cardak.ui.forms.rules import sharing
from cardak.ui.forms.rules.naming import PresetNameSheet
from cardak.ui.models.pieces import Index
from cardak.ui.models.presets import PresetsModel
from cardak.ui.models.rules import RulesModel
from cardak.ui.shell import file_dialogs
from cardak.ui.shell.file_errors import breakable
from cardak.ui.shell.navigator import Navigator
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, font, px
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.plate_list import PlateList, paint_plate
from cardak.ui.widgets.sheet import Sheet

#: So many unusable files are told of, a notice each.
_TOLD = 5


class Presets(QWidget):
    def __init__(self, navigator: Navigator, game: str, rules: RulesModel) -> None:
        super().__init__()
        self._navigator, self._game, self._rules = navigator, game, rules
        self._presets = PresetStore(navigator.context.folders.data)
        self._faulty: dict[Path, CardakError] = {}
        #: The player's own preset that the rules were last taken from.
        self._last_name = ""
        self.model = PresetsModel(game)
        self.list = _List(self.model, self._choose)
        button = partial(Button, size=16, height=46)
        self._unusable = button("", self._tell_faults)
        self._rename = button(tr("Rename…"), self._ask_new_name)
        self._delete = button(tr("Delete…"), self._ask_to_delete)
        layout = column(row(Text(tr("Presets"), 17, HEAVY, GOLD), margins=(20, 4)), gap=2)
        layout.add(self.list, stretch=1)
        layout.add(
            self._unusable,
            button(tr("Save as a preset…"), self._ask_name),
            row(self._rename, self._delete, gap=2),
            row(button(tr("Import…"), self._import), button(tr("Export…"), self._export), gap=2),
        )
        self.setLayout(layout)
        self._read()
        rules.changed.connect(self._follow)

    def _read(self, path: Path | None = None) -> None:
        offers, self._faulty = sharing.offers(self._presets, self._game)
        self.model.offer(offers, self._rules.chosen, path)
        count = len(self._faulty)
        self._unusable.set_text(tr_n("%n file is left out…", "%n files are left out…", count))
        self._unusable.setVisible(bool(count))
        self._follow()

    def _follow(self, row: int | None = None) -> None:
        self.model.follow(self._rules.chosen, row)
        current = self.model.current
        if current is not self.model.draft:
            self._last_name = current.name if current.path else ""
        self.list.setCurrentIndex(self.model.index(self.model.ticked))
        for button in (self._rename, self._delete):
            if button.hasFocus() and not current.path:
                self.list.setFocus()
            button.setEnabled(bool(current.path))

    def _choose(self, index: QModelIndex) -> None:
        self._rules.choose(self.model.rows[index.row()].rules)
        self._follow(index.row())

    def _preset(self, name: str) -> Preset:
        return Preset(self._game, name, dict(self._rules.chosen))

    def _ask_name(self, then: Callable[[], object] | None = None) -> None:
        def keep(name: str) -> None:
            same = (one.path for one in own if is_taken(name, [one.name]))
            self._store(name, next(same, None))
            if then:
                then()

        own = [one for one in self.model.offers if one.path]
        names = [one.name for one in self.model.rows], [one.name for one in own]
        self._navigator.stack.open(
            PresetNameSheet(tr("Save as a preset"), self._last_name, keep, *names)
        )

    def _ask_new_name(self) -> None:
        current = self.model.current
        taken = [one.name for one in self.model.rows if one is not current]
        keep = partial(self._store, path=current.path)
        self._navigator.stack.open(
            PresetNameSheet(tr("Rename the preset"), current.name, keep, taken)
        )

    def _store(self, name: str, path: Path | None) -> None:
        write = self._presets.saving(self._preset(name), path)
        self._navigator.context.save_queue.put(write)
        self._read(write.path)

    def _ask_to_delete(self) -> None:
        name, _, path = self.model.current
        title = tr("Delete this preset: {name}?", name=breakable(name))
        sheet = Sheet(title, tr("The rules that you have chosen stay as they are."), width=720)
        sheet.add_button(tr("Delete"), partial(self._remove, path))
        sheet.add_button(tr("Cancel"), primary=True)
        self._navigator.stack.open(sheet)

    def _remove(self, path: Path | None) -> None:
        assert path is not None
        self._navigator.context.save_queue.put(removing(path))
        self._last_name = ""
        self._read()

    def _import(self) -> None:
        path = file_dialogs.file_to_open(self, tr("Import a preset"))
        if not (path and (taken := sharing.import_preset(self._navigator, path))):
            return
        if taken.preset.game == self._game:
            self._rules.choose(taken.preset.rules)
            self._read(taken.path)
        else:
            sheet = sharing.imported_notice(taken.preset)
            sheet.add_button(tr("OK"), primary=True)
            self._navigator.stack.open(sheet)

    def _export(self) -> None:
        if self.model.current is self.model.draft:
            self._ask_name(then=self._export)
        else:
            sharing.export_preset(self._navigator, self._preset(self.model.current.name))

    def _tell_faults(self) -> None:
        for path, error in list(self._faulty.items())[:_TOLD]:
            notice = sharing.trouble_notice(tr("A file could not be opened"), error, path)
            self._navigator.stack.open(notice)


class _List(PlateList):
    """The list of presets. Arrow keys move the cursor; a click, Space or Enter chooses."""

    def __init__(self, model: PresetsModel, choose: Callable[[QModelIndex], object]) -> None:
        super().__init__(model, tr("Presets"))
        self.presets = model
        self.setItemDelegate(_Line(self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class _Line(QStyledItemDelegate):
    def __init__(self, view: _List) -> None:
        super().__init__(view)
        self._presets = view.presets

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(100), px(56))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        offer, ticked = self._presets.rows[index.row()], index.row() == self._presets.ticked
        plate = QRectF(option.rect).adjusted(px(4), px(3), -px(4), -px(3))
        paint_plate(painter, plate, option, ticked)
        if ticked:
            at = QPointF(plate.left() + px(18), plate.center().y() + px(5))
            painter.setPen(QPen(GOLD, px(3), c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(at, at + QPointF(-px(5), -px(5)))
            painter.drawLine(at, at + QPointF(px(9), -px(11)))
        draft = offer is self._presets.draft
        style = font(17, HEAVY if ticked else BOLD, italic=draft)
        room = plate.adjusted(px(36), 0, -px(8), 0)
        write(painter, room, offer.name, style, MUTED if draft else CREAM, LEFT, wrap=True)
