"""What the shared suites need to know of Oklahoma Gin."""

from dataclasses import fields, replace

from cardak.engine.cards import NAMES, write_cards
from cardak.engine.gin.deal import SHUFFLES
from cardak.engine.gin.moves import Discard, Knock, Step
from cardak.engine.gin.pieces import in_order
from cardak.engine.gin.rules import MOST_BONUS, Rules
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import view_from_history

#: A table with friends: its seats, and the options of a short game and of one of several deals.
SEATS_WITH_FRIENDS, SHORT_GAME, LONG_GAME = 3, {}, {"target": 100}
EVENTS = {"draw", "take", "discard", "knock", "lay_off", "new_stock", "gin", "undercut"}


def house_rules(rng, seats):
    switches = [field.name for field in fields(Rules) if field.default is False]
    options = {key: rng.random() < 0.4 for key in switches}
    bonuses = ("gin_bonus", "undercut_bonus", "big_gin_bonus")
    options |= {key: rng.randint(0, MOST_BONUS) for key in bonuses if rng.random() < 0.4}
    options["straight_gin"] &= rng.random() < 0.3
    return options | {"classic_scoring": options["classic_scoring"] and seats == 2}


def shuffles(rng):
    """Half of the deals leave cards of a rank together, and so lead to gin and to undercuts."""
    size = rng.choice([1, 4])
    clumps = [NAMES[at : at + size] for at in range(0, len(NAMES), size)]
    rng.shuffle(clumps)
    first = tuple(name for clump in clumps for name in clump)
    return [first, *(tuple(rng.sample(NAMES, len(NAMES))) for _ in range(SHUFFLES - 1))]


def random_move(view, rng):
    """Some legal move, or None if it finds none."""
    return next((str(move) for move in _ideas(view, rng) if not view.why_illegal(move)), None)


def _ideas(view, rng):
    """Moves that may be legal, likelier ones first: a uniform choice would hardly ever knock."""
    table = view.table
    if table.phase is not Phase.DISCARD:
        wanted = table.top not in replace(view, hand=(*view.hand, table.top)).best().loose
        yield from [Step.TAKE] * (rng.random() < (0.9 if wanted else 0.1))
        yield from (Step.DRAW, Step.PASS)
        return
    loose = view.best().loose[::-1]
    cards = [*loose[: rng.choice([0, 1, 1, 1, 1, 3])], *rng.sample(loose, len(loose))]
    cards += rng.sample(view.hand, 2)
    if rng.random() < 0.4:
        for card in (None, cards[0]):
            ways = view.arrangements(card)
            yield from [Knock(card, rng.choice([None, rng.choice(ways).melds]))] if ways else []
    yield from map(Discard, cards)


def pieces(deal):
    """The name of every piece, wherever it is."""
    knock = deal.table.knock
    knock_area = [] if knock is None or knock.card is None else [knock.card]
    places = (*deal.hands, deal.table.pile, deal.stock, knock_area)
    return [str(card) for place in places for card in place]


def view_from_question(deal, seat):
    """The seat's view, from no more than a `*.move` question holds."""
    table, hand = deal.table, write_cards(deal.hands[seat])
    history = [f"{mover} {move}" for mover, move in deal.moves]
    return view_from_history(table.rules, len(table.seats), str(table.upcard), seat, hand, history)


def disguised(deal, seat, rng):
    """The deal with all that the seat cannot see dealt out anew, the stocks to come included."""
    hidden = list(deal.view(seat).unseen())
    rng.shuffle(hidden)
    hands = list(deal.hands)
    for other, (cards, known) in enumerate(deal.table.seats):
        if other != seat:
            hands[other] = in_order((*known, *(hidden.pop() for _ in range(cards - len(known)))))
    orders = tuple(order[::-1] for order in deal.orders)
    return replace(deal, hands=tuple(hands), stock=tuple(hidden), orders=orders)


def events(deal):
    """Which of `EVENTS` happened in a finished deal."""
    if deal.result.void:
        return set()
    return {
        *(move.split()[0] for _, move in deal.moves),
        *("lay_off" for hand in deal.showdown.hands if hand.lay_offs),
        *["new_stock"] * deal.table.new_stocks,
        deal.showdown.ending.value,
    }


def known(deal, seat):
    """The pieces and the moves that a seat may be told, from the deal's own fields."""
    return [*deal.hands[seat], deal.table.upcard], [move for _, move in deal.moves]
