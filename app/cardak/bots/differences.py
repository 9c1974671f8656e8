"""What sets a better move apart from the one played. The values are stored, so they never change.

Every difference has the facts `count`, for the better move, and `other`, for the played one; where
it is a yes or a no, they are 1 and 0. `held` names the player's pieces that it is about, `pieces`
those elsewhere, and `piece` one that its sentence mentions.
"""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum, auto

from cardak.bots.hint import Reason


class Difference(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return f"vs_{name.lower()}"

    # The tile games.
    FINISHES = auto()
    FINISHES_WITH_OKEY = auto()
    SHOWS = auto()
    OKEYS_HELD = auto()
    PAIRS = auto()
    #: The other tiles in the rack that go with the discard.
    TILE_PARTNERS = auto()
    # 101 Okey. Outs are the unseen pieces that would do something next turn.
    PENALTY = auto()
    OPENS = auto()
    TAKE_OPENS = auto()
    TAKE_RAISES = auto()
    TAKE_PLAYS = auto()
    BETTER_TILES = auto()
    FINISH_OUTS = auto()
    OPENING_OUTS = auto()
    MELD_SUM = auto()
    TILE_OUTS = auto()
    POINTS_LEFT = auto()
    #: The unseen tiles that fit the melds on the table.
    ROOM = auto()
    HIGH_DISCARD = auto()
    # Classic Okey.
    DISTANCE = auto()
    NEARER_OUTS = auto()
    OKEY_OUTS = auto()
    TAKE_DISTANCE = auto()
    TAKE_NEARER_OUTS = auto()
    NEARER_TILES = auto()
    # The next seat: the pairs of pieces with which it could meld the discard, and what it took.
    FEEDS = auto()
    FEEDS_TAKEN = auto()
    #: The next seat's own discards that go with the discard.
    THROWN = auto()
    # Gin.
    GIN = auto()
    KNOCKS = auto()
    DEADWOOD = auto()
    LAY_OFFS = auto()
    GIN_OUTS = auto()
    KNOCK_OUTS = auto()
    CARD_OUTS = auto()
    CARD_PARTNERS = auto()
    #: The cards that the next seat has discarded or left lying, and that go with the discard.
    REFUSED = auto()
    TAKE_DEADWOOD = auto()
    TAKE_CARD_OUTS = auto()
    BETTER_CARDS = auto()
    # Pineapple. The deals are last deals, of `total`; a stronger box has `box`, from the top.
    DEAD = auto()
    EARNS_FANTASY = auto()
    ROYALTIES = auto()
    STRONGER_BOX = auto()
    LIVE_DEALS = auto()
    FANTASY_DEALS = auto()
    FLUSH_OUTS = auto()
    MATCHED = auto()
    PAIR_OUTS = auto()
    # From the two outlooks, in 100 deals.
    FINISH_ODDS = auto()
    WIN_ODDS = auto()
    UNDERCUT_ODDS = auto()
    FOUL_ODDS = auto()
    FANTASY_ODDS = auto()
    ROYALTY_ODDS = auto()
    #: Nothing countable was found, and only the search prefers the move.
    SEARCH = auto()


def more(
    code: Difference,
    count: int,
    other: int,
    held: Iterable[object] = (),
    pieces: Iterable[object] = (),
    **named: object,
) -> Iterator[Reason]:
    """Yields the difference if the better move's `count` is the greater."""
    if count > other:
        shown = {"held": " ".join(map(str, held)), "pieces": " ".join(map(str, pieces))}
        facts = {"count": int(count), "other": int(other), **named}
        yield code, facts | {name: text for name, text in shown.items() if text}


def fewer(
    code: Difference,
    count: int,
    other: int,
    held: Iterable[object] = (),
    pieces: Iterable[object] = (),
    **named: object,
) -> Iterator[Reason]:
    """Yields the difference if the better move's `count` is the smaller."""
    for _, facts in more(code, other, count, held, pieces, **named):
        yield code, facts | {"count": int(count), "other": int(other)}


def more_outs(
    code: Difference, outs: Collection[object], others: Collection[object], **named: object
) -> Iterator[Reason]:
    """Yields the difference if the better move has more outs, and points at those that it gains."""
    gained = dict.fromkeys(piece for piece in outs if piece not in others)
    return more(code, len(outs), len(others), (), gained, **named)
