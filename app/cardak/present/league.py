"""The league in words. It loads no engine, so the home screen can use it."""

from itertools import pairwise

from cardak.present.games import titles
from cardak.present.language import tr, tr_n
from cardak.present.people import place_name
from cardak.present.progress import kush_text
from cardak.session.league.career import Career, Settlement
from cardak.session.league.season import EVENINGS, LAST, Season


def division_names() -> list[str]:
    """From the lowest."""
    return [tr("Easy division"), tr("Medium division"), tr("Hard division"), tr("Master division")]


def league_line(career: Career) -> str:
    """Says in one line how the season stands that the player last sat down to."""
    season, title = career.seasons.get(career.game or ""), titles().get(career.game or "")
    if season is None or title is None:
        return tr("Five short evenings a season, and four divisions to climb.")
    if season.over:
        return f"{title} · {verdict(season)}"
    facts = [title, division_names()[season.division]]
    if season.played:
        place = place_name(season.place)
        facts.append(
            tr_n(
                "{place} after %n evening", "{place} after %n evenings", season.played, place=place
            )
        )
    return " · ".join(facts)


def evening_title(evening: int) -> str:
    if evening == LAST:
        return tr("The last evening")
    return tr("Evening {number} of {count}", number=evening + 1, count=EVENINGS)


def points_text(points: int) -> str:
    return tr_n("%n league point", "%n league points", points)


def verdict(season: Season) -> str:
    """What a finished season comes to."""
    step = season.step_from(season.place)
    if season.place == 1 and not step:
        return tr("Champion of the village!")
    if step:
        return tr("Promoted!") if step > 0 else tr("Down one division")
    return tr("You stay in this division")


def tie_text(season: Season) -> str:
    """Says how equal totals are ordered, if that has settled the player's place, or a move."""
    lines = season.standings()
    for place, (upper, lower) in enumerate(pairwise(lines), 1):
        moves = season.step_from(place) != season.step_from(place + 1)
        if upper.total == lower.total and (moves or season.place in (place, place + 1)):
            return tr("On equal points, whoever did better more recently is ahead.")
    return ""


def race_text(season: Season) -> str:
    """How far the player is from the nearest line that matters, before the next evening."""
    lines, place = season.standings(), season.place
    if not season.played:
        return _at_stake(season)
    if season.step_from(place):
        up = season.step_from(place) > 0
        return tr("As it stands, you go up.") if up else tr("As it stands, you go down.")
    if place == 1:
        return tr("As it stands, the title is yours.")
    climbing = [n for n in range(1, place) if season.step_from(n) > 0]
    gap = lines[max(climbing, default=1) - 1].total - lines[place - 1].total
    if not gap:
        return tr("You are level with the place that counts.")
    if climbing:
        return tr_n("You are %n point from promotion.", "You are %n points from promotion.", gap)
    return tr_n("You are %n point behind the leader.", "You are %n points behind the leader.", gap)


def _at_stake(season: Season) -> str:
    if not season.step_from(1):
        return tr("The first of the seven is champion of the village.")
    return {
        None: tr("The first two of the seven go up a division."),
        1: tr("Your rating is above this division, so the first three go up."),
        0: tr("Your rating matches this division, so only the winner goes up."),
        -1: tr("Your rating is below this division, so only the winner goes up."),
    }[season.form]


def settlement_text(settled: Settlement) -> str:
    amount = kush_text(abs(settled.kush))
    if settled.kush > 0:
        return tr("You won {amount} in your last game.", amount=amount)
    if settled.kush < 0:
        lost = tr("You lost {amount} in your last game.", amount=amount)
        refill = tr("That emptied the purse, so the house has refilled it for the lowest table.")
        return f"{lost} {refill}" if settled.refilled else lost
    return tr("Your last game for kush came out even.")
