"""The system's own file dialogs."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from cardak.present.language import tr


def file_to_open(parent: QWidget, title: str, folder: Path | None = None) -> Path | None:
    dialog = QFileDialog(parent, title, str(folder or _documents()), _kinds())
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def file_to_save(parent: QWidget, title: str, usual: str, kind: str = "") -> Path | None:
    suffix = Path(usual).suffix
    dialog = QFileDialog(parent, title, str(_documents()), _kinds(f"*{suffix}", kind))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds it itself, and so asks about replacing the file that is really meant.
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(usual)
    return _chosen(dialog)


def _chosen(dialog: QFileDialog) -> Path | None:
    # Where Qt draws the dialog itself, its own translations lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(names[0]) if names else None


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def _kinds(patterns: str = "*.cardak *.json", kind: str = "") -> str:
    return f"{kind or tr('Çardak files')} ({patterns});;{tr('All files')} (*)"
