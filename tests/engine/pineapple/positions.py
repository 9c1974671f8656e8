"""Hands with the cards that a test wants."""

from cardak.engine.cards import NAMES, read_cards
from cardak.engine.pineapple.boards import read_board
from cardak.engine.pineapple.deal import PineappleDeal
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.rules import MOST_CARDS, Rules
from cardak.engine.pineapple.table import PineapplePublicState
from cardak.engine.pineapple.view import default_placement
from cardak.session.match import Match, Player

# These three share no card.
ACES = "As Ah 9c/2s 2c 3s 3c 8c/Ks Kh Kc 4s 5s"
PLAIN = "2d 3d 5h/7c 7d 4h 8d 9d/Tc Td Jc Jd 6h"
DEAD = "Qs Qh 2h/Js 9s 7s 6c 4c/Ac Kd Th 8h 3h"
#: Where in a seat's 17 cards those that `default_placement` discards lie.
DISCARDED = (7, 10, 13, 16)


def shuffle_for(*boards, fantasy=()):
    """The shuffle in which automatic placement gives these boards."""
    wanted = [[str(card) for box in read_board(text)[::-1] for card in box] for text in boards]
    rest = [name for name in NAMES if not any(name in cards for cards in wanted)]
    for seat, cards in enumerate(wanted):
        for place in range(13, MOST_CARDS) if seat in fantasy else DISCARDED:
            cards.insert(place, rest.pop())
    return (*(name for cards in wanted for name in cards), *rest)


def deal_of(*fantasy, order=NAMES):
    """A hand in which each seat has a Fantasy of so many cards, or none."""
    return PineappleDeal.dealt(PineapplePublicState.laid(Rules(), fantasy, None), order)


def timed_out(deal, seat):
    return deal.play(seat, str(default_placement(deal.view(seat))))


def new_match(players, **options):
    return Match.unstarted("pineapple", [Player(f"P{n}") for n in range(players)], options, "1")


def with_hand(match, *boards, fantasy=()):
    """The match after one more hand, which ends with these boards by player."""
    seating = match.next_seating if match.rounds else tuple(range(len(boards)))
    seats = [seating.index(player) for player in fantasy]
    match = match.with_deal(seating, [shuffle_for(*(boards[p] for p in seating), fantasy=seats)])
    while match.to_move:
        player = match.to_move[0]
        match = match.play(player, str(default_placement(match.view(player))))
    return match


def place(text):
    return PlaceCards(read_board(text))


def cards(text):
    return read_cards(text)
