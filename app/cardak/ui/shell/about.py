"""About Çardak, with the notices of everything that comes with it."""

from importlib import metadata

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

import cardak
from cardak.assets import resource
from cardak.present.language import tr
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, font, scale
from cardak.ui.widgets.labels import Picture, Text
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.lists import style_list
from cardak.ui.widgets.sheet import Sheet

#: The libraries whose wheels hold their own notices, which differ from system to system.
WHEELS = {
    "fontpkg-nunito": "Nunito",
    "fsrs": "Py-FSRS",
    "ifaddr": "ifaddr",
    "json5": "json5",
    "magic-wormhole": "Magic Wormhole",
    "msgspec": "msgspec",
    "numba": "Numba",
    "numpy": "NumPy",
    "platformdirs": "platformdirs",
    "segno": "segno",
    "typing-extensions": "typing_extensions",
    "websockets": "websockets",
    "zeroconf": "python-zeroconf",
}
#: Those that Magic Wormhole brings, as far as a game needs them.
WORMHOLE_WHEELS = (
    *("attrs", "Autobahn", "Automat", "cffi", "constantly", "cryptography", "hyperlink", "idna"),
    *("Incremental", "noiseprotocol", "pycparser", "PyNaCl", "spake2", "Twisted", "txaio"),
    "zope.interface",
)

_HEIGHT = 440


def notices() -> dict[str, str]:
    """Each notice by its title. In `resources/notices` that is a file's first line."""
    found = {}
    for path in resource("notices").glob("*.txt"):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        found[title] = text.strip("\n").replace("QT_VERSION", qVersion())
    for name, title in (WHEELS | {name: name for name in WORMHOLE_WHEELS}).items():
        files = [file for file in metadata.files(name) or () if _is_licence(file)]
        # The library's own licence lies above those of its parts.
        files.sort(key=lambda file: (len(file.parts), file))
        found[title] = "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    return dict(sorted(found.items(), key=lambda item: item[0].casefold()))


def _is_licence(file: metadata.PackagePath) -> bool:
    folder, *inside = file.parts
    return folder.endswith(".dist-info") and inside[0].lower().startswith(("licen", "copying"))


class AboutSheet(Sheet):
    def __init__(self) -> None:
        super().__init__("", width=1060)
        name = f"Çardak {cardak.__version__}"
        self.setAccessibleName(name)
        self._notices = notices()
        self._titles = QListWidget()
        self._titles.setAccessibleName(tr("Made with"))
        self._titles.addItems(list(self._notices))
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName(tr("Licence"))
        self._text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._titles.currentTextChanged.connect(self._turn_to)
        self._titles.setCurrentRow(0)
        lead = tr("Games at one table by the sea. No money, account, adverts or telemetry.")
        top = row(Picture("icon", 96), gap=22)
        words = column(Text(name, 30, HEAVY), Text(lead, 19, colour=MUTED, wrap=True), gap=2)
        top.add(words, stretch=1)
        made_with = Text(tr("Made with"), 20, HEAVY, GOLD)
        self.add(top, column(made_with, row(self._titles, self._text), gap=8))
        self.add_button(tr("Close"), primary=True)
        scale.follow(self._rescale)

    def _turn_to(self, title: str) -> None:
        self._text.setPlainText(self._notices[title])

    def _rescale(self) -> None:
        style_list(self._titles, 240, _HEIGHT)
        style_list(self._text, 740, _HEIGHT)
        self._titles.setFont(font(17, BOLD))
        self._text.setFont(font(16))
