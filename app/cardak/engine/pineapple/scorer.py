"""A hand of Pineapple as it is entered: everybody's three boxes."""

import re
from collections.abc import Sequence
from typing import cast

import msgspec

from cardak.engine.cards import Card, read_card
from cardak.engine.core import Result, Round, Seating
from cardak.engine.endings import Ended, EndingError, Flaw, Typed, check_players, terms
from cardak.engine.errors import CardakError, UnreadableError
from cardak.engine.local_notation import card_notation, named_cards
from cardak.engine.pineapple.boards import Board, Box, Cards
from cardak.engine.pineapple.rules import Rules
from cardak.engine.pineapple.scoring import Hand, Showdown

_CARD = re.compile(r"(?:10|.).?[\ufe0e\ufe0f]?")


class Boxes(msgspec.Struct, frozen=True, omit_defaults=True):
    top: Typed = ""
    middle: Typed = ""
    bottom: Typed = ""
    #: The hand was given up as dead, so its cards are not read.
    dead: bool = False

    @property
    def typed(self) -> tuple[str, str, str]:
        return self.top, self.middle, self.bottom


class Ending(msgspec.Struct, frozen=True):
    boards: tuple[Boxes, ...]


def check_rules(rules: Rules, players: int) -> None:
    if rules.stacks:
        raise CardakError("a notebook keeps points, and no stacks")


def ended(ending: Ending, rules: Rules, seating: Seating, earlier: Sequence[Round]) -> Ended:
    check_players(ending.boards, None, seating)
    boards, fantasy = _boards(ending), fantasy_after(earlier)
    end = Showdown.of(
        [
            Hand.of(boards[player], rules, fantasy.get(player, 0))
            if player in boards
            else Hand.given_up()
            for player in seating
        ]
    )
    return Ended(Result(end.points, extra=bool(fantasy)), end, any(end.fantasy))


def fantasy_after(played: Sequence[Round]) -> dict[int, int]:
    """The players who have earned Fantasy for the next hand, and their numbers of cards."""
    if not played:
        return {}
    earned = zip(played[-1].seating, cast(Ended, played[-1].deal).showdown.fantasy, strict=True)
    return {player: cards for player, cards in sorted(earned) if cards}


def card_words(text: str) -> list[str]:
    """What should be cards, with spaces between them or without.

    >>> card_words("qsQd 10h,7")
    ['qs', 'Qd', '10h', '7']
    """
    return [word for term in terms(text) for word in _CARD.findall(term)]


def box_notation(text: str, language: str) -> str:
    """A box as it was typed in this language, in the notation. Raises `EndingError`."""
    text = named_cards(text, language)
    typed = card_words(text)
    cards = [card_notation(word, language) for word in typed]
    return text if cards == typed else " ".join(cards)


def cards_in(text: str, language: str) -> Cards:
    """Those of the words that are cards, for text that is still being typed."""
    cards = []
    for word in card_words(named_cards(text, language)):
        try:
            cards.append(read_card(card_notation(word, language)))
        except CardakError:
            continue
    return tuple(cards)


def _boards(ending: Ending) -> dict[int, Board]:
    """By player, without those who gave up. What is wrong is named before what is missing."""
    seen = set[Card]()
    boards = {
        player: Board(*(_box(boxes.typed[box], player, box, seen) for box in Box))
        for player, boxes in enumerate(ending.boards)
        if not boxes.dead
    }
    for player, board in boards.items():
        for box in Box:
            if board.room(box):
                message = f"the {box.word} box is not full"
                raise EndingError(Flaw.MISSING, message, player, box, count=board.room(box))
    return boards


def _box(text: str, player: int, box: Box, seen: set[Card]) -> Cards:
    cards = []
    for word in card_words(text):
        try:
            card = read_card(word)
        except UnreadableError as error:
            raise EndingError(Flaw.UNREADABLE, str(error), player, box, word=word) from error
        if card in seen:
            raise EndingError(Flaw.TOO_MANY_COPIES, f"a second {card}", player, box, piece=card)
        seen.add(card)
        cards.append(card)
    if len(cards) > box.size:
        message = f"the {box.word} box holds {box.size} cards, not {len(cards)}"
        raise EndingError(Flaw.BOX_SIZE, message, player, box, count=box.size)
    return tuple(cards)
