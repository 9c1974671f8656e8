"""Works out the figures of Pineapple's reasons from the engine. See `training.claims`."""

from itertools import combinations

from cardak.bots.differences import Difference
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.moves import placements, read_move
from cardak.engine.pineapple.scoring import Hand


def measure(code, facts, view, moves, beside):
    board, other = (view.board.plus(read_move(turn[0]).added) for turn in (moves, beside))
    unseen, lower = view.unseen(), (Box.MIDDLE, Box.BOTTOM)

    def hand(full):
        return Hand.of(full, view.rules, view.table.fantasy[view.seat])

    def last_deals(works):
        good = {
            pair
            for pair in combinations(unseen, 2)
            if any(works(hand(board.plus(one.added))) for one in placements(board, pair, 2))
        }
        deals = [not good.isdisjoint(combinations(deal, 2)) for deal in combinations(unseen, 3)]
        return sum(deals) if len(deals) == facts["total"] else -1

    def outs(fits):
        return sum(
            any(board.room(box) and fits(card, board[box]) for box in lower) for card in unseen
        )

    return {
        Difference.DEAD: lambda: certainly_dead(board, unseen),
        Difference.EARNS_FANTASY: lambda: hand(board).earned > 0,
        Difference.ROYALTIES: lambda: hand(board).royalty,
        Difference.STRONGER_BOX: lambda: (
            strength(board[facts["box"]]) > strength(other[facts["box"]])
        ),
        Difference.LIVE_DEALS: lambda: last_deals(lambda end: not end.dead),
        Difference.FANTASY_DEALS: lambda: last_deals(lambda end: end.earned),
        Difference.FLUSH_OUTS: lambda: outs(
            lambda card, box: len(box) > 2 and all(one.suit == card.suit for one in box)
        ),
        Difference.PAIR_OUTS: lambda: outs(
            lambda card, box: any(one.rank == card.rank for one in box)
        ),
        Difference.MATCHED: lambda: sum(
            [one.rank for one in box].count(card.rank) > 1 for box in board for card in box
        ),
    }[code]()
