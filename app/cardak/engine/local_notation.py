"""Turns the tiles and cards that players type in their own language into the notation.

A notebook stores only the notation, so it reads the same in every language. What cannot be read
at all is left as it is, for the game's scorer to name.
"""

import re
import unicodedata

from cardak.engine.endings import LONGEST_TEXT, EndingError, Flaw
from cardak.engine.errors import quoted
from cardak.engine.notation import in_latin

_RANKS = {
    name: rank
    for rank, names in {
        "A": "ace туз",
        "K": "king король król papaz p",
        "Q": "queen дама д dama d kız kiz",
        "J": "jack валет в walet w vale v",
    }.items()
    for name in names.split()
}
#: Russian, Polish and Turkish initials. The notation's own four letters keep their meaning.
_SUITS = {"п": "s", "ч": "h", "б": "d", "т": "c", "к": "c", "p": "s", "t": "c", "m": "s"}
_SUIT_NAMES = {
    name: suit
    for suit, names in {
        "s": "spades maça maca пик пики pik",
        "h": "hearts kupa червей черви червы kier",
        "d": "diamonds karo бубен бубны буби",
        "c": "clubs sinek треф трефы trefl",
    }.items()
    for name in names.split()
}
_CARD = re.compile(r"(10|[2-9]|[^\W\d])([^\W\d]|[♠-♧][\ufe0e\ufe0f]?)?")

_COLOURS = {
    "Y": "yellow sarı жёлтый жёлтая żółty żółta",
    "B": "blue mavi синий синяя niebieski niebieska",
    "K": "black siyah чёрный чёрная czarny czarna",
    "R": "red kırmızı красный красная czerwony czerwona",
}
_TILE = re.compile(r"(?<![^\s+,])([^\W\d]+)\s*([0-9]+)(?![^\s+,])")
_PRODUCT = re.compile(r"[^\s+,]+\s*[*×]\s*[^\s+,]+|[0-9]+\s*[xх]\s*[0-9]+", re.IGNORECASE)
_TERM = re.compile(r"[^\s+,]+")
_PLAIN = str.maketrans("ıłё", "ilе")
#: The letters of the notation that a language reads otherwise, and how its forms spell them.
_RESPELT = {
    "tr": (r"(?i)\bk(?=[0-9])", "siyah"),
    "ru": (r"(?i)(?<![^\s+,cdhs♠-♧])t", "10"),
}


def card_notation(word: str, language: str) -> str:
    """One card or rank in the notation. Raises `EndingError` if it has two readings.

    >>> [card_notation(word, "ru") for word in ("Д", "Тп", "10♥", "Wt", "18")]
    ['Q', 'As', '10♥', 'Jc', '18']
    """
    if named := _RANKS.get(word.lower()):
        return named
    if not (match := _CARD.fullmatch(word)):
        return word
    rank, suit = match[1], match[2] or ""
    # Туз, the ace, begins with a letter that looks like the notation's ten.
    if rank.lower() == ("t" if language == "ru" else "т"):
        raise _unclear(Flaw.ACE_OR_TEN, word)
    if suit.lower() == "k":
        raise _unclear(Flaw.WHICH_SUIT, word)
    rank = "A" if rank.lower() == "т" else _RANKS.get(rank.lower()) or in_latin(rank)
    card = rank + (_SUITS.get(suit.lower()) or in_latin(suit))
    return card if re.fullmatch(r"(?i)(10|[2-9tjqka])([cdhs]|\W*)", card) else word


def cards_notation(text: str, language: str) -> str:
    """A list or sum of cards, ranks and numbers in the notation. Raises `EndingError`.

    >>> cards_notation("kupa kız maça 10", "tr"), cards_notation("as pik, 7 karo", "pl")
    ('Qh 10s', 'As, 7d')
    """
    plain = named_cards(unicodedata.normalize("NFKC", text), language)
    return _fitting(_TERM.sub(lambda term: card_notation(term[0], language), plain))


def named_cards(text: str, language: str) -> str:
    """Joins a rank and the name of its suit, which comes first in Turkish, into one word."""
    # On its own "as" is the notation's ace of spades.
    ranks = {**_RANKS, "as": "A"}
    rank = f"(?P<rank>10|[2-9ajqkкт]|{'|'.join(ranks)})"
    suit = f"(?P<suit>{'|'.join(_SUIT_NAMES)})"
    name = rf"{suit}\s+{rank}" if language == "tr" else rf"{rank}\s+(?:of\s+)?{suit}"

    def joined(card: re.Match[str]) -> str:
        if not (letter := _SUIT_NAMES.get(card["suit"].lower())):
            return card[0]
        return ranks.get(card["rank"].lower(), card["rank"]) + letter

    return re.sub(rf"(?i)(?<![^\s+,]){name}(?![^\s+,])", joined, text)


def is_half_named(text: str) -> bool:
    """Whether the text ends in what may become a Polish ace, and not the notation's "As".

    >>> is_half_named("dama pik as k"), is_half_named("Qs as kh")
    (True, False)
    """
    *_, rank, suit = "", "", *text.lower().split()
    return rank == "as" and any(name.startswith(suit) for name in _SUIT_NAMES)


def tiles_notation(text: str, language: str) -> str:
    """A list or sum of tiles and numbers in the notation. Raises `EndingError`.

    >>> tiles_notation("kırmızı 3 + M7 + okey 5", "tr")
    'R3 + B7 + okey 5'
    """
    plain = unicodedata.normalize("NFKC", text)
    if product := _PRODUCT.search(plain):
        raise _unclear(Flaw.PRODUCT, product[0])
    return _fitting(_TILE.sub(lambda tile: _tile(tile, language), plain))


def respelt(stored: str, language: str) -> str:
    """Stored notation, spelt so that a form in this language reads the same pieces from it.

    >>> respelt("K9 R3", "tr"), respelt("Th 2c", "ru"), respelt("3 * 2", "en")
    ('siyah9 R3', '10h 2c', '3 okey 2')
    """
    text = stored.replace("*", "okey")
    if language in _RESPELT:
        text = re.sub(*_RESPELT[language], text)
    return text if len(text) <= LONGEST_TEXT else stored


def _tile(typed: re.Match[str], language: str) -> str:
    """A colour is a letter of the notation, or the beginning of its name in any language."""
    word, number = typed[1], typed[2]
    # Kırmızı and красный are red, and the notation's K is black.
    if word.lower() == "к" or (word.lower() == "k" and language == "tr"):
        raise _unclear(Flaw.WHICH_COLOUR, typed[0])
    if in_latin(word).upper() in _COLOURS:
        return in_latin(word) + number
    letters = [
        letter
        for letter, names in _COLOURS.items()
        if any(name.startswith(_folded(word)) for name in _folded(names).split())
    ]
    if len(letters) > 1:
        raise _unclear(Flaw.WHICH_COLOUR, typed[0])
    return letters[0] + number if letters else typed[0]


def _folded(text: str) -> str:
    """In lower case and without accents, which people often leave out."""
    letters = unicodedata.normalize("NFD", text.lower().translate(_PLAIN))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _fitting(text: str) -> str:
    """Returns the text, or raises if normalizing has made it too long to store."""
    if len(text) > LONGEST_TEXT:
        raise EndingError(Flaw.UNREADABLE, "the text is too long", word=f"{text[:12]}…")
    return text


def _unclear(flaw: Flaw, word: str) -> EndingError:
    return EndingError(flaw, f"{quoted(word)} has more than one reading", word=word)
