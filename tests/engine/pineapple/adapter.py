"""What the shared suites need to know of Pineapple."""

from dataclasses import replace

from cardak.engine.cards import NAMES
from cardak.engine.pineapple.boards import EMPTY, Board
from cardak.engine.pineapple.deal import SeatCards
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.moves import PlaceCards, read_move
from cardak.engine.pineapple.royalties import BUILT_IN
from cardak.engine.pineapple.rules import Fantasy
from cardak.engine.pineapple.table import PineapplePublicState
from cardak.engine.pineapple.view import PineappleView, default_placement

#: A table with friends: its seats, and the options of a short game and of one of several deals.
SEATS_WITH_FRIENDS, SHORT_GAME, LONG_GAME = 3, {}, {}
EVENTS = {"place", "dead", "alive", "both_dead", "scoop", "split", "royalty", "fantasy"}
_SWITCHES = ("middle_repeats", "repeat_keeps_cards", "dealer_stays")


def house_rules(rng, seats):
    return {
        "fantasy": rng.choice(list(Fantasy)).value,
        "royalties": rng.choice(list(BUILT_IN)),
        **{key: rng.random() < 0.4 for key in _SWITCHES},
        "stacks": rng.choice([None, [rng.randint(1, 30) for _ in range(seats)]]),
    }


def shuffles(rng):
    """Half are fair. The rest leave equal ranks together, and so lead to royalties and Fantasy."""
    size = rng.choice([1, 1, 2, 4])
    clumps = [NAMES[at : at + size] for at in range(0, len(NAMES), size)]
    rng.shuffle(clumps)
    return [tuple(name for clump in clumps for name in clump)]


def random_move(view, rng):
    """Some legal move. Half keep the boxes in order: a uniform choice would nearly always die."""
    if view.in_fantasy or rng.random() < 0.45:
        return str(
            default_placement(replace(view, dealt=tuple(rng.sample(view.dealt, len(view.dealt)))))
        )
    moves = list(view.placements())
    moves = rng.sample(moves, min(len(moves), 30))
    return str(max(moves, key=lambda move: _promise(view.board.plus(move.added))))


def _promise(board):
    top, middle, bottom = map(strength, board)
    return (top <= middle) + (middle <= bottom), top + middle + bottom


def pieces(deal):
    """The name of every card, wherever it is."""
    held = (card for s in deal.shares for card in (*s.coming, *s.board.cards, *s.discards))
    return [str(card) for card in (*held, *deal.rest)]


def view_from_question(deal, seat):
    """The seat's view, from its own cards and the moves that were made in the open."""
    table = PineapplePublicState.laid(deal.table.rules, deal.table.fantasy, deal.table.stacks)
    for mover, move in deal.moves:
        table = table.after(mover, PlaceCards(EMPTY) if table.fantasy[mover] else read_move(move))
    if table.turn is not None and table.round == 1:
        table = replace(table, face_up=deal.view(table.turn).dealt)
    own = deal.view(seat)
    return PineappleView(table, seat, own.board, own.dealt, own.discards)


def disguised(deal, seat, rng):
    """The deal with all that the seat cannot see dealt out anew."""
    own, table = deal.view(seat), deal.table
    shown = [card for board in table.boards if board for card in board.cards]
    known = {*shown, *table.face_up, *own.board.cards, *own.dealt, *own.discards}
    hidden = [card for card in range(len(NAMES)) if card not in known]
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(type(card)(swaps.get(card, card)) for card in cards)

    shares = tuple(
        SeatCards(swapped(coming), Board(*map(swapped, board)), swapped(discards))
        for coming, board, discards in deal.shares
    )
    return replace(deal, shares=shares, rest=swapped(deal.rest))


def events(deal):
    """Which of `EVENTS` happened in a finished deal."""
    hands, pairings = deal.showdown.hands, deal.showdown.pairings
    return {
        *(move.split()[0] for _, move in deal.moves),
        *("dead" if hand.dead else "alive" for hand in hands),
        *("royalty" for hand in hands if hand.royalty),
        *("fantasy" for hand in hands if hand.earned),
        *("both_dead" for pairing in pairings if all(pairing.dead)),
        *("scoop" for pairing in pairings if pairing.scoop is not None),
        *("split" for pairing in pairings if len(set(pairing.winners)) > 1),
    }


def known(deal, seat):
    """The pieces and the moves that a seat may be told, from the deal's own fields."""
    own, fantasy = deal.shares[seat], deal.table.fantasy
    boards = [one.board for n, one in enumerate(deal.shares) if n == seat or not fantasy[n]]
    count = (fantasy[seat] or (3 if own.board.cards else 5)) * (seat in deal.to_move)
    laid = [card for board in boards for card in board.cards]
    return [*laid, *own.discards, *own.coming[:count], *deal.table.face_up], []
