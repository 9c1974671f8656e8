"""A game in progress, in a few words."""

from typing import TYPE_CHECKING

from cardak.present.language import tr, tr_n

if TYPE_CHECKING:
    from cardak.storage.records import SavedGame


def deal_text(number: int, planned: int | None) -> str:
    if planned is None:
        return tr("Deal {number}", number=number)
    return tr("Deal {number} of {count}", number=number, count=planned)


def kush_text(amount: int) -> str:
    return tr_n("%n kush", "%n kush", amount)


def game_text(number: int, planned: int | None) -> str:
    if planned is None:
        return tr("Game {number}", number=number)
    return tr("Game {number} of {count}", number=number, count=planned)


def progress_text(game: "SavedGame") -> str:
    match, me = game.match, game.person
    if game.series:
        # By now the game has been read, so the session is loaded.
        from cardak.session.series import Series

        if isinstance(game.series, Series):
            return game_text(game.series.number, game.series.games)
        return tr("Tournament, round {number}", number=game.series.round)
    deal = deal_text(match.deal_number, match.deals_planned)
    sign = 1 if match.game.lowest_total_wins(match.rules) else -1
    totals = [sign * total for total in match.totals]
    lead = min(totals[team[0]] for team in match.teams if me not in team) - totals[me]
    if lead > 0:
        return tr("{deal} · you lead by {points}", deal=deal, points=lead)
    return tr("{deal} · you trail by {points}", deal=deal, points=-lead) if lead else deal


def clock_text(limit: float, bank: float) -> str:
    return tr("{limit} s + {bank} s", limit=round(limit), bank=round(bank))
