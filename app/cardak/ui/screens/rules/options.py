"""The house rules of every game in words, and how a table's rules differ from the default.

Each game lists its own in its module `house_rules`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

import msgspec

from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.present.language import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from cardak.ui.models.rules import RulesModel

#: Options of the engine as JSON data, by their keys.
Options = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Option:
    """`values` maps each value to its name, the default first. `notes` has a sentence on each.

    A default of None stands for every value that is not listed, such as the usual lengths.
    """

    key: str
    title: str
    sentence: str
    values: Mapping[Any, str]
    notes: Mapping[Any, str] = field(default_factory=dict)
    #: The heading that it stands under.
    group: str = ""
    #: Makes what shows the numbers behind its value, and edits them.
    details: "Callable[[RulesModel], QWidget] | None" = None

    @property
    def default(self) -> Any:
        return next(iter(self.values))

    @property
    def is_switch(self) -> bool:
        return self.default is False

    def differs(self, value: object) -> bool:
        if self.default is None:
            return value is not None and value in list(self.values)
        return bool(value != self.default)

    def name_of(self, value: object) -> str:
        return tr("Own table") if isinstance(value, Mapping) else self.values[value]

    def sentence_on(self, value: object) -> str:
        return self.sentence if isinstance(value, Mapping) else self.notes.get(value, self.sentence)


@dataclass(frozen=True, slots=True)
class Difference:
    """`brief` is the title, with the value in words unless that is just "On"."""

    key: str
    title: str
    sentence: str
    brief: str


class HouseRules(Protocol):
    """What a game's `house_rules` module holds."""

    def options(self) -> list[Option]: ...

    def idle(self, chosen: Options, seats: int | None) -> dict[str, str]:
        """Why an option could have no effect beside these others, or with so many players."""

    def presets(self) -> dict[str, Options]:
        """Well-known sets of house rules, by their names."""


def house_rules(game: str) -> HouseRules:
    name = find_game(game).name
    return cast(HouseRules, import_module(f"cardak.ui.games.{name}.house_rules"))


def switch(key: str, title: str, sentence: str) -> Option:
    return Option(key, title, sentence, {False: tr("Off"), True: tr("On")})


def all_options(game: str) -> list[Option]:
    return house_rules(game).options()


def changes(game: str, rules: Any) -> dict[str, Any]:
    """The house rules that are not at their default, out of an options record or a mapping.

    Whatever the engine would not take is left out, so remembered choices are safe to pass.
    """
    given = rules if isinstance(rules, Mapping) else msgspec.to_builtins(rules)
    found = {}
    for option in all_options(game):
        if option.key in given:
            try:
                record = find_game(game).rules({option.key: given[option.key]})
            except CardakError:
                continue
            value = _plain(getattr(record, option.key))
            if option.differs(value):
                found[option.key] = value
    return found


def in_force(game: str, rules: Any, seats: int | None = None) -> dict[str, Any]:
    """As `changes`, without those that can have no effect."""
    chosen = changes(game, rules)
    idle = house_rules(game).idle(chosen, seats)
    return {key: value for key, value in chosen.items() if key not in idle}


def with_changes(game: str, options: Options, chosen: Options) -> dict[str, Any]:
    """These options with their house rules replaced by the chosen ones."""
    old = changes(game, options)
    return {key: value for key, value in options.items() if key not in old} | dict(chosen)


def differences(game: str, rules: Any) -> list[Difference]:
    """What differs from the default, in an options record or a mapping of options."""
    chosen = in_force(game, rules)
    return [_difference(one, chosen[one.key]) for one in all_options(game) if one.key in chosen]


def summary(game: str, rules: Any, fits: Callable[[str], bool] = lambda _: True) -> str:
    """The differences in one line. It names as many as fit, and counts the others."""
    briefs = [one.brief for one in differences(game, rules)]
    line = tr("Default rules")
    for named in range(len(briefs), 0, -1):
        more = [tr("{count} more", count=len(briefs) - named)] if briefs[named:] else []
        if fits(line := " · ".join([*briefs[:named], *more])):
            break
    return line


def _difference(option: Option, value: object) -> Difference:
    name = option.name_of(value)
    brief = option.title if option.is_switch else f"{option.title}: {name}"
    return Difference(option.key, option.title, option.sentence_on(value), brief)


def _plain(value: object) -> Any:
    """The value as it comes back from a file: with lists for tuples, and text for an enum."""
    return msgspec.json.decode(msgspec.json.encode(value))
