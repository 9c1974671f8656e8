"""Translates visible text. The English text is the key."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from cardak.present.grammar import INFLECTED, inflect

#: Takes a text's key, its sense and its count (or -1), and gives the text in one language.
Catalogue = Callable[[str, str | None, int], str]

CONTEXT = "cardak"
LANGUAGES = {"en": "English", "tr": "Türkçe", "ru": "Русский", "pl": "Polski"}

_code = "en"
_catalogue: Catalogue | None = None


def use_catalogue(code: str, catalogue: Catalogue | None) -> None:
    """Sets the language, and where its translations come from. English needs no catalogue."""
    global _code, _catalogue
    _code, _catalogue = code, catalogue


@contextmanager
def speaking(code: str, catalogue: Catalogue | None) -> Iterator[None]:
    """Uses another language for the enclosed code, such as that of a guest's page."""
    before = _code, _catalogue
    use_catalogue(code, catalogue)
    try:
        yield
    finally:
        use_catalogue(*before)


def first_known(tags: Iterable[str]) -> str:
    """The first of these languages that the game speaks, or else English.

    >>> first_known(["de-DE", "ru_RU", "pl"])
    'ru'
    """
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


def language_code() -> str:
    """The code of the language in use, such as "tr"."""
    return _code


class _Inflecting(str):
    """A translation that asks for some of its facts in a case, such as `{tile:acc}`."""

    def format(self, *_: object, **facts: object) -> str:
        for name, case in INFLECTED.findall(self):
            facts[f"{name}_{case}"] = inflect(_code, str(facts[name]), case)
        return INFLECTED.sub(r"{\1_\2}", self).format(**facts)


def _template(translated: str) -> str:
    return _Inflecting(translated) if INFLECTED.search(translated) else translated


def tr(text: str, sense: str | None = None, /, **facts: object) -> str:
    """Translates `text` and fills in each `{name}`. `sense` tells two uses of a text apart."""
    translated = _template(_catalogue(text, sense, -1)) if _catalogue else text
    return translated.format(**facts) if facts else translated


def tr_n(one: str, many: str, count: int, /, **facts: object) -> str:
    """As `tr`, with `%n` for a count. `many` is the key, and each language has its own forms."""
    if _catalogue:
        return _template(_catalogue(many, None, count)).format(**facts)
    return (one if count == 1 else many).replace("%n", str(count)).format(**facts)


def signed(number: int) -> str:
    """Formats a score with a true minus sign.

    >>> signed(-101)
    '−101'
    """
    return str(number).replace("-", "−")


def plus(number: int) -> str:
    """As `signed`, and a gain has its plus."""
    return f"+{number}" if number > 0 else signed(number)


def sum_text(written: int, bonus: int) -> str:
    """Formats a score and its bonus as a sum.

    >>> sum_text(-20, -100)
    '−20 − 100'
    """
    return f"{signed(written)} {'+' if bonus > 0 else '−'} {abs(bonus)}"
