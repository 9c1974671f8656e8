"""Works out the figures of Gin's reasons from the engine. See `training.claims`."""

from itertools import combinations

from cardak.bots.differences import Difference
from cardak.engine.cards import DECK
from cardak.engine.gin.defence import layable
from cardak.engine.gin.melds import is_meld
from cardak.engine.gin.moves import Knock, Step, read_move
from cardak.engine.gin.pieces import mask_of, value
from cardak.engine.gin.solver import best_arrangement, least_deadwood


def measure(code, facts, view, moves, beside):
    end, turn = view, [read_move(move) for move in moves]
    for move in turn:
        end = end.after(move)
    hand, unseen, last = end.hand, view.unseen(), turn[-1]
    knocks, card = isinstance(last, Knock), getattr(last, "card", None)
    melds = last.melds if knocks and last.melds is not None else best_arrangement(hand).melds
    deadwood = sum(value(one) for one in hand if not any(one in meld for meld in melds))
    others = [seat.known for at, seat in enumerate(view.table.seats) if at != view.seat]
    following = (view.seat + 1) % len(view.table.seats)
    known = view.table.seats[following].known
    thrown = {one.card for one in view.table.discards if one.seat == following}
    left = {one.card for one in view.table.discards if one.seat == view.seat and not one.taken}
    for mover, move in view.table.history:
        if move not in (Step.PASS, Step.DRAW):
            break
        if mover == following:
            left.add(view.table.upcard)

    def least_with(drawn, discards=None):
        held = {*view.hand, drawn} if discards else {*hand, drawn}
        return min(least_deadwood(mask_of(held - {one})) for one in discards or held)

    def ways(cards):
        return [pair for pair in combinations(cards, 2) if is_meld((card, *pair))]

    def melding():
        return sum(one not in best_arrangement((*hand, one)).loose for one in unseen)

    def better_cards():
        taken = least_with(view.table.pile[-1], view.hand)
        return sum(least_with(one) < taken for one in unseen)

    def lay_offs():
        return layable(mask_of(sum(others, unseen)), melds).bit_count()

    return {
        Difference.GIN: lambda: knocks and not deadwood,
        Difference.KNOCKS: lambda: knocks and deadwood == facts["deadwood"],
        Difference.DEADWOOD: lambda: deadwood,
        Difference.TAKE_DEADWOOD: lambda: deadwood,
        Difference.LAY_OFFS: lambda: knocks and deadwood > 0 and lay_offs(),
        Difference.GIN_OUTS: lambda: not knocks and sum(not least_with(one) for one in unseen),
        Difference.KNOCK_OUTS: lambda: sum(least_with(one) <= view.table.limit for one in unseen),
        Difference.CARD_OUTS: melding,
        Difference.TAKE_CARD_OUTS: melding,
        Difference.BETTER_CARDS: lambda: last is not Step.TAKE and better_cards(),
        Difference.FEEDS: lambda: len(ways((*known, *unseen))),
        Difference.FEEDS_TAKEN: lambda: any({*known} & {*way} for way in ways((*known, *unseen))),
        Difference.THROWN: lambda: len(thrown & {*sum(ways({*DECK} - {card}), ())}),
        Difference.REFUSED: lambda: len((thrown | left) & {*sum(ways({*DECK} - {card}), ())}),
        Difference.CARD_PARTNERS: lambda: len({*hand} & {*sum(ways({*DECK} - {card}), ())}),
    }[code]()
