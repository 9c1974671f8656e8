"""The questions that set up a game, and the check of remembered answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from cardak.present.house_rules import changes
from cardak.present.language import tr
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import SavedGame


@dataclass(frozen=True, slots=True)
class Question:
    """`options` and `notes` map each answer to its label, and to a sentence about it."""

    key: str
    title: str
    options: Mapping[Any, str]
    notes: Mapping[Any, str] = field(default_factory=dict)
    #: Whether it is asked only for a game against the computer.
    solo: bool = False


#: The seconds of the time bank, by those of a move.
BANKS = {60: 120, 30: 60, 15: 30}


def clock_text(limit: float, bank: float) -> str:
    return tr("{limit} s + {bank} s", limit=round(limit), bank=round(bank))


def clock_question(limits: Sequence[int]) -> Question:
    clocks = {0: tr("Off", "clock"), **{n: clock_text(n, BANKS[n]) for n in limits}}
    return Question("clock", tr("Clock and time bank"), clocks)


class Questionnaire(Protocol):
    @property
    def GAME(self) -> str: ...

    @property
    def USUAL(self) -> Mapping[str, Any]:
        """The choices of a first game."""

    def questions(self, choices: Mapping[str, Any]) -> list[Question]:
        """What there is to choose. It may depend on the choices so far."""

    def seats(self, choices: Mapping[str, Any]) -> int | None:
        """How many sit at a table, if that is fixed."""


class Setup(Questionnaire, Protocol):
    """What a game's `setup` module holds."""

    @property
    def SHORTEST(self) -> Mapping[str, Any]:
        """The choices of the shortest game that there is."""

    def game_for(self, choices: Mapping[str, Any], name: str, seed: int | None) -> SavedGame: ...

    def plan_for(self, choices: Mapping[str, Any]) -> GamePlan:
        """The same game for a party of friends."""

    def plan_facts(self, plan: GamePlan) -> list[str]:
        """A plan's length and stakes, each in a few words."""


def valid_choices(setup: Questionnaire, remembered: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the remembered choices, with the default for any that is not on offer.

    The house rules that differ from the default stand among them, by the engine's keys.
    """
    choices = dict(setup.USUAL)
    for key, usual in setup.USUAL.items():
        for question in setup.questions(choices):
            value = remembered.get(key, usual)
            if question.key == key:
                offered = [o for o in question.options if o == value and type(o) is type(value)]
                fallback = usual if usual in question.options else next(iter(question.options))
                choices[key] = offered[0] if offered else fallback
    return choices | changes(setup.GAME, remembered)
