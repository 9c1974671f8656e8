"""Chooses the window's language, and loads its translations through Qt."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cardak.assets import resource
from cardak.present.language import CONTEXT, LANGUAGES, first_known, use_catalogue

__all__ = ["CONTEXT", "LANGUAGES", "use_language"]

_installed: list[QTranslator] = []


def use_language(choice: str) -> None:
    """Switches to a language by its code, or to the system's if that is one of ours."""
    code = first_known(QLocale.system().uiLanguages() if choice == "system" else [choice])
    QLocale.setDefault(QLocale(code))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_own), (CONTEXT, str(resource("translations")))):
        translator = QTranslator()
        if code != "en" and translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    use_catalogue(code, None if code == "en" else partial(QCoreApplication.translate, CONTEXT))
