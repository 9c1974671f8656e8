"""Going back into a finished deal: to look at it, or to play it again from the same shuffle."""

from dataclasses import replace

from cardak.engine.core import Deal
from cardak.engine.errors import CardakError
from cardak.session.match import Match, Player

#: Who takes the seat of another person.
STAND_IN = "hard"


def finished_deals(match: Match) -> list[int]:
    """The indexes of the match's finished rounds."""
    return [place for place, played in enumerate(match.rounds) if played.deal.result]


def redealt(match: Match, deal: int) -> Match:
    """The match as it was when this finished deal had just been dealt."""
    if deal not in finished_deals(match):
        raise CardakError("the deal is not over")
    played = match.rounds[deal]
    return replace(match, rounds=match.rounds[:deal]).with_deal(played.seating, played.shuffles)


def positions(match: Match, deal: int) -> list[Deal]:
    """A finished deal before its first move, and after each."""
    found = [redealt(match, deal).round.deal]
    for seat, move in match.rounds[deal].deal.moves:
        found.append(found[-1].play(seat, move))
    return found


def practice_match(match: Match, deal: int, at: int, me: int) -> Match:
    """The match after `at` moves of a finished deal, with `me` as its only person."""
    players = tuple(
        Player(player.name, None if number == me else player.bot or STAND_IN)
        for number, player in enumerate(match.players)
    )
    earlier = (replace(one, automatic=()) for one in match.rounds[:deal])
    played = replace(match.rounds[deal], deal=positions(match, deal)[at], automatic=())
    return replace(match, players=players, rounds=(*earlier, played))


def lead(match: Match, deal: int, me: int) -> float:
    """The points by which `me` ended a deal ahead of the average opponent."""
    played = match.rounds[deal]
    scores = list(played.deal.result.scores if played.deal.result else ())
    own = scores.pop(played.seat_of(me))
    return (own - sum(scores) / len(scores)) * (-1 if match.lowest_wins else 1)
