"""The moments that a table celebrates, and the steps in which a showdown is told."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from cardak.present.language import tr


class Occasion(StrEnum):
    """What is celebrated. Each value is also the name of its sound."""

    OPENING = "open"
    FINISH = "finish"
    OKEY_FINISH = "okey"
    HAND_FINISH = "hand"
    GIN = "gin"
    UNDERCUT = "undercut"
    FANTASY = "fantasy"
    WON_GAME = "win"
    NEW_RANK = "rank"


class Moment(NamedTuple):
    """One that is not the player's `own` is only announced, with no confetti."""

    occasion: Occasion
    title: str
    detail: str = ""
    own: bool = True


class Beat(NamedTuple):
    """One step of a showdown. `stage` is the game's own record of how much shows by now."""

    text: str
    stage: Any
    #: How long it stays before the next.
    ms: int = 0
    sound: str = ""
    moment: Moment | None = None


class Story(NamedTuple):
    """A showdown as it is told on the cloth. The last beat stays. `scores` are by seat."""

    title: str
    beats: Sequence[Beat]
    scores: Sequence[str]
    winners: Sequence[int]
    #: What the scores are, where a player could take them for something else.
    unit: str = ""


#: How long a beat with a moment stays.
MOMENT_MS = 2200


def finish_title(name: str, *, own: bool) -> str:
    return tr("You finished!") if own else tr("{name} finishes", name=name)


def finish_moment(name: str, *, own: bool, okey: bool, from_hand: bool = False) -> Moment:
    """Names a finish in a tile game by the rarest thing about it."""
    who = finish_title(name, own=own)
    if from_hand:
        title = tr("From the hand, with the okey!") if okey else tr("From the hand!")
        return Moment(Occasion.HAND_FINISH, title, who, own)
    if okey:
        return Moment(Occasion.OKEY_FINISH, tr("With the okey!"), who, own)
    return Moment(Occasion.FINISH, who, own=own)


def won_game() -> Moment:
    return Moment(Occasion.WON_GAME, tr("Victory!"))


def new_rank(rank: str) -> Moment:
    return Moment(Occasion.NEW_RANK, rank, tr("Your new rank"))
