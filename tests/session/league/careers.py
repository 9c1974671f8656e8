"""Seasons with made-up results, and real games for the purse, each played only once."""

from functools import cache

from cardak.engine.games import TOURNAMENT_GAME
from cardak.session.league.career import Career
from cardak.session.league.evenings import drawn_season, match_at
from cardak.session.league.purse import TABLES, TOURNAMENTS, table_match, tournament_for
from cardak.session.league.season import EVENINGS, ME
from cardak.session.play_out import played_out
from cardak.session.tournament import Exit
from cardak.storage.records import SavedGame


def career_after(game, evenings=EVENINGS, division=0, *, wins=True, career=None):
    """The player comes first at every table, or last. The others finish in their seats' order."""
    career = (career or Career()).with_season(game, drawn_season(game, 1, division, "1"))
    for evening in range(evenings):
        for table in (season := career.seasons[game]).tables(evening):
            seats = range(len(table.seats))
            ranks = sorted(seats, key=lambda seat: (table.seats[seat] == ME) != wins)
            places = [ranks.index(seat) + 1 for seat in seats]
            totals = [37 * place - 101 for place in places]
            career = career.with_result(game, season.seed_of(table), places, totals)
    return career


@cache
def finished_evening(game, season):
    return SavedGame(played_out(match_at(game, season, season.due, "Ayşe"), "easy"), league=True)


@cache
def finished_table(game, seed):
    stake = TABLES[0]
    return SavedGame(played_out(table_match(game, stake, "Ayşe", seed), "easy"), stake=stake.kush)


def finished_tournament(place, fee=TOURNAMENTS[0].kush):
    """The others go out in their order, one a round, and the player when this place is due."""
    tournament = tournament_for(TOURNAMENTS[0], "Ayşe", 1)
    match = _first_table()
    order = list(range(1, len(tournament.entrants)))
    order.insert(len(order) + 1 - place, 0)
    for loser in order[:-1]:
        for number, table in enumerate(tournament.tables):
            stacks = {one: tournament.stacks[one] for one in table}
            if loser in table:
                stacks[max(table, key=order.index)] += stacks[loser]
                stacks[loser] = 0
            exits = tuple(Exit(stacks[one], 1, seat) for seat, one in enumerate(table))
            tournament = tournament.with_result(number, exits)
    return SavedGame(match, series=tournament, stake=fee)


@cache
def _first_table():
    tournament = tournament_for(TOURNAMENTS[0], "Ayşe", 1)
    return played_out(tournament.match_at(TOURNAMENT_GAME, tournament.table_of(0)), "easy")
