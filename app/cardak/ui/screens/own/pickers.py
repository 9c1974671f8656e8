"""The system's own file dialogs."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from cardak.ui.language import tr


def file_to_open(parent: QWidget, title: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or _documents()), _kinds())
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, usual: str, kind: str = "") -> Path | None:
    suffix = Path(usual).suffix
    kinds = _kinds(f"*{suffix}", kind)
    name, _ = QFileDialog.getSaveFileName(parent, title, str(_documents() / usual), kinds)
    if not name:
        return None
    path, suffixed = Path(name), Path(name + suffix)
    # The dialog asked about replacing the name as typed, and about no other.
    return path if path.suffix or suffixed.exists() else suffixed


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def _kinds(patterns: str = "*.cardak *.json", kind: str = "") -> str:
    return f"{kind or tr('Çardak files')} ({patterns});;{tr('All files')} (*)"
