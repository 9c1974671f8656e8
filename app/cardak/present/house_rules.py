"""Compares a table's house rules with the default ones, and says how they differ."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.present.games import HouseRules, presenter
from cardak.present.language import tr
from cardak.present.options import Option, OptionValues


@dataclass(frozen=True, slots=True)
class Difference:
    """A house rule that is not at its default. `brief` is its title with its value."""

    key: str
    title: str
    sentence: str
    brief: str


def house_rules(game: str) -> HouseRules:
    return presenter(find_game(game).name).house_rules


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


def with_changes(game: str, options: OptionValues, chosen: OptionValues) -> dict[str, Any]:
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


def default_rules_text(*, changed: bool) -> str:
    if changed:
        return tr("Everything else is played by the default rules.")
    return tr("This table plays by the default rules.")
