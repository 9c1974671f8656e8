"""Says what a better placement does that the played one does not, the weightiest first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardak.bots.differences import Difference, fewer, more, more_outs
from cardak.bots.hint import Reason
from cardak.bots.outlook import Outlook
from cardak.bots.pineapple.last_deals import NEARLY_FULL, last_deals
from cardak.bots.search.contrast import in_the_odds
from cardak.bots.search.position import Moves
from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.view import PineappleView

# A smaller share of the last deals is not what makes a move a mistake.
_MATERIAL = 0.02
# Sampled mean royalties differ by more than chance from so many points on.
_MORE_ROYALTIES = 0.8


def differences(
    view: PineappleView, best: Moves, played: Moves, outlooks: tuple[Outlook, Outlook]
) -> Iterator[Reason]:
    added, instead = read_move(best[0]).added, read_move(played[0]).added
    ours, theirs, unseen = view.board.plus(added), view.board.plus(instead), view.unseen()
    moved = [card for box in Box for card in instead[box] if card not in added[box]]
    dead = certainly_dead(ours, unseen), certainly_dead(theirs, unseen)
    yield from fewer(Difference.DEAD, *dead, moved)
    if ours.full:
        yield from _for_full(view, ours, theirs)
        return
    if len(ours.cards) == NEARLY_FULL:
        one, other = (last_deals(board, unseen, view.rules) for board in (ours, theirs))
        for code, count, beside in (
            (Difference.LIVE_DEALS, one.alive, other.alive),
            (Difference.FANTASY_DEALS, one.fantasy, other.fantasy),
        ):
            if count - beside >= _MATERIAL * one.total:
                yield from more(code, count, beside, moved, total=one.total)
    yield from more_outs(Difference.FLUSH_OUTS, flush_outs(view, ours), flush_outs(view, theirs))
    held = {"held": " ".join(map(str, moved))}
    yield from ((code, facts | held) for code, facts in in_the_odds(*outlooks))
    paid, less = (outlook.odds["royalties"] for outlook in outlooks)
    if paid - less >= (_MORE_ROYALTIES if outlooks[0].samples else _MORE_ROYALTIES / 4):
        yield from more(Difference.ROYALTY_ODDS, round(100 * paid), round(100 * less), moved)
    matched = _matched(ours)
    gained = [card for card in matched if card not in _matched(theirs)]
    yield from more(Difference.MATCHED, len(matched), len(_matched(theirs)), *_split(view, gained))
    yield from more_outs(Difference.PAIR_OUTS, _pairing(view, ours), _pairing(view, theirs))
    yield from _stronger(view, ours, theirs)


def flush_outs(view: PineappleView, board: Board) -> list[Card]:
    """The unseen cards for a box that holds three or four cards, all of one suit."""
    draws = [box for box in board[1:] if len(box) in (3, 4) and len({c.suit for c in box}) == 1]
    return [card for card in view.unseen() if card.suit in {box[0].suit for box in draws}]


def _for_full(view: PineappleView, ours: Board, theirs: Board) -> Iterator[Reason]:
    one, other = (Hand.of(end, view.rules, view.table.fantasy[view.seat]) for end in (ours, theirs))
    paying = [
        card for box in Box if one.royalties[box] > other.royalties[box] for card in ours[box]
    ]
    shown = _split(view, paying)
    yield from more(Difference.EARNS_FANTASY, bool(one.earned), bool(other.earned), *shown)
    yield from more(Difference.ROYALTIES, one.royalty, other.royalty, *shown)
    yield from _stronger(view, ours, theirs)


def _stronger(view: PineappleView, ours: Board, theirs: Board) -> Iterator[Reason]:
    """Yields the boxes that the better move makes stronger, the greatest gain first."""
    gains = {box: strength(ours[box]) - strength(theirs[box]) for box in Box}
    for box in sorted(Box, key=lambda box: -gains[box]):
        shown = _split(view, ours[box])
        yield from more(Difference.STRONGER_BOX, gains[box] > 0, False, *shown, box=int(box))


def _split(view: PineappleView, cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    """Parts cards into those in hand and those on the board."""
    return [c for c in cards if c in view.dealt], [c for c in cards if c not in view.dealt]


def _matched(board: Board) -> list[Card]:
    """The cards that share their box with another of their rank."""
    ranks = [Counter(card.rank for card in box) for box in board]
    return [card for box in Box for card in board[box] if ranks[box][card.rank] > 1]


def _pairing(view: PineappleView, board: Board) -> list[Card]:
    """The unseen cards that match a card in the middle or the bottom, where there is room."""
    ranks = {
        card.rank for box in (Box.MIDDLE, Box.BOTTOM) if board.room(box) for card in board[box]
    }
    return [card for card in view.unseen() if card.rank in ranks]
