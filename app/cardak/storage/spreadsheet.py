"""CSV that spreadsheets open with every letter intact, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cardak.storage.names import folded

Cell = str | int

_WORD = re.compile(r"[^\W\d]+")
_WORDS_IN_A_DATE = 4
# What a spreadsheet in one of our languages takes for true or false.
_TRUTHS = {
    folded(word)
    for word in ("true", "false", "doğru", "yanlış", "истина", "ложь", "prawda", "fałsz")
}


def as_text(text: str) -> str:
    """Prefixes an apostrophe if a spreadsheet might see a formula, number, date or boolean.

    >>> [as_text(name) for name in ("Ayşe", "=1+1", "007", "Mart 5", "Doğru")]
    ['Ayşe', "'=1+1", "'007", "'Mart 5", "'Doğru"]
    """
    dated = any(map(str.isdigit, text)) and len(_WORD.findall(text)) <= _WORDS_IN_A_DATE
    plain = text[:1].isalpha() and not dated
    return text if not text or (plain and folded(text.strip()) not in _TRUTHS) else f"'{text}"


def csv_bytes(rows: Iterable[Sequence[Cell]], separator: str = ",") -> bytes:
    """The rows as UTF-8 CSV with the BOM that Excel needs. Text is quoted, numbers never."""
    # A reader that splits at another separator ignores the quotes, and would start a cell there.
    others = ",;\t".replace(separator, "")
    formula = re.compile(rf'(?<=[{others}])(?=[\s"]*[=+\-@])')
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [formula.sub("'", as_text(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")
