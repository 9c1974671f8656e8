"""The names that people type: folded for searching, and made into file names."""

import re
import unicodedata

_UNMARKED = str.maketrans("ıł", "il")


def folded(text: str) -> str:
    """Text for searching and sorting, in which case and accents make no difference.

    >>> folded("İpek HANIM"), folded("Bedia Hanım"), folded("Çağrı")
    ('ipek hanim', 'bedia hanim', 'cagri')
    """
    letters = unicodedata.normalize("NFD", text.casefold().translate(_UNMARKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def file_name(*parts: str) -> str:
    """A name that every system takes. The prefix keeps it from being a Windows device's.

    >>> file_name('A/B: "C"?', "2026-07-01"), file_name("CON")
    ('cardak-A-B-C-2026-07-01.json', 'cardak-CON.json')
    """
    return "-".join(["cardak", *re.findall(r"\w+", " ".join(parts))]) + ".json"
