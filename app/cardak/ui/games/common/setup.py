"""The questions that set up a game, and the check of remembered answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from cardak.present.house_rules import all_options, changes
from cardak.present.language import tr
from cardak.present.lineup import LEVEL, levels_of, lineup, partners_of, valid_lineup
from cardak.present.progress import clock_text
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
    #: The present answer, if it is not simply the choice under `key`.
    answer: Any = field(default=None, compare=False)


#: The seconds of the time bank, by those of a move.
BANKS = {60: 120, 30: 60, 15: 30}


def clock_question(limits: Sequence[int]) -> Question:
    clocks = {0: tr("Off", "clock"), **{n: clock_text(n, BANKS[n]) for n in limits}}
    return Question("clock", tr("Clock and time bank"), clocks)


def rule_question(game: str, key: str, choices: Mapping[str, Any]) -> Question:
    """Puts one of the game's house rules on the set-up sheet. Its key is not in `USUAL`."""
    option = next(one for one in all_options(game) if one.key == key)
    notes = {value: option.sentence_on(value) for value in option.values}
    return Question(
        key, option.title, option.values, notes, answer=choices.get(key, option.default)
    )


def opponents_question(game: str, choices: Mapping[str, Any], seats: int) -> Question:
    """Asks for the level of the computer's seats. The sheet adds a way to choose seat by seat.

    `USUAL` has `level`, and `players_for` in `present/lineup.py` seats the answer.
    """
    levels = {seat.level for seat in lineup(choices, seats)}
    mixed = {} if len(levels) == 1 else {"mixed": tr("Mixed")}
    about = {
        "easy": tr("Beginners: they play at once, and sometimes slip."),
        "medium": tr("Regulars: they play soundly, and give little away."),
        "hard": tr("Club players: they remember what has gone, and look ahead."),
        "master": tr("The best that the arbour has."),
    }
    title = tr("Opponent") if seats == 2 else tr("Opponents")
    if partners_of(game, choices, seats):
        title = tr("Partner and opponents")
    answer = "mixed" if mixed else levels.pop()
    return Question(LEVEL, title, levels_of(game) | mixed, about, solo=True, answer=answer)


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


def valid_choices(setup: Questionnaire, remembered: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the remembered choices, with the default for any that is not on offer.

    The house rules that differ from the default stand among them, by the engine's keys,
    and so does whatever was chosen for a single seat.
    """
    choices = dict(setup.USUAL)
    for key, usual in setup.USUAL.items():
        for question in setup.questions(choices):
            value = remembered.get(key, usual)
            if question.key == key:
                offered = [o for o in question.options if o == value and type(o) is type(value)]
                fallback = usual if usual in question.options else next(iter(question.options))
                choices[key] = offered[0] if offered else fallback
    seats = valid_lineup(setup.GAME, remembered, choices.get(LEVEL))
    return choices | seats | changes(setup.GAME, remembered)
