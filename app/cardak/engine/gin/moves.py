"""Moves and their notation."""

from dataclasses import dataclass
from enum import StrEnum

from cardak.engine.cards import Card, read_card
from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.gin.melds import Meld, read_meld, write_melds
from cardak.engine.notation import words


class Step(StrEnum):
    """The moves that name no card."""

    DRAW = "draw"
    TAKE = "take"
    PASS = "pass"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Knock:
    """A knock; with no `card`, Big Gin. `melds` of None asks for `best_arrangement`."""

    card: Card | None
    melds: tuple[Meld, ...] | None = None

    def __str__(self) -> str:
        head = "knock" if self.card is None else f"knock {self.card}"
        return head if self.melds is None else f"{head}: {write_melds(self.melds)}".rstrip()


Move = Step | Discard | Knock

_FORMS = {
    **{step.value: step.value for step in Step},
    "discard": "discard Kd",
    "knock": "knock Kd: 7h 8h 9h, Jc Jd Js",
}


def read_move(text: str) -> Move:
    """A move from its notation.

    >>> print(read_move("KNOCK k♦ : 9h 8h 7h,jc jd js"))
    knock Kd: 7h 8h 9h, Jc Jd Js
    """
    head, colon, tail = text.lower().partition(":")
    verb, *rest = words(head) or [""]
    match verb, rest, colon:
        case (("draw" | "take" | "pass"), [], ""):
            return Step(verb)
        case "discard", [card], "":
            return Discard(read_card(card))
        case "knock", [] | [_], _:
            discard = read_card(rest[0]) if rest else None
            melds = (read_meld(part) for part in tail.split(",") if part.strip())
            return Knock(discard, tuple(melds) if colon else None)
    if verb in _FORMS:
        raise UnreadableError(f"cannot read {quoted(text)}: write it as in '{_FORMS[verb]}'")
    raise UnreadableError(f"unknown move {quoted(text)}: the moves are {', '.join(_FORMS)}")
