"""Players' names, portraits and levels."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

import msgspec

from cardak.present.language import tr
from cardak.session.campaign import Neighbour, neighbours
from cardak.storage.profile import PORTRAITS

if TYPE_CHECKING:
    from cardak.session.match import Player

#: The neighbour who gives the hints.
MASTER = "turgut"
_SHORT = 11


class User(Protocol):
    """The person at the screen."""

    @property
    def name(self) -> str: ...

    @property
    def portrait(self) -> str: ...


class Person(msgspec.Struct, frozen=True):
    name: str
    portrait: str
    level: str | None = None
    neighbour: Neighbour | None = None

    @property
    def short_name(self) -> str:
        if self.neighbour:
            return tr(self.neighbour.short_name)
        short = self.name if len(self.name) <= _SHORT else self.name.partition(" ")[0]
        return short if len(short) <= _SHORT else short[: _SHORT - 1] + "…"

    @property
    def card(self) -> str:
        """The tooltip of a computer player: their level and their leaning."""
        lines = [level_names()[self.level]] if self.level else []
        if self.neighbour:
            lines += [tr(self.neighbour.about), tr(self.neighbour.leaning_text)]
        return "\n".join(lines)


def level_names() -> dict[str, str]:
    return {
        "easy": tr("Easy"),
        "medium": tr("Medium"),
        "hard": tr("Hard"),
        "master": tr("Master", "level"),
    }


def neighbour_as_person(key: str, level: str | None = None) -> Person:
    neighbour = neighbours()[key]
    return Person(tr(neighbour.name), key, level, neighbour)


def people_of(players: "Sequence[Player]", me: int, user: User) -> list[Person]:
    return [
        Person(user.name, user.portrait) if number == me and not player.bot else person_of(player)
        for number, player in enumerate(players)
    ]


def person_of(player: "Player") -> Person:
    """A computer player, or a person of whom only the name is known."""
    level, _, key = (part.strip() for part in (player.bot or "").lower().partition(":"))
    if key in neighbours():
        return neighbour_as_person(key, level)
    if level and player.name in _villagers():
        return Person(_villagers()[player.name], player.name.lower(), level)
    portrait = PORTRAITS[sum(map(ord, player.name)) % len(PORTRAITS)]
    return Person(player.name, portrait, level or None)


def place_name(place: int) -> str:
    names = (tr("1st"), tr("2nd"), tr("3rd"))
    return names[place - 1] if place <= len(names) else tr("{place}th", place=place)


def _villagers() -> dict[str, str]:
    """The names of those who join a tournament, in the player's alphabet."""
    return {
        "Kerem": tr("Kerem"),
        "Leyla": tr("Leyla"),
        "Deniz": tr("Deniz"),
        "Selin": tr("Selin"),
        "Orhan": tr("Orhan"),
        "Aylin": tr("Aylin"),
        "Emre": tr("Emre"),
        "Defne": tr("Defne"),
        "Yusuf": tr("Yusuf"),
        "Melek": tr("Melek"),
        "Ozan": tr("Ozan"),
    }
