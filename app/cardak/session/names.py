"""The names that people type: tidied and compared."""

import unicodedata
from collections.abc import Collection
from itertools import count

LONGEST_NAME = 24
# Controls, direction marks, halves of surrogate pairs. The two joiners belong to words and emoji.
_UNSEEN = {"Cc", "Cf", "Cs"}
_JOINERS = "\u200c\u200d"
_TURKISH_LOWER = str.maketrans("Iİ", "ıi")


def tidied(name: str, longest: int = LONGEST_NAME) -> str:
    r"""A name on one line, without what cannot be seen, and no longer than a name may be.

    >>> tidied("  Ayşe \n Nur\u202e ")
    'Ayşe Nur'
    """
    seen = (c for c in name if c.isspace() or c in _JOINERS or _is_seen(c))
    words = unicodedata.normalize("NFC", "".join(seen)).split()
    return " ".join(words)[:longest].strip(" " + _JOINERS)


def is_taken(name: str, names: Collection[str]) -> bool:
    """Whether one of the names differs from this one only in case, by Turkish rules or others'.

    >>> is_taken("IRMAK", ["ırmak"]), is_taken("IVAN", ["Ivan"]), is_taken("Sıla", ["Sila"])
    (True, True, False)
    """
    return any(
        name.casefold() == other.casefold() or _turkish_lower(name) == _turkish_lower(other)
        for other in names
    )


def free_name(name: str, names: Collection[str], longest: int = LONGEST_NAME) -> str:
    """The name, with a number after it if it is taken.

    >>> free_name("İpek", ["ipek", "İpek 2"])
    'İpek 3'
    """
    if not is_taken(name, names):
        return name
    numbered = (f"{name[: longest - len(str(n)) - 1].strip()} {n}".strip() for n in count(2))
    return next(one for one in numbered if not is_taken(one, names))


def _is_seen(letter: str) -> bool:
    return unicodedata.category(letter) not in _UNSEEN


def _turkish_lower(text: str) -> str:
    return text.translate(_TURKISH_LOWER).casefold()
