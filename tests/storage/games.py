"""Finished and unfinished games for tests, each played only once."""

from datetime import UTC, datetime, timedelta
from functools import cache

from cardak.bots.grades import MistakeKind
from cardak.bots.players import choose
from cardak.session.opponents import quick_match
from cardak.session.rating.deals import RatedDeal
from cardak.session.review.findings import DealReview, Decision, Grade
from cardak.storage.files import write_atomically
from cardak.storage.ratings import RatedGame, Ratings
from cardak.storage.records import SavedGame, encode_game
from cardak.storage.reviews import KeptReview

FIRST_DAY = datetime(2026, 7, 1, 18, tzinfo=UTC)


@cache
def played(seed=1, levels=("easy",) * 3, moves=None, game="okey", deals=1, **rules):
    """A match in which Easy plays every seat, to its end or for so many moves."""
    match, made = quick_match(game, "Ayşe", levels, {"deals": deals, **rules}, seed), 0
    while not match.over and made != moves:
        if match.deal_over:
            match = match.next_deal()
        player = match.to_move[0]
        move = choose(game, "easy", match.view(player), match.standings, match.bot_seed(player))
        match, made = match.play(player, move), made + 1
    return match


def in_second_deal(**rules):
    """A match of three deals, the first of them finished."""
    moves = len(played(**rules).round.deal.moves)
    return played(moves=moves + 2, deals=3, **rules)


def saved(number, match=None, **more):
    when = FIRST_DAY + timedelta(days=number)
    return SavedGame(match or played(), f"{number:016x}", when, **more)


def review_of(game):
    """A made-up review, in which the person's first four moves have the four grades."""
    match = game.match
    seat = match.round.seat_of(game.person)
    own = [
        (at, (move,)) for at, (mover, move) in enumerate(match.round.deal.moves) if mover == seat
    ]
    decisions = tuple(
        Decision(at, moves, moves, grade, 1, 0, None, 0)
        for (at, moves), grade in zip(own, Grade, strict=False)
    )
    review = DealReview(len(match.rounds) - 1, game.person, 0, 0, 0, 0, 0, 0, decisions, ())
    return KeptReview(game.id * 2, FIRST_DAY, game.id, review)


def archive(folder, game):
    path = folder.games / f"{game.id}.json"
    write_atomically(path, encode_game(game))
    return path


def store_ratings(folder, count, slip=MistakeKind.EARLY_KNOCK, game="gin"):
    """Made-up rated games, of one deal each, in which `slip` costs most."""
    for number in range(count):
        deal = RatedDeal(10, 2 + number % 3, {slip: 1.5, MistakeKind.FEEDING: 0.5})
        when = int((FIRST_DAY + timedelta(days=number)).timestamp())
        Ratings(folder).saving(RatedGame(f"{number:08x}", game, when, when, (deal,))).apply()


def contents(folder):
    """Every file under a folder with its bytes, but for the caches."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "index.json")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def create_profile(roster, profile):
    with roster.staging() as (id, folder):
        folder.slot.save(profile)
    return id
