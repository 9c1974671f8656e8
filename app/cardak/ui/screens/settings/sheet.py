"""The settings. Each applies at once, so the sheet stays while the screen beneath is rebuilt."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cardak.present.keepsakes import look_names
from cardak.present.language import tr
from cardak.ui.art.cloths import PATTERNS
from cardak.ui.forms.looks import LooksSheet, paint_cloth
from cardak.ui.forms.servers import ServersSheet
from cardak.ui.screens.settings.samples import TableSample, paint_back
from cardak.ui.shell.language import LANGUAGES
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.reduced_motion import system_reduces_motion
from cardak.ui.theme import BOLD, GOLD, HEAVY
from cardak.ui.widgets.buttons import Choice, Pressable
from cardak.ui.widgets.controls import Slider, Switch
from cardak.ui.widgets.labels import Panel, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, Item, column, row
from cardak.ui.widgets.sheet import Sheet
from cardak.ui.widgets.swatches import Sample, Swatches


def show(navigator: Navigator) -> None:
    if not any(isinstance(sheet, SettingsSheet) for sheet in navigator.stack.sheets):
        navigator.stack.open(SettingsSheet(navigator))


class SettingsSheet(Sheet):
    sticky = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(tr("Settings"), width=1320)
        self._stack = navigator.stack
        self._context = context = navigator.context
        #: The widget of each setting, by its name.
        self.controls: dict[str, QWidget] = {}
        self._looks = self.add_button(_looks_text(), self._show_looks, closes=False)
        self._servers = self.add_button(
            tr("Internet servers…"),
            lambda: navigator.stack.open(ServersSheet(context)),
            closes=False,
        )
        self.controls["mailbox"] = self.controls["relay"] = self._servers
        self._done = self.add_button(tr("Done"), primary=True)
        self._form = self._build()
        context.settings_changed.connect(self._follow)

    def _build(self) -> QWidget:
        languages = {"system": tr("System"), **LANGUAGES}
        left = column(self._sound(), gap=12)
        left.add(self._play(), stretch=1)
        sides = row(gap=12)
        sides.add(left, self._look(), stretch=1)
        form = QWidget()
        form.setLayout(column(self._choice("language", tr("Language"), languages), sides))
        self.add(form)
        return form

    def _sound(self) -> Panel:
        volume = Slider(tr("Volume"), self._context.settings.volume)
        volume.valueChanged.connect(partial(self._change, "volume"))
        volume.sliderReleased.connect(partial(self._context.sounds.play, "tile"))
        self.controls["volume"] = volume
        return _group(
            tr("Sound"),
            self._switch("sound", tr("Tiles, cards and chimes")),
            self._switch("ambience", tr("Sea and crickets")),
            _labelled(tr("Volume"), volume),
        )

    def _play(self) -> Panel:
        speeds = {
            "fast": tr("Fast", "animation"),
            "normal": tr("Normal", "animation"),
            "slow": tr("Slow", "animation"),
        }
        paces = {
            "quick": tr("Quick", "pace"),
            "normal": tr("Normal", "pace"),
            "relaxed": tr("Relaxed", "pace"),
        }
        still = Switch(tr("Reduce motion"), not self._context.tempo)
        chosen = self._context.settings.animation
        self._speed = Choice(tr("Animation"), speeds, chosen if chosen in speeds else "normal")
        self.controls["animation"] = self._speed
        self._speed.setEnabled(not still.isChecked())
        self._speed.chosen.connect(partial(self._change, "animation"))
        still.toggled.connect(self._hold_still)
        return _group(
            tr("At the table"),
            still,
            _labelled(tr("Animation"), self._speed),
            self._choice("pace", tr("Opponents’ pace"), paces),
            self._switch("teal_dots", tr("Teal dots on playable pieces")),
            self._switch("place_drawn", tr("Put a drawn tile where it belongs")),
            self._switch("table_talk", tr("Table talk")),
        )

    def _look(self) -> Panel:
        cloth, names = self._context.settings.cloth, look_names()["cloth"]
        cloths = {key: name for key, name in names.items() if key not in PATTERNS or key == cloth}
        backs = {"vine": tr("Vine"), "waves": tr("Waves"), "star": tr("Star")}
        styles = {"shapes": tr("With shapes"), "traditional": tr("Traditional")}
        self._sample = TableSample(self._context)
        return _group(
            tr("Look"),
            self._sample,
            self._swatches("cloth", tr("Cloth"), cloths, paint_cloth),
            self._swatches("back", tr("Backs"), backs, paint_back),
            self._choice("tiles", tr("Tiles", "their style"), styles),
            self._switch("large_pieces", tr("Large pieces")),
            self._switch("four_colours", tr("Four-colour deck")),
            self._switch("full_screen", tr("Full screen")),
        )

    def _switch(self, key: str, text: str) -> Switch:
        switch = self.controls[key] = Switch(text, getattr(self._context.settings, key))
        switch.toggled.connect(partial(self._change, key))
        return switch

    def _choice(self, key: str, text: str, options: Mapping[str, str]) -> BoxLayout:
        choice = self.controls[key] = Choice(text, options, getattr(self._context.settings, key))
        choice.chosen.connect(partial(self._change, key))
        return _labelled(text, choice)

    def _swatches(
        self, key: str, text: str, options: Mapping[str, str], sample: Sample
    ) -> BoxLayout:
        value = getattr(self._context.settings, key)
        swatches = self.controls[key] = Swatches(text, options, value, sample)
        swatches.chosen.connect(partial(self._change, key))
        return _labelled(text, swatches)

    def _show_looks(self) -> None:
        sheet = LooksSheet(self._context)
        sheet.closed.connect(self._rebuild)
        self._stack.open(sheet)

    def _hold_still(self, still: bool) -> None:
        """Sets reduced motion. A choice that matches the system's follows it from then on."""
        self._speed.setEnabled(not still)
        agrees = still == system_reduces_motion() and (still or self._speed.value == "normal")
        self._change("animation", "system" if agrees else "none" if still else self._speed.value)

    def _change(self, key: str, value: object) -> None:
        self._context.change_settings(**{key: value})

    def _follow(self, changed: frozenset[str]) -> None:
        if "language" in changed:
            # An arrow key chooses first and moves the focus afterwards, so this has to wait.
            QTimer.singleShot(0, self, self._rebuild)
        for key in changed:
            if isinstance(switch := self.controls.get(key), Switch):
                switch.setChecked(getattr(self._context.settings, key))
        self._sample.update()

    def _rebuild(self) -> None:
        old, focus = self._form, QApplication.focusWidget()
        holders = (k for k, widget in self.controls.items() if focus and widget.isAncestorOf(focus))
        key = next(holders, None)
        self.title.setText(tr("Settings"))
        self.setAccessibleName(tr("Settings"))
        self._done.set_text(tr("Done"))
        self._done.updateGeometry()
        self._looks.set_text(_looks_text())
        self._looks.updateGeometry()
        self._servers.set_text(tr("Internet servers…"))
        self._servers.updateGeometry()
        self._form = self._build()
        self._form.show()
        if key:
            chosen = (b for b in self.controls[key].findChildren(Pressable) if b.isChecked())
            next(chosen, self.controls[key]).setFocus()
        old.hide()
        old.deleteLater()


def _looks_text() -> str:
    return tr("Cloths, tiles and views") + "…"


def _labelled(text: str, control: QWidget) -> BoxLayout:
    line = row(Text(text, 19, BOLD, wrap=True, width=150), gap=8)
    line.add(control, stretch=1)
    return line


def _group(title: str, *lines: Item) -> Panel:
    return plate(column(Text(title, 21, HEAVY, GOLD), *lines, STRETCH, gap=5, margins=(20, 14)))
