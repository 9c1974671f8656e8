"""All visible text passes through here, to Qt's translators."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cardak.assets import resource

CONTEXT = "cardak"
LANGUAGES = {"en": "English", "tr": "Türkçe", "ru": "Русский", "pl": "Polski"}

_installed: list[QTranslator] = []


def tr(text: str, sense: str | None = None, /, **facts: object) -> str:
    """`text` in the player's language, with `{name}` filled in. `sense` tells two uses apart."""
    translated = QCoreApplication.translate(CONTEXT, text, sense)
    return translated.format(**facts) if facts else translated


def tr_n(one: str, many: str, count: int, /, **facts: object) -> str:
    """As `tr`, with `%n` for a count. `many` is the key, and each language has its own forms."""
    translated = QCoreApplication.translate(CONTEXT, many, None, count)
    if count == 1 and QLocale().language() == QLocale.Language.English:
        translated = one.replace("%n", "1")
    return translated.format(**facts)


def signed(number: int) -> str:
    """A score with a true minus sign.

    >>> signed(-101)
    '−101'
    """
    return str(number).replace("-", "−")


def plus(number: int) -> str:
    """As `signed`, and a gain has its plus."""
    return f"+{number}" if number > 0 else signed(number)


def sum_text(written: int, bonus: int) -> str:
    """How a total comes about.

    >>> sum_text(-20, -100)
    '−20 − 100'
    """
    return f"{signed(written)} {'+' if bonus > 0 else '−'} {abs(bonus)}"


def language_code() -> str:
    """The code of the language that is in use, such as `tr`."""
    return QLocale.languageToCode(QLocale().language())


def use_language(choice: str) -> None:
    """Switches to a language by its code, or to the system's if that is one of ours."""
    wanted = QLocale.system().uiLanguages() if choice == "system" else [choice]
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in wanted)
    code = next((code for code in codes if code in LANGUAGES), "en")
    QLocale.setDefault(QLocale(code))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_own), (CONTEXT, str(resource("translations")))):
        translator = QTranslator()
        if code != "en" and translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
