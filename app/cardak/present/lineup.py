"""Who plays in the computer's seats, as it stands among the choices of a set-up.

`level` is the level of every seat. Seat N, from 1, may have its own `level_N`, and a
`neighbour_N`; without one it goes to anyone.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardak.bots.games import GAME_BOTS, has_master
from cardak.engine.games import find_game
from cardak.present.house_rules import in_force
from cardak.present.language import tr
from cardak.present.people import level_names, neighbour_as_person
from cardak.session.campaign import neighbours
from cardak.session.match import Player
from cardak.session.opponents import opponents

LEVEL = "level"
#: Keys under which earlier versions remembered a seat's level.
_FORMER_KEYS = {"second level": "level_2"}


class ComputerSeat(NamedTuple):
    level: str
    #: None for anyone.
    neighbour: str | None = None

    @property
    def text(self) -> str:
        name = neighbour_as_person(self.neighbour).short_name if self.neighbour else tr("Anyone")
        return f"{name} ({level_names()[self.level]})"


def levels_of(game: str) -> dict[str, str]:
    """The names of the levels at which the computer plays this game."""
    return {key: name for key, name in level_names().items() if key != "master" or has_master(game)}


def about_neighbour(game: str, key: str | None) -> str:
    """A neighbour's leaning, or who they are in a game where it makes no difference."""
    if not key:
        return tr("Whoever drops in this evening.")
    neighbour = neighbours()[key]
    return tr(neighbour.leaning_text) if GAME_BOTS[game].leanings else tr(neighbour.about)


def lineup(choices: Mapping[str, Any], seats: int) -> list[ComputerSeat]:
    """The computer's seats at a table of so many, in the order of play."""
    return [
        ComputerSeat(choices.get(f"level_{n}", choices[LEVEL]), choices.get(f"neighbour_{n}"))
        for n in range(1, seats)
    ]


def with_lineup(choices: Mapping[str, Any], seated: Sequence[ComputerSeat]) -> dict[str, Any]:
    """These choices with the first seats replaced. `valid_lineup` drops what says nothing."""
    levels = {seat.level for seat in seated}
    changed = with_level(choices, *levels) if len(levels) == 1 else dict(choices)
    for n, seat in enumerate(seated, 1):
        changed |= {f"level_{n}": seat.level, f"neighbour_{n}": seat.neighbour}
    return changed


def with_level(choices: Mapping[str, Any], level: str) -> dict[str, Any]:
    """These choices with every seat at one level."""
    kept = {key: value for key, value in choices.items() if not key.startswith("level_")}
    return kept | {LEVEL: level}


def valid_lineup(game: str, remembered: Mapping[str, Any], level: object) -> dict[str, str]:
    """The seats' remembered neighbours, each once, and their levels if other than `level`."""
    given = {_FORMER_KEYS.get(key, key): value for key, value in remembered.items()}
    levels, free = [one for one in levels_of(game) if one != level], list(neighbours())
    found = {}
    for n in range(1, max(find_game(game).seat_counts)):
        if (own := given.get(f"level_{n}")) in levels:
            found[f"level_{n}"] = str(own)
        if (who := given.get(f"neighbour_{n}")) in free:
            found[f"neighbour_{n}"] = free.pop(free.index(str(who)))
    return found


def partners_of(game: str, choices: Mapping[str, Any], seats: int) -> list[int]:
    """The seats that play on the side of the person, who has seat 0."""
    engine = find_game(game)
    teams = engine.teams(engine.rules(in_force(game, choices, seats)), seats)
    return [seat for team in teams if 0 in team for seat in team if seat]


def seat_titles(game: str, choices: Mapping[str, Any], seats: int) -> list[str]:
    """What each of the computer's seats is to the person."""
    partners = partners_of(game, choices, seats)
    others = [seat for seat in range(1, seats) if seat not in partners]
    titles = {seat: tr("Opponent {number}", number=n) for n, seat in enumerate(others, 1)}
    if seats == 2:
        return [tr("Opponent")]
    return [titles.get(seat, tr("Partner")) for seat in range(1, seats)]


def players_for(
    choices: Mapping[str, Any], name: str, seats: int, seed: int | None
) -> list[Player]:
    """The person and the computer players whom they have chosen."""
    seated = lineup(choices, seats)
    levels, wanted = [one.level for one in seated], [one.neighbour for one in seated]
    return [Player(name), *opponents(levels, seed, wanted)]
