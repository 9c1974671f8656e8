"""A house rule in words: its title, its sentence and the names of its values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardak.present.language import tr

#: Options of the engine as JSON data, by their keys.
OptionValues = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Option:
    """A house rule with its words.

    `values` maps each value to its name, the default first, and `notes` to a sentence. A default
    of None stands for every value that is not listed, such as the usual lengths.
    """

    key: str
    title: str
    sentence: str
    values: Mapping[Any, str]
    notes: Mapping[Any, str] = field(default_factory=dict)
    #: The heading that it stands under.
    group: str = ""
    #: Whether the values are numbers, too many to list, through which the editor steps.
    stepped: bool = False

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


def grouped(groups: Mapping[str, Sequence[Option]]) -> list[Option]:
    """Lists the options of these groups, by their headings. The editor opens at the first."""
    return [replace(option, group=group) for group, own in groups.items() for option in own]


def number(key: str, title: str, sentence: str, default: int, most: int) -> Option:
    """A rule that takes any whole number from 0 to `most`."""
    values = {value: str(value) for value in (default, *range(most + 1))}
    return Option(key, title, sentence, values, stepped=True)


def switch(key: str, title: str, sentence: str) -> Option:
    return Option(key, title, sentence, {False: tr("Off"), True: tr("On")})
